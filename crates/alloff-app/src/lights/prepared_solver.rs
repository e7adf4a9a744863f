//! A puzzle that is prepared once, and the making of its answers.

use super::cells::{Cells, Meaning};
use super::reason::Marks;
use super::solve::{Answer, Block, Blocked, EndState, Solved, Step, Summary, Unsolvable};
use crate::fault::Result;
use crate::host::{Runner, WhyUnproven};
use crate::report::Always;
use crate::spec::has_mechanism;
use alloff::lights::{Board, Count, Goal, Listed, Move, Outcome, Puzzle, Solution, Solver};
use alloff::{Control, Effort};
use std::sync::Arc;

/// A puzzle that is ready to answer any number of boards.
#[derive(Clone)]
pub struct PreparedSolver(pub(super) Arc<Solver>);

/// Is shown the best answer so far, while a search runs.
pub type Watcher<'a> = Option<&'a mut dyn FnMut(&Solved)>;

impl PreparedSolver {
    pub fn new(puzzle: &Puzzle, runner: &Runner) -> Result<Self> {
        let solver = Solver::new(puzzle)?;
        runner.run(|control| solver.prepare(control))?;
        Ok(Self(solver.into()))
    }

    /// Like [`new`](Self::new), but within the time limit.
    pub fn in_time(puzzle: &Puzzle, runner: &Runner) -> Result<Self> {
        let solver = Solver::new(puzzle)?;
        runner.run_in_time(|control| solver.prepare(control))?;
        Ok(Self(solver.into()))
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.0.puzzle()
    }

    pub(super) fn count(&self) -> &Count {
        self.0.prepare(&mut Control::new()).expect("it is prepared already")
    }

    pub fn answer(&self, start: Arc<Board>, effort: Effort, runner: &Runner, watcher: Watcher) -> Result<Answer> {
        let outcome = runner.run_to_the_end(|control| {
            *control = std::mem::take(control).with_effort(effort);
            if let Some(watcher) = watcher {
                *control = std::mem::take(control).with_watcher(|solution| {
                    if let Ok(solved) = self.solved(start.clone(), solution.clone()) {
                        watcher(&solved);
                    }
                });
            }
            self.0.solve(&start, control)
        })?;
        let puzzle = self.puzzle();
        Ok(match outcome {
            Outcome::Fewest(solution) => Answer::Solved(self.solved(start, solution)?),
            Outcome::BestFound(solution) => Answer::Solved(Solved {
                why_unproven: (effort == Effort::Fewest).then(|| runner.why_unproven(self.own_limit())),
                ..self.solved(start, solution)?
            }),
            Outcome::Unsolvable(witness) => Answer::Unsolvable(Unsolvable {
                solvable: Always,
                witness: Marks::new(witness, puzzle, &start),
                lights: start,
            }),
            Outcome::Blocked(why) => Answer::Blocked(Blocked {
                solvable: Always,
                reason: runner.with_words(Block {
                    why,
                    only: puzzle.only(),
                }),
                puzzle: puzzle.clone(),
                lights: start,
            }),
        })
    }

    /// What ends a search without a proof, if nobody stops it.
    fn own_limit(&self) -> WhyUnproven {
        match self.puzzle() {
            puzzle if has_unknown_links(puzzle) => WhyUnproven::UnknownLinks,
            puzzle if puzzle.only().is_some() => WhyUnproven::Size,
            puzzle if puzzle.has_stops() => WhyUnproven::Positions,
            _ => WhyUnproven::Memory,
        }
    }

