//! Settles a board that needs few presses for its size, however many solutions it has.
//!
//! This is the Brouwer-Zimmermann argument. A solution is fixed by its presses on any set of pivots, so those with up
//! to t presses there can be listed. After that, any solution not yet seen has more than t on every set, and sets
//! that share no button add up. The last set may borrow some buttons from the others. It then adds less, by as
//! many presses as those buttons can take.
//!
//! Time: for each set, one elimination and d^t / t! additions. Verified against walking every solution.

use crate::algebra::echelon::clear_pivot;
use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::fewest::part::{Best, Part};
use crate::lights::fewest::shared::{Visit, search_paths};
use crate::lights::fewest::tracker::Tracker;
use crate::random::Random;

/// The nanoseconds of one job, at most.
const JOB: f64 = 2e6;
/// What it costs to visit one sum, apart from adding its last row.
const SUM_NANOSECONDS: f64 = 12.0;
/// A level beyond this would never be reached, so its cost is not worked out.
const MOST_LEVEL: u64 = 32;

pub struct Pivots<'a> {
    part: &'a Part,
    /// For each set, the most presses on the buttons that it borrows. Until the sets are found, this is a guess.
    borrowed: Vec<u64>,
    /// The presses on a set that come next.
    level: u64,
}

fn most_presses_of_a_button(part: &Part) -> u64 {
    u64::from(part.modulus() - 1)
}

impl<'a> Pivots<'a> {
    /// `None` if some pattern has too few multiples for a pivot.
    pub fn new(part: &'a Part) -> Option<Self> {
        let buttons = part.places.len();
        let dimension = part.dimension();
        let borrowed = (0..buttons)
            .step_by(dimension)
            .map(|start| (start + dimension).saturating_sub(buttons) as u64 * most_presses_of_a_button(part));
        let is_free = part.rows.iter().all(|row| row.order() == part.modulus());
        is_free.then(|| Self {
            part,
            borrowed: borrowed.collect(),
            level: 1,
        })
    }

    /// The presses that are ruled out once `level` is done.
    fn proves(&self, level: u64) -> u64 {
        self.borrowed
            .iter()
            .map(|&borrowed| (level + 1).saturating_sub(borrowed))
            .sum()
    }

    fn sum_nanoseconds(&self) -> f64 {
        SUM_NANOSECONDS + self.part.adding_nanoseconds()
    }

    /// The ways to make up to `level` presses on a set, at most.
    fn sums(&self, level: u64) -> f64 {
        let repeats = if self.part.is_binary() { 0.0 } else { 1.0 };
        (0..level).fold(1.0, |sums, made| {
            sums * (self.part.dimension() as f64 + 1.0 + repeats * made as f64) / (made + 1) as f64
        })
    }

    /// Roughly what it costs to see every solution with up to `presses`.
    pub fn nanoseconds(&self, presses: u64) -> f64 {
        let Some(last) = (self.level..=MOST_LEVEL).find(|&level| self.proves(level) > presses) else {
            return f64::INFINITY;
        };
        let sets = |level| self.borrowed.iter().filter(|&&borrowed| borrowed <= level).count() as f64;
        let eliminating = (self.part.dimension() as f64).powi(2);
        (self.level..=last)
            .map(|level| sets(level) * (self.sums(level) + eliminating) * self.sum_nanoseconds())
            .sum()
    }

    /// Does the next level, and returns whether that proves the best.
    pub fn step(&mut self, best: &mut Best, tracker: &mut Tracker) -> Run<bool> {
        self.step_with(JOB, best, tracker)
    }

    /// The tests choose the size of a job.
    pub fn step_with(&mut self, job: f64, best: &mut Best, tracker: &mut Tracker) -> Run<bool> {
        let mut basis: Vec<Vector> = self.part.rows.iter().map(|row| row.vector.clone()).collect();
        let mut unused: Vec<u32> = (0..self.part.places.len() as u32).collect();
        Random::new(0).shuffle(&mut unused);
        let mut presses = best.presses.clone();
        let mut used = Vec::new();
        let mut sets = Vec::new();
        let mut unseen = 0;
        'sets: while unseen <= best.total {
            let earlier = used.len();
            let mut borrowed = 0;
            for i in 0..basis.len() {
                if let Some(rank) = clear_pivot(&mut basis, i, &mut presses, &unused) {
                    used.push(unused.swap_remove(rank));
                } else if clear_pivot(&mut basis, i, &mut presses, &used[..earlier]).is_some() {
                    borrowed += most_presses_of_a_button(self.part);
                } else {
                    break 'sets;
                }
                tracker.tick(basis.len() * presses.words().len())?;
            }
            sets.push(borrowed);
            if borrowed > self.level || used.len() == earlier {
                break;
            }
            self.list(&basis, &presses, job, best, tracker)?;
            unseen += self.level + 1 - borrowed;
            tracker.proved(unseen);
        }
        self.borrowed = sets;
        self.level += 1;
        Ok(unseen > best.total)
    }

    /// Offers `start` plus each sum of up to `level` rows.
    fn list(&self, basis: &[Vector], start: &Vector, job: f64, best: &mut Best, tracker: &mut Tracker) -> Run {
        let nanoseconds = |level| self.sums(level) * self.sum_nanoseconds();
        let in_job = (2..=self.level)
            .take_while(|&level| nanoseconds(level) <= job)
            .last()
            .unwrap_or(1) as usize;
        let level = self.level as usize;
        let choices = Choices {
            rows: basis.len(),
            most_times: usize::from(start.modulus() - 1),
        };
        let listed = level - in_job;
        search_paths(
            &mut |visit: Visit| extend(&mut Vec::new(), listed, choices, visit),
            &|path, finds| {
                let mut sums = vec![start.clone(); in_job + 1];
                for &row in path {
                    sums[0].add(&basis[row as usize], 1);
                }
                let length = if path.len() == listed { level } else { path.len() };
                let _ = extend(&mut path.to_vec(), length, choices, &mut |longer| {
                    let depth = longer.len() - path.len();
                    if let [.., before, sum] = &mut sums[..=depth] {
                        sum.words_mut().copy_from_slice(before.words());
                        sum.add(&basis[longer[longer.len() - 1] as usize], 1);
                    }
                    finds.offer(&sums[depth]);
                    Ok(())
                });
            },
            listed > 0,
            best,
            tracker,
        )
    }
}

/// What a sum may be made of.
#[derive(Clone, Copy)]
struct Choices {
    rows: usize,
    /// How often one row may be added.
    most_times: usize,
}

/// Visits a rising list of rows, and then each longer one up to `length`.
fn extend(path: &mut Vec<u32>, length: usize, choices: Choices, visit: Visit) -> Run {
    visit(path)?;
    if path.len() < length {
        let last = path.last().copied().unwrap_or(0);
        let is_full = path
            .len()
            .checked_sub(choices.most_times)
            .is_some_and(|start| path[start] == last);
        for row in last + u32::from(is_full)..choices.rows as u32 {
            path.push(row);
            extend(path, length, choices, visit)?;
            path.pop();
        }
    }
    Ok(())
}
