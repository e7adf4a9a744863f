//! Vectors modulo k: a bit an entry when k is 2, and a byte an entry otherwise.

use super::{vectorised, xor_into};
use bytemuck::{cast_slice, cast_slice_mut};
use std::ops::Range;

/// Storage past `len` is always zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Vector {
    modulus: u8,
    len: usize,
    words: Vec<u64>,
}

impl Vector {
    pub fn words_for(modulus: u8, len: usize) -> usize {
        len.div_ceil(if modulus == 2 { 64 } else { 8 })
    }

    pub fn zeros(modulus: u8, len: usize) -> Self {
        Self {
            modulus,
            len,
            words: vec![0; Self::words_for(modulus, len)],
        }
    }

    /// Like [`Self::zeros`], but `None` when the memory is not there.
    pub fn try_zeros(modulus: u8, len: usize) -> Option<Self> {
        Some(Self {
            modulus,
            len,
            words: bytemuck::try_zeroed_vec(Self::words_for(modulus, len)).ok()?,
        })
    }

    pub fn from_values(modulus: u8, values: impl ExactSizeIterator<Item = u8>) -> Self {
        let mut vector = Self::zeros(modulus, values.len());
        for (i, value) in values.enumerate() {
            vector.set(i, value);
        }
        vector
    }

    /// With zeros after it.
    pub fn lengthen(&mut self, len: usize) {
        self.len = len;
        self.words.resize(Self::words_for(self.modulus, len), 0);
    }

