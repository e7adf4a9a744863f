//! Groups a grid's cells by their colours, or else by their symbols.

use crate::cluster::{
    Colour, Grouping, MOST_GROUPS, cheapest, distance, group, is_same_grouping, median, median_colour, sort_by_score,
};
use crate::grid::Grid;
use crate::look::{Look, Measure};
use crate::survey::Survey;
use crate::symbols::{self, Figure};
use crate::{Doubt, Sighting, clouds, holes, litness};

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
/// Symbols are told apart if their groups have this margin.
const SYMBOL_MARGIN: f32 = 1.25;
/// A hover lays white or black over a cell, by this share at most.
const MOST_VEIL: f32 = 0.6;
/// A colour is a veiled one if it is this near to such a mix.
const VEIL_NOISE: f32 = 25.0;
/// Groups whose colours are nearer than this cannot be called by them, and their colours say little of which is lit.
const LEAST_TELLING_DISTANCE: f32 = 60.0;
/// Of two such groups, the one with this much more drawn on it is taken as lit.
const LEAST_TELLING_INK: f32 = 10.0;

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

/// The group of each cell, and the measure whose colours stand for the groups.
struct Groups {
    labels: Vec<usize>,
    measure: Measure,
    are_symbols: bool,
}

pub fn read(survey: &Survey, grid: &Grid, sites: impl Iterator<Item = usize>) -> Sighting {
    let mut sighting = Sighting::of_holes(grid.frame());
    let looks = sites.map(|site| Look::new(survey, grid, site)).collect();
    let ground = grid.ground(survey);
    let looks = holes::without_holes(looks, grid, ground, &mut sighting);
    let Groups {
        labels,
        measure,
        are_symbols,
    } = groups(survey, grid, &looks, &mut sighting);

    let colours = centres(&looks, &labels, measure.shown());
    holes::doubt_colour_of_ground(&colours, ground, &mut sighting);
    let are_colours_alike = colours
        .iter()
        .all(|&colour| distance(colour, colours[0]) < LEAST_TELLING_DISTANCE);
    sighting.are_symbols = are_symbols;
    let ink =
        |label: usize| median(members(&looks, &labels, label).map(|look| Figure::new(survey, grid, look.site).ink()));
    let is_told_by_ink = colours.len() == 2
        && (are_symbols || are_colours_alike)
        && !litness::has_glowing_one(colours[0], colours[1])
        && (ink(0) - ink(1)).abs() > LEAST_TELLING_INK;
    let mut order = Vec::from_iter(0..colours.len());
    if is_told_by_ink {
        sort_by_score(&mut order, |&label| ink(label));
    } else {
        sort_by_score(&mut order, |&label| litness::score(colours[label], &colours));
    }
    if let [off, lit] = order[..]
        && (are_symbols || is_told_by_ink || !litness::is_plain(colours[off], colours[lit], grid.background(survey)))
    {
        sighting.doubt(Doubt::Lit, []);
    }
    for (look, label) in looks.iter().zip(labels) {
        sighting.cells[look.site] = order.iter().position(|&other| other == label).map(|rank| rank as u8);
    }
    sighting.colours = order
        .iter()
        .map(|&label| colours[label].map(|level| level.round() as u8))
        .collect();
    sighting
}

fn groups(survey: &Survey, grid: &Grid, looks: &[Look], sighting: &mut Sighting) -> Groups {
    let body = grouped(looks, Measure::Body, MOST_GROUPS).grouping;
    if body.common_groups() <= 1
        && let Some(groups) = among_alike(survey, grid, looks, &body, sighting)
    {
        sighting.doubt(Doubt::Colours, []);
        return groups;
    }
    // Thick strokes tint a body, and so may give it groups that are not those of the symbols.
    if body.common_groups() > 1
        && body.margin < CLEAR_MARGIN
        && looks.len() <= symbols::MOST_CELLS
        && let Some(grouping) = clear_symbols(&Vec::from_iter(figures(survey, grid, looks).iter()))
    {
        sighting.doubt(Doubt::Colours, []);
        return Groups {
            labels: grouping.labels,
            measure: Measure::Mean,
            are_symbols: true,
        };
    }
    let Measured { grouping, measure } = best_grouping(looks, sighting);
    let labels = without_strays(looks, &grouping, measure, sighting);
    doubt_loose_colours(looks, &labels, measure, grouping.margin, sighting);
    Groups {
        labels,
        measure,
        are_symbols: false,
    }
}

