//! Cuts a row into cells.

use crate::Quoted;
use crate::error::{Result, error};
use crate::text::{Cursor, count, is_quote, narrow, offset_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Number(usize),
    Symbol(char),
    Hole,
    /// `true` or `on`: the highest state.
    On,
    /// A pair of brackets or of bars with nothing inside: off.
    Blank,
}

/// How many digits a cell's number may have.
#[derive(Clone, Copy, PartialEq)]
pub enum Digits {
    /// With up to ten states, each digit is a cell.
    One,
    /// Past ten states, a number of several digits is one cell.
    Several,
}

/// A narrow character that stands between cells.
pub fn is_gap(c: char) -> bool {
    matches!(c, ',' | ';' | '\u{1a}') || c.is_whitespace() || is_quote(c)
}

/// The runs of characters between the gaps of a row.
pub fn words<'a>(text: &'a str, row: &'a str) -> impl Iterator<Item = Result<&'a str>> {
    let mut cursor = Cursor { rest: row };
    std::iter::from_fn(move || {
        let is_first = cursor.rest.len() == row.len();
        let gap = cursor.take_while(is_gap);
        let word = cursor.take_while(|c| !is_gap(c));
        let commas = gap.chars().filter(|&c| matches!(narrow(c), ',' | ';')).count();
        let skips_cell = if is_first {
            commas > 0
        } else {
            commas > 1 || (commas == 0 && !gap.contains('\n') && gap.matches('\t').count() > 1)
        };
        let refusal = || error!(EmptyCell).at(text, offset_in(text, gap));
        (!word.is_empty()).then(|| if skips_cell { Err(refusal()) } else { Ok(word) })
    })
}

fn symbols(word: &str) -> impl Iterator<Item = (usize, Cell)> {
    // An emoji may be followed by a variation selector.
    word.char_indices()
        .filter(|&(_, c)| c != '\u{fe0f}')
        .map(|(at, c)| match narrow(c) {
            '_' => (at, Cell::Hole),
            digit @ '0'..='9' => (at, Cell::Number(digit as usize - '0' as usize)),
            symbol => (at, Cell::Symbol(symbol)),
        })
}

fn keyword(word: &str) -> Option<Cell> {
    let keywords = [
        ("null", Cell::Hole),
        ("true", Cell::On),
        ("false", Cell::Number(0)),
        ("on", Cell::On),
        ("off", Cell::Number(0)),
    ];
    keywords
        .into_iter()
        .find(|(known, _)| word.eq_ignore_ascii_case(known))
        .map(|(_, cell)| cell)
}

/// A word that is one cell: one character, `on` or `off`, JSON's `null`, `true` or `false`, an export's `1.0`
/// or `1.0e+00`, or any number if cells may have several digits.
pub fn single(word: &str, digits: Digits) -> Option<Cell> {
    let mut cells = symbols(word);
    if let (Some((_, cell)), None) = (cells.next(), cells.next()) {
        return Some(cell);
    }
    if let Some(cell) = keyword(word) {
        return Some(cell);
    }
    if let Some(number) = count(word) {
        return (digits == Digits::Several && !word.starts_with('0')).then_some(Cell::Number(number));
    }
    // A run such as `.1.` or `1.` is cells, so a number needs a digit on both sides of its point.
    let has_digit_ends = word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with(|c: char| c.is_ascii_digit());
    word.parse::<f64>()
        .ok()
        .filter(|number| has_digit_ends && number.fract() == 0.0)
        .map(|number| Cell::Number(number as usize))
}

/// Gives `visit` each cell of a row, with its offset in `text`.
#[inline]
pub fn visit_row(text: &str, row: &str, digits: Digits, mut visit: impl FnMut(usize, Cell)) -> Result<()> {
    if digits == Digits::One && row.bytes().all(|byte| byte.is_ascii_digit()) {
        let start = offset_in(text, row);
        for (i, digit) in row.bytes().enumerate() {
            visit(start + i, Cell::Number(usize::from(digit - b'0')));
        }
        return Ok(());
    }
    let mut words = words(text, row).peekable();
    let mut is_first = true;
    while let Some(word) = words.next().transpose()? {
        let at = offset_in(text, word);
        let is_alone = is_first && words.peek().is_none();
        is_first = false;
        if is_alone && digits == Digits::One && keyword(word).is_none() {
            for (i, cell) in symbols(word) {
                visit(at + i, cell);
            }
        } else if let Some(cell) = single(word, digits) {
            visit(at, cell);
        } else {
            let typed = Quoted::new(word);
            let fault = match digits {
                Digits::One => error!(NotOneCell { typed }),
                Digits::Several => error!(NotOneWideCell { typed }),
            };
            return Err(fault.at(text, at));
        }
    }
    Ok(())
}
