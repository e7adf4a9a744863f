//! What a person can do to a Lights Out position.

use super::example::Example;
use super::paste::Paste;
use super::position::{Button, MOST_WIRED, Position, buttons_of_grid, cells, mapped, unused_name};
use super::sight::SeenBoard;
use crate::link::within;
use alloff::lights::{Board, Goal};
use alloff_app::fault::Amount;
use alloff_app::lights::generate::BoardsRequest;
use alloff_app::spec::{PuzzleSpec, Wrap};
use alloff_app::{Result, Runner};
use serde::Deserialize;
use std::collections::BTreeSet;
use ts_rs::TS;

#[derive(Deserialize, TS)]
#[ts(rename = "LightsAction")]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
pub enum Action {
    Press(usize),
    Restart,
    /// Advances one light alone.
    Light(usize),
    GoalLight(usize),
    /// Lets a light end in any state, or takes that back.
    Free(usize),
    /// Breaks a button, or mends it.
    Dead(usize),
    Hole(usize),
    Fill(bool),
    Rows(usize),
    Columns(usize),
    /// The plus rule, with no wrap and every button working, towards all off.
    UsualRules,
    States(u8),
    /// A rule's name, or `wired`.
    Rule(String),
    /// The name of the edges that are joined, or `none`.
    Wrap(String),
    /// `lit`, `unlit` or `any`.
    Only(String),
    /// A goal's name, or `board`.
    Goal(String),
    Paste(Paste),
    /// The board that was read from a picture.
    Seen(SeenBoard),
    /// Exchanges this state and the next, in every light.
    Swap(u8),
    Example(Example),
    /// Makes a button advance a cell one step further.
    Wire {
        button: usize,
        cell: usize,
    },
    /// Adds or removes the last buttons, until there are this many.
    Buttons(usize),
    AddButton,
    RemoveButton(usize),
    Rename {
        button: usize,
        name: String,
    },
    Generate {
        presses: u64,
        seed: u64,
    },
}

fn toggle(cells: &mut BTreeSet<usize>, cell: usize) {
    if !cells.remove(&cell) {
        cells.insert(cell);
    }
}

fn advanced(board: &Board, cell: usize) -> Result<Board> {
    mapped(board, board.states(), |i, value| {
        value.map(|value| (value + u8::from(i == cell)) % board.states())
    })
}

/// Exchanges the state `low` and the next, in every light.
fn swapped(board: &Board, low: u8) -> Result<Board> {
    let high = low.saturating_add(1);
    let swap = |state| match state {
        _ if state == low => high,
        _ if state == high => low,
        _ => state,
    };
    mapped(board, board.states(), |_, value| value.map(swap))
}

impl Action {
    /// Whether a known game is no longer that game after it.
    fn changes_the_rules(&self) -> bool {
        use Action::*;
        matches!(
            self,
            UsualRules | States(_) | Rule(_) | Wrap(_) | Only(_) | Goal(_) | Wire { .. }
        )
    }
}

