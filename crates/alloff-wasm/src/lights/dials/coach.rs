//! Dials whose links are learnt by trying each button. The position keeps the reports until every link is known.

use super::route::{RouteStep, mirrored, route};
use crate::lights::position::{Position, cells};
use crate::link::within;
use alloff::Control;
use alloff::lights::{Board, Move, Notes, Puzzle, Report};
use alloff_app::fault::Amount;
use alloff_app::lights::coach::standing_at;
use alloff_app::voice::Phrase;
use alloff_app::words::coach as words;
use alloff_app::{Result, Runner};
use serde::Serialize;
use ts_rs::TS;

/// Each report is in the link, which must stay short enough to share.
pub const MOST_REPORTS: usize = 400;

/// What to try next.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    /// Known moves to make first.
    steps: Vec<RouteStep>,
    /// The state of each light after those.
    before: Vec<u8>,
    /// The same, but that a light which is its own button has made its step.
    expected: Vec<u8>,
    button: usize,
    times: i64,
    text: Phrase,
    /// As for a [`RouteStep`].
    mirrored: Option<Phrase>,
    is_safe: bool,
    risk: Phrase,
    /// Why the button is tried again, if it is.
    dispute: Option<Phrase>,
    /// How many buttons are still to be learnt.
    left: usize,
}

fn states(board: &Board) -> Vec<u8> {
    cells(board).into_iter().flatten().collect()
}

impl Position {
    /// Some states as a board like its own.
    pub fn row_of(&self, states: &[u8]) -> Result<Board> {
        let lights = states.iter().copied().map(Some);
        Ok(Board::from_cells(1, self.board.columns(), self.board.states(), lights)?)
    }

    fn notes(&self) -> Result<Notes> {
        let mut notes = Notes::new(self.puzzle()?, self.start.clone())?;
        for report in &self.reports {
            notes.add(report.clone())?;
        }
        if notes.lights() != self.board {
            notes.add(standing_at(&self.board, &notes))?;
        }
        Ok(notes)
    }

    /// The puzzle with the links that the reports show so far.
    pub fn learnt_puzzle(&self) -> Result<Puzzle> {
        if self.reports.is_empty() {
            return self.puzzle();
        }
        let notes = self.notes()?;
        match notes.learnt() {
            Ok((puzzle, _)) => Ok(puzzle),
            // Two reports disagree, so there is a trial.
            Err(error) => Ok(notes.next_trial(&mut Control::new())?.ok_or(error)?.puzzle),
        }
    }

    pub fn trial(&self, runner: &Runner) -> Result<Option<Trial>> {
        if self.unknown.is_empty() {
            return Ok(None);
        }
        let Some(trial) = alloff_app::lights::coach::next_trial(&self.notes()?, runner)? else {
            return Ok(None);
        };
        let Move { column, times, .. } = trial.press;
        let before = states(&trial.lights);
        let mut expected = before.clone();
        if self.has_own_buttons() && trial.puzzle.has_stops() {
            expected[column] = expected[column].saturating_add_signed(times as i8);
        }
        let wording = self.wording();
        Ok(Some(Trial {
            steps: route(&trial.steps, &self.board, &trial.puzzle, wording)?,
            before,
            expected,
            button: column,
            times,
            text: Phrase::new(|voice| words::press(&trial, voice.in_words(wording))),
            mirrored: mirrored(trial.press, &trial.puzzle, wording),
            is_safe: trial.is_safe,
            risk: Phrase::new(|voice| words::risk(&trial, voice.in_words(wording))),
            dispute: trial
                .dispute
                .map(|_| Phrase::new(|voice| words::dispute(&trial, voice).unwrap_or_default())),
            left: trial.unknown_buttons,
        }))
    }

    /// Takes what the player saw: where the lights stood before a press, and after it.
    pub fn report(&mut self, press: Move, before: &[u8], after: &[u8]) -> Result<()> {
        let every = |board: &Board| states(board).into_iter().enumerate().collect();
        let before = self.row_of(before)?;
        let last = self
            .reports
            .last()
            .map_or_else(|| every(&self.start), |last| last.lights.clone());
        if last != every(&before) {
            let lights = every(&before);
            self.reports.push(Report { press: None, lights });
        }
        self.board = self.row_of(after)?;
        self.reports.push(Report {
            press: Some(Move {
                times: press.times.signum(),
                ..press
            }),
            lights: every(&self.board),
        });
        within(self.reports.len(), 0..=MOST_REPORTS, Amount::Field("report"))?;
        let puzzle = self.learnt_puzzle()?;
        if puzzle.wiring().is_some_and(|wiring| wiring.check_known().is_ok()) {
            self.keep_what_is_learnt()?;
        }
        Ok(())
    }

    /// Writes the links that the reports show into the table, and drops the reports.
    pub fn keep_what_is_learnt(&mut self) -> Result<()> {
        if self.reports.is_empty() {
            return Ok(());
        }
        let puzzle = self.learnt_puzzle()?;
        self.reports.clear();
        puzzle
            .wiring()
            .map_or(Ok(()), |wiring| self.take_links(&puzzle, wiring))
    }

    /// Makes one button unknown again.
    pub fn forget(&mut self, button: usize) -> Result<()> {
        self.button(button)?.steps.fill(0);
        self.unknown.insert(button);
        for report in &mut self.reports {
            report.press.take_if(|press| press.column == button);
        }
        Ok(())
    }

    pub fn forget_links(&mut self) {
        self.unknown = (0..self.buttons.len()).collect();
        self.reports.clear();
        for button in &mut self.buttons {
            button.steps.fill(0);
        }
    }
}
