//! Straightens a photo, by growing a lattice in perspective over its blobs.

use crate::blobs::Blob;
use crate::geometry::{Point, Projection, cross, length, minus};
use crate::picture::Picture;
use std::collections::BTreeSet;

/// Of the straight picture, in pixels.
const PITCH: f32 = 48.0;
/// How many steps of it lie beyond the outermost blobs.
const MARGIN: f32 = 1.7;
const MOST_SEEDS: usize = 150;

/// The straight picture, and the map from it to this one.
pub fn straighten(picture: &Picture, blobs: &[Blob]) -> Option<(Picture, Projection)> {
    let least = picture.width.min(picture.height) as f32 / 40.0;
    let blobs = Vec::from_iter(blobs.iter().filter(|blob| blob.extent[0] > least));
    let grown = blobs.iter().take(MOST_SEEDS).step_by(2).filter_map(|seed| {
        let is_kin = |blob: &&&Blob| (0..2).all(|axis| (0.74..1.35).contains(&(blob.extent[axis] / seed.extent[axis])));
        let (projection, sites) = grow(seed, &Vec::from_iter(blobs.iter().filter(is_kin).map(|blob| blob.centre)))?;
        Some((sites.len() as f32 * seed.extent[0], projection, sites))
    });
    let (_, projection, sites) = grown.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    let along = |axis: usize| sites.iter().map(move |site| site[axis] as f32);
    let first = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min) - MARGIN);
    let [width, height] =
        [0, 1].map(|axis| ((along(axis).fold(f32::MIN, f32::max) + MARGIN - first[axis]) * PITCH) as usize);
    let source = projection.after(&Projection::scaling(1.0 / PITCH, first));
    Some((picture.warped(width, height, &source), source))
}

/// The map from sites to the picture, and the sites that have a blob.
fn grow(seed: &Blob, kin: &[Point]) -> Option<(Projection, BTreeSet<[i32; 2]>)> {
    let step = |axis: usize| {
        let is_next = |offset: &Point| {
            offset[axis].abs() > offset[1 - axis].abs() && (0.8..3.0).contains(&(length(*offset) / seed.extent[axis]))
        };
        let offsets = kin.iter().map(|&centre| minus(centre, seed.centre)).filter(is_next);
        let nearest = offsets.min_by(|&one, &other| length(one).total_cmp(&length(other)))?;
        Some(nearest.map(|part| part * nearest[axis].signum()))
    };
    let across = step(0)?;
    let down = step(1)?;
    if cross(across, down) < 0.7 * length(across) * length(down) {
        return None;
    }
    let mut projection = Projection::affine(seed.centre, across, down);
    let mut sites = BTreeSet::new();
    for radius in [1.0, 2.0, 3.0, 4.0, 6.0, 9.0] {
        let inverse = projection.inverse();
        let pair = |&centre: &Point| {
            let steps = inverse.apply(centre);
            let is_on_site =
                steps.iter().all(|steps| (steps - steps.round()).abs() < 0.18 && steps.round().abs() <= radius);
            is_on_site.then(|| (steps.map(f32::round), centre))
        };
        let pairs = Vec::from_iter(kin.iter().filter_map(pair));
        sites = pairs.iter().map(|(site, _)| site.map(|steps| steps as i32)).collect();
        projection =
            Some(&pairs).filter(|_| sites.len() >= 6).and_then(|pairs| Projection::fit(pairs)).unwrap_or(projection);
    }
    (sites.len() >= 8).then_some((projection, sites))
}
