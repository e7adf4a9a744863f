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

use super::code::{Code, Keeper, Word};
use crate::algebra::vectorised;
use crate::lights::search::{Control, Run};
use std::collections::HashMap;
use std::num::Wrapping;
use std::ops::{Add, Mul, Range, Sub};

const LANE_BITS: usize = 5;
const LANES: usize = 1 << LANE_BITS;
/// 2^9 rows of 16-bit lanes are 32 kB, which stays in the first-level cache.
const ROW_BITS: usize = 9;
/// A job covers 2^20 words, or one block if that is larger.
const JOB_BITS: usize = 20;

trait Score: Copy + Default + Ord + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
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

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes<T>([T; LANES]);

impl<T: Copy> Lanes<T> {
    #[inline(always)]
    fn with(mut self, other: &Self, combine: impl Fn(T, T) -> T) -> Self {
        for i in 0..LANES {
            self.0[i] = combine(self.0[i], other.0[i]);
        }
        self
    }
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
    terms: Vec<Term>,
    buttons: i64,
    dimension: usize,
    row_bits: usize,
    is_narrow: bool,
}

#[derive(Default)]
struct Scratch {
    narrow: Vec<Lanes<Wrapping<i16>>>,
    wide: Vec<Lanes<Wrapping<i32>>>,
}

impl Transform {
    pub fn new(code: &Code) -> Self {
        let mut scores = HashMap::with_capacity(code.columns.len().min(1 << code.dimension.min(14)));
        for column in &code.columns {
            *scores.entry(column.signature as u64).or_insert(0i32) += if column.pressed { -1 } else { 1 };
        }
        scores.retain(|_, score| *score != 0);
        // With many terms a larger block pays, though it leaves the cache.
        let row_bits =
            ((scores.len() / 4 + 1).ilog2() as usize).clamp(ROW_BITS, 14).min(code.dimension.saturating_sub(LANE_BITS));
        let term = |(&signature, &score): (&u64, &i32)| Term {
            block: signature >> (LANE_BITS + row_bits),
            score,
            row: (signature >> LANE_BITS & ((1 << row_bits) - 1)) as u16,
            lane: signature as u8 % LANES as u8,
        };
        Self {
            terms: scores.iter().map(term).collect(),
            buttons: code.columns.len() as i64,
            dimension: code.dimension,
            row_bits,
            is_narrow: scores.values().map(|score| score.abs()).sum::<i32>() <= i16::MAX.into(),
        }
    }

    fn job_bits(&self) -> usize {
        JOB_BITS.max(LANE_BITS + self.row_bits).min(self.dimension)
    }

    /// All the jobs, in runs of about 2^`bits` words.
    pub fn instalments(&self, bits: usize) -> impl Iterator<Item = Range<u64>> + use<> {
        let (jobs, size) = (1u64 << (self.dimension - self.job_bits()), 1 << bits.saturating_sub(self.job_bits()));
        (0..jobs.div_ceil(size)).map(move |i| i * size..jobs.min((i + 1) * size))
    }

    /// Offers the keeper every word within its limit.
    pub fn run_all(&self, keeper: &Keeper, control: &mut Control) -> Run {
        self.instalments(32).try_for_each(|jobs| self.run(jobs, keeper, control))
    }

    pub fn run(&self, jobs: Range<u64>, keeper: &Keeper, control: &mut Control) -> Run {
        let blocks = 1 << self.job_bits().saturating_sub(LANE_BITS + self.row_bits);
        control.share(jobs, |scratch: &mut Scratch, job| {
            let blocks = job * blocks..(job + 1) * blocks;
            if self.is_narrow {
                scan(self, blocks, &mut scratch.narrow, keeper)
            } else {
                scan(self, blocks, &mut scratch.wide, keeper)
            }
        })
    }
}

vectorised! {
    fn scan<T: Score>(transform: &Transform, blocks: Range<u64>, rows: &mut Vec<Lanes<T>>, keeper: &Keeper) {
        // The rows of a Hadamard matrix, and then the same negated.
        let mut signs = [Lanes::<T>::default(); 2 * LANES];
        for (i, row) in signs.iter_mut().enumerate() {
            for (lane, sign) in row.0.iter_mut().enumerate() {
                *sign = T::from(1 - 2 * ((i & (lane | LANES)).count_ones() as i32 & 1));
            }
        }
        rows.resize(1 << transform.row_bits, Lanes::default());
        let rows = &mut rows[..];
        let mut found = Vec::new();
        for block in blocks {
            rows.fill(Lanes::default());
            for term in &transform.terms {
                let flip = (term.block & block).count_ones() as usize & 1;
                let (row, score) = (&mut rows[usize::from(term.row)], T::from(term.score));
                *row = row.with(&signs[(usize::from(term.lane) % LANES) | (flip * LANES)], |sum, sign| sum + sign * score);
            }
            let mut level = 0;
            while level < transform.row_bits {
                level += match transform.row_bits - level {
                    1 => butterflies::<T, 2>(rows, 1 << level),
                    2 | 4 => butterflies::<T, 4>(rows, 1 << level),
                    _ => butterflies::<T, 8>(rows, 1 << level),
                };
            }
            let mut highest = rows[0];
            for row in rows.iter() {
                highest = highest.with(row, T::max);
            }
            let (highest, needed) = (highest_lane(&highest), transform.buttons - 2 * keeper.limit());
            if highest < needed {
                continue;
            }
            let needed = if keeper.wants_one() { highest } else { needed };
            for (i, row) in rows.iter().enumerate() {
                if highest_lane(row) >= needed {
                    let first = (block << transform.row_bits | i as u64) << LANE_BITS;
                    let lanes = row.0.iter().zip(first..1 << transform.dimension).filter(|(score, _)| score.get() >= needed);
                    found.extend(lanes.map(|(score, index)| Word::new((transform.buttons - score.get()) / 2, index.into())));
                    if keeper.wants_one() {
                        break;
                    }
                }
            }
            keeper.offer(&mut found);
        }
    }
}

#[inline(always)]
fn highest_lane<T: Score>(row: &Lanes<T>) -> i64 {
    let mut highest = row.0[0];
    for &score in &row.0 {
        highest = highest.max(score);
    }
    highest.get()
}

/// Transforms each set of `N` rows that lie `stride` apart, and returns the levels that this did.
#[inline(always)]
fn butterflies<T: Score, const N: usize>(rows: &mut [Lanes<T>], stride: usize) -> usize {
    for group in rows.chunks_exact_mut(N * stride) {
        for i in 0..stride {
            let mut set = [Lanes::default(); N];
            for k in 0..N {
                set[k] = group[i + k * stride];
            }
            for half in [1, 2, 4] {
                for k in 0..N {
                    if half < N && k & half == 0 {
                        let (a, b) = (set[k], set[k + half]);
                        (set[k], set[k + half]) = (a.with(&b, T::add), a.with(&b, T::sub));
                    }
                }
            }
            for k in 0..N {
                group[i + k * stride] = set[k];
            }
        }
    }
    N.ilog2() as usize
}
