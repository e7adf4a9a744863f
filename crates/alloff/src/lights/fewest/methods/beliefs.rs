//! Guesses at light presses by belief propagation, as decoders of sparse codes do. It proves nothing.
//!
//! Each button has a *cost* for each number of presses: how much heavier the answer is thought to be with so many than
//! with none. Each sum in turn sends each of its buttons a *message*: for each number of presses, the least cost at
//! which the other buttons make the sum right. A button's cost is its own presses plus its messages. That is the
//! min-sum rule. It is exact where the links form no cycle, and a good guide where they form few short ones.
//!
//! A *round* starts afresh, with a little noise in the costs and a pull towards the best presses so far, so that no two
//! rounds guess alike. Only sums, products and comparisons are used, so a seed gives the same guesses everywhere.
//!
//! Time: linear in the links for each pass, and in the square of the states. Verified against walking every solution
//! where the links form no cycle, and each message against trying every press.

use super::messages::{Term, send_binary, send_general};
use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::fewest::links::Links;
use crate::lights::fewest::tracker::Tracker;
use crate::lights::model::Puzzle;
use crate::random::Random;
use std::ops::Range;

/// With more states than this, a pass costs too much to be of use.
const MOST_STATES: u8 = 12;
/// A round ends after this many passes over the sums.
const MOST_PASSES: usize = 100;
/// It ends sooner if so many passes in a row leave no fewer sums wrong than an earlier one did.
const PATIENCE: usize = 12;
/// Messages overstate their case where links form cycles, so a round scales them by a factor from this range.
const TRUST: Range<f32> = 0.7..0.95;
/// A round scales the cost of each button's presses by a factor from this range.
const NOISE: Range<f32> = 0.85..1.15;
/// A round lowers the cost of the best presses so far by an amount from this range.
const PULL: Range<f32> = 0.0..0.5;
/// Costs swing from pass to pass, so a guess rests on their running sum, in which each pass keeps this much of the past.
const MEMORY: f32 = 0.9;
/// What a pass costs for each link and each pair of states, in word operations.
const WORK_PER_LINK: usize = 2;

/// What a round believes.
pub struct Guess {
    /// The cheapest number of presses of each button.
    pub presses: Vector,
    /// Whether they solve the board.
    pub solves: bool,
    /// For each button, how much more its second cheapest number of presses costs.
    pub margins: Vec<f32>,
    /// The word operations that the round took.
    pub work: usize,
}

pub struct Beliefs {
    modulus: u8,
    buttons: usize,
    sums: Vec<Vec<Term>>,
    /// How many terms they have in all.
    terms: usize,
    /// What the sums must come to: a list for each state in which the lights may end. Rounds take them in turn.
    targets: Vec<Vec<u8>>,
    random: Random,
    rounds: usize,
}

impl Beliefs {
    /// For the buttons at `places`, of which `presses` are a solution. `None` if they have too many links or states.
    pub fn new(puzzle: &Puzzle, places: &[u32], presses: &Vector, seed: u64) -> Option<Self> {
        if puzzle.states() > MOST_STATES {
            return None;
        }
        let links = Links::to_lights(puzzle, places)?;
        let mut sums: Vec<Vec<Term>> = links.sums.iter().map(|sum| Vec::with_capacity(sum.len())).collect();
        for (changes, button) in links.buttons.iter().zip(0..) {
            for &(sum, steps) in changes {
                sums[sum as usize].push(Term { button, steps });
            }
        }
        Some(Self {
            modulus: links.modulus,
            buttons: places.len(),
            terms: sums.iter().map(Vec::len).sum(),
            sums,
            targets: links.targets(puzzle, presses),
            random: Random::new(seed),
            rounds: 0,
        })
    }

    /// How many rounds it takes to try each state in which the lights may end.
    pub fn ends(&self) -> usize {
        self.targets.len()
    }

    /// A round that is pulled towards `best`, once each state in which the lights may end has had one that is not.
    pub fn guess(&mut self, best: &Vector, tracker: &mut Tracker) -> Run<Guess> {
        if self.rounds < self.ends() {
            return self.guess_afresh(tracker);
        }
        let pull = self.random.within(PULL);
        let trust = self.random.within(TRUST);
        let mut costs = self.own_costs();
        for button in best.support() {
            costs[button * usize::from(self.modulus - 1) + usize::from(best.get(button) - 1)] -= pull;
        }
        self.guess_from(costs, trust, tracker)
    }

