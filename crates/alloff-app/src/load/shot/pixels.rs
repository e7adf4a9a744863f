//! The limit on a picture, and a black and white image as one.

use super::fault::ShotFault;
use crate::fault::Result;
use alloff::lights::Board;
use alloff_sight::Picture;

pub const MOST_PIXELS: usize = 1 << 26;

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
