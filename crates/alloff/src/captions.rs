//! Captions: lines such as `Size: 3 by 3 cells` that stand beside a board or a list of moves, and are no part of it.
//!
//! A *labelled* line opens with one word and a colon. It is plainly a caption if it goes on to give a number and then
//! a word, because no row of cells and no list of moves does that. In a text that has such a line, the other labelled
//! lines are captions too, unless one may be a row with a label in front of it.

use crate::text::{blanked, count, narrow, offset_in};
use std::borrow::Cow;

fn is_colon(character: char) -> bool {
    narrow(character) == ':'
}

/// A labelled line, cut at its colon.
struct Labelled<'a> {
    label: &'a str,
    rest: &'a str,
}

impl<'a> Labelled<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let label_length = line
            .find(|character: char| !character.is_alphabetic())
            .filter(|&length| length > 0)?;
        let (label, rest) = line.split_at(label_length);
        Some(Self {
            label,
            rest: rest.strip_prefix(is_colon)?.trim(),
        })
    }

    fn counts_something(&self, is_name: &impl Fn(&str) -> bool) -> bool {
        let is_word = |word: &str| {
            let is_cell = ["true", "false", "null", "on", "off"]
                .iter()
                .any(|cell| word.eq_ignore_ascii_case(cell));
            word.len() > 1 && word.chars().all(char::is_alphabetic) && !is_cell && !is_name(word)
        };
        let words = || self.rest.split(|character| matches!(narrow(character), ' ' | ','));
        let has_count = words()
            .zip(words().skip(1))
            .any(|(number, word)| count(number).is_some() && is_word(word));
        has_count && !self.rest.contains(is_colon)
    }
}

/// `text` with spaces in place of its captions. A word for which `is_name` holds is no label, and no part of prose.
pub(crate) fn without_captions(text: &str, is_name: impl Fn(&str) -> bool) -> Cow<'_, str> {
    // A batch reads millions of boards, and nearly all of them are plain ASCII with no colon.
    if text.is_ascii() && !text.contains(':') {
        return text.into();
    }
    let labelled = |line| Labelled::of(line).filter(|labelled| !is_name(labelled.label));
    if !text
        .split(['\n', '\r'])
        .filter_map(labelled)
        .any(|line| line.counts_something(&is_name))
    {
        return text.into();
    }
    blanked(text, |line| {
        let Some(labelled) = Labelled::of(line).filter(|labelled| !is_name(labelled.label)) else {
            return false;
        };
        let next_line = text[offset_in(text, line) + line.len()..]
            .trim_start()
            .lines()
            .next()
            .unwrap_or_default();
        let may_be_a_row = labelled.rest.len() == next_line.trim().len() && Labelled::of(next_line).is_none();
        labelled.counts_something(&is_name) || !may_be_a_row
    })
}
