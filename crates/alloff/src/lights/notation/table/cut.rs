//! Cuts lines into rows, and rows into entries.
//!
//! A row ends at a line's end, `/`, a bar or a bracket. Its entries are parted by tabs, or else by semicolons, commas or
//! spaces. Where two of those share a line, as in `1 0; 0 1`, one of them ends rows.

use super::drawing::{Drawing, boxed_rows, is_bar};
use super::lines::{Line, lines, words};
use super::{LineKind, Table};
use crate::error::{Result, error};
use crate::lights::notation::cells::{Spelling, is_wordy};
use crate::lights::notation::entry::{Entry, Row};
use crate::limits;
use crate::text::{exported_integer, integer, is_blank, is_gap, narrow, offset_in};
use csv_core::{ReadFieldResult, ReaderBuilder};

const OPENING: &str = "[{(";
const CLOSING: &str = "]})";
/// A row that has two of these is parted by the earlier.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

pub struct Cutter<'a, 's> {
    pub table: Table<'a>,
    pub spelling: Spelling<'s>,
    /// Whether the text is one line, which then is no title.
    is_one_line: bool,
    /// The separator that most of its lines have, so that another is only a part of a name.
    separator: Option<char>,
    block: usize,
    /// The brackets that are open, each with the text from it on.
    open: Vec<(char, &'a str)>,
    /// Whether the last row is in brackets that its line did not close.
    is_row_open: bool,
    /// Whether a bracket has closed since the last row.
    has_closed: bool,
    entries: u64,
}

impl<'a, 's> Cutter<'a, 's> {
    pub fn new(spelling: Spelling<'s>) -> Self {
        Self {
            table: Table::default(),
            spelling,
            is_one_line: false,
            separator: None,
            block: 0,
            open: Vec::new(),
            is_row_open: false,
            has_closed: false,
            entries: 0,
        }
    }

    pub fn end_block(&mut self) {
        self.block += 1;
    }

    pub fn add_text(&mut self, text: &'a str) -> Result<()> {
        let lines = join_quoted(text, lines(text, self.spelling).collect());
        let lines_with = |separator: &char| {
            lines
                .iter()
                .filter(|line| outside_quotes(line.body).any(|part| part.contains(*separator)))
                .count()
        };
        self.separator = SEPARATORS.into_iter().rev().max_by_key(lines_with);
        self.is_one_line = lines.iter().filter(|line| !is_empty(line.text)).count() == 1;
        let drawing = Drawing::of(&lines, self.spelling);
        for (number, &line) in lines.iter().enumerate() {
            if drawing.doubtful_line == Some(number) {
                self.table.doubtful_row = Some(self.table.rows.len());
            }
            if is_empty(line.text) || drawing.is_divider(line) || drawing.empty_header == Some(number) {
                // Within brackets, only a closing bracket ends a board.
                self.block += usize::from(self.open.is_empty());
            } else {
                self.add_line(line, &drawing)?;
            }
        }
        match self.open.pop() {
            Some((bracket, at)) => Err(self.table.blame(at, error!(UnclosedBracket { bracket }))),
            None => Ok(()),
        }
    }

    /// Cuts one line of a longer text, whose other lines are not known. Returns its kind if it has no rows to tell by.
    pub fn add_line_among_others(&mut self, text: &'a str) -> Result<Option<LineKind>> {
        let Some(line) = lines(text, self.spelling).next().filter(|line| !is_empty(line.text)) else {
            return Ok(Some(LineKind::Blank));
        };
        let drawing = Drawing::of(&[line; 2], self.spelling);
        if drawing.is_divider(line) {
            return Ok(Some(LineKind::Divider));
        }
        self.add_line(line, &drawing).map(|()| None)
    }

    fn add_line(&mut self, line: Line<'a>, drawing: &Drawing) -> Result<()> {
        let first = self.table.rows.len();
        let was_outside = self.open.is_empty();
        let boxes = || boxed_rows(line.body, self.is_one_line, self.spelling).filter(|_| was_outside);
        if let Some(entries) = drawing.entries(line.body) {
            self.add_row(line.text, None, entries, true)?;
        } else if let Some(rows) = boxes() {
            for entries in rows {
                self.add_row(line.text, None, entries, true)?;
            }
        } else if self.has_names(line) {
            self.add_row(line.text, None, self.entries(line.body), false)?;
        } else {
            self.add_pieces(line.body)?;
        }
        if let Some(label) = line.label {
            if self.table.rows.len() == first {
                self.add_row(line.text, None, Vec::new(), false)?;
            }
            self.table.rows[first].text = line.text;
            self.table.rows[first].label = Some(Entry::Word(label));
        }
        // A line with rows of its own is a block of its own.
        if was_outside && self.open.is_empty() && self.table.rows.len() > first + 1 {
            let has_one_block = self
                .table
                .rows
                .last()
                .is_some_and(|last| last.block == self.table.rows[first].block);
            for row in self.table.rows[first..].iter_mut().filter(|_| has_one_block) {
                row.block = self.block + 1;
            }
            self.block += 2;
            self.table.marks_rows = true;
        }
        Ok(())
    }

