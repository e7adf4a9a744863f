//! Reads a board that is set out as a table, with bars between its cells.
//!
//! ```text
//! | 1 | 0 |      +--+--+      ┌───┬───┐
//! |---|---|      |##|  |      │ # │ . │
//! | 0 | 1 |      +--+--+      └───┴───┘
//! ```
//!
//! On a lone line a bar ends a row, so a table has at least two lines. A *divider* is a line that only separates or
//! frames the rows. *Labels* name the columns in the first row, and the rows in the first column.

use super::cells::{self, Cell, Spelling, is_gap};
use crate::Quoted;
use crate::error::{Result, error};
use crate::text::{content_lines, count, narrow, offset_in};

/// Markdown's divider usually has at least this many dashes for each column.
const USUAL_DASHES: usize = 3;
/// Fewer letters, such as `A` and `B`, may be a board's two symbols and not labels.
const LEAST_LETTERS: usize = 3;

fn is_bar(character: char) -> bool {
    matches!(narrow(character), '|' | '│' | '┃' | '║')
}

fn is_stroke(character: char) -> bool {
    matches!(narrow(character), '-' | '=' | '─' | '━' | '═')
}

/// Where lines meet in a drawn table.
fn is_junction(character: char) -> bool {
    let is_box_drawing = ('\u{2500}'..='\u{257f}').contains(&character);
    narrow(character) == '+' || (is_box_drawing && !is_bar(character) && !is_stroke(character))
}

fn trimmed(piece: &str) -> &str {
    piece.trim_matches(|character| is_gap(narrow(character)))
}

/// The pieces between a line's bars that are not blank.
fn written_pieces(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_bar).map(trimmed).filter(|piece| !piece.is_empty())
}

fn is_dashes(piece: &str) -> bool {
    piece.chars().all(|character| narrow(character) == '-')
}

/// Whether a line with bars has only dashes between them. It may be a divider, or a row in which every light is off.
fn is_dashed(line: &str) -> bool {
    line.contains(is_bar) && written_pieces(line).next().is_some() && written_pieces(line).all(is_dashes)
}

/// Whether a line can be nothing but a divider, in a text whose rows have bars.
fn is_sure_divider(line: &str) -> bool {
    let is_drawing = |c| is_stroke(c) || is_junction(c) || is_bar(c) || matches!(narrow(c), ':' | ' ');
    if !line.contains(is_stroke) || !line.chars().all(is_drawing) {
        return false;
    }
    !line.contains(is_bar) || line.contains([':', '=', '─', '━', '═']) || line.contains("--+")
}

/// The cell between two bars. It may be blank, in brackets, or drawn wide by repeating its symbol.
fn cell(piece: &str, spelling: Spelling) -> Option<Cell> {
    let inside = piece.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let piece = inside.map_or(piece, trimmed);
    let Some(first) = piece.chars().next() else {
        return Some(Cell::Blank);
    };
    cells::single(piece, spelling).or_else(|| {
        let is_repeated = piece.chars().all(|character| character == first);
        cells::single(&piece[..first.len_utf8()], spelling).filter(|_| is_repeated)
    })
}

/// Whether labels run 0, 1, 2, or 1, 2, 3, or A, B, C.
fn count_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let position = |label: &str| match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_lowercase() - b'a')),
        _ => count(label),
    };
    let mut positions = labels.map(position);
    let Some(Some(first @ (0 | 1))) = positions.next() else {
        return false;
    };
    positions.zip(first + 1..).all(|(found, wanted)| found == Some(wanted))
}

#[derive(Clone, Copy, PartialEq)]
enum Labels {
    None,
    Columns,
    ColumnsAndRows,
}

/// How one text is set out as a table.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    text: &'a str,
    spelling: Spelling<'a>,
    /// Whether a line of dashes between bars is a row, because a dash is the table's mark for off.
    dashes_are_cells: bool,
    has_left_frame: bool,
    has_right_frame: bool,
    /// If not, the bars only frame the rows, whose cells are written as in any other text.
    has_inner_bars: bool,
    labels: Labels,
}

impl<'a> Table<'a> {
    /// `None` if the text is no table, so that any bar in it ends a row.
    pub fn of(text: &'a str, spelling: Spelling<'a>) -> Option<Self> {
        // A batch reads millions of boards, and nearly all of them are plain ASCII with no bar.
        if text.is_ascii() && !text.contains('|') {
            return None;
        }
        let mut table = Self {
            text,
            spelling,
            dashes_are_cells: dashes_are_cells(text),
            has_left_frame: true,
            has_right_frame: true,
            has_inner_bars: true,
            labels: Labels::None,
        };
        let has_divider = content_lines(text).any(is_sure_divider);
        let barred_lines = content_lines(text).filter(|line| line.contains(is_bar)).count();
        // The first line may be a title or a size.
        let is_barred = table.lines().skip(1).all(|line| line.contains(is_bar));
        if !is_barred || barred_lines == 0 || (barred_lines == 1 && !has_divider) {
            return None;
        }

        // A divider such as `--+--` shows that the rows are open at that end, even if their end cells are all blank.
        let crossed = || content_lines(text).filter(|line| is_sure_divider(line) && line.contains(is_junction));
        table.has_left_frame = table.barred_lines().all(|line| line.starts_with(is_bar))
            && !crossed().any(|line| line.starts_with(is_stroke));
        table.has_right_frame =
            table.barred_lines().all(|line| line.ends_with(is_bar)) && !crossed().any(|line| line.ends_with(is_stroke));
        table.has_inner_bars = table.barred_lines().any(|line| table.pieces(line).nth(1).is_some());
        let is_framed = table.has_left_frame && table.has_right_frame;
        if !table.has_inner_bars {
            table.dashes_are_cells = true;
            return (is_framed && (crossed().next().is_some() || !text.contains('|'))).then_some(table);
        }

        table.labels = table.find_labels();
        // With no frame, `11|00` is more likely two rows of a board than two wide cells.
        let is_plain_cell = |piece| match cell(piece, spelling) {
            Some(Cell::Number(_)) => cells::single(piece, spelling).is_some(),
            other => other.is_some(),
        };
        let barred_rows = || table.rows().filter(|row| row.contains(is_bar));
        let has_two_cells = has_divider || barred_rows().any(|row| written_pieces(row).nth(1).is_some());
        let is_all_cells = || barred_rows().all(|row| table.cell_pieces(row).all(is_plain_cell));
        (is_framed || (has_two_cells && is_all_cells())).then_some(table)
    }

