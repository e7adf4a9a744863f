//! Two-state solutions as a linear code, and a collector for its lightest words.
//!
//! A solution is an offset plus a choice of quiet patterns, written as a binary index. A button's
//! signature says which patterns press it, so the button is pressed when its offset differs from
//! the parity of signature AND index.

use super::tracker::Tracker;
use super::word::Word;
use crate::algebra::vector::Vector;
use crate::control::Run;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Clone, Copy)]
pub struct Column {
    pub signature: u128,
    pub pressed: bool,
    /// The row and column, within the class of cells that this code covers.
    pub cell: [u32; 2],
}

pub struct Code {
    pub dimension: usize,
    pub columns: Vec<Column>,
}

pub fn parity(bits: u128) -> bool {
    bits.count_ones() % 2 == 1
}

impl Code {
    /// The first pattern is the top bit of an index.
    pub fn new(offset: &Vector, patterns: &[&Vector], tracker: &mut Tracker) -> Run<Self> {
        let column = |i| Column {
            signature: 0,
            pressed: offset.get(i) == 1,
            cell: [0, 0],
        };
        let mut columns: Vec<Column> = (0..offset.len()).map(column).collect();
        for (bit, pattern) in patterns.iter().rev().enumerate() {
            for i in pattern.support() {
                columns[i].signature |= 1 << bit;
            }
            tracker.tick(offset.len())?;
        }
        Ok(Self {
            dimension: patterns.len(),
            columns,
        })
    }
}

/// Collects words up to a limit of weight, and lowers that limit as it fills. Whatever was offered
/// at or below the limit is still held, except that a collector of one holds only the least word.
pub struct Collector {
    capacity: usize,
    limit: AtomicI64,
    words: Mutex<Vec<Word>>,
}

impl Collector {
    pub fn best(limit: u64) -> Self {
        Self::list(1, limit as i64)
    }

    /// Holds up to twice `capacity` words.
    pub fn list(capacity: usize, limit: i64) -> Self {
        Self {
            capacity,
            limit: limit.into(),
            words: Mutex::default(),
        }
    }

    pub fn wants_one(&self) -> bool {
        self.capacity == 1
    }

    pub fn limit(&self) -> i64 {
        self.limit.load(Relaxed)
    }

    pub fn words(&self) -> MutexGuard<'_, Vec<Word>> {
        self.words.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn lightest(&self) -> Option<Word> {
        self.words().iter().min().copied()
    }

    pub fn lightest_few(&self, count: usize) -> Vec<Word> {
        let mut words = self.words();
        if count < words.len() {
            words.select_nth_unstable(count);
        }
        words.iter().take(count).copied().collect()
    }

    /// Takes the words out of `found`.
    pub fn offer(&self, found: &mut Vec<Word>) {
        if found.is_empty() {
            return;
        }
        let mut words = self.words();
        words.extend(found.drain(..).filter(|word| word.weight() <= self.limit()));
        if self.wants_one() {
            let least = words.drain(..).min();
            words.extend(least.inspect(|word| self.limit.store(word.weight(), Relaxed)));
        } else if words.len() / 2 >= self.capacity {
            let limit = words.select_nth_unstable(self.capacity).1.weight() - 1;
            words.retain(|word| word.weight() <= limit);
            self.limit.store(limit, Relaxed);
        }
    }

    /// Shows the progress of a collector of the part's best solution, given that every word lighter
    /// than `unseen` has been offered. A list is of some class, and says nothing of the part.
    pub fn show(&self, unseen: i64, tracker: &mut Tracker) {
        if !self.wants_one() {
            return;
        }
        if (self.limit() as u64) < tracker.part.best {
            tracker.tell(|listener| {
                if let Some(word) = self.lightest() {
                    listener.take_word(word);
                }
            });
        }
        tracker.found(self.limit() as u64);
        tracker.proved(unseen.max(0) as u64);
    }
}
