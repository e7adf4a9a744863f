//! The fewest presses: the lightest vector among one solution plus all the quiet patterns.
//!
//! That is NP-hard in general. The patterns split into [`part`]s that share no button. For each part, [`plan`]
//! chooses among the exact [`methods`], and [`search`] runs the one that was chosen. Two things come before the
//! patterns are made: a [`matching`] settles a puzzle that is a graph, and where the patterns would take long, the
//! [`whole`] puzzle is tried without them.

mod code;
mod exhaust;
mod links;
mod listener;
mod matching;
mod methods;
mod part;
mod plan;
mod search;
mod shared;
mod tracker;
mod whole;
mod word;

#[cfg(test)]
mod tests;

pub use listener::ProgressListener;
pub use part::Part;
pub use tracker::Tracker;

use crate::algebra::echelon::{Echelon, Row, reduce_row, span_size};
use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::linear::Count;
use crate::lights::model::Puzzle;
use matching::Graph;
use methods::walk::walk;
use part::Best;
use tracker::Bounds;
use whole::Sparse;

/// The words of quiet patterns that are kept: 128 MiB. The search makes two more copies at most.
const MOST_WORDS: usize = 1 << 24;
/// Past this many entries a board is only walked, since the other methods keep data for each.
const MOST_PLACES: usize = 1 << 22;
/// A walk of this many word operations is over before any other method is set up.
const QUICK_WALK: f64 = 4096.0;
/// What making a pattern costs for each of its buttons.
const NANOSECONDS_PER_BUTTON: f64 = 5.0;
/// What preparing a pattern costs for each other pattern that it is reduced by.
const NANOSECONDS_PER_PATTERN: f64 = 2.0;

/// Quiet patterns that take longer than this to prepare may not be needed.
const QUICK_NANOSECONDS: f64 = 2e7;
/// Before such patterns are prepared, this share of what they cost goes to guessing.
const GUESSING_SHARE: f64 = 0.125;

/// A puzzle's quiet patterns, which are prepared only if a search needs them.
pub struct Patterns<'a> {
    pub count: &'a Count,
    pub are_prepared: bool,
    pub prepare: &'a dyn Fn(&mut Tracker) -> Run<&'a QuietPatterns>,
}

/// Replaces a solution with the lightest, or with the lightest found before being stopped.
pub fn lighten(puzzle: &Puzzle, patterns: Patterns, presses: &mut Vector, tracker: &mut Tracker) -> Run {
    let solutions = patterns.count.bits().exp2();
    if solutions > search::FEW_SOLUTIONS
        && let Some(graph) = Graph::new(puzzle)
    {
        // Two solutions first differ at a pivot, so the pivots alone decide the reading order.
        let tie_breakers = if solutions <= search::MOST_SOLUTIONS_WITH_TIE_RULE {
            (patterns.prepare)(tracker)?.rows.iter().map(|row| row.pivot).collect()
        } else {
            Vec::new()
        };
        return graph.lighten(puzzle, &tie_breakers, presses, tracker);
    }
    let preparing = QuietPatterns::nanoseconds(patterns.count.quiet_patterns(), puzzle.working.count());
    let is_slow = preparing > QUICK_NANOSECONDS && !patterns.are_prepared;
    // Bounds that meet are enough only where ties need not be broken.
    let mut sparse = (solutions > search::MOST_SOLUTIONS_WITH_TIE_RULE)
        .then(|| Sparse::new(puzzle))
        .flatten();
    let is_guessed =
        (is_slow || sparse.is_some()) && whole::guess(puzzle, presses, GUESSING_SHARE * preparing, tracker)?;
    // A guess that solves the board is likely to be the fewest. Without one, better presses come before the bound.
    if let Some(sparse) = sparse.take_if(|_| is_guessed)
        && sparse.split(presses, tracker)?
    {
        return Ok(());
    }
    if is_slow && !puzzle.is_plain() && whole::meet(puzzle, presses, preparing, tracker)? {
        return Ok(());
    }
    (patterns.prepare)(tracker)?.lighten(puzzle, sparse, presses, tracker)
}

/// The quiet patterns of a puzzle, prepared for searching.
#[derive(Debug)]
pub struct QuietPatterns {
    /// In reduced Howell form.
    rows: Vec<Row>,
    /// The groups of rows that share no button, smallest first; none if the rows are to be walked.
    parts: Vec<Part>,
}

impl QuietPatterns {
    /// How many patterns of `words` words are kept.
    pub fn capacity(words: usize) -> usize {
        (MOST_WORDS / words).max(1)
    }

