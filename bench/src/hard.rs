//! Puzzles whose fewest presses are hard to prove, beside OR-Tools CP-SAT.

use crate::harness::{Bench, Result, ensure, json};
use crate::model::Model;
use crate::row::Row;
use crate::search::prove;
use std::fs;

/// What CP-SAT is given for each: alloff's own default.
const SECONDS: &str = "10";

pub fn run(bench: &mut Bench) -> Result<()> {
    let mut puzzles: Vec<(String, Model, String)> = Vec::new();
    for (rows, columns, states) in [(2, 200, 2), (5, 101, 2), (2, 100, 3)] {
        let options = format!("--states {states} --rule king");
        puzzles.push((
            format!("{rows} x {columns}, king, {states} states"),
            Model::king(rows, columns, states),
            options,
        ));
    }
    for (side, states, wrap) in [(23, 4, ""), (38, 3, ""), (12, 3, " --wrap"), (40, 2, " --wrap")] {
        let name = format!(
            "{side} x {side}{}, {states} states",
            if wrap.is_empty() { "" } else { ", wrapped" }
        );
        puzzles.push((
            name,
            Model::square(side, states, !wrap.is_empty()),
            format!("--states {states}{wrap}"),
        ));
    }
    for (sizes, states) in [
        ([12, 40, 3], 4),
        ([15, 60, 4], 3),
        ([30, 200, 6], 2),
        ([40, 80, 4], 2),
        ([40, 120, 4], 2),
    ] {
        let name = format!("{} lights, {} buttons, {states} states", sizes[0], sizes[1]);
        puzzles.push((name, Model::panel(bench, sizes, states), String::new()));
    }

    for (name, model, options) in puzzles {
        let model = model.scrambled(bench);
        let (ours, total) = prove(bench, &model, &Vec::from_iter(options.split_whitespace()))?;
        fs::write(bench.path("model.json"), model.to_json())?;
        let row = Row::of(format!("Fewest, {name}"), &ours);
        let Some(rival) = bench.script("python3", "bench/rivals/cp_sat.py", &["model.json", SECONDS]) else {
            row.beside("CP-SAT", None).print();
            continue;
        };
        let rival = json(&rival)?;
        let seconds = rival["seconds"].as_f64().ok_or("no time")?;
        let best = rival["best"].as_u64();
        let least = rival["least"].as_u64();
        ensure(
            least <= Some(total) && best.is_none_or(|best| best >= total),
            "CP-SAT's bounds hold the fewest",
        )?;
        if best == least {
            row.beside("CP-SAT", Some(seconds)).print();
        } else {
            row.note(format!("CP-SAT: unproven at {SECONDS} s")).print();
        }
    }
    Ok(())
}