impl Position {
    pub fn act(&mut self, action: Action, runner: &Runner) -> Result<()> {
        let states = self.board.states();
        if action.changes_the_rules() {
            self.known = None;
        }
        match action {
            Action::Press(button) => {
                self.board = self.pressed(&self.board, button)?;
                return Ok(());
            }
            Action::Restart => self.board = self.start.clone(),
            Action::Light(cell) => self.board = advanced(&self.board, cell)?,
            Action::GoalLight(cell) => {
                if let Goal::Board(goal) = &mut self.goal
                    && !self.free.remove(&cell)
                {
                    *goal = advanced(goal, cell)?;
                }
            }
            Action::Free(cell) | Action::Dead(cell) if cells(&self.board).get(cell).is_none_or(Option::is_none) => {}
            Action::Free(cell) if self.goal.name().is_none() => toggle(&mut self.free, cell),
            Action::Free(_) => {}
            Action::Dead(cell) => toggle(&mut self.dead, cell),
            Action::Hole(cell) => self.toggle_hole(cell)?,
            Action::Fill(on) => {
                self.board = mapped(&self.board, states, |_, value| {
                    value.map(|_| u8::from(on) * (states - 1))
                })?
            }
            Action::Rows(rows) => self.resize(rows, self.board.columns())?,
            Action::Columns(columns) => self.resize(self.board.rows(), columns)?,
            Action::UsualRules => self.use_usual_rules(),
            Action::States(states) => self.count_states(states)?,
            Action::Rule(name) if name == "wired" => self.wire_like_the_rule()?,
            Action::Rule(name) => {
                self.spec.rule = Some(name.parse()?);
                self.buttons.clear();
                self.light_names.clear();
            }
            Action::Wrap(name) => self.spec.wrap = Wrap::named(&name),
            Action::Only(name) => self.spec.only = name.parse().ok(),
            Action::Goal(name) => {
                self.free.clear();
                self.goal = Goal::from_name(&name)
                    .unwrap_or(Goal::Board(mapped(&self.board, states, |_, value| value.and(Some(0)))?))
            }
            Action::Paste(paste) => self.paste(paste, runner)?,
            Action::Seen(seen) => self.take_seen(seen)?,
            Action::Swap(low) => self.board = swapped(&self.board, low)?,
            Action::Example(example) => *self = example.game()?,
            Action::Wire { button, cell } => self.wire(button, cell)?,
            Action::Buttons(count) => self.count_buttons(within(count, 1..=MOST_WIRED, Amount::Wired)?),
            Action::AddButton => self.count_buttons(self.buttons.len() + 1),
            Action::RemoveButton(button) => self.remove_button(button)?,
            Action::Rename { button, name } => self.button(button)?.name = name.trim().to_owned(),
            Action::Generate { presses, seed } => self.generate(Some(presses), seed, runner)?,
        }
        self.start = self.board.clone();
        Ok(())
    }

    /// Takes a random board that can be solved, in exactly `presses` if those are given.
    pub(super) fn generate(&mut self, presses: Option<u64>, seed: u64, runner: &Runner) -> Result<()> {
        let request = BoardsRequest {
            centres_rows: false,
            presses,
            count: 1,
            seed,
        };
        let boards = request.boards(&self.puzzle()?, runner)?;
        self.board = self.as_board(&boards[0])?;
        Ok(())
    }

    /// The new states count from 0, and a state that is past the last of them becomes that last.
    pub(super) fn count_states(&mut self, states: u8) -> Result<()> {
        let last = states.saturating_sub(1);
        self.spec.states = None;
        self.reshape(|board| mapped(board, states, |_, value| value.map(|value| value.min(last))))
    }

    pub(super) fn use_usual_rules(&mut self) {
        self.spec = PuzzleSpec::default();
        self.goal = Goal::Off;
        self.buttons.clear();
        self.light_names.clear();
        self.free.clear();
        self.dead.clear();
    }

    /// Makes a button advance a cell one step further. A whole turn is no step at all.
    fn wire(&mut self, button: usize, cell: usize) -> Result<()> {
        within(cell.saturating_add(1), 1..=cells(&self.board).len(), Amount::Light)?;
        let states = self.board.states();
        let steps = &mut self.button(button)?.steps[cell];
        *steps = if *steps + 1 < states.into() { *steps + 1 } else { 0 };
        Ok(())
    }

    /// Adds or removes the last buttons, until there are this many.
    pub(super) fn count_buttons(&mut self, count: usize) {
        self.buttons.truncate(count);
        while self.buttons.len() < count {
            self.buttons.push(Button {
                name: unused_name(self.buttons.iter().map(|button| &button.name)),
                steps: vec![0; self.board.rows() * self.board.columns()],
            });
        }
    }

    fn remove_button(&mut self, button: usize) -> Result<()> {
        self.button(button)?;
        // With no button, the wiring would turn into the plus rule.
        within(self.buttons.len() - 1, 1..=MOST_WIRED, Amount::Wired)?;
        self.buttons.remove(button);
        Ok(())
    }

    pub(super) fn button(&mut self, button: usize) -> Result<&mut Button> {
        within(button.saturating_add(1), 1..=self.buttons.len(), Amount::Button)?;
        Ok(&mut self.buttons[button])
    }

    /// A button for each light, wired as the rule has it.
    fn wire_like_the_rule(&mut self) -> Result<()> {
        if self.is_wired() {
            return Ok(());
        }
        self.spec.only = None;
        self.buttons = buttons_of_grid(&self.puzzle()?, &self.board)?;
        self.dead.clear();
        self.spec.rule = None;
        self.spec.wrap = None;
        self.is_learnt = false;
        Ok(())
    }
}
