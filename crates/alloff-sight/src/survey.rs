//! What is measured once in a picture: its edges, its flat regions, its blobs, and sums for any box.

use crate::blobs::{self, Blob};
use crate::geometry::Point;
use crate::picture::{Picture, Rgb};
use crate::regions::{Regions, depths};

/// A flat region has no edge stronger than one of these.
const TOLERANCES: [u8; 5] = [2, 5, 12, 28, 64];
/// Regions at these tolerances are also worn down by these many pixels, which parts discs that touch.
const EROSIONS: [(u8, &[u8]); 2] = [(12, &[2, 5, 12]), (28, &[2, 5])];
/// A spot is a region in which one channel is at least one of these.
const SPOT_LEVELS: [u8; 7] = [50, 80, 110, 140, 170, 200, 230];
/// An edge that is stronger than this counts for no more.
const STRONGEST_EDGE: usize = 64;
/// Strengths are summed as whole numbers. This many of them make one doubling of an edge.
const STRENGTH_PER_DOUBLING: f32 = 16.0;

/// The mean red, green, blue and edge strength of a box of pixels.
pub type Patch = [f32; 4];
/// Where a [`Patch`] holds its edge strength.
pub const EDGE: usize = 3;

pub struct Survey {
    /// The picture's width and height.
    pub size: [usize; 2],
    /// The flat regions at each tolerance but the loosest.
    pub flats: Vec<Regions>,
    /// The largest first.
    pub blobs: Vec<Blob>,
    /// For each corner of a pixel, the sums above it and to its left.
    sums: Vec<[u32; 4]>,
}

/// The largest difference of a channel to the next pixel, across or down.
fn edges(&Picture { width, ref pixels, .. }: &Picture) -> Vec<u8> {
    let step = |one: &Rgb, other: &Rgb| {
        one[0]
            .abs_diff(other[0])
            .max(one[1].abs_diff(other[1]))
            .max(one[2].abs_diff(other[2]))
    };
    let mut edges = Vec::with_capacity(pixels.len());
    for row in pixels.chunks(width.max(1)) {
        edges.extend(row.windows(2).map(|pair| step(&pair[0], &pair[1])).chain([0]));
    }
    for ((edge, pixel), below) in edges.iter_mut().zip(pixels).zip(pixels.iter().skip(width)) {
        *edge = step(pixel, below).max(*edge);
    }
    edges
}

fn running_sums(
    &Picture {
        width,
        height,
        ref pixels,
    }: &Picture,
    edges: &[u8],
) -> Vec<[u32; 4]> {
    // On a logarithmic scale, a faint outline counts nearly as much as a strong one.
    let strengths: [u32; 256] =
        std::array::from_fn(|edge| ((1.0 + edge.min(STRONGEST_EDGE) as f32).log2() * STRENGTH_PER_DOUBLING) as u32);
    let mut sums = vec![[0; 4]; (width + 1) * (height + 1)];
    for y in 0..height {
        let mut along = [0; 4];
        for x in 0..width {
            let [red, green, blue] = pixels[y * width + x].map(u32::from);
            let own = [red, green, blue, strengths[usize::from(edges[y * width + x])]];
            let above = sums[y * (width + 1) + x + 1];
            along = std::array::from_fn(|i| along[i] + own[i]);
            sums[(y + 1) * (width + 1) + x + 1] = std::array::from_fn(|i| along[i] + above[i]);
        }
    }
    sums
}

impl Survey {
    pub fn new(picture: &Picture) -> Self {
        let size = [picture.width, picture.height];
        let edges = edges(picture);
        let mut flats = Vec::from(TOLERANCES.map(|tolerance| Regions::new(&edges, size[0], |edge| edge <= tolerance)));
        let mut found: Vec<Blob> = flats
            .iter()
            .flat_map(|regions| blobs::among(regions, size, 0))
            .collect();
        for (tolerance, erosions) in EROSIONS {
            let depths = depths(&edges, size[0], |edge| edge <= tolerance);
            for &worn in erosions {
                found.extend(blobs::among(
                    &Regions::new(&depths, size[0], |depth| depth > worn),
                    size,
                    worn,
                ));
            }
        }
        flats.pop();
        Self {
            size,
            flats,
            blobs: blobs::distinct(found),
            sums: running_sums(picture, &edges),
        }
    }

    /// The same, with the blobs of bright spots in place of flat regions. A lamp that glows, or a key in a photo, fades
    /// towards its edge, and so has no flat region in its shape.
    pub fn of_spots(self, picture: &Picture) -> Self {
        let mut found = Vec::new();
        for channel in 0..3 {
            let levels = Vec::from_iter(picture.pixels.iter().map(|pixel| pixel[channel]));
            for least in SPOT_LEVELS {
                let regions = Regions::new(&levels, picture.width, |level| level >= least);
                found.extend(blobs::among(&regions, self.size, 0));
            }
        }
        Self {
            blobs: blobs::distinct(found),
            ..self
        }
    }

    /// The mean of red, green and blue in a box, whose sides may cut through pixels.
    pub fn lightness(&self, centre: Point, extent: [f32; 2]) -> f32 {
        let sum_before = |point: Point| {
            let [x, y] = [0, 1].map(|axis| f64::from(point[axis]).clamp(0.0, self.size[axis] as f64));
            let left = (x as usize).min(self.size[0] - 1);
            let top = (y as usize).min(self.size[1] - 1);
            let whole =
                |x: usize, y: usize| f64::from(self.sums[y * (self.size[0] + 1) + x][..EDGE].iter().sum::<u32>());
            let mix = |from: f64, to: f64, share: f64| from + (to - from) * share;
            let row = |y: usize| mix(whole(left, y), whole(left + 1, y), x - left as f64);
            mix(row(top), row(top + 1), y - top as f64)
        };
        let [[left, right], [top, bottom]] =
            [0, 1].map(|axis| [-0.5, 0.5].map(|way| centre[axis] + way * extent[axis]));
        let sum = sum_before([right, bottom]) - sum_before([left, bottom]) - sum_before([right, top])
            + sum_before([left, top]);
        sum as f32 / (3.0 * extent[0] * extent[1])
    }

    /// A box, cut into `side` rows of `side` patches.
    pub fn patches(&self, centre: Point, extent: [f32; 2], side: usize) -> Vec<Patch> {
        let [across, down] = [0, 1].map(|axis| {
            let cut = |i: usize| (centre[axis] + (i as f32 / side as f32 - 0.5) * extent[axis] + 0.5) as usize;
            let span = |i: usize| {
                let start = cut(i).min(self.size[axis] - 1);
                (start, cut(i + 1).clamp(start + 1, self.size[axis]))
            };
            Vec::from_iter((0..side).map(span))
        });
        let at = |x: usize, y: usize| self.sums[y * (self.size[0] + 1) + x];
        let mut patches = Vec::with_capacity(side * side);
        for (top, bottom) in down {
            patches.extend(across.iter().map(|&(left, right)| {
                let all = at(right, bottom);
                let corner = at(left, top);
                let beside = at(left, bottom);
                let above = at(right, top);
                let area = ((right - left) * (bottom - top)) as f32;
                std::array::from_fn(|i| (all[i] + corner[i] - beside[i] - above[i]) as f32 / area)
            }));
        }
        patches
    }
}
