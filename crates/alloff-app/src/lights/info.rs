//! `info`: how many solutions each solvable board has.

use super::PreparedSolver;
use super::cells::{Cells, Meaning};
use super::solve::Solutions;
use crate::fault::Result;
use crate::host::Runner;
use crate::option::options;
use alloff::Control;
use alloff::lights::ChaseRow;
use alloff::lights::ChaseTable;
use alloff::lights::Puzzle;
use serde::{Serialize, Serializer};

#[derive(Serialize, ts_rs::TS)]
pub struct Info {
    /// The number of independent quiet patterns, if the states are prime.
    pub nullity: Option<usize>,
    /// How many solutions each solvable board has.
    #[ts(type = "bigint")]
    pub solutions: Solutions,
    /// Presses that change nothing, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "Cells[]", optional)]
    pub quiet_patterns: Option<Patterns>,
    /// If it was asked for: when chasing leaves `bottom` lit, press `top` in the first row and chase again. It has
    /// every solvable bottom row but the empty one when there are at most 64, and otherwise a basis.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "{ bottom: number[], top: number[] }[]", optional)]
    pub chase: Option<Chase>,
    #[serde(skip)]
    pub puzzle: Puzzle,
}

pub struct Chase(pub ChaseTable);

impl Serialize for Chase {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Row<'a> {
            bottom: &'a [u8],
            top: &'a [u8],
        }
        serializer.collect_seq(
            self.0
                .rows
                .iter()
                .map(|ChaseRow { bottom, top, .. }| Row { bottom, top }),
        )
    }
}

options! {
    /// What to list besides the count.
    #[derive(Clone, Copy)]
    pub struct InfoOptions {
        /// Also list the quiet patterns: sets of presses that change nothing, and so turn one solution into another
        #[option(brief("List the presses that change nothing"))]
        pub quiet_patterns: bool,
        /// Also give the table for solving by hand. It says what to press in the top row, once only the bottom row is lit
        #[option(brief("Give the table for chasing the lights by hand"))]
        pub chase_table: bool,
    }
}

/// Patterns are made as they are written, since all together may not fit in memory.
pub struct Patterns(PreparedSolver);

impl Patterns {
    pub fn iter(&self) -> impl Iterator<Item = Cells> {
        let PreparedSolver(solver) = &self.0;
        let patterns = solver
            .quiet_patterns(&mut Control::new())
            .expect("it is prepared already");
        patterns.map(|pattern| Cells::new(pattern, Meaning::Presses, solver.puzzle()))
    }
}

impl Serialize for Patterns {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

pub fn info(puzzle: Puzzle, wanted: InfoOptions, runner: &Runner) -> Result<Info> {
    let chase = wanted
        .chase_table
        .then(|| runner.run_to_the_end(|control| ChaseTable::new(&puzzle, control)));
    let chase = chase.transpose()?.map(Chase);
    let prepared = wanted
        .quiet_patterns
        .then(|| PreparedSolver::new(&puzzle, runner))
        .transpose()?;
    let count = match &prepared {
        Some(prepared) if !puzzle.has_stops() => prepared.count().clone(),
        _ => runner.run(|control| puzzle.count(control))?,
    };
    Ok(Info {
        nullity: count.nullity(),
        solutions: Solutions {
            count,
            states: puzzle.states(),
        },
        quiet_patterns: prepared.map(Patterns),
        chase,
        puzzle,
    })
}
