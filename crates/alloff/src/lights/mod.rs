//! Lights Out: which buttons to press, as few as possible, or why it cannot be done.
//!
//! A press advances each light that it reaches by 1, modulo the number of states. A [`Puzzle`] says
//! what each button reaches and what the goal is. A [`Board`] holds a number for each light or
//! button. A [`Solver`] answers any number of boards of one puzzle, be it Lights Out, dials or sliders.
//!
//! ```
//! use alloff::lights::{Board, Goal, Outcome, Puzzle, Rules, Solver};
//! use alloff::Control;
//!
//! let start = Board::parse("010/110/011", 2)?;
//! let puzzle = Puzzle::grid(&start, Rules::default(), Goal::Off)?;
//! match Solver::new(&puzzle)?.solve(&start, &mut Control::new())? {
//!     Outcome::Fewest(presses) => assert_eq!(presses.to_line(), "111/000/001"),
//!     other => panic!("every 3 x 3 board has one solution, but got {other:?}"),
//! }
//! # Ok::<(), alloff::Error>(())
//! ```

// Imports run one way: these faces, then `atlas`, `fewest`, `likeness`, `linear`, `notation` and `reach`, then `notes`
// and `model`.
mod audit;
mod census;
mod chase_table;
mod check;
mod coach;
mod counters;
mod generate;
mod listing;
mod moves;
mod ordered;
mod outcome;
mod pack;
mod replay;
mod shortest;
mod solve;
mod solver;
mod stream;

mod atlas;
mod fewest;
mod likeness;
mod linear;
mod model;
mod notation;
mod notes;
mod reach;

pub use crate::error::terms::{Size, Sizing};
pub use audit::{Audit, Finding};
pub use census::Census;
pub use chase_table::{ChaseRow, ChaseTable};
pub use check::Review;
pub use coach::Trial;
pub use counters::fewest_to_raise;
pub use generate::Generator;
pub use linear::Count;
pub use listing::{Listed, Listing};
pub use model::{
    Board, Ends, Fewest, Goal, Illegal, Layout, Mechanism, Move, Only, Puzzle, Rule, Rules, StateLabels, Stencil,
    Wiring,
};
pub use notation::{LineKind, MatrixRows, Measure, Reader, SaidLinks, Source, is_flip_id, is_wiring_file};
pub use notes::learn::Dispute;
pub use notes::{Notes, Report};
pub use outcome::{Outcome, Solution, Witness};
pub use pack::{Level, Packer};
pub use reach::Blocked;
pub use solver::Solver;
pub use stream::{Streamed, solve_pbm};
