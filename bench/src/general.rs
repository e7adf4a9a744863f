//! Holes, wrap, more states, wirings and batches.

use crate::harness::{Bench, Result, ensure, json};
use crate::model::Model;
use crate::row::Row;
use std::fs;

pub fn run(bench: &mut Bench) -> Result<()> {
    let mut before: Vec<f64> = Vec::new();
    // Each comes at a usual size, and at ten times that.
    for [holed, wrapped, coloured, buttons] in [[300, 500, 200, 5000], [950, 1580, 632, 50_000]] {
        let mut holes = Model::square(holed, 2, false);
        for cell in &mut holes.start {
            *cell = cell.filter(|_| bench.below(10) > 0);
        }
        let cases: [(String, Model, &[&str]); 4] = [
            (format!("{holed} x {holed}, a tenth holes"), holes, &[]),
            (
                format!("{wrapped} x {wrapped}, wrapped"),
                Model::square(wrapped, 2, true),
                &["--wrap"],
            ),
            (
                format!("{coloured} x {coloured}, 6 states"),
                Model::square(coloured, 6, false),
                &["--states", "6"],
            ),
            (
                format!("Wiring of {buttons} buttons, 5 lights each"),
                Model::wiring(bench, buttons, buttons, 4),
                &[],
            ),
        ];
        for (kind, (work, model, options)) in cases.into_iter().enumerate() {
            let model = model.scrambled(bench);
            let args = [&["lights", "solve", "--any", "--json", model.save(bench)?], options].concat();
            let ours = bench.ours(&args, |answer| model.verify(answer).map(drop))?;
            let growth = before
                .get(kind)
                .map(|before| format!("{:.0} times the time for a tenth of the size", ours.seconds / before));
            Row::of(format!("{work}, `--any`"), &ours).note(growth).print();
            before.push(ours.seconds);
        }
    }

    for buttons in [20_000, 200_000] {
        let model = Model::panel(bench, [10, buttons, 3], 2).scrambled(bench);
        let file = model.save(bench)?;
        let work = format!("10 lights and {buttons} buttons");
        let any = bench.ours(&["lights", "solve", "--any", "--json", file], |answer| {
            model.verify(answer).map(drop)
        })?;
        Row::of(format!("{work}, `--any`"), &any).print();
        let has_full_rank =
            |answer: &str| ensure(json(answer)?["nullity"] == buttons - 10, "the lights are independent");
        let info = bench.ours(&["lights", "info", "--json", file], has_full_rank)?;
        Row::of(format!("{work}, `info`"), &info).print();
    }

    let levels: Vec<Model> = (0..1000).map(|_| Model::square(5, 2, false).scrambled(bench)).collect();
    for thousands in [100, 1000] {
        fs::write(
            bench.path("levels.txt"),
            levels.iter().map(Model::text).collect::<String>().repeat(thousands),
        )?;
        let ours = bench.ours(&["lights", "solve", "--batch", "--json", "levels.txt"], |answers| {
            ensure(answers.lines().count() == 1000 * thousands, "every level is answered")?;
            for (answer, level) in answers.lines().zip(levels.iter().cycle()) {
                level.verify(answer).map(drop)?;
            }
            Ok(())
        })?;
        Row::of(format!("`--batch` of {} 5 x 5 boards, fewest", 1000 * thousands), &ours).print();
    }
    Ok(())
}
