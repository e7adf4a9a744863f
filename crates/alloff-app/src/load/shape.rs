//! `--size` beside a board: it gives a flat list its rows, and holds any other board to its size.

use crate::fault::LightsFault;
use crate::fault::{Result, Shape};
use alloff::lights::{Board, Reader, Size};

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

fn cells_of_hexagon(side: usize) -> usize {
    3 * side * (side - 1) + 1
}

/// The side of a hexagon with this many cells, if it has several.
pub(super) fn hexagon_side(cells: usize) -> Option<usize> {
    Some((cells / 3).isqrt() + 1).filter(|&side| side > 1 && cells_of_hexagon(side) == cells)
}

/// A hexagon on its grid. `cells` are its own, in reading order.
pub(crate) fn hexagon(side: usize, states: u8, mut cells: impl Iterator<Item = Option<u8>>) -> Result<Board> {
    let across = 2 * side - 1;
    let rows: Vec<String> = (0..across)
        .map(|row| "0".repeat(across - row.abs_diff(side - 1)))
        .collect();
    let outline = Reader::new(2).with_centred_rows(true).read(&rows.join("/"))?;
    let placed =
        (0..across * across).map(|place| outline.get(place / across, place % across).and_then(|_| cells.next()?));
    Ok(Board::from_cells(across, across, states, placed)?)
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
            Self::Hexagon { side } => {
                let across = 2 * side - 1;
                let fits = cells == cells_of_hexagon(side) || cells == across * across;
                fits.then_some(Size {
                    rows: across,
                    columns: across,
                })
            }
        }
    }

    pub(super) fn fits(self, size: Size) -> bool {
        self.of_list(size.rows * size.columns) == Some(size)
    }

    pub(super) fn apply(self, board: Board, form: Form) -> Result<Board> {
        let found = size_of(&board);
        let cells = board.rows() * board.columns();
        let values = (0..cells).map(|i| board.get(i / found.columns, i % found.columns));
        let shaped = match (self.of_list(cells), self) {
            (Some(size), _) if size == found => board,
            (_, Self::Hexagon { side }) if form == Form::Flat && cells == cells_of_hexagon(side) => {
                hexagon(side, board.states(), values)?
            }
            (Some(size), _) if form == Form::Flat => {
                Board::from_cells(size.rows, size.columns, board.states(), values)?
            }
            _ if form == Form::Flat => return Err(LightsFault::ListLength { cells, wanted: self }.into()),
            _ => return Err(LightsFault::OtherShape { found, wanted: self }.into()),
        };
        if let Self::Hexagon { side } = self {
            let outline = hexagon(side, 2, std::iter::repeat(Some(1)))?;
            let lights_inside = outline
                .nonzero()
                .filter(|&(row, column, _)| shaped.get(row, column).is_some());
            if lights_inside.count() as u64 + shaped.holes() != (shaped.rows() * shaped.columns()) as u64 {
                return Err(LightsFault::OtherShape { found, wanted: self }.into());
            }
        }
        Ok(shaped)
    }
}
