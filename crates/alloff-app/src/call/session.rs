//! The host of one call from a package.

use super::refusal::Refusal;
use crate::fault::Result;
use crate::files::Files;
use crate::host::{Host, Note, Runner, fresh_seed};
use crate::value::Allowance;
use crate::voice::{Front, Sentence, Voice};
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

pub struct Outcome<T> {
    pub reply: std::result::Result<T, Refusal>,
    pub notes: Vec<String>,
}

struct Session<'a> {
    platform: &'a dyn Platform,
    files: Files,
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

    fn seed(&self) -> u64 {
        self.platform.seed()
    }

    /// Python holds a grid as bytes, and JavaScript as a value for each cell.
    fn most_cells(&self) -> usize {
        if self.platform.front() == Front::JavaScript {
            Allowance::VALUES
        } else {
            Allowance::CELLS
        }
    }

    fn reads_pictures(&self) -> bool {
        self.platform.front() != Front::JavaScript
    }

    fn files(&self) -> Result<&Files> {
        Ok(&self.files)
    }
}

/// Does some work, and words its notes and its fault in the voice that it leaves the runner with.
pub(super) fn hosted<T>(platform: &dyn Platform, work: impl FnOnce(&mut Runner) -> Result<T>) -> Outcome<T> {
    let session = Session {
        platform,
        files: Files::default(),
        notes: RefCell::default(),
    };
    let mut runner = Runner::new(
        &session,
        Voice {
            front: platform.front(),
            ..Voice::default()
        },
    );
    let reply = work(&mut runner);
    let voice = runner.voice;
    let notes = session.notes.borrow().iter().map(|note| note.say(voice)).collect();
    Outcome {
        reply: reply.map_err(|fault| Refusal::new(&fault, voice)),
        notes,
    }
}
