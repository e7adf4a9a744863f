//! One board as it was written: as text, or as a program's lists. Both are read under the same rules.

use super::printed;
use crate::fault::Result;
use crate::value::{Allowance, Value};
use alloff::lights::{Board, Goal, Measure, Reader};
use std::borrow::Cow;

pub enum Written<'a> {
    Text(Cow<'a, str>),
    Lists(Cow<'a, Value>),
}

impl<'a> From<&'a str> for Written<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a Value> for Written<'a> {
    fn from(value: &'a Value) -> Self {
        match value {
            Value::Text(text) => Self::Text(text.into()),
            lists => Self::Lists(Cow::Borrowed(lists)),
        }
    }
}

/// How many lists a text opens with.
pub fn depth_of_text(text: &str) -> usize {
    text.chars()
        .filter(|c| !c.is_whitespace())
        .take_while(|&c| c == '[')
        .count()
}

fn depth_of_value(value: &Value) -> usize {
    match value {
        Value::List(items) => 1 + items.first().map_or(0, depth_of_value),
        Value::Grid(grid) if grid.is_flat => 1,
        Value::Grid(_) => 2,
        _ => 0,
    }
}

impl Written<'_> {
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// A text that is a list or a map of JSON becomes that.
    pub fn to_value(&self) -> Value {
        match self {
            Self::Text(text) => match serde_json::from_str(text) {
                Ok(json @ (serde_json::Value::Array(_) | serde_json::Value::Object(_))) => json.into(),
                _ => (**text).into(),
            },
            Self::Lists(lists) => (**lists).clone(),
        }
    }

    pub fn read(&self, reader: &mut Reader, states: u8) -> Result<Board> {
        match self {
            Self::Text(text) => Ok(reader.read(&printed::without_prose(text))?),
            Self::Lists(lists) => match &**lists {
                Value::Grid(grid) if grid.cells.len() > Allowance::VALUES => grid.fitted(reader, states),
                lists => Ok(reader.read_data(&lists.to_data()?)?),
            },
        }
    }

    /// Reads a board in which `?` is any state.
    pub fn read_goal(&self, reader: &mut Reader) -> Result<Goal> {
        Ok(match self {
            Self::Text(text) => reader.read_goal(&printed::without_prose(text))?,
            Self::Lists(lists) => reader.read_goal_data(&lists.to_data()?)?,
        })
    }

    pub fn measure(&self, reader: &Reader) -> Option<Measure> {
        match self {
            Self::Text(text) => reader.measure(text),
            Self::Lists(lists) => {
                // A grid has even rows and no symbols, so only its size sets it apart from a lone 0.
                let Value::Grid(grid) = &**lists else {
                    return reader.measure_data(&lists.to_data().ok()?);
                };
                let mut measure = reader.measure("0")?;
                measure.size = grid.size;
                Some(measure)
            }
        }
    }

    /// How many lists it opens with.
    pub fn depth(&self) -> usize {
        match self {
            Self::Text(text) => depth_of_text(text),
            Self::Lists(lists) => depth_of_value(lists),
        }
    }
}
