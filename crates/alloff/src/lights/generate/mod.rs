//! Distinct solvable boards from a seed.
//!
//! Undoing random presses from the goal gives every solvable board equally often. For an exact
//! fewest N, three ways are tried in turn: N random presses, kept if no fewer will do; when the
//! sets of N presses are few, all of them; and otherwise a climb that undoes one press at a time
//! and keeps the steps that make the board no easier. When a climb fails, the boards come from the
//! census, if that is in reach, and then none is missed.
//!
//! What a seed gives is a promise to users. It depends on the order of the random draws here and on
//! proven totals, and never on which solution the solver picks.

mod ordered;

use super::census::table::{Plan, Table};
use super::fewest::Tracker;
use super::model::Board;
use super::outcome::Outcome;
use super::solver::Solver;
use crate::algebra::vector::Vector;
use crate::control::{Control, Stage};
use crate::error::{Error, ErrorKind, Result, error};
use crate::random::Random;
use std::collections::HashSet;

const SAMPLES: usize = 200;
const CLIMB_STEPS: usize = 50_000;
/// The most sets of presses to list, on a board of 32 cells.
const MOST_LISTED: u64 = 1 << 20;

/// The boards that are taken from the census at first. Each later helping is as large as all so far.
const FIRST_HELPING: usize = 1 << 16;

/// Makes distinct solvable boards. A seed gives the same boards on every platform and in every
/// release.
///
/// ```
/// use alloff::lights::{Generator, Goal, Puzzle, Rules, Solver};
/// use alloff::Control;
///
/// let solver = Solver::new(&Puzzle::rectangle(5, 5, 2, Rules::default(), Goal::Off)?)?;
/// let board = Generator::new(&solver, 1)?.with_presses(11).next_board(&mut Control::new())?;
/// assert_eq!(solver.solve(&board, &mut Control::new())?.lower_bound(), Some(11));
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Debug)]
pub struct Generator<'a> {
    solver: &'a Solver,
    random: Random,
    presses: Option<u64>,
    no_presses: Vector,
    seen: HashSet<Vector>,
    /// Once every set of presses has been tried: the boards that are left.
    remaining: Option<Vec<Board>>,
    /// Once they come from the census, and it may have more than those.
    table: Option<Table<'a>>,
    /// The presses that the hardest board needs, if that is known.
    most: Option<u64>,
    /// Once they come from the atlas: the numbers of the boards that are left.
    charted: Option<Vec<u32>>,
}

impl<'a> Generator<'a> {
    /// Draws evenly from all solvable boards, the solved one among them.
    ///
    /// # Errors
    /// There is not enough memory for a board.
    pub fn new(solver: &'a Solver, seed: u64) -> Result<Self> {
        let no_presses = solver.puzzle().buttons.zeros()?;
        Ok(Self {
            solver,
            random: Random::new(seed),
            presses: None,
            no_presses,
            seen: HashSet::new(),
            remaining: None,
            table: None,
            most: None,
            charted: None,
        })
    }

    /// Makes only boards whose fewest presses are proven to be exactly `presses`. These are not
    /// drawn evenly.
    #[must_use]
    pub fn with_presses(self, presses: u64) -> Self {
        Self { presses: Some(presses), remaining: None, table: None, charted: None, ..self }
    }

    /// No more distinct boards than this exist. It is exact without
    /// [`with_presses`](Self::with_presses) where order does not matter, except that it stops at `u64::MAX`.
    pub fn most_boards(&self) -> u64 {
        let puzzle = self.solver.puzzle();
        let buttons = puzzle.working.count() + puzzle.goal_freedom_count();
        // Past this, more than 2^64 boards share out the sets of presses.
        let solvable = if buttons > 64 + self.solver.count().quiet_patterns() as u64 {
            u64::MAX
        } else {
            let all = dashu_int::UBig::from(puzzle.states()).pow(buttons as usize);
            u64::try_from(all / self.solver.count().solutions().0).unwrap_or(u64::MAX)
        };
        let presses = self.presses.filter(|_| puzzle.only().is_none());
        presses.map_or(solvable, |presses| {
            self.sets_of(presses).saturating_mul(self.solver.puzzle().goals()).min(solvable)
        })
    }

    /// The next board. It holds on to each, so as never to repeat one. Time: a replay, or with
    /// [`with_presses`](Self::with_presses) from one search to many thousands.
    ///
    /// # Errors
    /// [`Unmet`](crate::ErrorKind::Unmet): no further board exists; or none was found, which happens only
    /// where the [census](Solver::census) is not exact.
    /// [`Stopped`](crate::ErrorKind::Stopped): the hook of `control` broke.
    pub fn next_board(&mut self, control: &mut Control) -> Result<Board> {
        let board = match self.presses {
            _ if self.solver.puzzle().only().is_some() => self.in_order(control)?,
            Some(presses) => self.needing(presses, control)?,
            None => self.uniform()?,
        };
        self.seen.insert(board.cells.clone());
        Ok(board)
    }

