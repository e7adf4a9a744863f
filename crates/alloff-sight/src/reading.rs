//! One way of reading a picture, and the measures by which it is weighed against others.

use crate::{Doubt, Sighting, geometry};

/// Every other row of hexagons makes a grid that is stretched by 1.73, which is more than this.
const MOST_STRETCH: f32 = 1.5;
/// With this much evidence for each cell, it is unlikely that a whole line of cells gave none.
const FULL_DENSITY: f32 = 0.95;

/// A sighting, with the weight of the cells that speak for it.
pub struct Reading {
    pub sighting: Sighting,
    pub evidence: f32,
    /// In pixels of the picture that was studied.
    pub cell_width: f32,
}

impl Reading {
    pub fn has_sure_outline(&self) -> bool {
        ![Doubt::Extent, Doubt::Holes]
            .iter()
            .any(|doubt| self.sighting.doubts.contains(doubt))
    }

    /// For a way of reading that may overlook cells: doubts the extent, unless the board is a square whose cells
    /// nearly all showed.
    pub fn doubt_unless_full_square(&mut self) {
        let frame = self.sighting.frame;
        if frame.rows != frame.columns || self.density() < FULL_DENSITY {
            self.sighting.doubts.insert(Doubt::Extent);
        }
    }

    /// Whether its cells stand much farther apart one way than the other.
    pub fn is_stretched(&self) -> bool {
        let frame = self.sighting.frame;
        let step_to = |cell: usize| geometry::length(geometry::minus(frame.centre(cell), frame.centre(0)));
        step_to(1).max(step_to(frame.columns)) > MOST_STRETCH * frame.pitch()
    }

    /// The mean evidence for a cell.
    pub fn density(&self) -> f32 {
        self.evidence / self.sighting.cells.len() as f32
    }

    /// Like the weight, for readings whose blobs are of different kinds. A texture makes a wide grid, but a patchy one.
    pub fn merit(&self) -> f32 {
        self.evidence * self.density() * self.sighting.frame.pitch()
    }

    /// More and larger cells weigh more.
    pub fn weight(&self) -> f32 {
        self.evidence * self.cell_width
    }
}
