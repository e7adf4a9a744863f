//! Exact solvers for three puzzles that all end at zero.
//!
//! - [`rings`]: Chinese rings, the shortest way between any two states.
//! - [`lights`]: Lights Out, the fewest presses or a reason why there are none.
//! - [`nim`]: Fibonacci Nim, who wins and every winning take.
//!
//! The three use the same words: `solve` finds the answer, `play` makes a move under the rules, and
//! `check` replays a person's attempt into a `Review`, which says how many moves were `made` and
//! what `rest` is left. Their problems differ in kind: a rings `Puzzle` includes its start, a Lights
//! Out `Puzzle` is prepared once for many starts, and Nim has a `Position` with no goal.
//!
//! Every long job takes a [`Control`], which hears its progress and can stop it.
//!
//! The library opens no files, reads no clock and starts threads only when asked to. Bad input
//! gives an [`Error`], never a panic, and sizes past the [`limits`] are refused before memory is
//! taken. Vector instructions are chosen at run time; the `portable` feature turns that off.

#![warn(missing_docs, missing_debug_implementations)]

mod algebra;
mod control;
mod data;
mod error;
mod language;
pub mod lights;
pub mod limits;
mod natural;
pub mod nim;
mod quoted;
mod random;
pub mod rings;
mod text;

pub use control::{Control, Effort, Progress, Stage};
pub use data::Data;
pub use error::reading::{Assumption, Reading};
pub use error::{Error, ErrorKind, Place, Remedy};
pub use language::Language;
pub use natural::Natural;
pub use quoted::{Quoted, printable, visible};
