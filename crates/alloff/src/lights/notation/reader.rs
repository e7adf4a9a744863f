//! What a reader has been told, and has learnt, of how the boards are written.

use super::cells::{Spelling, Subject};
use super::symbols::{Cell, Legend};
use super::tidy::Tidy;
use crate::error::reading::Assumption;
use crate::error::terms::Sizing;
use crate::lights::model::StateLabels;
use crate::text::narrow;

/// Reads boards as people type and save them. Where a text has two readings, the error is of the kind
/// [`Ambiguous`](crate::ErrorKind::Ambiguous), and lists those [`readings`](crate::Error::readings).
///
/// - Cells are digits, run together or separated by spaces, tabs, commas or semicolons; or `true`
///   and `false`, or `on` and `off`. `_` is a hole. Past 10 states, cells must be separated.
/// - Rows end at a newline, `/`, `|` or a bracket, or at `;` if something else parts the cells.
/// - In a drawn table, bars stand between the cells, or each has brackets of its own, as in `[x][ ][x]`.
/// - Titles, headers, labels, comments, forum quoting, dividers and empty rows are skipped.
/// - `.`, `-` and `~` mean off, and then the one other symbol means on. The reader remembers that
///   symbol, so a later board may be all on. Other symbols need [`with_lit`](Self::with_lit).
///
/// ```
/// use alloff::lights::{Reader, Sizing};
///
/// assert_eq!(Reader::new(2).read("The door\n.#\n##")?.to_line(), "01/11");
/// assert_eq!(Reader::new(2).read("OX/XX").unwrap_err().readings().len(), 2);
/// assert_eq!(Reader::new(2).with_lit('X').read("OX/XX")?.to_line(), "01/11");
/// assert_eq!(Reader::new(2).with_sizing(Sizing::Square).read("010110011")?.to_line(), "010/110/011");
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reader {
    pub(super) labels: StateLabels,
    pub(super) lit: Option<char>,
    /// What the symbols of the earlier boards meant.
    pub(super) learned: Legend,
    pub(super) centres_rows: bool,
    pub(super) sizing: Option<Sizing>,
    pub(super) is_in_one_row: bool,
    assumptions: Vec<Assumption>,
}

impl Reader {
    /// A reader for lights with this many states.
    pub fn new(states: u8) -> Self {
        Self::labelled(&StateLabels::from_zero(states))
    }

    /// A reader for states that are called by these labels. Cells may run together if each label is one character.
    ///
    /// ```
    /// use alloff::lights::Reader;
    ///
    /// assert_eq!(Reader::labelled(&"1..7".parse()?).read("17/42")?.to_line(), "06/31");
    /// assert_eq!(Reader::labelled(&"up,down".parse()?).read("Down up")?.to_line(), "10");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn labelled(labels: &StateLabels) -> Self {
        Self {
            labels: labels.clone(),
            lit: None,
            learned: Legend::default(),
            centres_rows: false,
            sizing: None,
            is_in_one_row: false,
            assumptions: Vec::new(),
        }
    }

    /// The same reader, for [hexagons](crate::lights::Rule::Hex) if `centres_rows` is true. Rows whose lengths differ by
    /// one from each to the next are then centred, with holes around them.
    ///
    /// ```
    /// let mut reader = alloff::lights::Reader::new(2).with_centred_rows(true);
    /// assert_eq!(reader.read("10/011/01")?.to_line(), "_10/011/_01");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    #[must_use]
    pub fn with_centred_rows(self, centres_rows: bool) -> Self {
        Self { centres_rows, ..self }
    }

    /// Says which symbol means on. The board may have one other, which means off. Labels then have no say.
    #[must_use]
    pub fn with_lit(self, lit: char) -> Self {
        Self {
            labels: StateLabels::from_zero(self.labels.count()),
            lit: Some(lit),
            ..self
        }
    }

    /// Says what size the boards have. It gives a flat list its rows, and any other board must fit it.
    #[must_use]
    pub fn with_sizing(self, sizing: Sizing) -> Self {
        Self {
            sizing: Some(sizing),
            ..self
        }
    }

    /// Says that a flat list is one row however long it is, as the lights of a wiring are.
    #[must_use]
    pub fn in_one_row(self) -> Self {
        Self {
            is_in_one_row: true,
            ..self
        }
    }

    /// Settles some of the questions that the reader would ask.
    #[must_use]
    pub fn assuming(mut self, assumptions: &[Assumption]) -> Self {
        self.assumptions.extend(assumptions);
        self
    }

    pub(super) fn assumes(&self, assumption: Assumption) -> bool {
        self.assumptions.contains(&assumption)
    }

    pub(super) fn tidy<'a>(&self, text: &'a str) -> Option<Tidy<'a>> {
        Tidy::of(text, self.labels.count()).filter(|_| self.labels.is_plain())
    }

    pub(super) fn spelling(&self) -> Spelling<'_> {
        let learned = self.learned.lit.and_then(|cell| {
            if let Cell::Symbol(symbol) = cell {
                Some(symbol)
            } else {
                None
            }
        });
        let subject = if self.is_in_one_row {
            Subject::Dials
        } else {
            Subject::Lights
        };
        Spelling::new(&self.labels, subject, self.lit.map(narrow).or(learned))
    }
}
