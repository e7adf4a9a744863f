//! Boards whose fewest presses are exactly N. Four ways are tried in turn.
//!
//! 1. *Sampling* makes N random presses, and keeps the board if no fewer will solve it.
//! 2. *Listing* tries every set of N presses, if the sets are few.
//! 3. Otherwise *climbing* undoes one press at a time, and keeps the steps that make the board no easier.
//! 4. When climbing fails, the boards come from the *census*, if that is in reach. Then none is missed.

use super::{Generator, WORK_FOR_A_DRAW, stopped};
use crate::algebra::vector::Vector;
use crate::control::{Control, Stage};
use crate::error::{Error, ErrorKind, Result, error};
use crate::lights::census::ledger::Ledger;
use crate::lights::census::table::{CensusMethod, Table};
use crate::lights::fewest::Tracker;
use crate::lights::model::Board;
use crate::lights::moves::Depth;
use crate::lights::outcome::Outcome;
use std::collections::HashSet;

// These numbers decide which way a board is made, so a change to any of them changes what a seed gives.

/// Sampling gives up after this many boards.
const SAMPLES: usize = 200;
/// Climbing gives up after this many steps.
const CLIMB_STEPS: usize = 50_000;
/// The most sets of presses to list, on a board of [`LISTED_BUTTONS`]. A larger board gets fewer in proportion.
const MOST_LISTED: u64 = 1 << 20;
const LISTED_BUTTONS: u64 = 32;
/// Listing recurses once for each button that is pressed, so it is kept to this many presses.
const MOST_LISTED_PRESSES: u64 = 1024;
/// The boards that are taken from the census at first. Each later batch is as large as all so far.
const FIRST_BATCH: usize = 1 << 16;

/// The most nanoseconds to spend on a ledger that takes the place of the searches. No seed depends on it.
const MOST_LEDGER_NANOSECONDS: f64 = 4e9;

enum Sampled {
    Found(Board),
    /// No sample would do. This was the last one.
    Missed(Board),
}

