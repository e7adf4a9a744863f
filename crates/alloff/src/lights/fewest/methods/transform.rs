//! The weight of every word of a code, by a blocked Walsh-Hadamard transform.
//!
//! Score a button +1 if it is not pressed and -1 if it is. A word's score is then the transform, at
//! its index, of the table that sums the offset's scores by signature. The top bits of the index
//! choose a block that fits in the cache, and only flip the signs of the terms. The lowest five
//! bits are the lanes of a vector: a term adds a ready-made row of signs, so no butterfly crosses
//! lanes.
//!
//! Time: a fraction of a cycle a word, nearly whatever the number of buttons. Verified against
//! walking every word.
//!
//! The loops are shaped for the compiler, so benchmark any change.

use crate::algebra::{ones, vectorised};
use crate::control::Run;
use crate::lights::fewest::code::{Code, Collector};
use crate::lights::fewest::tracker::Tracker;
use crate::lights::fewest::word::Word;
use std::collections::HashMap;
use std::num::Wrapping;
use std::ops::{Add, Mul, Range, Sub};

const LANE_BITS: usize = 5;
const LANES: usize = 1 << LANE_BITS;
/// A chunk of 2^9 rows of 16-bit scores is 32 kB, so the work within it stays in the first-level cache.
const CHUNK_BITS: usize = 9;
/// A block of 2^12 rows stays in the second-level cache, and shares the cost of adding the terms.
const ROW_BITS: usize = 12;
/// A job covers 2^20 words, or one block if that is larger.
const JOB_BITS: usize = 20;
/// With many terms a block of up to 2^14 rows pays, though it leaves the cache.
const MOST_ROW_BITS: usize = 14;
/// The speed of a transform, once it is set up.
const SOLUTIONS_PER_NANOSECOND: f64 = 10.0;
const SETUP_NANOSECONDS: f64 = 2000.0;

trait Score: bytemuck::Pod + Default + Ord + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    fn from(value: i32) -> Self;
    fn get(self) -> i64;
}

macro_rules! scores {
    ($($int:ty),*) => {$(
        impl Score for Wrapping<$int> {
            #[inline(always)]
            fn from(value: i32) -> Self {
                Wrapping(value as $int)
            }
            #[inline(always)]
            fn get(self) -> i64 {
                self.0.into()
            }
        }
    )*};
}
scores!(i16, i32);

type Lanes<T> = [T; LANES];

#[inline(always)]
fn combined<T: Score>(mut lanes: Lanes<T>, others: &Lanes<T>, combine: impl Fn(T, T) -> T) -> Lanes<T> {
    for i in 0..LANES {
        lanes[i] = combine(lanes[i], others[i]);
    }
    lanes
}

/// The buttons of one signature, which is split into a lane, a row and the bits that choose blocks.
struct Term {
    block: u64,
    score: i32,
    row: u16,
    lane: u8,
}

/// For a code of dimension below 64.
pub struct Transform {
    /// The terms of each chunk of rows.
    chunks: Vec<Vec<Term>>,
    buttons: i64,
    dimension: usize,
    row_bits: usize,
    /// The sum of the terms' sizes, which no score passes.
    highest: i64,
}

impl Transform {
    /// Roughly what it costs to weigh this many solutions.
    pub fn nanoseconds(solutions: f64) -> f64 {
        solutions / SOLUTIONS_PER_NANOSECOND + SETUP_NANOSECONDS
    }

    pub fn new(code: &Code) -> Self {
        let mut scores = HashMap::with_capacity(code.columns.len().min(1 << code.dimension.min(MOST_ROW_BITS)));
        for column in &code.columns {
            *scores.entry(column.signature as u64).or_insert(0i32) += if column.pressed { -1 } else { 1 };
        }
        scores.retain(|_, score| *score != 0);
        let row_bits = ((scores.len() + 1).ilog2() as usize)
            .clamp(ROW_BITS, MOST_ROW_BITS)
            .min(code.dimension.saturating_sub(LANE_BITS));
        let term = |(&signature, &score): (&u64, &i32)| Term {
            block: signature >> (LANE_BITS + row_bits),
            score,
            row: (signature >> LANE_BITS & ((1 << row_bits) - 1)) as u16,
            lane: signature as u8 % LANES as u8,
        };
        let mut chunks: Vec<Vec<Term>> = (0..1 << row_bits.saturating_sub(CHUNK_BITS))
            .map(|_| Vec::new())
            .collect();
        for term in scores.iter().map(term) {
            chunks[usize::from(term.row) >> CHUNK_BITS].push(term);
        }
        Self {
            chunks,
            buttons: code.columns.len() as i64,
            dimension: code.dimension,
            row_bits,
            highest: scores.values().map(|&score| i64::from(score.abs())).sum(),
        }
    }

    fn job_bits(&self) -> usize {
        JOB_BITS.max(LANE_BITS + self.row_bits).min(self.dimension)
    }

    /// All the jobs, in runs of about 2^`bits` words.
    pub fn instalments(&self, bits: usize) -> impl Iterator<Item = Range<u64>> + use<> {
        let jobs = self.jobs_for(self.dimension);
        let size = self.jobs_for(bits);
        (0..jobs / size).map(move |i| i * size..(i + 1) * size)
    }

    /// How many jobs cover the first 2^`bits` words, or all of them if they are fewer.
    pub fn jobs_for(&self, bits: usize) -> u64 {
        1 << bits.min(self.dimension).saturating_sub(self.job_bits())
    }

    /// Offers the collector every word within its limit.
    pub fn run_all(&self, collector: &Collector, tracker: &mut Tracker) -> Run {
        self.run(0..self.jobs_for(self.dimension), collector, tracker)
    }

