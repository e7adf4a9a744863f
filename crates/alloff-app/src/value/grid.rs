//! A board that a program hands over as numbers, and that so needs no reading.

use super::Value;
use crate::fault::{CallFault, Expected, Fault, Result, start_of_line};
use alloff::Quoted;
use alloff::lights::{Board, Reader, Size};
use std::borrow::Cow;

/// A byte for each cell, in reading order.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub size: Size,
    pub cells: Vec<u8>,
    /// Whether it came as one list, with no rows.
    pub is_flat: bool,
    /// Whether it came as booleans, in which 1 stands for the highest state.
    pub is_boolean: bool,
    /// The first cell that no byte could stand for, and what it was.
    pub stray: Option<(usize, Quoted)>,
}

impl Grid {
    /// No light has this state.
    pub const HOLE: u8 = u8::MAX;

    pub fn new(size: Size, cells: Vec<u8>) -> Self {
        Self {
            size,
            cells,
            is_flat: false,
            is_boolean: false,
            stray: None,
        }
    }

    pub fn of(board: &Board) -> Self {
        let rows = board.rows();
        let columns = board.columns();
        let mut cells = vec![0; rows * columns];
        if board.holes() > 0 {
            for (i, cell) in cells.iter_mut().enumerate() {
                *cell = board.get(i / columns, i % columns).unwrap_or(Self::HOLE);
            }
        } else {
            for (row, column, value) in board.nonzero() {
                cells[row * columns + column] = value;
            }
        }
        Self::new(Size { rows, columns }, cells)
    }

    pub fn cell(byte: u8) -> Option<u8> {
        (byte != Self::HOLE).then_some(byte)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.size.columns.max(1))
    }

    /// A fault in the cell at this place in reading order.
    pub fn fault(&self, cell: usize, fault: CallFault) -> Fault {
        let mut place = start_of_line(cell / self.size.columns + 1);
        place.column = cell % self.size.columns + 1;
        Fault::from(fault).at(place)
    }

    pub fn board(&self, states: u8) -> Result<Board> {
        let is_past = |&byte: &u8| byte >= states && byte != Self::HOLE;
        let past = || {
            self.cells
                .iter()
                .position(is_past)
                .map(|cell| (cell, Quoted::new(&self.cells[cell].to_string())))
        };
        if let Some((cell, typed)) = self.stray.clone().or_else(past) {
            return Err(self.fault(cell, CallFault::NotACell { typed, states }));
        }
        let scale = if self.is_boolean { states - 1 } else { 1 };
        let cells = self
            .cells
            .iter()
            .map(|&byte| Self::cell(byte).map(|state| state * scale));
        Ok(Board::from_cells(self.size.rows, self.size.columns, states, cells)?)
    }

    /// The board, in the size that a reader was told of.
    pub fn fitted(&self, reader: &Reader, states: u8) -> Result<Board> {
        let board = self.board(states)?;
        Ok(if self.is_flat {
            reader.fit_list(board)?
        } else {
            reader.fit(board)?
        })
    }

    /// Each row as a flat grid of its own.
    pub fn split_rows(&self) -> impl Iterator<Item = Self> {
        let columns = self.size.columns;
        self.rows().enumerate().map(move |(row, cells)| Self {
            size: Size { rows: 1, columns },
            cells: cells.to_vec(),
            is_flat: true,
            is_boolean: self.is_boolean,
            stray: self
                .stray
                .clone()
                .filter(|(cell, _)| cell / columns == row)
                .map(|(cell, typed)| (cell % columns, typed)),
        })
    }

    fn add_row(&mut self, row: &Value) -> Result<()> {
        let before = self.cells.len();
        match row {
            Value::List(cells) => {
                for cell in cells {
                    self.add_cell(cell);
                }
            }
            Value::Grid(row) if row.is_flat => {
                self.cells.extend(&row.cells);
                self.is_boolean &= row.is_boolean;
                self.stray = self
                    .stray
                    .take()
                    .or(row.stray.clone().map(|(cell, typed)| (before + cell, typed)));
            }
            other => return Err(other.is_not(Expected::Row)),
        }
        let found = self.cells.len() - before;
        if self.size.rows == 0 {
            self.size.columns = found;
        }
        if found != self.size.columns {
            return Err(CallFault::Ragged {
                found,
                wanted: self.size.columns,
            }
            .into());
        }
        self.size.rows += 1;
        Ok(())
    }

    fn add_cell(&mut self, cell: &Value) {
        let number = match cell {
            Value::Small(number) => u8::try_from(*number).ok(),
            Value::Big(number) => number.to_u64().and_then(|number| number.try_into().ok()),
            Value::Real(number) => Some(*number as u8).filter(|&byte| f64::from(byte) == *number),
            _ => None,
        };
        let byte = match (cell, number.and_then(Self::cell)) {
            (Value::Nothing, _) => Self::HOLE,
            (Value::Flag(flag), _) => u8::from(*flag),
            (_, Some(state)) => {
                self.is_boolean &= state == 0;
                state
            }
            _ => {
                self.stray.get_or_insert_with(|| (self.cells.len(), cell.shown()));
                0
            }
        };
        self.cells.push(byte);
    }

    /// The grid that a value is, if it is a list or rows with no text among the cells.
    pub fn of_value(value: &Value) -> Result<Option<Cow<'_, Self>>> {
        let items = match value {
            Value::Grid(grid) => return Ok(Some(Cow::Borrowed(grid))),
            Value::List(items) => items,
            _ => return Ok(None),
        };
        let is_text = |value: &Value| matches!(value, Value::Text(_));
        let has_text = |row: &Value| is_text(row) || matches!(row, Value::List(cells) if cells.iter().any(is_text));
        if items.iter().any(has_text) {
            return Ok(None);
        }
        let has_rows = items.iter().any(|item| matches!(item, Value::List(_) | Value::Grid(_)));
        let rows = if has_rows { items } else { std::slice::from_ref(value) };
        let mut grid = Self {
            is_flat: !has_rows,
            is_boolean: true,
            ..Self::new(Size { rows: 0, columns: 0 }, Vec::new())
        };
        for row in rows {
            grid.add_row(row)
                .map_err(|fault| fault.at(start_of_line(grid.size.rows + 1)))?;
        }
        Ok(Some(Cow::Owned(grid)))
    }
}
