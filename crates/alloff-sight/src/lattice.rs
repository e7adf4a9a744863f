//! Upright lattices, each grown from one blob over the others of its size.

use crate::blobs::Blob;
use crate::cluster::{median, sort_by_score};
use crate::geometry::{Point, Tiles, minus};
use crate::survey::Survey;
use std::collections::BTreeSet;
use std::ops::Range;

/// Lattices are grown from this many of the largest blobs. The limit bounds the time.
const MOST_SEEDS: usize = 700;
/// This many of the best lattices are studied further. The limit bounds the time.
const MOST_LATTICES: usize = 40;
/// In pixels. Anything finer is a texture, and no board.
const LEAST_PITCH: f32 = 10.0;
/// The cells of one board differ in size by at most this share, and one pixel more for rounding.
const SIZE_SLACK: f32 = 0.12;
/// Two pitches that differ by less than this share would grow the same lattice.
const SAME_PITCH: f32 = 0.04;
/// A neighbour is at least this many of a blob's widths away. A nearer blob is the same cell, seen again.
const LEAST_NEIGHBOUR_DISTANCE: f32 = 0.9;
/// A neighbour is off the line by at most this share of a blob's width.
const LINE_SLACK: f32 = 0.12;
/// Cells do not overlap, so a pitch is about a blob's width at least.
const LEAST_PITCH_IN_WIDTHS: f32 = 0.93;
/// Small lamps may stand far apart: this many of their widths.
const MOST_PITCH_IN_WIDTHS: f32 = 4.5;
/// A pitch that assumes unseen cells between two blobs is believed only if the cells then stand this close.
const MOST_GUESSED_PITCH_IN_WIDTHS: f32 = 3.0;
/// A blob with this fill is a square tile, which may touch its neighbours.
const TILE_FILL: f32 = 0.93;
/// A tile suggests a pitch by itself only if fewer than this many would fit along the picture.
const MOST_LONE_TILES_ALONG: f32 = 25.0;
/// The pitch across, over the pitch down. Boards are stretched to fit a screen, but no further than this.
const ASPECTS: Range<f32> = 0.55..1.8;
/// The distance between rows of regular hexagons, over that between two in a row. It is the sine of 60 degrees.
const HEXAGON_ROW_PITCH: f32 = 0.866;
/// Hexagons stand close, or nobody could see which of them touch.
const MOST_HEXAGON_PITCH_IN_WIDTHS: f32 = 1.8;
/// In steps, how far out a lattice takes in blobs at each round. Each fit is good enough to reach the next radius.
const RADII: [usize; 7] = [1, 2, 3, 5, 8, 20, crate::MOST_SIDE];
/// In pitches, how far a blob may be from its site.
const SITE_SLACK: f32 = 0.11;
/// Sites whose variance is less than this lie on one line, and say nothing of the pitch across that line.
const LEAST_VARIANCE: f32 = 1e-4;

#[derive(Clone, Copy)]
pub struct Lattice {
    /// One of its sites, with the usual shape of its blobs.
    pub cell: Blob,
    pub pitch: [f32; 2],
    /// How many steps from that site its farthest blob is.
    pub reach: usize,
    pub tiles: Tiles,
}

impl Lattice {
    /// How many steps a point is from the lattice's own site, across and down.
    pub fn steps_to(&self, point: Point) -> Point {
        let [across, down] = [0, 1].map(|axis| (point[axis] - self.cell.centre[axis]) / self.pitch[axis]);
        match self.tiles {
            Tiles::Squares => [across, down],
            Tiles::Hexagons => [across - self.tiles.shift(down.round() as i32), down],
        }
    }

    pub fn centre_of(&self, site: [i32; 2]) -> Point {
        let steps = self.tiles.steps(site);
        [0, 1].map(|axis| self.cell.centre[axis] + steps[axis] * self.pitch[axis])
    }

    /// The width and the height that a cell may fill. A hexagon reaches into the rows above and below it.
    pub fn room(&self) -> [f32; 2] {
        match self.tiles {
            Tiles::Squares => self.pitch,
            Tiles::Hexagons => [self.pitch[0], self.pitch[1] * 4.0 / 3.0],
        }
    }

