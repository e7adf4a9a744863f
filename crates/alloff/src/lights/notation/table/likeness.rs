//! Tells a row from a title.
//!
//! A line that holds cells is never dropped, for then the rest would be answered as another puzzle. So a line is a title
//! only if it is unlike the rows in every way. One that may be a damaged row is kept, and its reader then refuses it.

use super::LineKind;
use super::lines::words;
use crate::lights::notation::cells::{Spelling, different, is_wordy};
use crate::lights::notation::entry::{Entry, Row, counts_up};
use crate::text::count;

/// A row's first entry, which may be a label, and at least this many cells after it, are no title such as `Level 3`.
const CELLS_AFTER_LABEL: usize = 2;
/// With no other rows to go by, a line of words is no title if it has this many cells in a row.
const CELLS_OF_ANY_BOARD: usize = 6;

/// What the rows of one table look like.
pub struct Likeness<'s> {
    pub spelling: Spelling<'s>,
    /// The cells of a row.
    pub width: usize,
    /// Whether its first entry is a name.
    has_names: bool,
    /// Whether its cells are words, such as `north` or `true`.
    has_worded_cells: bool,
}

fn written<'r, 'a>(row: &'r Row<'a>) -> impl DoubleEndedIterator<Item = Entry<'a>> + Clone + 'r {
    row.entries.iter().copied().filter(|entry| !entry.is_empty())
}

/// How many cells a row has, counting numbers that are no state too.
fn cells_of(row: &Row, spelling: Spelling) -> usize {
    let cells = |entry| {
        spelling
            .cells_in(entry, row)
            .unwrap_or(spelling.is_cells(entry, row).into())
    };
    written(row).map(cells).sum()
}

fn states_of(row: &Row, spelling: Spelling) -> usize {
    written(row).map(|entry| spelling.states_in(entry, row)).sum()
}

fn has_name(row: &Row, spelling: Spelling) -> bool {
    written(row).next().is_some_and(|first| !spelling.is_cells(first, row))
}

impl<'s> Likeness<'s> {
    /// It goes by the last row with the most states. `None` if no row has any.
    pub fn of(rows: &[Row], spelling: Spelling<'s>) -> Option<Self> {
        let spelling = spelling.narrowed_to(rows);
        let fullest = rows.iter().max_by_key(|row| states_of(row, spelling))?;
        // Where an empty entry is 0, no row may be full.
        let has_state = |row: &Row, column: usize| {
            !row.entries[column].is_empty() && spelling.states_in(row.entries[column], row) > 0
        };
        let alike = rows.iter().filter(|row| row.entries.len() == fullest.entries.len());
        let columns = alike.flat_map(|row| (0..row.entries.len()).filter(move |&column| has_state(row, column)));
        let span = columns.clone().max()? - columns.min()? + 1;
        Some(Self {
            spelling,
            width: cells_of(fullest, spelling).max(span),
            has_names: fullest.label.is_some() || has_name(fullest, spelling),
            has_worded_cells: written(fullest)
                .next_back()
                .is_some_and(|last| last.word().contains(char::is_alphabetic)),
        })
    }

    /// Whether it has one name, and after that only cells and empty entries.
    pub fn is_named_row(&self, row: &Row) -> bool {
        self.has_names
            && row.entries.len() > self.width
            && written(row).skip(1).all(|entry| self.spelling.is_cells(entry, row))
    }

    pub fn is_row(&self, row: &Row) -> bool {
        let spelling = self.spelling;
        let others = written(row).filter(|&entry| !spelling.is_cells(entry, row)).count();
        if others == 0 && row.label.is_none() {
            return true;
        }
        let is_labelled = others == 0 || (others == 1 && has_name(row, spelling));
        let has_states =
            (self.has_names || others == 0) && states_of(row, spelling) >= CELLS_AFTER_LABEL.min(self.width);
        // In `Report 2024`, one number is no row of four.
        let is_as_wide = cells_of(row, spelling) == self.width && (self.has_names || written(row).count() - others > 1);
        (is_labelled && (has_states || is_as_wide))
            || (self.is_named_row(row) && cells_of(row, spelling) > 0)
            || self.longest_stretch(row) >= self.width
            || self.may_be_damaged(row)
    }

