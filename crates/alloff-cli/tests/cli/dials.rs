//! Dials, sliders, named states and hexagons, through every command that takes them.

use crate::{Folder, alloff};
use serde_json::{Value, json};

const LOCK: &str =
    "--matrix 1,0,0,-1,0/1,1,-1,0,-1/-1,1,1,0,0/0,0,-1,1,-1/1,-1,0,0,1 --states 1..7 --goal 4 --both-ways --ends stop";

fn answer(command: &str, stdin: &str) -> Value {
    let ran = alloff(&format!("lights {command} --json"), stdin);
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{command}: {}", ran.err))
}

#[test]
fn every_answer_in_json_or_in_a_file_passes_the_check() {
    for puzzle in [
        &format!("{LOCK} --board 45651"),
        &format!("{LOCK} --board 45651 --fewest moves"),
        "--matrix ,a,b/x2,1,1/back,,1 --board 10 --states 6 --both-ways",
        "--matrix 110/011/101 --board 013 --states 4",
        "--board 231/322 --states 5 --both-ways",
        "--size hexagon-3 --states 1..6 --both-ways --goal same",
        "--board 0011/11111/111011/1101010/110111/01001/1001 --rule hex",
        "--board ↓→←/↓←↑/↑↑↑ --states ↑,→,↓,← --rule king --goal ↓",
        "--board 100/000/000 --only lit --both-ways --fewest moves",
    ] {
        let total = &answer(&format!("solve {puzzle}"), "")["total"];
        let folder = Folder::default();
        let in_json = folder.alloff(&format!("lights solve {puzzle} --json"), "").out;
        folder.alloff(&format!("lights solve {puzzle} --output presses.txt"), "");
        for printed in [in_json, String::from_utf8(folder.read("presses.txt")).unwrap()] {
            let checked = answer(&format!("check {puzzle} --presses -"), &printed);
            assert_eq!(
                (&checked["solved"], &checked["total"]),
                (&json!(true), total),
                "{printed}"
            );
        }
    }
}

#[test]
fn generated_boards_read_back_with_their_count() {
    for (rules, count) in [
        (LOCK, "total"),
        (&format!("{LOCK} --fewest moves"), "moves"),
        ("--matrix 1,1,0/0,1,1/0,0,1 --states 1,2,3,4 --both-ways", "total"),
        ("--size 3 --states=-2..2 --goal 0 --both-ways", "total"),
        ("--size hexagon-2 --states low,mid,high --fewest moves", "moves"),
    ] {
        let in_text = alloff(&format!("lights generate {rules} --presses 3 --count 4 --seed 1"), "").out;
        let in_json = alloff(
            &format!("lights generate {rules} --presses 3 --count 4 --seed 1 --json"),
            "",
        )
        .out;
        for levels in [in_text, in_json] {
            let solved = alloff(&format!("lights solve --batch {rules} --json"), &levels);
            let counts = solved
                .out
                .lines()
                .map(|line| serde_json::from_str::<Value>(line).unwrap()[count].clone());
            assert_eq!(Vec::from_iter(counts), [3; 4], "{rules}\n{levels}{}", solved.err);
        }
    }
}

#[test]
fn a_json_list_may_hold_the_levels_of_only_two_dials() {
    for levels in [r#"["11"]"#, r#"["11","12"]"#, r#"[{"board":"11"},{"board":"12"}]"#] {
        let audited = alloff("lights audit - --matrix 1,1/0,1 --states 3 --both-ways --json", levels);
        let first: Value = serde_json::from_str(audited.out.lines().next().unwrap()).unwrap();
        assert_eq!(first["total"], 1, "{levels}: {audited:?}");
    }
}

