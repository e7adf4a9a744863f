//! The puzzle of a preset with no other option beside it, as the page opens it.
//!
//! It reads no file, which keeps the decoders of text and of pictures out of the page.

use super::Preset;
use crate::fault::{Result, Shape};
use crate::lights::request::StartOptions;
use crate::load::Document;
use crate::load::shape::hexagon;
use crate::spec::{Ground, PuzzleSpec};
use alloff::lights::{Board, Goal, MatrixRows, Puzzle, Rule, Size, StateLabels, Wiring};

impl Preset {
    fn spec(&self) -> Result<PuzzleSpec> {
        self.options.clone().take()
    }

    pub fn labels(&self) -> Result<StateLabels> {
        Ok(self.spec()?.states.unwrap_or_default())
    }

    /// The links that the preset has, as a wiring or as a table.
    pub fn own_links(&self) -> Result<Option<Puzzle>> {
        let StartOptions { matrix, transpose, .. } = self.options.clone().take()?;
        let Some(table) = matrix.as_ref().and_then(Document::as_text) else {
            return Ok(self.wiring.clone().map(|(puzzle, _)| puzzle));
        };
        let rows = if transpose {
            MatrixRows::Lights
        } else {
            MatrixRows::Buttons
        };
        let wiring = Wiring::from_matrix(table, rows, &self.labels()?)?;
        Ok(Some(Puzzle::wired(wiring, Goal::Off)?))
    }

    /// The preset's rules, laid on some links.
    pub fn on_links(&self, links: Puzzle) -> Result<Puzzle> {
        let spec = self.spec()?;
        let links = spec.on_links(links)?;
        let boards = spec.written_boards(links.state_labels())?;
        spec.puzzle(Ground::Links(links), boards)
    }

    /// The preset's rules on a grid, and a board of it. `usual_size` serves if the preset has none.
    pub fn on_grid(&self, usual_size: Size) -> Result<(Puzzle, Board)> {
        let mut spec = self.spec()?;
        let labels = self.labels()?;
        let dark = |size: Size| Board::off(size.rows, size.columns, labels.count());
        let board = match self.size {
            Some(Shape::Exact(size)) => dark(size)?,
            Some(Shape::Square) | None => dark(usual_size)?,
            Some(Shape::Hexagon { side }) => {
                spec.rule = Some(Rule::Hex);
                hexagon(side, labels.count(), std::iter::repeat(Some(0)))?
            }
        };
        Ok((
            spec.puzzle(Ground::Board(&board), spec.written_boards(&labels)?)?,
            board,
        ))
    }
}