    /// A round with no pull. The first ones trust their messages least, which settles soonest.
    pub fn guess_afresh(&mut self, tracker: &mut Tracker) -> Run<Guess> {
        let trust = if self.rounds < self.ends() {
            TRUST.start
        } else {
            self.random.within(TRUST)
        };
        let costs = self.own_costs();
        self.guess_from(costs, trust, tracker)
    }

    /// What is believed with full trust after so many passes. A round stops sooner, at its first solution.
    #[cfg(test)]
    pub fn after_passes(&self, passes: usize, mut costs: Vec<f32>) -> Guess {
        let mut sent = vec![0.0; self.terms * usize::from(self.modulus - 1)];
        for _ in 0..passes {
            self.pass(0, 1.0, &mut sent, &mut costs);
        }
        decide(self.modulus, &costs, self.wrong_sums(0, &costs) == 0, 0)
    }

    fn guess_from(&mut self, mut costs: Vec<f32>, trust: f32, tracker: &mut Tracker) -> Run<Guess> {
        let end = self.rounds % self.ends();
        self.rounds += 1;
        let modulus = self.modulus;
        let mut remembered = vec![0.0; costs.len()];
        let mut sent = vec![0.0; self.terms * usize::from(modulus - 1)];
        let work_of_pass = WORK_PER_LINK * self.terms * usize::from(modulus).pow(2);
        let mut work: usize = 0;
        let mut fewest_wrong = usize::MAX;
        let mut last_gain = 0;
        for pass in 0..MOST_PASSES {
            self.pass(end, trust, &mut sent, &mut costs);
            work = work.saturating_add(work_of_pass);
            tracker.tick(work_of_pass)?;
            let wrong = self.wrong_sums(end, &costs);
            if wrong == 0 {
                return Ok(decide(modulus, &costs, true, work));
            }
            for (remembered, cost) in remembered.iter_mut().zip(&costs) {
                *remembered = MEMORY * *remembered + cost;
            }
            if wrong < fewest_wrong {
                fewest_wrong = wrong;
                last_gain = pass;
            } else if pass >= last_gain + PATIENCE {
                break;
            }
        }
        Ok(decide(modulus, &remembered, false, work))
    }

    /// For each button, the cost of each number of presses from 1, before any message.
    fn own_costs(&mut self) -> Vec<f32> {
        let mut costs = Vec::new();
        for _ in 0..self.buttons {
            let each = self.random.within(NOISE);
            costs.extend((1..self.modulus).map(|presses| each * f32::from(presses)));
        }
        costs
    }

    /// Lets each sum in turn replace the messages that it last `sent`.
    fn pass(&self, end: usize, trust: f32, mut sent: &mut [f32], costs: &mut [f32]) {
        let mut scratch = Vec::new();
        for (terms, &target) in self.sums.iter().zip(&self.targets[end]) {
            let (own, rest) = sent.split_at_mut(terms.len() * usize::from(self.modulus - 1));
            sent = rest;
            match self.modulus {
                2 => send_binary(terms, target, trust, own, costs),
                modulus => send_general(modulus, terms, target, trust, own, costs, &mut scratch),
            }
        }
    }

    /// How many sums the cheapest presses leave wrong.
    fn wrong_sums(&self, end: usize, costs: &[f32]) -> usize {
        let modulus = u32::from(self.modulus);
        let presses: Vec<u8> = match modulus {
            2 => costs.iter().map(|&cost| u8::from(cost < 0.0)).collect(),
            _ => costs
                .chunks(modulus as usize - 1)
                .map(|costs| cheapest(costs).0)
                .collect(),
        };
        let added = |term: &Term| u32::from(term.steps) * u32::from(presses[term.button as usize]);
        let is_wrong =
            |(terms, target): &(&Vec<Term>, &u8)| terms.iter().map(added).sum::<u32>() % modulus != u32::from(**target);
        self.sums.iter().zip(&self.targets[end]).filter(is_wrong).count()
    }
}

/// The cheapest number of presses of a button, and how much more the second cheapest costs.
fn cheapest(costs: &[f32]) -> (u8, f32) {
    let mut chosen = 0;
    let mut least = 0.0;
    let mut second = f32::INFINITY;
    for (&cost, presses) in costs.iter().zip(1..) {
        second = second.min(cost.max(least));
        if cost < least {
            least = cost;
            chosen = presses;
        }
    }
    (chosen, second - least)
}

fn decide(modulus: u8, costs: &[f32], solves: bool, work: usize) -> Guess {
    let (presses, margins): (Vec<u8>, Vec<f32>) = costs.chunks(usize::from(modulus - 1)).map(cheapest).unzip();
    Guess {
        presses: Vector::from_values(modulus, presses.into_iter()),
        solves,
        margins,
        work,
    }
}
