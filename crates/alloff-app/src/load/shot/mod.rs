//! A screenshot or a photo as a board.

mod colours;
mod decode;

pub use colours::{Colour, NAMES, colours};
pub use decode::MOST_PIXELS;
pub(super) use decode::{decode, of_lights};

use crate::fault::{Fault, Origin, Result, Shape, ShotFault, Within};
use crate::host::Note;
use alloff::lights::Board;
use alloff::lights::Size;
use alloff_sight::{Doubt, Frame, MOST_SIDE, Picture, Point, Sighting};
use serde::Serialize;

/// What a person says of a picture. Any of it makes a picture a screenshot.
#[derive(Clone, Default)]
pub struct Guide {
    pub is_screenshot: bool,
    /// The centres of the corner cells, clockwise from the top left.
    pub corners: Option<[Point; 4]>,
    /// From state 0 up.
    pub colours: Option<Vec<Colour>>,
}

impl Guide {
    pub fn is_given(&self) -> bool {
        self.is_screenshot || self.corners.is_some() || self.colours.is_some()
    }
}

/// Eight numbers, with any brackets or spaces between them.
pub fn corners(text: &str) -> Result<[Point; 4]> {
    let words = text.split(|c: char| c.is_whitespace() || ",，;()（）[]".contains(c)).filter(|word| !word.is_empty());
    let numbers: Option<Vec<f32>> = words.map(|word| word.parse().ok()).collect();
    let corners =
        numbers.filter(|numbers| numbers.len() == 8).and_then(|numbers| numbers.as_chunks().0.try_into().ok());
    corners.ok_or_else(|| ShotFault::CornersForm.into())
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
}

impl Shot {
    pub fn read(picture: &Picture, shape: Option<Shape>, states: Option<u8>, guide: &Guide) -> Result<Self> {
        let mut sighting = sight(picture, shape, guide.corners)?;
        let found: Vec<Colour> = sighting.colours.iter().copied().map(Colour).collect();
        let (colours, state_of) = match &guide.colours {
            Some(given) if given.len() < found.len() && sighting.doubts.is_empty() => {
                return Err(ShotFault::ColoursNeeded { found: sighting.colours }.into());
            }
            Some(given) => colours::matched(&found, given),
            None => (found, (0..=u8::MAX).collect()),
        };
        if colours.len() < sighting.colours.len() {
            sighting.doubts.insert(Doubt::Colours);
        }
        let count = colours.len().max(2) as u8;
        let states = states.unwrap_or(count);
        if states < count {
            return Err(ShotFault::FewStates { colours: count }.into());
        }
        let cells = sighting.cells.iter().map(|cell| cell.map(|colour| state_of[usize::from(colour)]));
        Ok(Self {
            board: Board::from_cells(sighting.frame.rows, sighting.frame.columns, states, cells)?,
            corners: sighting.frame.corners().map(|corner| corner.map(|at| at.round() as i32)),
            sure: sighting.doubts.is_empty(),
            is_ordered: guide.colours.is_some() || (colours.len() == 2 && states == 2),
            colours,
            sighting,
        })
    }

    pub fn note(&self) -> Note {
        Note::Picture { board: self.board.clone(), colours: self.colours.iter().map(|colour| colour.0).collect() }
    }

    /// Refuses to go on with states that are a mere guess.
    pub fn check_order(&self) -> Result<()> {
        if self.is_ordered {
            Ok(())
        } else {
            Err(ShotFault::ColoursNeeded { found: self.sighting.colours.clone() }.into())
        }
    }
}

fn sight(picture: &Picture, shape: Option<Shape>, corners: Option<[Point; 4]>) -> Result<Sighting> {
    let size = match shape {
        Some(Shape::Exact(Size { rows, columns })) if rows.min(columns) == 0 || rows.max(columns) > MOST_SIDE => {
            return Err(ShotFault::Side.into());
        }
        Some(Shape::Exact(Size { rows, columns })) => Some((rows, columns)),
        _ => None,
    };
    let Some(corners) = corners else {
        return alloff_sight::find(picture, size).ok_or_else(|| ShotFault::NoGrid.into());
    };
    let frame = || {
        let (Picture { width, height, .. }, (rows, columns)) = (picture, size.ok_or(ShotFault::CornersNeedSize)?);
        if !corners.iter().all(|[x, y]| (0.0..=*width as f32).contains(x) && (0.0..=*height as f32).contains(y)) {
            return Err(ShotFault::CornerOutside { width: *width, height: *height });
        }
        Frame::new(rows, columns, corners).ok_or(ShotFault::CornersOrder)
    };
    Ok(alloff_sight::read_within(picture, &frame().map_err(Fault::from).within(&Origin::Option("--corners"))?))
}
