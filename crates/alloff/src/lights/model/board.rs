//! A grid of small numbers: lights, presses or the weights of a witness.

use crate::algebra::vector::Vector;
use crate::error::terms::{Item, Size};
use crate::error::{Result, error};
use crate::limits;
use std::sync::Arc;

/// Two rows of this length fill a word.
const MOST_SHARING_COLUMNS: usize = 32;

/// All of a board but its numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub rows: usize,
    pub columns: usize,
    pub states: u8,
    /// A bit for each cell in reading order, or `None` when there is no hole.
    pub holes: Option<Arc<Vector>>,
}

pub(crate) fn check_states(states: u8) -> Result<()> {
    if states < 2 {
        Err(error!(TooFewStates { states }))
    } else {
        Ok(())
    }
}

impl Shape {
    pub fn new(rows: usize, columns: usize, states: u8) -> Result<Self> {
        check_states(states)?;
        if rows == 0 || columns == 0 {
            return Err(error!(EmptyBoard));
        }
        if rows.max(columns) as u64 > limits::SIDE {
            return Err(error!(SideTooLong));
        }
        Ok(Self {
            rows,
            columns,
            states,
            holes: None,
        })
    }

    pub fn size(&self) -> Size {
        Size {
            rows: self.rows,
            columns: self.columns,
        }
    }

    /// Entries from one row to the next. A two-state row starts on a word, unless rows [share](Self::shares_words) them.
    pub fn pitch(&self) -> usize {
        if self.states != 2 {
            self.columns
        } else if self.shares_words() {
            self.columns.next_power_of_two()
        } else {
            self.columns.next_multiple_of(64)
        }
    }

    /// Whether several rows of a two-state board lie in each word, since a word each would waste most of the memory.
    /// Such a board is too large for all but the plain method, so no other method meets it.
    #[inline]
    pub fn shares_words(&self) -> bool {
        self.columns <= MOST_SHARING_COLUMNS && self.rows as u64 * self.columns as u64 > limits::GENERAL_CELLS
    }

    /// Where a cell is in a board's vector.
    pub fn place(&self, row: usize, column: usize) -> usize {
        row * self.pitch() + column
    }

    pub fn is_hole(&self, row: usize, column: usize) -> bool {
        self.holes
            .as_ref()
            .is_some_and(|holes| holes.get(row * self.columns + column) == 1)
    }

    /// Whether a place is on the grid, and no hole.
    #[inline]
    pub fn has(&self, row: usize, column: usize) -> bool {
        row < self.rows && column < self.columns && !self.is_hole(row, column)
    }

