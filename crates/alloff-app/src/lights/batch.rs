//! `solve --batch`: an answer for each level of a file.

use super::Request;
use super::solve::Answer;
use super::walk::{Unreadable, Walk};
use crate::fault::Result;
use crate::host::Runner;
use alloff::Effort;
use serde::Serialize;
use std::sync::Arc;

#[derive(Serialize)]
#[serde(untagged)]
#[allow(clippy::large_enum_variant, reason = "nearly every entry is an answer")]
pub enum Entry {
    Answered {
        #[serde(skip)]
        line: usize,
        #[serde(flatten)]
        answer: Answer,
    },
    Unreadable(Unreadable),
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub solvable: u64,
    pub unproven: u64,
    pub unsolvable: u64,
    pub unreadable: u64,
    /// The least and the most presses of any board.
    pub range: Option<(u64, u64)>,
}

impl Tally {
    pub fn boards(&self) -> u64 {
        self.solvable + self.unsolvable + self.unreadable
    }

    fn add(&mut self, entry: &Entry) {
        match entry {
            Entry::Unreadable(_) => self.unreadable += 1,
            Entry::Answered {
                answer: Answer::Unsolvable(_) | Answer::Blocked(_),
                ..
            } => self.unsolvable += 1,
            Entry::Answered {
                answer: Answer::Solved(solved),
                ..
            } => {
                let total = solved.summary.total;
                let (least, most) = self.range.unwrap_or((total, total));
                self.range = Some((least.min(total), most.max(total)));
                self.solvable += 1;
                self.unproven += u64::from(!solved.summary.minimal);
            }
        }
    }
}

pub struct Batch<'a> {
    walk: Walk<'a>,
    effort: Effort,
    tally: Tally,
}

impl<'a> Batch<'a> {
    pub fn new(request: Request, effort: Effort, runner: &Runner<'a>) -> Result<Self> {
        Ok(Self {
            walk: Walk::new(request, runner)?,
            effort,
            tally: Tally::default(),
        })
    }

    /// `None` at the end of the file, or once the host is interrupted. `before_waiting` is called
    /// whenever more input may have to be waited for.
    pub fn next_entry(&mut self, before_waiting: impl FnMut()) -> Result<Option<Entry>> {
        let effort = self.effort;
        let next = self.walk.next_with(before_waiting, |prepared, start, _, runner| {
            prepared.answer(Arc::new(start), effort, runner, None)
        })?;
        let entry =
            next.map(|(line, answer)| answer.map_or_else(Entry::Unreadable, |answer| Entry::Answered { line, answer }));
        Ok(entry.inspect(|entry| self.tally.add(entry)))
    }

    pub fn finish(self) -> Result<Tally> {
        self.walk.finish().map(|()| self.tally)
    }
}
