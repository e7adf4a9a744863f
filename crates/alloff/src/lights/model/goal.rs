//! What the presses are for.

use super::board::{Board, Shape};
use crate::error::{Result, error};

/// The lights that end the puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Every light in state 0.
    #[default]
    Off,
    /// Every light in the highest state.
    On,
    /// Every light in one state, whichever it is.
    Same,
    /// Exactly this board.
    Board(Board),
    /// This board, but for some lights that may end in any state. As text, those are written `?`.
    Partial {
        /// The states of the other lights.
        board: Board,
        /// A board of the same size, which is not 0 at each light that may end in any state.
        free: Board,
    },
}

impl Shape {
    /// The goal that has every light in one state.
    pub fn goal_of_state(&self, state: u8) -> Result<Goal> {
        let states = self.states;
        if state >= states {
            return Err(error!(NotAState { value: state, states }));
        }
        Ok(match state {
            0 => Goal::Off,
            _ if state == states - 1 => Goal::On,
            _ => Goal::Board(self.board_all_in(state)?),
        })
    }
}
