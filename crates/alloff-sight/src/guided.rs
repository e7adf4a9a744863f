//! Reads a board whose frame is given: only the shape of its cells is left to find.

use crate::blobs::Blob;
use crate::geometry::{Frame, Projection};
use crate::grid::{EMPTY_SITE_COST, Grid, worth};
use crate::lattice::{Lattice, is_of_size};
use crate::picture::Picture;
use crate::survey::Survey;
use crate::{Sighting, shades, sites};

/// How many steps of the straight picture lie beyond the outermost centres.
const MARGIN: f32 = 1.5;
/// This many sizes of blob are tried as the size of a cell. The limit bounds the time.
const MOST_SHAPES: usize = 12;
/// In pixels, the side of the straight picture at most. It is then about as large as any picture that is studied.
const MOST_STRAIGHT_SIDE: usize = 750;
/// In pixels, the pitch of the straight picture at most. More would show nothing new.
const MOST_PITCH: usize = 64;
/// In pitches, the width that a cell is taken to have if no blob shows it. That is safely inside most cells.
const ASSUMED_WIDTH: f32 = 0.6;
/// Such a cell is taken to be round, so that its corners are not sampled.
const ASSUMED_FILL: f32 = 0.8;
/// In pitches, how far a blob may be from its site. It is wide, since the corners were placed by eye.
const SITE_SLACK: f32 = 0.25;
/// In pitches. A narrower blob is a mark on a cell.
const LEAST_WIDTH: f32 = 0.2;

pub fn read(picture: &Picture, frame: &Frame) -> Sighting {
    let Frame { rows, columns, .. } = *frame;
    let pitch = (MOST_STRAIGHT_SIDE / (rows.max(columns) + 2)).min(MOST_PITCH) as f32;
    let factor = ((frame.pitch() / pitch) as usize).max(1);
    let source = Projection::scaling(1.0 / factor as f32, [0.0; 2])
        .after(&frame.projection)
        .after(&Projection::scaling(1.0 / pitch, [-MARGIN; 2]));
    let [width, height] = [columns, rows].map(|count| (((count - 1) as f32 + 2.0 * MARGIN) * pitch) as usize);
    let survey = Survey::new(&picture.shrunk_by(factor).warped(width, height, &source));

    let assumed = Lattice {
        cell: Blob {
            centre: [MARGIN * pitch; 2],
            extent: [ASSUMED_WIDTH * pitch; 2],
            fill: ASSUMED_FILL,
        },
        pitch: [pitch; 2],
        reach: 0,
        tiles: frame.tiles,
    };
    let grid = |lattice: Lattice| {
        let sites = sites::weigh(&survey, &lattice, [0; 2], [columns, rows]);
        let score = sites.iter().map(|site| worth(site) + EMPTY_SITE_COST).sum::<f32>() * lattice.cell.extent[0].sqrt();
        Grid {
            lattice,
            rows,
            columns,
            sites,
            score,
            may_go_on: false,
        }
    };
    let best = shapes(&survey, assumed, [columns, rows])
        .into_iter()
        .map(grid)
        .reduce(|best, next| if next.score > best.score { next } else { best });
    Sighting {
        frame: *frame,
        ..shades::read(&survey, &best.unwrap_or_else(|| grid(assumed)), 0..rows * columns)
    }
}

/// The lattice with each size of blob that lies on it.
fn shapes(survey: &Survey, lattice: Lattice, counts: [usize; 2]) -> Vec<Lattice> {
    let site_of = |blob: &Blob| {
        lattice
            .site_at(blob.centre, SITE_SLACK)
            .filter(|site| (0..2).all(|axis| (0..counts[axis] as i32).contains(&site[axis])))
    };
    let is_cell_sized = |blob: &Blob| {
        blob.extent
            .iter()
            .all(|extent| (LEAST_WIDTH..sites::MOST_WIDTH).contains(&(extent / lattice.pitch[0])))
    };
    let mut left = Vec::from_iter(
        survey
            .blobs
            .iter()
            .filter(|blob| is_cell_sized(blob) && site_of(blob).is_some()),
    );
    let mut shapes = Vec::new();
    while let Some(&model) = left.first().filter(|_| shapes.len() < MOST_SHAPES) {
        let alike: Vec<&Blob>;
        (alike, left) = left.into_iter().partition(|blob| is_of_size(blob, model));
        shapes.push(lattice.shaped_like(&alike));
    }
    shapes
}
