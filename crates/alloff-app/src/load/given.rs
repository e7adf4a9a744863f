//! A board or a graph that a program hands over ready, and that so needs no reading.

use super::shape::square_side;
use crate::fault::{CallFault, Fault, Result, start_of_line};
use alloff::Quoted;
use alloff::lights::Size;
use alloff::lights::{Board, Goal, Puzzle, Wiring};

pub enum Given {
    Grid(Grid),
    Graph(Graph),
}

/// A byte for each cell, in reading order.
#[derive(Clone, Debug)]
pub struct Grid {
    pub size: Size,
    pub cells: Vec<u8>,
    /// Whether it came as one list, with no rows.
    pub is_flat: bool,
    /// Whether it came as booleans, in which 1 stands for the highest state.
    pub is_boolean: bool,
    /// The first cell that no byte could stand for, and what it was.
    pub stray: Option<(usize, Quoted)>,
}

impl Grid {
    /// No light has this state.
    pub const HOLE: u8 = u8::MAX;

    pub fn new(size: Size, cells: Vec<u8>) -> Self {
        Self { size, cells, is_flat: false, is_boolean: false, stray: None }
    }

    pub fn of(board: &Board) -> Self {
        let (rows, columns) = (board.rows(), board.columns());
        let mut cells = vec![0; rows * columns];
        if board.holes() > 0 {
            for (i, cell) in cells.iter_mut().enumerate() {
                *cell = board.get(i / columns, i % columns).unwrap_or(Self::HOLE);
            }
        } else {
            board.nonzero().for_each(|(row, column, value)| cells[row * columns + column] = value);
        }
        Self::new(Size { rows, columns }, cells)
    }

    pub fn cell(byte: u8) -> Option<u8> {
        (byte != Self::HOLE).then_some(byte)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.size.columns.max(1))
    }

    /// A fault in the cell at this place in reading order.
    pub fn fault(&self, cell: usize, fault: CallFault) -> Fault {
        let mut place = start_of_line(cell / self.size.columns + 1);
        place.column = cell % self.size.columns + 1;
        Fault::from(fault).at(place)
    }

    pub(super) fn board(&self, states: u8) -> Result<Board> {
        let is_past = |&byte: &u8| byte >= states && byte != Self::HOLE;
        let past =
            || self.cells.iter().position(is_past).map(|cell| (cell, Quoted::new(&self.cells[cell].to_string())));
        if let Some((cell, typed)) = self.stray.clone().or_else(past) {
            return Err(self.fault(cell, CallFault::NotACell { typed, states }));
        }
        let scale = if self.is_boolean { states - 1 } else { 1 };
        let cells = self.cells.iter().map(|&byte| Self::cell(byte).map(|state| state * scale));
        Ok(Board::from_cells(self.size.rows, self.size.columns, states, cells)?)
    }

    /// The side of the square that a flat list may have been meant as.
    pub(super) fn likely_side(&self) -> Option<usize> {
        square_side(self.cells.len()).filter(|&side| self.is_flat && side >= 3)
    }
}

/// Each node is a light, and a button that advances itself and each of its neighbours once.
#[derive(Clone, Debug)]
pub struct Graph {
    pub names: Vec<String>,
    /// For each node, places among the names.
    pub neighbours: Vec<Vec<usize>>,
}

impl Graph {
    /// The puzzle, with every light on.
    pub(super) fn puzzle(&self, states: u8) -> std::result::Result<(Puzzle, Board), alloff::Error> {
        let mut wiring = Wiring::new(states, &self.names)?;
        for (node, (name, neighbours)) in self.names.iter().zip(&self.neighbours).enumerate() {
            let others = neighbours.iter().filter(|&&other| other != node).filter_map(|&other| self.names.get(other));
            wiring.add_button(name, others.chain([name]))?;
        }
        Ok((Puzzle::wired(wiring, Goal::Off)?, Board::on(1, self.names.len(), states)?))
    }
}
