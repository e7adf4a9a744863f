//! Rules, stencils, modes, labels and goals as text.

use super::Reader;
use crate::Quoted;
use crate::error::{Error, Result, error};
use crate::lights::model::{Board, Ends, Fewest, Goal, Only, Rule, StateLabels, Stencil};
use crate::text::{integer, is_quote, narrow};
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

const ENDS: [(&str, Ends); 2] = [("wrap", Ends::Wrap), ("stop", Ends::Stop)];

const FEWEST: [(&str, Fewest); 2] = [("presses", Fewest::Presses), ("moves", Fewest::Moves)];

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

impl FromStr for Ends {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        value_of(ENDS, name).ok_or_else(|| {
            error!(NotEnds {
                typed: Quoted::new(name)
            })
        })
    }
}

impl fmt::Display for Ends {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(name_of(ENDS, self).unwrap_or_default())
    }
}

impl FromStr for Fewest {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        value_of(FEWEST, name).ok_or_else(|| {
            error!(NotFewest {
                typed: Quoted::new(name)
            })
        })
    }
}

impl fmt::Display for Fewest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(name_of(FEWEST, self).unwrap_or_default())
    }
}

/// The ends of a range such as `1..7`, `-3..3`, `1-7` or `1~7`.
fn range_ends(text: &str) -> Option<(i32, i32)> {
    let end = |text: &str| i32::try_from(integer(text.trim())?).ok();
    ["..=", "...", "..", "…", "~", "-"].iter().find_map(|link| {
        let (first, last) = text.split_once(link)?;
        end(first).zip(end(last))
    })
}

impl FromStr for StateLabels {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let narrowed: String = text.chars().map(narrow).collect();
        if let Some(count) = integer(narrowed.trim()).and_then(|count| u8::try_from(count).ok()) {
            return Self::new(count);
        }
        if let Some((first, last)) = range_ends(&narrowed) {
            return Self::numbered(first..=last);
        }
        let is_comma = |character| matches!(narrow(character), ',' | ';');
        let names: Vec<&str> = if text.contains(is_comma) {
            text.split(is_comma).map(str::trim).collect()
        } else {
            text.split_whitespace().collect()
        };
        if names.len() < 2 {
            return Err(error!(NotStates {
                typed: Quoted::new(text)
            }));
        }
        let breaks_a_row = |character: char| {
            character.is_whitespace() || is_quote(character) || "/|[](){}".contains(narrow(character))
        };
        match names
            .iter()
            .find(|name| name.contains(breaks_a_row) || ["_", "?"].contains(name))
        {
            Some(name) => Err(error!(UnreadableStateName {
                name: Quoted::new(name)
            })),
            None => Self::named(names),
        }
    }
}

impl fmt::Display for StateLabels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_plain() {
            write!(f, "{}", self.count())
        } else if self.names().is_empty() {
            write!(f, "{}..{}", self.number(0), self.number(self.count() - 1))
        } else {
            f.write_str(&self.names().join(","))
        }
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
        Self::from_name(text).map_or_else(|| Reader::new(states).in_one_row().read_goal(text), Ok)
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
