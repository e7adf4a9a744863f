//! From pixels to a board. It is internal to alloff, with no promise of stability.
//!
//! A *blob* is a region of one colour that is shaped like a cell. A *lattice* is a set of evenly spaced points, each of
//! which is a *site*. The *pitch* is the distance from one site to the next.
//!
//! | Step | Module |
//! | --- | --- |
//! | Shrink the picture, and find its edges, its flat regions and its bright spots | `survey`, `regions` |
//! | Keep the regions that are shaped like cells | `blobs` |
//! | Find the lattices that they lie on | `lattice` |
//! | Say which sites of a lattice are cells, and cut out the best rectangle | `sites`, `grid` |
//! | Cut out a patch of hexagons instead | `honeycomb` |
//! | Measure each cell's colour, and find the holes | `look`, `holes` |
//! | Group the cells by colour or by symbol, and say which group is lit | `shades`, `cluster`, `clouds`, `symbols`, `litness` |
//! | Straighten a photo, or a picture whose corners are given, and look again | `slant`, `guided` |
//! | Try those ways in turn, and choose among their readings | `search` |
//!
//! The cost is linear in the pixels up to 0.6 million. Beyond that, only the shrinking takes longer.
//!
//! The thresholds were tuned on pictures of real games, and each constant says what it guards against. A colour's
//! channels run from 0 to 255. The tests read seeded drawings, whose boards are known.

mod blobs;
mod clouds;
mod cluster;
mod geometry;
mod grid;
mod guided;
mod holes;
mod honeycomb;
mod lattice;
mod litness;
mod look;
mod picture;
mod reading;
mod regions;
mod search;
mod shades;
mod sites;
mod slant;
mod survey;
mod symbols;

pub use geometry::{Frame, Point, Tiles};
pub use picture::{Picture, Rgb};
pub use search::{Sought, find, read_within};

use std::collections::BTreeSet;

/// The most rows, and the most columns, of a board in a picture.
pub const MOST_SIDE: usize = 50;

/// A board as it was seen.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub frame: Frame,
    /// In reading order, each cell's place in `colours`. `None` is a hole.
    pub cells: Vec<Option<u8>>,
    /// From the likeliest to be off to the likeliest to be lit.
    pub colours: Vec<Rgb>,
    /// Whether the cells were told apart by what is drawn on them. `colours` then has the mean colour of each symbol.
    pub are_symbols: bool,
    /// The reading is sure if this is empty.
    pub doubts: BTreeSet<Doubt>,
    /// The cells that gave cause for a doubt, and any that was read through a hover.
    pub doubtful: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// Where the board is, and how large.
    Extent,
    /// Which sites are cells.
    Holes,
    /// Which cells are alike.
    Colours,
    /// Which of two colours is lit, or whether the only one is.
    Lit,
}

impl Sighting {
    fn of_holes(frame: Frame) -> Self {
        Self {
            frame,
            cells: vec![None; frame.rows * frame.columns],
            colours: Vec::new(),
            are_symbols: false,
            doubts: BTreeSet::new(),
            doubtful: BTreeSet::new(),
        }
    }

    fn doubt(&mut self, doubt: Doubt, cells: impl IntoIterator<Item = usize>) {
        self.doubts.insert(doubt);
        self.doubtful.extend(cells);
    }

    fn agrees_with(&self, other: &Self) -> bool {
        (self.frame.rows, self.frame.columns) == (other.frame.rows, other.frame.columns)
            && self
                .cells
                .iter()
                .zip(&other.cells)
                .all(|(one, other)| one.is_some() == other.is_some())
            && cluster::is_same_grouping(&self.cells, &other.cells)
    }
}
