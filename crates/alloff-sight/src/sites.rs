//! What speaks for each site of a lattice being a cell.

use crate::geometry::Point;
use crate::lattice::Lattice;
use crate::regions::Regions;
use crate::survey::{Patch, Survey};

/// The most cells that a site is compared with.
const MOST_MODELS: usize = 80;
/// Colours nearer than this, in their farthest channel, are the same.
pub const SAME_COLOUR: f32 = 25.0;
/// Outlines that correlate better than this are the same.
const SAME_OUTLINE: f32 = 0.72;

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
    pub fn weight(self) -> f32 {
        match self {
            Self::Nothing => 0.0,
            Self::OddBlob => 0.4,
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
}

/// The sites from `first`, in reading order. `counts` are the columns and the rows.
pub fn weigh(survey: &Survey, lattice: &Lattice, first: [i32; 2], counts: [usize; 2]) -> Vec<Site> {
    let Lattice { cell, pitch, .. } = *lattice;
    let centre = |site: usize| {
        let steps = [site % counts[0], site / counts[0]];
        [0, 1].map(|axis| cell.centre[axis] + (first[axis] + steps[axis] as i32) as f32 * pitch[axis])
    };
    let has_blob = sites_with_blobs(survey, lattice, first, counts);
    let colours = |site: usize| survey.patches(centre(site), cell.extent.map(|extent| 0.8 * extent), 4);
    let outline = |site: usize| Outline::new(&survey.patches(centre(site), pitch, 2 * QUARTER));
    let with_blobs = Vec::from_iter((0..has_blob.len()).filter(|&site| has_blob[site]));
    let spread = with_blobs.iter().step_by(with_blobs.len().div_ceil(MOST_MODELS).max(1));
    let models = Vec::from_iter(spread.map(|&site| (site, colours(site), outline(site))));
    let tiles_touch = cell.fill > 0.9 && (0..2).all(|axis| cell.extent[axis] > 0.85 * pitch[axis]);

    let weigh = |site: usize| {
        let own_colours = colours(site);
        let own_outline = std::cell::LazyCell::new(|| outline(site));
        let others = models.iter().filter(|(model, ..)| *model != site);
        let twins = others.clone().filter(|(_, colours, _)| difference(colours, &own_colours) < SAME_COLOUR);
        let best_match = twins.map(|(.., outline)| outline.likeness(&own_outline)).reduce(f32::max);
        let likeness = best_match.unwrap_or(0.0);
        let has_usual_outline = || others.clone().any(|(.., outline)| outline.likeness(&own_outline) >= SAME_OUTLINE);
        let evidence = match has_blob[site] {
            true if cell.fill < 0.88 && is_open(&survey.patches(centre(site), pitch, 2 * QUARTER)) => Evidence::Nothing,
            true if best_match.is_some() || has_usual_outline() => Evidence::Blob,
            true => Evidence::OddBlob,
            _ if likeness > SAME_OUTLINE || (tiles_touch && is_merged(survey, lattice, centre(site))) => {
                Evidence::Inferred
            }
            _ => Evidence::Nothing,
        };
        Site { centre: centre(site), evidence, likeness, has_twin: best_match.is_some() }
    };
    (0..has_blob.len()).map(weigh).collect()
}

fn sites_with_blobs(survey: &Survey, lattice: &Lattice, first: [i32; 2], counts: [usize; 2]) -> Vec<bool> {
    let mut has_blob = vec![false; counts[0] * counts[1]];
    for blob in &survey.blobs {
        let Some(site) = lattice.site_at(blob.centre, 0.09) else { continue };
        let [column, row] =
            [0, 1].map(|axis| usize::try_from(site[axis] - first[axis]).ok().filter(|&at| at < counts[axis]));
        let [wider, taller] = [0, 1].map(|axis| blob.extent[axis] / lattice.cell.extent[axis]);
        let is_similar = (0.82..1.22).contains(&(wider / taller)) && (0.65..1.55).contains(&wider);
        let fits = (0..2).all(|axis| blob.extent[axis] < 1.12 * lattice.pitch[axis]);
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
        let offsets = [-0.36, 0.0, 0.36];
        let fills = offsets.iter().all(|&x| offsets.iter().all(|&y| at([x, y]) == Some(region)));
        fills.then(|| regions.regions[region].spans.clone())
    };
    for [across, down] in survey.flats.iter().filter_map(filling) {
        let borders = [
            across.start == 0,
            down.start == 0,
            across.end as usize == survey.size[0],
            down.end as usize == survey.size[1],
        ];
        if borders.iter().filter(|&&is_reached| is_reached).count() > 2 {
            return false;
        }
        let corners = [[across.start, down.start], [across.end, down.end]]
            .map(|corner| lattice.steps_to(corner.map(|at| at as f32)));
        if corners.as_flattened().iter().all(|steps| (steps.rem_euclid(1.0) - 0.5).abs() < 0.09) {
            return true;
        }
    }
    false
}

/// Whether nothing crosses the diagonals of a site. Among discs that touch, a hole is such a blob.
fn is_open(patches: &[Patch]) -> bool {
    let side = 2 * QUARTER;
    let middle = patches[QUARTER * side + QUARTER];
    let mut diagonals = (0..side).flat_map(|i| [patches[i * side + i], patches[i * side + side - 1 - i]]);
    diagonals.all(|patch| difference(&[patch], &[middle]) < 4.0 && patch[3] < middle[3] + 8.0)
}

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
                std::array::from_fn(|i| patches[quarter * QUARTER + i / QUARTER * 2 * QUARTER + i % QUARTER][3]);
            let mean = edges.iter().sum::<f32>() / edges.len() as f32;
            // The constant keeps mere noise from matching anything.
            let norm = edges.iter().map(|edge| (edge - mean).powi(2) + 4.0).sum::<f32>().sqrt();
            edges.map(|edge| (edge - mean) / norm)
        }))
    }

    /// That of the two worst quarters, since a site just outside the board shares one side with a cell.
    fn likeness(&self, other: &Self) -> f32 {
        let mut quarters: [f32; 4] =
            std::array::from_fn(|i| self.0[i].iter().zip(&other.0[i]).map(|(one, other)| one * other).sum());
        quarters.sort_unstable_by(f32::total_cmp);
        (quarters[0] + quarters[1]) / 2.0
    }
}
