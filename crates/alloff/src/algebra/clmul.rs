//! Carry-less multiplication of word arrays: Karatsuba over a schoolbook kernel.
//!
//! The kernel is VPCLMULQDQ on 512 or 256 bits, PCLMULQDQ, PMULL or a portable table, chosen at run time. This
//! is the library's only unsafe code. Each kernel is verified against multiplication a bit at a time.
//!
//! The other vector code is plain Rust, but no plain Rust compiles to these instructions.

use super::xor_into;

/// A schoolbook kernel: `out ^= a * b`, for operands of up to `reach` words. Up to there it beats another level of
/// Karatsuba. One is only made once the processor is known to run it.
#[derive(Clone, Copy, Debug)]
struct Kernel {
    reach: usize,
    multiply: unsafe fn(&mut [u64], &[u64], &[u64]),
}

const PORTABLE: Kernel = Kernel {
    reach: 8,
    multiply: portable,
};

impl Kernel {
    /// The kernels that this processor runs, fastest first.
    fn available() -> impl Iterator<Item = Self> {
        let vector_kernels: [Option<Self>; _] = [
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("vpclmulqdq")).then_some(Self {
                reach: 64,
                multiply: x86::by_512,
            }),
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("vpclmulqdq")).then_some(Self {
                reach: 40,
                multiply: x86::by_256,
            }),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("pclmulqdq").then_some(Self {
                reach: 24,
                multiply: x86::by_128,
            }),
            #[cfg(target_arch = "aarch64")]
            std::arch::is_aarch64_feature_detected!("aes").then_some(Self {
                reach: 24,
                multiply: arm::pmull,
            }),
        ];
        vector_kernels
            .into_iter()
            .flatten()
            .filter(|_| !cfg!(feature = "portable"))
            .chain([PORTABLE])
    }

    #[allow(unsafe_code)]
    fn schoolbook(self, out: &mut [u64], a: &[u64], b: &[u64]) {
        // SAFETY: a kernel is safe but for its instructions, which `available` has found in the processor.
        unsafe { (self.multiply)(out, a, b) }
    }

    fn add_product(self, out: &mut [u64], a: &[u64], b: &[u64], scratch: &mut [u64]) {
        let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
        let half = long.len().div_ceil(2);
        if long.len() <= self.reach {
            self.schoolbook(out, short, long);
        } else if short.len() <= half.max(self.reach) {
            let piece = short.len().max(self.reach);
            for (i, part) in long.chunks(piece).enumerate() {
                self.add_product(&mut out[i * piece..], short, part, scratch);
            }
        } else {
            // With X one half's shift: ab = (1 + X) a0 b0 + X (1 + X) a1 b1 + X (a0 + a1)(b0 + b1).
            let (a0, a1) = short.split_at(half);
            let (b0, b1) = long.split_at(half);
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
            let mut scratch = vec![0; if short > self.reach { 4 * short + 128 } else { 0 }];
            self.add_product(out, a, b, &mut scratch);
        }
    }
}

