//! What kind of file an input is.

use super::input::Input;
use crate::fault::{FileFault, Result, Within};

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Toml,
    Picture(PictureFormat),
}

#[derive(Clone, Copy, PartialEq)]
pub enum PictureFormat {
    Pbm,
    Png,
    /// It can only be a screenshot, if it can be decoded at all.
    Other,
}

impl Format {
    /// By the first bytes where they tell, and otherwise by the extension. A workbook or a document is refused.
    pub fn of(input: &mut Input) -> Result<Self> {
        let extension = input.extension();
        let origin = input.origin.clone();
        Ok(Self::Picture(match (input.opening()?, extension.as_str()) {
            ([0x89, b'P', b'N', b'G', ..], _) => PictureFormat::Png,
            // JPEG, WebP, GIF, HEIC and AVIF, BMP, and TIFF in either order of bytes.
            (
                [0xff, 0xd8, 0xff, ..]
                | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
                | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
                | [0, _, _, _, b'f', b't', b'y', b'p', ..]
                | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]
                | [b'I', b'I', b'*', 0, ..]
                | [b'M', b'M', 0, b'*', ..],
                _,
            ) => PictureFormat::Other,
            (_, "xlsx" | "xls" | "ods") => return Err(FileFault::Workbook).within(&origin),
            // PDF, RTF, ZIP with the office formats that are built on it, and the older office formats.
            (
                [b'%', b'P', b'D', b'F', ..]
                | [b'{', b'\\', b'r', b't', b'f', ..]
                | [b'P', b'K', 3, 4, ..]
                | [0xd0, 0xcf, 0x11, 0xe0, ..],
                _,
            ) => return Err(FileFault::Document).within(&origin),
            ([b'P', b'1' | b'4', next, ..], "") if next.is_ascii_whitespace() => PictureFormat::Pbm,
            (_, "pbm" | "pnm" | "pgm" | "ppm") => PictureFormat::Pbm,
            (_, "png") => PictureFormat::Png,
            (_, "jpg" | "jpeg" | "webp" | "gif" | "bmp" | "heic" | "heif" | "avif" | "tif" | "tiff") => {
                PictureFormat::Other
            }
            (_, "toml") => return Ok(Self::Toml),
            _ => return Ok(Self::Text),
        }))
    }
}
