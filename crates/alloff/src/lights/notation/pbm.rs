//! The portable bitmap format, in which a black pixel is 1. Its binary form (P4) is already packed
//! rows, so they are copied a word at a time.

use crate::algebra::vectorised;
use crate::error::{Error, Result, error};
use crate::lights::model::Board;
use crate::lights::model::board::{Shape, last_word_mask};
use bytemuck::cast_slice_mut;
use std::io::{self, BufRead, BufReader, Read, Write};

/// Large enough to make system calls rare, and small enough to stay in the cache. From 128 KiB, glibc would start the
/// buffer 16 bytes into a page, and a Zen 3 processor copies a file to such a place up to six times more slowly.
const BUFFER_BYTES: usize = 96 << 10;

pub fn read_error(cause: io::Error) -> Error {
    error!(Read { cause: cause.into() })
}

pub fn write_error(cause: io::Error) -> Error {
    error!(Write { cause: cause.into() })
}

vectorised! {
    /// PBM puts the first pixel in a byte's top bit, and a board in its lowest.
    fn copy_from_pixels(bytes: &mut [u8], pixels: &[u8]) {
        for (byte, pixel) in bytes.iter_mut().zip(pixels) {
            *byte = pixel.reverse_bits();
        }
    }
}

vectorised! {
    fn copy_to_pixels(pixels: &mut [[u8; 8]], words: &[u64]) {
        for (pixels, word) in pixels.iter_mut().zip(words) {
            *pixels = word.reverse_bits().to_be_bytes();
        }
    }
}

/// Fills `bytes` with pixels straight from the reader's buffer. It returns false if the input ends too soon.
fn read_pixels(input: &mut impl BufRead, mut bytes: &mut [u8]) -> Result<bool> {
    while !bytes.is_empty() {
        let pixels = match input.fill_buf() {
            Ok([]) => return Ok(false),
            Ok(pixels) => pixels,
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
            Err(cause) => return Err(read_error(cause)),
        };
        let taken = pixels.len().min(bytes.len());
        copy_from_pixels(bytes, pixels);
        input.consume(taken);
        bytes = &mut bytes[taken..];
    }
    Ok(true)
}

pub struct RowReader<R> {
    input: BufReader<R>,
    pub shape: Shape,
    is_binary: bool,
    rows_read: usize,
}

impl<R: Read> RowReader<R> {
    /// Reads the header.
    pub fn new(input: R) -> Result<Self> {
        let mut input = BufReader::with_capacity(BUFFER_BYTES, input);
        let is_binary = match [next_byte(&mut input)?, next_byte(&mut input)?] {
            [Some(b'P'), Some(b'4')] => true,
            [Some(b'P'), Some(b'1')] => false,
            _ => {
                return Err(error!(NotPbm));
            }
        };
        let columns = side(&mut input)?;
        let shape = Shape::new(side(&mut input)?, columns, 2)?;
        shape.check_plain_size()?;
        Ok(Self {
            input,
            shape,
            is_binary,
            rows_read: 0,
        })
    }

    pub fn read_row(&mut self, row: &mut [u64]) -> Result<()> {
        let Shape { rows, columns, .. } = self.shape;
        self.rows_read += 1;
        let number = self.rows_read;
        let cut_off = || error!(PbmCutOff { row: number, rows });
        if self.is_binary {
            if !read_pixels(&mut self.input, &mut cast_slice_mut(row)[..columns.div_ceil(8)])? {
                return Err(cut_off());
            }
            for word in row.iter_mut() {
                *word = u64::from_le(*word);
            }
            row[(columns - 1) / 64] &= last_word_mask(columns);
            return Ok(());
        }
        row.fill(0);
        for column in 0..columns {
            match next_visible(&mut self.input)?.ok_or_else(cut_off)? {
                digit @ (b'0' | b'1') => row[column / 64] |= u64::from(digit & 1) << (column % 64),
                other => {
                    return Err(error!(PbmPixel {
                        row: number,
                        column: column + 1,
                        byte: other
                    }));
                }
            }
        }
        Ok(())
    }

    /// Refuses data past the last row: a second image, or what a wrong header left out.
    pub fn finish(mut self) -> Result<()> {
        let mut extra = if self.is_binary {
            next_byte(&mut self.input)?
        } else {
            next_visible(&mut self.input)?
        };
        if extra == Some(b'\n') {
            extra = next_byte(&mut self.input)?;
        }
        match (extra, next_byte(&mut self.input)?) {
            (None, _) => Ok(()),
            (Some(b'P'), Some(b'1'..=b'7')) => Err(error!(PbmSecondImage)),
            _ => Err(error!(PbmGoesOn {
                size: self.shape.size()
            })),
        }
    }
}

