//! Reads a board from text or data: as a [table](super::table), then as a [grid](super::grid), and then in its size.
//! If that fails, [`diagnose`](super::diagnose) looks for the form that was meant.

use super::diagnose::diagnose;
use super::grid::{Grid, Survey};
use super::outline::Outline;
use super::reader::Reader;
use super::symbols::Cell;
use super::table::{LineKind, Source, Table, kind_of_line};
use crate::Data;
use crate::error::terms::{Size, Sizing};
use crate::error::{Result, error};
use crate::lights::model::Goal;
use crate::lights::model::board::{Board, Filler, check_states};
use crate::text::narrow;

/// A flat list of up to this many cells is one row. A longer one may be a board that lacks its rows, such as 3 x 3.
const MOST_CELLS_OF_A_ROW: usize = 8;

impl Board {
    /// Reads a board with a fresh [`Reader`], which describes the forms. A flat list is one row, as it is displayed.
    ///
    /// # Errors
    /// As for [`Reader::read`].
    pub fn parse(text: &str, states: u8) -> Result<Self> {
        Reader::new(states).in_one_row().read(text)
    }
}

/// What a board looks like, whatever its symbols mean. See [`Reader::measure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measure {
    /// The number of rows, and the length of the first.
    pub size: Size,
    /// Whether all rows are equally long.
    pub is_even: bool,
    /// The number of kinds of cell that are no number, hole or mark for off.
    pub symbols: usize,
    /// Whether it has a title, a header or a label.
    pub has_words: bool,
}

impl Reader {
    /// Reads one board. Time and memory: linear in the text.
    ///
    /// # Errors
    /// Uneven rows, an empty cell, a stray symbol, another size than the one that was given, several readings, fewer than
    /// 2 states, or a size past the [`limits`](crate::limits). A fault in a row has a [`place`](crate::Error::place).
    pub fn read(&mut self, text: &str) -> Result<Board> {
        self.read_cells(Source::Text(text), None).map(|(board, _)| board)
    }

