//! One report of a command, and its forms: JSON, a program's values, prose and a picture.

use crate::host::Runner;
use crate::lesson::Lesson;
use crate::lights::audit;
use crate::lights::batch::Entry;
use crate::lights::cells::Cells;
use crate::lights::census::Census;
use crate::lights::check::Checked;
use crate::lights::coach::Coached;
use crate::lights::generate::Generated;
use crate::lights::info::Info;
use crate::lights::pack::Level;
use crate::lights::preset::Listed;
use crate::lights::read::{OtherGoal, Read, WithPicture};
use crate::lights::request::Heading;
use crate::lights::solve::{Answer, Saved};
use crate::load::shot::{Colour, Shot};
use crate::picture::Format;
use crate::value::{Grid, Value};
use crate::voice::{Sentence, Voice};
use crate::wording::Wording;
use crate::words::heading::goal_state;
use crate::words::{self, Prose, Worded};
use crate::{nim, rings, write_line};
use alloff::Natural;
use alloff::lights::Size;
use ciborium::Value as Packed;
use serde::Serialize;
use std::io::{self, Write};
use std::sync::Arc;

pub enum Body {
    Answer(Answer),
    Saved(Saved),
    Entry(Entry),
    Preset(Listed),
    Read(Read),
    Info(Info),
    Checked(Checked),
    Coached(Coached),
    Generated(Generated),
    Level(Level),
    Audited(audit::Entry),
    Census(Census),
    Distance(rings::Distance),
    RingsChecked(rings::Checked),
    NimSolved(nim::Answer),
    NimChecked(nim::Checked),
    Grundy(nim::Grundy),
    Sum(nim::Sum),
}

/// Does the same with the report inside, whichever it is.
macro_rules! with_report {
    ($body:expr, $report:ident => $work:expr) => {
        match $body {
            Body::Answer($report) => $work,
            Body::Entry($report) => $work,
            Body::Saved($report) => $work,
            Body::Distance($report) => $work,
            Body::Grundy($report) => $work,
            Body::Preset($report) => $work,
            Body::Read($report) => $work,
            Body::Info($report) => $work,
            Body::Checked($report) => $work,
            Body::Coached($report) => $work,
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
    pub body: Box<Body>,
    /// How the board was read from a picture.
    picture: Option<Arc<Read>>,
    pub other_goal: Option<OtherGoal>,
    /// How to find the answer by hand, if that was asked.
    pub lesson: Option<Box<Lesson>>,
    /// The file that the presses were written to.
    pub saved_to: Option<String>,
    /// The game's own words, if its preset has any.
    wording: Option<Arc<Wording>>,
    voice: Voice<'static>,
}

/// The fields of a report's JSON, with real integers and packed grids.
pub fn fields_of(report: &impl Serialize) -> Value {
    unpacked(Packed::serialized(report).expect("a report holds only what has a packed form"))
}

/// In the packed form, bytes are a big integer and a tag marks a grid.
fn unpacked(packed: Packed) -> Value {
    let small = |packed: &Packed| {
        packed
            .as_integer()
            .and_then(|number| usize::try_from(number).ok())
            .unwrap_or(0)
    };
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
            Some([rows, columns, Packed::Bytes(cells)]) => Grid::new(
                Size {
                    rows: small(&rows),
                    columns: small(&columns),
                },
                cells,
            )
            .into(),
            _ => Value::Nothing,
        },
        _ => Value::Nothing,
    }
}

impl Report {
    pub fn new(body: Body, runner: &Runner) -> Self {
        Self {
            body: Box::new(body),
            picture: None,
            other_goal: None,
            lesson: None,
            saved_to: None,
            wording: runner.wording.clone(),
            voice: runner.voice,
        }
    }

