//! `alloff nim`.

use crate::failure::{Answer, Context, Result};
use crate::input;
use crate::output::Out;
use crate::words::{abridged, counted, listed};
use alloff::Natural;
use alloff::nim::{Position, Review, Rules, Solution, Zeckendorf};
use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;
use std::io::Write;

#[derive(Subcommand)]
pub enum Command {
    /// Say who wins and why, and list the winning takes
    #[command(after_help = "Examples:
  alloff nim solve 48                  the opening move
  alloff nim solve 45 --max 6          after the opponent took 3
  alloff nim solve 10^100 --factor 3/2 --misere")]
    Solve(GameArgs),
    /// Replay a game, and name each take that threw a win away
    #[command(after_help = "Examples:
  alloff nim check 53 1 2 3
  alloff nim check 20 2 5")]
    Check {
        #[command(flatten)]
        game: GameArgs,
        /// The takes of both players, in turn
        #[arg(value_name = "TAKE", allow_negative_numbers = true)]
        takes: Vec<String>,
    },
    /// Write a number as a sum of Fibonacci numbers with no two neighbours
    #[command(after_help = "Examples:
  alloff nim zeckendorf 48
  alloff nim zeckendorf 10^100 --format bits")]
    Zeckendorf {
        /// The number
        #[arg(value_name = "N", allow_negative_numbers = true)]
        number: String,
        /// How to write it
        #[arg(long, value_enum, default_value_t = Format::Sum)]
        format: Format,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// 48 = 34 + 13 + 1; past 1,000 digits or so, the terms are written F(9) + F(7) + F(2)
    Sum,
    /// 10100001
    Bits,
}

#[derive(Args)]
pub struct GameArgs {
    /// The stones in the pile
    #[arg(allow_negative_numbers = true)]
    stones: String,
    /// The most that may be taken now [default: all but one, the opening rule]
    #[arg(long, value_name = "Q", allow_negative_numbers = true)]
    max: Option<String>,
    /// A take may be up to K times the last: 3, 3/2 or 1.5
    #[arg(long, value_name = "K", default_value = "2", allow_negative_numbers = true)]
    factor: String,
    /// The last stone loses
    #[arg(long)]
    misere: bool,
    /// List at most M winning takes
    #[arg(long, value_name = "M", default_value = "20", allow_negative_numbers = true)]
    limit: String,
}

impl GameArgs {
    /// The position, and how many takes to list.
    fn read(&self) -> Result<(Position, usize)> {
        let rules = Rules::default()
            .with_factor(input::text(&self.factor)?.parse().within("--factor")?)
            .with_misere(self.misere);
        let stones = input::number(&self.stones, "the pile")?;
        let position = match &self.max {
            Some(max) => Position::new(stones, input::number(max, "--max")?, rules),
            None => Position::opening(stones, rules),
        };
        Ok((position, input::count(&self.limit, "--limit")?))
    }
}

impl Command {
    pub fn run(self, out: &mut Out) -> Result<Answer> {
        match self {
            Self::Solve(game) => {
                let (position, limit) = game.read()?;
                let solution = position.solve()?;
                if out.is_json {
                    out.json(&json!({ "wins": solution.wins(), "takes": takes(&solution, limit), "count": solution.takes().len() }))?;
                } else {
                    writeln!(out, "{}", describe(&position))?;
                    write_verdict(&position, &solution, limit, out)?;
                }
            }
            Self::Check { game, takes } => {
                let (position, limit) = game.read()?;
                let takes = read_takes(&takes)?;
                let review = position.check(&takes)?;
                if out.is_json {
                    out.json(&review_json(&review, limit))?
                } else {
                    write_review(&position, &takes, &review, limit, out)?
                }
                return Ok(review.illegal().is_none().into());
            }
            Self::Zeckendorf { number, format } => {
                write_zeckendorf(&input::number(&number, "the number")?, format, out)?
            }
        }
        Ok(Answer::Yes)
    }
}

fn read_takes(values: &[String]) -> Result<Vec<Natural>> {
    let mut takes = Vec::new();
    for value in values {
        for word in input::text(value)?.split_whitespace() {
            let take = word.trim_end_matches([',', '，']).parse().map_err(|error: alloff::Error| match error.kind() {
                alloff::ErrorKind::Ambiguous => format!("{error}, and put spaces between takes"),
                _ => error.to_string(),
            });
            takes.push(take.within(format_args!("take {}", takes.len() + 1))?);
        }
    }
    Ok(takes)
}

fn takes(solution: &Solution, limit: usize) -> Vec<String> {
    solution.takes().take(limit).map(|take| take.to_string()).collect()
}

/// A number for prose. Turning a huge one into decimal would cost more than solving it.
fn brief(number: &Natural) -> String {
    match number.bit_len() {
        0..=20_000 => abridged(number, "digits"),
        bits => format!("(about {:.0} digits)", bits as f64 * std::f64::consts::LOG10_2),
    }
}

fn pile(position: &Position) -> String {
    format!("{}, at most {} to be taken", counted(brief(position.stones()), "stone", "stones"), brief(position.max()))
}

fn describe(position: &Position) -> String {
    let rules = position.rules();
    format!(
        "Puzzle: {}, factor {}, the last stone {}",
        pile(position),
        rules.factor(),
        if rules.is_misere() { "loses" } else { "wins" }
    )
}

fn write_verdict(position: &Position, solution: &Solution, limit: usize, out: &mut Out) -> Result<()> {
    let Some(smallest) = solution.terms().next_back() else {
        return Ok(match (position.stones().bit_len(), solution.wins()) {
            (0, true) => {
                writeln!(out, "The game is over. The other player took the last stone, so the player to move has won.")
            }
            (0, false) => {
                writeln!(out, "The game is over. The other player took the last stone, so the player to move has lost.")
            }
            _ => writeln!(out, "The player to move loses: only the last stone is left."),
        }?);
    };
    let sum = match solution.terms().len() {
        count if count <= 12 => solution.terms().map(|term| brief(&term)).collect::<Vec<_>>().join(" + "),
        count => format!("... + {} ({count} terms)", brief(&smallest)),
    };
    let last_stone = if position.rules().is_misere() { ", and the last stone" } else { "" };
    writeln!(out, "{} = {sum}{last_stone}", brief(position.stones()))?;
    if !solution.wins() {
        writeln!(out, "The player to move loses: the smallest term, {}, is more than may be taken.", brief(&smallest))?;
        return Ok(());
    }
    writeln!(out, "The player to move wins: the smallest term, {}, may be taken.", brief(&smallest))?;
    let (shown, count) = (takes(solution, limit), solution.takes().len());
    if !shown.is_empty() {
        writeln!(out, "Take {}.", listed(&shown, "or"))?;
    }
    if shown.len() < count {
        writeln!(out, "There are {count} winning takes in all; --limit lists more.")?;
    }
    Ok(())
}

fn review_json(review: &Review, limit: usize) -> serde_json::Value {
    match review.illegal() {
        Some((step, rule)) => json!({ "legal": false, "step": step, "reason": rule.to_string() }),
        None => json!({
            "legal": true,
            "mistakes": review.mistakes().iter().map(|mistake| mistake.step).collect::<Vec<_>>(),
            "stones": review.rest().stones().to_string(),
            "max": review.rest().max().to_string(),
            "takes": takes(review.solution(), limit),
        }),
    }
}

fn write_review(start: &Position, takes: &[Natural], review: &Review, limit: usize, out: &mut Out) -> Result<()> {
    let player = |step: usize| 2 - step % 2;
    writeln!(out, "{}", describe(start))?;
    for mistake in review.mistakes() {
        let (step, stones, better) = (mistake.step, brief(&mistake.stones), &mistake.winning_take);
        writeln!(
            out,
            "Step {step} threw a win away: player {} took {} of {stones}, where taking {better} wins.",
            player(step),
            brief(&takes[step - 1])
        )?;
    }
    if let Some((step, rule)) = review.illegal() {
        writeln!(out, "Step {step} is illegal: player {} took {}, but {rule}.", player(step), brief(&takes[step - 1]))?;
        return Ok(());
    }
    if review.mistakes().is_empty() {
        writeln!(out, "No take threw a win away.")?;
    }
    if review.rest().stones().bit_len() == 0 && !takes.is_empty() {
        let winner = player(takes.len() + usize::from(review.solution().wins()));
        writeln!(out, "The game is over, and player {winner} has won.")?;
        return Ok(());
    }
    writeln!(out, "Now: {}, player {} to move", pile(review.rest()), player(takes.len() + 1))?;
    write_verdict(review.rest(), review.solution(), limit, out)
}

fn write_zeckendorf(number: &Natural, format: Format, out: &mut Out) -> Result<()> {
    /// Past this, writing every term out would take quadratic space.
    const MOST_BITS_IN_FULL: usize = 3400;
    #[derive(serde::Serialize)]
    struct Json {
        indices: Vec<usize>,
    }
    let sum = Zeckendorf::of(number);
    if out.is_json {
        out.json(&Json { indices: sum.indices().collect() })?;
    } else if matches!(format, Format::Bits) {
        writeln!(out, "{}", sum.to_bits())?;
    } else if number.bit_len() <= MOST_BITS_IN_FULL {
        let terms: Vec<String> = sum.terms().map(|term| term.to_string()).collect();
        writeln!(out, "{number} = {}", if terms.is_empty() { "0".to_owned() } else { terms.join(" + ") })?;
    } else {
        write!(out, "{}", brief(number))?;
        sum.indices()
            .enumerate()
            .try_for_each(|(i, index)| write!(out, " {} F({index})", if i == 0 { '=' } else { '+' }))?;
        writeln!(out)?;
    }
    Ok(())
}
