//! The answer for dials, as moves to follow one at a time.

use crate::lights::position::{Position, cells};
use alloff::Effort;
use alloff::lights::{Board, Move, Puzzle};
use alloff_app::lights::PreparedSolver;
use alloff_app::lights::reason::Reason;
use alloff_app::lights::solve::Answer;
use alloff_app::voice::Phrase;
use alloff_app::wording::Wording;
use alloff_app::words::moves::phrase;
use alloff_app::words::page::Verdict;
use alloff_app::{Result, Runner};
use serde::Serialize;
use std::time::Duration;
use ts_rs::TS;

/// This search shows nothing on its way, so it gives its best answer after this long.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Serialize, TS)]
pub struct RouteStep {
    text: Phrase,
    /// For sliders: the same move in a game whose places count from the other side.
    mirrored: Option<Phrase>,
    /// The move that takes it back, if one does.
    undo: Option<Phrase>,
    /// The button's place among them all.
    button: usize,
    /// A negative count is backwards.
    times: i64,
    /// The state of each light after it.
    lights: Vec<u8>,
}

fn taken_back(made: Move, puzzle: &Puzzle) -> Option<Move> {
    let times = match puzzle.mechanism() {
        mechanism if mechanism.both_ways() => -made.times,
        _ if puzzle.has_stops() => return None,
        _ => i64::from(puzzle.states()) - made.times,
    };
    Some(Move { times, ..made })
}

pub fn mirrored(each: Move, puzzle: &Puzzle, wording: Option<&Wording>) -> Option<Phrase> {
    let opposite = Move {
        times: -each.times,
        ..each
    };
    let has_sides = puzzle.has_stops() && puzzle.mechanism().both_ways();
    has_sides.then(|| Phrase::new(|voice| phrase(opposite, puzzle, voice.in_words(wording))))
}

pub fn route(moves: &[Move], start: &Board, puzzle: &Puzzle, wording: Option<&Wording>) -> Result<Vec<RouteStep>> {
    let said = |each: Move| Phrase::new(|voice| phrase(each, puzzle, voice.in_words(wording)));
    let mut lights = start.clone();
    let mut steps = Vec::new();
    for &each in moves {
        lights = puzzle.play_moves(&lights, &[each])?;
        steps.push(RouteStep {
            text: said(each),
            mirrored: mirrored(each, puzzle, wording),
            undo: taken_back(each, puzzle).map(said),
            button: each.column,
            times: each.times,
            lights: cells(&lights).into_iter().flatten().collect(),
        });
    }
    Ok(steps)
}

/// The verdict, and the moves if there are any.
pub fn search(dials: &Position, runner: &Runner) -> Result<(Verdict, Option<Vec<RouteStep>>)> {
    let mut runner = runner.clone();
    runner.time_limit = runner.time_limit.min(PATIENCE);
    runner.wording = dials.known.as_ref().and_then(|preset| preset.wording.clone());
    let puzzle = dials.learnt_puzzle()?;
    let answer =
        PreparedSolver::new(&puzzle, &runner)?.answer(dials.board.clone().into(), Effort::Fewest, &runner, None)?;
    Ok(match answer {
        Answer::Solved(solved) => {
            let route = route(&solved.moves(), &solved.start, &puzzle, dials.wording())?;
            (Verdict::moves(route.len() as u64, &solved.summary), Some(route))
        }
        Answer::Blocked(blocked) => (Verdict::impossible(&blocked.reason, dials.is_learnt), None),
        Answer::Unsolvable(unsolvable) => {
            let reason = runner.with_words(Reason::new(&unsolvable.witness));
            (Verdict::impossible(&reason, dials.is_learnt), None)
        }
    })
}
