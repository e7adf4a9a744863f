//! The flat regions that are shaped like cells: they fill most of their box, and survive a half turn.

use crate::cluster::sort_by_score;
use crate::geometry::Point;
use crate::regions::{Region, Regions, Run};

/// Only this many blobs are compared with each other, since that takes quadratic time.
const MOST_COMPARED: usize = 12_000;
/// This is enough for every cell of the largest board.
const MOST_KEPT: usize = 3000;

/// At most this many cells fit along the picture's shorter side. Anything smaller is text or noise.
const MOST_CELLS_ALONG: f32 = 90.0;
/// In pixels, the shortest side that still shows a shape.
const LEAST_SIDE: f32 = 5.0;
/// In pixels, the least area that still shows a shape.
const LEAST_AREA: u32 = 16;
/// A region that is more times as long as it is wide is a bar or a line.
const MOST_ELONGATION: f32 = 2.2;
/// A board has at least two cells each way, so a cell spans about half of the picture at most.
const MOST_SHARE_OF_PICTURE: f32 = 0.51;
/// A cell fills this share of its box. The limit lets in discs and hexagons, and keeps out most letters.
const LEAST_FILL: f32 = 0.66;
/// This share of a cell still covers the cell after a half turn.
const LEAST_SYMMETRY: f32 = 0.88;
/// Two blobs are one if their places and sizes differ by less than this share of their width.
const SAME_SHARE: f32 = 0.06;
/// Two small blobs are one if they differ by less than this many pixels.
const SAME_PIXELS: f32 = 1.1;

#[derive(Clone, Copy)]
pub struct Blob {
    pub centre: Point,
    /// The width and the height.
    pub extent: [f32; 2],
    /// The share of its box within its outline: 1 for a square, and 0.79 for a disc.
    pub fill: f32,
}

/// The blobs among some regions of a picture of this size. `worn` is how many pixels the regions have lost on each side.
pub fn among(regions: &Regions, size: [usize; 2], worn: u8) -> Vec<Blob> {
    let least = (size[0].min(size[1]) as f32 / MOST_CELLS_ALONG).max(LEAST_SIDE);
    let may_be_cell = |region: &Region| {
        let extent = region.spans.clone().map(|span| span.len() as f32);
        let fits = |axis: usize| {
            let most = (MOST_ELONGATION * extent[1 - axis]).min(MOST_SHARE_OF_PICTURE * size[axis] as f32);
            (least..=most).contains(&extent[axis])
        };
        region.area >= LEAST_AREA && fits(0) && fits(1)
    };
    let mut runs: Vec<Option<Vec<Run>>> = regions
        .regions
        .iter()
        .map(|region| may_be_cell(region).then(Vec::new))
        .collect();
    for run in &regions.runs {
        if let Some(runs) = &mut runs[run.region as usize] {
            runs.push(*run);
        }
    }
    let blob = |(region, runs): (&Region, Option<Vec<Run>>)| {
        Some(Blob {
            fill: fill_if_cell(region, &runs?)?,
            // A region lacks the last pixel of its cell on each axis, which is the edge.
            centre: region
                .spans
                .clone()
                .map(|span| (span.start + span.end + 1) as f32 / 2.0),
            extent: region
                .spans
                .clone()
                .map(|span| (span.len() + 1 + 2 * usize::from(worn)) as f32),
        })
    };
    regions.regions.iter().zip(runs).filter_map(blob).collect()
}

/// From a region's first pixel in a row or a column to its last, so that a mark within the region is ignored.
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    end: u32,
}

impl Span {
    const EMPTY: Self = Self {
        start: u32::MAX,
        end: 0,
    };

    fn extend(&mut self, start: u32, end: u32) {
        self.start = self.start.min(start);
        self.end = end;
    }
}

/// The share of its box that a region fills, if the region is shaped like a cell.
fn fill_if_cell(region: &Region, runs: &[Run]) -> Option<f32> {
    let [across, down] = &region.spans;
    let mut rows = vec![Span::EMPTY; down.len()];
    let mut columns = vec![Span::EMPTY; across.len()];
    for run in runs {
        let y = run.y - down.start;
        let start = run.start - across.start;
        let end = run.end - across.start;
        rows[y as usize].extend(start, end);
        for column in &mut columns[start as usize..end as usize] {
            column.extend(y, y + 1);
        }
    }
    let share = |area: u32| area as f32 / (rows.len() * columns.len()) as f32;
    let fill_of = |spans: &[Span]| share(spans.iter().map(|span| span.end - span.start).sum());
    let fill = fill_of(&rows);

    let width = columns.len() as u32;
    let overlap = |(row, turned): (&Span, &Span)| {
        row.end
            .min(width - turned.start)
            .saturating_sub(row.start.max(width - turned.end))
    };
    let symmetric = share(rows.iter().zip(rows.iter().rev()).map(overlap).sum());
    (fill.min(fill_of(&columns)) >= LEAST_FILL && symmetric >= LEAST_SYMMETRY * fill).then_some(fill)
}

/// A cell is found at several tolerances. This keeps it once for each size that it has, with the largest blobs first.
pub fn distinct(mut blobs: Vec<Blob>) -> Vec<Blob> {
    let rank = |blob: &Blob| blob.extent[0] * blob.extent[1] * blob.fill * blob.fill;
    sort_by_score(&mut blobs, |blob| -rank(blob));
    let mut kept: Vec<Blob> = Vec::new();
    for blob in blobs.into_iter().take(MOST_COMPARED) {
        let slack = (SAME_SHARE * blob.extent[0]).max(SAME_PIXELS);
        let is_near = |one: Point, other: Point| (0..2).all(|i| (one[i] - other[i]).abs() < slack);
        let is_same = |other: &Blob| is_near(other.centre, blob.centre) && is_near(other.extent, blob.extent);
        if kept.len() < MOST_KEPT && !kept.iter().any(is_same) {
            kept.push(blob);
        }
    }
    kept
}
