//! Witnesses that involve few lights, so that a player can check one.
//!
//! An *invariant* gives each light a weight, such that no press changes the weighted sum of the lights. It is a *witness*
//! for a board whose sum differs from the goal's. Its *size* is the number of lights whose weight is not 0.
//!
//! Sums and multiples of invariants are invariants, and the *generators* are a set from which all can be made so. If a board
//! has any witness, then one of the generators is a witness too.
//!
//! Where the invariants are few, all are listed by size, and the first that is a witness is the smallest there is.
//! Otherwise the generators are *thinned*: one is added to another wherever that makes it smaller.

use super::Engine;
use crate::algebra::echelon::{Echelon, Odometer, reduce_rows, span_size};
use crate::algebra::vector::Vector;

/// The words of invariants that are kept: 16 MiB.
const MOST_WORDS: usize = 1 << 21;
/// An invariant counts as at least this many words, which keeps a list of all of them to 65,536 and quick to sort.
const LEAST_WORDS_OF_ONE: usize = 32;
/// The word operations for preparing the generators, and again for thinning them. Each takes about a tenth of a second.
const EFFORT: usize = 1 << 28;
/// What adding one invariant to another costs besides its words, in word operations.
const OVERHEAD_OF_ADDING: usize = 16;

/// Invariants, smallest first, among which every unsolvable board finds a witness. There are none
/// if they would take too long to prepare. Each has `words` words.
pub fn shortlist(engine: &Engine, words: usize) -> Vec<Vector> {
    let most_that_fit = MOST_WORDS / words;
    // Elimination adds each generator to each other.
    let most_in_time = (EFFORT / words).isqrt();
    let Some(generators) = engine.invariants(most_that_fit.min(most_in_time)) else {
        return Vec::new();
    };
    let mut echelon = Echelon::default();
    for generator in generators {
        echelon.insert(generator);
    }
    let mut rows = echelon.into_rows();
    let words_of_all = span_size(&rows) * words.max(LEAST_WORDS_OF_ONE) as f64;
    let mut list = Vec::new();
    if words_of_all <= MOST_WORDS as f64 {
        let zero = rows[0].vector.scaled(0);
        let mut every_sum = Odometer::new(zero);
        while let Some(invariant) = every_sum.advance(&rows) {
            list.push(invariant.clone());
        }
    } else {
        reduce_rows(&mut rows);
        list = rows.into_iter().map(|row| row.vector).collect();
        thin(&mut list, words);
    }
    // The sort is stable, so among invariants of one size, those with the smaller weights stay first.
    list.sort_by_cached_key(Vector::total);
    list.sort_by_cached_key(Vector::support_size);
    list
}

/// Goes through all pairs of generators until no pair helps, or the effort is spent.
fn thin(generators: &mut [Vector], words: usize) {
    let count = generators.len();
    let work_of_pair = (words + OVERHEAD_OF_ADDING) * usize::from(generators[0].modulus());
    let mut pairs_left = EFFORT / work_of_pair;
    let mut sizes: Vec<u64> = generators.iter().map(Vector::support_size).collect();
    let mut has_improved = true;
    while has_improved {
        has_improved = false;
        for pair in (0..count).flat_map(|one| (0..count).map(move |other| [one, other])) {
            let Ok([target, other]) = generators.get_disjoint_mut(pair) else {
                continue;
            };
            if pairs_left == 0 {
                return;
            }
            pairs_left -= 1;
            let size = &mut sizes[pair[0]];
            let before = *size;
            *size = add_best_multiple(target, before, other);
            has_improved |= *size < before;
        }
    }
}

/// Adds to `target` the multiple of `other` that leaves it smallest but not zero, and returns its new size.
fn add_best_multiple(target: &mut Vector, mut size: u64, other: &Vector) -> u64 {
    let modulus = target.modulus();
    let mut best_multiple = 0;
    for multiple in 1..modulus {
        target.add(other, 1);
        let tried = target.support_size();
        if (1..size).contains(&tried) {
            size = tried;
            best_multiple = multiple;
        }
    }
    // The loop has left it one addition short of a whole round.
    target.add(other, (best_multiple + 1) % modulus);
    size
}
