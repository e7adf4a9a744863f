//! The weight of every solution with more than two states, by a blocked transform over the quiet patterns.
//!
//! The last patterns are the lanes of a vector, those before them the rows of a block, and the first choose the block.
//! Within a block, a button goes to the row that its entries name, with its presses for each of the k amounts that the
//! rows may yet add. One pass for each pattern then turns its entry a into its multiple u, by
//! `new[u][c] = sum over a of old[a][c + a u]`. That is a Fourier transform with shifts in place of roots of unity, so
//! it is exact in small integers, for any k.
//!
//! Time: a few additions of a vector for each solution, nearly whatever the number of buttons. Verified against
//! walking every solution.
//!
//! The loops are shaped for the compiler, so benchmark any change.

use crate::algebra::echelon::{Row, reduce};
use crate::algebra::vector::Vector;
use crate::algebra::vectorised;
use crate::control::Run;
use crate::lights::fewest::code::Collector;
use crate::lights::fewest::tracker::Tracker;
use crate::lights::fewest::word::{MOST_DIMENSION, Word};
use std::collections::HashMap;
use std::num::Wrapping;
use std::ops::{Add, Range, Sub};

const LANES: usize = 32;
/// The lanes' patterns have up to this many sums, which are taken a vector at a time.
const MOST_IN_LANES: usize = 256;
/// The vectors in a block, of which a thread has two.
const MOST_VECTORS: usize = 1 << 16;
/// A block of more vectors than this leaves the second-level cache.
const CACHED_VECTORS: usize = 1 << 12;
const JOB_NANOSECONDS: f64 = 1e6;
/// What a pass costs for each vector, within the second-level cache and beyond it.
const CACHED_NANOSECONDS: f64 = 0.5;
const UNCACHED_NANOSECONDS: f64 = 0.8;
/// What each block costs, however small.
const BLOCK_NANOSECONDS: f64 = 200.0;
/// The number of a block must fit in 64 bits.
const MOST_BLOCKS: f64 = 1e18;

trait Weight: bytemuck::Pod + Default + Ord + Add<Output = Self> + Sub<Output = Self> + Send {
    fn from(value: u32) -> Self;
    fn get(self) -> u32;
}

macro_rules! weights {
    ($($int:ty),*) => {$(
        impl Weight for Wrapping<$int> {
            #[inline(always)]
            fn from(value: u32) -> Self {
                Wrapping(value as $int)
            }
            #[inline(always)]
            fn get(self) -> u32 {
                self.0.into()
            }
        }
    )*};
}
weights!(u16, u32);

/// How the patterns are shared out.
#[derive(Clone, Copy)]
pub struct Blocking {
    /// The patterns that choose a block, and those that make its rows.
    outer: usize,
    levels: usize,
    blocks: f64,
    pub nanoseconds: f64,
}

fn sums(rows: &[Row]) -> usize {
    rows.iter().map(|row| usize::from(row.order())).product()
}

impl Blocking {
    /// Each way to share them out.
    pub fn all(rows: &[Row]) -> impl Iterator<Item = Self> {
        let states = usize::from(rows[0].vector.modulus());
        let buttons = rows[0].vector.len();
        let firsts = (0..rows.len())
            .rev()
            .take_while(|&first| sums(&rows[first..]) <= MOST_IN_LANES);
        firsts.flat_map(move |first| {
            let fits = move |&levels: &usize| states.pow(levels as u32 + 1) <= MOST_VECTORS;
            (0..=first).take_while(fits).map(move |levels| {
                let outer = first - levels;
                let vectors = states.pow(levels as u32 + 1);
                let choices: f64 = rows[..outer].iter().map(|row| f64::from(row.order())).product();
                let blocks = choices * sums(&rows[first..]).div_ceil(LANES) as f64;
                let passes = (vectors * (1 + states * levels)) as f64
                    * if vectors > CACHED_VECTORS {
                        UNCACHED_NANOSECONDS
                    } else {
                        CACHED_NANOSECONDS
                    };
                let block = buttons as f64 * (2.0 + states as f64) + passes + BLOCK_NANOSECONDS;
                let fits_a_word = blocks < MOST_BLOCKS && buttons * states < 1 << (128 - MOST_DIMENSION);
                Self {
                    outer,
                    levels,
                    blocks,
                    nanoseconds: if fits_a_word { blocks * block } else { f64::INFINITY },
                }
            })
        })
    }

    pub fn cheapest(rows: &[Row]) -> Self {
        Self::all(rows)
            .min_by(|a, b| a.nanoseconds.total_cmp(&b.nanoseconds))
            .expect("one pattern fits in the lanes")
    }
}

