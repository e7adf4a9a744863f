//! Pieces of a user's text, made safe to show in a message.

use std::borrow::Cow;
use std::fmt;

/// A longer piece is cut short, so that a message stays on a line or two.
const MOST_CHARACTERS: usize = 24;
/// A longer list ends in an ellipsis.
const MOST_LISTED: usize = 8;

/// Whether a character is one of Unicode's invisible controls of the direction of writing. An override among them can
/// make the rest of a line read backwards.
pub(crate) fn sets_direction(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text with each control character written as an escape, so that a screen shows it and does not obey it.
/// The controls of the direction of writing are among those.
///
/// ```
/// assert_eq!(alloff::printable("a\tb\u{202e}"), r"a\tb\u{202e}");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_control = |character: char| character.is_control() || sets_direction(character);
    if !text.contains(is_control) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_control(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown.into()
}

/// A name without the controls of the direction of writing. Editors add those unseen around Arabic and Hebrew, so they
/// are no part of the name.
///
/// ```
/// assert_eq!(alloff::visible("\u{202e}left\u{202c}"), "left");
/// ```
pub fn visible(name: &str) -> Cow<'_, str> {
    if name.is_ascii() || !name.contains(sets_direction) {
        return name.into();
    }
    name.replace(sets_direction, "").trim().to_owned().into()
}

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
        let (shown, ellipsis) = match text.char_indices().nth(MOST_CHARACTERS) {
            Some((end, _)) => (&text[..end], "…"),
            None => (text, ""),
        };
        Self(format!("`{}{ellipsis}`", printable(shown)))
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
