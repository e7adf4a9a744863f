//! Sliders that push each other and stop at their ends, as plain lists, which make the inputs and verify the answers.

use crate::harness::{Bench, Result, ensure};
use serde_json::{Value, json};

const PLACES: i64 = 7;
const GOAL: i64 = 3;
/// A slider pushes this many others on average, as in the locks of real games.
const OTHERS_PUSHED: usize = 2;
/// A start is this many random presses from the goal for each slider, of those that are allowed.
const SCRAMBLE_FOR_A_SLIDER: usize = 200;
/// Counters are raised by up to this many presses of each button, which keeps 14 buttons within the most states.
const MOST_RAISES: usize = 18;
const COUNTER_PLACES: i64 = 255;

pub struct Lock {
    /// For each button, the steps that it moves each slider.
    steps: Vec<Vec<i64>>,
    pub start: Vec<i64>,
    goal: Vec<i64>,
    places: i64,
    both_ways: bool,
}

impl Lock {
    /// Each button moves a slider of its own, as far as there are enough, and a few others.
    pub fn seeded(bench: &mut Bench, sliders: usize, buttons: usize) -> Self {
        let mut steps = vec![vec![0; sliders]; buttons];
        for (button, row) in steps.iter_mut().enumerate() {
            for (slider, step) in row.iter_mut().enumerate() {
                if slider == button % sliders {
                    *step = 1;
                } else if bench.below(sliders) < OTHERS_PUSHED {
                    *step = [1, -1][bench.below(2)];
                }
            }
        }
        let mut lock = Self {
            steps,
            start: vec![GOAL; sliders],
            ..Self::unlinked(sliders)
        };
        for _ in 0..SCRAMBLE_FOR_A_SLIDER * sliders {
            if let Some(after) = lock.moved(&lock.start, bench.below(buttons), [1, -1][bench.below(2)]) {
                lock.start = after;
            }
        }
        lock
    }

    /// Every slider starts at an end, and has a button that moves it alone.
    pub fn unlinked(sliders: usize) -> Self {
        let own = |button| Vec::from_iter((0..sliders).map(|slider| i64::from(slider == button)));
        Self {
            steps: (0..sliders).map(own).collect(),
            start: vec![0; sliders],
            goal: vec![GOAL; sliders],
            places: PLACES,
            both_ways: true,
        }
    }

    /// They start at 0, and each button raises about half of them.
    pub fn of_counters(bench: &mut Bench, counters: usize, buttons: usize) -> Self {
        let mut steps = Vec::new();
        let mut goal = vec![0; counters];
        for _ in 0..buttons {
            let raised = Vec::from_iter((0..counters).map(|_| bench.below(2) as i64));
            let times = 1 + bench.below(MOST_RAISES) as i64;
            for (value, step) in goal.iter_mut().zip(&raised) {
                *value += times * step;
            }
            steps.push(raised);
        }
        Self {
            steps,
            start: vec![0; counters],
            goal,
            places: COUNTER_PLACES,
            both_ways: false,
        }
    }

    /// A value for each slider, as TOML.
    pub fn table(values: &[i64]) -> String {
        let entries = values
            .iter()
            .zip(1..)
            .map(|(value, slider)| format!("{slider} = {value}"));
        format!("{{ {} }}", Vec::from_iter(entries).join(", "))
    }

    /// A wiring file with no buttons.
    pub fn rules(&self) -> String {
        format!(
            "states = {}\nends = \"stop\"\nboth_ways = {}\nstart = {}\ngoal = {}\n",
            self.places,
            self.both_ways,
            Self::table(&self.start),
            Self::table(&self.goal)
        )
    }

    /// Each slider that a button moves, from 0, and the steps.
    fn links(steps: &[i64]) -> impl Iterator<Item = (usize, i64)> {
        steps.iter().copied().enumerate().filter(|&(_, steps)| steps != 0)
    }

    pub fn as_wiring(&self) -> String {
        let button = |(steps, name): (&Vec<i64>, usize)| {
            let links = Self::links(steps).map(|(slider, steps)| format!("{} = {steps}", slider + 1));
            format!("{name} = {{ {} }}\n", Vec::from_iter(links).join(", "))
        };
        self.rules() + "[buttons]\n" + &String::from_iter(self.steps.iter().zip(1..).map(button))
    }

    /// Its equations, as the rival in Python reads them.
    pub fn as_program(&self) -> Value {
        let columns = Vec::from_iter(self.steps.iter().map(|steps| Vec::from_iter(Self::links(steps))));
        let sums = Vec::from_iter(self.goal.iter().zip(&self.start).map(|(goal, start)| goal - start));
        json!({ "columns": columns, "sums": sums, "kind": if self.both_ways { "both-ways" } else { "forwards" } })
    }

    /// The button of a step in JSON, from 0, and its presses.
    pub fn read_step(step: &Value) -> Result<(usize, i64)> {
        let button: usize = step["button"].as_str().ok_or("no button")?.parse()?;
        Ok((button - 1, step["times"].as_i64().ok_or("no count")?))
    }

    pub fn moved(&self, places: &[i64], button: usize, times: i64) -> Option<Vec<i64>> {
        let after: Vec<i64> = places
            .iter()
            .zip(&self.steps[button])
            .map(|(place, steps)| place + times * steps)
            .collect();
        after
            .iter()
            .all(|place| (0..self.places).contains(place))
            .then_some(after)
    }

    /// A pack of one level, on one line. A file of those gives each level links of its own.
    pub fn as_pack(&self) -> String {
        let names: Vec<String> = (1..=self.start.len()).map(|number| number.to_string()).collect();
        let button = |(name, steps)| json!({ "name": name, "lights": names, "steps": steps });
        let wiring = json!({ "lights": names, "buttons": Vec::from_iter(names.iter().zip(&self.steps).map(button)) });
        let goal = [vec![GOAL; names.len()]];
        let rules = json!({ "states": PLACES, "goal": goal, "both_ways": true, "ends": "stop", "wiring": wiring });
        json!({ "format": "alloff-pack", "version": 1, "rules": rules, "levels": [{ "board": self.start }] })
            .to_string()
            + "\n"
    }

    pub fn as_numbers(&self) -> String {
        let numbers = self.start.iter().chain(self.steps.iter().flatten());
        format!(
            "{} {}\n",
            self.start.len(),
            Vec::from_iter(numbers.map(i64::to_string)).join(" ")
        )
    }

    /// Replays an answer, and returns its proven presses.
    pub fn verify(&self, answer: &Value) -> Result<u64> {
        let mut places = self.start.clone();
        let mut presses = 0;
        for step in answer["steps"].as_array().ok_or("there are no steps")? {
            let (button, times) = Self::read_step(step)?;
            places = self.moved(&places, button, times).ok_or("a move passes an end")?;
            presses += times.unsigned_abs();
        }
        ensure(places == self.goal, "the steps open the lock")?;
        ensure(
            answer["total"] == presses && answer["minimal"] == true,
            "the presses are proven",
        )?;
        Ok(presses)
    }
}
