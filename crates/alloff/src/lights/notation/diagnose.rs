//! Forms that people give for a board, but that can be read in several ways. None is guessed at: a
//! text that is no board is looked over for them, so that its error can name the cause.

use super::cells::{self, is_gap};
use super::rows::Sheet;
use crate::Quoted;
use crate::error::detail::{Advice, Detail};
use crate::error::{Error, ErrorKind, Place, error};
use crate::text::{content_lines, count, narrow, offset_in};

/// Only the opening of a long text is looked over.
const MOST_WORDS: usize = 200;
/// A run of more bytes than this is a row of cells, and is not searched for words.
const LONGEST_WORD: usize = 200;

pub fn diagnose(error: Error, sheet: &Sheet) -> Error {
    let text = sheet.text;
    let is_break = |c| is_gap(narrow(c)) || "[]{}()/|".contains(c);
    let words: Vec<&str> = text
        .split(is_break)
        .filter(|word| !word.is_empty())
        .take(MOST_WORDS)
        .collect();
    let is_too_high = matches!(error.detail(), Detail::PastStates { .. } | Detail::NotOneCell { .. });
    if let Some(mask) = hex_mask(&words) {
        error!(HexMask {
            typed: Quoted::new(mask)
        })
        .at(text, offset_in(text, mask))
    } else if is_prose_wiring(text, &words) {
        error!(WiringInProse).at(text, 0)
    } else if is_too_high && is_list_of_cells(sheet, &words) {
        error.with_advice(Advice::ListOfCells)
    } else if is_on_first_of_several_lines(&error, sheet) {
        error.with_advice(Advice::TitleOrSize)
    } else {
        error
    }
}

/// The first word, if all are hex: with `0x`, or with both letters and digits past 1.
fn hex_mask<'a>(words: &[&'a str]) -> Option<&'a str> {
    let is_hex = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    let prefixed = |word: &&str| word.strip_prefix("0x").or(word.strip_prefix("0X")).is_some_and(is_hex);
    let has = |wanted: fn(char) -> bool| words.iter().any(|word| word.contains(wanted));
    let is_bare =
        words.iter().all(|word| is_hex(word)) && has(|c| c.is_ascii_alphabetic()) && has(|c| matches!(c, '2'..='9'));
    words.first().copied().filter(|_| is_bare || words.iter().all(prefixed))
}

fn is_prose_wiring(text: &str, words: &[&str]) -> bool {
    const VERBS: [&str; 13] = [
        "->", "=>", "→", "toggle", "flips", "switches", "changes", "affects", "turns", "rotates", "控制", "切换",
        "改变",
    ];
    let has_verb = words
        .iter()
        .any(|word| word.len() < LONGEST_WORD && VERBS.iter().any(|verb| word.to_lowercase().contains(verb)));
    let is_definition = |line: &str| line.contains([':', '：']) && !line.contains(['/', '|', '"']);
    has_verb || (content_lines(text).nth(1).is_some() && content_lines(text).take(MOST_WORDS).all(is_definition))
}

/// Pairs in brackets, or one rising list of numbers.
fn is_list_of_cells(sheet: &Sheet, words: &[&str]) -> bool {
    let Some(numbers) = words.iter().map(|word| count(word)).collect::<Option<Vec<usize>>>() else {
        return false;
    };
    let widths: Vec<usize> = sheet
        .rows()
        .take(MOST_WORDS)
        .flatten()
        .map(|row| cells::words(sheet.text, row).count())
        .collect();
    let is_pairs = widths.iter().all(|&width| width == 2) && sheet.text.contains(['(', '[']);
    is_pairs || (widths.len() == 1 && numbers.len() > 1 && numbers.is_sorted_by(|a, b| a < b))
}

/// A fault there may be a title.
fn is_on_first_of_several_lines(error: &Error, sheet: &Sheet) -> bool {
    let line = |row: Option<&str>| row.map(|row| Place::of(sheet.text, offset_in(sheet.text, row)).line);
    let first = line(sheet.rows().flatten().next());
    matches!(error.kind(), ErrorKind::Syntax | ErrorKind::OutOfRange)
        && error.place().map(|place| place.line) == first
        && first != line(sheet.rows().flatten().last())
}
