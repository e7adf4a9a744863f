//! A small linear program in exact arithmetic: the point at which a sum of costs is least.
//!
//! A *term* is a linear function of the point. Its cost is 0 where its value is 0, and grows at a fixed slope on each
//! side, which is infinite for a constraint. The least sum is at a point where as many terms are 0 as there are
//! coordinates. Those terms are the *basis*.
//!
//! This is the simplex method on the dual. Each term has a *price* between its two slopes, and the prices are kept
//! such that the terms times their prices add up to a constant. That constant is a lower bound on the sum. Each step
//! moves the price of one term towards the slope on the side where its value lies. All entries are whole numbers over
//! one denominator, so no rounding ever enters a bound. The published solvers for Rust all use floating point.

use super::lattice::{subtract, work_on};
use crate::control::{Meter, Run};
use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;

/// The least and the greatest price of a term, which are the slopes of its cost below and above 0. `None` is no limit.
#[derive(Clone, Copy)]
pub struct Slopes {
    below: Option<i8>,
    above: Option<i8>,
}

impl Slopes {
    const fn new(below: Option<i8>, above: Option<i8>) -> Self {
        Self { below, above }
    }

    /// The cost is the size of the value.
    pub const SIZE: Self = Self::new(Some(-1), Some(1));
    /// The cost is the value, which may not be negative.
    pub const COUNT: Self = Self::new(None, Some(1));
    pub const NOT_NEGATIVE: Self = Self::new(None, Some(0));
    pub const NOT_POSITIVE: Self = Self::new(Some(0), None);
    const FREE: Self = Self::new(Some(0), Some(0));

    fn limit(self, is_rising: bool) -> Option<i8> {
        if is_rising { self.above } else { self.below }
    }
}

#[derive(Clone)]
struct Term {
    /// Its factor for each term of the basis, and last its value at the present point. All are over the denominator.
    row: Vec<IBig>,
    slopes: Slopes,
    /// It is 0 while the term is in the basis, where the price follows from the others.
    price: i8,
}

impl Term {
    fn value(&self) -> &IBig {
        &self.row[self.row.len() - 1]
    }

    fn is_positive(&self) -> bool {
        *self.value() > IBig::ZERO
    }

    fn is_mispriced(&self) -> bool {
        !self.value().is_zero() && self.slopes.limit(self.is_positive()) != Some(self.price)
    }
}

/// A point, or a number, as numerators over a positive denominator.
pub struct Fractions<N> {
    pub numerators: N,
    pub denominator: IBig,
}

/// A term of the basis whose price reaches its `limit` once another has moved by `room / rate`.
struct Stop {
    place: usize,
    limit: i8,
    room: IBig,
    rate: IBig,
}

#[derive(Clone)]
pub struct Program {
    /// The first ones are the coordinates themselves, which cost nothing.
    terms: Vec<Term>,
    basis: Vec<usize>,
    denominator: IBig,
    /// The rows of the terms times their prices, added up.
    priced: Vec<IBig>,
}

impl Program {
    /// Each row has a term's factor for each coordinate, and then its value at the origin.
    pub fn new(coordinates: usize, rows: impl Iterator<Item = Vec<IBig>>, slopes: Slopes) -> Self {
        let coordinate = |own| Term {
            row: (0..=coordinates).map(|place| u8::from(place == own).into()).collect(),
            slopes: Slopes::FREE,
            price: 0,
        };
        let others = rows.map(|row| Term { row, slopes, price: 0 });
        Self {
            terms: (0..coordinates).map(coordinate).chain(others).collect(),
            basis: (0..coordinates).collect(),
            denominator: IBig::ONE,
            priced: vec![IBig::ZERO; coordinates + 1],
        }
    }

    /// Adds the term that is a coordinate less `end`.
    pub fn constrain(&mut self, coordinate: usize, end: &IBig, slopes: Slopes) {
        let mut row = self.terms[coordinate].row.clone();
        row[self.basis.len()] -= end * &self.denominator;
        self.terms.push(Term { row, slopes, price: 0 });
    }

