//! The flat regions that are shaped like cells: they fill most of their box, and survive a half turn.

use crate::geometry::Point;
use crate::regions::{Region, Regions, Run};

const MOST_COMPARED: usize = 12_000;
const MOST_KEPT: usize = 3000;

#[derive(Clone, Copy)]
pub struct Blob {
    pub centre: Point,
    pub extent: [f32; 2],
    /// The share of its box within its outline: 1 for a square, and 0.79 for a disc.
    pub fill: f32,
}

/// `worn` is how many pixels the regions have lost on each side.
pub fn among(regions: &Regions, size: [usize; 2], worn: u8) -> Vec<Blob> {
    let least = (size[0].min(size[1]) as f32 / 90.0).max(5.0);
    let may_be_cell = |region: &Region| {
        let extent = region.spans.clone().map(|span| span.len() as f32);
        let fits =
            |axis: usize| (least..=(2.2 * extent[1 - axis]).min(0.51 * size[axis] as f32)).contains(&extent[axis]);
        region.area >= 16 && fits(0) && fits(1)
    };
    let mut runs: Vec<Option<Vec<Run>>> =
        regions.regions.iter().map(|region| may_be_cell(region).then(Vec::new)).collect();
    for run in &regions.runs {
        runs[run.region as usize].iter_mut().for_each(|runs| runs.push(*run));
    }
    let blob = |(region, runs): (&Region, Option<Vec<Run>>)| {
        Some(Blob {
            fill: fill_if_cell(region, &runs?)?,
            // A region lacks the last pixel of its cell on each axis, which is the edge.
            centre: region.spans.clone().map(|span| (span.start + span.end + 1) as f32 / 2.0),
            extent: region.spans.clone().map(|span| (span.len() + 1 + 2 * usize::from(worn)) as f32),
        })
    };
    regions.regions.iter().zip(runs).filter_map(blob).collect()
}

fn fill_if_cell(Region { spans: [across, down], .. }: &Region, runs: &[Run]) -> Option<f32> {
    // From the first pixel to the last, in each row and in each column, so that a mark within is ignored.
    let mut rows = vec![(u32::MAX, 0); down.len()];
    let mut columns = vec![(u32::MAX, 0); across.len()];
    for run in runs {
        let y = run.y - down.start;
        let start = run.start - across.start;
        let end = run.end - across.start;
        rows[y as usize] = (rows[y as usize].0.min(start), end);
        columns[start as usize..end as usize].iter_mut().for_each(|column| *column = (column.0.min(y), y + 1));
    }
    let share = |area: u32| area as f32 / (rows.len() * columns.len()) as f32;
    let [fill, column_fill] = [&rows, &columns].map(|spans| share(spans.iter().map(|(start, end)| end - start).sum()));
    let width = columns.len() as u32;
    let overlap = |(one, other): (&(u32, u32), &(u32, u32))| {
        one.1.min(width - other.0).saturating_sub(one.0.max(width - other.1))
    };
    let symmetric = share(rows.iter().zip(rows.iter().rev()).map(overlap).sum());
    (fill.min(column_fill) >= 0.66 && symmetric >= 0.88 * fill).then_some(fill)
}

/// A cell is found at several tolerances, and is kept once for each size that it has.
pub fn distinct(mut blobs: Vec<Blob>) -> Vec<Blob> {
    let rank = |blob: &Blob| blob.extent[0] * blob.extent[1] * blob.fill * blob.fill;
    blobs.sort_by(|one, other| rank(other).total_cmp(&rank(one)));
    let mut kept: Vec<Blob> = Vec::new();
    for blob in blobs.into_iter().take(MOST_COMPARED) {
        let is_near =
            |one: Point, other: Point| (0..2).all(|i| (one[i] - other[i]).abs() < (0.06 * blob.extent[0]).max(1.1));
        if kept.len() < MOST_KEPT
            && !kept.iter().any(|other| is_near(other.centre, blob.centre) && is_near(other.extent, blob.extent))
        {
            kept.push(blob);
        }
    }
    kept
}
