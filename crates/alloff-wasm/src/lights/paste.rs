//! Takes a pasted board, wiring file, Flip game or file of levels as the position.

use super::position::{Position, ShownAs};
use alloff::ErrorKind;
use alloff::lights::{Board, Goal, Puzzle, Rules};
use alloff::lights::{Rule, StateLabels};
use alloff_app::fault::PageFault;
use alloff_app::host::Unwatched;
use alloff_app::levels::Pasted;
use alloff_app::lights::request::note_holes;
use alloff_app::load::{Loaded, Reading};
use alloff_app::{Result, Runner};
use serde::Deserialize;
use ts_rs::TS;

/// With this many states, any digit is a cell.
const DIGITS: u8 = 10;

#[derive(Deserialize, TS)]
pub struct Paste {
    text: String,
    lit: Option<char>,
    /// The field of a JSON file that holds the boards.
    field: Option<String>,
    /// Which of several boards, from 1.
    level: Option<usize>,
}

impl Position {
    pub fn paste(
        &mut self,
        Paste {
            text,
            lit,
            field,
            level,
        }: Paste,
        runner: &Runner,
    ) -> Result<()> {
        let load = |labels, host| {
            let reading = Reading {
                states: Some(labels),
                centres_rows: self.spec.rule == Some(Rule::Hex),
                lit,
                field: field.clone(),
                ..Reading::default()
            };
            let pasted = Pasted {
                text: &text,
                reading,
                level: level.unwrap_or(1),
                shown: &self.board,
            };
            pasted.load(host)
        };
        let states = self.board.states();
        let digits = StateLabels::new(DIGITS)?;
        let may_need_more = states < DIGITS && self.spec.states.is_none();
        let loaded = load(self.labels()?, runner.host).map_err(|fault| match load(digits, &Unwatched) {
            Ok(Loaded::Board(board)) if may_need_more && fault.cause.kind() == ErrorKind::OutOfRange => {
                let highest = board.nonzero().map(|(_, _, state)| state).max().unwrap_or(0);
                PageFault::FewStates { highest, states }.into()
            }
            _ => fault,
        })?;
        match loaded {
            Loaded::Puzzle(puzzle, start) => *self = Self::of(&puzzle, &start, ShownAs::suiting(&puzzle))?,
            Loaded::Board(board) => {
                note_holes(&board, runner);
                self.take_board(board)?;
            }
        }
        Ok(())
    }

    /// A board of another shape drops the old wiring, goal board and dead buttons.
    pub fn take_board(&mut self, board: Board) -> Result<()> {
        if !Puzzle::grid(&self.board, Rules::default(), Goal::Off)?.fits(&board) {
            let goal = self.goal.name().and_then(Goal::from_name).unwrap_or_default();
            self.buttons = Vec::new();
            self.light_names = Vec::new();
            self.goal = goal;
            (self.free, self.dead) = Default::default();
            self.known.take_if(|preset| preset.has_fixed_size());
        }
        self.spec.only = self.spec.only.filter(|_| board.states() == 2);
        self.spec.states.take_if(|labels| labels.count() != board.states());
        self.board = board;
        Ok(())
    }
}
