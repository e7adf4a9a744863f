//! Plain boards (two states, the plus rule, no holes or wrap) in time linear in the cells.
//!
//! The first row's presses force all the others. Read a row of C cells as a polynomial modulo
//! f_C(t), in which multiplying by t adds a cell's two side neighbours (see [`fibonacci`]). Chasing
//! R rows from the first row p then leaves f_R(t+1) p + c, where c is what an empty first row
//! leaves. With g the gcd of f_R(t+1) and f_C(t), the board can be solved exactly when g divides c,
//! and the quiet patterns start with the multiples of f_C / g.
//!
//! Verified against trying every first row, and against dense elimination.

pub mod chase;
mod fibonacci;
mod nullity;
mod wrapped;

pub use nullity::nullity;
pub use wrapped::wrapped_nullity;

use crate::algebra::echelon::{Echelon, into_reduced};
use crate::algebra::gcd::gcd_and_cofactor;
use crate::algebra::poly::{Divisor, Poly};
use crate::algebra::vector::Vector;
use crate::control::{Meter, Run};
use crate::lights::model::board::Shape;
use chase::Chase;
use fibonacci::{At, fibonacci, from_row, to_row};

/// Reducing takes cubic time and cannot be stopped, so only this many first rows are reduced.
const MOST_REDUCED_ROWS: usize = 1024;

#[derive(Debug)]
pub struct Plain {
    shape: Shape,
    /// f_R(t+1) and f_C(t), the shorter of them prepared for dividing by.
    short: Divisor,
    long: Poly,
    gcd: Divisor,
    /// Times `long`, this is the gcd modulo `short`.
    cofactor: Poly,
}

impl Plain {
    pub fn new(rows: usize, columns: usize, meter: &mut Meter) -> Run<Self> {
        let down = fibonacci(rows, At::TPlusOne);
        let across = fibonacci(columns, At::T);
        let (short, long) = if rows < columns { (down, across) } else { (across, down) };
        let short = Divisor::new(short);
        let (gcd, cofactor) = gcd_and_cofactor(&long, &short, meter)?;
        Ok(Self {
            shape: Shape {
                rows,
                columns,
                states: 2,
                holes: None,
            },
            short,
            long,
            gcd: Divisor::new(gcd),
            cofactor,
        })
    }

    pub fn nullity(&self) -> usize {
        self.gcd.degree()
    }

    fn is_wide(&self) -> bool {
        self.shape.rows < self.shape.columns
    }

    /// The first row of presses that clears `leftover`, if there is one.
    pub fn first_row(&self, leftover: &[u64]) -> Option<Vec<u64>> {
        let leftover = from_row(leftover);
        let (share, remainder) = self.gcd.divide(&leftover);
        if !remainder.is_zero() {
            return None;
        }
        // Solves f_R p + f_C q = c modulo the shorter polynomial: for p, or on a wide board for q.
        let mut found = self.short.remainder(&(&self.short.remainder(&share) * &self.cofactor));
        if self.is_wide() {
            let mut multiple = &found * &self.long;
            multiple += &leftover;
            found = self.short.quotient(&multiple);
        }
        Some(to_row(found, self.shape.columns))
    }

    fn leftover(&self, change: &Vector) -> Chase {
        let mut chase = Chase::new(self.shape.columns, &[]);
        for row in 0..self.shape.rows {
            self.shape.read_row(change, row, |lights| chase.pass(lights));
        }
        chase
    }

    /// Turns a change into the presses that follow from those in the `first` of these rows.
    fn chase_from(&self, first: &[u64], rows: impl Iterator<Item = usize>, change: &mut Vector) {
        let mut chase = Chase::new(self.shape.columns, first);
        for row in rows {
            self.shape.edit_row(change, row, |lights| chase.overwrite(lights));
        }
    }

    /// Turns the change into presses, or gives it back if there are none.
    pub fn solve(&self, mut change: Vector) -> Result<Vector, Vector> {
        let Some(first) = self.first_row(self.leftover(&change).next_row()) else {
            return Err(change);
        };
        self.chase_from(&first, 0..self.shape.rows, &mut change);
        Ok(change)
    }

    /// The first rows of a basis of the quiet patterns: f_C / g times the powers of t.
    fn quiet_rows(&self) -> impl Iterator<Item = Vector> + use<> {
        let columns = self.shape.columns;
        let across = if self.is_wide() { &self.long } else { self.short.value() };
        let first = (self.nullity() > 0).then(|| to_row(self.gcd.quotient(across), columns));
        // With the row itself as its lights, one step of the chase leaves its side neighbours.
        let times_t = move |row: &Vec<u64>| {
            let mut chase = Chase::new(columns, row);
            chase.pass(row);
            Some(chase.next_row().to_vec())
        };
        std::iter::successors(first, times_t)
            .take(self.nullity())
            .map(move |row| {
                let mut vector = Vector::zeros(2, columns);
                vector.words_mut().copy_from_slice(&row);
                vector
            })
    }

    /// Up to `most` independent quiet patterns.
    pub fn quiet_patterns(&self, most: usize) -> impl Iterator<Item = Vector> {
        let mut rows = self.quiet_rows().take(most);
        // Reducing first rows is far cheaper than reducing whole boards, as the search would.
        let mut echelon = Echelon::default();
        for row in rows.by_ref().take(MOST_REDUCED_ROWS) {
            echelon.insert(row);
        }
        let reduced = into_reduced(echelon);
        reduced.into_iter().map(|row| row.vector).chain(rows).map(|first| {
            let mut pattern = Vector::zeros(2, self.shape.rows * self.shape.pitch());
            self.chase_from(first.words(), 0..self.shape.rows, &mut pattern);
            pattern
        })
    }

    /// Turns a change that cannot be made into a quiet pattern that meets an odd number of its
    /// lights. The system is symmetric, so that is a witness.
    pub fn witness(&self, mut change: Vector) -> Vector {
        // Chased down, the change is its leftover alone, in the last row.
        let leftover = self.leftover(&change);
        let overlap = |row: &Vector| {
            row.words()
                .iter()
                .zip(leftover.next_row())
                .fold(0, |sum, (a, b)| sum ^ (a & b))
        };
        let last = self
            .quiet_rows()
            .find(|row| overlap(row).count_ones() % 2 == 1)
            .expect("the change is unsolvable");
        change.words_mut().fill(0);
        self.chase_from(last.words(), (0..self.shape.rows).rev(), &mut change);
        change
    }
}
