//! A prepared puzzle: what is kept from one board to the next, and its presses when nothing limits their order.

use super::atlas::Atlas;
use super::fewest::{self, Part, Patterns, ProgressListener, QuietPatterns, Tracker};
use super::linear::{Count, Engine, witness};
use super::model::{Board, Goal, Puzzle};
use super::moves::Depth;
use super::moves::chart::Chart;
use super::moves::stopping::{self, Lock};
use super::outcome::{Solution, Witness};
use super::reach::Links;
use crate::algebra::vector::Vector;
use crate::control::{Control, Meter, Run, Stage};
use crate::error::{Result, error};
use std::sync::OnceLock;

/// Is shown each better solution of a search, if anyone watches it.
pub(super) type Show<'a, 's> = Option<&'a mut (dyn FnMut(Solution) + 's)>;

/// Presses that would solve a board if the states wrapped and every button that is not dead always worked.
pub(super) struct FreeSolution {
    pub presses: Board,
    /// No such presses are fewer than this.
    pub lower_bound: u64,
}

/// Answers any number of boards of one [`Puzzle`], and keeps what it has worked out for the next. It can be shared
/// between threads.
///
/// See the [module](super) for an example.
#[derive(Debug)]
pub struct Solver {
    puzzle: Puzzle,
    /// No press advances the lights by more steps than this in all.
    reach: u64,
    prepared: OnceLock<(Engine, Count)>,
    quiet: OnceLock<QuietPatterns>,
    invariants: OnceLock<Vec<Vector>>,
    atlas: OnceLock<Atlas>,
    links: OnceLock<Links>,
    locks: OnceLock<Vec<Lock>>,
    chart: OnceLock<Chart>,
}

impl<'a> Control<'a> {
    /// Shows `watcher` the best solution so far while [`Solver::solve`] searches, about as often as the hook is
    /// called. A search for an order shows only its first, and one for dials or sliders shows none.
    #[must_use]
    pub fn with_watcher(mut self, mut watcher: impl FnMut(&Solution) + 'a) -> Self {
        self.watcher = Some(Box::new(move |answer| {
            if let Some(solution) = answer.downcast_ref() {
                watcher(solution);
            }
        }));
        self
    }
}

