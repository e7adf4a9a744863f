//! `alloff lights generate`.

use super::json::Cells;
use super::puzzle::PuzzleArgs;
use super::search::SearchArgs;
use crate::failure::{Answer, Result, refuse};
use crate::output::Out;
use crate::words::counted;
use crate::{input, interrupt};
use alloff::lights::{Generator, Solver};
use std::io::Write;

/// Every board is held, so that none repeats and a request that fails prints nothing.
const MOST_BOARDS: usize = 2_000_000;
const MOST_CELLS: usize = 400_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// Make only boards whose proven fewest is exactly N presses
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    presses: Option<String>,
    /// How many boards to make
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true)]
    count: String,
    /// The same seed always gives the same boards [default: a new one, told on stderr]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    board: Cells<'a>,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Answer> {
        let (searcher, puzzle, count) =
            (self.search.read()?, self.puzzle.read()?.puzzle, input::count(&self.count, "--count")?);
        if puzzle.wiring().is_some() {
            refuse!("generate makes boards for a grid, not a wiring; give --size or a board");
        }
        // A two-state row takes at least eight bytes.
        let cells = count.saturating_mul(puzzle.rows()).saturating_mul(puzzle.columns().max(8));
        if count > MOST_BOARDS || cells > MOST_CELLS {
            refuse!(
                "that is past the limit of {MOST_BOARDS} boards and {MOST_CELLS} cells in all; ask for fewer or smaller boards"
            );
        }
        let presses = self.presses.as_deref().map(|presses| input::count(presses, "--presses")).transpose()?;
        let solver = Solver::new(&puzzle)?;
        let mut generator = Generator::new(&solver, input::seed(self.seed.as_deref())?)?;
        if let Some(presses) = presses {
            generator = generator.with_presses(presses as u64);
        }
        let most = generator.most_boards();
        if (1..count as u64).contains(&most) {
            refuse!(
                "--count: this puzzle has no more than {} like that; ask for fewer",
                counted(most, "distinct solvable board", "distinct solvable boards")
            );
        }
        let mut boards = Vec::new();
        while boards.len() < count {
            let board = searcher.run(|search| generator.next_board(search));
            if interrupt::was_pressed() {
                return Ok(Answer::Interrupted);
            }
            boards.push(board?);
        }
        for board in &boards {
            if out.is_json {
                out.json(&Json { board: Cells::lights(&puzzle, board) })?
            } else {
                writeln!(out, "{}", board.to_line())?
            }
        }
        Ok(Answer::Yes)
    }
}
