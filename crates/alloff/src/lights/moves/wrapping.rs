//! The cheapest solution when the states wrap, and a count of presses costs something other than itself.
//!
//! Order does not matter, so each button makes at most one move, and the solutions are one solution plus the quiet
//! patterns. Those split into parts that share no button. In a part, the patterns are in echelon form: choosing a
//! multiple of one settles every button before the next one's pivot. So a depth-first search can leave a branch as soon
//! as the settled buttons cost too much. It runs under a budget that grows, and each pass that finds nothing within its
//! budget raises the lower bound.
//!
//! With many buttons and few lights, many branches leave the same change for the later buttons to make. The search
//! remembers the cheapest way to each such change, and leaves the dearer ones.
//!
//! A wiring that falls into two [`halves`](super::halves) has a quicker search for the fewest moves.
//!
//! Time: at worst linear in the solutions of the largest part.

use super::halves::Split;
use super::prices::Prices;
use super::{Cost, Depth, cost_of, count_of};
use crate::algebra::echelon::{Row, reduce};
use crate::algebra::vector::Vector;
use crate::control::{Control, Meter, Run, Stage};
use crate::lights::fewest::{Part, Tracker};
use crate::lights::model::Board;
use crate::lights::outcome::Solution;
use crate::lights::solver::Solver;
use std::collections::HashMap;

/// Changes are remembered only at a depth that has no more of them than 2 to this power.
const MOST_REMEMBERED_BITS: f64 = 22.0;
/// The bytes of remembered changes, and what one takes besides its own words.
const MOST_REMEMBERED_BYTES: usize = 256 << 20;
const BYTES_AROUND_A_CHANGE: usize = 128;
/// About the word operations of one step of the search, besides those on its vectors.
const WORK_FOR_A_STEP: usize = 8;

pub fn cheapest(solver: &Solver, mut presses: Board, depth: Depth, control: &mut Control) -> Solution {
    let puzzle = solver.puzzle();
    let prices = Prices::new(puzzle.mechanism(), puzzle.states());
    let lower_bound = if depth == Depth::AnySolution && solver.count().quiet_patterns() > 0 {
        0
    } else if let Some(split) = Split::of(solver) {
        split.search(&mut presses.cells, &prices, depth, &mut control.meter(Stage::Searching))
    } else if let Ok(Some(parts)) = solver.parts(&mut Tracker::new(control, presses.total(), 0)) {
        search_parts(
            &parts,
            &mut presses.cells,
            &prices,
            &mut control.meter(Stage::Searching),
        )
    } else {
        0
    };
    Solution::of_presses(puzzle, presses, lower_bound)
}

/// Leaves the cheapest presses that were found, and returns a lower bound on their count.
fn search_parts(parts: &[Part], presses: &mut Vector, prices: &Prices, meter: &mut Meter) -> u64 {
    let mut searches: Vec<Search> = parts
        .iter()
        .map(|part| Search::new(&part.rows, presses.gather(&part.places), prices))
        .collect();
    // The buttons in no part are the same in every solution.
    let fixed = count_of(prices.of(presses) - searches.iter().map(|search| search.best_cost).sum::<Cost>());
    // Every part gets a good answer before any gets a proof, which may never come.
    let mut run = || -> Run {
        for search in &mut searches {
            search.descend_greedily(meter)?;
        }
        let mut lower_bound = fixed;
        let mut best = fixed + searches.iter().map(|search| count_of(search.best_cost)).sum::<u64>();
        for search in &mut searches {
            best -= count_of(search.best_cost);
            search.prove([lower_bound, best], meter)?;
            best += count_of(search.best_cost);
            lower_bound += search.lower_bound;
        }
        Ok(())
    };
    // Being stopped leaves each search with its best presses and what it has proven.
    let _ = run();
    for (part, search) in parts.iter().zip(&searches) {
        presses.scatter(&part.places, &search.best);
    }
    fixed + searches.iter().map(|search| search.lower_bound).sum::<u64>()
}

/// The search of one part.
struct Search<'a> {
    rows: &'a [Row],
    prices: &'a Prices,
    best: Vector,
    best_cost: Cost,
    lower_bound: u64,
}

/// One row on the path of the depth-first search.
struct Choice {
    /// How many multiples of the row have been tried.
    tried: u8,
    /// The cost of the buttons before its pivot.
    spent: Cost,
}

impl<'a> Search<'a> {
    fn new(rows: &'a [Row], presses: Vector, prices: &'a Prices) -> Self {
        Self {
            rows,
            prices,
            best_cost: prices.of(&presses),
            best: presses,
            lower_bound: 0,
        }
    }

    fn offer(&mut self, presses: &Vector, cost: Cost) {
        if cost < self.best_cost {
            self.best.clone_from(presses);
            self.best_cost = cost;
        }
    }

