//! Writes a scene as SVG.

use super::pixels;
use super::scene::{PAPER, Scene};
use super::shape::{Colour, Shape};
use alloff::lights::Board;
use base64::{engine::general_purpose::STANDARD, write::EncoderWriter};
use std::io::{self, Write};

pub fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Names come from users. XML has no way to write the last two characters.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(['\u{fffe}', '\u{ffff}'], "?")
}

fn open(width: usize, height: usize, title: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(title))
}

pub fn write(scene: &Scene, title: &str, mut out: impl Write) -> io::Result<()> {
    open(scene.width, scene.height, title, &mut out)?;
    if !scene.is_bare {
        writeln!(out, r#"<rect width="100%" height="100%" fill="{}"/>"#, hex(PAPER))?;
    }
    writeln!(
        out,
        r#"<g font-family="monospace" font-weight="bold" text-anchor="middle">"#
    )?;
    for shape in &scene.shapes {
        match *shape {
            Shape::Square {
                x,
                y,
                side,
                radius,
                colour,
            } => {
                writeln!(
                    out,
                    r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}" fill="{}"/>"#,
                    hex(colour)
                )?;
            }
            Shape::Polygon { ref corners, colour } => {
                let points = Vec::from_iter(corners.iter().map(|[x, y]| format!("{x:.1},{y:.1}"))).join(" ");
                writeln!(out, r#"<polygon points="{points}" fill="{}"/>"#, hex(colour))?;
            }
            Shape::Label {
                x,
                y,
                ref text,
                size,
                colour,
            } => {
                let size = size.pixels();
                writeln!(
                    out,
                    r#"<text x="{x}" y="{}" font-size="{size}" fill="{}">{}</text>"#,
                    y + size * 3 / 8,
                    hex(colour),
                    escaped(text)
                )?;
            }
        }
    }
    writeln!(out, "</g>\n</svg>")
}

/// A huge board is a PNG inside the SVG, since a shape for each cell would not open anywhere.
pub fn write_pixels(presses: &Board, title: &str, mut out: impl Write) -> io::Result<()> {
    open(presses.columns(), presses.rows(), title, &mut out)?;
    write!(
        out,
        r#"<image width="100%" height="100%" style="image-rendering:pixelated" href="data:image/png;base64,"#
    )?;
    let mut encoded = EncoderWriter::new(out, &STANDARD);
    pixels::write_png(presses, &mut encoded)?;
    writeln!(encoded.finish()?, "\"/>\n</svg>")
}
