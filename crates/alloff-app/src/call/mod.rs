//! The commands as functions, for the Python and JavaScript packages.
//!
//! A package turns its language's values into [`Value`]s, makes a [`Call`], and turns the [`Reply`]
//! back. Options have the names of the flags, and are read by the same code. Results are the reports
//! that make the JSON, with real integers.

mod args;
mod lights;
mod nim;
mod output;
mod report;
mod rings;
mod stream;
mod typescript;
mod value;
mod written;

pub use crate::load::{Graph, Grid};
pub use lights::Kept;
pub use report::Report;
pub use stream::Stream;
pub use typescript::typescript;
pub use value::{Allowance, TooMuch, Value};

use crate::fault::{CallFault, Fault, Origin, Result};
use crate::host::{Host, Note, Runner, fresh_seed};
use crate::load;
use crate::voice::{Front, Sentence, Voice};
use crate::words::options::{option_name, respell};
use alloff::Quoted;
use alloff::{ErrorKind, Place};
use args::Args;
use std::cell::RefCell;
use std::time::Duration;

/// What a language lends to a call.
pub trait Platform {
    fn front(&self) -> Front;
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
    fn is_interrupted(&self) -> bool {
        false
    }
    fn seed(&self) -> u64 {
        fresh_seed()
    }
}

pub struct Call<'a> {
    /// Such as `lights solve`.
    pub command: &'a str,
    /// What the command takes before its options.
    pub subject: Value,
    pub options: Vec<(String, Value)>,
    /// The prepared puzzle of a Lights Out command.
    pub kept: Option<&'a Kept>,
}

pub enum Reply {
    Value(Value),
    Report(Report),
    Reports(Vec<Report>),
    Stream(Stream),
    Kept(Box<Kept>),
}

pub struct Outcome {
    pub reply: std::result::Result<Reply, Refusal>,
    pub notes: Vec<String>,
}

/// A fault, as the packages raise it.
#[derive(Debug)]
pub struct Refusal {
    pub kind: &'static str,
    pub message: String,
    /// The option, the argument or the file.
    pub source: Option<String>,
    pub place: Option<Place>,
}

impl Refusal {
    pub fn new(fault: &Fault, voice: Voice) -> Self {
        let kind = match fault.cause.kind() {
            ErrorKind::Ambiguous => "ambiguous",
            ErrorKind::Mismatch => "mismatch",
            ErrorKind::OutOfRange => "out-of-range",
            ErrorKind::Limit => "limit",
            ErrorKind::Unmet => "unmet",
            ErrorKind::Stopped => "stopped",
            ErrorKind::Read => "read",
            ErrorKind::Write => "write",
            _ => "syntax",
        };
        let source = fault.origin.as_ref().map(|origin| match origin {
            Origin::Option(flag) | Origin::Cells(flag) | Origin::Object(flag) => option_name(flag, voice.front),
            Origin::File(name) => name.clone(),
            Origin::RingState => "state".to_owned(),
            Origin::Pile | Origin::NthPile(_) => "stones".to_owned(),
            Origin::Number => "number".to_owned(),
            Origin::Take(_) => "takes".to_owned(),
            Origin::Stdin | Origin::Pasted => origin.say(voice),
        });
        let place = fault.place.filter(|_| !matches!(fault.origin, Some(Origin::Object(_))));
        Self { kind, message: respell(&fault.say(voice), voice.front), source, place }
    }
}

/// The host of one call.
struct Session<'a> {
    platform: &'a dyn Platform,
    notes: RefCell<Vec<Note>>,
}

impl Host for Session<'_> {
    fn now(&self) -> Duration {
        self.platform.now()
    }

    fn is_interrupted(&self) -> bool {
        self.platform.is_interrupted()
    }

    fn note(&self, note: Note) {
        self.notes.borrow_mut().push(note);
    }
}

fn hosted(platform: &dyn Platform, work: impl FnOnce(&mut Runner) -> Result<Reply>) -> Outcome {
    let session = Session { platform, notes: RefCell::default() };
    let mut runner = Runner::new(&session, Voice { front: platform.front(), ..Voice::default() });
    let reply = work(&mut runner);
    let voice = runner.voice;
    let notes = session.notes.borrow().iter().map(|note| respell(&note.say(voice), voice.front)).collect();
    Outcome { reply: reply.map_err(|fault| Refusal::new(&fault, voice)), notes }
}

impl Call<'_> {
    pub fn make(self, platform: &dyn Platform) -> Outcome {
        hosted(platform, |runner| self.run(platform, runner))
    }

    fn run(self, platform: &dyn Platform, runner: &mut Runner) -> Result<Reply> {
        let mut args = Args::new(self.subject, self.options, platform.front());
        // A kept solver's board may be a map, and so may a file of levels.
        if self.kept.is_none() && self.command != "lights audit" {
            args.spread_subject();
        }

        runner.voice.language = match (args.parsed("--lang", |tag| Ok(tag.to_owned()))?, self.kept) {
            (None, Some(kept)) => kept.language,
            (tag, _) => load::language(tag)?,
        };
        let lights = |args, runner| lights::Command { args, kept: self.kept, runner };
        match self.command {
            "lights prepare" => lights(args, runner).prepare(),
            "lights solve" => lights(args, runner).solve(),
            "lights hint" => lights(args, runner).hint(),
            "lights press" => lights(args, runner).press(),
            "lights read" => lights(args, runner).read(),
            "lights info" => lights(args, runner).info(),
            "lights check" => lights(args, runner).check(),
            "lights generate" => lights(args, runner).generate(platform),
            "lights pack" => lights(args, runner).pack(platform),
            "lights audit" => lights(args, runner).audit(),
            "lights census" => lights(args, runner).census(),
            "rings solve" => rings::solve(args, runner),
            "rings distance" => rings::distance(args),
            "rings check" => rings::check(args, runner),
            "nim solve" => nim::solve(args, runner),
            "nim check" => nim::check(args, runner),
            "nim grundy" => nim::grundy(args, runner),
            "nim zeckendorf" => nim::zeckendorf(args, runner),
            other => Err(CallFault::NoSuchCommand { name: Quoted::new(other) }.into()),
        }
    }
}
