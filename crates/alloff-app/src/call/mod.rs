//! The commands as functions, for the Python and JavaScript packages.
//!
//! A package turns its language's values into [`Value`]s, makes a [`Call`], and turns what is [`Returned`] back.
//! Results are the reports that make the JSON, with real integers.

pub mod declarations;
mod refusal;
mod session;
mod stream;
#[cfg(test)]
mod tests;

pub use crate::command::Report;
pub use crate::lights::prepared_puzzle::PreparedPuzzle;
pub use refusal::Refusal;
pub use session::{Outcome, Platform};
pub use stream::{Item, Stream};

use crate::command::{self, Body, Command, Reply, Run, Takes, fields_of};
use crate::fault::{CallFault, Origin, Result, Within};
use crate::host::Runner;
use crate::lights::cells::Cells;
use crate::load::tree::Tree;
use crate::option::{self, Arguments, Context, Kind, LanguageOption, Options, Position};
use crate::value::Value;
use crate::voice::Language;
use alloff::Quoted;

pub struct Call<'a> {
    /// Such as `lights solve`.
    pub command: &'a str,
    /// What the command takes before its options.
    pub subject: Value,
    pub options: Vec<(String, Value)>,
    /// The prepared puzzle of a Lights Out command.
    pub prepared_puzzle: Option<&'a PreparedPuzzle>,
}

pub enum Returned {
    Value(Value),
    Report(Report),
    Reports(Vec<Report>),
    /// The levels, and the other keys of a pack's document.
    Pack {
        head: Value,
        levels: Vec<Report>,
    },
    Stream(Stream),
    PreparedPuzzle(Box<PreparedPuzzle>),
}

impl From<Option<Item>> for Returned {
    /// The end of a stream is nothing.
    fn from(item: Option<Item>) -> Self {
        match item {
            Some(Item::Solution(report)) => Self::Report(report),
            Some(Item::Move(fields)) => Self::Value(fields),
            None => Self::Value(Value::Nothing),
        }
    }
}

impl Call<'_> {
    pub fn make(self, platform: &dyn Platform) -> Outcome<Returned> {
        session::hosted(platform, |runner| self.run(runner))
    }

    fn run(mut self, runner: &mut Runner) -> Result<Returned> {
        let name = self.command;
        let command = command::named(name).ok_or_else(|| CallFault::NoSuchCommand {
            name: Quoted::new(name),
        })?;
        self.spread_level(command);
        self.spread_subject(command);
        match command.takes {
            Takes::Shape => self.take_subject_as_size(),
            Takes::Numbers => self.subject.list_every_set(),
            Takes::Position if !self.has_option("batch") => {}
            Takes::Position | Takes::Levels => self.subject.list_set(),
        }
        // The language comes first, since any other fault is said in it.
        runner.voice.language = self.language(runner)?;
        let prepared_puzzle = self.prepared_puzzle;
        let is_flat = self.subject.is_flat_list();
        let arguments = self.arguments(command, runner)?;
        let mut reply = command.run(Run {
            arguments,
            runner,
            prepared_puzzle,
        })?;
        if let Some(lights) = lights_in(&mut reply) {
            lights.is_listed = is_flat;
        }
        returned(reply, runner)
    }

    /// A level of a pack is its board, and its rules fill the options that were left open.
    fn spread_level(&mut self, command: &Command) {
        let (Some(board), Some(Value::Map(rules))) = (self.subject.get("board"), self.subject.get("rules")) else {
            return;
        };
        if command.takes == Takes::Levels || self.has_option("batch") {
            return;
        }
        if self.prepared_puzzle.is_none() {
            let open = Vec::from_iter(rules.iter().filter(|(key, _)| !self.has_option(key)).cloned());
            self.options.extend(open);
        }
        self.subject = board.clone();
    }

    /// A map in the subject's place is the options, unless it is a wiring, a file of levels, or the lights of links that
    /// are given apart.
    fn spread_subject(&mut self, command: &Command) {
        let holds_levels = command.takes == Takes::Levels || Tree::of_value(&self.subject).is_pack();
        let has_links = ["links", "matrix", "wiring", "preset"]
            .iter()
            .any(|name| self.has_option(name));
        let may_be_map = self.prepared_puzzle.is_some() || has_links || holds_levels || self.subject.is_wiring();
        match std::mem::take(&mut self.subject) {
            Value::Map(entries) if !may_be_map => self.options.extend(entries),
            other => self.subject = other,
        }
    }

    fn has_option(&self, name: &str) -> bool {
        let is_given = |value: &Value| !matches!(value, Value::Nothing | Value::Flag(false));
        self.options.iter().any(|(key, value)| key == name && is_given(value))
    }

    /// Where only a puzzle's shape matters, `info(5)` and `info((5, 6))` give its size.
    fn take_subject_as_size(&mut self) {
        let is_size = match &self.subject {
            Value::Small(_) => true,
            // Beside a size or links, a pair can only be two lights.
            Value::List(pair) => {
                matches!(pair[..], [Value::Small(1..), Value::Small(1..)])
                    && !["size", "links", "matrix", "wiring"]
                        .iter()
                        .any(|name| self.has_option(name))
            }
            _ => false,
        };
        if is_size {
            self.options
                .push(("size".to_owned(), std::mem::take(&mut self.subject)));
        }
    }

    fn language(&self, runner: &Runner) -> Result<Language> {
        let given = self
            .options
            .iter()
            .find(|(key, value)| key == "lang" && !value.is_nothing());
        let context = Context {
            option: "lang",
            front: runner.voice.front,
        };
        let tag = given.map(|(_, tag)| String::read(tag.clone(), context)).transpose();
        match (tag.within(&Origin::Option("lang"))?, self.prepared_puzzle) {
            (None, Some(prepared_puzzle)) => Ok(prepared_puzzle.language),
            (tag, _) => option::language(tag),
        }
    }

    fn arguments(self, command: &Command, runner: &Runner) -> Result<Arguments> {
        let front = runner.voice.front;
        let is_prepared = self.prepared_puzzle.is_some();
        let own = command
            .options(front)
            .filter(move |option| !(is_prepared && option.is_of_puzzle));
        let mut arguments = Arguments::of_keywords(front, LanguageOption::GROUP.on(front).chain(own), self.options)?;
        if let Some(subject) = command
            .options(front)
            .find(|option| option.position == Position::Subject)
        {
            arguments.add(subject, self.subject)?;
        }
        Ok(arguments)
    }
}

