//! What the solver answers.

use super::model::Board;

/// The answer for one board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Presses that are proven to be the fewest.
    Fewest(Board),
    /// Presses that solve the board, with no proof that they are the fewest.
    #[non_exhaustive]
    BestFound {
        /// How often to press each button.
        presses: Board,
        /// No solution has fewer presses than this.
        lower_bound: u64,
    },
    /// No presses solve the board.
    Unsolvable(Witness),
}

impl Outcome {
    pub(super) fn bounded(presses: Board, lower_bound: u64) -> Self {
        if lower_bound == presses.total() {
            Self::Fewest(presses)
        } else {
            Self::BestFound { presses, lower_bound }
        }
    }

    /// The presses, proven fewest or not, if the board can be solved.
    pub fn presses(&self) -> Option<&Board> {
        match self {
            Self::Fewest(presses) | Self::BestFound { presses, .. } => Some(presses),
            Self::Unsolvable(_) => None,
        }
    }

    /// One press of the best solution found, as a row and a column from 0. There is none if the board
    /// is solved already, or cannot be.
    pub fn hint(&self) -> Option<(usize, usize)> {
        self.presses()?.nonzero().next().map(|(row, column, _)| (row, column))
    }

    /// The two ways that it can go, for a `match` that needs no wildcard.
    ///
    /// # Errors
    /// The witness of a board that cannot be solved.
    ///
    /// ```
    /// use alloff::lights::{Board, Goal, Puzzle, Rules, Solver};
    ///
    /// let start = Board::parse("010/110/011", 2)?;
    /// match Solver::new(&Puzzle::grid(&start, Rules::default(), Goal::Off)?)?.solve_any(&start)?.into_result() {
    ///     Ok(solution) => assert!(solution.is_fewest() && solution.presses.total() == 4),
    ///     Err(witness) => panic!("every 3 x 3 board can be solved, but got {witness:?}"),
    /// }
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn into_result(self) -> Result<Solution, Witness> {
        match self {
            Self::Fewest(presses) => Ok(Solution {
                lower_bound: presses.total(),
                presses,
            }),
            Self::BestFound { presses, lower_bound } => Ok(Solution { presses, lower_bound }),
            Self::Unsolvable(witness) => Err(witness),
        }
    }

    /// The reason, if the board cannot be solved.
    pub fn witness(&self) -> Option<&Witness> {
        if let Self::Unsolvable(witness) = self {
            Some(witness)
        } else {
            None
        }
    }

    /// A number of presses that every solution needs, if the board can be solved.
    pub fn lower_bound(&self) -> Option<u64> {
        match self {
            Self::Fewest(presses) => Some(presses.total()),
            Self::BestFound { lower_bound, .. } => Some(*lower_bound),
            Self::Unsolvable(_) => None,
        }
    }
}

/// Presses that solve a board, from [`Outcome::into_result`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How often to press each button.
    pub presses: Board,
    /// No solution has fewer presses than this.
    pub lower_bound: u64,
}

impl Solution {
    /// Whether the presses are proven to be the fewest.
    pub fn is_fewest(&self) -> bool {
        self.presses.total() == self.lower_bound
    }
}

/// Why a board cannot be solved: a weight for each light, such that no press changes the weighted
/// sum of the lights modulo the number of states, and yet the start and the goal differ in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    pub(super) weights: Board,
    pub(super) start_sum: u8,
    pub(super) goal_sum: u8,
}

impl Witness {
    /// The weight of each light. The solver prefers weights that leave most lights out.
    pub fn weights(&self) -> &Board {
        &self.weights
    }

    /// The same weights, with no copy.
    pub fn into_weights(self) -> Board {
        self.weights
    }

    /// The weighted sum at the start, and so after any presses.
    pub fn start_sum(&self) -> u8 {
        self.start_sum
    }

    /// The weighted sum of the goal; for [`Goal::Same`](super::Goal::Same), of every such goal.
    pub fn goal_sum(&self) -> u8 {
        self.goal_sum
    }
}
