//! What every parser needs to read text as people type it.

use std::borrow::Cow;

/// Maps full-width forms and look-alikes from word processors to their ASCII twins.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '、' => ',',
        '−' | '–' | '—' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\u{feff}' | '\u{200b}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

pub(crate) fn is_blank(c: char) -> bool {
    narrow(c).is_whitespace()
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(narrow(c), '"' | '\'' | '`')
}

/// Whether a character stands between cells, or around them. Old Windows programs end a file with U+001A.
pub(crate) fn is_gap(c: char) -> bool {
    matches!(narrow(c), ',' | ';' | '\u{1a}') || is_blank(c) || is_quote(c)
}

/// The byte offset of `part`, which is a slice of `text`.
pub(crate) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// The lines of `text` that hold something, trimmed, without Markdown code fences.
pub(crate) fn content_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r'])
        .map(|line| line.trim_matches(is_blank))
        .filter(|line| !line.is_empty() && !is_fence(line))
}

/// `text` with spaces in place of some lines, so that all else keeps its place.
pub(crate) fn blanked(text: &str, is_unwanted: impl Fn(&str) -> bool) -> Cow<'_, str> {
    if !text.split(['\n', '\r']).any(&is_unwanted) {
        return text.into();
    }
    let mut kept = String::with_capacity(text.len());
    for piece in text.split_inclusive(['\n', '\r']) {
        let line = piece.trim_end_matches(['\n', '\r']);
        if is_unwanted(line) {
            kept.extend(line.chars().map(|_| ' '))
        } else {
            kept += line
        }
        kept += &piece[line.len()..];
    }
    kept.into()
}

/// Whether a line opens or closes a block of code in Markdown.
pub(crate) fn is_fence(line: &str) -> bool {
    !line.starts_with(|c: char| c.is_ascii_digit())
        && line
            .trim_matches(is_blank)
            .strip_prefix("```")
            .is_some_and(|rest| rest.chars().all(|c| c.is_ascii_alphabetic()))
}

/// Reads a text from left to right, seeing every character in its narrow form.
pub(crate) struct Cursor<'a> {
    pub rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next().map(narrow)
    }

    pub fn advance(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next().map(narrow);
        self.rest = chars.as_str();
        next
    }

    /// Takes the next character if it is one of `any`.
    pub fn eat(&mut self, any: &str) -> Option<char> {
        self.peek().filter(|&c| any.contains(c)).and_then(|_| self.advance())
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !wanted(narrow(c))).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    pub fn skip_blanks(&mut self) {
        self.take_while(char::is_whitespace);
    }

    /// Takes a run of digits. A value too large for `usize` becomes `usize::MAX`.
    pub fn count(&mut self) -> Option<usize> {
        let digits = self.take_while(|c| c.is_ascii_digit());
        let push = |sum: usize, c| sum.saturating_mul(10).saturating_add(narrow(c) as usize - '0' as usize);
        (!digits.is_empty()).then(|| digits.chars().fold(0, push))
    }
}

/// The value of a text that is one run of digits.
pub(crate) fn count(text: &str) -> Option<usize> {
    let mut cursor = Cursor { rest: text };
    cursor.count().filter(|_| cursor.rest.is_empty())
}

/// The value of a text that is one run of digits, perhaps after a sign. A value too large becomes the most.
pub(crate) fn integer(text: &str) -> Option<i64> {
    let mut cursor = Cursor { rest: text };
    let sign = if cursor.eat("+-") == Some('-') { -1 } else { 1 };
    Some(sign * i64::try_from(count(cursor.rest)?).unwrap_or(i64::MAX))
}

/// Like [`integer`], and also for a whole number as a spreadsheet exports it: `1.0`, `1,0` or `-1.0e+00`. Such a number is
/// exact only below [`LEAST_INEXACT`].
pub(crate) fn exported_integer(text: &str) -> Option<i64> {
    // A run such as `.1.` or `1.` is cells, so a number needs a digit on both sides of its point.
    let has_digit_ends = || {
        let digits = text.trim_start_matches(['-', '+']);
        digits.starts_with(|c: char| c.is_ascii_digit()) && digits.ends_with(|c: char| c.is_ascii_digit())
    };
    let with_zeros = || {
        [".0", ".00", ",0", ",00"]
            .iter()
            .find_map(|zeros| integer(text.strip_suffix(zeros)?))
    };
    let float = || {
        text.parse::<f64>()
            .ok()
            .filter(|number| has_digit_ends() && number.fract() == 0.0)
    };
    integer(text)
        .or_else(with_zeros)
        .or_else(|| float().map(|number| number as i64))
}

/// From 2^53 on, a float may not be the number that was written.
const LEAST_INEXACT: u64 = 1 << 53;

/// A number of steps, for lights with this many states. One that is too large for 64 bits becomes a smaller one that
/// does the same: it has the same sign and remainder, and is still further than from end to end.
pub(crate) fn steps(text: &str, states: u8) -> Option<i64> {
    let number = exported_integer(text)?;
    if number.unsigned_abs() < LEAST_INEXACT {
        return Some(number);
    }
    let is_in_digits = integer(text).is_some();
    let states = i64::from(states);
    let digits = text.chars().filter_map(|character| narrow(character).to_digit(10));
    let remainder = digits.fold(0, |remainder, digit| (10 * remainder + i64::from(digit)) % states);
    let is_exact = number.unsigned_abs() < i64::MAX.unsigned_abs();
    is_in_digits.then(|| {
        if is_exact {
            number
        } else {
            number.signum() * (states + remainder)
        }
    })
}

/// Whether a text is two rising numbers or letters with a dash, a tilde or dots between them.
pub(crate) fn is_range(text: &str) -> bool {
    let is_link = |c| matches!(narrow(c), '-' | '~' | '.' | '…');
    let Some((from, to)) = text.split_once(is_link) else {
        return false;
    };
    let link = &text[from.len()..text.len() - to.trim_start_matches(is_link).len()];
    let from = from.trim();
    let to = to.trim_start_matches(is_link).trim();
    let is_letter = |end: &str| end.len() == 1 && end.starts_with(|c: char| c.is_ascii_alphabetic());
    let rises = count(from).zip(count(to)).is_some_and(|(from, to)| from < to)
        || (is_letter(from) && is_letter(to) && from < to);
    rises && link != "."
}
