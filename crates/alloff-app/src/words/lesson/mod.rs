//! Worked steps in words, for a reader at school.

mod chase;
mod equations;
mod first_row;
mod lights;
mod nim;
mod piles;
mod rings;
mod stops;

pub(super) use chase::write_table;

use super::{Prose, Worded, say};
use crate::lesson::{self, Lesson};
use crate::voice::{Sentence, Voice};
use alloff::lights::Board;
use std::io;
use unicode_width::UnicodeWidthStr;

/// One step: a few sentences, and perhaps something to look at.
pub struct StepText<'a> {
    pub text: String,
    /// Lines for a font of fixed width.
    pub listing: Vec<String>,
    /// Lights, and the presses to mark on them.
    pub figure: Option<(&'a Board, Option<&'a Board>)>,
}

impl From<String> for StepText<'_> {
    fn from(text: String) -> Self {
        Self {
            text,
            listing: Vec::new(),
            figure: None,
        }
    }
}

impl<'a> StepText<'a> {
    fn figure(text: String, lights: &'a Board, presses: Option<&'a Board>) -> Self {
        Self {
            figure: Some((lights, presses)),
            ..text.into()
        }
    }

    /// With a table, whose columns are lined up on the left.
    fn listing(text: String, rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        Self {
            listing: lined_up(rows),
            ..text.into()
        }
    }
}

fn lined_up(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    let rows: Vec<_> = rows.into_iter().collect();
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| Some(row.get(column)?.width()))
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let padded = |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width + 2 - cell.width());
    rows.iter()
        .map(|row| {
            row.iter()
                .zip(&widths)
                .map(padded)
                .collect::<String>()
                .trim_end()
                .to_owned()
        })
        .collect()
}

/// Sentences, one after another.
fn paragraph(sentences: &[String], voice: Voice) -> String {
    let said: Vec<&str> = sentences
        .iter()
        .map(String::as_str)
        .filter(|sentence| !sentence.is_empty())
        .collect();
    said.join(&say!(voice, " ", ""))
}

fn added(terms: &[u64]) -> String {
    terms.iter().map(u64::to_string).collect::<Vec<_>>().join(" + ")
}

/// Each light, in brackets if its button is pressed, and then the count if that is more than 1.
fn drawn(lights: &Board, presses: Option<&Board>) -> Vec<String> {
    let cell = |row, column| match (
        lights.get(row, column),
        presses.and_then(|presses| presses.get(row, column)),
    ) {
        (None, _) => " _ ".to_owned(),
        (Some(light), None | Some(0)) => format!(" {light} "),
        (Some(light), Some(1)) => format!("[{light}]"),
        (Some(light), Some(times)) => format!("[{light}]x{times}"),
    };
    let rows: Vec<Vec<String>> = (0..lights.rows())
        .map(|row| (0..lights.columns()).map(|column| cell(row, column)).collect())
        .collect();
    let width = rows.iter().flatten().map(String::len).max().unwrap_or(0);
    rows.iter()
        .map(|row| {
            row.iter()
                .map(|cell| format!("{cell:width$}"))
                .collect::<String>()
                .trim_end()
                .to_owned()
        })
        .collect()
}

impl Lesson {
    pub fn told(&self, voice: Voice) -> Vec<StepText<'_>> {
        match self {
            Self::Rings(steps) => steps.iter().map(|step| rings::tell(step, voice)).collect(),
            Self::Lights(steps) => steps.iter().map(|step| lights::tell(step, voice)).collect(),
            Self::Nim(steps) => steps.iter().map(|step| nim::tell(step, voice)).collect(),
        }
    }

    /// What a learner keeps at hand to solve another puzzle of the same kind: the lesson's table, or else its rule.
    pub fn aid(&self, voice: Voice) -> Option<StepText<'_>> {
        use lesson::lights::Step::{Chase, FirstRow};
        match self {
            Self::Rings(steps) => steps.iter().find_map(|step| match step {
                lesson::rings::Step::Habit { counting, .. } => Some(rings::habit_alone(*counting, voice).into()),
                _ => None,
            }),
            Self::Lights(steps) => steps.iter().find_map(|step| match step {
                Chase(lesson::chase::Step::LookUp { table, lights, .. }) => {
                    Some(chase::table_alone(table, lights.states(), voice))
                }
                FirstRow(lesson::first_row::Step::Method(_)) => Some(lights::tell(step, voice)),
                _ => None,
            }),
            Self::Nim(steps) => steps
                .iter()
                .find(|step| matches!(step, lesson::nim::Step::Losing { .. }))
                .map(|step| nim::tell(step, voice)),
        }
    }
}

/// All the steps, numbered, on lines of their own.
impl Sentence for Lesson {
    fn say(&self, voice: Voice) -> String {
        let mut text = say!(voice, "By hand:", "手算方法：");
        let steps = self.told(voice);
        if steps.iter().any(|step| matches!(step.figure, Some((_, Some(_))))) {
            text += &say!(
                voice,
                "\n    A drawing shows the lights before a step, with [ ] around each button to press.",
                "\n    图中是每一步之前的灯，[ ] 标出要按的按钮。"
            );
        }
        for (step, number) in steps.iter().zip(1..) {
            text += &if steps.len() > 1 {
                format!("\n{number:2}. {}", step.text)
            } else {
                format!("\n    {}", step.text)
            };
            let figure = step
                .figure
                .map(|(lights, presses)| drawn(lights, presses))
                .unwrap_or_default();
            text.extend(figure.iter().chain(&step.listing).map(|line| format!("\n      {line}")));
        }
        text
    }
}

impl Worded for Lesson {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        writeln!(prose.out, "\n{}", self.say(prose.voice))
    }
}
