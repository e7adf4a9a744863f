//! The shapes that every picture is made of.

/// Red, green and blue.
pub type Colour = [u8; 3];

#[derive(Clone, Copy)]
pub enum TextSize {
    Small,
    Large,
    /// For a figure that is printed small.
    Huge,
}

impl TextSize {
    /// The size of the font. The first two match the letters of a PNG.
    pub fn pixels(self) -> usize {
        match self {
            Self::Small => 13,
            Self::Large => 20,
            Self::Huge => 32,
        }
    }

    /// The width of a character, at most.
    pub fn character_width(self) -> usize {
        (self.pixels() * 3).div_ceil(5)
    }
}

pub enum Shape {
    /// A square with round corners; a disc, if the radius is half the side.
    Square {
        x: usize,
        y: usize,
        side: usize,
        radius: usize,
        colour: Colour,
    },
    /// A convex shape, with its corners clockwise.
    Polygon { corners: Vec<[f32; 2]>, colour: Colour },
    /// Text centred on a point.
    Label {
        x: usize,
        y: usize,
        text: String,
        size: TextSize,
        colour: Colour,
    },
}
