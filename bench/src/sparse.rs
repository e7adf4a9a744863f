//! Large wirings in which each button reaches few lights, beside the decoders of error-correcting codes.

use crate::harness::{Bench, Result, ensure, json};
use crate::model::Model;
use crate::row::Row;
use std::fs;

/// A decoder that has not answered by then is stopped. It is three times alloff's default limit.
const DECODER_SECONDS: u64 = 30;
/// The time limits that alloff is given in turn, until it does as well as the best decoder.
const LIMITS: [&str; 13] = [
    "0.001", "0.002", "0.005", "0.01", "0.02", "0.05", "0.1", "0.2", "0.5", "1", "2", "5", "10",
];
const RUNS: usize = 5;

/// What a decoder or alloff found, and how soon.
#[derive(Clone, Copy)]
struct Found {
    presses: u64,
    seconds: f64,
}

pub fn run(bench: &mut Bench) -> Result<()> {
    for (sizes, scramble) in [
        ([500, 1000, 4], Some(40)),
        ([2000, 4000, 3], Some(150)),
        ([2000, 4000, 2], None),
        ([200, 400, 3], None),
    ] {
        let [lights, buttons, reach] = sizes;
        let name = format!("{lights} lights, {buttons} buttons that reach {reach}");
        let model = Model::panel(bench, sizes, 2);
        compare(bench, &name, model, scramble)?;
    }
    compare(bench, "123 x 123", Model::square(123, 2, false), Some(300))
}

/// Prints one row. The start is left by `scramble` presses, or else is any that can be solved.
fn compare(bench: &mut Bench, name: &str, model: Model, scramble: Option<usize>) -> Result<()> {
    let (model, start) = match scramble {
        Some(presses) => (model.scrambled_by(bench, presses), format!("scrambled by {presses}")),
        None => (model.scrambled(bench), "random".to_owned()),
    };
    fs::write(bench.path("model.json"), model.to_json())?;
    let mut decoders = vec!["ldpc", "mwpf"];
    if model.links.iter().all(|lights| lights.len() <= 2) {
        decoders.push("pymatching");
    }
    let mut results = Vec::new();
    let mut totals = Vec::new();
    for decoder in decoders {
        let found = decode(bench, &model, decoder)?;
        results.push((format!("`{decoder}`"), found));
        totals.extend(found.map(|found| found.presses));
    }

    let file = model.save(bench)?;
    let matched = match totals.into_iter().min() {
        Some(fewest) => time_to_reach(bench, &model, file, fewest)?,
        None => None,
    };
    let answer = model.verify(&bench.ask(&["lights", "solve", "--json", file])?.0)?;
    let proof = if answer["minimal"] == true {
        "proven"
    } else {
        "unproven"
    };
    let mut row = Row::new(
        format!("Few presses, {name}, {start}"),
        matched.map(|found| found.seconds),
    );
    for (decoder, found) in results {
        let presses = found.map(|found| format!(" ({} presses)", found.presses));
        row = row.beside(
            &(decoder + &presses.unwrap_or_default()),
            found.map(|found| found.seconds),
        );
    }
    row.note(matched.map(|found| format!("alloff then has {} presses", found.presses)))
        .note(format!("With its default limit: {}, {proof}", answer["total"]))
        .print();
    Ok(())
}

/// What a decoder finds in `model.json`, if it is installed and answers in time.
fn decode(bench: &Bench, model: &Model, decoder: &str) -> Result<Option<Found>> {
    let seconds = DECODER_SECONDS.to_string();
    let Some(printed) = bench.script(
        "python3",
        "bench/rivals/decoders.py",
        &["model.json", decoder, &seconds],
    ) else {
        return Ok(None);
    };
    let printed = json(&printed)?;
    let mut presses = vec![0; model.links.len()];
    for button in printed["pressed"].as_array().ok_or("no presses")? {
        presses[button.as_u64().ok_or("no button")? as usize] += 1;
    }
    ensure(model.is_solved_by(&presses), "the decoder's presses solve the puzzle")?;
    Ok(Some(Found {
        presses: presses.iter().sum(),
        seconds: printed["seconds"].as_f64().ok_or("no time")?,
    }))
}

/// The median run under the shortest time limit with which every run needs at most `presses`.
fn time_to_reach(bench: &Bench, model: &Model, file: &str, presses: u64) -> Result<Option<Found>> {
    for limit in LIMITS {
        let mut runs = Vec::new();
        while runs.len() < RUNS {
            let (answer, seconds) = bench.ask(&["lights", "solve", "--json", "--time-limit", limit, file])?;
            // A limit can end before any solution is found, and then nothing is printed.
            if answer.is_empty() {
                break;
            }
            let total = model.verify(&answer)?["total"].as_u64().ok_or("no total")?;
            if total > presses {
                break;
            }
            runs.push(Found {
                presses: total,
                seconds,
            });
        }
        if runs.len() == RUNS {
            runs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
            return Ok(Some(runs[RUNS / 2]));
        }
    }
    Ok(None)
}