    fn states(&self) -> usize {
        self.solver.puzzle().states().into()
    }

    fn is_new(&self, board: &Board) -> bool {
        !self.seen.contains(&board.cells)
    }

    /// A goal with no freedom takes a draw too.
    fn draw_goal(&mut self) -> Vec<u8> {
        let freedoms = self.solver.puzzle().goal_freedom_count();
        let states = self.states();
        (0..freedoms.max(1)).map(|_| self.random.below(if freedoms == 0 { 1 } else { states }) as u8).collect()
    }

    /// Any board that free presses can solve, each as likely as any other.
    fn draw(&mut self) -> Result<Board> {
        let mut presses = self.no_presses.clone();
        let states = self.states();
        self.solver.puzzle().working.places().for_each(|place| presses.set(place, self.random.below(states) as u8));
        let goal = self.draw_goal();
        self.solver.puzzle().undo(&presses, &goal)
    }

    fn uniform(&mut self) -> Result<Board> {
        loop {
            let board = self.draw()?;
            if self.is_new(&board) {
                return Ok(board);
            }
            if self.seen.len() as u64 >= self.most_boards() {
                return Err(error!(FewSolvableBoards { found: self.seen.len() }));
            }
        }
    }

    /// Adds one press to a random button that has room for it.
    fn add_press(&mut self, presses: &mut Vector) {
        let shape = &self.solver.puzzle().working;
        loop {
            let row = self.random.below(shape.rows);
            let column = self.random.below(shape.columns);
            if !shape.is_hole(row, column) && presses.get(shape.place(row, column)) + 1 < shape.states {
                return presses.advance(shape.place(row, column), 1);
            }
        }
    }

    fn fewest(&self, board: &Board, control: &mut Control) -> Result<u64> {
        let Outcome::Fewest(presses) = self.solver.solve(board, control)? else { return Err(stopped()) };
        let total = presses.total();
        let mut meter = control.meter(Stage::Generating);
        meter.set_bounds(total, total);
        meter.report().map(|()| total).map_err(|_| stopped())
    }

    fn needing(&mut self, wanted: u64, control: &mut Control) -> Result<Board> {
        let buttons = self.solver.puzzle().working.count();
        let quiet = self.solver.quiet(&mut Tracker::new(control, wanted, 0)).map_err(|_| stopped())?;
        let most = quiet.most_needed(buttons, self.states() as u8);
        if wanted > most {
            return Err(error!(PastHardest { wanted, most }));
        }
        if self.remaining.is_none() {
            let mut last = None;
            for _ in 0..SAMPLES {
                let mut presses = self.no_presses.clone();
                (0..wanted).for_each(|_| self.add_press(&mut presses));
                let goal = self.draw_goal();
                let board = last.insert(self.solver.puzzle().undo(&presses, &goal)?);
                if self.is_new(board) && self.fewest(board, control)? == wanted {
                    return Ok(board.clone());
                }
            }
            let cost = self
                .sets_of(wanted)
                .saturating_mul(self.solver.puzzle().goals())
                .saturating_mul(buttons.div_ceil(32).max(1));
            if let Some(board) = last.filter(|_| cost > MOST_LISTED || wanted > 1024) {
                match self.climb(board, wanted, control) {
                    Err(failed) if failed.kind() == ErrorKind::Unmet => self.take_census(failed, control)?,
                    found => return found,
                }
            } else {
                let places = self.solver.puzzle().working.places().collect::<Vec<_>>();
                let mut boards = Vec::new();
                self.list(&places, wanted, &mut self.no_presses.clone(), &mut boards, control)?;
                self.random.shuffle(&mut boards);
                self.remaining = Some(boards);
            }
        }
        if self.remaining.as_ref().is_none_or(Vec::is_empty) {
            self.help_from_census(wanted, control)?;
        }
        let seen = &self.seen;
        let fresh = self
            .remaining
            .as_mut()
            .and_then(|boards| std::iter::from_fn(|| boards.pop()).find(|board| !seen.contains(&board.cells)));
        fresh.ok_or_else(|| self.none_left())
    }

    /// `failed` is the error to give if the census is out of reach.
    fn take_census(&mut self, failed: Error, control: &mut Control) -> Result<()> {
        let plan = Plan::cheapest(self.solver, control).map_err(|_| stopped())?.ok_or(failed)?;
        let table = Table::new(self.solver, plan, &mut control.meter(Stage::Generating)).map_err(|_| stopped())?;
        self.most = Some(table.counts().len() as u64 - 1);
        self.table = Some(table);
        Ok(())
    }

