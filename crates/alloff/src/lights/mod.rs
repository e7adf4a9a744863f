//! Lights Out: which buttons to press, as few as possible, or why it cannot be done.
//!
//! A press advances each light that it reaches by 1, modulo the number of states. A [`Puzzle`] says
//! what each button reaches and what the goal is. A [`Board`] holds a number for each light or
//! button. A [`Solver`] is prepared once for a puzzle and then answers any number of boards.
//!
//! ```
//! use alloff::lights::{Board, Goal, Outcome, Puzzle, Rules, Search, Solver};
//!
//! let start = Board::parse("010/110/011", 2)?;
//! let puzzle = Puzzle::grid(&start, Rules::default(), Goal::Off)?;
//! match Solver::new(&puzzle)?.solve(&start, &mut Search::new())? {
//!     Outcome::Fewest(presses) => assert_eq!(presses.to_line(), "111/000/001"),
//!     other => panic!("every 3 x 3 board has one solution, but got {other:?}"),
//! }
//! # Ok::<(), alloff::Error>(())
//! ```

mod board;
mod check;
mod engine;
mod fewest;
mod general;
mod generate;
mod notation;
mod outcome;
mod plain;
mod puzzle;
mod rules;
mod search;
mod solver;
mod stream;
mod wiring;
mod witness;

pub use board::Board;
pub use check::Review;
pub use generate::Generator;
pub use notation::Reader;
pub use outcome::{Count, Outcome, Witness};
pub use puzzle::{Goal, Puzzle};
pub use rules::{Rule, Rules, Stencil};
pub use search::{Progress, Search};
pub use solver::Solver;
pub use stream::{Streamed, solve_pbm};
pub use wiring::Wiring;
