//! Finds a grid's holes, and groups its cells by colour.

use crate::cluster::{Colour, Grouping, MOST_GROUPS, distance, group, is_same_grouping, median_colour};
use crate::grid::Grid;
use crate::look::{Look, Measure};
use crate::sites::Evidence;
use crate::survey::Survey;
use crate::{Doubt, Sighting};

/// Sites whose colours are nearer than this show the same background, if either is a hole.
const SAME_BACKGROUND: f32 = 20.0;
/// A colour is the background if the mean weight of its sites' evidence is less than this.
const BACKGROUND_WEIGHT: f32 = 0.5;
/// A board with more than this many tenths of holes is rare enough to doubt.
const MOST_HOLE_TENTHS: usize = 4;
/// A grouping is clear if the gap between its groups is this many times wider than any within one.
const CLEAR_MARGIN: f32 = 2.0;
/// The rims need only this margin to overrule the bodies, since a mark seldom reaches a rim.
const RIM_MARGIN: f32 = 1.5;
/// On a board of at most this many cells, a colour that occurs once is too common to blame on a pointer.
const SMALL_BOARD: usize = 9;
/// A lone cell is a tinted one if it is nearer to a common colour than this share of the gap between the two.
const TINT_SHARE: f32 = 0.4;
/// Of three or more colours, two that are nearer than this may be shades of one.
const LEAST_GAP: f32 = 60.0;
/// Among three or more colours, one that has fewer cells than this is rare.
const LEAST_MEMBERS: usize = 3;
/// A cell is doubtful if it strays from its group by this share of the gap between groups.
const STRAY_SHARE: f32 = 0.3;
/// A cell is doubtful if it strays from its group by this much, however wide the gap.
const STRAY_DISTANCE: f32 = 40.0;
/// A colour is vivid if its channels differ by this share of the brightest.
const VIVID_SATURATION: f32 = 0.3;
/// A vivid colour glows if its brightest channel is above this.
const GLOWING_LEVEL: f32 = 170.0;
/// A colour is a grey if its channels differ by less than this.
const GREY_CHROMA: f32 = 30.0;
/// This is added to the lightness of a glowing colour, which is enough to beat even white.
const GLOW_BONUS: f32 = 200.0;
/// How light red, green and blue look to the eye, as in ITU-R BT.601.
const LUMA: Colour = [0.3, 0.59, 0.11];

/// A grouping, with the measure that gave it.
struct Measured {
    grouping: Grouping,
    measure: Measure,
}

fn grouped(looks: &[Look], measure: Measure, most: usize) -> Measured {
    let colours = Vec::from_iter(looks.iter().map(|look| measure.of(look)));
    Measured {
        grouping: group(&colours, most),
        measure,
    }
}

impl Sighting {
    fn doubt(&mut self, doubt: Doubt, cells: impl IntoIterator<Item = usize>) {
        self.doubts.insert(doubt);
        self.doubtful.extend(cells);
    }
}

pub fn read(survey: &Survey, grid: &Grid) -> Sighting {
    let cells = vec![None; grid.sites.len()];
    let mut sighting = Sighting {
        frame: grid.frame(),
        cells,
        colours: Vec::new(),
        doubts: [].into(),
        doubtful: [].into(),
    };
    let looks = (0..grid.sites.len())
        .map(|site| Look::new(survey, grid, site))
        .collect();
    let looks = without_holes(looks, grid, &mut sighting);
    let Measured { grouping, measure } = best_grouping(&looks, &mut sighting);
    let labels = without_strays(&looks, &grouping, measure, &mut sighting);
    doubt_loose_colours(&looks, &labels, measure, grouping.margin, &mut sighting);

    let colours = centres(&looks, &labels, measure.shown());
    let mut order = Vec::from_iter(0..colours.len());
    order.sort_by(|&one, &other| litness(colours[one], &colours).total_cmp(&litness(colours[other], &colours)));
    for (look, label) in looks.iter().zip(labels) {
        sighting.cells[look.site] = order.iter().position(|&other| other == label).map(|rank| rank as u8);
    }
    sighting.colours = order
        .iter()
        .map(|&label| colours[label].map(|level| level.round() as u8))
        .collect();
    sighting
}

/// A hole has a flat colour whose sites mostly lack an outline. One site alone does not tell, since
/// the cells around a hole give it an outline.
fn without_holes(mut looks: Vec<Look>, grid: &Grid, sighting: &mut Sighting) -> Vec<Look> {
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
    let holes = Vec::from_iter(looks.iter().map(is_hole));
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
        for look in &mut looks {
            look.is_confirmed |= holes[look.site];
        }
    } else {
        looks.retain(|look| !holes[look.site]);
    }
    looks
}

