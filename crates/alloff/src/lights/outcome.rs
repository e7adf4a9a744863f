//! What the solver answers.

use super::Board;
use crate::Natural;
use dashu_int::UBig;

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
        if lower_bound == presses.total() { Self::Fewest(presses) } else { Self::BestFound { presses, lower_bound } }
    }

    /// The presses, proven fewest or not, if the board can be solved.
    pub fn presses(&self) -> Option<&Board> {
        match self {
            Self::Fewest(presses) | Self::BestFound { presses, .. } => Some(presses),
            Self::Unsolvable(_) => None,
        }
    }

    /// The reason, if the board cannot be solved.
    pub fn witness(&self) -> Option<&Witness> {
        if let Self::Unsolvable(witness) = self { Some(witness) } else { None }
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

    /// The weighted sum at the start, and so after any presses.
    pub fn start_sum(&self) -> u8 {
        self.start_sum
    }

    /// The weighted sum of the goal; for [`Goal::Same`](super::Goal::Same), of every such goal.
    pub fn goal_sum(&self) -> u8 {
        self.goal_sum
    }
}

/// How many solutions each solvable board of a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    states: u8,
    /// The count is the product of these bases, each to its exponent.
    powers: Vec<(u8, usize)>,
}

impl Count {
    pub(super) fn new(states: u8, powers: Vec<(u8, usize)>) -> Self {
        Self { states, powers }
    }

    /// The d for which there are `states`^d solutions, or `None` when `states` is not prime.
    pub fn nullity(&self) -> Option<usize> {
        (2..self.states).all(|divisor| !self.states.is_multiple_of(divisor)).then(|| self.factors())
    }

    /// The number of solutions, counting each button's presses modulo the number of states.
    pub fn solutions(&self) -> Natural {
        Natural(self.powers.iter().map(|&(base, exponent)| UBig::from(base).pow(exponent)).product())
    }

    pub(super) fn factors(&self) -> usize {
        self.powers.iter().map(|&(_, exponent)| exponent).sum()
    }
}
