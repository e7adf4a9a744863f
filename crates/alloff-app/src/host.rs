//! What a front end lends to a command, such as a clock, files and a way to stop; and the time limit.

use crate::draft::Draft;
use crate::fault::FileFault;
use crate::fault::Halt;
use crate::fault::LevelFault;
use crate::fault::Result;
use crate::files::Files;
use crate::voice::{Remark, Sentence, Voice, WithWords};
use crate::wording::Wording;
use alloff::{Control, ErrorKind, Progress, Stage};
use alloff_sight::Sighting;
use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// The threads of a search, unless a person says otherwise.
pub fn cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from))
}

/// A seed that differs each time, where the system has a source of randomness.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) >> 32
}

pub trait Host {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
    /// Hears how a long job is going, perhaps very often.
    fn hear(&self, _status: Status) {}
    /// The job that was heard of is over.
    fn rest(&self) {}
    /// Whether the person has asked to stop.
    fn is_interrupted(&self) -> bool {
        false
    }
    /// Whether an interrupted search should still give the best answer that it has.
    fn takes_best_so_far(&self) -> bool {
        false
    }
    fn note(&self, note: Note);
    /// Shows a person at once how the input was read, since the answer may take a while.
    fn announce(&self, _heading: &dyn Sentence) -> Result<()> {
        Ok(())
    }
    /// The same, beside an answer that is data alone.
    fn announce_aside(&self, _heading: &dyn Sentence) {}
    /// Whether a person is there to answer questions.
    fn can_ask(&self) -> bool {
        false
    }
    /// Puts a question to that person, and gives the line that they type. `None` if no more will come.
    fn ask(&self, _question: &dyn Sentence) -> Option<String> {
        None
    }
    /// A seed for a command that was given none.
    fn seed(&self) -> u64 {
        fresh_seed()
    }
    /// The most cells that a reply may hold.
    fn most_cells(&self) -> usize {
        usize::MAX
    }
    /// Whether a board may be given as a PNG, a JPEG or a WebP.
    fn reads_pictures(&self) -> bool {
        true
    }
    /// Takes a file that is whole. It must replace the old one unless the command goes on to fail.
    fn hand_over(&self, draft: Draft) -> Result<()> {
        draft.finish()
    }
    fn files(&self) -> Result<&Files> {
        Err(FileFault::CannotRead(std::io::Error::from(std::io::ErrorKind::Unsupported).into()).into())
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Status {
    Job(Progress),
    Boards { made: usize, wanted: usize },
}

/// Something that is no fault, but that the person should know.
#[derive(Clone, Debug)]
pub enum Note {
    Seed(u64),
    SkipsEveryMove,
    /// A note of a crate above this one, which brings its own words.
    Other(&'static dyn Remark),
    /// The page shows one level of several.
    OneOfSeveral {
        number: usize,
        levels: usize,
    },
    Unsure(Box<Sighting>),
    /// A picture has one colour, or more than two.
    ColoursUnordered,
    /// How a picture was read, where the answer has no room for it.
    Picture(Arc<dyn Remark>),
    Unproven(WhyUnproven),
    NotWritten {
        name: String,
    },
    LatinOnly,
    CensusStopped,
    /// Some levels of a file claim fewer presses than the level before.
    ParFalls(ParFalls),
    /// A pack ends below the presses that were asked for.
    ParsEndEarly {
        par: u64,
    },
}

/// The first level whose par is below that of the level before it, and how many such levels there are.
#[derive(Clone, Copy, Debug)]
pub struct ParFalls {
    pub level: usize,
    pub from: u64,
    pub to: u64,
    pub count: usize,
}

/// Why a search gave no proof.
#[derive(Clone, Copy, Debug)]
pub enum WhyUnproven {
    Interrupted,
    Late,
    Memory,
    /// The search of a lock reached its limit of positions.
    Positions,
    /// The board has too many buttons for the search for an order.
    Size,
    /// A button whose links are unknown may give a shorter way.
    UnknownLinks,
}

/// The work that the time limit ends.
#[derive(Clone, Copy, PartialEq)]
enum Limited {
    Searches,
    Everything,
}

/// Runs the library's long jobs on a host.
#[derive(Clone)]
pub struct Runner<'a> {
    pub host: &'a dyn Host,
    pub voice: Voice<'static>,
    /// The words of the game that the command is about, once its preset has been read.
    pub wording: Option<Arc<Wording>>,
    /// How long one search may take. It cuts other work short only in [`run_in_time`](Self::run_in_time), and in the
    /// making of boards.
    pub time_limit: Duration,
    pub threads: usize,
    was_late: Cell<bool>,
}

impl<'a> Runner<'a> {
    /// One thread, and no time limit.
    pub fn new(host: &'a dyn Host, voice: Voice<'static>) -> Self {
        Self {
            host,
            voice,
            wording: None,
            time_limit: Duration::MAX,
            threads: 1,
            was_late: Cell::new(false),
        }
    }

    pub fn with_words<T>(&self, value: T) -> WithWords<T> {
        WithWords {
            value,
            voice: self.voice,
            wording: self.wording.clone(),
        }
    }

    /// Its voice, in the game's words.
    pub fn game_voice(&self) -> Voice<'_> {
        self.voice.in_words(self.wording.as_deref())
    }

    pub(crate) fn run<'r, T>(&'r self, job: impl FnOnce(&mut Control<'r>) -> T) -> T {
        let result = self.timed(Limited::Searches, Status::Job, job);
        self.host.rest();
        result
    }

    /// Runs a search that may have no answer to give when it is stopped.
    pub(crate) fn run_to_the_end<'r, T>(
        &'r self,
        job: impl FnOnce(&mut Control<'r>) -> std::result::Result<T, alloff::Error>,
    ) -> Result<T> {
        self.run(job).map_err(|error| {
            if self.host.is_interrupted() {
                Halt::Interrupted.into()
            } else {
                error.into()
            }
        })
    }

    /// Runs a job that must keep to the time limit even while it prepares, and that then has no answer to give.
    pub(crate) fn run_in_time<T>(
        &self,
        job: impl FnOnce(&mut Control) -> std::result::Result<T, alloff::Error>,
    ) -> Result<T> {
        let result = self.timed(Limited::Everything, Status::Job, job);
        self.host.rest();
        result.map_err(|error| match error.kind() {
            ErrorKind::Stopped if self.host.is_interrupted() => Halt::Interrupted.into(),
            ErrorKind::Stopped => LevelFault::LateWhilePreparing.into(),
            _ => error.into(),
        })
    }

    /// Makes `wanted` boards, each under a time limit of its own.
    pub(crate) fn make_boards<T>(
        &self,
        wanted: usize,
        mut job: impl FnMut(&mut Control) -> std::result::Result<T, alloff::Error>,
    ) -> Result<Vec<T>> {
        let mut boards = Vec::new();
        self.keep_making(wanted, |control| {
            if boards.len() < wanted {
                boards.push(job(control)?);
            }
            Ok(((boards.len() == wanted).then_some(()), boards.len()))
        })?;
        Ok(boards)
    }

    /// Repeats a step until it has a result. Each step has a time limit of its own, and says how many boards are made.
    pub(crate) fn keep_making<T>(
        &self,
        wanted: usize,
        mut step: impl FnMut(&mut Control) -> std::result::Result<(Option<T>, usize), alloff::Error>,
    ) -> Result<T> {
        let mut made = 0;
        let result = loop {
            let status = Status::Boards { made, wanted };
            self.host.hear(status);
            match self.timed(Limited::Everything, move |_| status, &mut step) {
                _ if self.host.is_interrupted() => break Err(Halt::Interrupted.into()),
                Ok((None, so_far)) => made = so_far,
                Ok((Some(result), _)) => break Ok(result),
                Err(error) => break Err(error.into()),
            }
        };
        self.host.rest();
        result
    }

    /// Why the last search is unproven, if it is. `otherwise` is for one that was not stopped.
    pub(crate) fn why_unproven(&self, otherwise: WhyUnproven) -> WhyUnproven {
        match (self.host.is_interrupted(), self.was_late.get()) {
            (true, _) => WhyUnproven::Interrupted,
            (_, true) => WhyUnproven::Late,
            _ => otherwise,
        }
    }

    fn timed<'r, T>(
        &'r self,
        limited: Limited,
        status: impl Fn(Progress) -> Status + 'r,
        job: impl FnOnce(&mut Control<'r>) -> T,
    ) -> T {
        let began = self.host.now();
        self.was_late.set(false);
        job(
            &mut Control::new().with_threads(self.threads).with_hook(move |progress| {
                self.host.hear(status(progress));
                let is_search = matches!(progress.stage, Stage::Searching | Stage::Generating | Stage::Counting);
                let is_limited = is_search || limited == Limited::Everything;
                self.was_late
                    .set(is_limited && self.host.now().saturating_sub(began) >= self.time_limit);
                if self.was_late.get() || self.host.is_interrupted() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            }),
        )
    }
}

/// A host whose clock stands still and that drops every note, for work that nobody watches.
pub struct Unwatched;

impl Host for Unwatched {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn note(&self, _: Note) {}
}

impl Runner<'static> {
    /// It has no time limit, so no result depends on speed.
    pub fn unwatched() -> Self {
        Self::new(&Unwatched, Voice::default())
    }
}
