//! A sparse system modulo k, reduced to a small dense one on its seeds.
//!
//! What a seed adds to the leftover equations, followed by a record of the seed, goes into a Howell form. Its rows
//! whose effect is zero are the kernel. There are three ways to get there, and the cheapest is taken:
//!
//! | Way | Serves |
//! | --- | --- |
//! | By seeds: a chase for every 512 (64 past two states) | Few seeds, or a random wiring |
//! | By leftovers: a chase backwards for every 512 | Many buttons and few lights |
//! | A [`Sweep`], which leaves next to nothing dense | Many seeds and a narrow frontier, as with holes |
//!
//! The last two leave out the *idle* seeds, whose effect the others can make. A solution has them at zero, and each
//! gives one more quiet pattern, which is found when it is asked for.

use super::forcing::ForcingOrder;
use super::schedule::Schedule;
use super::sparse::Sparse;
use super::strips::Strips;
use super::sweep::Sweep;
use crate::algebra::echelon::{Echelon, Row, reduce};
use crate::algebra::vector::Vector;
use crate::control::{Meter, Run};
use crate::error::{Result, error};
use crate::limits;
use crate::random::Random;

/// Up to this many seeds, no way is much faster than the first.
const FEW_SEEDS: usize = 1024;
/// What a chase costs for each term of the equations.
const TERM_NANOSECONDS: f64 = 3.0;
/// What it costs to reduce one row by another: a fixed part, and then the speed along the row.
const ROW_NANOSECONDS: f64 = 2.0;
const REDUCED_WORDS_PER_NANOSECOND: f64 = 16.0;
/// What an addition in a sweep costs: a fixed part, and then the speed along the row.
const ADDITION_NANOSECONDS: f64 = 8.0;
const SWEPT_WORDS_PER_NANOSECOND: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Elimination {
    Seeds,
    Leftovers,
    Sweep,
}

#[derive(Debug)]
pub struct System {
    modulus: u8,
    equations: Sparse,
    unknowns: usize,
    plan: ForcingOrder,
    dense: Dense,
    /// With the seeds that were live at its end.
    sweep: Option<(Sweep, Vec<u32>)>,
}

#[derive(Debug, Default)]
struct Dense {
    /// Each has the effect on so many `equations`, and then a record of the `kept` seeds.
    rows: Vec<Row>,
    equations: usize,
    kept: Vec<u32>,
    idle: Vec<u32>,
}

/// Each seed that is kept at least doubles the effects that can be made.
fn most_kept(modulus: u8, seeds: usize, equations: usize) -> usize {
    seeds.min(equations * modulus.ilog2() as usize)
}

impl Dense {
    /// Keeps only the seeds whose effect is new.
    fn of_effects(modulus: u8, effects: Vec<(u32, Vector)>, equations: usize, meter: &mut Meter) -> Run<Self> {
        let len = equations + most_kept(modulus, effects.len(), equations);
        let mut echelon = Echelon::default();
        let mut dense = Self {
            equations,
            ..Self::default()
        };
        for (seed, mut row) in effects {
            row.lengthen(len);
            meter.tick(row.words().len() * echelon.len())?;
            if echelon.has_before(row.clone(), equations) {
                dense.idle.push(seed);
            } else {
                row.set(equations + dense.kept.len(), 1);
                echelon.insert(row);
                dense.kept.push(seed);
            }
        }
        Ok(Self {
            rows: echelon.into_rows(),
            ..dense
        })
    }

    fn kernel(&self) -> &[Row] {
        &self.rows[self.rows.partition_point(|row| row.pivot < self.equations)..]
    }

    fn zeros(&self, modulus: u8) -> Vector {
        Vector::zeros(
            modulus,
            self.rows.first().map_or(self.equations, |row| row.vector.len()),
        )
    }
}

impl System {
    /// `effects` has a row for each unknown, over `equations` columns. Only the tests choose a way.
    pub fn new(
        modulus: u8,
        effects: Sparse,
        equations: usize,
        way: Option<Elimination>,
        meter: &mut Meter,
    ) -> Result<Self> {
        let unknowns = effects.rows();
        let equations = effects.transposed(equations);
        let plan = ForcingOrder::new(modulus, &equations, &effects, meter)?;
        drop(effects);
        Self {
            modulus,
            equations,
            unknowns,
            plan,
            dense: Dense::default(),
            sweep: None,
        }
        .eliminated(way, meter)
    }

