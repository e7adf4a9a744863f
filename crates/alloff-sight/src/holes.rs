//! Which sites of a grid are holes.

use crate::cluster::{Colour, MOST_GROUPS, distance, group};
use crate::grid::Grid;
use crate::look::{Look, Measure};
use crate::sites::Evidence;
use crate::{Doubt, Sighting};

/// Sites whose colours are nearer than this show the same background, if either is a hole.
const SAME_BACKGROUND: f32 = 20.0;
/// A colour is the background if the mean weight of its sites' evidence is less than this.
const BACKGROUND_WEIGHT: f32 = 0.5;
/// A board with more than this many tenths of holes is rare enough to doubt.
const MOST_HOLE_TENTHS: usize = 4;
/// A hole that is farther than this from the colour of the ground may be something that hides a cell.
const OTHER_THAN_GROUND: f32 = 40.0;
/// A pointer or a mark may spoil the outlines of this share of the cells. More is a sign of a wrong grid.
const MOST_SPOILT_SHARE: f32 = 0.12;

/// A hole has a flat colour whose sites mostly lack an outline. One site alone does not tell, since
/// the cells around a hole give it an outline.
pub fn without_holes(mut looks: Vec<Look>, grid: &Grid, ground: Colour, sighting: &mut Sighting) -> Vec<Look> {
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
    let lacks_outline = |look: &Look| matches!(evidence(look), Evidence::OddBlob | Evidence::Nothing);
    let spoilt = looks.iter().filter(|look| !holes[look.site] && lacks_outline(look));
    let are_few_spoilt = spoilt.count() as f32 <= MOST_SPOILT_SHARE * looks.len() as f32;
    let is_surely_cell = |look: &Look| {
        let rim = Measure::Rim.of(look);
        let is_twin = |other: &Look| !lacks_outline(other) && distance(rim, Measure::Rim.of(other)) < SAME_BACKGROUND;
        let stands_out = evidence(look) == Evidence::OddBlob || distance(rim, ground) > SAME_BACKGROUND;
        are_few_spoilt && stands_out && looks.iter().any(is_twin)
    };
    let is_doubtful = |look: &&Look| match holes[look.site] {
        true => distance(look.body, ground) > OTHER_THAN_GROUND,
        false => lacks_outline(look) && !is_surely_cell(look),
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

/// Doubts a third colour that is the ground's, since holes among cells that nearly touch can all have outlines.
pub fn doubt_colour_of_ground(colours: &[Colour], ground: Colour, sighting: &mut Sighting) {
    if colours.len() > 2 && colours.iter().any(|&colour| distance(colour, ground) < SAME_BACKGROUND) {
        sighting.doubt(Doubt::Holes, []);
    }
}