    /// The steps to the site that a point is at, give or take `slack` of a step.
    pub fn site_at(&self, point: Point, slack: f32) -> Option<[i32; 2]> {
        let steps = self.steps_to(point);
        let site = steps.map(|steps| (steps + 0.5f32.copysign(steps)) as i32);
        (0..2)
            .all(|axis| (steps[axis] - site[axis] as f32).abs() < slack)
            .then_some(site)
    }

    /// Takes the usual shape of these blobs for that of its cells.
    pub fn shaped_like(self, blobs: &[&Blob]) -> Self {
        let extent = [0, 1].map(|axis| median(blobs.iter().map(|blob| blob.extent[axis])));
        Self {
            cell: Blob {
                extent,
                fill: median(blobs.iter().map(|blob| blob.fill)),
                ..self.cell
            },
            ..self
        }
    }
}

pub fn is_of_size(blob: &Blob, model: &Blob) -> bool {
    (0..2).all(|axis| (blob.extent[axis] - model.extent[axis]).abs() <= SIZE_SLACK * model.extent[axis] + 1.0)
}

/// A blob, with its place among the survey's.
type NumberedBlob<'a> = (usize, &'a Blob);

/// The likeliest lattices. Those with the most and the largest blobs come first.
pub fn find(survey: &Survey, tiles: Tiles) -> Vec<Lattice> {
    let blobs = &survey.blobs;
    let mut scored = Vec::new();
    // For each blob, the pitches of the lattices that it is already on.
    let mut tried = vec![Vec::<[f32; 2]>::new(); blobs.len()];
    for (number, seed) in blobs.iter().enumerate().take(MOST_SEEDS) {
        let alike: Vec<NumberedBlob> = blobs
            .iter()
            .enumerate()
            .filter(|(_, blob)| is_of_size(blob, seed))
            .collect();
        let pitches = match tiles {
            Tiles::Squares => pitches(seed, &alike, survey.size),
            Tiles::Hexagons => pitches_of_hexagons(seed, &alike),
        };
        for pitch in pitches {
            let is_same = |other: &[f32; 2]| (0..2).all(|axis| (pitch[axis] / other[axis] - 1.0).abs() < SAME_PITCH);
            if tried[number].iter().any(is_same) {
                continue;
            }
            tried[number].push(pitch);
            let mut lattice = Lattice {
                cell: *seed,
                pitch,
                reach: 0,
                tiles,
            };
            let Some(members) = grow(&mut lattice, &alike) else {
                continue;
            };
            for member in &members {
                tried[member.number].push(lattice.pitch);
            }
            let sites = BTreeSet::from_iter(members.iter().map(|member| member.site));
            let score = sites.len() as f32 * (seed.extent[0] * seed.extent[1]).sqrt();
            let member_blobs = Vec::from_iter(members.iter().map(|member| &blobs[member.number]));
            scored.push((score, lattice.shaped_like(&member_blobs)));
        }
    }
    sort_by_score(&mut scored, |&(score, _)| -score);
    scored
        .into_iter()
        .take(MOST_LATTICES)
        .map(|(_, lattice)| lattice)
        .collect()
}

#[derive(Clone, Copy)]
enum Line {
    Across,
    Down,
    Diagonal,
}

/// The steps that the nearest blob on a line through the seed suggests. That blob may be up to three sites away.
fn steps_along(line: Line, seed: &Blob, alike: &[NumberedBlob]) -> Vec<f32> {
    let axis = match line {
        Line::Across | Line::Diagonal => 0,
        Line::Down => 1,
    };
    let width = seed.extent[axis];
    let is_on_line = |offset: &Point| {
        let astray = match line {
            Line::Across | Line::Down => offset[1 - axis],
            Line::Diagonal => (offset[0] - offset[1]).abs(),
        };
        offset[axis] > LEAST_NEIGHBOUR_DISTANCE * width && astray < LINE_SLACK * seed.extent[1 - axis]
    };
    let offsets = alike
        .iter()
        .map(|(_, blob)| minus(blob.centre, seed.centre).map(f32::abs));
    let nearest = offsets
        .filter(is_on_line)
        .map(|offset| offset[axis])
        .fold(f32::INFINITY, f32::min);
    let step_if_apart = |sites: u8| {
        let step = nearest / f32::from(sites);
        let most = if sites == 1 {
            MOST_PITCH_IN_WIDTHS
        } else {
            MOST_GUESSED_PITCH_IN_WIDTHS
        };
        (LEAST_PITCH_IN_WIDTHS * width..=most * width)
            .contains(&step)
            .then_some(step)
    };
    (1..=3).filter_map(step_if_apart).collect()
}

