//! A picture that the browser has decoded, as a board.

use super::game::{Cells, cells};
use alloff::lights::Size;
use alloff_app::fault::Shape;
use alloff_app::load::shot::{Guide, Shot};
use alloff_app::voice::Phrase;
use alloff_app::words::page;
use alloff_app::{Note, Result};
use alloff_sight::Picture;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// It comes with the picture's pixels.
#[derive(Deserialize, TS)]
pub struct Look {
    width: usize,
    /// Rows and columns.
    #[ts(optional)]
    size: Option<[usize; 2]>,
    #[ts(optional)]
    corners: Option<[[f32; 2]; 4]>,
}

#[derive(Deserialize, Serialize, TS)]
pub struct SeenBoard {
    pub rows: usize,
    pub columns: usize,
    pub states: u8,
    pub cells: Cells,
}

#[derive(Serialize, TS)]
pub struct Seen {
    board: SeenBoard,
    /// From state 0 up.
    colours: Vec<String>,
    corners: [[f32; 2]; 4],
    centres: Vec<[f32; 2]>,
    /// How far apart the centres are.
    pitch: f32,
    doubtful: Vec<usize>,
    /// What the person should check.
    notes: Vec<Phrase>,
}

pub fn look(Look { width, size, corners }: Look, rgba: &[u8]) -> Result<Seen> {
    let shape = size.map(|[rows, columns]| Shape::Exact(Size { rows, columns }));
    let shot = Shot::read(
        &Picture::from_rgba(width, rgba),
        shape,
        None,
        &Guide {
            corners,
            ..Guide::default()
        },
    )?;
    let Shot { board, sighting, .. } = &shot;
    let unsure = (!shot.sure).then(|| Note::Unsure(sighting.clone().into()));
    Ok(Seen {
        board: SeenBoard {
            rows: board.rows(),
            columns: board.columns(),
            states: board.states(),
            cells: cells(board),
        },
        colours: shot.colours.iter().map(ToString::to_string).collect(),
        corners: sighting.frame.corners(),
        centres: (0..sighting.cells.len())
            .map(|cell| sighting.frame.centre(cell))
            .collect(),
        pitch: sighting.frame.pitch(),
        doubtful: sighting.doubtful.iter().copied().collect(),
        notes: unsure
            .iter()
            .chain((!shot.is_ordered).then_some(&Note::ColoursUnordered))
            .map(page::note)
            .collect(),
    })
}
