//! The link of dials: `lights?dials=3.0.5&states=1..7&goal=3&both-ways=1&ends=stop&button=1:1.0.-1&button=2:0.1.0`.
//!
//! `dials` has the state of each light, and every state in a link counts from 0. `goal` is `same`, one state, or one for
//! each light with `_` for any. Each `button` has its name and its steps. `state` and `light` name those, one at a time.

use super::super::known::usual_steps;
use super::{Dials, DialsButton, Light, MOST_BUTTONS, MOST_LIGHTS, buttons_of, number_of};
use crate::link::{Link, dotted, number, numbers, within};
use alloff::lights::{Ends, Fewest, Mechanism, StateLabels};
use alloff_app::fault::{Amount, PageFault};
use alloff_app::{Fault, Result};

const SAME: &str = "same";
const ANY_STATE: &str = "_";

fn bad(name: &'static str) -> Fault {
    PageFault::BadField { name }.into()
}

fn take_mechanism(link: &mut Link) -> Result<Mechanism> {
    let ends = link.take("ends").map(|name| name.parse()).transpose()?;
    let fewest = link.take("fewest").map(|name| name.parse()).transpose()?;
    Ok(Mechanism::default()
        .with_both_ways(link.take_flag("both-ways")?)
        .with_ends(ends.unwrap_or_default())
        .with_fewest(fewest.unwrap_or_default()))
}

fn goals_of(text: &str, lights: usize, labels: &StateLabels) -> Result<Vec<Option<u8>>> {
    let goal = |part: &str| match part {
        ANY_STATE => Ok(None),
        SAME if text == SAME => Ok(Some(0)),
        _ => number(part, 0..=usize::from(labels.count() - 1), Amount::Field("goal")).map(|state| Some(state as u8)),
    };
    let goals: Vec<Option<u8>> = text.split('.').map(goal).collect::<Result<_>>()?;
    match goals[..] {
        [for_all] => Ok(vec![for_all; lights]),
        _ if goals.len() == lights => Ok(goals),
        _ => Err(bad("goal")),
    }
}

fn button_of(text: &str, lights: usize) -> Option<DialsButton> {
    let (name, steps) = text.rsplit_once(':')?;
    let steps = steps.split('.').map(|steps| steps.parse::<i32>().ok().map(i64::from));
    Some(DialsButton {
        name: name.to_owned(),
        steps: steps
            .collect::<Option<Vec<_>>>()
            .filter(|steps| steps.len() == lights)?,
    })
}

impl Dials {
    pub fn read(mut link: Link) -> Result<Self> {
        let labels = match link.take_all("state") {
            names if names.is_empty() => link.take_states()?,
            names => StateLabels::named(names)?,
        };
        let highest = usize::from(labels.count() - 1);
        let states = numbers(
            &link.take("dials").unwrap_or_default(),
            0..=highest,
            Amount::Field("dials"),
        )?;
        within(states.len(), 1..=MOST_LIGHTS, Amount::Dials)?;
        let goal = link.take("goal").unwrap_or("0".to_owned());
        let goals = goals_of(&goal, states.len(), &labels)?;
        let light = |(place, (state, goal))| Light {
            name: number_of(place),
            state: state as u8,
            goal,
        };
        let mut dials = Self {
            known: link.take_game()?,
            labels,
            mechanism: take_mechanism(&mut link)?,
            lights: states.into_iter().zip(goals).enumerate().map(light).collect(),
            is_goal_same: goal == SAME,
            buttons: Vec::new(),
            is_learnt: link.take_flag("seen")?,
        };
        match dials.fixed_wiring().cloned() {
            Some(wiring) => {
                dials.name_lights(wiring.lights().to_vec()).map_err(|_| bad("dials"))?;
                dials.buttons = buttons_of(&wiring);
            }
            None => dials.take_links(&mut link)?,
        }
        link.finish()?;
        dials.puzzle().map(|_| dials)
    }

    fn name_lights(&mut self, names: Vec<String>) -> Result<()> {
        if names.len() != self.lights.len() {
            return Err(bad("light"));
        }
        for (light, name) in self.lights.iter_mut().zip(names) {
            light.name = name;
        }
        Ok(())
    }

    /// With no `button`, each light has one of its own.
    fn take_links(&mut self, link: &mut Link) -> Result<()> {
        if link.has("light") {
            self.name_lights(link.take_all("light"))?;
        }
        for text in link.take_all("button") {
            self.buttons
                .push(button_of(&text, self.lights.len()).ok_or_else(|| bad("button"))?);
        }
        if self.buttons.is_empty() {
            for (light, steps) in self
                .lights
                .iter()
                .zip(usual_steps(self.known.as_ref(), self.lights.len())?)
            {
                let name = light.name.clone();
                self.buttons.push(DialsButton { name, steps });
            }
        }
        within(self.buttons.len(), 1..=MOST_BUTTONS, Amount::Buttons).map(drop)
    }

    /// It leaves out whatever has its default.
    pub fn link(&self) -> Link {
        let mechanism = self.mechanism;
        let link = Link::new("lights")
            .with("game", self.known.as_ref().map(|preset| &preset.name))
            .with("dials", [dotted(self.lights.iter().map(|light| light.state))])
            .with("states", self.labels.names().is_empty().then_some(&self.labels))
            .with("state", self.labels.names())
            .with("goal", Some(self.goal_in_link()).filter(|goal| goal != "0"))
            .with("both-ways", mechanism.both_ways().then_some(1))
            .with("ends", Some(mechanism.ends()).filter(|&ends| ends != Ends::default()))
            .with(
                "fewest",
                Some(mechanism.fewest()).filter(|&fewest| fewest != Fewest::default()),
            )
            .with("seen", self.is_learnt.then_some(1));
        if self.fixed_wiring().is_some() {
            return link;
        }
        let names = self.lights.iter().map(|light| &light.name);
        let has_own_names = names.clone().enumerate().any(|(place, name)| *name != number_of(place));
        let button = |DialsButton { name, steps }: &DialsButton| format!("{name}:{}", dotted(steps));
        link.with("button", self.buttons.iter().map(button))
            .with("light", names.filter(|_| has_own_names))
    }

    fn goal_in_link(&self) -> String {
        let own_goal = |light: &Light| light.goal.map_or(ANY_STATE.to_owned(), |state| state.to_string());
        match self.goal_state() {
            Some(state) => state.to_string(),
            None if self.is_goal_same => SAME.to_owned(),
            None => dotted(self.lights.iter().map(own_goal)),
        }
    }
}
