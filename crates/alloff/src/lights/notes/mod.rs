//! What a player knows of a wiring: the links that they were given, and what they saw each press do.

pub mod learn;

use super::model::{Board, Move, Puzzle, Wiring};
use crate::error::terms::{Item, Role};
use crate::error::{Error, Result, error};
use crate::limits;
use learn::Knowledge;
use std::sync::Arc;

/// A wiring whose links may not all be known, its start, and the [reports](Report) of what happened since.
///
/// A wiring file holds the same. [`next_trial`](Self::next_trial) says what to try, and [`learnt`](Self::learnt) gives
/// the puzzle to solve.
///
/// ```
/// use alloff::lights::{Move, Notes, Report};
/// use alloff::Control;
///
/// let mut notes = Notes::from_toml("states = 4\nstart = { A = 1, B = 2 }")?;
/// let trial = notes.next_trial(&mut Control::new())?.unwrap();
/// assert_eq!(trial.press, Move { row: 0, column: 0, times: 1 });
/// notes.add(Report { press: Some(trial.press), lights: vec![(0, 2), (1, 3)] })?;
/// let (puzzle, lights) = notes.learnt()?;
/// assert_eq!((puzzle.reach(0, 0)?.len(), lights.to_line().as_str()), (2, "23"));
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Notes {
    puzzle: Puzzle,
    start: Board,
    pub(super) reports: Vec<Report>,
    pub(super) file: File,
}

/// What a player saw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// With none, the lights came to stand so in another way, as when the game resets.
    pub press: Option<Move>,
    /// The place and the new state of each light that changed. Where the ends stop, a press that changed none was blocked.
    pub lights: Vec<(usize, u8)>,
}

/// What notes keep of the wiring file that they were read from.
#[derive(Clone, Debug, Default)]
pub(super) struct File {
    pub keys: Vec<&'static str>,
    /// Whether it has no `[buttons]`, so that the lights or the presses seen stand in for those.
    pub lacks_buttons: bool,
    /// Its text, and where each report begins in that.
    pub text: Arc<str>,
    pub offsets: Vec<usize>,
    pub comments: Vec<String>,
}

impl Notes {
    /// Notes with no report yet.
    ///
    /// # Errors
    /// The puzzle is no wiring, or has dead buttons; or the start does not fit it.
    pub fn new(puzzle: Puzzle, start: Board) -> Result<Self> {
        if puzzle.wiring().is_none() || puzzle.dead_buttons() > 0 {
            return Err(error!(NotesNeedWiring));
        }
        super::model::puzzle::fit(&start, &puzzle.lights, Role::Start)?;
        Ok(Self {
            puzzle,
            start,
            reports: Vec::new(),
            file: File::default(),
        })
    }

    /// The puzzle as it was known before any report.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// That puzzle's wiring.
    pub fn wiring(&self) -> &Wiring {
        self.puzzle.wiring().expect("notes are only made of a wiring")
    }

    /// The lights before any report.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The reports, in order.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// Whether they were read from a wiring file that has this key.
    pub fn has_key(&self, key: &str) -> bool {
        self.file.keys.contains(&key)
    }

    /// The same reports, of a puzzle with the same lights and other rules.
    ///
    /// # Errors
    /// As for [`new`](Self::new), or it lacks a button that was pressed.
    pub fn with_puzzle(mut self, puzzle: Puzzle) -> Result<Self> {
        let mut notes = Self::new(puzzle, self.start.clone())?;
        for mut report in std::mem::take(&mut self.reports) {
            if let Some(press) = &mut report.press {
                press.column = notes.wiring().find_button(&self.wiring().buttons()[press.column])?;
            }
            notes.reports.push(report);
        }
        notes.file = self.file;
        Ok(notes)
    }

    /// The same notes, in which a button that a file did not list counts though it has not been pressed.
    #[must_use]
    pub fn with_every_button(mut self) -> Self {
        self.file.lacks_buttons = false;
        self
    }

    /// Adds a report, without asking whether any links explain it.
    pub(super) fn push(&mut self, report: Report) -> Result<()> {
        if self.reports.len() as u64 == limits::REPORTS {
            return Err(error!(TooManyReports));
        }
        if let Some(Move { row, column, times }) = report.press {
            self.puzzle.check_button(row, column)?;
            if !(1..=limits::REPEATS).contains(&times.unsigned_abs()) {
                return Err(error!(SeenTimes));
            }
        }
        let states = self.start.states();
        for &(column, value) in &report.lights {
            if column >= self.start.columns() {
                let item = Item::Light;
                return Err(error!(NoSuchCell { item, row: 0, column }));
            }
            if value >= states {
                return Err(error!(NotAState { value, states }));
            }
        }
        self.reports.push(report);
        Ok(())
    }

    /// Removes the last report.
    pub fn take_back(&mut self) -> Option<Report> {
        let report = self.reports.pop();
        self.file.offsets.truncate(self.reports.len());
        report
    }

    /// Forgets what was seen of a button, so that it is tried again. Its reports still say where the lights went.
    pub fn forget(&mut self, button: usize) {
        for report in &mut self.reports {
            report.press.take_if(|press| press.column == button);
        }
    }

    /// Points an error at a report, by its number from 1, if that is in a file.
    pub(super) fn blame(&self, entry: usize, error: Error) -> Error {
        match self.file.offsets.get(entry.wrapping_sub(1)) {
            Some(&offset) => error.at(&self.file.text, offset),
            None => error,
        }
    }

    /// The lights after the last report.
    pub fn lights(&self) -> Board {
        let mut lights = self.start.clone();
        for &(light, state) in self.reports.iter().flat_map(|report| &report.lights) {
            lights
                .set(0, light, state)
                .expect("a report is checked when it is added");
        }
        lights
    }

    /// The puzzle with the links that the reports show, and its lights after the last one. A button that was never
    /// seen to work stays [unknown](Wiring::is_unknown).
    ///
    /// # Errors
    /// No links explain some report; two reports of a button disagree, and no third settles it; or there is no button.
    pub fn learnt(&self) -> Result<(Puzzle, Board)> {
        let listed = self.wiring();
        let skips_untried = self.file.lacks_buttons && !listed.has_own_buttons();
        if self.reports.is_empty() && !skips_untried {
            return Ok((self.puzzle.clone(), self.start.clone()));
        }
        let knowledge = learn::learn(self)?;
        for (name, knowledge) in listed.buttons().iter().zip(&knowledge) {
            if let Knowledge::Disputed(dispute) = knowledge {
                return Err(self.blame(dispute.later, dispute.error(name)));
            }
        }
        Ok((self.puzzle_knowing(&knowledge, skips_untried)?, self.lights()))
    }

    pub(super) fn puzzle_knowing(&self, knowledge: &[Knowledge], skips_untried: bool) -> Result<Puzzle> {
        let mut wiring = self.wiring().without_buttons();
        for (name, knowledge) in self.wiring().buttons().iter().zip(knowledge) {
            match knowledge {
                Knowledge::Known(links) => wiring.add_steps(name, links.clone())?,
                Knowledge::Untried if skips_untried => {}
                _ => wiring.add_unknown_button(name)?,
            }
        }
        if wiring.buttons().is_empty() {
            return Err(error!(NoButtons));
        }
        self.puzzle.rewired(wiring)
    }
}