    /// The most cells that follow each other with no other word between.
    fn longest_stretch(&self, row: &Row) -> usize {
        let mut stretch = 0;
        let mut longest = 0;
        for word in words(row.text) {
            stretch = match self.spelling.states_in(Entry::Word(word), row) {
                0 => 0,
                cells => stretch + cells,
            };
            longest = longest.max(stretch);
        }
        longest
    }

    /// Whether a slip or two would make a row of it, as they would of `01O` or of `1 x 0`.
    fn may_be_damaged(&self, row: &Row) -> bool {
        let spelling = self.spelling;
        let entries: Vec<Entry> = written(row)
            .skip(usize::from(self.has_names && has_name(row, spelling)))
            .collect();
        let is_prose = entries.iter().any(|entry| is_wordy(entry.word(), spelling));
        let parts: Vec<Entry> = match entries[..] {
            [Entry::Word(run)] if !is_prose => run.split_inclusive(|_| true).map(Entry::Word).collect(),
            _ => entries,
        };
        let cells = parts.iter().filter(|&&part| spelling.is_cells(part, row)).count();
        let is_as_long = parts.len() == self.width;
        if is_prose {
            // Where the cells are words themselves, a slip is a word too.
            let has_worded_cell = parts
                .iter()
                .any(|&part| spelling.is_cells(part, row) && part.word().contains(char::is_alphabetic));
            return is_as_long
                && (2 * cells > parts.len() || (self.has_worded_cells && has_worded_cell && 2 * cells >= parts.len()));
        }
        let symbols = || parts.iter().flat_map(|part| part.word().chars());
        let is_header = parts.len() > 1 && different(symbols()) == parts.len() && symbols().all(char::is_alphabetic);
        let has_other_symbols = different(symbols()) <= 2 && !is_header;
        let is_caption = row.label.is_some() && !self.has_names;
        let begins_with_cell = !is_caption && parts.first().is_some_and(|&first| spelling.states_in(first, row) > 0);
        (is_as_long && (cells > 0 || has_other_symbols)) || (begins_with_cell && 2 * cells >= parts.len())
    }
}

/// What a line with one row is, among rows of this `width` if that is known.
pub fn kind_of_lone_row(row: &Row, spelling: Spelling, width: Option<usize>) -> LineKind {
    let own = spelling.narrowed_to_two(row);
    let cells_in = |entry: Entry| own.cells_in(entry, row).unwrap_or(0);
    let is_shown = |entry: &Entry| row.is_drawn || !entry.is_empty();
    let cells: usize = row.entries.iter().copied().filter(is_shown).map(cells_in).sum();
    let numbers = || written(row).skip_while(|entry| count(entry.word()).is_none());
    let has_corner = row.entries.first().is_some_and(|corner| count(corner.word()).is_none());
    let is_past_states = numbers().any(|entry| own.states_in(entry, row) == 0);
    let is_blank_corner = has_corner && row.entries[0].is_empty();
    if numbers().nth(2).is_some() && counts_up(numbers()) && (is_past_states || is_blank_corner) {
        return LineKind::Heading;
    }
    // A short line of symbols, such as `A`, is a title unless it has a symbol that is known to be a cell.
    let is_known = |word: &str| word.chars().any(|c| spelling.surely_means(c));
    let may_be_symbols = width.is_none_or(|width| cells >= width) || written(row).any(|entry| is_known(entry.word()));
    let likeness = Likeness {
        spelling: if may_be_symbols { own } else { spelling.narrowed_to(&[]) },
        width: width.unwrap_or(CELLS_OF_ANY_BOARD),
        has_names: false,
        has_worded_cells: spelling.has_labels(),
    };
    let is_named =
        width.is_none() && has_name(row, own) && cells > CELLS_AFTER_LABEL && written(row).count() == cells + 1;
    if !likeness.is_row(row) && !is_named {
        LineKind::Heading
    } else if row.text.contains('/') || row.text.replace(' ', "").contains("],[") || row.text.contains("[[") {
        LineKind::Board
    } else {
        LineKind::Row(cells)
    }
}
