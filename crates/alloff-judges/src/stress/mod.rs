//! `judge --run`: feeds a program inputs until it fails, and then shrinks that input.

use crate::compare::{Verdict, WrongCase, compare};
use crate::fault::Result;
use crate::judge::Judge;
use crate::mistake::{Ending, Mistake};
use crate::smaller::without_parts;
use crate::tokens::Tokens;
use alloff::printable;
use alloff_app::host::{Note, Runner};
use alloff_app::report::Always;
use serde::Serialize;
use std::collections::HashSet;
use std::time::Duration;

pub const USUAL_ROUNDS: &str = "100";
/// The seconds that one run may take.
pub const USUAL_TIMEOUT: &str = "5";
/// The bytes of output after which a run is cut off. No answer is near it.
pub const MOST_OUTPUT: usize = 1 << 20;
/// No run for shrinking begins after this long.
const SHRINKING: Duration = Duration::from_secs(60);
/// Nor after this many runs that timed out, each of which takes the whole limit.
const MOST_LATE_RUNS: usize = 10;

pub struct Ran {
    pub stdout: String,
    /// The end of it.
    pub stderr: String,
    pub ending: Option<Ending>,
}

pub type Program<'a> = &'a mut dyn FnMut(&str) -> Result<Ran>;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Stressed {
    Passed(Verdict),
    Failed(Failed),
}

#[derive(Serialize)]
pub struct Failed {
    /// Its input is a whole one, and so are the outputs.
    #[serde(flatten)]
    pub wrong: WrongCase,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stderr: Option<String>,
}

/// The note that an input which breaks a program might have been made smaller still.
#[derive(Debug)]
pub(crate) struct ShrinkingCutShort;

pub struct Stress<'a> {
    judge: &'a Judge,
    program: Program<'a>,
    runner: &'a Runner<'a>,
    tried: HashSet<String>,
    late_runs: usize,
    deadline: Duration,
}

/// The start of an output, which may be far too long to show.
fn opening(output: &str, expected: &str) -> String {
    // Spaces at the start of a line may be the mistake.
    let output = output.trim_end().trim_start_matches(['\n', '\r']);
    let most = 2 * expected.len() + 100;
    output
        .char_indices()
        .nth(most)
        .map_or(output.to_owned(), |(end, _)| format!("{}...", &output[..end]))
}

impl<'a> Stress<'a> {
    pub fn new(judge: &'a Judge, program: Program<'a>, runner: &'a Runner) -> Self {
        Self {
            judge,
            program,
            runner,
            tried: HashSet::new(),
            late_runs: 0,
            deadline: Duration::MAX,
        }
    }

    /// Round `i`, from 0, has the input of `--generate` with the seed plus `i`.
    pub fn run(mut self, seed: u64, rounds: usize) -> Result<Stressed> {
        let mut total = 0;
        for round in 0..rounds {
            let mut cases = Vec::new();
            let input = self.judge.input(seed.wrapping_add(round as u64));
            self.judge
                .visit_cases(&input, |_, text, _| cases.push(text.to_owned()))?;
            if let Some(failed) = self.attempt(input)? {
                return self.shrink(cases, failed).map(Stressed::Failed);
            }
            total += cases.len();
        }
        Ok(Stressed::Passed(Verdict::Right {
            correct: Always,
            cases: total,
        }))
    }

    /// How the program fails on an input, if that is a valid one and it does.
    fn attempt(&mut self, input: String) -> Result<Option<Failed>> {
        let Ok(expected) = self.judge.answer(&input) else {
            return Ok(None);
        };
        let Ran { stdout, stderr, ending } = (self.program)(&format!("{input}\n"))?;
        let (case, reason) = match (compare(self.judge, &input, &stdout, self.runner.voice)?, ending) {
            (Verdict::Right { .. }, None) => return Ok(None),
            (Verdict::Wrong(wrong), _) => (wrong.case, wrong.reason),
            (Verdict::Surplus { reason, cases, .. }, _) => (cases, Some(reason)),
            (Verdict::Right { cases, .. }, _) => (cases, None),
        };
        self.late_runs += usize::from(matches!(ending, Some(Ending::Late(_))));
        // A program whose output is cut off complains of just that.
        let is_flooded = matches!(ending, Some(Ending::Flooded));
        let stderr = Some(stderr.trim().to_owned()).filter(|stderr| !stderr.is_empty() && !is_flooded);
        let last_error = stderr.iter().flat_map(|stderr| stderr.lines()).next_back();
        let last_error = last_error.map(|line| printable(&opening(line, "")).into_owned());
        let reason = ending
            .map(|ending| self.runner.with_words(Mistake::Crashed { ending, last_error }))
            .or(reason);
        let found = opening(&stdout, &expected);
        let expected = expected.trim_end().to_owned();
        Ok(Some(Failed {
            wrong: WrongCase {
                correct: Always,
                case,
                input,
                expected,
                found,
                reason,
            },
            stderr,
        }))
    }

    fn is_spent(&self) -> bool {
        self.late_runs > MOST_LATE_RUNS || self.runner.host.now() >= self.deadline
    }

    /// Takes the first smaller list of cases that fails, again and again. Each search goes on from the place of the
    /// last find, and so does not try the same useless cuts first every time.
    fn descend(
        &mut self,
        (cases, failed): &mut (Vec<String>, Failed),
        smaller: impl Fn(&[String]) -> Result<Vec<Vec<String>>>,
    ) -> Result<()> {
        let mut place = 0;
        'smaller: loop {
            let mut lists = smaller(cases)?;
            for i in (place..lists.len()).chain(0..place.min(lists.len())) {
                let input = self.judge.input_of(&lists[i]);
                if !lists[i].is_empty()
                    && !self.is_spent()
                    && self.tried.insert(input.clone())
                    && let Some(failure) = self.attempt(input)?
                {
                    *cases = lists.swap_remove(i);
                    *failed = failure;
                    place = i;
                    continue 'smaller;
                }
            }
            return Ok(());
        }
    }

    fn shrink(mut self, cases: Vec<String>, failed: Failed) -> Result<Failed> {
        self.deadline = self.runner.host.now() + SHRINKING;
        let judge = self.judge;
        let wrong = cases[failed.wrong.case - 1].clone();
        let mut best = (cases, failed);
        // A program that keeps something from one case to the next may need two.
        let fewer = |cases: &[String]| {
            Ok((cases.len() > 1)
                .then(|| vec![wrong.clone()])
                .into_iter()
                .chain(without_parts(cases))
                .collect())
        };
        self.descend(&mut best, fewer)?;
        for i in 0..best.0.len() {
            self.descend(&mut best, |cases| {
                let with = |case| [&cases[..i], &[case], &cases[i + 1..]].concat();
                Ok((judge.smaller)(&mut Tokens::new(&cases[i]))?
                    .into_iter()
                    .map(with)
                    .collect())
            })?;
        }
        if self.is_spent() {
            self.runner.host.note(Note::Other(&ShrinkingCutShort));
        }
        Ok(best.1)
    }
}

#[cfg(test)]
mod tests;
