//! Carry-less multiplication of word arrays: Karatsuba over a schoolbook kernel.
//!
//! The kernel is VPCLMULQDQ, PCLMULQDQ or a portable table, chosen at run time. This is the
//! library's only unsafe code. Each kernel is verified against multiplication a bit at a time.

use super::xor_into;

/// A schoolbook kernel. A variant is only made once the processor is known to run it.
#[derive(Clone, Copy, Debug)]
enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Pclmul,
    #[cfg(target_arch = "x86_64")]
    Vpclmul,
}

/// The most words in an operand of a kernel.
#[cfg(target_arch = "x86_64")]
const MOST_WORDS: usize = 64;

impl Kernel {
    /// The kernels that this processor runs, fastest first.
    fn available() -> impl Iterator<Item = Self> {
        let vector_kernels: [Option<Self>; _] = [
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("vpclmulqdq")).then_some(Self::Vpclmul),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("pclmulqdq").then_some(Self::Pclmul),
        ];
        vector_kernels.into_iter().flatten().filter(|_| !cfg!(feature = "portable")).chain([Self::Portable])
    }

    /// The length up to which the kernel beats another level of Karatsuba.
    fn reach(self) -> usize {
        match self {
            Self::Portable => 8,
            #[cfg(target_arch = "x86_64")]
            Self::Pclmul => 24,
            #[cfg(target_arch = "x86_64")]
            Self::Vpclmul => MOST_WORDS,
        }
    }

    #[allow(unsafe_code)]
    fn schoolbook(self, out: &mut [u64], a: &[u64], b: &[u64]) {
        match self {
            Self::Portable => portable(out, a, b),
            // SAFETY: `available` made this variant, so the processor has the instructions.
            #[cfg(target_arch = "x86_64")]
            Self::Pclmul => unsafe { x86::pclmul(out, a, b) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Self::Vpclmul => unsafe { x86::vpclmul(out, a, b) },
        }
    }

    fn add_product(self, out: &mut [u64], a: &[u64], b: &[u64], scratch: &mut [u64]) {
        let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
        let half = long.len().div_ceil(2);
        if long.len() <= self.reach() {
            self.schoolbook(out, short, long);
        } else if short.len() <= half.max(self.reach()) {
            let piece = short.len().max(self.reach());
            for (i, part) in long.chunks(piece).enumerate() {
                self.add_product(&mut out[i * piece..], short, part, scratch);
            }
        } else {
            // With X one half's shift: ab = (1 + X) a0 b0 + X (1 + X) a1 b1 + X (a0 + a1)(b0 + b1).
            let ((a0, a1), (b0, b1)) = (short.split_at(half), long.split_at(half));
            let (buffer, scratch) = scratch.split_at_mut(2 * half);
            for (x, y, shift) in [(a0, b0, 0), (a1, b1, half)] {
                let product = &mut buffer[..x.len() + y.len()];
                product.fill(0);
                self.add_product(product, x, y, scratch);
                xor_into(&mut out[shift..], product);
                xor_into(&mut out[shift + half..], product);
            }
            let (a_sum, b_sum) = buffer.split_at_mut(half);
            a_sum.copy_from_slice(a0);
            b_sum.copy_from_slice(b0);
            xor_into(a_sum, a1);
            xor_into(b_sum, b1);
            self.add_product(&mut out[half..], a_sum, b_sum, scratch);
        }
    }

    fn run(self, out: &mut [u64], a: &[u64], b: &[u64]) {
        let short = a.len().min(b.len());
        if short > 0 {
            let mut scratch = vec![0; if short > self.reach() { 4 * short + 128 } else { 0 }];
            self.add_product(out, a, b, &mut scratch);
        }
    }
}

/// `out ^= a * b`, where `out` has at least as many words as `a` and `b` together.
pub fn add_product(out: &mut [u64], a: &[u64], b: &[u64]) {
    Kernel::available().next().unwrap_or(Kernel::Portable).run(out, a, b);
}