impl Solver {
    /// A solver for a puzzle. It is [prepared](Self::prepare) by the first call that needs that.
    ///
    /// # Errors
    /// The puzzle is past one of the [`limits`](crate::limits) on its size.
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        Engine::check_size(puzzle)?;
        Ok(Self {
            puzzle: puzzle.clone(),
            reach: puzzle.effects.reach().max(1) as u64,
            prepared: OnceLock::new(),
            quiet: OnceLock::new(),
            invariants: OnceLock::new(),
            atlas: OnceLock::new(),
            links: OnceLock::new(),
            locks: OnceLock::new(),
            chart: OnceLock::new(),
        })
    }

    /// Does the work that all boards share, unless it is done already. Returns how many solutions each solvable board
    /// has, if the states wrap.
    ///
    /// A plain puzzle (two states, the plus rule, no holes or wrap) takes far less time than reading a board. Any other
    /// grid takes about its cells times its width, with holes too. A wiring whose links follow no order takes up to the
    /// cube of its lights or its buttons, whichever are fewer. The half of the work that only witnesses need is left
    /// for the first unsolvable board.
    ///
    /// # Errors
    /// The work is past [`DENSE_BYTES`](crate::limits::DENSE_BYTES), or the hook of `control` broke.
    pub fn prepare(&self, control: &mut Control) -> Result<&Count> {
        if self.prepared.get().is_none() {
            let engine = Engine::new(&self.puzzle, &mut control.meter(Stage::Preparing))?;
            let count = engine.count(&self.puzzle);
            self.prepared.get_or_init(|| (engine, count));
        }
        Ok(self.count())
    }

    fn engine_and_count(&self) -> &(Engine, Count) {
        self.prepared.get().expect("each public method prepares first")
    }

    #[cfg(test)]
    pub(super) fn prepared(puzzle: &Puzzle) -> Self {
        let solver = Self::new(puzzle).unwrap();
        solver.prepare(&mut Control::new()).unwrap();
        solver
    }

    pub(super) fn engine(&self) -> &Engine {
        &self.engine_and_count().0
    }

    pub(super) fn count(&self) -> &Count {
        &self.engine_and_count().1
    }

    /// The puzzle that it solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Roughly the bytes that it holds now, for a caller that keeps many solvers. It grows as boards are solved.
    pub fn held_bytes(&self) -> usize {
        let bytes =
            |patterns: usize, each: Option<&Vector>| 8 * patterns * each.map_or(0, |vector| vector.words().len());
        // The parts of the quiet patterns are a second copy of them.
        let quiet = self.quiet.get().map_or(0, |quiet| {
            bytes(2 * quiet.rows().len(), quiet.rows().first().map(|row| &row.vector))
        });
        let invariants = self
            .invariants
            .get()
            .map_or(0, |invariants| bytes(invariants.len(), invariants.first()));
        let engine = self
            .prepared
            .get()
            .map_or(0, |(engine, _)| engine.held_bytes(&self.puzzle));
        engine + quiet + invariants + self.atlas.get().map_or(0, Atlas::held_bytes)
    }

    /// Presses that change nothing (under [`Goal::Same`], that advance all lights alike). Their
    /// sums are all the differences between two solutions, and with a prime number of states they
    /// are independent. Each takes time linear in the cells.
    ///
    /// # Errors
    /// Those of [`prepare`](Self::prepare).
    ///
    /// ```
    /// use alloff::lights::{Goal, Puzzle, Rules, Solver};
    ///
    /// let solver = Solver::new(&Puzzle::rectangle(5, 5, 2, Rules::default(), Goal::Off)?)?;
    /// assert_eq!(solver.quiet_patterns(&mut alloff::Control::new())?.count(), 2);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn quiet_patterns(&self, control: &mut Control) -> Result<impl Iterator<Item = Board> + use<'_>> {
        self.prepare(control)?;
        let patterns = self.engine().quiet_patterns(&self.puzzle, usize::MAX);
        Ok(patterns.map(|pattern| self.puzzle.buttons.board(pattern)))
    }

    pub(super) fn solve_freely(
        &self,
        start: &Board,
        depth: Depth,
        control: &mut Control,
        show: Show,
    ) -> Result<std::result::Result<FreeSolution, Witness>> {
        let puzzle = &self.puzzle;
        let change = puzzle.change_from(start)?;
        let is_only_solution = self.prepare(control)?.quiet_patterns() == 0;
        let floor = self.least_advance(&change).div_ceil(self.reach);
        let mut presses = match self.engine().solve(change) {
            Ok(presses) => presses,
            Err(change) => {
                self.engine().prepare_witnesses(&mut control.meter(Stage::Preparing))?;
                return Ok(Err(self.witness(start, change)));
            }
        };
        let lower_bound = if is_only_solution {
            presses.total()
        } else if depth == Depth::AnySolution {
            floor
        } else {
            self.lighten(&mut presses, floor, control, show)
        };
        Ok(Ok(FreeSolution {
            presses: puzzle.buttons.board(presses),
            lower_bound,
        }))
    }

    /// Leaves the fewest presses that were found, and returns a lower bound, which is at least `floor`.
    fn lighten(&self, presses: &mut Vector, floor: u64, control: &mut Control, show: Show) -> u64 {
        let puzzle = &self.puzzle;
        let mut show_presses = show.map(|show| {
            |presses: &Board, lower_bound| show(Solution::of_presses(puzzle, presses.clone(), lower_bound))
        });
        let mut tracker = Tracker::new(control, presses.total(), floor);
        if let Some(show_presses) = &mut show_presses {
            tracker.listener = Some(ProgressListener::new(
                puzzle.buttons.board(presses.clone()),
                show_presses,
            ));
        }
        // Being stopped leaves the best presses so far, and `tracker` knows what is proven.
        let patterns = Patterns {
            count: self.count(),
            are_prepared: self.has_prepared_quiet(),
            prepare: &|tracker| self.quiet(tracker),
        };
        let _ = fewest::lighten(puzzle, patterns, presses, &mut tracker);
        tracker.whole().lower_bound
    }

    /// The steps that the lights must advance in all.
    fn least_advance(&self, change: &Vector) -> u64 {
        let total = change.total();
        let states = u64::from(self.puzzle.states());
        if *self.puzzle.goal() != Goal::Same {
            return total;
        }
        let mut tally = vec![0; states as usize];
        for place in change.support() {
            tally[usize::from(change.get(place))] += 1;
        }
        tally[0] = self.puzzle.lights.count() - change.support_size();
        let towards = |goal| {
            (0..)
                .zip(&tally)
                .map(|(steps, lights)| (steps + goal) % states * lights)
                .sum()
        };
        (0..states).map(towards).fold(total, u64::min)
    }

    fn witness(&self, start: &Board, change: Vector) -> Witness {
        let shortlist = self
            .invariants
            .get_or_init(|| witness::shortlist(self.engine(), change.words().len()));
        let listed = shortlist.iter().find(|weights| weights.dot(&change) != 0);
        let weights = self
            .puzzle
            .lights
            .board(listed.cloned().unwrap_or_else(|| self.engine().witness(change)));
        let states = u64::from(self.puzzle.states());
        let goal_sum = match self.puzzle.goal() {
            Goal::Off | Goal::Same => 0,
            Goal::On => (weights.total() * (states - 1) % states) as u8,
            Goal::Board(goal) | Goal::Partial { board: goal, .. } => weights.cells.dot(&goal.cells),
        };
        Witness {
            start_sum: weights.cells.dot(&start.cells),
            goal_sum,
            weights,
        }
    }

    pub(super) fn patterns_that_fit(&self) -> usize {
        let buttons = &self.puzzle.buttons;
        QuietPatterns::capacity(Vector::words_for(buttons.states, buttons.rows * buttons.pitch()))
    }

    /// The distance between rows of presses, if they form a grid.
    pub(super) fn pitch(&self) -> Option<usize> {
        self.puzzle.rules().map(|_| self.puzzle.buttons.pitch())
    }

    /// A two-state puzzle has 2 to this power of boards that free presses can solve.
    pub(super) fn board_bits(&self) -> u64 {
        self.puzzle.working.count() + self.puzzle.goal_freedom_count() - self.count().quiet_patterns() as u64
    }

    /// Roughly how many boards free presses can solve.
    pub(super) fn boards_as_float(&self) -> f64 {
        let digits = (self.puzzle.working.count() + self.puzzle.goal_freedom_count()) as f64;
        (digits * f64::from(self.puzzle.states()).log2() - self.count().bits()).exp2()
    }

    /// The groups of quiet patterns that share no button, unless the patterns do not all fit.
    pub(super) fn parts(&self, tracker: &mut Tracker) -> Run<Option<Vec<Part>>> {
        let rows = self.quiet(tracker)?.rows();
        let parts = |tracker| {
            if rows.is_empty() {
                Ok(Vec::new())
            } else {
                Part::split(rows, None, tracker)
            }
        };
        let fits = tracker.exhaustive && self.puzzle.buttons.check_general_size().is_ok();
        (fits || self.count().quiet_patterns() == 0)
            .then(|| parts(tracker))
            .transpose()
    }

    /// It is for a puzzle in which order matters.
    pub(super) fn links(&self) -> &Links {
        self.links.get_or_init(|| Links::new(&self.puzzle))
    }

    /// It is for a wiring whose ends stop.
    pub(super) fn locks(&self, control: &mut Control) -> Result<&[Lock]> {
        if let Some(locks) = self.locks.get() {
            return Ok(locks);
        }
        let meter = &mut control.meter(Stage::Searching);
        let locks = stopping::locks(&self.puzzle, meter).map_err(|_| error!(PositionsStopped))?;
        Ok(self.locks.get_or_init(|| locks))
    }

    /// It is for a puzzle whose chart is [in reach](Chart::is_in_reach).
    pub(super) fn chart(&self, meter: &mut Meter) -> Run<&Chart> {
        if let Some(chart) = self.chart.get() {
            return Ok(chart);
        }
        let chart = Chart::new(&self.puzzle, meter)?;
        Ok(self.chart.get_or_init(|| chart))
    }

    /// It is for two states and few [boards](Self::board_bits).
    pub(super) fn atlas(&self, meter: &mut Meter) -> Result<&Atlas> {
        if let Some(atlas) = self.atlas.get() {
            return Ok(atlas);
        }
        let atlas = Atlas::new(&self.puzzle, meter)?;
        Ok(self.atlas.get_or_init(|| atlas))
    }

    pub(super) fn has_prepared_quiet(&self) -> bool {
        self.quiet.get().is_some()
    }

    pub(super) fn quiet(&self, tracker: &mut Tracker) -> Run<&QuietPatterns> {
        let most = self.patterns_that_fit();
        tracker.exhaustive = self.count().quiet_patterns() <= most;
        if let Some(quiet) = self.quiet.get() {
            return Ok(quiet);
        }
        let quiet = QuietPatterns::new(self.engine().quiet_patterns(&self.puzzle, most), self.pitch(), tracker)?;
        Ok(self.quiet.get_or_init(|| quiet))
    }
}
