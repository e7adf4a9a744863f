//! Grundy values: the least value that no take leads to.
//!
//! A pile's value rises with its bound in a few steps. Each step of a smaller pile is reached by a
//! range of takes, and so from a range of larger piles. Keeping those ranges by value gives the least
//! take that reaches each value, with no walk over the takes.

use super::{Position, Rules};
use crate::control::{Control, Meter, Run, Stage};
use crate::error::{Result, error};
use crate::limits;
use std::collections::BinaryHeap;

/// A pile within the limit. So do its takes and its values fit.
pub(super) type Stones = u16;

/// The stones of a pile that a table is to hold, and the most that may be taken from it.
pub(super) fn sized(pile: &Position) -> Result<(Stones, Stones)> {
    let stones = pile
        .stones()
        .to_u64()
        .filter(|&stones| stones <= limits::PILE_STONES)
        .ok_or(error!(PileTooLarge))?;
    Ok((
        stones as Stones,
        pile.max().to_u64().map_or(stones, |max| max.min(stones)) as Stones,
    ))
}

/// The bound after each take up to `most`, cut to `most`. No take has none.
pub(super) fn bounds_after(rules: &Rules, most: Stones) -> Result<Vec<Stones>> {
    rules.ensure_solvable()?;
    if rules.is_misere() {
        return Err(error!(MisereSum));
    }
    let after = |take: Stones| Stones::try_from(rules.most_after(&take.into())).map_or(most, |bound| bound.min(most));
    Ok([0].into_iter().chain((1..=most).map(after)).collect())
}

#[derive(Clone, Copy, Debug)]
struct Step {
    bound: Stones,
    value: Stones,
}

#[derive(Debug)]
pub(super) struct Values {
    /// For each pile, from a bound of 0 up.
    steps: Vec<Box<[Step]>>,
}

impl Values {
    pub fn new(bounds_after: &[Stones], meter: &mut Meter) -> Run<Self> {
        let piles = bounds_after.len();
        let least_take: Vec<usize> = (0..piles)
            .map(|bound| bounds_after.partition_point(|&after| usize::from(after) < bound).max(1))
            .collect();
        // A range is the pile that is left and the last pile that leaves it so. It waits in `due` for its first.
        let mut due = vec![Vec::<(Stones, (Stones, Stones))>::new(); piles];
        let mut ranges = vec![BinaryHeap::new(); piles];
        let mut all = Vec::with_capacity(piles);
        let mut steps = Vec::new();
        meter.expect(piles);
        for pile in 0..piles as Stones {
            for (value, range) in std::mem::take(&mut due[usize::from(pile)]) {
                ranges[usize::from(value)].push(range);
            }
            let mut step = Step { bound: 0, value: 0 };
            for open in &mut ranges {
                while open.peek().is_some_and(|&(_, last)| last < pile) {
                    open.pop();
                }
                let Some(&(left, _)) = open.peek() else { break };
                if pile - left > step.bound {
                    steps.push(step);
                    step.bound = pile - left;
                }
                step.value += 1;
            }
            steps.push(step);
            let reached_from = |step: &Step| usize::from(pile) + least_take[usize::from(step.bound)];
            for (i, step) in steps.iter().enumerate() {
                let first = reached_from(step);
                let end = steps.get(i + 1).map_or(piles, reached_from).min(piles);
                if first < end {
                    due[first].push((step.value, (pile, (end - 1) as Stones)));
                }
            }
            meter.advance(1);
            meter.tick(usize::from(step.value) + 16 * steps.len())?;
            all.push(steps.drain(..).collect());
        }
        Ok(Self { steps: all })
    }

    pub fn of(&self, stones: Stones, bound: Stones) -> Stones {
        let steps = &self.steps[usize::from(stones)];
        steps[steps.partition_point(|step| step.bound <= bound) - 1].value
    }
}

impl Position {
    /// The Grundy value: the size of the heap in ordinary Nim that this position plays like. It is 0 exactly
    /// when the player to move loses. Time: about the stones times the value.
    ///
    /// # Errors
    /// The pile is past [`PILE_STONES`](limits::PILE_STONES), play is misere, or a take must be less than a
    /// factor of 1. Or the hook of `control` broke.
    ///
    /// ```
    /// use alloff::nim::{Position, Rules};
    ///
    /// assert_eq!(Position::new(1000u32.into(), 1000u32.into(), Rules::default()).grundy(&mut alloff::Control::new())?, 22);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn grundy(&self, control: &mut Control) -> Result<u64> {
        let (stones, bound) = sized(self)?;
        let values = Values::new(&bounds_after(self.rules(), stones)?, &mut control.meter(Stage::Summing))?;
        Ok(values.of(stones, bound).into())
    }
}
