//! A grid as text that reads back in: with the labels of its states, the signs of its presses, and a hexagon as it looks.

use super::cells::{Cells, Meaning};
use super::drawing::Tiling;
use alloff::lights::{Board, Puzzle};
use std::fmt;
use std::ops::Range;
use unicode_width::UnicodeWidthStr;

/// It displays with a row on each line.
pub struct Typed<'a> {
    /// They say what each value is called.
    cells: &'a Cells,
    board: &'a Board,
    /// Whether a goal's free lights are written `?`.
    is_goal: bool,
}

/// The columns that each row takes, if the board is of hexagons and is typed with its rows centred.
fn centred_rows(board: &Board, puzzle: &Puzzle) -> Option<Vec<Range<usize>>> {
    if Tiling::of(puzzle) != Tiling::Hex || board.rows() < 2 {
        return None;
    }
    let span = |row| {
        let has_light = |&column: &usize| board.get(row, column).is_some();
        Some((0..board.columns()).find(has_light)?..(0..board.columns()).rfind(has_light)? + 1)
    };
    let spans: Vec<Range<usize>> = (0..board.rows()).map(span).collect::<Option<_>>()?;
    // In half cells, since every other row is shifted by one.
    let middle = |row: usize| spans[row].start + spans[row].end + row % 2;
    let follows = |row: usize| middle(row) == middle(0) && spans[row].len().abs_diff(spans[row - 1].len()) == 1;
    let fills_grid = spans.iter().any(|span| span.start == 0) && spans.iter().any(|span| span.end == board.columns());
    ((1..board.rows()).all(follows) && fills_grid).then_some(spans)
}

impl<'a> Typed<'a> {
    pub fn of(cells: &'a Cells) -> Self {
        Self::drawn(cells, &cells.board)
    }

    /// `board` has the same values as `cells`, in other places.
    pub fn drawn(cells: &'a Cells, board: &'a Board) -> Self {
        Self {
            cells,
            board,
            is_goal: false,
        }
    }

    pub fn goal(cells: &'a Cells) -> Self {
        Self {
            is_goal: true,
            ..Self::of(cells)
        }
    }

    /// Whether the library's own digits will do, which are quick to write on a huge board.
    fn is_digits(&self) -> bool {
        !self.has_labels() && !self.cells.is_signed() && !self.is_goal
    }

    /// A wiring's states may have names that no row could hold, so its rows keep to digits. But beside names that are
    /// numerals, those would be misread.
    fn has_labels(&self) -> bool {
        let Cells { meaning, puzzle, .. } = self.cells;
        let labels = puzzle.state_labels();
        let keeps_to_digits = puzzle
            .wiring()
            .is_some_and(|wiring| !wiring.state_labels().names().is_empty() && !self.has_numerals());
        *meaning == Meaning::Lights && !labels.is_plain() && !keeps_to_digits
    }

    fn has_numerals(&self) -> bool {
        self.cells
            .puzzle
            .state_labels()
            .names()
            .iter()
            .any(|name| name.parse::<i64>().is_ok())
    }

    /// Whether cells need no gaps between them.
    fn may_run_together(&self, words: &[String]) -> bool {
        words.iter().all(|word| word.chars().count() == 1) && !(self.has_labels() && self.has_numerals())
    }

    fn words(&self) -> Vec<String> {
        let word = |value: u8| {
            if self.has_labels() {
                self.cells.word(value)
            } else {
                self.cells.number(value).to_string()
            }
        };
        (0..self.board.states()).map(word).collect()
    }

    fn cell<'w>(&self, row: usize, column: usize, words: &'w [String]) -> &'w str {
        match self.board.get(row, column) {
            None => "_",
            Some(_) if self.is_goal && self.cells.puzzle.is_free(row, column) => "?",
            Some(value) => &words[usize::from(value)],
        }
    }

    /// On one line, with `/` between its rows.
    pub fn line(&self) -> String {
        if self.is_digits() {
            return self.board.to_line();
        }
        self.line_of(&vec![0..self.board.columns(); self.board.rows()])
    }

    /// The same, without the holes around a hexagon.
    pub fn centred_line(&self) -> String {
        centred_rows(self.board, &self.cells.puzzle).map_or_else(|| self.line(), |spans| self.line_of(&spans))
    }

    fn line_of(&self, spans: &[Range<usize>]) -> String {
        let words = self.words();
        let gap = if self.may_run_together(&words) { "" } else { " " };
        let row = |(row, span): (usize, &Range<usize>)| {
            Vec::from_iter(span.clone().map(|column| self.cell(row, column, &words))).join(gap)
        };
        Vec::from_iter(spans.iter().enumerate().map(row)).join("/")
    }
}

impl fmt::Display for Typed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let centred = centred_rows(self.board, &self.cells.puzzle);
        if self.is_digits() && centred.is_none() {
            return self.board.fmt(f);
        }
        let words = self.words();
        let widest = words.iter().map(|word| word.width()).max().unwrap_or(1);
        // The distance from one cell to the next. Centred rows move by half of it.
        let pitch = match &centred {
            Some(_) => (widest + 1).next_multiple_of(2),
            None if self.may_run_together(&words) => widest,
            None => widest + 1,
        };
        let spans = centred.unwrap_or_else(|| vec![0..self.board.columns(); self.board.rows()]);
        let longest = spans.iter().map(Range::len).max().unwrap_or(0);
        for (row, span) in spans.into_iter().enumerate() {
            let mut line = " ".repeat((longest - span.len()) * pitch / 2);
            for column in span {
                let word = self.cell(row, column, &words);
                line.extend(std::iter::repeat_n(' ', widest.saturating_sub(word.width())));
                line += word;
                line.extend(std::iter::repeat_n(' ', pitch - widest));
            }
            write!(f, "{}{}", if row > 0 { "\n" } else { "" }, line.trim_end())?;
        }
        Ok(())
    }
}
