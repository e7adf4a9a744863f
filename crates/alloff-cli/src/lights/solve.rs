//! `alloff lights solve`.

use super::json::{self, Cells};
use super::puzzle::PuzzleArgs;
use super::search::SearchArgs;
use super::{batch, picture, prose};
use crate::draft::Draft;
use crate::failure::{Answer, Context, Result, refuse};
use crate::input;
use crate::output::{Out, note};
use crate::write_behind::WriteBehind;
use alloff::lights::{Board, Count, Outcome, Puzzle, Rules, Solver, Witness, solve_pbm};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Give some solution at once, with no search for the fewest
    #[arg(long)]
    any: bool,
    /// Print every solution
    #[arg(long, conflicts_with_all = ["any", "output", "batch"])]
    all: bool,
    /// Write the presses to a .txt, .pbm, .png or .svg file instead of stdout
    #[arg(long, short, value_name = "FILE", conflicts_with = "batch")]
    output: Option<PathBuf>,
    /// Read a board from each line, and answer each on a line
    #[arg(long, conflicts_with = "size")]
    batch: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

/// The presses and a lower bound, or the witness.
pub fn split(outcome: &Outcome) -> std::result::Result<(&Board, u64), &Witness> {
    match outcome {
        Outcome::Unsolvable(witness) => Err(witness),
        solved => Ok(solved.presses().zip(solved.lower_bound()).expect("an outcome with no witness has presses")),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Pbm,
    Png,
    Svg,
}

/// A file for the presses. It is opened first, so that a bad path fails before a long search.
struct Destination<'a> {
    path: &'a Path,
    format: Format,
    draft: Draft,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Answer> {
        let searcher = self.search.read()?;
        if self.batch {
            return batch::run(&self.puzzle, (!self.any).then_some(&searcher), out);
        }
        if let (Some(file), Some(output)) = (&self.puzzle.file, &self.output)
            && file.canonicalize().is_ok_and(|file| output.canonicalize().is_ok_and(|output| file == output))
        {
            refuse!("--output would replace the puzzle {} with its presses; choose another name", file.display());
        }
        let mut destination = self.output.as_deref().map(Destination::open).transpose()?;
        if let Some(streaming) = destination.take_if(|destination| self.any && destination.format == Format::Pbm) {
            destination = self.stream(streaming, out)?;
            if destination.is_none() {
                return Ok(Answer::Yes);
            }
        }
        let (puzzle, start) = self.puzzle.read()?.with_board()?;
        if destination.as_ref().is_some_and(|to| to.format == Format::Pbm)
            && (puzzle.states() > 2 || puzzle.wiring().is_some())
        {
            refuse!("--output: a PBM holds only a two-state grid; use .txt, .png or .svg");
        }
        let solver = Solver::new(&puzzle)?;
        if !out.is_json {
            writeln!(out, "{}", prose::describe(&puzzle, Some(&start)))?;
            out.flush()?;
        }
        let outcome = if self.any { solver.solve_any(&start)? } else { searcher.solve(&solver, &start)? };
        let (presses, lower_bound) = match split(&outcome) {
            Ok(solved) => solved,
            Err(witness) => {
                if out.is_json {
                    out.json(&json::Answer::new(&puzzle, &outcome, ""))?
                } else {
                    prose::write_witness(&puzzle, &start, witness, out)?
                }
                destination.inspect(|to| note!("note: there are no presses, so {} was not written", to.path.display()));
                return Ok(Answer::No);
            }
        };
        if !self.any && lower_bound < presses.total() {
            note!("note: {}", searcher.excuse());
        }
        let summary = Summary { total: presses.total(), lower_bound, count: solver.count(), states: puzzle.states() };
        if let Some(destination) = destination {
            let path = destination.write(&puzzle, &start, presses, &prose::verdict(summary.total, lower_bound))?;
            summary.write_saved(path, out)?;
        } else if self.all {
            write_all(&solver, &start, &summary, out)?;
        } else if out.is_json {
            out.json(&json::Answer::new(&puzzle, &outcome, &summary.count.solutions().to_string()))?;
        } else {
            summary.write(out)?;
            prose::write_presses(&puzzle, &start, presses, out)?;
        }
        Ok(Answer::Yes)
    }

    /// Solves a plain PBM straight from file to file. Gives the destination back if it did not.
    fn stream<'a>(&self, to: Destination<'a>, out: &mut Out) -> Result<Option<Destination<'a>>> {
        let Some((file, goal)) = self.puzzle.plain_image() else { return Ok(Some(to)) };
        let image = input::open_file(file)?;
        let streamed = std::thread::scope(|scope| {
            let mut writer = WriteBehind::new(scope, &to.draft.file).within(&to.draft.failure)?;
            let streamed = solve_pbm(image, &goal, &mut writer);
            writer.finish().within(&to.draft.failure).and(streamed.within(file.display()))
        });
        let Some(streamed) = streamed? else { return Ok(Some(to)) };
        to.draft.finish()?;
        if !out.is_json {
            let puzzle = Puzzle::rectangle(streamed.rows, streamed.columns, 2, Rules::default(), goal)?;
            writeln!(out, "{}", prose::describe(&puzzle, None))?;
        }
        Summary { total: streamed.total, lower_bound: streamed.lower_bound, count: &streamed.count, states: 2 }
            .write_saved(to.path, out)?;
        Ok(None)
    }
}

