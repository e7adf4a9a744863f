//! PNG images with a pixel for each light.

use super::encoding_error;
use alloff::lights::Board;
use std::io::{self, Write};

/// A button that is not pressed is white, and one pressed the most possible times is black.
pub fn write_png(presses: &Board, out: impl Write) -> io::Result<()> {
    let columns = presses.columns();
    let most = usize::from(presses.states()) - 1;
    let mut encoder = png::Encoder::new(out, columns as u32, presses.rows() as u32);
    encoder.set_depth(if most == 1 {
        png::BitDepth::One
    } else {
        png::BitDepth::Eight
    });
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header().map_err(encoding_error)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(encoding_error)?;
    let mut line = vec![0; if most == 1 { columns.div_ceil(8) } else { columns }];
    let mut pressed = presses.nonzero().peekable();
    for row in 0..presses.rows() {
        line.fill(u8::MAX);
        while let Some((_, column, times)) = pressed.next_if(|press| press.0 == row) {
            if most == 1 {
                line[column / 8] ^= 0x80 >> (column % 8)
            } else {
                line[column] -= (255 * usize::from(times) / most) as u8
            }
        }
        stream.write_all(&line)?;
    }
    stream.finish().map_err(encoding_error)?;
    writer.finish().map_err(encoding_error)
}
