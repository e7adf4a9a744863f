//! `read`: how the input was read.

use super::Setup;
use super::cells::{Cells, Meaning};
use crate::fault::Result;
use crate::host::{Note, Runner};
use crate::load::shot::{Colour, Shot};
use serde::Serialize;
use std::sync::Arc;

#[derive(Serialize, ts_rs::TS)]
pub struct Read {
    /// The lights.
    #[ts(type = "Cells")]
    pub board: Cells,
    #[ts(skip)]
    #[serde(flatten)]
    pub shot: Option<Shot>,
}

pub fn read(mut setup: Setup, runner: &Runner) -> Result<Read> {
    let shot = setup.source.take().map(|source| source.shot);
    if let Some(shot) = shot.as_ref().filter(|shot| !shot.sure) {
        runner.host.note(Note::Unsure(shot.sighting.clone().into()));
    }
    if shot.as_ref().is_some_and(|shot| !shot.is_ordered) {
        runner.host.note(Note::ColoursUnordered);
    }
    let (puzzle, start) = setup.with_board()?;
    Ok(Read {
        board: Cells::new(Arc::unwrap_or_clone(start), Meaning::Lights, &puzzle),
        shot,
    })
}

/// Any other report on a board that was read from a picture.
#[derive(Serialize)]
pub struct WithPicture<'a, Report> {
    #[serde(flatten)]
    pub report: Report,
    pub picture: &'a Read,
    /// The colour in which a solution leaves every cell, if they end alike.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal_colour: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_goal: Option<OtherGoal>,
}

/// Where it is a guess which colour is lit: the answer if every cell must end in the other one.
#[derive(Clone, Copy, Serialize)]
pub struct OtherGoal {
    #[serde(skip)]
    pub state: u8,
    pub colour: Colour,
    /// The presses of the best solution that was found, if there is one.
    pub total: Option<u64>,
}

impl Read {
    /// How the start was read, if it came from a picture.
    pub fn of_picture(setup: &Setup) -> Option<Self> {
        let shot = setup.source.as_ref()?.shot.clone();
        Some(Self {
            board: Cells::new(shot.board.clone(), Meaning::Lights, &setup.puzzle),
            shot: Some(shot),
        })
    }
}
