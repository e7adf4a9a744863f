//! The Nim commands.

use super::{Body, Command, Reply, Run, Takes};
use crate::fault::{Expected, Origin, Result, Usage, Within};
use crate::lesson;
use crate::nim::{self, BOUNDS, Game, Request, SumFormat};
use crate::option::{COMMAND_LINE, Choice, Context, Form, Kind, Options, PACKAGES, Position, Type, choices, options};
use crate::value::Value;
use alloff::Natural;
use alloff::nim::{Bound, Factor, Rules};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "nim solve",
        about: "Say who wins and why, and list the winning takes",
        examples: &[
            "alloff nim solve 48                  the opening move",
            "alloff nim solve 45 --max 6          after the opponent took 3",
            "alloff nim solve 1e100 --factor 3/2 --misere",
            "alloff nim solve 4 7 12 --bound each several piles",
        ],
        groups: &[PilesOptions::GROUP, FactorOptions::GROUP, GameOptions::GROUP],
        unlisted: &[],
        takes: Takes::Numbers,
        body: solve,
    },
    Command {
        name: "nim check",
        about: "Replay a game, and name each take that threw a win away",
        examples: &["alloff nim check 53 1 2 3", "alloff nim check 20 2 5"],
        groups: &[
            PileOptions::GROUP,
            FactorOptions::GROUP,
            GameOptions::GROUP,
            TakesOptions::GROUP,
        ],
        unlisted: &[],
        takes: Takes::Numbers,
        body: check,
    },
    Command {
        name: "nim grundy",
        about: "Print a pile's Grundy value: the size of the heap in ordinary Nim that it plays like",
        examples: &["alloff nim grundy 20", "alloff nim grundy 1000 --max 1000 --factor 3"],
        groups: &[PileOptions::GROUP, FactorOptions::GROUP],
        unlisted: &[],
        takes: Takes::Numbers,
        body: grundy,
    },
    Command {
        name: "nim zeckendorf",
        about: "Write a number as a sum of Fibonacci numbers of which no two are neighbours",
        examples: &["alloff nim zeckendorf 48", "alloff nim zeckendorf 1e100 --format bits"],
        groups: &[SumOptions::GROUP],
        unlisted: &[],
        takes: Takes::Numbers,
        body: zeckendorf,
    },
];

options! {
    pub struct PilesOptions {
        /// The number of stones in the pile. Give several numbers for several piles
        #[option(position(Position::Subject))]
        pub stones: Numbers,
        /// With several piles, the take that limits the next: the last from the same pile (each), or from any pile (shared)
        #[option(parameter_in(PACKAGES))]
        pub bound: Option<Bound>,
        /// The most stones that may be taken now. If each pile has its own bound, you may give a number for each
        #[option(value_name("Q"), default_told("all but one; with a shared bound, any number"), parameter_in(PACKAGES))]
        pub max: Option<Numbers>,
        /// Also show how to find the answer by hand
        pub explain: bool,
    }
}

options! {
    pub struct PileOptions {
        /// The number of stones in the pile
        #[option(position(Position::Subject))]
        pub stones: Natural,
        /// The most stones that may be taken now
        #[option(value_name("Q"), default_told("all but one, as on the first move"))]
        pub max: Option<Natural>,
    }
}

options! {
    pub struct FactorOptions {
        /// A take may be up to this many times the last take, such as 3, 3/2 or 1.5
        #[option(value_name("K"), default("2"))]
        pub factor: Factor,
        /// A take must be less than the factor times the last take
        pub less_than: bool,
    }
}

options! {
    pub struct GameOptions {
        /// Whoever takes the last stone loses
        pub misere: bool,
        /// List at most this many winning takes
        #[option(value_name("M"), default("20"))]
        pub limit: usize,
    }
}

options! {
    pub struct TakesOptions {
        /// The takes of both players, in turn
        #[option(value_name("TAKE"), position(Position::AfterSubject), parameter_in(PACKAGES))]
        pub takes: Option<Played>,
    }
}

options! {
    pub struct SumOptions {
        /// The number to write as a sum
        #[option(value_name("N"), position(Position::Subject))]
        pub number: Natural,
        /// How to write the sum
        #[option(default("sum"), only_on(COMMAND_LINE))]
        pub format: SumFormat,
    }
}

choices!(
    SumFormat,
    Form::Choice,
    [
        "sum" => Self::Sum; "48 = 34 + 13 + 1; past 1,000 digits or so, the terms are written F(9) + F(7) + F(2)",
        "bits" => Self::Bits; "10100001",
    ]
);

impl Kind for Bound {
    const TYPE: Type = Type::one_of(Form::Choice, || {
        BOUNDS.map(|(name, _)| Choice { name, help: "" }).into()
    });

