//! Proofs of the fewest presses.

use crate::harness::{Bench, Result, Timing, ensure, json};
use crate::model::Model;
use crate::row::{Row, duration};
use std::fs;

const SOLVE: [&str; 5] = ["lights", "solve", "--json", "--time-limit", "0"];

fn proven(model: &Model, answer: &str) -> Result<u64> {
    let answer = model.verify(answer)?;
    Ok(answer["total"]
        .as_u64()
        .filter(|_| answer["minimal"] == true)
        .ok_or("the answer is not proven")?)
}

pub fn prove(bench: &Bench, model: &Model, options: &[&str]) -> Result<(Timing, u64)> {
    let ours = bench.ours(&[&SOLVE[..], &[model.save(bench)?], options].concat(), |answer| {
        proven(model, answer).map(drop)
    })?;
    proven(model, &ours.stdout).map(|total| (ours, total))
}

pub fn run(bench: &mut Bench) -> Result<()> {
    for kind in ["all lit", "random"] {
        let mut timed = Vec::new();
        for side in 1..=78 {
            let model = Model::square(side, 2, false);
            let model = if kind == "random" {
                model.scrambled(bench)
            } else {
                model
            };
            let (answer, seconds) = bench.ask(&[&SOLVE[..], &[model.save(bench)?]].concat())?;
            proven(&model, &answer)?;
            timed.push((seconds, side, model));
        }
        let (_, side, model) = timed
            .iter()
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .ok_or("there are squares")?;
        let (ours, _) = prove(bench, model, &[])?;
        Row::of(
            format!("Fewest, the slowest square up to 78, {kind}: {side} x {side}"),
            &ours,
        )
        .print();
    }
    let (ours, total) = prove(bench, &Model::square(65, 2, false), &["--threads", "1"])?;
    let beside = match bench
        .script("node", "web/tests/time-search.js", &["65"])
        .map(|page| json(&page))
        .transpose()?
    {
        Some(page) => {
            ensure(
                page["total"] == total && page["least"] == total,
                "the page proves the same",
            )?;
            let time = |name: &str| {
                let seconds = page[name].as_f64().ok_or("no time")?;
                Result::Ok(format!(
                    "{}, {:.1} times that",
                    duration(seconds),
                    seconds / ours.seconds
                ))
            };
            format!(
                "A page's first search, a second after it opens: {}. At once: {}",
                time("rested")?,
                time("seconds")?
            )
        }
        None => "The page: not built".to_owned(),
    };
    Row::of("Fewest, 65 x 65 all lit, one thread", &ours)
        .note(beside)
        .print();
    let (ours, total) = prove(bench, &Model::square(79, 2, false), &[])?;
    let beside = match bench.script("node", "web/tests/time-stalls.js", &[]) {
        Some(page) => {
            let seconds = json(&page)?["seconds"].as_f64().ok_or("no time")?;
            format!(
                "The page's longest stall, on this board and on 100 x 100: {}",
                duration(seconds)
            )
        }
        None => "The page: not built".to_owned(),
    };
    Row::of(format!("Fewest, 79 x 79 all lit: {total} presses"), &ours)
        .note(beside)
        .print();

    let model = Model::wiring(bench, 1470, 1500, 8);
    let file = model.save(bench)?;
    let info = json(&bench.ask(&["lights", "info", "--quiet-patterns", "--json", file])?.0)?;
    let any = json(&bench.ask(&["lights", "solve", "--any", "--json", file])?.0)?;
    let vectors = [&any["presses"]]
        .into_iter()
        .chain(info["quiet_patterns"].as_array().into_iter().flatten());
    let line = |vector| model.presses(vector).iter().map(u64::to_string).collect::<String>() + "\n";
    fs::write(bench.path("coset.txt"), vectors.map(line).collect::<String>())?;
    let rival = bench
        .rival("gray.c", &[])
        .map(|gray| bench.time(&gray, &["coset.txt"]))
        .transpose()?;
    for (threads, options) in [("", &[][..]), (", one thread", &["--threads", "1"])] {
        let (ours, total) = prove(bench, &model, options)?;
        ensure(
            rival
                .as_ref()
                .is_none_or(|rival| rival.stdout.trim() == total.to_string()),
            "the walk finds the same fewest",
        )?;
        Row::of(
            format!("Fewest, 1500 buttons, nullity {}{threads}", info["nullity"]),
            &ours,
        )
        .beside_run("Gray-order walk", rival.as_ref())
        .print();
    }
    Ok(())
}
