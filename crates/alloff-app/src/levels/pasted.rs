//! A text pasted into the page, where no flag says whether it is one board or a file of levels.

use super::reader::{Level, Levels};
use crate::fault::LevelFault;
use crate::fault::{Amount, Cause, Origin, PageFault, Result, Shape};
use crate::host::{Host, Note};
use crate::load::shape::size_of;
use crate::load::{Input, Loaded, Loader, Reading};
use alloff::lights::Board;
use std::cell::RefCell;
use std::time::Duration;

pub struct Pasted<'a> {
    pub text: &'a str,
    pub reading: Reading,
    /// Which of several boards, from 1.
    pub level: usize,
    /// The board on the page, whose size serves as `--size` would.
    pub shown: &'a Board,
}

/// Keeps the notes of a reading that may not be the one taken.
#[derive(Default)]
struct Notes(RefCell<Vec<Note>>);

impl Host for Notes {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn note(&self, note: Note) {
        self.0.borrow_mut().push(note);
    }
}

impl Pasted<'_> {
    /// The text as one puzzle, unless that is refused or doubted and it reads whole as levels: of the
    /// size that is shown, or else of their own.
    pub fn load(self, host: &dyn Host) -> Result<Loaded> {
        let notes = Notes::default();
        let single = Loader::new(self.reading.clone(), &notes).text(self.text, &Origin::Pasted);
        let notes = notes.0.take();
        let is_several = matches!(&single, Err(fault) if matches!(*fault.cause, Cause::Levels(LevelFault::SeveralLevels)))
            || notes.iter().any(|note| matches!(note, Note::SeveralBoardsAsOne { .. }));
        let is_list = matches!(&single, Ok(Loaded::Board(board)) if board.rows() == 1);
        if single.is_err() || is_list || !notes.is_empty() {
            if let Some(levels) = self.whole_levels(Some(Shape::Exact(size_of(self.shown)))) {
                return self.choose(levels, host);
            }
            if is_several {
                return self.choose(self.levels(None, host)?, host);
            }
            // A file with a label on each line is not one board, and its lines are not rows.
            let has_rows = |level: &Level| matches!(&level.puzzle, Ok(Loaded::Board(board) | Loaded::Puzzle(_, board)) if board.rows() > 1);
            if let Some(levels) = self
                .whole_levels(None)
                .filter(|levels| single.is_err() && levels.iter().all(has_rows))
            {
                return self.choose(levels, host);
            }
        }
        for note in notes {
            host.note(note);
        }
        single
    }

    fn levels(&self, shape: Option<Shape>, host: &dyn Host) -> Result<Vec<Level>> {
        let loader = Loader::new(
            Reading {
                shape,
                ..self.reading.clone()
            },
            host,
        );
        let mut levels = Levels::of_input(loader, Input::typed(Origin::Pasted, self.text))?;
        std::iter::from_fn(|| levels.next_level(|| {}).transpose()).collect()
    }

    fn whole_levels(&self, shape: Option<Shape>) -> Option<Vec<Level>> {
        let levels = self.levels(shape, &Notes::default()).ok()?;
        (!levels.is_empty() && levels.iter().all(|level| level.puzzle.is_ok())).then_some(levels)
    }

    fn choose(&self, mut levels: Vec<Level>, host: &dyn Host) -> Result<Loaded> {
        let number = if levels.len() == 1 { 1 } else { self.level };
        let count = levels.len();
        if !(1..=count).contains(&number) {
            return Err(PageFault::OutOfRange {
                amount: Amount::Level,
                least: 1,
                most: count,
            }
            .into());
        }
        if count > 1 {
            host.note(Note::OneOfSeveral { number, levels: count });
        }
        levels.swap_remove(number - 1).puzzle
    }
}