    /// Like [`read`](Self::read), for a list of rows. A row is text, or a list of cells: numbers, flags, symbols, or
    /// null for a hole. One list of cells that are not all text is a flat list.
    ///
    /// # Errors
    /// As for [`read`](Self::read), but with no place.
    ///
    /// ```
    /// use alloff::{Data, lights::Reader};
    ///
    /// let rows = vec![Data::Text("01".to_owned()), Data::List(vec![Data::Flag(true), Data::Null])];
    /// assert_eq!(Reader::new(2).read_data(&Data::List(rows))?.to_line(), "01/1_");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn read_data(&mut self, board: &Data) -> Result<Board> {
        self.read_cells(Source::Data(board), None).map(|(board, _)| board)
    }

    /// Reads one board as a goal, in which `?` means any state unless it is the lit symbol.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_goal(&mut self, text: &str) -> Result<Goal> {
        self.goal(Source::Text(text))
    }

    /// Like [`read_goal`](Self::read_goal), for what [`read_data`](Self::read_data) takes.
    ///
    /// # Errors
    /// As for [`read_data`](Self::read_data).
    pub fn read_goal_data(&mut self, goal: &Data) -> Result<Goal> {
        self.goal(Source::Data(goal))
    }

    fn goal(&mut self, source: Source) -> Result<Goal> {
        let free = Some(Cell::Symbol('?')).filter(|_| self.lit.map(narrow) != Some('?'));
        Ok(match self.read_cells(source, free)? {
            (board, Some(free)) => Goal::Partial { board, free },
            (board, None) => Goal::Board(board),
        })
    }

    /// The board, with 0 for each `free` cell; and if there are any, a board that marks them.
    fn read_cells(&mut self, source: Source, free: Option<Cell>) -> Result<(Board, Option<Board>)> {
        let states = self.labels.count();
        check_states(states)?;
        let text = if let Source::Text(text) = source { text } else { "" };
        let spelling = self.spelling();
        let grid = Grid::of(source, self, spelling, free)
            .map_err(|error| source.own_error(diagnose(error, text, spelling)))?;
        let mut has_free = false;
        let board = self.fill(&grid, source, states, |cell| {
            has_free |= Some(cell) == free;
            if Some(cell) == free {
                Some(0)
            } else {
                grid.legend.value(cell, states - 1)
            }
        })?;
        let mark = |cell| grid.legend.value(cell, 1).map(|_| u8::from(Some(cell) == free));
        let marks = has_free.then(|| self.fill(&grid, source, 2, mark)).transpose()?;
        if grid.legend.lit.is_some() {
            self.learned = grid.legend;
        }
        Ok((board, marks))
    }

    fn fill(
        &self,
        grid: &Grid,
        source: Source,
        states: u8,
        mut value: impl FnMut(Cell) -> Option<u8>,
    ) -> Result<Board> {
        let filled = Filler::new(grid.size.rows, grid.size.columns, states).and_then(|mut filler| {
            grid.visit(|cell| filler.push(value(cell)))?;
            filler.finish()
        });
        let board = filled.map_err(|error| source.own_error(error.at("", 0)))?;
        if grid.is_flat {
            self.fit_list(board)
        } else {
            self.fit(board)
        }
    }

    /// Holds a board from elsewhere, such as an image, to the reader's [size](Self::with_sizing).
    ///
    /// # Errors
    /// It has another size.
    pub fn fit(&self, board: Board) -> Result<Board> {
        match self.sizing {
            Some(sizing) => sizing.hold(board),
            None => Ok(board),
        }
    }

    /// Like [`fit`](Self::fit), for a board that was a flat list, and so takes its rows from the size.
    ///
    /// # Errors
    /// Its cells do not fill the size; or there is no size, and it has too many to be surely one row.
    pub fn fit_list(&self, list: Board) -> Result<Board> {
        let cells = list.rows() * list.columns();
        if let Some(sizing) = self.sizing {
            return sizing.cut(&list);
        }
        let readings = || Sizing::all_of_list(cells, self.centres_rows);
        let is_hexagon = self.centres_rows && Sizing::Hexagon { side: 2 }.of_list(cells).is_some();
        if self.is_in_one_row || (cells <= MOST_CELLS_OF_A_ROW && !is_hexagon) {
            return Ok(list);
        }
        Err(error!(FlatList { cells }).with_readings(readings()))
    }

    /// What a text looks like, if it can be cut into cells. It tells a board from other text, without reading either.
    pub fn measure(&self, text: &str) -> Option<Measure> {
        self.measure_of(Source::Text(text))
    }

    /// Like [`measure`](Self::measure), for what [`read_data`](Self::read_data) takes.
    pub fn measure_data(&self, board: &Data) -> Option<Measure> {
        self.measure_of(Source::Data(board))
    }

    fn measure_of(&self, source: Source) -> Option<Measure> {
        let table = Table::of(source, self.spelling()).ok()?;
        let survey = Survey::of(&table, self.spelling(), None).ok()?;
        let outline = Outline::of_lengths(&survey.lengths).filter(|_| self.centres_rows);
        Some(Measure {
            size: outline.as_ref().map_or(survey.size(), Outline::size),
            is_even: survey.uneven_row().is_none() || outline.is_some(),
            symbols: survey.symbols.symbols(),
            has_words: table.has_title || table.header.is_some() || table.rows.iter().any(|row| row.label.is_some()),
        })
    }

    /// The name of each cell of a list, if a header or the labels of its rows give those.
    pub fn names_in(&self, text: &str) -> Option<Vec<String>> {
        let table = Table::of(Source::Text(text), self.spelling()).ok()?;
        let names = match (table.header, &table.rows[..]) {
            (Some(header), [_]) => header,
            (_, rows) => rows
                .iter()
                .map(|row| row.label.filter(|_| row.entries.len() == 1))
                .collect::<Option<_>>()?,
        };
        Some(names.iter().map(|name| name.text().into_owned()).collect())
    }

    /// What one line of a file of boards is, so that the lines of each board can be gathered and then read.
    pub fn glance(&self, line: &str) -> LineKind {
        let width = match self.sizing {
            Some(Sizing::Exact(size)) => Some(size.columns),
            _ => None,
        };
        match self
            .tidy(line)
            .filter(|tidy| tidy.has_digits() || tidy.marks_rows || Some(tidy.size.columns) == width)
        {
            Some(tidy) if !tidy.marks_rows => LineKind::Row(tidy.size.columns),
            Some(_) => LineKind::Board,
            None => kind_of_line(line, self.spelling(), width),
        }
    }
}