impl<'a> Destination<'a> {
    fn open(path: &'a Path) -> Result<Self> {
        let format = match input::extension(path).as_str() {
            "txt" => Format::Text,
            "pbm" => Format::Pbm,
            "png" => Format::Png,
            "svg" => Format::Svg,
            _ => refuse!(
                "--output: the format of {} is unclear; end its name in .txt, .pbm, .png or .svg",
                path.display()
            ),
        };
        Ok(Self { path, format, draft: Draft::create(path)? })
    }

    fn write(self, puzzle: &Puzzle, start: &Board, presses: &Board, caption: &str) -> Result<&'a Path> {
        let mut file = BufWriter::new(&self.draft.file);
        match self.format {
            Format::Text => prose::write_plain(puzzle, presses, &mut file),
            Format::Pbm => presses.write_pbm(&mut file).map_err(std::io::Error::other),
            Format::Png => picture::write_png(puzzle, start, presses, caption, &mut file),
            Format::Svg => picture::write_svg(puzzle, start, presses, caption, &mut file),
        }
        .and_then(|()| file.flush())
        .within(&self.draft.failure)?;
        drop(file);
        self.draft.finish().map(|()| self.path)
    }
}

/// All of an answer but its presses.
struct Summary<'a> {
    total: u64,
    lower_bound: u64,
    count: &'a Count,
    states: u8,
}

impl Summary<'_> {
    fn write(&self, out: &mut Out) -> std::io::Result<()> {
        writeln!(
            out,
            "{}\nSolutions: {}",
            prose::verdict(self.total, self.lower_bound),
            prose::solutions(self.count, self.states)
        )
    }

    fn write_saved(&self, path: &Path, out: &mut Out) -> std::io::Result<()> {
        if out.is_json {
            return out.json(&json::Answer::solved(
                None,
                self.total,
                self.lower_bound,
                &self.count.solutions().to_string(),
            ));
        }
        self.write(out)?;
        writeln!(out, "Press: as written to {}", path.display())
    }
}

fn write_all(solver: &Solver, start: &Board, summary: &Summary, out: &mut Out) -> Result<()> {
    let (puzzle, solutions) = (solver.puzzle(), summary.count.solutions().to_string());
    let all = solver.solve_all(start)?;
    if !out.is_json {
        summary.write(out)?;
    }
    for (presses, number) in all.zip(1u64..) {
        let total = presses.total();
        if out.is_json {
            out.json(&json::Answer::solved(
                Some(Cells::presses(puzzle, &presses)),
                total,
                summary.lower_bound,
                &solutions,
            ))?;
        } else {
            writeln!(out, "\nSolution: number {number}, {}", prose::presses(total))?;
            prose::write_presses(puzzle, start, &presses, out)?;
        }
    }
    Ok(())
}
