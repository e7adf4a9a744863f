//! The colour of a site, measured in several ways, since games show a lit cell in several ways.

use crate::cluster::{Colour, median_colour};
use crate::grid::Grid;
use crate::sites::{Evidence, ROUND_FILL, Site};
use crate::survey::Survey;

/// The patches along a side of a cell.
const SIDE: usize = 12;
/// A cell is sampled within this share of its width, which leaves out its border.
const INNER_SHARE: f32 = 0.86;
/// The body is a disc of this radius, where 1 is the middle of a side. A round cell has no corners to sample.
const BODY_RADIUS: f32 = 1.1;
/// The centre is a disc of this radius, about the size of a lamp on a tile.
const CENTRE_RADIUS: f32 = 0.45;
/// The rim of a round cell starts at this radius, outside any mark in its middle.
const ROUND_RIM_RADIUS: f32 = 0.8;
/// The rim of a square cell starts this far out, and so is its outermost patches.
const SQUARE_RIM_DISTANCE: f32 = 0.9;
/// In a cell's widths, how far its glow is taken to spread.
const HALO_WIDTH: f32 = 1.7;
/// A patch has the body's colour if no channel differs by this much.
const FLAT_NOISE: f32 = 12.0;
/// A site is flat if more than this many tenths of its patches have the body's colour.
const FLAT_TENTHS: usize = 7;
/// Taking out the lightness about halves the distances between colours. This brings them back to scale.
const HUE_GAIN: f32 = 2.0;

#[derive(Clone)]
pub struct Look {
    pub site: usize,
    pub body: Colour,
    centre: Colour,
    rim: Colour,
    mean: Colour,
    /// The mean with the glow around the cell.
    halo: Colour,
    /// Whether the site is nearly all of one colour.
    pub is_flat: bool,
    /// Whether anything speaks for a cell here.
    pub is_confirmed: bool,
}

/// One of the ways to measure a colour.
#[derive(Clone, Copy)]
pub enum Measure {
    Body,
    Centre,
    Rim,
    Halo,
    Mean,
    HueOfBody,
    HueOfHalo,
}

impl Measure {
    pub fn of(self, look: &Look) -> Colour {
        match self {
            Self::Body => look.body,
            Self::Centre => look.centre,
            Self::Rim => look.rim,
            Self::Halo => look.halo,
            Self::Mean => look.mean,
            Self::HueOfBody => hue(look.body),
            Self::HueOfHalo => hue(look.halo),
        }
    }

    /// The measure whose colours a person would recognise. A hue alone is no colour that can be shown.
    pub fn shown(self) -> Self {
        match self {
            Self::HueOfBody => Self::Body,
            Self::HueOfHalo => Self::Halo,
            other => other,
        }
    }
}

/// A colour without its lightness.
fn hue(colour: Colour) -> Colour {
    let lightness = colour.iter().sum::<f32>() / 3.0;
    colour.map(|level| HUE_GAIN * (level - lightness))
}

impl Look {
    pub fn new(survey: &Survey, grid: &Grid, site: usize) -> Self {
        let Site { centre, evidence, .. } = grid.sites[site];
        let cell = grid.lattice.cell;
        let colours = |extent, side| {
            Vec::from_iter(
                survey
                    .patches(centre, extent, side)
                    .iter()
                    .map(|&[red, green, blue, _]| [red, green, blue]),
            )
        };
        let inner = cell.extent.map(|extent| INNER_SHARE * extent);
        let with_glow = [0, 1].map(|axis| grid.lattice.pitch[axis].min(HALO_WIDTH * cell.extent[axis]));
        let patches = colours(inner, SIDE);
        // `is_wanted` is told how far a patch is from the middle, across and down, from 0 to 1.
        let median_where = |is_wanted: fn(f32, f32) -> bool| {
            let from_middle = |i: usize| (2.0 * i as f32 / (SIDE - 1) as f32 - 1.0).abs();
            let wanted =
                Vec::from_iter((0..patches.len()).filter(|i| is_wanted(from_middle(i % SIDE), from_middle(i / SIDE))));
            median_colour(wanted.iter().map(|&i| patches[i]))
        };
        let body = median_where(|x, y| x.hypot(y) < BODY_RADIUS);
        let rim = if cell.fill > ROUND_FILL {
            median_where(|x, y| x.max(y) > SQUARE_RIM_DISTANCE)
        } else {
            median_where(|x, y| (ROUND_RIM_RADIUS..BODY_RADIUS).contains(&x.hypot(y)))
        };
        let near_body = patches
            .iter()
            .filter(|patch| (0..3).all(|i| (patch[i] - body[i]).abs() < FLAT_NOISE))
            .count();
        Self {
            site,
            body,
            centre: median_where(|x, y| x.hypot(y) < CENTRE_RADIUS),
            rim,
            mean: colours(inner, 1)[0],
            halo: colours(with_glow, 1)[0],
            is_flat: near_body * 10 > patches.len() * FLAT_TENTHS,
            is_confirmed: evidence != Evidence::Nothing,
        }
    }
}
