//! From files, typed text and a program's values to boards and puzzles.

mod board;
mod clock;
pub(crate) mod described;
mod document;
pub(crate) mod format;
pub(crate) mod found;
mod goal;
pub(crate) mod input;
mod lit;
mod matrix;
pub(crate) mod node;
mod pairs;
pub(crate) mod picker;
mod picture;
mod png;
mod presses;
pub mod printed;
pub mod shot;
mod siblings;
pub(crate) mod tree;
mod walk;
mod wired;
pub(crate) mod written;

pub use board::{Loaded, Loader, Notation, Opened};
pub(crate) use clock::HOURS;
pub use document::{Contents, Document, Subject, names_a_file};
pub use input::{Input, extension};
pub use matrix::Matrix;
pub use presses::{may_refuse, review_presses};
pub use shot::Source;
pub use wired::OwnLights;
pub(crate) use wired::relabelled;
