//! Straightens a photo, by growing a lattice in perspective over its blobs.

use crate::blobs::Blob;
use crate::geometry::{Point, Projection, cross, length, minus};
use crate::picture::Picture;
use std::collections::BTreeSet;
use std::ops::Range;

/// In pixels, the pitch of the straight picture.
const PITCH: f32 = 48.0;
/// How many steps of the straight picture lie beyond the outermost blobs.
const MARGIN: f32 = 1.7;
/// Lattices are grown from every other one of this many largest blobs. The limit bounds the time.
const MOST_SEEDS: usize = 150;
/// A photo's board is large: fewer than this many cells fit along the picture.
const MOST_CELLS_ALONG: f32 = 40.0;
/// Perspective changes the size of a cell by these ratios, from one part of a board to another.
const SIZE_RATIOS: Range<f32> = 0.74..1.35;
/// In a blob's widths, how far away its neighbour may be.
const NEIGHBOUR_DISTANCES: Range<f32> = 0.8..3.0;
/// The sine of the angle between the rows and the columns is at least this, so the angle is about 45 degrees or more.
const LEAST_SINE: f32 = 0.7;
/// In steps, how far out a lattice takes in blobs at each round. Each fit is good enough to reach the next radius.
const RADII: [f32; 6] = [1.0, 2.0, 3.0, 4.0, 6.0, 9.0];
/// In steps, how far a blob may be from its site. A lens bends lines a little.
const SITE_SLACK: f32 = 0.18;
/// Four points fix a perspective, and two more keep one stray blob from deciding it.
const LEAST_SITES_TO_FIT: usize = 6;
/// Fewer blobs than this may line up by chance.
const LEAST_SITES: usize = 8;

pub struct Straightened {
    pub picture: Picture,
    /// From a point of the straight picture to the same point of the photo.
    pub to_original: Projection,
}

/// A lattice in perspective.
struct SlantedLattice {
    /// From a site to its point in the photo.
    projection: Projection,
    /// The sites that have a blob.
    sites: BTreeSet<[i32; 2]>,
    /// More and larger blobs score higher.
    score: f32,
}

pub fn straighten(picture: &Picture, blobs: &[Blob]) -> Option<Straightened> {
    let least_width = picture.width.min(picture.height) as f32 / MOST_CELLS_ALONG;
    let blobs = Vec::from_iter(blobs.iter().filter(|blob| blob.extent[0] > least_width));
    let grown = blobs
        .iter()
        .take(MOST_SEEDS)
        .step_by(2)
        .filter_map(|seed| grow(seed, &blobs));
    let best = grown.reduce(|best, next| if next.score > best.score { next } else { best })?;

    let along = |axis: usize| best.sites.iter().map(move |site| site[axis] as f32);
    let first = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min) - MARGIN);
    let side = |axis: usize| ((along(axis).fold(f32::MIN, f32::max) + MARGIN - first[axis]) * PITCH) as usize;
    let to_original = best.projection.after(&Projection::scaling(1.0 / PITCH, first));
    Some(Straightened {
        picture: picture.warped(side(0), side(1), &to_original),
        to_original,
    })
}

/// The step from the seed to its nearest neighbour along an axis, pointing right or down.
fn step_along(axis: usize, seed: &Blob, centres: &[Point]) -> Option<Point> {
    let is_neighbour = |offset: &Point| {
        offset[axis].abs() > offset[1 - axis].abs()
            && NEIGHBOUR_DISTANCES.contains(&(length(*offset) / seed.extent[axis]))
    };
    let offsets = centres
        .iter()
        .map(|&centre| minus(centre, seed.centre))
        .filter(is_neighbour);
    let nearest = offsets.min_by(|&one, &other| length(one).total_cmp(&length(other)))?;
    Some(nearest.map(|part| part * nearest[axis].signum()))
}

/// Takes in blobs of the seed's size ever farther out, and fits a perspective to them each time.
fn grow(seed: &Blob, blobs: &[&Blob]) -> Option<SlantedLattice> {
    let is_alike = |blob: &Blob| (0..2).all(|axis| SIZE_RATIOS.contains(&(blob.extent[axis] / seed.extent[axis])));
    let centres = Vec::from_iter(blobs.iter().filter(|blob| is_alike(blob)).map(|blob| blob.centre));
    let across = step_along(0, seed, &centres)?;
    let down = step_along(1, seed, &centres)?;
    if cross(across, down) < LEAST_SINE * length(across) * length(down) {
        return None;
    }
    let mut projection = Projection::affine(seed.centre, across, down);
    let mut sites = BTreeSet::new();
    for radius in RADII {
        let inverse = projection.inverse();
        let with_site = |&centre: &Point| {
            let steps = inverse.apply(centre);
            let is_on_site = steps
                .iter()
                .all(|steps| (steps - steps.round()).abs() < SITE_SLACK && steps.round().abs() <= radius);
            is_on_site.then(|| (steps.map(f32::round), centre))
        };
        let pairs = Vec::from_iter(centres.iter().filter_map(with_site));
        sites = pairs.iter().map(|(site, _)| site.map(|steps| steps as i32)).collect();
        if sites.len() >= LEAST_SITES_TO_FIT
            && let Some(fitted) = Projection::fit(&pairs)
        {
            projection = fitted;
        }
    }
    let score = sites.len() as f32 * seed.extent[0];
    (sites.len() >= LEAST_SITES).then_some(SlantedLattice {
        projection,
        sites,
        score,
    })
}
