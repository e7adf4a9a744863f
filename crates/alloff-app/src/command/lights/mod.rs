//! The Lights Out commands.

mod coach;
mod inspect;
mod levels;
mod play;
mod solve;

pub use levels::{AuditOptions, PackOptions};
pub use solve::{SOLVE, SolveOptions};

use super::{Command, Run};
use crate::fault::{CallFault, Result};
use crate::host::{Runner, cores};
use crate::lights::read::Read;
use crate::lights::{PreparedSolver, Request, Setup};
use crate::option::{NATIVE, options};
use alloff::lights::Puzzle;
use std::num::NonZeroUsize;
use std::time::Duration;

pub const COMMANDS: &[Command] = &[
    solve::SOLVE,
    coach::COACH,
    inspect::PRESETS,
    inspect::READ,
    inspect::INFO,
    play::CHECK,
    levels::GENERATE,
    levels::PACK,
    levels::AUDIT,
    levels::CENSUS,
    play::HINT,
    play::ADVISE,
    play::PRESS,
    play::REACH,
    play::MATRIX,
    play::PREPARE,
];

/// The groups of a command: its own, then those that say which puzzle is meant, and then any after a `;`.
macro_rules! around_puzzle {
    ($($own:ty),* $(; $after:expr)?) => {{
        use $crate::option::Options;
        &[
            $(<$own>::GROUP,)*
            $crate::lights::preset::PresetOptions::GROUP,
            $crate::lights::request::StartOptions::GROUP,
            $crate::spec::PuzzleSpec::GROUP,
            $crate::levels::StoredLinks::GROUP,
            $crate::lights::request::WritingOptions::GROUP,
            $crate::load::shot::Guide::GROUP,
            $($after,)?
        ]
    }};
}
use around_puzzle;

options! {
    #[option(heading("Search"))]
    pub struct SearchOptions {
        /// How long to search for the fewest presses on each board. 0 means no limit
        #[option(value_name("SECONDS"), default("10"))]
        pub time_limit: Duration,
        /// How many threads the search uses
        #[option(value_name("N"), default_told("one for each core"), only_on(NATIVE))]
        pub threads: Option<NonZeroUsize>,
    }
}

impl SearchOptions {
    pub fn apply(self, runner: &mut Runner) {
        runner.time_limit = self.time_limit;
        runner.threads = self.threads.map_or_else(cores, NonZeroUsize::get);
    }
}

/// One of the ways in which a [`Request`] is loaded.
type Load = fn(&Request, &Runner) -> Result<Setup>;

impl Run<'_, '_> {
    /// Sets the time limit and the threads.
    fn take_search(&mut self) -> Result<()> {
        if let Some(prepared_puzzle) = self.prepared_puzzle {
            self.arguments.lay_over(&prepared_puzzle.search);
        }
        self.arguments.take::<SearchOptions>()?.apply(self.runner);
        Ok(())
    }

    fn take_request(&mut self) -> Result<Request> {
        let request = Request::take_from(&mut self.arguments, self.runner.host)?;
        self.runner.wording = match self.prepared_puzzle {
            Some(prepared_puzzle) => prepared_puzzle.wording.clone(),
            None => request.wording(),
        };
        Ok(request)
    }

    /// The puzzle that the options describe, or the prepared one.
    fn take_setup(&mut self, load: Load) -> Result<Setup> {
        let request = self.take_request()?;
        match self.prepared_puzzle {
            Some(prepared_puzzle) => prepared_puzzle.setup(request.subject(), self.runner),
            None => load(&request, self.runner),
        }
    }

    fn prepared(&self, puzzle: &Puzzle) -> Result<PreparedSolver> {
        self.prepared_puzzle.map_or_else(
            || PreparedSolver::new(puzzle, self.runner),
            |prepared_puzzle| Ok(prepared_puzzle.prepared.clone()),
        )
    }

    /// Shows the board if it was read from a picture, and returns that reading for the report to carry.
    fn show_picture(&self, setup: &Setup) -> Result<Option<Read>> {
        if let Some(source) = &setup.source {
            self.runner.host.announce(&source.shot)?;
        }
        Ok(Read::of_picture(setup))
    }

    /// Refuses to hand back more cells than the front end can hold.
    fn allow(&self, puzzle: &Puzzle, boards: usize) -> Result<()> {
        let most = self.runner.host.most_cells();
        let cells = puzzle.rows().saturating_mul(puzzle.columns()).saturating_mul(boards);
        if cells > most {
            Err(CallFault::TooManyCells { most }.into())
        } else {
            Ok(())
        }
    }
}
