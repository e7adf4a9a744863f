//! Puzzles as people really have them.

use crate::{ALLOFF, Folder, Ran, alloff, run};
use serde_json::{Value, json};
use std::process::Command;

const BOARD: &str = "[[0,1,0],[1,1,0],[0,1,1]]";
const DOT: &str = "[[0,0,0],[0,1,0],[0,0,0]]";

fn read(options: &str, text: &str) -> Ran {
    alloff(format!("lights read - --json {options}").trim(), text)
}

/// The total of each level, or the line of one that was not read.
fn batch(options: &str, text: &str) -> (String, Ran) {
    let ran = alloff(format!("lights solve --batch --json {options}").trim(), text);
    let entry = |line: &str| {
        let entry: Value = serde_json::from_str(line).unwrap();
        entry
            .get("total")
            .map_or_else(|| format!("line {}", entry["line"]), Value::to_string)
    };
    (ran.out.lines().map(entry).collect::<Vec<_>>().join(", "), ran)
}

#[test]
fn one_board_is_read_in_all_its_forms_with_no_note() {
    let forms = [
        ("", "[ ][x][ ]\n[x][x][ ]\n[ ][x][x]"),
        ("--size 3x3", "[0,1,0,1,1,0,0,1,1]"),
        ("--size square", "[\n0,\n1,\n0,\n1,\n1,\n0,\n0,\n1,\n1\n]"),
        ("--size 3", "010/110/011"),
        ("", "const level = [\n  [0,1,0], // top\n  [1,1,0],\n  [0,1,1],\n];"),
        (
            "",
            r#"{"name":"Level 10","size":[3,3],"id":"10","grid":[[false,true,false],[true,true,false],[false,true,true]]}"#,
        ),
        (
            "--field goal",
            r###"{"start":"111/111/111","goal":[".#.","##.",".##"]}"###,
        ),
    ];
    for (options, text) in forms {
        let ran = read(options, text);
        assert_eq!(
            (ran.json()["board"].to_string().as_str(), ran.err.as_str()),
            (BOARD, ""),
            "{text}"
        );
    }
}

