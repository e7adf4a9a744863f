//! A puzzle that is prepared once, and the making of its answers.

use super::cells::{Cells, Meaning};
use super::reason::Marks;
use super::solve::{Answer, Block, Blocked, Effort, EndState, Solved, Step, Summary, Unsolvable};
use crate::fault::Result;
use crate::host::{Runner, WhyUnproven};
use crate::report::Always;
use alloff::lights::{Board, Goal, InMoves, Move, Moves, Order, Ordered, Outcome, Puzzle, Solver, Witness};
use std::sync::Arc;

/// A puzzle that is ready to answer any number of boards.
#[derive(Clone)]
pub struct PreparedSolver(pub(super) Arc<Solver>);

impl PreparedSolver {
    pub fn new(puzzle: &Puzzle, runner: &Runner) -> Result<Self> {
        Ok(Self(Arc::new(
            runner.run(|control| Solver::new_under(puzzle, control))?,
        )))
    }

    /// Like [`new`](Self::new), but within the time limit.
    pub fn in_time(puzzle: &Puzzle, runner: &Runner) -> Result<Self> {
        let solver = runner.run_in_time(|control| Solver::new_under(puzzle, control))?;
        Ok(Self(Arc::new(solver)))
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.0.puzzle()
    }

    pub fn answer(&self, start: Arc<Board>, effort: Effort, runner: &Runner) -> Result<Answer> {
        if self.puzzle().only().is_some() {
            return self.in_order(start, effort, runner, &mut |_| {});
        }
        if self.puzzle().needs_moves() {
            return self.in_moves(start, effort, runner);
        }
        let outcome = runner.run(|control| match effort {
            Effort::Fewest => self.0.solve(&start, control),
            Effort::Any => self.0.solve_any_under(&start, control),
        })?;
        Ok(self.report(start, outcome, effort, runner))
    }

    /// Seeks the fewest, and shows the best presses and a lower bound on the way.
    pub fn answer_watched(&self, start: Arc<Board>, runner: &Runner, show: &mut dyn FnMut(&Solved)) -> Result<Answer> {
        if self.puzzle().only().is_some() {
            let show = &mut |order: &Order| {
                if let Ok(answer) = self.ordered(start.clone(), order) {
                    show(&answer);
                }
            };
            return self.in_order(start.clone(), Effort::Fewest, runner, show);
        }
        let show = &mut |presses: &Board, lower_bound| show(&self.solved(start.clone(), presses.clone(), lower_bound));
        let outcome = runner.run(|control| self.0.solve_watched(&start, control, show))?;
        Ok(self.report(start, outcome, Effort::Fewest, runner))
    }

    fn report(&self, start: Arc<Board>, outcome: Outcome, effort: Effort, runner: &Runner) -> Answer {
        match outcome.into_result() {
            Ok(solution) => {
                let why_unproven = (effort == Effort::Fewest && !solution.is_fewest())
                    .then(|| runner.why_unproven(WhyUnproven::Memory));
                Answer::Solved(Solved {
                    why_unproven,
                    ..self.solved(start, solution.presses, solution.lower_bound)
                })
            }
            Err(witness) => self.unsolvable(start, witness),
        }
    }

    fn unsolvable(&self, lights: Arc<Board>, witness: Witness) -> Answer {
        Answer::Unsolvable(Unsolvable {
            solvable: Always,
            witness: Marks::new(witness, self.puzzle(), &lights),
            lights,
        })
    }

    fn in_order(
        &self,
        start: Arc<Board>,
        effort: Effort,
        runner: &Runner,
        show: &mut dyn FnMut(&Order),
    ) -> Result<Answer> {
        let ordered = runner.run_to_the_end(|control| match effort {
            Effort::Fewest => self.0.solve_in_order_watched(&start, control, show),
            Effort::Any => self.0.solve_any_in_order(&start, control),
        })?;
        Ok(match ordered {
            Ordered::Solved(order) => {
                let why_unproven =
                    (effort == Effort::Fewest && !order.is_fewest()).then(|| runner.why_unproven(WhyUnproven::Size));
                Answer::Solved(Solved {
                    why_unproven,
                    ..self.ordered(start, &order)?
                })
            }
            Ordered::Unsolvable(witness) => self.unsolvable(start, witness),
            Ordered::Blocked(why) => self.blocked(start, why, runner),
        })
    }

    fn blocked(&self, lights: Arc<Board>, why: alloff::lights::Blocked, runner: &Runner) -> Answer {
        let puzzle = self.puzzle().clone();
        Answer::Blocked(Blocked {
            solvable: Always,
            reason: runner.with_words(Block {
                why,
                only: puzzle.only(),
            }),
            puzzle,
            lights,
        })
    }