    pub fn transposed(&self, way: Option<Elimination>, meter: &mut Meter) -> Result<Self> {
        let equations = self.equations.transposed(self.unknowns);
        let unknowns = self.equations.rows();
        Self {
            modulus: self.modulus,
            equations,
            unknowns,
            plan: self.plan.transposed(),
            dense: Dense::default(),
            sweep: None,
        }
        .eliminated(way, meter)
    }

    /// Roughly the nanoseconds of a way, or infinity if it passes the limit on memory.
    fn cost(&self, way: Elimination, frontier: usize) -> f64 {
        let seeds = self.plan.seeds.len();
        let leftovers = self.plan.leftovers.len();
        let terms = self.equations.terms() as f64;
        let words = |len| Vector::words_for(self.modulus, len) as f64;
        let chases = |count: usize| count.div_ceil(Strips::width(self.modulus)) as f64 * TERM_NANOSECONDS * terms;
        let reducing = |len| {
            seeds as f64 * seeds.min(leftovers) as f64 * (ROW_NANOSECONDS + words(len) / REDUCED_WORDS_PER_NANOSECOND)
        };
        let kept = most_kept(self.modulus, seeds, leftovers);
        let live = seeds.min(frontier);
        let (bytes, nanoseconds) = match way {
            Elimination::Seeds => {
                let bytes = 8.0 * seeds as f64 * words(seeds + leftovers);
                (bytes, chases(seeds) + bytes + reducing(seeds + leftovers) / 4.0)
            }
            Elimination::Leftovers => {
                let bytes = 8.0 * (seeds as f64 * words(leftovers) + kept as f64 * words(leftovers + kept));
                (bytes, chases(leftovers) + bytes + 2.0 * reducing(leftovers + kept))
            }
            Elimination::Sweep => {
                let additions = terms + leftovers as f64 * frontier as f64 / 4.0;
                (
                    Sweep::bytes(self.modulus, frontier, live, leftovers) as f64,
                    additions * (ADDITION_NANOSECONDS + words(live) / SWEPT_WORDS_PER_NANOSECOND),
                )
            }
        };
        if bytes > limits::DENSE_BYTES as f64 {
            f64::INFINITY
        } else {
            nanoseconds
        }
    }

    fn eliminated(mut self, chosen: Option<Elimination>, meter: &mut Meter) -> Result<Self> {
        let chosen = chosen.or((self.plan.seeds.len() <= FEW_SEEDS).then_some(Elimination::Seeds));
        let dense_way = chosen.unwrap_or(
            if self.cost(Elimination::Leftovers, 0) < self.cost(Elimination::Seeds, 0) {
                Elimination::Leftovers
            } else {
                Elimination::Seeds
            },
        );
        if chosen.is_none_or(|way| way == Elimination::Sweep) {
            let schedule = Schedule::new(&self.plan, &self.equations, self.unknowns);
            if (chosen.is_some() || self.cost(Elimination::Sweep, schedule.frontier) < self.cost(dense_way, 0))
                && let Some((sweep, rest)) = Sweep::new(self.modulus, &self.equations, schedule, meter)?
            {
                self.sweep = Some((sweep, rest.seeds.iter().map(|&(seed, _)| seed).collect()));
                self.dense = Dense::of_effects(self.modulus, rest.seeds, rest.stuck, meter)?;
                self.dense.idle.extend(rest.idle);
                return Ok(self);
            }
        }
        if self.cost(dense_way, 0).is_infinite() {
            return Err(error!(DenseTooLarge {
                presses: self.plan.seeds.len(),
                lights: self.plan.leftovers.len()
            }));
        }
        self.dense = if dense_way == Elimination::Leftovers {
            self.by_leftovers(meter)
        } else {
            self.by_seeds(meter)
        }?;
        Ok(self)
    }

