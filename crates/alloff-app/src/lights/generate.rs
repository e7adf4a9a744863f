//! `generate`: distinct solvable boards from a seed.

use super::PreparedSolver;
use super::cells::{Cells, Meaning};
use crate::fault::{Cause, Origin, Result, Within};
use crate::host::Runner;
use alloff::lights::{Board, Generator, Puzzle};
use serde::Serialize;

/// Every board is held, so that none repeats and a request that fails gives nothing.
const MOST_BOARDS: usize = 2_000_000;
const MOST_CELLS: usize = 400_000_000;

pub struct BoardsRequest {
    /// The proven fewest presses of every board.
    pub presses: Option<u64>,
    pub count: usize,
    pub seed: u64,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Generated {
    #[ts(type = "Cells")]
    pub board: Cells,
}

impl BoardsRequest {
    pub fn boards(&self, puzzle: &Puzzle, runner: &Runner) -> Result<Vec<Board>> {
        // A two-state row takes at least eight bytes.
        let cells = self
            .count
            .saturating_mul(puzzle.rows())
            .saturating_mul(puzzle.columns().max(8));
        if self.count > MOST_BOARDS || cells > MOST_CELLS {
            return Err(Cause::TooManyBoards {
                most_boards: MOST_BOARDS,
                most_cells: MOST_CELLS,
            }
            .into());
        }
        let PreparedSolver(solver) = PreparedSolver::new(puzzle, runner)?;
        let mut generator = self
            .presses
            .into_iter()
            .fold(Generator::new(&solver, self.seed)?, Generator::with_presses);
        let most = generator.most_boards();
        if (1..self.count as u64).contains(&most) {
            return Err(Cause::FewBoardsLikeThat { most }).within(&Origin::Option("count"));
        }
        runner.make_boards(self.count, |control| generator.next_board(control))
    }

    pub fn generate(&self, puzzle: Puzzle, runner: &Runner) -> Result<impl Iterator<Item = Generated> + use<>> {
        let boards = self.boards(&puzzle, runner)?;
        Ok(boards.into_iter().map(move |board| Generated {
            board: Cells::new(board, Meaning::Lights, &puzzle),
        }))
    }
}
