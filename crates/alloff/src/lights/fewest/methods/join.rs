//! Joins the light words of two classes into whole words, and scores each on the other buttons.
//!
//! The two indices must agree in their shared top bits, the key. Of the two halves of a word, the
//! one further up its list has many more of its weight, so those fill the lanes of a vector and the
//! other is broadcast.
//!
//! Time: for each pairing, a popcount for every 64 buttons outside the pair, and for most only half of
//! those. Verified, through [`pairs`](super::pairs), against the plain transform with lists of every size.
//!
//! The loops are shaped for the compiler, so benchmark any change.

use super::transform::Transform;
use crate::algebra::vector::Vector;
use crate::algebra::{ones, vectorised, xor_into};
use crate::control::Run;
use crate::lights::fewest::code::{Code, Collector, Column, parity};
use crate::lights::fewest::tracker::Tracker;
use crate::lights::fewest::word::Word;
use std::ops::RangeInclusive;

const LANES: usize = 32;
/// A transform is streamed 2^27 words at a time, so that a lighter answer soon lowers the level that is sought.
const INSTALMENT_BITS: usize = 27;
/// Streamed words are joined once this many wait, which bounds their memory at about 8 MB.
const MOST_WAITING: usize = 1 << 19;
/// A job joins this many light words to this many heavy ones, so that both stay in the cache.
const LIGHT_WORDS_IN_A_JOB: usize = 512;
const HEAVY_WORDS_IN_A_JOB: usize = 64 * LANES;
/// Scoring this many pairs repays handing them to a thread.
const PAIRS_IN_A_BATCH: u64 = 1 << 15;

pub struct Class {
    pub code: Code,
    /// The low bits of an index, which leave the other class alone.
    own_bits: usize,
    /// What each bit of an index adds to the index of the whole word.
    basis: Vec<u128>,
    /// For each byte of an index and each of its values, the presses outside the pair.
    tables: Vec<u64>,
    /// Sorted by key and then weight.
    list: Vec<Word>,
    /// The list has every word lighter than this.
    listed_below: i64,
    /// No word weighs less.
    pub least: i64,
}

impl Class {
    pub fn new(code: Code, own_bits: usize, basis: Vec<u128>, outside: &[Column]) -> Self {
        let width = outside.len().div_ceil(64);
        let mut tables = vec![0; basis.len().div_ceil(8).max(1) * 256 * width];
        for (bit, index) in basis.iter().enumerate() {
            let pattern = Vector::from_values(2, outside.iter().map(|column| parity(column.signature & index).into()));
            let table = &mut tables[bit / 8 * 256 * width..];
            let known = (1 << (bit % 8)) * width;
            table.copy_within(..known, known);
            for (i, word) in table[known..2 * known].iter_mut().enumerate() {
                *word ^= pattern.words()[i % width];
            }
        }
        Self {
            code,
            own_bits,
            basis,
            tables,
            list: Vec::new(),
            listed_below: 0,
            least: 0,
        }
    }

    fn order(&self, word: &Word) -> (u128, i64) {
        (word.index() >> self.own_bits, word.weight())
    }

    fn sort(&self, words: &mut [Word]) {
        // Few words differ in this order, which makes sorting quick.
        words.sort_unstable_by_key(|word| (word.index() as u64 >> self.own_bits, word.weight()));
    }

    /// The bits of a word's index that the basis covers.
    fn bits(&self, word: Word) -> u64 {
        word.index() as u64 & ((1 << self.basis.len()) - 1)
    }

    fn whole_index(&self, word: Word) -> u128 {
        ones(self.bits(word)).fold(0, |sum, bit| sum ^ self.basis[bit])
    }

    #[inline(always)]
    fn add_outside(&self, word: Word, presses: &mut [u64]) {
        for (table, &byte) in self
            .bits(word)
            .to_le_bytes()
            .iter()
            .enumerate()
            .take(self.basis.len().div_ceil(8))
        {
            let start = (256 * table + usize::from(byte)) * presses.len();
            xor_into(presses, &self.tables[start..start + presses.len()]);
        }
    }

    /// The same into one lane of a tile. A heavy word often has few partners, so this can be most of its cost.
    #[inline(always)]
    fn write_outside(&self, word: Word, tile: &mut [Lanes], lane: usize) {
        let bytes = self.bits(word).to_le_bytes();
        let width = tile.len();
        // A byte of 0 adds nothing, so a table that is not there is read as the first.
        let entry = |table: usize| {
            let start = if bytes[table] == 0 {
                0
            } else {
                (256 * table + usize::from(bytes[table])) * width
            };
            &self.tables[start..start + width]
        };
        let a = entry(0);
        let b = entry(1);
        let c = entry(2);
        let d = entry(3);
        for i in 0..width {
            std::hint::black_box(());
            tile[i].0[lane] = a[i] ^ b[i] ^ c[i] ^ d[i];
        }
        for table in 4..self.basis.len().div_ceil(8) {
            for (lanes, bits) in tile.iter_mut().zip(entry(table)) {
                lanes.0[lane] ^= bits;
            }
        }
    }
}