    /// A seed cannot affect the equations left over before it, so the rows form a staircase and each meets few pivots.
    fn by_seeds(&self, meter: &mut Meter) -> Run<Dense> {
        let ForcingOrder { seeds, leftovers, .. } = &self.plan;
        let width = Strips::width(self.modulus);
        let mut strips = Strips::new(self.modulus, &self.equations, &self.plan, self.unknowns);
        let mut echelon = Echelon::default();
        meter.expect(seeds.len());
        for (strip, chunk) in seeds.chunks(width).enumerate() {
            let mut rows = vec![Vector::zeros(self.modulus, leftovers.len() + seeds.len()); chunk.len()];
            for (lane, row) in rows.iter_mut().enumerate() {
                row.set(leftovers.len() + strip * width + lane, 1);
            }
            strips.chase(chunk, &mut |leftover, lanes| {
                for lane in lanes.support() {
                    rows[lane].set(leftover, lanes.get(lane));
                }
            });
            meter.tick(self.equations.terms())?;
            echelon.reduce_ahead(&mut rows);
            for row in rows {
                let work = row.words().len() * echelon.len();
                echelon.insert(row);
                meter.advance(1);
                meter.tick(work)?;
            }
        }
        Ok(Dense {
            rows: echelon.into_rows(),
            equations: leftovers.len(),
            kept: seeds.clone(),
            idle: Vec::new(),
        })
    }

    /// The transposed system has this one's leftovers as its seeds, and its seeds as leftovers, both backwards.
    fn by_leftovers(&self, meter: &mut Meter) -> Run<Dense> {
        let equations = self.equations.transposed(self.unknowns);
        let plan = self.plan.transposed();
        let width = Strips::width(self.modulus);
        let mut strips = Strips::new(self.modulus, &equations, &plan, self.equations.rows());
        let leftovers = plan.seeds.len();
        let mut effects = Vec::from_iter(
            plan.leftovers
                .iter()
                .map(|&seed| (seed, Vector::zeros(self.modulus, leftovers))),
        );
        for (strip, chunk) in plan.seeds.chunks(width).enumerate() {
            let last = leftovers - 1 - strip * width;
            strips.chase(chunk, &mut |seed, lanes| {
                for lane in lanes.support() {
                    effects[seed].1.set(last - lane, lanes.get(lane));
                }
            });
            meter.tick(equations.terms())?;
        }
        Dense::of_effects(self.modulus, effects, leftovers, meter)
    }

    /// An equation's left side less its right. `right` may be cut short where the rest is zero.
    fn excess(&self, equation: u32, values: &[u8], right: &[u8]) -> u64 {
        let terms = self
            .equations
            .row(equation as usize)
            .map(|(unknown, c)| u64::from(c) * u64::from(values[unknown]));
        terms.sum::<u64>()
            + right
                .get(equation as usize)
                .map_or(0, |&value| u64::from(self.modulus - value))
    }

    /// Every unknown, from `values` that have the seeds.
    fn chase(&self, mut values: Vec<u8>, right: &[u8]) -> Vec<u8> {
        for step in &self.plan.steps {
            let value = self.excess(step.equation, &values, right) * u64::from(self.modulus - step.inverse);
            values[step.unknown as usize] = (value % u64::from(self.modulus)) as u8;
        }
        values
    }

    /// Every unknown, given the seeds that a dense row records, and what a sweep has `spent`.
    fn expand(&self, dense: &Vector, spent: Vec<u8>, right: &[u8]) -> Vec<u8> {
        let mut values = vec![0; self.unknowns];
        for (i, &seed) in (self.dense.equations..).zip(&self.dense.kept) {
            values[seed as usize] = dense.get(i);
        }
        if let Some((sweep, last)) = &self.sweep {
            sweep.backwards(last, spent, &mut values);
        }
        self.chase(values, right)
    }

    /// The excess of each leftover equation when all seeds are zero.
    fn residue(&self, right: &[u8]) -> Vec<u8> {
        let values = self.chase(vec![0; self.unknowns], right);
        self.plan
            .leftovers
            .iter()
            .map(|&equation| (self.excess(equation, &values, right) % u64::from(self.modulus)) as u8)
            .collect()
    }

    pub fn solve(&self, right: &[u8]) -> Option<Vec<u8>> {
        let (spent, residue) = match &self.sweep {
            Some((sweep, _)) => sweep.forwards(&self.equations, right)?,
            None => (Vec::new(), self.residue(right)),
        };
        let mut dense = self.dense.zeros(self.modulus);
        for (i, excess) in residue.into_iter().enumerate() {
            dense.set(i, excess);
        }
        reduce(&self.dense.rows, &mut dense);
        dense
            .first_nonzero(0)
            .is_none_or(|place| place >= self.dense.equations)
            .then(|| self.expand(&dense, spent, right))
    }