/// The caller's own lights, if the reply gives them back.
fn lights_in<'r>(reply: &'r mut Reply) -> Option<&'r mut Cells> {
    match reply {
        Reply::Lights(lights) => Some(lights),
        Reply::Report(report) => match &mut *report.body {
            Body::Checked(checked) => Some(&mut checked.board),
            Body::Read(read) => Some(&mut read.board),
            _ => None,
        },
        _ => None,
    }
}

/// A package gets a file's reports as one list, and a lone number as itself.
fn returned(reply: Reply, runner: &Runner) -> Result<Returned> {
    Ok(match reply {
        Reply::Report(report) => match &*report.body {
            Body::Distance(distance) => Returned::Value(distance.moves.0.clone().into()),
            Body::Grundy(grundy) => Returned::Value(Value::Small(grundy.grundy as i64)),
            _ => Returned::Report(report),
        },
        Reply::Reports(reports) => Returned::Reports(reports.collect()),
        Reply::Pack(pack) => Returned::Pack {
            head: pack.head(),
            levels: pack.into_reports(runner).collect(),
        },
        Reply::Batch(mut batch) => {
            let mut reports = Vec::new();
            while let Some(entry) = batch.next_entry(|| {})? {
                reports.push(Report::new(Body::Entry(entry), runner));
            }
            batch.finish()?;
            Returned::Reports(reports)
        }
        Reply::Audit(mut audit) => {
            let mut reports = Vec::new();
            while let Some(entry) = audit.next_entry()? {
                reports.push(Report::new(Body::Audited(entry), runner));
            }
            audit.finish()?;
            Returned::Reports(reports)
        }
        Reply::Solutions(solutions) => Returned::Stream(Stream::of_solutions(solutions, runner)),
        Reply::Moves(moves) => Returned::Stream(Stream::of_moves(&moves, runner)),
        Reply::Lights(lights) => Returned::Value(fields_of(&lights)),
        Reply::Value(value) => Returned::Value(value),
        Reply::PreparedPuzzle(prepared_puzzle) => Returned::PreparedPuzzle(prepared_puzzle),
    })
}