pub struct Pair {
    pub classes: [Class; 2],
    /// The offset's presses outside the pair.
    outside: Vector,
    /// The words of those that lie wholly in the other pair's first class.
    early_words: usize,
    /// The least weight of the other pair's second class. Most words are too heavy even with that,
    /// so that class need not be counted.
    pub late_least: i64,
    /// Every word whose pair weighs less than this has been scored. So it is the next level.
    pub scored_below: i64,
}

/// Words of one weight from the class `side`, against words of the other class.
struct Job<'a> {
    side: usize,
    heavy: &'a [Word],
    light: &'a [Word],
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([u64; LANES]);

#[derive(Default)]
struct Scratch {
    light: Vec<u64>,
    tile: Vec<Lanes>,
}

impl Pair {
    /// `outside` has the other pair's first class, on the even rows, before its second.
    pub fn new(classes: [Class; 2], outside: &[Column]) -> Self {
        let early_words = outside.partition_point(|column| column.cell[0] % 2 == 0) / 64;
        let outside = Vector::from_values(2, outside.iter().map(|column| column.pressed.into()));
        Self {
            classes,
            outside,
            early_words,
            late_least: 0,
            scored_below: 0,
        }
    }

    /// `words` are all those of the class `side` that are lighter than `listed_below`.
    pub fn set_list(&mut self, side: usize, mut words: Vec<Word>, listed_below: i64) {
        let class = &mut self.classes[side];
        class.sort(&mut words);
        words.shrink_to_fit();
        class.least = words.iter().map(|word| word.weight()).min().unwrap_or(listed_below);
        class.list = words;
        class.listed_below = listed_below;
        self.scored_below = self.scored_below.max(self.classes[0].least + self.classes[1].least);
    }

    /// Scores every pairing of some words of each class. It proves nothing, and changes no bound.
    pub fn scout(&self, mut samples: [Vec<Word>; 2], collector: &Collector, tracker: &mut Tracker) -> Run {
        for (class, words) in self.classes.iter().zip(&mut samples) {
            class.sort(words);
        }
        self.run(
            &self.jobs(0, &samples[0], &samples[1], |_| 0..=i64::MAX),
            collector,
            tracker,
        )
    }

    /// The highest level at which one half of every word is in its list.
    pub fn streaming_reach(&self) -> i64 {
        self.classes[0].listed_below + self.classes[1].listed_below - 1
    }

    /// Whether some words of the class `side` up to this level may be missing from its list.
    pub fn outruns_list(&self, side: usize, level: i64) -> bool {
        let class = &self.classes[side];
        let heaviest = (level - self.classes[1 - side].least).min(class.code.columns.len() as i64);
        heaviest >= class.listed_below
    }

    /// How many words the next level has, if the lists hold them all.
    pub fn next_level_size(&self) -> Option<u64> {
        let level = self.scored_below;
        let size = || {
            self.list_jobs(level)
                .iter()
                .map(|job| job.heavy.len() as u64 * job.light.len() as u64)
                .sum()
        };
        (0..2).all(|side| !self.outruns_list(side, level)).then(size)
    }

    /// Scores the words up to `level` whose halves are both in the lists.
    pub fn join_lists(&self, level: i64, collector: &Collector, tracker: &mut Tracker) -> Run {
        self.run(&self.list_jobs(level), collector, tracker)
    }

    /// Scores the words up to `level` whose half in the class `side` is past its list.
    pub fn join_streamed(
        &self,
        side: usize,
        level: impl Fn() -> i64,
        collector: &Collector,
        tracker: &mut Tracker,
    ) -> Run {
        let transform = Transform::new(&self.classes[side].code);
        let mut heavy = Vec::new();
        let mut instalments = transform.instalments(INSTALMENT_BITS).peekable();
        while let Some(jobs) = instalments.next().filter(|_| self.outruns_list(side, level())) {
            let found = Collector::list(usize::MAX, level() - self.classes[1 - side].least);
            transform.run(jobs, &found, tracker)?;
            heavy.append(&mut found.words());
            if heavy.len() >= MOST_WAITING || instalments.peek().is_none() {
                self.join_heavy(side, &mut heavy, level(), collector, tracker)?;
                heavy.clear();
            }
        }
        Ok(())
    }

    /// Scores the words up to `level` whose half in the class `side` is among `halves`, and past its list.
    pub fn join_heavy(
        &self,
        side: usize,
        halves: &mut Vec<Word>,
        level: i64,
        collector: &Collector,
        tracker: &mut Tracker,
    ) -> Run {
        halves.retain(|word| word.weight() >= self.classes[side].listed_below);
        self.classes[side].sort(halves);
        self.run(&self.level_jobs(side, halves, level), collector, tracker)
    }

