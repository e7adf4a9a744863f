//! Polynomials over GF(2), packed 64 coefficients to a word.
//!
//! A product of two polynomials of n words takes about n^1.58 steps, by Karatsuba's method. A division costs a few
//! products. The tests compare it with long division, done one bit at a time.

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
    pub fn from_bits(bits: u128) -> Self {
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
        /// Moves bit i of a 32-bit number to bit 2i. That squares it, since the cross terms cancel in GF(2).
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
/// Long division finds a quotient from its highest term down. If every polynomial is written backwards, the same
/// terms come from the lowest up, and they are the first terms of the power series dividend / divisor. So one product
/// with the series 1 / divisor gives a whole block of them.
#[derive(Debug)]
pub struct Divisor {
    value: Poly,
    /// The value, written backwards.
    reversed: Poly,
    /// The series 1 / `reversed`, to as many words as the value has.
    inverse: Poly,
}

impl Divisor {
    pub fn new(value: Poly) -> Self {
        let reversed = value.reversed(value.len());
        // Newton's step in characteristic 2: if g f = 1 mod t^n, then (g^2 f) f = 1 mod t^2n.
        let precision = 64 * value.0.len();
        let mut inverse = Poly::from_bits(1);
        for halvings in (0..precision.next_power_of_two().ilog2()).rev() {
            let len = precision.div_ceil(1 << halvings);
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
        let quotient_len = dividend.len().saturating_sub(self.degree());
        let quotient_words = quotient_len.div_ceil(64);
        let block_words = self.value.0.len();
        // This starts as the reversed dividend. Each block is replaced in turn by that block of the reversed quotient.
        let mut words = dividend.reversed(dividend.len()).0;
        words.resize(quotient_words + block_words, 0);
        let mut product = vec![0; 2 * block_words];
        for start in (0..quotient_words).step_by(block_words) {
            let size = block_words.min(quotient_words - start);
            let inverse = &self.inverse.0[..size.min(self.inverse.0.len())];
            product.fill(0);
            clmul::add_product(&mut product, &words[start..start + size], inverse);
            let quotient_block = &product[..size];
            if start + size < quotient_words {
                // Take this block's multiple of the divisor away from what is left of the dividend.
                clmul::add_product(&mut words[start..], quotient_block, &self.reversed.0);
            }
            words[start..start + size].copy_from_slice(quotient_block);
        }
        Poly::new(words).reversed(quotient_len)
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
        Poly::from_bits(1).reversed(degree + 1)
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
