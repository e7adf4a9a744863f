//! What a person can do to dials.

use crate::lights::position::{Button, MOST_BUTTONS_OF_DIALS, MOST_DIALS, Position, cells, mapped, unused_name};
use crate::link::within;
use alloff::lights::{Board, Goal, StateLabels};
use alloff_app::Result;
use alloff_app::fault::Amount;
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
    /// Sets every light, as they were after some moves.
    SetAll(Vec<u8>),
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
    BothWays(bool),
    Ends(String),
    Fewest(String),
}

impl Position {
    pub fn act_on_dials(&mut self, action: Action) -> Result<()> {
        let states = self.board.states();
        match action {
            Action::Set { light, state } => self.board.set(0, self.dial(light)?, state)?,
            Action::SetAll(all) => {
                self.board = mapped(&self.board, states, |light, old| all.get(light).copied().or(old))?
            }
            Action::Link { button, light, steps } => self.turn_link(button, light, steps.into())?,
            Action::Lights(count) => self.count_dials(count)?,
            Action::Buttons(count) => {
                self.free_the_links();
                self.count_buttons(within(count, 1..=MOST_BUTTONS_OF_DIALS, Amount::Buttons)?);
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
        }
        self.start = self.board.clone();
        Ok(())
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

    /// Where each light has a button of its own, that stays so. Links that nobody has changed follow the game's rule.
    fn count_dials(&mut self, count: usize) -> Result<()> {
        within(count, 1..=MOST_DIALS, Amount::Dials)?;
        self.free_the_links();
        let is_paired = self.is_paired();
        let steps_of = |buttons: &[Button]| Vec::from_iter(buttons.iter().map(|button| button.steps.clone()));
        let is_usual = steps_of(&self.buttons) == steps_of(&self.usual_buttons()?);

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
            let kept = if is_usual { 0 } else { count.min(self.buttons.len()) };
            self.buttons.truncate(kept);
            self.buttons.extend(self.usual_buttons()?.into_iter().skip(kept));
        }
        Ok(())
    }

    /// Whether each light has a button of its own, by the same name.
    pub(super) fn is_paired(&self) -> bool {
        let buttons = self.buttons.iter().map(|button| button.name.clone());
        buttons.eq((0..self.board.columns()).map(|light| self.name_of(light)))
    }
}
