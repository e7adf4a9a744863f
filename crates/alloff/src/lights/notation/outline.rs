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
        let longest = *lengths.iter().max()?;
        // The first row is not shifted, so it must begin at a whole cell.
        let margin = (longest - lengths[0]) % 2;
        let columns = |(row, &length): (usize, &usize)| {
            let half_cells = margin + longest - length - row % 2;
            half_cells / 2..half_cells / 2 + length
        };
        Some(Self {
            rows: lengths.iter().enumerate().map(columns).collect(),
        })
    }

    pub fn size(&self) -> Size {
        Size {
            rows: self.rows.len(),
            columns: self.rows.iter().map(|columns| columns.end).max().unwrap_or(0),
        }
    }

    /// How many holes stand before a row's cells, and how many after them.
    pub fn holes_around(&self, row: usize, size: Size) -> [usize; 2] {
        [self.rows[row].start, size.columns - self.rows[row].end]
    }
}
