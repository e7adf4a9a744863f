//! Seeded random choices that are the same on every platform and in every release.
//!
//! They use ChaCha8's raw words, and never a crate's sampling method, which a new version could change.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::ops::Range;

/// The ChaCha8 stream whose key is the seed, little-endian and padded with zeros. Every choice is
/// derived from its words here, so no dependency's sampling method can change what a seed gives.
#[derive(Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`. The bias is under `bound` / 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    /// A number in a range, in 2^24 even steps.
    pub fn within(&mut self, range: Range<f32>) -> f32 {
        const STEPS: usize = 1 << f32::MANTISSA_DIGITS;
        range.start + (range.end - range.start) * (self.below(STEPS) as f32 / STEPS as f32)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
