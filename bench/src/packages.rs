//! A small board from Python and from JavaScript, with a kept solver. Each script times itself.

use crate::harness::{Bench, Result, json};
use crate::row::Row;
use serde_json::Value;
use std::fs::File;
use std::path::Path;
use std::process::Command;

fn times(bench: &Bench, program: &str, script: &str) -> Option<Value> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("packages").join(script);
    let ran = Command::new(program)
        .arg(script)
        .stdin(File::open(bench.path("stdin")).ok()?)
        .output()
        .ok()?;
    if !ran.status.success() {
        let words = String::from_utf8_lossy(&ran.stderr);
        eprintln!(
            "note: skipping {program}: {}",
            words.lines().rfind(|line| line.contains("Error")).unwrap_or_default()
        );
    }
    json(str::from_utf8(&ran.stdout).ok()?).ok()
}

pub fn run(bench: &mut Bench) -> Result<()> {
    bench.feed(
        &bench
            .ask(&[
                "lights", "generate", "--size", "5", "--count", "2000", "--seed", "1", "--json",
            ])?
            .0,
    )?;
    for (language, program, script) in [("Python", "python3", "solve.py"), ("JavaScript", "node", "solve.mjs")] {
        let Some(times) = times(bench, program, script) else {
            continue;
        };
        let mut row = Row::new(
            format!("Fewest, 5 x 5, a kept solver in {language}"),
            times["alloff"].as_f64(),
        );
        for (key, name) in [
            ("reducing", "`galois` by `row_reduce`"),
            ("kept", "`galois` with a kept inverse"),
        ] {
            if let Some(seconds) = times[key].as_f64() {
                row = row.beside(name, Some(seconds));
            }
        }
        row.print();
    }
    Ok(())
}
