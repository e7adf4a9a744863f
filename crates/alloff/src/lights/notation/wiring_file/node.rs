//! A value in the description of a wiring, whether that was written in TOML or given as data.

use crate::error::{Error, Result, error};
use crate::{Data, Quoted, text};
use std::borrow::Cow;
use std::str::FromStr;
use toml::Spanned;
use toml::de::DeValue;

#[derive(Clone, Copy)]
pub enum Node<'a> {
    /// `file` is the whole text, so that an error can point into it.
    Toml {
        file: &'a str,
        value: &'a Spanned<DeValue<'a>>,
    },
    Data(&'a Data),
}

/// One key of a table, with its value.
pub struct Entry<'a> {
    pub key: &'a str,
    /// Where the key begins in the file. Data has no file, and then this is 0.
    key_offset: usize,
    pub value: Node<'a>,
}

impl Entry<'_> {
    /// Points an error at the key.
    pub fn blame(&self, error: Error) -> Error {
        match self.value {
            Node::Toml { file, .. } => error.at(file, self.key_offset),
            Node::Data(_) => error,
        }
    }
}

/// A table whose keys have been checked.
pub struct Record<'a>(Vec<Entry<'a>>);

impl<'a> Record<'a> {
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        self.0.iter().find(|entry| entry.key == key).map(|entry| entry.value)
    }
}

impl<'a> Node<'a> {
    /// Points an error at this value.
    pub fn blame(self, error: Error) -> Error {
        match self {
            Self::Toml { file, value } => error.at(file, value.span().start),
            Self::Data(_) => error,
        }
    }

    /// The whole text that it is in. Data has none.
    pub fn file(self) -> &'a str {
        if let Self::Toml { file, .. } = self { file } else { "" }
    }

    /// Where it begins in that text.
    pub fn offset(self) -> Option<usize> {
        match self {
            Self::Toml { value, .. } => Some(value.span().start),
            Self::Data(_) => None,
        }
    }

    pub fn quoted(self) -> Quoted {
        match self {
            Self::Toml { file, value } => Quoted::new(&file[value.span()]),
            Self::Data(data) => data.quoted(),
        }
    }

    pub fn as_text(self) -> Option<&'a str> {
        match self {
            Self::Toml { value, .. } => value.get_ref().as_str(),
            Self::Data(Data::Text(text)) => Some(text),
            Self::Data(_) => None,
        }
    }

    pub fn as_flag(self) -> Option<bool> {
        match self {
            Self::Toml { value, .. } => value.get_ref().as_bool(),
            Self::Data(&Data::Flag(flag)) => Some(flag),
            Self::Data(_) => None,
        }
    }

    pub fn as_integer(self) -> Option<i64> {
        match self {
            Self::Toml { value, .. } => {
                let integer = value.get_ref().as_integer()?;
                i64::from_str_radix(integer.as_str(), integer.radix()).ok()
            }
            Self::Data(&Data::Integer(number)) => Some(number),
            Self::Data(_) => None,
        }
    }

    /// A number of steps of any size, for lights with this many states. Data has one past 64 bits as its digits.
    pub fn as_steps(self, states: u8) -> Option<i64> {
        self.as_integer().or_else(|| match self {
            Self::Toml { value, .. } => {
                let integer = value.get_ref().as_integer().filter(|integer| integer.radix() == 10)?;
                text::steps(integer.as_str(), states)
            }
            Self::Data(_) => text::steps(self.as_text()?, states),
        })
    }

    pub fn as_list(self) -> Option<Vec<Self>> {
        match self {
            Self::Toml { file, value } => Some(
                value
                    .get_ref()
                    .as_array()?
                    .iter()
                    .map(|value| Self::Toml { file, value })
                    .collect(),
            ),
            Self::Data(Data::List(items)) => Some(items.iter().map(Self::Data).collect()),
            Self::Data(_) => None,
        }
    }

    pub fn as_table(self) -> Option<Vec<Entry<'a>>> {
        match self {
            Self::Toml { file, value } => {
                let entry = |(key, value): (&'a Spanned<Cow<str>>, _)| Entry {
                    key: key.get_ref(),
                    key_offset: key.span().start,
                    value: Self::Toml { file, value },
                };
                Some(value.get_ref().as_table()?.iter().map(entry).collect())
            }
            Self::Data(Data::Table(entries)) => Some(
                entries
                    .iter()
                    .map(|(key, value)| Entry {
                        key,
                        key_offset: 0,
                        value: Self::Data(value),
                    })
                    .collect(),
            ),
            Self::Data(_) => None,
        }
    }

    /// The entries of a table. If it is none, the error shows `example`.
    pub fn table(self, example: &'static str) -> Result<Vec<Entry<'a>>> {
        self.as_table().ok_or_else(|| self.blame(error!(NotATable { example })))
    }

    /// Like [`table`](Self::table), for one that may have only these keys.
    pub fn record(self, keys: &[&str], example: &'static str) -> Result<Record<'a>> {
        let entries = self.table(example)?;
        match entries.iter().find(|entry| !keys.contains(&entry.key)) {
            Some(stray) => Err(stray.blame(error!(UnknownKey {
                key: Quoted::new(stray.key),
                known: Quoted::list(keys)
            }))),
            None => Ok(Record(entries)),
        }
    }

    pub fn number(self, least: u8, most: u8) -> Result<u8> {
        match self.as_integer().and_then(|number| u8::try_from(number).ok()) {
            Some(number) if (least..=most).contains(&number) => Ok(number),
            _ => Err(self.blame(error!(NotInRange {
                typed: self.quoted(),
                least,
                most
            }))),
        }
    }

    /// A word that the library parses, such as `stop`.
    pub fn parsed<T: FromStr<Err = Error>>(self) -> Result<T> {
        let parsed = match (self.as_text(), self) {
            (Some(text), _) => text.parse(),
            (None, Self::Toml { file, value }) => file[value.span()].parse(),
            (None, Self::Data(_)) => Err(error!(NotAName)),
        };
        parsed.map_err(|error| self.blame(error))
    }

    /// The name of a light or a button. One that is a number needs no quotes.
    pub fn name(self) -> Result<Cow<'a, str>> {
        let digits = match self {
            Self::Toml { value, .. } => value
                .get_ref()
                .as_integer()
                .filter(|number| number.radix() == 10)
                .map(|number| number.as_str().into()),
            Self::Data(_) => self.as_integer().map(|number| number.to_string().into()),
        };
        self.as_text()
            .map(Cow::from)
            .or(digits)
            .ok_or_else(|| self.blame(error!(NotAName)))
    }
}
