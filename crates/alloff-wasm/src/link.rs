//! Links such as `rings?state=110&paired=1`, and what can go wrong with them.

use serde::Serialize;
use std::ops::RangeInclusive;

/// The page words the `kind` in its own language, and adds the message in English.
#[derive(Debug, Serialize)]
pub struct Fault {
    kind: String,
    message: String,
    place: Option<[usize; 2]>,
}

pub type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    pub fn new(kind: &str, message: impl Into<String>) -> Self {
        Self { kind: kind.to_owned(), message: message.into(), place: None }
    }
}

impl From<alloff::Error> for Fault {
    fn from(error: alloff::Error) -> Self {
        Self {
            place: error.place().map(|place| [place.line, place.column]),
            ..Self::new(&format!("{:?}", error.kind()), error.message())
        }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::new("OutOfRange", error.to_string())
    }
}

pub fn within(value: usize, range: RangeInclusive<usize>, what: &str) -> Result<usize> {
    let refusal =
        || Fault::new("OutOfRange", format!("{what} must be from {} to {} on this page", range.start(), range.end()));
    Some(value).filter(|value| range.contains(value)).ok_or_else(refusal)
}

pub fn number(text: &str, range: RangeInclusive<usize>, what: &str) -> Result<usize> {
    within(text.parse().unwrap_or(usize::MAX), range, what)
}

/// Numbers with dots between them.
pub fn numbers(text: &str, range: RangeInclusive<usize>, what: &str) -> Result<Vec<usize>> {
    if text.is_empty() {
        Ok(Vec::new())
    } else {
        text.split('.').map(|part| number(part, range.clone(), what)).collect()
    }
}

pub fn dotted(numbers: impl IntoIterator<Item = usize>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(".")
}

pub struct Link {
    pub puzzle: String,
    fields: Vec<(String, String)>,
}

impl Link {
    pub fn new(puzzle: &str) -> Self {
        Self { puzzle: puzzle.to_owned(), fields: Vec::new() }
    }

    pub fn parse(text: &str) -> Self {
        let (puzzle, query) = text.split_once('?').unwrap_or((text, ""));
        Self { fields: form_urlencoded::parse(query.as_bytes()).into_owned().collect(), ..Self::new(puzzle) }
    }

    pub fn is_bare(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        self.fields.iter().position(|(known, _)| known == key).map(|i| self.fields.remove(i).1)
    }

    pub fn take_all(&mut self, key: &str) -> Vec<String> {
        self.fields.extract_if(.., |(known, _)| known == key).map(|(_, value)| value).collect()
    }

    pub fn take_number(&mut self, key: &str, range: RangeInclusive<usize>) -> Result<Option<usize>> {
        self.take(key).map(|text| number(&text, range, key)).transpose()
    }

    pub fn take_flag(&mut self, key: &str) -> Result<bool> {
        Ok(self.take_number(key, 0..=1)? == Some(1))
    }

    /// Refuses a field that nothing took, since the link is then not what its sender meant.
    pub fn finish(self) -> Result<()> {
        self.fields
            .first()
            .map_or(Ok(()), |(key, _)| Err(Fault::new("Syntax", format!("`{key:.24}` is unknown or repeated"))))
    }

    /// Adds a field for each value.
    pub fn with(mut self, key: &str, values: impl IntoIterator<Item = impl ToString>) -> Self {
        self.fields.extend(values.into_iter().map(|value| (key.to_owned(), value.to_string())));
        self
    }

    pub fn to_text(&self) -> String {
        // A slash is safe after `#`, and keeps a board readable.
        let query =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.fields).finish().replace("%2F", "/");
        format!("{}?{query}", self.puzzle)
    }
}
