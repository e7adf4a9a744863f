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
/// A grouping with this margin is believed even if its measure is an unusual one, or another measure disagrees.
const WIDE_MARGIN: f32 = 3.0;
/// A group that falls into parts with this margin may be two colours.
const SPLIT_MARGIN: f32 = 1.5;
/// The rims need only this margin to overrule the bodies, since a mark seldom reaches a rim.
const RIM_MARGIN: f32 = 1.5;
/// On a board of at most this many cells, a colour that occurs once is too common to blame on a pointer.
const SMALL_BOARD: usize = 9;
/// A lone cell is a tinted one if it is nearer to a common colour than this share of the gap between the two.
const TINT_SHARE: f32 = 0.4;
/// A third colour, or that of a lone cell, may be a shade of another if it is nearer than this.
const LEAST_GAP: f32 = 60.0;
/// Among three or more colours, one that has fewer cells than this is rare.
const LEAST_MEMBERS: usize = 3;
/// A cell is doubtful if it is farther from its own colour than this share of its distance from another.
const STRAY_SHARE: f32 = 0.35;
/// A cell is doubtful if no other of its group is this near, however wide the gap between groups.
const STRAY_DISTANCE: f32 = 40.0;
/// Cells that are plainly of one colour are all this near to it.
const EVEN_NOISE: f32 = 14.0;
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
    if colours.len() == 1 {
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

    let least_margin = if are_symbols { CLEAR_MARGIN } else { WIDE_MARGIN };
    doubt_narrow(&grouping, least_margin, sighting);
    if !are_symbols {
        doubt_loose_colours(&usual_looks, &grouping.labels, measure, sighting);
    }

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
        let Some(faint) = faint_grouping(looks) else {
            return body;
        };
        doubt_narrow(&faint.grouping, WIDE_MARGIN, sighting);
        return faint;
    }
    // A hint's mark in the middle of a cell would make a colour of its own.
    let rim = grouped(looks, Measure::Rim, MOST_GROUPS);
    let centre = grouped(looks, Measure::Centre, MOST_GROUPS);
    // Chequered tiles may be mere decoration, with the states in their middles.
    let is_chequered = |measured: &Measured| is_chequered(looks, &measured.grouping, sighting.frame.columns);
    if is_chequered(&rim) && !is_chequered(&centre) {
        sighting.doubt(Doubt::Colours, []);
    }
    let is_simpler = |other: &Grouping| other.groups < body.grouping.groups && other.common_groups() > 1;
    if rim.grouping.margin > RIM_MARGIN && is_simpler(&rim.grouping) {
        doubt_narrow(&rim.grouping, WIDE_MARGIN, sighting);
        return rim;
    }
    // Uneven light splits a colour by its lightness.
    let hue = grouped(looks, Measure::HueOfBody, MOST_GROUPS);
    let is_hue_clearer = hue.grouping.margin > body.grouping.margin && is_simpler(&hue.grouping);
    if body.grouping.margin < CLEAR_MARGIN && is_hue_clearer {
        sighting.doubt(Doubt::Colours, []);
        return hue;
    }
    let disagrees =
        |other: &Grouping| other.margin > CLEAR_MARGIN && !is_same_grouping(&other.labels, &body.grouping.labels);
    // A dot spoils only the centres, and a focus ring only the rims.
    match (disagrees(&centre.grouping), disagrees(&rim.grouping)) {
        (false, false) => doubt_narrow(&body.grouping, CLEAR_MARGIN, sighting),
        (true, true) => sighting.doubt(Doubt::Colours, []),
        _ => doubt_narrow(&body.grouping, WIDE_MARGIN, sighting),
    }
    body
}

fn is_chequered(looks: &[Look], grouping: &Grouping, columns: usize) -> bool {
    let chequer = Vec::from_iter(looks.iter().map(|look| (look.site / columns + look.site % columns) % 2));
    is_same_grouping(&grouping.labels, &chequer)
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
/// Such a cell is doubted, unless only one of the colours could look so through a hover.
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
    let mut is_plainly_veiled = false;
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
                is_plainly_veiled = misfits[1 - likelier] > LEAST_GAP && *groups == kept.len() + 1;
            }
        }
    }
    if kept.is_empty() {
        sighting.doubt(Doubt::Colours, []);
        return labels.clone();
    }
    let if_kept = |(look, label): (&Look, &usize)| Some((look.clone(), kept.iter().position(|kept| kept == label)?));
    let (kept_looks, kept_labels): (Vec<Look>, Vec<usize>) = looks.iter().zip(labels).filter_map(if_kept).unzip();
    doubt_loose_colours(&kept_looks, &kept_labels, measure, sighting);
    let relabel = |(look, label): (&Look, &usize)| {
        kept.iter().position(|kept| kept == label).unwrap_or_else(|| {
            sighting.doubtful.insert(look.site);
            if !is_plainly_veiled {
                sighting.doubts.insert(Doubt::Colours);
            }
            let nearest = || cheapest(kept.iter().map(|&label| distance(measure.of(look), centres[label])));
            kept.iter()
                .position(|&label| Some(label) == veiled)
                .unwrap_or_else(nearest)
        })
    };
    looks.iter().zip(labels).map(relabel).collect()
}

fn doubt_narrow(grouping: &Grouping, least_margin: f32, sighting: &mut Sighting) {
    if grouping.margin < least_margin {
        sighting.doubt(Doubt::Colours, []);
    }
}

/// Whether the cells differ by no more than noise.
fn are_even(looks: &[&Look]) -> bool {
    [Measure::Body, Measure::Centre, Measure::Mean].iter().all(|measure| {
        let usual = median_colour(looks.iter().map(|look| measure.of(look)));
        looks.iter().all(|look| distance(measure.of(look), usual) < EVEN_NOISE)
    })
}

/// Doubts groups that may be shades of another, groups that may be two, and cells that stray from their group.
fn doubt_loose_colours(looks: &[Look], labels: &[usize], measure: Measure, sighting: &mut Sighting) {
    let centres = centres(looks, labels, measure);
    let are_many = centres.len() > 2;
    for (label, &centre) in centres.iter().enumerate() {
        let to_others = |colour: Colour| {
            let others = (0..centres.len()).filter(|&other| other != label);
            others
                .map(|other| distance(colour, centres[other]))
                .fold(f32::MAX, f32::min)
        };
        let members = Vec::from_iter(members(looks, labels, label));
        let colours = Vec::from_iter(members.iter().map(|look| measure.of(look)));
        let is_lone = members.len() == 1;
        let is_shade = (are_many || is_lone) && to_others(centre) < LEAST_GAP;
        let parts = group(&colours, MOST_GROUPS);
        let falls_apart = parts.margin > SPLIT_MARGIN && parts.common_groups() > 1;
        // Two states that run into each other make one group of all the cells, or of all but one with a glare.
        let may_be_blend = members.len() + 1 >= looks.len() && !are_even(&members);
        if is_shade || falls_apart || may_be_blend {
            sighting.doubt(Doubt::Colours, []);
        }
        let is_rare = are_many && members.len() < LEAST_MEMBERS && looks.len() > SMALL_BOARD;
        for (look, &colour) in members.iter().zip(&colours) {
            let near = colours
                .iter()
                .filter(|&&other| distance(colour, other) < STRAY_DISTANCE);
            let is_apart = !is_lone && near.count() == 1;
            if is_rare || is_apart || distance(colour, centre) > STRAY_SHARE * to_others(colour) {
                sighting.doubt(Doubt::Colours, [look.site]);
            }
        }
    }
}
