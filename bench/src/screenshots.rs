//! A phone's screenshot, read by the command and by the page.

use crate::harness::{Bench, Result, ensure, json};
use crate::row::{Row, duration};
use image::{Rgb, RgbImage};

const SIDE: u32 = 5;
const PITCH: u32 = 200;
const TOP_LEFT: [u32; 2] = [40, 700];

pub fn run(bench: &mut Bench) -> Result<()> {
    let lights: Vec<Vec<usize>> = (0..SIDE).map(|_| (0..SIDE).map(|_| bench.below(2)).collect()).collect();
    // Shaded discs on a grainy gradient, which is harder than flat colour both to decode and to read.
    let picture = RgbImage::from_fn(1080, 2400, |x, y| {
        let across = x.wrapping_sub(TOP_LEFT[0]);
        let down = y.wrapping_sub(TOP_LEFT[1]);
        let from_centre = |at: u32| (at % PITCH) as f32 - PITCH as f32 / 2.0;
        let distance = from_centre(across).hypot(from_centre(down));
        let light = lights
            .get((down / PITCH) as usize)
            .and_then(|row| row.get((across / PITCH) as usize));
        Rgb(match light.filter(|_| distance < 85.0) {
            Some(1) => [255, 230 - distance as u8 / 2, 90],
            Some(_) => [70, 80, 110 - distance as u8 / 4],
            None => [10, 15, 25].map(|level| level + (y / 100) as u8 + bench.below(6) as u8),
        })
    });
    for (name, kind) in [("shot.png", "PNG"), ("shot.jpg", "JPEG")] {
        picture.save(bench.path(name))?;
        let is_right = |board: &str| ensure(json(board)?["board"] == serde_json::json!(lights), "the board is read");
        let ours = bench.ours(&["lights", "read", name, "--json"], is_right)?;
        let beside = match bench.script("node", "web/tests/time-picture.js", &[name]) {
            Some(answer) => {
                is_right(&answer)?;
                format!(
                    "In the page, to its verdict: {}",
                    duration(json(&answer)?["seconds"].as_f64().ok_or("no time")?)
                )
            }
            None => "The page: not built".to_owned(),
        };
        Row::of(format!("Read a 1080 x 2400 {kind} screenshot"), &ours)
            .note(beside)
            .print();
    }
    Ok(())
}