    pub fn point(&self) -> Fractions<Vec<IBig>> {
        let coordinates = &self.terms[..self.basis.len()];
        Fractions {
            numerators: coordinates.iter().map(|term| term.value().clone()).collect(),
            denominator: self.denominator.clone(),
        }
    }

    /// Moves to the best point, and returns the sum there. `None` if no point meets the constraints.
    /// The word operations are added to `work`.
    pub fn solve(&mut self, work: &mut usize, meter: &mut Meter) -> Run<Option<Fractions<IBig>>> {
        let mut idle_steps = 0;
        while let Some(moved) = self.next_to_move(idle_steps > self.basis.len()) {
            let term = &self.terms[moved];
            let stop = self.first_stop(term);
            let own_limit = term.slopes.limit(term.is_positive());
            let own_room = |limit: i8| limit.abs_diff(term.price);
            let mut numbers = self.terms.len() + 2 * self.basis.len();
            match (own_limit, stop) {
                (None, None) => return Ok(None),
                (limit, Some(stop)) if limit.is_none_or(|limit| stop.room < &stop.rate * own_room(limit)) => {
                    idle_steps = if stop.room.is_zero() { idle_steps + 1 } else { 0 };
                    self.exchange(moved, &stop);
                    numbers += 2 * self.terms.len() * self.priced.len();
                }
                (limit, _) => {
                    idle_steps = 0;
                    self.set_price(moved, limit.unwrap_or_default());
                }
            }
            let step = work_on(numbers, &self.denominator);
            *work = work.saturating_add(step);
            meter.tick(step)?;
        }
        Ok(Some(Fractions {
            numerators: self.priced[self.basis.len()].clone(),
            denominator: self.denominator.clone(),
        }))
    }

    /// The largest value gains most. Taking the first, here and among equal stops, is Bland's rule against going in circles.
    fn next_to_move(&self, takes_first: bool) -> Option<usize> {
        let mut mispriced = (0..self.terms.len()).filter(|&term| self.terms[term].is_mispriced());
        if takes_first {
            mispriced.next()
        } else {
            mispriced.max_by_key(|&term| self.terms[term].value().unsigned_abs())
        }
    }

    /// As the price of `moved` goes its way, those of the basis follow. This is the first of them to reach a limit.
    fn first_stop(&self, moved: &Term) -> Option<Stop> {
        let stop = |(place, &term): (usize, &usize)| {
            let factor = Some(&moved.row[place]).filter(|factor| !factor.is_zero())?;
            let is_rising = (*factor > IBig::ZERO) != moved.is_positive();
            let limit = self.terms[term].slopes.limit(is_rising)?;
            Some(Stop {
                place,
                limit,
                room: (&self.denominator * limit + &self.priced[place]).unsigned_abs().into(),
                rate: factor.unsigned_abs().into(),
            })
        };
        let sooner = |one: &Stop, other: &Stop| {
            let by_room = (&one.room * &other.rate).cmp(&(&other.room * &one.rate));
            by_room.then(self.basis[one.place].cmp(&self.basis[other.place]))
        };
        self.basis.iter().enumerate().filter_map(stop).min_by(sooner)
    }

    fn set_price(&mut self, term: usize, price: i8) {
        let term = &mut self.terms[term];
        subtract(&mut self.priced, &(term.price - price).into(), &term.row);
        term.price = price;
    }

    /// Puts a term into the basis, in place of the one that stopped it.
    fn exchange(&mut self, entering: usize, &Stop { place, limit, .. }: &Stop) {
        self.set_price(entering, 0);
        self.set_price(self.basis[place], limit);
        self.basis[place] = entering;

        // With the entering row's signs chosen so, the new denominator is positive.
        let sign = self.terms[entering].row[place].signum();
        let pivot = Vec::from_iter(self.terms[entering].row.iter().map(|entry| entry * &sign));
        for row in self
            .terms
            .iter_mut()
            .map(|term| &mut term.row)
            .chain([&mut self.priced])
        {
            let factor = row[place].clone();
            for (entry, of_pivot) in row.iter_mut().zip(&pivot) {
                *entry = (&*entry * &pivot[place] - &factor * of_pivot) / &self.denominator;
            }
            row[place] = factor * &sign;
        }
        self.denominator = pivot[place].clone();
    }
}