#[test]
fn a_stored_pack_of_locks_keeps_its_signs_and_its_pars() {
    let pack = r#"{"format":"alloff-pack","version":1,"seed":"1",
"rules":{"states":"1..3","both_ways":true,"ends":"stop","fewest":"moves","goal":[[3,3]],"wiring":{"lights":["a","b"],"buttons":[{"name":"x","lights":["a","b"],"steps":[1,-1]},{"name":"y","lights":["b"],"steps":[1]}]}},
"levels":[{"level":1,"board":{"a":1,"b":3},"par":2}]}"#;
    assert_eq!(
        answer("audit", pack),
        json!({"level":1,"solvable":true,"total":4,"moves":2,"minimal":true,"par":2,"same_as":null})
    );
}

#[test]
fn an_impossible_lock_says_whether_the_equations_or_the_stops_forbid_it() {
    for (puzzle, words) in [
        (
            "--matrix 1,1 --board 01 --states 3 --both-ways",
            "always advance together",
        ),
        ("--matrix 2 --board 1 --states 3 --both-ways", "no whole numbers"),
        ("--matrix 1 --board 1 --states 3", "a press backwards"),
        (
            "--matrix 1,-1/-2,3 --board 00 --states 4 --goal 10 --both-ways",
            "runs into an end",
        ),
    ] {
        let ran = alloff(&format!("lights solve {puzzle} --ends stop --explain"), "");
        assert!(ran.code == 1 && ran.out.contains(words), "{puzzle}: {}", ran.out);
    }
}

#[test]
fn a_goal_of_one_word_is_a_state_unless_it_is_a_board() {
    let end = |options: &str| answer(&format!("solve --stencil 1 {options}"), "")["presses"].clone();
    assert_eq!(end("--board 00 --states 3 --goal 1"), json!([[1, 1]]));
    assert_eq!(end("--board 00 --states 3 --goal 01"), json!([[0, 1]]));
    assert_eq!(end("--board 0,0 --states 12 --goal 10"), json!([[10, 10]]));
    assert_eq!(end("--board=-1,1 --states=-1..1 --goal=-1"), json!([[0, 1]]));
    assert_eq!(end("--board a,b --states a,b,c --goal B"), json!([[1, 0]]));
    assert_eq!(
        answer("solve --board 233 --states 1..3 --stencil 1 --goal same", "")["goal"],
        3
    );
}

#[test]
fn what_dials_cannot_do_is_refused_with_its_mend() {
    for (command, words) in [
        (format!("solve {LOCK}"), "--board"),
        (format!("solve {LOCK} --board 45681"), "column 4"),
        (format!("solve {LOCK} --board 45651 --all"), "leave --all out"),
        (format!("census {LOCK}"), "census"),
        (format!("info {LOCK}"), "cannot be counted"),
        ("solve --board 10 --ends stop".to_owned(), "for a wiring"),
        ("solve --board 10 --transpose".to_owned(), "--matrix"),
        ("solve --matrix 110/011 --board 10".to_owned(), "add --transpose"),
        (
            "solve --matrix 10/11/01 --board 10 --transpose".to_owned(),
            "leave --transpose out",
        ),
        (
            "solve --matrix ,a,b/x,1,0/y,0,1 --board x=1,y=0".to_owned(),
            "add --transpose",
        ),
        ("solve --size hexagon-3 --rule king".to_owned(), "hex rule"),
        ("solve --size hexagon-2 --board 111/111/111".to_owned(), "hexagon"),
        (
            "check --board 10 --states 3 --presses (1,1)x-1".to_owned(),
            "--both-ways",
        ),
    ] {
        let ran = alloff(&format!("lights {command}"), "");
        assert!(ran.code == 2 && ran.err.contains(words), "{command}: {}", ran.err);
    }
}

#[test]
fn an_unknown_state_is_named_with_its_place() {
    let ran = alloff("lights solve --matrix 11/01 --states up,down --board up,dwon", "");
    assert!(
        ran.err.contains("column 4") && ran.err.contains("`dwon`"),
        "{}",
        ran.err
    );
}
