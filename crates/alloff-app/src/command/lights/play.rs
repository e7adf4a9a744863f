//! The commands that follow a game: `lights check`, and for programs `hint`, `advise`, `press`, `reach`, `matrix` and
//! `prepare`.

use super::{SearchOptions, around_puzzle};
use crate::command::{Body, Command, Reply, Run, Takes, fields_of};
use crate::fault::LightsFault;
use crate::fault::{Cause, Expected, Origin, Result, Within};
use crate::host::Note;
use crate::lights::cells::{Cells, Meaning, goes_both_ways};
use crate::lights::prepared_puzzle::PreparedPuzzle;
use crate::lights::solve::Answer;
use crate::lights::{self, Request};
use crate::load::Document;
use crate::option::{COMMAND_LINE, Context, Form, Kind, PACKAGES, Type, options};
use crate::value::Value;
use crate::voice::Front;
use alloff::Effort;
use alloff::lights::{Move, Puzzle};

pub const CHECK: Command = Command {
    name: "lights check",
    about: "Replay your presses, and say what to press next",
    examples: &[
        r#"alloff lights check --board 010/110/011 --presses "(1,1) (1,2)""#,
        "alloff lights check --board 010/110/011 --presses 111/000/001",
        r#"alloff lights check boxes.toml --presses "C D x3 E x2""#,
    ],
    // Only the command line goes on to search, for its advice.
    groups: around_puzzle!(CheckOptions; SearchOptions::GROUP.only_on(COMMAND_LINE)),
    unlisted: &[],
    takes: Takes::Position,
    body: check,
};

options! {
    pub struct CheckOptions {
        /// The presses to replay: pairs in text such as (1,1) (1,2), which count from 1; names of buttons; a grid of counts; or a .txt or .pbm file
        #[option(value_name("TEXT"), may_name_file(), parameter_in(&[Front::Python]), typescript("Presses"), brief("The presses to replay"))]
        pub presses: Document,
    }
}

fn check<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    run.take_search()?;
    let CheckOptions { presses } = run.arguments.take()?;
    let setup = run.take_setup(Request::load_board)?;
    setup.check_links_known()?;
    run.allow(&setup.puzzle, 1)?;
    let picture = run.show_picture(&setup)?;
    if let Some(source) = setup
        .source
        .as_ref()
        .filter(|source| !source.shot.sure && !source.shot.doubts_board())
    {
        run.runner.host.note(Note::Unsure(source.shot.sighting.clone().into()));
    }
    let checked = lights::check::check(setup, &presses, run.runner)?;
    Ok(Reply::Report(run.report(Body::Checked(checked)).with_picture(picture)))
}

pub const HINT: Command = Command {
    name: "lights hint",
    about: "Give one press of a shortest solution",
    examples: &[],
    groups: around_puzzle!(; SearchOptions::GROUP),
    unlisted: &[],
    takes: Takes::Position,
    body: hint,
};

fn hint<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    run.take_search()?;
    let setup = run.take_setup(Request::load_board)?;
    let (_, answer) = run.answer(setup, Effort::Fewest)?;
    let Answer::Solved(solved) = &answer else {
        return Err(LightsFault::NoHint.into());
    };
    let button = first_button(&answer);
    Ok(Reply::Value(match solved.first_move() {
        Some(first) if goes_both_ways(answer.puzzle()) => {
            Value::of_entries([("button", button), ("times", Value::Small(first.times.signum()))])
        }
        _ => button,
    }))
}

/// One button of an answer's presses: its row and column from 0, or its name. It is nothing if there is no press.
fn first_button(answer: &Answer) -> Value {
    let Answer::Solved(solved) = answer else {
        return Value::Nothing;
    };
    match (solved.first_move(), answer.puzzle().wiring()) {
        (None, _) => Value::Nothing,
        (Some(first), Some(wiring)) => Value::Text(wiring.buttons()[first.column].clone()),
        (Some(first), None) => fields_of(&[first.row, first.column]),
    }
}

pub const ADVISE: Command = Command {
    name: "lights advise",
    about: "Say whether a board is solved, is impossible, or needs a press, and which",
    examples: &[],
    groups: around_puzzle!(; SearchOptions::GROUP),
    unlisted: &[],
    takes: Takes::Position,
    body: advise,
};

fn advise<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    run.take_search()?;
    let setup = run.take_setup(Request::load_board)?;
    let (_, answer) = run.answer(setup, Effort::Fewest)?;
    let (status, left) = match &answer {
        Answer::Solved(solved) if solved.summary.total == 0 => ("solved", Some(0)),
        Answer::Solved(solved) => ("press", Some(solved.summary.total)),
        Answer::Unsolvable(_) | Answer::Blocked(_) => ("impossible", None),
    };
    let is_backwards =
        matches!(&answer, Answer::Solved(solved) if solved.first_move().is_some_and(|first| first.times < 0));
    let advice = [
        ("status", status.into()),
        ("button", first_button(&answer)),
        ("left", fields_of(&left)),
        ("backwards", Value::Flag(is_backwards)),
    ];
    Ok(Reply::Value(Value::of_entries(advice)))
}

