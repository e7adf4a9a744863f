//! From bytes and typed text to values, boards and puzzles.

mod board;
mod given;
mod goal;
mod input;
mod json;
mod labels;
mod levels;
pub mod pack;
mod pasted;
mod png;
mod presses;
pub mod printed;
mod shape;
pub mod shot;
mod values;
mod wired;
mod wrap;

pub use board::{Loaded, Loader, Reading, Source, names_a_file};
pub use given::{Given, Graph, Grid};
pub use input::{Input, MOST_BYTES, extension};
pub use levels::{Level, Levels};
pub use pasted::Pasted;
pub use presses::{may_refuse, review_presses};
pub use values::{count, language, number, positive, range, seconds, seed, shape, states};
pub use wrap::Wrap;
