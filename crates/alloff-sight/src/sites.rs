//! What speaks for each site of a lattice being a cell.

use crate::geometry::{Point, Tiles};
use crate::lattice::Lattice;
use crate::regions::Regions;
use crate::survey::{EDGE, Patch, Survey};
use std::ops::Range;

/// The most cells that a site is compared with.
const MOST_MODELS: usize = 80;
/// Colours nearer than this, in their farthest channel, are the same.
pub const SAME_COLOUR: f32 = 25.0;
/// Outlines that correlate better than this are the same.
const SAME_OUTLINE: f32 = 0.72;
/// In a cell's widths, the box that holds its border.
const BORDER_WIDTH: f32 = 1.5;
/// Borders that correlate better than this are the same. It is strict, since the colours are not compared.
const SAME_BORDER: f32 = 0.8;
/// Colours are compared within this share of a cell's width, which leaves out its border.
const INNER_SHARE: f32 = 0.8;
/// That part of a cell is cut into this many patches each way.
const COLOUR_PATCHES: usize = 4;
/// A blob that fills less of its box than this is round.
pub const ROUND_FILL: f32 = 0.88;
/// Tiles may run together if they fill this share of their box.
const TOUCHING_FILL: f32 = 0.9;
/// Tiles may run together if they span this share of the pitch.
const TOUCHING_SHARE: f32 = 0.85;
/// In pitches, how far a blob may be from its site, or a region's border from the line between two sites.
const SLACK: f32 = 0.09;
/// In pitches, how far the outer cells of a board that is a little turned may drift from their sites.
const WIDE_SLACK: f32 = 0.3;
/// A cell's blob may be this much wider or narrower than usual, since a lit cell often glows or shrinks.
const WIDTHS: Range<f32> = 0.65..1.55;
/// Such a blob keeps its shape: its width and its height change alike, to within these ratios.
const ASPECTS: Range<f32> = 0.82..1.22;
/// In pitches. A wider blob would overlap its neighbours.
pub const MOST_WIDTH: f32 = 1.12;
/// In pitches from a site's centre, where a region is probed to see whether it fills the site.
const PROBES: [f32; 3] = [-0.36, 0.0, 0.36];
/// A region that reaches more of the picture's borders than this is the background.
const MOST_BORDERS_REACHED: usize = 2;
/// Across bare background, the colour varies by less than this.
const BARE_COLOUR_NOISE: f32 = 4.0;
/// Across bare background, the strength of the edges varies by less than this.
const BARE_EDGE_NOISE: f32 = 8.0;
/// This is added to the variance of every patch of an outline, so that mere noise matches nothing.
const OUTLINE_NOISE: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    Nothing,
    /// A blob unlike every other, in colour and in outline.
    OddBlob,
    /// It looks like a site with a blob, or is one of several tiles that have run together.
    Inferred,
    Blob,
}

