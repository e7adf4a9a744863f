//! Rules, stencils, modes and goals as text.

use super::Reader;
use crate::Quoted;
use crate::error::{Error, Result, error};
use crate::lights::model::{Board, Goal, Only, Rule, Stencil};
use std::{fmt, str::FromStr};

const RULES: [(&str, Rule); 7] = [
    ("plus", Rule::Plus),
    ("diagonal", Rule::Diagonal),
    ("king", Rule::King),
    ("knight", Rule::Knight),
    ("row-column", Rule::RowColumn),
    ("hex", Rule::Hex),
    ("triangle", Rule::Triangle),
];

const ONLY: [(&str, Only); 2] = [("lit", Only::Lit), ("unlit", Only::Unlit)];

const GOALS: [(&str, Goal); 3] = [("off", Goal::Off), ("on", Goal::On), ("same", Goal::Same)];

fn value_of<T>(table: impl IntoIterator<Item = (&'static str, T)>, name: &str) -> Option<T> {
    table
        .into_iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))
        .map(|(_, value)| value)
}

fn name_of<T: PartialEq>(table: impl IntoIterator<Item = (&'static str, T)>, value: &T) -> Option<&'static str> {
    table
        .into_iter()
        .find(|(_, known)| known == value)
        .map(|(name, _)| name)
}

impl Rule {
    /// The names that a rule parses from.
    pub fn names() -> impl Iterator<Item = &'static str> {
        RULES.map(|(name, _)| name).into_iter()
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        value_of(RULES, name).ok_or_else(|| {
            error!(NotARule {
                typed: Quoted::new(name),
                rules: Self::names().collect()
            })
        })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stencil(Stencil(grid)) => write!(f, "stencil {}", grid.to_line()),
            named => f.write_str(name_of(RULES, named).unwrap_or_default()),
        }
    }
}

impl FromStr for Only {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        value_of(ONLY, name).ok_or_else(|| {
            error!(NotLitOrUnlit {
                typed: Quoted::new(name)
            })
        })
    }
}

impl fmt::Display for Only {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(name_of(ONLY, self).unwrap_or_default())
    }
}

impl FromStr for Stencil {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let grid = Board::parse(text, 2).map_err(|error| match Board::parse(text, 10) {
            Ok(_) => error!(StencilWithSteps).at(text, 0),
            Err(_) => error,
        });
        Self::new(grid?).map_err(|error| error.at(text, 0))
    }
}

impl Goal {
    /// Reads `off`, `on` or `same`, or else a board with this many states, in which `?` is any state.
    ///
    /// # Errors
    /// Those of [`Board::parse`].
    ///
    /// ```
    /// use alloff::lights::{Board, Goal};
    ///
    /// assert_eq!(Goal::parse("same", 3)?, Goal::Same);
    /// assert_eq!(Goal::parse("12/00", 3)?, Goal::Board(Board::parse("12/00", 3)?));
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn parse(text: &str, states: u8) -> Result<Self> {
        Self::from_name(text).map_or_else(|| Reader::new(states).read_goal(text), Ok)
    }

    /// The goal named `off`, `on` or `same`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        value_of(GOALS, name)
    }

    /// The goal on one line, as [`parse`](Self::parse) reads it.
    pub fn to_line(&self) -> String {
        match self {
            Self::Board(board) => board.to_line(),
            Self::Partial { board, free } => board.line_with(Some(free)),
            named => named.name().unwrap_or_default().to_owned(),
        }
    }

    /// The name of a goal that is not a board.
    pub fn name(&self) -> Option<&'static str> {
        name_of(GOALS, self)
    }
}
