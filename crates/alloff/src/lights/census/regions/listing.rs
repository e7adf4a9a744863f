//! Every board with some choices of tallies.

use super::Regions;
use crate::algebra::vector::Vector;
use crate::control::Meter;
use crate::error::Result;

/// Roughly the word operations that making one board takes.
const WORK_PER_BOARD: usize = 1024;

/// Steps to the next arrangement in dictionary order, or else back to the first.
fn next_arrangement(times: &mut [u8]) -> bool {
    let rising = times.windows(2).rposition(|pair| pair[0] < pair[1]);
    if let Some(at) = rising {
        let larger = times.iter().rposition(|&other| other > times[at]).unwrap_or(at);
        times.swap(at, larger);
    }
    times[rising.map_or(0, |at| at + 1)..].reverse();
    rising.is_some()
}

/// Some buttons, and how often each is pressed.
pub type Arranged<'a> = (&'a [u32], Vec<u8>);

pub fn first_arrangement<'a>(places: &'a [u32], tally: &[usize]) -> Arranged<'a> {
    (
        places,
        tally
            .iter()
            .zip(0..=u8::MAX)
            .flat_map(|(&count, times)| std::iter::repeat_n(times, count))
            .collect(),
    )
}

/// Each of its steps says whether to go on.
pub struct Listing<'a, 'm> {
    pub regions: &'a Regions<'a>,
    pub kept: &'a [Vec<Vec<u64>>],
    pub arranged: Vec<Arranged<'a>>,
    pub take: &'a mut dyn FnMut(Vector) -> bool,
    pub meter: &'a mut Meter<'m>,
}

impl Listing<'_, '_> {
    /// Shares `presses` among this group, the later ones and the fixed buttons.
    pub fn with_groups(&mut self, group: usize, presses: usize) -> Result<bool> {
        let Some(kept) = self.kept.get(group) else {
            return self.with_fixed(
                self.regions.plan.fixed.len(),
                presses,
                &mut vec![0; self.regions.puzzle.states().into()],
                1,
            );
        };
        for (here, choices) in kept.iter().enumerate().take(presses + 1).rev() {
            for &choice in choices {
                self.meter.tick(256)?;
                let before = self.arranged.len();
                self.arranged.extend(self.regions.arranged(group, choice));
                let goes_on = self.with_groups(group + 1, presses - here)?;
                self.arranged.truncate(before);
                if !goes_on {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Chooses how many of the fixed `buttons` are pressed `times` times, and then more often.
    fn with_fixed(&mut self, buttons: usize, presses: usize, tally: &mut [usize], times: usize) -> Result<bool> {
        if presses == 0 {
            tally[0] = buttons;
            self.arranged.push(first_arrangement(&self.regions.plan.fixed, tally));
            let goes_on = self.with_arrangements();
            self.arranged.pop();
            return goes_on;
        }
        if times == tally.len() || presses < times || presses > buttons * (tally.len() - 1) {
            return Ok(true);
        }
        for count in 0..=buttons.min(presses / times) {
            self.meter.tick(16)?;
            tally[times] = count;
            if !self.with_fixed(buttons - count, presses - count * times, tally, times + 1)? {
                return Ok(false);
            }
        }
        tally[times] = 0;
        Ok(true)
    }

    fn with_arrangements(&mut self) -> Result<bool> {
        loop {
            for goal in 0..self.regions.puzzle.goals() {
                self.meter.tick(WORK_PER_BOARD)?;
                if !(self.take)(self.regions.lights(&self.arranged, goal)?) {
                    return Ok(false);
                }
            }
            if !self.arranged.iter_mut().any(|(_, times)| next_arrangement(times)) {
                return Ok(true);
            }
        }
    }
}