    fn list_jobs(&self, level: i64) -> Vec<Job<'_>> {
        (0..2)
            .flat_map(|side| self.level_jobs(side, &self.classes[side].list, level))
            .collect()
    }

    /// Pairs sorted `words` with the other list, where they are the heavier half, up to `level`.
    fn level_jobs<'a>(&'a self, side: usize, words: &'a [Word], level: i64) -> Vec<Job<'a>> {
        let class = &self.classes[side];
        let other = &self.classes[1 - side];
        let as_heavy = |weight| weight - class.listed_below + other.listed_below - side as i64;
        self.jobs(side, words, &other.list, |weight| {
            self.scored_below - weight..=as_heavy(weight).min(level - weight)
        })
    }

    /// Pairs each of `words` with those `others` that have its key and a weight that it asks for.
    fn jobs<'a>(
        &self,
        side: usize,
        mut words: &'a [Word],
        others: &'a [Word],
        wanted: impl Fn(i64) -> RangeInclusive<i64>,
    ) -> Vec<Job<'a>> {
        let class = &self.classes[side];
        let other = &self.classes[1 - side];
        let mut jobs = Vec::new();
        while let Some((key, weight)) = words.first().map(|word| class.order(word)) {
            let (heavy, rest) = words.split_at(words.partition_point(|word| class.order(word) == (key, weight)));
            words = rest;
            let up_to = |most: i64| others.partition_point(|word| other.order(word) <= (key, most));
            let (least, most) = wanted(weight).into_inner();
            for light in others
                .get(up_to(least - 1)..up_to(most))
                .unwrap_or_default()
                .chunks(LIGHT_WORDS_IN_A_JOB)
            {
                jobs.extend(
                    heavy
                        .chunks(HEAVY_WORDS_IN_A_JOB)
                        .map(|heavy| Job { side, heavy, light }),
                );
            }
        }
        jobs
    }

    fn run(&self, jobs: &[Job], collector: &Collector, tracker: &mut Tracker) -> Run {
        // Small jobs go in batches, so that a small level starts no thread.
        let cost = |job: &Job| (job.heavy.len() + LANES) * (job.light.len() + 16);
        let total = jobs.iter().map(|job| cost(job) as u64).sum::<u64>();
        let batches = (total / PAIRS_IN_A_BATCH).clamp(1, jobs.len().max(1) as u64);
        let outcome = tracker.share(0..batches, |scratch, batch| {
            for job in jobs.iter().skip(batch as usize).step_by(batches as usize) {
                score(self, job, scratch, collector);
            }
        });
        collector.show(0, tracker);
        outcome
    }
}

vectorised! {
    fn score(pair: &Pair, job: &Job, scratch: &mut Scratch, collector: &Collector) {
        let heavy_class = &pair.classes[job.side];
        let light_class = &pair.classes[1 - job.side];
        let width = pair.outside.words().len();
        scratch.light.clear();
        for (i, &word) in job.light.iter().enumerate() {
            scratch.light.extend_from_slice(pair.outside.words());
            light_class.add_outside(word, &mut scratch.light[i * width..]);
        }
        scratch.tile.resize(width, Lanes::default());
        let mut found = Vec::new();
        for heavy in job.heavy.chunks(LANES) {
            for (lane, &word) in heavy.iter().enumerate() {
                heavy_class.write_outside(word, &mut scratch.tile, lane % LANES);
            }
            let limit = collector.limit();
            for (i, &light) in job.light.iter().enumerate() {
                let (early, late) = scratch.light[i * width..(i + 1) * width].split_at(pair.early_words);
                let weights = add_distances([heavy[0].weight() + light.weight(); LANES], &scratch.tile, early);
                if !any_within(&weights, limit - pair.late_least) {
                    continue;
                }
                let weights = add_distances(weights, &scratch.tile[early.len()..], late);
                if any_within(&weights, limit) {
                    let hits = heavy.iter().zip(weights).filter(|&(_, weight)| weight <= limit);
                    let light = light_class.whole_index(light);
                    found.extend(hits.map(|(&word, weight)| Word::new(weight, heavy_class.whole_index(word) ^ light)));
                }
            }
            collector.offer(&mut found);
        }
    }
}

/// Adds the number of bits in which each lane of the tile differs from `words`.
#[inline(always)]
fn add_distances(mut weights: [i64; LANES], tile: &[Lanes], words: &[u64]) -> [i64; LANES] {
    for (lanes, bits) in tile.iter().zip(words) {
        // Keeps the compiler from vectorising this loop, with slow gathers, instead of the lanes.
        std::hint::black_box(());
        for (weight, lane) in weights.iter_mut().zip(&lanes.0) {
            *weight = weight.wrapping_add((lane ^ bits).count_ones().into());
        }
    }
    weights
}

#[inline(always)]
fn any_within(weights: &[i64; LANES], limit: i64) -> bool {
    weights.iter().fold(false, |any, &weight| any | (weight <= limit))
}
