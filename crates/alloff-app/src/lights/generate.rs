//! `generate`: distinct solvable boards from a seed.

use super::PreparedSolver;
use super::cells::{Cells, Meaning};
use crate::fault::Halt;
use crate::fault::LevelFault;
use crate::fault::{Origin, Result, Within};
use crate::host::Runner;
use crate::voice::Front;
use alloff::lights::{Board, Generator, Outcome, Puzzle};
use serde::Serialize;

/// Every board is held, so that none repeats and a request that fails gives nothing.
const MOST_BOARDS: usize = 2_000_000;
const MOST_CELLS: usize = 400_000_000;
/// With no more solutions than this, the fewest presses of a board are proven at once.
const MOST_QUICK_SOLUTIONS: u64 = 1 << 16;

pub struct BoardsRequest {
    /// The proven fewest presses of every board.
    pub presses: Option<u64>,
    pub count: usize,
    pub seed: u64,
    /// Whether a board is printed without the holes around a hexagon.
    pub centres_rows: bool,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Generated {
    /// The lights.
    #[ts(type = "Cells")]
    pub board: Cells,
    /// Its proven fewest presses. Without `presses`, it is left out if the proof could take long.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub par: Option<u64>,
    #[serde(skip)]
    pub centres_rows: bool,
}

impl BoardsRequest {
    pub fn boards(&self, puzzle: &Puzzle, runner: &Runner) -> Result<Vec<Board>> {
        self.make(puzzle, runner).map(|(boards, _)| boards)
    }

    fn make(&self, puzzle: &Puzzle, runner: &Runner) -> Result<(Vec<Board>, PreparedSolver)> {
        // A two-state row takes at least eight bytes.
        let cells = self
            .count
            .saturating_mul(puzzle.rows())
            .saturating_mul(puzzle.columns().max(8));
        if self.count > MOST_BOARDS || cells > MOST_CELLS {
            return Err(LevelFault::TooManyBoards {
                most_boards: MOST_BOARDS,
                most_cells: MOST_CELLS,
            }
            .into());
        }
        let prepared = PreparedSolver::in_time(puzzle, runner)?;
        let mut generator = self
            .presses
            .into_iter()
            .fold(Generator::new(&prepared.0, self.seed)?, Generator::with_presses);
        let most = runner.run(|control| generator.most_boards(control))?;
        if (1..self.count as u64).contains(&most) {
            return Err(LevelFault::FewBoardsLikeThat { most }).within(&Origin::Option("count"));
        }
        let boards = runner.make_boards(self.count, |control| generator.next_board(control))?;
        Ok((boards, prepared))
    }

    pub fn generate(&self, puzzle: Puzzle, runner: &Runner) -> Result<impl Iterator<Item = Generated> + use<>> {
        let (boards, prepared) = self.make(&puzzle, runner)?;
        let mut pars = Vec::new();
        // The command prints boards alone, so it does not pay for their pars.
        if runner.voice.front != Front::Command {
            for board in &boards {
                pars.push(self.par_of(board, &prepared, runner)?);
            }
        }
        let mut pars = pars.into_iter();
        let centres_rows = self.centres_rows;
        Ok(boards.into_iter().map(move |board| Generated {
            board: Cells::new(board, Meaning::Lights, &puzzle),
            par: pars.next().flatten(),
            centres_rows,
        }))
    }

    fn par_of(&self, board: &Board, prepared: &PreparedSolver, runner: &Runner) -> Result<Option<u64>> {
        let PreparedSolver(solver) = prepared;
        let solutions = prepared.count().solutions().to_u64();
        let is_quick = solver.puzzle().only().is_none()
            && !solver.puzzle().has_stops()
            && solutions.is_some_and(|count| count <= MOST_QUICK_SOLUTIONS);
        if self.presses.is_some() || !is_quick {
            return Ok(self.presses);
        }
        match runner.run(|control| solver.solve(board, control))? {
            _ if runner.host.is_interrupted() => Err(Halt::Interrupted.into()),
            Outcome::Fewest(best) => Ok(Some(best.count())),
            _ => Ok(None),
        }
    }
}
