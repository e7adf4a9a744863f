//! The light words of a code on a grid, by meeting in the middle over parity classes.
//!
//! Over GF(2), applying the plus rule twice links only cells two apart. So a quiet pattern obeys a
//! rule of its own on each class of cells with given row and column parity, and there the code has
//! only about half its dimension. The classes {even-even, odd-odd} together fix a word, and so do
//! the other two. A word's weight is the sum of its two pair weights. So if every word whose first
//! pair weighs at most L1 has been scored, and likewise L2, then every word of weight at most
//! L1 + L2 + 1 has been seen. Nothing is assumed: the ranks are computed, and a code whose classes
//! are not smaller is turned down.
//!
//! The lightest words of each class are listed, and the lists are joined level by level. When they hold
//! the lighter half of every pair that can still matter, the heavier halves are found and joined in turn.
//! A class is a code on a grid too, so its words come from this same search if it splits, and otherwise
//! from a transform.
//!
//! Time: about the square root of the number of words. Verified against the plain transform.

use super::join::{Class, Pair};
use super::transform::Transform;
use crate::control::Run;
use crate::lights::fewest::code::{Code, Collector, Column, parity};
use crate::lights::fewest::tracker::Tracker;
use crate::lights::fewest::word::Word;

/// The sizes at which the search changes its ways. The tests lower them, so that small codes take
/// every path.
#[derive(Clone, Copy)]
pub struct Tuning {
    /// Below this dimension the transform is faster.
    pub least_dimension: usize,
    /// In each try, a class of 2^d words lists about 2^(d/2) of them, times 2 to this power.
    pub tries: &'static [isize],
    /// While a class's transform passes each of these powers of two, its best words so far are
    /// joined, so that a long search has a good answer early.
    pub scouting: &'static [usize],
}

const TUNING: Tuning = Tuning {
    least_dimension: 26,
    tries: &[2, 6],
    scouting: &[26, 28, 30, 31, 32, 33, 34, 35, 36],
};

/// A list holds at most twice 2^21 words of 16 bytes.
const MOST_LIST_BITS: usize = 21;
/// Up to this many heavier halves are listed at once. More are streamed from a transform.
const MOST_HEAVY_WORDS: usize = 4 << MOST_LIST_BITS;
/// Past this many buttons, scoring a pair costs too much.
const MOST_BUTTONS: usize = 1 << 18;
/// What it costs to split a code and to start its lists.
const SETUP_NANOSECONDS: f64 = 1e6;
/// A class is transformed about twice, and the joins cost as much again.
const TRANSFORMS_PER_CLASS: f64 = 4.0;

/// Roughly what a search costs.
pub fn nanoseconds(code: &Code) -> f64 {
    let Some(pairs) = split_both(code, TUNING) else {
        return f64::INFINITY;
    };
    let listing = |class: &Class| Transform::nanoseconds((class.code.dimension as f64).exp2());
    SETUP_NANOSECONDS + TRANSFORMS_PER_CLASS * pairs.iter().flat_map(|pair| &pair.classes).map(listing).sum::<f64>()
}

fn split_both(code: &Code, tuning: Tuning) -> Option<[Pair; 2]> {
    let is_fit = code.dimension >= tuning.least_dimension && code.columns.len() <= MOST_BUTTONS;
    if !is_fit {
        return None;
    }
    Some([split(code, 0)?, split(code, 1)?])
}

/// Offers the collector every word within its limit, and returns true; or gives up and returns false.
pub fn search(code: &Code, collector: &Collector, tracker: &mut Tracker) -> Run<bool> {
    search_with(code, collector, TUNING, tracker)
}

pub fn search_with(code: &Code, collector: &Collector, tuning: Tuning, tracker: &mut Tracker) -> Run<bool> {
    let Some(mut pairs) = split_both(code, tuning) else {
        return Ok(false);
    };
    let half = pairs
        .iter()
        .flat_map(|pair| &pair.classes)
        .map(|class| class.code.dimension / 2)
        .max()
        .unwrap_or(0);
    let mut sizes: Vec<usize> = tuning
        .tries
        .iter()
        .map(|&more| half.saturating_add_signed(more).clamp(1, MOST_LIST_BITS))
        .collect();
    sizes.dedup();
    for bits in sizes {
        make_lists(&mut pairs, 1 << bits, tuning, collector, tracker)?;
        if climb(&mut pairs, 16 << bits, collector, tracker)? {
            return Ok(true);
        }
        if slack(&pairs, collector) >= 0 {
            return stream(&mut pairs, tuning, collector, tracker).map(|()| true);
        }
    }
    Ok(false)
}

