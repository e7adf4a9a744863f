//! Cuts a table of steps into rows of entries.
//!
//! | A text that | Has a row for each | And an entry between |
//! | --- | --- | --- |
//! | opens with two brackets, as JSON does | inner pair of brackets | commas, or else spaces |
//! | is one line | piece between `/`, or between `;` | commas, or else spaces |
//! | has several lines | line | bars, tabs, semicolons or commas, or else spaces |

use crate::error::{Result, error};
use crate::text::{is_blank, is_fence, is_quote, narrow, offset_in};
use crate::{Data, limits};
use std::borrow::Cow;

pub struct Entry<'a> {
    /// Without its quotes.
    pub text: Cow<'a, str>,
    /// Where it begins in the text. Data has no text, and then this is 0.
    pub at: usize,
}

pub type Rows<'a> = Vec<Vec<Entry<'a>>>;

/// The pieces of a text between the separators that are outside double quotes.
fn pieces(text: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |character| {
        is_quoted ^= narrow(character) == '"';
        !is_quoted && is_separator(narrow(character))
    })
}

fn has(text: &str, separator: char) -> bool {
    pieces(text, |character| character == separator).nth(1).is_some()
}

/// A line that only draws a table, such as `|---|---|`, or that only says how the file is saved.
fn is_decoration(line: &str) -> bool {
    let is_divider = line.contains("--")
        && line
            .chars()
            .all(|character| is_blank(character) || "|+-:=".contains(character));
    is_divider || is_fence(line) || line.trim_start_matches(is_blank).starts_with("sep=")
}

fn rows_of(text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let is_opening = |character| "[({".contains(character);
    let is_closing = |character| "])}".contains(character);
    let mut symbols = text.chars().map(narrow).filter(|character| !character.is_whitespace());
    let brackets = symbols
        .by_ref()
        .take(2)
        .take_while(|&character| is_opening(character))
        .count();
    if brackets == 2 {
        let opened = pieces(text, is_opening);
        return Box::new(opened.filter_map(move |rest| pieces(rest, is_closing).next()));
    }
    let inside = text
        .trim_matches(is_blank)
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    let text = inside.filter(|inside| !inside.contains('[')).unwrap_or(text);
    let lines = move || {
        text.split(['\n', '\r'])
            .filter(|line| !line.chars().all(is_blank) || line.contains('\t'))
    };
    let lines = move || lines().filter(|line| !is_decoration(line));
    let Some(only_line) = lines().next().filter(|_| lines().nth(1).is_none()) else {
        return Box::new(lines().map(unbracketed));
    };
    let has_gaps = |piece: &str| piece.trim_matches(is_blank).contains([' ', ',']);
    let has_rows_by_semicolons = !has(only_line, '/') && only_line.split(';').any(has_gaps);
    let row_end = if has_rows_by_semicolons { ';' } else { '/' };
    Box::new(pieces(only_line, move |character| character == row_end).map(unbracketed))
}

/// A row without the brackets around it, as in `[1, 0, -1],`.
fn unbracketed(row: &str) -> &str {
    let bare = row.trim_matches(|character| is_blank(character) || character == ',');
    bare.strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        .unwrap_or(row)
}

/// Refuses more entries than the limit, before they are held.
fn count_entry(entries: &mut u64) -> Result<()> {
    *entries += 1;
    if *entries > limits::MATRIX_ENTRIES {
        return Err(error!(MatrixTooLarge));
    }
    Ok(())
}

pub fn of_text(text: &str) -> Result<Rows<'_>> {
    let rows = || rows_of(text).filter(|row| !row.chars().all(is_blank) || (row.contains('\t') && !text.contains('[')));
    // JSON may be indented with tabs.
    let candidates: &[char] = if text.contains('[') {
        &[',']
    } else {
        &['|', '\t', ';', ',']
    };
    let separator = candidates
        .iter()
        .copied()
        .find(|&separator| rows().any(|row| has(row, separator)));
    let mut table = Vec::new();
    let mut entries = 0;
    for mut row in rows() {
        if separator == Some('|') {
            let bare = row.trim_matches(is_blank);
            row = bare
                .strip_prefix('|')
                .and_then(|rest| rest.strip_suffix('|'))
                .unwrap_or(bare);
        }
        let mut cells = Vec::new();
        for piece in pieces(row, |character| {
            separator.map_or(character.is_whitespace(), |separator| character == separator)
        }) {
            if separator.is_none() && piece.is_empty() {
                continue;
            }
            count_entry(&mut entries)?;
            let bare = piece.trim_matches(|character| is_blank(character) || is_quote(character));
            cells.push(Entry {
                text: if bare == "null" { "" } else { bare }.into(),
                at: offset_in(text, if bare.is_empty() { piece } else { bare }),
            });
        }
        table.push(cells);
    }
    Ok(table)
}

/// A list of rows, each of which is a list of entries or a text.
pub fn of_data(table: &Data) -> Result<Rows<'_>> {
    let not_steps = |value: &Data| error!(NotSteps { typed: value.quoted() });
    let rows = match table {
        Data::Text(text) => return of_text(text),
        Data::List(rows) => rows,
        _ => return Err(error!(EmptyMatrix)),
    };
    let mut table = Vec::new();
    let mut entries = 0;
    for row in rows {
        let values = match row {
            Data::List(values) => values,
            Data::Text(text) => {
                table.extend(of_text(text)?);
                continue;
            }
            _ => return Err(error!(EmptyMatrix)),
        };
        let mut cells = Vec::new();
        for value in values {
            count_entry(&mut entries)?;
            let text = match value {
                Data::Null => "".into(),
                Data::Flag(is_linked) => if *is_linked { "1" } else { "0" }.into(),
                Data::Integer(steps) => steps.to_string().into(),
                Data::Text(text) => text.trim().into(),
                other => return Err(not_steps(other)),
            };
            cells.push(Entry { text, at: 0 });
        }
        table.push(cells);
    }
    Ok(table)
}
