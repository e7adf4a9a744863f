//! Which sites of a grid are holes.

use crate::cluster::{MOST_GROUPS, distance, group};
use crate::grid::Grid;
use crate::look::Look;
use crate::sites::Evidence;
use crate::{Doubt, Sighting};

/// Sites whose colours are nearer than this show the same background, if either is a hole.
const SAME_BACKGROUND: f32 = 20.0;
/// A colour is the background if the mean weight of its sites' evidence is less than this.
const BACKGROUND_WEIGHT: f32 = 0.5;
/// A board with more than this many tenths of holes is rare enough to doubt.
const MOST_HOLE_TENTHS: usize = 4;

/// A hole has a flat colour whose sites mostly lack an outline. One site alone does not tell, since
/// the cells around a hole give it an outline.
pub fn without_holes(mut looks: Vec<Look>, grid: &Grid, sighting: &mut Sighting) -> Vec<Look> {
    let evidence = |look: &Look| grid.sites[look.site].evidence;
    let is_hole = |look: &Look| {
        let alike = Vec::from_iter(
            looks
                .iter()
                .filter(|other| distance(look.body, other.body) < SAME_BACKGROUND),
        );
        let weight: f32 = alike.iter().map(|other| evidence(other).weight()).sum();
        look.is_flat && weight < BACKGROUND_WEIGHT * alike.len() as f32 && alike.iter().any(|other| !other.is_confirmed)
    };
    let mut holes = vec![false; grid.sites.len()];
    for look in &looks {
        holes[look.site] = is_hole(look);
    }
    let is_doubtful = |look: &&Look| match evidence(look) {
        Evidence::Blob => holes[look.site],
        Evidence::Inferred => false,
        Evidence::OddBlob | Evidence::Nothing => !holes[look.site],
    };
    for look in looks.iter().filter(is_doubtful) {
        sighting.doubt(Doubt::Holes, [look.site]);
    }
    let count = holes.iter().filter(|&&is_hole| is_hole).count();
    let confirmed = Vec::from_iter(
        looks
            .iter()
            .filter(|look| look.is_confirmed && !holes[look.site])
            .map(|look| look.body),
    );
    // Beside cells of one colour, what looks like a hole is more likely a light that is off.
    let are_lights = count > 0 && group(&confirmed, MOST_GROUPS).groups == 1;
    if are_lights || count * 10 > looks.len() * MOST_HOLE_TENTHS {
        sighting.doubt(Doubt::Holes, []);
    }
    if are_lights {
        // Where few cells have an outline, the lack of one says nothing.
        let are_outlines_rare = 2 * confirmed.len() < looks.len();
        for look in &mut looks {
            look.is_confirmed |= holes[look.site] || are_outlines_rare;
        }
    } else {
        looks.retain(|look| !holes[look.site]);
    }
    looks
}