    /// The cells that are not holes, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        let all = (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (row, column)));
        all.filter(|&(row, column)| !self.is_hole(row, column))
    }

    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.cells().map(|(row, column)| self.place(row, column))
    }

    /// The number of cells that are not holes.
    pub fn count(&self) -> u64 {
        self.rows as u64 * self.columns as u64 - self.holes.as_ref().map_or(0, |holes| holes.total())
    }

    /// The same shape, with a hole at each cell that is `unwanted` too.
    pub fn without(&self, unwanted: impl Fn(usize, usize) -> bool) -> Self {
        let cells = (0..self.rows * self.columns).map(|cell| (cell / self.columns, cell % self.columns));
        let holes = Vector::from_values(
            2,
            cells.map(|(row, column)| u8::from(self.is_hole(row, column) || unwanted(row, column))),
        );
        Self {
            holes: (holes.total() > 0).then(|| Arc::new(holes)),
            ..self.clone()
        }
    }

    /// Refuses a shape that is too large even for a plain board.
    pub fn check_plain_size(&self) -> Result<()> {
        let limit = limits::PLAIN_CELLS.min(usize::MAX as u64);
        if self.rows as u64 * self.pitch() as u64 > limit {
            return Err(error!(TooManyCells {
                size: self.size(),
                limit
            }));
        }
        Ok(())
    }

    /// Refuses a shape that is too large for the general solver.
    pub fn check_general_size(&self) -> Result<()> {
        if self.rows as u64 * self.columns as u64 > limits::GENERAL_CELLS {
            return Err(error!(TooManyGeneralCells { size: self.size() }));
        }
        Ok(())
    }

    pub fn zeros(&self) -> Result<Vector> {
        if self.states == 2 {
            self.check_plain_size()?;
        } else {
            self.check_general_size()?;
        }
        Vector::try_zeros(self.states, self.rows * self.pitch())
            .ok_or_else(|| error!(NoMemoryForBoard { size: self.size() }))
    }

    /// Adds `amount` to every cell that is not a hole.
    pub fn advance_all(&self, cells: &mut Vector, amount: u8) {
        if amount == 0 {
            return;
        }
        if self.states == 2 && self.holes.is_none() {
            for row in 0..self.rows {
                self.edit_row(cells, row, |words| invert_row(words, self.columns));
            }
        } else {
            for place in self.places() {
                cells.advance(place, amount.into());
            }
        }
    }

    /// Lends the words of one row of a two-state board, with its first cell in the lowest bit.
    #[inline]
    pub fn read_row<T>(&self, cells: &Vector, row: usize, read: impl FnOnce(&[u64]) -> T) -> T {
        let start = self.place(row, 0);
        let words = &cells.words()[start / 64..][..self.columns.div_ceil(64)];
        if self.shares_words() {
            read(&[words[0] >> (start % 64) & last_word_mask(self.columns)])
        } else {
            read(words)
        }
    }

    /// Like [`read_row`](Self::read_row), for changing the row. Bits past its last cell must be left 0.
    #[inline]
    pub fn edit_row<T>(&self, cells: &mut Vector, row: usize, edit: impl FnOnce(&mut [u64]) -> T) -> T {
        let start = self.place(row, 0);
        let words = &mut cells.words_mut()[start / 64..][..self.columns.div_ceil(64)];
        if !self.shares_words() {
            return edit(words);
        }
        let before = words[0] >> (start % 64) & last_word_mask(self.columns);
        let mut after = [before];
        let result = edit(&mut after);
        words[0] ^= (before ^ after[0]) << (start % 64);
        result
    }

    /// The board that has every cell in one state.
    pub fn board_all_in(&self, state: u8) -> Result<Board> {
        let mut cells = self.zeros()?;
        self.advance_all(&mut cells, state);
        Ok(self.board(cells))
    }

    pub fn board(&self, cells: Vector) -> Board {
        Board {
            shape: self.clone(),
            cells,
        }
    }
}

/// The bits of a packed row's last word that are cells.
pub(crate) fn last_word_mask(columns: usize) -> u64 {
    u64::MAX >> (63 - (columns - 1) % 64)
}

pub(crate) fn invert_row(row: &mut [u64], columns: usize) {
    for word in row.iter_mut() {
        *word = !*word;
    }
    row[(columns - 1) / 64] &= last_word_mask(columns);
}

/// A number below the count of states for each cell of a grid, which may have holes.
///
/// One type holds lights, presses and the weights of a witness. For a [`Wiring`](super::Wiring) it
/// is one row, in the order of the lights or of the buttons. Rows and columns count from 0. A
/// two-state board takes a bit a cell. It displays as text that [`Board::parse`] reads back.
///
/// ```
/// use alloff::lights::Board;
///
/// let mut board = Board::parse("01_/210", 3)?;
/// board.set(0, 0, 2)?;
/// assert_eq!((board.get(0, 0), board.get(0, 2)), (Some(2), None));
/// assert_eq!(board.to_string(), "21_\n210");
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) shape: Shape,
    pub(crate) cells: Vector,
}

impl Board {
    /// A board with every light off.
    ///
    /// # Errors
    /// A side is 0, there are fewer than 2 states, or the size is past the [`limits`].
    pub fn off(rows: usize, columns: usize, states: u8) -> Result<Self> {
        let shape = Shape::new(rows, columns, states)?;
        Ok(shape.board(shape.zeros()?))
    }

