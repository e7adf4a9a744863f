//! The options that say how to read a picture.

use super::Swatch;
use super::fault::ShotFault;
use crate::fault::Result;
use crate::option::{Context, Form, Kind, NATIVE, Type, options};
use crate::value::Value;
use alloff_sight::Point;

options! {
    /// What a person says of a picture. Any of it but `as_read` makes a picture a screenshot.
    #[derive(Clone, Default)]
    #[option(heading("Screenshot"), of_puzzle(), only_on(NATIVE))]
    pub struct Guide {
        /// Look for a drawn board, even in a black and white picture that does not seem to be one
        pub screenshot: bool,
        /// The centres of the four corner cells in pixels, clockwise from the top left. It needs {size}
        #[option(value_name("X,Y,X,Y,X,Y,X,Y"))]
        pub corners: Option<[Point; 4]>,
        /// The game's colours as names or #rrggbb, starting with the one for off. For symbols, name a cell that shows each, as in r1c2
        #[option(alias("colors"), value_name("A,B[,C...]"), default_told("a guess, if there are two"))]
        pub colours: Option<Vec<Swatch>>,
        /// The colour in which every cell must end: a name, #rrggbb, or a cell that has it now, as in r1c2
        #[option(alias("goal-color"), value_name("COLOUR"), conflicts(&["goal", "links", "matrix", "batch"]))]
        pub goal_colour: Option<Swatch>,
        /// Go on with the board that was read, even if its size, its holes or its colours are in doubt
        pub as_read: bool,
    }
}

impl Guide {
    pub fn is_given(&self) -> bool {
        let Self {
            screenshot,
            corners,
            colours,
            goal_colour,
            as_read: _,
        } = self;
        *screenshot || corners.is_some() || colours.is_some() || goal_colour.is_some()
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
