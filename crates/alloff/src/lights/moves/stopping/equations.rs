//! What the net presses must be, over the whole numbers.
//!
//! The goal leaves some *gaps* that must close: each light's distance from its wanted state, or, if all must end the
//! same, from the first light. Each gap is a sum of the net presses times their steps. Elimination, with no fractions,
//! combines those equations. One that is left with a single button gives that button's net presses at any position.
//!
//! The factors are integers of any size, since along a chain of lights they grow as a power of the steps. The search
//! uses only the equations whose factors are small, as [`Equation`]s.
//!
//! Time: the cube of the lights at worst.

use crate::control::{Meter, Run};
use dashu_int::IBig;
use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};

/// A small factor has at most this many bits, so that the value of an equation fits in 64.
const SMALL_FACTOR_BITS: usize = 31;
/// About the word operations of combining two small factors.
const WORK_FOR_A_FACTOR: usize = 16;
/// Elimination ends early once it has combined large factors of this many words in all, which takes about half a
/// second. A chain of a thousand lights stays within it, and a large tangle does not.
const MOST_LARGE_WORDS: usize = 1 << 23;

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

    /// The buttons whose factors are not 0.
    pub fn buttons(&self) -> impl Iterator<Item = usize> {
        (0..self.presses.len()).filter(|&button| self.presses[button] != 0)
    }

    /// Its button, if it has only one.
    pub fn only_button(&self) -> Option<usize> {
        let mut buttons = self.buttons();
        buttons.next().filter(|_| buttons.next().is_none())
    }
}

/// An equation with factors of any size: those of the buttons, and then those of the gaps.
type Row = Vec<IBig>;

/// The equations after elimination. Each is true, whether or not elimination finished.
#[derive(Debug)]
pub struct System {
    rows: Vec<Row>,
    buttons: usize,
    /// Whether elimination finished. Only then is the first button of each equation in no other, and every condition
    /// on the gaps alone among the equations.
    pub is_reduced: bool,
}

fn is_small(factor: &IBig) -> bool {
    factor.bit_len() <= SMALL_FACTOR_BITS
}

/// The greatest common divisor of some factors, or 0 if they are all 0.
fn common_divisor(factors: &[IBig]) -> IBig {
    let mut common = IBig::ZERO;
    for factor in factors.iter().filter(|factor| !factor.is_zero()) {
        common = (&common).gcd(factor).into();
        if common.is_one() {
            break;
        }
    }
    common
}

/// Replaces `row` by its combination with `pivot` that has no `button`, in lowest terms.
fn remove_button(row: &mut Row, button: usize, pivot: &Row) {
    let multiple = row[button].clone();
    for (factor, pivot_factor) in row.iter_mut().zip(pivot) {
        if !factor.is_zero() {
            *factor *= &pivot[button];
        }
        if !pivot_factor.is_zero() {
            *factor -= &multiple * pivot_factor;
        }
    }
    let common = common_divisor(row);
    if common > IBig::ONE {
        for factor in row {
            *factor /= &common;
        }
    }
}

impl System {
    /// `steps` has, for each gap, how far one press of each button closes it.
    pub fn new(steps: &[Vec<i64>], meter: &mut Meter) -> Run<Self> {
        let of_gap = |(gap, presses): (usize, &Vec<i64>)| {
            let gaps = (0..steps.len()).map(|other| i64::from(other == gap));
            presses.iter().copied().chain(gaps).map(IBig::from).collect()
        };
        let mut system = Self {
            rows: steps.iter().enumerate().map(of_gap).collect(),
            buttons: steps.first().map_or(0, Vec::len),
            is_reduced: false,
        };
        system.eliminate(meter)?;
        Ok(system)
    }

    fn eliminate(&mut self, meter: &mut Meter) -> Run {
        let rows = &mut self.rows;
        let mut rank = 0;
        let mut large_words = 0;
        for button in 0..self.buttons {
            let candidates = (rank..rows.len()).filter(|&row| !rows[row][button].is_zero());
            let Some(chosen) = candidates.min_by_key(|&row| (&rows[row][button]).unsigned_abs()) else {
                continue;
            };
            rows.swap(rank, chosen);
            for other in 0..rows.len() {
                let Ok([row, pivot]) = rows.get_disjoint_mut([other, rank]) else {
                    continue;
                };
                if row[button].is_zero() {
                    continue;
                }
                remove_button(row, button, pivot);
                let large = row.iter().filter(|factor| !is_small(factor));
                let words: usize = large.map(|factor| factor.bit_len().div_ceil(64)).sum();
                meter.tick(WORK_FOR_A_FACTOR * (row.len() + words))?;
                large_words += words;
                if large_words > MOST_LARGE_WORDS {
                    return Ok(());
                }
            }
            rank += 1;
        }
        self.is_reduced = true;
        Ok(())
    }

    /// How many equations it has.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// The equations whose factors are all small.
    pub fn small_equations(&self) -> Vec<Equation> {
        let narrowed = |factors: &[IBig]| {
            let small = factors
                .iter()
                .map(|factor| i64::try_from(factor).ok().filter(|_| is_small(factor)));
            small.collect::<Option<Vec<i64>>>()
        };
        let equation = |row: &Row| {
            Some(Equation {
                presses: narrowed(&row[..self.buttons])?,
                gaps: narrowed(&row[self.buttons..])?,
            })
        };
        self.rows.iter().filter_map(equation).collect()
    }

    /// For each equation, the factors of its buttons, and what the net presses times those must add up to.
    fn sums(&self, gaps: &[i64]) -> impl Iterator<Item = (&[IBig], IBig)> {
        self.rows.iter().map(move |row| {
            let (presses, factors) = row.split_at(self.buttons);
            let terms = factors
                .iter()
                .zip(gaps)
                .filter(|&(factor, &gap)| gap != 0 && !factor.is_zero());
            (presses, terms.map(|(factor, &gap)| factor * gap).sum())
        })
    }

    /// Whether each equation, taken alone, can be met by whole numbers of presses.
    pub fn can_be_met(&self, gaps: &[i64]) -> bool {
        self.sums(gaps).all(|(presses, sum)| {
            let grain = common_divisor(presses);
            if grain.is_zero() {
                sum.is_zero()
            } else {
                (sum % grain).is_zero()
            }
        })
    }

    /// Whether some equation with a single button gives it negative net presses.
    pub fn needs_backwards(&self, gaps: &[i64]) -> bool {
        self.sums(gaps).any(|(presses, sum)| {
            let mut factors = presses.iter().filter(|factor| !factor.is_zero());
            match (factors.next(), factors.next()) {
                (Some(only), None) => sum * only < IBig::ZERO,
                _ => false,
            }
        })
    }
}
