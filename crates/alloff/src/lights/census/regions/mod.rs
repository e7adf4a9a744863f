//! The census of a puzzle with few quiet patterns, however many its boards.
//!
//! Buttons with the same entry in every quiet pattern form a *region*. The weights of all a board's solutions
//! depend only on each region's *tally*: how many of its buttons are pressed 0, 1, 2 ... times. So every choice
//! of tallies is weighed once, and counted as often as its presses can be arranged. Where a pattern has a pivot
//! region to itself, adding it only rotates that tally, so one rotation stands for them all. The puzzle's
//! parts, and the buttons in none, are counted apart and multiplied as polynomials.
//!
//! Time: the choices of tallies, times the solutions of a board over the width of a vector.

mod group;
mod listing;

use crate::algebra::vector::Vector;
use crate::control::{Control, Meter, Stage};
use crate::error::Result;
use crate::lights::fewest::Part;
use crate::lights::model::Puzzle;
use dashu_int::UBig;
use group::{Group, MOST_KEPT, chosen};
use listing::{Arranged, Listing, first_arrangement};

/// The bits of all the counts together.
const MOST_TABLE_BITS: f64 = (1u64 << 28) as f64;
/// What a product of big integers costs, apart from its words.
const BIG_PRODUCT_NANOSECONDS: f64 = 20.0;

pub struct RegionsPlan {
    groups: Vec<Group>,
    /// The buttons that are the same in every solution.
    fixed: Vec<u32>,
    pub cost: f64,
}

pub struct Regions<'a> {
    puzzle: &'a Puzzle,
    plan: RegionsPlan,
    /// For each group, its counts and a choice that needs the most.
    found: Vec<(Vec<UBig>, u64)>,
}

impl RegionsPlan {
    pub fn new(puzzle: &Puzzle, parts: &[Part]) -> Option<Self> {
        let states = puzzle.states();
        let buttons = puzzle.working.count() as f64;
        let degree = buttons * f64::from(states - 1);
        if degree * (buttons + puzzle.goal_freedom_count() as f64) * f64::from(states).log2() > MOST_TABLE_BITS {
            return None;
        }
        let mut varying: Vec<u32> = parts.iter().flat_map(|part| &part.places).copied().collect();
        varying.sort_unstable();
        let fixed = puzzle
            .working
            .places()
            .map(|place| place as u32)
            .filter(|place| varying.binary_search(place).is_err());
        // Multiplying the polynomials, and then the walks.
        let mut cost =
            degree * (varying.len() + 1) as f64 * f64::from(states) * (BIG_PRODUCT_NANOSECONDS + buttons / 64.0);
        let mut groups = Vec::new();
        for part in parts {
            let group = Group::new(part, states)?;
            cost += group.cost(states);
            groups.push(group);
        }
        Some(Self {
            groups,
            fixed: fixed.collect(),
            cost,
        })
    }
}

/// The coefficients of (1 + x + ... + x^(states - 1))^buttons, each from those before it, by its derivative.
fn fixed_counts(buttons: usize, states: usize) -> Vec<UBig> {
    let mut counts = vec![UBig::ONE];
    for presses in 1..=buttons * (states - 1) {
        let earlier = || counts.iter().rev().zip(1..states);
        let gained: UBig = earlier().map(|(count, step)| count * ((buttons + 1) * step)).sum();
        let lost: UBig = earlier().map(|(count, _)| count * presses).sum();
        counts.push((gained - lost) / presses);
    }
    counts
}

fn product(left: &[UBig], right: &[UBig]) -> Vec<UBig> {
    let mut product = vec![UBig::ZERO; left.len() + right.len() - 1];
    for (shift, factor) in left.iter().enumerate() {
        for (sum, other) in product[shift..].iter_mut().zip(right) {
            *sum += factor * other;
        }
    }
    product
}

impl<'a> Regions<'a> {
    pub fn new(puzzle: &'a Puzzle, mut plan: RegionsPlan, meter: &mut Meter) -> Result<Self> {
        let mut found = Vec::new();
        for group in &mut plan.groups {
            group.list_tallies(puzzle.states());
            found.push(group.count(puzzle.states(), meter)?);
        }
        Ok(Self { puzzle, plan, found })
    }

    pub fn counts(&self) -> Vec<UBig> {
        let goals = UBig::from(self.puzzle.states()).pow(self.puzzle.goal_freedom_count() as usize);
        let varying = self
            .found
            .iter()
            .fold(vec![goals], |all, (counts, _)| product(counts, &all));
        product(
            &varying,
            &fixed_counts(self.plan.fixed.len(), self.puzzle.states().into()),
        )
    }

    fn arranged(&self, group: usize, choice: u64) -> impl Iterator<Item = Arranged<'_>> {
        chosen(&self.plan.groups[group].regions, choice)
            .map(|(region, tally)| first_arrangement(&region.places, &tally.buttons))
    }

    fn lights(&self, arranged: &[Arranged], goal: u64) -> Result<Vector> {
        let mut presses = self.puzzle.buttons.zeros()?;
        for (places, times) in arranged {
            for (&place, &times) in places.iter().zip(times) {
                presses.set(place as usize, times);
            }
        }
        let goal = self.puzzle.nth_goal(goal);
        // The census is for small puzzles, on which this is over at once.
        let mut unheard = Control::new();
        Ok(self
            .puzzle
            .undo(&presses, &goal, &mut unheard.meter(Stage::Counting))?
            .cells)
    }

    pub fn hardest(&self) -> Result<Vector> {
        let mut arranged = vec![(
            &self.plan.fixed[..],
            vec![self.puzzle.states() - 1; self.plan.fixed.len()],
        )];
        arranged.extend(
            self.found
                .iter()
                .enumerate()
                .flat_map(|(group, &(_, choice))| self.arranged(group, choice)),
        );
        self.lights(&arranged, 0)
    }

    pub fn offer(&self, presses: u64, take: &mut dyn FnMut(Vector) -> bool, meter: &mut Meter) -> Result<bool> {
        let mosts = || self.found.iter().map(|(counts, _)| counts.len() - 1);
        let most_fixed = self.plan.fixed.len() * usize::from(self.puzzle.states() - 1);
        let Some(spare) = ((mosts().sum::<usize>() + most_fixed) as u64).checked_sub(presses) else {
            return Ok(true);
        };
        let mut kept = Vec::new();
        for (group, most) in self.plan.groups.iter().zip(mosts()) {
            kept.push(group.choices_needing(most.saturating_sub(spare as usize)..=most.min(presses as usize), meter)?);
        }
        let is_whole = kept.iter().flatten().all(|choices| choices.len() < MOST_KEPT);
        let mut listing = Listing {
            regions: self,
            kept: &kept,
            arranged: Vec::new(),
            take,
            meter,
        };
        Ok(listing.with_groups(0, presses as usize)? && is_whole)
    }
}
