//! A screenshot or a photo as a board.

mod colours;
#[cfg(feature = "screenshots")]
mod decode;
mod pixels;

pub use colours::{Colour, NAMES};
#[cfg(feature = "screenshots")]
pub(super) use decode::decode;
pub use pixels::MOST_PIXELS;
pub(super) use pixels::of_lights;

use crate::fault::{Fault, Origin, Result, Shape, ShotFault, Within};
use crate::host::Note;
use crate::option::{Context, Form, Kind, NATIVE, Type, options};
use crate::value::Value;
use alloff::lights::Board;
use alloff::lights::Size;
use alloff_sight::{Doubt, Frame, MOST_SIDE, Picture, Point, Sighting};
use serde::Serialize;

#[cfg(not(feature = "screenshots"))]
pub(super) fn decode(_: &[u8]) -> Result<Picture> {
    Err(ShotFault::NoDecoder.into())
}

options! {
    /// What a person says of a picture. Any of it makes a picture a screenshot.
    #[derive(Clone, Default)]
    #[option(heading("Screenshot"), of_puzzle(), only_on(NATIVE))]
    pub struct Guide {
        /// Look for a drawn board, even in a black and white picture
        pub screenshot: bool,
        /// The centres of the four corner cells in pixels, clockwise from the top left. It needs {size}
        #[option(value_name("X,Y,X,Y,X,Y,X,Y"))]
        pub corners: Option<[Point; 4]>,
        /// The game's colours as names or #rrggbb, starting with the one for off
        #[option(alias("colors"), value_name("A,B[,C...]"), default_told("a guess, if there are two"))]
        pub colours: Option<Vec<Colour>>,
    }
}

impl Guide {
    pub fn is_given(&self) -> bool {
        let Self {
            screenshot,
            corners,
            colours,
        } = self;
        *screenshot || corners.is_some() || colours.is_some()
    }
}

/// Eight numbers: in lists, or in text with any brackets or spaces between them.
impl Kind for [Point; 4] {
    const TYPE: Type = Type::new(
        Form::Text,
        "Sequence[float] | Sequence[Sequence[float]] | str",
        "readonly number[] | readonly (readonly number[])[] | string",
    );

    fn read(value: Value, _: Context) -> Result<Self> {
        let is_gap = |c: char| c.is_whitespace() || ",，;()（）[]".contains(c);
        let mut numbers: Vec<f32> = Vec::new();
        for part in value.flattened() {
            match part {
                Value::Small(number) => numbers.push(number as f32),
                Value::Real(number) => numbers.push(number as f32),
                Value::Text(text) => {
                    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
                        numbers.push(word.parse().map_err(|_| ShotFault::CornersForm)?);
                    }
                }
                _ => return Err(ShotFault::CornersForm.into()),
            }
        }
        match numbers.as_chunks() {
            (&[first, second, third, fourth], []) => Ok([first, second, third, fourth]),
            _ => Err(ShotFault::CornersForm.into()),
        }
    }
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
                return Err(ShotFault::ColoursNeeded {
                    found: sighting.colours,
                }
                .into());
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
        let cells = sighting
            .cells
            .iter()
            .map(|cell| cell.map(|colour| state_of[usize::from(colour)]));
        Ok(Self {
            board: Board::from_cells(sighting.frame.rows, sighting.frame.columns, states, cells)?,
            corners: sighting
                .frame
                .corners()
                .map(|corner| corner.map(|at| at.round() as i32)),
            sure: sighting.doubts.is_empty(),
            is_ordered: guide.colours.is_some() || (colours.len() == 2 && states == 2),
            colours,
            sighting,
        })
    }

    pub fn note(&self) -> Note {
        Note::Picture {
            board: self.board.clone(),
            colours: self.colours.iter().map(|colour| colour.0).collect(),
        }
    }

    /// Refuses to go on with states that are a mere guess.
    pub fn check_order(&self) -> Result<()> {
        if self.is_ordered {
            Ok(())
        } else {
            Err(ShotFault::ColoursNeeded {
                found: self.sighting.colours.clone(),
            }
            .into())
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
