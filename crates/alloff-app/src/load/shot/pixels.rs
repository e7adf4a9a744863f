//! The limit on a picture, and a black and white image as one.

use super::fault::ShotFault;
use crate::fault::{Result, Way};
use crate::say;
use alloff::Reading;
use alloff::lights::{Board, Size, Sizing};
use alloff_sight::{Picture, Sought};

pub const MOST_PIXELS: usize = 1 << 26;
/// A larger image is not searched for a drawn grid.
const MOST_SEARCHED_PIXELS: usize = 1 << 23;
/// A smaller image has no room for a drawn board.
const LEAST_DRAWN_SIDE: usize = 20;
/// So many rows are enough to tell strokes from lights.
const SAMPLED_ROWS: usize = 256;
/// In a drawing, at least this percentage of the ink lies in strokes of three pixels. Random lights have 44.
const PERCENT_IN_STROKES: usize = 85;

pub fn check_size(width: usize, height: usize) -> Result<()> {
    let fits = width.checked_mul(height).is_some_and(|pixels| pixels <= MOST_PIXELS);
    if fits {
        Ok(())
    } else {
        Err(ShotFault::TooLarge {
            width,
            height,
            most: MOST_PIXELS,
        }
        .into())
    }
}

/// A black and white image that was read with a pixel for each light.
pub fn of_lights(image: &Board) -> Result<Picture> {
    let width = image.columns();
    let height = image.rows();
    check_size(width, height)?;
    let mut pixels = vec![[u8::MAX; 3]; width * height];
    for (row, column, _) in image.nonzero() {
        pixels[row * width + column] = [0; 3];
    }
    Ok(Picture { width, height, pixels })
}

/// Whether a black and white image is a drawing, and so has no pixel for each light.
pub fn looks_drawn(image: &Board) -> bool {
    let pixels = image.rows() * image.columns();
    if image.rows().min(image.columns()) < LEAST_DRAWN_SIDE || pixels > MOST_PIXELS {
        return false;
    }
    // The ink is the rarer colour.
    let ink = Some(u8::from(image.total() < pixels as u64 / 2));
    let rows = (0..image.rows()).step_by(image.rows().div_ceil(SAMPLED_ROWS));
    let places = rows.flat_map(|row| (0..image.columns()).map(move |column| (row, column)));
    let inked: Vec<_> = places.filter(|&(row, column)| image.get(row, column) == ink).collect();
    let begins_stroke = |&&(row, column): &&(usize, usize)| {
        (1..3).all(|step| image.get(row + step, column) == ink)
            || (1..3).all(|step| image.get(row, column + step) == ink)
    };
    let has_strokes = 100 * inked.iter().filter(begins_stroke).count() > PERCENT_IN_STROKES * inked.len();
    let has_grid = || of_lights(image).is_ok_and(|picture| alloff_sight::find(&picture, Sought::Any).is_some());
    has_strokes || (pixels <= MOST_SEARCHED_PIXELS && has_grid())
}

/// The reading of an image in which each pixel is a light.
pub fn as_pixels(pixels: Size) -> Way {
    let Way { option, value, .. } = Reading::Sized(Sizing::Exact(pixels)).into();
    Way::new(
        |voice| say!(voice, "a light for each pixel", "每个像素是一盏灯"),
        option,
        value,
    )
}