/// `out ^= a * b`, where `out` has at least as many words as `a` and `b` together.
pub fn add_product(out: &mut [u64], a: &[u64], b: &[u64]) {
    Kernel::available().next().unwrap_or(PORTABLE).run(out, a, b);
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

/// Makes `N` words of the product at a time, from a sliding window on `b`. `add` multiplies a word of `a` by the
/// window's even words and by its odd ones, and adds the products to two sums. `merge` adds the odd sum to the even
/// one a word higher, and brings in the top word of the odd sum before.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline(always)]
fn windowed<const N: usize, V: bytemuck::Pod>(
    out: &mut [u64],
    a: &[u64],
    b: &[u64],
    add: impl Fn([V; 2], u64, V) -> [V; 2],
    merge: impl Fn(V, V, V) -> V,
) {
    use bytemuck::{Zeroable, cast_slice, pod_read_unaligned};
    /// No kernel reaches further, with a window's room at both ends.
    const ROOM: usize = 64 + 2 * 8;
    let mut padded = [0u64; ROOM];
    let mut before = V::zeroed();
    padded[N..N + b.len()].copy_from_slice(b);
    for (block, words) in out[..a.len() + b.len()].chunks_mut(N).enumerate() {
        let k = N * block;
        let first = (k + 1).saturating_sub(b.len());
        let end = a.len().min(k + N);
        let windows = padded[N + k + 1 - end..2 * N + k - first].windows(N).rev();
        let [even, odd] = a[first..end]
            .iter()
            .zip(windows)
            .fold(Zeroable::zeroed(), |sums, (&word, window)| {
                add(sums, word, pod_read_unaligned(cast_slice(window)))
            });
        let sum: [u64; N] = bytemuck::cast(merge(even, odd, before));
        match words.first_chunk_mut::<N>() {
            Some(whole) => xor_into(whole, &sum),
            None => xor_into(words, &sum),
        }
        before = odd;
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    macro_rules! kernel {
        ($name:ident, $features:literal, $words:literal, $vector:ty, $splat:ident, $xor:ident, $multiply:ident, $raise:expr) => {
            #[target_feature(enable = $features)]
            pub fn $name(out: &mut [u64], a: &[u64], b: &[u64]) {
                let add = |[even, odd]: [$vector; 2], word: u64, window| {
                    let word = $splat(word as i64);
                    [
                        $xor(even, $multiply::<0x00>(word, window)),
                        $xor(odd, $multiply::<0x10>(word, window)),
                    ]
                };
                super::windowed::<$words, _>(out, a, b, add, |even, odd, before| {
                    $xor(even, $raise(odd, before))
                });
            }
        };
    }

    kernel!(
        by_128,
        "pclmulqdq",
        2,
        __m128i,
        _mm_set1_epi64x,
        _mm_xor_si128,
        _mm_clmulepi64_si128,
        |odd, before| { _mm_xor_si128(_mm_slli_si128::<8>(odd), _mm_srli_si128::<8>(before)) }
    );
    kernel!(
        by_256,
        "avx2,vpclmulqdq",
        4,
        __m256i,
        _mm256_set1_epi64x,
        _mm256_xor_si256,
        _mm256_clmulepi64_epi128,
        |odd, before| { _mm256_alignr_epi8::<8>(odd, _mm256_permute2x128_si256::<0x03>(odd, before)) }
    );
    kernel!(
        by_512,
        "avx512f,vpclmulqdq",
        8,
        __m512i,
        _mm512_set1_epi64,
        _mm512_xor_si512,
        _mm512_clmulepi64_epi128,
        _mm512_alignr_epi64::<7>
    );
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use bytemuck::cast;
    use std::arch::aarch64::*;

    #[target_feature(enable = "neon,aes")]
    pub fn pmull(out: &mut [u64], a: &[u64], b: &[u64]) {
        let add = |[even, odd]: [uint64x2_t; 2], word, window| {
            let high = vmull_high_p64(vdupq_n_p64(word), vreinterpretq_p64_u64(window));
            [
                veorq_u64(even, cast(vmull_p64(word, vgetq_lane_u64::<0>(window)))),
                veorq_u64(odd, cast(high)),
            ]
        };
        super::windowed::<2, _>(out, a, b, add, |even, odd, before| {
            veorq_u64(even, vextq_u64::<1>(before, odd))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{algebra::ones, random::Random};

    #[cfg(all(target_arch = "aarch64", not(feature = "portable")))]
    #[test]
    fn pmull_is_used_where_it_is_found() {
        assert_eq!(
            Kernel::available().count(),
            1 + usize::from(std::arch::is_aarch64_feature_detected!("pmull"))
        );
    }

    #[test]
    fn every_kernel_multiplies_like_shifts_and_xors() {
        let mut random = Random::new(1);
        let lengths = [0, 1, 2, 3, 7, 8, 9, 24, 25, 40, 41, 63, 64, 65, 129, 131, 260];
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