fn portable(out: &mut [u64], a: &[u64], b: &[u64]) {
    for (i, &x) in a.iter().enumerate() {
        let mut multiples = [0u128; 16];
        for k in 1..16 {
            multiples[k] = (multiples[k / 2] << 1) ^ if k % 2 == 1 { u128::from(x) } else { 0 };
        }
        for (j, &y) in b.iter().enumerate() {
            let product = (0..16).fold(0, |sum, k| sum ^ (multiples[(y >> (4 * k)) as usize & 15] << (4 * k)));
            out[i + j] ^= product as u64;
            out[i + j + 1] ^= (product >> 64) as u64;
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{MOST_WORDS, xor_into};
    use bytemuck::cast;
    use std::arch::x86_64::*;

    #[target_feature(enable = "pclmulqdq")]
    pub fn pclmul(out: &mut [u64], a: &[u64], b: &[u64]) {
        for k in 0..a.len() + b.len() - 1 {
            let mut sum = _mm_setzero_si128();
            for i in (k + 1).saturating_sub(b.len())..a.len().min(k + 1) {
                sum = _mm_xor_si128(sum, _mm_clmulepi64_si128::<0>(cast([a[i], 0]), cast([b[k - i], 0])));
            }
            xor_into(&mut out[k..k + 2], &cast::<_, [u64; 2]>(sum));
        }
    }

    /// Makes eight words of the product at a time, from a sliding window on `b`.
    #[allow(unsafe_code)]
    #[target_feature(enable = "avx512f,vpclmulqdq")]
    pub fn vpclmul(out: &mut [u64], a: &[u64], b: &[u64]) {
        assert!(b.len() <= MOST_WORDS);
        let mut padded = [0; MOST_WORDS + 16];
        padded[8..8 + b.len()].copy_from_slice(b);
        let mut last_odd = _mm512_setzero_si512();
        for (block, words) in out[..a.len() + b.len()].chunks_mut(8).enumerate() {
            let k = 8 * block;
            let (mut even, mut odd) = (_mm512_setzero_si512(), _mm512_setzero_si512());
            let first = (k + 1).saturating_sub(b.len());
            for (i, &word) in (first..).zip(&a[first..a.len().min(k + 8)]) {
                // SAFETY: the range of `i` keeps the index in 1..b.len() + 8, and `padded` has
                // eight more words than that.
                let window = unsafe { _mm512_loadu_si512(padded.as_ptr().add(8 + k - i).cast()) };
                let word = _mm512_set1_epi64(word as i64);
                even = _mm512_xor_si512(even, _mm512_clmulepi64_epi128::<0x00>(word, window));
                odd = _mm512_xor_si512(odd, _mm512_clmulepi64_epi128::<0x10>(word, window));
            }
            let sum = _mm512_xor_si512(even, _mm512_alignr_epi64::<7>(odd, last_odd));
            let mut lanes = [0u64; 8];
            // SAFETY: `lanes` is 64 bytes long.
            unsafe { _mm512_storeu_si512(lanes.as_mut_ptr().cast(), sum) };
            xor_into(words, &lanes);
            last_odd = odd;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{algebra::ones, random::Random};

    #[test]
    fn every_kernel_multiplies_like_shifts_and_xors() {
        let mut random = Random::new(1);
        let lengths = [0, 1, 2, 7, 8, 9, 24, 25, 63, 64, 65, 129, 131, 260];
        for (m, n) in lengths.iter().flat_map(|&m| lengths.map(|n| (m, n))) {
            let [a, b] = [m, n].map(|len| (0..len).map(|_| random.word()).collect::<Vec<_>>());
            let mut expected = vec![1; m + n];
            for (i, &x) in a.iter().enumerate() {
                for (j, &y) in b.iter().enumerate() {
                    let product = ones(x).fold(0, |sum, bit| sum ^ (u128::from(y) << bit));
                    expected[i + j] ^= product as u64;
                    expected[i + j + 1] ^= (product >> 64) as u64;
                }
            }
            for kernel in Kernel::available() {
                let mut out = vec![1; m + n];
                kernel.run(&mut out, &a, &b);
                assert_eq!(out, expected, "{kernel:?} on {m} x {n} words");
            }
        }
    }
}
