//! Chooses the method that searches a part, by a rough estimate of what each would cost.
//!
//! There are two kinds of method. An *exhaustive* one sees every solution, at a cost that is known ahead. A *stepwise*
//! one raises the lower bound step by step: each step rules out all solutions with one more press, so the whole cost
//! grows with the best answer so far.
//!
//! All costs are in nanoseconds on one thread.

use super::exhaust;
use super::links::Links;
use super::methods::fourier::Blocking;
use super::methods::meeting::Meeting;
use super::methods::pairs;
use super::methods::pivots::Pivots;
use super::methods::positions::Positions;
use super::methods::transform::Transform;
use super::methods::trellis::Trellis;
use super::part::{Best, Part};
use super::tracker::Tracker;
use super::word::MOST_DIMENSION;
use crate::control::Run;
use crate::lights::model::Puzzle;

/// A method that is over in this time is not worth weighing against those that take some setting up.
const QUICK: f64 = 2e6;
/// What it costs to set up the Fourier transform.
const FOURIER_SETUP: f64 = 2e4;
/// What a node of the branching costs, apart from adding its row.
const BRANCH_NODE: f64 = 50.0;
/// A trellis must be built before its cost is known. That is done only if the best method so far costs this many
/// times the building.
const TRELLIS_TRIAL_RATIO: f64 = 8.0;
/// A meeting's cost is estimated from random paths, which end early and so make a deep search look cheap. With more
/// presses than this for each light, a table of positions is taken in its place, since that has a known cost.
const DEEP_PRESSES_PER_LIGHT: u64 = 4;

pub enum Method {
    Branch,
    Transform,
    Fourier(Blocking),
    Pairs,
    Positions(Positions),
    Trellis(Trellis),
    Stepwise(Stepwise),
}

#[derive(Clone, Copy)]
pub enum Stepwise {
    Meeting,
    Pivots,
}

/// A method, with what it is likely to cost.
pub struct Estimate<M> {
    pub method: M,
    pub nanoseconds: f64,
}

/// The methods that can search a part.
pub struct SearchPlan<'a> {
    part: &'a Part,
    exhaustive: Vec<Estimate<Method>>,
    meeting: Option<Meeting>,
    pivots: Option<Pivots<'a>>,
}

/// Branching tries each set of rows that is no larger than the best.
fn branching_nanoseconds(part: &Part, presses: u64) -> f64 {
    let mut sets_of_size = 1.0;
    let mut sets = 1.0;
    let dimension = part.dimension() as f64;
    for size in (1..=presses).map(|size| size as f64) {
        // With more than two states, a set may hold a row several times.
        let choices = if part.is_binary() {
            dimension + 1.0 - size
        } else {
            dimension - 1.0 + size
        };
        sets_of_size *= choices / size;
        sets += sets_of_size;
        if sets >= part.solutions() || sets_of_size == 0.0 {
            break;
        }
    }
    (BRANCH_NODE + part.adding_nanoseconds()) * sets.min(part.solutions())
}

/// The orders of the buttons in which a trellis may be narrow: by columns, by rows, and outwards along the links.
fn trellis_orders(part: &Part, links: Option<&Links>) -> Vec<Vec<u32>> {
    let by_rows: Vec<u32> = (0..part.places.len() as u32).collect();
    let mut orders = Vec::new();
    if let Some(cells) = part.cells() {
        let columns: Vec<u32> = cells.map(|[_, column]| column).collect();
        let mut by_columns = by_rows.clone();
        by_columns.sort_by_key(|&button| columns[button as usize]);
        orders.push(by_columns);
    }
    orders.push(by_rows);
    orders.extend(links.map(Links::narrow_order));
    orders
}

impl<'a> SearchPlan<'a> {
    pub fn new(part: &'a Part, puzzle: &Puzzle, best: &Best, tracker: &mut Tracker) -> Run<Self> {
        let mut plan = Self {
            part,
            exhaustive: Vec::new(),
            meeting: None,
            pivots: None,
        };
        if !part.is_binary() {
            let blocking = Blocking::cheapest(&part.rows);
            plan.add(Method::Fourier(blocking), blocking.nanoseconds + FOURIER_SETUP);
        } else if part.dimension() < u64::BITS as usize {
            plan.add(Method::Transform, Transform::nanoseconds(part.solutions()));
        }
        if plan.cheapest(best.total).nanoseconds <= QUICK {
            return Ok(plan);
        }
        if part.is_binary() && part.pitch.is_some() && part.dimension() <= MOST_DIMENSION {
            let (_, code) = exhaust::code_of(part, best, tracker)?;
            plan.add(Method::Pairs, pairs::nanoseconds(&code));
        }
        let links = Links::new(puzzle, &part.places);
        plan.meeting = links.as_ref().and_then(|links| Meeting::new(links, &best.presses));
        plan.pivots = Pivots::new(part);
        if let Some(links) = &links {
            plan.try_positions(links, best);
        }
        plan.try_trellises(links.as_ref(), best, tracker)?;
        Ok(plan)
    }

