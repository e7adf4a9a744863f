//! Every puzzle that is not plain, as a sparse linear system modulo the number of states.
//!
//! There is an equation for each light that is not free, and an unknown for each button that is not dead.
//! Two kinds of helper unknown cost no presses. The goal `same` is one more button, which advances every light. Each line
//! of the puzzle's effects is another, with an equation that makes it the sum of its buttons' presses.

mod forcing;
mod schedule;
mod sparse;
mod strips;
mod sweep;
mod system;

use super::Count;
use crate::algebra::vector::Vector;
use crate::control::{Meter, Run};
use crate::error::Result;
use crate::lights::model::board::Shape;
use crate::lights::model::{Goal, Puzzle};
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
    fn new(shape: &Shape) -> Result<Self> {
        Ok(Self {
            places: shape.places().map(|place| place as u32).collect(),
            blank: shape.zeros()?,
        })
    }

    fn gather(&self, board: &Vector) -> Vec<u8> {
        self.places.iter().map(|&place| board.get(place as usize)).collect()
    }

    fn scatter(&self, values: &[u8]) -> Vector {
        let mut board = self.blank.clone();
        for (&place, &value) in self.places.iter().zip(values) {
            board.set(place as usize, value);
        }
        board
    }
}

impl General {
    pub fn new(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self> {
        let (effects, equations) = columns(puzzle, meter)?;
        let system = System::new(puzzle.states(), effects, equations, None, meter)?;
        Ok(Self {
            system,
            transposed: OnceLock::new(),
            lights: Places::new(&puzzle.counted)?,
            buttons: Places::new(&puzzle.working)?,
        })
    }

    pub fn count(&self) -> Count {
        let mut orders: Vec<u8> = self.system.orders().collect();
        orders.sort_unstable();
        Count::new(
            self.buttons.blank.modulus(),
            orders.chunk_by(u8::eq).map(|run| (run[0], run.len())).collect(),
        )
    }

    pub fn held_bytes(&self) -> usize {
        let places = 4 * (self.lights.places.len() + self.buttons.places.len());
        places + self.system.held_bytes() + self.transposed.get().map_or(0, System::held_bytes)
    }

    /// Turns the change into presses, or gives it back if there are none.
    pub fn solve(&self, change: Vector) -> std::result::Result<Vector, Vector> {
        self.system
            .solve(&self.lights.gather(&change))
            .map(|values| self.buttons.scatter(&values))
            .ok_or(change)
    }

    pub fn quiet_patterns(&self) -> impl Iterator<Item = Vector> {
        (0..self.system.generators()).map(|i| self.buttons.scatter(&self.system.combination(i, &[1])))
    }

    pub fn prepare_witnesses(&self, meter: &mut Meter) -> Result<()> {
        if self.transposed.get().is_none() {
            let transposed = self.system.transposed(None, meter)?;
            self.transposed.get_or_init(|| transposed);
        }
        Ok(())
    }

    fn transposed(&self) -> &System {
        self.transposed.get().expect("witnesses have been prepared")
    }

    /// Weights on the lights that generate every weighted sum that no press changes.
    pub fn invariants(&self) -> impl ExactSizeIterator<Item = Vector> {
        (0..self.transposed().generators()).map(|i| self.lights.scatter(&self.transposed().combination(i, &[1])))
    }

    /// An invariant that `change`, which cannot be made, would alter.
    pub fn witness(&self, change: &Vector) -> Vector {
        let weights = self.system.separate(self.transposed(), &self.lights.gather(change));
        self.lights.scatter(&weights)
    }
}

/// What each unknown adds to each equation, and the number of equations.
fn columns(puzzle: &Puzzle, meter: &mut Meter) -> Run<(Sparse, usize)> {
    let shape = &puzzle.counted;
    let effects = &puzzle.effects;
    let mut numbers = vec![None; shape.rows * shape.columns];
    for ((row, column), number) in shape.cells().zip(0u32..) {
        numbers[row * shape.columns + column] = Some(number);
    }
    let lights = shape.count() as usize;
    let of_light = |(row, column): (usize, usize)| numbers[row * shape.columns + column].map(|number| number as usize);
    let of_line = |line| lights + line;

    let mut columns = Sparse::default();
    let mut terms = Vec::new();
    for button in puzzle.working.cells() {
        effects.visit_direct_lights(button, |light, steps| {
            terms.extend(of_light(light).map(|equation| (equation, steps)))
        });
        terms.extend(
            effects
                .lines_driven_by(button)
                .map(|line| (of_line(line), shape.states - 1)),
        );
        meter.tick(terms.len())?;
        columns.push(terms.drain(..));
    }
    for line in 0..effects.lines() {
        let equations = effects.lights_on_line(line).filter_map(of_light).chain([of_line(line)]);
        columns.push(equations.map(|equation| (equation, 1)));
    }
    if *puzzle.goal() == Goal::Same {
        columns.push((0..lights).map(|equation| (equation, 1)));
    }
    Ok((columns, lights + effects.lines()))
}
