//! A screenshot or a photo as a board.

mod colours;
#[cfg(feature = "screenshots")]
mod decode;
mod fault;
mod guide;
mod pixels;
mod swatch;

pub use colours::{Colour, NAMES, Named, Shade};
#[cfg(feature = "screenshots")]
pub(super) use decode::decode;
pub use fault::ShotFault;
pub use guide::Guide;
pub use pixels::MOST_PIXELS;
pub(super) use pixels::{as_pixels, looks_drawn, of_lights};
pub use swatch::Swatch;

use crate::fault::{Fault, Origin, Result, Way, Within};
use crate::host::{Host, Note};
use crate::say;
use alloff::lights::Board;
use alloff::lights::Size;
use alloff::lights::Sizing;
use alloff_sight::{Doubt, Frame, MOST_SIDE, Picture, Point, Sighting, Sought, Tiles};
use serde::Serialize;
use std::sync::Arc;

#[cfg(not(feature = "screenshots"))]
pub(super) fn decode(_: &[u8]) -> Result<Picture> {
    Err(ShotFault::NoDecoder.into())
}

/// How a picture was read.
#[derive(Clone, Debug, Serialize)]
pub struct Shot {
    /// From state 0 up.
    pub colours: Vec<Colour>,
    corners: [[i32; 2]; 4],
    pub sure: bool,
    #[serde(skip)]
    pub board: Board,
    #[serde(skip)]
    pub sighting: Sighting,
    /// Whether the states are known: they were given, or there are two.
    #[serde(skip)]
    pub is_ordered: bool,
    /// The state of the colour in which every cell must end, if that was given.
    #[serde(skip)]
    pub goal_state: Option<u8>,
}

/// What is known of a puzzle before its picture is read.
#[derive(Clone, Copy, Default)]
pub struct Expected {
    pub sizing: Option<Sizing>,
    pub states: Option<u8>,
    pub has_hexagons: bool,
}

/// The only colour of a board is not the goal's if it has another name, and the square of their distance passes this.
const OTHER_COLOUR_COST: u32 = 80 * 80;
/// A colour that was named but not seen may have been merged with one that was, if the square of their distance is less.
const MERGED_COLOUR_COST: u32 = 20 * 20;

/// Whether one of the states' `colours` was not seen, and is so like one that was that the two may have been read as one.
fn may_have_merged(sighting: &Sighting, colours: &[Colour]) -> bool {
    let is_seen = |colour: &Colour| sighting.colours.contains(&colour.0);
    let (seen, unseen): (Vec<Colour>, Vec<Colour>) = colours.iter().copied().partition(is_seen);
    let is_like_one_seen = |colour: Colour| seen.iter().any(|other| other.distance(colour) < MERGED_COLOUR_COST);
    unseen.into_iter().any(is_like_one_seen)
}

impl Shot {
    pub fn read(picture: &Picture, expected: Expected, guide: &Guide) -> Result<Self> {
        let mut sighting = sight(picture, expected, guide.corners)?;
        let found: Vec<Colour> = sighting.colours.iter().copied().map(Colour).collect();
        let (colours, state_of) = match (&guide.colours, guide.goal_colour, &found[..]) {
            (Some(given), ..) if given.len() < found.len() && sighting.doubts.is_empty() => {
                return Err(order_needed(&sighting));
            }
            (Some(given), ..) => swatch::matched(&sighting, given).within(&Origin::Option("colours"))?,
            (None, Some(Swatch::Colour(goal)), &[only])
                if goal.names() != only.names() && goal.distance(only) > OTHER_COLOUR_COST =>
            {
                (vec![goal, only], vec![1])
            }
            (None, ..) => (found, (0..=u8::MAX).collect()),
        };
        if colours.len() < sighting.colours.len() || may_have_merged(&sighting, &colours) {
            sighting.doubts.insert(Doubt::Colours);
        }
        if guide.colours.is_some() || guide.goal_colour.is_some() {
            sighting.doubts.remove(&Doubt::Lit);
        }
        let count = colours.len().max(2) as u8;
        let states = expected.states.unwrap_or(count);
        if states < count {
            return Err(ShotFault::FewStates { colours: count }.into());
        }
        let cells = Vec::from_iter(
            sighting
                .cells
                .iter()
                .map(|cell| cell.map(|colour| state_of[usize::from(colour)])),
        );
        // The goal may be a state that no cell is in, so it is sought among all the states.
        let of_states = Sighting {
            cells: cells.clone(),
            colours: colours.iter().map(|colour| colour.0).collect(),
            ..sighting.clone()
        };
        let goal_state = guide.goal_colour.map(|goal| goal.nearest(&of_states)).transpose();
        let goal_state = goal_state
            .within(&Origin::Option("goal_colour"))?
            .map(|state| state as u8);
        Ok(Self {
            board: Board::from_cells(sighting.frame.rows, sighting.frame.columns, states, cells)?,
            corners: sighting
                .frame
                .corners()
                .map(|corner| corner.map(|at| at.round() as i32)),
            sure: sighting.doubts.is_empty(),
            is_ordered: guide.colours.is_some() || (states == 2 && (colours.len() == 2 || goal_state.is_some())),
            goal_state,
            colours,
            sighting,
        })
    }

