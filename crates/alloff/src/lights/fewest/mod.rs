//! The fewest presses: the lightest vector among one solution plus all the quiet patterns.
//!
//! That is NP-hard in general, so there are several exact methods, and [`part`] chooses:
//!
//! | Method | Serves |
//! | --- | --- |
//! | a plain walk, here | few solutions, or a huge board |
//! | [`transform`] | two states, up to about 2^40 solutions |
//! | [`pairs`] | two states on a grid whose parity classes have about half the nullity |
//! | [`pivots`] | a large board that needs few presses |
//! | [`branch`] | any number of states; also many buttons but few presses |
//!
//! [`improve`] finds good answers with no proof. Every exact method
//! breaks ties towards the least vector in reading order, so neither the method nor
//! the threads change the answer.

mod branch;
mod code;
mod improve;
mod join;
mod pairs;
mod part;
mod pivots;
mod transform;

#[cfg(test)]
mod tests;

use super::search::{Control, Progress, Run};
use crate::algebra::echelon::{Echelon, Odometer, Row, reduce_row, span_size};
use crate::algebra::vector::Vector;
use part::{Best, Part};

/// The words of quiet patterns that are kept: 128 MiB. The search makes two more copies at most.
const MOST_WORDS: usize = 1 << 24;
/// Past this many entries a board is only walked, since the other methods keep data for each.
const MOST_PLACES: usize = 1 << 22;

/// The quiet patterns of a puzzle, prepared for searching.
#[derive(Debug)]
pub struct Quiet {
    /// In reduced Howell form.
    rows: Vec<Row>,
    /// The groups of rows that share no button, smallest first; none if the rows are to be walked.
    parts: Vec<Part>,
}

impl Quiet {
    /// How many patterns of `words` words are kept.
    pub fn capacity(words: usize) -> usize {
        (MOST_WORDS / words).max(1)
    }

    /// `pitch` is the distance between rows, if the buttons form a grid.
    pub fn new(patterns: impl Iterator<Item = Vector>, pitch: Option<usize>, control: &mut Control) -> Run<Self> {
        let mut echelon = Echelon::default();
        let (mut words, mut len) = (0, 0);
        for pattern in patterns {
            (words, len) = (pattern.words().len(), pattern.len());
            echelon.insert(pattern);
            control.tick(words * (echelon.len() + 64))?;
        }
        let mut rows = echelon.into_rows();
        for i in (0..rows.len()).rev() {
            reduce_row(&mut rows, i);
            control.tick(words * (rows.len() - i))?;
        }
        let is_walked = len > MOST_PLACES || span_size(&rows) * (words + 8) as f64 <= 4096.0 || rows.len() <= 2;
        let parts = if is_walked { Vec::new() } else { Part::split(&rows, pitch, control)? };
        Ok(Self { rows, parts })
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Replaces a solution with the lightest, or with the lightest found before being stopped.
    pub fn lighten(&self, presses: &mut Vector, control: &mut Control) -> Run {
        if self.parts.is_empty() {
            return walk(&self.rows, presses, control);
        }
        let mut bests: Vec<Best> = self.parts.iter().map(|part| Best::new(presses.gather(&part.places))).collect();
        // The buttons in no part are the same in every solution.
        let fixed = presses.total() - bests.iter().map(|best| best.total).sum::<u64>();
        control.others = Progress { best: presses.total(), lower_bound: fixed };
        control.part = Progress { best: 0, lower_bound: 0 };
        // Every part gets a good answer before any gets a proof, which may never come.
        let outcome = [Part::improve, Part::prove].iter().try_for_each(|phase| {
            self.parts.iter().zip(&mut bests).try_for_each(|(part, best)| {
                control.others.best -= best.total;
                control.part.best = best.total;
                let outcome = phase(part, best, control);
                control.others.best += best.total;
                control.others.lower_bound += control.part.lower_bound;
                control.part = Progress { best: 0, lower_bound: 0 };
                outcome
            })
        });
        for (part, best) in self.parts.iter().zip(&bests) {
            part.places.iter().enumerate().for_each(|(i, &place)| presses.set(place as usize, best.presses.get(i)));
        }
        outcome
    }

    /// A number of presses that no board needs more than: the mean over its solutions, at worst.
    pub fn most_needed(&self, buttons: u64, states: u8) -> u64 {
        let Some(first) = self.rows.first() else { return buttons * u64::from(states - 1) };
        if states == 2 {
            let mut varying = first.vector.clone();
            for row in &self.rows {
                varying.words_mut().iter_mut().zip(row.vector.words()).for_each(|(a, b)| *a |= b);
            }
            return buttons - varying.total().div_ceil(2);
        }
        // A button that varies in steps of s takes each of k/s values equally often.
        let mut steps = vec![states; first.vector.len()];
        for vector in self.rows.iter().map(|row| &row.vector) {
            vector
                .support()
                .for_each(|place| steps[place] = crate::algebra::small_gcd(steps[place], vector.get(place)));
        }
        buttons * u64::from(states - 1) - steps.iter().map(|&step| u64::from(states - step)).sum::<u64>().div_ceil(2)
    }
}

/// Looks at every solution in turn.
fn walk(rows: &[Row], presses: &mut Vector, control: &mut Control) -> Run {
    let mut odometer = Odometer::new(presses.clone());
    while let Some(candidate) = odometer.advance(rows) {
        let total = candidate.total();
        if total < control.part.best || (total == control.part.best && candidate.precedes(presses)) {
            presses.words_mut().copy_from_slice(candidate.words());
            control.found(total);
        }
        control.tick(candidate.words().len())?;
    }
    control.proved(u64::MAX);
    Ok(())
}
