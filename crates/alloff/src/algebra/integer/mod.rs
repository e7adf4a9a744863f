//! The solutions of linear equations in whole numbers, by rising *weight*: the sum of the sizes of the unknowns.
//!
//! A solution is one from the [`lattice`], plus a multiple of each quiet vector. Those multiples are the coordinates of
//! a point, and a *region* gives each coordinate a range. The [`simplex`] method finds the lightest point of a region
//! when fractions are allowed, which bounds the weight of its whole points. The region with the lowest bound is split
//! next. Once its lightest point is whole, that is the next solution, and the rest of the region is queued again.
//!
//! Time: exponential in the quiet vectors at worst. Since they are short, a few dozen regions usually do.
//! Verified against trying every small solution.

mod lattice;
mod simplex;

pub use lattice::Lattice;

use crate::control::{Meter, Run};
use dashu_int::IBig;
use dashu_int::ops::{DivEuclid, Gcd, RemEuclid, UnsignedAbs};
use lattice::{WORK_FOR_A_NUMBER, nearest, subtract};
use simplex::{Fractions, Program, Slopes};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The queue holds the ends of no more ranges than this, which take about 200 MB.
const MOST_QUEUED_RANGES: usize = 1 << 21;

#[derive(Clone, Default)]
struct Range {
    least: Option<IBig>,
    most: Option<IBig>,
}

struct Region {
    ranges: Vec<Range>,
    /// Its lightest point, once that has been found.
    point: Option<Fractions<Vec<IBig>>>,
}

pub enum Next {
    Solution(Vec<IBig>),
    NoMore,
    /// The budget is spent, or the queue is full. With a larger budget, the listing may go on.
    NotYet,
}

/// A listing under way.
pub struct Lightest<'a> {
    lattice: &'a Lattice,
    origin: Vec<IBig>,
    may_be_negative: bool,
    /// Any two weights differ by a multiple of this.
    grain: IBig,
    /// It is solved for all points, and each region's program starts from it.
    program: Program,
    /// By their bounds, and among equals the latest first.
    queue: BTreeMap<(IBig, Reverse<u64>), Region>,
    queued: u64,
    /// The lightest solution that was met by rounding a point.
    pub guess: Option<Vec<IBig>>,
    /// The word operations so far.
    pub work: usize,
}

pub fn weight(solution: &[IBig]) -> IBig {
    solution.iter().map(|entry| IBig::from(entry.unsigned_abs())).sum()
}

impl<'a> Lightest<'a> {
    /// `origin` is any one solution.
    pub fn new(lattice: &'a Lattice, origin: Vec<IBig>, may_be_negative: bool) -> Self {
        let row = |(unknown, value): (usize, &IBig)| {
            let factors = lattice.quiet.iter().map(|quiet| quiet[unknown].clone());
            factors.chain([value.clone()]).collect()
        };
        let slopes = if may_be_negative { Slopes::SIZE } else { Slopes::COUNT };
        // A number and its size are both odd or both even.
        let of_signs = may_be_negative.then(|| IBig::from(2));
        let sums = lattice.quiet.iter().map(|quiet| quiet.iter().sum::<IBig>());
        let changes = sums.chain(of_signs).filter(|change| !change.is_zero());
        let mut listing = Self {
            lattice,
            may_be_negative,
            grain: changes.reduce(|one, other| one.gcd(other).into()).unwrap_or(IBig::ONE),
            program: Program::new(lattice.quiet.len(), origin.iter().enumerate().map(row), slopes),
            origin,
            queue: BTreeMap::new(),
            queued: 0,
            guess: None,
            work: 0,
        };
        listing.push(IBig::ZERO, vec![Range::default(); lattice.quiet.len()], None);
        listing
    }

    /// No solution that is yet to be listed is lighter than this.
    pub fn lower_bound(&self) -> Option<&IBig> {
        self.queue.keys().next().map(|(bound, _)| bound)
    }

