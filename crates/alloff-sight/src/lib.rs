//! From pixels to a board. It is internal to alloff, with no promise of stability.
//!
//! A *blob* is a region of one colour that is shaped like a cell. A *lattice* is a set of evenly spaced points, each of
//! which is a *site*. The *pitch* is the distance from one site to the next.
//!
//! | Step | Module |
//! | --- | --- |
//! | Shrink the picture, and find its edges and its flat regions | `survey`, `regions` |
//! | Keep the regions that are shaped like cells | `blobs` |
//! | Find the lattices that they lie on | `lattice` |
//! | Say which sites of a lattice are cells, and cut out the best rectangle | `sites`, `grid` |
//! | Measure each cell's colour, find the holes, and group the cells by colour | `look`, `shades`, `cluster` |
//! | Straighten a photo, or a picture whose corners are given, and look again | `slant`, `guided` |
//!
//! The cost is linear in the pixels up to 0.6 million. Beyond that, only the shrinking takes longer.
//!
//! The thresholds were tuned on pictures of real games, and each constant says what it guards against. A colour's
//! channels run from 0 to 255. The tests read seeded drawings, whose boards are known.

mod blobs;
mod cluster;
mod geometry;
mod grid;
mod guided;
mod lattice;
mod look;
mod picture;
mod regions;
mod shades;
mod sites;
mod slant;
mod survey;

pub use geometry::{Frame, Point};
pub use picture::{Picture, Rgb};

use geometry::Projection;
use grid::Grid;
use std::collections::BTreeSet;
use survey::Survey;

/// The most rows, and the most columns, of a board in a picture.
pub const MOST_SIDE: usize = 50;

/// Straightening blurs a picture, so the straightened reading must have this many times the evidence to win.
const STRAIGHTENED_LEAD: f32 = 1.25;
/// In pitches, how far a corner that was placed by eye may be from the centre of its cell.
const CORNER_SLACK: f32 = 0.35;
/// This many of the next best grids are read too, to see whether they tell another story.
const MOST_RIVALS: usize = 5;
/// A grid with less than this share of the best score is no rival.
const RIVAL_SHARE: f32 = 0.8;

/// A board as it was seen.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub frame: Frame,
    /// In reading order, each cell's place in `colours`. `None` is a hole.
    pub cells: Vec<Option<u8>>,
    /// From the likeliest to be off to the likeliest to be lit.
    pub colours: Vec<Rgb>,
    /// The reading is sure if this is empty.
    pub doubts: BTreeSet<Doubt>,
    /// The cells that gave cause for a doubt.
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
}

/// A sighting, with the weight of the cells that speak for it.
struct Reading {
    sighting: Sighting,
    evidence: f32,
}

/// Finds the board, of the given rows and columns if they are known.
pub fn find(picture: &Picture, size: Option<(usize, usize)>) -> Option<Sighting> {
    let factor = picture.shrinking_factor();
    let small = picture.shrunk_by(factor);
    let survey = Survey::new(&small);
    let mut best = read_upright(&survey, size);
    let may_be_slanted = best
        .as_ref()
        .is_none_or(|best| best.sighting.doubts.iter().any(|&doubt| doubt != Doubt::Colours));
    if may_be_slanted
        && let Some(slanted) = read_slanted(&small, &survey, size)
        && best
            .as_ref()
            .is_none_or(|best| slanted.evidence > STRAIGHTENED_LEAD * best.evidence)
    {
        best = Some(slanted);
    }
    let mut sighting = best?.sighting;
    sighting.frame = sighting.frame.projected(&Projection::scaling(factor as f32, [0.0; 2]));
    Some(sighting)
}

/// Reads the board that a frame holds.
pub fn read_within(picture: &Picture, frame: &Frame) -> Sighting {
    // Corners are placed by eye, so a lattice that is found close to them is the more exact.
    let is_close = |found: &Sighting| {
        let mut pairs = found.frame.corners().into_iter().zip(frame.corners());
        pairs.all(|(one, other)| geometry::length(geometry::minus(one, other)) < CORNER_SLACK * frame.pitch())
    };
    let Some(mut found) = find(picture, Some((frame.rows, frame.columns))).filter(is_close) else {
        return guided::read(picture, frame);
    };
    found.doubts.remove(&Doubt::Extent);
    Sighting { frame: *frame, ..found }
}

/// The best reading of a picture whose rows run straight across.
fn read_upright(survey: &Survey, size: Option<(usize, usize)>) -> Option<Reading> {
    let lattices = lattice::find(survey);
    let mut grids: Vec<Grid> = lattices
        .iter()
        .filter_map(|lattice| Grid::best_of(survey, lattice, size))
        .collect();
    grids.sort_by(|one, other| other.score.total_cmp(&one.score));
    let (best, others) = grids.split_first()?;
    let read = |grid: &Grid| {
        let mut sighting = shades::read(survey, grid);
        let cells = &sighting.cells;
        if grid.has_doubtful_border(cells) || (size.is_none() && grid.has_odd_size(survey, cells)) {
            sighting.doubts.insert(Doubt::Extent);
        }
        sighting
    };
    let mut sighting = read(best);
    let mut rivals = others
        .iter()
        .take(MOST_RIVALS)
        .filter(|other| other.score > RIVAL_SHARE * best.score);
    if rivals.any(|rival| !sighting.agrees_with(&read(rival))) {
        sighting.doubts.insert(Doubt::Extent);
    }
    let evidence = best.sites.iter().map(|site| site.evidence.weight()).sum();
    Some(Reading { sighting, evidence })
}

/// Straightens a photo and reads it. Such a reading is never sure of the board's extent.
fn read_slanted(picture: &Picture, survey: &Survey, size: Option<(usize, usize)>) -> Option<Reading> {
    let straightened = slant::straighten(picture, &survey.blobs)?;
    let mut reading = read_upright(&Survey::new(&straightened.picture), size)?;
    reading.sighting.frame = reading.sighting.frame.projected(&straightened.to_original);
    reading.sighting.doubts.insert(Doubt::Extent);
    Some(reading)
}

impl Sighting {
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
