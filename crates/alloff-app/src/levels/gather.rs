//! Gathers the lines of each board in a file, and skips the titles between boards. The library says what each line is.
//!
//! With no size, a board ends at a blank line or a title. With a size, it ends once it has its rows. A blank line within
//! it is ignored if the rows before and after it make whole boards, and otherwise ends a board that was cut short.

use crate::fault::{Fault, LevelFault, Result};
use alloff::Reading;
use alloff::lights::{LineKind, Reader, Size, Sizing};
use std::collections::VecDeque;

/// The text of a board, or why it is not whole.
pub struct Gathered {
    /// Where its text begins, and where its first row is.
    pub first_line: usize,
    pub line: usize,
    pub text: Result<String>,
}

struct Line {
    number: usize,
    text: String,
    /// How many cells it has, unless it is a header or a divider.
    cells: Option<usize>,
}

#[derive(Default)]
pub struct Gatherer {
    sizing: Option<Sizing>,
    lines: VecDeque<Line>,
    rows: usize,
    /// How many of the lines came before the last blank line, if any did.
    before_blank: Option<usize>,
    boards: usize,
    /// Whether the last board was on one line, so that a line of cells is a board too.
    has_boards_on_lines: bool,
    /// Whether a row has had `.` or `0`, and whether one has had `-`.
    has_other_off: bool,
    has_dashes: bool,
}

impl Gatherer {
    pub fn new(sizing: Option<Sizing>) -> Self {
        Self {
            sizing,
            ..Self::default()
        }
    }

    fn size(&self) -> Option<Size> {
        if let Some(Sizing::Exact(size)) = self.sizing {
            Some(size)
        } else {
            None
        }
    }

    /// What a line is, given the lines before it.
    fn kind_of(&self, line: &str, reader: &Reader) -> LineKind {
        let kind = reader.glance(line);
        let LineKind::Row(cells) = kind else { return kind };
        let width = self
            .size()
            .map(|size| size.columns)
            .or_else(|| self.lines.back()?.cells);
        let is_as_wide = width.map(|width| width == cells);
        let is_list = self
            .sizing
            .is_some_and(|sizing| sizing.of_list(cells).is_some_and(|size| size.rows > 1));
        let is_dashes = line.trim().chars().all(|c| c == '-');
        let is_between_boards = self
            .size()
            .is_none_or(|size| self.rows.is_multiple_of(size.rows.max(1)));
        if is_dashes && (is_as_wide == Some(false) || (self.has_other_off && !self.has_dashes)) {
            LineKind::Heading
        } else if is_list {
            LineKind::Board
        } else if is_between_boards
            && (self.size().is_some() || !self.has_boards_on_lines)
            && self.is_number_or_size(line, is_as_wide)
        {
            LineKind::Heading
        } else if self.sizing.is_none() && self.has_boards_on_lines && !line.contains('|') {
            LineKind::Board
        } else {
            kind
        }
    }

    /// Whether a line gives the next board's number, counted from 0 or from 1, or its size.
    fn is_number_or_size(&self, line: &str, is_as_wide: Option<bool>) -> bool {
        let is_worded = line.starts_with(char::is_alphabetic) && !line.contains([':', '=']);
        if is_as_wide == Some(true) && !is_worded {
            return false;
        }
        let words = line
            .trim_start_matches(char::is_alphabetic)
            .split([' ', '\t', ',', ';', '.']);
        let number = |word: &str| word.parse().ok().filter(|number: &usize| number.to_string() == word);
        match words
            .filter(|word| !word.is_empty())
            .map(number)
            .collect::<Option<Vec<usize>>>()
            .as_deref()
        {
            Some(&[number]) => (self.boards..=self.boards + 1 + usize::from(self.rows > 0)).contains(&number),
            Some(&[rows, columns]) => self.size() == Some(Size { rows, columns }),
            _ => false,
        }
    }

    /// Takes a line, and adds the boards that it ends.
    pub fn push(&mut self, text: &str, number: usize, reader: &Reader, ended: &mut Vec<Gathered>) {
        let line = |cells| Line {
            number,
            text: text.to_owned(),
            cells,
        };
        let kind = self.kind_of(text, reader);
        // The first block waits for what follows, since alone it may be no board.
        let may_go_on = self.size().map_or(self.boards == 0, |size| self.rows < size.rows);
        match kind {
            LineKind::Blank if may_go_on => self.before_blank = (self.rows > 0).then_some(self.lines.len()),
            LineKind::Divider
                if self.rows == 0 || self.lines.back().is_some_and(|line| line.text.contains(['|', '│'])) =>
            {
                self.lines.push_back(line(None));
            }
            LineKind::Row(cells) => {
                if self.before_blank.is_some() && self.size().is_none() {
                    self.flush(ended);
                }
                self.lines.push_back(line(Some(cells)));
                self.rows += 1;
                self.has_other_off |= text.contains(['.', '0']);
                self.has_dashes |= text.contains('-');
                if self.before_blank.is_none() && self.has_its_rows(reader) {
                    ended.extend(self.end(self.lines.len()));
                }
            }
            LineKind::Board => self.push_whole(Ok(text.to_owned()), number, ended),
            _ => {
                self.flush(ended);
                // A header tells the reader whether the first column has labels.
                if kind == LineKind::Heading && text.trim_end_matches([',', ';', '\t']).contains([',', ';', '\t', '|'])
                {
                    self.lines.push_back(line(None));
                }
            }
        }
    }