    /// Goes on until there is another solution, or until [`work`](Self::work) has passed `budget`.
    pub fn next(&mut self, budget: usize, meter: &mut Meter) -> Run<Next> {
        while let Some(first) = self.queue.first_entry() {
            if first.get().point.is_none() {
                let ranges = first.get().ranges.clone();
                // A region leaves the queue only after this, so that a stop leaves the lower bound true.
                let solved = self.solve(&ranges, meter)?;
                self.queue.pop_first();
                if let Some((bound, point)) = solved {
                    self.round(&point);
                    self.push(bound, ranges, Some(point));
                }
            } else if let (
                (bound, _),
                Region {
                    ranges,
                    point: Some(point),
                },
            ) = first.remove_entry()
                && let Some(solution) = self.split(&bound, ranges, &point)
            {
                return Ok(Next::Solution(solution));
            }
            let is_full = self.queue.len() * self.lattice.quiet.len() > MOST_QUEUED_RANGES;
            if !self.queue.is_empty() && (self.work > budget || is_full) {
                return Ok(Next::NotYet);
            }
        }
        Ok(Next::NoMore)
    }

    fn push(&mut self, bound: IBig, ranges: Vec<Range>, point: Option<Fractions<Vec<IBig>>>) {
        self.queued += 1;
        self.work += WORK_FOR_A_NUMBER * ranges.len();
        self.queue
            .insert((bound, Reverse(self.queued)), Region { ranges, point });
    }

    /// The bound and the lightest point of a region, unless it has no point.
    fn solve(&mut self, ranges: &[Range], meter: &mut Meter) -> Run<Option<(IBig, Fractions<Vec<IBig>>)>> {
        if self.program.solve(&mut self.work, meter)?.is_none() {
            return Ok(None);
        }
        let mut program = self.program.clone();
        for (coordinate, Range { least, most }) in ranges.iter().enumerate() {
            for (end, slopes) in [(least, Slopes::NOT_NEGATIVE), (most, Slopes::NOT_POSITIVE)] {
                if let Some(end) = end {
                    program.constrain(coordinate, end, slopes);
                }
            }
        }
        let Some(sum) = program.solve(&mut self.work, meter)? else {
            return Ok(None);
        };
        let whole = -(-sum.numerators).div_euclid(sum.denominator);
        let up_to_the_grain = (self.origin.iter().sum::<IBig>() - &whole).rem_euclid(&self.grain);
        Ok(Some((whole + up_to_the_grain, program.point())))
    }

    fn solution_at(&mut self, multiples: &[IBig]) -> Vec<IBig> {
        let mut solution = self.origin.clone();
        for (multiple, quiet) in multiples.iter().zip(&self.lattice.quiet) {
            subtract(&mut solution, &-multiple, quiet);
        }
        self.work += WORK_FOR_A_NUMBER * multiples.len() * solution.len();
        solution
    }

    fn round(&mut self, point: &Fractions<Vec<IBig>>) {
        let rounded = Vec::from_iter(point.numerators.iter().map(|entry| nearest(entry, &point.denominator)));
        let solution = self.solution_at(&rounded);
        let is_allowed = self.may_be_negative || solution.iter().all(|entry| *entry >= IBig::ZERO);
        if is_allowed
            && self
                .guess
                .as_ref()
                .is_none_or(|guess| weight(&solution) < weight(guess))
        {
            self.guess = Some(solution);
        }
    }