/// The pitches that are worth trying for a lattice through the seed, in a picture of this size.
fn pitches(seed: &Blob, alike: &[NumberedBlob], size: [usize; 2]) -> Vec<[f32; 2]> {
    let across = steps_along(Line::Across, seed, alike);
    let down = steps_along(Line::Down, seed, alike);
    let diagonal = steps_along(Line::Diagonal, seed, alike);
    let mut pitches = Vec::new();
    for &x in &across {
        pitches.extend(down.iter().map(|&y| [x, y]));
    }
    pitches.extend(across.into_iter().chain(down).chain(diagonal).map(|step| [step; 2]));
    let is_large = seed.extent[0].min(seed.extent[1]) > size[0].min(size[1]) as f32 / MOST_LONE_TILES_ALONG;
    if is_large && seed.fill > TILE_FILL {
        pitches.push(seed.extent);
    }
    let has_room = |pitch: &[f32; 2]| {
        (0..2).all(|axis| pitch[axis] >= (LEAST_PITCH_IN_WIDTHS * seed.extent[axis]).max(LEAST_PITCH))
    };
    pitches.retain(|pitch| ASPECTS.contains(&(pitch[0] / pitch[1])) && has_room(pitch));
    pitches
}

fn pitches_of_hexagons(seed: &Blob, alike: &[NumberedBlob]) -> Vec<[f32; 2]> {
    let steps = steps_along(Line::Across, seed, alike).into_iter();
    let likely = steps.filter(|step| (LEAST_PITCH..MOST_HEXAGON_PITCH_IN_WIDTHS * seed.extent[0]).contains(step));
    likely.map(|step| [step, HEXAGON_ROW_PITCH * step]).collect()
}

/// A blob that lies on a lattice.
struct Member {
    number: usize,
    centre: Point,
    site: [i32; 2],
}

/// Takes in blobs ever farther out, and fits the lattice to them each time. Returns the blobs that lie on it.
fn grow(lattice: &mut Lattice, alike: &[NumberedBlob]) -> Option<Vec<Member>> {
    let mut members = Vec::new();
    let distance = |site: [i32; 2]| site[0].unsigned_abs().max(site[1].unsigned_abs()) as usize;
    for radius in RADII {
        let member = |&(number, blob): &NumberedBlob| {
            let site = lattice
                .site_at(blob.centre, SITE_SLACK)
                .filter(|&site| distance(site) <= radius)?;
            Some(Member {
                number,
                centre: blob.centre,
                site,
            })
        };
        members = alike.iter().filter_map(member).collect();
        lattice.reach = members.iter().map(|member| distance(member.site)).max()?;
        fit(lattice, &members);
    }
    Some(members)
}

/// Moves and stretches a lattice to fit its members, by least squares along each axis.
fn fit(lattice: &mut Lattice, members: &[Member]) {
    let mean = |value: &dyn Fn(&Member) -> f32| members.iter().map(value).sum::<f32>() / members.len() as f32;
    let tiles = lattice.tiles;
    let mean_site = [0, 1].map(|axis| mean(&|member| tiles.steps(member.site)[axis]));
    let mean_centre = [0, 1].map(|axis| mean(&|member| member.centre[axis]));
    let slopes = [0, 1].map(|axis| {
        let offset = |member: &Member| tiles.steps(member.site)[axis] - mean_site[axis];
        let variance = mean(&|member| offset(member) * offset(member));
        let covariance = mean(&|member| offset(member) * (member.centre[axis] - mean_centre[axis]));
        (variance > LEAST_VARIANCE).then(|| covariance / variance)
    });
    // Where the members give no pitch along one axis, a square lattice stays square.
    let old = lattice.pitch;
    let is_square = old[0] == old[1];
    lattice.pitch = [0, 1].map(|axis| {
        slopes[axis]
            .or(slopes[1 - axis].filter(|_| is_square))
            .unwrap_or(old[axis])
    });
    lattice.cell.centre = [0, 1].map(|axis| mean_centre[axis] - lattice.pitch[axis] * mean_site[axis]);
}
