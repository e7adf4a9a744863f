//! `--size` beside a board: it gives a flat list its rows, and holds any other board to its size.

use crate::fault::{Cause, Result, Shape};
use alloff::lights::Board;
use alloff::lights::Size;

/// How a board was written.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// As one list of cells, which a size may cut into rows.
    Flat,
    InRows,
}

/// The side of a square with this many cells.
pub(super) fn square_side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells)
}

pub(crate) fn size_of(board: &Board) -> Size {
    Size {
        rows: board.rows(),
        columns: board.columns(),
    }
}

/// Whether a grid may be flat lists of square boards, one to a row.
pub(crate) fn may_be_stack(size: Size) -> bool {
    size.rows > 1 && size.rows != size.columns && square_side(size.columns).is_some_and(|side| side >= 3)
}

impl Shape {
    /// The size that a flat list of this many cells takes.
    pub(super) fn of_list(self, cells: usize) -> Option<Size> {
        match self {
            Self::Exact(size) => (size.rows.checked_mul(size.columns) == Some(cells)).then_some(size),
            Self::Square => square_side(cells).map(|side| Size {
                rows: side,
                columns: side,
            }),
        }
    }

    pub(super) fn fits(self, size: Size) -> bool {
        self.of_list(size.rows * size.columns) == Some(size)
    }

    pub(super) fn apply(self, board: Board, form: Form) -> Result<Board> {
        let found = size_of(&board);
        let cells = board.rows() * board.columns();
        match self.of_list(cells) {
            Some(size) if size == found => Ok(board),
            Some(size) if form == Form::Flat => {
                let values = (0..cells).map(|i| board.get(i / found.columns, i % found.columns));
                Ok(Board::from_cells(size.rows, size.columns, board.states(), values)?)
            }
            _ if form == Form::Flat => Err(Cause::ListLength { cells, wanted: self }.into()),
            _ => Err(Cause::OtherShape { found, wanted: self }.into()),
        }
    }
}
