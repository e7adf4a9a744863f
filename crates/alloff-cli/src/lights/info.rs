//! `alloff lights info`.

use super::json::Cells;
use super::prose;
use super::puzzle::PuzzleArgs;
use crate::failure::{Answer, Result};
use crate::output::Out;
use alloff::lights::{Board, Goal, Puzzle, Solver};
use serde::{Serialize, Serializer};
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// Also list presses that change nothing; their sums lead from one solution to all others
    #[arg(long)]
    quiet_patterns: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    nullity: Option<usize>,
    solutions: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    quiet_patterns: Option<Patterns<'a>>,
}

/// Patterns are made as they are written, since all together may not fit in memory.
struct Patterns<'a>(&'a Solver);
struct Pattern<'a>(&'a Puzzle, Board);

impl Serialize for Patterns<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.quiet_patterns().map(|pattern| Pattern(self.0.puzzle(), pattern)))
    }
}

impl Serialize for Pattern<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        Cells::presses(self.0, &self.1).serialize(serializer)
    }
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Answer> {
        let puzzle = self.puzzle.read()?.puzzle;
        let solver = self.quiet_patterns.then(|| Solver::new(&puzzle)).transpose()?;
        let count = solver.as_ref().map_or_else(|| puzzle.count(), |solver| Ok(solver.count().clone()))?;
        if out.is_json {
            out.json(&Json {
                nullity: count.nullity(),
                solutions: count.solutions().to_string(),
                quiet_patterns: solver.as_ref().map(Patterns),
            })?;
            return Ok(Answer::Yes);
        }
        let solutions = prose::solutions(&count, puzzle.states());
        writeln!(out, "{}", prose::describe(&puzzle, None))?;
        count.nullity().map_or(Ok(()), |nullity| writeln!(out, "Nullity: {nullity}"))?;
        writeln!(out, "Solutions: {solutions} for each solvable board")?;
        // With a button for each light and one goal, the boards are shared out among the presses.
        if puzzle.rules().is_some() && *puzzle.goal() != Goal::Same {
            writeln!(
                out,
                "Solvable: {}",
                if solutions == "1" { "every board".to_owned() } else { format!("1 board in {solutions}") }
            )?;
        }
        for (pattern, number) in solver.iter().flat_map(Solver::quiet_patterns).zip(1..) {
            writeln!(out, "\nQuiet pattern {number}:")?;
            prose::write_plain(&puzzle, &pattern, out)?;
        }
        Ok(Answer::Yes)
    }
}
