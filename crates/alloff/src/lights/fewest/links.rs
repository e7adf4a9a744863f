//! The lights' side of a search: what each of some buttons adds to the sums that all solutions share.

use crate::algebra::vector::Vector;
use crate::lights::model::{Goal, Puzzle};
use std::collections::VecDeque;

/// Past this many links the lights' side is no help, and is not built.
const MOST_LINKS: u64 = 1 << 22;

/// Two sets of presses on these buttons solve the same boards exactly when they give the same sums. A sum is a light
/// that is not free or, under the goal `same`, the difference of two that are next to each other.
pub struct Links {
    pub modulus: u8,
    /// For each button, the sums that it changes and by how much.
    pub buttons: Vec<Vec<(u32, u8)>>,
    /// For each sum, the buttons that change it. None is empty.
    pub sums: Vec<Vec<u32>>,
}

impl Links {
    pub fn new(puzzle: &Puzzle, places: &[u32]) -> Option<Self> {
        Self::build(puzzle, places, *puzzle.goal() == Goal::Same)
    }

    /// The same, but each sum is one light under any goal. The solutions then have several [targets](Self::targets).
    pub fn to_lights(puzzle: &Puzzle, places: &[u32]) -> Option<Self> {
        Self::build(puzzle, places, false)
    }

    /// Whether the links of so many buttons are few enough.
    pub fn can_hold(puzzle: &Puzzle, buttons: u64) -> bool {
        buttons.saturating_mul(puzzle.effects.reach() as u64) <= MOST_LINKS && puzzle.lights.count() <= MOST_LINKS
    }

    fn build(puzzle: &Puzzle, places: &[u32], takes_differences: bool) -> Option<Self> {
        let pitch = puzzle.buttons.pitch();
        let columns = puzzle.columns();
        let modulus = puzzle.states();
        if !Self::can_hold(puzzle, places.len() as u64) {
            return None;
        }
        let mut numbers = vec![None; puzzle.rows() * columns];
        let lights = puzzle.counted.count() as usize;
        for (light, (row, column)) in puzzle.counted.cells().enumerate() {
            numbers[row * columns + column] = Some(light);
        }
        let mut links = Self {
            modulus,
            buttons: Vec::new(),
            sums: Vec::new(),
        };
        let mut added = Vector::zeros(modulus, lights);
        let mut touched = Vec::new();
        let mut renumbered = vec![None; lights];
        for (&place, button) in places.iter().zip(0..) {
            let mut add = |sum: usize, steps: u8| {
                added.advance(sum, steps.into());
                touched.push(sum);
            };
            puzzle.effects.visit_lights(
                (place as usize / pitch, place as usize % pitch),
                |(row, column), steps| {
                    let Some(light) = numbers[row * columns + column] else {
                        return;
                    };
                    if !takes_differences || light + 1 < lights {
                        add(light, steps);
                    }
                    if takes_differences && light > 0 {
                        add(light - 1, modulus - steps);
                    }
                },
            );
            let mut changes = Vec::new();
            for sum in touched.drain(..) {
                let steps = added.get(sum);
                if steps > 0 {
                    let number = *renumbered[sum].get_or_insert(links.sums.len());
                    links.sums.resize(links.sums.len().max(number + 1), Vec::new());
                    links.sums[number].push(button);
                    changes.push((number as u32, steps));
                    added.set(sum, 0);
                }
            }
            links.buttons.push(changes);
        }
        Some(links)
    }

    /// What some presses add to each sum.
    pub fn sums_of(&self, presses: &Vector) -> Vec<u8> {
        let mut sums = vec![0; self.sums.len()];
        for button in presses.support() {
            for &(sum, steps) in &self.buttons[button] {
                let added = u32::from(steps) * u32::from(presses.get(button));
                let sum = &mut sums[sum as usize];
                *sum = ((u32::from(*sum) + added) % u32::from(self.modulus)) as u8;
            }
        }
        sums
    }

    /// For links [to lights](Self::to_lights): each list of sums that solves the board which `presses` solve. Under the
    /// goal `same` there is one for each state, if these buttons reach every light. Some may be out of reach.
    pub fn targets(&self, puzzle: &Puzzle, presses: &Vector) -> Vec<Vec<u8>> {
        let sums = self.sums_of(presses);
        let may_shift = *puzzle.goal() == Goal::Same && sums.len() as u64 == puzzle.counted.count();
        let modulus = u16::from(self.modulus);
        let shifted = |by: u16| {
            sums.iter()
                .map(|&sum| ((u16::from(sum) + by) % modulus) as u8)
                .collect()
        };
        (0..if may_shift { modulus } else { 1 }).map(shifted).collect()
    }

    /// The buttons, in an order that keeps those with a common light close: outwards from one at a far end.
    pub fn narrow_order(&self) -> Vec<u32> {
        let outwards = |first: u32| {
            let mut is_met = vec![false; self.buttons.len()];
            let mut is_crossed = vec![false; self.sums.len()];
            let mut order = Vec::new();
            let mut waiting = VecDeque::from([first]);
            let mut roots = 0..self.buttons.len() as u32;
            while let Some(button) = waiting.pop_front().or_else(|| roots.next()) {
                if is_met[button as usize] {
                    continue;
                }
                is_met[button as usize] = true;
                order.push(button);
                for &(sum, _) in &self.buttons[button as usize] {
                    if !is_crossed[sum as usize] {
                        is_crossed[sum as usize] = true;
                        waiting.extend(&self.sums[sum as usize]);
                    }
                }
            }
            order
        };
        outwards(outwards(0).last().copied().unwrap_or(0))
    }
}
