//! `matrix`: a puzzle as a table with a row for each button and a column for each light.

use crate::value::{Grid, Value};
use alloff::lights::{Puzzle, Size};

/// A row and a column, from 0.
pub type Cell = (usize, usize);

/// The steps that a button moves each light that it changes. They go forwards, unless the ends stop.
pub fn reach(puzzle: &Puzzle, (row, column): Cell) -> Result<Vec<(Cell, i64)>, alloff::Error> {
    let forwards = puzzle.reach(row, column)?;
    Ok(match puzzle.wiring().filter(|_| puzzle.has_stops()) {
        Some(wiring) => wiring.links(column).map(|(light, steps)| ((0, light), steps)).collect(),
        None => forwards
            .into_iter()
            .map(|(light, steps)| (light, steps.into()))
            .collect(),
    })
}

/// Each entry is the steps that a button moves a light. A grid's cells go in reading order, without its holes.
pub fn matrix(puzzle: &Puzzle) -> Value {
    let Some(wiring) = puzzle.wiring().filter(|_| puzzle.has_stops()) else {
        return forward_steps(puzzle).into();
    };
    let row = |button| {
        let mut entries = vec![Value::Small(0); wiring.lights().len()];
        for (light, steps) in wiring.links(button) {
            entries[light] = Value::Small(steps);
        }
        Value::List(entries.into())
    };
    (0..wiring.buttons().len()).map(row).collect()
}

fn forward_steps(puzzle: &Puzzle) -> Grid {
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
