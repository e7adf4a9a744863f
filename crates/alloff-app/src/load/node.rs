//! A place in a tree of lists and maps, which is either a JSON text or a program's own value.
//!
//! No value is built from JSON. It is walked as slices of its text, and each board's slice goes to the same reader as
//! any other board.

use super::written::Written;
use crate::fault::LevelFault;
use crate::fault::{Fault, Result};
use crate::value::Value;
use alloff::{Place, Quoted};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub enum Node<'a> {
    /// A slice of a document, which is known to be well formed.
    Json(&'a str),
    Value(&'a Value),
}

/// What a node is.
pub enum Part<'a> {
    /// Its keys and values, in the order in which they were written.
    Map(Vec<(String, Node<'a>)>),
    Text(Cow<'a, str>),
    List,
    Null,
    /// A number or a flag.
    Other,
}

/// Whether a text opens with a list or a map, and has a map with a key, as no board does. The key may lack its quotes.
pub fn has_keys(text: &str) -> bool {
    let is_key =
        |key: &str| key.ends_with('"') || (key.contains(char::is_alphabetic) && !key.contains([' ', '[', '/']));
    let has_key = |members: &str| members.split_once(':').is_some_and(|(key, _)| is_key(key.trim()));
    text.trim_start().starts_with(['{', '[']) && text.split('{').skip(1).any(has_key)
}

fn malformed(document: &str, cause: &serde_json::Error) -> Fault {
    let line_start: usize = document
        .split_inclusive('\n')
        .take(cause.line().saturating_sub(1))
        .map(str::len)
        .sum();
    // A document that is cut off is blamed where its text stops, and not on a blank line after that.
    let offset = (line_start + cause.column().saturating_sub(1)).min(document.trim_end().len());
    let place = Place::of(document, offset);
    let words = cause.to_string();
    let cause = words
        .rsplit_once(" at line ")
        .map_or(&*words, |(cause, _)| cause)
        .to_owned();
    Fault::from(LevelFault::Json { cause }).at(place)
}

fn parsed<'a, T: serde::Deserialize<'a>>(json: &'a str) -> Result<T> {
    serde_json::from_str(json).map_err(|cause| malformed(json, &cause))
}

impl<'a> Node<'a> {
    pub fn of_json(document: &'a str) -> Result<Self> {
        parsed::<&RawValue>(document).map(|top| Self::Json(top.get()))
    }

    pub fn part(self) -> Result<Part<'a>> {
        Ok(match self {
            Self::Json(json) if json.starts_with('{') => {
                let mut members = Vec::from_iter(parsed::<BTreeMap<String, &RawValue>>(json)?);
                members.sort_by_key(|(_, value)| value.get().as_ptr());
                Part::Map(
                    members
                        .into_iter()
                        .map(|(key, value)| (key, Self::Json(value.get())))
                        .collect(),
                )
            }
            Self::Json(json) if json.starts_with('"') => Part::Text(parsed::<String>(json)?.into()),
            Self::Json(json) if json.starts_with('[') => Part::List,
            Self::Json("null") | Self::Value(Value::Nothing) => Part::Null,
            Self::Value(Value::Map(entries)) => Part::Map(
                entries
                    .iter()
                    .map(|(key, value)| (key.clone(), Self::Value(value)))
                    .collect(),
            ),
            Self::Value(Value::Text(text)) => Part::Text(text.into()),
            Self::Value(Value::List(_) | Value::Grid(_)) => Part::List,
            Self::Json(_) | Self::Value(Value::Flag(_) | Value::Small(_) | Value::Big(_) | Value::Real(_)) => {
                Part::Other
            }
            Self::Value(other) => return Err(other.is_not(crate::fault::Expected::Data)),
        })
    }

    /// The items of a list. A grid has none, since its rows are not values of their own.
    pub fn items(self) -> Option<Vec<Self>> {
        match self {
            Self::Json(json) => {
                let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
                Some(items.into_iter().map(|item| Self::Json(item.get())).collect())
            }
            Self::Value(Value::List(items)) => Some(items.iter().map(Self::Value).collect()),
            Self::Value(_) => None,
        }
    }

    /// The value of a map's key.
    pub fn get(self, key: &str) -> Option<Self> {
        let Ok(Part::Map(members)) = self.part() else {
            return None;
        };
        members
            .into_iter()
            .find(|(known, _)| known == key)
            .map(|(_, value)| value)
    }

    /// Whether two nodes are one place in the tree, and not merely equal.
    pub fn is(self, other: Self) -> bool {
        match (self, other) {
            (Self::Json(one), Self::Json(other)) => std::ptr::eq(one, other),
            (Self::Value(one), Self::Value(other)) => std::ptr::eq(one, other),
            _ => false,
        }
    }

    /// Whether any map in it has this key. For JSON, a string that is just the key counts too.
    pub fn mentions(self, key: &str) -> bool {
        match self {
            Self::Json(json) => json.contains(&format!("\"{key}\"")),
            Self::Value(value) => value.has(&|part| match part {
                Value::Map(entries) => entries
                    .iter()
                    .any(|(own, value)| own == key || Node::Value(value).mentions(key)),
                _ => false,
            }),
        }
    }

    /// Where a slice of JSON begins in its document. A program's value has no such place.
    pub fn offset_in(self, document: &str) -> usize {
        match self {
            Self::Json(json) => json.as_ptr() as usize - document.as_ptr() as usize,
            Self::Value(_) => 0,
        }
    }

    pub fn as_board(self) -> Written<'a> {
        match self {
            Self::Json(json) => json.into(),
            Self::Value(value) => value.into(),
        }
    }

    pub fn to_value(self) -> Result<Cow<'a, Value>> {
        Ok(match self {
            Self::Json(json) => Cow::Owned(parsed::<serde_json::Value>(json)?.into()),
            Self::Value(value) => Cow::Borrowed(value),
        })
    }

    /// Like [`to_value`](Self::to_value), but its own keys stay in the order in which they were written.
    pub fn to_ordered_value(self) -> Result<Value> {
        let Part::Map(members) = self.part()? else {
            return self.to_value().map(Cow::into_owned);
        };
        let member = |(key, node): (String, Self)| Ok((key, node.to_value()?.into_owned()));
        Ok(Value::Map(members.into_iter().map(member).collect::<Result<_>>()?))
    }

    /// A level's par: a whole number, perhaps in quotes, or null.
    pub fn as_par(self) -> Result<Option<u64>> {
        let typed = |text: &str| {
            let digits = text.trim_matches('"').trim();
            digits.strip_suffix(".0").unwrap_or(digits).parse().ok()
        };
        let par = match self {
            Self::Json("null") | Self::Value(Value::Nothing) => return Ok(None),
            Self::Json(json) => typed(json).ok_or_else(|| Quoted::new(json)),
            Self::Value(value @ Value::Text(text)) => typed(text).ok_or_else(|| value.shown()),
            Self::Value(value) => value
                .clone()
                .natural()
                .ok()
                .and_then(|par| par.to_u64())
                .ok_or_else(|| value.shown()),
        };
        par.map(Some).map_err(|typed| LevelFault::NotAPar { typed }.into())
    }
}
