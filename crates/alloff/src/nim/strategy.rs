//! Who wins, and with which takes.
//!
//! Write the pile greedily as a sum of losing piles. A position is won exactly when the smallest
//! term may be taken. So a take wins when it leaves a pile whose smallest term is out of the
//! opponent's reach, and such a take is always the sum of the first few terms. Misere play on n
//! stones is normal play on n - 1.
//!
//! Verified against the full game tree for every position up to 300 stones.

use super::Position;
use super::losing::LosingPiles;
use super::rules::one_less;
use crate::control::{Control, Meter, Run, Stage};
use crate::{Natural, error::Result};
use dashu_int::UBig;
use std::sync::Arc;

/// The verdict on a position, from [`Position::solve`].
#[derive(Clone, Debug)]
pub struct Solution {
    piles: Arc<LosingPiles>,
    /// The rising indices of the terms.
    terms: Vec<u32>,
    /// For each winning take, how many terms it takes.
    takes: Vec<u32>,
    wins: bool,
}

impl Solution {
    /// Whether the player to move wins. With no stones left, that is so only in misere play.
    pub fn wins(&self) -> bool {
        self.wins
    }

    /// Every winning take, smallest first. Each is computed when it is asked for, and the
    /// iterator's `len` counts them at no cost.
    pub fn takes(&self) -> impl ExactSizeIterator<Item = Natural> {
        let mut sum = UBig::ZERO;
        let mut taken = 0;
        self.takes.iter().map(move |&count| {
            sum += self.piles.sum(&self.terms[taken..count as usize]);
            taken = count as usize;
            Natural(sum.clone())
        })
    }

    /// The reason: the losing piles that add up to the stones (less one, in misere play), largest
    /// first. The player to move wins exactly when the smallest may be taken.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = Natural> + ExactSizeIterator {
        self.terms.iter().rev().map(|&index| Natural(self.piles.sum(&[index])))
    }
}

impl Position {
    /// Finds who wins and every winning take. See the [module](super) for an example. A [`Solver`](super::Solver)
    /// serves many positions, or one so large that its caller may want to stop.
    ///
    /// Time: close to linear in the digits for a factor up to 2. A larger factor K builds a table
    /// of about K ln(stones / K) losing piles.
    ///
    /// # Errors
    /// That table would pass [`FACTOR_TABLE_BYTES`](crate::limits::FACTOR_TABLE_BYTES), or a take
    /// must be less than a factor of 1.
    pub fn solve(&self) -> Result<Solution> {
        let mut control = Control::new();
        let meter = &mut control.meter(Stage::Summing);
        Ok(self.solve_with(self.piles(meter)?, meter)?)
    }

    /// `None` if every pile that can come up is a losing one.
    pub(super) fn piles(&self, meter: &mut Meter) -> Result<Option<Arc<LosingPiles>>> {
        let most = &self.stones().0;
        let rules = self.rules();
        rules.ensure_solvable()?;
        if LosingPiles::are_all_up_to(most, rules) {
            return Ok(None);
        }
        Ok(Some(Arc::new(LosingPiles::extended(Vec::new(), most, rules, meter)?)))
    }

    pub(super) fn solve_with(&self, piles: Option<Arc<LosingPiles>>, meter: &mut Meter) -> Run<Solution> {
        let stones = &self.stones().0;
        let max = &self.max().0;
        let misere = self.rules().is_misere();
        let pile = if misere { one_less(stones) } else { stones.clone() };
        let piles = piles.unwrap_or_else(|| Arc::new(LosingPiles::Table(vec![pile.clone().max(UBig::ONE)])));
        let terms = piles.indices(&pile, meter)?;
        let within_reach = if *max >= pile {
            terms.len()
        } else if max + 1u8 == pile {
            terms.len() - 1
        } else {
            // Greedy sums compare as their terms do, from the largest down.
            let most = piles.indices(max, meter)?;
            let below = terms.partition_point(|index| Some(index) <= most.last());
            below - usize::from(terms[..below].iter().rev().gt(most.iter().rev()))
        };
        let safe = piles
            .leave_next_out_of_reach(&terms, self.rules())
            .into_iter()
            .chain([true]);
        let takes: Vec<u32> = (1..)
            .zip(safe)
            .take(within_reach)
            .filter_map(|(count, safe)| safe.then_some(count))
            .collect();
        let wins = !takes.is_empty() || (misere && stones.is_zero());
        Ok(Solution {
            piles,
            terms,
            takes,
            wins,
        })
    }
}
