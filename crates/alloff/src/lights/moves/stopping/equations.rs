//! What the net presses must be, over the whole numbers.
//!
//! The goal leaves some *gaps* that must close: each light's distance from its wanted state, or, if all must end the
//! same, from the first light. Each gap is a sum of the net presses times their steps. Elimination, with no fractions,
//! combines those equations. One that is left with a single button gives that button's net presses at any position.
//!
//! Time: the cube of the lights at worst. If a number grows too large, elimination stops there, and what it has is
//! still true.

use crate::control::{Meter, Run};
use num_integer::Integer;

/// No factor is larger than this, so that the value of an equation fits in 64 bits.
const MOST_FACTOR: i128 = 1 << 31;

/// The net presses times `presses` add up to the gaps times `gaps`.
#[derive(Clone, Debug)]
pub struct Equation {
    /// A factor for each button.
    pub presses: Vec<i64>,
    /// A factor for each gap.
    gaps: Vec<i64>,
}

impl Equation {
    /// What the net presses times their factors must add up to.
    pub fn sum(&self, gaps: &[i64]) -> i64 {
        self.gaps.iter().zip(gaps).map(|(factor, gap)| factor * gap).sum()
    }

    /// Whether any whole numbers of presses can meet it.
    pub fn can_be_met(&self, gaps: &[i64]) -> bool {
        match self.presses.iter().fold(0, |grain, factor| grain.gcd(factor)) {
            0 => self.sum(gaps) == 0,
            grain => self.sum(gaps) % grain == 0,
        }
    }

    /// The buttons whose factors are not 0.
    pub fn buttons(&self) -> impl Iterator<Item = usize> {
        (0..self.presses.len()).filter(|&button| self.presses[button] != 0)
    }

    /// Its button, if it has only one.
    pub fn only_button(&self) -> Option<usize> {
        let mut buttons = self.buttons();
        buttons.next().filter(|_| buttons.next().is_none())
    }

    /// The combination with `pivot` that has no `button`, in lowest terms. `None` if a factor is too large.
    fn without(&self, button: usize, pivot: &Self) -> Option<Self> {
        let own = i128::from(pivot.presses[button]);
        let other = i128::from(self.presses[button]);
        let factors = || {
            let pairs = self
                .presses
                .iter()
                .zip(&pivot.presses)
                .chain(self.gaps.iter().zip(&pivot.gaps));
            pairs.map(|(&a, &b)| i64::try_from(own * i128::from(a) - other * i128::from(b)).ok())
        };
        let mut factors: Vec<i64> = factors().collect::<Option<_>>()?;
        let common = factors.iter().fold(0, |common, factor| common.gcd(factor)).max(1);
        for factor in &mut factors {
            *factor /= common;
        }
        if factors.iter().any(|&factor| i128::from(factor).abs() >= MOST_FACTOR) {
            return None;
        }
        let gaps = factors.split_off(self.presses.len());
        Some(Self { presses: factors, gaps })
    }
}

/// `steps` has, for each gap, how far one press of each button closes it.
pub fn eliminate(steps: &[Vec<i64>], meter: &mut Meter) -> Run<Vec<Equation>> {
    /// About the word operations of combining two factors.
    const WORK_FOR_A_FACTOR: usize = 16;
    let of_gap = |(gap, presses): (usize, &Vec<i64>)| Equation {
        presses: presses.clone(),
        gaps: (0..steps.len()).map(|other| (other == gap).into()).collect(),
    };
    let mut equations: Vec<Equation> = steps.iter().enumerate().map(of_gap).collect();
    let buttons = steps.first().map_or(0, Vec::len);
    let mut rank = 0;
    for button in 0..buttons {
        let candidates = (rank..equations.len()).filter(|&row| equations[row].presses[button] != 0);
        let Some(row) = candidates.min_by_key(|&row| equations[row].presses[button].abs()) else {
            continue;
        };
        equations.swap(rank, row);
        for row in (0..equations.len()).filter(|&row| row != rank) {
            if equations[row].presses[button] == 0 {
                continue;
            }
            match equations[row].without(button, &equations[rank]) {
                Some(combined) => equations[row] = combined,
                None => return Ok(equations),
            }
            meter.tick(WORK_FOR_A_FACTOR * (buttons + steps.len()))?;
        }
        rank += 1;
    }
    Ok(equations)
}
