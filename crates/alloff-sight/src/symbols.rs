//! Tells cells apart by what is drawn on them, such as a tick, a bulb, an arrow or a digit.

use crate::cluster::{Grouping, MOST_GROUPS, group_by, median};
use crate::grid::Grid;
use crate::survey::Survey;

/// Comparing every two cells of a larger board would take too long.
pub const MOST_CELLS: usize = 144;
/// Figures are compared in this many patches each way, which shows the strokes of a digit.
const SIDE: usize = 20;
/// Two figures may be this many patches out of line, since a grid gives their centres only roughly.
const MOST_SHIFT: usize = 3;
/// A figure is held with room for those shifts.
const WHOLE_SIDE: usize = SIDE + 2 * MOST_SHIFT;
/// Each patch is the mean over a box of this many patches each way, so that half a patch of shift changes little.
const BLUR: usize = 3;
/// The part that is compared is this share of its cell's width, which leaves out the cell's border.
const INNER_SHARE: f32 = 0.72;
/// In pitches, the least width of a cell. A smaller blob is a part of the symbol, such as the inside of a 0.
const LEAST_WIDTH: f32 = 0.75;
/// Two figures are as far apart as two colours would be if they differed by that much in this many patches.
const PATCHES_OF_A_STROKE: f32 = 2.0;

/// What is drawn on a cell: how much lighter each patch is than most of the cell.
pub struct Figure(Vec<f32>);

impl Figure {
    pub fn new(survey: &Survey, grid: &Grid, site: usize) -> Self {
        let lattice = grid.lattice;
        let width = |axis: usize| INNER_SHARE * lattice.cell.extent[axis].max(LEAST_WIDTH * lattice.pitch[axis]);
        let step = [0, 1].map(|axis| width(axis) / SIDE as f32);
        let centre = grid.sites[site].centre;
        let lightness = |patch: usize| {
            let place = [patch % WHOLE_SIDE, patch / WHOLE_SIDE];
            let from_centre = place.map(|at| at as f32 + 0.5 - WHOLE_SIDE as f32 / 2.0);
            let middle = [0, 1].map(|axis| centre[axis] + from_centre[axis] * step[axis]);
            survey.lightness(middle, step.map(|step| step * BLUR as f32))
        };
        let mut figure = Self((0..WHOLE_SIDE * WHOLE_SIDE).map(lightness).collect());
        let ground = median(figure.middle().flatten().copied());
        for level in &mut figure.0 {
            *level -= ground;
        }
        figure
    }

    /// The rows of the part that is compared, from this corner on.
    fn window(&self, [left, top]: [usize; 2]) -> impl Iterator<Item = &[f32]> {
        let rows = self.0.chunks(WHOLE_SIDE).skip(top).take(SIDE);
        rows.map(move |row| &row[left..left + SIDE])
    }

    fn middle(&self) -> impl Iterator<Item = &[f32]> {
        self.window([MOST_SHIFT; 2])
    }

    /// The sum of `weigh` over the differences of the patches, at the shift that makes it least.
    fn misfit(&self, other: &Self, weigh: impl Fn(f32) -> f32) -> f32 {
        let at_shift = |corner: [usize; 2]| {
            let mut sums = [0.0; SIDE];
            for (own, others) in self.middle().zip(other.window(corner)) {
                for ((sum, own), other) in sums.iter_mut().zip(own).zip(others) {
                    *sum += weigh(own - other);
                }
            }
            sums.iter().sum()
        };
        let shifts = (0..=2 * MOST_SHIFT).flat_map(|left| (0..=2 * MOST_SHIFT).map(move |top| [left, top]));
        shifts.map(at_shift).fold(f32::MAX, f32::min)
    }

    /// Fourth powers let a few patches that differ much outweigh many that differ a little.
    fn distance(&self, other: &Self) -> f32 {
        (self.misfit(other, |difference| difference.powi(4)) / PATCHES_OF_A_STROKE)
            .sqrt()
            .sqrt()
    }

    /// This weighs every patch alike, so that a pointer in a few of them matters little.
    pub fn rough_distance(&self, other: &Self) -> f32 {
        self.misfit(other, f32::abs)
    }

    /// How much is drawn: the sum of the changes along a row of patches, on average.
    pub fn ink(&self) -> f32 {
        let pairs = self.middle().flat_map(|row| row.windows(2));
        pairs.map(|pair| (pair[0] - pair[1]).abs()).sum::<f32>() / SIDE as f32
    }
}

pub fn group(figures: &[&Figure]) -> Grouping {
    group_by(
        figures.len(),
        &|one, other| figures[one].distance(figures[other]),
        MOST_GROUPS,
    )
}
