//! What a puzzle is, and plain replay of presses. Nothing here knows text or a way to solve.

pub mod board;
pub mod effects;
pub mod goal;
mod illegal;
mod labels;
mod mechanism;
mod moving;
mod name;
mod play;
pub mod puzzle;
pub mod rules;
pub mod wiring;

pub use board::Board;
pub use goal::Goal;
pub use illegal::Illegal;
pub use labels::StateLabels;
pub use mechanism::{Ends, Fewest, Mechanism, Move};
pub use puzzle::Puzzle;
pub use rules::{Only, Rule, Rules, Stencil};
pub use wiring::{Layout, Wiring};
