//! Lights Out by hand: which method fits a puzzle, and how its result compares with the answer.

use super::first_row::{Count, MOST_SIDE_TRIED};
use super::hand::MOST_SIDE;
use super::{Lesson, chase, equations, first_row, hand, stops};
use crate::fault::Result;
use crate::host::Runner;
use crate::lights::cells::goes_both_ways;
use crate::lights::solve::{Answer, Summary};
use alloff::lights::ChaseTable;
use alloff::lights::{Board, Goal, Puzzle};

/// The most buttons, and the most lights, of a puzzle whose equations are shown.
pub const MOST_UNKNOWNS: usize = 16;

/// A way to solve Lights Out by hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Chase,
    FirstRow,
    Equations,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Chase, Self::FirstRow, Self::Equations];

    pub fn name(self) -> &'static str {
        match self {
            Self::Chase => "chase",
            Self::FirstRow => "first-row",
            Self::Equations => "equations",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|method| method.name() == name)
    }

    /// The one that is shown when none is asked for.
    pub fn usual_for(puzzle: &Puzzle) -> Self {
        if ChaseTable::can_chase(puzzle) {
            Self::Chase
        } else {
            Self::Equations
        }
    }
}

pub enum Step {
    /// The method works a row at a time, and the puzzle is not a whole grid under the usual rule.
    NotByRows,
    TooLargeToChase,
    TooLargeToTry(Count),
    TooManyEquations,
    OrderMatters,
    AtGoal,
    /// The goal leaves a choice, and this is the end that the steps aim for.
    Aim(Board),
    /// So do the ends that were not shown.
    OthersFail,
    /// The goal is not all off, so these lights, the start less the goal, are put out in its place.
    Difference(Board),
    Chase(chase::Step),
    FirstRow(first_row::Step),
    Equations(equations::Step),
    Stops(stops::Step),
    /// The steps count the states from 0, and this is what the first is called.
    CountFromZero {
        first: String,
    },
    /// The steps found presses forwards, and the answer counts otherwise.
    Turns {
        states: u8,
        both_ways: bool,
        answer: Summary,
    },
    /// The presses that the steps come to, once whole turns of a button are left out, beside the answer.
    Compare {
        made: u64,
        presses: u64,
        answer: Summary,
    },
}

/// The one step that a puzzle gets if its method cannot be shown.
pub fn why_not_shown(puzzle: &Puzzle, method: Method) -> Option<Lesson> {
    let lights = (puzzle.rows() * puzzle.columns()) as u64 - puzzle.holes();
    let buttons = puzzle
        .wiring()
        .map_or(lights - puzzle.dead_buttons(), |wiring| wiring.buttons().len() as u64);
    let longer_side = puzzle.rows().max(puzzle.columns());
    let step = match method {
        _ if puzzle.only().is_some() => Some(Step::OrderMatters),
        Method::Equations => {
            (buttons.max(lights - puzzle.free_lights()) > MOST_UNKNOWNS as u64).then_some(Step::TooManyEquations)
        }
        _ if !ChaseTable::can_chase(puzzle) => Some(Step::NotByRows),
        Method::Chase => (longer_side > MOST_SIDE).then_some(Step::TooLargeToChase),
        Method::FirstRow => (longer_side > MOST_SIDE_TRIED)
            .then(|| Step::TooLargeToTry(Count::of(puzzle.rows(), puzzle.columns(), puzzle.states()))),
    };
    step.map(|step| Lesson::Lights(vec![step]))
}

/// The lights to end with. Where the goal leaves a choice, they are those that the answer ends with.
fn end_of(answer: &Answer) -> Result<Board> {
    let puzzle = answer.puzzle();
    let start = answer.start();
    let all = |state: u8| {
        let cells =
            (0..start.rows() * start.columns()).map(|cell| start.get(cell / start.columns(), cell % start.columns()));
        Board::from_cells(
            start.rows(),
            start.columns(),
            start.states(),
            cells.map(|cell| cell.map(|_| state)),
        )
    };
    Ok(match (answer, puzzle.goal()) {
        (Answer::Solved(solved), _) => puzzle.play(start, &solved.presses.board)?,
        (_, Goal::Board(board) | Goal::Partial { board, .. }) => board.clone(),
        (_, goal) => all(if *goal == Goal::On { start.states() - 1 } else { 0 })?,
    })
}

pub fn lesson(answer: &Answer, method: Method, runner: &Runner) -> Result<Lesson> {
    let puzzle = answer.puzzle();
    let start = answer.start();
    if puzzle.is_solved(start) {
        return Ok(Lesson::Lights(vec![Step::AtGoal]));
    }
    if let Some(lesson) = why_not_shown(puzzle, method) {
        return Ok(lesson);
    }
    if puzzle.has_stops() {
        return Ok(Lesson::Lights(
            stops::teach(answer).into_iter().map(Step::Stops).collect(),
        ));
    }
    let end = end_of(answer)?;
    let is_by_rows = method != Method::Equations;
    let has_choice = *puzzle.goal() == Goal::Same || (is_by_rows && puzzle.free_lights() > 0);
    let labels = puzzle.state_labels();
    let mut steps = Vec::from_iter((!labels.is_plain()).then(|| Step::CountFromZero { first: labels.label(0) }));
    steps.extend(has_choice.then(|| Step::Aim(end.clone())));
    let mut lights_to_put_out = || -> Result<Board> {
        let lights = hand::difference(start, &end)?;
        steps.extend((end.total() > 0).then(|| Step::Difference(lights.clone())));
        Ok(lights)
    };
    let none_wasted = |total: u64| (total, total);
    let totals = match method {
        Method::Chase => chase::teach(&lights_to_put_out()?, runner, &mut |step| steps.push(Step::Chase(step)))?,
        Method::FirstRow => {
            let solution = match answer {
                Answer::Solved(solved) => Some(&solved.presses.board),
                _ => None,
            };
            first_row::teach(&lights_to_put_out()?, solution, &mut |step| {
                steps.push(Step::FirstRow(step))
            })?
            .map(none_wasted)
        }
        Method::Equations => {
            equations::teach(puzzle, start, &end, &mut |step| steps.push(Step::Equations(step)))?.map(none_wasted)
        }
    };
    if let (Some((made, presses)), Answer::Solved(solved)) = (totals, answer) {
        let answer = solved.summary.clone();
        steps.push(if puzzle.needs_moves() {
            Step::Turns {
                states: puzzle.states(),
                both_ways: goes_both_ways(puzzle),
                answer,
            }
        } else {
            Step::Compare { made, presses, answer }
        });
    }
    if has_choice && totals.is_none() {
        steps.push(Step::OthersFail);
    }
    Ok(Lesson::Lights(steps))
}