    fn in_moves(&self, start: Arc<Board>, effort: Effort, runner: &Runner) -> Result<Answer> {
        let answer = runner.run_to_the_end(|control| match effort {
            Effort::Fewest => self.0.solve_in_moves(&start, control),
            Effort::Any => self.0.solve_any_in_moves(&start, control),
        })?;
        Ok(match answer {
            InMoves::Solved(moves) => {
                let limit = if self.puzzle().has_stops() {
                    WhyUnproven::Positions
                } else {
                    WhyUnproven::Memory
                };
                let why_unproven = (effort == Effort::Fewest && !moves.is_fewest()).then(|| runner.why_unproven(limit));
                Answer::Solved(Solved {
                    why_unproven,
                    ..self.moved(start, &moves)?
                })
            }
            InMoves::Unsolvable(witness) => self.unsolvable(start, witness),
            InMoves::Blocked(why) => self.blocked(start, why, runner),
        })
    }

    fn moved(&self, start: Arc<Board>, found: &Moves) -> Result<Solved> {
        let puzzle = self.puzzle();
        let lock = puzzle.wiring().filter(|_| puzzle.has_stops());
        let steps = lock.map(|wiring| {
            let step = |each: &Move| Step {
                button: wiring.buttons()[each.column].clone(),
                times: each.times,
                place: each.column,
            };
            found.moves.iter().map(step).collect()
        });
        let counted = Summary::new(found.presses(), found.lower_bound, self.0.count(), puzzle.states());
        let summary = Summary {
            moves: Some(found.moves.len() as u64),
            minimal: found.is_fewest(),
            fewest: found.fewest,
            solutions: counted.solutions.filter(|_| lock.is_none()),
            ..counted
        };
        Ok(with_end_state(Solved {
            solvable: Always,
            presses: Cells::of_moves(&found.moves, &start, puzzle)?,
            order: None,
            steps,
            summary,
            start,
            why_unproven: None,
        }))
    }

    fn ordered(&self, start: Arc<Board>, order: &Order) -> Result<Solved> {
        let rows = start.rows();
        let columns = start.columns();
        let mut times = vec![0u8; rows * columns];
        for (row, column) in &order.presses {
            times[row * columns + column] = times[row * columns + column].saturating_add(1);
        }
        // A board's numbers lie below its states, so the counts get as many as they need, or are refused.
        let states = times
            .iter()
            .fold(2, |states, times| times.saturating_add(1).max(states));
        let counts = times
            .iter()
            .enumerate()
            .map(|(cell, &times)| start.get(cell / columns, cell % columns).map(|_| times));
        let solved = self.counted(
            start.clone(),
            Board::from_cells(rows, columns, states, counts)?,
            order.lower_bound,
        );
        Ok(with_end_state(Solved {
            order: Some(
                order
                    .presses
                    .iter()
                    .map(|(row, column)| [row + 1, column + 1])
                    .collect(),
            ),
            summary: Summary {
                solutions: None,
                // With two states, a shortest order never presses a button twice in a row.
                moves: solved.summary.moves.map(|_| solved.summary.total),
                ..solved.summary
            },
            ..solved
        }))
    }

    /// Lists solutions of the board that `best` solves.
    pub fn list(&self, best: &Solved, which: All) -> Result<Listing> {
        let start = best.start.clone();
        let lower_bound = best.summary.lower_bound;
        let rest = match which {
            All::Every => alloff::lights::Listing::all(self.0.clone(), &start)?,
            All::Fewest => alloff::lights::Listing::fewest(self.0.clone(), &start, &best.presses.board, lower_bound)?,
        };
        Ok(Listing {
            prepared: self.clone(),
            start,
            lower_bound,
            rest,
        })
    }

    fn solved(&self, start: Arc<Board>, presses: Board, lower_bound: u64) -> Solved {
        with_end_state(self.counted(start, presses, lower_bound))
    }

    fn counted(&self, start: Arc<Board>, presses: Board, lower_bound: u64) -> Solved {
        let mut summary = Summary::new(presses.total(), lower_bound, self.0.count(), self.puzzle().states());
        if let Some(mechanism) = self.puzzle().mechanism() {
            summary.moves = Some(presses.nonzero().count() as u64);
            summary.fewest = mechanism.fewest();
        }
        let presses = Cells::new(presses, Meaning::Presses, self.puzzle());
        Solved {
            solvable: Always,
            presses,
            order: None,
            steps: None,
            summary,
            start,
            why_unproven: None,
        }
    }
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

/// Which solutions to list.
#[derive(Clone, Copy, PartialEq)]
pub enum All {
    Every,
    Fewest,
}

pub struct Listing {
    prepared: PreparedSolver,
    start: Arc<Board>,
    lower_bound: u64,
    rest: alloff::lights::Listing,
}

impl Listing {
    /// Each of the shortest has the time limit to itself.
    pub fn advance(&mut self, runner: &Runner) -> Result<Option<Solved>> {
        let presses = runner.run_to_the_end(|control| self.rest.advance(control))?;
        Ok(presses.map(|presses| self.prepared.solved(self.start.clone(), presses, self.lower_bound)))
    }
}