    fn read(value: Value, context: Context) -> Result<Self> {
        let word = context.chosen(value, Self::TYPE)?;
        let known = BOUNDS.into_iter().find(|(name, _)| *name == word);
        known
            .map(|(_, bound)| bound)
            .ok_or_else(|| context.not_a_choice(&word, Self::TYPE))
    }
}

impl Kind for Factor {
    const TYPE: Type = Type::new(Form::Number, "Integer | float | Fraction | Decimal", "Integer");

    fn read(value: Value, context: Context) -> Result<Self> {
        context.parsed(value, str::parse)
    }
}

/// One number, or a list of them. The command reads each, since it knows what to call them in a fault.
pub enum Numbers {
    One(Value),
    List(Vec<Value>),
}

impl Kind for Numbers {
    const TYPE: Type = Type::new(
        Form::Numbers,
        "Integer | Sequence[Integer]",
        "Integer | readonly Integer[]",
    );

    fn read(value: Value, _: Context) -> Result<Self> {
        Ok(if let Value::List(items) = value {
            Self::List(items.into())
        } else {
            Self::One(value)
        })
    }
}

impl Numbers {
    /// A fault is blamed on `alone`, or on the `nth` of a list, from 1.
    fn naturals(self, alone: Origin, nth: impl Fn(usize) -> Origin) -> Result<Vec<Natural>> {
        match self {
            Self::One(value) => Ok(vec![value.natural().within(&alone)?]),
            Self::List(items) => items
                .into_iter()
                .zip(1..)
                .map(|(item, place)| item.natural().within(&nth(place)))
                .collect(),
        }
    }
}

pub enum Played {
    /// With white space between them.
    Text(String),
    List(Vec<Value>),
}

impl Kind for Played {
    const TYPE: Type = Type::new(
        Form::SpacedNumbers,
        "Iterable[Integer] | str",
        "Iterable<Integer> | string",
    );

    fn read(value: Value, _: Context) -> Result<Self> {
        match value {
            Value::Text(text) => Ok(Self::Text(text)),
            Value::List(takes) => Ok(Self::List(takes.into())),
            other => Err(other.is_not(Expected::List)),
        }
    }
}

impl Run<'_, '_> {
    fn take_rules(&mut self) -> Result<Rules> {
        let FactorOptions { factor, less_than } = self.arguments.take()?;
        Ok(Rules::default().with_factor(factor).with_less_than(less_than))
    }

    fn take_pile(&mut self) -> Result<Request> {
        let rules = self.take_rules()?;
        let GameOptions { misere, limit } = self.arguments.take()?;
        let PileOptions { stones, max } = self.arguments.take().within(&Origin::Pile)?;
        Ok(Request {
            stones,
            max,
            rules: rules.with_misere(misere),
            limit,
        })
    }
}

fn solve<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let rules = run.take_rules()?;
    let GameOptions { misere, limit } = run.arguments.take()?;
    let PilesOptions {
        stones,
        bound,
        max,
        explain,
    } = run.arguments.take()?;
    // In a package, the form of the answer follows the form of the call, and not the length of a list.
    let is_list_of_one = matches!(&stones, Numbers::List(piles) if piles.len() == 1);
    let piles = stones.naturals(Origin::Pile, Origin::NthPile)?;
    if is_list_of_one && bound.is_none() {
        return Err(Usage::missing("bound"));
    }
    let max = max
        .map(|max| max.naturals(Origin::Option("max"), |_| Origin::Option("max")))
        .transpose()?;
    let game = Game {
        piles,
        bound,
        max: max.unwrap_or_default(),
        rules: rules.with_misere(misere),
        limit,
    };
    let answer = game.solve(run.runner)?;
    let lesson = explain.then(|| lesson::nim::lesson(&answer)).transpose()?;
    Ok(Reply::Report(run.report(Body::NimSolved(answer)).with_lesson(lesson)))
}

fn check<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let request = run.take_pile()?;
    let TakesOptions { takes } = run.arguments.take()?;
    let checked = match takes.unwrap_or(Played::List(Vec::new())) {
        Played::Text(text) => request.check(nim::takes(&text), run.runner)?,
        Played::List(takes) => {
            let takes = takes
                .into_iter()
                .zip(1..)
                .map(|(take, number)| take.natural().within(&Origin::Take(number)));
            request.check(takes, run.runner)?
        }
    };
    Ok(Reply::Report(run.report(Body::NimChecked(checked))))
}

fn grundy<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let grundy = run.take_pile()?.grundy(run.runner)?;
    Ok(Reply::Report(run.report(Body::Grundy(grundy))))
}

fn zeckendorf<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let SumOptions { number, format } = run.arguments.take().within(&Origin::Number)?;
    let sum = nim::zeckendorf(number, format, run.runner)?;
    Ok(Reply::Report(run.report(Body::Sum(sum))))
}
