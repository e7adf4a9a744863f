//! New boards for dials and sliders.
//!
//! A small puzzle's boards are drawn evenly from its chart. On a larger one, moves that would have worked are undone
//! from the goal, so the board can be solved, and it is kept when its proven fewest is right.

use super::{Generator, stopped};
use crate::control::{Control, Stage};
use crate::error::{ErrorKind, Result, error};
use crate::lights::model::effects::Cell;
use crate::lights::model::{Board, Fewest};
use crate::lights::moves::Depth;
use crate::lights::moves::chart::Chart;
use crate::lights::outcome::Outcome;

// A change to any of these numbers changes what a seed gives.

/// This many walks are tried before the generator gives up.
const WALKS: usize = 50;
/// A walk ends once it has tried this many steps for each button without growing harder.
const TRIES_FOR_A_BUTTON: usize = 8;
/// With no count wanted, a walk tries this many steps for each button and state, which mixes the board well.
const STEPS_FOR_A_BUTTON_AND_STATE: usize = 16;

impl Generator<'_> {
    pub(super) fn next_in_moves(&mut self, control: &mut Control) -> Result<Board> {
        if Chart::is_in_reach(self.solver.puzzle()) {
            return self.next_from_chart(control);
        }
        let buttons: Vec<Cell> = self.solver.puzzle().working.cells().collect();
        let mut hardest = 0;
        for _ in 0..WALKS {
            let mut board = self.some_goal(control)?;
            let is_right = match self.presses {
                Some(wanted) => {
                    let height = self.climb_in_moves(&mut board, wanted, &buttons, control)?;
                    hardest = hardest.max(height);
                    height == wanted
                }
                None => {
                    for _ in 0..STEPS_FOR_A_BUTTON_AND_STATE * buttons.len() * self.states() {
                        self.undo_a_move(&mut board, &buttons);
                    }
                    control.meter(Stage::Generating).report().map_err(|_| stopped())?;
                    true
                }
            };
            if is_right && self.is_new(&board) {
                return Ok(board);
            }
        }
        let few = error!(FewSolvableFound { found: self.seen.len() });
        Err(self.presses.map_or(few, |wanted| self.none_found(wanted, hardest)))
    }

    fn next_from_chart(&mut self, control: &mut Control) -> Result<Board> {
        let puzzle = self.solver.puzzle();
        let chart = self
            .solver
            .chart(&mut control.meter(Stage::Generating))
            .map_err(|_| stopped())?;
        self.most = Some(chart.most);
        let numbers = self.charted.get_or_insert_with(|| chart.numbers(self.presses));
        let mut lights = puzzle.lights.zeros()?;
        while !numbers.is_empty() {
            Chart::write(
                puzzle,
                numbers.swap_remove(self.random.below(numbers.len())),
                &mut lights,
            );
            if !self.seen.contains(&lights) {
                return Ok(puzzle.lights.board(lights));
            }
        }
        Err(self.none_left())
    }

    /// Undoes one random press, or one random move if those are counted, unless an end is in the way.
    fn undo_a_move(&mut self, board: &mut Board, buttons: &[Cell]) {
        let puzzle = self.solver.puzzle();
        let mechanism = puzzle.mechanism();
        let button = buttons[self.random.below(buttons.len())];
        let direction = -mechanism.directions()[self.random.below(mechanism.directions().len())];
        let room = puzzle
            .nearest_end(&board.cells, button, direction)
            .map_or(self.states() - 1, |(room, _)| room as usize);
        let presses = match mechanism.fewest() {
            Fewest::Moves if room > 0 => 1 + self.random.below(room),
            _ => room.min(1),
        };
        puzzle.turn(&mut board.cells, button, direction * presses as i64);
    }

    /// A step back adds at most one to the fewest, so a walk that grows harder passes through every count. It returns
    /// the count that it reached.
    fn climb_in_moves(
        &mut self,
        board: &mut Board,
        wanted: u64,
        buttons: &[Cell],
        control: &mut Control,
    ) -> Result<u64> {
        let mut height = 0;
        let mut tries = 0;
        while height < wanted && tries < TRIES_FOR_A_BUTTON * buttons.len() {
            tries += 1;
            let mut next = board.clone();
            self.undo_a_move(&mut next, buttons);
            let fewest = match self.solver.search(&next, Depth::FewestCount, control, None) {
                Ok(Outcome::Fewest(best)) => best.count(),
                Err(error) if error.kind() == ErrorKind::Bug => return Err(error),
                _ => return Err(stopped()),
            };
            control.meter(Stage::Generating).report().map_err(|_| stopped())?;
            if fewest > height {
                tries = 0;
            }
            if fewest >= height {
                *board = next;
                height = fewest;
            }
        }
        Ok(height)
    }
}
