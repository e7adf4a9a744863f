//! A puzzle prepared once, for answering many boards.

use super::atlas::Atlas;
use super::fewest::{self, Part, ProgressListener, QuietPatterns, Tracker};
use super::linear::{Count, Engine, witness};
use super::model::{Board, Goal, Puzzle};
use super::moves::chart::Chart;
use super::moves::stopping::Lock;
use super::outcome::{Outcome, Witness};
use super::reach::Links;
use super::replay;
use crate::algebra::echelon::Odometer;
use crate::algebra::vector::Vector;
use crate::control::{Control, Meter, Run, Stage};
use crate::error::{Result, error};
use std::ops::Deref;
use std::sync::OnceLock;

/// What a search is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Fewest,
    AnySolution,
}

type Show<'a> = &'a mut dyn FnMut(&Board, u64);

/// A [`Puzzle`] prepared for solving. It can be shared between threads.
///
/// See the [module](super) for an example.
#[derive(Debug)]
pub struct Solver {
    puzzle: Puzzle,
    engine: Engine,
    count: Count,
    reach: u64,
    quiet: OnceLock<QuietPatterns>,
    invariants: OnceLock<Vec<Vector>>,
    atlas: OnceLock<Atlas>,
    links: OnceLock<Links>,
    lock: OnceLock<Lock>,
    chart: OnceLock<Chart>,
    /// Whether the hook of `solve` also hears the preparation that is put off until a witness is needed.
    is_heard: bool,
}