    /// Every line but the dividers.
    fn lines(self) -> impl Iterator<Item = &'a str> {
        let is_divider = move |line: &str| is_sure_divider(line) || (is_dashed(line) && !self.dashes_are_cells);
        content_lines(self.text).filter(move |line| !is_divider(line))
    }

    fn barred_lines(self) -> impl Iterator<Item = &'a str> {
        self.lines().filter(|line| line.contains(is_bar))
    }

    /// What stands between the bars of a line, inside its frame.
    fn pieces(self, mut line: &'a str) -> impl Iterator<Item = &'a str> {
        if self.has_left_frame {
            line = line.strip_prefix(is_bar).unwrap_or(line);
        }
        if self.has_right_frame {
            line = line.strip_suffix(is_bar).unwrap_or(line);
        }
        line.split(is_bar).map(trimmed)
    }

    fn cell_pieces(self, row: &'a str) -> impl Iterator<Item = &'a str> {
        self.pieces(row)
            .skip(usize::from(self.labels == Labels::ColumnsAndRows))
    }

    fn find_labels(self) -> Labels {
        let Some(first) = self.barred_lines().next() else {
            return Labels::None;
        };
        let heads = || self.pieces(first);
        let rest = || self.barred_lines().skip(1);
        let row_heads = || rest().filter_map(|line| self.pieces(line).next());
        let is_word = |piece: &str| piece.contains(char::is_alphabetic) && cell(piece, self.spelling).is_none();

        let corner = heads().next().unwrap_or_default();
        let are_labels = count_up(heads().skip(1)) || heads().skip(1).all(is_word);
        let rows_have_labels = count_up(row_heads()) || row_heads().all(is_word);
        let is_large = heads().nth(2).is_some() && rest().nth(1).is_some();
        if is_large && corner.is_empty() && are_labels && rows_have_labels {
            return Labels::ColumnsAndRows;
        }
        let are_letters = heads().count() >= LEAST_LETTERS && count(corner).is_none() && count_up(heads());
        // Markdown needs a first row, so a table that has no use for one leaves it blank.
        let is_left_blank = heads().all(str::is_empty) && !rest().any(|line| self.pieces(line).any(str::is_empty));
        if are_letters || is_left_blank || heads().all(is_word) {
            Labels::Columns
        } else {
            Labels::None
        }
    }

    /// Whether the first row may number the columns. It may also be lights, if they have enough states.
    pub fn may_have_column_numbers(self) -> bool {
        self.labels == Labels::None && self.lines().next().is_some_and(|first| count_up(self.pieces(first)))
    }

    pub fn rows(self) -> impl Iterator<Item = &'a str> {
        let heading = self.barred_lines().next().filter(|_| self.labels != Labels::None);
        self.lines()
            .filter(move |&line| !heading.is_some_and(|heading| std::ptr::eq(heading, line)))
    }

    /// Gives `visit` each cell of a row, with its offset in the text.
    pub fn visit_cells(self, row: &'a str, mut visit: impl FnMut(usize, Cell)) -> Result<()> {
        if !self.has_inner_bars || !row.contains(is_bar) {
            return cells::visit_row(self.text, row.trim_matches(is_bar), self.spelling, visit);
        }
        for piece in self.cell_pieces(row) {
            let at = offset_in(self.text, piece);
            let Some(cell) = cell(piece, self.spelling) else {
                let typed = Quoted::new(piece);
                return Err(error!(NotATableCell { typed }).at(self.text, at));
            };
            visit(at, cell);
        }
        Ok(())
    }
}

/// Whether a line such as `|--|--|` is a row of lights that are off. It is if another row has the same dashes as a
/// cell, or if the dashes are few and the other rows have only one symbol, which must then mean on.
fn dashes_are_cells(text: &str) -> bool {
    let dashed_line = content_lines(text).find(|line| is_dashed(line));
    let Some(dashes) = dashed_line.and_then(|line| written_pieces(line).next()) else {
        return false;
    };
    let other_rows = || content_lines(text).filter(|line| !is_dashed(line) && !is_sure_divider(line));
    let others = || other_rows().flat_map(written_pieces);
    let Some(first) = others().next() else {
        return true;
    };
    let is_one_symbol = count(first).is_none() && others().all(|piece| piece == first);
    others().any(|piece| piece == dashes) || (is_one_symbol && dashes.len() < USUAL_DASHES)
}
