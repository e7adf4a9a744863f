//! Dials and sliders: the fewest presses or moves under a [`Mechanism`](super::Mechanism).
//!
//! Whatever the mechanism, the presses add up to a solution of the puzzle whose states wrap, so its witness holds. If
//! the states do wrap, [`wrapping`] seeks the cheapest of those solutions. If the ends stop, [`stopping`] seeks a
//! shortest path among the positions.
//!
//! Verified, for every mechanism, against a search over all positions.

pub(super) mod chart;
mod halves;
mod prices;
pub(super) mod stopping;
mod wrapping;

use super::model::{Board, Fewest, Move};
use super::ordered::Ordered;
use super::outcome::Witness;
use super::reach::Blocked;
use super::replay;
use super::solver::{Aim, Solver};
use crate::control::Control;
use crate::error::Result;

/// The answer for one board, as moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InMoves {
    /// Moves that each work in their turn, and reach the goal.
    Solved(Moves),
    /// No presses solve the board, even if the states wrap and every button always works.
    Unsolvable(Witness),
    /// Only the ends that stop, or the rule on when a button works, make it impossible.
    Blocked(Blocked),
}

/// Moves that solve a board. Unless order matters, they come in the order of their buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moves {
    /// Each has at least one press.
    pub moves: Vec<Move>,
    /// The count that was to be made least.
    pub fewest: Fewest,
    /// In no solution is that count lower than this.
    pub lower_bound: u64,
}

impl Moves {
    /// The number of presses, whatever their direction.
    pub fn presses(&self) -> u64 {
        self.moves.iter().map(|each| each.times.unsigned_abs()).sum()
    }

    /// The number of presses or of moves, whichever was to be made least.
    pub fn count(&self) -> u64 {
        self.fewest.ranked(self.presses(), self.moves.len() as u64)[0]
    }

    /// Whether that count is proven to be the least.
    pub fn is_fewest(&self) -> bool {
        self.count() == self.lower_bound
    }
}

/// The count that is made least, and then the one that breaks ties, as one number. Costs add up and compare as numbers.
type Cost = u64;

/// The bits of a cost that hold the count which breaks ties.
const TIE_BITS: u32 = 32;

fn cost_of([count, tie_count]: [u64; 2]) -> Cost {
    count << TIE_BITS | tie_count
}

fn count_of(cost: Cost) -> u64 {
    cost >> TIE_BITS
}

/// How far a search goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    AnySolution,
    /// The fewest, but not the best among ties.
    FewestCount,
    FewestAndTies,
}

impl Solver {
    /// Finds the moves with the fewest presses, or the fewest moves, as the puzzle's [mechanism](super::Mechanism) asks.
    /// If `control` stops it, it gives the best that it has found. It serves a puzzle with no mechanism too.
    ///
    /// If the states wrap, its time is at worst linear in the number of solutions. If the ends stop, it is at worst
    /// linear in the positions, of which it holds up to [`POSITION_BYTES`](crate::limits::POSITION_BYTES). Ties are
    /// settled last, so a search that is cut short may have proven its count and still miss the best tie.
    ///
    /// # Errors
    /// Those of [`solve_in_order`](Self::solve_in_order). If the ends stop, also [`Stopped`](crate::ErrorKind::Stopped)
    /// or [`Limit`](crate::ErrorKind::Limit) when neither moves nor a proof that there are none were found.
    ///
    /// ```
    /// use alloff::lights::{Board, Ends, Goal, InMoves, MatrixRows, Mechanism, Puzzle, Solver, StateLabels, Wiring};
    /// use alloff::Control;
    ///
    /// let wiring = Wiring::from_matrix("1 1/0 1", MatrixRows::Buttons, &StateLabels::new(3)?)?;
    /// let sliders = Mechanism::default().with_both_ways(true).with_ends(Ends::Stop);
    /// let solver = Solver::new(&Puzzle::wired(wiring, Goal::On)?.with_mechanism(sliders)?)?;
    /// let InMoves::Solved(best) = solver.solve_in_moves(&Board::parse("02", 3)?, &mut Control::new())? else { panic!() };
    /// assert_eq!(best.moves.iter().map(|each| (each.column, each.times)).collect::<Vec<_>>(), [(1, -2), (0, 2)]);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn solve_in_moves(&self, start: &Board, control: &mut Control) -> Result<InMoves> {
        self.moves(start, Depth::FewestAndTies, control)
    }

    /// Like [`solve_in_moves`](Self::solve_in_moves), but it settles for the first moves that it finds.
    ///
    /// # Errors
    /// As for [`solve_in_moves`](Self::solve_in_moves).
    pub fn solve_any_in_moves(&self, start: &Board, control: &mut Control) -> Result<InMoves> {
        self.moves(start, Depth::AnySolution, control)
    }

    pub(super) fn moves(&self, start: &Board, depth: Depth, control: &mut Control) -> Result<InMoves> {
        if !self.puzzle().needs_moves() {
            return self.presses_as_moves(start, depth, control);
        }
        let wrapped = match self.solve_freely(start, Aim::AnySolution, control)?.into_result() {
            Ok(wrapped) => wrapped.presses,
            Err(witness) => return Ok(InMoves::Unsolvable(witness)),
        };
        let answer = if self.puzzle().has_stops() {
            stopping::solve(self.lock(control)?, start, depth, control)?
        } else {
            InMoves::Solved(wrapping::cheapest(self, wrapped, depth, control))
        };
        if let InMoves::Solved(found) = &answer {
            replay::check_moves(self.puzzle(), start, &found.moves)?;
            replay::check_bound(found.lower_bound, found.count())?;
        } else {
            replay::check_blocked(self.puzzle(), start)?;
        }
        Ok(answer)
    }

    /// For a puzzle whose mechanism changes no answer.
    fn presses_as_moves(&self, start: &Board, depth: Depth, control: &mut Control) -> Result<InMoves> {
        let aim = if depth == Depth::AnySolution {
            Aim::AnySolution
        } else {
            Aim::Fewest
        };
        let order = match self.order(start, aim, control, &mut |_| {})? {
            Ordered::Solved(order) => order,
            Ordered::Unsolvable(witness) => return Ok(InMoves::Unsolvable(witness)),
            Ordered::Blocked(why) => return Ok(InMoves::Blocked(why)),
        };
        let runs = order
            .presses
            .chunk_by(|one, next| one == next && self.puzzle().states() > 2);
        Ok(InMoves::Solved(Moves {
            moves: runs.map(|run| Move::new(run[0], run.len() as i64)).collect(),
            fewest: self.puzzle().mechanism_or_default().fewest(),
            lower_bound: order.lower_bound,
        }))
    }
}
