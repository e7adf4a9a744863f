//! Links such as `rings?state=110&paired=1`.

use alloff::Quoted;
use alloff::lights::StateLabels;
use alloff_app::fault::{Amount, PageFault};
use alloff_app::lights::preset::Preset;
use alloff_app::option::{Arguments, Form, Options};
use alloff_app::spec::without_names;
use alloff_app::value::Value;
use alloff_app::{Cause, Fault, Front, Origin, Result};
use std::ops::RangeInclusive;

pub fn within(value: usize, range: RangeInclusive<usize>, amount: Amount) -> Result<usize> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(PageFault::OutOfRange {
        amount,
        least: *range.start(),
        most: *range.end(),
    }
    .into())
}

pub fn number(text: &str, range: RangeInclusive<usize>, amount: Amount) -> Result<usize> {
    within(text.parse().unwrap_or(usize::MAX), range, amount)
}

/// Numbers with dots between them.
pub fn numbers(text: &str, range: RangeInclusive<usize>, amount: Amount) -> Result<Vec<usize>> {
    if text.is_empty() {
        Ok(Vec::new())
    } else {
        text.split('.')
            .map(|part| number(part, range.clone(), amount))
            .collect()
    }
}

pub fn dotted(numbers: impl IntoIterator<Item = impl ToString>) -> String {
    numbers
        .into_iter()
        .map(|number| number.to_string())
        .collect::<Vec<_>>()
        .join(".")
}

pub struct Link {
    pub puzzle: String,
    fields: Vec<(String, String)>,
}

/// Whoever opens a link typed no option, so only the library's own words on a value are of use to them.
fn blamed_on_link(fault: Fault) -> Fault {
    match (&*fault.cause, &fault.origin) {
        (Cause::Library(_), _) => fault,
        (_, &Some(Origin::Option(name))) => PageFault::BadField { name }.into(),
        _ => fault,
    }
}

impl Link {
    pub fn new(puzzle: &str) -> Self {
        Self {
            puzzle: puzzle.to_owned(),
            fields: Vec::new(),
        }
    }

    pub fn parse(text: &str) -> Self {
        let (puzzle, query) = text.split_once('?').unwrap_or((text, ""));
        Self {
            fields: form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
            ..Self::new(puzzle)
        }
    }

    pub fn is_bare(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn has(&self, key: &str) -> bool {
        self.fields.iter().any(|(known, _)| known == key)
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        self.fields
            .iter()
            .position(|(known, _)| known == key)
            .map(|i| self.fields.remove(i).1)
    }

    pub fn take_all(&mut self, key: &str) -> Vec<String> {
        self.fields
            .extract_if(.., |(known, _)| known == key)
            .map(|(_, value)| value)
            .collect()
    }

    pub fn take_number(&mut self, key: &'static str, range: RangeInclusive<usize>) -> Result<Option<usize>> {
        self.take(key)
            .map(|text| number(&text, range, Amount::Field(key)))
            .transpose()
    }

    pub fn take_flag(&mut self, key: &'static str) -> Result<bool> {
        Ok(self.take_number(key, 0..=1)? == Some(1))
    }

    /// Takes `states`, which is their count or the range of their numbers.
    pub fn take_states(&mut self) -> Result<StateLabels> {
        match self.take("states") {
            None => Ok(StateLabels::default()),
            Some(range) if range.contains("..") => Ok(without_names(&range.parse()?)),
            Some(count) => Ok(StateLabels::new(
                number(&count, 2..=255, Amount::Field("states"))? as u8
            )?),
        }
    }

    /// Takes `game`, which is the name of a preset.
    pub fn take_game(&mut self) -> Result<Option<Preset>> {
        let preset = self.take("game").map(|name| Preset::named(&name)).transpose();
        preset.map_err(|_| PageFault::BadField { name: "game" }.into())
    }

    /// Takes the fields that are a group's options. A switch is `1` or `0`.
    pub fn take_options<T: Options>(&mut self) -> Result<T> {
        let mut arguments = Arguments::new(Front::Page);
        for option in T::GROUP.on(Front::Page) {
            let Some(text) = self.take(&Front::Page.key(option.name)) else {
                continue;
            };
            let value = match text.as_str() {
                "0" | "1" if option.value_type.is_switch() => Value::Flag(text == "1"),
                _ => Value::Text(text),
            };
            arguments
                .add(option, value)
                .map_err(|_| PageFault::BadField { name: option.name })?;
        }
        arguments.take().map_err(blamed_on_link)
    }

    /// Adds a field for each of a group's options that has a value.
    pub fn with_options<T: Options>(mut self, values: Vec<(&str, Value)>) -> Self {
        for (name, value) in values {
            let form = T::GROUP
                .options
                .iter()
                .find(|option| option.name == name)
                .map(|option| option.value_type.form);
            let text = match (form, value) {
                (Some(Form::SwitchOrChoice { bare }), Value::Text(choice)) if choice == bare => Some("1".to_owned()),
                (_, Value::Flag(is_on)) => is_on.then(|| "1".to_owned()),
                (_, other) => other.word(),
            };
            self = self.with(&Front::Page.key(name), text);
        }
        self
    }

    /// Refuses a field that nothing took, since the link is then not what its sender meant.
    pub fn finish(self) -> Result<()> {
        self.fields.first().map_or(Ok(()), |(key, _)| {
            Err(PageFault::StrayField { name: Quoted::new(key) }.into())
        })
    }

    /// Puts a field first, so that it is the next of its key to be taken.
    pub fn add(&mut self, key: &str, value: &str) {
        self.fields.insert(0, (key.to_owned(), value.to_owned()));
    }

    /// Adds a field for each value.
    pub fn with(mut self, key: &str, values: impl IntoIterator<Item = impl ToString>) -> Self {
        self.fields
            .extend(values.into_iter().map(|value| (key.to_owned(), value.to_string())));
        self
    }

    pub fn to_text(&self) -> String {
        // A slash is safe after `#`, and keeps a board readable.
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&self.fields)
            .finish()
            .replace("%2F", "/");
        format!("{}?{query}", self.puzzle)
    }
}
