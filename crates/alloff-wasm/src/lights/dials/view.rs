//! What the page draws of dials.

use crate::lights::position::{Button, Position, cells};
use alloff::lights::Goal;
use alloff_app::Result;
use serde::Serialize;
use ts_rs::TS;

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
    buttons: Vec<Button>,
    /// Whether each light has a button of its own.
    is_paired: bool,
    has_fixed_links: bool,
    /// If the game has its lights in rows: the light in each place, or none for a gap.
    layout: Option<Vec<Vec<Option<usize>>>>,
    both_ways: bool,
    ends: String,
    fewest: String,
}

impl View {
    pub fn of(dials: &Position) -> Result<Self> {
        let puzzle = dials.puzzle()?;
        let labels = puzzle.state_labels();
        let mechanism = puzzle.mechanism();
        let layout = dials.fixed_links().and_then(|(_, wiring)| wiring.layout());
        let goal = match dials.goal_state() {
            Some(state) => state.to_string(),
            None if dials.goal == Goal::Same => "same".to_owned(),
            None => "each".to_owned(),
        };
        Ok(Self {
            game: dials.known.as_ref().map(|preset| preset.name.clone()),
            solved: puzzle.is_solved(&dials.board),
            states: labels.to_string(),
            labels: (0..labels.count()).map(|state| labels.label(state)).collect(),
            light_names: (0..puzzle.columns()).map(|light| dials.name_of(light)).collect(),
            lights: cells(&dials.board).into_iter().flatten().collect(),
            goals: dials.goal_cells(),
            goal,
            buttons: dials.buttons.clone(),
            is_paired: dials.is_paired(),
            has_fixed_links: dials.fixed_links().is_some(),
            layout: layout.map(|layout| layout.lights.chunks(layout.size.columns).map(<[_]>::to_vec).collect()),
            both_ways: mechanism.both_ways(),
            ends: mechanism.ends().to_string(),
            fewest: mechanism.fewest().to_string(),
        })
    }
}
