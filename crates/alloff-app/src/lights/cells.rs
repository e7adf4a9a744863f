//! A board in a report. In JSON it is a list of rows, or for a wiring a map from names. In a packed form,
//! a grid is its size and a byte for each cell, unless its numbers are not those bytes.

use crate::value::Grid;
use alloff::lights::{Board, Move, Puzzle, Wiring};
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Lights,
    Presses,
    Weights,
}

#[derive(Debug)]
pub struct Cells {
    pub board: Board,
    pub meaning: Meaning,
    pub puzzle: Puzzle,
    /// Whether a wiring's numbers go in a list, without their names.
    pub is_listed: bool,
    /// Where ends stop, the net presses of each button. No board could hold them.
    net_presses: Option<Vec<i64>>,
}

impl Cells {
    pub fn new(board: Board, meaning: Meaning, puzzle: &Puzzle) -> Self {
        Self {
            board,
            meaning,
            puzzle: puzzle.clone(),
            is_listed: false,
            net_presses: None,
        }
    }

    /// Adds the net presses that a wiring's moves come to.
    #[must_use]
    pub fn with_net_presses(self, moves: &[Move]) -> Self {
        let mut net_presses = vec![0; self.board.columns()];
        for each in moves {
            net_presses[each.column] += each.times;
        }
        Self {
            net_presses: Some(net_presses),
            ..self
        }
    }

    /// Whether these are presses, of which some may be backwards.
    pub fn is_signed(&self) -> bool {
        self.meaning == Meaning::Presses && goes_both_ways(&self.puzzle)
    }

    /// Whether each value on the board is its own [number](Self::number).
    fn is_as_stored(&self) -> bool {
        !self.is_signed() && self.number(0) == 0
    }

    /// The number that a value on the board stands for: a state's own number, or presses with their direction.
    pub fn number(&self, value: u8) -> i64 {
        match self.meaning {
            Meaning::Lights => self.puzzle.state_labels().number(value),
            _ if self.is_signed() => self.puzzle.mechanism().shortest_turn(value, self.puzzle.states()),
            _ => value.into(),
        }
    }

    /// The same as a person reads it, which for a state may be its name.
    pub fn word(&self, value: u8) -> String {
        match self.meaning {
            Meaning::Lights => self.puzzle.state_labels().label(value),
            _ => self.number(value).to_string(),
        }
    }

    /// For a wiring, each name with its number. Only lights list their zeros.
    pub fn named(&self) -> Option<impl Iterator<Item = (&str, i64)>> {
        let names = self.puzzle.wiring().map(if self.meaning == Meaning::Presses {
            Wiring::buttons
        } else {
            Wiring::lights
        })?;
        let number_of = |place: usize| match &self.net_presses {
            Some(net_presses) => net_presses[place],
            None => self.number(self.board.get(0, place).unwrap_or(0)),
        };
        let entries = names
            .iter()
            .enumerate()
            .map(move |(place, name)| (name.as_str(), number_of(place)));
        Some(entries.filter(|&(_, number)| number != 0 || self.meaning == Meaning::Lights))
    }
}

/// Whether a press backwards can differ from every press forwards.
pub fn goes_both_ways(puzzle: &Puzzle) -> bool {
    puzzle.needs_moves() && puzzle.mechanism().both_ways()
}

/// CBOR's tag for an array of several dimensions.
const GRID_TAG: u64 = 40;

struct Bytes<'a>(&'a [u8]);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

struct Row<'a>(&'a Board, usize);

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.0.columns()).map(|column| self.0.get(self.1, column)))
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.named() {
            Some(entries) if self.is_listed => serializer.collect_seq(entries.map(|(_, number)| number)),
            Some(entries) => serializer.collect_map(entries),
            None if !self.is_as_stored() => {
                let number = |row, column| self.board.get(row, column).map(|value| self.number(value));
                let row = |row| Vec::from_iter((0..self.board.columns()).map(|column| number(row, column)));
                serializer.collect_seq((0..self.board.rows()).map(row))
            }
            None if !serializer.is_human_readable() => {
                let Grid { size, cells, .. } = Grid::of(&self.board);
                ciborium::tag::Required::<_, GRID_TAG>((size.rows, size.columns, Bytes(&cells))).serialize(serializer)
            }
            None => serializer.collect_seq((0..self.board.rows()).map(|row| Row(&self.board, row))),
        }
    }
}
