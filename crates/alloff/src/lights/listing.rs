//! The solutions of one board, one at a time.

use super::fewest::Tracker;
use super::model::Board;
use super::model::puzzle::fit;
use super::outcome::Solution;
use super::replay;
use super::shortest::Shortest;
use super::solver::Solver;
use crate::algebra::echelon::Odometer;
use crate::control::Control;
use crate::error::terms::Role;
use crate::error::{Result, error};
use std::fmt;
use std::ops::Deref;

/// Which solutions a [`Listing`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Listed {
    /// Every one. Each takes time linear in the cells.
    All,
    /// Those with the fewest presses. Each takes about two searches, however many longer ones there are.
    Fewest,
}

/// The solutions of one board, once each and in no promised order.
///
/// It holds its solver by any handle, such as a reference or an `Arc`. Each step runs under a [`Control`] of its own.
///
/// ```
/// use alloff::lights::{Board, Goal, Listed, Listing, Outcome, Puzzle, Rules, Solver};
/// use alloff::Control;
///
/// let control = &mut Control::new();
/// let start = Board::on(4, 4, 2)?;
/// let solver = Solver::new(&Puzzle::grid(&start, Rules::default(), Goal::Off)?)?;
/// let Outcome::Fewest(best) = solver.solve(&start, control)? else { panic!() };
/// let lower_bound = best.lower_bound();
/// let mut listing = Listing::new(&solver, &start, best.into_presses(), lower_bound, Listed::Fewest, control)?;
/// let mut totals = Vec::new();
/// while let Some(solution) = listing.advance(control)? {
///     totals.push(solution.total());
/// }
/// assert_eq!(totals, [4, 4]);
/// # Ok::<(), alloff::Error>(())
/// ```
pub struct Listing<S> {
    solver: S,
    start: Board,
    lower_bound: u64,
    remaining: Remaining,
}

enum Remaining {
    All(Odometer),
    Fewest(Shortest),
    Ended,
}

impl<S: Deref<Target = Solver>> Listing<S> {
    /// Begins to list the solutions of `start`, beside one whose presses and lower bound the solver has given. Each
    /// gets that lower bound.
    ///
    /// # Errors
    /// Order matters, or the puzzle [needs moves](super::Puzzle::needs_moves). A board does not fit it. The quiet
    /// patterns pass the search's memory. Or the fewest are asked for, and `known` is not proven to be one of them.
    pub fn new(
        solver: S,
        start: &Board,
        known: Board,
        lower_bound: u64,
        listed: Listed,
        control: &mut Control,
    ) -> Result<Self> {
        let puzzle = solver.puzzle();
        if puzzle.needs_moves() {
            return Err(error!(NeedsMoves));
        }
        puzzle.check_unordered()?;
        fit(&known, &puzzle.buttons, Role::Presses)?;
        let change = puzzle.change_from(start)?;
        let quiet_patterns = solver.prepare(control)?.quiet_patterns();
        let remaining = match listed {
            Listed::Fewest if known.total() == lower_bound => Remaining::Fewest(Shortest::beside(known.cells)),
            Listed::Fewest => return Err(error!(ShortestUnproven)),
            Listed::All if quiet_patterns > solver.patterns_that_fit() => return Err(error!(TooManySolutions)),
            // The solver's first solution keeps the order the same, whatever effort found the known one.
            Listed::All => {
                let first = solver.engine().solve(change);
                Remaining::All(Odometer::new(first.unwrap_or(known.cells)))
            }
        };
        Ok(Self {
            solver,
            start: start.clone(),
            lower_bound,
            remaining,
        })
    }

    /// The next solution, or `None` after the last.
    ///
    /// # Errors
    /// The hook of `control` broke. A later call goes on from there.
    pub fn advance(&mut self, control: &mut Control) -> Result<Option<Solution>> {
        let presses = match &mut self.remaining {
            Remaining::All(odometer) => {
                let quiet = self.solver.quiet(&mut Tracker::new(control, 0, 0))?;
                odometer.advance(quiet.rows()).cloned()
            }
            Remaining::Fewest(shortest) => shortest.advance(&self.solver, control)?,
            Remaining::Ended => None,
        };
        let Some(presses) = presses else {
            self.remaining = Remaining::Ended;
            return Ok(None);
        };
        let puzzle = self.solver.puzzle();
        let solution = Solution::of_presses(puzzle, puzzle.buttons.board(presses), self.lower_bound);
        replay::check_solution(&self.start, &solution)?;
        Ok(Some(solution))
    }
}

impl<S> fmt::Debug for Listing<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Listing").finish_non_exhaustive()
    }
}
