//! Branch and bound over the rows of a Howell form, for any number of states.
//!
//! Once the multiples of the first i rows are chosen, every button before the next pivot is final,
//! and a branch ends when those buttons already pass the limit. Later rows never touch them, so
//! going back needs no undoing. Vectors are met in reading order.
//!
//! Verified against exhaustive search.

use crate::algebra::echelon::Row;
use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::fewest::part::Best;
use crate::lights::fewest::tracker::Tracker;

pub struct Branch<'a> {
    rows: &'a [Row],
    current: Vector,
    /// Totals from here up are of no interest.
    ceiling: u64,
    /// For each row being tried: the multiples still to try, and the total before its pivot.
    stack: Vec<(u8, u64)>,
}

impl<'a> Branch<'a> {
    /// Looks for totals up to `limit`. The first pivot is at place 0.
    pub fn new(rows: &'a [Row], mut start: Vector, limit: u64) -> Self {
        rows[0].reduce(&mut start);
        Self {
            rows,
            current: start,
            ceiling: limit + 1,
            stack: vec![(rows[0].order(), 0)],
        }
    }

    /// Goes on for about `effort` word operations, and returns whether the search is over.
    pub fn run(&mut self, effort: usize, best: &mut Best, tracker: &mut Tracker) -> Run<bool> {
        self.ceiling = self.ceiling.min(best.total + 1);
        let step = 8 + self.current.words().len() / 4;
        for _ in 0..effort.div_ceil(step) {
            let depth = self.stack.len();
            let Some((left, before)) = self.stack.last_mut() else {
                return Ok(true);
            };
            let row = &self.rows[depth - 1];
            let next = self.rows.get(depth);
            if *left == 0 || *before >= self.ceiling {
                self.stack.pop();
                continue;
            }
            if *left < row.order() {
                self.current.add_from(row.pivot, &row.vector, 1);
            }
            *left -= 1;
            let total = *before
                + self
                    .current
                    .total_in(row.pivot..next.map_or(self.current.len(), |next| next.pivot));
            match next.filter(|_| total < self.ceiling) {
                Some(next) => {
                    next.reduce(&mut self.current);
                    self.stack.push((next.order(), total));
                }
                None if total < self.ceiling => {
                    best.offer(&self.current, tracker);
                    self.ceiling = total;
                }
                None => {}
            }
            tracker.tick(step)?;
        }
        Ok(false)
    }
}
