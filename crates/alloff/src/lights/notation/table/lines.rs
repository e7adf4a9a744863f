//! The lines of a text, without what people put around their cells, and the words on a line.

use crate::lights::notation::cells::{Spelling, different, is_wordy};
use crate::text::{count, is_fence, is_gap, narrow};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Without its forum quoting and its comment.
    pub text: &'a str,
    /// Such as `Top` in `Top: 1 0 1`.
    pub label: Option<&'a str>,
    /// What follows the label.
    pub body: &'a str,
}

/// A line that only opens or closes a block of code in Markdown is given as an empty one.
pub fn lines<'a>(text: &'a str, spelling: Spelling) -> impl Iterator<Item = Line<'a>> {
    let has_quoting = !spelling.names('>');
    let raw_lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    raw_lines.map(move |line| {
        let line = if has_quoting { unquoted(line) } else { line };
        Line::of(if is_fence(line) {
            ""
        } else {
            without_comment(line, spelling)
        })
    })
}

/// A forum quotes a line with `>`. That is a cell if it comes again further on, or if a symbol follows it closely.
fn unquoted(line: &str) -> &str {
    if !line.trim_start().starts_with('>') {
        return line;
    }
    let rest = line.trim_start_matches(['>', ' ']);
    let is_set_off = line[..line.len() - rest.len()].ends_with(' ')
        || rest.is_empty()
        || rest.starts_with(|c: char| c.is_ascii_digit() || "|[`".contains(c));
    if is_set_off && !rest.contains('>') { rest } else { line }
}

/// A comment begins at the start of its line or after a space: with `//`, or with `#` and a word, since `#` may be a cell.
fn without_comment<'a>(line: &'a str, spelling: Spelling) -> &'a str {
    let is_comment = |&(at, _): &(usize, &str)| {
        let rest = &line[at..];
        let is_set_off = line[..at].chars().next_back().is_none_or(char::is_whitespace);
        let has_word = |rest: &str| {
            rest.split([' ', ','])
                .nth(1)
                .is_some_and(|word| is_wordy(word, spelling))
        };
        is_set_off && (rest.starts_with("//") || (rest.starts_with("# ") && has_word(rest)))
    };
    let comment = line.match_indices(['/', '#']).find(is_comment);
    comment.map_or(line, |(at, _)| &line[..at])
}

impl<'a> Line<'a> {
    pub fn of(text: &'a str) -> Self {
        let (label, body) = match end_of_label(text)
            .or_else(|| end_of_number(text))
            .or_else(|| end_of_function_name(text))
        {
            Some((end, body)) => (Some(text[..end].trim_matches(is_gap)), &text[body..]),
            None => (None, text),
        };
        Self { text, label, body }
    }
}

/// Where a label ends, with `:` or `=`, and where the rest begins.
fn end_of_label(line: &str) -> Option<(usize, usize)> {
    let is_sign = |c: char| matches!(narrow(c), ':' | '=');
    let first = line.find(is_sign)?;
    // A later row on the line may have a label of its own.
    let first_row = line[first..].find([';', '/']).map_or(line, |end| &line[..first + end]);
    let (end, sign) = first_row.rmatch_indices(is_sign).next()?;
    let label = &line[..end];
    let has_letter = label.contains(char::is_alphabetic);
    let is_one_number = words(label).count() == 1 && label.contains(char::is_numeric);
    let has_separator = label.contains(['|', '\t']) || label.split(',').skip(1).any(|rest| !rest.starts_with(' '));
    let is_in_quotes = label.matches('"').count() % 2 == 1;
    // In `x=x`, the sign is one of a board's two symbols.
    let is_cell = different(line.chars().filter(|&c| !is_break(c))) <= 2 && !line.contains(char::is_numeric);
    let is_label = (has_letter || is_one_number) && !has_separator && !is_in_quotes && !is_cell;
    is_label.then_some((end, end + sign.len()))
}

/// The same for the number of an item in a list, as in `1. 101`.
fn end_of_number(line: &str) -> Option<(usize, usize)> {
    let (number, rest) = line.split_once(". ")?;
    let is_number = count(number.trim_start()).is_some() && !rest.contains('.');
    is_number.then_some((number.len(), number.len() + 1))
}

/// The same for the name before a bracket in a program's output, as in `array([[1, 0]])`.
fn end_of_function_name(line: &str) -> Option<(usize, usize)> {
    let end = line.find("([")?;
    let name = line[..end].trim_start();
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic() || c == '.');
    is_name.then_some((end, end))
}

/// Whether a character ends an entry or a row, in any way of writing a table.
fn is_break(character: char) -> bool {
    is_gap(character)
        || matches!(
            narrow(character),
            '/' | '|' | '[' | ']' | '{' | '}' | '(' | ')' | '│' | '┃' | '║'
        )
}

/// The runs of characters between all the separators, row ends and brackets of a text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_break).filter(|word| !word.is_empty())
}