    pub fn modulus(&self) -> u8 {
        self.modulus
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    fn is_binary(&self) -> bool {
        self.modulus == 2
    }

    fn bytes(&self) -> &[u8] {
        cast_slice(&self.words)
    }

    #[inline]
    pub fn get(&self, i: usize) -> u8 {
        if self.is_binary() {
            (self.words[i / 64] >> (i % 64)) as u8 & 1
        } else {
            self.bytes()[i]
        }
    }

    #[inline]
    pub fn set(&mut self, i: usize, value: u8) {
        if self.is_binary() {
            let word = &mut self.words[i / 64];
            *word = *word & !(1 << (i % 64)) | u64::from(value) << (i % 64);
        } else {
            cast_slice_mut(&mut self.words)[i] = value;
        }
    }

    /// Adds `amount`, of any size, to one entry.
    pub fn advance(&mut self, i: usize, amount: usize) {
        let modulus = usize::from(self.modulus);
        self.set(i, ((usize::from(self.get(i)) + amount % modulus) % modulus) as u8);
    }

    /// The entries at `places`, in that order.
    pub fn gather(&self, places: &[u32]) -> Self {
        Self::from_values(self.modulus, places.iter().map(|&place| self.get(place as usize)))
    }

    /// Puts the entries of `values` back at `places`. It is the reverse of [`gather`](Self::gather).
    pub fn scatter(&mut self, places: &[u32], values: &Self) {
        for (i, &place) in places.iter().enumerate() {
            self.set(place as usize, values.get(i));
        }
    }

    pub fn add(&mut self, other: &Self, factor: u8) {
        self.add_from(0, other, factor);
    }

    /// Adds `factor` times `other`, whose entries before `start` are zero.
    #[inline]
    pub fn add_from(&mut self, start: usize, other: &Self, factor: u8) {
        let word = if self.is_binary() { start / 64 } else { start / 8 };
        add_words(&mut self.words[word..], &other.words[word..], factor, self.modulus);
    }

    /// Subtracts `factor` times `other`, whose entries before `start` are zero.
    #[inline]
    pub fn subtract_from(&mut self, start: usize, other: &Self, factor: u8) {
        if factor != 0 {
            self.add_from(start, other, self.modulus - factor);
        }
    }

    pub fn scaled(&self, factor: u8) -> Self {
        let mut product = Self::zeros(self.modulus, self.len);
        product.add(self, factor);
        product
    }

    /// The first place from `start` on whose entry is not zero.
    pub fn first_nonzero(&self, start: usize) -> Option<usize> {
        if !self.is_binary() {
            return self.bytes()[start..]
                .iter()
                .position(|&byte| byte != 0)
                .map(|i| start + i);
        }
        let first = self.words.get(start / 64)? & u64::MAX << (start % 64);
        let words = std::iter::once(first).chain(self.words[start / 64 + 1..].iter().copied());
        (start / 64..)
            .zip(words)
            .find(|&(_, word)| word != 0)
            .map(|(i, word)| 64 * i + word.trailing_zeros() as usize)
    }

    /// The last place before `end` whose entry is not zero.
    pub fn last_nonzero(&self, end: usize) -> Option<usize> {
        (0..end).rfind(|&i| self.get(i) != 0)
    }

    /// The places whose entries are not zero, in order.
    pub fn support(&self) -> impl Iterator<Item = usize> {
        // A hand-written iterator keeps a `for` loop over it tight, which a chain of adapters does not.
        let entry_shift = if self.is_binary() { 0 } else { u8::BITS.ilog2() };
        let entry_mask = if self.is_binary() { 1 } else { u64::from(u8::MAX) };
        let mut words_read = 0;
        let mut unvisited = 0u64;
        std::iter::from_fn(move || {
            while unvisited == 0 {
                let word = *self.words.get(words_read)?;
                unvisited = if self.is_binary() { word } else { u64::from_le(word) };
                words_read += 1;
            }
            let entry = unvisited.trailing_zeros() >> entry_shift;
            unvisited &= !(entry_mask << (entry << entry_shift));
            Some((words_read - 1) * (64 >> entry_shift) + entry as usize)
        })
    }

    /// How many entries are not zero.
    pub fn support_size(&self) -> u64 {
        if self.is_binary() {
            self.total()
        } else {
            self.bytes().iter().filter(|&&byte| byte != 0).count() as u64
        }
    }

    /// The sum of the entries as whole numbers.
    pub fn total(&self) -> u64 {
        if self.is_binary() {
            count_bits(&self.words)
        } else {
            sum_bytes(self.bytes())
        }
    }

    #[inline]
    pub fn total_in(&self, range: Range<usize>) -> u64 {
        if range.len() <= 4 {
            return range.map(|i| u64::from(self.get(i))).sum();
        }
        if !self.is_binary() {
            return sum_bytes(&self.bytes()[range]);
        }
        let below = |i: usize| {
            self.words
                .get(i / 64)
                .map_or(0, |w| u64::from((w & ((1 << (i % 64)) - 1)).count_ones()))
        };
        count_bits(&self.words[range.start / 64..range.end / 64]) + below(range.end) - below(range.start)
    }

    pub fn dot(&self, other: &Self) -> u8 {
        let sum: u64 = if self.is_binary() {
            self.words
                .iter()
                .zip(&other.words)
                .fold(0, |sum, (a, b)| sum ^ (a & b))
                .count_ones()
                .into()
        } else {
            self.bytes()
                .iter()
                .zip(other.bytes())
                .map(|(&a, &b)| u64::from(a) * u64::from(b))
                .sum()
        };
        (sum % u64::from(self.modulus)) as u8
    }

    /// Whether this vector is the smaller at the first place where the two differ.
    pub fn precedes(&self, other: &Self) -> bool {
        if self.is_binary() {
            self.words
                .iter()
                .map(|w| w.reverse_bits())
                .lt(other.words.iter().map(|w| w.reverse_bits()))
        } else {
            self.bytes() < other.bytes()
        }
    }
}

/// `target += factor * source`, on the storage of two vectors.
#[inline]
fn add_words(target: &mut [u64], source: &[u64], factor: u8, modulus: u8) {
    match (factor, modulus) {
        (0, _) => {}
        (_, 2) if source.len() <= 8 => xor_into(target, source),
        (_, 2) => add_bits(target, source),
        _ => add_bytes(cast_slice_mut(target), cast_slice(source), factor, modulus),
    }
}

vectorised! {
    fn add_bits(target: &mut [u64], source: &[u64]) {
        xor_into(target, source);
    }
}

vectorised! {
    fn add_bytes(target: &mut [u8], source: &[u8], factor: u8, modulus: u8) {
        ByteModulus::new(modulus).add(target, source, factor);
    }
}

/// A modulus with its reciprocal, for use inside a vectorised function.
#[derive(Clone, Copy)]
pub struct ByteModulus {
    modulus: u16,
    reciprocal: u16,
}

impl ByteModulus {
    #[inline(always)]
    pub fn new(modulus: u8) -> Self {
        Self {
            modulus: modulus.into(),
            reciprocal: u16::MAX / u16::from(modulus),
        }
    }

