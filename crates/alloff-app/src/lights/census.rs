//! `census`: how many boards need each number of presses, and a hardest one.

use super::PreparedSolver;
use super::cells::{Cells, Meaning};
use crate::fault::Result;
use crate::host::{Note, Runner, WhyUnproven};
use crate::report::Big;
use alloff::lights::Puzzle;
use serde::Serialize;

#[derive(Serialize, ts_rs::TS)]
pub struct Census {
    /// For each number of presses from 0, the solvable boards whose fewest it is, unless that is out of reach.
    #[ts(type = "bigint[] | null")]
    pub boards: Option<Vec<Big>>,
    /// The proven fewest presses of the hardest board that was found.
    pub worst: u64,
    /// No board needs more presses. Where order matters, no such number may be known.
    pub at_most: Option<u64>,
    /// The hardest board that was found.
    #[ts(type = "Cells")]
    pub hardest: Cells,
}

pub fn census(puzzle: &Puzzle, runner: &Runner) -> Result<Census> {
    let PreparedSolver(solver) = PreparedSolver::in_time(puzzle, runner)?;
    let census = runner.run_in_time(|control| solver.census(control))?;
    if census.boards.is_none() && matches!(runner.why_unproven(WhyUnproven::Size), WhyUnproven::Late) {
        runner.host.note(Note::CensusStopped);
    }
    Ok(Census {
        boards: census.boards.map(|boards| boards.into_iter().map(Big).collect()),
        worst: census.worst,
        at_most: census.at_most,
        hardest: Cells::new(census.hardest, Meaning::Lights, puzzle),
    })
}
