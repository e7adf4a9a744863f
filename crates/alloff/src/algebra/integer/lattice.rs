//! The solutions of linear equations in whole numbers: one solution, plus any sum of the *quiet vectors*, which solve
//! the same equations with every sum 0.
//!
//! Euclid's algorithm on the columns finds both. The method of Lenstra, Lenstra and Lovász then makes the quiet vectors
//! short and nearly orthogonal, in the form that needs no fractions.
//!
//! Time: about the cube of the unknowns while the numbers stay small.

use crate::control::{Meter, Run};
use dashu_int::IBig;
use dashu_int::ops::{BitTest, DivEuclid, UnsignedAbs};

/// About the word operations of a product and a sum of small numbers.
pub const WORK_FOR_A_NUMBER: usize = 16;

/// About the word operations of working on some numbers, the largest of which is like `sample`.
pub fn work_on(numbers: usize, sample: &IBig) -> usize {
    let words = sample.bit_len() / 64;
    numbers.saturating_mul(WORK_FOR_A_NUMBER + words * words)
}

/// Some multiple of each unknown, and what that adds to each equation.
#[derive(Clone, Debug)]
struct Column {
    unknowns: Vec<IBig>,
    sums: Vec<IBig>,
}

impl Column {
    fn subtract(&mut self, times: &IBig, other: &Self) {
        subtract(&mut self.unknowns, times, &other.unknowns);
        subtract(&mut self.sums, times, &other.sums);
    }
}

pub fn subtract(from: &mut [IBig], times: &IBig, other: &[IBig]) {
    for (entry, other) in from.iter_mut().zip(other).filter(|(_, other)| !other.is_zero()) {
        *entry -= times * other;
    }
}

/// The whole number nearest to a fraction.
pub fn nearest(numerator: &IBig, denominator: &IBig) -> IBig {
    if *denominator < IBig::ZERO {
        return nearest(&-numerator, &-denominator);
    }
    (numerator * 2u8 + denominator).div_euclid(denominator * 2u8)
}

#[derive(Debug)]
pub struct Lattice {
    unknowns: usize,
    /// For each equation, the column that adds to it and to no earlier one, if there is such a column.
    pivots: Vec<Option<Column>>,
    /// The shortest come first, roughly.
    pub quiet: Vec<Vec<IBig>>,
}

impl Lattice {
    /// `factors` has, for each unknown, its factor in each of the `equations`. `None` if that takes more than about
    /// `budget` word operations.
    pub fn new(factors: &[Vec<i64>], equations: usize, budget: usize, meter: &mut Meter) -> Run<Option<Self>> {
        let unknowns = factors.len();
        let column = |(own, factors): (usize, &Vec<i64>)| Column {
            unknowns: (0..unknowns).map(|unknown| u8::from(unknown == own).into()).collect(),
            sums: factors.iter().map(|&factor| factor.into()).collect(),
        };
        let mut columns: Vec<Column> = factors.iter().enumerate().map(column).collect();
        let mut spent = 0usize;
        let mut can_afford = |work: usize| {
            spent = spent.saturating_add(work);
            meter.tick(work).map(|()| spent <= budget)
        };
        let mut pivots = Vec::new();
        for equation in 0..equations {
            while let Some(least) = Self::reduce_once(&mut columns, equation) {
                let touched = columns.iter().filter(|column| !column.sums[equation].is_zero()).count();
                let largest = least.unknowns.iter().max_by_key(|entry| entry.bit_len());
                if !can_afford(work_on(
                    (touched + 1) * (unknowns + equations),
                    largest.unwrap_or(&IBig::ONE),
                ))? {
                    return Ok(None);
                }
                if touched == 0 {
                    pivots.push(Some(least));
                    break;
                }
                columns.push(least);
            }
            pivots.resize(equation + 1, None);
        }
        let mut basis = Basis::new(columns.into_iter().map(|column| column.unknowns).collect());
        let is_short = basis.shorten(&mut can_afford)?;
        Ok(is_short.then_some(Self {
            unknowns,
            pivots,
            quiet: basis.vectors,
        }))
    }

    /// Takes out the column that adds least to an equation, but not nothing, and leaves the others their remainders.
    fn reduce_once(columns: &mut Vec<Column>, equation: usize) -> Option<Column> {
        let adding = (0..columns.len()).filter(|&place| !columns[place].sums[equation].is_zero());
        let place = adding.min_by_key(|&place| (&columns[place].sums[equation]).unsigned_abs())?;
        let least = columns.remove(place);
        for column in columns.iter_mut().filter(|column| !column.sums[equation].is_zero()) {
            column.subtract(&nearest(&column.sums[equation], &least.sums[equation]), &least);
        }
        Some(least)
    }

