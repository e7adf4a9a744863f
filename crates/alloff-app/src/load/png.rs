//! A PNG with a pixel for each light.

use crate::fault::FileFault;
use crate::fault::MOST_BYTES;
use crate::fault::{Fault, Result};
use alloff::lights::Board;
use png::{ColorType, DecodeOptions, Decoder, DecodingError, Transformations};
use std::io::Cursor;

/// The decoder's own words are about its internals, and the mend is always the same.
fn damaged(_: DecodingError) -> Fault {
    FileFault::PngDamaged.into()
}

/// Whether the samples of a colour and of its alpha are black, or white. `None` is any other colour.
fn is_black(colour: &[u8], alpha: &[u8]) -> Option<bool> {
    let all_are = |bytes: &[u8], level| bytes.iter().all(|&byte| byte == level);
    let is_black = all_are(colour, 0);
    (all_are(alpha, u8::MAX) && (is_black || all_are(colour, u8::MAX))).then_some(is_black)
}

/// How the pixels of a decoded row are stored.
enum Pixels {
    Samples {
        colour_bytes: usize,
        bytes: usize,
    },
    /// The decoder would expand an index past the palette to black, so indices are looked up here.
    Indexed {
        bits: usize,
        palette: Vec<Option<bool>>,
    },
}

impl Pixels {
    fn is_black(&self, line: &[u8], column: usize) -> Result<Option<bool>> {
        match *self {
            Self::Samples { colour_bytes, bytes } => {
                let (colour, alpha) = line[column * bytes..][..bytes].split_at(colour_bytes);
                Ok(is_black(colour, alpha))
            }
            Self::Indexed { bits, ref palette } => {
                let index = usize::from(line[column * bits / 8]) >> (8 - bits - column * bits % 8) & ((1 << bits) - 1);
                palette
                    .get(index)
                    .copied()
                    .ok_or_else(|| FileFault::PngPalette { index }.into())
            }
        }
    }
}

/// Black is on. `None` if any pixel is neither black nor white; otherwise every checksum is verified.
pub fn read_png(bytes: &[u8]) -> Result<Option<Board>> {
    let mut options = DecodeOptions::default();
    options.set_ignore_checksums(false);
    options.set_skip_ancillary_crc_failures(false);
    let mut decoder = Decoder::new_with_options(Cursor::new(bytes), options);
    let is_indexed = decoder.read_header_info().map_err(damaged)?.color_type == ColorType::Indexed;
    decoder.set_transformations(if is_indexed {
        Transformations::IDENTITY
    } else {
        Transformations::EXPAND
    });
    let mut reader = decoder.read_info().map_err(damaged)?;

    let info = reader.info();
    let (kind, depth) = reader.output_color_type();
    let pixels = if is_indexed {
        let alpha = |index| {
            info.trns
                .as_deref()
                .and_then(|alphas| alphas.get(index..=index))
                .unwrap_or_default()
        };
        let colours = info.palette.as_deref().unwrap_or_default().chunks_exact(3).enumerate();
        Pixels::Indexed {
            bits: depth as usize,
            palette: colours.map(|(index, colour)| is_black(colour, alpha(index))).collect(),
        }
    } else {
        let sample = depth as usize / 8;
        Pixels::Samples {
            colour_bytes: sample * if kind.samples() < 3 { 1 } else { 3 },
            bytes: sample * kind.samples(),
        }
    };
    let rows = info.height as usize;
    let columns = info.width as usize;
    let mut board = Board::off(rows, columns, 2)?;
    let mut fill = |row: usize, line: &[u8]| -> Result<bool> {
        for column in 0..columns {
            match pixels.is_black(line, column)? {
                Some(true) => board.set(row, column, 1)?,
                Some(false) => {}
                None => return Ok(false),
            }
        }
        Ok(true)
    };
    if info.interlaced {
        let mut image = vec![
            0;
            reader
                .output_buffer_size()
                .filter(|&size| size <= MOST_BYTES)
                .ok_or(FileFault::PictureTooLarge)?
        ];
        let frame = reader.next_frame(&mut image).map_err(damaged)?;
        for (row, line) in image.chunks(frame.line_size).enumerate() {
            if !fill(row, line)? {
                return Ok(None);
            }
        }
    } else {
        let mut row = 0;
        while let Some(line) = reader.next_row().map_err(damaged)? {
            if !fill(row, line.data())? {
                return Ok(None);
            }
            row += 1;
        }
    }
    reader.finish().map_err(damaged)?;
    Ok(Some(board))
}
