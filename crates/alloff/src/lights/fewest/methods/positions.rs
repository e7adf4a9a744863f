//! Very few lights with many states: a table over their positions.
//!
//! A *position* is a value for each sum. For each button from the last, a table has the fewest presses with which it
//! and the later buttons make each position. The first button then takes the least presses that still allow the fewest,
//! and so on, which breaks the ties.
//!
//! Time and memory: the positions times the buttons. Verified against walking every solution.

use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::fewest::links::Links;
use crate::lights::fewest::part::Best;
use crate::lights::fewest::tracker::Tracker;

/// The entries of all the tables, which take 4 bytes each.
const MOST_ENTRIES: f64 = (1 << 25) as f64;
/// What one entry costs.
const ENTRY_NANOSECONDS: f64 = 10.0;
const UNREACHED: u32 = u32::MAX / 2;

/// A position is a number with a digit for each sum, the first lowest.
pub struct Positions {
    modulus: usize,
    /// For each button, what a press adds to each sum.
    steps: Vec<Vec<u8>>,
    /// The position that every solution makes.
    target: usize,
    pub nanoseconds: f64,
}

impl Positions {
    /// `presses` are any solution. `None` if the tables would be too large.
    pub fn new(links: &Links, presses: &Vector) -> Option<Self> {
        let modulus = usize::from(links.modulus);
        let entries = (modulus as f64).powf(links.sums.len() as f64) * (links.buttons.len() + 1) as f64;
        let steps_of = |changes: &Vec<(u32, u8)>| {
            let mut steps = vec![0; links.sums.len()];
            for &(sum, step) in changes {
                steps[sum as usize] = step;
            }
            steps
        };
        let as_digits = |position: usize, &value: &u8| position * modulus + usize::from(value);
        (entries <= MOST_ENTRIES).then(|| Self {
            modulus,
            steps: links.buttons.iter().map(steps_of).collect(),
            target: links.sums_of(presses).iter().rev().fold(0, as_digits),
            nanoseconds: entries * ENTRY_NANOSECONDS,
        })
    }

    /// For each position, the one from which a press of a button leads to it.
    fn before(&self, steps: &[u8]) -> Vec<u32> {
        let mut before = vec![0];
        for &step in steps {
            let lower = std::mem::take(&mut before);
            for digit in 0..self.modulus {
                let earlier = (digit + self.modulus - usize::from(step)) % self.modulus * lower.len();
                before.extend(lower.iter().map(|low| earlier as u32 + low));
            }
        }
        before
    }

    /// The table of a button, from that of the buttons after it.
    fn table(&self, steps: &[u8], later: &[u32]) -> Vec<u32> {
        let before = self.before(steps);
        let mut table = later.to_vec();
        let mut is_done = vec![false; table.len()];
        let mut cycle = Vec::new();
        for first in 0..table.len() {
            cycle.clear();
            let mut position = first;
            while !std::mem::replace(&mut is_done[position], true) {
                cycle.push(position);
                position = before[position] as usize;
            }
            // Repeated presses go round a cycle, so two rounds carry each entry to every other.
            let mut carried = UNREACHED;
            for &position in cycle.iter().chain(&cycle).rev() {
                carried = table[position].min(carried + 1);
                table[position] = carried;
            }
        }
        table
    }

    /// Offers the lightest solution that is least in reading order.
    pub fn search(&self, best: &mut Best, tracker: &mut Tracker) -> Run {
        let sums = self.steps.first().map_or(0, Vec::len);
        let mut with_no_button = vec![UNREACHED; self.modulus.pow(sums as u32)];
        with_no_button[0] = 0;
        let mut tables = vec![with_no_button];
        for steps in self.steps.iter().rev() {
            let table = self.table(steps, &tables[tables.len() - 1]);
            tracker.tick(ENTRY_NANOSECONDS as usize * table.len())?;
            tables.push(table);
        }
        tables.reverse();

        let mut presses = Vector::zeros(self.modulus as u8, self.steps.len());
        let mut wanted = self.target;
        for (button, steps) in self.steps.iter().enumerate() {
            let before = self.before(steps);
            while tables[button][wanted] < tables[button + 1][wanted] {
                presses.advance(button, 1);
                wanted = before[wanted] as usize;
            }
        }
        best.offer(&presses, tracker);
        Ok(())
    }
}