/// The words of a class up to `limit`, or the lightest `size` or so, and the weight below which that is all of them.
/// One that is light in both pairs comes twice, which costs only time. `None` if the class does not split.
fn lightest(
    class: &Class,
    size: usize,
    limit: i64,
    tuning: Tuning,
    tracker: &mut Tracker,
) -> Run<Option<(Vec<Word>, i64)>> {
    let list = Collector::list(size, limit);
    Ok(search_with(&class.code, &list, tuning, tracker)?
        .then(|| (std::mem::take(&mut *list.words()), list.limit() + 1)))
}

/// The weight up to which a random code has about `size` words, by the tail of the normal distribution.
fn usual_limit(code: &Code, size: usize) -> i64 {
    let rarity = (code.dimension as f64 * std::f64::consts::LN_2 - (size as f64).ln()).max(2.0);
    let deviations = (2.0 * rarity - (4.0 * std::f64::consts::PI * rarity).ln()).sqrt();
    let buttons = code.columns.len() as f64;
    ((buttons - deviations * buttons.sqrt()) / 2.0) as i64
}

fn make_lists(pairs: &mut [Pair; 2], size: usize, tuning: Tuning, collector: &Collector, tracker: &mut Tracker) -> Run {
    let mut is_listed = [false; 4];
    let set_list = |pairs: &mut [Pair; 2], i: usize, (words, listed_below), tracker: &mut Tracker| {
        pairs[i / 2].set_list(i % 2, words, listed_below);
        pairs[1 - i / 2].late_least = pairs[i / 2].classes[1].least;
        collector.show(unseen(pairs), tracker);
    };
    for (i, is_listed) in is_listed.iter_mut().enumerate() {
        let class = &pairs[i / 2].classes[i % 2];
        if let Some((mut words, listed_below)) = lightest(class, size, usual_limit(&class.code, size), tuning, tracker)?
        {
            words.sort_unstable();
            words.dedup();
            set_list(pairs, i, (words, listed_below), tracker);
            *is_listed = true;
        }
    }
    if is_listed == [true; 4] {
        return Ok(());
    }
    let mut listings = pairs.each_ref().map(|pair| {
        pair.classes.each_ref().map(|class| {
            (
                Transform::new(&class.code),
                Collector::list(size, class.code.columns.len() as i64),
                0,
            )
        })
    });
    let dimension = pairs[0].classes[0].code.dimension;
    for &bits in tuning
        .scouting
        .iter()
        .filter(|&&bits| bits + 3 < dimension && collector.wants_one())
    {
        for (pair, listings) in pairs.iter_mut().zip(&mut listings) {
            for (transform, list, jobs_done) in listings.iter_mut() {
                let jobs = *jobs_done..transform.jobs_for(bits);
                *jobs_done = jobs.end;
                transform.run(jobs, list, tracker)?;
            }
            pair.scout(
                listings
                    .each_ref()
                    .map(|(_, list, _)| list.lightest_few(1 << (bits / 2).saturating_sub(3))),
                collector,
                tracker,
            )?;
        }
    }
    for (i, (transform, list, jobs_done)) in listings
        .into_iter()
        .flatten()
        .enumerate()
        .filter(|&(i, _)| !is_listed[i])
    {
        transform.run(jobs_done..transform.jobs_for(usize::MAX), &list, tracker)?;
        let words = std::mem::take(&mut *list.words());
        set_list(pairs, i, (words, list.limit() + 1), tracker);
    }
    Ok(())
}

/// The least weight of a word that may not have been scored.
fn unseen(pairs: &[Pair; 2]) -> i64 {
    pairs[0].scored_below + pairs[1].scored_below
}

/// Scores levels from the lists, cheapest first, and returns whether that was enough. Once one
/// pair's lists run out, the other goes on only while a level has at most `spare` words.
fn climb(pairs: &mut [Pair; 2], spare: u64, collector: &Collector, tracker: &mut Tracker) -> Run<bool> {
    loop {
        collector.show(unseen(pairs), tracker);
        if unseen(pairs) > collector.limit() {
            return Ok(true);
        }
        let next = match pairs.each_ref().map(Pair::next_level_size) {
            [Some(first), Some(second)] => usize::from(second < first),
            [Some(size), None] if size <= spare => 0,
            [None, Some(size)] if size <= spare => 1,
            _ => return Ok(false),
        };
        pairs[next].join_lists(pairs[next].scored_below, collector, tracker)?;
        pairs[next].scored_below += 1;
    }
}

/// By how much the levels that streaming can reach pass those that are needed.
fn slack(pairs: &[Pair; 2], collector: &Collector) -> i64 {
    pairs[0].streaming_reach() + pairs[1].streaming_reach() + 1 - collector.limit()
}

