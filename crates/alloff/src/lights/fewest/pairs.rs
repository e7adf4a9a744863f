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
//! The search lists each class's lightest words, which is the same problem on a smaller grid, and
//! joins the lists level by level. When the lists hold the lighter half of every pair that can still
//! matter, the heavier halves are streamed from the transform and never stored.
//!
//! Time: about the square root of the number of words. Verified against the plain transform.

use super::code::{Code, Column, Keeper, Word, parity};
use super::join::{Class, Pair};
use super::transform::Transform;
use crate::lights::search::{Control, Run};

/// How hard to lean on pairs. The tests lower these, so that small codes take every path.
#[derive(Clone, Copy)]
pub struct Tuning {
    /// Below this dimension the transform is faster.
    pub least_dimension: usize,
    /// A list is made by pairs when it holds at most 2^-`rarity` of its class.
    pub rarity: usize,
    /// The sizes of the lists in each round, as powers of two.
    pub rounds: &'static [usize],
}

const TUNING: Tuning = Tuning { least_dimension: 26, rarity: 13, rounds: &[6, 10, 14, 18, 21] };

/// Past this many buttons, scoring a pair costs too much.
const MOST_BUTTONS: usize = 1 << 18;

/// Offers the keeper every word within its limit, and returns true; or gives up and returns false.
pub fn search(code: &Code, keeper: &Keeper, control: &mut Control) -> Run<bool> {
    search_with(code, keeper, TUNING, control)
}

pub fn search_with(code: &Code, keeper: &Keeper, tuning: Tuning, control: &mut Control) -> Run<bool> {
    if code.dimension < tuning.least_dimension || code.columns.len() > MOST_BUTTONS {
        return Ok(false);
    }
    let (Some(first), Some(second)) = (split(code, 0), split(code, 1)) else { return Ok(false) };
    let mut pairs = [first, second];
    let largest = pairs.iter().flat_map(|pair| &pair.classes).map(|class| class.code.dimension).max().unwrap_or(0);
    for (round, &bits) in tuning.rounds.iter().enumerate() {
        for pair in &mut pairs {
            for side in 0..2 {
                let (words, complete) = lightest(&pair.classes[side].code, bits, tuning, control)?;
                pair.set_list(side, words, complete);
            }
        }
        if climb(&mut pairs, 16 << bits, keeper, control)? {
            return Ok(true);
        }
        // Streaming costs one transform of each class, which longer lists would cost too.
        let is_time = tuning.rounds.get(round + 1).is_none_or(|next| !is_rare(largest, *next, tuning));
        if is_time && slack(&pairs, keeper) >= 0 {
            return stream(&mut pairs, keeper, control).map(|()| true);
        }
    }
    Ok(false)
}

fn is_rare(dimension: usize, bits: usize, tuning: Tuning) -> bool {
    dimension >= tuning.least_dimension.max(bits + tuning.rarity)
}

/// About 2^`bits` of a code's lightest words, and the weight up to which none is missing.
fn lightest(code: &Code, bits: usize, tuning: Tuning, control: &mut Control) -> Run<(Vec<Word>, i64)> {
    let keeper = Keeper::list(1 << bits, code.columns.len() as i64);
    if !(is_rare(code.dimension, bits, tuning) && search_with(code, &keeper, tuning, control)?) {
        keeper.words().clear();
        Transform::new(code).run_all(&keeper, control)?;
    }
    let words = std::mem::take(&mut *keeper.words());
    Ok((words, keeper.limit()))
}

/// The least weight of a word that may not have been scored.
fn unseen(pairs: &[Pair; 2]) -> i64 {
    pairs[0].done + pairs[1].done + 2
}

