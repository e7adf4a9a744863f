//! Searches one part: first for a good answer, and then for a proof by the cheapest method of its [plan](super::plan).
//!
//! Before a long run, a small share of its cost goes to raising the lower bound, so that a search that is stopped
//! still says something. All costs are in nanoseconds on one thread.

use super::exhaust;
use super::methods::classes;
use super::methods::improve::Improver;
use super::part::{Best, Part};
use super::plan::{Estimate, Method, SearchPlan};
use super::tracker::Tracker;
use crate::control::Run;
use crate::lights::model::Puzzle;

/// Up to this many solutions, an exact method takes about a millisecond and needs no head start.
pub const FEW_SOLUTIONS: f64 = (1 << 22) as f64;
/// The head start spends this many word operations on each quiet pattern.
const HEAD_START_PER_PATTERN: usize = 1 << 16;
/// The head start grows with the quiet patterns only up to this many, so that it stays short.
const MOST_HEAD_START_PATTERNS: usize = 128;
/// Later improving takes another seed, so as not to repeat the head start.
const HEAD_START_SEED: u64 = 0;
/// A run that is shorter than this is unlikely to be stopped.
const BRIEF: f64 = 3e8;
/// A run that is longer than this is unlikely to be finished.
const ENDLESS: f64 = 1e13;
/// The share of a long run's cost that first goes to the lower bound.
const BOUND_SHARE: f64 = 1.0 / 32.0;
/// No more than this goes to the lower bound, before a run that may finish.
const MOST_FOR_BOUND: f64 = 4e9;
/// An infinite cost is taken as this, so that a budget can be counted down from it.
const MOST_COST: f64 = 1e30;
/// Every step is charged this much more than its estimate, so that even free steps use up a budget.
const STEP_OVERHEAD: f64 = 1e5;
/// Before each step, this share of its cost goes to seeking a better answer.
const IMPROVING_SHARE: f64 = 0.25;
/// Ties are promised to go by reading order up to 2^64 solutions. This is just above that.
pub const MOST_SOLUTIONS_WITH_TIE_RULE: f64 = 2e19;

/// A short search with no proof.
pub fn improve(part: &Part, puzzle: &Puzzle, best: &mut Best, tracker: &mut Tracker) -> Run {
    if part.solutions() <= FEW_SOLUTIONS {
        return Ok(());
    }
    let effort = part.dimension().min(MOST_HEAD_START_PATTERNS) * HEAD_START_PER_PATTERN;
    Improver::new(part, puzzle, HEAD_START_SEED).run(effort, best, tracker)
}

/// Where a search stands after a method has had its turn.
enum Standing {
    /// Every solution that could beat the best, or tie with it, has been seen.
    Proven,
    /// The bounds have met, and ties need not be broken.
    Settled,
    Open,
}

impl Standing {
    fn proven_if(is_proven: bool) -> Self {
        if is_proven { Self::Proven } else { Self::Open }
    }
}

/// Searches until the best is proven.
pub fn prove(part: &Part, puzzle: &Puzzle, best: &mut Best, tracker: &mut Tracker) -> Run {
    let plan = SearchPlan::new(part, puzzle, best, tracker)?;
    let mut prover = Prover {
        part,
        plan,
        improver: Improver::new(part, puzzle, HEAD_START_SEED + 1),
        has_raised_bound: false,
    };
    loop {
        match prover.take_turn(best, tracker)? {
            Standing::Open => {}
            Standing::Settled => return Ok(()),
            Standing::Proven => {
                tracker.finished();
                return Ok(());
            }
        }
    }
}

/// Bounds that meet are enough only where ties need not be broken.
fn is_settled_by_bounds(part: &Part, tracker: &Tracker) -> bool {
    part.solutions() > MOST_SOLUTIONS_WITH_TIE_RULE && tracker.is_closed()
}

/// What may be spent on the lower bound before a long run.
fn bound_budget(run: &Estimate<&Method>) -> f64 {
    // The search by pairs is the best way to light solutions too, so it is not kept waiting long.
    let is_endless = run.nanoseconds > ENDLESS && !matches!(run.method, Method::Pairs);
    let share = run.nanoseconds.min(MOST_COST) * BOUND_SHARE;
    if is_endless { share } else { share.min(MOST_FOR_BOUND) }
}

struct Prover<'a> {
    part: &'a Part,
    plan: SearchPlan<'a>,
    /// It takes turns with any method that runs long.
    improver: Improver<'a>,
    has_raised_bound: bool,
}

impl Prover<'_> {
    /// Runs the cheapest method. The first time that this would take long, it raises the lower bound instead.
    fn take_turn(&mut self, best: &mut Best, tracker: &mut Tracker) -> Run<Standing> {
        let part = self.part;
        let cheapest = self.plan.cheapest(best.total);
        let is_long = cheapest.nanoseconds > BRIEF;
        if is_long && is_settled_by_bounds(part, tracker) {
            return Ok(Standing::Settled);
        }
        if is_long && !self.has_raised_bound {
            let budget = bound_budget(&cheapest);
            self.has_raised_bound = true;
            return self.raise_bound(budget, best, tracker);
        }
        Ok(match cheapest.method {
            Method::Branch => {
                exhaust::by_branching(part, is_settled_by_bounds, &mut self.improver, best, tracker)?;
                if is_settled_by_bounds(part, tracker) {
                    Standing::Settled
                } else {
                    Standing::Proven
                }
            }
            Method::Transform => {
                exhaust::by_transform(part, &mut self.improver, best, tracker)?;
                Standing::Proven
            }
            &Method::Fourier(blocking) => {
                exhaust::by_fourier(part, blocking, &mut self.improver, best, tracker)?;
                Standing::Proven
            }
            Method::Positions(positions) => {
                positions.search(best, tracker)?;
                Standing::Proven
            }
            // The next two may give up, and would then do so again.
            Method::Pairs => {
                self.plan.rule_out_pairs();
                Standing::proven_if(exhaust::by_pairs(part, best, tracker)?)
            }
            Method::Trellis(trellis) => {
                let has_broken_ties = trellis.search(best, tracker)?;
                self.plan.rule_out_trellis();
                Standing::proven_if(has_broken_ties)
            }
            &Method::Stepwise(method) => Standing::proven_if(self.plan.step(method, best, tracker)?),
        })
    }

    /// Raises the lower bound and improves the answer in turn, for about `budget`.
    fn raise_bound(&mut self, mut budget: f64, best: &mut Best, tracker: &mut Tracker) -> Run<Standing> {
        classes::raise_bound(self.part, &best.presses, budget.min(MOST_FOR_BOUND), tracker)?;
        while !is_settled_by_bounds(self.part, tracker) {
            let left_to_this_part = tracker.whole().lower_bound.saturating_sub(tracker.others.best);
            let presses = tracker.part.lower_bound.max(left_to_this_part).min(best.total);
            let step = self.plan.cheapest_stepwise(presses);
            budget -= step.nanoseconds + STEP_OVERHEAD;
            if budget < 0.0 || step.nanoseconds > ENDLESS {
                break;
            }
            self.improver
                .run((step.nanoseconds * IMPROVING_SHARE) as usize, best, tracker)?;
            if self.plan.step(step.method, best, tracker)? {
                return Ok(Standing::Proven);
            }
        }
        Ok(Standing::Open)
    }
}
