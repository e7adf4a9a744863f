//! Rings by hand: the goals that lead to the first move, the habit that gives the rest, and two ways to count.

use super::Lesson;
use crate::fault::Result;
use crate::rings::{Setup, Writing};
use alloff::rings::{Counting, FirstRing, Move, Puzzle, State};

pub const MOST_RINGS: usize = 32;
/// The recursion is counted at least this far, since the usual toy has so many rings.
const USUAL_RINGS: usize = 9;
/// How many moves are listed to show the habit.
const HABIT_MOVES: usize = 8;

pub enum Step {
    TooLarge,
    AtGoal,
    Rule,
    Pairing,
    /// The last ring that is out of place for the goal before. It can move once the next goals are met.
    Goal {
        wanted: Move,
        /// The state in which it can be made.
        ready: State,
        turn: Turn,
    },
    /// `turn` is `First` if no goal came before it.
    FirstMove {
        made: Move,
        turn: Turn,
    },
    /// Every other move is ring 1. These are the first moves, each with the state after it.
    Habit {
        moves: Vec<(Move, String)>,
        counting: Counting,
        writing: Writing,
    },
    /// The moves that take off 1 ring, 2 rings and so on, from all on.
    Recursion(Vec<u64>),
    Stages(Vec<Stage>),
    Rank {
        of: End,
        digits: Vec<Digit>,
    },
    /// `fewest` is less than the difference of the ranks where moves are paired.
    Distance {
        start: u64,
        goal: u64,
        fewest: u64,
    },
}

/// A move after which its ring is in place for good.
pub struct Stage {
    /// The moves that clear the way for it.
    pub before: u64,
    pub made: Move,
    /// After it, as the person writes states.
    pub state: String,
}

/// One binary digit of a rank.
pub struct Digit {
    pub ring: usize,
    pub is_on: bool,
    pub is_one: bool,
}

impl Digit {
    pub fn worth(&self) -> u64 {
        u64::from(self.is_one) << (self.ring - 1)
    }
}

fn digits(state: &State) -> Vec<Digit> {
    let digit = |is_one: &mut bool, ring| {
        *is_one ^= state.is_on(ring);
        Some(Digit {
            ring,
            is_on: state.is_on(ring),
            is_one: *is_one,
        })
    };
    (1..=state.rings()).rev().scan(false, digit).collect()
}

/// The last ring that differs, as the move that would mend it.
fn last_misplaced(state: &State, goal: &State) -> Option<Move> {
    let ring = (1..=state.rings()).rfind(|&ring| state.is_on(ring) != goal.is_on(ring))?;
    Some(Move::single(ring, goal.is_on(ring)))
}

/// The state in which `ring` can move, with the rings from it on as they are.
fn freeing(state: &State, ring: usize) -> Result<State> {
    let is_on = |other| {
        if other < ring {
            other + 1 == ring
        } else {
            state.is_on(other)
        }
    };
    let bits: String = (1..=state.rings())
        .map(|other| if is_on(other) { '1' } else { '0' })
        .collect();
    Ok(State::parse(&bits, FirstRing::Left)?)
}

fn length(way: &Puzzle) -> u64 {
    way.distance().to_u64().unwrap_or(u64::MAX)
}

fn stages(puzzle: &Puzzle, writing: Writing) -> Result<Vec<Stage>> {
    let mut state = puzzle.start().clone();
    let mut stages = Vec::new();
    while let Some(wanted) = last_misplaced(&state, puzzle.goal()) {
        let ring = *wanted.rings().end();
        // Rings 1 and 2 may move as a pair, so their moves come from the solver.
        let ready = if ring > 2 || puzzle.counting() == Counting::Single {
            freeing(&state, ring)?
        } else {
            state.clone()
        };
        let before = length(&Puzzle::new(state, ready.clone(), puzzle.counting())?);
        let mut rest = Puzzle::new(ready, puzzle.goal().clone(), puzzle.counting())?.solve();
        let made = rest.next().unwrap_or(wanted);
        state = rest.state();
        stages.push(Stage {
            before,
            made,
            state: writing.text_of(&state),
        });
    }
    Ok(stages)
}

fn habit(puzzle: &Puzzle, writing: Writing) -> Step {
    let mut way = puzzle.solve();
    let mut moves = Vec::new();
    while moves.len() < HABIT_MOVES
        && let Some(made) = way.next()
    {
        moves.push((made, writing.text_of(&way.state())));
    }
    Step::Habit {
        moves,
        counting: puzzle.counting(),
        writing,
    }
}

fn recursion(rings: usize, counting: Counting) -> Step {
    let mut moves = vec![1, if counting == Counting::Paired { 1 } else { 2 }];
    for done in 2..rings.max(USUAL_RINGS) {
        moves.push(moves[done - 2] + 1 + moves[done - 2] + moves[done - 1]);
    }
    Step::Recursion(moves)
}

pub fn lesson(Setup { puzzle, writing }: &Setup) -> Result<Lesson> {
    let start = puzzle.start();
    let goal = puzzle.goal();
    let first_move = match puzzle.solve().next() {
        None => return Ok(Lesson::Rings(vec![Step::AtGoal])),
        Some(_) if start.rings() > MOST_RINGS => {
            return Ok(Lesson::Rings(vec![
                Step::Rule,
                recursion(USUAL_RINGS, puzzle.counting()),
                Step::TooLarge,
            ]));
        }
        Some(first_move) => first_move,
    };
    let mut steps = vec![Step::Rule];
    let mut aim = goal.clone();
    if puzzle.counting() == Counting::Paired {
        steps.push(Step::Pairing);
    }
    let mut turn = Turn::First;
    while let Some(wanted) = last_misplaced(start, &aim) {
        let ring = *wanted.rings().end();
        let is_paired = puzzle.counting() == Counting::Paired && ring == 2 && first_move.rings().count() == 2;
        aim = freeing(start, ring)?;
        if aim == *start || is_paired {
            break;
        }
        let ready = aim.clone();
        steps.push(Step::Goal { wanted, ready, turn });
        turn = Turn::Later;
    }
    steps.extend([
        Step::FirstMove { made: first_move, turn },
        habit(puzzle, *writing),
        Step::Stages(stages(puzzle, *writing)?),
        recursion(start.rings(), puzzle.counting()),
    ]);
    let rank = |state| digits(state).iter().map(Digit::worth).sum();
    steps.push(Step::Rank {
        of: End::Start,
        digits: digits(start),
    });
    if rank(goal) > 0 {
        steps.push(Step::Rank {
            of: End::Goal,
            digits: digits(goal),
        });
    }
    steps.push(Step::Distance {
        start: rank(start),
        goal: rank(goal),
        fewest: length(puzzle),
    });
    Ok(Lesson::Rings(steps))
}

/// Where a goal comes in the chain of goals that leads to the first move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    First,
    Later,
}

/// One end of the way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Start,
    Goal,
}