    /// Roughly what it costs to make and to prepare this many patterns, on so many buttons.
    fn nanoseconds(patterns: usize, buttons: u64) -> f64 {
        patterns as f64 * (NANOSECONDS_PER_BUTTON * buttons as f64 + NANOSECONDS_PER_PATTERN * patterns as f64)
    }

    /// `pitch` is the distance between rows, if the buttons form a grid.
    pub fn new(patterns: impl Iterator<Item = Vector>, pitch: Option<usize>, tracker: &mut Tracker) -> Run<Self> {
        let mut echelon = Echelon::default();
        let mut words = 0;
        let mut len = 0;
        for pattern in patterns {
            words = pattern.words().len();
            len = pattern.len();
            echelon.insert(pattern);
            tracker.tick(words * (echelon.len() + 64))?;
        }
        let mut rows = echelon.into_rows();
        for i in (0..rows.len()).rev() {
            reduce_row(&mut rows, i);
            tracker.tick(words * (rows.len() - i))?;
        }
        let is_walked = len > MOST_PLACES || span_size(&rows) * (words + 8) as f64 <= QUICK_WALK || rows.len() <= 2;
        let parts = if is_walked {
            Vec::new()
        } else {
            Part::split(&rows, pitch, tracker)?
        };
        Ok(Self { rows, parts })
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Replaces a solution with the lightest, or with the lightest found before being stopped. A `sparse` puzzle has its
    /// bound raised before any proof is begun.
    pub fn lighten(&self, puzzle: &Puzzle, sparse: Option<Sparse>, presses: &mut Vector, tracker: &mut Tracker) -> Run {
        if self.parts.is_empty() {
            return walk(&self.rows, presses, tracker);
        }
        let mut bests: Vec<Best> = self
            .parts
            .iter()
            .map(|part| Best::new(presses.gather(&part.places)))
            .collect();
        // The buttons in no part are the same in every solution.
        let fixed = presses.total() - bests.iter().map(|best| best.total).sum::<u64>();
        tracker.others = Bounds {
            best: presses.total(),
            lower_bound: fixed,
        };
        tracker.part = Bounds::default();
        // Every part gets a good answer before any gets a proof, which may never come.
        let mut search_all = || {
            self.search_each_part(&mut bests, tracker, &|part, best, tracker| {
                search::improve(part, puzzle, best, tracker)
            })?;
            if let Some(sparse) = &sparse
                && sparse.split(presses, tracker)?
            {
                return Ok(());
            }
            self.search_each_part(&mut bests, tracker, &|part, best, tracker| {
                search::prove(part, puzzle, best, tracker)
            })
        };
        let outcome = search_all();
        for (part, best) in self.parts.iter().zip(&bests) {
            presses.scatter(&part.places, &best.presses);
        }
        outcome
    }

    /// Runs a search on the parts in turn, and keeps the tracker's bounds on the other parts up to date.
    fn search_each_part(
        &self,
        bests: &mut [Best],
        tracker: &mut Tracker,
        search: &dyn Fn(&Part, &mut Best, &mut Tracker) -> Run,
    ) -> Run {
        for (part, best) in self.parts.iter().zip(bests) {
            tracker.others.best -= best.total;
            tracker.part.best = best.total;
            tracker.tell(|listener| listener.enter_part(&part.places));
            let outcome = search(part, best, tracker);
            tracker.others.best += best.total;
            tracker.others.lower_bound += tracker.part.lower_bound;
            tracker.part = Bounds::default();
            outcome?;
        }
        Ok(())
    }

    /// A number of presses that no board needs more than: the mean over its solutions, at worst.
    pub fn most_needed(&self, buttons: u64, states: u8) -> u64 {
        let Some(first) = self.rows.first() else {
            return buttons * u64::from(states - 1);
        };
        if states == 2 {
            let mut varying = first.vector.clone();
            for row in &self.rows {
                for (a, b) in varying.words_mut().iter_mut().zip(row.vector.words()) {
                    *a |= b;
                }
            }
            return buttons - varying.total().div_ceil(2);
        }
        // A button that varies in steps of s takes each of k/s values equally often.
        let mut steps = vec![states; first.vector.len()];
        for vector in self.rows.iter().map(|row| &row.vector) {
            for place in vector.support() {
                steps[place] = crate::algebra::small_gcd(steps[place], vector.get(place));
            }
        }
        buttons * u64::from(states - 1)
            - steps
                .iter()
                .map(|&step| u64::from(states - step))
                .sum::<u64>()
                .div_ceil(2)
    }
}
