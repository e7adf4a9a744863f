//! An early lower bound for a large grid: the sum of the least presses on each class of cells.
//!
//! Modulo a prime p, applying a rule p times links only cells p apart. So on the cells with given row and column
//! modulo a power of p, the quiet patterns have far fewer dimensions, and a transform finds the least presses that any
//! solution has there. An edge acts as a mirror, so there a class may take in its mirror images and keep its
//! dimension. Nothing is assumed: the dimensions are computed, and the ways to make classes are tried cheapest first.
//!
//! Time: as much as it is given. Verified to stay at or below the fewest, as found by walking every solution.

use super::fourier::{Blocking, Fourier};
use super::transform::Transform;
use crate::algebra::echelon::{Echelon, Row, into_reduced, span_size};
use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::fewest::code::{Code, Collector};
use crate::lights::fewest::part::Part;
use crate::lights::fewest::tracker::Tracker;

const MOST_STRIDE: u32 = 64;
/// No class of more dimensions is cheap.
const MOST_DIMENSION: usize = 40;

/// The quiet patterns and some solution, on one class.
struct Class {
    rows: Vec<Row>,
    presses: Vector,
}

impl Class {
    fn nanoseconds(&self) -> f64 {
        match (self.rows.is_empty(), self.presses.modulus()) {
            (true, _) => 0.0,
            (_, 2) => Transform::nanoseconds(span_size(&self.rows)),
            _ => Blocking::cheapest(&self.rows).nanoseconds,
        }
    }

    fn least(&self, tracker: &mut Tracker) -> Run<u64> {
        let collector = Collector::best(self.presses.total());
        if self.rows.is_empty() {
            return Ok(self.presses.total());
        }
        if self.presses.modulus() == 2 {
            let code = Code::new(
                &self.presses,
                &Vec::from_iter(self.rows.iter().map(|row| &row.vector)),
                tracker,
            )?;
            Transform::new(&code).run_all(&collector, tracker)?;
        } else {
            let fourier = Fourier::new(&self.rows, &self.presses, Blocking::cheapest(&self.rows));
            for jobs in fourier.instalments() {
                fourier.run(jobs, &collector, tracker)?;
            }
        }
        Ok(collector.limit() as u64)
    }
}

/// The classes for a stride and their cost, unless that passes the `budget`.
fn classes(
    (part, presses): (&Part, &Vector),
    (stride, is_mirrored): (u32, bool),
    budget: f64,
    tracker: &mut Tracker,
) -> Run<Option<(f64, Vec<Class>)>> {
    let residue = |i: u32| {
        if is_mirrored {
            ((i + 1) % stride).min(stride - (i + 1) % stride)
        } else {
            i % stride
        }
    };
    let mut members = vec![Vec::new(); (stride * stride) as usize];
    for ([row, column], button) in part.cells().into_iter().flatten().zip(0..) {
        members[(residue(row) * stride + residue(column)) as usize].push(button);
    }
    let mut classes = Vec::new();
    let mut cost = 0.0;
    for members in members.iter().filter(|members| !members.is_empty()) {
        let mut echelon = Echelon::default();
        for row in &part.rows {
            echelon.insert(row.vector.gather(members));
            tracker.tick(members.len() + echelon.len())?;
            if echelon.len() > MOST_DIMENSION {
                return Ok(None);
            }
        }
        let class = Class {
            rows: into_reduced(echelon),
            presses: presses.gather(members),
        };
        cost += class.nanoseconds();
        if cost > budget {
            return Ok(None);
        }
        classes.push(class);
    }
    Ok(Some((cost, classes)))
}

/// Raises the part's lower bound, in about `budget` nanoseconds at most.
pub fn raise_bound(part: &Part, presses: &Vector, mut budget: f64, tracker: &mut Tracker) -> Run {
    let states = u32::from(part.modulus());
    let mut ways = Vec::<(f64, Vec<Class>)>::new();
    let primes = (2..=states).filter(|&prime| states % prime == 0 && (2..prime).all(|divisor| prime % divisor != 0));
    let is_useful = |&stride: &u32| {
        part.pitch.is_some() && stride <= MOST_STRIDE && (stride * stride) as usize <= part.places.len()
    };
    let strides = primes.flat_map(|prime| (1..).map(move |power| prime.pow(power)).take_while(is_useful));
    for way in strides.flat_map(|stride| [(stride, true), (stride, false)]) {
        budget -= part.eliminating_nanoseconds();
        if budget > 0.0
            && let Some(way) = classes((part, presses), way, budget, tracker)?
        {
            ways.insert(ways.partition_point(|(cost, _)| *cost < way.0), way);
        }
    }
    for (cost, classes) in ways {
        budget -= cost;
        let mut bound = 0;
        for class in classes.iter().take_while(|_| budget >= 0.0) {
            bound += class.least(tracker)?;
            tracker.proved(bound);
        }
    }
    Ok(())
}
