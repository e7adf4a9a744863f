//! `coach`: the next thing to do, for a player who does not yet know the links.

mod conversation;

pub use conversation::{Prompt, converse};

use super::request::Links;
use super::solve::{Answer, Solved, Step};
use super::{PreparedSolver, Request};
use crate::fault::{Cause, LightsFault, Result, Within};
use crate::host::Runner;
use crate::load::{Document, extension};
use crate::value::Value;
use alloff::lights::{Board, Notes, Report, Trial};
use alloff::{Effort, Quoted, Remedy};
use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Coached {
    Try(Trying),
    Solve(Finishing),
    /// Every link is known. The answer is never a solution.
    Impossible(Answer),
}

#[derive(Serialize, ts_rs::TS)]
pub struct Trying {
    /// Moves that are known to work. For `try` they come first, and for `solve` they finish the puzzle.
    #[ts(type = "{ button: string, times: number }[]")]
    pub steps: Vec<Step>,
    /// The one press to try after the steps.
    #[serde(rename = "try")]
    #[ts(type = "{ button: string, times: number }")]
    pub press: Step,
    /// Whether that press cannot be blocked, given that no link moves a light more than one step.
    pub safe: bool,
    /// The numbers of two entries that disagree, from 1, with 0 for `buttons`. The press settles them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub disagree: Option<[usize; 2]>,
    #[serde(skip)]
    pub trial: Trial,
    /// The lights before the steps.
    #[serde(skip)]
    pub start: Board,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Finishing {
    /// Moves that are known to work. For `try` they come first, and for `solve` they finish the puzzle.
    #[ts(type = "{ button: string, times: number }[]")]
    pub steps: Vec<Step>,
    /// The number of presses.
    #[ts(type = "number")]
    pub total: u64,
    /// Whether the steps are proven to be the fewest.
    pub minimal: bool,
    #[serde(skip)]
    pub solved: Box<Solved>,
}

impl Request {
    /// The notes of a wiring file; or new ones, for lights whose links are given apart or are not known at all.
    pub fn load_notes(mut self, runner: &Runner) -> Result<Notes> {
        let may_be_notes = |file: &Document| match &file.value {
            Value::Path(path) if extension(path).is_empty() => true,
            Value::Stdin | Value::Bytes(_) => true,
            _ => file.is_wiring(),
        };
        if self.links.is_none() && !self.subject().is_some_and(may_be_notes) {
            self.links = Some(Links::Unknown);
        }
        let subject = self
            .subject()
            .ok_or_else(|| self.reworded(LightsFault::NoPuzzle.into()))?;
        let mut setup = self.load_unlearnt(runner)?;
        let Some(mut notes) = setup.notes.take() else {
            let (puzzle, start) = setup.with_board()?;
            return Ok(Notes::new(puzzle, Board::clone(&start))?);
        };
        if let Some(lights) = &setup.start {
            notes.add(standing_at(lights, &notes)).within(&subject.origin())?;
        }
        Ok(notes.with_every_button())
    }
}

/// The report that the lights now stand so, with no press to show for it.
pub fn standing_at(lights: &Board, notes: &Notes) -> Report {
    let before = notes.lights();
    let states = (0..lights.columns()).filter_map(|light| Some((light, lights.get(0, light)?)));
    Report {
        press: None,
        lights: states
            .filter(|&(light, state)| before.get(0, light) != Some(state))
            .collect(),
    }
}

pub fn next_trial(notes: &Notes, runner: &Runner) -> Result<Option<Trial>> {
    runner.run_to_the_end(|control| notes.next_trial(control))
}

pub fn advise(notes: &Notes, runner: &Runner) -> Result<Coached> {
    let wiring = notes.wiring();
    if let Some(trial) = next_trial(notes, runner)? {
        return Ok(Coached::Try(Trying {
            steps: trial.steps.iter().map(|&each| Step::of(each, wiring)).collect(),
            press: Step::of(trial.press, wiring),
            safe: trial.is_safe,
            disagree: trial
                .dispute
                .map(|dispute| [dispute.earlier.unwrap_or(0), dispute.later]),
            start: notes.lights(),
            trial,
        }));
    }
    let (puzzle, lights) = notes.learnt()?;
    let answer = PreparedSolver::new(&puzzle, runner)?.answer(lights.into(), Effort::Fewest, runner, None);
    let are_lights_buttons = wiring.buttons() == wiring.lights();
    match answer {
        Ok(Answer::Solved(solved)) => Ok(Coached::Solve(Finishing {
            steps: solved.moves().into_iter().map(|each| Step::of(each, wiring)).collect(),
            total: solved.summary.total,
            minimal: solved.summary.minimal,
            solved: solved.into(),
        })),
        Ok(_) if notes.has_key("seen") && !notes.has_key("buttons") && !are_lights_buttons => {
            Err(LightsFault::ButtonsUnlisted.into())
        }
        Ok(impossible) => Ok(Coached::Impossible(impossible)),
        Err(fault) if matches!(&*fault.cause, Cause::Library(error) if error.remedy() == Some(Remedy::Coach)) => {
            let is_unknown = |&button: &usize| puzzle.wiring().is_some_and(|wiring| wiring.is_unknown(button));
            let unknown = (0..wiring.buttons().len()).filter(is_unknown);
            let buttons = Quoted::list(unknown.map(|button| &wiring.buttons()[button]));
            Err(LightsFault::EveryTrialBlocked { buttons }.into())
        }
        Err(fault) => Err(fault),
    }
}