    /// Whole numbers that give each equation its sum, if there are any.
    pub fn solve(&self, sums: Vec<IBig>) -> Option<Vec<IBig>> {
        // The unknowns of this column are the solution so far, negated, and its sums are what is still wanted.
        let mut rest = Column {
            unknowns: vec![IBig::ZERO; self.unknowns],
            sums,
        };
        for (equation, pivot) in self.pivots.iter().enumerate() {
            if let Some(pivot) = pivot {
                rest.subtract(&(&rest.sums[equation] / &pivot.sums[equation]), pivot);
            }
            if !rest.sums[equation].is_zero() {
                return None;
            }
        }
        Some(rest.unknowns.into_iter().map(|entry| -entry).collect())
    }
}

/// Independent vectors, and their Gram-Schmidt coefficients as whole numbers.
struct Basis {
    vectors: Vec<Vec<IBig>>,
    /// Entry `i` is the square of the volume that the first `i` vectors span.
    volumes: Vec<IBig>,
    /// Entry `[i][j]` is how much of vector `j`'s own direction vector `i` holds, times `volumes[j + 1]`.
    overlaps: Vec<Vec<IBig>>,
}

impl Basis {
    fn new(vectors: Vec<Vec<IBig>>) -> Self {
        Self {
            vectors,
            volumes: vec![IBig::ONE],
            overlaps: Vec::new(),
        }
    }

    /// Returns false if it could not afford to finish.
    fn shorten(&mut self, can_afford: &mut dyn FnMut(usize) -> Run<bool>) -> Run<bool> {
        let mut next = 0;
        while next < self.vectors.len() {
            let mut numbers = self.vectors[next].len() + 4 * self.overlaps.len();
            if next == self.overlaps.len() {
                self.measure_next();
                numbers *= next + 1;
            }
            if next > 0 {
                self.reduce(next, next - 1);
            }
            if next > 0 && self.is_out_of_order(next) {
                self.swap_back(next);
                next -= 1;
            } else {
                for earlier in (0..next.saturating_sub(1)).rev() {
                    self.reduce(next, earlier);
                }
                next += 1;
            }
            if !can_afford(work_on(numbers, &self.volumes[self.overlaps.len()]))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Works out the coefficients of the first vector that has none yet.
    fn measure_next(&mut self) {
        let new = self.overlaps.len();
        let mut own: Vec<IBig> = Vec::new();
        for other in 0..=new {
            let pairs = self.vectors[new].iter().zip(&self.vectors[other]);
            let mut overlap: IBig = pairs.map(|(one, other)| one * other).sum();
            let of_other = self.overlaps.get(other).unwrap_or(&own);
            for earlier in 0..other {
                let shared = &own[earlier] * &of_other[earlier];
                overlap = (&self.volumes[earlier + 1] * overlap - shared) / &self.volumes[earlier];
            }
            own.push(overlap);
        }
        self.volumes.extend(own.pop());
        self.overlaps.push(own);
    }

    /// Takes from a vector the multiple of an earlier one that leaves it least of that one's direction.
    fn reduce(&mut self, later: usize, earlier: usize) {
        let times = nearest(&self.overlaps[later][earlier], &self.volumes[earlier + 1]);
        if times.is_zero() {
            return;
        }
        for lists in [&mut self.vectors, &mut self.overlaps] {
            let (before, rest) = lists.split_at_mut(later);
            subtract(&mut rest[0], &times, &before[earlier]);
        }
        self.overlaps[later][earlier] -= times * &self.volumes[earlier + 1];
    }

    /// Whether putting a vector before its neighbour would shrink that place's volume to under three quarters.
    fn is_out_of_order(&self, later: usize) -> bool {
        self.volume_after_swap(later) * 4u8 < &self.volumes[later] * 3u8
    }

    fn volume_after_swap(&self, later: usize) -> IBig {
        let overlap = &self.overlaps[later][later - 1];
        (&self.volumes[later - 1] * &self.volumes[later + 1] + overlap * overlap) / &self.volumes[later]
    }

    /// Exchanges a vector with the one before it.
    fn swap_back(&mut self, later: usize) {
        let volume = self.volume_after_swap(later);
        let overlap = self.overlaps[later].remove(later - 1);
        self.vectors.swap(later, later - 1);
        self.overlaps.swap(later, later - 1);
        for row in &mut self.overlaps[later + 1..] {
            let old = row[later].clone();
            row[later] = (&self.volumes[later + 1] * &row[later - 1] - &overlap * &old) / &self.volumes[later];
            row[later - 1] = (&volume * old + &overlap * &row[later]) / &self.volumes[later + 1];
        }
        self.overlaps[later].push(overlap);
        self.volumes[later] = volume;
    }
}
