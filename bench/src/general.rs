//! Holes, wrap, more states, wirings and batches; and the model that verifies their answers.

use crate::harness::{Bench, Result, ensure, json};
use serde_json::Value;
use std::fs;

/// A puzzle whose goal is all off, as lists of the lights that each button advances.
pub struct Model {
    states: u64,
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
            [(i > 0 || wrap).then_some((i + side - 1) % side), (i + 1 < side || wrap).then_some((i + 1) % side)]
                .into_iter()
                .flatten()
        };
        let plus = |cell: usize| {
            let (row, column) = (cell / side, cell % side);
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

    /// Two states, each button reaching one light in turn and a few at random.
    pub fn wiring(bench: &mut Bench, lights: usize, buttons: usize, extra: usize) -> Self {
        let links = (0..buttons)
            .map(|button| (0..extra).map(|_| bench.below(lights)).chain([button % lights]).collect())
            .collect();
        Self { states: 2, links, start: vec![Some(0); lights], side: None }.scrambled(bench)
    }

    fn after(&self, presses: &[u64]) -> Vec<Option<u64>> {
        let mut lights = self.start.clone();
        for (links, times) in self.links.iter().zip(presses) {
            links.iter().for_each(|&light| lights[light] = lights[light].map(|state| (state + times) % self.states));
        }
        lights
    }

    /// The same puzzle with a random solvable start.
    pub fn scrambled(mut self, bench: &mut Bench) -> Self {
        self.start.iter_mut().flatten().for_each(|state| *state = 0);
        let is_hole = |button: usize| self.start.get(button) == Some(&None);
        let presses: Vec<u64> = (0..self.links.len())
            .map(|button| if is_hole(button) { 0 } else { bench.below(self.states as usize) as u64 })
            .collect();
        Self { start: self.after(&presses), ..self }
    }

    fn text(&self) -> String {
        let Some(side) = self.side else {
            let start: Vec<String> =
                self.start.iter().flatten().enumerate().map(|(light, state)| format!("{light} = {state}")).collect();
            let buttons: String =
                self.links.iter().enumerate().map(|(button, links)| format!("{button} = {links:?}\n")).collect();
            return format!("start = {{ {} }}\n[buttons]\n{buttons}", start.join(", "));
        };
        let row = |row: &[Option<u64>]| {
            row.iter().map(|cell| cell.map_or("_".to_owned(), |state| state.to_string())).collect::<String>()
        };
        self.start.chunks(side).map(row).collect::<Vec<_>>().join("/") + "\n"
    }

    /// Writes the puzzle, and returns the file's name.
    pub fn save(&self, bench: &Bench) -> Result<&'static str> {
        let name = if self.side.is_some() { "puzzle.txt" } else { "puzzle.toml" };
        Ok(fs::write(bench.path(name), self.text()).map(|()| name)?)
    }

    /// The presses in a JSON grid or map.
    pub fn presses(&self, value: &Value) -> Vec<u64> {
        let times = |button: usize| {
            self.side.map_or_else(|| &value[button.to_string()], |side| &value[button / side][button % side])
        };
        (0..self.links.len()).map(|button| times(button).as_u64().unwrap_or(0)).collect()
    }

    /// Replays a JSON answer, and returns it.
    pub fn verify(&self, answer: &str) -> Result<Value> {
        let answer = json(answer)?;
        let presses = self.presses(&answer["presses"]);
        ensure(self.after(&presses).iter().flatten().all(|&state| state == 0), "the presses solve the puzzle")?;
        ensure(answer["total"] == presses.iter().sum::<u64>(), "the total is right").map(|()| answer)
    }
}

pub fn run(bench: &mut Bench) -> Result<()> {
    // Each comes at a usual size, and at ten times that.
    for [holed, wrapped, coloured, buttons] in [[300, 500, 200, 5000], [950, 1580, 632, 50_000]] {
        let mut holes = Model::square(holed, 2, false);
        holes.start.iter_mut().for_each(|cell| *cell = cell.filter(|_| bench.below(10) > 0));
        let cases: [(String, Model, &[&str]); 4] = [
            (format!("{holed} x {holed}, a tenth holes"), holes, &[]),
            (format!("{wrapped} x {wrapped}, wrapped"), Model::square(wrapped, 2, true), &["--wrap"]),
            (format!("{coloured} x {coloured}, 6 states"), Model::square(coloured, 6, false), &["--states", "6"]),
            (format!("Wiring of {buttons} buttons, 5 lights each"), Model::wiring(bench, buttons, buttons, 4), &[]),
        ];
        for (work, model, options) in cases {
            let model = model.scrambled(bench);
            let args = [&["lights", "solve", "--any", "--json", model.save(bench)?], options].concat();
            bench.ours(&args, |answer| model.verify(answer).map(drop))?.print(&format!("{work}, `--any`"), &[]);
        }
    }

    let levels: Vec<Model> = (0..1000).map(|_| Model::square(5, 2, false).scrambled(bench)).collect();
    for thousands in [100, 1000] {
        fs::write(bench.path("levels.txt"), levels.iter().map(Model::text).collect::<String>().repeat(thousands))?;
        let ours = bench.ours(&["lights", "solve", "--batch", "--json", "levels.txt"], |answers| {
            ensure(answers.lines().count() == 1000 * thousands, "every level is answered")?;
            answers.lines().zip(levels.iter().cycle()).try_for_each(|(answer, level)| level.verify(answer).map(drop))
        })?;
        ours.print(&format!("`--batch` of {} 5 x 5 boards, fewest", 1000 * thousands), &[]);
    }
    Ok(())
}
