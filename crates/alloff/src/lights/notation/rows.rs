//! Cuts a text into rows. Every piece is a slice of the text, so that an error can point at it, and
//! none is kept, so that a text of any length is cut in constant memory.

use super::cells::{self, Cell, Spelling, is_gap};
use super::table::Table;
use crate::error::{Result, error};
use crate::limits;
use crate::text::{Cursor, content_lines, is_fence, narrow, offset_in};

const OPENING: &str = "[{(";
const CLOSING: &str = "]})";

/// A text, and the one way in which it is cut.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub text: &'a str,
    spelling: Spelling<'a>,
    cut: Cut<'a>,
}

#[derive(Clone, Copy)]
enum Cut<'a> {
    /// A row ends at a line's end, `/`, `|` or a bracket.
    AtRowEnds,
    /// The text is this one line of runs, such as `010 110`, and each run is a row.
    AtGaps(&'a str),
    /// Every cell has brackets of its own, as in `[x][ ][x]`, so brackets end no row.
    Boxed,
    /// Each line is a row, with bars between its cells.
    Table(Table<'a>),
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str, spelling: Spelling<'a>) -> Self {
        let sheet = |cut| Self { text, spelling, cut };
        if let Some(table) = Table::of(text, spelling) {
            return sheet(Cut::Table(table));
        }
        if is_boxed(text, spelling) {
            return sheet(Cut::Boxed);
        }
        let mut rows = Rows::new(text);
        let is_runs = |line| {
            cells::words(text, line)
                .flatten()
                .all(|word| cells::single(word, spelling).is_none())
        };
        match (rows.next(), rows.next()) {
            (Some(Ok(line)), None) if spelling.may_run_together() && is_runs(line) => sheet(Cut::AtGaps(line)),
            _ => sheet(Cut::AtRowEnds),
        }
    }

    pub fn rows(&self) -> Box<dyn Iterator<Item = Result<&'a str>> + 'a> {
        match self.cut {
            Cut::AtRowEnds => Box::new(Rows::new(self.text)),
            Cut::AtGaps(line) => Box::new(cells::words(self.text, line)),
            Cut::Boxed => Box::new(boxed_rows(self.text).map(Ok)),
            Cut::Table(table) => Box::new(table.rows().map(Ok)),
        }
    }

    /// Whether this is a table whose first row may number its columns.
    pub fn may_have_column_numbers(&self) -> bool {
        matches!(self.cut, Cut::Table(table) if table.may_have_column_numbers())
    }

    /// Gives `visit` each cell of a row, with its offset in the text.
    #[inline]
    pub fn visit_cells(&self, row: &'a str, mut visit: impl FnMut(usize, Cell)) -> Result<()> {
        match self.cut {
            Cut::AtRowEnds | Cut::AtGaps(_) => cells::visit_row(self.text, row, self.spelling, visit),
            Cut::Table(table) => table.visit_cells(row, visit),
            Cut::Boxed => {
                let mut cursor = Cursor { rest: row };
                while let Some((inside, cell)) = next_box(&mut cursor, self.spelling) {
                    visit(offset_in(self.text, inside), cell);
                }
                Ok(())
            }
        }
    }
}

fn boxed_rows(text: &str) -> impl Iterator<Item = &str> {
    let rows = content_lines(text).flat_map(|line| line.split(|c| matches!(narrow(c), '/' | '|')));
    rows.filter(|row| !row.chars().map(narrow).all(is_gap))
}

/// A cell in brackets, of which an empty pair is off.
fn next_box<'a>(cursor: &mut Cursor<'a>, spelling: Spelling) -> Option<(&'a str, Cell)> {
    let mut ahead = Cursor { rest: cursor.rest };
    ahead.take_while(is_gap);
    let kind = ahead.eat(OPENING).and_then(|bracket| OPENING.find(bracket))?;
    ahead.skip_blanks();
    let inside = ahead.take_while(|c| !c.is_whitespace() && !OPENING.contains(c) && !CLOSING.contains(c));
    ahead.skip_blanks();
    ahead.eat(&CLOSING[kind..=kind])?;
    let cell = if inside.is_empty() {
        Cell::Blank
    } else {
        cells::single(inside, spelling)?
    };
    *cursor = ahead;
    Some((inside, cell))
}

/// Whether every row is boxes alone. A lone `[1], [0], [1]` is not: it is a list of rows.
fn is_boxed(text: &str, spelling: Spelling) -> bool {
    let is_all_boxes = |row: &str| {
        let mut cursor = Cursor { rest: row };
        while next_box(&mut cursor, spelling).is_some() {}
        cursor.rest.chars().map(narrow).all(is_gap)
    };
    let opens_with_bracket = text
        .chars()
        .map(narrow)
        .find(|&c| !is_gap(c) && !c.is_alphabetic())
        .is_some_and(|c| OPENING.contains(c) || c == '|');
    opens_with_bracket
        && boxed_rows(text).all(is_all_boxes)
        && (boxed_rows(text).nth(1).is_some() || !text.contains(','))
}

/// The pieces between row ends that hold any cell. Code fences and a spreadsheet's `sep=;` hold none.
struct Rows<'a> {
    text: &'a str,
    /// `None` once the end has been given.
    at: Option<usize>,
    open: Vec<(char, usize)>,
}

impl<'a> Rows<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            at: Some(0),
            open: Vec::new(),
        }
    }

    /// The text up to the next row end, if it holds a cell.
    fn piece(&mut self, start: usize) -> Result<Option<&'a str>> {
        let text = self.text;
        let mut has_cell = false;
        for (i, raw) in text[start..].char_indices() {
            if raw.is_ascii_digit() {
                has_cell = true;
            } else if self.ends_row(narrow(raw), start + i)? {
                self.at = Some(start + i + raw.len_utf8());
                return Ok(has_cell.then(|| &text[start..start + i]));
            } else {
                has_cell |= !is_gap(narrow(raw));
            }
        }
        match self.open.pop() {
            Some((bracket, at)) => Err(error!(UnclosedBracket { bracket }).at(text, at)),
            None => Ok(has_cell.then(|| &text[start..])),
        }
    }

    fn ends_row(&mut self, c: char, at: usize) -> Result<bool> {
        match c {
            '/' | '|' => {}
            // Within two brackets, a row may be written a cell to a line.
            '\n' | '\r' if self.open.len() < 2 => {}
            '[' | '{' | '(' if (self.open.len() as u64) < limits::NESTING => self.open.push((c, at)),
            '[' | '{' | '(' => return Err(error!(BracketsTooDeep).at(self.text, at)),
            ']' | '}' | ')' => {
                if self.open.pop().and_then(|(bracket, _)| OPENING.find(bracket)) != CLOSING.find(c) {
                    return Err(error!(UnopenedBracket { bracket: c }).at(self.text, at));
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<&'a str>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let start = self.at.take()?;
            let is_row = |row: &&str| !is_fence(row) && !row.starts_with("sep=");
            if let Some(row) = self.piece(start).map(|piece| piece.filter(is_row)).transpose() {
                return Some(row);
            }
        }
    }
}
