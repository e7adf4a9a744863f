//! Buttons whose net presses are settled but for one choice.
//!
//! If some presses together change nothing, the equations leave a button free, and its presses settle those of some
//! others. Those buttons are a *family*. Its solutions are one solution plus any multiple of one quiet pattern. The
//! presses are least, and so are the buttons that are pressed, at a multiple next to one that makes some count zero.
//!
//! Time: the square of the buttons in the family.

use super::equations::Equation;
use crate::lights::model::Mechanism;
use num_integer::Integer;

/// A quiet pattern with a larger count than this is not used, so that its multiples fit in 64 bits.
const MOST_QUIET_PRESSES: i64 = 1000;

#[derive(Debug)]
pub struct Family {
    /// The free button, and then the others.
    pub buttons: Vec<usize>,
    /// The equation of each of the others. It has only that button and the free one.
    equations: Vec<usize>,
    /// The net presses of each button in the quiet pattern. None is 0.
    quiet: Vec<i64>,
}

impl Family {
    /// The families of a system that is fully reduced, in which the first button of an equation is in no other.
    pub fn all_of(equations: &[Equation], buttons: usize) -> Vec<Self> {
        (0..buttons)
            .filter_map(|free| Self::of_button(free, equations))
            .collect()
    }

    fn of_button(free: usize, all: &[Equation]) -> Option<Self> {
        let having = |button: usize| (0..all.len()).filter(move |&number| all[number].presses[button] != 0);
        let equations: Vec<usize> = having(free).collect();
        let mut buttons = vec![free];
        let mut period = 1;
        for equation in equations.iter().map(|&number| &all[number]) {
            let mut named = equation.buttons();
            let (Some(other), Some(second), None) = (named.next(), named.next(), named.next()) else {
                return None;
            };
            if second != free || having(other).count() > 1 {
                return None;
            }
            buttons.push(other);
            period = period.lcm(&(equation.presses[other] / equation.presses[other].gcd(&equation.presses[free])));
            if period > MOST_QUIET_PRESSES {
                return None;
            }
        }
        let follows =
            |(&number, &button): (&usize, &usize)| -period * all[number].presses[free] / all[number].presses[button];
        let quiet: Vec<i64> = std::iter::once(period)
            .chain(equations.iter().zip(&buttons[1..]).map(follows))
            .collect();
        let is_small = quiet.iter().all(|presses| presses.abs() <= MOST_QUIET_PRESSES);
        is_small.then_some(Self {
            buttons,
            equations,
            quiet,
        })
    }

    /// Writes one solution over the net presses of its buttons, and says whether there is one in whole numbers.
    pub fn solve(&self, all: &[Equation], gaps: &[i64], net_presses: &mut [i64]) -> bool {
        let free = self.buttons[0];
        (0..self.quiet[0]).any(|chosen| {
            net_presses[free] = chosen;
            self.equations.iter().zip(&self.buttons[1..]).all(|(&number, &button)| {
                let equation = &all[number];
                let rest = equation.sum(gaps) - chosen * equation.presses[free];
                net_presses[button] = rest / equation.presses[button];
                rest % equation.presses[button] == 0
            })
        })
    }

    /// The presses and the pressed buttons of its best solution, given any one. `None` if every solution needs a press
    /// backwards that is not allowed.
    pub fn least(&self, net_presses: &[i64], mechanism: Mechanism) -> Option<[u64; 2]> {
        let members = || self.buttons.iter().map(|&button| net_presses[button]).zip(&self.quiet);
        let counts_at = |multiple: i64| {
            let mut counts = [0u64; 2];
            for (presses, quiet) in members() {
                let presses = presses - multiple * quiet;
                if presses < 0 && !mechanism.both_ways() {
                    return None;
                }
                counts = [
                    counts[0] + presses.unsigned_abs().min(u32::MAX.into()),
                    counts[1] + u64::from(presses != 0),
                ];
            }
            Some(counts)
        };
        let near_zero = |(presses, quiet): (i64, &i64)| {
            let (below, rest) = presses.div_mod_floor(quiet);
            below..=below + i64::from(rest != 0)
        };
        let candidates = members().flat_map(near_zero).filter_map(counts_at);
        candidates.min_by_key(|&[presses, moves]| mechanism.fewest().ranked(presses, moves))
    }
}
