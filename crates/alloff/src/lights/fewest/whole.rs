//! Searches of a whole puzzle from the lights' side. They need no quiet pattern, and so serve where those are very many.
//!
//! All budgets are in nanoseconds.

use super::links::Links;
use super::methods::beliefs::Beliefs;
use super::methods::meeting::Meeting;
use super::methods::split::Split;
use super::part::Best;
use super::tracker::Tracker;
use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::model::Puzzle;

/// The split bound is of use only where buttons change no more lights than this on average.
const MOST_REACH_FOR_A_SPLIT: usize = 8;
/// What the split bound may cost. It mostly ends far sooner.
const SPLIT_BUDGET: usize = 2_000_000_000;

/// Where the buttons that can be pressed are, unless they are too many for [`Links`].
pub fn working_places(puzzle: &Puzzle) -> Option<Vec<u32>> {
    let places = puzzle.working.places().map(|place| place as u32);
    Links::can_hold(puzzle, puzzle.working.count()).then(|| places.collect())
}

/// Takes lighter presses from belief propagation, if it finds some that solve the board. It guesses at least once for
/// each state in which the lights may end, and goes on while it has found none and `budget` lasts. Returns whether it found some.
pub fn guess(puzzle: &Puzzle, presses: &mut Vector, mut budget: f64, tracker: &mut Tracker) -> Run<bool> {
    let Some(places) = working_places(puzzle) else {
        return Ok(false);
    };
    let mut best = Best::new(presses.gather(&places));
    let Some(mut beliefs) = Beliefs::new(puzzle, &places, &best.presses, 0) else {
        return Ok(false);
    };
    tracker.tell(|listener| listener.enter_part(&places));
    let mut has_solved = false;
    while !has_solved && budget > 0.0 {
        for _ in 0..beliefs.ends() {
            let guess = beliefs.guess_afresh(tracker)?;
            budget -= guess.work as f64;
            if guess.solves {
                has_solved = true;
                best.offer(&guess.presses, tracker);
                presses.scatter(&places, &best.presses);
            }
        }
    }
    tracker.leave_whole();
    Ok(has_solved)
}

/// A puzzle on which splitting the buttons' costs gives a useful lower bound.
pub struct Sparse {
    links: Links,
    places: Vec<u32>,
}

impl Sparse {
    /// `None` unless the puzzle is a wiring with two states and few lights to a button. On a grid, whose links form many
    /// short cycles, the split bound is weak.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let is_fit = puzzle.states() == 2 && puzzle.wiring().is_some();
        let places = is_fit.then(|| working_places(puzzle))??;
        let links = Links::new(puzzle, &places)?;
        let count: usize = links.sums.iter().map(Vec::len).sum();
        (count <= MOST_REACH_FOR_A_SPLIT * places.len()).then_some(Self { links, places })
    }

    /// Raises the lower bound on the whole, and returns whether it has met the best answer. `presses` are any solution.
    pub fn split(&self, presses: &Vector, tracker: &mut Tracker) -> Run<bool> {
        let mut split = Split::new(&self.links, &presses.gather(&self.places));
        tracker.on_whole(|tracker| split.raise_bound(SPLIT_BUDGET, tracker))?;
        let whole = tracker.whole();
        Ok(whole.lower_bound == whole.best)
    }
}

/// Meets in the middle on a whole puzzle, for as long as each step costs less than `budget`. Returns whether
/// `presses` are now proven.
pub fn meet(puzzle: &Puzzle, presses: &mut Vector, budget: f64, tracker: &mut Tracker) -> Run<bool> {
    let Some(places) = working_places(puzzle) else {
        return Ok(false);
    };
    let mut best = Best::new(presses.gather(&places));
    let Some(mut meeting) = Links::new(puzzle, &places).and_then(|links| Meeting::new(&links, &best.presses)) else {
        return Ok(false);
    };
    tracker.tell(|listener| listener.enter_part(&places));
    let mut outcome = Ok(false);
    while matches!(outcome, Ok(false)) && meeting.nanoseconds(meeting.unseen) < budget {
        outcome = meeting.step(&mut best, tracker);
    }
    presses.scatter(&places, &best.presses);
    tracker.leave_whole();
    outcome
}