impl Evidence {
    /// How much it speaks for a cell, from 0 to 1.
    pub fn weight(self) -> f32 {
        match self {
            Self::Nothing => 0.0,
            // An odd blob is more often an icon than a cell, so it weighs less than half.
            Self::OddBlob => 0.4,
            // An inference is right nearly as often as a blob.
            Self::Inferred => 0.8,
            Self::Blob => 1.0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Site {
    pub centre: Point,
    pub evidence: Evidence,
    /// How well its outline matches that of another cell of its colour, from 0 to 1.
    pub likeness: f32,
    /// Whether another cell has its colour.
    pub has_twin: bool,
    /// Whether a blob in a cell's shape is at the site or near it.
    pub has_near_blob: bool,
}

/// A site that has a blob, to which other sites are compared.
struct Model {
    site: usize,
    colours: Vec<Patch>,
    outline: Outline,
    border: Outline,
}

/// Weighs the sites from `first` on, in reading order. `counts` are the columns and the rows.
pub fn weigh(survey: &Survey, lattice: &Lattice, first: [i32; 2], counts: [usize; 2]) -> Vec<Site> {
    let Lattice { cell, pitch, .. } = *lattice;
    let centre = |site: usize| {
        lattice.centre_of([
            first[0] + (site % counts[0]) as i32,
            first[1] + (site / counts[0]) as i32,
        ])
    };
    let inner = cell.extent.map(|extent| INNER_SHARE * extent);
    let colours = |site: usize| survey.patches(centre(site), inner, COLOUR_PATCHES);
    let whole = |site: usize| survey.patches(centre(site), pitch, 2 * QUARTER);
    let border = |site: usize| Outline::of_border(survey, centre(site), cell.extent);

    let has_blob = sites_with_blobs(survey, lattice, first, counts, SLACK);
    let has_near_blob = sites_with_blobs(survey, lattice, first, counts, WIDE_SLACK);
    let with_blobs = Vec::from_iter((0..has_blob.len()).filter(|&site| has_blob[site]));
    let stride = with_blobs.len().div_ceil(MOST_MODELS).max(1);
    let model = |&site: &usize| Model {
        site,
        colours: colours(site),
        outline: Outline::new(&whole(site)),
        border: border(site),
    };
    let models = Vec::from_iter(with_blobs.iter().step_by(stride).map(model));
    let tiles_touch = lattice.tiles == Tiles::Squares
        && cell.fill > TOUCHING_FILL
        && (0..2).all(|axis| cell.extent[axis] > TOUCHING_SHARE * pitch[axis]);
    let stand_apart = (0..2).all(|axis| BORDER_WIDTH * cell.extent[axis] <= pitch[axis]);

    let weigh = |site: usize| {
        let own_colours = colours(site);
        let own_outline = std::cell::LazyCell::new(|| Outline::new(&whole(site)));
        let others = models.iter().filter(|model| model.site != site);
        let twins = others
            .clone()
            .filter(|model| difference(&model.colours, &own_colours) < SAME_COLOUR);
        let best_match = twins.map(|model| model.outline.likeness(&own_outline)).reduce(f32::max);
        let likeness = best_match.unwrap_or(0.0);
        let has_usual_outline = || {
            others
                .clone()
                .any(|model| model.outline.likeness(&own_outline) >= SAME_OUTLINE)
        };
        // A symbol that reaches the sides of its cell breaks up the blob, and changes the colour.
        let has_usual_border = || {
            let own_border = border(site);
            others
                .clone()
                .any(|model| model.border.likeness(&own_border) > SAME_BORDER)
        };
        let evidence = match has_blob[site] {
            true if cell.fill < ROUND_FILL && is_bare(&whole(site)) => Evidence::Nothing,
            true if best_match.is_some() || has_usual_outline() => Evidence::Blob,
            true => Evidence::OddBlob,
            false if likeness > SAME_OUTLINE => Evidence::Inferred,
            false if tiles_touch && is_merged(survey, lattice, centre(site)) => Evidence::Inferred,
            false if stand_apart && has_usual_border() => Evidence::Inferred,
            false => Evidence::Nothing,
        };
        Site {
            centre: centre(site),
            evidence,
            likeness,
            has_twin: best_match.is_some(),
            has_near_blob: has_near_blob[site],
        }
    };
    (0..has_blob.len()).map(weigh).collect()
}

fn sites_with_blobs(survey: &Survey, lattice: &Lattice, first: [i32; 2], counts: [usize; 2], slack: f32) -> Vec<bool> {
    let mut has_blob = vec![false; counts[0] * counts[1]];
    for blob in &survey.blobs {
        let Some(site) = lattice.site_at(blob.centre, slack) else {
            continue;
        };
        let [column, row] = [0, 1].map(|axis| {
            usize::try_from(site[axis] - first[axis])
                .ok()
                .filter(|&at| at < counts[axis])
        });
        let [wider, taller] = [0, 1].map(|axis| blob.extent[axis] / lattice.cell.extent[axis]);
        let is_similar = ASPECTS.contains(&(wider / taller)) && WIDTHS.contains(&wider);
        let fits = (0..2).all(|axis| blob.extent[axis] < MOST_WIDTH * lattice.room()[axis]);
        if let Some((column, row)) = column.zip(row).filter(|_| is_similar && fits) {
            has_blob[row * counts[0] + column] = true;
        }
    }
    has_blob
}

/// Whether a flat region fills the site, ends on lines of the lattice, and is not the background.
fn is_merged(survey: &Survey, lattice: &Lattice, centre: Point) -> bool {
    let filling = |regions: &'_ Regions| {
        let at = |offset: [f32; 2]| {
            let [x, y] = [0, 1].map(|axis| {
                ((centre[axis] + offset[axis] * lattice.pitch[axis]) as u32).min(survey.size[axis] as u32 - 1)
            });
            regions.at(x, y)
        };
        let region = at([0.0; 2])?;
        let fills = PROBES
            .iter()
            .all(|&x| PROBES.iter().all(|&y| at([x, y]) == Some(region)));
        fills.then(|| regions.regions[region].spans.clone())
    };
    for [across, down] in survey.flats.iter().filter_map(filling) {
        let borders = [
            across.start == 0,
            down.start == 0,
            across.end as usize == survey.size[0],
            down.end as usize == survey.size[1],
        ];
        if borders.iter().filter(|&&is_reached| is_reached).count() > MOST_BORDERS_REACHED {
            return false;
        }
        let corners = [[across.start, down.start], [across.end, down.end]]
            .map(|corner| lattice.steps_to(corner.map(|at| at as f32)));
        if corners
            .as_flattened()
            .iter()
            .all(|steps| (steps.rem_euclid(1.0) - 0.5).abs() < SLACK)
        {
            return true;
        }
    }
    false
}

/// Whether nothing crosses the diagonals of a site. Among discs that touch, a hole makes a blob, but a bare one.
fn is_bare(patches: &[Patch]) -> bool {
    let side = 2 * QUARTER;
    let middle = patches[QUARTER * side + QUARTER];
    let mut diagonals = (0..side).flat_map(|i| [patches[i * side + i], patches[i * side + side - 1 - i]]);
    diagonals.all(|patch| {
        difference(&[patch], &[middle]) < BARE_COLOUR_NOISE && patch[EDGE] < middle[EDGE] + BARE_EDGE_NOISE
    })
}

/// The mean, over two lists of patches, of the difference in their farthest channel.
pub fn difference(one: &[Patch], other: &[Patch]) -> f32 {
    let farthest = |(one, other): (&Patch, &Patch)| (0..3).map(|i| (one[i] - other[i]).abs()).fold(0.0, f32::max);
    one.iter().zip(other).map(farthest).sum::<f32>() / one.len() as f32
}

/// The side of a quarter of a site, in patches.
const QUARTER: usize = 6;

/// The edges in each quarter of a site, scaled so that a dot product is a correlation.
struct Outline([[f32; QUARTER * QUARTER]; 4]);

impl Outline {
    fn new(patches: &[Patch]) -> Self {
        Self([0, 1, 2 * QUARTER, 2 * QUARTER + 1].map(|quarter| {
            let edges: [f32; QUARTER * QUARTER] =
                std::array::from_fn(|i| patches[quarter * QUARTER + i / QUARTER * 2 * QUARTER + i % QUARTER][EDGE]);
            let mean = edges.iter().sum::<f32>() / edges.len() as f32;
            let norm = edges
                .iter()
                .map(|edge| (edge - mean).powi(2) + OUTLINE_NOISE)
                .sum::<f32>()
                .sqrt();
            edges.map(|edge| (edge - mean) / norm)
        }))
    }

    /// The edges around a cell, without any that are drawn on it.
    fn of_border(survey: &Survey, centre: Point, extent: [f32; 2]) -> Self {
        let side = 2 * QUARTER;
        let mut patches = survey.patches(centre, extent.map(|extent| BORDER_WIDTH * extent), side);
        let inside = QUARTER / 2..side - QUARTER / 2;
        let is_inside = |patch: &usize| inside.contains(&(patch / side)) && inside.contains(&(patch % side));
        let (within, around): (Vec<usize>, Vec<usize>) = (0..patches.len()).partition(is_inside);
        // At the mean of the rest, they add nothing to a correlation.
        let mean = around.iter().map(|&patch| patches[patch][EDGE]).sum::<f32>() / around.len() as f32;
        for patch in within {
            patches[patch][EDGE] = mean;
        }
        Self::new(&patches)
    }

    /// The correlation of the two quarters that match worst. The best would mislead, since a site
    /// just outside the board shares one side with a cell.
    fn likeness(&self, other: &Self) -> f32 {
        let mut quarters: [f32; 4] =
            std::array::from_fn(|i| self.0[i].iter().zip(&other.0[i]).map(|(one, other)| one * other).sum());
        quarters.sort_unstable_by(f32::total_cmp);
        (quarters[0] + quarters[1]) / 2.0
    }
}
