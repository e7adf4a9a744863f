//! PNG images with a pixel for each light.

use super::encoding_error;
use alloff::lights::Board;
use std::error::Error;
use std::io::{self, Read, Write};

/// The largest file, and the largest interlaced image once decoded: both are held whole.
const MOST_BYTES: usize = 512 << 20;

/// Black is on. Any colour but black and white is refused.
pub fn read_png(input: impl Read) -> Result<Board, Box<dyn Error>> {
    let too_large = || format!("the PNG is past the limit of {} MiB; save it as a PBM", MOST_BYTES >> 20);
    let damaged = |cause| format!("the PNG is damaged or cut off ({cause}); save it again");
    let mut bytes = Vec::new();
    if input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)? > MOST_BYTES {
        return Err(too_large().into());
    }
    let mut decoder = png::Decoder::new(io::Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (columns, rows) = (reader.info().width as usize, reader.info().height as usize);
    let mut board = Board::off(rows, columns, 2)?;
    let (kind, depth) = reader.output_color_type();
    let sample = depth as usize / 8;
    let colour_bytes = sample * if kind.samples() < 3 { 1 } else { 3 };
    let mut fill = |row: usize, line: &[u8]| -> Result<(), Box<dyn Error>> {
        for (column, pixel) in line.chunks_exact(sample * kind.samples()).enumerate() {
            let (colour, alpha) = pixel.split_at(colour_bytes);
            let all_are = |bytes: &[u8], level| bytes.iter().all(|&byte| byte == level);
            if all_are(colour, 0) && all_are(alpha, u8::MAX) {
                board.set(row, column, 1)?;
            } else if !all_are(pixel, u8::MAX) {
                let place = format!("row {}, column {}", row + 1, column + 1);
                return Err(format!("the pixel at {place} is neither black nor white; a PNG board has a pixel for each light, so type a screenshot in as text").into());
            }
        }
        Ok(())
    };
    if reader.info().interlaced {
        let mut image = vec![0; reader.output_buffer_size().filter(|&size| size <= MOST_BYTES).ok_or_else(too_large)?];
        let frame = reader.next_frame(&mut image).map_err(damaged)?;
        image.chunks(frame.line_size).enumerate().try_for_each(|(row, line)| fill(row, line))?;
    } else {
        for row in 0..rows {
            fill(row, reader.next_row().map_err(damaged)?.ok_or("the PNG has too few rows; save it again")?.data())?;
        }
    }
    Ok(board)
}

/// A button that is not pressed is white, and one pressed the most possible times is black.
pub fn write_png(presses: &Board, out: impl Write) -> io::Result<()> {
    let (columns, most) = (presses.columns(), usize::from(presses.states()) - 1);
    let mut encoder = png::Encoder::new(out, columns as u32, presses.rows() as u32);
    encoder.set_depth(if most == 1 { png::BitDepth::One } else { png::BitDepth::Eight });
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
