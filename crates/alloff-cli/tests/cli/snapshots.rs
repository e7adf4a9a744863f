//! What the command prints for programs: JSON, exit codes, seeded data and listings.
//!
//! `TRYCMD=overwrite cargo test snapshots` records `snapshots.jsonl` again. It leaves alone the commands that have a
//! seed, since those must give the same in every release.

use crate::{ALLOFF, Folder, run};
use serde_json::Value;
use std::process::Command;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/snapshots.jsonl");

#[derive(Debug, serde::Deserialize, serde::Serialize)]
struct Snapshot {
    args: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    stdin: String,
    code: i32,
    /// Objects with `--json`, and otherwise text.
    lines: Vec<Value>,
}

impl Snapshot {
    /// What the same command gives now, with some more options.
    fn taken_again(&self, options: &[&str]) -> Self {
        let folder = Folder::default();
        folder.write("input", "4 1 0 1 0");
        let ran = run(
            Command::new(ALLOFF)
                .args(&self.args)
                .args(options)
                .current_dir(&folder.0),
            self.stdin.as_bytes(),
        );
        let read = |line: &str| match serde_json::from_str(line) {
            Ok(Value::Object(fields)) => Value::Object(fields),
            _ => line.into(),
        };
        Self {
            args: self.args.clone(),
            stdin: self.stdin.clone(),
            code: ran.code,
            lines: ran.out.lines().map(read).collect(),
        }
    }

    fn has_seed(&self) -> bool {
        self.args.iter().any(|arg| arg == "--seed")
    }
}

/// A line must have every field that was recorded. A sentence may be in another language.
fn keeps(printed: &Value, recorded: &Value) -> bool {
    let Value::Object(fields) = recorded else {
        return recorded == printed;
    };
    fields.iter().all(|(name, value)| match name.as_str() {
        "reason" | "error" if value.is_string() => printed[name].is_string(),
        _ => printed.get(name) == Some(value),
    })
}

fn recorded() -> Vec<Snapshot> {
    let text = std::fs::read_to_string(FILE).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn record_again() {
    let mut text = String::new();
    for old in recorded() {
        let new = if old.has_seed() { old } else { old.taken_again(&[]) };
        text += &format!("{}\n", serde_json::to_string(&new).unwrap());
    }
    std::fs::write(FILE, text).unwrap();
}

#[test]
fn commands_print_their_snapshots_in_both_languages() {
    if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
        record_again();
    }
    for old in recorded() {
        for options in [&[][..], &["--lang", "zh"]] {
            let new = old.taken_again(options);
            assert_eq!((new.code, new.lines.len()), (old.code, old.lines.len()), "{new:?}");
            for (printed, recorded) in new.lines.iter().zip(&old.lines) {
                assert!(
                    keeps(printed, recorded),
                    "{:?} printed {printed}, not {recorded}",
                    old.args
                );
            }
        }
    }
}