    fn help_from_census(&mut self, wanted: u64, control: &mut Control) -> Result<()> {
        let Some(table) = &self.table else { return Ok(()) };
        let mut fresh = HashSet::new();
        let most = self.seen.len().max(FIRST_HELPING);
        let mut take = |lights| {
            fresh.extend((!self.seen.contains(&lights)).then_some(lights));
            fresh.len() < most
        };
        let is_all = table.offer(wanted, &mut take, &mut control.meter(Stage::Generating)).map_err(|_| stopped())?;
        if fresh.is_empty() && !is_all {
            return Err(self.none_found(wanted, wanted));
        }
        let mut boards: Vec<Board> =
            fresh.into_iter().map(|lights| self.solver.puzzle().lights.board(lights)).collect();
        boards.sort_unstable_by(|a, b| b.cells.precedes(&a.cells).cmp(&a.cells.precedes(&b.cells)));
        self.random.shuffle(&mut boards);
        self.remaining = Some(boards);
        self.table = self.table.take().filter(|_| !is_all);
        Ok(())
    }

    /// The error for when every board that was asked for has been given.
    fn none_left(&self) -> Error {
        match (self.presses, self.seen.len()) {
            (None, found) => error!(FewSolvableBoards { found }),
            (Some(wanted), 0) => error!(NoBoardNeeds { wanted, most: self.most.unwrap_or(wanted.saturating_sub(1)) }),
            (Some(wanted), found) => error!(FewBoardsNeed { wanted, found }),
        }
    }

    /// The error for when no more was found, though more may exist.
    fn none_found(&self, wanted: u64, hardest: u64) -> Error {
        match self.seen.len() {
            0 => error!(NoBoardFound { wanted, hardest }),
            found => error!(FewBoardsFound { wanted, found }),
        }
    }

    /// Draws evenly from the atlas's boards that are left.
    fn next_charted(&mut self, control: &mut Control) -> Result<Board> {
        let atlas = self.solver.atlas(&mut control.meter(Stage::Generating)).map_err(|_| stopped())?;
        self.most = Some(atlas.counts.len() as u64 - 1);
        let numbers = self.charted.get_or_insert_with(|| atlas.numbers(self.presses).collect());
        while !numbers.is_empty() {
            let lights = atlas.lights(numbers.swap_remove(self.random.below(numbers.len())));
            if !self.seen.contains(&lights) {
                return Ok(self.solver.puzzle().lights.board(lights));
            }
        }
        Err(self.none_left())
    }

    /// At least the number of ways to make `presses` presses, or `u64::MAX`.
    fn sets_of(&self, presses: u64) -> u64 {
        let buttons = self.solver.puzzle().working.count();
        let states = self.states() as u64;
        let Some(unpressed) = (buttons * (states - 1)).checked_sub(presses) else { return 0 };
        let chosen = presses.min(unpressed);
        let from = if states == 2 { buttons } else { buttons + chosen - 1 };
        let step = |sets: u64, i: u64| u64::try_from(u128::from(sets) * u128::from(from - i) / u128::from(i + 1)).ok();
        let all = states.saturating_pow(buttons.min(64) as u32);
        (0..chosen.min(from - chosen)).try_fold(1, step).unwrap_or(u64::MAX).min(all)
    }

    /// Tries every way to add `left` presses among `places`.
    fn list(
        &self,
        places: &[usize],
        left: u64,
        presses: &mut Vector,
        boards: &mut Vec<Board>,
        control: &mut Control,
    ) -> Result<()> {
        if left == 0 {
            for goal in 0..self.solver.puzzle().goals() {
                let board = self.solver.puzzle().undo(presses, &self.solver.puzzle().nth_goal(goal))?;
                if self.fewest(&board, control)? == presses.total() {
                    boards.push(board);
                }
            }
            return Ok(());
        }
        let most = self.states() as u64 - 1;
        for (i, &place) in places.iter().enumerate().take_while(|(i, _)| (places.len() - i) as u64 * most >= left) {
            for times in 1..=left.min(most) {
                presses.set(place, times as u8);
                self.list(&places[i + 1..], left - times, presses, boards, control)?;
            }
            presses.set(place, 0);
        }
        Ok(())
    }

    fn climb(&mut self, mut board: Board, wanted: u64, control: &mut Control) -> Result<Board> {
        let puzzle = self.solver.puzzle();
        if puzzle.working.count() == 0 {
            return Err(self.none_found(wanted, 0));
        }
        let mut height = self.fewest(&board, control)?;
        let mut highest = height;
        for _ in 0..CLIMB_STEPS {
            let mut press = self.no_presses.clone();
            self.add_press(&mut press);
            let next = puzzle.play(&board, &puzzle.buttons.board(press.scaled(puzzle.states() - 1)))?;
            let fewest = self.fewest(&next, control)?;
            if fewest == wanted && self.is_new(&next) {
                return Ok(next);
            }
            // A rare step down gets off a local peak.
            if fewest <= wanted && (fewest >= height || self.random.below(puzzle.working.count() as usize) == 0) {
                board = next;
                height = fewest;
                highest = highest.max(fewest);
            }
        }
        Err(self.none_found(wanted, highest))
    }
}

fn stopped() -> Error {
    error!(GeneratorStopped)
}
