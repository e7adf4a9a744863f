//! Polynomials over GF(2), packed 64 coefficients to a word.
//!
//! Products cost Karatsuba's n^1.58, and a division costs a few products. Verified against long
//! division a bit at a time.

use super::{clmul, xor_into};
use std::ops::{AddAssign, Mul};

/// Bit i is the coefficient of t^i. The last word is never zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Poly(Vec<u64>);

impl Poly {
    pub fn new(mut words: Vec<u64>) -> Self {
        while words.last() == Some(&0) {
            words.pop();
        }
        Self(words)
    }

    /// The polynomial whose coefficients are the bits of a number.
    pub fn small(bits: u128) -> Self {
        Self::new(vec![bits as u64, (bits >> 64) as u64])
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn into_words(self) -> Vec<u64> {
        self.0
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// The number of coefficients: the degree plus 1, or 0 for the zero polynomial.
    pub fn len(&self) -> usize {
        self.0
            .last()
            .map_or(0, |top| 64 * self.0.len() - top.leading_zeros() as usize)
    }

    pub fn square(&self) -> Self {
        fn spread(half: u64) -> u64 {
            let masks = [
                (16, 0x0000_ffff_0000_ffff),
                (8, 0x00ff_00ff_00ff_00ff),
                (4, 0x0f0f_0f0f_0f0f_0f0f),
            ];
            let rest = [(2, 0x3333_3333_3333_3333), (1, 0x5555_5555_5555_5555)];
            masks
                .into_iter()
                .chain(rest)
                .fold(half, |x, (shift, mask)| (x | x << shift) & mask)
        }
        Self::new(
            self.0
                .iter()
                .flat_map(|&word| [spread(word & 0xffff_ffff), spread(word >> 32)])
                .collect(),
        )
    }

    /// The lowest `len` coefficients.
    pub fn truncated(&self, len: usize) -> Self {
        let mut words = self.0[..self.0.len().min(len.div_ceil(64))].to_vec();
        if let Some(last) = words.get_mut(len / 64) {
            *last &= (1 << (len % 64)) - 1;
        }
        Self::new(words)
    }

    /// The quotient by t^(64 `words`).
    pub fn without_low_words(mut self, words: usize) -> Self {
        self.0.drain(..words.min(self.0.len()));
        self
    }

    /// The lowest `len` coefficients in the opposite order.
    pub fn reversed(&self, len: usize) -> Self {
        let count = len.div_ceil(64);
        let word = |i: usize| {
            count
                .checked_sub(i + 1)
                .and_then(|i| self.0.get(i))
                .map_or(0, |w| w.reverse_bits())
        };
        let shifted = |i| ((u128::from(word(i + 1)) << 64 | u128::from(word(i))) >> (64 * count - len)) as u64;
        Self::new((0..count).map(shifted).collect())
    }

    /// `a b + c d`.
    pub fn dot([a, b]: [&Self; 2], [c, d]: [&Self; 2]) -> Self {
        let mut words = vec![0; (a.0.len() + b.0.len()).max(c.0.len() + d.0.len())];
        clmul::add_product(&mut words, &a.0, &b.0);
        clmul::add_product(&mut words, &c.0, &d.0);
        Self::new(words)
    }
}

impl AddAssign<&Poly> for Poly {
    #[allow(clippy::suspicious_op_assign_impl)]
    fn add_assign(&mut self, other: &Self) {
        let mut words = std::mem::take(&mut self.0);
        words.resize(words.len().max(other.0.len()), 0);
        xor_into(&mut words, &other.0);
        *self = Self::new(words);
    }
}

impl Mul for &Poly {
    type Output = Poly;

    fn mul(self, other: Self) -> Poly {
        let zero = Poly::default();
        Poly::dot([self, other], [&zero, &zero])
    }
}

/// A non-zero polynomial prepared for dividing by.
///
/// Reversed, a quotient is the start of a power series, so it comes a block at a time from the
/// series inverse of the reversed divisor.
#[derive(Debug)]
pub struct Divisor {
    value: Poly,
    reversed: Poly,
    inverse: Poly,
}

impl Divisor {
    pub fn new(value: Poly) -> Self {
        let reversed = value.reversed(value.len());
        // Newton's step in characteristic 2: if g f = 1 mod t^n, then (g^2 f) f = 1 mod t^2n.
        let wanted = 64 * value.0.len();
        let mut inverse = Poly::small(1);
        for halvings in (0..wanted.next_power_of_two().ilog2()).rev() {
            let len = wanted.div_ceil(1 << halvings);
            inverse = (&inverse.square() * &reversed.truncated(len)).truncated(len);
        }
        Self {
            value,
            reversed,
            inverse,
        }
    }

    pub fn value(&self) -> &Poly {
        &self.value
    }

    pub fn degree(&self) -> usize {
        self.value.len() - 1
    }

    pub fn quotient(&self, dividend: &Poly) -> Poly {
        let len = dividend.len().saturating_sub(self.degree());
        let count = len.div_ceil(64);
        let block = self.value.0.len();
        let mut rest = dividend.reversed(dividend.len()).0;
        rest.resize(count + block, 0);
        let mut digits = vec![0; 2 * block];
        for start in (0..count).step_by(block) {
            let size = block.min(count - start);
            digits.fill(0);
            clmul::add_product(
                &mut digits,
                &rest[start..start + size],
                &self.inverse.0[..size.min(self.inverse.0.len())],
            );
            if start + size < count {
                clmul::add_product(&mut rest[start..], &digits[..size], &self.reversed.0);
            }
            rest[start..start + size].copy_from_slice(&digits[..size]);
        }
        Poly::new(rest).reversed(len)
    }

    /// The quotient and the remainder.
    pub fn divide(&self, dividend: &Poly) -> (Poly, Poly) {
        let quotient = self.quotient(dividend);
        let mut remainder = &quotient * &self.value;
        remainder += dividend;
        (quotient, remainder)
    }

    pub fn remainder(&self, dividend: &Poly) -> Poly {
        self.divide(dividend).1
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::random::Random;

    fn monomial(degree: usize) -> Poly {
        Poly::small(1).reversed(degree + 1)
    }

    pub fn random_poly(random: &mut Random, degree: usize) -> Poly {
        let mut poly = Poly::new((0..=degree / 64).map(|_| random.word()).collect()).truncated(degree);
        poly += &monomial(degree);
        poly
    }

    pub fn long_division(dividend: &Poly, divisor: &Poly) -> (Poly, Poly) {
        let mut quotient = Poly::default();
        let mut remainder = dividend.clone();
        while let Some(shift) = remainder.len().checked_sub(divisor.len()) {
            quotient += &monomial(shift);
            remainder += &(&monomial(shift) * divisor);
        }
        (quotient, remainder)
    }

    #[test]
    fn division_matches_long_division() {
        let mut random = Random::new(2);
        let degrees = [0, 1, 5, 63, 64, 65, 127, 128, 200, 1000, 5000];
        for (m, n) in degrees.iter().flat_map(|&m| degrees.map(|n| (m, n))) {
            let a = random_poly(&mut random, m);
            let b = random_poly(&mut random, n);
            assert_eq!(
                Divisor::new(b.clone()).divide(&a),
                long_division(&a, &b),
                "degrees {m} and {n}"
            );
            assert_eq!(a.square(), &a * &a);
        }
    }
}