    /// `target += factor * source`.
    #[inline(always)]
    pub fn add(self, target: &mut [u8], source: &[u8], factor: u8) {
        for (a, &b) in target.iter_mut().zip(source) {
            // The estimated quotient is right or one too small. Nothing here can overflow; the
            // wrapping forms keep the loop vectorised when overflow checks are on.
            let sum = u16::from(*a).wrapping_add(u16::from(factor).wrapping_mul(b.into()));
            let quotient = (u32::from(sum).wrapping_mul(self.reciprocal.into()) >> 16) as u16;
            let rest = sum.wrapping_sub(quotient.wrapping_mul(self.modulus));
            *a = rest.min(rest.wrapping_sub(self.modulus)) as u8;
        }
    }
}

vectorised! {
    pub fn count_bits(words: &[u64]) -> u64 {
        words.iter().fold(0, |sum, word| sum.wrapping_add(word.count_ones().into()))
    }
}

vectorised! {
    fn sum_bytes(bytes: &[u8]) -> u64 {
        let part = |chunk: &[u8]| chunk.iter().fold(0u16, |sum, &byte| sum.wrapping_add(byte.into()));
        bytes.chunks(256).map(|chunk| u64::from(part(chunk))).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn vectors_match_arithmetic_an_entry_at_a_time() {
        let mut random = Random::new(4);
        for modulus in 2..=255u8 {
            for len in [1, 63, 64, 65, 700] {
                let k = usize::from(modulus);
                let [a, b] = [(); 2].map(|()| (0..len).map(|_| random.below(k) as u8).collect::<Vec<_>>());
                let [mut x, y] = [&a, &b].map(|values| Vector::from_values(modulus, values.iter().copied()));
                let dot = a
                    .iter()
                    .zip(&b)
                    .map(|(&a, &b)| usize::from(a) * usize::from(b))
                    .sum::<usize>();
                assert_eq!(usize::from(x.dot(&y)), dot % k);
                assert_eq!(x.precedes(&y), a < b);
                let start = random.below(len);
                assert_eq!(
                    x.total_in(start..len),
                    a[start..].iter().map(|&v| u64::from(v)).sum::<u64>()
                );
                assert_eq!(x.first_nonzero(start), (start..len).find(|&i| a[i] != 0));
                assert!(x.support().eq((0..len).filter(|&i| a[i] != 0)));
                x.add(&y, modulus - 1);
                assert!((0..len).all(|i| usize::from(x.get(i)) == (usize::from(a[i]) + k - usize::from(b[i])) % k));
            }
        }
    }

    #[test]
    fn the_largest_sums_reduce_fully() {
        for modulus in 3..=255u8 {
            for factor in [modulus - 1, modulus - 2] {
                let mut sums: Vec<u8> = (0..modulus).collect();
                add_bytes(&mut sums, &[modulus - 1; 255], factor, modulus);
                let expected = |a| (u32::from(a) + u32::from(factor) * u32::from(modulus - 1)) % u32::from(modulus);
                assert!(sums.iter().map(|&sum| u32::from(sum)).eq((0..modulus).map(expected)));
            }
        }
    }
}
