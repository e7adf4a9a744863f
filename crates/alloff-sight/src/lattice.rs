//! Upright lattices, each grown from one blob over the others of its size.

use crate::blobs::Blob;
use crate::cluster::median;
use crate::geometry::{Point, minus};
use crate::survey::Survey;
use std::collections::BTreeSet;

const MOST_SEEDS: usize = 700;
const MOST_LATTICES: usize = 40;
/// In pixels.
const LEAST_PITCH: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Lattice {
    /// One of its sites, with the usual shape of its blobs.
    pub cell: Blob,
    pub pitch: [f32; 2],
    /// How many steps from that site its farthest blob is.
    pub reach: usize,
}

impl Lattice {
    /// How many steps a point is from the lattice's own site, across and down.
    pub fn steps_to(&self, point: Point) -> Point {
        [0, 1].map(|axis| (point[axis] - self.cell.centre[axis]) / self.pitch[axis])
    }

    /// The steps to the site that a point is at, give or take `slack` of a step.
    pub fn site_at(&self, point: Point, slack: f32) -> Option<[i32; 2]> {
        let steps = self.steps_to(point);
        let site = steps.map(|steps| (steps + 0.5f32.copysign(steps)) as i32);
        (0..2).all(|axis| (steps[axis] - site[axis] as f32).abs() < slack).then_some(site)
    }

    /// Takes the usual shape of these blobs for that of its cells.
    pub fn shaped_like(self, blobs: &[&Blob]) -> Self {
        let extent = [0, 1].map(|axis| median(blobs.iter().map(|blob| blob.extent[axis])));
        Self { cell: Blob { extent, fill: median(blobs.iter().map(|blob| blob.fill)), ..self.cell }, ..self }
    }
}

pub fn is_of_size(blob: &Blob, model: &Blob) -> bool {
    (0..2).all(|axis| (blob.extent[axis] - model.extent[axis]).abs() <= 0.12 * model.extent[axis] + 1.0)
}

/// Those with the most and the largest blobs first.
pub fn find(survey: &Survey) -> Vec<Lattice> {
    let blobs = &survey.blobs;
    let mut found = Vec::new();
    let mut tried = vec![Vec::<[f32; 2]>::new(); blobs.len()];
    for (number, seed) in blobs.iter().enumerate().take(MOST_SEEDS) {
        let kin: Vec<(usize, &Blob)> = blobs.iter().enumerate().filter(|(_, blob)| is_of_size(blob, seed)).collect();
        for pitch in pitches(seed, &kin, survey.size) {
            if tried[number].iter().any(|other| (0..2).all(|axis| (pitch[axis] / other[axis] - 1.0).abs() < 0.04)) {
                continue;
            }
            tried[number].push(pitch);
            let Some((lattice, members)) = grow(Lattice { cell: *seed, pitch, reach: 0 }, &kin) else { continue };
            members.iter().for_each(|member| tried[member.number].push(lattice.pitch));
            let sites = BTreeSet::from_iter(members.iter().map(|member| member.site));
            let lattice = lattice.shaped_like(&Vec::from_iter(members.iter().map(|member| &blobs[member.number])));
            found.push((sites.len() as f32 * (seed.extent[0] * seed.extent[1]).sqrt(), lattice));
        }
    }
    found.sort_by(|one, other| other.0.total_cmp(&one.0));
    found.into_iter().take(MOST_LATTICES).map(|(_, lattice)| lattice).collect()
}

/// The pitches that a blob's nearest kin suggest, across, down or diagonally. They may be up to three sites away.
fn pitches(seed: &Blob, kin: &[(usize, &Blob)], size: [usize; 2]) -> Vec<[f32; 2]> {
    let steps = |axis: usize, astray: fn(f32, f32) -> f32| {
        let own = seed.extent[axis];
        let other = seed.extent[1 - axis];
        let offsets = kin.iter().map(|(_, blob)| minus(blob.centre, seed.centre).map(f32::abs));
        let in_line =
            offsets.filter(|offset| offset[axis] > 0.9 * own && astray(offset[axis], offset[1 - axis]) < 0.12 * other);
        let nearest = in_line.map(|offset| offset[axis]).fold(f32::INFINITY, f32::min);
        let steps = [(nearest, 4.5), (nearest / 2.0, 1.6), (nearest / 3.0, 1.6)];
        steps.into_iter().filter(move |(step, most)| (0.93 * own..=most * own).contains(step)).map(|(step, _)| step)
    };
    let [across, down] = [0, 1].map(|axis| steps(axis, |_, aside| aside));
    let mut pitches: Vec<[f32; 2]> = across.clone().flat_map(|x| down.clone().map(move |y| [x, y])).collect();
    pitches.extend(across.chain(down).chain(steps(0, |along, aside| (along - aside).abs())).map(|step| [step; 2]));
    let is_large_tile = seed.fill > 0.93 && seed.extent[0].min(seed.extent[1]) > size[0].min(size[1]) as f32 / 25.0;
    pitches.extend(is_large_tile.then_some(seed.extent));
    let has_room = |pitch: &[f32; 2], axis: usize| pitch[axis] >= (0.93 * seed.extent[axis]).max(LEAST_PITCH);
    pitches.retain(|pitch| (0.55..1.8).contains(&(pitch[0] / pitch[1])) && has_room(pitch, 0) && has_room(pitch, 1));
    pitches
}

struct Member {
    number: usize,
    centre: Point,
    site: [i32; 2],
}

/// Takes in blobs ever farther out, and fits the lattice to them each time.
fn grow(mut lattice: Lattice, kin: &[(usize, &Blob)]) -> Option<(Lattice, Vec<Member>)> {
    let mut members = Vec::new();
    let distance = |site: [i32; 2]| site[0].unsigned_abs().max(site[1].unsigned_abs()) as usize;
    for radius in [1, 2, 3, 5, 8, 20, crate::MOST_SIDE] {
        let member = |&(number, blob): &(usize, &Blob)| {
            let site = lattice.site_at(blob.centre, 0.11).filter(|&site| distance(site) <= radius)?;
            Some(Member { number, centre: blob.centre, site })
        };
        members = kin.iter().filter_map(member).collect();
        lattice.reach = members.iter().map(|member| distance(member.site)).max()?;
        let mean = |value: &dyn Fn(&Member) -> f32| members.iter().map(value).sum::<f32>() / members.len() as f32;
        let middle = [0, 1].map(|axis| (mean(&|member| member.site[axis] as f32), mean(&|member| member.centre[axis])));
        let slopes = [0, 1].map(|axis| {
            let off = |member: &Member| member.site[axis] as f32 - middle[axis].0;
            let spread = mean(&|member| off(member) * off(member));
            (spread > 1e-4).then(|| mean(&|member| off(member) * (member.centre[axis] - middle[axis].1)) / spread)
        });
        let old = lattice.pitch;
        let is_square = lattice.pitch[0] == lattice.pitch[1];
        lattice.pitch = [0, 1].map(|axis| slopes[axis].or(slopes[1 - axis].filter(|_| is_square)).unwrap_or(old[axis]));
        lattice.cell.centre = [0, 1].map(|axis| middle[axis].1 - lattice.pitch[axis] * middle[axis].0);
    }
    Some((lattice, members))
}
