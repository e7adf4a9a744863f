//! A short cut for a board as a program writes it: equal rows of one-character cells, with nothing around them but a label.
//!
//! A batch has millions of these, and one board may have as many rows, so they are read with no [table](super::table).
//! The tests check that a table would give the same cells.

use super::symbols::{Cell, DIGITS};
use super::table::Line;
use crate::error::terms::Size;

/// The symbols that boards are mostly drawn with.
const SYMBOLS: &[u8] = b".#*XxO";
const SEPARATORS: [&str; 4] = [", ", ",", " ", ""];
const ROW_ENDS: [&str; 5] = ["/", "\n", "\r\n", "],[", "], ["];

#[derive(Clone, Copy)]
pub struct Tidy<'a> {
    /// From its first cell to its last.
    pub cells: &'a str,
    pub size: Size,
    /// Whether more than the ends of lines marks its rows.
    pub marks_rows: bool,
}

impl<'a> Tidy<'a> {
    pub fn of(text: &'a str, states: u8) -> Option<Self> {
        let text = text.trim_end_matches(['\n', '\r']);
        let may_have_label =
            text.starts_with(char::is_alphabetic) && text.contains('/') && !text.contains(['\n', '\r']);
        let text = if may_have_label {
            Line::of(text).body.trim_start()
        } else {
            text
        };
        let nested = text.strip_prefix("[[").and_then(|inside| inside.strip_suffix("]]"));
        let cells = nested.unwrap_or(text);
        let first = *cells.as_bytes().first().filter(|_| states <= DIGITS)?;
        let is_cell = |byte: &u8| match first {
            b'0'..=b'9' => byte.is_ascii_digit() && byte - b'0' < states,
            _ => SYMBOLS.contains(byte),
        };
        let separator = SEPARATORS
            .into_iter()
            .find(|separator| cells.get(1..).is_some_and(|rest| rest.starts_with(separator)))?;
        let pitch = 1 + separator.len();
        let is_row = |row: &[u8]| {
            row.chunks(pitch)
                .all(|cell| is_cell(&cell[0]) && (cell.len() == 1 || cell[1..] == *separator.as_bytes()))
        };
        let length = cells.find(['/', '\n', '\r', ']']).unwrap_or(cells.len());
        let row_end = ROW_ENDS
            .into_iter()
            .find(|end| cells[length..].starts_with(end))
            .unwrap_or("/");
        let is_whole = |row: &[u8]| {
            let (own, end) = row.split_at_checked(length).unwrap_or_default();
            !own.is_empty() && is_row(own) && (end.is_empty() || end == row_end.as_bytes())
        };
        let mut rows = cells.as_bytes().chunks(length + row_end.len());
        let tidy = Self {
            cells,
            size: Size {
                rows: rows.len(),
                columns: length.div_ceil(pitch),
            },
            marks_rows: nested.is_some() || cells.contains('/'),
        };
        let has_own_brackets = nested.is_some() == row_end.starts_with(']') || tidy.size.rows == 1;
        let ends_with_cell =
            (length + separator.len()).is_multiple_of(pitch) && cells.as_bytes().last().is_some_and(is_cell);
        (has_own_brackets && ends_with_cell && rows.all(is_whole) && !tidy.may_have_header(separator)).then_some(tidy)
    }

    /// A first row of other symbols than the rest, or of numbers that count up, is left to the table.
    fn may_have_header(&self, separator: &str) -> bool {
        let opening = [0, 1, 2].map(|place| self.cells().nth(place));
        let counts_from = |first: i64| opening == [0, 1, 2].map(|step| Some(Cell::Number(first + step)));
        let symbols = || {
            SYMBOLS
                .iter()
                .filter(|&&symbol| self.cells.as_bytes().contains(&symbol))
        };
        (!separator.is_empty() && (counts_from(0) || counts_from(1))) || (!self.has_digits() && symbols().count() > 2)
    }

    pub fn has_digits(&self) -> bool {
        self.cells.as_bytes()[0].is_ascii_digit()
    }

    /// In reading order.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<'a> {
        self.cells.bytes().filter_map(|byte| match byte {
            b'0'..=b'9' => Some(Cell::Number((byte - b'0').into())),
            _ => SYMBOLS.contains(&byte).then_some(Cell::Symbol(byte.into())),
        })
    }
}
