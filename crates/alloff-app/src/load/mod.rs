//! From files, typed text and a program's values to boards and puzzles.

mod board;
mod document;
pub(crate) mod format;
pub(crate) mod found;
mod goal;
pub(crate) mod input;
pub(crate) mod labels;
mod lit;
mod matrix;
pub(crate) mod node;
pub(crate) mod picker;
mod png;
mod presses;
pub mod printed;
pub(crate) mod shape;
pub mod shot;
mod siblings;
pub(crate) mod tree;
mod walk;
mod wired;
pub(crate) mod written;

pub use board::{Loaded, Loader, Reading, Source};
pub use document::{Contents, Document, Subject, names_a_file};
pub use input::{Input, extension};
pub use matrix::Matrix;
pub use presses::{Presses, may_refuse, review_presses};
