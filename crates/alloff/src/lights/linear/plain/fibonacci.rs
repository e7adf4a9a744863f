//! The polynomials f_0 = 1, f_1 = t, f_(j+1) = t f_j + f_(j-1) over GF(2), and rows as sums of them.
//!
//! A row v stands for the sum of v_j f_j. Since t f_j = f_(j-1) + f_(j+1), multiplying by t adds
//! side neighbours. For m a power of two, f_(m+i) = t^m f_i + f_(m-2-i). So folding the upper half
//! of a row back onto the lower leaves two rows of half the length, and the change of basis takes
//! n log n bit operations.

use crate::algebra::poly::Poly;

/// f_n and f_(n-1) in some ring, by doubling: f_2n = (f_n + f_(n-1))^2 and f_(2n-1) = t f_(n-1)^2.
pub fn by_doubling<T>(
    n: usize,
    [one, zero]: [T; 2],
    add: impl Fn(T, &T) -> T,
    square: impl Fn(&T) -> T,
    times_t: impl Fn(&T) -> T,
) -> [T; 2] {
    (0..usize::BITS - n.leading_zeros())
        .rev()
        .fold([one, zero], |[high, low], bit| {
            let high = square(&high);
            let low = square(&low);
            if n >> bit & 1 == 1 {
                [times_t(&high), add(high, &low)]
            } else {
                let odd = times_t(&low);
                [add(high, &low), odd]
            }
        })
}

pub fn sum(mut a: Poly, b: &Poly) -> Poly {
    a += b;
    a
}

/// Where a polynomial is evaluated.
#[derive(Clone, Copy)]
pub enum At {
    T,
    TPlusOne,
}

impl At {
    pub fn value(self) -> Poly {
        Poly::from_bits(match self {
            Self::T => 0b10,
            Self::TPlusOne => 0b11,
        })
    }
}

/// f_n and f_(n-1).
pub fn fibonacci_pair(n: usize, at: At) -> [Poly; 2] {
    let t = at.value();
    by_doubling(n, [Poly::from_bits(1), Poly::default()], sum, Poly::square, |p| p * &t)
}

pub fn fibonacci(n: usize, at: At) -> Poly {
    let [high, _] = fibonacci_pair(n, at);
    high
}

/// Folds each block of 2 `half` words: bit m + i is added to bit m - 2 - i.
fn fold_words(words: &mut [u64], half: usize) {
    for block in words.chunks_mut(2 * half).filter(|block| block.len() > half) {
        let (low, high) = block.split_at_mut(half);
        let mut carry = 0;
        for (target, source) in low.iter_mut().rev().zip(high.iter().copied().chain([0])) {
            *target ^= (source << 1 | carry).reverse_bits();
            carry = source >> 63;
        }
    }
}

/// For each k, the lower halves of the blocks of 2^(k+1) bits.
const LOWER_HALVES: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// The same fold on the blocks of 2^(`level`+1) bits within a word.
fn fold_bits(word: u64, level: usize) -> u64 {
    let upper = word >> (1 << level) & LOWER_HALVES[level];
    let mirrored = (0..level).fold(upper, |x, k| {
        (x & LOWER_HALVES[k]) << (1 << k) | x >> (1 << k) & LOWER_HALVES[k]
    });
    word ^ (mirrored >> 1 & LOWER_HALVES[level])
}

fn word_levels(words: usize) -> impl DoubleEndedIterator<Item = usize> {
    (0..words.next_power_of_two().ilog2()).map(|level| 1 << level)
}

pub fn from_row(row: &[u64]) -> Poly {
    let mut words = row.to_vec();
    for half in word_levels(row.len()).rev() {
        fold_words(&mut words, half);
    }
    for word in &mut words {
        *word = (1..LOWER_HALVES.len()).rev().fold(*word, fold_bits);
    }
    Poly::new(words)
}

/// The row of `columns` cells that stands for a polynomial of lower degree.
pub fn to_row(poly: Poly, columns: usize) -> Vec<u64> {
    let mut words = poly.into_words();
    words.resize(columns.div_ceil(64), 0);
    for word in &mut words {
        *word = (1..LOWER_HALVES.len()).fold(*word, fold_bits);
    }
    for half in word_levels(words.len()) {
        fold_words(&mut words, half);
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubling_and_folding_match_the_recurrence() {
        let mut current = Poly::from_bits(1);
        let mut previous = Poly::default();
        for j in 0..700 {
            let mut row = vec![0; 11];
            row[j / 64] = 1 << (j % 64);
            assert_eq!(fibonacci(j, At::T), current);
            assert_eq!(from_row(&row), current);
            assert_eq!(to_row(current.clone(), 700), row);
            (current, previous) = (sum(&current * &Poly::from_bits(2), &previous), current);
        }
    }
}
