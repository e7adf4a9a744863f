//! The pixels of a PNG, a JPEG or a WebP, the right way up.

use super::fault::ShotFault;
use super::pixels::check_size;
use crate::fault::{Fault, Result};
use alloff_sight::Picture;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use std::io::Cursor;

/// Whether a JPEG's scans are followed by its last marker. The decoder would paint what is missing grey.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    // Segments are skipped by their lengths, since a thumbnail within one has a last marker of its own.
    let mut rest = &bytes[2..];
    while let &[0xff, 0xc0..=0xd9 | 0xdb..=0xfe, high, low, ..] = rest {
        rest = rest
            .get(2 + usize::from(u16::from_be_bytes([high, low]))..)
            .unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == [0xff, 0xd9])
}

pub fn decode(bytes: &[u8]) -> Result<Picture> {
    let damaged = |_: ImageError| Fault::from(ShotFault::Damaged);
    let format = image::guess_format(bytes)
        .ok()
        .filter(ImageFormat::reading_enabled)
        .ok_or(ShotFault::OtherFormat)?;
    if format == ImageFormat::Jpeg && !jpeg_is_whole(bytes) {
        return Err(ShotFault::CutOff.into());
    }
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    let width = image.width() as usize;
    let height = image.height() as usize;
    Ok(if image.color().has_alpha() {
        Picture::from_rgba(width, &image.into_rgba8())
    } else {
        Picture {
            width,
            height,
            pixels: image.into_rgb8().as_chunks().0.to_vec(),
        }
    })
}
