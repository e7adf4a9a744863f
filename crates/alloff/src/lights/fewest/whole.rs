//! Searches of a whole puzzle from the lights' side. They need no quiet pattern, and so serve where those are very many.
//!
//! All budgets are in nanoseconds.

use super::links::Links;
use super::methods::beliefs::Beliefs;
use super::methods::meeting::Meeting;
use super::part::Best;
use super::tracker::Tracker;
use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::model::Puzzle;

/// Where the buttons that can be pressed are, unless they are too many for [`Links`].
pub fn working_places(puzzle: &Puzzle) -> Option<Vec<u32>> {
    let places = puzzle.working.places().map(|place| place as u32);
    Links::can_hold(puzzle, puzzle.working.count()).then(|| places.collect())
}

/// Takes lighter presses from belief propagation, if it finds some that solve the board. It guesses at least once for
/// each state in which the lights may end, and goes on while it has found none and `budget` lasts.
pub fn guess(puzzle: &Puzzle, presses: &mut Vector, mut budget: f64, tracker: &mut Tracker) -> Run {
    let Some(places) = working_places(puzzle) else {
        return Ok(());
    };
    let mut best = Best::new(presses.gather(&places));
    let Some(mut beliefs) = Beliefs::new(puzzle, &places, &best.presses, 0) else {
        return Ok(());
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
    Ok(())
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
