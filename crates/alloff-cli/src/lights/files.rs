//! Boards and wirings from files.

use crate::failure::{Context, Result, refuse};
use crate::input;
use crate::output::note;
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

/// The option that mends a board, to follow the message.
pub fn advice(error: &alloff::Error) -> &'static str {
    match error.kind() {
        ErrorKind::Ambiguous => ", as in `--lit X`",
        ErrorKind::OutOfRange if error.message().ends_with("states") => " with --states",
        _ => "",
    }
}

/// Reads a board, with a note where the text is valid but was likely meant otherwise.
pub fn read_board(reader: &mut Reader, text: &str, source: &str) -> Result<Board> {
    let board = reader.read(text).map_err(|error| format!("{error}{}", advice(&error))).within(source)?;
    let (rows, columns) = (board.rows(), board.columns());
    let whole_boards = text.lines().filter(|line| line.trim().trim_matches(['/', '|']).contains(['/', '|'])).count();
    if whole_boards > 1 {
        note!("note: {source} was read as one board of {rows} x {columns}; for a board on each line, add --batch");
    } else if rows == 1 && columns >= 16 && columns.isqrt().pow(2) == columns {
        note!("note: {source} was read as one row of {columns}; for a square board, put `/` between its rows");
    }
    Ok(board)
}

pub fn load(path: &Path, reader: &mut Reader, states: u8) -> Result<Loaded> {
    let (source, mut kind) = (input::name(path), input::extension(path));
    if !path.exists() && !input::is_stdin(path) && reader.clone().read(&source).is_ok() && kind.is_empty() {
        refuse!("there is no file {source}; to give it as a board, write `--board {source}`");
    }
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
            return read_board(reader, &text, &source).map(Loaded::Board);
        }
    };
    if states == 2 {
        return Ok(Loaded::Board(image));
    }
    let mut board = Board::off(image.rows(), image.columns(), states).within(source)?;
    image.nonzero().try_for_each(|(row, column, _)| board.set(row, column, states - 1))?;
    Ok(Loaded::Board(board))
}