    /// Whether a line is a title or has names, so that a slash or a bracket in it is only a part of those.
    fn has_names(&self, line: Line) -> bool {
        let opens_bracket = line.body.trim_start().starts_with(|c| OPENING.contains(narrow(c)));
        let may_have_rows = self.is_one_line || opens_bracket || !self.open.is_empty();
        !may_have_rows && words(line.body).any(|word| is_wordy(word, self.spelling))
    }

    /// Adds what stands between the slashes, bars and brackets of a line.
    fn add_pieces(&mut self, line: &'a str) -> Result<()> {
        let mut start = 0;
        for (at, raw) in line.char_indices() {
            let character = narrow(raw);
            let opening = OPENING.contains(character);
            let closing = CLOSING.find(character).map(|kind| char::from(OPENING.as_bytes()[kind]));
            // A bracket that closes nothing, as in the label `1)`, is an ordinary character.
            let closes = closing.is_some() && closing == self.open.last().map(|&(bracket, _)| bracket);
            if !(opening || closes || character == '/' || is_bar(character)) {
                continue;
            }
            self.add_piece(&line[start..at])?;
            self.is_row_open = false;
            start = at + raw.len_utf8();
            if opening {
                if self.open.len() as u64 == limits::NESTING {
                    return Err(self.table.blame(&line[at..], error!(BracketsTooDeep)));
                }
                self.open.push((character, &line[at..]));
                self.has_closed = false;
            } else if closes {
                self.open.pop();
                // The second bracket of `]]` ends a board.
                self.block += usize::from(std::mem::replace(&mut self.has_closed, true));
            } else {
                self.table.marks_rows = true;
            }
        }
        self.add_piece(&line[start..])
    }

    /// Whether the innermost bracket lies in another of its kind.
    fn is_nested(&self) -> bool {
        matches!(self.open[..], [.., (outer, _), (inner, _)] if outer == inner)
    }

    fn add_piece(&mut self, piece: &'a str) -> Result<()> {
        if is_empty(piece) {
            return Ok(());
        }
        self.has_closed = false;
        self.table.marks_rows |= self.is_nested();
        self.table.is_nested |= self.is_nested() && self.open.last().is_some_and(|&(bracket, _)| bracket == '[');
        // In brackets, a line may be indented with tabs, and may end with a comma.
        let piece = if self.open.is_empty() {
            piece
        } else {
            piece.trim_start_matches(is_blank).trim_end_matches(is_gap)
        };
        let row_end = self.row_end(piece);
        for text in piece.split(|c| Some(narrow(c)) == row_end).filter(|row| !is_empty(row)) {
            let Line { label, body, .. } = Line::of(text);
            let mut entries = self.entries(body);
            if let (true, Some(row)) = (self.is_row_open && row_end.is_none(), self.table.rows.last_mut()) {
                row.entries.append(&mut entries);
            } else if !self.spelling.is_of_steps() && self.spelling.are_runs(&entries) {
                for run in entries.into_iter().filter(|entry| !entry.is_empty()) {
                    self.add_row(run.word(), None, vec![run], false)?;
                }
            } else {
                self.add_row(text, label.map(Entry::Word), entries, false)?;
            }
        }
        // Within two brackets, a row may be written a cell to a line.
        self.is_row_open = self.is_nested();
        Ok(())
    }

    /// The separator that ends rows in a piece, if another parts its cells.
    fn row_end(&self, piece: &str) -> Option<char> {
        let inside = piece.trim_matches(is_gap);
        let separator = separator_in(inside)?;
        let fields = || {
            let untrimmed = inside.split(|c| narrow(c) == separator);
            untrimmed.map(|field| Line::of(field).body.trim_matches(is_gap))
        };
        let has_parts = |field: &str| field.contains(is_gap);
        // Where a comma is the decimal point, a spreadsheet saves `1,0;0,0`.
        let has_decimal_commas = || !self.is_one_line && fields().all(|field| exported_integer(field).is_some());
        let is_all_cells = || fields().flat_map(words).all(|word| self.spelling.cell(word).is_some());
        if !fields().any(has_parts) || has_decimal_commas() || !is_all_cells() {
            return None;
        }
        let is_spaced_between_rows = separator == ',' && !inside.contains(", ") && !fields().take(1).any(has_parts);
        Some(if is_spaced_between_rows { ' ' } else { separator })
    }

