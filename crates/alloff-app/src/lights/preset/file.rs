//! The TOML of a preset, as plain values.

use crate::fault::{Fault, PresetFault, Result};
use crate::value::Value;
use alloff::Place;
use toml::de::{DeTable, DeValue};

/// One key at the top of the file.
pub struct Entry {
    pub key: String,
    pub value: Value,
    pub place: Place,
}

pub fn entries(text: &str) -> Result<Vec<Entry>> {
    // A code fence of Markdown leaves an empty line, so that each key keeps its place.
    let unfenced = text
        .split_inclusive('\n')
        .map(|line| if line.starts_with("```") { "\n" } else { line });
    let text = &String::from_iter(unfenced);
    let table = DeTable::parse(text).map_err(|error| {
        let place = Place::of(text, error.span().map_or(0, |span| span.start));
        let cause = error.message().to_owned();
        Fault::from(PresetFault::Toml { cause }).at(place)
    })?;
    let entries = table.get_ref().iter().map(|(key, value)| Entry {
        key: key.get_ref().to_string(),
        value: plain(value.get_ref()),
        place: Place::of(text, key.span().start),
    });
    Ok(entries.collect())
}

fn plain(value: &DeValue) -> Value {
    match value {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::Integer(number) => match i64::from_str_radix(number.as_str(), number.radix()) {
            Ok(number) => Value::Small(number),
            Err(_) => Value::Text(number.to_string()),
        },
        DeValue::Float(number) => number.as_str().parse().map_or(Value::Nothing, Value::Real),
        DeValue::Datetime(date) => Value::Text(date.to_string()),
        DeValue::Array(items) => items.iter().map(|item| plain(item.get_ref())).collect(),
        DeValue::Table(table) => {
            let entries = table.iter();
            Value::of_entries(entries.map(|(key, value)| (&**key.get_ref(), plain(value.get_ref()))))
        }
    }
}
