//! An input with one sensible reading is answered with no note, and one with several is asked about.

use crate::{ALLOFF, Folder, Ran, run};
use serde_json::json;
use std::process::Command;

/// Runs some arguments, in which `FILE` is a file with this text.
fn with_file(args: &[&str], name: &str, text: &str) -> Ran {
    let folder = Folder::default();
    folder.write(name, text);
    let args = args.iter().map(|&arg| if arg == "FILE" { name } else { arg });
    run(
        Command::new(ALLOFF).args(args).arg("--json").current_dir(&folder.0),
        b"",
    )
}

/// What a question says to add, for each of its readings.
fn ways(ran: &Ran) -> Vec<&str> {
    let lines = ran.err.lines().filter_map(|line| line.split_once(": add `"));
    lines.map(|(_, options)| options.trim_end_matches('`')).collect()
}

const NUMERALS: &str = "states = ['1', '2', '3']\nstart = { a = 1, b = 2 }\n[buttons]\nP = 'a b'\nQ = 'b'";

#[test]
fn each_way_that_a_question_names_leads_to_an_answer_of_its_own() {
    let questions: [(&str, &str, &[&str]); 17] = [
        ("lights solve FILE", "010100101", &["--size 3x3", "--size 1x9"]),
        (
            "lights solve FILE",
            "[0,1,0,0,1,0,1,0,0,1]",
            &["--size 2x5", "--size 5x2", "--size 1x10"],
        ),
        (
            "lights solve FILE --rule hex",
            "0110100",
            &["--size hexagon-2", "--size 1x7"],
        ),
        (
            "lights solve FILE",
            "101\n011\n010\n\n010\n100\n001\n",
            &["--batch", "--size 6x3"],
        ),
        (
            "lights solve FILE",
            "[[[1,0],[0,1]],[[1,1],[0,1]]]",
            &["--batch", "--size 4x2"],
        ),
        (
            "lights solve FILE --batch",
            "010110011\n000010000\n",
            &["--size 3x3", "--size 2x9", "--size 1x9"],
        ),
        (
            "lights solve FILE --batch",
            "[[1,0,0,1,1,0,0,1,0],[1,0,0,1,1,0,0,1,1]]",
            &["--size 3x3", "--size 2x9", "--size 1x9"],
        ),
        (
            "lights solve FILE --lit X",
            "X_X/_XX",
            &["--assume off", "--assume holes"],
        ),
        ("lights solve FILE", "OX/XX", &["--lit O", "--lit X"]),
        ("lights solve FILE", "(0,1) (1,1) (1,0)", &["--size 3x2"]),
        (
            "lights solve FILE --states 4",
            "1,2,3\n1,0,1\n1,1,0\n0,0,1",
            &["--size 3x3", "--size 4x3"],
        ),
        (
            "lights solve FILE",
            r#"{"a":[[0,1],[1,1]],"b":[[1,1],[1,1]]}"#,
            &["--field a", "--field b"],
        ),
        ("lights solve FILE", NUMERALS, &["--assume names", "--assume counts"]),
        (
            "lights solve --states 4 --board 132 --matrix FILE",
            "1,2,3\n1,0,1\n1,1,0\n0,0,1",
            &["--assume header", "--assume no-header"],
        ),
        (
            "lights solve --states 4 --board 12 --matrix FILE",
            "90 90/0 90",
            &["--assume steps"],
        ),
        (
            "lights solve --states 4,6,8 --board 4,6,8 --matrix FILE",
            "110/011/101",
            &["--assume names"],
        ),
        ("rings distance 11", "", &["-n 2"]),
    ];
    for (command, text, expected) in questions {
        let args: Vec<&str> = command.split(' ').collect();
        let asked = with_file(&args, "input.txt", text);
        assert_eq!(
            (asked.code, &ways(&asked)[..], asked.out.as_str()),
            (2, expected, ""),
            "{asked:?}"
        );
        let mut answers = Vec::new();
        for way in expected {
            let ran = with_file(
                &[&args[..], &Vec::from_iter(way.split(' '))].concat(),
                "input.txt",
                text,
            );
            assert!(
                ran.code < 2 && !ran.err.contains("note") && !answers.contains(&ran.out),
                "{command} {way}: {ran:?}"
            );
            answers.push(ran.out);
        }
    }
}

