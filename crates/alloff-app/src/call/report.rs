//! A command's report, as a program gets it: its fields, its prose and its picture.

use super::value::Value;
use crate::lesson::Lesson;
use crate::lights::audit;
use crate::lights::batch::Entry;
use crate::lights::cells::Cells;
use crate::lights::census::Census;
use crate::lights::check::Checked;
use crate::lights::generate::Generated;
use crate::lights::info::Info;
use crate::lights::pack::Level;
use crate::lights::read::{Read, WithPicture};
use crate::lights::request::Heading;
use crate::lights::solve::Answer;
use crate::load::Grid;
use crate::picture::Format;
use crate::voice::{Sentence, Voice};
use crate::words::options::respell;
use crate::words::{Prose, Worded};
use crate::{nim, rings};
use alloff::Natural;
use alloff::lights::Size;
use ciborium::Value as Packed;
use serde::Serialize;

pub(super) enum Body {
    Answer(Answer),
    Entry(Entry),
    Read(Read),
    Info(Info),
    Checked(Checked),
    Generated(Generated),
    Level(Level),
    Audited(audit::Entry),
    Census(Census),
    RingsChecked(rings::Checked),
    NimSolved(nim::Answer),
    NimChecked(nim::Checked),
    Sum(nim::Sum),
}

/// Does the same with the report inside, whichever it is.
macro_rules! with_report {
    ($body:expr, $report:ident => $work:expr) => {
        match $body {
            Body::Answer($report) => $work,
            Body::Entry($report) => $work,
            Body::Read($report) => $work,
            Body::Info($report) => $work,
            Body::Checked($report) => $work,
            Body::Generated($report) => $work,
            Body::Level($report) => $work,
            Body::Audited($report) => $work,
            Body::Census($report) => $work,
            Body::RingsChecked($report) => $work,
            Body::NimSolved($report) => $work,
            Body::NimChecked($report) => $work,
            Body::Sum($report) => $work,
        }
    };
}

pub struct Report {
    body: Box<Body>,
    /// How the board was read from a picture.
    picture: Option<Box<Read>>,
    explanation: Option<String>,
    voice: Voice,
}

/// The fields of a report's JSON, with real integers and packed grids.
pub(super) fn fields_of(report: &impl Serialize) -> Value {
    unpacked(Packed::serialized(report).expect("a report holds only what has a packed form"))
}

/// In the packed form, bytes are a big integer and a tag marks a grid.
fn unpacked(packed: Packed) -> Value {
    let small = |packed: &Packed| packed.as_integer().and_then(|number| usize::try_from(number).ok()).unwrap_or(0);
    match packed {
        Packed::Bool(flag) => Value::Flag(flag),
        Packed::Integer(number) => Value::Small(i128::from(number) as i64),
        Packed::Bytes(bytes) => Natural::from_le_bytes(&bytes).into(),
        Packed::Text(text) => Value::Text(text),
        Packed::Array(items) => Value::List(items.into_iter().map(unpacked).collect()),
        Packed::Map(entries) => {
            let entry = |(key, value): (Packed, _)| (key.into_text().unwrap_or_default(), unpacked(value));
            Value::Map(entries.into_iter().map(entry).collect())
        }
        Packed::Tag(_, grid) => match grid.into_array().ok().and_then(|parts| <[_; 3]>::try_from(parts).ok()) {
            Some([rows, columns, Packed::Bytes(cells)]) => {
                Grid::new(Size { rows: small(&rows), columns: small(&columns) }, cells).into()
            }
            _ => Value::Nothing,
        },
        _ => Value::Nothing,
    }
}

impl Report {
    pub(super) fn new(body: Body, voice: Voice) -> Self {
        Self { body: Box::new(body), picture: None, explanation: None, voice }
    }

    pub(super) fn with_picture(self, picture: Option<Read>) -> Self {
        Self { picture: picture.map(Box::new), ..self }
    }

    pub(super) fn with_lesson(self, lesson: Option<Lesson>) -> Self {
        Self { explanation: lesson.map(|lesson| lesson.say(self.voice)), ..self }
    }

    pub fn fields(&self) -> Value {
        let fields = with_report!(&*self.body, report => match &self.picture {
            Some(picture) if crate::HAS_FILES => fields_of(&WithPicture { report, picture }),
            _ => fields_of(report),
        });
        match (fields, &self.explanation) {
            (Value::Map(fields), Some(explanation)) => Value::Map(
                fields.into_iter().chain([("explanation".to_owned(), Value::Text(explanation.clone()))]).collect(),
            ),
            (fields, _) => fields,
        }
    }

    /// What the command prints without `--json`.
    pub fn text(&self) -> String {
        let mut text = Vec::new();
        if let Body::Answer(answer) = &*self.body {
            let heading = Heading { puzzle: answer.puzzle(), start: Some(answer.start()) };
            text = (heading.say(self.voice) + "\n").into_bytes();
        }
        let mut prose = Prose { out: &mut text, voice: self.voice, screen: None };
        with_report!(&*self.body, report => report.write(&mut prose)).expect("memory takes any text");
        let text = respell(String::from_utf8_lossy(&text).trim_end(), self.voice.front);
        self.explanation.iter().fold(text, |text, explanation| text + "\n\n" + explanation)
    }

    /// The board as an SVG, if the report has one.
    pub fn svg(&self) -> Option<String> {
        let mut svg = Vec::new();
        let unsolved = |board: &Cells, svg| Format::Svg.write_lights(board, self.voice, svg);
        match &*self.body {
            Body::Answer(answer) | Body::Entry(Entry::Answered { answer, .. }) => {
                Format::Svg.write_answer(answer, self.voice, &mut svg)
            }
            Body::Read(Read { board, .. }) | Body::Checked(Checked { board, .. }) => unsolved(board, &mut svg),
            Body::Generated(Generated { board }) => unsolved(board, &mut svg),
            Body::Level(level) => Format::Svg.write_level(level, self.voice, &mut svg),
            Body::Census(census) => Format::Svg.write_hardest(census, self.voice, &mut svg),
            _ => return None,
        }
        .ok()?;
        String::from_utf8(svg).ok()
    }
}
