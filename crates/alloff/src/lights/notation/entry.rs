//! The rows of a table, and their entries.

use crate::Quoted;
use crate::text::count;
use std::borrow::Cow;

/// What stands between two separators: a cell, a run of cells such as `0110`, a name, or nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry<'a> {
    /// Without its quotes and the spaces around it.
    Word(&'a str),
    /// A program's number. It is never a run, and never the name of a state.
    Number(i64),
}

impl<'a> Entry<'a> {
    pub fn is_empty(self) -> bool {
        self == Self::Word("")
    }

    /// It is empty for a program's number.
    pub fn word(self) -> &'a str {
        if let Self::Word(word) = self { word } else { "" }
    }

    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Word(word) => word.into(),
            Self::Number(number) => number.to_string().into(),
        }
    }

    pub fn quoted(self) -> Quoted {
        Quoted::new(&self.text())
    }
}

pub struct Row<'a> {
    /// As it was typed, with its label. It is empty for a program's list.
    pub text: &'a str,
    pub label: Option<Entry<'a>>,
    pub entries: Vec<Entry<'a>>,
    /// The rows between two blank lines or dividers share this number, and so do those of a board on one line.
    pub block: usize,
    /// Whether bars or boxes show each entry, so that an empty one is no slip.
    pub is_drawn: bool,
}

/// Whether there are several entries, which run 0, 1, 2, or 1, 2, 3, or A, B, C.
pub fn counts_up<'a>(entries: impl Iterator<Item = Entry<'a>>) -> bool {
    let place = |entry: Entry| match entry.text().trim_end_matches(['.', ')']).as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some((true, usize::from(letter.to_ascii_lowercase() - b'a'))),
        digits => Some((false, count(str::from_utf8(digits).ok()?)?)),
    };
    let mut places = entries.map(place).peekable();
    let Some(Some((is_letter, first @ (0 | 1)))) = places.next() else {
        return false;
    };
    let begins_rightly = places.peek().is_some() && !(is_letter && first == 1);
    begins_rightly
        && places
            .zip(first + 1..)
            .all(|(found, wanted)| found == Some((is_letter, wanted)))
}
