//! `pack`: graded levels, no two alike.

use super::PreparedSolver;
use super::cells::{Cells, Meaning};
use super::solve::{Answer, Step, serialize_order};
use crate::fault::Halt;
use crate::fault::LevelFault;
use crate::fault::Result;
use crate::host::{Note, Runner};
use crate::levels::Header;
use alloff::Effort;
use alloff::lights::Packer;
use alloff::lights::Puzzle;
use serde::Serialize;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub struct PackRequest {
    pub presses: RangeInclusive<u64>,
    pub count: usize,
    pub seed: u64,
}

pub struct Pack {
    pub puzzle: Puzzle,
    pub seed: u64,
    pub levels: Vec<Level>,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Level {
    /// Its number, from 1.
    pub level: usize,
    /// The lights.
    #[ts(type = "Cells")]
    pub board: Cells,
    /// The proven fewest presses, or moves if the fewest of those are asked for.
    pub par: u64,
    /// How often to press each button, in a solution with that many.
    #[ts(type = "Cells")]
    pub presses: Cells,
    /// Where order matters: the row and the column of each press, from 0.
    // That is so in a package. Here and in JSON they count from 1.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "serialize_order")]
    #[ts(optional)]
    pub order: Option<Vec<[usize; 2]>>,
    /// Where the ends stop: each move, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "{ button: string, times: number }[]", optional)]
    pub steps: Option<Vec<Step>>,
    /// The rules of its pack, which can be given as options.
    // A pack's own file has them only once.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "Rules<Cells>")]
    pub rules: Option<Arc<Header>>,
}

impl PackRequest {
    /// Each board has the time limit to itself. Running out of it is a fault, so the limit never changes a pack.
    pub fn pack(&self, puzzle: &Puzzle, runner: &Runner) -> Result<Pack> {
        let prepared = PreparedSolver::in_time(puzzle, runner)?;
        let mut packer = Packer::new(&prepared.0, self.presses.clone(), self.count, self.seed)?;
        let made = runner.keep_making(self.count, |control| Ok((packer.advance(control)?, packer.made())))?;
        let level = |(made, level): (alloff::lights::Level, usize)| match prepared.answer(
            Arc::new(made.board),
            Effort::Fewest,
            runner,
            None,
        )? {
            Answer::Solved(solved) if solved.summary.minimal => {
                let board = Cells::new(Arc::unwrap_or_clone(solved.start), Meaning::Lights, puzzle);
                Ok(Level {
                    level,
                    board,
                    par: solved.summary.count(),
                    rules: None,
                    presses: solved.presses,
                    order: solved.order,
                    steps: solved.steps,
                })
            }
            _ if runner.host.is_interrupted() => Err(Halt::Interrupted.into()),
            _ => Err(LevelFault::ParUnproven { level }.into()),
        };
        let levels: Vec<Level> = made.into_iter().zip(1..).map(level).collect::<Result<_>>()?;
        if let [_, .., Level { par, .. }] = levels[..]
            && par < *self.presses.end()
        {
            runner.host.note(Note::ParsEndEarly { par });
        }
        Ok(Pack {
            puzzle: puzzle.clone(),
            seed: self.seed,
            levels,
        })
    }
}
