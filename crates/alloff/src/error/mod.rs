//! The one error type, and the place in a text that it points to.

pub(crate) mod detail;
pub(crate) mod reading;
pub(crate) mod terms;

use crate::Language;
use detail::Detail;
use reading::Reading;
use std::{fmt, io};
use terms::Advice;

/// What went wrong, in broad terms. The [`Error`]'s message has the detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A text or file does not have the expected form.
    Syntax,
    /// A text can be read in more than one way.
    Ambiguous,
    /// Two things that must agree do not, such as the lengths of two rows.
    Mismatch,
    /// A value is outside the range that the puzzle allows.
    OutOfRange,
    /// The input is past one of the [`limits`](crate::limits), or memory ran out.
    Limit,
    /// No board that meets a request exists, or none was found.
    Unmet,
    /// The caller's hook stopped a search that has no partial answer to give.
    Stopped,
    /// The caller's reader failed.
    Read,
    /// The caller's writer failed.
    Write,
    /// An answer failed its replay, and was withheld. The fault is alloff's, and not the input's.
    Bug,
}

/// A setting that would mend an error. A program with such a setting can name it: see [`Error::message_offering`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Give the lights more states.
    MoreStates,
    /// Give another size, by [`Reader::with_sizing`](crate::lights::Reader::with_sizing).
    OtherSize,
    /// Let the search run for longer.
    MoreTime,
    /// Let the buttons be pressed backwards.
    BothWays,
    /// Give the links as a table, by [`Wiring::from_matrix`](crate::lights::Wiring::from_matrix).
    Matrix,
    /// Give the links in words, by [`SaidLinks`](crate::lights::SaidLinks).
    Links,
    /// Learn the links, by [`Notes::next_trial`](crate::lights::Notes::next_trial).
    Coach,
}

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

impl Place {
    /// The place of the byte at `offset` in `text`. Lines end at LF, CRLF or CR.
    pub fn of(text: &str, offset: usize) -> Self {
        let mut place = Self { line: 1, column: 1 };
        let mut previous = ' ';
        for (_, c) in text.char_indices().take_while(|&(at, _)| at < offset) {
            match (previous, c) {
                ('\r', '\n') | (_, '\u{feff}') => {}
                (_, '\r' | '\n') => {
                    place = Self {
                        line: place.line + 1,
                        column: 1,
                    }
                }
                _ => place.column += 1,
            }
            previous = c;
        }
        place
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Bad input or a limit. An unsolvable board or an illegal move is an answer, not an error.
///
/// ```
/// use alloff::{ErrorKind, lights::Board};
///
/// let error = Board::parse("010\n11", 2).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Mismatch);
/// assert_eq!(error.place().map(|place| place.line), Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    detail: Box<Detail>,
    advice: Option<Advice>,
    place: Option<Place>,
    readings: Vec<Reading>,
}

impl Error {
    /// The kind of fault.
    pub fn kind(&self) -> ErrorKind {
        self.detail.kind()
    }

    /// The fault and its mend, without the place. The wording may change.
    ///
    /// ```
    /// use alloff::{Language, Natural};
    ///
    /// assert!("-1".parse::<Natural>().unwrap_err().message_in(Language::Chinese).contains("负数"));
    /// ```
    pub fn message_in(&self, language: Language) -> String {
        let listed = |reading: &Reading| format!("\n  {}", reading.words_in(language));
        self.message_offering(language, |_| String::new()) + &String::from_iter(self.readings.iter().map(listed))
    }

    /// The ways in which the input can be read, once a setting says which. It is empty for most faults.
    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    /// Like [`message_in`](Self::message_in), without the readings. If a setting would mend the fault, `offer` gives the caller's own words
    /// for that setting, and they follow the mend.
    pub fn message_offering(&self, language: Language, offer: impl FnOnce(Remedy) -> String) -> String {
        let offered = self.remedy().map(offer).unwrap_or_default();
        let words = self.detail.words(language) + &offered;
        match (self.advice, language) {
            (None, _) => words,
            (Some(advice), Language::English) => format!("{words} ({advice})"),
            (Some(advice), Language::Chinese) => format!("{words}（{}）", advice.chinese()),
        }
    }

    /// The setting that would mend the fault, if one would.
    pub fn remedy(&self) -> Option<Remedy> {
        match *self.detail {
            Detail::OtherSizing { .. } | Detail::ListLength { .. } => Some(Remedy::OtherSize),
            Detail::PastStates { .. } if self.readings.is_empty() => Some(Remedy::MoreStates),
            Detail::GeneratorStopped | Detail::OrderStopped | Detail::ShortestUnproven | Detail::PositionsStopped => {
                Some(Remedy::MoreTime)
            }
            Detail::BackwardsPress => Some(Remedy::BothWays),
            Detail::ListOfSteps | Detail::UnnamedSteps => Some(Remedy::Matrix),
            Detail::ListsOfLights
            | Detail::WholeTurn { .. }
            | Detail::WiringInProse
            | Detail::ListOfEdges { .. }
            | Detail::ListOfPairs { .. } => Some(Remedy::Links),
            Detail::LinksUnknown { .. }
            | Detail::NoButtons
            | Detail::SeenDiffers { .. }
            | Detail::SeenDiffersFromListed { .. } => Some(Remedy::Coach),
            _ => None,
        }
    }

    /// Where in the text the fault is, when it came from a text.
    pub fn place(&self) -> Option<Place> {
        self.place
    }

    pub(crate) fn detail(&self) -> &Detail {
        &self.detail
    }

    pub(crate) fn new(detail: Detail) -> Self {
        Self {
            detail: Box::new(detail),
            advice: None,
            place: None,
            readings: Vec::new(),
        }
    }

    pub(crate) fn with_readings(self, readings: impl IntoIterator<Item = Reading>) -> Self {
        Self {
            readings: readings.into_iter().collect(),
            ..self
        }
    }

    pub(crate) fn has_advice(&self) -> bool {
        self.advice.is_some()
    }

    pub(crate) fn with_advice(self, advice: Advice) -> Self {
        Self {
            advice: Some(advice),
            ..self
        }
    }

    /// For a fault in data, in which a piece of text is only a part.
    pub(crate) fn without_place(self) -> Self {
        Self { place: None, ..self }
    }

    pub(crate) fn at(self, text: &str, offset: usize) -> Self {
        Self {
            place: Some(Place::of(text, offset)),
            ..self
        }
    }
}

/// The place, if there is one, and then the message in English.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.message_in(Language::English))
    }
}

impl std::error::Error for Error {}

/// An error of the kind [`Read`](ErrorKind::Read), whose message is the system's.
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::new(Detail::Read { cause: cause.into() })
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Builds an [`Error`] from a variant of [`Detail`].
macro_rules! error {
    ($($detail:tt)+) => {
        $crate::Error::new($crate::error::detail::Detail::$($detail)+)
    };
}
pub(crate) use error;
