//! A listing of solutions that owns its solver.

use super::model::Board;
use super::model::puzzle::fit;
use super::shortest::Shortest;
use super::solver::Solver;
use crate::control::Control;
use crate::error::Result;
use crate::error::detail::Role;
use std::fmt;
use std::sync::Arc;

/// The solutions of one board, made one at a time.
///
/// It lists what [`Solver::solve_all`] and [`Solver::solve_all_fewest`] do, but borrows nothing. So it can be stored,
/// and each step can run under a [`Control`] of its own.
///
/// ```
/// use alloff::lights::{Board, Goal, Listing, Puzzle, Rules, Solver};
/// use alloff::Control;
///
/// let start = Board::on(5, 5, 2)?;
/// let solver = Solver::new(&Puzzle::grid(&start, Rules::default(), Goal::Off)?)?;
/// let mut listing = Listing::all(solver.into(), &start)?;
/// assert_eq!(listing.advance(&mut Control::new())?.map(|presses| presses.total()), Some(15));
/// # Ok::<(), alloff::Error>(())
/// ```
pub struct Listing(Remaining);

enum Remaining {
    All(Box<dyn Iterator<Item = Result<Board>> + Send + Sync>),
    Fewest(Arc<Solver>, Shortest),
}

impl Listing {
    /// Lists every solution of a board.
    ///
    /// # Errors
    /// As for [`Solver::solve_all`].
    pub fn all(solver: Arc<Solver>, start: &Board) -> Result<Self> {
        Ok(Self(Remaining::All(Box::new(Solver::all_through(solver, start)?))))
    }

    /// Lists the shortest solutions of a board, for which [`Solver::solve`] gave these presses and this lower bound.
    ///
    /// # Errors
    /// The presses do not fit the puzzle, or the bound does not prove that they are the fewest.
    pub fn fewest(solver: Arc<Solver>, start: &Board, presses: &Board, lower_bound: u64) -> Result<Self> {
        solver.puzzle().check_counted_in_presses()?;
        solver.puzzle().check_unordered()?;
        fit(start, &solver.puzzle().lights, Role::Start)?;
        fit(presses, &solver.puzzle().buttons, Role::Presses)?;
        Ok(Self(Remaining::Fewest(
            solver,
            Shortest::beside(start, Some((presses, lower_bound)))?,
        )))
    }

    /// The next solution, or `None` after the last.
    ///
    /// # Errors
    /// The hook of `control` stopped the search for another shortest solution. A later call goes on from there.
    pub fn advance(&mut self, control: &mut Control) -> Result<Option<Board>> {
        match &mut self.0 {
            Remaining::All(solutions) => solutions.next().transpose(),
            Remaining::Fewest(solver, shortest) => shortest.advance(solver, control),
        }
    }
}

impl fmt::Debug for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Listing").finish_non_exhaustive()
    }
}
