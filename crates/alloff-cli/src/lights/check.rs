//! `alloff lights check`.

use super::files::{self, Loaded};
use super::json::Cells;
use super::prose;
use super::puzzle::PuzzleArgs;
use super::search::{SearchArgs, Searcher};
use super::solve::split;
use crate::failure::{Answer, Context, Result};
use crate::input;
use crate::output::Out;
use alloff::lights::{Board, Puzzle, Reader, Review, Solver};
use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

#[derive(clap::Args)]
pub struct Args {
    /// A grid of counts, (row,column) pairs from 1, names of buttons, or a .txt or .pbm file
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    presses: String,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    solved: bool,
    total: u64,
    board: Cells<'a>,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Answer> {
        let searcher = self.search.read()?;
        let (puzzle, start) = self.puzzle.read()?.with_board()?;
        let review = puzzle.check(&start, &self.attempt()?).within("--presses")?;
        if out.is_json {
            out.json(&Json {
                solved: review.is_solved(),
                total: review.made(),
                board: Cells::lights(&puzzle, review.rest()),
            })?;
        } else {
            write_review(&puzzle, &start, &review, &searcher, out)?;
        }
        Ok(review.is_solved().into())
    }

    fn attempt(&self) -> Result<String> {
        let path = Path::new(&self.presses);
        if ["pbm", "png"].contains(&input::extension(path).as_str())
            && let Loaded::Board(presses) = files::load(path, &mut Reader::new(2), 2)?
        {
            return Ok(presses.to_string());
        }
        let text =
            if files::names_a_file(&self.presses) { input::file_text(path)? } else { input::text(&self.presses)? };
        Ok(presses_of_answer(&text).unwrap_or(text))
    }
}

/// The presses in a JSON answer of `solve`, as `solve` would have written them without `--json`.
fn presses_of_answer(text: &str) -> Option<String> {
    #[derive(serde::Deserialize)]
    struct Printed<'a> {
        #[serde(borrow)]
        presses: &'a serde_json::value::RawValue,
    }
    let presses = serde_json::from_str::<Printed>(text).ok().filter(|_| text.contains("\"solvable\""))?.presses.get();
    Some(match serde_json::from_str::<BTreeMap<String, u8>>(presses) {
        Ok(buttons) => buttons.iter().map(|(name, times)| format!("  {name} ×{times}\n")).collect(),
        Err(_) => presses.to_owned(),
    })
}

fn write_review(puzzle: &Puzzle, start: &Board, review: &Review, searcher: &Searcher, out: &mut Out) -> Result<()> {
    let (solver, made) = (Solver::new(puzzle)?, review.made());
    writeln!(out, "{}", prose::describe(puzzle, Some(start)))?;
    if review.is_solved() {
        writeln!(out, "Solved in {}.", prose::presses(made))?;
    } else {
        writeln!(out, "Not solved. After {} the lights are:", prose::presses(made))?;
        prose::write_lights(puzzle, review.rest(), out)?;
    }
    out.flush()?;
    let outcome = searcher.solve(&solver, start)?;
    let (best, lower_bound) = match split(&outcome) {
        Ok((presses, lower_bound)) => (presses.total(), lower_bound),
        Err(witness) => return Ok(prose::write_witness(puzzle, review.rest(), witness, out)?),
    };
    match (review.is_solved(), best == lower_bound) {
        (true, _) if made == lower_bound => writeln!(out, "That is the fewest.")?,
        (true, true) => writeln!(out, "That is {} more than the fewest, {best}.", made - best)?,
        (false, true) => writeln!(out, "From the start, the fewest is {best}.")?,
        (solved, false) => {
            let best = if solved { best.min(made) } else { best };
            writeln!(out, "The fewest from the start is unproven: it is from {lower_bound} to {best}.")?;
        }
    }
    if !review.is_solved() {
        let onwards = if crate::interrupt::was_pressed() {
            solver.solve_any(review.rest())?
        } else {
            searcher.solve(&solver, review.rest())?
        };
        if let Ok((presses, lower_bound)) = split(&onwards) {
            writeln!(out, "\nFrom here:\n{}", prose::verdict(presses.total(), lower_bound))?;
            prose::write_presses(puzzle, review.rest(), presses, out)?;
        }
    }
    Ok(())
}