/// Scores levels from the lists, cheapest first, and returns whether that was enough. Once one
/// pair's lists run out, the other goes on only while a level has at most `spare` words.
fn climb(pairs: &mut [Pair; 2], spare: u64, keeper: &Keeper, control: &mut Control) -> Run<bool> {
    loop {
        keeper.show(unseen(pairs), control);
        if unseen(pairs) > keeper.limit() {
            return Ok(true);
        }
        let next = match pairs.each_ref().map(Pair::next_level_size) {
            [Some(first), Some(second)] => usize::from(second < first),
            [Some(size), None] if size <= spare => 0,
            [None, Some(size)] if size <= spare => 1,
            _ => return Ok(false),
        };
        pairs[next].join_lists(pairs[next].done + 1, keeper, control)?;
        pairs[next].done += 1;
    }
}

/// By how much the levels that streaming can reach pass those that are needed.
fn slack(pairs: &[Pair; 2], keeper: &Keeper) -> i64 {
    pairs[0].streaming_reach() + pairs[1].streaming_reach() + 1 - keeper.limit()
}

/// Scores all the levels that are still needed. They only fall as lighter words turn up.
fn stream(pairs: &mut [Pair; 2], keeper: &Keeper, control: &mut Control) -> Run {
    for turn in 0..2 {
        let (pair, other) = (&pairs[turn], &pairs[1 - turn]);
        let needed = || keeper.limit() - 1 - other.done;
        let level =
            || if turn == 0 { needed().min(pair.streaming_reach() - slack(pairs, keeper) / 2) } else { needed() };
        if level() > pair.done {
            pair.join_lists(level(), keeper, control)?;
            (0..2).try_for_each(|side| pair.join_streamed(side, level, keeper, control))?;
        }
        pairs[turn].done = pair.done.max(level());
        keeper.show(unseen(pairs), control);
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
                (image, index) = (image ^ row, index ^ source);
            }
        }
        self.0.extend((image != 0).then_some((image, index)));
        (image == 0).then_some(index)
    }
}

/// For each test, whether it meets `bits` an odd number of times.
fn parities(bits: u128, tests: &[u128]) -> u128 {
    tests.iter().rev().fold(0, |sum, test| sum << 1 | u128::from(parity(bits & test)))
}

/// The pair of classes whose row and column parities add up to `diagonal`, if both are small.
fn split(code: &Code, diagonal: u32) -> Option<Pair> {
    let (inside, outside): (Vec<Column>, Vec<Column>) =
        code.columns.iter().partition(|c| (c.cell[0] + c.cell[1]) % 2 == diagonal);
    let (first, second): (Vec<Column>, Vec<Column>) = inside.iter().partition(|column| column.cell[0] % 2 == 0);
    let [on_first, on_second] = [&first, &second].map(|columns| {
        let mut span = Span::default();
        let signatures = columns.iter().map(|column| column.signature);
        signatures.filter(|&signature| span.insert(signature, 0).is_none()).collect::<Vec<_>>()
    });
    // A new basis: indices that leave the second class alone, that leave the first alone, and the rest.
    let mut span = Span::default();
    let first_only: Vec<u128> =
        (0..code.dimension).filter_map(|bit| span.insert(parities(1 << bit, &on_second), 1 << bit)).collect();
    let moving_second = std::mem::take(&mut span).0;
    for &index in &first_only {
        span.insert(parities(index, &on_first), index);
    }
    let (mut second_only, mut shared) = (Vec::new(), Vec::new());
    for (_, index) in moving_second {
        match span.insert(parities(index, &on_first), index) {
            Some(index) => second_only.push(index),
            None => shared.push(index),
        }
    }
    if first_only.len().max(second_only.len()) + shared.len() > (2 * code.dimension / 3).min(63) {
        return None;
    }
    let class = |columns: &[Column], own: Vec<u128>, carries_shared: bool| {
        let basis = [&own[..], &shared].concat();
        let rebased = |c: &Column| Column {
            signature: parities(c.signature, &basis),
            pressed: c.pressed,
            cell: c.cell.map(|i| i / 2),
        };
        let code = Code { dimension: basis.len(), columns: columns.iter().map(rebased).collect() };
        Class::new(code, own.len(), if carries_shared { basis } else { own }, &outside)
    };
    Some(Pair::new([class(&first, first_only, true), class(&second, second_only, false)], &outside))
}
