//! Pieces of a user's text, made safe to show in a message.

use std::fmt;

/// A longer piece is cut short, so that a message stays on a line or two.
const MOST_CHARACTERS: usize = 24;
/// A longer list ends in an ellipsis.
const MOST_LISTED: usize = 8;

/// A piece of a user's text as errors show it: in backquotes, cut short, and with control characters escaped.
///
/// ```
/// use alloff::Quoted;
///
/// assert_eq!(Quoted::new("a\tb").to_string(), r"`a\tb`");
/// assert_eq!(Quoted::list(["a", "b"]).to_string(), "`a`, `b`");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quoted(String);

impl Quoted {
    /// Quotes one piece of text.
    pub fn new(text: &str) -> Self {
        let mut shown = String::from('`');
        for character in text.chars().take(MOST_CHARACTERS) {
            if character.is_control() {
                shown.extend(character.escape_default());
            } else {
                shown.push(character);
            }
        }
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            shown.push('…');
        }
        shown.push('`');
        Self(shown)
    }

    /// Quotes the first few of some names, with commas between them.
    pub fn list(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut names = names.into_iter();
        let mut shown: Vec<String> = names
            .by_ref()
            .take(MOST_LISTED)
            .map(|name| Self::new(name.as_ref()).0)
            .collect();
        if names.next().is_some() {
            shown.push("…".to_owned());
        }
        Self(shown.join(", "))
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
