//! "Show me how": the worked steps for a position.

use crate::link::Link;
use crate::{lights, nim, rings};
use alloff::lights::Board;
use alloff_app::fault::PageFault;
use alloff_app::lesson::Lesson;
use alloff_app::lesson::hand::{Hand, dark_like};
use alloff_app::lesson::lights::Method;
use alloff_app::lesson::rings::Step as RingsStep;
use alloff_app::voice::Phrase;
use alloff_app::words::lesson::StepText;
use alloff_app::{Result, Runner, Voice};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename = "LessonSteps")]
pub struct Steps {
    steps: Vec<Step>,
    /// What to keep at hand while trying another puzzle.
    aid: Option<Step>,
    /// The names of the methods that could be shown, with the default first.
    #[ts(type = r#"("chase" | "first-row" | "equations")[]"#)]
    methods: Vec<&'static str>,
}

#[derive(Default, Serialize, TS)]
#[serde(rename = "LessonStep")]
pub struct Step {
    text: Phrase,
    /// Lines for a font of fixed width.
    listing: Phrase,
    #[ts(inline)]
    figure: Option<Figure>,
    /// For rings, if the step speaks of another state than the one on screen.
    #[ts(inline)]
    toy: Option<Toy>,
}

#[derive(Serialize, TS)]
pub struct Toy {
    /// From ring 1.
    on: Vec<bool>,
    /// The rings that can then move, from 1.
    marked: Vec<usize>,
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

fn toy(lesson: &Lesson, step: usize) -> Option<Toy> {
    let Lesson::Rings(steps) = lesson else { return None };
    let RingsStep::Goal { wanted, ready, .. } = &steps[step] else {
        return None;
    };
    Some(Toy {
        on: (1..=ready.rings()).map(|ring| ready.is_on(ring)).collect(),
        marked: wanted.rings().collect(),
    })
}

/// A step with its words in every language.
fn worded<'a>(told: impl Fn(Voice) -> Option<StepText<'a>>) -> Step {
    Step {
        text: Phrase::new(|voice| told(voice).map(|told| told.text).unwrap_or_default()),
        listing: Phrase::new(|voice| told(voice).map(|told| told.listing.join("\n")).unwrap_or_default()),
        ..Step::default()
    }
}

pub fn steps(link: Link, method: Option<&str>, runner: &Runner) -> Result<Steps> {
    let mut steps = Vec::new();
    let (lesson, methods) = match link.puzzle.as_str() {
        "lights" => lights::lesson(link, method.and_then(Method::named), runner)?,
        "rings" => (rings::lesson(link)?, Vec::new()),
        "nim" => {
            let (lesson, opening) = nim::lesson(link)?;
            steps.extend(opening.map(|text| Step {
                text,
                ..Step::default()
            }));
            (lesson, Vec::new())
        }
        _ => return Err(PageFault::NoSuchPuzzle.into()),
    };
    for (i, told) in lesson.told(Voice::default()).into_iter().enumerate() {
        steps.push(Step {
            figure: told.figure.map(figure).transpose()?,
            toy: toy(&lesson, i),
            ..worded(|voice| lesson.told(voice).into_iter().nth(i))
        });
    }
    Ok(Steps {
        steps,
        aid: lesson.aid(Voice::default()).map(|_| worded(|voice| lesson.aid(voice))),
        methods: methods.into_iter().map(Method::name).collect(),
    })
}
