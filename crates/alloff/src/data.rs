//! Plain values, for input that a program holds as lists and tables and not as text.

use crate::Quoted;

/// A tree of plain values, such as a parser of JSON or YAML gives.
///
/// A board, a wiring or an attempt can be read from it under the same rules as from text: see
/// [`Reader::read_data`](crate::lights::Reader::read_data), [`Puzzle::from_data`](crate::lights::Puzzle::from_data),
/// and `check_data` on a [Lights Out](crate::lights::Puzzle::check_data) or a
/// [rings](crate::rings::Puzzle::check_data) puzzle. An error in data has no [`place`](crate::Error::place).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Data {
    /// No value. On a board it is a hole.
    Null,
    /// True or false. On a board, true is the highest state.
    Flag(bool),
    /// A whole number.
    Integer(i64),
    /// A name, a symbol, or any text that would be read from a file.
    Text(String),
    /// Values in order.
    List(Vec<Data>),
    /// Values by name, in order.
    Table(Vec<(String, Data)>),
}

impl Data {
    /// The value as an error shows it.
    pub(crate) fn quoted(&self) -> Quoted {
        match self {
            Self::Null => Quoted::new("null"),
            Self::Flag(flag) => Quoted::new(&flag.to_string()),
            Self::Integer(number) => Quoted::new(&number.to_string()),
            Self::Text(text) => Quoted::new(text),
            Self::List(_) => Quoted::new("[…]"),
            Self::Table(_) => Quoted::new("{…}"),
        }
    }

    /// The number that it is, unless it is negative or no number.
    pub(crate) fn count(&self) -> Option<usize> {
        match *self {
            Self::Integer(number @ 0..) => Some(usize::try_from(number).unwrap_or(usize::MAX)),
            _ => None,
        }
    }
}