    pub fn held_bytes(&self) -> usize {
        let dense = 8 * self.dense.rows.len() * self.dense.rows.first().map_or(0, |row| row.vector.words().len());
        let sweep = self.sweep.as_ref().map_or(0, |(sweep, _)| sweep.held_bytes());
        self.equations.held_bytes() + size_of_val(&self.plan.steps[..]) + dense + sweep
    }

    /// How many vectors generate the kernel.
    pub fn generators(&self) -> usize {
        self.dense.kernel().len() + self.dense.idle.len()
    }

    /// For each of them, how many multiples it adds to those after it.
    pub fn orders(&self) -> impl Iterator<Item = u8> {
        self.dense
            .kernel()
            .iter()
            .map(Row::order)
            .chain(self.dense.idle.iter().map(|_| self.modulus))
    }

    /// Every unknown of a sum of multiples of the generators, from the `first`.
    pub fn combination(&self, first: usize, multiples: &[u8]) -> Vec<u8> {
        let kernel = self.dense.kernel();
        let mut dense = self.dense.zeros(self.modulus);
        let mut idle = Vec::new();
        for (generator, &times) in (first..).zip(multiples) {
            match generator.checked_sub(kernel.len()) {
                None => dense.add(&kernel[generator].vector, times),
                Some(i) => idle.push((self.dense.idle[i] as usize, times)),
            }
        }
        let mut values = if first < kernel.len() {
            self.expand(&dense, Vec::new(), &[])
        } else {
            vec![0; self.unknowns]
        };
        if !idle.is_empty() {
            let modulus = u64::from(self.modulus);
            for (seed, times) in idle {
                values[seed] = times;
            }
            let undone = |equation| ((modulus - self.excess(equation, &values, &[]) % modulus) % modulus) as u8;
            let rest = self.solve(&Vec::from_iter((0..self.equations.rows() as u32).map(undone)));
            for (value, other) in values
                .iter_mut()
                .zip(rest.expect("the others can make what an idle seed does"))
            {
                *value = ((u64::from(*value) + u64::from(other)) % modulus) as u8;
            }
        }
        values
    }

    /// Weights on the equations under which the left sides cancel but `right` does not. One exists
    /// for every `right` that has no solution, whatever the modulus.
    pub fn separate(&self, transposed: &Self, right: &[u8]) -> Vec<u8> {
        if transposed.sweep.is_some() || transposed.dense.kept != transposed.plan.seeds {
            return transposed.altered_by(right);
        }
        // The transposed system's seeds are this one's leftovers, backwards, after the effects in its rows.
        let mut residue = transposed.dense.zeros(self.modulus);
        let kernel = transposed.dense.kernel();
        for (i, excess) in (self.plan.seeds.len()..).zip(self.residue(right).into_iter().rev()) {
            residue.set(i, excess);
        }
        let row = kernel.iter().rposition(|row| row.vector.dot(&residue) != 0);
        transposed.combination(row.expect("the system has no solution"), &[1])
    }

    /// A generator whose product with `right` is not zero. A random sum of them all has such a product
    /// at least half the time, and then so does one of its halves.
    fn altered_by(&self, right: &[u8]) -> Vec<u8> {
        let is_altered = |first, multiples: &[u8]| {
            let terms = self.combination(first, multiples).into_iter().zip(right);
            terms
                .map(|(weight, &value)| u64::from(weight) * u64::from(value))
                .sum::<u64>()
                % u64::from(self.modulus)
                != 0
        };
        let mut random = Random::new(0);
        let mut sums = (0..128).map(|_| Vec::from_iter((0..self.generators()).map(|_| random.below(2) as u8)));
        let multiples = sums.find(|sum| is_altered(0, sum)).expect("the system has no solution");
        let mut range = 0..self.generators();
        while range.len() > 1 {
            let middle = range.start + range.len() / 2;
            range = if is_altered(middle, &multiples[middle..range.end]) {
                middle..range.end
            } else {
                range.start..middle
            };
        }
        self.combination(range.start, &[1])
    }
}

#[cfg(test)]
mod tests;