impl Generator<'_> {
    pub(super) fn next_needing(&mut self, wanted: u64, control: &mut Control) -> Result<Board> {
        self.refuse_past_hardest(wanted, control)?;
        self.make_ledger_if_cheaper(control)?;
        if self.remaining.is_none() {
            match self.sample(wanted, control)? {
                Sampled::Found(board) => return Ok(board),
                Sampled::Missed(_) if self.can_list(wanted) => self.list_all(wanted, control)?,
                Sampled::Missed(last) => match self.climb(last, wanted, control) {
                    Err(failed) if failed.kind() == ErrorKind::Unmet => self.take_census(failed, control)?,
                    found => return found,
                },
            }
        }
        if self.remaining.as_ref().is_none_or(Vec::is_empty) {
            self.list_from_census(wanted, control)?;
        }
        self.next_listed()
    }

    /// Refuses a number of presses that a quick bound shows no board to need.
    fn refuse_past_hardest(&self, wanted: u64, control: &mut Control) -> Result<()> {
        let buttons = self.solver.puzzle().working.count();
        let quiet = self
            .solver
            .quiet(&mut Tracker::new(control, wanted, 0))
            .map_err(|_| stopped())?;
        let most = quiet.most_needed(buttons, self.states() as u8);
        if wanted > most {
            return Err(error!(PastHardest { wanted, most }));
        }
        Ok(())
    }

    /// A board that `presses` random presses solve. Fewer may solve it too.
    fn scramble(&mut self, presses: u64, control: &mut Control) -> Result<Board> {
        let meter = &mut control.meter(Stage::Generating);
        let mut made = self.no_presses.clone();
        for _ in 0..presses {
            self.add_press(&mut made);
            meter.tick(WORK_FOR_A_DRAW).map_err(|_| stopped())?;
        }
        self.undo(&made, meter)
    }

    fn sample(&mut self, wanted: u64, control: &mut Control) -> Result<Sampled> {
        let mut samples = 0;
        loop {
            let board = self.scramble(wanted, control)?;
            if self.is_new(&board) && self.fewest(&board, control)? == wanted {
                return Ok(Sampled::Found(board));
            }
            samples += 1;
            if samples == SAMPLES {
                return Ok(Sampled::Missed(board));
            }
        }
    }

    fn can_list(&self, wanted: u64) -> bool {
        let puzzle = self.solver.puzzle();
        let size = puzzle.working.count().div_ceil(LISTED_BUTTONS).max(1);
        let cost = self.sets_of(wanted).saturating_mul(puzzle.goals()).saturating_mul(size);
        cost <= MOST_LISTED && wanted <= MOST_LISTED_PRESSES
    }

    fn list_all(&mut self, wanted: u64, control: &mut Control) -> Result<()> {
        let places = self.solver.puzzle().working.places().collect::<Vec<_>>();
        let mut boards = Vec::new();
        self.list(&places, wanted, &mut self.no_presses.clone(), &mut boards, control)?;
        self.random.shuffle(&mut boards);
        self.remaining = Some(boards);
        Ok(())
    }

    /// The next of the listed boards that has not been given yet.
    fn next_listed(&mut self) -> Result<Board> {
        while let Some(board) = self.remaining.as_mut().and_then(Vec::pop) {
            if self.is_new(&board) {
                return Ok(board);
            }
        }
        Err(self.none_left())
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

    /// The proven fewest presses of a board. A search that is stopped is an error.
    fn fewest(&self, board: &Board, control: &mut Control) -> Result<u64> {
        let total = match &self.ledger {
            Some(ledger) => ledger.fewest_of(&board.cells),
            None => match self.solver.search(board, Depth::FewestCount, control, None)? {
                Outcome::Fewest(best) => best.total(),
                _ => return Err(stopped()),
            },
        };
        let mut meter = control.meter(Stage::Generating);
        meter.set_bounds(total, total);
        meter.report().map(|()| total).map_err(|_| stopped())
    }

    /// Where a board has more solutions than the puzzle has boards, one search costs about as much as finding the
    /// fewest presses of every board, and thousands of searches may be needed.
    fn make_ledger_if_cheaper(&mut self, control: &mut Control) -> Result<()> {
        let has_few_boards = self.solver.boards_as_float().log2() < self.solver.count().bits();
        if self.ledger.is_none() && has_few_boards && Ledger::nanoseconds(self.solver) <= MOST_LEDGER_NANOSECONDS {
            let ledger = Ledger::new(self.solver.puzzle(), &mut control.meter(Stage::Generating));
            self.ledger = Some(ledger.map_err(|_| stopped())?);
        }
        Ok(())
    }

    /// `failed` is the error to give if the census is out of reach.
    fn take_census(&mut self, failed: Error, control: &mut Control) -> Result<()> {
        let plan = CensusMethod::cheapest(self.solver, control)
            .map_err(|_| stopped())?
            .ok_or(failed)?;
        let table = Table::new(self.solver, plan, &mut control.meter(Stage::Generating)).map_err(|_| stopped())?;
        self.most = Some(table.counts().len() as u64 - 1);
        self.table = Some(table);
        Ok(())
    }

    /// Lists the next batch of boards from the census, if one has been taken.
    fn list_from_census(&mut self, wanted: u64, control: &mut Control) -> Result<()> {
        let Some(table) = &self.table else { return Ok(()) };
        let mut fresh = HashSet::new();
        let most = self.seen.len().max(FIRST_BATCH);
        let mut take = |lights| {
            if !self.seen.contains(&lights) {
                fresh.insert(lights);
            }
            fresh.len() < most
        };
        let is_all = table
            .offer(wanted, &mut take, &mut control.meter(Stage::Generating))
            .map_err(|_| stopped())?;
        if fresh.is_empty() && !is_all {
            return Err(self.none_found(wanted, wanted));
        }
        let mut boards: Vec<Board> = fresh
            .into_iter()
            .map(|lights| self.solver.puzzle().lights.board(lights))
            .collect();
        boards.sort_unstable_by(|a, b| b.cells.precedes(&a.cells).cmp(&a.cells.precedes(&b.cells)));
        self.random.shuffle(&mut boards);
        self.remaining = Some(boards);
        if is_all {
            self.table = None;
        }
        Ok(())
    }

    /// At least the number of ways to make `presses` presses, or `u64::MAX`.
    pub(super) fn sets_of(&self, presses: u64) -> u64 {
        let buttons = self.solver.puzzle().working.count();
        let states = self.states() as u64;
        let Some(unpressed) = (buttons * (states - 1)).checked_sub(presses) else {
            return 0;
        };
        let chosen = presses.min(unpressed);
        let from = if states == 2 { buttons } else { buttons + chosen - 1 };
        let step = |sets: u64, i: u64| u64::try_from(u128::from(sets) * u128::from(from - i) / u128::from(i + 1)).ok();
        let all = states.saturating_pow(buttons.min(64) as u32);
        (0..chosen.min(from - chosen))
            .try_fold(1, step)
            .unwrap_or(u64::MAX)
            .min(all)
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
                let puzzle = self.solver.puzzle();
                let board = puzzle.undo(presses, &puzzle.nth_goal(goal), &mut control.meter(Stage::Generating))?;
                if self.fewest(&board, control)? == presses.total() {
                    boards.push(board);
                }
            }
            return Ok(());
        }
        let most = self.states() as u64 - 1;
        for (i, &place) in places
            .iter()
            .enumerate()
            .take_while(|(i, _)| (places.len() - i) as u64 * most >= left)
        {
            for times in 1..=left.min(most) {
                presses.set(place, times as u8);
                self.list(&places[i + 1..], left - times, presses, boards, control)?;
            }
            presses.set(place, 0);
        }
        Ok(())
    }

    /// Changes a board one press at a time, towards one that needs `wanted` presses.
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
