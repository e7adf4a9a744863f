//! The one way to an answer, which chooses the method for each kind of puzzle.

use super::model::{Board, Wiring};
use super::moves::{Depth, stopping, wrapping};
use super::outcome::{Outcome, Solution};
use super::replay;
use super::solver::{Show, Solver};
use crate::control::{Control, Effort};
use crate::error::Result;

impl Solver {
    /// Finds the fewest presses or moves, as the puzzle asks, or the best that `control` reaches before it is stopped.
    /// It answers every puzzle, and replays the answer before it gives it.
    ///
    /// | Puzzle | Time, after preparing | Ties |
    /// | --- | --- | --- |
    /// | Any, with [`Effort::Any`] and no order | Linear in the cells, plus the square of the free choices | |
    /// | Lights Out | At worst linear in the solutions; on a plain board, about their square root | With up to 2^64 solutions, to the least presses in reading order |
    /// | Dials that wrap | At worst linear in the solutions | With the fewest moves, to the fewest presses |
    /// | Ends that stop | At worst linear in the positions, up to [`POSITION_BYTES`](crate::limits::POSITION_BYTES) | To the other count |
    /// | [Lit only](super::Puzzle::with_only) | A second for 26 lights. Past 128 buttons there is no search. | |
    ///
    /// Ties are settled last, so a search that is cut short may have proven its count and still miss the best tie. A
    /// search keeps within 1 GiB, besides a few copies of the board.
    ///
    /// # Errors
    /// Those of [`prepare`](Self::prepare); the board does not [fit](super::Puzzle::fits); or memory ran out. Where order
    /// matters, the search may end with neither a solution nor a proof that there is none, which is
    /// [`Stopped`](crate::ErrorKind::Stopped), [`Limit`](crate::ErrorKind::Limit) or [`Unmet`](crate::ErrorKind::Unmet).
    /// It is unmet too if only a button whose links are [unknown](Wiring::add_unknown_button) could solve the board.
    ///
    /// ```
    /// use alloff::lights::{Board, Ends, Goal, MatrixRows, Mechanism, Outcome, Puzzle, Solver, StateLabels, Wiring};
    /// use alloff::Control;
    ///
    /// let wiring = Wiring::from_matrix("1 1/0 1", MatrixRows::Buttons, &StateLabels::new(3)?)?;
    /// let sliders = Mechanism::default().with_both_ways(true).with_ends(Ends::Stop);
    /// let solver = Solver::new(&Puzzle::wired(wiring, Goal::On)?.with_mechanism(sliders)?)?;
    /// let Outcome::Fewest(best) = solver.solve(&Board::parse("02", 3)?, &mut Control::new())? else { panic!() };
    /// assert_eq!(best.moves().map(|each| (each.column, each.times)).collect::<Vec<_>>(), [(1, -2), (0, 2)]);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn solve(&self, start: &Board, control: &mut Control) -> Result<Outcome> {
        let depth = match control.effort {
            Effort::Fewest => Depth::FewestAndTies,
            Effort::Any => Depth::AnySolution,
        };
        let Some(mut watcher) = control.watcher.take() else {
            return self.search(start, depth, control, None);
        };
        let mut show = |solution: Solution| {
            if replay::check_solution(start, &solution).is_ok() {
                watcher(&solution);
            }
        };
        let outcome = self.search(start, depth, control, Some(&mut show));
        control.watcher = Some(watcher);
        outcome
    }

    /// Chooses the method for the puzzle, and replays its answer.
    pub(super) fn search(&self, start: &Board, depth: Depth, control: &mut Control, mut show: Show) -> Result<Outcome> {
        let puzzle = self.puzzle();
        let free = if puzzle.needs_moves() {
            self.solve_freely(start, Depth::AnySolution, control, None)?
        } else {
            let show = show.as_deref_mut().filter(|_| puzzle.only().is_none());
            self.solve_freely(start, depth, control, show)?
        };
        let outcome = match free {
            Err(witness) => Outcome::Unsolvable(witness),
            Ok(_) if puzzle.has_stops() => stopping::solve(puzzle, self.locks(control)?, start, depth, control)?,
            Ok(free) if puzzle.needs_moves() => wrapping::cheapest(self, free.presses, depth, control).into(),
            Ok(free) if puzzle.only().is_some() => self.put_in_order(start, free, depth, control, show)?,
            Ok(free) => Solution::of_presses(puzzle, free.presses, free.lower_bound).into(),
        };
        replay::check(puzzle, start, &outcome)?;
        match (puzzle.wiring().map(Wiring::check_known), outcome) {
            (Some(Err(_)), Outcome::Fewest(found) | Outcome::BestFound(found)) => Ok(found.unproven().into()),
            (Some(Err(unknown)), _) => Err(unknown),
            (_, Outcome::BestFound(found)) if found.lower_bound() == 0 && !puzzle.is_solved(start) => {
                Ok(found.with_lower_bound(1).into())
            }
            (_, outcome) => Ok(outcome),
        }
    }
}
