//! How likely a press of an unknown button is to be blocked, given the presses of it that were.
//!
//! Each link is taken to be drawn by itself. A press is blocked if some light's link would push it past an end, so the
//! chance is summed a light at a time, over which of the presses are blocked so far. No list of all the links is made.
//! Nothing is subtracted, so a chance is exactly 0 only if no links lead to it.
//!
//! Time: the lights, times the steps that a link may have, times 2 to the power of the blocks that are weighed.

use crate::lights::notes::learn::Block;

/// The chance that a button leaves another light alone. About two thirds of the links of real locks are so.
const CHANCE_OF_NO_LINK: f64 = 0.65;
/// Only so many of the latest blocks are weighed together. An earlier one still rules out a press just like it.
const MOST_WEIGHED: usize = 5;

pub struct Odds {
    pub blocks: Vec<Block>,
    /// The light that the button is known to move one step.
    pub own_light: Option<usize>,
    /// No link moves a light further than this.
    pub longest_step: i64,
    pub states: i64,
}

impl Odds {
    fn weighed(&self) -> &[Block] {
        &self.blocks[self.blocks.len().saturating_sub(MOST_WEIGHED)..]
    }

    /// Each number of steps that the button may move a light, with its chance.
    fn links(&self, light: usize) -> impl Iterator<Item = (i64, f64)> + Clone {
        let is_own = self.own_light == Some(light);
        let longest = self.longest_step;
        let chance = move |steps| match steps {
            _ if is_own => 1.0,
            0 => CHANCE_OF_NO_LINK,
            _ => (1.0 - CHANCE_OF_NO_LINK) / (2 * longest) as f64,
        };
        let range = if is_own { 1..=1 } else { -longest..=longest };
        range.map(move |steps| (steps, chance(steps)))
    }

    fn passes_end(&self, state: u8, steps: i64) -> bool {
        !(0..self.states).contains(&(i64::from(state) + steps))
    }

    /// For each set of some presses, as bits, the chance that just those are blocked. A press is its lights and its times.
    fn chances(&self, presses: &[(&[u8], i64)]) -> Vec<f64> {
        let mut chances = vec![0.0; 1 << presses.len()];
        let mut next = chances.clone();
        chances[0] = 1.0;
        for light in 0..presses.first().map_or(0, |(lights, _)| lights.len()) {
            let blocked_by = |steps: i64| -> usize {
                let is_blocked = |&(lights, times): &(&[u8], i64)| self.passes_end(lights[light], steps * times);
                let bits = presses.iter().enumerate();
                bits.map(|(bit, press)| usize::from(is_blocked(press)) << bit).sum()
            };
            if self.links(light).all(|(steps, _)| blocked_by(steps) == 0) {
                continue;
            }
            next.fill(0.0);
            for (steps, chance) in self.links(light) {
                let blocked = blocked_by(steps);
                for (before, so_far) in chances.iter().enumerate() {
                    next[before | blocked] += so_far * chance;
                }
            }
            std::mem::swap(&mut chances, &mut next);
        }
        chances
    }

    fn blocked_presses(&self) -> Vec<(&[u8], i64)> {
        let blocks = self.weighed().iter();
        blocks.map(|block| (&block.lights[..], block.times)).collect()
    }

    /// Whether some links explain all the blocks.
    pub fn is_possible(&self) -> bool {
        self.chances(&self.blocked_presses()).last() > Some(&0.0)
    }

    /// Whether any links that block an earlier press block this one too.
    fn repeats(&self, block: &Block, lights: &[u8], times: i64) -> bool {
        (0..lights.len()).all(|light| {
            self.links(light).all(|(steps, _)| {
                !self.passes_end(block.lights[light], steps * block.times)
                    || self.passes_end(lights[light], steps * times)
            })
        })
    }

    /// The chance that a press is blocked, or `None` if it surely is.
    pub fn risk(&self, lights: &[u8], times: i64) -> Option<f64> {
        let unweighed = &self.blocks[..self.blocks.len() - self.weighed().len()];
        if unweighed.iter().any(|block| self.repeats(block, lights, times)) {
            return None;
        }
        let mut presses = self.blocked_presses();
        presses.push((lights, times));
        let chances = self.chances(&presses);
        // The sets in which every earlier press is blocked are the last of each half.
        let free = chances[chances.len() / 2 - 1];
        let blocked = chances[chances.len() - 1];
        (free > 0.0).then(|| blocked / (blocked + free))
    }

    /// About how many operations [`risk`](Self::risk) takes for each light.
    pub fn cost(&self) -> usize {
        (2 * self.longest_step as usize + 1) << self.weighed().len()
    }
}
