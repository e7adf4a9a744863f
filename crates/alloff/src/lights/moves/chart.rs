//! The fewest presses or moves of every position of a small puzzle, by breadth-first search back from the goal.
//!
//! Positions are numbered with a digit for each light. Time: the positions times the moves that each has.

use crate::algebra::vector::Vector;
use crate::control::{Meter, Run};
use crate::lights::model::{Fewest, Goal, Puzzle};

// These numbers decide which way a board is made, so a change to either changes what a seed gives.
const MOST_POSITIONS: u64 = 1 << 21;
const MOST_POSITIONS_TIMES_MOVES: u64 = 1 << 27;

const UNREACHED: u32 = u32::MAX;

#[derive(Debug)]
pub struct Chart {
    /// For each position, its least count.
    counts: Vec<u32>,
    /// The highest of those.
    pub most: u64,
}

/// Each light that a button moves, by its number in reading order, and the steps.
type Links = Vec<(usize, i64)>;

/// The most presses in one edge of the search.
fn longest_edge(puzzle: &Puzzle) -> u8 {
    match puzzle.mechanism().fewest() {
        Fewest::Presses => 1,
        Fewest::Moves => puzzle.states() - 1,
    }
}

fn positions(puzzle: &Puzzle) -> u64 {
    u64::from(puzzle.states()).saturating_pow(puzzle.lights.count().min(64) as u32)
}

fn links_of_buttons(puzzle: &Puzzle) -> Vec<Links> {
    let lights: Vec<_> = puzzle.lights.cells().collect();
    let states = i64::from(puzzle.states());
    let links_of = |(row, column)| match puzzle.wiring().filter(|_| puzzle.has_stops()) {
        // A step longer than from end to end is never allowed, however long it is.
        Some(wiring) => wiring
            .links(column)
            .map(|(light, steps)| (light, steps.clamp(-states, states)))
            .collect(),
        None => {
            let reached = puzzle.reach(row, column).unwrap_or_default().into_iter();
            reached
                .map(|(cell, steps)| (lights.partition_point(|&other| other < cell), steps.into()))
                .collect()
        }
    };
    puzzle.working.cells().map(links_of).collect()
}

impl Chart {
    pub fn is_in_reach(puzzle: &Puzzle) -> bool {
        let directions = puzzle.mechanism().directions().len() as u64;
        let moves = puzzle.working.count() * directions * u64::from(longest_edge(puzzle));
        positions(puzzle) <= MOST_POSITIONS && positions(puzzle) * moves <= MOST_POSITIONS_TIMES_MOVES
    }

    pub fn new(puzzle: &Puzzle, meter: &mut Meter) -> Run<Self> {
        let states = i64::from(puzzle.states());
        let wanted: Vec<Option<u8>> = puzzle
            .lights
            .cells()
            .map(|(row, column)| puzzle.wanted_at(row, column))
            .collect();
        let place_values: Vec<i64> = (0..wanted.len() as u32).map(|light| states.pow(light)).collect();
        let digits_of = |position: u32| {
            place_values
                .iter()
                .map(move |value| i64::from(position / *value as u32 % states as u32))
        };
        let is_goal = |&position: &u32| match puzzle.goal() {
            Goal::Same => digits_of(position).all(|state| state == i64::from(position) % states),
            _ => digits_of(position)
                .zip(&wanted)
                .all(|(state, wanted)| wanted.is_none_or(|wanted| state == wanted.into())),
        };

        let mut counts = vec![UNREACHED; positions(puzzle) as usize];
        let mut queue: Vec<u32> = (0..counts.len() as u32).filter(is_goal).collect();
        for &goal in &queue {
            counts[goal as usize] = 0;
        }
        let buttons = links_of_buttons(puzzle);
        let directions = puzzle.mechanism().directions();
        let longest_edge = i64::from(longest_edge(puzzle));
        let has_stops = puzzle.has_stops();
        let mut digits = Vec::new();
        let mut expanded = 0;
        while let Some(&position) = queue.get(expanded) {
            expanded += 1;
            digits.clear();
            digits.extend(digits_of(position));
            // The position from which `times` presses lead here.
            let undone = |links: &Links, times: i64| {
                let mut earlier = i64::from(position);
                for &(light, steps) in links {
                    let mut state = digits[light] - times * steps;
                    if !(0..states).contains(&state) {
                        if has_stops {
                            return None;
                        }
                        state = state.rem_euclid(states);
                    }
                    earlier += (state - digits[light]) * place_values[light];
                }
                Some(earlier as usize)
            };
            for links in &buttons {
                for direction in directions {
                    for earlier in (1..=longest_edge).map_while(|presses| undone(links, direction * presses)) {
                        if counts[earlier] == UNREACHED {
                            counts[earlier] = counts[position as usize] + 1;
                            queue.push(earlier as u32);
                        }
                    }
                }
            }
            meter.tick(buttons.len() * digits.len() * longest_edge as usize)?;
        }
        let most = queue.last().map_or(0, |&last| counts[last as usize].into());
        Ok(Self { counts, most })
    }

    /// The positions with this least count, or all that can be solved.
    pub fn numbers(&self, wanted: Option<u64>) -> Vec<u32> {
        let is_wanted = |count: u32| count != UNREACHED && wanted.is_none_or(|wanted| wanted == count.into());
        (0..self.counts.len() as u32)
            .filter(|&position| is_wanted(self.counts[position as usize]))
            .collect()
    }

    /// Writes the position with this number over some lights of a puzzle.
    pub fn write(puzzle: &Puzzle, mut number: u32, lights: &mut Vector) {
        let states = u32::from(puzzle.states());
        for place in puzzle.lights.places() {
            lights.set(place, (number % states) as u8);
            number /= states;
        }
    }
}
