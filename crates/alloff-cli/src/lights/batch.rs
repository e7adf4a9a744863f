//! `alloff lights solve --batch`: a board a line, in constant memory.

use super::puzzle::PuzzleArgs;
use super::search::Searcher;
use super::solve::split;
use super::{files, json, prose};
use crate::failure::{Answer, Context, Result, refuse};
use crate::output::{Out, note};
use crate::words::counted;
use crate::{input, interrupt};
use alloff::lights::{Board, Goal, Outcome, Puzzle, Reader, Rules, Solver};
use std::collections::{BTreeSet, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;

/// How many shapes stay prepared, for a file that mixes sizes.
const MOST_SHAPES: usize = 8;

struct Prepared {
    solver: Solver,
    solutions: String,
}

#[derive(Default)]
struct Tally {
    solvable: u64,
    unproven: u64,
    unsolvable: u64,
    unreadable: u64,
    /// The least and the most presses of any board.
    range: Option<(u64, u64)>,
}

struct Batch<'a> {
    reader: Reader,
    rules: Rules,
    goal: Goal,
    searcher: Option<&'a Searcher>,
    shapes: VecDeque<Prepared>,
    tally: Tally,
}

pub fn run(args: &PuzzleArgs, searcher: Option<&Searcher>, out: &mut Out) -> Result<Answer> {
    let states = args.states()?;
    let mut reader = args.reader(states);
    let goal = args.goal(&mut reader, states)?;
    let mut batch =
        Batch { reader, rules: args.rules()?, goal, searcher, shapes: VecDeque::new(), tally: Tally::default() };
    let path = args.file.as_deref().unwrap_or(Path::new("-"));
    let (source, bytes): (String, Box<dyn Read>) = match &args.board {
        Some(board) => ("--board".to_owned(), Box::new(std::io::Cursor::new(input::text(board)?))),
        None if ["toml", "pbm", "png"].contains(&input::extension(path).as_str()) => {
            refuse!("--batch reads text with a board on each line; solve {} without it", path.display())
        }
        None => (input::name(path), input::open(path)?),
    };
    let mut lines = BufReader::with_capacity(1 << 16, input::decoded(bytes));
    let (mut chunk, mut number) = (String::new(), 0);
    while !interrupt::was_pressed() {
        if lines.buffer().is_empty() {
            // Whoever is typing, or waiting at the other end of a pipe, sees each answer.
            out.flush()?;
        }
        chunk.clear();
        match lines
            .by_ref()
            .take(input::MOST_TEXT_BYTES)
            .read_line(&mut chunk)
            .within(format_args!("cannot read {source}"))? as u64
        {
            0 => break,
            input::MOST_TEXT_BYTES => {
                refuse!("{source}: line {} is past the limit of {} MiB", number + 1, input::MOST_TEXT_BYTES >> 20)
            }
            _ => {}
        }
        for line in chunk.trim_end_matches(['\n', '\r']).split('\r') {
            number += 1;
            batch.answer(line, number, &source, out)?;
        }
    }
    out.flush()?;
    if batch.tally.boards() == 0 {
        refuse!("{source} holds no board; write one on each line, such as 010/110/011");
    }
    Ok(batch.tally.report())
}