    /// Queues the parts of a region that leave its lightest point out, and returns that point's solution if it is whole.
    fn split(&mut self, bound: &IBig, mut ranges: Vec<Range>, point: &Fractions<Vec<IBig>>) -> Option<Vec<IBig>> {
        let floors = Vec::from_iter(
            point
                .numerators
                .iter()
                .map(|entry| entry.div_euclid(&point.denominator)),
        );
        let is_fraction =
            |&coordinate: &usize| &floors[coordinate] * &point.denominator != point.numerators[coordinate];
        // The last quiet vectors are the longest, so a step along one raises the bound most.
        if let Some(coordinate) = (0..floors.len()).rfind(is_fraction) {
            let floor = &floors[coordinate];
            self.push_around(bound, &ranges, coordinate, floor.clone(), floor + 1u8);
            return None;
        }
        for (coordinate, value) in floors.iter().enumerate().rev() {
            self.push_around(bound, &ranges, coordinate, value - 1u8, value + 1u8);
            ranges[coordinate] = Range {
                least: Some(value.clone()),
                most: Some(value.clone()),
            };
        }
        Some(self.solution_at(&floors))
    }

    /// Queues the parts of a region in which a coordinate is at most `below`, and at least `above`.
    fn push_around(&mut self, bound: &IBig, ranges: &[Range], coordinate: usize, below: IBig, above: IBig) {
        let mut low = ranges.to_vec();
        low[coordinate].most = Some(below);
        self.push(bound.clone(), low, None);
        let mut high = ranges.to_vec();
        high[coordinate].least = Some(above);
        self.push(bound.clone(), high, None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::control::unheard;
    use crate::random::Random;

    const MOST_WEIGHT: i64 = 7;

    /// Every solution up to a weight, by trying each value of the first unknown.
    fn slowly(factors: &[Vec<i64>], sums: &[i64], weight: i64, may_be_negative: bool) -> Vec<Vec<i64>> {
        let Some((first, others)) = factors.split_first() else {
            return Vec::from_iter(sums.iter().all(|&sum| sum == 0).then(Vec::new));
        };
        let mut solutions = Vec::new();
        for value in if may_be_negative { -weight } else { 0 }..=weight {
            let rest = Vec::from_iter(sums.iter().zip(first).map(|(sum, factor)| sum - value * factor));
            let ends = slowly(others, &rest, weight - value.abs(), may_be_negative);
            solutions.extend(ends.into_iter().map(|end| [vec![value], end].concat()));
        }
        solutions
    }

    fn quickly(factors: &[Vec<i64>], sums: &[i64], may_be_negative: bool) -> Vec<Vec<i64>> {
        let lattice = unheard(|meter| Lattice::new(factors, sums.len(), usize::MAX, meter)).unwrap();
        let Some(origin) = lattice.solve(sums.iter().map(|&sum| sum.into()).collect()) else {
            return Vec::new();
        };
        let mut listing = Lightest::new(&lattice, origin, may_be_negative);
        let mut solutions = Vec::new();
        while listing.lower_bound().is_some_and(|bound| *bound <= MOST_WEIGHT.into()) {
            let bound = listing.lower_bound().unwrap().clone();
            if let Next::Solution(solution) = unheard(|meter| listing.next(0, meter)) {
                assert_eq!(weight(&solution), bound);
                solutions.push(solution.iter().map(|entry| entry.try_into().unwrap()).collect());
            }
        }
        solutions
    }

    #[test]
    fn the_listing_matches_trying_every_small_solution() {
        let mut random = Random::new(3);
        let mut listed = 0;
        for _ in 0..600 {
            let equations = 1 + random.below(3);
            let unknowns = 1 + random.below(5);
            let may_be_negative = random.below(2) == 0;
            let mut numbers =
                |most: usize| Vec::from_iter((0..equations).map(|_| random.below(2 * most + 1) as i64 - most as i64));
            let factors = Vec::from_iter((0..unknowns).map(|_| numbers(3)));
            let sums = numbers(5);
            let mut found = quickly(&factors, &sums, may_be_negative);
            assert!(found.is_sorted_by_key(|solution| solution.iter().map(|entry| entry.abs()).sum::<i64>()));
            found.sort();
            assert_eq!(
                found,
                slowly(&factors, &sums, MOST_WEIGHT, may_be_negative),
                "{factors:?} {sums:?}"
            );
            listed += found.len();
        }
        assert!(listed > 5000, "{listed}");
    }
}