    fn add(&mut self, method: Method, nanoseconds: f64) {
        self.exhaustive.push(Estimate { method, nanoseconds });
    }

    /// Adds a table of positions, if it fits.
    fn try_positions(&mut self, links: &Links, best: &Best) {
        let Some(positions) = Positions::new(links, &best.presses) else {
            return;
        };
        let nanoseconds = positions.nanoseconds;
        self.add(Method::Positions(positions), nanoseconds);
        if best.total > DEEP_PRESSES_PER_LIGHT * links.sums.len() as u64 {
            self.meeting = None;
        }
    }

    /// Adds the cheapest trellis, if it beats every other method.
    fn try_trellises(&mut self, links: Option<&Links>, best: &Best, tracker: &mut Tracker) -> Run {
        let mut to_beat = self.cheapest(best.total).nanoseconds;
        for order in trellis_orders(self.part, links) {
            if to_beat <= TRELLIS_TRIAL_RATIO * self.part.eliminating_nanoseconds() {
                break;
            }
            let trellis = Trellis::new(self.part, order, tracker)?;
            if trellis.nanoseconds < to_beat {
                to_beat = trellis.nanoseconds;
                self.rule_out_trellis();
                self.add(Method::Trellis(trellis), to_beat);
            }
        }
        Ok(())
    }

    pub fn rule_out_trellis(&mut self) {
        self.exhaustive
            .retain(|estimate| !matches!(estimate.method, Method::Trellis(_)));
    }

    pub fn rule_out_pairs(&mut self) {
        self.exhaustive
            .retain(|estimate| !matches!(estimate.method, Method::Pairs));
    }

    /// The cheaper stepwise method to see every solution with up to `presses`.
    pub fn cheapest_stepwise(&self, presses: u64) -> Estimate<Stepwise> {
        let meeting = self
            .meeting
            .as_ref()
            .map_or(f64::INFINITY, |meeting| meeting.nanoseconds(presses));
        let pivots = self
            .pivots
            .as_ref()
            .map_or(f64::INFINITY, |pivots| pivots.nanoseconds(presses));
        if meeting < pivots {
            Estimate {
                method: Stepwise::Meeting,
                nanoseconds: meeting,
            }
        } else {
            Estimate {
                method: Stepwise::Pivots,
                nanoseconds: pivots,
            }
        }
    }

    /// The cheapest method of any kind to see every solution with up to `presses`.
    pub fn cheapest(&self, presses: u64) -> Estimate<&Method> {
        let mut cheapest = Estimate {
            method: &Method::Branch,
            nanoseconds: branching_nanoseconds(self.part, presses),
        };
        for estimate in &self.exhaustive {
            if estimate.nanoseconds < cheapest.nanoseconds {
                cheapest = Estimate {
                    method: &estimate.method,
                    nanoseconds: estimate.nanoseconds,
                };
            }
        }
        let stepwise = self.cheapest_stepwise(presses);
        if stepwise.nanoseconds < cheapest.nanoseconds {
            cheapest.nanoseconds = stepwise.nanoseconds;
            cheapest.method = match stepwise.method {
                Stepwise::Meeting => &Method::Stepwise(Stepwise::Meeting),
                Stepwise::Pivots => &Method::Stepwise(Stepwise::Pivots),
            };
        }
        cheapest
    }

    /// Takes one step of a stepwise method, and returns whether that proves the best.
    pub fn step(&mut self, method: Stepwise, best: &mut Best, tracker: &mut Tracker) -> Run<bool> {
        match (method, &mut self.meeting, &mut self.pivots) {
            (Stepwise::Meeting, Some(meeting), _) => meeting.step(best, tracker),
            (Stepwise::Pivots, _, Some(pivots)) => pivots.step(best, tracker),
            _ => Ok(false),
        }
    }
}
