//! Invariants that involve few lights, so that a player can check the witness.
//!
//! When the invariants are few, all are listed, and the first that fits is the smallest there is.
//! Otherwise a set that generates them is thinned by adding its members to each other.

use super::Engine;
use crate::algebra::echelon::{Echelon, Odometer, reduce_rows, span_size};
use crate::algebra::vector::Vector;

/// The words of invariants that are kept.
const MOST_WORDS: usize = 1 << 21;
/// The word operations spent on thinning them.
const EFFORT: usize = 1 << 28;

/// Invariants, smallest first, among which every unsolvable board finds a witness. There are none
/// if they would take too long to prepare. Each has `words` words.
pub fn shortlist(engine: &Engine, words: usize) -> Vec<Vector> {
    let Some(generators) = engine.invariants((MOST_WORDS / words).min((EFFORT / words).isqrt())) else {
        return Vec::new();
    };
    let mut echelon = Echelon::default();
    for generator in generators {
        echelon.insert(generator);
    }
    let mut rows = echelon.into_rows();
    let mut list = Vec::new();
    if span_size(&rows) * words.max(32) as f64 <= MOST_WORDS as f64 {
        let mut odometer = Odometer::new(rows[0].vector.scaled(0));
        while let Some(invariant) = odometer.advance(&rows) {
            list.push(invariant.clone());
        }
    } else {
        reduce_rows(&mut rows);
        list = rows.into_iter().map(|row| row.vector).collect();
        thin(&mut list, words);
    }
    list.sort_by_cached_key(Vector::total);
    list.sort_by_cached_key(Vector::support_size);
    list
}

fn thin(list: &mut [Vector], words: usize) {
    let modulus = list[0].modulus();
    let count = list.len();
    let mut sizes: Vec<u64> = list.iter().map(Vector::support_size).collect();
    let mut tries = EFFORT / ((words + 16) * usize::from(modulus));
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for (i, j) in (0..count).flat_map(|i| (0..count).map(move |j| (i, j))) {
            let Ok([target, other]) = list.get_disjoint_mut([i, j]) else {
                continue;
            };
            let Some(left) = tries.checked_sub(1) else { return };
            tries = left;
            let mut best = 0;
            for factor in 1..modulus {
                target.add(other, 1);
                let size = target.support_size();
                if size < sizes[i] && size > 0 {
                    sizes[i] = size;
                    best = factor;
                    improved = true;
                }
            }
            target.add(other, (best + 1) % modulus);
        }
    }
}
