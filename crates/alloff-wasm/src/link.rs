//! Links such as `rings?state=110&paired=1`.

use alloff::Quoted;
use alloff_app::Result;
use alloff_app::fault::{Amount, PageFault};
use std::ops::RangeInclusive;

pub fn within(value: usize, range: RangeInclusive<usize>, amount: Amount) -> Result<usize> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(PageFault::OutOfRange { amount, least: *range.start(), most: *range.end() }.into())
}

pub fn number(text: &str, range: RangeInclusive<usize>, amount: Amount) -> Result<usize> {
    within(text.parse().unwrap_or(usize::MAX), range, amount)
}

/// Numbers with dots between them.
pub fn numbers(text: &str, range: RangeInclusive<usize>, amount: Amount) -> Result<Vec<usize>> {
    if text.is_empty() {
        Ok(Vec::new())
    } else {
        text.split('.').map(|part| number(part, range.clone(), amount)).collect()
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

    pub fn take_number(&mut self, key: &'static str, range: RangeInclusive<usize>) -> Result<Option<usize>> {
        self.take(key).map(|text| number(&text, range, Amount::Field(key))).transpose()
    }

    pub fn take_flag(&mut self, key: &'static str) -> Result<bool> {
        Ok(self.take_number(key, 0..=1)? == Some(1))
    }

    /// Refuses a field that nothing took, since the link is then not what its sender meant.
    pub fn finish(self) -> Result<()> {
        self.fields.first().map_or(Ok(()), |(key, _)| Err(PageFault::StrayField { name: Quoted::new(key) }.into()))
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
