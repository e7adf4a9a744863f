//! A person's presses: as text, as an image, as an answer in JSON, or as a program's lists.

use super::board::{Loader, Reading};
use super::document::{Contents, Document};
use super::format::Format;
use super::input::Input;
use super::lit::pair;
use super::node::Node;
use super::printed::{with_moves_as_presses, without_prose};
use super::shape::size_of;
use crate::fault::{CallFault, Expected, Result, Within};
use crate::host::{Host, Note};
use crate::option::{Form, choices};
use crate::value::{Grid, Value};
use crate::wording::Wording;
use alloff::lights::{Board, Puzzle, Review};
use std::sync::Arc;

/// The number of the first row and of the first column, in pairs that a program gives.
#[derive(Clone, Copy)]
pub struct CountFrom(usize);

choices!(CountFrom, Form::Choice, ["0" => Self(0), "1" => Self(1)]);

pub struct Presses {
    pub document: Document,
    /// If it is not given, pairs count from 1 in a list and from 0 in an array.
    pub count_from: Option<CountFrom>,
    /// The words in which a printed answer says its moves, if they are a preset's.
    pub wording: Option<Arc<Wording>>,
}

/// Whether some press may not work.
pub fn may_refuse(puzzle: &Puzzle) -> bool {
    puzzle.only().is_some() || puzzle.has_stops() || puzzle.dead_buttons() > 0
}

pub fn review_presses(puzzle: &Puzzle, start: &Board, presses: &Presses, host: &dyn Host) -> Result<Review> {
    let Presses {
        document,
        count_from,
        wording,
    } = presses;
    let replay = Replay {
        puzzle,
        start,
        wording: wording.as_deref(),
    };
    // A wiring's buttons have names, and no rows or columns.
    let count_from = count_from.filter(|_| puzzle.wiring().is_none());
    match (document.open(host)?, count_from) {
        (Contents::Bytes(_), Some(CountFrom(0))) => Err(document.value.is_not(Expected::Pairs)),
        (Contents::Bytes(input), _) => replay.file(input, host),
        (Contents::Value(value), Some(first)) => pairs_of(value).and_then(|pairs| replay.pairs(&pairs, first)),
        (Contents::Value(value @ Value::Grid(grid)), None) if replay.is_array_of_pairs(grid) => {
            pairs_of(value).and_then(|pairs| replay.array_of_pairs(&pairs, host))
        }
        (Contents::Value(value), None) => replay.value(value),
    }
    .within(&document.origin())
}

/// The rows and columns in a list or an array of pairs, or in one pair alone.
fn pairs_of(presses: &Value) -> Result<Vec<(usize, usize)>> {
    match presses {
        Value::Grid(grid) if grid.size.columns == 2 && grid.stray.is_none() => {
            Ok(grid.rows().map(|pair| (pair[0].into(), pair[1].into())).collect())
        }
        Value::List(items) => match pair(presses) {
            Ok(only) => Ok(vec![only]),
            Err(_) => items.iter().map(pair).collect(),
        },
        other => Err(other.is_not(Expected::Pairs)),
    }
}

struct Replay<'a> {
    puzzle: &'a Puzzle,
    start: &'a Board,
    wording: Option<&'a Wording>,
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
        let text = without_prose(text);
        match self.puzzle.wiring() {
            Some(wiring) => Ok(self
                .puzzle
                .check(self.start, &with_moves_as_presses(&text, wiring, self.wording))?),
            None => Ok(self.puzzle.check(self.start, &text)?),
        }
    }

    fn value(&self, presses: &Value) -> Result<Review> {
        if matches!(presses.get("solvable"), Some(Value::Flag(true)))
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

    fn is_array_of_pairs(&self, grid: &Grid) -> bool {
        let Self { puzzle, .. } = self;
        let has_own_size = puzzle.only().is_none() && grid.size == size_of(self.start);
        puzzle.wiring().is_none() && grid.size.columns == 2 && !grid.is_flat && !has_own_size
    }

    /// An array's pairs count from 0, as numpy's do. With no 0 among them, they may have been meant from 1.
    fn array_of_pairs(&self, pairs: &[(usize, usize)], host: &dyn Host) -> Result<Review> {
        if pairs.iter().any(|&(row, column)| row == 0 || column == 0) {
            return self.pairs(pairs, CountFrom(0));
        }
        let fits_from_0 = pairs.iter().all(|&(row, column)| self.start.get(row, column).is_some());
        let first = usize::from(!fits_from_0);
        host.note(Note::PairsCountFrom { first });
        self.pairs(pairs, CountFrom(first))
    }

    fn pairs(&self, pairs: &[(usize, usize)], CountFrom(first): CountFrom) -> Result<Review> {
        let mut presses = Vec::new();
        for &pair in pairs {
            let cell = pair.0.checked_sub(first).zip(pair.1.checked_sub(first));
            let (row, column) = cell
                .filter(|&(row, column)| self.start.get(row, column).is_some())
                .ok_or(CallFault::PairOffBoard { pair, first })?;
            // As text, they cannot be taken for the rows of a grid.
            presses.push(format!("({},{})", row + 1, column + 1));
        }
        Ok(self.puzzle.check(self.start, &presses.join("\n"))?)
    }

    /// A grid as counts that need no replay one by one: order does not matter, and every press in it works.
    fn as_counts(&self, grid: &Grid) -> Option<Board> {
        let Self { puzzle, start, .. } = self;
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

/// The fields of an answer that have its presses in order, where that matters.
const ORDERED_FIELDS: [&str; 2] = ["order", "steps"];

enum AnswerPart<'a> {
    Order(Node<'a>),
    Presses(Node<'a>),
}

/// The presses in a JSON answer of `solve`.
fn presses_of_answer(text: &str) -> Option<AnswerPart<'_>> {
    let answer = text.contains("\"solvable\"").then(|| Node::of_json(text))?.ok()?;
    let presses = answer.get("presses")?;
    let order = ORDERED_FIELDS
        .iter()
        .find_map(|field| answer.get(field))
        .filter(|order| order.items().is_some());
    Some(order.map_or(AnswerPart::Presses(presses), AnswerPart::Order))
}
