//! Puzzles as plain lists, which make the inputs and verify the answers.

use crate::harness::{Bench, Result, ensure, json};
use serde_json::Value;
use std::fs;

/// A puzzle whose goal is all off, as lists of the lights that each button advances.
pub struct Model {
    pub states: u64,
    pub links: Vec<Vec<usize>>,
    /// `None` is a hole.
    pub start: Vec<Option<u64>>,
    /// The columns of a grid.
    side: Option<usize>,
}

impl Model {
    /// A square with the plus rule, all lit.
    pub fn square(side: usize, states: u64, wrap: bool) -> Self {
        let near = |i: usize| {
            [
                (i > 0 || wrap).then_some((i + side - 1) % side),
                (i + 1 < side || wrap).then_some((i + 1) % side),
            ]
            .into_iter()
            .flatten()
        };
        let plus = |cell: usize| {
            let row = cell / side;
            let column = cell % side;
            near(row)
                .map(|row| row * side + column)
                .chain(near(column).map(|column| row * side + column))
                .chain([cell])
                .collect()
        };
        Self {
            states,
            links: (0..side * side).map(plus).collect(),
            start: vec![Some(states - 1); side * side],
            side: Some(side),
        }
    }

    /// A rectangle with the king's rule, all off.
    pub fn king(rows: usize, columns: usize, states: u64) -> Self {
        let near = |i: usize, side: usize| i.saturating_sub(1)..side.min(i + 2);
        let reach = |cell: usize| {
            near(cell / columns, rows)
                .flat_map(|row| near(cell % columns, columns).map(move |column| row * columns + column))
                .collect()
        };
        Self {
            states,
            links: (0..rows * columns).map(reach).collect(),
            start: vec![Some(0); rows * columns],
            side: Some(columns),
        }
    }

    /// Each button reaches so many different lights at random, and all are off.
    pub fn panel(bench: &mut Bench, [lights, buttons, reach]: [usize; 3], states: u64) -> Self {
        Self {
            states,
            links: (0..buttons).map(|_| bench.different_below(lights, reach)).collect(),
            start: vec![Some(0); lights],
            side: None,
        }
    }

    /// Two states, each button reaching one light in turn and a few at random.
    pub fn wiring(bench: &mut Bench, lights: usize, buttons: usize, extra: usize) -> Self {
        let links = (0..buttons)
            .map(|button| {
                (0..extra)
                    .map(|_| bench.below(lights))
                    .chain([button % lights])
                    .collect()
            })
            .collect();
        Self {
            states: 2,
            links,
            start: vec![Some(0); lights],
            side: None,
        }
        .scrambled(bench)
    }

    fn after(&self, presses: &[u64]) -> Vec<Option<u64>> {
        let mut lights = self.start.clone();
        for (links, times) in self.links.iter().zip(presses) {
            for &light in links {
                lights[light] = lights[light].map(|state| (state + times) % self.states);
            }
        }
        lights
    }

    /// The same puzzle with a random solvable start.
    pub fn scrambled(mut self, bench: &mut Bench) -> Self {
        for state in self.start.iter_mut().flatten() {
            *state = 0;
        }
        let is_hole = |button: usize| self.start.get(button) == Some(&None);
        let presses: Vec<u64> = (0..self.links.len())
            .map(|button| {
                if is_hole(button) {
                    0
                } else {
                    bench.below(self.states as usize) as u64
                }
            })
            .collect();
        Self {
            start: self.after(&presses),
            ..self
        }
    }

    /// The same puzzle with two states, started from all off by pressing so many different buttons.
    pub fn scrambled_by(mut self, bench: &mut Bench, count: usize) -> Self {
        self.start.fill(Some(0));
        let mut presses = vec![0; self.links.len()];
        for button in bench.different_below(self.links.len(), count) {
            presses[button] = 1;
        }
        Self {
            start: self.after(&presses),
            ..self
        }
    }

    pub fn is_solved_by(&self, presses: &[u64]) -> bool {
        self.after(presses).iter().flatten().all(|&state| state == 0)
    }

    /// The puzzle as the rivals in Python read it.
    pub fn to_json(&self) -> String {
        serde_json::json!({ "states": self.states, "links": self.links, "start": self.start }).to_string()
    }

    pub fn text(&self) -> String {
        let Some(side) = self.side else {
            let start: Vec<String> = self
                .start
                .iter()
                .flatten()
                .enumerate()
                .map(|(light, state)| format!("{light} = {state}"))
                .collect();
            let buttons: String = self
                .links
                .iter()
                .enumerate()
                .map(|(button, links)| format!("{button} = {links:?}\n"))
                .collect();
            return format!(
                "states = {}\nstart = {{ {} }}\n[buttons]\n{buttons}",
                self.states,
                start.join(", ")
            );
        };
        let row = |row: &[Option<u64>]| {
            row.iter()
                .map(|cell| cell.map_or("_".to_owned(), |state| state.to_string()))
                .collect::<String>()
        };
        self.start.chunks(side).map(row).collect::<Vec<_>>().join("/") + "\n"
    }

    /// Writes the puzzle, and returns the file's name.
    pub fn save(&self, bench: &Bench) -> Result<&'static str> {
        let name = if self.side.is_some() {
            "puzzle.txt"
        } else {
            "puzzle.toml"
        };
        Ok(fs::write(bench.path(name), self.text()).map(|()| name)?)
    }

    /// The presses in a JSON grid or map.
    pub fn presses(&self, value: &Value) -> Vec<u64> {
        let times = |button: usize| {
            self.side.map_or_else(
                || &value[button.to_string()],
                |side| &value[button / side][button % side],
            )
        };
        (0..self.links.len())
            .map(|button| times(button).as_u64().unwrap_or(0))
            .collect()
    }

    /// Replays a JSON answer, and returns it.
    pub fn verify(&self, answer: &str) -> Result<Value> {
        let answer = json(answer)?;
        let presses = self.presses(&answer["presses"]);
        ensure(self.is_solved_by(&presses), "the presses solve the puzzle")?;
        ensure(answer["total"] == presses.iter().sum::<u64>(), "the total is right").map(|()| answer)
    }
}
