//! What is said of a board's size: it gives a flat list its rows, and holds any other board to itself.

use super::outline::Outline;
use crate::error::reading::Reading;
use crate::error::terms::{Size, Sizing};
use crate::error::{Result, error};
use crate::lights::model::board::{Board, Shape};

/// A question names no more sizes than this, besides the one row.
const MOST_SIZES: usize = 5;

fn square(side: usize) -> Size {
    Size {
        rows: side,
        columns: side,
    }
}

fn cells_of_hexagon(side: usize) -> usize {
    3 * side * (side - 1) + 1
}

impl Sizing {
    /// The size that a flat list of this many cells takes.
    pub fn of_list(self, cells: usize) -> Option<Size> {
        match self {
            Self::Exact(size) => (size.rows.checked_mul(size.columns) == Some(cells)).then_some(size),
            Self::Square => Some(square(cells.isqrt())).filter(|size| size.rows * size.rows == cells),
            Self::Hexagon { side } => {
                let across = side.checked_mul(2)?.checked_sub(1)?;
                let fits = across.checked_mul(across)? == cells || cells_of_hexagon(side) == cells;
                fits.then_some(square(across))
            }
        }
    }

    /// Whether a board with rows may have this size.
    pub fn fits(self, size: Size) -> bool {
        self.of_list(size.rows.saturating_mul(size.columns)) == Some(size)
    }

    /// The ways to give a flat list its rows, the squarest first.
    pub(super) fn all_of_list(cells: usize, has_hexagons: bool) -> Vec<Reading> {
        let exact = |rows: usize| {
            Self::Exact(Size {
                rows,
                columns: cells / rows,
            })
        };
        let side = (cells / 3).isqrt() + 1;
        let hexagon = (has_hexagons && side > 1 && cells_of_hexagon(side) == cells).then_some(Self::Hexagon { side });
        let divisors = (2..=cells.isqrt()).rev().filter(|&rows| cells.is_multiple_of(rows));
        let mut sizes: Vec<Self> = divisors.flat_map(|rows| [exact(rows), exact(cells / rows)]).collect();
        sizes.dedup();
        let sizes = hexagon.into_iter().chain(sizes).take(MOST_SIZES);
        sizes.chain([exact(1)]).map(Reading::Sized).collect()
    }

    /// Holds a board that has rows to this size.
    pub(super) fn hold(self, board: Board) -> Result<Board> {
        let found = board.shape.size();
        let sticks_out = |side| {
            let outline = Outline::of_hexagon(side);
            board.shape.cells().any(|(row, column)| !outline.has(row, column))
        };
        if !self.fits(found) || matches!(self, Self::Hexagon { side } if sticks_out(side)) {
            return Err(error!(OtherSizing { found, wanted: self }));
        }
        Ok(board)
    }

    /// Gives this size to a board that was a flat list.
    pub(super) fn cut(self, list: &Board) -> Result<Board> {
        let cells = list.rows() * list.columns();
        let values = (0..cells).map(|cell| list.get(cell / list.columns(), cell % list.columns()));
        match (self.of_list(cells), self) {
            (Some(_), Self::Hexagon { side }) if cells == cells_of_hexagon(side) => {
                Board::hexagon(side, list.states(), values)
            }
            (Some(size), _) if size == list.shape.size() => self.hold(list.clone()),
            (Some(size), _) => self.hold(Board::from_cells(size.rows, size.columns, list.states(), values)?),
            (None, _) => Err(error!(ListLength { cells, wanted: self })),
        }
    }
}

impl Board {
    /// A hexagon with this many cells on a side, and holes around it. `cells` are its own, in reading order.
    ///
    /// # Errors
    /// As for [`Board::from_cells`].
    pub fn hexagon(side: usize, states: u8, mut cells: impl Iterator<Item = Option<u8>>) -> Result<Self> {
        let across = side.saturating_mul(2).saturating_sub(1);
        Shape::new(across, across, states)?.check_general_size()?;
        let outline = Outline::of_hexagon(side);
        let places = (0..across * across).map(|place| outline.has(place / across, place % across));
        Self::from_cells(
            across,
            across,
            states,
            places.map(|is_inside| is_inside.then(|| cells.next()?)?),
        )
    }
}
