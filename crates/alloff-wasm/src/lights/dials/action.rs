//! What a person can do to dials.

use crate::lights::Paste;
use crate::lights::position::{Button, MOST_BUTTONS_OF_DIALS, MOST_DIALS, Position, cells, unused_name};
use crate::link::within;
use alloff::lights::{Board, Goal, Move, Puzzle, SaidLinks, StateLabels};
use alloff_app::fault::Amount;
use alloff_app::{Result, Runner};
use serde::Deserialize;
use ts_rs::TS;

#[derive(Deserialize, TS)]
#[ts(rename = "DialsAction")]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
pub enum Action {
    Set {
        light: usize,
        state: u8,
    },
    /// Sets every light, as they stand after some moves.
    SetAll(Vec<u8>),
    /// The game has gone back to its start.
    Reset,
    /// A new start for the same links, from this seed.
    Shuffle(u64),
    /// What one press did.
    Report {
        button: usize,
        times: i64,
        before: Vec<u8>,
        after: Vec<u8>,
    },
    /// Makes a button's links unknown, or with none those of every button.
    Forget(Option<usize>),
    /// Takes each unknown button as moving nothing, so that the table can be filled in.
    KnowLinks,
    /// As the option takes them, such as `A: A B; B: B C-`.
    Links(String),
    /// Goes on to the next of three: the button moves the light with it by these steps, against it, or not at all.
    Link {
        button: usize,
        light: usize,
        steps: u8,
    },
    /// Adds or removes the last ones, until there are this many.
    Lights(usize),
    Buttons(usize),
    /// As the option takes them, such as `1..7`.
    States(String),
    /// The state for every light; or with none, any one state.
    Goal(Option<u8>),
    /// The state for one light; or with none, any.
    OwnGoal {
        light: usize,
        state: Option<u8>,
    },
    BothWays(bool),
    Ends(String),
    Fewest(String),
    Paste(Paste),
}

impl Position {
    pub fn act_on_dials(&mut self, action: Action, runner: &Runner) -> Result<()> {
        // Once the player has begun, a change of the lights is a correction, and the game still resets to its old start.
        let has_begun = self.start != self.board || !self.reports.is_empty();
        match action {
            Action::Set { light, state } => {
                self.board.set(0, self.dial(light)?, state)?;
                if !has_begun {
                    self.start = self.board.clone();
                }
            }
            Action::SetAll(all) => self.board = self.row_of(&all)?,
            Action::Reset => self.board = self.start.clone(),
            Action::Shuffle(seed) => {
                self.keep_what_is_learnt()?;
                self.generate(None, seed, runner)?;
                self.start = self.board.clone();
            }
            Action::Report {
                button: column,
                times,
                before,
                after,
            } => self.report(Move { row: 0, column, times }, &before, &after)?,
            Action::Forget(button) => {
                self.free_the_links();
                match button {
                    Some(button) => self.forget(button)?,
                    None => self.forget_links(),
                }
            }
            Action::Paste(paste) => self.paste(paste, runner)?,
            of_rules => {
                self.keep_what_is_learnt()?;
                self.change_rules(of_rules)?;
                if self.start.columns() != self.board.columns()
                    || self.start.states() != self.board.states()
                    || !has_begun
                {
                    self.start = self.board.clone();
                }
            }
        }
        Ok(())
    }

    fn change_rules(&mut self, action: Action) -> Result<()> {
        match action {
            Action::KnowLinks => self.unknown.clear(),
            Action::Links(words) => self.say_links(&words)?,
            Action::Link { button, light, steps } => self.turn_link(button, light, steps.into())?,
            Action::Lights(count) => self.count_dials(count)?,
            Action::Buttons(count) => {
                self.free_the_links();
                let before = self.buttons.len();
                self.count_buttons(within(count, 1..=MOST_BUTTONS_OF_DIALS, Amount::Buttons)?);
                self.count_unknown(before);
            }
            Action::OwnGoal { light, state } => {
                let mut wanted = self.goal_cells();
                wanted[self.dial(light)?] = state;
                self.set_goal_cells(&wanted)?;
            }
            Action::States(labels) => self.relabel(labels.parse()?)?,
            Action::Goal(Some(state)) => self.set_goal_cells(&vec![Some(state); self.board.columns()])?,
            Action::Goal(None) => {
                self.goal = Goal::Same;
                self.free.clear();
            }
            Action::BothWays(both_ways) => self.spec.both_ways = both_ways,
            Action::Ends(name) => self.spec.ends = Some(name.parse()?),
            Action::Fewest(name) => self.spec.fewest = Some(name.parse()?),
            Action::Set { .. }
            | Action::SetAll(_)
            | Action::Reset
            | Action::Shuffle(_)
            | Action::Report { .. }
            | Action::Forget(_)
            | Action::Paste(_) => {}
        }
        Ok(())
    }

