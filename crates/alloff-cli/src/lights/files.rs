//! Boards and wirings from files.

use crate::failure::{Context, Result, refuse};
use crate::input;
use alloff::ErrorKind;
use alloff::lights::{Board, Puzzle, Reader};
use std::io::{BufRead, BufReader};
use std::path::Path;

pub enum Loaded {
    Board(Board),
    Wiring(Puzzle, Board),
}

/// Whether a value that may be a board or a file's name is the latter.
pub fn names_a_file(value: &str) -> bool {
    ["txt", "csv", "tsv", "pbm", "png"].contains(&input::extension(Path::new(value)).as_str())
}

/// The option that mends an unclear symbol, to follow the message.
pub fn advice(error: &alloff::Error) -> &'static str {
    if error.kind() == ErrorKind::Ambiguous { ", as in `--lit X`" } else { "" }
}

pub fn advise(error: alloff::Error) -> String {
    format!("{error}{}", advice(&error))
}

pub fn load(path: &Path, reader: &mut Reader, states: u8) -> Result<Loaded> {
    let (source, mut kind) = (input::name(path), input::extension(path));
    let mut bytes = BufReader::new(input::open(path)?);
    if kind.is_empty() {
        // A pipe has no extension to go by.
        match bytes.fill_buf().within(format_args!("cannot read {source}"))? {
            [b'P', b'1' | b'4', next, ..] if next.is_ascii_whitespace() => kind = "pbm".to_owned(),
            [0x89, b'P', b'N', b'G', ..] => kind = "png".to_owned(),
            _ => {}
        }
    }
    let image = match kind.as_str() {
        "pbm" => Board::read_pbm(bytes).within(&source)?,
        "png" => super::picture::read_png(bytes).within(&source)?,
        "xlsx" | "xls" | "ods" => refuse!("{source} is a workbook; export the board's sheet as CSV"),
        "jpg" | "jpeg" | "gif" | "webp" => {
            refuse!("{source} is a picture, which cannot be read as a board; type it, as in --board 010/110/011")
        }
        _ => {
            let text = input::read_text(bytes, &source)?;
            if kind == "toml" || text.contains("[buttons]") {
                return Puzzle::from_toml(&text).map(|(puzzle, start)| Loaded::Wiring(puzzle, start)).within(source);
            }
            return reader.read(&text).map(Loaded::Board).map_err(advise).within(source);
        }
    };
    if states == 2 {
        return Ok(Loaded::Board(image));
    }
    let mut board = Board::off(image.rows(), image.columns(), states).within(source)?;
    image.nonzero().try_for_each(|(row, column, _)| board.set(row, column, states - 1))?;
    Ok(Loaded::Board(board))
}
