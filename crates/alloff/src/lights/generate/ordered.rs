//! New boards for a puzzle in which order matters.
//!
//! A small puzzle's boards are drawn evenly from its atlas. On a larger one, presses that would have worked
//! are undone from the goal, so the board can be solved, and it is kept when its proven fewest is right.

use super::{Generator, stopped};
use crate::control::{Control, Stage};
use crate::error::{ErrorKind, Result, error};
use crate::lights::model::Board;
use crate::lights::moves::Depth;
use crate::lights::ordered::MOST_ATLAS_BITS;
use crate::lights::outcome::Outcome;

/// This many walks are tried before the generator gives up.
const WALKS: usize = 200;
/// A walk may undo this many presses for each that is wanted.
const STEPS_FOR_A_PRESS: u64 = 8;
/// With no number of presses wanted, a walk tries this many for each button, which mixes the board well.
const TRIES_FOR_A_BUTTON: usize = 4;

impl Generator<'_> {
    pub(super) fn next_in_order(&mut self, control: &mut Control) -> Result<Board> {
        if self.solver.board_bits() <= MOST_ATLAS_BITS {
            return self.next_charted(control);
        }
        let mut hardest = 0;
        for _ in 0..WALKS {
            let found = match self.presses {
                Some(wanted) => self.walk_to(wanted, &mut hardest, control)?,
                None => self.wander(control)?,
            };
            if let Some(board) = found {
                return Ok(board);
            }
        }
        let few = error!(FewSolvableFound { found: self.seen.len() });
        Err(self.presses.map_or(few, |wanted| self.none_found(wanted, hardest)))
    }

    /// Undoes a random press that would have worked, and says whether there was one.
    fn step_back(&mut self, board: &mut Board) -> bool {
        let puzzle = self.solver.puzzle();
        let mut buttons: Vec<_> = puzzle.working.cells().collect();
        while !buttons.is_empty() {
            let button = buttons.swap_remove(self.random.below(buttons.len()));
            puzzle.advance(&mut board.cells, button, 1);
            if puzzle.refusal(board, button).is_none() {
                return true;
            }
            puzzle.advance(&mut board.cells, button, 1);
        }
        false
    }

    /// Tries random buttons, and undoes each press that would have worked.
    fn wander(&mut self, control: &mut Control) -> Result<Option<Board>> {
        let puzzle = self.solver.puzzle();
        let mut board = self.some_goal(control)?;
        let buttons: Vec<_> = puzzle.working.cells().collect();
        for _ in 0..TRIES_FOR_A_BUTTON * buttons.len() {
            let button = buttons[self.random.below(buttons.len())];
            puzzle.advance(&mut board.cells, button, 1);
            if puzzle.refusal(&board, button).is_some() {
                puzzle.advance(&mut board.cells, button, 1);
            }
        }
        control.meter(Stage::Generating).report().map_err(|_| stopped())?;
        Ok(self.is_new(&board).then_some(board))
    }

    /// A step back adds at most one to the fewest, so a walk that grows harder passes through every number.
    fn walk_to(&mut self, wanted: u64, hardest: &mut u64, control: &mut Control) -> Result<Option<Board>> {
        let mut board = self.some_goal(control)?;
        let mut height = 0;
        let steps = STEPS_FOR_A_PRESS * wanted.min(2 * self.solver.puzzle().working.count());
        for _ in 0..steps {
            let mut next = board.clone();
            if height == wanted || !self.step_back(&mut next) {
                break;
            }
            let fewest = match self.solver.search(&next, Depth::FewestCount, control, None) {
                Ok(Outcome::Fewest(best)) => best.total(),
                Err(error) if matches!(error.kind(), ErrorKind::Limit | ErrorKind::Bug) => return Err(error),
                _ => 0,
            };
            control.meter(Stage::Generating).report().map_err(|_| stopped())?;
            if fewest > height {
                board = next;
                height = fewest;
                *hardest = fewest.max(*hardest);
            }
        }
        Ok((height == wanted && self.is_new(&board)).then_some(board))
    }
}