impl Solver {
    /// Prepares a puzzle.
    ///
    /// A plain one (two states, the plus rule, no holes or wrap) takes far less time than reading
    /// a board. Any other grid takes about its cells times its width, with holes too. A wiring whose links
    /// follow no order takes up to the cube of its lights or its buttons, whichever are fewer.
    ///
    /// # Errors
    /// The puzzle is past one of the [`limits`](crate::limits).
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        Ok(Self {
            is_heard: false,
            ..Self::new_under(puzzle, &mut Control::new())?
        })
    }

    /// Like [`new`](Self::new), with progress and a way to stop.
    ///
    /// The half of the preparation that only witnesses need is put off. It runs under the control of
    /// the first [`solve`](Self::solve) that meets an unsolvable board, and can be stopped there.
    ///
    /// # Errors
    /// Those of [`new`](Self::new), and [`Stopped`](crate::ErrorKind::Stopped).
    pub fn new_under(puzzle: &Puzzle, control: &mut Control) -> Result<Self> {
        let engine = Engine::new(puzzle, &mut control.meter(Stage::Preparing))?;
        Ok(Self {
            puzzle: puzzle.clone(),
            count: engine.count(puzzle),
            engine,
            reach: puzzle.effects.reach().max(1) as u64,
            quiet: OnceLock::new(),
            invariants: OnceLock::new(),
            atlas: OnceLock::new(),
            links: OnceLock::new(),
            lock: OnceLock::new(),
            chart: OnceLock::new(),
            is_heard: true,
        })
    }

    /// The puzzle that was prepared.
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
        self.engine.held_bytes(&self.puzzle) + quiet + invariants + self.atlas.get().map_or(0, Atlas::held_bytes)
    }

    /// How many solutions each solvable board has, if the states wrap.
    pub fn count(&self) -> &Count {
        &self.count
    }

    /// Finds the fewest presses, or the best that `control` reaches before it is stopped.
    ///
    /// With up to 2^64 solutions, a search that finishes breaks ties towards the presses that are
    /// least in reading order. Time: that of [`solve_any`](Self::solve_any), and then at worst
    /// linear in the number of solutions; on a plain board, about its square root, and far less on
    /// a thin board or with few lights. With two states, and no button that reaches over two lights, it is about
    /// linear in the buttons. The search keeps within 1 GiB, besides a few copies of the board.
    ///
    /// # Errors
    /// The board does not [fit](Puzzle::fits) the puzzle, order [matters](Puzzle::with_only), the puzzle
    /// [needs moves](Puzzle::needs_moves), or memory ran out; or see [`new_under`](Self::new_under).
    pub fn solve(&self, start: &Board, control: &mut Control) -> Result<Outcome> {
        self.puzzle.check_counted_in_presses()?;
        self.puzzle.check_unordered()?;
        self.search(start, control, None)
    }

    /// Like [`solve`](Self::solve), for a caller that draws the search as it runs. `show` is given the best presses
    /// so far and a lower bound, about as often as the hook is called.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_watched(
        &self,
        start: &Board,
        control: &mut Control,
        mut show: impl FnMut(&Board, u64),
    ) -> Result<Outcome> {
        self.puzzle.check_counted_in_presses()?;
        self.puzzle.check_unordered()?;
        let mut show_replayed = |presses: &Board, lower_bound| {
            if replay::check_presses(&self.puzzle, start, presses).is_ok() {
                show(presses, lower_bound);
            }
        };
        self.search(start, control, Some(&mut show_replayed))
    }

    /// Solves as if every button that is not dead always worked, whatever the order.
    pub(super) fn solve_freely(&self, start: &Board, aim: Aim, control: &mut Control) -> Result<Outcome> {
        match aim {
            Aim::Fewest => self.search(start, control, None),
            Aim::AnySolution => self.answer(start, control, |_, floor, _| floor),
        }
    }

    fn search(&self, start: &Board, control: &mut Control, show: Option<Show>) -> Result<Outcome> {
        self.answer(start, control, |presses, floor, control| {
            let mut tracker = Tracker::new(control, presses.total(), floor);
            tracker.listener = show.map(|show| ProgressListener::new(self.puzzle.buttons.board(presses.clone()), show));
            // Being stopped leaves the best presses so far, and `tracker` knows what is proven.
            let _ = fewest::lighten(self, presses, &mut tracker);
            tracker.whole().lower_bound
        })
    }

    /// Finds some solution, with no search. It is [`Outcome::Fewest`] only when that is known
    /// anyway, as when it is the only one. Time: linear in the cells, plus the square of the free
    /// choices.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    ///
    /// ```
    /// use alloff::lights::{Board, Goal, Outcome, Puzzle, Rules, Solver};
    ///
    /// let start = Board::parse("100/100", 2)?;
    /// let solver = Solver::new(&Puzzle::grid(&start, Rules::default(), Goal::Off)?)?;
    /// let Outcome::Unsolvable(witness) = solver.solve_any(&start)? else { panic!() };
    /// assert_ne!(witness.start_sum(), witness.goal_sum());
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn solve_any(&self, start: &Board) -> Result<Outcome> {
        self.solve_any_under(start, &mut Control::new())
    }

    /// Like [`solve_any`](Self::solve_any). The control is for the preparation that
    /// [`new_under`](Self::new_under) puts off.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_any_under(&self, start: &Board, control: &mut Control) -> Result<Outcome> {
        self.puzzle.check_counted_in_presses()?;
        self.puzzle.check_unordered()?;
        self.solve_freely(start, Aim::AnySolution, control)
    }

    /// Every solution once, in no promised order; none if the board cannot be solved. Each takes
    /// time linear in the cells.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve); also when the quiet patterns pass the search's memory.
    ///
    /// ```
    /// use alloff::lights::{Board, Goal, Puzzle, Rules, Solver};
    ///
    /// let start = Board::on(5, 5, 2)?;
    /// let solver = Solver::new(&Puzzle::grid(&start, Rules::default(), Goal::Off)?)?;
    /// let all = solver.solve_all(&start)?.collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(all.iter().map(Board::total).collect::<Vec<_>>(), [15; 4]);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn solve_all(&self, start: &Board) -> Result<impl Iterator<Item = Result<Board>> + use<'_>> {
        Self::all_through(self, start)
    }

    /// Like [`solve_all`](Self::solve_all), through any handle on a solver.
    pub(super) fn all_through<S: Deref<Target = Self>>(
        solver: S,
        start: &Board,
    ) -> Result<impl Iterator<Item = Result<Board>> + use<S>> {
        solver.puzzle.check_counted_in_presses()?;
        solver.puzzle.check_unordered()?;
        let first = solver.engine.solve(solver.puzzle.change_from(start)?).ok();
        if first.is_some() && solver.count.quiet_patterns() > solver.patterns_that_fit() {
            return Err(error!(TooManySolutions));
        }
        let mut odometer = first.map(Odometer::new);
        if odometer.is_some() {
            solver.quiet(&mut Tracker::new(&mut Control::new(), 0, 0))?;
        }
        let start = start.clone();
        let next = move || {
            let presses = odometer.as_mut()?.advance(solver.quiet.get()?.rows())?;
            let presses = solver.puzzle.buttons.board(presses.clone());
            Some(replay::check_presses(&solver.puzzle, &start, &presses).map(|()| presses))
        };
        Ok(std::iter::from_fn(next).fuse())
    }

    /// Presses that change nothing (under [`Goal::Same`], that advance all lights alike). Their
    /// sums are all the differences between two solutions, and with a prime number of states they
    /// are independent. Each takes time linear in the cells.
    ///
    /// ```
    /// use alloff::lights::{Goal, Puzzle, Rules, Solver};
    ///
    /// let solver = Solver::new(&Puzzle::rectangle(5, 5, 2, Rules::default(), Goal::Off)?)?;
    /// assert_eq!(solver.quiet_patterns().count(), 2);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn quiet_patterns(&self) -> impl Iterator<Item = Board> {
        self.engine
            .quiet_patterns(&self.puzzle, usize::MAX)
            .map(|pattern| self.puzzle.buttons.board(pattern))
    }

    /// Solves, and lets `lighten` improve the presses and return a lower bound.
    fn answer(
        &self,
        start: &Board,
        control: &mut Control,
        lighten: impl FnOnce(&mut Vector, u64, &mut Control) -> u64,
    ) -> Result<Outcome> {
        let change = self.puzzle.change_from(start)?;
        let floor = self.least_advance(&change).div_ceil(self.reach);
        let outcome = match self.engine.solve(change) {
            Err(change) => {
                let unheard = &mut Control::new();
                let meter = &mut if self.is_heard {
                    control.meter(Stage::Preparing)
                } else {
                    unheard.meter(Stage::Preparing)
                };
                self.engine.prepare_witnesses(meter)?;
                Outcome::Unsolvable(self.witness(start, change))
            }
            Ok(presses) if self.count.quiet_patterns() == 0 => Outcome::Fewest(self.puzzle.buttons.board(presses)),
            Ok(mut presses) => {
                let lower_bound = lighten(&mut presses, floor, control);
                replay::check_bound(lower_bound, presses.total())?;
                Outcome::bounded(self.puzzle.buttons.board(presses), lower_bound)
            }
        };
        match &outcome {
            Outcome::Fewest(presses) | Outcome::BestFound { presses, .. } => {
                replay::check_presses(&self.puzzle, start, presses)?;
            }
            Outcome::Unsolvable(witness) => replay::check_witness(&self.puzzle, start, witness)?,
        }
        Ok(outcome)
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
            .get_or_init(|| witness::shortlist(&self.engine, change.words().len()));
        let listed = shortlist.iter().find(|weights| weights.dot(&change) != 0);
        let weights = self
            .puzzle
            .lights
            .board(listed.cloned().unwrap_or_else(|| self.engine.witness(change)));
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

    fn patterns_that_fit(&self) -> usize {
        let buttons = &self.puzzle.buttons;
        QuietPatterns::capacity(Vector::words_for(buttons.states, buttons.rows * buttons.pitch()))
    }

    /// The distance between rows of presses, if they form a grid.
    pub(super) fn pitch(&self) -> Option<usize> {
        self.puzzle.rules().map(|_| self.puzzle.buttons.pitch())
    }

    /// A two-state puzzle has 2 to this power of boards that free presses can solve.
    pub(super) fn board_bits(&self) -> u64 {
        self.puzzle.working.count() + self.puzzle.goal_freedom_count() - self.count.quiet_patterns() as u64
    }

    /// Roughly how many boards free presses can solve.
    pub(super) fn boards_as_float(&self) -> f64 {
        let digits = (self.puzzle.working.count() + self.puzzle.goal_freedom_count()) as f64;
        (digits * f64::from(self.puzzle.states()).log2() - self.count.bits()).exp2()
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
        (fits || self.count.quiet_patterns() == 0)
            .then(|| parts(tracker))
            .transpose()
    }

    /// It is for a puzzle in which order matters.
    pub(super) fn links(&self) -> &Links {
        self.links.get_or_init(|| Links::new(&self.puzzle))
    }

    /// It is for a wiring whose ends stop.
    pub(super) fn lock(&self, control: &mut Control) -> Result<&Lock> {
        if let Some(lock) = self.lock.get() {
            return Ok(lock);
        }
        let lock =
            Lock::new(&self.puzzle, &mut control.meter(Stage::Searching)).map_err(|_| error!(PositionsStopped))?;
        Ok(self.lock.get_or_init(|| lock))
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
        tracker.exhaustive = self.count.quiet_patterns() <= most;
        if let Some(quiet) = self.quiet.get() {
            return Ok(quiet);
        }
        let quiet = QuietPatterns::new(self.engine.quiet_patterns(&self.puzzle, most), self.pitch(), tracker)?;
        Ok(self.quiet.get_or_init(|| quiet))
    }
}
