//! The fewest presses that raise counters from 0 to exact values, when a press adds 1 to each of its counters.
//!
//! The buttons that are pressed an odd number of times solve the counters' parities as a Lights Out board. What such
//! a solution leaves is even, so half of it is the same problem, with each press counted twice. A best-first search
//! follows those halvings, led by a bound on the presses that are left.

use crate::explain::visit_solutions;
use crate::fault::{JudgeFault, Result};
use alloff::lights::{Board, Solver};
use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

/// Solutions of parities that are listed or tried, for one machine.
const MOST_STEPS: usize = 4_000_000;

/// What each set of buttons that solves a board adds to the counters, with the fewest buttons that add it.
fn additions(solver: &Solver, buttons: &[Vec<usize>], odd: &[bool], steps: &mut usize) -> Result<Vec<(Vec<u64>, u64)>> {
    let start = Board::from_cells(1, odd.len(), 2, odd.iter().map(|&odd| Some(odd.into())))?;
    let mut fewest = BTreeMap::new();
    visit_solutions(solver, &start, |presses| {
        let mut added = vec![0; odd.len()];
        for &counter in presses.nonzero().flat_map(|(_, button, _)| &buttons[button]) {
            added[counter] += 1;
        }
        let least = fewest.entry(added).or_insert(u64::MAX);
        *least = presses.total().min(*least);
        spend(steps, odd.len())?;
        Ok(())
    })?;
    Ok(fewest.into_iter().collect())
}

/// A step on many counters counts as several, since it takes more memory.
fn spend(steps: &mut usize, counters: usize) -> Result<()> {
    *steps += counters.div_ceil(12);
    if *steps > MOST_STEPS {
        Err(JudgeFault::MachineTooHard { most_steps: MOST_STEPS }.into())
    } else {
        Ok(())
    }
}

/// `solver` is for a wiring with a light for each counter, these `buttons`, and the goal all off.
pub fn fewest_to_reach(solver: &Solver, buttons: &[Vec<usize>], counters: &[u64]) -> Result<Option<u128>> {
    let widest = buttons.iter().map(Vec::len).max().unwrap_or(0).max(1) as u128;
    let at_least = |left: &[u64]| {
        let each = left.iter().map(|&counter| u128::from(counter));
        each.clone().max().unwrap_or(0).max(each.sum::<u128>().div_ceil(widest))
    };
    let mut known = HashMap::new();
    let mut reached = HashMap::new();
    let mut steps = 0;
    // Among equal bounds the deepest comes first, so that the search runs to an end and does not spread.
    let mut open = BinaryHeap::from([(Reverse(at_least(counters)), 0u32, 0u128, counters.to_vec())]);
    while let Some((_, halvings, made, left)) = open.pop() {
        if left.iter().all(|&counter| counter == 0) {
            return Ok(Some(made));
        }
        let choices = match known.entry(left.iter().map(|counter| counter % 2 == 1).collect::<Vec<_>>()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let choices = additions(solver, buttons, entry.key(), &mut steps)?;
                entry.insert(choices)
            }
        };
        for (added, presses) in choices {
            spend(&mut steps, left.len())?;
            let halved = left
                .iter()
                .zip(added.iter())
                .map(|(left, &added)| Some(left.checked_sub(added)? / 2));
            let Some(halved) = halved.collect::<Option<Vec<u64>>>() else {
                continue;
            };
            let made = made + (u128::from(*presses) << halvings);
            let best = reached.entry((halvings, halved.clone())).or_insert(u128::MAX);
            if made < *best {
                *best = made;
                open.push((
                    Reverse(made + (at_least(&halved) << (halvings + 1))),
                    halvings + 1,
                    made,
                    halved,
                ));
            }
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloff::lights::{Goal, Puzzle, Wiring};

    /// Tries every count for the first button.
    fn slowly(buttons: &[Vec<usize>], left: &[u64]) -> Option<u128> {
        let Some((first, rest)) = buttons.split_first() else {
            return left.iter().all(|&left| left == 0).then_some(0);
        };
        let most = first.iter().map(|&counter| left[counter]).min().unwrap_or(0);
        let after = |times: u64| {
            (0..left.len())
                .map(|i| left[i] - times * u64::from(first.contains(&i)))
                .collect::<Vec<_>>()
        };
        (0..=most)
            .filter_map(|times| Some(slowly(rest, &after(times))? + u128::from(times)))
            .min()
    }

    #[test]
    fn halving_matches_trying_every_count() {
        let mut dice = crate::dice::Dice::new(8);
        let mut reachable = 0;
        for _ in 0..500 {
            let counters: Vec<u64> = (0..1 + dice.between(0, 3))
                .map(|_| dice.between(0, 13) as u64)
                .collect();
            let buttons: Vec<Vec<usize>> = (0..1 + dice.between(0, 5))
                .map(|_| (0..counters.len()).filter(|_| dice.between(0, 1) == 0).collect())
                .collect();
            let mut wiring = Wiring::new(2, (0..counters.len()).map(|light| light.to_string())).unwrap();
            for (name, lights) in buttons.iter().enumerate() {
                wiring
                    .add_button(&name.to_string(), lights.iter().map(usize::to_string))
                    .unwrap();
            }
            let solver = Solver::new(&Puzzle::wired(wiring, Goal::Off).unwrap()).unwrap();
            let expected = slowly(&buttons, &counters);
            assert_eq!(
                fewest_to_reach(&solver, &buttons, &counters).unwrap(),
                expected,
                "{buttons:?} {counters:?}"
            );
            reachable += usize::from(expected.is_some());
        }
        assert!((100..400).contains(&reachable));
    }
}