    fn voice(&self) -> Voice<'_> {
        self.voice.in_words(self.wording.as_deref())
    }

    pub(super) fn with_picture(self, picture: Option<Read>) -> Self {
        Self {
            picture: picture.map(Arc::new),
            ..self
        }
    }

    pub(super) fn with_lesson(self, lesson: Option<Lesson>) -> Self {
        Self {
            lesson: lesson.map(Box::new),
            ..self
        }
    }

    /// Another report on the same input.
    pub fn beside(&self, body: Body) -> Self {
        Self {
            picture: self.picture.clone(),
            other_goal: self.other_goal,
            body: Box::new(body),
            lesson: None,
            saved_to: None,
            wording: self.wording.clone(),
            voice: self.voice,
        }
    }

    /// Whether the command's question has the answer yes. A report that only tells something counts as one.
    pub fn is_yes(&self) -> bool {
        match &*self.body {
            Body::Answer(answer) => matches!(answer, Answer::Solved(_)),
            Body::Checked(checked) => checked.solved,
            Body::Coached(coached) => !matches!(coached, Coached::Impossible(_)),
            Body::RingsChecked(checked) => checked.review.is_solved(),
            Body::NimChecked(checked) => checked.review.illegal().is_none(),
            Body::Saved(_)
            | Body::Entry(_)
            | Body::Preset(_)
            | Body::Read(_)
            | Body::Info(_)
            | Body::Generated(_)
            | Body::Level(_)
            | Body::Audited(_)
            | Body::Census(_)
            | Body::Distance(_)
            | Body::NimSolved(_)
            | Body::Grundy(_)
            | Body::Sum(_) => true,
        }
    }

    fn shot(&self) -> Option<&Shot> {
        self.picture.as_ref()?.shot.as_ref()
    }

    /// For a solution of a board in a picture: the state in which every cell ends, if they end alike.
    fn end_state(&self) -> Option<u8> {
        let puzzle = &self.picture.as_ref()?.board.puzzle;
        let summary = match &*self.body {
            Body::Answer(Answer::Solved(solved)) => &solved.summary,
            Body::Saved(saved) => &saved.summary,
            _ => return None,
        };
        match &summary.goal {
            Some(end) => puzzle.state_labels().find_number(end.number).ok(),
            None => goal_state(puzzle),
        }
    }

    fn goal_colour(&self) -> Option<Colour> {
        self.shot()?.colours.get(usize::from(self.end_state()?)).copied()
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        with_report!(&*self.body, report => match &self.picture {
            Some(picture) => serde_json::to_writer(&mut *out, &WithPicture { report, picture, goal_colour: self.goal_colour(), other_goal: self.other_goal })?,
            None => serde_json::to_writer(&mut *out, report)?,
        });
        out.write_all(b"\n")
    }

    /// Without its heading and its lesson.
    pub fn write_prose(&self, prose: &mut Prose) -> io::Result<()> {
        let prose = &mut Prose {
            out: prose.out,
            voice: prose.voice.in_words(self.wording.as_deref()),
            ..*prose
        };
        if let Some(shot) = self.shot()
            && let Body::Answer(Answer::Unsolvable(_) | Answer::Blocked(_)) = &*self.body
        {
            let caution = words::shot::before_impossible(&shot.sighting, prose.voice);
            write_line!(prose, "Picture: {caution}.", "图片：{caution}。")?;
        }
        if let Some(look) = self.end_state().and_then(|state| self.shot()?.look_of(state)) {
            writeln!(prose.out, "{}", words::shot::ending(look, prose.voice))?;
        }
        if let Some(other) = self.other_goal
            && let Some(look) = self.shot().and_then(|shot| shot.look_of(other.state))
        {
            writeln!(
                prose.out,
                "{}",
                words::shot::other_ending(look, other.total, prose.voice)
            )?;
        }
        with_report!(&*self.body, report => report.write(prose))
    }

    /// The fields of its JSON as a program's values, and its lesson as `explanation`.
    pub fn fields(&self) -> Value {
        let fields = with_report!(&*self.body, report => fields_of(report));
        let picture = self
            .picture
            .as_ref()
            .map(|picture| ("picture".to_owned(), fields_of(&**picture)));
        let goal_colour = self
            .goal_colour()
            .map(|colour| ("goal_colour".to_owned(), fields_of(&colour)));
        let explanation = self
            .explanation()
            .map(|text| ("explanation".to_owned(), Value::Text(text)));
        match fields {
            Value::Map(fields) => Value::Map(
                fields
                    .into_iter()
                    .chain(picture)
                    .chain(goal_colour)
                    .chain(
                        self.other_goal
                            .map(|other| ("other_goal".to_owned(), fields_of(&other))),
                    )
                    .chain(explanation)
                    .collect(),
            ),
            other => other,
        }
    }

    fn explanation(&self) -> Option<String> {
        self.lesson.as_ref().map(|lesson| lesson.say(self.voice()))
    }

    /// What the command prints without `--json`.
    pub fn text(&self) -> String {
        let mut bytes = Vec::new();
        if let Body::Answer(answer) = &*self.body {
            let heading = Heading {
                puzzle: answer.puzzle(),
                start: Some(answer.start()),
            };
            bytes = (heading.say(self.voice()) + "\n").into_bytes();
        }
        self.write_prose(&mut Prose {
            out: &mut bytes,
            voice: self.voice(),
            screen: None,
        })
        .expect("memory takes any text");
        let text = String::from_utf8_lossy(&bytes).trim_end().to_owned();
        match self.explanation() {
            Some(explanation) => text + "\n\n" + &explanation,
            None => text,
        }
    }

    /// The board as an SVG, if the report has one.
    pub fn svg(&self) -> Option<String> {
        let mut svg = Vec::new();
        let unsolved = |board: &Cells, svg| Format::Svg.write_lights(board, self.voice(), svg);
        match &*self.body {
            Body::Answer(answer) | Body::Entry(Entry::Answered { answer, .. }) => {
                Format::Svg.write_answer(answer, self.voice(), &mut svg)
            }
            Body::Read(Read { board, .. }) | Body::Checked(Checked { board, .. }) => unsolved(board, &mut svg),
            Body::Generated(Generated { board, .. }) => unsolved(board, &mut svg),
            Body::Level(level) => Format::Svg.write_level(level, self.voice(), &mut svg),
            Body::Census(census) => Format::Svg.write_hardest(census, self.voice(), &mut svg),
            _ => return None,
        }
        .ok()?;
        String::from_utf8(svg).ok()
    }
}
