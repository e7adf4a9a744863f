//! Seeks the position, among those that known moves reach, from which some unknown button is safest to try.
//!
//! The search goes breadth first, so that the player makes few moves. If that finds no safe trial in its budget, a
//! second search goes first to the positions with the fewest lights near an end, which leads far in a large lock.

use super::odds::Odds;
use crate::control::Meter;
use crate::lights::model::Move;
use crate::lights::notes::learn::Links;
use crate::limits;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::rc::Rc;

/// The operations that each search may take once some trial is known. They are a few milliseconds.
const BUDGET: usize = 2_000_000;
/// What a position costs besides its lights: in operations to visit it, and in bytes to hold it.
const OVERHEAD: usize = 100;

type Lights = Rc<[u8]>;

/// A press of an unknown button.
#[derive(Clone, Copy)]
pub struct Choice {
    pub press: Move,
    /// The chance that it is blocked.
    pub risk: f64,
}

pub struct Plan {
    /// Single presses of known buttons.
    pub path: Vec<Move>,
    pub choice: Choice,
}

pub struct Search<'a> {
    pub known: Vec<(usize, &'a Links)>,
    pub unknown: Vec<(usize, Odds)>,
    pub directions: &'static [i64],
    pub states: u8,
    /// The most that any unknown link moves a light.
    pub longest_step: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Nearest,
    FewestAtEnds,
}

/// A position, and the one before it with the press that led from there.
struct Visit {
    lights: Lights,
    from: Option<(usize, Move)>,
}

impl Search<'_> {
    /// `None` if every trial that was found would surely be blocked.
    pub fn plan(&self, start: &[u8], meter: &mut Meter) -> Option<Plan> {
        let mut choices = HashMap::new();
        let (nearest, has_seen_all) = self.explore(start, Order::Nearest, &mut choices, meter);
        if has_seen_all || nearest.as_ref().is_some_and(|plan| plan.choice.risk == 0.0) {
            return nearest;
        }
        let (further, _) = self.explore(start, Order::FewestAtEnds, &mut choices, meter);
        let plans = nearest.into_iter().chain(further);
        plans.min_by(|one, other| one.choice.risk.total_cmp(&other.choice.risk))
    }

    fn is_near_end(&self, state: u8) -> bool {
        state < self.longest_step || self.states - state <= self.longest_step
    }

    /// The best plan, and whether every position was visited. `choices` has the best trial for each set of states of the
    /// lights that are near an end, since the others cannot block it.
    fn explore(
        &self,
        start: &[u8],
        order: Order,
        choices: &mut HashMap<Vec<Option<u8>>, Option<Choice>>,
        meter: &mut Meter,
    ) -> (Option<Plan>, bool) {
        let start = Lights::from(start);
        let most_visits = limits::POSITION_BYTES as usize / 2 / (2 * start.len() + 2 * OVERHEAD);
        let cost_of_choice = self.unknown.iter().map(|(_, odds)| odds.cost()).sum::<usize>() * self.directions.len();
        let mut found = HashSet::from([start.clone()]);
        let mut visits = vec![Visit {
            lights: start,
            from: None,
        }];
        let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
        let mut best: Option<(usize, Choice)> = None;
        let mut work = 0;
        while let Some(&Reverse((_, place))) = waiting.peek() {
            let lights = visits[place].lights.clone();
            let mut cost = (lights.len() + OVERHEAD) * (1 + self.known.len());
            let ends = lights.iter().map(|&state| self.is_near_end(state).then_some(state));
            let choice = *choices.entry(ends.collect()).or_insert_with(|| {
                cost += cost_of_choice * lights.len();
                self.choice_at(&lights)
            });
            if let Some(choice) = choice.filter(|choice| best.is_none_or(|(_, best)| choice.risk < best.risk)) {
                best = Some((place, choice));
            }
            work += cost;
            let may_give_up = best.is_some() || order == Order::Nearest;
            let is_spent = (work > BUDGET && may_give_up) || visits.len() > most_visits || meter.tick(cost).is_err();
            if is_spent || best.is_some_and(|(_, best)| best.risk == 0.0) {
                break;
            }
            waiting.pop();
            for (press, lights) in self.neighbours(&lights) {
                if found.insert(lights.clone()) {
                    let at_ends = lights.iter().filter(|&&state| self.is_near_end(state)).count();
                    let rank = if order == Order::Nearest { 0 } else { at_ends };
                    waiting.push(Reverse((rank, visits.len())));
                    let from = Some((place, press));
                    visits.push(Visit { lights, from });
                }
            }
        }
        let plan = best.map(|(place, choice)| Plan {
            path: path_to(place, &visits),
            choice,
        });
        (plan, waiting.is_empty())
    }

    /// Each known press that is not blocked, and the lights after it.
    fn neighbours(&self, lights: &[u8]) -> Vec<(Move, Lights)> {
        let mut neighbours = Vec::new();
        for &(button, links) in &self.known {
            for &times in self.directions {
                let mut after = lights.to_vec();
                let is_allowed = links.iter().all(|&(light, steps)| {
                    let state = steps.saturating_mul(times).saturating_add(after[light].into());
                    after[light] = state as u8;
                    (0..self.states.into()).contains(&state)
                });
                if is_allowed {
                    neighbours.push((Move::new((0, button), times), after.into()));
                }
            }
        }
        neighbours
    }

    /// The safest trial. Of equals, it is the first button, and forwards.
    fn choice_at(&self, lights: &[u8]) -> Option<Choice> {
        let choices = self.unknown.iter().flat_map(|(button, odds)| {
            self.directions.iter().filter_map(move |&times| {
                Some(Choice {
                    press: Move::new((0, *button), times),
                    risk: odds.risk(lights, times)?,
                })
            })
        });
        choices.min_by(|one, other| one.risk.total_cmp(&other.risk))
    }
}

fn path_to(mut place: usize, visits: &[Visit]) -> Vec<Move> {
    let mut path = Vec::new();
    while let Some((before, press)) = visits[place].from {
        path.push(press);
        place = before;
    }
    path.reverse();
    path
}
