//! A person's presses: as text, as an image, as an answer in JSON, or as a program's lists.

use super::board::{Loader, Notation};
use super::document::{Contents, Document};
use super::format::{Format, PictureFormat};
use super::input::Input;
use super::node::Node;
use super::printed::{is_heading, moves_in, without_prose};
use crate::fault::{Fault, FileFault, LightsFault, Result, Within};
use crate::host::Host;
use crate::value::{Grid, Value};
use alloff::lights::{Board, Puzzle, Review, Size, Sizing};

/// Whether some press may not work.
pub fn may_refuse(puzzle: &Puzzle) -> bool {
    puzzle.only().is_some() || puzzle.has_stops() || puzzle.dead_buttons() > 0
}

pub fn review_presses(puzzle: &Puzzle, start: &Board, document: &Document, host: &dyn Host) -> Result<Review> {
    let replay = Replay { puzzle, start };
    match document.open(host)? {
        Contents::Bytes(input) => replay.file(input, host),
        Contents::Value(value) => replay.value(value),
    }
    .within(&document.origin())
}

struct Replay<'a> {
    puzzle: &'a Puzzle,
    start: &'a Board,
}

impl Replay<'_> {
    fn file(&self, mut input: Input, host: &dyn Host) -> Result<Review> {
        match Format::of(&mut input)? {
            Format::Text | Format::Toml => return self.text(&input.text()?),
            Format::Picture(PictureFormat::Other) => return Err(FileFault::PictureAsText.into()),
            Format::Picture(_) => {}
        }
        let size = Size {
            rows: self.puzzle.rows(),
            columns: self.puzzle.columns(),
        };
        let notation = Notation {
            sizing: self.puzzle.wiring().is_none().then_some(Sizing::Exact(size)),
            ..Notation::default()
        };
        let image = Loader::new(notation, host).load_input(input)?.into_board();
        if self.puzzle.wiring().is_none() && !may_refuse(self.puzzle) && self.puzzle.fits(&image) {
            return Ok(self.puzzle.check_presses(self.start, &image)?);
        }
        self.value(&Grid::of(&image).into())
    }

    fn text(&self, text: &str) -> Result<Review> {
        let text = match presses_of_answer(text) {
            // A grid of counts may be huge, and the pairs of an order count from 1, so both are read as text.
            Some(Node::Json(lists)) if self.puzzle.wiring().is_none() => lists,
            Some(named) => return self.value(&*named.to_value()?),
            None => moves_in(text).unwrap_or(text),
        };
        self.puzzle
            .check(self.start, &without_prose(text))
            .map_err(|error| match text.lines().any(is_heading) {
                true => Fault::from(LightsFault::AnswerAsPresses),
                false => error.into(),
            })
    }

    fn value(&self, presses: &Value) -> Result<Review> {
        let is_level = presses.get("rules").is_some_and(|rules| matches!(rules, Value::Map(_)));
        if (is_level || matches!(presses.get("solvable"), Some(Value::Flag(true))))
            && let Some(part) = ORDERED_FIELDS
                .iter()
                .chain(&["presses"])
                .find_map(|field| presses.get(field))
        {
            return self.value(part);
        }
        if let Value::Grid(grid) = presses
            && let Some(counts) = self.as_counts(grid)
        {
            return Ok(self.puzzle.check_presses(self.start, &counts)?);
        }
        Ok(self.puzzle.check_data(self.start, &presses.to_data()?)?)
    }

    /// A grid as counts that need no replay one by one: order does not matter, and every press in it works.
    fn as_counts(&self, grid: &Grid) -> Option<Board> {
        let Self { puzzle, start, .. } = self;
        let is_plain = puzzle.wiring().is_none() && puzzle.only().is_none() && grid.stray.is_none();
        // Rows of two may be pairs, which the library tells from counts.
        if !is_plain || grid.size.columns == 2 || (grid.size.rows, grid.size.columns) != (start.rows(), start.columns())
        {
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

/// The fields of an answer that have its presses in order, where that matters.
const ORDERED_FIELDS: [&str; 2] = ["order", "steps"];

/// The presses in a JSON answer of `solve`.
fn presses_of_answer(text: &str) -> Option<Node<'_>> {
    let answer = text.contains("\"solvable\"").then(|| Node::of_json(text))?.ok()?;
    let presses = answer.get("presses")?;
    let order = ORDERED_FIELDS
        .iter()
        .find_map(|field| answer.get(field))
        .filter(|order| order.items().is_some());
    Some(order.unwrap_or(presses))
}
