//! Dials, statues and sliders on the page: a row of lights, and a table of the steps that each button moves them.

mod action;
mod link;
mod route;
mod view;

pub use action::Action;
pub use route::{RouteStep, search};
pub use view::{DialsButton, View};

use super::game::cells;
use crate::link::within;
use alloff::lights::{Board, Goal, Mechanism, Puzzle, StateLabels, Wiring};
use alloff_app::Result;
use alloff_app::fault::Amount;
use alloff_app::lights::preset::Preset;

/// The table of links has a column for each light and a row for each button, and a larger one could not be filled in.
pub const MOST_LIGHTS: usize = 24;
pub const MOST_BUTTONS: usize = 48;

pub struct Dials {
    /// The known game that this is, if it is one.
    known: Option<Preset>,
    labels: StateLabels,
    mechanism: Mechanism,
    lights: Vec<Light>,
    /// Whether the lights need only end in the same state. Their own goals then do not count.
    is_goal_same: bool,
    buttons: Vec<DialsButton>,
    /// Whether the buttons are only those that were seen so far.
    is_learnt: bool,
}

#[derive(Clone)]
struct Light {
    name: String,
    state: u8,
    /// `None` is any state.
    goal: Option<u8>,
}

fn buttons_of(wiring: &Wiring) -> Vec<DialsButton> {
    let button = |(button, name): (usize, &String)| {
        let mut steps = vec![0; wiring.lights().len()];
        for (light, count) in wiring.signed_links(button) {
            steps[light] = count;
        }
        DialsButton {
            name: name.clone(),
            steps,
        }
    };
    wiring.buttons().iter().enumerate().map(button).collect()
}

/// The name of a light or a button that has none of its own.
fn number_of(place: usize) -> String {
    (place + 1).to_string()
}

impl Dials {
    /// Whether a puzzle is better shown as dials than as a grid of lamps, or can only be shown so.
    pub fn suits(puzzle: &Puzzle) -> bool {
        let has_own_states = puzzle.states() > 2 && !puzzle.state_labels().is_plain();
        let is_short_row = |wiring: &Wiring| {
            wiring.layout().is_none() && wiring.lights().len() <= MOST_LIGHTS && wiring.buttons().len() <= MOST_BUTTONS
        };
        let suits = |wiring| puzzle.needs_moves() || (has_own_states && is_short_row(wiring));
        puzzle.wiring().is_some_and(suits)
    }

    /// `puzzle` is a wiring.
    pub fn of(puzzle: &Puzzle, start: &Board, known: Option<Preset>) -> Result<Self> {
        let wiring = puzzle.wiring().expect("only a wiring suits dials");
        within(wiring.lights().len(), 1..=MOST_LIGHTS, Amount::Dials)?;
        within(wiring.buttons().len(), 1..=MOST_BUTTONS, Amount::Buttons)?;
        let goal_of = |light: usize| match puzzle.goal() {
            _ if puzzle.is_free(0, light) => None,
            Goal::Board(board) | Goal::Partial { board, .. } => board.get(0, light),
            Goal::On => Some(puzzle.states() - 1),
            _ => Some(0),
        };
        let light = |(light, state): (usize, Option<u8>)| Light {
            name: wiring.lights()[light].clone(),
            state: state.unwrap_or(0),
            goal: goal_of(light),
        };
        Ok(Self {
            known,
            labels: puzzle.state_labels().clone(),
            mechanism: puzzle.mechanism().unwrap_or_default(),
            lights: cells(start).into_iter().enumerate().map(light).collect(),
            is_goal_same: *puzzle.goal() == Goal::Same,
            buttons: buttons_of(wiring),
            is_learnt: wiring.is_learnt(),
        })
    }

    /// The links of a known game that always has the same ones.
    fn fixed_wiring(&self) -> Option<&Wiring> {
        self.known.as_ref()?.wiring.as_ref()?.0.wiring()
    }

    /// The state in which the goal has every light, if it is one.
    fn goal_state(&self) -> Option<u8> {
        let first = self.lights.first()?.goal;
        first.filter(|_| !self.is_goal_same && self.lights.iter().all(|light| light.goal == first))
    }

    fn row_of(&self, value: impl Fn(&Light) -> u8) -> Result<Board> {
        let values = self.lights.iter().map(|light| Some(value(light)));
        Ok(Board::from_cells(1, self.lights.len(), self.labels.count(), values)?)
    }

    pub fn board(&self) -> Result<Board> {
        self.row_of(|light| light.state)
    }

    fn goal(&self) -> Result<Goal> {
        let board = self.row_of(|light| light.goal.unwrap_or(0))?;
        let free = self.row_of(|light| light.goal.is_none().into())?;
        Ok(match free.total() {
            _ if self.is_goal_same => Goal::Same,
            0 => Goal::Board(board),
            _ => Goal::Partial { board, free },
        })
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        let names = || self.lights.iter().map(|light| &light.name);
        let mut wiring = Wiring::new(self.labels.count(), names())?;
        for DialsButton { name, steps } in &self.buttons {
            wiring.add_button_with_steps(name, names().zip(steps.iter().copied()))?;
        }
        let puzzle = Puzzle::wired(wiring, self.goal()?)?.with_state_labels(self.labels.clone())?;
        Ok(puzzle.with_mechanism(self.mechanism)?)
    }
}
