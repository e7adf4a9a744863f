//! Cuts a row into cells.

use crate::Quoted;
use crate::error::{Result, error};
use crate::lights::model::StateLabels;
use crate::text::{Cursor, count, exported_integer, integer, is_quote, narrow, offset_in};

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

/// How a state is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling<'a> {
    /// With up to ten states, each digit is a cell.
    Digits,
    /// Past ten states, a number of several digits is one cell.
    Numbers,
    /// The states have names, or numbers that do not begin at 0.
    Labels(&'a StateLabels),
}

impl Spelling<'_> {
    /// Whether the cells of a row need no gaps between them.
    pub fn may_run_together(self) -> bool {
        match self {
            Self::Digits => true,
            Self::Numbers => false,
            Self::Labels(labels) => {
                let is_one_symbol = |name: &String| symbols(name).count() == 1;
                let are_digits = labels.number(0) >= 0 && labels.number(labels.count() - 1) <= 9;
                are_digits || (!labels.names().is_empty() && labels.names().iter().all(is_one_symbol))
            }
        }
    }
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
pub fn single(word: &str, spelling: Spelling) -> Option<Cell> {
    if let Spelling::Labels(labels) = spelling {
        return labelled(word, labels);
    }
    let mut cells = symbols(word);
    if let (Some((_, cell)), None) = (cells.next(), cells.next()) {
        return Some(cell);
    }
    if let Some(cell) = keyword(word) {
        return Some(cell);
    }
    if let Some(number) = count(word) {
        return (spelling == Spelling::Numbers && !word.starts_with('0')).then_some(Cell::Number(number));
    }
    let exported = exported_integer(word).filter(|_| word.starts_with(|c: char| c.is_ascii_digit()));
    exported.map(|number| Cell::Number(number as usize))
}

/// A word that is a state by its label, a hole, or the `?` of a goal.
fn labelled(word: &str, labels: &StateLabels) -> Option<Cell> {
    let by_number = || {
        // `01` is a run of cells. And if some names are numerals, another number is a slip, and no count from 0.
        let is_run = word.len() > 1 && word.starts_with('0') && count(word).is_some();
        let has_numerals = labels.names().iter().any(|name| integer(name).is_some());
        labels.state_numbered(exported_integer(word).filter(|_| !is_run && !has_numerals)?)
    };
    match labels.state_named(word).or_else(by_number) {
        Some(state) => Some(Cell::Number(state.into())),
        None => single(word, Spelling::Digits)
            .filter(|&cell| matches!(cell, Cell::Hole | Cell::Symbol('?')))
            .or_else(|| keyword(word)),
    }
}

/// Like [`visit_row`], for one word of states that have labels.
fn visit_labels(
    text: &str,
    word: &str,
    may_be_run: bool,
    labels: &StateLabels,
    visit: &mut impl FnMut(usize, Cell),
) -> Result<()> {
    let at = offset_in(text, word);
    if let Some(cell) = labelled(word, labels) {
        visit(at, cell);
        return Ok(());
    }
    let is_misspelt_name = labels.names().iter().any(|name| symbols(name).count() > 1)
        && symbols(word).any(|(_, cell)| matches!(cell, Cell::Symbol(symbol) if symbol != '?'));
    if is_misspelt_name || !may_be_run {
        let is_run_of_numbers = labels.names().is_empty() && symbols(word).count() > 2;
        let fault = if is_run_of_numbers {
            error!(RunOfStates {
                typed: Quoted::new(word),
                first: labels.number(0),
                last: labels.number(labels.count() - 1)
            })
        } else {
            labels.unknown(word)
        };
        return Err(fault.at(text, at));
    }
    for (i, _) in symbols(word) {
        let symbol = word[i..].split_inclusive(|_| true).next().unwrap_or_default();
        let cell = labelled(symbol, labels).ok_or_else(|| labels.unknown(symbol).at(text, at + i))?;
        visit(at + i, cell);
    }
    Ok(())
}

/// Gives `visit` each cell of a row, with its offset in `text`.
#[inline]
pub fn visit_row(text: &str, row: &str, spelling: Spelling, mut visit: impl FnMut(usize, Cell)) -> Result<()> {
    if spelling == Spelling::Digits && row.bytes().all(|byte| byte.is_ascii_digit()) {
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
        if let Spelling::Labels(labels) = spelling {
            visit_labels(text, word, is_alone && spelling.may_run_together(), labels, &mut visit)?;
        } else if is_alone && spelling == Spelling::Digits && keyword(word).is_none() {
            for (i, cell) in symbols(word) {
                visit(at + i, cell);
            }
        } else if let Some(cell) = single(word, spelling) {
            visit(at, cell);
        } else {
            let typed = Quoted::new(word);
            let fault = match spelling {
                Spelling::Digits => error!(NotOneCell { typed }),
                _ => error!(NotOneWideCell { typed }),
            };
            return Err(fault.at(text, at));
        }
    }
    Ok(())
}
