//! Seeks a hard board by changing one press at a time.
//!
//! The peak alone gives no sense of direction, so each step takes the change that most lowers the sum of
//! exp(β c) over all scores c. Changing a region's sum by 2 multiplies each term by exp(±2β), so one transform
//! of the terms rates every change. A region that has just changed may not change back for a few steps.
//!
//! Time: a transform for each step.

use super::signs::{Signs, transform};
use crate::algebra::vectorised;
use crate::control::{Meter, Run};
use crate::random::Random;

/// Terms this far below the peak count for nothing.
const DEPTH: usize = 256;
/// β is drawn from 1 up to 5, in fiftieths, and then scaled to the spread of the scores.
const SHARPNESS_CHOICES: usize = 200;
const SHARPNESS_STEPS: f32 = 50.0;
/// No term is smaller than this, since arithmetic on subnormal numbers is slow.
const LEAST_TERM: f32 = 1e-20;

vectorised! {
    /// Adds `by` to the scores where the column's parity is even, takes it from the rest, and returns the peak.
    fn change(scores: &mut [i32], column: usize, by: i32) -> i32 {
        let mut peak = i32::MIN;
        for (pattern, score) in (0u32..).zip(scores) {
            *score += if (pattern & column as u32).count_ones().is_multiple_of(2) { by } else { -by };
            peak = peak.max(*score);
        }
        peak
    }
}

vectorised! {
    /// Each column's entry rises with the harm of raising its sum.
    fn rate(scores: &[i32], peak: i32, terms: &[f32; DEPTH], rates: &mut [f32]) {
        for (rate, score) in rates.iter_mut().zip(scores) {
            *rate = terms[((peak - score) as usize).min(DEPTH - 1)];
        }
        transform(rates);
    }
}

/// One run from a random board, with settings that are drawn too, since no one choice suits every puzzle.
pub fn search(signs: &mut Signs, steps: usize, random: &mut Random, meter: &mut Meter) -> Run {
    let sharpness =
        (1.0 + random.below(SHARPNESS_CHOICES) as f32 / SHARPNESS_STEPS) / (signs.regions.len() as f32).sqrt();
    let terms = std::array::from_fn(|depth| (-sharpness * depth as f32).exp().max(LEAST_TERM));
    let longest_ban = 2 + random.below(signs.regions.len().isqrt() + 4);
    let mut sums: Vec<i32> = signs
        .regions
        .iter()
        .map(|region| region.size() % 2 * [1, -1][random.below(2)])
        .collect();
    let mut scores = signs.scores(&sums);
    let mut rates = vec![0.0; 1 << signs.patterns];
    let mut peak = scores.iter().copied().max().unwrap_or(0);
    // For each region, the steps at which its sum may next fall and rise.
    let mut banned_until = vec![[0; 2]; sums.len()];
    for step in 0..steps {
        rate(&scores, peak, &terms, &mut rates);
        let mut best: Option<(f32, usize, usize, i32)> = None;
        for (i, region) in signs.regions.iter().enumerate() {
            for (way, by) in [-2, 2].into_iter().enumerate() {
                let harm = rates[region.column] * by as f32;
                if banned_until[i][way] <= step
                    && (sums[i] + by).abs() <= region.size()
                    && best.is_none_or(|(least, ..)| harm < least)
                {
                    best = Some((harm, i, way, by));
                }
            }
        }
        if let Some((_, i, way, by)) = best {
            sums[i] += by;
            banned_until[i][1 - way] = step + 2 + random.below(longest_ban);
            peak = change(&mut scores, signs.regions[i].column, by);
        }
        if peak < signs.peak {
            signs.offer(&sums);
        }
        if signs.peak == signs.least_peak {
            break;
        }
        meter.tick(4 * rates.len())?;
    }
    Ok(())
}
