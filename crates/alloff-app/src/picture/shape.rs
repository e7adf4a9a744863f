//! The shapes that every picture is made of.

/// Red, green and blue.
pub type Colour = [u8; 3];

#[derive(Clone, Copy)]
pub enum TextSize {
    Small,
    Large,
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
