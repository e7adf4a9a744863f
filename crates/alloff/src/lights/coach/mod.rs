//! Leads a player who does not yet know the links.
//!
//! A *trial* is one press of a button whose links are unknown. Where the ends stop it may be blocked, which shows little
//! and may cost the player. So [`odds`] gives each trial's chance of that, and [`search`] uses the buttons that are known
//! to pull the lights off the ends first.

mod odds;
mod search;

use super::model::{Board, Move, Puzzle};
use super::notes::learn::{Block, Dispute, Knowledge, learn};
use super::notes::{Notes, Report};
use crate::control::{Control, Stage};
use crate::error::{Result, error};
use odds::Odds;
use search::Search;

/// What to try next.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The puzzle with the links that are known so far. Its buttons are those of the notes.
    pub puzzle: Puzzle,
    /// Moves that are known to work, to be made first.
    pub steps: Vec<Move>,
    /// The lights after those.
    pub lights: Board,
    /// One press, forwards or backwards.
    pub press: Move,
    /// Whether it cannot be blocked, given that no link moves a light further than some report needs, or than one step.
    pub is_safe: bool,
    /// The reports that it would settle, if two of its button disagree.
    pub dispute: Option<Dispute>,
    /// How many buttons are not yet known, with this one.
    pub unknown_buttons: usize,
}

impl Notes {
    /// Adds a report. It may disagree with an earlier one, which the next trial then settles.
    ///
    /// # Errors
    /// No links explain it; it names a button, a light or a state that is not there; or it is past
    /// [`limits::REPORTS`](crate::limits::REPORTS). The notes are then as they were.
    pub fn add(&mut self, report: Report) -> Result<()> {
        self.push(report)?;
        let checked = learn(self).and_then(|knowledge| self.odds_of_unknown(&knowledge));
        checked.map(drop).inspect_err(|_| drop(self.take_back()))
    }

    /// The safest trial, and of those about the nearest. It takes a few milliseconds, unless no trial can be found.
    ///
    /// It is `None` if every link is known, if the lights are at the goal, or if every trial would surely be blocked.
    ///
    /// # Errors
    /// No links explain some report.
    pub fn next_trial(&self, control: &mut Control) -> Result<Option<Trial>> {
        let knowledge = learn(self)?;
        let mut unknown = self.odds_of_unknown(&knowledge)?;
        let unknown_buttons = unknown.len();
        let dispute_of = |button: usize| match knowledge[button] {
            Knowledge::Disputed(dispute) => Some(dispute),
            _ => None,
        };
        let lights = self.lights();
        if unknown.iter().any(|&(button, _)| dispute_of(button).is_some()) {
            unknown.retain(|&(button, _)| dispute_of(button).is_some());
        } else if unknown.is_empty() || self.puzzle().is_solved(&lights) {
            return Ok(None);
        }
        let puzzle = self.puzzle_knowing(&knowledge, false)?;
        let trial = |steps, lights, press: Move, is_safe| Trial {
            puzzle: puzzle.clone(),
            steps,
            lights,
            press,
            is_safe,
            dispute: dispute_of(press.column),
            unknown_buttons,
        };
        if !self.puzzle().has_stops() {
            return Ok(Some(trial(Vec::new(), lights, Move::new((0, unknown[0].0), 1), true)));
        }
        let known = knowledge
            .iter()
            .enumerate()
            .filter_map(|(button, knowledge)| match knowledge {
                Knowledge::Known(links) => Some((button, links)),
                _ => None,
            });
        let longest_step = unknown.iter().map(|(_, odds)| odds.longest_step).max();
        let search = Search {
            known: known.collect(),
            directions: self.puzzle().mechanism().directions(),
            states: lights.states(),
            longest_step: longest_step.unwrap_or(1) as u8,
            unknown,
        };
        let states = Vec::from_iter((0..lights.columns()).map(|light| lights.cells.get(light)));
        let Some(plan) = search.plan(&states, &mut control.meter(Stage::Searching)) else {
            return Ok(None);
        };
        let steps = joined(&plan.path);
        let after = puzzle.play_moves(&lights, &steps)?;
        Ok(Some(trial(steps, after, plan.choice.press, plan.choice.risk == 0.0)))
    }

    /// The odds of each button that is not known.
    fn odds_of_unknown(&self, knowledge: &[Knowledge]) -> Result<Vec<(usize, Odds)>> {
        let steps_known = knowledge.iter().flat_map(|knowledge| match knowledge {
            Knowledge::Known(links) => &links[..],
            _ => &[],
        });
        let longest_known = steps_known.map(|(_, steps)| steps.saturating_abs()).fold(1, i64::max);
        let mut unknown = Vec::new();
        for (button, knowledge) in knowledge.iter().enumerate() {
            let blocks = match knowledge {
                Knowledge::Known(_) => continue,
                Knowledge::Unknown(blocks) => blocks.clone(),
                Knowledge::Untried | Knowledge::Disputed(_) => Vec::new(),
            };
            unknown.push((button, self.odds(button, blocks, longest_known)?));
        }
        Ok(unknown)
    }

    /// Links are taken to be no longer than the known ones, unless only longer ones explain the blocks. Where each light
    /// is its own button, as in a lock, a slip is more likely than that.
    fn odds(&self, button: usize, blocks: Vec<Block>, longest_known: i64) -> Result<Odds> {
        let wiring = self.wiring();
        let states = i64::from(wiring.states);
        let mut odds = Odds {
            blocks,
            own_light: wiring.has_own_buttons().then_some(button),
            longest_step: longest_known.min(states - 1),
            states,
        };
        while let Some(&Block { entry, .. }) = odds.blocks.last().filter(|_| !odds.is_possible()) {
            if wiring.has_own_buttons() || odds.longest_step == states - 1 {
                return Err(self.blame(entry, error!(SeenNotBlocked { entry })));
            }
            odds.longest_step = (2 * odds.longest_step).min(states - 1);
        }
        Ok(odds)
    }
}

/// Single presses as moves.
fn joined(presses: &[Move]) -> Vec<Move> {
    let runs = presses.chunk_by(|press, next| press == next);
    let as_move = |run: &[Move]| Move {
        times: run[0].times * run.len() as i64,
        ..run[0]
    };
    runs.map(as_move).collect()
}
