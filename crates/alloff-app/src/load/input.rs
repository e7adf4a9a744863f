//! Bytes from a file, a stream or an option, and their decoding as text.

use crate::fault::FileFault;
use crate::fault::{Fault, MOST_BYTES, Origin, Result, Within};
use crate::files::Files;
use alloff::Place;
use encoding_rs_io::DecodeReaderBytesBuilder;
use same_file::Handle;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

const BOM: char = '\u{feff}';

pub struct Input {
    pub origin: Origin,
    pub(super) bytes: BufReader<Box<dyn Read>>,
    /// How many bytes there are at least, as far as that is known before they are read.
    known_length: u64,
    /// Turns the bytes into UTF-8. Typed text needs nothing, so a front end that has only that links no decoder.
    decode: fn(Box<dyn Read>) -> Box<dyn Read>,
}

/// The extension of a file's name, in lower case.
pub fn extension(name: impl AsRef<Path>) -> String {
    name.as_ref()
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

pub(crate) fn unreadable(cause: io::Error) -> Fault {
    FileFault::CannotRead(cause.into()).into()
}

/// Refuses a text with a character that did not decode, or that shows that the bytes were no text.
pub(crate) fn check_text(text: &str) -> Result<()> {
    let garbled = text.find(char::REPLACEMENT_CHARACTER).or_else(|| text.find('\0'));
    garbled.map_or(
        Ok(()),
        |at| Err(Fault::from(FileFault::NotText).at(Place::of(text, at))),
    )
}

/// UTF-8, or UTF-16 with a byte order mark, as UTF-8.
fn decode(bytes: Box<dyn Read>) -> Box<dyn Read> {
    let mut builder = DecodeReaderBytesBuilder::new();
    Box::new(
        builder
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .strip_bom(true)
            .build(bytes),
    )
}

/// It is 0 for a pipe or a terminal.
fn length_of(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

impl Input {
    pub fn new(origin: Origin, bytes: impl Read + 'static) -> Self {
        Self {
            origin,
            bytes: BufReader::new(Box::new(bytes)),
            known_length: 0,
            decode,
        }
    }

    /// A file, or on a command line stdin for `-`.
    pub fn open(path: &Path, files: &Files) -> Result<Self> {
        if files.is_stdin(path) {
            return Self::of_stdin(Origin::Stdin, files);
        }
        let file = files.open(path)?;
        Ok(Self {
            known_length: length_of(&file),
            ..Self::new(Origin::of_file(path), file)
        })
    }

    pub fn of_stdin(origin: Origin, files: &Files) -> Result<Self> {
        let stdin = files.stdin()?;
        Ok(Self {
            known_length: Handle::stdin().map_or(0, |stdin| length_of(stdin.as_file())),
            ..Self::new(origin, stdin)
        })
    }

    fn is_known_too_long(&self) -> bool {
        self.known_length > MOST_BYTES as u64
    }

    pub fn typed(origin: Origin, text: impl Into<String>) -> Self {
        let mut text = io::Cursor::new(text.into());
        // A file that the caller decoded may still have its byte order mark.
        text.set_position(if text.get_ref().starts_with(BOM) {
            BOM.len_utf8() as u64
        } else {
            0
        });
        Self {
            origin,
            bytes: BufReader::new(Box::new(text)),
            known_length: 0,
            decode: |text| text,
        }
    }

    pub(super) fn extension(&self) -> String {
        if let Origin::File(name) = &self.origin {
            extension(name)
        } else {
            String::new()
        }
    }

    /// The first bytes, which are left to be read.
    pub(crate) fn opening(&mut self) -> Result<&[u8]> {
        self.bytes.fill_buf().map_err(unreadable).within(&self.origin)
    }

    pub(crate) fn decoded(self) -> Box<dyn Read> {
        (self.decode)(Box::new(self.bytes))
    }

    /// All the bytes of a picture.
    pub(super) fn picture(self) -> Result<Vec<u8>> {
        if self.is_known_too_long() {
            return Err(FileFault::PictureTooLarge.into());
        }
        let mut bytes = Vec::new();
        let length = self
            .bytes
            .take(MOST_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
        if length > MOST_BYTES {
            Err(FileFault::PictureTooLarge.into())
        } else {
            Ok(bytes)
        }
    }

    pub fn text(self) -> Result<String> {
        let origin = self.origin.clone();
        if self.is_known_too_long() {
            return Err(FileFault::TextTooLong).within(&origin);
        }
        let mut text = String::new();
        self.decoded()
            .take(MOST_BYTES as u64 + 1)
            .read_to_string(&mut text)
            .map_err(unreadable)
            .within(&origin)?;
        if text.len() > MOST_BYTES {
            return Err(FileFault::TextTooLong).within(&origin);
        }
        check_text(&text).within(&origin).map(|()| text)
    }

    /// Reads the text as a value, and names this input in any fault.
    pub fn parse<T, E: Into<Fault>>(self, parse: impl FnOnce(&str) -> std::result::Result<T, E>) -> Result<T> {
        let origin = self.origin.clone();
        parse(&self.text()?).within(&origin)
    }
}
