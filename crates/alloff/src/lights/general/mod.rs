//! Every puzzle that is not plain, as a sparse linear system modulo the number of states.
//!
//! There is an equation for each light and an unknown for each button. Two kinds of helper unknown
//! cost no presses. The goal `same` is one more button, which advances every light. The row and
//! column rule has one for each row's and column's sum, which keeps its system sparse.

mod forcing;
mod sparse;
mod system;

use super::{Count, Goal, Puzzle};
use crate::algebra::vector::Vector;
use crate::error::Result;
use sparse::Sparse;
use std::sync::OnceLock;
use system::System;

#[derive(Debug)]
pub struct General {
    system: System,
    /// The system with equations and unknowns swapped, whose kernel holds the witnesses.
    transposed: OnceLock<System>,
    lights: Places,
    buttons: Places,
}

/// Where the first equations or unknowns are on a board.
#[derive(Debug)]
struct Places {
    places: Vec<u32>,
    blank: Vector,
}

impl Places {
    fn new(shape: &super::board::Shape) -> Result<Self> {
        Ok(Self { places: shape.places().map(|place| place as u32).collect(), blank: shape.zeros()? })
    }

    fn gather(&self, board: &Vector) -> Vec<u8> {
        self.places.iter().map(|&place| board.get(place as usize)).collect()
    }

    fn scatter(&self, values: &[u8]) -> Vector {
        let mut board = self.blank.clone();
        self.places.iter().zip(values).for_each(|(&place, &value)| board.set(place as usize, value));
        board
    }
}

impl General {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let (effects, equations) = effects(puzzle);
        let system = System::new(puzzle.states(), effects, equations)?;
        Ok(Self {
            system,
            transposed: OnceLock::new(),
            lights: Places::new(&puzzle.lights)?,
            buttons: Places::new(&puzzle.buttons)?,
        })
    }

    pub fn count(&self) -> Count {
        let mut orders: Vec<u8> = self.system.kernel().iter().map(|row| row.order()).collect();
        orders.sort_unstable();
        Count::new(self.buttons.blank.modulus(), orders.chunk_by(u8::eq).map(|run| (run[0], run.len())).collect())
    }

    /// Turns the change into presses, or gives it back if there are none.
    pub fn solve(&self, change: Vector) -> std::result::Result<Vector, Vector> {
        self.system.solve(&self.lights.gather(&change)).map(|values| self.buttons.scatter(&values)).ok_or(change)
    }

    pub fn quiet_patterns(&self) -> impl Iterator<Item = Vector> {
        self.system.kernel().iter().map(|row| self.buttons.scatter(&self.system.expand(row)))
    }

    fn transposed(&self) -> &System {
        self.transposed.get_or_init(|| self.system.transposed())
    }

    /// Weights on the lights that generate every weighted sum that no press changes.
    pub fn invariants(&self) -> impl ExactSizeIterator<Item = Vector> {
        self.transposed().kernel().iter().map(|row| self.lights.scatter(&self.transposed().expand(row)))
    }

    /// An invariant that `change`, which cannot be made, would alter.
    pub fn witness(&self, change: &Vector) -> Vector {
        let weights = self.system.separate(self.transposed(), &self.lights.gather(change));
        self.lights.scatter(&weights)
    }
}

/// What each unknown adds to each equation, and the number of equations.
fn effects(puzzle: &Puzzle) -> (Sparse, usize) {
    let (shape, states) = (&puzzle.lights, puzzle.states());
    let (rows, columns, lights) = (shape.rows, shape.columns, shape.count() as usize);
    let mut numbers = vec![0; rows * columns];
    shape.cells().zip(0..).for_each(|((row, column), number)| numbers[row * columns + column] = number);
    let light = |row: usize, column: usize| numbers[row * columns + column] as usize;
    let mut effects = Sparse::default();
    let mut equations = lights;
    if puzzle.is_row_column() {
        // A light advances by its row's sum plus its column's, less its own presses.
        equations += rows + columns;
        for (row, column) in shape.cells() {
            effects.push(
                [light(row, column), lights + row, lights + rows + column].map(|equation| (equation, states - 1)),
            );
        }
        for line in 0..rows + columns {
            let cell = |i| if line < rows { (line, i) } else { (i, line - rows) };
            let cells = (0..if line < rows { columns } else { rows })
                .map(cell)
                .filter(|&(row, column)| !shape.is_hole(row, column));
            effects.push(
                cells.map(|(row, column)| light(row, column)).chain([lights + line]).map(|equation| (equation, 1)),
            );
        }
    } else {
        let mut reached = Vec::new();
        for (row, column) in puzzle.buttons.cells() {
            reached.clear();
            puzzle.for_each_reached(row, column, |row, column| reached.push(light(row, column)));
            effects.push(reached.chunk_by(usize::eq).map(|run| (run[0], (run.len() % usize::from(states)) as u8)));
        }
    }
    if *puzzle.goal() == Goal::Same {
        effects.push((0..lights).map(|equation| (equation, 1)));
    }
    (effects, equations)
}
