//! `matrix`: a puzzle as a table with a row for each button and a column for each light.

use crate::value::Grid;
use alloff::lights::{Puzzle, Size};

/// Each entry is the steps that a button moves a light. A grid's cells go in reading order, without its holes.
pub fn matrix(puzzle: &Puzzle) -> Grid {
    let row_of = |row, length| (0..length).map(move |column| (row, column));
    let (buttons, lights): (Vec<_>, Vec<_>) = match puzzle.wiring() {
        Some(wiring) => (
            row_of(0, wiring.buttons().len()).collect(),
            row_of(0, wiring.lights().len()).collect(),
        ),
        None => {
            let all = (0..puzzle.rows()).flat_map(|row| row_of(row, puzzle.columns()));
            // Only a hole has no button to ask about.
            let cells: Vec<_> = all.filter(|&(row, column)| puzzle.reach(row, column).is_ok()).collect();
            (cells.clone(), cells)
        }
    };
    let mut entries = vec![0; buttons.len() * lights.len()];
    for (&(row, column), entries) in buttons.iter().zip(entries.chunks_mut(lights.len())) {
        for (light, steps) in puzzle.reach(row, column).unwrap_or_default() {
            entries[lights.partition_point(|&other| other < light)] = steps;
        }
    }
    let size = Size {
        rows: buttons.len(),
        columns: lights.len(),
    };
    Grid::new(size, entries)
}
