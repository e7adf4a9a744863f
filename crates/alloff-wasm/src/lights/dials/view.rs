//! What the page draws of dials.

use super::Trial;
use crate::lights::position::{Button, Position, cells};
use alloff::lights::Goal;
use alloff_app::pieces::{Noun, capitalised};
use alloff_app::voice::Phrase;
use alloff_app::{Result, Runner, Sentence, Voice};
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
    /// Each light as the game calls it, such as `Slider 2`, if it has its own words; and its name alone.
    titles: Option<Vec<Phrase>>,
    captions: Vec<Phrase>,
    /// What the game calls its lights, such as `Sliders`.
    noun: Option<Phrase>,
    /// The state of each light.
    lights: Vec<u8>,
    /// The same before any move.
    start: Vec<u8>,
    /// For each light, the state that it must end in, unless that is open.
    goals: Vec<Option<u8>>,
    /// `same`, a state for every light, or `each` if they have their own.
    goal: String,
    buttons: Vec<Button>,
    /// For each button, whether its links are yet to be learnt.
    unknown: Vec<bool>,
    /// What to try next, while some are.
    trial: Option<Trial>,
    /// Whether anything has been tried, so that the game could reset.
    has_begun: bool,
    /// Whether the game says that each light is a button, which moves itself.
    has_own_buttons: bool,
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
    pub fn of(dials: &Position, runner: &Runner) -> Result<Self> {
        let puzzle = dials.learnt_puzzle()?;
        let wiring = puzzle.wiring().expect("dials have buttons");
        let wording = dials.wording().filter(|wording| wording.noun.is_some());
        let noun = |voice: Voice| Noun::of(voice.in_words(wording));
        let title =
            |name: &String| Phrase::new(|voice| capitalised(&noun(voice).naming(&[name], voice.in_words(wording))));
        let caption = |name: &String| {
            let own = wording.and_then(|wording| wording.name_of(name));
            Phrase::new(|voice| own.map_or(name.clone(), |own| own.say(voice)))
        };
        let button = |(button, name): (usize, &String)| {
            let mut steps = vec![0; puzzle.columns()];
            for (light, link) in wiring.links(button) {
                steps[light] = link;
            }
            let name = name.clone();
            Button { name, steps }
        };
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
            titles: wording.map(|_| wiring.lights().iter().map(title).collect()),
            captions: wiring.lights().iter().map(caption).collect(),
            noun: wording.map(|_| Phrase::new(|voice| capitalised(&noun(voice).many))),
            lights: cells(&dials.board).into_iter().flatten().collect(),
            start: cells(&dials.start).into_iter().flatten().collect(),
            goals: dials.goal_cells(),
            goal,
            buttons: wiring.buttons().iter().enumerate().map(button).collect(),
            unknown: (0..dials.buttons.len())
                .map(|button| wiring.is_unknown(button))
                .collect(),
            trial: dials.trial(runner)?,
            has_begun: dials.start != dials.board || !dials.reports.is_empty(),
            has_own_buttons: dials.has_own_buttons(),
            is_paired: dials.is_paired(),
            has_fixed_links: dials.fixed_links().is_some(),
            layout: layout.map(|layout| layout.lights.chunks(layout.size.columns).map(<[_]>::to_vec).collect()),
            both_ways: mechanism.both_ways(),
            ends: mechanism.ends().to_string(),
            fewest: mechanism.fewest().to_string(),
        })
    }
}