    pub fn has_hexagons(&self) -> bool {
        self.sighting.frame.tiles == Tiles::Hexagons
    }

    /// How a person can tell a state in the picture.
    pub fn look_of(&self, state: u8) -> Option<Look> {
        let columns = self.board.columns();
        let mut cells = (0..self.sighting.cells.len()).map(|cell| (cell / columns, cell % columns));
        let example = cells.find(|&(row, column)| self.board.get(row, column) == Some(state));
        // Symbols are told apart by their places.
        let rivals = if self.sighting.are_symbols {
            &[]
        } else {
            &self.colours[..]
        };
        Some(Look {
            colour: self.colours.get(usize::from(state))?.among(rivals),
            symbol_at: example.filter(|_| self.sighting.are_symbols),
        })
    }

    pub fn note(&self) -> Note {
        Note::Picture(Arc::new(self.clone()))
    }

    /// Whether the reader doubts more than which colour is lit.
    pub fn doubts_board(&self) -> bool {
        self.sighting.doubts.iter().any(|&doubt| doubt != Doubt::Lit)
    }

    /// Refuses to go on with a board that may be misread, unless the person says that it is theirs.
    pub fn check_sure(&self, guide: &Guide, host: &dyn Host) -> Result<()> {
        if guide.as_read || !self.doubts_board() {
            return Ok(());
        }
        let seen = Arc::new(Doubted(self.clone()));
        let answer = host.can_ask().then(|| host.ask(&IsThisYours(&seen))).flatten();
        match answer.map(|answer| YES.contains(&answer.trim().to_lowercase().as_str())) {
            Some(true) => Ok(()),
            Some(false) => Err(ShotFault::Misread.into()),
            None => {
                let as_read = Way::new(
                    |voice| say!(voice, "this is my board", "这就是我的棋盘"),
                    "as_read",
                    None,
                );
                Err(Fault::from(ShotFault::Doubtful(seen)).asking([as_read]))
            }
        }
    }

    /// Refuses to go on with states that are a mere guess.
    pub fn check_order(&self) -> Result<()> {
        if self.is_ordered {
            Ok(())
        } else {
            Err(order_needed(&self.sighting))
        }
    }
}

/// A reading that a person must look at before it is used.
#[derive(Debug)]
pub struct Doubted(pub Shot);

/// The question about such a reading.
pub struct IsThisYours<'a>(pub &'a Doubted);

const YES: [&str; 4] = ["y", "yes", "是", "对"];

/// What a state looks like.
#[derive(Clone, Copy)]
pub struct Look {
    pub colour: Named,
    /// If it is a symbol: the row and the column, from 0, of a cell that shows it.
    pub symbol_at: Option<(usize, usize)>,
}

fn order_needed(sighting: &Sighting) -> Fault {
    if !sighting.are_symbols {
        let found = sighting.colours.clone();
        return ShotFault::ColoursNeeded { found }.into();
    }
    let first_cell = |symbol: usize| sighting.cells.iter().position(|&cell| cell == Some(symbol as u8));
    let columns = sighting.frame.columns;
    let cells = (0..sighting.colours.len()).filter_map(first_cell);
    ShotFault::SymbolsNeeded {
        cells: cells.map(|cell| (cell / columns, cell % columns)).collect(),
    }
    .into()
}

fn sight(picture: &Picture, expected: Expected, corners: Option<[Point; 4]>) -> Result<Sighting> {
    let size = match expected.sizing {
        Some(Sizing::Exact(Size { rows, columns })) if rows.min(columns) == 0 || rows.max(columns) > MOST_SIDE => {
            return Err(ShotFault::Side.into());
        }
        Some(Sizing::Exact(Size { rows, columns })) => Some((rows, columns)),
        _ => None,
    };
    let Some(corners) = corners else {
        let find = |sought| alloff_sight::find(picture, sought);
        let is_of_hexagons = |sighting: &Sighting| sighting.frame.tiles == Tiles::Hexagons;
        let hexagons = expected.has_hexagons.then(|| find(Sought::Hexagons)).flatten();
        let any = || find(size.map_or(Sought::Any, |(rows, columns)| Sought::Size(rows, columns)));
        return hexagons
            .filter(is_of_hexagons)
            .or_else(any)
            .ok_or_else(|| ShotFault::NoGrid.into());
    };
    let frame = || {
        let Picture { width, height, .. } = picture;
        let (rows, columns) = size.ok_or(ShotFault::CornersNeedSize)?;
        if !corners
            .iter()
            .all(|[x, y]| (0.0..=*width as f32).contains(x) && (0.0..=*height as f32).contains(y))
        {
            return Err(ShotFault::CornerOutside {
                width: *width,
                height: *height,
            });
        }
        Frame::new(rows, columns, corners).ok_or(ShotFault::CornersOrder)
    };
    Ok(alloff_sight::read_within(
        picture,
        &frame().map_err(Fault::from).within(&Origin::Option("corners"))?,
    ))
}

/// A screenshot, and how it was read.
pub struct Source {
    pub picture: Picture,
    pub shot: Shot,
}
