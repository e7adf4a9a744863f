//! What a release printed for programs: JSON, exit codes, seeded data and listings.
//!
//! Each line of `release.jsonl` was recorded from a released binary. Never record one again: if this
//! fails, mend the change. A new release appends the commands that it adds.

use crate::{ALLOFF, Folder, run};
use serde_json::Value;
use std::process::Command;

#[derive(serde::Deserialize)]
struct Recorded {
    args: Vec<String>,
    #[serde(default)]
    stdin: String,
    code: i32,
    /// Objects with `--json`, and otherwise text.
    lines: Vec<Value>,
}

/// Fields may be added, and the wording of a sentence may change.
fn keeps(printed: &str, recorded: &Value) -> bool {
    let Value::Object(fields) = recorded else {
        return recorded == printed;
    };
    let printed: Value = serde_json::from_str(printed).unwrap();
    fields.iter().all(|(name, value)| match name.as_str() {
        "reason" | "error" if value.is_string() => printed[name].is_string(),
        _ => printed.get(name) == Some(value),
    })
}

fn replay(options: &[&str]) {
    let folder = Folder::default();
    folder.write("input", "4 1 0 1 0");
    for line in include_str!("release.jsonl").lines() {
        let Recorded {
            args,
            stdin,
            code,
            lines,
        } = serde_json::from_str(line).unwrap();
        let ran = run(
            Command::new(ALLOFF).args(&args).args(options).current_dir(&folder.0),
            stdin.as_bytes(),
        );
        // The list of judges may grow at its end.
        let counted = if args.iter().any(|arg| arg == "--list") {
            lines.len()
        } else {
            usize::MAX
        };
        assert_eq!(
            (ran.code, ran.out.lines().take(counted).count()),
            (code, lines.len()),
            "{args:?}: {ran:?}"
        );
        for (printed, recorded) in ran.out.lines().zip(&lines) {
            assert!(keeps(printed, recorded), "{args:?} printed {printed}, not {recorded}");
        }
    }
}

#[test]
fn released_commands_print_what_they_printed() {
    replay(&[]);
}

#[test]
fn in_chinese_too() {
    replay(&["--lang", "zh"]);
}