/// Scores all the levels that are still needed. They only fall as lighter words turn up.
fn stream(pairs: &mut [Pair; 2], tuning: Tuning, collector: &Collector, tracker: &mut Tracker) -> Run {
    for turn in 0..2 {
        let pair = &pairs[turn];
        let other = &pairs[1 - turn];
        let needed = || collector.limit() - other.scored_below;
        let level = || {
            if turn == 0 {
                needed().min(pair.streaming_reach() - slack(pairs, collector) / 2)
            } else {
                needed()
            }
        };
        if level() >= pair.scored_below {
            pair.join_lists(level(), collector, tracker)?;
            for side in (0..2).filter(|&side| pair.outruns_list(side, level())) {
                let heaviest = level() - pair.classes[1 - side].least;
                let class = &pair.classes[side];
                // A list that overflows is work lost.
                let listed = if heaviest <= usual_limit(&class.code, MOST_HEAVY_WORDS) {
                    lightest(class, MOST_HEAVY_WORDS, heaviest, tuning, tracker)?
                } else {
                    None
                };
                match listed {
                    Some((mut words, below)) if below > heaviest => {
                        pair.join_heavy(side, &mut words, level(), collector, tracker)?
                    }
                    _ => pair.join_streamed(side, level, collector, tracker)?,
                }
            }
        }
        pairs[turn].scored_below = pair.scored_below.max(level() + 1);
        collector.show(unseen(pairs), tracker);
    }
    Ok(())
}

/// Independent vectors over GF(2), each with the index that gave it.
#[derive(Default)]
struct Span(Vec<(u128, u128)>);

impl Span {
    /// Adds `image`. If the span already holds it, returns `index` less those that gave it.
    fn insert(&mut self, mut image: u128, mut index: u128) -> Option<u128> {
        for &(row, source) in &self.0 {
            if image ^ row < image {
                image ^= row;
                index ^= source;
            }
        }
        if image == 0 {
            return Some(index);
        }
        self.0.push((image, index));
        None
    }
}

/// For each test, whether it meets `bits` an odd number of times.
fn parities(bits: u128, tests: &[u128]) -> u128 {
    tests
        .iter()
        .rev()
        .fold(0, |sum, test| sum << 1 | u128::from(parity(bits & test)))
}

/// The pair of classes whose row and column parities add up to `diagonal`, if both are small.
fn split(code: &Code, diagonal: u32) -> Option<Pair> {
    let (inside, mut outside): (Vec<Column>, Vec<Column>) = code
        .columns
        .iter()
        .partition(|c| (c.cell[0] + c.cell[1]) % 2 == diagonal);
    outside.sort_by_key(|column| column.cell[0] % 2);
    let (first, second): (Vec<Column>, Vec<Column>) = inside.iter().partition(|column| column.cell[0] % 2 == 0);
    let [on_first, on_second] = [&first, &second].map(|columns| {
        let mut span = Span::default();
        let signatures = columns.iter().map(|column| column.signature);
        signatures
            .filter(|&signature| span.insert(signature, 0).is_none())
            .collect::<Vec<_>>()
    });
    // A new basis: indices that leave the second class alone, that leave the first alone, and the rest.
    let mut span = Span::default();
    let first_only: Vec<u128> = (0..code.dimension)
        .filter_map(|bit| span.insert(parities(1 << bit, &on_second), 1 << bit))
        .collect();
    let moving_second = std::mem::take(&mut span).0;
    for &index in &first_only {
        span.insert(parities(index, &on_first), index);
    }
    let mut second_only = Vec::new();
    let mut shared = Vec::new();
    for (_, index) in moving_second {
        match span.insert(parities(index, &on_first), index) {
            Some(index) => second_only.push(index),
            None => shared.push(index),
        }
    }
    if first_only.len().max(second_only.len()) + shared.len() > (2 * code.dimension / 3).min(63) {
        return None;
    }
    // A class's index has its own bits and the shared ones. Only the first class adds the shared ones to a word.
    let class = |columns: &[Column], own: &[u128], added: Vec<u128>| {
        let basis = [own, &shared].concat();
        let rebased = |c: &Column| Column {
            signature: parities(c.signature, &basis),
            pressed: c.pressed,
            cell: c.cell.map(|i| i / 2),
        };
        let code = Code {
            dimension: basis.len(),
            columns: columns.iter().map(rebased).collect(),
        };
        Class::new(code, own.len(), added, &outside)
    };
    let first = class(&first, &first_only, [&first_only[..], &shared].concat());
    let second = class(&second, &second_only, second_only.clone());
    Some(Pair::new([first, second], &outside))
}