    fn entries(&self, row: &'a str) -> Vec<Entry<'a>> {
        let inside = row.trim_matches(is_gap);
        let is_spaced_cells = || inside.contains(' ') && words(inside).all(|word| self.spelling.has_cells(word));
        let is_quoted_name = row.contains('"') && row.contains(char::is_alphabetic);
        let has = |text: &str, separator: char| {
            let is_separator = |c| narrow(c) == separator;
            if is_quoted_name {
                outside_quotes(text).any(|part| part.contains(is_separator))
            } else {
                text.contains(is_separator)
            }
        };
        let first_in = |text: &str| {
            self.separator
                .into_iter()
                .chain(SEPARATORS)
                .find(|&separator| has(text, separator))
        };
        // The separators at the ends count only if nothing else parts the row, as in `,,1` or `A title,,`.
        let unspaced = row.trim_matches(|c| is_gap(c) && c != '"');
        let separator = first_in(unspaced).or_else(|| first_in(row).filter(|_| !is_spaced_cells()));
        // NumPy prints `[1., 0.]`.
        let has_bare_points =
            || words(row).nth(1).is_some() && words(row).all(|word| word.strip_suffix('.').and_then(integer).is_some());
        let has_bare_points = row.contains('.') && has_bare_points();
        let entry = |word: &'a str| Entry::Word(word.trim_matches(|c| is_gap(c) || (has_bare_points && c == '.')));
        match separator {
            None => inside
                .split(is_gap)
                .filter(|word| !word.is_empty())
                .map(entry)
                .collect(),
            Some(separator) if is_quoted_name => csv_fields(row, separator).into_iter().map(entry).collect(),
            Some(separator) => row.split(|c| narrow(c) == separator).map(entry).collect(),
        }
    }

    pub fn add_row(
        &mut self,
        text: &'a str,
        label: Option<Entry<'a>>,
        entries: Vec<Entry<'a>>,
        is_drawn: bool,
    ) -> Result<()> {
        self.entries += entries.len() as u64;
        if self.spelling.is_of_steps() && self.entries > limits::MATRIX_ENTRIES {
            return Err(error!(MatrixTooLarge));
        }
        self.table.marks_rows |= is_drawn;
        self.table.rows.push(Row {
            text,
            label,
            entries,
            block: self.block,
            is_drawn,
        });
        Ok(())
    }
}

fn is_empty(text: &str) -> bool {
    text.chars().all(is_gap)
}

pub fn separator_in(text: &str) -> Option<char> {
    SEPARATORS
        .into_iter()
        .find(|&separator| text.contains(|c| narrow(c) == separator))
}

/// Makes one line of two, where a spreadsheet has broken a name in quotes over both.
fn join_quoted<'a>(text: &'a str, lines: Vec<Line<'a>>) -> Vec<Line<'a>> {
    let is_open = |line: &Line| line.text.matches('"').count() % 2 == 1;
    let mut joined: Vec<Line> = Vec::with_capacity(lines.len());
    for line in lines {
        match joined
            .last_mut()
            .filter(|last| is_open(last) && is_open(&line) && line.text.contains(char::is_alphabetic))
        {
            Some(last) => {
                *last = Line::of(&text[offset_in(text, last.text)..offset_in(text, line.text) + line.text.len()])
            }
            None => joined.push(line),
        }
    }
    joined
}

fn outside_quotes(row: &str) -> impl Iterator<Item = &str> {
    row.split('"').step_by(2)
}

/// The fields of a row of CSV, each as it stands in the text, with its quotes.
fn csv_fields(mut row: &str, separator: char) -> Vec<&str> {
    let mut reader = ReaderBuilder::new().delimiter(separator as u8).build();
    let mut unquoted = vec![0; row.len() + 1];
    let mut fields = Vec::new();
    loop {
        let (outcome, length, _) = reader.read_field(row.as_bytes(), &mut unquoted);
        fields.push(&row[..length]);
        row = &row[length..];
        if outcome != (ReadFieldResult::Field { record_end: false }) {
            return fields;
        }
    }
}
