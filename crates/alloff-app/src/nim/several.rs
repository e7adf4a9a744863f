//! `solve`, on one pile or on several.

use super::{Request, Solved};
use crate::fault::ValueFault;
use crate::fault::{Origin, Result, Within};
use crate::host::Runner;
use crate::report::Big;
use alloff::Natural;
use alloff::nim::{Bound, MultiPosition, MultiSolution, Rules};
use serde::Serialize;

pub const BOUNDS: [(&str, Bound); 2] = [("each", Bound::Each), ("shared", Bound::Shared)];

pub struct Game {
    pub piles: Vec<Natural>,
    /// With one, even a lone pile plays by the rules of several.
    pub bound: Option<Bound>,
    /// None is the opening rule.
    pub max: Vec<Natural>,
    pub rules: Rules,
    /// How many winning moves to list.
    pub limit: usize,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    One(Box<Solved>),
    Several(SolvedPiles),
}

#[derive(Serialize, ts_rs::TS)]
pub struct SolvedPiles {
    /// Whether the player to move wins.
    pub wins: bool,
    /// The winning moves, by pile and then by take.
    #[ts(inline)]
    pub moves: Vec<PileMove>,
    /// How many winning moves there are, listed or not.
    pub count: usize,
    #[serde(skip)]
    pub position: MultiPosition,
    #[serde(skip)]
    pub solution: MultiSolution,
}

#[derive(Serialize, ts_rs::TS)]
pub struct PileMove {
    /// From 1.
    pub pile: usize,
    #[ts(type = "bigint")]
    pub take: Big,
}

impl SolvedPiles {
    pub fn new(position: MultiPosition, solution: MultiSolution, limit: usize) -> Self {
        let moves = solution.moves().take(limit).map(|best| PileMove {
            pile: best.pile + 1,
            take: Big(best.take),
        });
        let moves = moves.collect();
        let count = solution.moves().len();
        Self {
            wins: solution.wins(),
            moves,
            count,
            position,
            solution,
        }
    }
}

impl Game {
    pub fn position(self, bound: Bound) -> Result<MultiPosition> {
        let opening = MultiPosition::opening(self.piles, bound, self.rules)?;
        if self.max.is_empty() {
            Ok(opening)
        } else {
            opening.with_max(&self.max).within(&Origin::Option("max"))
        }
    }

    pub fn solve(mut self, runner: &Runner) -> Result<Answer> {
        let limit = self.limit;
        let piles = self.piles.len();
        if self.bound.is_none() && piles == 1 && self.max.len() < 2 {
            let request = Request {
                stones: self.piles.remove(0),
                max: self.max.pop(),
                rules: self.rules,
                limit,
            };
            return Ok(Answer::One(request.solve(runner)?.into()));
        }
        // What is wrong under either bound is said first.
        let bound = self.bound;
        let position = self.position(bound.unwrap_or(Bound::Each))?;
        bound.ok_or(ValueFault::PilesNeedBound { piles })?;
        let solution = runner.run_to_the_end(|control| position.solve(control))?;
        Ok(Answer::Several(SolvedPiles::new(position, solution, limit)))
    }
}
