//! A puzzle that has been read, with its start.

use crate::fault::LightsFault;
use crate::fault::{Origin, Result, Within};
use crate::host::Runner;
use crate::load::{Document, Loaded, Loader, Notation, Source};
use crate::wording::Wording;
use alloff::lights::{Board, Puzzle};
use std::sync::Arc;

pub struct Setup {
    pub puzzle: Puzzle,
    /// `None` is the puzzle's [usual start](Puzzle::usual_start). That board is not built until it is needed, since it may not fit.
    pub(super) start: Option<Arc<Board>>,
    /// The screenshot that the start was read from.
    pub source: Option<Source>,
    /// How the game says a move, if its preset has that.
    pub wording: Option<Arc<Wording>>,
}

impl Setup {
    pub(super) fn new(puzzle: Puzzle, start: Option<Board>) -> Self {
        Self {
            puzzle,
            start: start.map(Arc::new),
            source: None,
            wording: None,
        }
    }

    pub fn without_source(&self) -> Self {
        Self {
            puzzle: self.puzzle.clone(),
            start: self.start.clone(),
            source: None,
            wording: self.wording.clone(),
        }
    }

    /// The same puzzle, with other lights.
    pub fn with_start(&self, lights: &Document, notation: Notation, runner: &Runner) -> Result<Self> {
        let mut loader = Loader::new(notation, runner.host);
        let start = match self.puzzle.wiring() {
            Some(wiring) => loader.lights_of(wiring, lights)?,
            None => match loader.load(lights)? {
                Loaded::Board(start) => start,
                Loaded::Puzzle(..) => return Err(LightsFault::BoardBesideBoard).within(&lights.origin()),
            },
        };
        Ok(Self {
            start: Some(Arc::new(start)),
            ..self.without_source()
        })
    }

    pub fn with_board(self) -> Result<(Puzzle, Arc<Board>)> {
        let Self { puzzle, start, .. } = self;
        let usual = || puzzle.usual_start().within(&Origin::Option("size"));
        let start = start.map_or_else(|| usual().map(Arc::new), Ok)?;
        Ok((puzzle, start))
    }
}
