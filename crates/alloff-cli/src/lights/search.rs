//! The time limit, the progress line and Ctrl-C, hung on the library's search.

use crate::failure::{Context, Result};
use crate::{input, interrupt};
use alloff::lights::{Board, Outcome, Search, Solver};
use indicatif::{ProgressBar, ProgressStyle};
use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    /// Seek the fewest presses for this long on each board; 0 means no limit
    #[arg(long, value_name = "SECONDS", default_value = "10", allow_negative_numbers = true)]
    time_limit: String,
    /// Threads for the search [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    threads: Option<String>,
}

pub struct Searcher {
    limit: Duration,
    threads: usize,
    was_stopped: Cell<bool>,
}

impl SearchArgs {
    pub fn read(&self) -> Result<Searcher> {
        let seconds = match self.time_limit.trim().parse::<f64>() {
            Ok(seconds) => Some(seconds)
                .filter(|seconds| *seconds >= 0.0)
                .ok_or("give seconds from 0 up")
                .within("--time-limit")?,
            Err(_) => input::count(&self.time_limit, "--time-limit")? as f64,
        };
        let limit = Duration::try_from_secs_f64(seconds).ok().filter(|_| seconds > 0.0).unwrap_or(Duration::MAX);
        let threads = match &self.threads {
            Some(threads) => Some(input::count(threads, "--threads")?)
                .filter(|&threads| threads > 0)
                .ok_or("give 1 or more")
                .within("--threads")?,
            None => std::thread::available_parallelism().map_or(1, usize::from),
        };
        Ok(Searcher { limit, threads, was_stopped: Cell::new(false) })
    }
}

impl Searcher {
    pub fn solve(&self, solver: &Solver, start: &Board) -> Result<Outcome> {
        Ok(self.run(|search| solver.solve(start, search))?)
    }

    /// Why the last answer is unproven.
    pub fn excuse(&self) -> &'static str {
        if interrupt::was_pressed() {
            "the search was interrupted before a proof, so this answer is unproven"
        } else if self.was_stopped.get() {
            "the search stopped before a proof, so this answer is unproven; `--time-limit 0` lets it run on"
        } else {
            "this board's quiet patterns are past the search's memory, so this answer is unproven"
        }
    }

    /// Runs `work` under one time limit.
    pub fn run<T>(&self, work: impl FnOnce(&mut Search) -> T) -> T {
        const REDRAW: Duration = Duration::from_millis(100);
        let (began, mut next_draw, mut line) = (Instant::now(), 3 * REDRAW, None);
        let result = work(&mut Search::new().with_threads(self.threads).with_hook(|progress| {
            interrupt::set_searching(true);
            let elapsed = began.elapsed();
            if elapsed >= next_draw {
                next_draw = elapsed + REDRAW;
                let (low, high, seconds) = (progress.lower_bound, progress.best, elapsed.as_secs());
                let message = format!("{seconds} s: the fewest is from {low} to {high}; Ctrl-C stops here");
                line.get_or_insert_with(spinner).set_message(message);
            }
            self.was_stopped.set(elapsed >= self.limit || interrupt::was_pressed());
            if self.was_stopped.get() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }));
        interrupt::set_searching(false);
        line.inspect(ProgressBar::finish_and_clear);
        result
    }
}

/// It draws nothing unless stderr is a terminal.
fn spinner() -> ProgressBar {
    let line = ProgressBar::new_spinner().with_style(ProgressStyle::default_spinner());
    line.enable_steady_tick(Duration::from_millis(100));
    line
}
