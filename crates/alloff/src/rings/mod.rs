//! Chinese rings (九连环): the shortest way between any two states.
//!
//! Ring 1 may always move. Ring k+1 may move when ring k is on the bar and all rings below k are
//! off it.
//!
//! ```
//! use alloff::rings::{Counting, Puzzle, State};
//!
//! let puzzle = Puzzle::new(State::on(9)?, State::off(9)?, Counting::Single)?;
//! assert_eq!(puzzle.distance().to_u64(), Some(341));
//! let first: Vec<String> = puzzle.solve().take(3).map(|step| step.to_string()).collect();
//! assert_eq!(first, ["-1", "-3", "+1"]);
//! # Ok::<(), alloff::Error>(())
//! ```

mod attempt;
mod check;
mod moves;
mod notation;
mod path;
mod rules;
mod state;
mod written_moves;

pub use check::Review;
pub use moves::Moves;
pub use notation::Notation;
pub use path::Puzzle;
pub use rules::{Counting, Illegal, Move};
pub use state::{FirstRing, State};