    /// Takes a line that is a level by itself.
    pub fn push_whole(&mut self, text: Result<String>, line: usize, ended: &mut Vec<Gathered>) {
        self.flush(ended);
        ended.push(Gathered {
            first_line: line,
            line,
            text,
        });
        self.boards += 1;
        self.has_boards_on_lines = true;
    }

    /// In a drawn table, a line may turn out to be an empty header or a divider.
    fn has_its_rows(&self, reader: &Reader) -> bool {
        let Some(size) = self.size().filter(|size| self.rows >= size.rows) else {
            return false;
        };
        let is_drawn = self.rows <= size.rows + 1 && self.lines.iter().any(|line| line.text.contains('|'));
        !is_drawn
            || reader
                .measure(&text_of(&self.lines))
                .is_none_or(|measure| measure.size.rows >= size.rows)
    }

    /// Ends the last board. A file with no size that is one block of lines is asked about.
    pub fn finish(&mut self, ended: &mut Vec<Gathered>) -> Result<()> {
        let widths: Vec<usize> = self.lines.iter().filter_map(|line| line.cells).collect();
        let is_table = self
            .lines
            .iter()
            .any(|line| line.cells.is_none() || line.text.contains('|'));
        if let (None, 0, false, Some(&columns)) = (self.sizing, self.boards, is_table, widths.first())
            && widths.iter().all(|&width| width == columns)
        {
            return Err(rows_or_boards(Size {
                rows: widths.len(),
                columns,
            }));
        }
        self.flush(ended);
        Ok(())
    }

    /// Ends every board that is being gathered. There are several only after a blank line within the first.
    fn flush(&mut self, ended: &mut Vec<Gathered>) {
        if let (Some(count), Some(size)) = (self.before_blank, self.size()) {
            if !self.rows.is_multiple_of(size.rows) {
                ended.extend(self.end(count));
            }
            while self.rows > size.rows {
                let mut rows = (0..self.lines.len()).filter(|&line| self.lines[line].cells.is_some());
                let next_board = rows.nth(size.rows).unwrap_or(self.lines.len());
                ended.extend(self.end(next_board));
            }
        }
        ended.extend(self.end(self.lines.len()));
    }

    /// Makes a board of the first `count` lines, if any is a row.
    fn end(&mut self, count: usize) -> Option<Gathered> {
        let lines: Vec<Line> = self.lines.drain(..count).collect();
        let rows = || lines.iter().filter(|line| line.cells.is_some());
        let found = rows().count();
        self.rows -= found;
        self.before_blank = None;
        let first = rows().next()?;
        self.boards += 1;
        self.has_boards_on_lines = false;
        let block = Size {
            rows: found,
            columns: first.cells?,
        };
        let text = match self.size() {
            Some(size) if found < size.rows => Err(LevelFault::FewRows { found, size }.into()),
            None if self.sizing.is_none() && (found == 1 || may_be_stack(block)) => Err(rows_or_boards(block)),
            _ => Ok(text_of(&lines)),
        };
        Some(Gathered {
            first_line: lines[0].number,
            line: first.number,
            text,
        })
    }
}

/// It has a line for each line of the file.
fn text_of<'a>(lines: impl IntoIterator<Item = &'a Line>) -> String {
    let mut text = String::new();
    let mut last = usize::MAX;
    for line in lines {
        text.extend(std::iter::repeat_n('\n', line.number.saturating_sub(last)));
        text += &line.text;
        last = line.number;
    }
    text
}

/// Whether some rows may be flat lists of square boards.
pub fn may_be_stack(block: Size) -> bool {
    const LEAST_SIDE: usize = 3;
    let has_squares = Sizing::Square
        .of_list(block.columns)
        .is_some_and(|square| square.rows >= LEAST_SIDE);
    block.rows > 1 && block.rows != block.columns && has_squares
}

/// The question about some rows that may be one board, several square ones, or a board each.
pub fn rows_or_boards(block: Size) -> Fault {
    let Size { rows, columns } = block;
    let squares = (rows == 1 || rows.is_multiple_of(columns)).then_some(Size { rows: columns, columns });
    let mut sizes = Vec::from_iter(Sizing::Square.of_list(columns).into_iter().chain(squares));
    sizes.extend([block, Size { rows: 1, columns }]);
    sizes.dedup();
    Fault::from(LevelFault::RowsOrBoards).asking(sizes.into_iter().map(|size| Reading::Sized(Sizing::Exact(size))))
}
