//! A chase as a sweep: each equation in its turn, and the few unknowns that are in use at any time.

use super::forcing::{ForcingOrder, Step};
use super::sparse::Sparse;
use std::num::NonZeroU8;

const UNUSED: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub equation: u32,
    /// The unknown that it forces, and the inverse of its coefficient. A leftover equation has none.
    pub forces: Option<(u32, NonZeroU8)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Lifetime {
    /// The first turn and the last in which an unknown has a part.
    pub first: u32,
    pub last: u32,
    /// Its place in the frontier for that time.
    pub place: u32,
}

#[derive(Debug)]
pub struct Schedule {
    /// Each leftover equation comes as soon as its unknowns are known.
    pub turns: Vec<Turn>,
    pub lives: Vec<Lifetime>,
    /// The most unknowns that are in use at once.
    pub frontier: usize,
}

impl Schedule {
    pub fn new(plan: &ForcingOrder, equations: &Sparse, unknowns: usize) -> Self {
        let terms = |equation: u32| equations.row(equation as usize).map(|(unknown, _)| unknown);
        let mut first_step = vec![UNUSED; unknowns];
        for (step, number) in plan.steps.iter().zip(0..) {
            for unknown in terms(step.equation) {
                first_step[unknown] = first_step[unknown].min(number);
            }
        }
        // The leftovers after each step, as lists that are linked through `next`.
        let mut heads = vec![UNUSED; plan.steps.len().max(1)];
        let mut next = vec![UNUSED; plan.leftovers.len()];
        for (i, &equation) in plan.leftovers.iter().enumerate().rev() {
            let step = terms(equation)
                .map(|unknown| first_step[unknown])
                .filter(|&step| step != UNUSED)
                .max();
            next[i] = std::mem::replace(&mut heads[step.unwrap_or(0) as usize], i as u32);
        }
        let mut turns = Vec::with_capacity(plan.steps.len() + plan.leftovers.len());
        for (number, mut leftover) in heads.into_iter().enumerate() {
            let turn = |step: &Step| Turn {
                equation: step.equation,
                forces: NonZeroU8::new(step.inverse).map(|inverse| (step.unknown, inverse)),
            };
            turns.extend(plan.steps.get(number).map(turn));
            while leftover != UNUSED {
                turns.push(Turn {
                    equation: plan.leftovers[leftover as usize],
                    forces: None,
                });
                leftover = next[leftover as usize];
            }
        }

        let mut lives = vec![
            Lifetime {
                first: UNUSED,
                last: 0,
                place: 0
            };
            unknowns
        ];
        for (turn, number) in turns.iter().zip(0..) {
            for unknown in terms(turn.equation) {
                lives[unknown] = Lifetime {
                    first: lives[unknown].first.min(number),
                    last: number,
                    place: 0,
                }
            }
        }
        let mut free = Vec::new();
        let mut frontier = 0;
        for (turn, number) in turns.iter().zip(0..) {
            for unknown in terms(turn.equation) {
                if lives[unknown].first == number {
                    lives[unknown].place = free.pop().unwrap_or(frontier);
                    frontier = frontier.max(lives[unknown].place + 1);
                }
            }
            free.extend(
                terms(turn.equation)
                    .map(|unknown| lives[unknown])
                    .filter(|life| life.last == number)
                    .map(|life| life.place),
            );
        }
        Self {
            turns,
            lives,
            frontier: frontier as usize,
        }
    }

    /// The unknowns that no equation has.
    pub fn unused(&self) -> impl Iterator<Item = u32> {
        (0..)
            .zip(&self.lives)
            .filter(|(_, life)| life.first == UNUSED)
            .map(|(unknown, _)| unknown)
    }
}
