//! Distinct solvable boards from a seed.
//!
//! Undoing random presses from the goal gives every solvable board equally often. Boards that need an exact number of
//! presses come from [`exact`], those of a puzzle whose buttons work only in one state from [`ordered`], and those of
//! dials and sliders from [`moves`].
//!
//! What a seed gives is a promise to users. It depends on the order of the random draws here and on
//! proven totals, and never on which solution the solver picks.

mod exact;
mod moves;
mod ordered;

use super::census::ledger::Ledger;
use super::census::table::Table;
use super::model::Board;
use super::solver::Solver;
use crate::algebra::vector::Vector;
use crate::control::{Control, Meter, Stage};
use crate::error::{Error, ErrorKind, Result, error};
use crate::random::Random;
use std::collections::HashSet;

/// About the word operations of drawing one random press.
const WORK_FOR_A_DRAW: usize = 8;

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
    /// The fewest presses of every board, where looking them up is cheaper than searching.
    ledger: Option<Ledger>,
    /// The boards that are left, once they have been listed.
    remaining: Option<Vec<Board>>,
    /// The census, while it may have more boards than were listed from it.
    table: Option<Table<'a>>,
    /// The presses that the hardest board needs, if that is known.
    most: Option<u64>,
    /// The numbers of the boards that are left, once they come from the atlas or the chart.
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
            ledger: None,
            remaining: None,
            table: None,
            most: None,
            charted: None,
        })
    }

    /// Makes only boards whose fewest presses are proven to be exactly `presses`. These are not
    /// drawn evenly. If the puzzle asks for the fewest [moves](super::Fewest::Moves), the number is of those.
    #[must_use]
    pub fn with_presses(self, presses: u64) -> Self {
        Self {
            presses: Some(presses),
            remaining: None,
            table: None,
            charted: None,
            ..self
        }
    }

    /// No more distinct boards than this exist. It is exact without
    /// [`with_presses`](Self::with_presses) where order does not matter, except that it stops at `u64::MAX`.
    ///
    /// # Errors
    /// Those of [`Solver::prepare`].
    pub fn most_boards(&self, control: &mut Control) -> Result<u64> {
        self.solver.prepare(control)?;
        let puzzle = self.solver.puzzle();
        let buttons = puzzle.working.count() + puzzle.goal_freedom_count();
        // Past this, more than 2^64 boards share out the sets of presses.
        let solvable = if buttons > 64 + self.solver.count().quiet_patterns() as u64 {
            u64::MAX
        } else {
            let all = dashu_int::UBig::from(puzzle.states()).pow(buttons as usize);
            u64::try_from(all / self.solver.count().solutions().0).unwrap_or(u64::MAX)
        };
        let presses = self
            .presses
            .filter(|_| puzzle.only().is_none() && !puzzle.needs_moves());
        Ok(presses.map_or(solvable, |presses| {
            self.sets_of(presses)
                .saturating_mul(self.solver.puzzle().goals())
                .min(solvable)
        }))
    }

    /// The next board. It holds on to each, so as never to repeat one. Time: a replay, or with
    /// [`with_presses`](Self::with_presses) from one search to many thousands.
    ///
    /// # Errors
    /// [`Unmet`](crate::ErrorKind::Unmet): no further board exists; or none was found, which happens only
    /// where the [census](Solver::census) is not exact.
    /// [`Stopped`](crate::ErrorKind::Stopped): the hook of `control` broke.
    pub fn next_board(&mut self, control: &mut Control) -> Result<Board> {
        self.solver.prepare(control)?;
        let puzzle = self.solver.puzzle();
        let board = match self.presses {
            _ if puzzle.only().is_some() => self.next_in_order(control)?,
            _ if puzzle.has_stops() => self.next_in_moves(control)?,
            Some(_) if puzzle.needs_moves() => self.next_in_moves(control)?,
            Some(presses) => self.next_needing(presses, control)?,
            None => self.next_uniform(control)?,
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

    /// A goal with no freedom takes a random draw too. Seeds depend on that.
    fn draw_goal(&mut self) -> Vec<u8> {
        let freedoms = self.solver.puzzle().goal_freedom_count();
        let states = self.states();
        (0..freedoms.max(1))
            .map(|_| self.random.below(if freedoms == 0 { 1 } else { states }) as u8)
            .collect()
    }

    /// The board that `presses` turn into a random goal.
    fn undo(&mut self, presses: &Vector, meter: &mut Meter) -> Result<Board> {
        let goal = self.draw_goal();
        let board = self.solver.puzzle().undo(presses, &goal, meter);
        board.map_err(|error| {
            if error.kind() == ErrorKind::Stopped {
                stopped()
            } else {
                error
            }
        })
    }

    fn some_goal(&mut self, control: &mut Control) -> Result<Board> {
        self.undo(&self.no_presses.clone(), &mut control.meter(Stage::Generating))
    }

    /// Any board that free presses can solve, each as likely as any other.
    fn draw(&mut self, control: &mut Control) -> Result<Board> {
        let meter = &mut control.meter(Stage::Generating);
        let mut presses = self.no_presses.clone();
        let states = self.states();
        for place in self.solver.puzzle().working.places() {
            presses.set(place, self.random.below(states) as u8);
            meter.tick(WORK_FOR_A_DRAW).map_err(|_| stopped())?;
        }
        self.undo(&presses, meter)
    }

    fn next_uniform(&mut self, control: &mut Control) -> Result<Board> {
        loop {
            let board = self.draw(control)?;
            if self.is_new(&board) {
                return Ok(board);
            }
            if self.seen.len() as u64 >= self.most_boards(control)? {
                return Err(error!(FewSolvableBoards { found: self.seen.len() }));
            }
        }
    }

    /// The error for when every board that was asked for has been given.
    fn none_left(&self) -> Error {
        match (self.presses, self.seen.len()) {
            (None, found) => error!(FewSolvableBoards { found }),
            (Some(wanted), 0) => error!(NoBoardNeeds {
                wanted,
                most: self.most.unwrap_or(wanted.saturating_sub(1))
            }),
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
        let atlas = self
            .solver
            .atlas(&mut control.meter(Stage::Generating))
            .map_err(|_| stopped())?;
        self.most = Some(atlas.counts.len() as u64 - 1);
        let numbers = self
            .charted
            .get_or_insert_with(|| atlas.numbers(self.presses).collect());
        while !numbers.is_empty() {
            let lights = atlas.lights(numbers.swap_remove(self.random.below(numbers.len())));
            if !self.seen.contains(&lights) {
                return Ok(self.solver.puzzle().lights.board(lights));
            }
        }
        Err(self.none_left())
    }
}

fn stopped() -> Error {
    error!(GeneratorStopped)
}
