//! "Show me how": the worked steps for a position.

use crate::link::Link;
use crate::{lights, nim, rings};
use alloff::lights::Board;
use alloff_app::fault::PageFault;
use alloff_app::lesson::hand::{Hand, dark_like};
use alloff_app::lesson::lights::Method;
use alloff_app::voice::Phrase;
use alloff_app::words::lesson::StepText;
use alloff_app::{Result, Runner, Voice};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename = "LessonSteps")]
pub struct Steps {
    steps: Vec<Step>,
    /// The names of the methods that could be shown, with the default first.
    #[ts(type = r#"("chase" | "first-row" | "equations")[]"#)]
    methods: Vec<&'static str>,
}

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
    /// For each button that is to be pressed, the lights that it moves on by one state. It is empty for the others.
    reach: Vec<Vec<usize>>,
}

fn figure((board, presses): (&Board, Option<&Board>)) -> Result<Figure> {
    let columns = board.columns();
    let mut reach = vec![Vec::new(); board.rows() * columns];
    if let Some(presses) = presses {
        let dark = dark_like(board)?;
        let grid = Hand::new(&dark)?.puzzle;
        for (row, column, _) in presses.nonzero() {
            let changed = grid.press(&dark, row, column)?;
            reach[row * columns + column] = changed
                .nonzero()
                .map(|(row, column, _)| row * columns + column)
                .collect();
        }
    }
    Ok(Figure {
        columns,
        states: board.states(),
        lights: lights::cells(board),
        presses: presses.map(lights::cells),
        reach,
    })
}

pub fn steps(link: Link, method: Option<&str>, runner: &Runner) -> Result<Steps> {
    let (lesson, methods) = match link.puzzle.as_str() {
        "lights" => lights::lesson(link, method.and_then(Method::named), runner)?,
        "rings" => (rings::lesson(link)?, Vec::new()),
        "nim" => (nim::lesson(link)?, Vec::new()),
        _ => return Err(PageFault::NoSuchPuzzle.into()),
    };
    let step = |(i, told): (usize, StepText)| {
        Ok(Step {
            text: Phrase::new(|voice| lesson.told(voice).swap_remove(i).text),
            listing: Phrase::new(|voice| lesson.told(voice)[i].listing.join("\n")),
            figure: told.figure.map(figure).transpose()?,
        })
    };
    Ok(Steps {
        steps: lesson
            .told(Voice::default())
            .into_iter()
            .enumerate()
            .map(step)
            .collect::<Result<_>>()?,
        methods: methods.into_iter().map(Method::name).collect(),
    })
}
