//! The plain values that every front end has: what an option is given, and what a package hands back.

mod allowance;
mod convert;
mod graph;
mod grid;

pub use allowance::{Allowance, TooMuch};
pub use graph::Graph;
pub use grid::Grid;

use crate::fault::{CallFault, Expected, Fault, Result};
use alloff::{Natural, Quoted};
use std::path::Path;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Nothing,
    Flag(bool),
    Small(i64),
    /// An integer that can pass 2^53.
    Big(Box<Natural>),
    Real(f64),
    Text(String),
    /// The contents of a file.
    Bytes(Box<[u8]>),
    Path(Box<Path>),
    /// What is on stdin, which has not been read yet.
    Stdin,
    List(Box<[Value]>),
    /// Items in no order. Given for a board, they are its lit cells.
    Set(Box<[Value]>),
    Map(Box<[(String, Value)]>),
    Grid(Box<Grid>),
    Graph(Box<Graph>),
    /// Anything else, in a few words.
    Other(Box<str>),
    /// What passed its [`Allowance`].
    TooMuch,
}

impl From<Natural> for Value {
    fn from(number: Natural) -> Self {
        Self::Big(Box::new(number))
    }
}

impl From<Grid> for Value {
    fn from(grid: Grid) -> Self {
        Self::Grid(Box::new(grid))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        Self::List(items.into_iter().collect())
    }
}

impl Value {
    /// Whether it is one list of numbers, with no rows.
    pub fn is_flat_list(&self) -> bool {
        match self {
            Self::List(items) => matches!(items.first(), Some(Self::Small(_) | Self::Flag(_) | Self::Real(_))),
            Self::Grid(grid) => grid.is_flat,
            _ => false,
        }
    }

    pub fn of_entries<'a>(entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Map(
            entries
                .into_iter()
                .map(|(key, value)| (key.to_owned(), value))
                .collect(),
        )
    }

    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Nothing)
    }

    /// Whether it is a wiring: a map with the keys of a wiring file.
    pub fn is_wiring(&self) -> bool {
        self.get("start").is_some()
    }

    /// Whether it, or any value in its lists, passes a test.
    pub fn has(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || matches!(self, Self::List(items) if items.iter().any(|item| item.has(test)))
    }

    /// Turns it into a list if it is a set.
    pub fn list_set(&mut self) {
        if let Self::Set(items) = self {
            *self = Self::List(std::mem::take(items));
        }
    }

    /// Turns every set in it into a list, however deep.
    pub fn list_every_set(&mut self) {
        self.list_set();
        match self {
            Self::List(items) => {
                for item in items {
                    item.list_every_set();
                }
            }
            Self::Map(entries) => {
                for (_, value) in entries {
                    value.list_every_set();
                }
            }
            _ => {}
        }
    }

    /// The single values that it holds, however they are nested.
    pub fn flattened(self) -> Vec<Self> {
        match self {
            Self::List(items) => items.into_iter().flat_map(Self::flattened).collect(),
            Self::Grid(grid) => grid.cells.iter().map(|&cell| Self::Small(cell.into())).collect(),
            single => vec![single],
        }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        entries.iter().find(|(known, _)| known == key).map(|(_, value)| value)
    }

    /// Its opening, for a message.
    pub fn shown(&self) -> Quoted {
        match self {
            Self::Big(number) if number.bit_len() > 128 => Quoted::new(&format!("2^{}…", number.bit_len() - 1)),
            Self::List(_) | Self::Grid(_) => Quoted::new("[…]"),
            Self::Set(_) | Self::Map(_) | Self::Graph(_) => Quoted::new("{…}"),
            Self::Nothing => Quoted::new("null"),
            Self::Bytes(bytes) => Quoted::new(&String::from_utf8_lossy(&bytes[..bytes.len().min(32)])),
            Self::Path(path) => Quoted::new(&path.to_string_lossy()),
            Self::Other(words) => Quoted::new(words),
            scalar => Quoted::new(&scalar.word().unwrap_or_default()),
        }
    }

    pub fn is_not(&self, expected: Expected) -> Fault {
        match self {
            Self::TooMuch => CallFault::TooMuch {
                values: Allowance::VALUES,
                depth: Allowance::DEPTH,
                cells: Allowance::CELLS,
            }
            .into(),
            _ => CallFault::WrongType {
                found: self.shown(),
                expected,
            }
            .into(),
        }
    }

    /// As it would be typed, if it is a single value.
    pub fn word(&self) -> Option<String> {
        Some(match self {
            Self::Flag(flag) => flag.to_string(),
            Self::Small(number) => number.to_string(),
            Self::Big(number) => number.to_string(),
            Self::Real(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            _ => return None,
        })
    }

    pub fn natural(self) -> Result<Natural> {
        match self {
            Self::Small(number @ 0..) => Ok(Natural::from(number.unsigned_abs())),
            Self::Big(number) if number.has_too_many_digits() => Err(CallFault::TooManyDigits.into()),
            Self::Big(number) => Ok(*number),
            Self::Real(number) if number > 0.0 && is_inexact(number) => Err(CallFault::Inexact.into()),
            Self::Real(number) if number >= 0.0 && number.fract() == 0.0 => Ok(Natural::from(number as u64)),
            Self::Text(text) => Ok(text.parse()?),
            other => Err(other.is_not(Expected::Natural)),
        }
    }
}

/// Whether a float is so large that it may not be the whole number that was meant.
fn is_inexact(number: f64) -> bool {
    number.is_finite() && number.abs() >= (1u64 << f64::MANTISSA_DIGITS) as f64
}
