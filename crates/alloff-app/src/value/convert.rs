//! Values as the library's [`Data`], and as JSON's values.

use super::{Allowance, Grid, Value, is_inexact};
use crate::fault::{CallFault, Expected, Result};
use alloff::Data;
use serde::{Serialize, Serializer};
use serde_json::Value as Json;

impl Value {
    /// A number that is not whole, or that is past 64 bits, becomes its digits, which the library reads or refuses.
    pub fn to_data(&self) -> Result<Data> {
        Ok(match self {
            Self::Nothing => Data::Null,
            Self::Flag(flag) => Data::Flag(*flag),
            Self::Small(number) => Data::Integer(*number),
            Self::Real(number) if is_inexact(*number) => return Err(CallFault::Inexact.into()),
            Self::Real(number) if (*number as i64) as f64 == *number => Data::Integer(*number as i64),
            Self::List(items) => Data::List(items.iter().map(Self::to_data).collect::<Result<_>>()?),
            Self::Map(entries) => {
                let entry = |(key, value): &(String, Self)| Ok((key.clone(), value.to_data()?));
                Data::Table(entries.iter().map(entry).collect::<Result<_>>()?)
            }
            Self::Grid(grid) => grid.to_data()?,
            other => Data::Text(other.word().ok_or_else(|| other.is_not(Expected::Data))?),
        })
    }
}

impl Grid {
    fn to_data(&self) -> Result<Data> {
        if let Some((cell, found)) = self.stray.clone() {
            return Err(self.fault(
                cell,
                CallFault::WrongType {
                    found,
                    expected: Expected::Cell,
                },
            ));
        }
        if self.cells.len() > Allowance::VALUES {
            return Err(Value::TooMuch.is_not(Expected::Data));
        }
        let cell = |&byte: &u8| match Self::cell(byte) {
            None => Data::Null,
            Some(state) if self.is_boolean => Data::Flag(state > 0),
            Some(state) => Data::Integer(state.into()),
        };
        let row = |cells: &[u8]| Data::List(cells.iter().map(cell).collect());
        Ok(if self.is_flat {
            row(&self.cells)
        } else {
            Data::List(self.rows().map(row).collect())
        })
    }
}

impl From<Json> for Value {
    fn from(json: Json) -> Self {
        match json {
            Json::Null => Self::Nothing,
            Json::Bool(flag) => Self::Flag(flag),
            Json::Number(number) => number
                .as_i64()
                .map_or_else(|| Self::Real(number.as_f64().unwrap_or(f64::NAN)), Self::Small),
            Json::String(text) => Self::Text(text),
            Json::Array(items) => items.into_iter().map(Self::from).collect(),
            Json::Object(members) => Self::Map(members.into_iter().map(|(key, value)| (key, value.into())).collect()),
        }
    }
}

/// What JSON cannot hold becomes `null`.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match self {
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Small(number) => serializer.serialize_i64(*number),
            Self::Big(number) => serializer.collect_str(number),
            Self::Real(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Map(entries) => serializer.collect_map(entries.iter().map(|(key, value)| (key, value))),
            Self::Grid(grid) => {
                let row = |cells: &[u8]| Vec::from_iter(cells.iter().map(|&byte| Grid::cell(byte)));
                serializer.collect_seq(grid.rows().map(row))
            }
            _ => serializer.serialize_none(),
        }
    }
}
