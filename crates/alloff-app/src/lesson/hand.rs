//! A grid that is played a row at a time, as both the chase and the first-row method do.

use crate::fault::Result;
use alloff::lights::{Board, Goal, Puzzle, Rules};

/// The most rows, and the most columns, of a board whose chase is shown.
pub const MOST_SIDE: usize = 16;

/// Some presses, all in one `row` from 0, and the `lights` before them.
pub struct RowPresses {
    pub lights: Board,
    pub row: usize,
    pub presses: Board,
}

/// A grid under the usual rule, whose goal is all off.
pub struct Hand {
    pub puzzle: Puzzle,
    pub lights: Board,
    /// Of each button, less whole turns.
    pub presses: Board,
    /// How many presses were made, whole turns too.
    pub made: u64,
}

pub fn row_of(board: &Board, row: usize) -> Vec<u8> {
    (0..board.columns())
        .map(|column| board.get(row, column).unwrap_or(0))
        .collect()
}

/// A board of the same size, with every light off.
pub fn dark_like(board: &Board) -> Result<Board> {
    Ok(Board::off(board.rows(), board.columns(), board.states())?)
}

/// The start less the end. The presses that put these lights out lead from the one to the other.
pub fn difference(start: &Board, end: &Board) -> Result<Board> {
    let states = usize::from(start.states());
    let mut lights = start.clone();
    for (row, column, wanted) in end.nonzero() {
        let light = usize::from(start.get(row, column).unwrap_or(0));
        lights.set(row, column, ((light + states - usize::from(wanted)) % states) as u8)?;
    }
    Ok(lights)
}

impl Hand {
    pub fn new(lights: &Board) -> Result<Self> {
        Ok(Self {
            puzzle: Puzzle::rectangle(
                lights.rows(),
                lights.columns(),
                lights.states(),
                Rules::default(),
                Goal::Off,
            )?,
            lights: lights.clone(),
            presses: dark_like(lights)?,
            made: 0,
        })
    }

    pub fn bottom_row(&self) -> Vec<u8> {
        row_of(&self.lights, self.lights.rows() - 1)
    }

    /// Presses each button of a row so many times.
    pub fn press(&mut self, row: usize, times: impl Iterator<Item = usize>) -> Result<RowPresses> {
        let states = usize::from(self.puzzle.states());
        let mut presses = dark_like(&self.lights)?;
        for (column, times) in times.enumerate() {
            presses.set(row, column, (times % states) as u8)?;
            let before = usize::from(self.presses.get(row, column).unwrap_or(0));
            self.presses.set(row, column, ((before + times) % states) as u8)?;
        }
        self.made += presses.total();
        let after = self.puzzle.play(&self.lights, &presses)?;
        let lights = std::mem::replace(&mut self.lights, after);
        Ok(RowPresses { lights, row, presses })
    }

    /// Clears each row from the one below. A row that needs no press is left out of the result.
    pub fn chase(&mut self) -> Result<Vec<RowPresses>> {
        let states = self.puzzle.states();
        let mut rows = Vec::new();
        for row in 1..self.puzzle.rows() {
            let above = row_of(&self.lights, row - 1);
            rows.push(self.press(row, above.into_iter().map(|light| usize::from(states - light)))?);
        }
        rows.retain(|row| row.presses.total() > 0);
        Ok(rows)
    }
}
