//! Answers that would be wrong with default settings, if a start, a limit or a name were taken at face value.

use crate::{Folder, alloff};
use std::collections::HashSet;

#[test]
fn with_no_start_a_goal_of_all_on_starts_from_all_off() {
    for (goal, moves) in [("on", "341"), ("111", "5"), ("on --on-bar 0 -n 3", "5"), ("110", "1")] {
        assert_eq!(alloff(&format!("rings distance --to {goal}"), "").out.trim(), moves);
    }
    let total = |options| alloff(&format!("lights solve --json {options}"), "").json()["total"].clone();
    assert_eq!(total("--size 5 --goal on"), 15);
    assert_eq!(total("--size 5 --goal 1"), 15);
    assert_eq!(total("--size hexagon-2 --goal on"), 1);
    assert_eq!(total("--size 3 --goal _1_/111/_1_"), 1);
    assert_eq!(total("--size 1x3 --goal 1?1"), 1);
    assert_eq!(total("--size 1x3 --goal 001"), 1);
}

#[test]
fn no_two_levels_of_a_pack_differ_by_turning_every_light_alike() {
    let ran = alloff(
        "lights pack --size 1x5 --states 4 --goal same --presses 1..6 --count 30 --seed 1 --json",
        "",
    );
    let differences = |line: &str| {
        let level: serde_json::Value = serde_json::from_str(line).unwrap();
        let lights: Vec<u8> = serde_json::from_value(level["board"][0].clone()).unwrap();
        Vec::from_iter(lights.iter().map(|light| (4 + light - lights[0]) % 4))
    };
    assert_eq!(ran.out.lines().map(differences).collect::<HashSet<_>>().len(), 30);
}

#[test]
fn generate_hears_its_time_limit_while_it_prepares() {
    alloff(
        "lights generate --size 600 --states 4 --presses 5 --seed 1 --time-limit 0.001",
        "",
    )
    .assert_refused("prepar");
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_past_the_limit_is_refused_before_its_memory_is_taken() {
    let folder = Folder::default();
    folder.write("long.txt", "1");
    folder.write("long.png", b"\x89PNG");
    for (name, input) in [
        ("long.txt", "long.txt"),
        ("long.txt", "- < long.txt"),
        ("long.png", "long.png"),
    ] {
        let file = std::fs::File::options().write(true).open(folder.0.path().join(name));
        file.unwrap().set_len((512 << 20) + 1).unwrap();
        let script = format!("ulimit -v 300000; \"$0\" lights solve {input}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, crate::ALLOFF]).current_dir(&folder.0);
        crate::run(&mut shell, b"").assert_refused("512 MiB");
    }
}

#[test]
fn a_number_past_the_limit_of_digits_is_refused() {
    alloff("nim solve 10^20000001", "").assert_refused("20000000 digits");
}

#[test]
fn no_control_of_the_direction_of_writing_is_passed_on() {
    let folder = Folder::default();
    let wiring = "states = ['d\u{2067}own', 'up']\nstart = { 'a\u{202e}b' = 'up', c = 'd\u{2067}own' }\n\
                  [buttons]\n'x\u{202e}y' = ['a\u{202e}b']\n'\u{202b}z\u{202c}' = ['c']";
    folder.write("\u{202e}.toml", wiring);
    let mut shown = String::new();
    for command in [
        "solve \u{202e}.toml",
        "solve \u{202e}.toml --json",
        "solve \u{202e}.toml --output \u{202e}.svg",
        "pack \u{202e}.toml --presses 1..2 --count 2 --output sheet.html",
    ] {
        let ran = folder.alloff(&format!("lights {command}"), "");
        assert_eq!(ran.code, 0, "{ran:?}");
        shown.extend([ran.out, ran.err]);
    }
    shown += &folder.alloff("lights check \u{202e}.toml --presses q\u{202e}", "").err;
    shown += &folder.alloff("lights solve \u{202e}.txt", "").err;
    folder.write("output", "\u{202e}");
    shown += &folder.alloff("judge poj1090 - --check output", "1 1").out;
    for file in ["\u{202e}.svg", "sheet.html"] {
        shown += &String::from_utf8(folder.read(file)).unwrap();
    }
    assert!(shown.contains("xy") && !shown.contains(['\u{202b}', '\u{202c}', '\u{202e}', '\u{2067}']));
}