    pub fn run(&self, jobs: Range<u64>, collector: &Collector, tracker: &mut Tracker) -> Run {
        let blocks = 1 << self.job_bits().saturating_sub(LANE_BITS + self.row_bits);
        tracker.share(jobs, |scratch, job| {
            let blocks = job * blocks..(job + 1) * blocks;
            if self.highest <= i16::MAX.into() {
                scan::<Wrapping<i16>>(self, blocks, scratch, collector)
            } else {
                scan::<Wrapping<i32>>(self, blocks, scratch, collector)
            }
        })
    }
}

vectorised! {
    fn scan<T: Score>(transform: &Transform, blocks: Range<u64>, scratch: &mut Vec<u64>, collector: &Collector) {
        // The rows of a Hadamard matrix, and then the same negated.
        let all = super::aligned::<Lanes<T>>(scratch, 2 * LANES + (1 << transform.row_bits));
        let (signs, rows) = all.split_at_mut(2 * LANES);
        for (i, row) in signs.iter_mut().enumerate() {
            for (lane, sign) in row.iter_mut().enumerate() {
                *sign = T::from(1 - 2 * ((i & (lane | LANES)).count_ones() as i32 & 1));
            }
        }
        let chunk_bits = CHUNK_BITS.min(transform.row_bits);
        let mut found = Vec::new();
        for block in blocks {
            for (chunk, terms) in rows.chunks_exact_mut(1 << chunk_bits).zip(&transform.chunks) {
                chunk.fill([T::default(); LANES]);
                for term in terms {
                    let flip = (term.block & block).count_ones() as usize & 1;
                    let row = &mut chunk[usize::from(term.row) % (1 << CHUNK_BITS)];
                    let score = T::from(term.score);
                    let signs = &signs[(usize::from(term.lane) % LANES) | (flip * LANES)];
                    *row = combined(*row, signs, |sum, sign| sum + sign * score);
                }
                transform_levels(chunk, 0..chunk_bits);
            }
            transform_levels(rows, chunk_bits..transform.row_bits);

            let mut needed = (transform.buttons - 2 * collector.limit()).max(-transform.highest);
            for (group, first) in rows.chunks(8).zip((block << transform.row_bits..).step_by(8)) {
                let highest = group.iter().fold(group[0], |highest, row| combined(highest, row, T::max));
                if needed > transform.highest || !reaches(&highest, needed) {
                    continue;
                }
                for (row, number) in group.iter().zip(first..) {
                    for lane in ones(reaching(row, needed.min(transform.highest))) {
                        let score = row[lane % LANES].get();
                        let index = number << LANE_BITS | lane as u64;
                        if score >= needed && index >> transform.dimension == 0 {
                            found.push(Word::new((transform.buttons - score) / 2, index.into()));
                            // Indices rise, so a later word of the same weight cannot be the least.
                            needed = if collector.wants_one() { score + 1 } else { needed };
                        }
                    }
                }
            }
            collector.offer(&mut found);
        }
    }
}

#[inline(always)]
fn reaches<T: Score>(row: &Lanes<T>, needed: i64) -> bool {
    let needed = T::from(needed as i32);
    row.iter().fold(false, |any, &score| any | (score >= needed))
}

/// A bit for each lane that does.
#[inline(always)]
fn reaching<T: Score>(row: &Lanes<T>, needed: i64) -> u64 {
    let needed = T::from(needed as i32);
    (0..LANES)
        .fold(0u32, |lanes, lane| lanes | u32::from(row[lane] >= needed) << lane)
        .into()
}

/// Transforms along these bits of the row number, three in one pass where it can.
#[inline(always)]
fn transform_levels<T: Score>(rows: &mut [Lanes<T>], mut levels: Range<usize>) {
    let scores: &mut [T] = bytemuck::cast_slice_mut(rows);
    while !levels.is_empty() {
        levels.start += match (levels.start, levels.len()) {
            (0, 3..) => three_levels::<T, LANES>(scores),
            (3, 3..) => three_levels::<T, { LANES << 3 }>(scores),
            (6, 3..) => three_levels::<T, { LANES << 6 }>(scores),
            (9, 3..) => three_levels::<T, { LANES << 9 }>(scores),
            (level, _) => one_level(scores, LANES << level),
        };
    }
}

#[inline(always)]
fn one_level<T: Score>(scores: &mut [T], stride: usize) -> usize {
    for group in scores.chunks_exact_mut(2 * stride) {
        let (low, high) = group.split_at_mut(stride);
        for (a, b) in low.iter_mut().zip(high) {
            (*a, *b) = (*a + *b, *a - *b);
        }
    }
    1
}

/// The stride is a constant so that the compiler sees that the eight runs do not overlap, and
/// vectorises the inner loop.
#[inline(always)]
fn three_levels<T: Score, const STRIDE: usize>(scores: &mut [T]) -> usize {
    #[inline(always)]
    fn two_levels<T: Score>(a: T, b: T, c: T, d: T) -> [T; 4] {
        [
            (a + b) + (c + d),
            (a - b) + (c - d),
            (a + b) - (c + d),
            (a - b) - (c - d),
        ]
    }
    for group in scores.as_chunks_mut::<STRIDE>().0.as_chunks_mut::<8>().0 {
        let [a, b, c, d, e, f, g, h] = group;
        for i in 0..STRIDE {
            let low = two_levels(a[i], b[i], c[i], d[i]);
            let high = two_levels(e[i], f[i], g[i], h[i]);
            a[i] = low[0] + high[0];
            b[i] = low[1] + high[1];
            c[i] = low[2] + high[2];
            d[i] = low[3] + high[3];
            e[i] = low[0] - high[0];
            f[i] = low[1] - high[1];
            g[i] = low[2] - high[2];
            h[i] = low[3] - high[3];
        }
    }
    3
}