#[test]
fn a_symbol_in_a_question_is_quoted_for_the_shell() {
    let asked = with_file(&["lights", "solve", "FILE"], "board.txt", "*#/##");
    assert_eq!(ways(&asked), ["--lit '*'", "--lit '#'"]);
}

#[test]
fn an_error_names_the_real_cause() {
    let cases: [(&[&str], &str, &str); 9] = [
        (
            &["--states", "6", "--board", "120 0 300"],
            "",
            "`120` is not one of the 6 states",
        ),
        (
            &["--states", "6", "--matrix", "110/011/101", "--board", "120 240 300"],
            "",
            "for degrees",
        ),
        (
            &["--states", "4", "--matrix", "1 2/2 3/1 3", "--board", "102"],
            "",
            "list the lights",
        ),
        (
            &["--states", "4", "--matrix", "1 2/1 2 3/2 3", "--board", "102"],
            "",
            "list the lights",
        ),
        (&["--states", "4,4,6", "--size", "3"], "", "its own number of states"),
        (&["FILE"], "GIF89a\u{1}\0\u{1}\0", "not a PNG, a JPEG or a WebP"),
        (&["FILE"], "\0\0\0\u{18}ftypheic\0\0\0\0", "not a PNG, a JPEG or a WebP"),
        (&["--board", "10", "--matrix", "FILE"], "%PDF-1.7\n\0", "document"),
        (
            &["FILE"],
            r#"{"states":"many","board":[[1,0],[0,1]]}"#,
            "its key `states`",
        ),
    ];
    for (args, text, piece) in cases {
        with_file(&[&["lights", "solve"], args].concat(), "input.txt", text).assert_refused(piece);
    }
}