impl Batch<'_> {
    fn answer(&mut self, line: &str, number: u64, source: &str, out: &mut Out) -> Result<()> {
        if line.trim_start().starts_with("```") || line.chars().all(|c| c.is_whitespace() || ",;".contains(c)) {
            return Ok(());
        }
        let outcome = match self.solve(line) {
            Ok(outcome) => outcome,
            Err((column, message)) => {
                self.tally.unreadable += 1;
                let has_words = line.chars().filter(char::is_ascii_alphabetic).collect::<BTreeSet<_>>().len() > 2;
                let advice = if has_words { " (a line holds a board alone, with no label or comment)" } else { "" };
                note!("error: {source}: line {number}, column {column}: {message}{advice}");
                return Ok(if out.is_json {
                    out.json(&serde_json::json!({ "line": number, "error": message }))
                } else {
                    writeln!(out, "line {number}: unreadable")
                }?);
            }
        };
        let Prepared { solver, solutions } = &self.shapes[0];
        let puzzle = solver.puzzle();
        if !out.is_json && self.tally.solvable + self.tally.unsolvable == 0 {
            // Stdout has a line for each board and nothing else.
            note!("{} (the first board)", prose::describe(puzzle, None));
        }
        self.tally.add(&outcome);
        let place = format_args!("line {number} ({} x {})", puzzle.rows(), puzzle.columns());
        match split(&outcome) {
            _ if out.is_json => out.json(&json::Answer::new(puzzle, &outcome, solutions))?,
            Err(witness) => writeln!(out, "{place}: impossible, witness {}", witness.weights().to_line())?,
            Ok((presses, lower_bound)) => {
                let proof = if lower_bound == presses.total() { "the fewest" } else { "unproven" };
                writeln!(out, "{place}: {}, {proof}, {}", prose::presses(presses.total()), presses.to_line())?;
            }
        }
        Ok(())
    }

    /// The outcome, with its shape first among the prepared ones; or a column and a message.
    fn solve(&mut self, line: &str) -> std::result::Result<Outcome, (usize, String)> {
        if let Some((place, fault)) = input::find_garbled(line) {
            return Err((place.column, fault.to_owned()));
        }
        let solved = self.reader.read(line).and_then(|start| {
            self.prepare(&start)?;
            let solver = &self.shapes[0].solver;
            self.searcher.map_or_else(
                || solver.solve_any(&start),
                |searcher| searcher.run(|search| solver.solve(&start, search)),
            )
        });
        solved.map_err(|error| {
            (error.place().map_or(1, |place| place.column), error.message().to_owned() + files::advice(&error))
        })
    }

    fn prepare(&mut self, start: &Board) -> std::result::Result<(), alloff::Error> {
        if let Some(known) = self.shapes.iter().position(|shape| shape.solver.puzzle().fits(start)) {
            self.shapes.swap(0, known);
            return Ok(());
        }
        // Large shapes hold much memory, so only small ones stay beside a new one.
        self.shapes.retain(|shape| shape.solver.puzzle().rows() * shape.solver.puzzle().columns() <= 10_000);
        self.shapes.truncate(MOST_SHAPES - 1);
        let solver = Solver::new(&Puzzle::grid(start, self.rules.clone(), self.goal.clone())?)?;
        self.shapes.push_front(Prepared { solutions: solver.count().solutions().to_string(), solver });
        Ok(())
    }
}

impl Tally {
    fn add(&mut self, outcome: &Outcome) {
        let Ok((presses, lower_bound)) = split(outcome) else { return self.unsolvable += 1 };
        let total = presses.total();
        self.solvable += 1;
        self.unproven += u64::from(lower_bound < total);
        self.range = Some(self.range.map_or((total, total), |(least, most)| (least.min(total), most.max(total))));
    }

    fn boards(&self) -> u64 {
        self.solvable + self.unsolvable + self.unreadable
    }

    fn report(&self) -> Answer {
        let Self { solvable, unsolvable, unreadable, .. } = *self;
        let unproven = if self.unproven > 0 { format!(", {} unproven", self.unproven) } else { String::new() };
        let range = match self.range {
            Some((least, most)) if least < most => format!(" ({least} to {most} presses{unproven})"),
            Some((_, most)) => format!(" ({}{unproven})", prose::presses(most)),
            None => String::new(),
        };
        let boards = counted(self.boards(), "board", "boards");
        note!("{boards}: {solvable} solvable{range}, {unsolvable} unsolvable, {unreadable} unreadable");
        match (interrupt::was_pressed(), unreadable) {
            (true, _) => Answer::Interrupted,
            (_, 1..) => Answer::BadInput,
            _ => (unsolvable == 0).into(),
        }
    }
}
