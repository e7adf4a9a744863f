//! Finds a grid's holes, and groups its cells by colour.

use crate::cluster::{Colour, Grouping, MOST_GROUPS, distance, group, is_same_grouping, median_colour};
use crate::grid::Grid;
use crate::sites::{Evidence, Site};
use crate::survey::Survey;
use crate::{Doubt, Sighting};

/// The patches along a side of a cell.
const SIDE: usize = 12;

/// The colour of a site, measured in several ways.
struct Look {
    site: usize,
    body: Colour,
    centre: Colour,
    rim: Colour,
    mean: Colour,
    /// With the glow around it.
    halo: Colour,
    is_flat: bool,
    is_confirmed: bool,
}

type Measure = fn(&Look) -> Colour;
const BODY: Measure = |look| look.body;
const CENTRE: Measure = |look| look.centre;
const RIM: Measure = |look| look.rim;
const HALO: Measure = |look| look.halo;
const MEAN: Measure = |look| look.mean;
const HUE_OF_BODY: Measure = |look| hue(look.body);
const HUE_OF_HALO: Measure = |look| hue(look.halo);

fn hue(colour: Colour) -> Colour {
    colour.map(|level| 2.0 * (level - colour.iter().sum::<f32>() / 3.0))
}

fn grouped(looks: &[Look], measure: Measure, most: usize) -> Grouping {
    group(&Vec::from_iter(looks.iter().map(measure)), most)
}