#[test]
fn the_keys_of_a_json_file_are_options_that_a_flag_overrides() {
    let solve = |options: &[&str], text: &str| {
        with_file(&[&["lights", "solve", "FILE"], options].concat(), "level.json", text).out
    };
    let torus = solve(&["--wrap", "--states", "3"], "[[0,0,2],[1,1,0],[2,1,0]]");
    for text in [
        r#"{"wrap":true,"states":3,"board":[[0,0,2],[1,1,0],[2,1,0]]}"#,
        r#"{"name":"Level 1000","width":3,"height":3,"states":3,"wrap":"both","cells":[0,0,2,1,1,0,2,1,0]}"#,
        r#"{"states":"1..3","level":{"size":"3x3","rules":{"wrap":true},"grid":"113221321"}}"#,
        r#"{"wrap":true,"states":3,"goal":[[0,0,0],[0,0,0],[0,0,0]],"start":[[0,0,2],[1,1,0],[2,1,0]]}"#,
    ] {
        assert_eq!(solve(&[], text), torus, "{text}");
    }
    assert_eq!(
        solve(
            &["--states", "3"],
            r#"{"wrap":true,"states":5,"board":[[0,0,2],[1,1,0],[2,1,0]]}"#
        ),
        torus
    );
    assert_eq!(solve(&[], r#"{"matrix":[[1,1],[0,1]]}"#), solve(&[], "11/01"));
    assert!(solve(&[], r#"{"matrix":[[1,1],[0,1]],"start":[1,0]}"#).contains(r#""presses":{"1":1,"2":1}"#));

    let levels =
        r#"{"states":3,"levels":[{"size":2,"board":[1,1,1,0]},{"rows":1,"cols":3,"wrap":true,"board":[2,2,2]}]}"#;
    let each = [
        solve(&["--states", "3"], "11/10"),
        solve(&["--states", "3", "--wrap"], "222"),
    ];
    assert_eq!(solve(&["--batch"], levels), each.concat());
}

#[test]
fn a_range_beside_a_wiring_file_says_what_its_numbers_are() {
    let file = "states = 4\nstart = { a = 1, b = 4 }\ngoal = 1\n[buttons]\nP = 'a'\nQ = 'b'";
    let ran = with_file(&["lights", "solve", "FILE", "--states", "1..4"], "dials.toml", file);
    assert_eq!(ran.json()["presses"], json!({ "Q": 1 }));
}

#[test]
fn lights_under_their_names_may_come_in_any_order() {
    for text in ["sun,moon\n2,1\n", "sun: 2\nmoon: 1", "sun,2\nmoon,1", "sun: 2, moon: 1"] {
        let ran = with_file(
            &[
                "lights",
                "read",
                "FILE",
                "--states",
                "3",
                "--matrix",
                ",moon,sun/red,1,0",
            ],
            "start.csv",
            text,
        );
        assert_eq!(ran.json()["board"], json!({ "moon": 1, "sun": 2 }), "{text}");
    }
}

#[test]
fn a_batch_reads_every_form_of_a_board_with_its_size_and_without() {
    let forms: [fn([&str; 3]) -> String; 9] = [
        |rows| rows.join("/"),
        |rows| format!("{}\n", rows.join("\n")),
        |rows| format!("The next one\n{}", rows.join("\n")),
        |rows| format!("> {}\n>", rows.join("\n> ")),
        |rows| format!("A,B,C\r\n{}\r\n,,", rows.map(|row| joined(row, ",")).join("\r\n")),
        |[top, middle, low]| {
            format!(
                ",1,2,3\n1,{}\n2,{}\n3,{}\n",
                joined(top, ","),
                joined(middle, ","),
                joined(low, ",")
            )
        },
        |rows| {
            format!(
                "| | | |\n|-|-|-|\n|{}|\n",
                rows.map(|row| joined(row, "|"))
                    .join("|\n|")
                    .replace('0', " ")
                    .replace('1', "X")
            )
        },
        |[top, middle, low]| format!("Top: {top}\nMiddle: {middle}\nLow: {low}\n"),
        |rows| format!("[{}]", rows.map(|row| joined(row, " ")).join("; ")),
    ];
    for form in forms {
        let text = [["010", "110", "011"], ["000", "010", "000"]].map(form).join("\n");
        for size in [&[][..], &["--size", "3"]] {
            let ran = with_file(&[&["lights", "audit", "FILE"], size].concat(), "levels.txt", &text);
            let totals = ran
                .out
                .lines()
                .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["total"].take());
            assert_eq!(Vec::from_iter(totals), [4, 5], "{size:?} {text}\n{ran:?}");
        }
    }
}

fn joined(row: &str, between: &str) -> String {
    Vec::from_iter(row.split_inclusive(|_| true)).join(between)
}

#[test]
fn listed_presses_may_have_a_title_a_label_and_quoting() {
    let check = |puzzle: &[&str], presses: &str| {
        with_file(
            &[&["lights", "check", "--presses", "FILE"], puzzle].concat(),
            "presses.txt",
            presses,
        )
        .json()["total"]
            .take()
    };
    for presses in [
        "My attempt\n(1,1) (2,2)",
        "> Presses: (1,1)\n> (2,2)",
        "Press: (1,1), (2,2) // both",
    ] {
        assert_eq!(check(&["--size", "3"], presses), 2, "{presses}");
    }
    for presses in [
        "My attempt\nred blue",
        "> Presses: red\n> blue",
        "Press: red blue",
        "red: 1\nblue: 1",
    ] {
        assert_eq!(
            check(&["--matrix", "red,1,0/blue,0,1", "--board", "11"], presses),
            2,
            "{presses}"
        );
    }
}

#[test]
fn a_state_of_the_rings_is_asked_about_only_if_nothing_fixes_their_number() {
    for (args, distance) in [("10 --to 01", "2"), ("1 0", "3"), ("100", "7"), ("1 0 1 0", "12")] {
        assert_eq!(
            crate::alloff(&format!("rings distance {args}"), "").out.trim(),
            distance
        );
    }
}

#[test]
fn a_batch_is_offered_only_by_a_command_that_takes_one() {
    for verb in ["read", "info", "census", "generate"] {
        let alike = with_file(&["lights", verb, "FILE"], "two.txt", "101/010/101\n110/011/101\n");
        assert_eq!(ways(&alike), ["--size 6x3"], "{verb}");
        let unlike = with_file(&["lights", verb, "FILE"], "two.txt", "101/010/101\n11/01\n");
        assert!(
            unlike.code == 2 && unlike.err.contains("keep only that one"),
            "{unlike:?}"
        );
    }
}