fn next_byte(input: &mut impl BufRead) -> Result<Option<u8>> {
    input.bytes().next().transpose().map_err(read_error)
}

/// The next byte, with a comment read as the line end that closes it.
fn next_uncommented(input: &mut impl BufRead) -> Result<Option<u8>> {
    let mut byte = next_byte(input)?;
    if byte == Some(b'#') {
        while !matches!(byte, None | Some(b'\n' | b'\r')) {
            byte = next_byte(input)?;
        }
    }
    Ok(byte)
}

fn next_visible(input: &mut impl BufRead) -> Result<Option<u8>> {
    loop {
        match next_uncommented(input)? {
            Some(byte) if byte.is_ascii_whitespace() => {}
            other => return Ok(other),
        }
    }
}

/// A number of the header, and the one blank after it.
fn side(input: &mut impl BufRead) -> Result<usize> {
    let mut byte = next_visible(input)?;
    let mut value = 0usize;
    while let Some(digit @ b'0'..=b'9') = byte {
        value = value.saturating_mul(10).saturating_add(usize::from(digit - b'0'));
        byte = next_uncommented(input)?;
    }
    let refusal = || error!(PbmHeader);
    byte.filter(u8::is_ascii_whitespace).map(|_| value).ok_or_else(refusal)
}

pub struct RowWriter<W> {
    output: W,
    /// It has room for a whole row of words after [`BUFFER_BYTES`].
    buffer: Vec<u8>,
    /// How much of the buffer is yet to be written.
    filled: usize,
    row_bytes: usize,
}

impl<W: Write> RowWriter<W> {
    pub fn new(output: W, shape: &Shape) -> Self {
        let mut buffer = format!("P4\n{} {}\n", shape.columns, shape.rows).into_bytes();
        let filled = buffer.len();
        let row_bytes = shape.columns.div_ceil(8);
        buffer.resize(BUFFER_BYTES + row_bytes.next_multiple_of(8), 0);
        Self {
            output,
            buffer,
            filled,
            row_bytes,
        }
    }

    pub fn write_row(&mut self, row: &[u64]) -> Result<()> {
        copy_to_pixels(self.buffer[self.filled..].as_chunks_mut().0, row);
        self.filled += self.row_bytes;
        if self.filled > BUFFER_BYTES {
            self.empty_buffer()?;
        }
        Ok(())
    }

    fn empty_buffer(&mut self) -> Result<()> {
        let filled = std::mem::take(&mut self.filled);
        self.output.write_all(&self.buffer[..filled]).map_err(write_error)
    }

    pub fn finish(mut self) -> Result<()> {
        self.empty_buffer()?;
        self.output.flush().map_err(write_error)
    }
}

impl Board {
    /// Reads a PBM image, plain (P1) or binary (P4), as a two-state board. Black is on. The reader
    /// needs no buffering.
    ///
    /// # Errors
    /// The image is malformed, cut off or past the [`limits`](crate::limits), or `input` fails.
    ///
    /// ```
    /// use alloff::lights::Board;
    ///
    /// let board = Board::read_pbm(&b"P1 3 2 010 110"[..])?;
    /// let mut binary = Vec::new();
    /// board.write_pbm(&mut binary)?;
    /// assert_eq!(binary, b"P4\n3 2\n\x40\xc0");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn read_pbm(input: impl Read) -> Result<Self> {
        let mut reader = RowReader::new(input)?;
        // Zeroed memory is not touched until it is written, so a lying header costs nothing.
        let mut board = reader.shape.board(reader.shape.zeros()?);
        for row in 0..board.rows() {
            board
                .shape
                .edit_row(&mut board.cells, row, |words| reader.read_row(words))?;
        }
        reader.finish().map(|()| board)
    }

    /// Writes a two-state board as a binary PBM image. Holes are white.
    ///
    /// # Errors
    /// The board has more than two states, or `output` fails.
    pub fn write_pbm(&self, output: impl Write) -> Result<()> {
        if self.states() != 2 {
            return Err(error!(PbmStates { states: self.states() }));
        }
        let mut writer = RowWriter::new(output, &self.shape);
        for row in 0..self.rows() {
            self.shape.read_row(&self.cells, row, |words| writer.write_row(words))?;
        }
        writer.finish()
    }
}
