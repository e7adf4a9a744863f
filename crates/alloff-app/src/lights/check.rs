//! `check`: what a person's presses leave, and how they compare with the fewest.

use super::PreparedSolver;
use super::Setup;
use super::cells::{Cells, Meaning};
use super::solve::{Answer, Blocked, Solved, Summary, Unsolvable};
use crate::fault::Result;
use crate::host::Runner;
use crate::load::{Document, may_refuse, review_presses};
use crate::spec::has_mechanism;
use crate::voice::WithWords;
use alloff::Effort;
use alloff::lights::{Board, Fewest, Illegal, Puzzle};
use serde::Serialize;
use std::sync::Arc;

#[derive(Serialize, ts_rs::TS)]
pub struct Checked {
    /// Where a button may not work: whether every press did. If not, the other fields are for those before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub legal: Option<bool>,
    /// The first press that does not work, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub step: Option<u64>,
    /// Why that press does not work.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "string", optional)]
    pub reason: Option<WithWords<Refused>>,
    /// Whether the presses reach the goal.
    pub solved: bool,
    /// How many presses were made.
    pub total: u64,
    /// With the rules of dials or sliders: how many moves those presses make.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub moves: Option<u64>,
    /// The lights that they leave.
    #[ts(type = "Cells")]
    pub board: Cells,
    #[serde(skip)]
    pub start: Arc<Board>,
}

/// Why a press does not work, and the puzzle that names its button.
pub struct Refused {
    pub rule: Illegal,
    pub puzzle: Puzzle,
}

/// What a search adds for a person. A program gets the replay alone, at once.
pub enum Advice {
    Impossible(Unsolvable),
    Blocked(Blocked),
    /// The presses have led to a board that cannot be solved.
    DeadEnd {
        best: Summary,
        blocked: Blocked,
    },
    Solved {
        /// In the count that is made least.
        made: u64,
        best: Summary,
    },
    Onwards {
        best: Summary,
        from_here: Box<Solved>,
    },
}

pub fn check(setup: Setup, presses: &Document, runner: &Runner) -> Result<Checked> {
    let (puzzle, start) = setup.with_board()?;
    let review = review_presses(&puzzle, &start, presses, runner.host)?;
    let solved = review.is_solved();
    let total = review.made();
    let (step, reason) = review
        .illegal()
        .map(|(step, rule)| {
            (
                step,
                runner.with_words(Refused {
                    rule,
                    puzzle: puzzle.clone(),
                }),
            )
        })
        .unzip();
    let legal = may_refuse(&puzzle).then_some(step.is_none());
    Ok(Checked {
        legal,
        step,
        reason,
        solved,
        total,
        moves: has_mechanism(&puzzle).then(|| review.moves()),
        board: Cells::new(review.into_rest(), Meaning::Lights, &puzzle),
        start,
    })
}

impl Checked {
    pub fn advise(self, runner: &Runner) -> Result<Advice> {
        let prepared = PreparedSolver::new(&self.board.puzzle, runner)?;
        let rest = Arc::new(self.board.board);
        let best = match prepared.answer(self.start, Effort::Fewest, runner, None)? {
            Answer::Solved(best) => best.summary,
            Answer::Unsolvable(unsolvable) => {
                return Ok(Advice::Impossible(Unsolvable {
                    lights: rest,
                    ..unsolvable
                }));
            }
            Answer::Blocked(blocked) => return Ok(Advice::Blocked(blocked)),
        };
        if self.solved {
            let made = self
                .moves
                .filter(|_| best.fewest == Fewest::Moves)
                .unwrap_or(self.total);
            return Ok(Advice::Solved { made, best });
        }
        let effort = if runner.host.is_interrupted() {
            Effort::Any
        } else {
            Effort::Fewest
        };
        Ok(match prepared.answer(rest, effort, runner, None)? {
            Answer::Solved(from_here) => Advice::Onwards {
                best,
                from_here: from_here.into(),
            },
            Answer::Unsolvable(unsolvable) => Advice::Impossible(unsolvable),
            Answer::Blocked(blocked) => Advice::DeadEnd { best, blocked },
        })
    }
}
