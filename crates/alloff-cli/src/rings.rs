//! `alloff rings`.

use crate::failure::{Answer, Context, Result, refuse};
use crate::input;
use crate::output::{Out, note};
use crate::words::{abridged, counted};
use alloff::Natural;
use alloff::rings::{Counting, FirstRing, Illegal, Move, Notation, Puzzle, Review, State};
use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;
use std::io::{IsTerminal, Write};

#[derive(Subcommand)]
pub enum Command {
    /// List the moves of the shortest way
    #[command(after_help = "Examples:
  alloff rings solve                          nine rings, all on to all off
  alloff rings solve 111111001 --limit 1      the next move
  alloff rings solve --paired --format zh
  alloff rings solve -n 64 --skip 10^18 --limit 5")]
    Solve {
        #[command(flatten)]
        puzzle: PuzzleArgs,
        /// Jump over the first K moves
        #[arg(long, value_name = "K", allow_negative_numbers = true)]
        skip: Option<String>,
        /// Stop after M moves
        #[arg(long, value_name = "M", allow_negative_numbers = true)]
        limit: Option<String>,
        /// How to write the moves
        #[arg(long, value_enum, default_value_t = Format::Steps)]
        format: Format,
    },
    /// Print the fewest moves
    #[command(after_help = "Examples:
  alloff rings distance -n 9 --paired
  alloff rings distance 1010 --to 0110 --first-ring left")]
    Distance(PuzzleArgs),
    /// Replay an attempt, and name its first illegal step or wrong turn
    #[command(after_help = "Examples:
  alloff rings check --moves '-1 -3 +1'
  alloff rings check --moves '下一 下三 上一'
  alloff rings check --number 6 --moves '110 010 011 001 000'")]
    Check {
        #[command(flatten)]
        puzzle: PuzzleArgs,
        /// Moves (compact or zh), or the states passed through
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        moves: String,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// A numbered line for each move, with the state after it
    Steps,
    /// -1 -3 +1
    Compact,
    /// 下1 下3 上1
    Zh,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum End {
    Right,
    Left,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// `on`, `off`, or bits with 1 for on the bar [default: on]
    state: Vec<String>,
    /// The number of rings [default: as many as a state shows, or 9]
    #[arg(short = 'n', long, value_name = "RINGS", allow_negative_numbers = true)]
    rings: Option<String>,
    /// The start as a number whose lowest bit is ring 1: 6 is 110
    #[arg(long, value_name = "N", conflicts_with = "state", allow_negative_numbers = true)]
    number: Option<String>,
    /// The goal
    #[arg(long, value_name = "STATE", default_value = "off")]
    to: String,
    /// Let rings 1 and 2 go on or off together as one move
    #[arg(long)]
    paired: bool,
    /// The end of a written state that is ring 1, the one that may always move
    #[arg(long, value_enum, value_name = "END", default_value_t = End::Right)]
    first_ring: End,
}

/// A state as it was typed: `on` and `off` have no length of their own.
enum Typed {
    All(bool),
    Bits(State),
}

impl PuzzleArgs {
    fn first(&self) -> FirstRing {
        if self.first_ring == End::Left { FirstRing::Left } else { FirstRing::Right }
    }

    fn typed(&self, value: &str, option: &str) -> Result<Typed> {
        let text = input::text(value)?;
        let word = text.trim();
        if let Some(on) = [("on", true), ("off", false)].iter().find(|(name, _)| word.eq_ignore_ascii_case(name)) {
            return Ok(Typed::All(on.1));
        }
        match State::parse(&text, self.first()) {
            Err(error) if word.len() < 40 && word.parse::<Natural>().is_ok() => {
                refuse!(
                    "{option}: {error}. For that many rings, use `-n {word}`; for a start given as a number, `--number {word}`"
                )
            }
            parsed => parsed.map(Typed::Bits).within(option),
        }
    }

    fn read(&self) -> Result<Puzzle> {
        let rings = self.rings.as_deref().map(|rings| input::count(rings, "-n")).transpose()?;
        let start = match &self.number {
            Some(number) => {
                let number = input::number(number, "--number")?;
                Typed::Bits(State::from_number(&number, rings.unwrap_or(number.bit_len().max(1))).within("--number")?)
            }
            None if self.state.is_empty() => Typed::All(true),
            // A ring to an argument is a state typed with spaces. Longer ones may be a start and a goal.
            None if self.state.len() > 1 && self.state.iter().any(|part| part.trim_end_matches(',').len() > 1) => {
                refuse!(
                    "there are {} states; put one with spaces in quotes, and give the goal with --to",
                    self.state.len()
                )
            }
            None => self.typed(&self.state.join(" "), "the state")?,
        };
        let goal = self.typed(&self.to, "--to")?;
        let length = |typed: &Typed| if let Typed::Bits(state) = typed { Some(state.rings()) } else { None };
        let count = rings.or(length(&start)).or(length(&goal)).unwrap_or(9);
        let state = |typed| match typed {
            Typed::All(on) => if on { State::on(count) } else { State::off(count) }.within("-n"),
            Typed::Bits(state) if rings.is_some_and(|rings| rings != state.rings()) => {
                refuse!("-n says {count} rings, but a state has {}; leave -n out, or write every ring", state.rings())
            }
            Typed::Bits(state) => Ok(state),
        };
        Ok(Puzzle::new(state(start)?, state(goal)?, if self.paired { Counting::Paired } else { Counting::Single })?)
    }

    fn show(&self, state: &State) -> String {
        abridged(state.to_text(self.first()), "rings")
    }

    fn describe(&self, puzzle: &Puzzle) -> String {
        format!(
            "Puzzle: {}, from {} to {}, ring 1 on the {}, {} moves",
            counted(puzzle.start().rings(), "ring", "rings"),
            self.show(puzzle.start()),
            self.show(puzzle.goal()),
            if self.first_ring == End::Left { "left" } else { "right" },
            if self.paired { "paired" } else { "single" },
        )
    }

    /// Output that is data alone leaves the description to stderr, when a person is watching.
    fn describe_aside(&self, puzzle: &Puzzle, out: &Out) {
        if !out.is_json && std::io::stderr().is_terminal() {
            note!("{}", self.describe(puzzle));
        }
    }
}

impl Command {
    pub fn run(self, out: &mut Out) -> Result<Answer> {
        match self {
            Self::Distance(args) => {
                let puzzle = args.read()?;
                args.describe_aside(&puzzle, out);
                let moves = puzzle.distance().to_string();
                if out.is_json { out.json(&json!({ "moves": moves }))? } else { writeln!(out, "{moves}")? }
            }
            Self::Solve { puzzle: args, skip, limit, format } => {
                let puzzle = args.read()?;
                let skip = skip.map(|skip| input::number(&skip, "--skip")).transpose()?.unwrap_or_default();
                let limit = limit.map(|limit| input::count(&limit, "--limit")).transpose()?;
                if skip.bit_len() > 0 && skip >= puzzle.distance() {
                    note!("note: --skip is past the last move, so none is left");
                }
                out.widen_pipe();
                let notation = match format {
                    Format::Compact if !out.is_json => Notation::Compact,
                    Format::Zh if !out.is_json => Notation::Zh,
                    _ => return write_steps(&args, &puzzle, &skip, limit.unwrap_or(usize::MAX), out),
                };
                args.describe_aside(&puzzle, out);
                #[cfg(target_os = "linux")]
                let out = crate::splice::Splicer::new(out);
                puzzle.solve_after(&skip).write(notation, limit.map(|limit| limit as u64), out)?;
            }
            Self::Check { puzzle: args, moves } => {
                let puzzle = args.read()?;
                let review = puzzle.check(&input::text(&moves)?, args.first()).within("--moves")?;
                if out.is_json {
                    out.json(&review_json(&review))?
                } else {
                    write_review(&args, &puzzle, &review, out)?
                }
                return Ok(review.is_solved().into());
            }
        }
        Ok(Answer::Yes)
    }
}

fn action(step: Move) -> &'static str {
    if step.puts_on() { "on" } else { "off" }
}

fn in_words(step: Move) -> String {
    match step.rings().into_inner() {
        (first, last) if first == last => format!("ring {first} {}", action(step)),
        _ => format!("rings 1 and 2 {}", action(step)),
    }
}

/// Adds 1 to a number in decimal digits, which is cheaper than converting a long one at each move.
fn count_up(digits: &mut Vec<u8>) {
    let nines = digits.iter().rev().take_while(|&&digit| digit == b'9').count();
    let kept = digits.len() - nines;
    digits[kept..].fill(b'0');
    if kept == 0 { digits.insert(0, b'1') } else { digits[kept - 1] += 1 }
}

fn write_steps(args: &PuzzleArgs, puzzle: &Puzzle, skip: &Natural, limit: usize, out: &mut Out) -> Result<Answer> {
    let moves = puzzle.solve_after(skip);
    let (mut number, mut state) = (skip.to_string().into_bytes(), moves.state().to_text(args.first()).into_bytes());
    let (rings, mut margin) = (state.len(), 0);
    if !out.is_json {
        let fewest = puzzle.distance().to_string();
        margin = fewest.len().min(12);
        writeln!(out, "{}\nFewest: {}", args.describe(puzzle), counted(abridged(fewest, "digits"), "move", "moves"))?;
    }
    let width = "ring  off".len() + rings.to_string().len();
    let width = if args.paired { width.max("rings 1 and 2 off".len()) } else { width };
    for step in moves.take(limit) {
        count_up(&mut number);
        step.rings().for_each(|ring| state[if args.first_ring == End::Left { ring - 1 } else { rings - ring }] ^= 1);
        let (number, state) = (String::from_utf8_lossy(&number), String::from_utf8_lossy(&state));
        if out.is_json {
            let (action, ring) = (action(step), step.rings().into_inner().1);
            let pair = if step.rings().count() == 2 { "1," } else { "" };
            writeln!(out, r#"{{"step":"{number}","action":"{action}","rings":[{pair}{ring}],"state":"{state}"}}"#)?;
        } else {
            writeln!(out, "{number:>margin$}. {:width$}  {state}", in_words(step))?;
        }
    }
    Ok(Answer::Yes)
}

fn review_json(review: &Review) -> serde_json::Value {
    match review.illegal() {
        Some((step, rule)) => json!({ "legal": false, "step": step, "reason": rule.to_string() }),
        None => json!({
            "legal": true,
            "solved": review.is_solved(),
            "remaining": review.rest().distance().to_string(),
            "wasted": review.wasted().to_string(),
        }),
    }
}

fn write_review(args: &PuzzleArgs, puzzle: &Puzzle, review: &Review, out: &mut Out) -> Result<()> {
    let moves = |count: &Natural| counted(abridged(count, "digits"), "move", "moves");
    writeln!(out, "{}", args.describe(puzzle))?;
    let (made, state) = (moves(&review.made().into()), args.show(review.rest().start()));
    match review.illegal() {
        Some((step, rule @ Illegal::Unpaired)) => writeln!(out, "Step {step} is illegal: {rule}; --paired allows it.")?,
        Some((step, rule)) => writeln!(out, "Step {step} is illegal: {rule}.\nBefore it, the rings are {state}.")?,
        None if review.is_solved() && review.wasted().bit_len() == 0 => writeln!(out, "Solved in {made}, the fewest.")?,
        None if review.is_solved() => writeln!(out, "Solved in {made}; the fewest is {}.", puzzle.distance())?,
        None => writeln!(out, "Legal so far, but not solved: after {made} the rings are {state}.")?,
    }
    let wasted = moves(review.wasted());
    if let Some((step, right)) = review.wrong_turn() {
        writeln!(
            out,
            "Step {step} was the first wrong turn: the shortest way has {} there. Wasted: {wasted}.",
            in_words(right)
        )?;
    } else if review.wasted().bit_len() > 0 {
        writeln!(out, "The goal was reached at step {}, and left again. Wasted: {wasted}.", puzzle.distance())?;
    }
    if let Some(next) = review.rest().solve().next() {
        writeln!(out, "Still to go: {}. Next: {}.", moves(&review.rest().distance()), in_words(next))?;
    }
    Ok(())
}
