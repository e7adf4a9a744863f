//! Locks like those of real games: with their links known, and with the coach.

use crate::harness::{Bench, Result, ensure, json};
use crate::lock::Lock;
use crate::row::{Row, duration};
use std::fs;

const LOCKS_OF_A_SIZE: usize = 50;
const COACHED_LOCKS: usize = 10;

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
    let locks: Vec<Lock> = sizes.map(|sliders| Lock::seeded(bench, sliders, sliders)).collect();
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
        let fewest = verify_all(&locks, &ours.stdout)?;
        ensure(
            rival.stdout.lines().eq(fewest.iter().map(u64::to_string)),
            "the plain search finds the same fewest",
        )?;
    }
    Row::of(format!("{} locks of 4 to 7 sliders", locks.len()), &ours)
        .beside_run("Breadth-first search in C++", rival.as_ref())
        .print();

    for sliders in [7, 24] {
        let mut times = Vec::new();
        for _ in 0..COACHED_LOCKS {
            let lock = Lock::seeded(bench, sliders, sliders);
            coach(bench, &lock, &mut times)?;
        }
        times.sort_by(f64::total_cmp);
        let slowest = duration(times[times.len() - 1]);
        Row::new(
            format!("The coach's next trial, {sliders} sliders"),
            Some(times[times.len() / 2]),
        )
        .note(format!("The slowest of {}: {slowest}", times.len()))
        .print();
    }
    Ok(())
}

/// Does what the coach says until it has no more trials, and adds the time of each piece of advice to `times`.
fn coach(bench: &Bench, lock: &Lock, times: &mut Vec<f64>) -> Result<()> {
    let mut places = lock.start.clone();
    let mut seen = String::new();
    loop {
        fs::write(bench.path("notes.toml"), format!("{}seen = [\n{seen}]\n", lock.rules()))?;
        let (advice, seconds) = bench.ask(&["lights", "coach", "notes.toml", "--json"])?;
        let advice = json(&advice)?;
        if advice["try"].is_null() {
            return ensure(advice["status"] == "solve", "the coach learns every link");
        }
        times.push(seconds);
        for step in advice["steps"].as_array().into_iter().flatten().chain([&advice["try"]]) {
            let (button, presses) = Lock::read_step(step)?;
            places = lock.moved(&places, button, presses).unwrap_or(places);
            let lights = Lock::table(&places);
            seen += &format!(
                "{{ press = \"{}\", times = {presses}, lights = {lights} }},\n",
                button + 1
            );
        }
    }
}