pub struct Fourier<'a> {
    rows: &'a [Row],
    blocking: Blocking,
    /// The least solution in reading order.
    least: Vector,
    /// For each button: its row, and the first of its `phases`.
    terms: Vec<(u32, u32)>,
    /// What each sum of the lanes' patterns adds to a button, for each kind of button.
    phases: Vec<[u8; LANES]>,
    in_lanes: usize,
    /// Whether every pivot is 1. The multiples of the patterns are then the presses at their pivots.
    is_free: bool,
}

impl<'a> Fourier<'a> {
    /// `rows` are in reduced Howell form.
    pub fn new(rows: &'a [Row], presses: &Vector, blocking: Blocking) -> Self {
        let states = usize::from(presses.modulus());
        let mut least = presses.clone();
        reduce(rows, &mut least);
        let (levels, lanes) = rows[blocking.outer..].split_at(blocking.levels);
        let mut phases = Vec::new();
        let mut kinds = HashMap::new();
        let term = |button: usize| {
            let row = levels
                .iter()
                .fold(0, |number, row| number * states + usize::from(row.vector.get(button)));
            // The lanes have at most eight patterns.
            let kind = lanes
                .iter()
                .fold(0, |kind, row| kind << 8 | u64::from(row.vector.get(button)));
            let first = *kinds.entry(kind).or_insert(phases.len());
            if first == phases.len() {
                let added = |lane: usize| {
                    let terms = lanes.iter().rev().scan(lane, |digits, row| {
                        let times = *digits % usize::from(row.order());
                        *digits /= usize::from(row.order());
                        Some(times * usize::from(row.vector.get(button)))
                    });
                    (terms.sum::<usize>() % states) as u8
                };
                phases.extend(
                    (0..sums(lanes))
                        .step_by(LANES)
                        .map(|first| std::array::from_fn(|lane| added(first + lane))),
                );
            }
            (row as u32, first as u32)
        };
        let terms = (0..least.len()).map(term).collect();
        let is_free = rows.iter().all(|row| usize::from(row.order()) == states);
        Self {
            rows,
            blocking,
            least,
            terms,
            phases,
            in_lanes: sums(lanes),
            is_free,
        }
    }

    fn blocks_in_job(&self) -> u64 {
        (JOB_NANOSECONDS * self.blocking.blocks / self.blocking.nanoseconds) as u64 + 1
    }

    /// All the jobs, in runs of about a tenth of a second.
    pub fn instalments(&self) -> impl Iterator<Item = Range<u64>> + use<> {
        let jobs = (self.blocking.blocks as u64).div_ceil(self.blocks_in_job());
        (0..jobs.div_ceil(256)).map(move |i| 256 * i..jobs.min(256 * (i + 1)))
    }

    /// Offers the collector each solution within its limit, with its rank in reading order as its index.
    pub fn run(&self, jobs: Range<u64>, collector: &Collector, tracker: &mut Tracker) -> Run {
        let blocks =
            |job: u64| job * self.blocks_in_job()..((job + 1) * self.blocks_in_job()).min(self.blocking.blocks as u64);
        tracker.share(jobs, |scratch, job| {
            if self.least.len() * usize::from(self.least.modulus()) <= u16::MAX.into() {
                scan::<Wrapping<u16>>(self, blocks(job), scratch, collector)
            } else {
                scan::<Wrapping<u32>>(self, blocks(job), scratch, collector)
            }
        })
    }

    /// The solution with this rank.
    pub fn presses(&self, mut rank: u128) -> Vector {
        let mut digits = vec![0; self.rows.len()];
        for (digit, row) in digits.iter_mut().zip(self.rows).rev() {
            *digit = (rank % u128::from(row.order())) as u8;
            rank /= u128::from(row.order());
        }
        let mut presses = self.least.clone();
        for (row, digit) in self.rows.iter().zip(digits) {
            row.reduce(&mut presses);
            presses.add(&row.vector, digit);
        }
        presses
    }

    /// The rank of the solution whose multiples are the digits of `number`. A block's rows have all k as multiples.
    fn rank(&self, mut number: u128) -> u128 {
        if self.is_free {
            return number;
        }
        let states = self.least.modulus();
        let mut pivots = Vec::from_iter(self.rows.iter().map(|row| usize::from(self.least.get(row.pivot))));
        for (i, row) in self.rows.iter().enumerate().rev() {
            let is_level = (self.blocking.outer..self.blocking.outer + self.blocking.levels).contains(&i);
            let radix = u128::from(if is_level { states } else { row.order() });
            let times = (number % radix) as usize;
            number /= radix;
            for (pivot, later) in pivots.iter_mut().zip(self.rows).skip(i) {
                *pivot += times * usize::from(row.vector.get(later.pivot));
            }
        }
        self.rows.iter().zip(pivots).fold(0, |rank, (row, presses)| {
            rank * u128::from(row.order())
                + (presses % usize::from(states) / usize::from(row.vector.get(row.pivot))) as u128
        })
    }

