//! A puzzle that has been read, with its start.

use crate::fault::LightsFault;
use crate::fault::{Origin, Result, Within};
use crate::host::Runner;
use crate::load::{Document, Loaded, Loader, Notation, Source};
use alloff::lights::{Board, Notes, Puzzle, Wiring};
use std::sync::Arc;

pub struct Setup {
    pub puzzle: Puzzle,
    /// `None` is the puzzle's [usual start](Puzzle::usual_start). That board is not built until it is needed, since it may not fit.
    pub(super) start: Option<Arc<Board>>,
    /// The screenshot that the start was read from.
    pub source: Option<Source>,
    /// Those of a wiring file, until the puzzle has been learnt from them.
    pub(super) notes: Option<Box<Notes>>,
}

impl Setup {
    pub(super) fn new(puzzle: Puzzle, start: Option<Board>) -> Self {
        Self {
            puzzle,
            start: start.map(Arc::new),
            source: None,
            notes: None,
        }
    }

    /// With the links that its notes show. Its start is the last lights in them, unless another was given.
    pub(super) fn learnt(mut self) -> Result<Self> {
        if let Some(notes) = self.notes.take() {
            let (puzzle, lights) = notes.learnt()?;
            self.puzzle = puzzle;
            self.start.get_or_insert(lights.into());
        }
        Ok(self)
    }

    pub fn check_links_known(&self) -> Result<()> {
        Ok(self.puzzle.wiring().map_or(Ok(()), Wiring::check_known)?)
    }

    pub fn without_source(&self) -> Self {
        Self {
            puzzle: self.puzzle.clone(),
            start: self.start.clone(),
            source: None,
            notes: None,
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