    /// Adds multiples of single patterns for as long as that makes the presses cheaper.
    fn descend_greedily(&mut self, meter: &mut Meter) -> Run {
        loop {
            let before = self.best_cost;
            for row in self.rows {
                let mut presses = self.best.clone();
                for _ in 1..presses.modulus() {
                    presses.add(&row.vector, 1);
                    self.offer(&presses, self.prices.of(&presses));
                    meter.tick(presses.len())?;
                }
            }
            if self.best_cost == before {
                return Ok(());
            }
        }
    }

    /// `others` are the lower bound and the best count of all that is outside this part.
    fn prove(&mut self, others: [u64; 2], meter: &mut Meter) -> Run {
        let mut budget = 0;
        let mut stride = 1;
        let mut last_steps = 0;
        loop {
            meter.set_bounds(others[0] + self.lower_bound, others[1] + count_of(self.best_cost));
            let steps = self.pass(budget, meter)?;
            self.lower_bound = count_of(self.best_cost).min(budget + 1);
            if self.best_cost <= cost_of([budget + 1, 0]) {
                return Ok(());
            }
            // If each pass takes twice the steps of the last, the last pass takes most of the time.
            if steps < 2 * last_steps {
                stride *= 2;
            }
            last_steps = steps;
            budget = count_of(self.best_cost).min(budget + stride);
        }
    }

    /// For each depth, whether the branches that reach it outnumber the changes that they can leave, and those are few.
    fn depths_to_remember(&self) -> Vec<bool> {
        let bits_of = |row: &Row| f64::from(row.order()).log2();
        let bits_of_a_button = f64::from(self.best.modulus()).log2();
        let mut earlier_bits = 0.0;
        let mut later_bits: f64 = self.rows.iter().map(bits_of).sum();
        let mut depths = Vec::new();
        for row in self.rows {
            let change_bits = (self.best.len() - row.pivot) as f64 * bits_of_a_button - later_bits;
            depths.push(change_bits < earlier_bits && change_bits <= MOST_REMEMBERED_BITS);
            earlier_bits += bits_of(row);
            later_bits -= bits_of(row);
        }
        depths
    }

    /// Visits every solution that is cheaper than the best and whose count is within the budget. Returns its steps.
    fn pass(&mut self, budget: u64, meter: &mut Meter) -> Run<u64> {
        let rows = self.rows;
        let past_budget = cost_of([budget + 1, 0]);
        let depths_to_remember = self.depths_to_remember();
        let mut memory = Memory::default();
        let mut presses = self.best.clone();
        reduce(rows, &mut presses);
        let mut path = vec![Choice { tried: 0, spent: 0 }];
        let mut steps = 0;
        while let Some(depth) = path.len().checked_sub(1) {
            let row = &rows[depth];
            let choice = &mut path[depth];
            // After its last multiple, a row has added only what the later rows can take away.
            if choice.tried > 0 {
                presses.add_from(row.pivot, &row.vector, 1);
            }
            if choice.tried == row.order() {
                path.pop();
                continue;
            }
            choice.tried += 1;
            let settled = row.pivot..rows.get(depth + 1).map_or(presses.len(), |next| next.pivot);
            steps += 1;
            meter.tick(WORK_FOR_A_STEP + presses.words().len() + settled.len())?;
            let spent = choice.spent + self.prices.of_places(&presses, settled);
            if depth + 1 == rows.len() {
                self.offer(&presses, spent);
            } else if spent < self.best_cost.min(past_budget)
                && (!depths_to_remember[depth + 1] || memory.is_cheapest(&rows[depth + 1..], &presses, spent))
            {
                path.push(Choice { tried: 0, spent });
            }
        }
        Ok(steps)
    }
}

/// The cheapest way so far to each change that is left for the later rows, by the number of those rows.
#[derive(Default)]
struct Memory(HashMap<(usize, Vector), Cost>);

impl Memory {
    /// Whether no branch so far has left the same change for `later_rows` at this cost or less.
    fn is_cheapest(&mut self, later_rows: &[Row], presses: &Vector, spent: Cost) -> bool {
        let mut change = presses.clone();
        for place in 0..later_rows[0].pivot {
            change.set(place, 0);
        }
        reduce(later_rows, &mut change);
        let has_room = self.0.len() < MOST_REMEMBERED_BYTES / (8 * change.words().len() + BYTES_AROUND_A_CHANGE);
        let key = (later_rows.len(), change);
        match self.0.get_mut(&key) {
            Some(cheapest) if *cheapest <= spent => return false,
            Some(cheapest) => *cheapest = spent,
            None if has_room => {
                self.0.insert(key, spent);
            }
            None => {}
        }
        true
    }
}
