//! The span of vectors modulo any k, kept in Howell form.
//!
//! Each row's first non-zero entry, its pivot, divides k. When that entry is p > 1, the row times
//! k/p has a zero there and is put into the span as a row of its own. That is what ordinary
//! elimination misses for k = 4 or 6. It makes the rows with pivots from any place on span every
//! vector that is zero before that place, so a vector reduces greedily, and each vector of the
//! span is one sum of the rows with factors below k/p.
//!
//! Time: a row operation for each pivot that an inserted vector meets. Verified, through the
//! solver, against exhaustive search for 2, 3, 4, 6, 8, 9 and 12 states.
//!
//! One routine serves bits and bytes, where the crate `binar` handles only two states.

use super::{normaliser, small_gcd, vector::Vector};
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Row {
    pub pivot: usize,
    pub vector: Vector,
}

impl Row {
    /// How many multiples of the row differ at its pivot.
    pub fn order(&self) -> u8 {
        self.vector.modulus() / self.vector.get(self.pivot)
    }

    /// Makes the entry of `vector` at the pivot as small as this row can.
    #[inline]
    pub fn reduce(&self, vector: &mut Vector) {
        let entry = vector.get(self.pivot);
        if entry != 0 {
            vector.subtract_from(self.pivot, &self.vector, entry / self.vector.get(self.pivot));
        }
    }
}

/// Makes `vector` the least, in reading order, that differs from it by a sum of `rows`.
pub fn reduce(rows: &[Row], vector: &mut Vector) {
    for row in rows {
        row.reduce(vector);
    }
}

/// Reduces row `i` by the rows after it. Done for every row, last first, it gives the reduced form.
pub fn reduce_row(rows: &mut [Row], i: usize) {
    let (head, later) = rows.split_at_mut(i + 1);
    reduce(later, &mut head[i].vector);
}

/// Brings the rows of an echelon to the reduced form.
pub fn reduce_rows(rows: &mut [Row]) {
    for i in (0..rows.len()).rev() {
        reduce_row(rows, i);
    }
}

pub fn into_reduced(echelon: Echelon) -> Vec<Row> {
    let mut rows = echelon.into_rows();
    reduce_rows(&mut rows);
    rows
}

/// Takes as the pivot of row `i` the first place in `order` where its entry has an inverse, and
/// clears that place in `vector` and every other row. Returns its rank in `order`.
pub fn clear_pivot(basis: &mut [Vector], i: usize, vector: &mut Vector, order: &[u32]) -> Option<usize> {
    let row = &basis[i];
    let modulus = vector.modulus();
    let is_unit = |entry| entry != 0 && small_gcd(entry, modulus) == 1;
    let rank = order.iter().position(|&place| is_unit(row.get(place as usize)))?;
    let pivot = order[rank] as usize;
    let row = row.scaled(normaliser(row.get(pivot), modulus));
    for other in basis.iter_mut().chain([vector]) {
        other.subtract_from(0, &row, other.get(pivot));
    }
    basis[i] = row;
    Some(rank)
}

#[derive(Clone, Default)]
pub struct Echelon(BTreeMap<usize, Vector>);

impl Echelon {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn insert(&mut self, vector: Vector) {
        let modulus = vector.modulus();
        let mut waiting = vec![vector];
        while let Some(mut vector) = waiting.pop() {
            let mut start = 0;
            while let Some(pivot) = vector.first_nonzero(start) {
                start = pivot;
                let Some(row) = self.0.get_mut(&pivot) else {
                    let unit = normaliser(vector.get(pivot), modulus);
                    let row = if unit == 1 { vector } else { vector.scaled(unit) };
                    waiting.extend(annihilated(&row, pivot));
                    self.0.insert(pivot, row);
                    break;
                };
                vector.subtract_from(pivot, row, vector.get(pivot) / row.get(pivot));
                if vector.get(pivot) != 0 {
                    // Euclid's algorithm on the two rows leaves the gcd of their entries in `row`.
                    while vector.get(pivot) != 0 {
                        std::mem::swap(row, &mut vector);
                        vector.subtract_from(pivot, row, vector.get(pivot) / row.get(pivot));
                    }
                    waiting.extend(annihilated(row, pivot));
                }
            }
        }
    }

    /// Takes from vectors that are to be inserted what the rows hold, where that is faster for all at once.
    pub fn reduce_ahead(&self, vectors: &mut [Vector]) {
        const LEAST_ROWS: usize = 1024;
        if self.len() >= LEAST_ROWS && vectors.first().is_some_and(|vector| vector.modulus() == 2) {
            super::russians::reduce_all(self.0.iter().map(|(&pivot, row)| (pivot, row)), vectors);
        }
    }

    /// Whether some vector of the span agrees with `vector` before `end`.
    pub fn has_before(&self, vector: Vector, end: usize) -> bool {
        self.cleared_before(vector, end).is_some()
    }

    /// `vector` less one of the span that agrees with it before `end`, if there is one.
    pub fn cleared_before(&self, mut vector: Vector, end: usize) -> Option<Vector> {
        for (&pivot, row) in self.0.range(..end) {
            vector.subtract_from(pivot, row, vector.get(pivot) / row.get(pivot));
        }
        let is_clear = vector.first_nonzero(0).is_none_or(|place| place >= end);
        is_clear.then_some(vector)
    }

    /// The rows that span the vectors which are zero before `start`.
    pub fn rows_from(&self, start: usize) -> Vec<Row> {
        let row = |(&pivot, vector): (&usize, &Vector)| Row {
            pivot,
            vector: vector.clone(),
        };
        self.0.range(start..).map(row).collect()
    }

    /// The rows by rising pivot.
    pub fn into_rows(self) -> Vec<Row> {
        self.0
            .into_iter()
            .map(|(pivot, vector)| Row { pivot, vector })
            .collect()
    }
}

fn annihilated(row: &Vector, pivot: usize) -> Option<Vector> {
    (row.get(pivot) > 1).then(|| row.scaled(row.modulus() / row.get(pivot)))
}

/// The number of vectors in the span of `rows`, roughly when it is large.
pub fn span_size(rows: &[Row]) -> f64 {
    rows.iter().map(|row| f64::from(row.order())).product()
}

/// Visits every vector of `start` plus the span of some rows, once each.
#[derive(Debug)]
pub struct Odometer {
    current: Vector,
    digits: Vec<u8>,
    started: bool,
}

impl Odometer {
    pub fn new(start: Vector) -> Self {
        Self {
            current: start,
            digits: Vec::new(),
            started: false,
        }
    }

    /// The next vector. Every call passes the same `rows`; none may follow the first `None`.
    pub fn advance(&mut self, rows: &[Row]) -> Option<&Vector> {
        if !self.started {
            self.started = true;
            self.digits = vec![0; rows.len()];
            return Some(&self.current);
        }
        // A digit that rolls over is left where it is: any vector serves as the start of its cycle.
        for (digit, row) in self.digits.iter_mut().zip(rows).rev() {
            *digit = (*digit + 1) % row.order();
            if *digit != 0 {
                self.current.add_from(row.pivot, &row.vector, 1);
                return Some(&self.current);
            }
        }
        None
    }
}
