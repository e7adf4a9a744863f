//! Lights Out answers as JSON.

use alloff::lights::{Board, Outcome, Puzzle, Wiring};
use serde::{Serialize, Serializer};

/// A board as rows, or for a wiring as a map from names.
pub struct Cells<'a> {
    board: &'a Board,
    names: Option<&'a [String]>,
    omits_zeros: bool,
}

impl<'a> Cells<'a> {
    pub fn presses(puzzle: &'a Puzzle, board: &'a Board) -> Self {
        Self { board, names: puzzle.wiring().map(Wiring::buttons), omits_zeros: true }
    }

    pub fn weights(puzzle: &'a Puzzle, board: &'a Board) -> Self {
        Self { omits_zeros: true, ..Self::lights(puzzle, board) }
    }

    pub fn lights(puzzle: &'a Puzzle, board: &'a Board) -> Self {
        Self { board, names: puzzle.wiring().map(Wiring::lights), omits_zeros: false }
    }
}

struct Row<'a>(&'a Board, usize);

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.0.columns()).map(|column| self.0.get(self.1, column)))
    }
}

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(names) = self.names else {
            return serializer.collect_seq((0..self.board.rows()).map(|row| Row(self.board, row)));
        };
        let entries = names.iter().enumerate().map(|(i, name)| (name, self.board.get(0, i)));
        serializer.collect_map(entries.filter(|&(_, value)| !(self.omits_zeros && value == Some(0))))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer<'a> {
    Solved {
        solvable: bool,
        /// Left out when the presses went to a file.
        #[serde(skip_serializing_if = "Option::is_none")]
        presses: Option<Cells<'a>>,
        total: u64,
        minimal: bool,
        lower_bound: u64,
        solutions: &'a str,
    },
    Unsolvable {
        solvable: bool,
        witness: Cells<'a>,
    },
}

impl<'a> Answer<'a> {
    pub fn solved(presses: Option<Cells<'a>>, total: u64, lower_bound: u64, solutions: &'a str) -> Self {
        Self::Solved { solvable: true, presses, total, minimal: total == lower_bound, lower_bound, solutions }
    }

    pub fn new(puzzle: &'a Puzzle, outcome: &'a Outcome, solutions: &'a str) -> Self {
        match super::solve::split(outcome) {
            Ok((presses, lower_bound)) => {
                Self::solved(Some(Cells::presses(puzzle, presses)), presses.total(), lower_bound, solutions)
            }
            Err(witness) => Self::Unsolvable { solvable: false, witness: Cells::weights(puzzle, witness.weights()) },
        }
    }
}
