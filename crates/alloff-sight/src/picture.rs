//! Pixels, and the two ways in which they are resampled.

use crate::geometry::{Point, Projection};
use std::borrow::Cow;

pub type Rgb = [u8; 3];

/// No picture is studied at more pixels than this.
const MOST_STUDIED: f64 = 600e3;

#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub pixels: Vec<Rgb>,
}

impl Picture {
    /// Lays whole rows of red, green, blue and alpha on white.
    pub fn from_rgba(width: usize, bytes: &[u8]) -> Self {
        let height = (bytes.len() / 4).checked_div(width).unwrap_or(0);
        let on_white = |&[red, green, blue, alpha]: &[u8; 4]| {
            [red, green, blue].map(|level| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8)
        };
        Self {
            width,
            height,
            pixels: bytes.as_chunks().0[..width * height].iter().map(on_white).collect(),
        }
    }

    /// How many times smaller the picture must be made before it is studied.
    pub(crate) fn shrinking_factor(&self) -> usize {
        ((self.pixels.len() as f64 / MOST_STUDIED).sqrt().ceil() as usize).max(1)
    }

    /// A smaller picture, each pixel of which is the mean of a square of `factor` by `factor` pixels.
    pub(crate) fn shrunk_by(&self, factor: usize) -> Cow<'_, Self> {
        if factor <= 1 || self.pixels.is_empty() {
            return Cow::Borrowed(self);
        }
        let width = self.width.div_ceil(factor);
        let height = self.height.div_ceil(factor);
        let mut pixels = Vec::with_capacity(width * height);
        for band in self.pixels.chunks(self.width * factor) {
            // Red, green, blue, and the number of pixels.
            let mut sums = vec![[0u64; 4]; width];
            for row in band.chunks(self.width) {
                for (sum, run) in sums.iter_mut().zip(row.chunks(factor)) {
                    for &[red, green, blue] in run {
                        *sum = [
                            sum[0] + u64::from(red),
                            sum[1] + u64::from(green),
                            sum[2] + u64::from(blue),
                            sum[3] + 1,
                        ];
                    }
                }
            }
            pixels.extend(
                sums.iter()
                    .map(|sum| [0, 1, 2].map(|i| (sum[i] as f32 / sum[3] as f32 + 0.5) as u8)),
            );
        }
        Cow::Owned(Self { width, height, pixels })
    }

    /// The same picture, with its rows as columns.
    pub(crate) fn transposed(&self) -> Self {
        let pixel = |i: usize| self.pixels[i % self.height * self.width + i / self.height];
        Self {
            width: self.height,
            height: self.width,
            pixels: (0..self.pixels.len()).map(pixel).collect(),
        }
    }

    /// A new picture, each point of which shows the point of this one that `source` takes it to.
    pub(crate) fn warped(&self, width: usize, height: usize, source: &Projection) -> Self {
        let pixel = |i: usize| self.at(source.apply([(i % width) as f32 + 0.5, (i / width) as f32 + 0.5]));
        Self {
            width,
            height,
            pixels: (0..width * height).map(pixel).collect(),
        }
    }

    /// The colour at a point, mixed from its four nearest pixels. A point outside the picture is black.
    fn at(&self, [x, y]: Point) -> Rgb {
        if !(0.0..self.width as f32).contains(&x) || !(0.0..self.height as f32).contains(&y) {
            return [0; 3];
        }
        let around = |at: f32, length: usize| {
            let at = (at - 0.5).max(0.0);
            (
                at as usize,
                (at as usize + 1).min(length - 1),
                at - (at as usize) as f32,
            )
        };
        let (left, right, across) = around(x, self.width);
        let (top, bottom, down) = around(y, self.height);
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        [0, 1, 2].map(|i| {
            let row = |y: usize| {
                mix(
                    self.pixels[y * self.width + left][i].into(),
                    self.pixels[y * self.width + right][i].into(),
                    across,
                )
            };
            (mix(row(top), row(bottom), down) + 0.5) as u8
        })
    }
}