    /// While some links are being learnt, the buttons that were added after the first `before` are unknown too.
    fn count_unknown(&mut self, before: usize) {
        let count = self.buttons.len();
        if !self.unknown.is_empty() {
            self.unknown.extend(before..count);
        }
        self.unknown.retain(|&button| button < count);
    }

    /// Links that need more lights than there are add those.
    fn say_links(&mut self, words: &str) -> Result<()> {
        let said: SaidLinks = words.parse()?;
        let has_own_buttons = self.known.as_ref().is_some_and(|preset| preset.has_own_buttons);
        let is_fixed = self
            .known
            .as_ref()
            .is_some_and(|preset| preset.count_of_lights().is_some());
        let names = Vec::from_iter((0..self.board.columns()).map(|light| self.name_of(light)));
        let is_own_name =
            |name: &String| name.chars().count() > 1 && name.parse::<usize>().is_err() && said.mentions(name);
        let of_game = self.wording().and_then(|wording| wording.names_used_by(&said));
        let labels = self.labels()?;
        let mut wiring = match of_game.or(names.iter().any(is_own_name).then_some(names)) {
            Some(names) => said.on_named_lights(&names, &labels)?,
            None => {
                let least = said.least_lights(has_own_buttons).unwrap_or(0);
                if least > self.board.columns() && !is_fixed {
                    self.count_dials(least)?;
                }
                said.on_lights(self.board.columns(), &labels)?
            }
        };
        if has_own_buttons {
            wiring = wiring.with_own_buttons(false)?;
        }
        self.free_the_links();
        self.take_links(&Puzzle::wired(wiring.clone(), Goal::Off)?, &wiring)
    }

    fn dial(&self, light: usize) -> Result<usize> {
        within(light.saturating_add(1), 1..=self.board.columns(), Amount::Light).map(|_| light)
    }

    /// A game whose links are fixed is no longer that game once they change.
    fn free_the_links(&mut self) {
        self.known.take_if(|preset| preset.wiring.is_some());
    }

    fn turn_link(&mut self, button: usize, light: usize, steps: i64) -> Result<()> {
        let light = self.dial(light)?;
        self.free_the_links();
        self.unknown.remove(&button);
        let link = &mut self.button(button)?.steps[light];
        *link = match *link {
            with if with == steps => -steps,
            against if against == -steps => 0,
            _ => steps,
        };
        Ok(())
    }

    /// The goal keeps its number, whichever state that now is.
    fn relabel(&mut self, labels: StateLabels) -> Result<()> {
        if self.goal != Goal::Same {
            self.set_goal_cells(&self.goal_cells())?;
        }
        self.count_states(labels.count())?;
        self.set_labels(labels);
        Ok(())
    }

    /// Where each light has a button of its own, that stays so.
    fn count_dials(&mut self, count: usize) -> Result<()> {
        within(count, 1..=MOST_DIALS, Amount::Dials)?;
        self.free_the_links();
        let is_paired = self.is_paired();
        let before = self.buttons.len();

        let usual_state = Some(self.goal_state().unwrap_or(0));
        let mut wanted = self.goal_cells();
        let mut lights = cells(&self.board);
        let mut names = Vec::from_iter((0..lights.len().min(count)).map(|light| self.name_of(light)));
        wanted.resize(count, usual_state);
        lights.resize(count, usual_state);
        while names.len() < count {
            names.push(unused_name(names.iter()));
        }
        self.light_names = names;
        self.board = Board::from_cells(1, count, self.board.states(), lights)?;
        if self.goal != Goal::Same {
            self.set_goal_cells(&wanted)?;
        }
        for button in &mut self.buttons {
            button.steps.resize(count, 0);
        }
        if is_paired {
            self.buttons.truncate(count);
            for light in before..count {
                self.buttons.push(Button {
                    name: self.name_of(light),
                    steps: vec![0; count],
                });
            }
            self.count_unknown(before);
        }
        Ok(())
    }

    /// Whether each light has a button of its own, by the same name.
    pub(super) fn is_paired(&self) -> bool {
        let buttons = self.buttons.iter().map(|button| button.name.clone());
        buttons.eq((0..self.board.columns()).map(|light| self.name_of(light)))
    }
}
