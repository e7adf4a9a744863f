//! A number as a sum of Fibonacci numbers, no two of them neighbours.
//!
//! Subtracting greedily is quadratic, so the digits are split in two at an index m. Raising every
//! index in the sum for h by m gives F(m+1) h + F(m) floor((h+1)/phi), which rises with h and lies
//! within 0.28 phi^m of h phi^m. The upper digits are those of the largest h that keeps it at most
//! n, and the lower digits are those of what is left.
//!
//! Time: a few products at each of log n levels. Verified against the greedy method.

use super::golden::{Golden, fibonacci_sum};
use crate::Natural;
use crate::control::{Control, Meter, Run, Stage};
use crate::error::Result;
use dashu_int::{UBig, ops::BitTest};

/// The Fibonacci numbers below 2^n are about this many times n. It is 1 / log2(phi).
const DIGITS_PER_BIT: f64 = 1.440_420_1;

/// The one way to write a number as a sum of Fibonacci numbers with no two neighbours.
///
/// ```
/// use alloff::nim::Zeckendorf;
///
/// let sum = Zeckendorf::of(&48u8.into(), &mut alloff::Control::new())?;
/// assert_eq!(sum.indices().collect::<Vec<_>>(), [9, 7, 2]);
/// assert_eq!(sum.terms().map(|term| term.to_string()).collect::<Vec<_>>(), ["34", "13", "1"]);
/// assert_eq!(sum.to_bits(), "10100001");
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zeckendorf(Vec<u32>);

impl Zeckendorf {
    /// Time: close to linear in the digits.
    ///
    /// # Errors
    /// The hook of `control` broke.
    pub fn of(number: &Natural, control: &mut Control) -> Result<Self> {
        Ok(Self(indices(&number.0, &mut control.meter(Stage::Summing))?))
    }

    /// The indices of the terms, largest first, with F(1) = F(2) = 1. The least possible is 2.
    pub fn indices(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.0.iter().rev().map(|&index| index as usize)
    }

    /// The terms, largest first. Each is computed when it is asked for.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = Natural> + ExactSizeIterator {
        self.0.iter().rev().map(|&index| Natural(fibonacci_sum(&[index])))
    }

    /// A digit for each Fibonacci number, down to F(2). Zero is `0`.
    pub fn to_bits(&self) -> String {
        let top = self.0.last().map_or(2, |&index| index as usize);
        let mut bits = vec![b'0'; top - 1];
        for index in self.indices() {
            bits[top - index] = b'1';
        }
        bits.into_iter().map(char::from).collect()
    }
}

/// The most digits whose sum always fits in 128 bits.
const LEAF_DIGITS: u32 = 184;

const FIBONACCI: [u128; LEAF_DIGITS as usize + 3] = {
    let mut table = [1; LEAF_DIGITS as usize + 3];
    table[0] = 0;
    let mut i = 3;
    while i < table.len() {
        table[i] = table[i - 1] + table[i - 2];
        i += 1;
    }
    table
};

/// Bits kept beyond those that a fixed-point product needs.
const GUARD: usize = 64;

/// What is needed to split a number of 2m digits into two of m.
struct Split {
    m: u32,
    /// F(m) and F(m+1).
    fibonacci: [UBig; 2],
    /// Bits after the point in the two constants below.
    precision: usize,
    inverse_phi: UBig,
    /// 2^`scale` / phi^m.
    inverse_power: UBig,
    scale: usize,
}

/// The rising indices of the terms of `n`.
pub(super) fn indices(n: &UBig, meter: &mut Meter) -> Run<Vec<u32>> {
    let digits = (n.bit_len() as f64 * DIGITS_PER_BIT) as u32 + 3;
    let levels = digits.div_ceil(LEAF_DIGITS).next_power_of_two().ilog2();
    let leaf = digits.div_ceil(1 << levels);
    meter.expect(1 << levels);
    let mut splits: Vec<Split> = Vec::new();
    let mut power = Golden::power(leaf);
    for level in 0..levels {
        if level > 0 {
            power = power.square();
        }
        splits.push(Split::new(leaf << level, &power));
        meter.tick((leaf << level) as usize)?;
    }
    // A random number uses about 28% of the terms.
    let mut found = Vec::with_capacity(digits as usize * 3 / 10);
    collect(n, &splits, 0, &mut found, meter)?;
    found.reverse();
    Ok(found)
}

fn collect(n: &UBig, splits: &[Split], shift: u32, found: &mut Vec<u32>, meter: &mut Meter) -> Run {
    if let Ok(mut rest) = u128::try_from(n) {
        while rest > 0 {
            // This is 1.44 times the bits, plus 1.67, in 1,024ths. It is at most two too high.
            let estimate = ((rest.ilog2() as usize + 1) * 1475 + 1713) >> 10;
            let mut index = estimate.min(FIBONACCI.len() - 1);
            index -= usize::from(FIBONACCI[index] > rest);
            index -= usize::from(FIBONACCI[index] > rest);
            rest -= FIBONACCI[index];
            found.push(index as u32 + shift);
        }
        meter.advance(1 << splits.len());
    } else if let Some((split, smaller)) = splits.split_last() {
        let (upper, lower) = split.apply(n);
        meter.tick(split.m as usize)?;
        collect(&upper, smaller, shift + split.m, found, meter)?;
        collect(&lower, smaller, shift, found, meter)?;
    }
    Ok(())
}

impl Split {
    fn new(m: u32, power: &Golden) -> Self {
        let next = &power.phis + &power.ones;
        let lucas = &next + &power.ones;
        let scale = lucas.bit_len();
        let precision = lucas.bit_len() + GUARD;
        // F(m)/F(m+1) and the Lucas number match 1/phi and phi^m to twice their own length.
        let inverse_phi = (&power.phis << precision) / &next;
        let inverse_power = (UBig::ONE << (scale + precision)) / lucas;
        Self {
            m,
            fibonacci: [power.phis.clone(), next],
            precision,
            inverse_phi,
            inverse_power,
            scale,
        }
    }

    fn apply(&self, n: &UBig) -> (UBig, UBig) {
        let quarters = ((n >> (self.scale - 8)) * &self.inverse_power) >> (self.precision + 6);
        let mut upper = (quarters + 1u8) >> 2;
        let mut scaled = (&upper + 1u8) * &self.inverse_phi;
        let mut lowered = self.floor_over_phi(&(&upper + 1u8), &scaled);
        let mut raised = &self.fibonacci[1] * &upper + &self.fibonacci[0] * &lowered;
        while raised > *n {
            scaled -= &self.inverse_phi;
            let next = self.floor_over_phi(&upper, &scaled);
            raised -= &self.fibonacci[1];
            if next != lowered {
                raised -= &self.fibonacci[0];
            }
            lowered = next;
            upper -= 1u8;
        }
        (upper, n - raised)
    }

    /// floor(x / phi), given that quotient in fixed point.
    fn floor_over_phi(&self, x: &UBig, scaled: &UBig) -> UBig {
        let coarse = scaled >> (self.precision - 32);
        if (2..u32::MAX - 1).contains(&(&coarse & u32::MAX)) {
            return coarse >> 32;
        }
        // Too near a whole number y to tell. Exactly: y < x / phi when y (y + x) < x^2.
        let nearest = (coarse + 4u8) >> 32;
        let above = &nearest * (&nearest + x) > x.sqr();
        nearest - u8::from(above)
    }
}
