//! `lights coach`, on notes and on a terminal.

use crate::Folder;
use serde_json::json;

const START: &str = "start = { 1 = 2, 2 = 7 }\n";

fn with_notes(command: &str, seen: &str) -> crate::Ran {
    let folder = Folder::default();
    folder.write("lock.toml", format!("{START}seen = [\n{seen}]\n"));
    folder.lights(&format!("{command} lock.toml --preset gothic-lock --json"), "")
}

#[test]
fn it_pulls_a_slider_off_its_end_before_it_tries_another() {
    let first = with_notes("coach", "").json();
    let pull = json!({ "status": "try", "steps": [], "try": { "button": "2", "times": -1 }, "safe": true });
    assert_eq!(first, pull);
    let seen = "{ press = '2', times = -1, lights = { 2 = 6 } },\n{ lights = { 2 = 7 } },\n";
    let second = with_notes("coach", seen).json();
    assert_eq!(
        (&second["steps"], &second["safe"]),
        (&json!([{ "button": "2", "times": -1 }]), &json!(true))
    );
    let seen = format!("{seen}{{ press = '1', lights = {{ 1 = 3, 2 = 6 }} }},\n");
    let last = with_notes("coach", &seen).json();
    assert_eq!(
        (&last["status"], &last["total"], &last["minimal"]),
        (&json!("solve"), &json!(2), &json!(true))
    );
    assert_eq!(with_notes("solve", &seen).json()["steps"], last["steps"]);
}

#[test]
fn only_links_that_are_all_known_make_a_puzzle_impossible() {
    let tied = "{ press = '2', times = -1, lights = { 1 = 1, 2 = 6 } },\n";
    with_notes("solve", tied).assert_refused("alloff lights coach");
    with_notes("solve", "{ press = '1', lights = {} },\n").assert_refused("alloff lights coach");
    let known = with_notes(
        "coach",
        &format!("{tied}{{ press = '1', lights = {{ 1 = 2, 2 = 7 }} }},\n"),
    );
    assert_eq!((known.code, &known.json()["status"]), (1, &json!("impossible")));
    assert!(known.json()["witness"].is_object());
}

#[test]
fn a_bad_report_is_named_by_its_entry_and_its_line() {
    let ran = with_notes("coach", "{ lights = { 2 = 5 } },\n{ press = '1', lights = {} },\n");
    ran.assert_refused("lock.toml: line 4");
    ran.assert_refused("entry 2");
}

#[test]
fn notes_are_never_written_over_by_other_notes() {
    let folder = Folder::default();
    let begin = "coach --preset gothic-lock --board 27 --output lock.toml";
    assert_eq!(folder.lights(begin, "").code, 0);
    folder.lights(begin, "").assert_refused("give it as the puzzle too");
    assert_eq!(folder.lights("coach lock.toml --output lock.toml", "").code, 0);
}

#[test]
fn notes_that_are_written_again_keep_their_comments() {
    let folder = Folder::default();
    folder.write("lock.toml", "# The chest\r\nstart = { 'a#' = 2, b = 7 } # 两根\r\n");
    for _ in 0..2 {
        let ran = folder.lights("coach lock.toml --preset gothic-lock --output lock.toml", "");
        assert_eq!(ran.code, 0, "{ran:?}");
        let notes = String::from_utf8(folder.read("lock.toml")).unwrap();
        assert!(notes.starts_with("# The chest\n# 两根\nstates = "), "{notes}");
    }
}

/// `script` lends the command a terminal, and types its own input there.
#[cfg(target_os = "linux")]
#[test]
fn a_conversation_forgives_slips_and_keeps_its_notes() {
    let folder = Folder::default();
    let talk = |options: &str, typed: &str| {
        let line = format!("'{}' lights coach --preset gothic-lock {options}", crate::ALLOFF);
        let mut script = std::process::Command::new("script");
        script.args(["-qec", &line, "/dev/null"]).current_dir(&folder.0);
        crate::run(&mut script, typed.as_bytes())
    };
    let first = talk("--output lock.toml", "2 7\n2 = 9\n3 6\nback\n2=6\nreset\nquit\n");
    for words in [
        "Where do the sliders stand?",
        "Try: Push slider 2 left. It is safe",
        "error: ",
        "First: ",
    ] {
        assert!(first.code == 0 && first.out.contains(words), "{words}: {first:?}");
    }
    let second = talk("lock.toml --output lock.toml", "3 5\n\n");
    assert!(
        second.code == 0 && second.out.contains("1. Push slider 1 right  → 4 4"),
        "{second:?}"
    );
    assert_eq!(folder.lights("solve lock.toml --json", "").json()["total"], 1);
}