#[test]
fn a_board_that_does_not_fit_its_options_is_refused() {
    let unclear = [
        ("--size 2x4", "010/110/011", "is 3 x 3, not 2 x 4"),
        ("--size 1x3", "[[1],[0],[1]]", "is 3 x 1"),
        ("--size square", "11111", "5 cells"),
        (
            "",
            &format!(r#"{{"start":{BOARD},"solution":{DOT}}}"#),
            "the field `start`: add `--field start`",
        ),
        ("", r#"{"start":[[0,2],[1,1]],"solution":[[0,1],[1,1]]}"#, "--field"),
        ("--field grid", &format!(r#"{{"start":{BOARD}}}"#), "`start`"),
        (
            "",
            &format!("{{\"board\":{BOARD}}}\n{{\"board\":{DOT}}}"),
            "keep only that one",
        ),
        (
            "",
            "{\"board\":\n  [[0,1],[1,1]],}",
            "line 2, column 17: this is not valid JSON",
        ),
        (
            "",
            "{\"a\":1,\n\"board\":[[0,1],[1,1,1]]}",
            "line 2, column 17: this row has 3",
        ),
        ("--board 1", "010", "two boards"),
    ];
    for (options, text, piece) in &unclear {
        read(options, text).assert_refused(piece);
    }
    alloff("lights generate --size 5 --presses 3-10", "").assert_refused("range");
}

#[test]
fn files_of_levels_are_read_in_all_their_forms() {
    let files = [
        ("", "level 1: 010/110/011\n// next\n\"000/010/000\", // the dot\n"),
        ("", &format!("const levels = [\n  {BOARD}, // first\n  {DOT},\n];\n")),
        ("", &format!("[\n  {BOARD}, // first\n  {DOT},\n]\n")),
        ("", &format!("[{BOARD},{DOT}]")),
        ("", r#"["010/110/011", "000/010/000"]"#),
        ("", r#"[["010","110","011"], ["000","010","000"]]"#),
        (
            "",
            &format!("{{\"board\":{BOARD},\"par\":4}}\r\n{{\"par\":5,\"board\":{DOT}}}\r\n"),
        ),
        ("", &format!("{{\n \"board\": {BOARD}\n}}\n{{\n \"board\": {DOT}\n}}\n")),
        (
            "",
            &format!(r#"{{"worlds":[{{"levels":{{"level9":{BOARD},"level10":{DOT}}},"tags":["easy"]}}]}}"#),
        ),
        (
            "--field levels",
            &format!(r#"{{"levels":{{"a":{{"grid":{BOARD}}},"b":{{"grid":{DOT}}}}},"logo":{DOT}}}"#),
        ),
        (
            "--field b",
            &format!(r#"[{{"a":{DOT},"b":{BOARD}}},{{"a":{DOT},"b":{DOT}}}]"#),
        ),
        ("--size square", "[[0,1,0,1,1,0,0,1,1],\n [0,0,0,0,1,0,0,0,0]]"),
        ("--size 3x3", r#"{"levels":["010110011","000010000"]}"#),
        ("--size 3x3", "010\n\n110\n,,,\n011\n\n000\n\n010\n\n000\n"),
        (
            "--size square",
            &format!(
                "[{}]",
                ["010110011", "000010000"]
                    .map(|bits| format!(
                        "[{}]",
                        bits.chars()
                            .map(|bit| format!("\n{bit}.0"))
                            .collect::<Vec<_>>()
                            .join(",")
                    ))
                    .join(",")
            ),
        ),
        ("--size 3x3", "010110011\n000010000\n"),
        ("--size 3x3", "one\n.#.\n##.\n.##\n\nLevel 2:\n...\n.#.  // dot\n...\n"),
        ("--size 3x3", "1\n0 1 0\n1 1 0\n0 1 1\n2\n0 0 0\n0 1 0\n0 0 0\n"),
        ("--size 3x3", "[0,1,0],\n[1,1,0],\n[0,1,1],\n-----\n000/010/000\n"),
    ];
    for (options, text) in files {
        let (totals, ran) = batch(options, text);
        assert!(
            totals == "4, 5" && ran.code == 0 && !ran.err.contains("note"),
            "{text}: {ran:?}"
        );
    }
    assert_eq!(batch("", "2x1:d,8\nsecond: 2x1:d,c\n").0, "2, 1");
}

#[test]
fn a_damaged_level_is_named_and_shifts_no_other() {
    let files = [
        ("--size 3x3", "01\n110\n011\n000\n010\n000\n", "line 1, 5"),
        (
            "--size 3x3",
            "a\n010\n110\nb\n000\n010\n000\n010\n",
            "line 2, 5, line 8",
        ),
        ("--size 3x3", "010\n110\n\n000\n010\n000\n", "line 1, 5"),
        ("--size 3x3", "11/11\n000/010/000\n", "line 1, 5"),
        ("", &format!("{{\"board\":[[0,1\n{{\"board\":{DOT}}}\n"), "line 1, 5"),
        (
            "",
            &format!("{{\"levels\":[\n{BOARD},\n[[0,1],[1]],\n{DOT}]}}"),
            "4, line 3, 5",
        ),
        ("", &format!("{BOARD}\n[[0,1],[1,1]\n{DOT}\n"), "4, line 2, 5"),
    ];
    for (options, text, expected) in files {
        let (totals, ran) = batch(options, text);
        assert_eq!((totals.as_str(), ran.code), (expected, 2), "{text}: {ran:?}");
    }
    assert!(batch("", "101\n011\n100\n").1.err.contains("--size"));
    let (totals, ran) = batch("", &format!(r#"[{{"a":{DOT},"b":{BOARD}}}]"#));
    assert!(totals.is_empty() && ran.code == 2 && ran.err.contains("`a`, `b`"));
    batch("", "start = { a = 1 }\nbuttons.x = 'a'")
        .1
        .assert_refused("without --batch");
}

#[test]
fn a_batch_answers_each_level_before_it_is_sent_the_next() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;
    let mut command = Command::new(ALLOFF);
    let mut child = command
        .args(["lights", "solve", "--batch", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut levels = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for level in ["010/110/011\n\n", &format!("{{\"board\":{BOARD}}}\n```\n")] {
        levels.write_all(level.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains("\"total\":4"));
    }
    drop(levels);
    assert!(child.wait().unwrap().success());
}

const GATES: &str = "states = ['down', 'up']\nstart = { a = 'up', b = 0, c = 1 }\nlayout = ['c _', 'a b']\nbuttons = { a = 'ab', far = 'c' }";

#[test]
fn a_wiring_takes_a_new_start_in_order_by_name_or_on_its_layout() {
    let start = |board| {
        run(
            Command::new(ALLOFF).args(["lights", "read", "-", "--json", "--board", board]),
            GATES.as_bytes(),
        )
    };
    for board in [
        "011",
        "down up up",
        "1_/01",
        r#"{"c":"up","a":0,"b":true}"#,
        "a = down, b = 1, c = up",
    ] {
        assert_eq!(
            start(board).json()["board"],
            json!({ "a": 0, "b": 1, "c": 1 }),
            "{board}"
        );
    }
    start("01").assert_refused("has 3");
    start("a = 1").assert_refused("`b`");
    assert_eq!(
        alloff("lights solve - --board 000 --goal up --json", GATES).json()["total"],
        2
    );
}

#[test]
fn a_wiring_is_drawn_on_its_layout() {
    assert!(alloff("lights read -", GATES).out.ends_with("goal all down\n1_\n10\n"));
    let folder = Folder::default();
    assert_eq!(
        folder.alloff("lights solve - --board 111 --output p.svg", GATES).code,
        0
    );
    let svg = String::from_utf8(folder.read("p.svg")).unwrap();
    let place = |name: &str| {
        let label = svg
            .lines()
            .find(|line| line.ends_with(&format!(">{name}</text>")))
            .unwrap();
        [1, 3].map(|i| label.split('"').nth(i).unwrap().parse::<u32>().unwrap())
    };
    let [a, b, c] = ["a", "b", "c"].map(place);
    assert!(a[0] == c[0] && a[1] > c[1] && a[1] == b[1] && a[0] < b[0] && place("far")[1] > a[1]);
}

#[test]
fn an_impossible_wiring_that_was_watched_says_that_there_may_be_more_buttons() {
    let ran = alloff(
        "lights solve -",
        "start = { a = 1, b = 0 }\n[[seen]]\npress = 'L'\nlights = { a = 0, b = 1 }",
    );
    assert!(ran.code == 1 && ran.out.contains("seen so far"), "{ran:?}");
}

#[test]
fn zero_on_the_bar_turns_every_state_that_is_read_or_printed() {
    let [plain, turned] = ["01001 --to 00011", "10110 --to 11100 --on-bar 0"]
        .map(|puzzle| alloff(&format!("rings solve {puzzle} --json"), "").out);
    assert!(plain.lines().count() > 3 && plain.lines().count() == turned.lines().count());
    for (plain, turned) in plain.lines().zip(turned.lines()) {
        let [mut plain, turned] = [plain, turned].map(|line| serde_json::from_str::<Value>(line).unwrap());
        plain["state"] = plain["state"]
            .as_str()
            .unwrap()
            .chars()
            .map(|bit| if bit == '0' { '1' } else { '0' })
            .collect::<String>()
            .into();
        assert_eq!(plain, turned);
    }
    assert!(
        alloff("rings solve on -n 2 --on-bar 0", "")
            .out
            .contains("from 00 to 11, 0 for on the bar")
    );
}

#[test]
fn no_level_is_dropped_and_no_divider_is_a_row() {
    let boxes = "[x][ ][x]\n[ ][ ][ ]\n[x][ ][x]\n[ ][ ][ ]\n[ ][ ][ ]\n[ ][ ][ ]\n";
    assert_eq!(batch("--size 3", boxes).0, batch("", "101/000/101\n000/000/000\n").0);
    assert_eq!(
        batch("--size 3", ".X.\nXXX\n.X.\n---\n...\n...\n...\n---\nXX.\nX..\n...").0,
        "1, 0, 1"
    );
    assert_eq!(batch("--size 3", "-X-\nXXX\n-X-\n---\n---\n---").0, "1, 0");
    let among_words =
        "010/111/010 # easy\n010/111/010\nthird 010/111/010\n{ name: a, grid [[0,1,0], [1,1,1], [0,1,0]] }";
    assert_eq!(batch("--size 3", among_words).0, "1, 1, 1, line 4");
}

#[test]
fn an_answer_is_not_taken_for_the_puzzle() {
    let level = format!(r#"{{"size":3,"lit":[0,4,8],"solution":{BOARD}}}"#);
    read("", &level).assert_refused("seems to be the answer");
    assert_eq!(read("--field solution", &level).json()["board"].to_string(), BOARD);
}

#[test]
fn cut_off_json_is_blamed_where_its_text_stops() {
    for ending in ["", "\n", "\r\n\r\n"] {
        alloff("lights solve --batch -", format!("[{ending}")).assert_refused("line 1, column ");
        read("", &format!("{{\n\"board\": [[0,1],{ending}")).assert_refused("line 2, column ");
    }
}

#[test]
fn a_table_is_one_board_and_needs_no_note() {
    let ran = alloff("lights read - --json", "|##|..|##|\n|..|..|##|\n");
    assert_eq!(
        (ran.out.as_str(), ran.err.as_str()),
        ("{\"board\":[[1,0,1],[0,0,1]]}\n", "")
    );
}

#[test]
fn escape_codes_in_a_users_text_do_not_reach_the_terminal() {
    let folder = Folder::default();
    let pack = |rules: &str| {
        format!(
            r#"{{"format":"alloff-pack","version":1,"rules":{{"states":2,"goal":"off",{rules}}},"levels":[{{"board":"1"}}]}}"#
        )
    };
    let cases = [
        ("lights solve no\x1b[2Jfile.txt", String::new()),
        ("lights solve --size 3 --rule \x1b[2J", String::new()),
        ("lights solve --size 3 --\x1b[2J", String::new()),
        ("lights solve --size 3 -o \x1b[2J.gif", String::new()),
        ("lights solve --board 10/00/00 -o \x1b[2J.txt", String::new()),
        ("lights solve --size 3 -o \x1b[2J.txt", String::new()),
        ("lights audit -", pack(r#""rule":"plus","\u001b[2J":1"#)),
        (
            "lights audit -",
            pack(r#""wiring":{"lights":["a"],"buttons":[{"name":"x","lights":["\u001b[2J"]}]}"#),
        ),
    ];
    for (args, stdin) in cases {
        let ran = folder.alloff(args, &stdin);
        let said = ran.out + &ran.err;
        assert!(!said.contains('\x1b') && said.contains("[2J"), "{said:?}");
    }
}
