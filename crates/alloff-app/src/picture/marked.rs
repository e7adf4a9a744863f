//! The presses, marked on the person's own picture.

use super::raster::Canvas;
use super::scene::{INK, WHITE};
use super::shape::{Shape, TextSize};
use super::steps::{disc_centres, discs_across, steps_by_button};
use crate::lights::solve::Solved;
use alloff_sight::{Frame, Picture};
use std::io::{self, Write};

/// As a share of the distance between cells. A disc of this radius leaves its cell's colour in view.
const DISC_RADIUS: f32 = 0.26;
/// The discs of one button's steps together stay within this radius, and so within their cell.
const STEPS_RADIUS: f32 = 0.45;
/// In pixels, the smallest disc that can be seen.
const LEAST_RADIUS: f32 = 3.0;
/// In pixels, the smallest disc that holds a number.
const LEAST_STEP_RADIUS: usize = 12;

/// A white disc in a dark ring shows on any colour.
fn disc(canvas: &mut Canvas, [x, y]: [usize; 2], radius: usize, number: Option<i64>) {
    for (radius, colour) in [(radius, INK), (radius * 4 / 5, WHITE)] {
        let x = x.saturating_sub(radius);
        let y = y.saturating_sub(radius);
        canvas.paint(&Shape::Square {
            x,
            y,
            side: 2 * radius,
            radius,
            colour,
        });
    }
    if let Some(text) = number.map(|number| number.to_string()) {
        // The radius that the large letters need.
        let room = 4 + 10 * text.len();
        let size = if radius >= room {
            TextSize::Large
        } else {
            TextSize::Small
        };
        canvas.label([x, y], &text, size, (radius / room).max(1), INK);
    }
}

/// A disc holds its step where order matters, and its count past two states.
pub fn write(picture: &Picture, frame: &Frame, solved: &Solved, out: impl Write) -> io::Result<()> {
    let mut canvas = Canvas {
        width: picture.width,
        pixels: picture.pixels.clone(),
    };
    let centre = |row: usize, column: usize| frame.centre(row * frame.columns + column).map(|at| at as usize);
    let radius = (frame.pitch() * DISC_RADIUS).max(LEAST_RADIUS) as usize;
    if let Some(order) = &solved.order {
        for ((row, column), steps) in steps_by_button(order) {
            let radius = ((frame.pitch() * STEPS_RADIUS) as usize / discs_across(steps.len()))
                .min(radius)
                .max(LEAST_STEP_RADIUS);
            let centres = disc_centres(steps.len(), centre(row, column), 2 * radius);
            for (centre, step) in centres.zip(steps) {
                disc(&mut canvas, centre, radius, Some(step as i64));
            }
        }
    } else {
        for (row, column, times) in solved.presses.board.nonzero() {
            disc(
                &mut canvas,
                centre(row, column),
                radius,
                (solved.start.states() > 2).then(|| solved.presses.number(times)),
            );
        }
    }
    canvas.write(out)
}
