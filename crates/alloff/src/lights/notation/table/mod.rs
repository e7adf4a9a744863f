//! Text or data as rows of entries. Boards, tables of links, presses and the lines of a batch are all cut here, so a
//! form that works for one works for all.
//!
//! 1. [`lines`] takes the forum quoting, the comment and the label off each line.
//! 2. [`cut`] cuts each line into rows, and each row into entries. [`drawing`] knows bars, dividers and boxes.
//! 3. [`margins`] sets apart what stands around the rows: titles, a header, a column of labels and empty columns.
//!
//! What an entry means is left to whoever asked for the table. Time and memory: linear in the text.

mod cut;
mod drawing;
mod likeness;
mod lines;
mod margins;

pub use lines::{Line, lines, words};

use super::cells::Spelling;
use super::entry::{Entry, Row};
use crate::error::{Error, Result, error};
use crate::text::{count, is_blank};
use crate::{Data, limits};
use cut::Cutter;

/// What a spreadsheet calls its line of sums.
const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "合计", "总计"];

/// What a [`Reader`](super::Reader) reads.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// What a person typed or saved. An error in it has a [`place`](Error::place).
    Text(&'a str),
    /// What a program holds as lists and tables.
    Data(&'a Data),
}

impl Source<'_> {
    /// An error in data has no place, since each text in it is only a part.
    pub(super) fn own_error(self, error: Error) -> Error {
        match self {
            Self::Text(_) => error,
            Self::Data(_) => error.without_place(),
        }
    }
}

impl Row<'_> {
    /// What parts its entries, unless spaces do.
    pub fn separator(&self) -> Option<char> {
        if self.is_drawn {
            Some('|')
        } else {
            cut::separator_in(self.text.trim_matches(is_blank))
        }
    }
}

#[derive(Default)]
pub struct Table<'a> {
    /// What it was cut from. It is empty for data.
    pub text: &'a str,
    /// The names of the columns.
    pub header: Option<Vec<Entry<'a>>>,
    pub rows: Vec<Row<'a>>,
    /// A row that may as well be a header of numbers, or a divider.
    pub doubtful_row: Option<usize>,
    /// Whether a title was dropped.
    pub has_title: bool,
    /// Whether the rows are marked by more than the ends of lines, so that even one row or one column is no flat list.
    pub marks_rows: bool,
    /// Whether it is lists in a list, as a program writes them.
    pub is_nested: bool,
}

impl<'a> Table<'a> {
    pub fn of(source: Source<'a>, spelling: Spelling) -> Result<Self> {
        let mut cutter = Cutter::new(spelling);
        match source {
            Source::Text(text) => {
                cutter.table.text = text;
                cutter.add_text(text)?;
            }
            Source::Data(data) => add_data(&mut cutter, data, 0)?,
        }
        let mut table = cutter.table;
        margins::set_apart(&mut table, spelling);
        let last_names = [
            table.header.as_ref().and_then(|header| header.last().copied()),
            table.rows.last().and_then(|row| row.label),
        ];
        let is_total = |name: &Entry| TOTALS.iter().any(|word| name.word().eq_ignore_ascii_case(word));
        match last_names.into_iter().flatten().find(is_total) {
            Some(total) => Err(table.blame(total.word(), error!(Totals { name: total.quoted() }))),
            None => Ok(table),
        }
    }

