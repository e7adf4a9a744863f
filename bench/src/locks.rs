//! Locks whose sliders push each other, and stop at their ends.

use crate::harness::{Bench, Result, duration, ensure, json};
use serde_json::{Value, json};
use std::fs;

const PLACES: i64 = 7;
const GOAL: i64 = 3;
/// A slider pushes this many others on average, as in the locks of real games.
const OTHERS_PUSHED: usize = 2;
/// A start is this many random presses from the goal for each slider, of those that are allowed.
const SCRAMBLE_FOR_A_SLIDER: usize = 200;
const LOCKS_OF_A_SIZE: usize = 50;
const LARGE_LOCKS: usize = 5;

struct Lock {
    /// For each button, the steps that it moves each slider.
    steps: Vec<Vec<i64>>,
    start: Vec<i64>,
}

impl Lock {
    fn seeded(bench: &mut Bench, sliders: usize) -> Self {
        let mut steps = vec![vec![0; sliders]; sliders];
        for (button, row) in steps.iter_mut().enumerate() {
            for (slider, step) in row.iter_mut().enumerate() {
                if slider == button {
                    *step = 1;
                } else if bench.below(sliders) < OTHERS_PUSHED {
                    *step = [1, -1][bench.below(2)];
                }
            }
        }
        let mut lock = Self {
            steps,
            start: vec![GOAL; sliders],
        };
        for _ in 0..SCRAMBLE_FOR_A_SLIDER * sliders {
            if let Some(after) = lock.moved(&lock.start, bench.below(sliders), [1, -1][bench.below(2)]) {
                lock.start = after;
            }
        }
        lock
    }

    fn moved(&self, places: &[i64], button: usize, times: i64) -> Option<Vec<i64>> {
        let after: Vec<i64> = places
            .iter()
            .zip(&self.steps[button])
            .map(|(place, steps)| place + times * steps)
            .collect();
        after.iter().all(|place| (0..PLACES).contains(place)).then_some(after)
    }

    /// A pack of one level, on one line. A file of those gives each level links of its own.
    fn as_pack(&self) -> String {
        let names: Vec<String> = (1..=self.start.len()).map(|number| number.to_string()).collect();
        let button = |(name, steps)| json!({ "name": name, "lights": names, "steps": steps });
        let wiring = json!({ "lights": names, "buttons": Vec::from_iter(names.iter().zip(&self.steps).map(button)) });
        let goal = [vec![GOAL; names.len()]];
        let rules = json!({ "states": PLACES, "goal": goal, "both_ways": true, "ends": "stop", "wiring": wiring });
        json!({ "format": "alloff-pack", "version": 1, "rules": rules, "levels": [{ "board": self.start }] })
            .to_string()
            + "\n"
    }

    fn as_numbers(&self) -> String {
        let numbers = self.start.iter().chain(self.steps.iter().flatten());
        format!(
            "{} {}\n",
            self.start.len(),
            Vec::from_iter(numbers.map(i64::to_string)).join(" ")
        )
    }

    /// Replays an answer, and returns its proven presses.
    fn verify(&self, answer: &Value) -> Result<u64> {
        let mut places = self.start.clone();
        let mut presses = 0;
        for step in answer["steps"].as_array().ok_or("there are no steps")? {
            let button: usize = step["button"].as_str().ok_or("no button")?.parse()?;
            let times = step["times"].as_i64().ok_or("no count")?;
            places = self.moved(&places, button - 1, times).ok_or("a move passes an end")?;
            presses += times.unsigned_abs();
        }
        ensure(places.iter().all(|&place| place == GOAL), "the steps open the lock")?;
        ensure(
            answer["total"] == presses && answer["minimal"] == true,
            "the presses are proven",
        )?;
        Ok(presses)
    }
}

fn verify_all(locks: &[Lock], answers: &str) -> Result<Vec<u64>> {
    ensure(answers.lines().count() == locks.len(), "every lock is answered")?;
    locks
        .iter()
        .zip(answers.lines())
        .map(|(lock, answer)| lock.verify(&json(answer)?))
        .collect()
}

pub fn run(bench: &mut Bench) -> Result<()> {
    const SOLVE: [&str; 5] = ["lights", "solve", "--batch", "locks.jsonl", "--json"];
    let sizes = (4..=7).flat_map(|sliders| [sliders; LOCKS_OF_A_SIZE]);
    let locks: Vec<Lock> = sizes.map(|sliders| Lock::seeded(bench, sliders)).collect();
    fs::write(
        bench.path("locks.jsonl"),
        String::from_iter(locks.iter().map(Lock::as_pack)),
    )?;
    fs::write(
        bench.path("locks.txt"),
        String::from_iter(locks.iter().map(Lock::as_numbers)),
    )?;
    let ours = bench.ours(&SOLVE, |answers| verify_all(&locks, answers).map(drop))?;
    let rival = bench
        .rival("lock_bfs.cpp", &[])
        .map(|search| bench.time(&search, &["locks.txt"]))
        .transpose()?;
    if let Some(rival) = &rival {
        let fewest = verify_all(&locks, &ours.native.stdout)?;
        ensure(
            rival.stdout.lines().eq(fewest.iter().map(u64::to_string)),
            "the plain search finds the same fewest",
        )?;
    }
    ours.print(
        &format!("{} locks of 4 to 7 sliders", locks.len()),
        &[ours.beside("Breadth-first search in C++", rival.as_ref())],
    );

    let mut times = Vec::new();
    for _ in 0..LARGE_LOCKS {
        let lock = Lock::seeded(bench, 12);
        fs::write(bench.path("locks.jsonl"), lock.as_pack())?;
        let (answer, seconds) = bench.ask(&SOLVE)?;
        times.push(match lock.verify(&json(&answer)?) {
            Ok(presses) => format!("{presses} presses in {}", duration(seconds)),
            Err(_) => format!("unproven after {}", duration(seconds)),
        });
    }
    println!(
        "| {LARGE_LOCKS} locks of 12 sliders, one run each | {} | | | | |",
        times.join("; ")
    );
    Ok(())
}
