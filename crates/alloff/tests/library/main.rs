//! The public library against slow, obvious twins that share no code with it.

mod coach;
mod control;
mod edges;
mod generate;
mod levels;
mod lights;
mod matrix;
mod mechanisms;
mod model;
mod nim;
mod notation;
mod ordered;
mod piles;
mod plain;
mod rings;
mod robustness;
mod said;
mod shapes;
mod spellings;
mod tables;
mod values;

use alloff::lights::{Board, Listed, Listing, Solver};
use alloff::{Control, Effort};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Asks for the first solution that is found.
pub fn any_answer() -> Control<'static> {
    Control::new().with_effort(Effort::Any)
}

/// The presses of each listed solution.
pub fn listed(solver: &Solver, start: &Board, which: Listed) -> Vec<Board> {
    let control = &mut Control::new();
    let outcome = solver.solve(start, control).unwrap();
    let Some(known) = outcome.solution() else {
        return Vec::new();
    };
    let presses = known.presses().clone();
    let mut listing = Listing::new(solver, start, presses, known.lower_bound(), which, control).unwrap();
    std::iter::from_fn(|| listing.advance(control).unwrap())
        .map(|solution| solution.into_presses())
        .collect()
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u64() as usize % bound
    }

    pub fn values(&mut self, count: usize, bound: usize) -> Vec<usize> {
        (0..count).map(|_| self.below(bound)).collect()
    }
}

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(9);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