/// For cells whose bodies show no groups, but perhaps for a lone cell. That one may be under a pointer or a hover, so
/// the rest are grouped without it.
fn among_alike(
    survey: &Survey,
    grid: &Grid,
    looks: &[Look],
    body: &Grouping,
    sighting: &mut Sighting,
) -> Option<Groups> {
    let is_usual = |&cell: &usize| body.size_of(body.labels[cell]) > 1;
    let usual = Vec::from_iter((0..looks.len()).filter(is_usual));
    if looks.len() > symbols::MOST_CELLS || usual.len() + 1 < looks.len() {
        return None;
    }
    let figures = figures(survey, grid, looks);
    let usual_looks = Vec::from_iter(usual.iter().map(|&cell| looks[cell].clone()));
    let of_symbols = clear_symbols(&Vec::from_iter(usual.iter().map(|&cell| &figures[cell])));
    let of_colours = match grouped(&usual_looks, Measure::Body, MOST_GROUPS) {
        body if body.grouping.common_groups() > 1 => Some(body),
        _ => faint_grouping(&usual_looks).filter(|faint| faint.grouping.common_groups() > 1),
    };
    let are_symbols = of_symbols.is_some();
    let (grouping, measure) = if let Some(grouping) = of_symbols {
        (grouping, Measure::Mean)
    } else {
        // One cell that plainly differs from all the rest is the only one of its state.
        let is_plain = |grouping: &Grouping| grouping.margin > RIM_MARGIN;
        let has_lone_cell = is_plain(body) || faint_grouping(looks).is_some_and(|faint| is_plain(&faint.grouping));
        let of_clouds = || cloudy_grouping(&usual_looks, grid).filter(|_| !has_lone_cell);
        let Measured { grouping, measure } = of_colours.or_else(of_clouds)?;
        (grouping, measure)
    };

    let mut labels = vec![0; looks.len()];
    for cell in 0..looks.len() {
        let apart = |&other: &usize| match are_symbols {
            true => figures[cell].rough_distance(&figures[other]),
            false => distance(measure.of(&looks[cell]), measure.of(&looks[other])),
        };
        labels[cell] = grouping.labels[usual.binary_search(&cell).unwrap_or_else(|_| {
            sighting.doubt(Doubt::Colours, [looks[cell].site]);
            cheapest(usual.iter().map(apart))
        })];
    }
    Some(Groups {
        labels,
        measure,
        are_symbols,
    })
}

fn figures(survey: &Survey, grid: &Grid, looks: &[Look]) -> Vec<Figure> {
    looks.iter().map(|look| Figure::new(survey, grid, look.site)).collect()
}

fn clear_symbols(figures: &[&Figure]) -> Option<Grouping> {
    Some(symbols::group(figures)).filter(|grouping| grouping.margin > SYMBOL_MARGIN && grouping.common_groups() > 1)
}

fn cloudy_grouping(looks: &[Look], grid: &Grid) -> Option<Measured> {
    let place = |look: &Look| [look.site % grid.columns, look.site / grid.columns].map(|at| at as f32);
    let places = Vec::from_iter(looks.iter().map(place));
    let measured = |measure: Measure| {
        let grouping = clouds::group(&Vec::from_iter(looks.iter().map(|look| measure.of(look))), &places)?;
        Some(Measured { grouping, measure })
    };
    let groupings = [Measure::Body, Measure::Centre, Measure::HueOfBody]
        .into_iter()
        .filter_map(measured);
    groupings.max_by(|one, other| one.grouping.margin.total_cmp(&other.grouping.margin))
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
    let is_simpler = |other: &Grouping| other.groups < body.grouping.groups && other.common_groups() > 1;
    if rim.grouping.margin > RIM_MARGIN && is_simpler(&rim.grouping) {
        sighting.doubt(Doubt::Colours, []);
        return rim;
    }
    // Uneven light splits a colour by its lightness.
    let hue = grouped(looks, Measure::HueOfBody, MOST_GROUPS);
    let is_hue_clearer = hue.grouping.margin > body.grouping.margin && is_simpler(&hue.grouping);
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

/// How far `seen` is from any mix of `colour` with some white or some black.
fn misfit_of_veil(colour: Colour, seen: Colour) -> f32 {
    let misfit = |veil: f32| {
        let way = colour.map(|level| veil - level);
        let along: f32 = (0..3).map(|i| way[i] * (seen[i] - colour[i])).sum();
        let share = (along / distance(way, [0.0; 3]).powi(2).max(1.0)).clamp(0.0, MOST_VEIL);
        distance(seen, [0, 1, 2].map(|i| colour[i] + share * way[i]))
    };
    misfit(0.0).min(misfit(255.0))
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
    let mut veiled = None;
    if let &[one, other] = &common[..]
        && kept.len() > 2
        && sighting.cells.len() > SMALL_BOARD
    {
        let apart = |one: usize, other: usize| distance(centres[one], centres[other]);
        kept.retain(|&label| {
            common.contains(&label) || apart(label, one).min(apart(label, other)) > TINT_SHARE * apart(one, other)
        });
        if let [lone] = Vec::from_iter((0..*groups).filter(|label| !common.contains(label)))[..] {
            let misfits = [one, other].map(|label| misfit_of_veil(centres[label], centres[lone]));
            let likelier = cheapest(misfits.into_iter());
            if misfits[likelier] < VEIL_NOISE {
                kept.retain(|&label| label != lone);
                veiled = Some(common[likelier]);
            }
        }
    }
    if kept.is_empty() {
        return labels.clone();
    }
    let relabel = |(look, label): (&Look, &usize)| {
        kept.iter().position(|kept| kept == label).unwrap_or_else(|| {
            sighting.doubt(Doubt::Colours, [look.site]);
            let nearest = || cheapest(kept.iter().map(|&label| distance(measure.of(look), centres[label])));
            kept.iter()
                .position(|&label| Some(label) == veiled)
                .unwrap_or_else(nearest)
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
