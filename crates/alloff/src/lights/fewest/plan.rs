//! Which method searches a part, by a rough estimate of what each would cost in nanoseconds on one thread.
//!
//! Some methods see every solution, at a cost that is known ahead. Two *climb*: they rule out ever more presses, at a
//! cost that grows with the best so far. The cheapest is run. Before a long run, a small share of its cost goes to
//! raising the lower bound, so that a search that is stopped still says something.

use super::exhaust;
use super::links::Links;
use super::methods::fourier::Blocking;
use super::methods::improve::Improver;
use super::methods::meeting::Meeting;
use super::methods::pivots::Pivots;
use super::methods::transform::Transform;
use super::methods::trellis::Trellis;
use super::methods::{classes, pairs};
use super::part::{Best, Part};
use super::tracker::Tracker;
use super::word::MOST_DIMENSION;
use crate::algebra::sort_by_number;
use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::model::Puzzle;

/// Up to this many solutions, an exact method takes about a millisecond and needs no head start.
const EASY: f64 = (1 << 22) as f64;
/// A method that is over in this time is not worth weighing against those that take some setting up.
const QUICK: f64 = 2e6;
/// A run that is shorter than this is unlikely to be stopped.
const BRIEF: f64 = 3e8;
/// No more than this goes to the lower bound, before a run that may finish.
const PRELUDE: f64 = 4e9;
/// A run that is longer than this is unlikely to be finished.
const ENDLESS: f64 = 1e13;
/// Ties are promised to go by reading order up to 2^64 solutions. This is just above that.
const TIES_ARE_BROKEN: f64 = 2e19;

/// A short search with no proof.
pub fn improve(part: &Part, _: &Puzzle, best: &mut Best, tracker: &mut Tracker) -> Run {
    if part.solutions() <= EASY {
        return Ok(());
    }
    Improver::new(part).run(part.dimension().min(128) << 16, best, tracker)
}

enum Method {
    Branch,
    Transform,
    Fourier(Blocking),
    Pairs,
    Trellis(Trellis),
    Meeting,
    Pivots,
}

struct Plan<'a> {
    part: &'a Part,
    /// Those that see every solution, each with its cost.
    whole: Vec<(f64, Method)>,
    meeting: Option<Meeting>,
    pivots: Option<Pivots<'a>>,
}

/// Branching tries each set of rows that is no larger than the best.
fn branching_nanoseconds(part: &Part, presses: u64) -> f64 {
    let mut sets_of_size = 1.0;
    let mut sets = 1.0;
    let dimension = part.dimension() as f64;
    for size in (1..=presses).map(|size| size as f64) {
        sets_of_size *= if part.is_binary() { dimension + 1.0 - size } else { dimension - 1.0 + size } / size;
        sets += sets_of_size;
        if sets >= part.solutions() || sets_of_size == 0.0 {
            break;
        }
    }
    (50.0 + part.rows[0].vector.words().len() as f64 / 2.0) * sets.min(part.solutions())
}

/// Bounds that meet are enough only where ties need not be broken.
fn is_settled_by_bounds(part: &Part, tracker: &Tracker) -> bool {
    part.solutions() > TIES_ARE_BROKEN && tracker.is_closed()
}

impl<'a> Plan<'a> {
    fn new(part: &'a Part, puzzle: &Puzzle, best: &Best, tracker: &mut Tracker) -> Run<Self> {
        let mut plan = Self { part, whole: Vec::new(), meeting: None, pivots: None };
        if !part.is_binary() {
            let blocking = Blocking::cheapest(&part.rows);
            plan.whole.push((blocking.nanoseconds + 2e4, Method::Fourier(blocking)));
        } else if part.dimension() < 64 {
            plan.whole.push((Transform::nanoseconds(part.solutions()), Method::Transform));
        }
        if plan.cheapest(best.total).0 <= QUICK {
            return Ok(plan);
        }
        if part.is_binary() && part.pitch.is_some() && part.dimension() <= MOST_DIMENSION {
            plan.whole.push((pairs::nanoseconds(&exhaust::code_of(part, best, tracker)?.1), Method::Pairs));
        }
        let links = Links::new(puzzle, &part.places);
        plan.meeting = links.as_ref().and_then(|links| Meeting::new(links, &best.presses));
        plan.pivots = Pivots::new(part);
        let by_rows: Vec<u32> = (0..part.places.len() as u32).collect();
        let by_columns = part.cells().map(|cells| {
            let columns: Vec<u32> = cells.map(|[_, column]| column).collect();
            let mut order: _ = by_rows.clone();
            sort_by_number(&mut order, |&button| columns[button as usize].into());
            order
        });
        let mut cost = plan.cheapest(best.total).0;
        for order in by_columns.into_iter().chain([by_rows]).chain(links.iter().map(Links::narrow_order)) {
            if cost > 8.0 * part.eliminating_nanoseconds() {
                let trellis = Trellis::new(part, order, tracker)?;
                if trellis.nanoseconds < cost {
                    cost = trellis.nanoseconds;
                    plan.whole.retain(|(_, method)| !matches!(method, Method::Trellis(_)));
                    plan.whole.push((cost, Method::Trellis(trellis)));
                }
            }
        }
        Ok(plan)
    }

