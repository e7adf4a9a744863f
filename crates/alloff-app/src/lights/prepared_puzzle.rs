//! A puzzle that a program has prepared once, for many boards.

use super::request::Heading;
use super::{PreparedSolver, Request, Setup};
use crate::fault::Result;
use crate::host::Runner;
use crate::load::{Document, Notation};
use crate::option::Arguments;
use crate::voice::Language;
use crate::wording::Wording;
use alloff::lights::{Size, Sizing};
use std::sync::Arc;

pub struct PreparedPuzzle {
    pub prepared: PreparedSolver,
    setup: Setup,
    notation: Notation,
    /// The options of a search that it was prepared under, which hold for each later call that leaves them out.
    pub search: Arguments,
    pub language: Language,
    pub wording: Option<Arc<Wording>>,
}

impl PreparedPuzzle {
    pub fn new(request: Request, search: Arguments, runner: &Runner) -> Result<Self> {
        let setup = request.load(runner)?.without_source();
        let puzzle = &setup.puzzle;
        let size = Size {
            rows: puzzle.rows(),
            columns: puzzle.columns(),
        };
        let sizing = match request.notation.sizing {
            Some(hexagon @ Sizing::Hexagon { .. }) => Some(hexagon),
            _ => puzzle.wiring().is_none().then_some(Sizing::Exact(size)),
        };
        let notation = Notation {
            states: Some(request.labels_of(puzzle)),
            sizing,
            ..request.notation
        };
        Ok(Self {
            prepared: PreparedSolver::new(puzzle, runner)?,
            setup,
            notation,
            search,
            language: runner.voice.language,
            wording: runner.wording.clone(),
        })
    }

    pub fn heading(&self) -> Heading<'_> {
        Heading {
            puzzle: &self.setup.puzzle,
            start: None,
        }
    }

    /// The puzzle with a new board, or else with its own.
    pub fn setup(&self, board: Option<&Document>, runner: &Runner) -> Result<Setup> {
        match board {
            Some(board) => self.setup.with_start(board, self.notation.clone(), runner),
            None => Ok(self.setup.without_source()),
        }
    }
}
