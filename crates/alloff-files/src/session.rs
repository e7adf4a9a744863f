//! One call into the shared layer, and its notes and its error.

use crate::Options;
use alloff::{ErrorKind, Place};
use alloff_app::files::Files;
use alloff_app::option::{self, Arguments, Group, LanguageOption, Options as _};
use alloff_app::{Fault, Front, Host, Note, Runner, Sentence, Voice};
use std::cell::RefCell;
use std::fmt;
use std::time::{Duration, Instant};

/// Python's keywords are in snake case, as Rust's names are, and it too has files and threads.
pub(crate) const FRONT: Front = Front::Python;

/// A result, and what a person should be told of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Noted<T> {
    /// The result.
    pub value: T,
    /// Sentences on what is no error but may be a slip, such as a picture whose reading is in doubt.
    pub notes: Vec<String>,
}

/// Bad input or a limit. It prints as a sentence that names the place and the mend.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    place: Option<Place>,
    message: String,
}

impl Error {
    pub(crate) fn new(fault: &Fault, voice: Voice) -> Self {
        Self {
            kind: fault.cause.kind(),
            place: fault.place,
            message: fault.say(voice),
        }
    }

    /// Its broad kind, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where it lies, if it is in a text.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

struct Session {
    began: Instant,
    files: Files,
    notes: RefCell<Vec<Note>>,
}

impl Host for Session {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn note(&self, note: Note) {
        self.notes.borrow_mut().push(note);
    }

    fn files(&self) -> Result<&Files, Fault> {
        Ok(&self.files)
    }
}

/// Does some work with the options, which must all belong to `groups`.
pub(crate) fn run<T>(
    options: &Options,
    groups: &[Group],
    work: impl FnOnce(&mut Arguments, &mut Runner) -> Result<T, Fault>,
) -> Result<Noted<T>, Error> {
    let session = Session {
        began: Instant::now(),
        files: Files::default(),
        notes: RefCell::default(),
    };
    let mut runner = Runner::new(
        &session,
        Voice {
            front: FRONT,
            ..Voice::default()
        },
    );
    let known = groups
        .iter()
        .chain([&LanguageOption::GROUP])
        .flat_map(|group| group.on(FRONT));
    let result = Arguments::of_keywords(FRONT, known, options.0.clone()).and_then(|mut arguments| {
        runner.voice.language = option::language(arguments.take::<LanguageOption>()?.lang)?;
        work(&mut arguments, &mut runner)
    });
    let value = result.map_err(|fault| Error::new(&fault, runner.voice))?;
    let notes = session.notes.take().iter().map(|note| note.say(runner.voice)).collect();
    Ok(Noted { value, notes })
}
