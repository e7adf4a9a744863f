//! Where the squares, hexagons or triangles of a grid lie, in pixels.

use super::shape::{Colour, Shape};
use crate::lights::drawing::{Tiling, points_up};

const ROOT_3: f32 = 1.732_050_8;

pub struct Tiles {
    pub tiling: Tiling,
    /// The width of the circle that fits in a tile.
    pub tile: usize,
    /// The top left of the grid.
    pub corner: [usize; 2],
}

impl Tiles {
    /// From the corner, in widths of that circle.
    fn offset(&self, row: usize, column: usize) -> [f32; 2] {
        let down = row as f32;
        let across = column as f32;
        match self.tiling {
            Tiling::Square => [across + 0.5, down + 0.5],
            Tiling::Hex => [
                across + 0.5 + (row % 2) as f32 / 2.0,
                down * ROOT_3 / 2.0 + 1.0 / ROOT_3,
            ],
            Tiling::Triangle => [
                (across + 1.0) * ROOT_3 / 2.0,
                down * 1.5 + if points_up(row, column) { 1.0 } else { 0.5 },
            ],
        }
    }

    fn pixel(&self, offset: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.corner[axis] as f32 + offset[axis] * self.tile as f32)
    }

    pub fn centre(&self, row: usize, column: usize) -> [usize; 2] {
        self.pixel(self.offset(row, column)).map(|at| at as usize)
    }

    /// The side of a square whose corners are near enough inside a tile for signs to go there.
    pub fn room(&self) -> usize {
        if self.tiling == Tiling::Square {
            self.tile
        } else {
            self.tile * 13 / 16
        }
    }

    pub fn middle_of(&self, row: usize) -> usize {
        self.centre(row, 0)[1].midpoint(self.centre(row, 1)[1])
    }

    pub fn far_corner(&self, rows: usize, columns: usize) -> [usize; 2] {
        let down = rows as f32;
        let across = columns as f32;
        let offset = match self.tiling {
            Tiling::Square => [across, down],
            Tiling::Hex => [across + 0.5, (down - 1.0) * ROOT_3 / 2.0 + 2.0 / ROOT_3],
            Tiling::Triangle => [(across + 1.0) * ROOT_3 / 2.0, down * 1.5],
        };
        self.pixel(offset).map(|at| at.ceil() as usize)
    }

    pub fn outline(&self, row: usize, column: usize, colour: Colour) -> Shape {
        let tile = self.tile;
        let gap = self.tile.div_ceil(28);
        // The first corner is straight above the centre, or straight below it.
        let (count, is_above) = match self.tiling {
            Tiling::Square => {
                let x = self.corner[0] + column * tile + gap;
                let y = self.corner[1] + row * tile + gap;
                return Shape::Square {
                    x,
                    y,
                    side: tile - 2 * gap,
                    radius: tile / 7,
                    colour,
                };
            }
            Tiling::Hex => (6, true),
            Tiling::Triangle => (3, points_up(row, column)),
        };
        let turn = std::f32::consts::TAU / count as f32;
        let radius = (tile as f32 / 2.0 - gap as f32) / (turn / 2.0).cos() * if is_above { 1.0 } else { -1.0 };
        let [x, y] = self.pixel(self.offset(row, column));
        let corner = |i: u8| {
            [
                x + radius * (f32::from(i) * turn).sin(),
                y - radius * (f32::from(i) * turn).cos(),
            ]
        };
        Shape::Polygon {
            corners: (0..count).map(corner).collect(),
            colour,
        }
    }
}
