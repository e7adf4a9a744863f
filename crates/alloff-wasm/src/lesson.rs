//! "Show me how": the worked steps for a position.

use crate::link::Link;
use crate::{lights, nim, rings};
use alloff::lights::Board;
use alloff_app::fault::PageFault;
use alloff_app::voice::Phrase;
use alloff_app::words::lesson::StepText;
use alloff_app::{Result, Runner, Voice};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename = "LessonStep")]
pub struct Step {
    text: Phrase,
    /// Lines for a font of fixed width.
    listing: Phrase,
    #[ts(inline)]
    figure: Option<Figure>,
}

#[derive(Serialize, TS)]
pub struct Figure {
    columns: usize,
    states: u8,
    /// In reading order.
    lights: Vec<Option<u8>>,
    presses: Option<Vec<Option<u8>>>,
}

fn figure((board, presses): (&Board, Option<&Board>)) -> Figure {
    let columns = board.columns();
    let states = board.states();
    Figure {
        columns,
        states,
        lights: lights::cells(board),
        presses: presses.map(lights::cells),
    }
}

pub fn steps(link: Link, runner: &Runner) -> Result<Vec<Step>> {
    let lesson = match link.puzzle.as_str() {
        "lights" => lights::lesson(link, runner),
        "rings" => rings::lesson(link),
        "nim" => nim::lesson(link),
        _ => Err(PageFault::NoSuchPuzzle.into()),
    }?;
    let step = |(i, told): (usize, StepText)| Step {
        text: Phrase::new(|voice| lesson.told(voice).swap_remove(i).text),
        listing: Phrase::new(|voice| lesson.told(voice)[i].listing.join("\n")),
        figure: told.figure.map(figure),
    };
    Ok(lesson
        .told(Voice::default())
        .into_iter()
        .enumerate()
        .map(step)
        .collect())
}