/// Groups the cells by their bodies, unless another measure tells them apart better.
fn best_grouping(looks: &[Look], sighting: &mut Sighting) -> Measured {
    let body = grouped(looks, Measure::Body, MOST_GROUPS);
    if body.grouping.groups == 1 {
        sighting.doubt(Doubt::Colours, []);
        return faint_grouping(looks).unwrap_or(body);
    }
    // A hint's mark in the middle of a cell would make a colour of its own.
    let rim = grouped(looks, Measure::Rim, MOST_GROUPS);
    if rim.grouping.margin > RIM_MARGIN && rim.grouping.groups < body.grouping.groups {
        sighting.doubt(Doubt::Colours, []);
        return rim;
    }
    // Uneven light splits a colour by its lightness.
    let hue = grouped(looks, Measure::HueOfBody, MOST_GROUPS);
    let is_hue_clearer = hue.grouping.margin > body.grouping.margin && hue.grouping.groups < body.grouping.groups;
    if body.grouping.margin < CLEAR_MARGIN && is_hue_clearer {
        sighting.doubt(Doubt::Colours, []);
        return hue;
    }
    let centre = grouped(looks, Measure::Centre, MOST_GROUPS);
    let disagrees =
        |other: &Grouping| other.margin > CLEAR_MARGIN && !is_same_grouping(&other.labels, &body.grouping.labels);
    if disagrees(&centre.grouping) || disagrees(&rim.grouping) {
        sighting.doubt(Doubt::Colours, []);
    }
    body
}

/// For cells whose bodies are all alike. A difference so faint can tell lit from off, and no more.
fn faint_grouping(looks: &[Look]) -> Option<Measured> {
    use Measure::{Centre, Halo, HueOfBody, HueOfHalo, Mean, Rim};
    [Centre, Halo, Rim, Mean, HueOfHalo, HueOfBody]
        .into_iter()
        .map(|measure| grouped(looks, measure, 2))
        .filter(|measured| measured.grouping.groups > 1)
        .max_by(|one, other| one.grouping.margin.total_cmp(&other.grouping.margin))
}

fn members<'a>(looks: &'a [Look], labels: &'a [usize], label: usize) -> impl Iterator<Item = &'a Look> + Clone {
    looks
        .iter()
        .zip(labels)
        .filter(move |(_, other)| **other == label)
        .map(|(look, _)| look)
}

/// The median colour of each group.
fn centres(looks: &[Look], labels: &[usize], measure: Measure) -> Vec<Colour> {
    let groups = labels.iter().max().map_or(0, |last| last + 1);
    (0..groups)
        .map(|label| median_colour(members(looks, labels, label).map(|look| measure.of(look))))
        .collect()
}

/// Gives to the nearest colour any group with no confirmed cell, and a lone cell that is likely under a cursor.
fn without_strays(
    looks: &[Look],
    Grouping { labels, groups, .. }: &Grouping,
    measure: Measure,
    sighting: &mut Sighting,
) -> Vec<usize> {
    let centres = centres(looks, labels, measure);
    let members = |label| members(looks, labels, label);
    let mut kept = Vec::from_iter((0..*groups).filter(|&label| members(label).any(|look| look.is_confirmed)));
    let common = Vec::from_iter((0..*groups).filter(|&label| members(label).count() > 1));
    if let &[one, other] = &common[..]
        && kept.len() > 2
        && sighting.cells.len() > SMALL_BOARD
    {
        let apart = |one: usize, other: usize| distance(centres[one], centres[other]);
        kept.retain(|&label| {
            common.contains(&label) || apart(label, one).min(apart(label, other)) > TINT_SHARE * apart(one, other)
        });
    }
    if kept.is_empty() {
        return labels.clone();
    }
    let relabel = |(look, label): (&Look, &usize)| {
        kept.iter().position(|kept| kept == label).unwrap_or_else(|| {
            sighting.doubt(Doubt::Colours, [look.site]);
            let apart = |i: usize| distance(measure.of(look), centres[kept[i]]);
            (0..kept.len())
                .min_by(|&one, &other| apart(one).total_cmp(&apart(other)))
                .unwrap_or(0)
        })
    };
    looks.iter().zip(labels).map(relabel).collect()
}

/// Doubts groups that lie close together, rare groups, and cells that lie far from their group.
fn doubt_loose_colours(looks: &[Look], labels: &[usize], measure: Measure, margin: f32, sighting: &mut Sighting) {
    let centres = centres(looks, labels, measure);
    let pairs = (0..centres.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let Some(gap) = pairs
        .map(|(one, other)| distance(centres[one], centres[other]))
        .reduce(f32::min)
    else {
        return sighting.doubt(Doubt::Colours, []);
    };
    if margin < CLEAR_MARGIN || (centres.len() > 2 && gap < LEAST_GAP) {
        sighting.doubt(Doubt::Colours, []);
    }
    for (label, &centre) in centres.iter().enumerate() {
        let is_rare = members(looks, labels, label).count() < centres.len().min(LEAST_MEMBERS);
        for look in members(looks, labels, label) {
            if is_rare || distance(measure.of(look), centre) > (STRAY_SHARE * gap).min(STRAY_DISTANCE) {
                sighting.doubt(Doubt::Colours, [look.site]);
            }
        }
    }
}

/// How likely a colour is to be the lit one. A bright and vivid colour beats a neutral one, and otherwise the lighter wins.
fn litness(colour: Colour, all: &[Colour]) -> f32 {
    let brightest = |colour: Colour| colour.into_iter().fold(0.0, f32::max);
    let chroma = |colour: Colour| brightest(colour) - colour.into_iter().fold(255.0, f32::min);
    let glows = chroma(colour) > VIVID_SATURATION * brightest(colour) && brightest(colour) > GLOWING_LEVEL;
    let has_grey = all.iter().any(|&other| chroma(other) < GREY_CHROMA);
    let lightness = LUMA[0] * colour[0] + LUMA[1] * colour[1] + LUMA[2] * colour[2];
    if glows && has_grey {
        lightness + GLOW_BONUS
    } else {
        lightness
    }
}
