//! Several piles under one bound, where Grundy values do not add up.
//!
//! A larger bound only adds moves, so one number settles a set of piles under every bound: its least
//! winning take. A table holds that for each sorted tuple that the piles can shrink to.

use super::grundy::Stones;
use crate::control::Meter;
use crate::error::{Result, error};
use crate::limits;

/// More than any bound.
const NO_TAKE: Stones = Stones::MAX;

#[derive(Debug)]
pub(super) struct LeastTakes {
    /// For each place and size: how many rising tuples end at that place with less. A tuple's index is the sum.
    below: Vec<Vec<u32>>,
    takes: Vec<Stones>,
}

/// One pile of a tuple, as stones are taken from it one by one.
struct Shrinking {
    left: Stones,
    /// Where it now stands in the sorted tuple.
    place: usize,
    index: u32,
}

impl LeastTakes {
    /// `most` is sorted, and is not empty.
    pub fn new(most: &[Stones], bounds_after: &[Stones], meter: &mut Meter) -> Result<Self> {
        let mut below: Vec<Vec<u32>> = Vec::new();
        let mut sets = 0;
        for &most in most {
            let mut counts = vec![0];
            sets = 0;
            for size in 0..=usize::from(most) {
                sets += below
                    .last()
                    .map_or(1, |before| before[(size + 1).min(before.len() - 1)]);
                if u64::from(sets) > limits::PILE_SETS {
                    return Err(error!(TooManyPileSets));
                }
                counts.push(sets);
            }
            below.push(counts);
        }
        let reach = bounds_after.get(1).copied().unwrap_or(0);
        if u64::from(sets) * most.len() as u64 * u64::from(reach) > limits::PILE_WORK {
            return Err(error!(TooMuchPileWork));
        }
        let mut table = Self {
            below,
            takes: Vec::with_capacity(sets as usize),
        };
        let mut tuple = vec![0; most.len()];
        let mut piles = Vec::new();
        meter.expect(sets as usize);
        loop {
            let take = table.least_of_next(&tuple, bounds_after, &mut piles);
            table.takes.push(take);
            meter.advance(1);
            meter.tick(tuple.len() * usize::from(take.min(tuple[tuple.len() - 1])))?;
            let has_room = |&i: &usize| tuple[i] < most[i] && tuple.get(i + 1).is_none_or(|&next| tuple[i] < next);
            let Some(place) = (0..tuple.len()).find(has_room) else {
                return Ok(table);
            };
            tuple[place] += 1;
            tuple[..place].fill(0);
        }
    }

    /// The least winning take of the first tuple that is not in the table yet.
    fn least_of_next(&self, tuple: &[Stones], bounds_after: &[Stones], piles: &mut Vec<Shrinking>) -> Stones {
        let index = self.takes.len() as u32;
        let distinct = (0..tuple.len())
            .rev()
            .filter(|&i| tuple[i] > i.checked_sub(1).map_or(0, |before| tuple[before]));
        piles.clear();
        piles.extend(distinct.map(|place| Shrinking {
            left: tuple[place],
            place,
            index,
        }));
        for take in 1..=tuple[tuple.len() - 1] {
            for pile in piles.iter_mut().take_while(|pile| pile.left > 0) {
                while pile.place > 0 && tuple[pile.place - 1] >= pile.left {
                    pile.place -= 1;
                }
                let below = &self.below[pile.place][usize::from(pile.left) - 1..];
                pile.index -= below[1] - below[0];
                pile.left -= 1;
                if self.takes[pile.index as usize] > bounds_after[usize::from(take)] {
                    return take;
                }
            }
        }
        NO_TAKE
    }

    /// Whether the player to move wins sorted piles.
    pub fn wins(&self, piles: impl Iterator<Item = Stones>, bound: Stones) -> bool {
        let index: u32 = piles
            .zip(&self.below)
            .map(|(size, below)| below[usize::from(size)])
            .sum();
        self.takes[index as usize] <= bound
    }
}