pub const PRESS: Command = Command {
    name: "lights press",
    about: "Give the lights after one press",
    examples: &[],
    groups: around_puzzle!(PressOptions, DirectionOptions),
    unlisted: &[],
    takes: Takes::Position,
    body: press,
};

options! {
    pub struct PressOptions {
        /// The button to press: its row and column from 0, or its name; or a hint that has its `button` and `times`
        #[option(parameter_in(PACKAGES))]
        pub button: Button,
    }
}

options! {
    pub struct DirectionOptions {
        /// Press it backwards, in a puzzle whose buttons go both ways
        pub backwards: bool,
    }
}

/// It can be read only once the puzzle is known.
pub struct Button(Value, Context);

impl Kind for Button {
    const TYPE: Type = Type::new(Form::Text, "Any", "unknown");

    fn read(value: Value, context: Context) -> Result<Self> {
        Ok(Self(value, context))
    }
}

impl Button {
    fn times(&self) -> Result<i64> {
        match self.0.get("times") {
            None => Ok(1),
            Some(&Value::Small(times)) => Ok(times),
            Some(other) => Err(other.is_not(Expected::Times)),
        }
    }

    fn place_in(&self, puzzle: &Puzzle) -> Result<(usize, usize)> {
        let &Self(ref given, context) = self;
        let value = given.get("button").unwrap_or(given);
        match (puzzle.wiring(), value) {
            (Some(wiring), name) => {
                let name = name.word().ok_or_else(|| name.is_not(Expected::Word))?;
                Ok((0, wiring.find_button(&name).map_err(Cause::Library)?))
            }
            (None, Value::List(pair)) if pair.len() == 2 => Ok((
                usize::read(pair[0].clone(), context)?,
                usize::read(pair[1].clone(), context)?,
            )),
            _ => Err(value.is_not(Expected::Pair)),
        }
    }
}

fn press<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let PressOptions { button } = run.arguments.take()?;
    let DirectionOptions { backwards } = run.arguments.take()?;
    let setup = run.take_setup(Request::load_board)?;
    setup.check_links_known()?;
    run.allow(&setup.puzzle, 1)?;
    let (puzzle, start) = setup.with_board()?;
    let origin = Origin::Option("button");
    let (row, column) = button.place_in(&puzzle).within(&origin)?;
    let times = button.times().within(&origin)?;
    let times = if backwards { times.saturating_neg() } else { times };
    let lights = puzzle
        .play_moves(&start, &[Move { row, column, times }])
        .within(&origin)?;
    Ok(Reply::Lights(Cells::new(lights, Meaning::Lights, &puzzle).into()))
}

pub const REACH: Command = Command {
    name: "lights reach",
    about: "Give the lights that one button changes",
    examples: &[],
    groups: around_puzzle!(PressOptions),
    unlisted: &[],
    takes: Takes::Shape,
    body: reach,
};

fn reach<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let PressOptions { button } = run.arguments.take()?;
    let puzzle = run.take_setup(Request::load)?.puzzle;
    let origin = Origin::Option("button");
    let (row, column) = button.place_in(&puzzle).within(&origin)?;
    let link = |((row, column), steps): (lights::matrix::Cell, i64)| {
        let light = match puzzle.wiring() {
            Some(wiring) => Value::Text(wiring.lights()[column].clone()),
            None => fields_of(&[row, column]),
        };
        Value::of_entries([("light", light), ("steps", Value::Small(steps))])
    };
    let reached = lights::matrix::reach(&puzzle, (row, column)).within(&origin)?;
    Ok(Reply::Value(reached.into_iter().map(link).collect()))
}

pub const MATRIX: Command = Command {
    name: "lights matrix",
    about: "Give the steps that each button moves each light",
    examples: &[],
    groups: around_puzzle!(),
    unlisted: &[],
    takes: Takes::Shape,
    body: matrix,
};

fn matrix<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let puzzle = run.take_setup(Request::load)?.puzzle;
    let cells = puzzle.rows().saturating_mul(puzzle.columns());
    run.allow(&puzzle, puzzle.wiring().map_or(cells, |wiring| wiring.buttons().len()))?;
    Ok(Reply::Value(lights::matrix::matrix(&puzzle)))
}

pub const PREPARE: Command = Command {
    name: "lights prepare",
    about: "Prepare a puzzle once, for many boards",
    examples: &[],
    groups: around_puzzle!(; SearchOptions::GROUP),
    unlisted: &[],
    takes: Takes::Shape,
    body: prepare,
};

fn prepare<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let search = run.arguments.part::<SearchOptions>();
    run.take_search()?;
    Ok(Reply::PreparedPuzzle(
        PreparedPuzzle::new(run.take_request()?, search, run.runner)?.into(),
    ))
}