    fn solved(&self, start: Arc<Board>, solution: Solution) -> Result<Solved> {
        let puzzle = self.puzzle();
        let counted = Summary::new(solution.total(), solution.lower_bound(), self.count(), puzzle.states());
        let summary = Summary {
            moves: has_mechanism(puzzle).then(|| solution.moves().count() as u64),
            minimal: solution.is_fewest(),
            fewest: puzzle.mechanism().fewest(),
            solutions: counted
                .solutions
                .filter(|_| solution.order().is_none() && !has_unknown_links(puzzle)),
            ..counted
        };
        let mut order = None;
        let mut steps = None;
        let presses = match (solution.order(), puzzle.wiring()) {
            (None, _) => Cells::new(solution.into_presses(), Meaning::Presses, puzzle),
            (Some(moves), Some(wiring)) => {
                steps = Some(moves.iter().map(|&each| Step::of(each, wiring)).collect());
                Cells::new(solution.presses().clone(), Meaning::Presses, puzzle).with_net_presses(moves)
            }
            (Some(moves), None) => {
                order = Some(moves.iter().map(|each| [each.row + 1, each.column + 1]).collect());
                Cells::new(times_pressed(moves, &start)?, Meaning::Presses, puzzle)
            }
        };
        Ok(with_end_state(Solved {
            solvable: Always,
            presses,
            order,
            steps,
            summary,
            start,
            why_unproven: None,
        }))
    }

    /// Lists solutions of the board that `best` solves.
    pub fn list(&self, best: &Solved, listed: Listed, runner: &Runner) -> Result<Listing> {
        let start = best.start.clone();
        let known = best.presses.board.clone();
        let lower_bound = best.summary.lower_bound;
        let rest = runner.run_to_the_end(|control| {
            alloff::lights::Listing::new(self.0.clone(), &start, known, lower_bound, listed, control)
        })?;
        Ok(Listing {
            prepared: self.clone(),
            start,
            rest,
        })
    }
}

fn has_unknown_links(puzzle: &Puzzle) -> bool {
    puzzle.wiring().is_some_and(|wiring| wiring.check_known().is_err())
}

/// How often an order presses each button of a grid.
fn times_pressed(order: &[Move], start: &Board) -> Result<Board> {
    let columns = start.columns();
    let mut times = vec![0u8; start.rows() * columns];
    for each in order {
        let times = &mut times[each.row * columns + each.column];
        *times = times.saturating_add(1);
    }
    // A board's numbers lie below its states, so the counts get as many as they need, or are refused.
    let states = times
        .iter()
        .fold(2, |states, times| times.saturating_add(1).max(states));
    let count = |(cell, &times): (usize, &u8)| start.get(cell / columns, cell % columns).map(|_| times);
    Ok(Board::from_cells(
        start.rows(),
        columns,
        states,
        times.iter().enumerate().map(count),
    )?)
}

/// Adds the state in which the lights end, if the goal leaves that open.
fn with_end_state(mut solved: Solved) -> Solved {
    let puzzle = &solved.presses.puzzle;
    if *puzzle.goal() == Goal::Same {
        let labels = puzzle.state_labels();
        solved.summary.goal = end_state(&solved).map(|state| EndState {
            number: labels.number(state),
            label: labels.label(state),
        });
    }
    solved
}

fn end_state(solved: &Solved) -> Option<u8> {
    let Solved { start, presses, .. } = solved;
    let puzzle = &presses.puzzle;
    if (start.rows() * start.columns()) as u64 <= alloff::limits::GENERAL_CELLS {
        let end = match (&solved.order, &solved.steps) {
            (None, None) => puzzle.play(start, &presses.board),
            _ => puzzle.play_moves(start, &solved.moves()),
        };
        return Some(end.ok()?.nonzero().next().map_or(0, |(_, _, state)| state));
    }
    // A larger board is plain, and slow to replay. There, the buttons that reach a light are those that it reaches.
    let reaching = puzzle.reach(0, 0).ok()?.into_iter();
    let changes: u8 = reaching
        .filter_map(|((row, column), _)| presses.board.get(row, column))
        .sum();
    Some((start.get(0, 0)? + changes) % 2)
}

pub struct Listing {
    prepared: PreparedSolver,
    start: Arc<Board>,
    rest: alloff::lights::Listing<Arc<Solver>>,
}

impl Listing {
    /// Each of the shortest has the time limit to itself.
    pub fn advance(&mut self, runner: &Runner) -> Result<Option<Solved>> {
        let solution = runner.run_to_the_end(|control| self.rest.advance(control))?;
        let solved = solution.map(|solution| self.prepared.solved(self.start.clone(), solution));
        solved.transpose()
    }
}
