//! Boards as PNG and SVG. One scene of tiles, discs and labels serves both.

mod pixels;
mod raster;
mod scene;
mod svg;

pub use pixels::read_png;

use alloff::lights::{Board, Puzzle};
use scene::Scene;
use std::io::{self, Write};

pub fn write_png(puzzle: &Puzzle, start: &Board, presses: &Board, caption: &str, out: impl Write) -> io::Result<()> {
    match Scene::new(puzzle, start, presses, caption) {
        Some(scene) => {
            let names = puzzle.wiring().into_iter().flat_map(|wiring| wiring.lights().iter().chain(wiring.buttons()));
            if names.flat_map(|name| name.chars()).any(|c| c > 'ÿ') {
                crate::output::note!(
                    "note: a PNG has only Latin letters, so some names show as `?`; an SVG has them all"
                );
            }
            raster::write(&scene, out)
        }
        None => pixels::write_png(presses, out),
    }
}

pub fn write_svg(puzzle: &Puzzle, start: &Board, presses: &Board, caption: &str, out: impl Write) -> io::Result<()> {
    match Scene::new(puzzle, start, presses, caption) {
        Some(scene) => svg::write(&scene, caption, out),
        None => svg::write_pixels(presses, caption, out),
    }
}

/// Keeps the kind of an I/O error that the encoder wrapped.
fn encoding_error(cause: png::EncodingError) -> io::Error {
    match cause {
        png::EncodingError::IoError(cause) => cause,
        other => io::Error::other(other),
    }
}