    /// The presses at the start of a block.
    fn corner(&self, mut choice: u64) -> Vector {
        let mut presses = self.least.clone();
        for row in self.rows[..self.blocking.outer].iter().rev() {
            presses.add_from(row.pivot, &row.vector, (choice % u64::from(row.order())) as u8);
            choice /= u64::from(row.order());
        }
        presses
    }
}

#[inline(always)]
fn each<T: Weight>(lane: impl Fn(usize) -> T) -> [T; LANES] {
    let mut lanes = [T::default(); LANES];
    for (i, value) in lanes.iter_mut().enumerate() {
        *value = lane(i);
    }
    lanes
}

/// Turns the highest digit of the row into the lowest, from an entry into a multiple, for the first `amounts`.
#[inline(always)]
fn pass<T: Weight>(old: &[[T; LANES]], new: &mut [[T; LANES]], states: usize, amounts: usize) {
    let span = old.len() / states;
    for (rest, group) in new.chunks_exact_mut(states * states).enumerate() {
        let old = &old[rest * states..];
        for (multiple, row) in group.chunks_exact_mut(states).enumerate() {
            for (mut amount, target) in row[..amounts].iter_mut().enumerate() {
                let mut sum = old[amount];
                for entry in 1..states {
                    amount = (amount + multiple).min((amount + multiple).wrapping_sub(states));
                    let term = &old[entry * span + amount];
                    sum = each(|i| sum[i] + term[i]);
                }
                *target = sum;
            }
        }
    }
}

vectorised! {
    fn scan<T: Weight>(fourier: &Fourier, blocks: Range<u64>, scratch: &mut Vec<u64>, collector: &Collector) {
        let states = usize::from(fourier.least.modulus());
        let levels = fourier.blocking.levels;
        let rows = states.pow(levels as u32);
        let chunks = fourier.in_lanes.div_ceil(LANES) as u64;
        let (mut old, mut new) = super::aligned::<[T; LANES]>(scratch, 2 * rows * states).split_at_mut(rows * states);
        let modulus = T::from(states as u32);
        let mut corner = fourier.corner(blocks.start / chunks);
        let mut found = Vec::new();
        for block in blocks {
            let choice = block / chunks;
            let chunk = (block % chunks) as usize;
            if chunk == 0 {
                corner = fourier.corner(choice);
            }
            old.fill([T::default(); LANES]);
            for (button, &(row, first)) in fourier.terms.iter().enumerate() {
                let phases = &fourier.phases[first as usize + chunk];
                let start = T::from(corner.get(button).into());
                let mut presses = each(|i| T::from(phases[i].into()) + start);
                for sum in &mut old[row as usize * states..][..if levels == 0 { 1 } else { states }] {
                    presses = each(|i| presses[i].min(presses[i] - modulus));
                    *sum = each(|i| sum[i] + presses[i]);
                    presses = each(|i| presses[i] + T::from(1));
                }
            }
            for level in (0..levels).rev() {
                // With the states known, the compiler unrolls a pass.
                match (states, level) {
                    (_, 0) => pass(old, new, states, 1),
                    (3, _) => pass(old, new, 3, 3),
                    (4, _) => pass(old, new, 4, 4),
                    _ => pass(old, new, states, states),
                }
                std::mem::swap(&mut old, &mut new);
            }
            let mut limit = collector.limit().min(T::from(u32::MAX).get().into());
            for (row, weights) in old.iter().step_by(states).enumerate() {
                let most = T::from(limit as u32);
                if limit < 0 || !weights.iter().fold(false, |any, &weight| any | (weight <= most)) {
                    continue;
                }
                for (lane, weight) in (chunk * LANES..fourier.in_lanes).zip(weights) {
                    if i64::from(weight.get()) <= limit {
                        let first = (u128::from(choice) * rows as u128 + row as u128) * fourier.in_lanes as u128;
                        found.push(Word::new(weight.get().into(), fourier.rank(first + lane as u128)));
                        // Where ranks rise, a later solution of the same weight cannot be the least.
                        limit = i64::from(weight.get()) - i64::from(fourier.is_free);
                    }
                }
            }
            collector.offer(&mut found);
        }
    }
}
