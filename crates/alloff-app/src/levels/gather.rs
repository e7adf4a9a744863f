//! Gathers the rows of boards of a known size, and skips the titles between them.
//!
//! A damaged row must never pass for a title, or every later board would be made of the wrong rows.
//! So a line of the wrong length is a title only if it has a character that no row has had, or is
//! the board's number or size. A blank line within a board is ignored if a break follows the board.
//! If a row follows, the blank line was itself the break, after a board that was cut short.

use crate::fault::Cause;
use crate::fault::LevelFault;
use alloff::lights::Measure;
use alloff::lights::Reader;
use alloff::lights::Size;

/// The text of a board, or why it is not whole.
pub struct Gathered {
    pub line: usize,
    pub text: Result<String, Cause>,
}

pub struct Gatherer {
    size: Size,
    /// The rows so far, each with its line.
    rows: Vec<(usize, String)>,
    /// How many of them came before the last blank line, if any did.
    before_blank: Option<usize>,
    boards: usize,
    /// The characters that rows are made of.
    alphabet: Vec<char>,
    /// Whether a row has had `.` or `0`, so that `-` is not what is off.
    has_other_off: bool,
}

enum Line {
    Row,
    Board,
    Title,
    Blank,
}

impl Gatherer {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            rows: Vec::new(),
            before_blank: None,
            boards: 0,
            alphabet: " \t,;\"01".chars().collect(),
            has_other_off: false,
        }
    }

    fn classify(&self, line: &str, reader: &Reader) -> Line {
        let Size { rows, columns } = self.size;
        // A board has at most two symbols, so a word of the right length is still a title.
        match reader
            .measure(line)
            .filter(|measure| measure.symbols <= 2)
            .map(|Measure { size, .. }| size)
        {
            Some(Size { rows: 0, .. }) => Line::Blank,
            _ if self.is_divider(line) => Line::Title,
            Some(size) if size == (Size { rows: 1, columns }) => Line::Row,
            Some(size) if size == self.size || (size.rows == 1 && Some(size.columns) == rows.checked_mul(columns)) => {
                Line::Board
            }
            Some(Size { rows: 2.., .. }) if line.contains(['/', '|', '[']) => Line::Board,
            _ if self.rows.len().is_multiple_of(rows.max(1)) && self.is_heading(line) => Line::Title,
            _ if line.chars().all(|c| self.alphabet.contains(&c)) => Line::Row,
            _ if self.holds_board(line, reader) => Line::Board,
            _ => Line::Title,
        }
    }

    fn is_divider(&self, line: &str) -> bool {
        self.has_other_off && !self.alphabet.contains(&'-') && line.trim().chars().all(|c| c == '-')
    }

    /// Whether a board stands among other words. Such a line is reported, and never skipped.
    fn holds_board(&self, line: &str, reader: &Reader) -> bool {
        let is_board = |word: &str| {
            reader
                .measure(word)
                .is_some_and(|measure| measure.symbols <= 2 && measure.size == self.size)
        };
        line.replace(' ', "").contains("],[") || (self.size.rows > 1 && line.split_whitespace().any(is_board))
    }

    /// The next board's number, counted from 0 or from 1, or its size.
    fn is_heading(&self, line: &str) -> bool {
        let numbers = line
            .split([' ', '\t', ',', ';', '.'])
            .filter(|word| !word.is_empty())
            .map(|word| word.parse().ok().filter(|number: &usize| number.to_string() == word));
        match numbers.collect::<Option<Vec<usize>>>().as_deref() {
            Some(&[number]) => (self.boards..=self.boards + 1 + usize::from(!self.rows.is_empty())).contains(&number),
            Some(&[one, other]) => {
                self.size
                    == Size {
                        rows: one,
                        columns: other,
                    }
            }
            _ => false,
        }
    }

    /// Takes a line, and returns the boards that it ends.
    pub fn push(&mut self, line: &str, number: usize, reader: &Reader) -> Vec<Gathered> {
        match self.classify(line, reader) {
            Line::Blank if self.rows.len() < self.size.rows => {
                self.before_blank = Some(self.rows.len()).filter(|&rows| rows > 0);
                Vec::new()
            }
            Line::Blank | Line::Title => self.finish().into_iter().collect(),
            Line::Board => {
                let before = self.finish();
                self.boards += 1;
                before
                    .into_iter()
                    .chain([Gathered {
                        line: number,
                        text: Ok(line.to_owned()),
                    }])
                    .collect()
            }
            Line::Row => self.add_row(line, number),
        }
    }

    fn add_row(&mut self, line: &str, number: usize) -> Vec<Gathered> {
        let mut ended = Vec::new();
        if let Some(rows) = self.before_blank.filter(|_| self.rows.len() == self.size.rows) {
            ended.extend(self.end(rows));
        }
        self.rows.push((number, line.to_owned()));
        self.has_other_off |= line.contains(['.', '0']);
        for c in line.chars() {
            if !self.alphabet.contains(&c) && self.alphabet.len() < 64 {
                self.alphabet.push(c);
            }
        }
        if self.rows.len() == self.size.rows && self.before_blank.is_none() {
            ended.extend(self.finish());
        }
        ended
    }

    /// Ends the board being gathered, if there is one.
    pub fn finish(&mut self) -> Option<Gathered> {
        self.end(self.rows.len())
    }

    /// Makes a board of the first `count` rows. Its text has a line for each line of the file.
    fn end(&mut self, count: usize) -> Option<Gathered> {
        let line = self.rows.first()?.0;
        let mut text = String::new();
        let mut last = line;
        for (number, row) in self.rows.drain(..count) {
            text.extend(std::iter::repeat_n('\n', number - last));
            text += &row;
            last = number;
        }
        self.before_blank = None;
        self.boards += 1;
        let text = if count == self.size.rows {
            Ok(text)
        } else {
            Err(LevelFault::FewRows {
                found: count,
                size: self.size,
            })
        };
        Some(Gathered {
            line,
            text: text.map_err(Cause::from),
        })
    }
}
