//! What a person can do to dials.

use super::super::known::usual_steps;
use super::{Dials, DialsButton, Light, MOST_BUTTONS, MOST_LIGHTS, number_of};
use crate::link::within;
use alloff::lights::StateLabels;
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

/// The first number from `place` on that names none of the others.
fn unused_name<'a>(place: usize, others: impl Iterator<Item = &'a String> + Clone) -> String {
    let is_unused = |name: &String| others.clone().all(|other| other != name);
    (place..).map(number_of).find(is_unused).unwrap_or_default()
}

impl Dials {
    pub fn act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Set { light, state } => self.light(light)?.state = state,
            Action::SetAll(states) => {
                for (light, state) in self.lights.iter_mut().zip(states) {
                    light.state = state;
                }
            }
            Action::Link { button, light, steps } => self.turn_link(button, light, steps.into())?,
            Action::Lights(count) => self.count_lights(count)?,
            Action::Buttons(count) => self.count_buttons(count)?,
            Action::States(labels) => self.relabel(labels.parse()?),
            Action::Goal(state) => {
                self.is_goal_same = state.is_none();
                for light in &mut self.lights {
                    light.goal = state.or(Some(0));
                }
            }
            Action::BothWays(both_ways) => self.mechanism = self.mechanism.with_both_ways(both_ways),
            Action::Ends(name) => self.mechanism = self.mechanism.with_ends(name.parse()?),
            Action::Fewest(name) => self.mechanism = self.mechanism.with_fewest(name.parse()?),
        }
        Ok(())
    }

    fn light(&mut self, light: usize) -> Result<&mut Light> {
        within(light.saturating_add(1), 1..=self.lights.len(), Amount::Light)?;
        Ok(&mut self.lights[light])
    }

    /// A game whose links are fixed is no longer that game once they change.
    fn free_the_links(&mut self) {
        self.known.take_if(|preset| preset.wiring.is_some());
    }

    fn turn_link(&mut self, button: usize, light: usize, steps: i64) -> Result<()> {
        self.light(light)?;
        within(button.saturating_add(1), 1..=self.buttons.len(), Amount::Button)?;
        self.free_the_links();
        let link = &mut self.buttons[button].steps[light];
        *link = match *link {
            with if with == steps => -steps,
            against if against == -steps => 0,
            _ => steps,
        };
        Ok(())
    }

    /// A state that is past the last of the new ones becomes that last.
    fn relabel(&mut self, labels: StateLabels) {
        let last = labels.count() - 1;
        for light in &mut self.lights {
            light.state = light.state.min(last);
            light.goal = light.goal.map(|goal| goal.min(last));
        }
        self.labels = labels;
    }

    /// Where each light has a button of its own, that stays so. Links that nobody has changed follow the game's rule.
    fn count_lights(&mut self, count: usize) -> Result<()> {
        within(count, 1..=MOST_LIGHTS, Amount::Dials)?;
        self.free_the_links();
        let is_paired = self.is_paired();
        let old_steps = usual_steps(self.known.as_ref(), self.lights.len())?;
        let is_usual = self.buttons.iter().map(|button| &button.steps).eq(&old_steps);

        let goal = self.goal_state().unwrap_or(0);
        self.lights.truncate(count);
        for place in self.lights.len()..count {
            self.lights.push(Light {
                name: unused_name(place, self.lights.iter().map(|light| &light.name)),
                state: goal,
                goal: Some(goal),
            });
        }
        for button in &mut self.buttons {
            button.steps.resize(count, 0);
        }
        if is_paired {
            self.buttons.truncate(if is_usual { 0 } else { count });
            let own_buttons = self.lights.iter().zip(usual_steps(self.known.as_ref(), count)?);
            for (light, steps) in own_buttons.skip(self.buttons.len()) {
                let name = light.name.clone();
                self.buttons.push(DialsButton { name, steps });
            }
        }
        Ok(())
    }

    fn count_buttons(&mut self, count: usize) -> Result<()> {
        self.buttons.truncate(within(count, 1..=MOST_BUTTONS, Amount::Buttons)?);
        self.free_the_links();
        for place in self.buttons.len()..count {
            self.buttons.push(DialsButton {
                name: unused_name(place, self.buttons.iter().map(|button| &button.name)),
                steps: vec![0; self.lights.len()],
            });
        }
        Ok(())
    }

    /// Whether each light has a button of its own, by the same name.
    pub(super) fn is_paired(&self) -> bool {
        let buttons = self.buttons.iter().map(|button| &button.name);
        buttons.eq(self.lights.iter().map(|light| &light.name))
    }
}
