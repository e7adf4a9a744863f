//! Results that a package asks for one at a time.

use super::session::{Outcome, Platform, hosted};
use crate::command::{Body, Moves, Report, Solutions, fields_of};
use crate::host::Runner;
use crate::lights::request::Heading;
use crate::rings::Steps;
use crate::value::Value;
use crate::voice::{Sentence, Voice};
use std::time::Duration;

pub struct Stream {
    /// What they are, for a person.
    pub heading: String,
    /// How to find them by hand, if that was asked.
    pub explanation: Option<String>,
    source: Source,
    voice: Voice<'static>,
    time_limit: Duration,
    threads: usize,
}

enum Source {
    Solutions(Box<Solutions>),
    Moves { steps: Box<Steps>, left: u64 },
}

pub enum Item {
    Solution(Report),
    Move(Value),
}

impl Stream {
    /// Each step runs with the settings of the call that made it.
    fn new(heading: String, source: Source, runner: &Runner) -> Self {
        Self {
            heading,
            explanation: None,
            source,
            voice: runner.voice,
            time_limit: runner.time_limit,
            threads: runner.threads,
        }
    }

    pub(super) fn of_solutions(solutions: Box<Solutions>, runner: &Runner) -> Self {
        let heading = match &*solutions.best.body {
            Body::Answer(best) => Heading {
                puzzle: best.puzzle(),
                start: Some(best.start()),
            }
            .say(runner.voice),
            _ => String::new(),
        };
        Self::new(heading, Source::Solutions(solutions), runner)
    }

    pub(super) fn of_moves(moves: &Moves, runner: &Runner) -> Self {
        let source = Source::Moves {
            steps: moves.setup.steps(&moves.skip).into(),
            left: moves.limit.unwrap_or(u64::MAX),
        };
        Self {
            explanation: moves.lesson.as_ref().map(|lesson| lesson.say(runner.voice)),
            ..Self::new(moves.setup.say(runner.voice), source, runner)
        }
    }

    pub fn advance(&mut self, platform: &dyn Platform) -> Outcome<Option<Item>> {
        hosted(platform, |runner| {
            runner.voice = self.voice;
            runner.time_limit = self.time_limit;
            runner.threads = self.threads;
            Ok(match &mut self.source {
                Source::Solutions(solutions) => solutions.advance(runner)?.map(Item::Solution),
                Source::Moves { left: 0, .. } => None,
                Source::Moves { steps, left } => {
                    *left -= 1;
                    steps.next_step().map(|step| Item::Move(fields_of(&step)))
                }
            })
        })
    }
}
