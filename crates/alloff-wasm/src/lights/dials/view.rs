//! What the page draws of dials.

use super::Dials;
use alloff_app::Result;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Serialize, TS)]
pub struct DialsButton {
    pub name: String,
    /// For each light. A negative number is backwards.
    pub steps: Vec<i64>,
}

#[derive(Serialize, TS)]
#[serde(rename = "DialsView", rename_all = "camelCase")]
pub struct View {
    /// The name of the known game that this is.
    game: Option<String>,
    solved: bool,
    /// As the option takes them, such as `1..7`.
    states: String,
    /// What each state is called.
    labels: Vec<String>,
    light_names: Vec<String>,
    /// The state of each light.
    lights: Vec<u8>,
    /// For each light, the state that it must end in, unless that is open.
    goals: Vec<Option<u8>>,
    /// `same`, a state for every light, or `each` if they have their own.
    goal: String,
    buttons: Vec<DialsButton>,
    /// Whether each light has a button of its own.
    is_paired: bool,
    has_fixed_links: bool,
    /// If the game has its lights in rows: the light in each place, or none for a gap.
    layout: Option<Vec<Vec<Option<usize>>>>,
    both_ways: bool,
    ends: String,
    fewest: String,
}

impl Dials {
    pub fn view(&self) -> Result<View> {
        let layout = self.fixed_wiring().and_then(|wiring| wiring.layout());
        let goal = match self.goal_state() {
            Some(state) => state.to_string(),
            None if self.is_goal_same => "same".to_owned(),
            None => "each".to_owned(),
        };
        let goals = self
            .lights
            .iter()
            .map(|light| light.goal.filter(|_| !self.is_goal_same));
        Ok(View {
            game: self.known.as_ref().map(|preset| preset.name.clone()),
            solved: self.puzzle()?.is_solved(&self.board()?),
            states: self.labels.to_string(),
            labels: (0..self.labels.count()).map(|state| self.labels.label(state)).collect(),
            light_names: self.lights.iter().map(|light| light.name.clone()).collect(),
            lights: self.lights.iter().map(|light| light.state).collect(),
            goals: goals.collect(),
            goal,
            buttons: self.buttons.clone(),
            is_paired: self.is_paired(),
            has_fixed_links: self.fixed_wiring().is_some(),
            layout: layout.map(|layout| layout.lights.chunks(layout.size.columns).map(<[_]>::to_vec).collect()),
            both_ways: self.mechanism.both_ways(),
            ends: self.mechanism.ends().to_string(),
            fewest: self.mechanism.fewest().to_string(),
        })
    }
}
