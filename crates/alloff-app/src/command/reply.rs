//! What a command gives back.

use super::report::{Body, Report};
use crate::fault::Result;
use crate::host::Runner;
use crate::lesson::Lesson;
use crate::levels::{Header, pack};
use crate::lights::Listing;
use crate::lights::audit::Audit;
use crate::lights::batch::Batch;
use crate::lights::cells::Cells;
use crate::lights::pack::Pack;
use crate::lights::prepared_puzzle::PreparedPuzzle;
use crate::lights::solve::Answer;
use crate::option::{Form, choices};
use crate::rings::Setup;
use crate::value::Value;
use alloff::Natural;
use std::sync::Arc;

/// What may be long is made only as the front end asks for it.
pub enum Reply<'h> {
    Report(Report),
    Reports(Box<dyn Iterator<Item = Report> + 'h>),
    Pack(Box<Pack>),
    Batch(Box<Batch<'h>>),
    Audit(Box<Audit<'h>>),
    Solutions(Box<Solutions>),
    Moves(Box<Moves>),
    /// The lights after a press, which only a package asks for.
    Lights(Box<Cells>),
    /// A plain value, from a command that exists only in the packages.
    Value(Value),
    PreparedPuzzle(Box<PreparedPuzzle>),
}

impl Pack {
    /// Every key of its document but `levels`.
    pub fn head(&self) -> Value {
        Value::from(serde_json::json!({
            "format": pack::FORMAT,
            "version": pack::VERSION,
            "seed": self.seed.to_string(),
            "rules": Header::of(&self.puzzle),
        }))
    }

    pub fn into_reports(self, runner: &Runner) -> impl Iterator<Item = Report> {
        let rules = Arc::new(Header::of(&self.puzzle));
        self.levels.into_iter().map(move |mut level| {
            level.rules = Some(rules.clone());
            Report::new(Body::Level(level), runner)
        })
    }
}

/// The solutions of one board.
pub struct Solutions {
    /// The shortest that was found, or why there is none.
    pub best: Report,
    pub(super) rest: Option<Listing>,
}

impl Solutions {
    pub fn advance(&mut self, runner: &Runner) -> Result<Option<Report>> {
        let Some(rest) = &mut self.rest else { return Ok(None) };
        Ok(rest
            .advance(runner)?
            .map(|solved| self.best.beside(Body::Answer(Answer::Solved(solved)))))
    }
}

/// A stretch of the shortest way between two states of the rings.
pub struct Moves {
    pub setup: Setup,
    pub skip: Natural,
    pub limit: Option<u64>,
    pub format: MovesFormat,
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MovesFormat {
    Steps,
    Compact,
    Zh,
}

choices!(
    MovesFormat,
    Form::Choice,
    [
        "steps" => Self::Steps; "A numbered line for each move, with the state after it",
        "compact" => Self::Compact; "-1 -3 +1",
        "zh" => Self::Zh; "下1 下3 上1",
    ]
);
