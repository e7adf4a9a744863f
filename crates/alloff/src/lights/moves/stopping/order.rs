//! An order in which some net presses can be made without pushing any light past an end.
//!
//! Each button is pressed only in its own direction, so the order has no more presses than the net ones. It is sought
//! depth first. The next press is of a button that has a large share of its presses left, and that takes its lights
//! towards the middle. Finding none proves nothing.

use super::lock::Lock;
use crate::control::{Meter, Run};
use crate::lights::model::Move;
use crate::random::Random;
use std::collections::HashSet;

/// More net presses than this are not put in order.
const MOST_PRESSES: u64 = 1 << 20;
/// One try for each of these: how much the share of presses that is left counts, beside the pull to the middle.
const SHARE_WEIGHTS: [f32; 4] = [4.0, 1.0, 16.0, 0.25];
/// A try gives up once it has taken back so many presses for each button.
const RETREATS_FOR_A_BUTTON: usize = 32;
/// About the word operations of weighing one link.
const WORK_FOR_A_LINK: usize = 4;

/// A button, by its number in the lock, and how often it is pressed in a row.
#[derive(Clone, Copy)]
struct Turn {
    button: usize,
    times: i64,
}

#[derive(Clone)]
struct Lights<'a> {
    lock: &'a Lock,
    states: Vec<i64>,
}

impl Lights<'_> {
    fn allows(&self, Turn { button, times }: Turn) -> bool {
        let is_within = |&(light, steps): &(usize, i64)| {
            (0..=self.lock.highest.into()).contains(&(self.states[light] + times * steps))
        };
        self.lock.buttons[button].links.iter().all(is_within)
    }

    fn make(&mut self, Turn { button, times }: Turn) {
        for &(light, steps) in &self.lock.buttons[button].links {
            self.states[light] += times * steps;
        }
    }

    fn take_back(&mut self, turn: Turn) {
        self.make(Turn {
            times: -turn.times,
            ..turn
        });
    }

    /// Whether some turns can be made one after another. The lights are left as they were.
    fn allows_all(&mut self, turns: &[Turn]) -> bool {
        let made = turns
            .iter()
            .take_while(|&&turn| self.allows(turn).then(|| self.make(turn)).is_some())
            .count();
        for &turn in &turns[..made] {
            self.take_back(turn);
        }
        made == turns.len()
    }

    /// How much a turn adds to the squares of its lights' distances from the middle, where an end is at 1.
    fn strain(&self, Turn { button, times }: Turn) -> f32 {
        let highest = i64::from(self.lock.highest);
        let square = |state: i64| (2 * state - highest).pow(2);
        let added =
            |&(light, steps): &(usize, i64)| square(self.states[light] + times * steps) - square(self.states[light]);
        self.lock.buttons[button].links.iter().map(added).sum::<i64>() as f32 / highest.pow(2) as f32
    }
}

/// The word operations are added to `work`.
pub fn find(lock: &Lock, start: &[u8], net: &[i64], work: &mut usize, meter: &mut Meter) -> Run<Option<Vec<Move>>> {
    if net
        .iter()
        .fold(0, |sum: u64, presses| sum.saturating_add(presses.unsigned_abs()))
        > MOST_PRESSES
    {
        return Ok(None);
    }
    let lights = Lights {
        lock,
        states: start.iter().map(|&state| state.into()).collect(),
    };
    let mut turns = each_in_one_turn(lights.clone(), net);
    for share_weight in SHARE_WEIGHTS {
        if turns.is_none() {
            turns = press_by_press(lights.clone(), net, share_weight, work, meter)?;
        }
    }
    let as_move = |Turn { button, times }| Move::new((0, lock.buttons[button].place), times);
    Ok(turns.map(|turns| joined(lights, turns).into_iter().map(as_move).collect()))
}

/// Makes all of a button's presses at once, whenever they fit. That is enough for counters that only rise.
fn each_in_one_turn(mut lights: Lights, net: &[i64]) -> Option<Vec<Turn>> {
    let all = net.iter().enumerate().map(|(button, &times)| Turn { button, times });
    let mut waiting = Vec::from_iter(all.filter(|turn| turn.times != 0));
    let mut turns = Vec::new();
    while !waiting.is_empty() {
        let turn = waiting.remove(waiting.iter().position(|&turn| lights.allows(turn))?);
        lights.make(turn);
        turns.push(turn);
    }
    Some(turns)
}

fn press_by_press(
    mut lights: Lights,
    net: &[i64],
    share_weight: f32,
    work: &mut usize,
    meter: &mut Meter,
) -> Run<Option<Vec<Turn>>> {
    // The presses that were made are known by the sum of their buttons' keys. Two alike would only hide an order.
    let mut random = Random::new(0);
    let keys = Vec::from_iter(net.iter().map(|_| random.word()));
    let mut key = 0u64;
    let mut dead_ends = HashSet::new();
    let mut left = net.to_vec();
    let mut turns: Vec<Turn> = Vec::new();
    let work_of_step = WORK_FOR_A_LINK
        * lights
            .lock
            .buttons
            .iter()
            .map(|button| button.links.len())
            .sum::<usize>();
    while left.iter().any(|&presses| presses != 0) {
        *work += work_of_step;
        meter.tick(work_of_step)?;
        let owed = (0..net.len()).filter(|&button| left[button] != 0).map(|button| Turn {
            button,
            times: left[button].signum(),
        });
        let is_open = |turn: &Turn| lights.allows(*turn) && !dead_ends.contains(&key.wrapping_add(keys[turn.button]));
        let merit =
            |turn: Turn| share_weight * left[turn.button] as f32 / net[turn.button] as f32 - lights.strain(turn);
        let weighed = owed.filter(is_open).map(|turn| (merit(turn), turn));
        if let Some((_, turn)) = weighed.max_by(|one, other| one.0.total_cmp(&other.0)) {
            lights.make(turn);
            left[turn.button] -= turn.times;
            key = key.wrapping_add(keys[turn.button]);
            turns.push(turn);
            continue;
        }
        dead_ends.insert(key);
        let Some(turn) = turns
            .pop()
            .filter(|_| dead_ends.len() <= RETREATS_FOR_A_BUTTON * net.len())
        else {
            return Ok(None);
        };
        lights.take_back(turn);
        left[turn.button] += turn.times;
        key = key.wrapping_sub(keys[turn.button]);
    }
    Ok(Some(turns))
}

/// Joins each turn to the one before it of the same button, at either's place, wherever the turns between allow that.
fn joined(mut lights: Lights, turns: Vec<Turn>) -> Vec<Turn> {
    let reach = 2 * lights.lock.buttons.len();
    let mut kept: Vec<Turn> = Vec::new();
    for turn in turns {
        let since = kept
            .iter()
            .rev()
            .take(reach)
            .position(|earlier| earlier.button == turn.button);
        let mut tail = kept.split_off(kept.len() - since.map_or(0, |between| between + 1));
        for &earlier in &tail {
            lights.take_back(earlier);
        }
        let joinings = tail.split_first().map(|(first, between)| {
            let both = [Turn {
                times: first.times + turn.times,
                ..turn
            }];
            [[&both, between].concat(), [between, &both].concat()]
        });
        match joinings.into_iter().flatten().find(|turns| lights.allows_all(turns)) {
            Some(shorter) => tail = shorter,
            None => tail.push(turn),
        }
        for &made in &tail {
            lights.make(made);
        }
        kept.extend(tail);
    }
    kept
}
