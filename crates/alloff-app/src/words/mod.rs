//! Every sentence that a person reads about an answer. A fault has its sentences in its own row.
//!
//! Each is written once, with its English and its Chinese side by side, and is chosen by value. The
//! library words its own errors, since its callers need those without this crate.

pub mod coach;
pub mod heading;
pub mod impossible;
pub mod legend;
pub mod lesson;
pub mod levels;
mod library;
pub mod lights;
pub mod moves;
mod nim;
mod notes;
pub mod ordered;
pub mod page;
mod piles;
mod presets;
mod rings;
pub mod shot;

use crate::lights::cells::Cells;
use crate::say;
use crate::voice::Voice;
use alloff::lights::Size;
use alloff::lights::{Board, Puzzle};
use std::io::{self, Write};

pub use notes::StderrLine;

/// Writes the English or the Chinese as a line of prose.
#[macro_export]
macro_rules! write_line {
    ($prose:expr, $english:literal, $chinese:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $prose.voice.language {
            $crate::voice::Language::Chinese => writeln!($prose.out, $chinese $(, $name = $value)*),
            _ => writeln!($prose.out, $english $(, $name = $value)*),
        }
    };
}
use write_line;

/// Where a report is written for a person.
pub struct Prose<'a> {
    pub out: &'a mut dyn Write,
    pub voice: Voice<'a>,
    /// Without one, boards are written as digits.
    pub screen: Option<&'a dyn Screen>,
}

/// Draws boards for the eye.
pub trait Screen {
    fn fits(&self, size: Size, puzzle: &Puzzle) -> bool;
    /// Draws the lights, with the marks in brackets, `x` after a dead button and `?` after a free light.
    fn draw(&self, puzzle: &Puzzle, lights: &Board, marks: Option<&Cells>, out: &mut dyn Write) -> io::Result<()>;
}

/// A report as whole lines of prose.
pub trait Worded {
    fn write(&self, prose: &mut Prose) -> io::Result<()>;
}
