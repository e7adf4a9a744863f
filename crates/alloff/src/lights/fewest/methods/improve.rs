//! A seeded search for light solutions, with no proof.
//!
//! Each round puts the buttons in a random order and eliminates along it. That gives the solution
//! that presses none of the pivots (information-set decoding), and a basis whose last rows press
//! few buttons. Both that solution and the best so far then descend along the basis: a row at a
//! time, and with two states also by the best of all sums of a few rows. On a grid the order takes
//! parity classes whole, because the quiet patterns that avoid them are the sparse ones.
//!
//! Time: as much as it is given; a round costs the square of the dimension in row additions. It claims
//! nothing, so it is verified only to stay among the solutions, and by exact methods that start from it.

use super::transform::Transform;
use crate::algebra::echelon::clear_pivot;
use crate::algebra::sort_by_number;
use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::fewest::code::{Code, Collector};
use crate::lights::fewest::part::{Best, Part};
use crate::lights::fewest::tracker::Tracker;
use crate::random::Random;

/// The rows whose sums are tried at once.
const GROUP: usize = 20;
/// Sums of rows pay only where there are more than this many buttons for each row.
const BUTTONS_PER_ROW: usize = 4;
/// On a grid, one round in this many ignores the parity classes, in case they mislead.
const PLAIN_ORDER_ODDS: usize = 4;
/// The classes go by this many of the lowest bits of the row and the column.
const PARITY_LEVELS: usize = 6;

pub struct Improver<'a> {
    part: &'a Part,
    basis: Vec<Vector>,
    random: Random,
    /// Word operations done beyond those asked for.
    credit: usize,
}

impl<'a> Improver<'a> {
    pub fn new(part: &'a Part) -> Self {
        Self {
            part,
            basis: Vec::new(),
            random: Random::new(0),
            credit: 0,
        }
    }

    /// Searches for about `effort` word operations, on average.
    pub fn run(&mut self, effort: usize, best: &mut Best, tracker: &mut Tracker) -> Run {
        if self.basis.is_empty() {
            self.basis = self.part.rows.iter().map(|row| row.vector.clone()).collect();
            self.descend(best.presses.clone(), best, tracker)?;
        }
        while self.credit < effort {
            let restart = self.eliminate(best.presses.clone(), tracker)?;
            self.descend(best.presses.clone(), best, tracker)?;
            self.descend(restart, best, tracker)?;
        }
        self.credit -= effort;
        Ok(())
    }

    fn spend(&mut self, work: usize, tracker: &mut Tracker) -> Run {
        self.credit = self.credit.saturating_add(work + 8);
        tracker.tick(work + 8)
    }

    fn random_order(&mut self) -> Vec<u32> {
        let mut order: Vec<u32> = (0..self.part.places.len() as u32).collect();
        self.random.shuffle(&mut order);
        if let Some(cells) = self.part.cells().filter(|_| self.random.below(PLAIN_ORDER_ODDS) > 0) {
            // Sorts by the lowest bit of row and column, then the next, each level shuffled.
            let mut levels = [[0u16, 1, 2, 3]; PARITY_LEVELS];
            for level in &mut levels {
                self.random.shuffle(level);
            }
            let quarter = |[row, column]: [u32; 2], bit: usize| (2 * (row >> bit & 1) + (column >> bit & 1)) as usize;
            let keys: Vec<u16> = cells
                .map(|cell| (0..PARITY_LEVELS).fold(0, |key, bit| key << 2 | levels[bit][quarter(cell, bit)]))
                .collect();
            sort_by_number(&mut order, |&i| keys[i as usize].into());
        }
        order
    }

    /// Gives each row a pivot of its own, clears `presses` there, and puts late pivots first.
    fn eliminate(&mut self, mut presses: Vector, tracker: &mut Tracker) -> Run<Vector> {
        let order = self.random_order();
        self.spend(16 * order.len(), tracker)?;
        let mut ranks = Vec::new();
        for i in 0..self.basis.len() {
            let rank = clear_pivot(&mut self.basis, i, &mut presses, &order);
            ranks.push(rank);
            self.spend(
                rank.unwrap_or(order.len()) + self.basis.len() * (2 + presses.words().len() / 8),
                tracker,
            )?;
        }
        let mut ranked: Vec<_> = ranks.into_iter().zip(self.basis.drain(..)).collect();
        sort_by_number(&mut ranked, |&(rank, _)| {
            rank.map_or(u64::MAX, |rank| (order.len() - rank) as u64)
        });
        self.basis.extend(ranked.into_iter().map(|(_, row)| row));
        Ok(presses)
    }

    fn descend(&mut self, mut presses: Vector, best: &mut Best, tracker: &mut Tracker) -> Run {
        let modulus = presses.modulus();
        let words = presses.words().len();
        let mut total = presses.total();
        for i in 0..self.basis.len() {
            let mut chosen = 0;
            for factor in 1..modulus {
                presses.add(&self.basis[i], 1);
                let tried = presses.total();
                if tried < total {
                    total = tried;
                    chosen = factor;
                }
            }
            presses.add(&self.basis[i], (chosen + 1) % modulus);
            if total < best.total {
                best.offer(&presses, tracker);
            }
            self.spend(words * usize::from(modulus), tracker)?;
        }
        // The dense rows at the end seldom help, so one group is taken from the sparse ones.
        if self.part.is_binary() && presses.len() > BUTTONS_PER_ROW * self.basis.len() {
            let mut sparse: Vec<&Vector> = self.basis.iter().take(GROUP + self.random.below(GROUP)).collect();
            self.random.shuffle(&mut sparse);
            sparse.truncate(GROUP);
            let collector = Collector::best(total);
            Transform::new(&Code::new(&presses, &sparse, tracker)?).run_all(&collector, tracker)?;
            if let Some(word) = collector.lightest() {
                best.offer(&word.presses(&presses, &sparse), tracker);
            }
            self.spend((1 << GROUP) / 4 + 128 * presses.len(), tracker)?;
        }
        Ok(())
    }
}
