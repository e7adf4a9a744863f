//! Puzzles whose fewest presses are hard to prove, beside OR-Tools CP-SAT.

use crate::harness::{Bench, Result, duration, ensure, json};
use crate::model::Model;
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

    let mut finished = 0;
    let mut ours_in_all = [0.0; 2];
    let mut theirs_in_all = 0.0;
    for (name, model, options) in puzzles {
        let model = model.scrambled(bench);
        let (ours, total) = prove(bench, &model, &Vec::from_iter(options.split_whitespace()))?;
        fs::write(bench.path("model.json"), model.to_json())?;
        let Some(rival) = bench.script("python3", "bench/rivals/cp_sat.py", &["model.json", SECONDS]) else {
            ours.print(&format!("Fewest, {name}"), &["CP-SAT: not installed".to_owned()]);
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
        let beside = if best == least {
            finished += 1;
            theirs_in_all += seconds;
            ours_in_all = [ours_in_all[0] + ours.native.seconds, ours_in_all[1] + ours.avx2.seconds];
            format!("CP-SAT: {}", duration(seconds))
        } else {
            format!("CP-SAT: unproven at {SECONDS} s")
        };
        ours.print(&format!("Fewest, {name}"), &[beside]);
    }
    if finished > 0 {
        let [native, avx2] = ours_in_all.map(duration);
        let theirs = duration(theirs_in_all);
        let ratios = ours_in_all.map(|ours| theirs_in_all / ours);
        println!(
            "| The {finished} of those that CP-SAT proves | {native} |  | {avx2} |  | CP-SAT: {theirs}, {:.0} times slower ({:.0} than AVX2) |",
            ratios[0], ratios[1]
        );
    }
    Ok(())
}
