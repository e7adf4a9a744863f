//! Paints a scene into a PNG.

use super::encoding_error;
use super::scene::{PAPER, Scene};
use super::shape::{Colour, Shape, TextSize};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};
use std::io::{self, Write};

pub struct Canvas {
    pub width: usize,
    pub pixels: Vec<Colour>,
}

impl Canvas {
    fn blend(&mut self, x: usize, y: usize, colour: Colour, cover: f32) {
        if let Some(pixel) = self.pixels.get_mut(y * self.width + x).filter(|_| x < self.width) {
            *pixel =
                [0, 1, 2].map(|i| (f32::from(pixel[i]) * (1.0 - cover) + f32::from(colour[i]) * cover + 0.5) as u8);
        }
    }

    pub fn paint(&mut self, shape: &Shape) {
        match *shape {
            Shape::Square {
                x,
                y,
                side,
                radius,
                colour,
            } => {
                // How far a pixel's centre is past the straight part of a side.
                let past = |i: usize| {
                    ((i as f32 + 0.5 - side as f32 / 2.0).abs() - (side as f32 / 2.0 - radius as f32)).max(0.0)
                };
                for (i, j) in (0..side).flat_map(|i| (0..side).map(move |j| (i, j))) {
                    self.blend(
                        x + j,
                        y + i,
                        colour,
                        (radius as f32 + 0.5 - past(i).hypot(past(j))).clamp(0.0, 1.0),
                    );
                }
            }
            Shape::Polygon { ref corners, colour } => self.polygon(corners, colour),
            Shape::Label {
                x,
                y,
                ref text,
                size,
                colour,
            } => self.label([x, y], text, size, 1, colour),
        }
    }

    fn polygon(&mut self, corners: &[[f32; 2]], colour: Colour) {
        let span = |axis: usize| {
            let ends = corners.iter().map(|corner| corner[axis]);
            ends.clone().fold(f32::MAX, f32::min) as usize..=ends.fold(0.0, f32::max) as usize
        };
        let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
        for (y, x) in span(1).flat_map(|y| span(0).map(move |x| (y, x))) {
            // How far the pixel's centre is inside a side.
            let inside = |(from, to): (&[f32; 2], &[f32; 2])| {
                let across = to[0] - from[0];
                let down = to[1] - from[1];
                (across * (y as f32 + 0.5 - from[1]) - down * (x as f32 + 0.5 - from[0]))
                    / (across * across + down * down).sqrt()
            };
            self.blend(
                x,
                y,
                colour,
                (sides().map(inside).fold(f32::MAX, f32::min) + 0.5).clamp(0.0, 1.0),
            );
        }
    }

    /// Centres a text, with each pixel of the font `scale` pixels wide.
    pub fn label(&mut self, [x, y]: [usize; 2], text: &str, size: TextSize, scale: usize, colour: Colour) {
        let height = match size {
            TextSize::Small => RasterHeight::Size16,
            TextSize::Large | TextSize::Huge => RasterHeight::Size24,
        };
        let advance = get_raster_width(FontWeight::Bold, height).max(8) * scale;
        let left = x.saturating_sub(advance * text.chars().count() / 2);
        let top = y.saturating_sub(height.val() * scale / 2);
        let glyph = |c| get_raster(c, FontWeight::Bold, height).or_else(|| get_raster('?', FontWeight::Bold, height));
        for (n, glyph) in text.chars().filter_map(glyph).enumerate() {
            for i in 0..glyph.height() * scale {
                let row = glyph.raster()[i / scale];
                for j in 0..row.len() * scale {
                    self.blend(
                        left + n * advance + j,
                        top + i,
                        colour,
                        f32::from(row[j / scale]) / 255.0,
                    );
                }
            }
        }
    }

    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width as u32, (self.pixels.len() / self.width) as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header().map_err(encoding_error)?;
        writer
            .write_image_data(self.pixels.as_flattened())
            .and_then(|()| writer.finish())
            .map_err(encoding_error)
    }
}

pub fn write(scene: &Scene, out: impl Write) -> io::Result<()> {
    let mut canvas = Canvas {
        width: scene.width,
        pixels: vec![PAPER; scene.width * scene.height],
    };
    for shape in &scene.shapes {
        canvas.paint(shape);
    }
    canvas.write(out)
}
