//! The rings commands.

use super::{Body, Command, Moves, MovesFormat, Reply, Run, Takes};
use crate::fault::{Expected, Fault, Result, ValueFault, Way};
use crate::host::Note;
use crate::lesson;
use crate::load::printed::without_prose;
use crate::option::{COMMAND_LINE, Context, Form, Kind, Options, Type, options};
use crate::rings::{RingsOptions, Setup};
use crate::say;
use crate::value::Value;
use crate::voice::Front;
use alloff::{Data, Natural};

pub const COMMANDS: &[Command] = &[
    Command {
        name: "rings solve",
        about: "List the moves of the shortest way",
        examples: &[
            "alloff rings solve                          nine rings, all on to all off",
            "alloff rings solve 111111001 --limit 1      the next move",
            "alloff rings solve --paired --format zh",
            "alloff rings solve -n 64 --skip 1e18 --limit 5",
        ],
        groups: &[RingsOptions::GROUP, MovesOptions::GROUP],
        unlisted: &[],
        takes: Takes::Position,
        body: solve,
    },
    Command {
        name: "rings distance",
        about: "Print the fewest moves",
        examples: &[
            "alloff rings distance -n 9 --paired",
            "alloff rings distance 1010 --to 0110 --first-ring left",
        ],
        groups: &[RingsOptions::GROUP],
        unlisted: &[],
        takes: Takes::Position,
        body: distance,
    },
    Command {
        name: "rings check",
        about: "Replay an attempt, and name its first illegal step or wrong turn",
        examples: &[
            r#"alloff rings check --moves "-1 -3 +1""#,
            r#"alloff rings check --moves "下一 下三 上一""#,
            r#"alloff rings check --number 6 --moves "110 010 011 001 000""#,
        ],
        groups: &[RingsOptions::GROUP, AttemptOptions::GROUP],
        unlisted: &[],
        takes: Takes::Position,
        body: check,
    },
];

fn take_setup(run: &mut Run) -> Result<Setup> {
    let options: RingsOptions = run.arguments.take()?;
    // A program says which it means, by giving text or a number.
    if run.runner.voice.front == Front::Command
        && let Some(typed) = options.likely_count()
    {
        let as_state = Way::new(
            |voice| say!(voice, "the state of two rings", "两个环的状态"),
            "rings",
            Some("2".to_owned()),
        );
        return Err(Fault::from(ValueFault::StateOrCount {
            typed: typed.to_owned(),
        })
        .asking([as_state]));
    }
    options.setup()
}

options! {
    pub struct MovesOptions {
        /// Jump over this many moves at the start
        #[option(value_name("K"))]
        pub skip: Option<Natural>,
        /// Stop after this many moves
        #[option(value_name("M"))]
        pub limit: Option<Natural>,
        /// How to write the moves
        #[option(default("steps"), only_on(COMMAND_LINE))]
        pub format: MovesFormat,
        /// Show how to find the moves by hand. The command then lists moves only if {limit} is given
        pub explain: bool,
    }
}

fn solve<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let setup = take_setup(run)?;
    let MovesOptions {
        skip,
        limit,
        format,
        explain,
    } = run.arguments.take()?;
    let lesson = explain.then(|| lesson::rings::lesson(&setup)).transpose()?;
    let skip = skip.unwrap_or_default();
    if skip.bit_len() > 0 && skip >= setup.puzzle.distance() {
        run.runner.host.note(Note::SkipsEveryMove);
    }
    let limit = limit.map(|limit| limit.to_u64().unwrap_or(u64::MAX));
    Ok(Reply::Moves(
        Moves {
            setup,
            skip,
            limit,
            format,
            lesson,
        }
        .into(),
    ))
}

fn distance<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let setup = take_setup(run)?;
    run.runner.host.announce_aside(&setup);
    Ok(Reply::Report(run.report(Body::Distance(setup.distance()))))
}

options! {
    pub struct AttemptOptions {
        /// The moves, such as -1 -3 +1 or 下1 下3 上1, or the states that the rings passed through
        #[option(value_name("TEXT"), ordered(), parameter_in(&[Front::Python]))]
        pub moves: Attempt,
    }
}

/// Text, or a list of signed rings, of states, or of steps that `solve` gave.
pub struct Attempt(Data);

impl Kind for Attempt {
    const TYPE: Type = Type::new(
        Form::Text,
        "str | Iterable[Any]",
        "string | Iterable<number | State | Move>",
    );

    fn read(value: Value, _: Context) -> Result<Self> {
        let step = |step: &Value| step.get("state").unwrap_or(step).to_data();
        Ok(Self(match value {
            Value::Text(text) => Data::Text(without_prose(&text).into()),
            Value::List(steps) => Data::List(steps.iter().map(step).collect::<Result<_>>()?),
            other => return Err(other.is_not(Expected::List)),
        }))
    }
}

fn check<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let AttemptOptions { moves: Attempt(moves) } = run.arguments.take()?;
    let checked = take_setup(run)?.check(&moves, run.runner)?;
    Ok(Reply::Report(run.report(Body::RingsChecked(checked))))
}
