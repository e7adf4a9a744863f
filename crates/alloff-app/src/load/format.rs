//! What kind of file an input is.

use super::input::Input;
use crate::fault::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Toml,
    Pbm,
    Png,
    Workbook,
    Screenshot,
}

impl Format {
    /// By the first bytes where they tell, and otherwise by the extension.
    pub fn of(input: &mut Input) -> Result<Self> {
        let extension = input.extension();
        Ok(match (input.opening()?, extension.as_str()) {
            ([0x89, b'P', b'N', b'G', ..], _) => Self::Png,
            ([0xff, 0xd8, 0xff, ..] | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..], _) => {
                Self::Screenshot
            }
            ([b'P', b'1' | b'4', next, ..], "") if next.is_ascii_whitespace() => Self::Pbm,
            (_, "toml") => Self::Toml,
            (_, "pbm" | "pnm" | "pgm" | "ppm") => Self::Pbm,
            (_, "png") => Self::Png,
            (_, "xlsx" | "xls" | "ods") => Self::Workbook,
            (_, "jpg" | "jpeg" | "webp" | "gif" | "bmp" | "heic" | "heif" | "avif" | "tif" | "tiff") => {
                Self::Screenshot
            }
            _ => Self::Text,
        })
    }
}
