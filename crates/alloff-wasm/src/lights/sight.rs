//! A picture that the browser has decoded, as a board.

use super::position::{Cells, Position, cells};
use alloff::lights::Sizing;
use alloff::lights::{Board, Rule, Size};
use alloff_app::load::shot::{Expected, Guide, Shot};
use alloff_app::pieces::full_sentence;
use alloff_app::voice::Phrase;
use alloff_app::words::page;
use alloff_app::words::shot::before_impossible;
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
#[serde(rename_all = "camelCase")]
pub struct SeenBoard {
    pub rows: usize,
    pub columns: usize,
    pub states: u8,
    pub cells: Cells,
    #[serde(default)]
    pub has_hexagons: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Seen {
    board: SeenBoard,
    /// From state 0 up.
    colours: Vec<String>,
    colour_names: Vec<Phrase>,
    /// Whether the states are told by what is drawn on the cells, and not by those colours.
    are_symbols: bool,
    corners: [[f32; 2]; 4],
    centres: Vec<[f32; 2]>,
    /// How far apart the centres are.
    pitch: f32,
    doubtful: Vec<usize>,
    /// Whether the person must say that this is their board, before any presses are shown.
    is_doubted: bool,
    /// What the person should check.
    notes: Vec<Phrase>,
    /// What to say first if the board is impossible.
    caution: Phrase,
}

pub fn look(Look { width, size, corners }: Look, rgba: &[u8]) -> Result<Seen> {
    let sizing = size.map(|[rows, columns]| Sizing::Exact(Size { rows, columns }));
    let shot = Shot::read(
        &Picture::from_rgba(width, rgba),
        Expected {
            sizing,
            ..Expected::default()
        },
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
            has_hexagons: shot.has_hexagons(),
        },
        are_symbols: sighting.are_symbols,
        caution: Phrase::new(|voice| full_sentence(&before_impossible(sighting, voice), voice)),
        colours: shot.colours.iter().map(ToString::to_string).collect(),
        colour_names: Vec::from_iter(
            shot.colours
                .iter()
                .map(|colour| Phrase::new(|voice| colour.among(&shot.colours).name(voice))),
        ),
        corners: sighting.frame.corners(),
        centres: (0..sighting.cells.len())
            .map(|cell| sighting.frame.centre(cell))
            .collect(),
        pitch: sighting.frame.pitch(),
        doubtful: sighting.doubtful.iter().copied().collect(),
        is_doubted: shot.doubts_board(),
        notes: unsure
            .iter()
            .chain((!shot.is_ordered && shot.colours.len() > 1).then_some(&Note::ColoursUnordered))
            .map(page::note)
            .collect(),
    })
}

impl Position {
    /// A known game keeps its rules and its states only if the board fits it.
    pub fn take_seen(&mut self, seen: SeenBoard) -> Result<()> {
        let was_known = self.known.is_some();
        let board = |states| Board::from_cells(seen.rows, seen.columns, states, seen.cells.clone());
        // A picture shows only the states that some cell is in.
        self.take_board(board(if was_known {
            seen.states.max(self.board.states())
        } else {
            seen.states
        })?)?;
        if was_known && self.known.is_none() {
            self.use_usual_rules();
            self.board = board(seen.states)?;
        }
        if seen.has_hexagons && !self.is_wired() {
            self.spec.rule = Some(Rule::Hex);
        }
        Ok(())
    }
}
