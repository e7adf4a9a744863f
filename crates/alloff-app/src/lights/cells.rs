//! A board in a report. In JSON it is a list of rows, or for a wiring a map from names. In a packed form,
//! a grid is its size and a byte for each cell.

use crate::value::Grid;
use alloff::lights::{Board, Puzzle, Wiring};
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
}

impl Cells {
    pub fn new(board: Board, meaning: Meaning, puzzle: &Puzzle) -> Self {
        Self {
            board,
            meaning,
            puzzle: puzzle.clone(),
        }
    }

    /// For a wiring, each name with its number. Only lights list their zeros.
    pub fn named(&self) -> Option<impl Iterator<Item = (&str, u8)>> {
        let names = self.puzzle.wiring().map(if self.meaning == Meaning::Presses {
            Wiring::buttons
        } else {
            Wiring::lights
        })?;
        let entries = names
            .iter()
            .enumerate()
            .map(|(i, name)| (name.as_str(), self.board.get(0, i).unwrap_or(0)));
        Some(entries.filter(|&(_, value)| value > 0 || self.meaning == Meaning::Lights))
    }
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
            Some(entries) => serializer.collect_map(entries),
            None if !serializer.is_human_readable() => {
                let Grid { size, cells, .. } = Grid::of(&self.board);
                ciborium::tag::Required::<_, GRID_TAG>((size.rows, size.columns, Bytes(&cells))).serialize(serializer)
            }
            None => serializer.collect_seq((0..self.board.rows()).map(|row| Row(&self.board, row))),
        }
    }
}
