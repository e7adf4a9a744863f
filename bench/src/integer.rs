//! Work that suits integer programming, beside HiGHS and CP-SAT: locks with spare buttons, counters, and light scrambles.

use crate::harness::{Bench, Result, Timing, ensure, json};
use crate::lock::Lock;
use crate::model::Model;
use crate::row::Row;
use crate::search::prove;
use serde_json::{Value, json};
use std::fs;

pub fn run(bench: &mut Bench) -> Result<()> {
    // The rivals here are timed without their own start, which would take most of a second.
    let starting = bench.ours(&["rings", "distance"], |moves| {
        ensure(moves.trim() == "341", "it is right")
    })?;
    Row::of("Starting the command", &starting).print();

    for [sliders, buttons] in [[9, 11], [16, 20], [30, 30], [30, 37]] {
        let lock = Lock::seeded(bench, sliders, buttons);
        open(
            bench,
            &format!("A lock of {sliders} sliders and {buttons} buttons"),
            &lock,
        )?;
    }
    for [counters, buttons] in [[10, 13], [8, 14]] {
        let lock = Lock::of_counters(bench, counters, buttons);
        open(bench, &format!("{counters} counters and {buttons} buttons"), &lock)?;
    }
    open(bench, "1000 sliders with no links", &Lock::unlinked(1000))?;

    for (sizes, scramble) in [([500, 1000, 4], 40), ([2000, 4000, 3], 150), ([2000, 4000, 3], 250)] {
        let model = Model::panel(bench, sizes, 2).scrambled_by(bench, scramble);
        let (ours, total) = prove(bench, &model, &[])?;
        let column = |lights: &Vec<usize>| Vec::from_iter(lights.iter().map(|&light| [light, 1]));
        let columns = Vec::from_iter(model.links.iter().map(column));
        let program = json!({ "columns": columns, "sums": model.start, "kind": "parities" });
        let work = format!(
            "Fewest, {} lights, {} buttons, scrambled by {scramble}",
            sizes[0], sizes[1]
        );
        beside_solvers(bench, &work, &ours, &program, total)?;
    }
    Ok(())
}

fn open(bench: &Bench, work: &str, lock: &Lock) -> Result<()> {
    fs::write(bench.path("lock.toml"), lock.as_wiring())?;
    let verify = |answer: &str| lock.verify(&json(answer)?);
    let ours = bench.ours(&["lights", "solve", "lock.toml", "--json"], |answer| {
        verify(answer).map(drop)
    })?;
    beside_solvers(bench, work, &ours, &lock.as_program(), verify(&ours.stdout)?)
}

/// The solvers give only the net presses. A lock may need more than those, to stay within its ends.
fn beside_solvers(bench: &Bench, work: &str, ours: &Timing, program: &Value, total: u64) -> Result<()> {
    fs::write(bench.path("program.json"), program.to_string())?;
    let mut row = Row::of(work, ours);
    for solver in ["HiGHS", "CP-SAT"] {
        let printed = bench.script("python3", "bench/rivals/integer.py", &["program.json", solver]);
        let answer = printed.as_deref().map(json).transpose()?.unwrap_or_default();
        ensure(
            answer["fewest"].as_u64() <= Some(total),
            "alloff is not below the proven fewest",
        )?;
        let differs = answer["fewest"].as_u64().filter(|&fewest| fewest != total);
        row = row.beside(solver, answer["seconds"].as_f64());
        row = row.note(differs.map(|fewest| format!("{solver} counts {fewest} net presses")));
    }
    row.note(format!("{total} presses")).print();
    Ok(())
}