    /// A board with every light in the highest state.
    ///
    /// # Errors
    /// As for [`Board::off`].
    pub fn on(rows: usize, columns: usize, states: u8) -> Result<Self> {
        let shape = Shape::new(rows, columns, states)?;
        shape.board_all_in(states - 1)
    }

    /// A board from its cells in reading order, `None` being a hole.
    ///
    /// # Errors
    /// As for [`Board::off`]; also a wrong number of cells, a value too high, or nothing but holes.
    pub fn from_cells(
        rows: usize,
        columns: usize,
        states: u8,
        cells: impl IntoIterator<Item = Option<u8>>,
    ) -> Result<Self> {
        let mut filler = Filler::new(rows, columns, states)?;
        for cell in cells {
            filler.push(cell)?;
        }
        filler.finish()
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.shape.columns
    }

    /// The number of states of a light.
    pub fn states(&self) -> u8 {
        self.shape.states
    }

    /// The number of holes.
    pub fn holes(&self) -> u64 {
        self.shape.holes.as_ref().map_or(0, |holes| holes.total())
    }

    /// The number in a cell, or `None` for a hole or a place off the board.
    #[inline]
    pub fn get(&self, row: usize, column: usize) -> Option<u8> {
        self.shape
            .has(row, column)
            .then(|| self.cells.get(self.shape.place(row, column)))
    }

    /// Changes the number in a cell.
    ///
    /// # Errors
    /// The place is a hole or off the board, or the value is not below the number of states.
    #[inline]
    pub fn set(&mut self, row: usize, column: usize, value: u8) -> Result<()> {
        if self.get(row, column).is_none() {
            return Err(error!(NoSuchCell {
                item: Item::Light,
                row,
                column
            }));
        }
        if value >= self.states() {
            return Err(error!(NotAState {
                value,
                states: self.states()
            }));
        }
        self.cells.set(self.shape.place(row, column), value);
        Ok(())
    }

    /// The row, column and number of each cell that is not 0, in reading order.
    pub fn nonzero(&self) -> impl Iterator<Item = (usize, usize, u8)> {
        let pitch = self.shape.pitch();
        self.cells
            .support()
            .map(move |place| (place / pitch, place % pitch, self.cells.get(place)))
    }

    /// The sum of the numbers: for presses, how many there are.
    pub fn total(&self) -> u64 {
        self.cells.total()
    }
}

/// A board that is being given its cells in reading order.
pub(crate) struct Filler {
    board: Board,
    holes: Option<Vector>,
    row: usize,
    column: usize,
}

impl Filler {
    pub fn new(rows: usize, columns: usize, states: u8) -> Result<Self> {
        Ok(Self {
            board: Board::off(rows, columns, states)?,
            holes: None,
            row: 0,
            column: 0,
        })
    }

    /// `None` is a hole.
    #[inline]
    pub fn push(&mut self, cell: Option<u8>) -> Result<()> {
        let Board { shape, cells } = &mut self.board;
        match cell {
            _ if self.row == shape.rows => return Err(error!(CellCount { size: shape.size() })),
            Some(value) if value >= shape.states => {
                return Err(error!(NotAState {
                    value,
                    states: shape.states
                }));
            }
            Some(value) => cells.set(shape.place(self.row, self.column), value),
            None => {
                shape.check_general_size()?;
                let holes = self
                    .holes
                    .get_or_insert_with(|| Vector::zeros(2, shape.rows * shape.columns));
                holes.set(self.row * shape.columns + self.column, 1);
            }
        }
        self.column += 1;
        if self.column == shape.columns {
            self.row += 1;
            self.column = 0;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Board> {
        if self.row < self.board.rows() {
            return Err(error!(CellCount {
                size: self.board.shape.size()
            }));
        }
        self.board.shape.holes = self.holes.map(Arc::new);
        if self.board.shape.count() == 0 {
            Err(error!(OnlyHoles))
        } else {
            Ok(self.board)
        }
    }
}
