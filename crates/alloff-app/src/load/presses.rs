//! A person's presses: as text, as an image, as an answer in JSON, or as a program's lists.

use super::board::{Loader, Reading};
use super::document::{Contents, Document};
use super::format::Format;
use super::input::Input;
use super::node::Node;
use super::printed::without_prose;
use crate::fault::{Result, Within};
use crate::host::Host;
use crate::value::{Grid, Value};
use alloff::lights::{Board, Puzzle, Review};

/// Whether some press may not work.
pub fn may_refuse(puzzle: &Puzzle) -> bool {
    puzzle.only().is_some() || puzzle.dead_buttons() > 0
}

pub fn review_presses(puzzle: &Puzzle, start: &Board, presses: &Document, host: &dyn Host) -> Result<Review> {
    let replay = Replay { puzzle, start };
    match presses.open(host)? {
        Contents::Bytes(input) => replay.file(input, host),
        Contents::Value(value) => replay.value(value),
    }
    .within(&presses.origin())
}

struct Replay<'a> {
    puzzle: &'a Puzzle,
    start: &'a Board,
}

impl Replay<'_> {
    fn file(&self, mut input: Input, host: &dyn Host) -> Result<Review> {
        if !matches!(Format::of(&mut input)?, Format::Pbm | Format::Png) {
            return self.text(&input.text()?);
        }
        let image = Loader::new(Reading::default(), host).load_input(input)?.into_board();
        if self.puzzle.wiring().is_none() && !may_refuse(self.puzzle) && self.puzzle.fits(&image) {
            return Ok(self.puzzle.check_presses(self.start, &image)?);
        }
        self.value(&Grid::of(&image).into())
    }

    fn text(&self, text: &str) -> Result<Review> {
        let text = match presses_of_answer(text) {
            // A grid of counts may be huge, and is read as it stands.
            Some(AnswerPart::Presses(Node::Json(grid))) if grid.starts_with('[') => grid,
            Some(AnswerPart::Order(part) | AnswerPart::Presses(part)) => return self.value(&*part.to_value()?),
            None => text,
        };
        Ok(self.puzzle.check(self.start, &without_prose(text))?)
    }

    fn value(&self, presses: &Value) -> Result<Review> {
        if let Value::Grid(grid) = presses
            && let Some(counts) = self.as_counts(grid)
        {
            return Ok(self.puzzle.check_presses(self.start, &counts)?);
        }
        Ok(self.puzzle.check_data(self.start, &presses.to_data()?)?)
    }

    /// A grid as counts that need no replay one by one: order does not matter, and every press in it works.
    fn as_counts(&self, grid: &Grid) -> Option<Board> {
        let Self { puzzle, start } = self;
        let is_plain = puzzle.wiring().is_none() && puzzle.only().is_none() && grid.stray.is_none();
        if !is_plain || (grid.size.rows, grid.size.columns) != (start.rows(), start.columns()) {
            return None;
        }
        let mut counts = Vec::with_capacity(grid.cells.len());
        for (row, cells) in grid.rows().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                let times = Grid::cell(cell).unwrap_or(0);
                let light = start.get(row, column);
                if times > 0 && (light.is_none() || puzzle.is_dead(row, column)) {
                    return None;
                }
                counts.push(light.map(|_| times));
            }
        }
        Board::from_cells(start.rows(), start.columns(), puzzle.states(), counts).ok()
    }
}

enum AnswerPart<'a> {
    Order(Node<'a>),
    Presses(Node<'a>),
}

/// The presses in a JSON answer of `solve`.
fn presses_of_answer(text: &str) -> Option<AnswerPart<'_>> {
    let answer = text.contains("\"solvable\"").then(|| Node::of_json(text))?.ok()?;
    let presses = answer.get("presses")?;
    let order = answer.get("order").filter(|order| order.items().is_some());
    Some(order.map_or(AnswerPart::Presses(presses), AnswerPart::Order))
}