    /// Where a word begins in the text, or 0 if it is not from there.
    pub fn offset_of(&self, word: &str) -> usize {
        let offset = (word.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        if offset <= self.text.len() { offset } else { 0 }
    }

    /// Points an error at a word of the text.
    pub fn blame(&self, word: &str, error: Error) -> Error {
        error.at(self.text, self.offset_of(word))
    }

    /// Whether it may be several tables, one below another: several blocks have several rows. Blocks of unequal height
    /// that make a square together are one table with a stray empty row.
    pub fn may_be_several(&self, columns: usize) -> bool {
        let heights = || self.rows.chunk_by(|row, next| row.block == next.block).map(<[_]>::len);
        let is_parted_square = self.rows.len() == columns && heights().min() != heights().max();
        heights().filter(|&height| height > 1).count() > 1 && !is_parted_square
    }

    /// Whether each row may list some lights by their numbers, as `1 2 4` does.
    pub fn may_list_lights(&self) -> bool {
        const LEAST_ROWS: usize = 2;
        let numbers = |row: &Row| -> Option<Vec<usize>> {
            let written = row.entries.iter().filter(|entry| !entry.is_empty());
            written.map(|entry| count(&entry.text())).collect()
        };
        let Some(lists) = self.rows.iter().map(numbers).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let highest = lists.iter().flatten().max().copied().unwrap_or(0);
        // Two rows such as `0 1/1 2` are more likely what they seem.
        lists.len() >= LEAST_ROWS
            && lists.len().max(highest) > LEAST_ROWS
            && highest >= LEAST_ROWS
            && lists.iter().any(|list| list.len() > 1)
            && lists.iter().all(|list| list.is_sorted_by(|one, next| one < next))
    }
}

/// Adds the rows of a value that lies inside `depth` lists. A table has a row for each key.
fn add_data<'a>(cutter: &mut Cutter<'a, '_>, value: &'a Data, depth: u64) -> Result<()> {
    let items = match value {
        Data::List(_) | Data::Table(_) if depth >= limits::NESTING => return Err(error!(BracketsTooDeep)),
        Data::List(items) => items,
        Data::Text(text) => return cutter.add_text(text),
        Data::Table(rows) if cutter.spelling.is_of_steps() => {
            for (key, row) in rows {
                let first = cutter.table.rows.len();
                add_data(cutter, row, depth + 1)?;
                if let [only] = &mut cutter.table.rows[first..] {
                    only.label = Some(Entry::Word(key));
                }
            }
            return Ok(());
        }
        other => return Err(error!(NotOneCell { typed: other.quoted() })),
    };
    if holds_rows(items, depth, cutter.spelling) {
        cutter.table.marks_rows |= items.iter().any(|item| matches!(item, Data::List(_)));
        for item in items {
            add_data(cutter, item, depth + 1)?;
        }
        cutter.end_block();
        return Ok(());
    }
    cutter.table.is_nested |= depth > 0;
    let entry = |item: &'a Data| match item {
        Data::Null => Ok(Entry::Word("null")),
        Data::Flag(flag) => Ok(Entry::Word(if *flag { "true" } else { "false" })),
        Data::Integer(number) => Ok(Entry::Number(*number)),
        Data::Text(word) => Ok(Entry::Word(word.trim())),
        other => Err(error!(NotOneCell { typed: other.quoted() })),
    };
    let entries: Vec<Entry> = items.iter().map(entry).collect::<Result<_>>()?;
    if entries.is_empty() {
        return Ok(());
    }
    cutter.add_row("", None, entries, false)
}

/// Whether the items of a list are rows, and not the entries of one.
fn holds_rows(items: &[Data], depth: u64, spelling: Spelling) -> bool {
    let is_text = |item: &Data| matches!(item, Data::Text(_));
    let is_row = |item: &Data| match item {
        Data::Text(text) => spelling.cell(text.trim()).is_none() && words(text).all(|word| spelling.has_cells(word)),
        _ => false,
    };
    let has_rows = items
        .iter()
        .any(|item| is_row(item) && *item != Data::Text(String::new()));
    // One list of the names of states is a row, as one list of their numbers is.
    let are_lines = items.iter().all(is_text) && (has_rows || (depth == 0 && !spelling.has_labels()));
    are_lines || items.iter().any(|item| matches!(item, Data::List(_)))
}

/// What one line of a file of boards is. See [`Reader::glance`](super::Reader::glance).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineKind {
    /// It has nothing, or only separators or a comment.
    Blank,
    /// It only frames or divides the rows of a drawn table.
    Divider,
    /// A title, or a header of names or numbers.
    Heading,
    /// One row, or a flat list, with about this many cells. It may be damaged.
    Row(usize),
    /// A board with rows of its own. It may be damaged.
    Board,
}

/// What a line is, among rows of this `width` if that is known.
pub fn kind_of_line(line: &str, spelling: Spelling, width: Option<usize>) -> LineKind {
    let mut cutter = Cutter::new(spelling);
    cutter.table.text = line;
    match cutter.add_line_among_others(line) {
        Err(_) => LineKind::Board,
        Ok(Some(kind)) => kind,
        Ok(None) => match &cutter.table.rows[..] {
            [] => LineKind::Blank,
            [row] => likeness::kind_of_lone_row(row, spelling, width),
            _ => LineKind::Board,
        },
    }
}
