//! The work of the Nim commands, and their reports.

mod several;

pub use several::{Answer, BOUNDS, Game, PileMove, SolvedPiles};

use crate::fault::ValueFault;
use crate::fault::{Fault, Origin, Result, Within};
use crate::host::Runner;
use crate::report::{Always, Big, IllegalStep};
use alloff::nim::{Illegal, Position, Review, Rules, Solution, Zeckendorf};
use alloff::{ErrorKind, Natural, Quoted};
use serde::{Serialize, Serializer};

pub struct Request {
    pub stones: Natural,
    /// `None` is the opening rule.
    pub max: Option<Natural>,
    pub rules: Rules,
    /// How many winning takes to list.
    pub limit: usize,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Solved {
    /// Whether the player to move wins.
    pub wins: bool,
    /// The winning takes, from the smallest.
    #[ts(type = "bigint[]")]
    pub takes: Vec<Big>,
    /// How many winning takes there are, listed or not.
    pub count: usize,
    #[serde(skip)]
    pub position: Position,
    #[serde(skip)]
    pub solution: Solution,
}

#[derive(Serialize)]
pub struct Checked {
    #[serde(flatten)]
    pub verdict: Verdict,
    #[serde(skip)]
    pub start: Position,
    #[serde(skip)]
    pub review: Review,
    /// The take that the replay ended on.
    #[serde(skip)]
    pub last_take: Option<Natural>,
}

#[derive(Serialize, ts_rs::TS)]
#[serde(untagged)]
pub enum Verdict {
    Legal {
        /// Whether every step keeps the rules.
        #[ts(type = "true")]
        legal: Always<true>,
        /// The steps, from 1, that threw a win away.
        mistakes: Vec<usize>,
        /// What is left.
        #[ts(type = "bigint")]
        stones: Big,
        /// The most that may be taken next.
        #[ts(type = "bigint")]
        max: Big,
        /// The winning takes from there.
        #[ts(type = "bigint[]")]
        takes: Vec<Big>,
    },
    Illegal(#[ts(inline)] IllegalStep<Illegal>),
}

#[derive(Serialize)]
pub struct Grundy {
    pub grundy: u64,
}

fn listed(solution: &Solution, limit: usize) -> Vec<Big> {
    solution.takes().take(limit).map(Big).collect()
}

impl Solved {
    pub fn new(position: Position, solution: Solution, limit: usize) -> Self {
        let count = solution.takes().len();
        Self {
            wins: solution.wins(),
            takes: listed(&solution, limit),
            count,
            position,
            solution,
        }
    }
}

impl Request {
    pub fn grundy(&self, runner: &Runner) -> Result<Grundy> {
        Ok(Grundy {
            grundy: runner.run(|control| self.position().grundy(control))?,
        })
    }

    pub fn position(&self) -> Position {
        let stones = self.stones.clone();
        let rules = self.rules.clone();
        match &self.max {
            Some(max) => Position::new(stones, max.clone(), rules),
            None => Position::opening(stones, rules),
        }
    }

    pub fn solve(&self, runner: &Runner) -> Result<Solved> {
        let position = self.position();
        let solution = runner.run(|control| alloff::nim::Solver::default().solve(&position, control))?;
        Ok(Solved::new(position, solution, self.limit))
    }

    /// Replays the takes of both players. A take that cannot be read is a fault, even after an illegal one.
    pub fn check(&self, mut takes: impl Iterator<Item = Result<Natural>>, runner: &Runner) -> Result<Checked> {
        let start = self.position();
        let mut last_take = None;
        let mut fault = None;
        let readable = takes
            .by_ref()
            .map_while(|take| take.map_err(|cause| fault = Some(cause)).ok());
        let review =
            runner.run(|control| start.check(readable.inspect(|take| last_take = Some(take.clone())), control))?;
        if let Some(fault) = fault.or_else(|| takes.find_map(Result::err)) {
            return Err(fault);
        }
        let verdict = match review.illegal() {
            Some((step, rule)) => Verdict::Illegal(IllegalStep {
                legal: Always,
                step,
                reason: runner.with_words(rule),
            }),
            None => Verdict::Legal {
                legal: Always,
                mistakes: review.mistakes().iter().map(|mistake| mistake.step).collect(),
                stones: Big(review.rest().stones().clone()),
                max: Big(review.rest().max().clone()),
                takes: listed(review.solution(), self.limit),
            },
        };
        Ok(Checked {
            verdict,
            start,
            review,
            last_take,
        })
    }
}

/// The takes in a text, with white space between them.
pub fn takes(text: &str) -> impl Iterator<Item = Result<Natural>> {
    let read = |word: &str| {
        let word = word.trim_end_matches([',', '，']);
        word.parse().map_err(|error: alloff::Error| match error.kind() {
            // Only commas make a number ambiguous.
            ErrorKind::Ambiguous => ValueFault::TakesWithCommas {
                typed: Quoted::new(word),
            }
            .into(),
            _ => Fault {
                place: None,
                ..error.into()
            },
        })
    };
    text.split_whitespace()
        .zip(1..)
        .map(move |(word, number)| read(word).within(&Origin::Take(number)))
}

/// A number as a sum of Fibonacci numbers.
#[derive(Serialize, ts_rs::TS)]
pub struct Sum {
    /// The index of each term, largest first, with F(1) = F(2) = 1.
    #[serde(serialize_with = "indices", rename = "indices")]
    #[ts(type = "number[]")]
    pub terms: Zeckendorf,
    #[serde(skip)]
    pub number: Natural,
    #[serde(skip)]
    pub format: SumFormat,
}

/// How a sum is written for a person.
#[derive(Clone, Copy, PartialEq)]
pub enum SumFormat {
    Sum,
    Bits,
}

fn indices<S: Serializer>(terms: &Zeckendorf, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_seq(terms.indices())
}

pub fn zeckendorf(number: Natural, format: SumFormat, runner: &Runner) -> Result<Sum> {
    Ok(Sum {
        terms: runner.run(|control| Zeckendorf::of(&number, control))?,
        number,
        format,
    })
}
