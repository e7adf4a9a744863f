//! An order in which to chase any sparse system (zero forcing).
//!
//! An equation with one unknown left, whose coefficient has an inverse, forces that unknown. When
//! no equation does, an unknown is made a seed: a free choice. The equations that force nothing are
//! left over, and they constrain the seeds. On a grid the seeds number about one row's cells.
//!
//! Time: linear in the terms, with a heap operation for each equation near a seed.

use super::sparse::Sparse;
use crate::algebra::{normaliser, small_gcd};
use crate::control::{Meter, Run};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub equation: u32,
    pub unknown: u32,
    /// The inverse of the unknown's coefficient.
    pub inverse: u8,
}

#[derive(Debug, Default)]
pub struct ForcingOrder {
    pub steps: Vec<Step>,
    pub seeds: Vec<u32>,
    pub leftovers: Vec<u32>,
}

struct Forcing<'a> {
    effects: &'a Sparse,
    /// For each equation, its unknowns that are still open.
    open: Vec<u32>,
    known: Vec<bool>,
    ready: VecDeque<usize>,
    /// Equations whose counts changed since they were last queued for seeding.
    changed: Vec<usize>,
    is_changed: Vec<bool>,
    plan: ForcingOrder,
}

impl Forcing<'_> {
    fn settle(&mut self, unknown: usize, forced_by: Option<usize>) {
        self.known[unknown] = true;
        for (equation, _) in self.effects.row(unknown) {
            self.open[equation] -= 1;
            match self.open[equation] {
                0 if forced_by != Some(equation) => self.plan.leftovers.push(equation as u32),
                1 => self.ready.push_back(equation),
                _ => {}
            }
            if !self.is_changed[equation] {
                self.is_changed[equation] = true;
                self.changed.push(equation);
            }
        }
    }
}

impl ForcingOrder {
    /// `effects` is the transpose of `equations`.
    pub fn new(modulus: u8, equations: &Sparse, effects: &Sparse, meter: &mut Meter) -> Run<Self> {
        let inverses: Vec<Option<u8>> = (0..modulus)
            .map(|c| (small_gcd(c, modulus) == 1).then(|| normaliser(c, modulus)))
            .collect();
        let all = || 0..equations.rows();
        let open: Vec<u32> = all().map(|equation| equations.row(equation).len() as u32).collect();
        let mut state = Forcing {
            effects,
            known: vec![false; effects.rows()],
            ready: all().filter(|&equation| open[equation] == 1).collect(),
            changed: all().collect(),
            is_changed: vec![true; open.len()],
            plan: Self {
                leftovers: all().filter(|&e| open[e] == 0).map(|e| e as u32).collect(),
                ..Self::default()
            },
            open,
        };
        let mut nearest = BinaryHeap::new();
        // A long equation may be seeded many times, so its unknowns are ranked once.
        let mut ranked: HashMap<u32, BinaryHeap<(usize, Reverse<usize>)>> = HashMap::new();
        loop {
            while let Some(equation) = state.ready.pop_front() {
                meter.tick(equations.row(equation).len())?;
                if let Some((unknown, coefficient)) =
                    equations.row(equation).find(|&(unknown, _)| !state.known[unknown])
                    && let Some(inverse) = inverses[usize::from(coefficient)]
                {
                    state.plan.steps.push(Step {
                        equation: equation as u32,
                        unknown: unknown as u32,
                        inverse,
                    });
                    state.settle(unknown, Some(equation));
                }
            }
            for equation in state.changed.drain(..) {
                state.is_changed[equation] = false;
                if state.open[equation] > 0 {
                    nearest.push(Reverse((state.open[equation], equation as u32)));
                }
            }
            // Seed the equation that is nearest to forcing, with the unknown that reaches furthest.
            let current = |&Reverse((open, equation)): &Reverse<(u32, u32)>| state.open[equation as usize] == open;
            let Some(Reverse((_, equation))) = std::iter::from_fn(|| nearest.pop()).find(current) else {
                break;
            };
            let all = equations
                .row(equation as usize)
                .map(|(unknown, _)| (effects.row(unknown).len(), Reverse(unknown)));
            let is_open = |&(_, Reverse(unknown)): &(usize, Reverse<usize>)| !state.known[unknown];
            let furthest = if all.len() <= 64 {
                all.filter(is_open).max()
            } else {
                let ranked = ranked.entry(equation).or_insert_with(|| all.collect());
                std::iter::from_fn(|| ranked.pop()).find(is_open)
            };
            let (_, Reverse(seed)) = furthest.expect("the equation is open");
            state.plan.seeds.push(seed as u32);
            state.settle(seed, None);
        }
        state
            .plan
            .seeds
            .extend((0..effects.rows() as u32).filter(|&unknown| !state.known[unknown as usize]));
        Ok(state.plan)
    }

    /// The same steps run backwards are a plan for the transposed system.
    pub fn transposed(&self) -> Self {
        let swap = |step: &Step| Step {
            equation: step.unknown,
            unknown: step.equation,
            ..*step
        };
        let backwards = |list: &[u32]| list.iter().rev().copied().collect();
        Self {
            steps: self.steps.iter().rev().map(swap).collect(),
            seeds: backwards(&self.leftovers),
            leftovers: backwards(&self.seeds),
        }
    }
}