impl Look {
    fn new(survey: &Survey, grid: &Grid, site: usize) -> Self {
        let Site { centre, evidence, .. } = grid.sites[site];
        let cell = grid.lattice.cell;
        let colours = |extent, side| {
            Vec::from_iter(survey.patches(centre, extent, side).iter().map(|&[red, green, blue, _]| [red, green, blue]))
        };
        let inner = cell.extent.map(|extent| 0.86 * extent);
        let patches = colours(inner, SIDE);
        let median_where = |is_wanted: fn(f32, f32) -> bool| {
            let from_middle = |i: usize| (2.0 * i as f32 / (SIDE - 1) as f32 - 1.0).abs();
            let wanted =
                Vec::from_iter((0..patches.len()).filter(|i| is_wanted(from_middle(i % SIDE), from_middle(i / SIDE))));
            median_colour(wanted.iter().map(|&i| patches[i]))
        };
        let body = median_where(|x, y| x.hypot(y) < 1.1);
        let near_body = patches.iter().filter(|patch| (0..3).all(|i| (patch[i] - body[i]).abs() < 12.0)).count();
        Self {
            site,
            body,
            centre: median_where(|x, y| x.hypot(y) < 0.45),
            rim: median_where(if cell.fill > 0.88 {
                |x, y| x.max(y) > 0.9
            } else {
                |x, y| (0.8..1.1).contains(&x.hypot(y))
            }),
            mean: colours(inner, 1)[0],
            halo: colours([0, 1].map(|axis| grid.lattice.pitch[axis].min(1.7 * cell.extent[axis])), 1)[0],
            is_flat: near_body * 10 > patches.len() * 7,
            is_confirmed: evidence != Evidence::Nothing,
        }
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
    let mut sighting =
        Sighting { frame: grid.frame(), cells, colours: Vec::new(), doubts: [].into(), doubtful: [].into() };
    let looks =
        without_holes((0..grid.sites.len()).map(|site| Look::new(survey, grid, site)).collect(), grid, &mut sighting);
    let (grouping, measure, shown) = best_grouping(&looks, &mut sighting);
    let labels = without_strays(&looks, &grouping, measure, &mut sighting);
    doubt_loose_colours(&looks, &labels, measure, grouping.margin, &mut sighting);

    let colours = centres(&looks, &labels, shown);
    let mut order = Vec::from_iter(0..colours.len());
    order.sort_by(|&one, &other| litness(colours[one], &colours).total_cmp(&litness(colours[other], &colours)));
    for (look, label) in looks.iter().zip(labels) {
        sighting.cells[look.site] = order.iter().position(|&other| other == label).map(|rank| rank as u8);
    }
    sighting.colours = order.iter().map(|&label| colours[label].map(|level| level.round() as u8)).collect();
    sighting
}

/// A hole has a flat colour whose sites mostly lack an outline. One site alone does not tell, since
/// the cells around a hole give it an outline.
fn without_holes(mut looks: Vec<Look>, grid: &Grid, sighting: &mut Sighting) -> Vec<Look> {
    let evidence = |look: &Look| grid.sites[look.site].evidence;
    let is_hole = |look: &Look| {
        let kin = Vec::from_iter(looks.iter().filter(|other| distance(look.body, other.body) < 20.0));
        let weight: f32 = kin.iter().map(|other| evidence(other).weight()).sum();
        look.is_flat && weight < 0.5 * kin.len() as f32 && kin.iter().any(|other| !other.is_confirmed)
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
    let confirmed = Vec::from_iter(looks.iter().filter(|look| look.is_confirmed && !holes[look.site]).map(BODY));
    // Beside cells of one colour, what looks like a hole is more likely a light that is off.
    let are_lights = count > 0 && group(&confirmed, MOST_GROUPS).groups == 1;
    if are_lights || count * 10 > looks.len() * 4 {
        sighting.doubt(Doubt::Holes, []);
    }
    if are_lights {
        looks.iter_mut().for_each(|look| look.is_confirmed |= holes[look.site]);
    } else {
        looks.retain(|look| !holes[look.site]);
    }
    looks
}

/// The grouping, the measure that gave it, and the measure that shows its colours.
fn best_grouping(looks: &[Look], sighting: &mut Sighting) -> (Grouping, Measure, Measure) {
    let [body, centre, rim] = [BODY, CENTRE, RIM].map(|measure| grouped(looks, measure, MOST_GROUPS));
    if body.groups == 1 {
        sighting.doubt(Doubt::Colours, []);
        // A difference so faint can tell lit from off, and no more.
        let others =
            [(CENTRE, CENTRE), (HALO, HALO), (RIM, RIM), (MEAN, MEAN), (HUE_OF_HALO, HALO), (HUE_OF_BODY, BODY)];
        let others = others.map(|(measure, shown)| (grouped(looks, measure, 2), measure, shown));
        let best = others
            .into_iter()
            .filter(|other| other.0.groups > 1)
            .max_by(|one, other| one.0.margin.total_cmp(&other.0.margin));
        return best.unwrap_or((body, BODY, BODY));
    }
    // A hint's mark in the middle of a cell would make a colour of its own.
    if rim.margin > 1.5 && rim.groups < body.groups {
        sighting.doubt(Doubt::Colours, []);
        return (rim, RIM, RIM);
    }
    // Uneven light splits a colour by its lightness.
    let hue = grouped(looks, HUE_OF_BODY, MOST_GROUPS);
    if body.margin < 2.0 && hue.margin > body.margin && hue.groups < body.groups {
        sighting.doubt(Doubt::Colours, []);
        return (hue, HUE_OF_BODY, BODY);
    }
    if [centre, rim].iter().any(|other| other.margin > 2.0 && !is_same_grouping(&other.labels, &body.labels)) {
        sighting.doubt(Doubt::Colours, []);
    }
    (body, BODY, BODY)
}

fn members<'a>(looks: &'a [Look], labels: &'a [usize], label: usize) -> impl Iterator<Item = &'a Look> + Clone {
    looks.iter().zip(labels).filter(move |(_, other)| **other == label).map(|(look, _)| look)
}

fn centres(looks: &[Look], labels: &[usize], measure: Measure) -> Vec<Colour> {
    let groups = labels.iter().max().map_or(0, |last| last + 1);
    (0..groups).map(|label| median_colour(members(looks, labels, label).map(measure))).collect()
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
        && sighting.cells.len() > 9
    {
        let apart = |one: usize, other: usize| distance(centres[one], centres[other]);
        kept.retain(|&label| {
            common.contains(&label) || apart(label, one).min(apart(label, other)) > 0.4 * apart(one, other)
        });
    }
    if kept.is_empty() {
        return labels.clone();
    }
    let relabel = |(look, label): (&Look, &usize)| {
        kept.iter().position(|kept| kept == label).unwrap_or_else(|| {
            sighting.doubt(Doubt::Colours, [look.site]);
            let apart = |i: usize| distance(measure(look), centres[kept[i]]);
            (0..kept.len()).min_by(|&one, &other| apart(one).total_cmp(&apart(other))).unwrap_or(0)
        })
    };
    looks.iter().zip(labels).map(relabel).collect()
}

fn doubt_loose_colours(looks: &[Look], labels: &[usize], measure: Measure, margin: f32, sighting: &mut Sighting) {
    let centres = centres(looks, labels, measure);
    let pairs = (0..centres.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let Some(gap) = pairs.map(|(one, other)| distance(centres[one], centres[other])).reduce(f32::min) else {
        return sighting.doubt(Doubt::Colours, []);
    };
    if margin < 2.0 || (centres.len() > 2 && gap < 60.0) {
        sighting.doubt(Doubt::Colours, []);
    }
    for (label, &centre) in centres.iter().enumerate() {
        let is_rare = members(looks, labels, label).count() < centres.len().min(3);
        for look in members(looks, labels, label) {
            if is_rare || distance(measure(look), centre) > (0.3 * gap).min(40.0) {
                sighting.doubt(Doubt::Colours, [look.site]);
            }
        }
    }
}

/// A bright and vivid colour beats a neutral one, and otherwise the lighter wins.
fn litness(colour: Colour, all: &[Colour]) -> f32 {
    let brightest = |colour: Colour| colour.into_iter().fold(0.0, f32::max);
    let chroma = |colour: Colour| brightest(colour) - colour.into_iter().fold(255.0, f32::min);
    let is_vivid = chroma(colour) > 0.3 * brightest(colour) && brightest(colour) > 170.0;
    let lightness = 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
    lightness + if is_vivid && all.iter().any(|&other| chroma(other) < 30.0) { 200.0 } else { 0.0 }
}