    /// The cheaper climb to see every solution with up to `presses`.
    fn climb(&self, presses: u64) -> (f64, &Method) {
        let meeting = self.meeting.as_ref().map_or(f64::INFINITY, |meeting| meeting.nanoseconds(presses));
        let pivots = self.pivots.as_ref().map_or(f64::INFINITY, |pivots| pivots.nanoseconds(presses));
        if meeting < pivots { (meeting, &Method::Meeting) } else { (pivots, &Method::Pivots) }
    }

    fn cheapest(&self, presses: u64) -> (f64, &Method) {
        let others = self.whole.iter().map(|(cost, method)| (*cost, method)).chain([self.climb(presses)]);
        let first = (branching_nanoseconds(self.part, presses), &Method::Branch);
        others.fold(first, |cheapest, other| if other.0 < cheapest.0 { other } else { cheapest })
    }

    /// Takes one step of a climb, and returns whether that proves the best.
    fn step(&mut self, is_meeting: bool, best: &mut Best, tracker: &mut Tracker) -> Run<bool> {
        match (&mut self.meeting, &mut self.pivots) {
            (Some(meeting), _) if is_meeting => meeting.step(best, tracker),
            (_, Some(pivots)) => pivots.step(best, tracker),
            _ => Ok(false),
        }
    }

    /// Climbs and improves in turn, for about `budget`. Returns whether that proves the best.
    fn raise_bound(&mut self, mut budget: f64, best: &mut Best, tracker: &mut Tracker) -> Run<bool> {
        classes::raise_bound(self.part, &best.presses, budget.min(PRELUDE), tracker)?;
        let mut improver = Improver::new(self.part);
        while !is_settled_by_bounds(self.part, tracker) {
            let whole = tracker.whole().lower_bound.saturating_sub(tracker.others.best);
            let (cost, method) = self.climb(tracker.part.lower_bound.max(whole).min(best.total));
            let is_meeting = matches!(method, Method::Meeting);
            budget -= cost + 1e5;
            if budget < 0.0 || cost > ENDLESS {
                break;
            }
            improver.run((cost / 4.0) as usize, best, tracker)?;
            if self.step(is_meeting, best, tracker)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Searches until the best is proven.
pub fn prove(part: &Part, puzzle: &Puzzle, best: &mut Best, tracker: &mut Tracker) -> Run {
    let mut plan = Plan::new(part, puzzle, best, tracker)?;
    let mut has_raised = false;
    loop {
        let (cost, method) = plan.cheapest(best.total);
        if cost > BRIEF && is_settled_by_bounds(part, tracker) {
            return Ok(());
        }
        let is_proven = if cost > BRIEF && !std::mem::replace(&mut has_raised, true) {
            // The search by pairs is the best way to light solutions too, so it is not kept waiting long.
            let is_endless = cost > ENDLESS && !matches!(method, Method::Pairs);
            plan.raise_bound(
                if is_endless { cost.min(1e30) / 32.0 } else { (cost / 32.0).min(PRELUDE) },
                best,
                tracker,
            )?
        } else {
            match method {
                Method::Branch => {
                    exhaust::by_branching(part, is_settled_by_bounds, best, tracker)?;
                    if is_settled_by_bounds(part, tracker) {
                        return Ok(());
                    }
                    true
                }
                Method::Transform => exhaust::by_transform(part, best, tracker).map(|()| true)?,
                &Method::Fourier(blocking) => exhaust::by_fourier(part, blocking, best, tracker).map(|()| true)?,
                Method::Pairs => {
                    plan.whole.retain(|(_, method)| !matches!(method, Method::Pairs));
                    exhaust::by_pairs(part, best, tracker)?
                }
                Method::Trellis(trellis) => {
                    let has_broken_ties = trellis.search(best, tracker)?;
                    plan.whole.retain(|(_, method)| !matches!(method, Method::Trellis(_)));
                    has_broken_ties
                }
                climb => {
                    let is_meeting = matches!(climb, Method::Meeting);
                    plan.step(is_meeting, best, tracker)?
                }
            }
        };
        if is_proven {
            tracker.finished();
            return Ok(());
        }
    }
}

/// Meets in the middle on a whole puzzle, for as long as each step costs less than `budget`. That needs no quiet
/// pattern, and so serves where those are very many. Returns whether `presses` are now proven.
pub fn meet(puzzle: &Puzzle, presses: &mut Vector, budget: f64, tracker: &mut Tracker) -> Run<bool> {
    let places: Vec<u32> = puzzle.working.places().map(|place| place as u32).collect();
    let mut best = Best::new(presses.gather(&places));
    let Some(mut meeting) = Links::new(puzzle, &places).and_then(|links| Meeting::new(&links, &best.presses)) else {
        return Ok(false);
    };
    tracker.tell(|onlooker| onlooker.enter_part(&places));
    let mut outcome = Ok(false);
    while matches!(outcome, Ok(false)) && meeting.nanoseconds(meeting.unseen) < budget {
        outcome = meeting.step(&mut best, tracker);
    }
    places.iter().enumerate().for_each(|(i, &place)| presses.set(place as usize, best.presses.get(i)));
    tracker.leave_whole();
    outcome
}
