//! Rows of hexagons that are typed as they look: centred, and with no holes around them.
//!
//! Under the hex rule, every other row sits half a cell to the right. So rows whose lengths differ by one from each to
//! the next can all be centred, and holes fill the rest of the grid.

use crate::error::terms::Size;
use std::ops::Range;

/// The cells that centred rows take in their grid.
pub struct Outline {
    /// The columns of each row.
    rows: Vec<Range<usize>>,
}

impl Outline {
    /// `None` unless there are several rows, and each is one cell longer or shorter than the last.
    pub fn of_lengths(lengths: &[usize]) -> Option<Self> {
        if lengths.len() < 2 || lengths.windows(2).any(|pair| pair[0].abs_diff(pair[1]) != 1) {
            return None;
        }
        Some(Self::centred(lengths))
    }

    pub fn of_hexagon(side: usize) -> Self {
        let across = 2 * side - 1;
        Self::centred(&Vec::from_iter((0..across).map(|row| across - row.abs_diff(side - 1))))
    }

    fn centred(lengths: &[usize]) -> Self {
        let longest = lengths.iter().copied().max().unwrap_or(0);
        // The first row is not shifted, so it must begin at a whole cell.
        let margin = (longest - lengths[0]) % 2;
        let columns = |(row, &length): (usize, &usize)| {
            let half_cells = margin + longest - length - row % 2;
            half_cells / 2..half_cells / 2 + length
        };
        Self {
            rows: lengths.iter().enumerate().map(columns).collect(),
        }
    }

    pub fn size(&self) -> Size {
        Size {
            rows: self.rows.len(),
            columns: self.rows.iter().map(|columns| columns.end).max().unwrap_or(0),
        }
    }

    pub fn holes_before(&self, row: usize) -> usize {
        self.rows[row].start
    }

    pub fn has(&self, row: usize, column: usize) -> bool {
        self.rows[row].contains(&column)
    }
}
