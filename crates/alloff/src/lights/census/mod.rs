//! How many boards need each number of presses, and a hardest one.
//!
//! A [`table`] is exact, and is made by the cheapest of three methods. Where none is in reach, the worst
//! case is closed in on from both sides by [`bounds`].

mod bounds;
pub(super) mod ledger;
mod regions;
mod signs;
pub(super) mod table;
mod tabu;
mod tower;

use super::model::Board;
use super::solver::Solver;
use crate::Natural;
use crate::control::{Control, Stage};
use crate::error::{ErrorKind, Result, error};
use bounds::Bounds;
use table::{CensusMethod, Table};

/// What [`Solver::census`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// For each number of presses from 0, the solvable boards whose fewest it is; `None` if that is out of reach.
    pub boards: Option<Vec<Natural>>,
    /// The hardest board that was found.
    pub hardest: Board,
    /// Its proven fewest presses.
    pub worst: u64,
    /// No board needs more presses. It is `None` only where order matters, if no bound below 2^53 is known.
    pub at_most: Option<u64>,
}

impl Solver {
    /// Counts the solvable boards by their fewest presses, or else bounds the worst case.
    ///
    /// The count is exact for up to about 2^30 solvable boards, and for any puzzle whose quiet patterns cut
    /// it into few regions. Otherwise this searches until the bounds meet or `control` stops it, which
    /// without a hook can mean for ever.
    ///
    /// # Errors
    /// The puzzle [needs moves](super::Puzzle::needs_moves), memory ran out, or it could not be [prepared](Self::prepare).
    /// Or the puzzle is past [`GENERAL_CELLS`](crate::limits::GENERAL_CELLS), and `control` stopped the
    /// work before one board was made.
    ///
    /// ```
    /// use alloff::lights::{Goal, Puzzle, Rules, Solver};
    /// use alloff::Control;
    ///
    /// let census = Solver::new(&Puzzle::rectangle(5, 5, 2, Rules::default(), Goal::Off)?)?.census(&mut Control::new())?;
    /// assert_eq!((census.worst, census.boards.unwrap()[15].to_u64()), (15, Some(7350)));
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn census(&self, control: &mut Control) -> Result<Census> {
        if self.puzzle().needs_moves() {
            return Err(error!(CensusOfMoves));
        }
        self.prepare(control)?;
        let mut bounds = Bounds::new(self)?;
        let mut work = || -> Result<Option<Census>> {
            bounds.begin(control)?;
            let Some(plan) = CensusMethod::cheapest(self, control)? else {
                return bounds.close(control).map(|()| None);
            };
            let mut meter = control.meter(Stage::Counting);
            bounds.show(&mut meter);
            let table = Table::new(self, plan, &mut meter)?;
            let boards = table.counts();
            let worst = boards.len() as u64 - 1;
            let hardest = self.puzzle().lights.board(table.hardest()?);
            Ok(Some(Census {
                boards: Some(boards.into_iter().map(Natural).collect()),
                hardest,
                worst,
                at_most: Some(worst),
            }))
        };
        match work() {
            Ok(Some(exact)) => Ok(exact),
            Err(error) if error.kind() != ErrorKind::Stopped => Err(error),
            _ => bounds.into_census(),
        }
    }
}

#[cfg(test)]
mod tests;
