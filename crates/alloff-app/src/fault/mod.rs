//! Bad input and limits, as values. Each is one row of a [`faults!`](crate::faults), in the file for its subject.

mod call;
mod file;
mod levels;
mod lights;
mod page;
mod preset;
mod question;
mod row;
mod usage;
mod value;

pub use call::{CallFault, Expected};
pub use file::{FileFault, MOST_BYTES};
pub use levels::LevelFault;
pub use lights::LightsFault;
pub use page::{Amount, PageFault};
pub use preset::PresetFault;
pub use question::{ASSUMPTIONS, Question, Way};
pub use row::Row;
pub use usage::{Halt, OptionName, Usage};
pub use value::ValueFault;

use crate::say;
use crate::voice::{Front, Sentence, Voice};
use alloff::{ErrorKind, Place, printable};

#[derive(Debug)]
pub struct Fault {
    pub cause: Box<Cause>,
    pub origin: Option<Origin>,
    pub place: Option<Place>,
}

pub type Result<T> = std::result::Result<T, Fault>;

/// Where some input came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(String),
    Stdin,
    /// A variable of the environment.
    Variable(&'static str),
    /// The value of an option, by its declared name.
    Option(&'static str),
    /// A list of rows that a program gave for this option. A place in it is a row and a column.
    Cells(&'static str),
    /// Any other list or map that a program gave. Only a list of levels has places in it, which are its items.
    Object(&'static str),
    /// The page's box for pasting into.
    Pasted,
    RingState,
    Pile,
    /// One of several piles, from 1.
    NthPile(usize),
    Number,
    /// A take of a Nim game, from 1.
    Take(usize),
}

impl Origin {
    pub fn of_file(path: &std::path::Path) -> Self {
        Self::File(path.display().to_string())
    }
}

/// What is wrong, apart from where.
#[derive(Debug)]
pub enum Cause {
    Library(alloff::Error),
    Call(CallFault),
    File(FileFault),
    Halt(Halt),
    Levels(LevelFault),
    Lights(LightsFault),
    Page(PageFault),
    Preset(PresetFault),
    Question(Question),
    Usage(Usage),
    Value(ValueFault),
    /// A fault that is declared above this module, beside the code that raises it.
    Other(Box<dyn Row>),
}

impl Cause {
    pub fn other(fault: impl Row + 'static) -> Self {
        Self::Other(Box::new(fault))
    }

    fn row(&self) -> &dyn Row {
        match self {
            Self::Library(error) => error,
            Self::Call(fault) => fault,
            Self::File(fault) => fault,
            Self::Halt(fault) => fault,
            Self::Levels(fault) => fault,
            Self::Lights(fault) => fault,
            Self::Page(fault) => fault,
            Self::Preset(fault) => fault,
            Self::Question(question) => question,
            Self::Usage(fault) => fault,
            Self::Value(fault) => fault,
            Self::Other(fault) => &**fault,
        }
    }

    pub fn kind(&self) -> ErrorKind {
        self.row().kind()
    }
}

impl Sentence for Cause {
    fn say(&self, voice: Voice) -> String {
        let mut words = self.row().say(voice);
        if matches!(self, Self::Usage(_)) && voice.front == Front::Command {
            words += &say!(
                voice,
                "\nFor the options and examples, add --help.",
                "\n加上 --help 可查看选项和示例。"
            );
        }
        // A cause may repeat a file's name, a typed value, or what a parser quoted from a file.
        Vec::from_iter(words.split('\n').map(printable)).join("\n")
    }
}

impl Sentence for Fault {
    fn say(&self, voice: Voice) -> String {
        // The page shows a fault beside its input, and only a pasted text has lines.
        let is_page = voice.front == Front::Page;
        let origin = self
            .origin
            .as_ref()
            .filter(|_| !is_page)
            .map(|origin| origin.say(voice));
        let place = self
            .place
            .and_then(|place @ Place { line, column, .. }| match self.origin {
                Some(Origin::Cells(_)) => {
                    Some(say!(voice, "row {line}, column {column}", "第 {line} 行第 {column} 列"))
                }
                Some(Origin::Object(_)) => None,
                _ => (!is_page || self.origin == Some(Origin::Pasted)).then(|| place.say(voice)),
            });
        let parts: Vec<String> = origin.into_iter().chain(place).chain([self.cause.say(voice)]).collect();
        parts.join(&say!(voice, ": ", "："))
    }
}

impl Sentence for Place {
    fn say(&self, voice: Voice) -> String {
        let Self { line, column, .. } = self;
        say!(voice, "line {line}, column {column}", "第 {line} 行第 {column} 列")
    }
}

impl Sentence for Origin {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::File(name) => printable(name).into(),
            Self::Option(option) | Self::Cells(option) | Self::Object(option) => voice.option(option),
            Self::Variable(name) => (*name).to_owned(),
            Self::Stdin => say!(voice, "stdin", "标准输入"),
            Self::Pasted => say!(voice, "the pasted text", "粘贴的文本"),
            Self::RingState => say!(voice, "the state", "状态"),
            Self::Pile => say!(voice, "the pile", "石子数"),
            Self::NthPile(number) => say!(voice, "pile {number}", "第 {number} 堆"),
            Self::Number => say!(voice, "the number", "所给的数"),
            Self::Take(number) => say!(voice, "take {number}", "第 {number} 手"),
        }
    }
}

pub(crate) fn start_of_line(line: usize) -> Place {
    let mut place = Place::of("", 0);
    place.line = line;
    place
}

/// A place in a text, as a place in a longer one in which that text begins at `start`.
pub(crate) fn after(start: Place, mut place: Place) -> Place {
    if place.line == 1 {
        place.column += start.column - 1;
    }
    place.line += start.line - 1;
    place
}

impl Fault {
    /// A failure to write to stdout.
    pub fn unprinted(cause: std::io::Error) -> Self {
        match cause.kind() {
            std::io::ErrorKind::BrokenPipe => FileFault::ClosedPipe.into(),
            _ => FileFault::CannotPrint(cause.into()).into(),
        }
    }

    /// Whether the input could not be reached at all, so that nothing can be said of what it holds.
    pub fn is_of_access(&self) -> bool {
        matches!(
            *self.cause,
            Cause::File(FileFault::CannotRead(_) | FileFault::StdinTwice)
        )
    }

    #[must_use]
    pub fn without_place(self) -> Self {
        Self { place: None, ..self }
    }

    #[must_use]
    pub fn at(self, place: Place) -> Self {
        Self {
            place: Some(place),
            ..self
        }
    }

    /// The same fault in a longer text, in which its own text began at `start`.
    #[must_use]
    pub fn from_place(self, start: Place) -> Self {
        let place = self.place.map_or(start, |place| after(start, place));
        self.at(place)
    }

    /// The same fault with its cause inside another. It is of another input than the board, so only those answers to a
    /// question are kept that say how that input is written.
    #[must_use]
    pub fn wrapped(self, wrap: impl FnOnce(Box<Cause>) -> Cause) -> Self {
        let fault = self.without_batch();
        let (doubt, mut ways) = match *fault.cause {
            Cause::Question(Question { doubt, ways }) => (doubt, ways),
            _ => (fault.cause, Vec::new()),
        };
        ways.retain(|way| way.option != "states");
        let cause = Box::new(wrap(doubt));
        Self { cause, ..fault }.asking(ways)
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self {
            cause: Box::new(cause),
            origin: None,
            place: None,
        }
    }
}

impl From<alloff::Error> for Fault {
    fn from(error: alloff::Error) -> Self {
        let readings = error.readings().to_vec();
        let fault = Self {
            place: error.place(),
            ..Cause::Library(error).into()
        };
        fault.asking(readings)
    }
}

pub trait Within<T> {
    /// Names the input in which the fault lies, unless one is named already.
    fn within(self, origin: &Origin) -> Result<T>;
}

impl<T, E: Into<Fault>> Within<T> for std::result::Result<T, E> {
    fn within(self, origin: &Origin) -> Result<T> {
        self.map_err(|fault| {
            let fault = fault.into();
            Fault {
                origin: fault.origin.or_else(|| Some(origin.clone())),
                ..fault
            }
        })
    }
}
