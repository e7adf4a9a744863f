//! Parses the TOML of a wiring file, and explains the slips that people make in it.

use crate::Quoted;
use crate::error::{Error, Result, error};
use crate::text::{is_range, narrow};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

/// An error repeats only this many characters of a name, so that it stays on one line.
const LONGEST_NAME_SHOWN: usize = 24;

pub fn parse(text: &str) -> Result<Spanned<DeValue<'_>>> {
    match DeTable::parse(text) {
        Ok(table) => Ok(Spanned::new(0..0, DeValue::Table(table.into_inner()))),
        Err(cause) => {
            let at = cause.span().map_or(0, |span| span.start);
            let error = likely_slip(text, at).unwrap_or_else(|| {
                error!(Toml {
                    cause: cause.message().to_owned()
                })
            });
            Err(error.at(text, at))
        }
    }
}

/// Each comment, from its `#` to the end of its line.
pub fn comments(text: &str) -> Vec<String> {
    // A huge file is seldom written by hand, and need not be gone through again.
    if !text.contains('#') {
        return Vec::new();
    }
    let tokens = toml_parser::Source::new(text).lex();
    let spans = tokens
        .filter(|token| token.kind() == TokenKind::Comment)
        .map(|token| token.span());
    spans.map(|span| text[span.start()..span.end()].to_owned()).collect()
}

/// What the word at which the TOML fails was likely meant to be.
fn likely_slip(text: &str, at: usize) -> Option<Error> {
    let is_break = |c: char| c.is_ascii_whitespace() || "=,[]{}#".contains(c);
    let (before, after) = text.split_at_checked(at)?;
    let word = &text[before.rfind(is_break).map_or(0, |end| end + 1)..at + after.find(is_break).unwrap_or(after.len())];
    // The parser may stumble only some way after a wide comma, so the whole line outside its strings counts.
    let line = text[before.rfind('\n').map_or(0, |end| end + 1)..]
        .split(['\n', '#'])
        .next()?;
    if let Some(wide) = line
        .split(['"', '\''])
        .step_by(2)
        .flat_map(str::chars)
        .find(|&c| narrow(c) != c)
    {
        Some(error!(WidePunctuation {
            typed: wide,
            meant: narrow(wide)
        }))
    } else if is_range(word) {
        Some(error!(RangeOfLights {
            typed: Quoted::new(word)
        }))
    } else {
        (!word.is_ascii() && !word.contains(['"', '\''])).then(|| {
            error!(Unquoted {
                name: word.chars().take(LONGEST_NAME_SHOWN).collect()
            })
        })
    }
}
