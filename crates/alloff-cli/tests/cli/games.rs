//! Links in words, and the games as they are really played.

use crate::{Folder, Ran};
use serde_json::json;

fn lights(line: &str) -> Ran {
    Folder::default().lights(line, "")
}

#[track_caller]
fn assert_says(ran: &Ran, pieces: &[&str]) {
    for piece in pieces {
        assert!(ran.out.contains(piece), "expected `{piece}` in {ran:?}");
    }
}

const LOCK: &str = r#"--preset gothic-lock --links "A:B-,C-,D-;B:A-,D-;C:B+;D:C-""#;

#[test]
fn a_whole_turn_in_words_may_be_degrees() {
    let folder = Folder::default();
    let solve = "lights solve --links A:A+90;B:B+1 --board 01 --states 4";
    folder.alloff(solve, "").assert_refused("one is 90 degrees");
    assert_eq!(
        folder.alloff(&format!("{solve} --assume steps --json"), "").json()["total"],
        3
    );
}

#[test]
fn a_lock_is_the_same_however_its_links_and_places_are_written() {
    let folder = Folder::default();
    folder.write("links.txt", "\u{feff}1: 2- 3- 4-\r\n2: 1- 4-\r\n3: 2\r\n4: 3-\r\n");
    folder.write(
        "links.json",
        r#"{"1": {"2": -1, "3": -1, "4": -1}, "2": "1- 4-", "3": [2], "4": ["3-"]}"#,
    );
    let buttons = "[buttons]\n1 = { 2 = -1, 3 = -1, 4 = -1 }\n2 = { 1 = -1, 4 = -1 }\n3 = '2'\n4 = { 3 = -1 }";
    folder.write(
        "lock.toml",
        format!("start = {{ 1 = 2, 2 = 6, 3 = 7, 4 = 2 }}\n{buttons}"),
    );
    folder.write(
        "zero.toml",
        format!("states = '0..6'\nstart = {{ 1 = 1, 2 = 5, 3 = 6, 4 = 1 }}\n{buttons}"),
    );
    for puzzle in [
        "--links links.txt --board 2672",
        "--links links.json --board 2672",
        "--links links.txt --board 1561 --states 0..6",
        "--links links.txt --board 1561 --states 7",
        "--links links.txt --board=-2,2,3,-2 --states=-3..3",
        r#"--matrix "0 -1 -1 -1/-1 0 0 -1/0 1 0 0/0 0 -1 0" --board 2672"#,
        "lock.toml",
        "zero.toml",
    ] {
        let ran = folder.lights(&format!("solve --preset gothic-lock {puzzle} --json"), "");
        assert_eq!(ran.json()["presses"], json!({ "1": 1, "2": -1, "4": 2 }), "{puzzle}");
    }
}

#[test]
fn a_slider_goes_the_way_that_it_is_said_to_be_pushed() {
    for table in ["1,-1/0,1", "-1,1/0,-1"] {
        let ran = lights(&format!("solve --preset gothic-lock --matrix={table} --board 26"));
        assert_says(&ran, &["2 sliders", "Push slider 1 right, twice"]);
    }
}

#[test]
fn a_game_has_its_words_in_answers_reasons_batches_and_pictures() {
    let folder = Folder::default();
    let batch = folder.lights(&format!("solve {LOCK} --batch"), "2672\n26724\n");
    assert_eq!(batch.out.matches("Push slider D right, twice").count(), 2, "{batch:?}");
    let cubes = "solve --preset genshin-cubes --links neighbours --board 1323";
    assert_says(&folder.lights(cubes, ""), &["Hit cube 2", "End: every cube is"]);
    assert_says(&folder.lights(&format!("{cubes} --lang zh"), ""), &["攻击方块 2"]);
    folder.lights(&format!("{cubes} --output cubes.svg"), "");
    assert!(
        String::from_utf8(folder.read("cubes.svg"))
            .unwrap()
            .contains("Hit cube 2")
    );
    for links in [r#""1: 1 2; 2: 3-""#, r#""a: outer middle; b: inner-""#] {
        let compass = lights(&format!("solve --preset star-rail-compass --links {links} --board 551"));
        assert_says(&compass, &["Turn the outer and middle rings", "Turn the inner ring "]);
    }
    let tied = lights(r#"solve --preset gothic-lock --links "A: B; B: A" --board 35"#);
    assert_says(&tied, &["sliders A and B always"]);
    let stuck = lights(r#"solve --preset gothic-lock --links "A: B; B: A-" --board 17 --json"#);
    assert!(stuck.code < 2 && !stuck.out.contains("light"), "{stuck:?}");
    assert_says(
        &lights(&format!("check {LOCK} --board 2672 --presses C")),
        &["push slider C past"],
    );
}

#[test]
fn statues_get_a_list_of_steps_that_check_reads_whatever_they_are_called() {
    for links in [r#""left: A B; right: B""#, r#""1: 1 2; 2: 2""#] {
        let puzzle = format!("--links {links} --states 4 --board 21");
        let solved = lights(&format!("solve {puzzle}"));
        assert_says(&solved, &[" twice", "→ 0 3\n", "→ 0 0\n"]);
        let checked = Folder::default().lights(&format!("check {puzzle} --presses -"), &solved.out);
        assert_eq!(checked.code, 0, "{checked:?}");
    }
}

#[test]
fn lights_have_the_names_that_the_board_gives_them() {
    for board in ["b = 1, a = 2", "b=1 a=2", "b: 1; a: 2", "{'b': 1, 'a': 2}", "b,a\n1,2"] {
        let ran = lights(&format!(
            r#"solve --states 3 --links "x: a; y: b" --board "{board}" --json"#
        ));
        assert_eq!(ran.json()["presses"], json!({ "x": 1, "y": 2 }), "{board}");
    }
}

#[test]
fn a_users_preset_has_the_keys_of_the_known_games() {
    let folder = Folder::default();
    let say =
        "[say]\nlight = 'pin'\nnames = ['top', 'low']\nforward = 'Raise {lights}'\nbackward = 'Drop pin {button}'";
    folder.write(
        "pins.toml",
        format!("states = '1..5'\ngoal = '24'\nboth_ways = true\nneeds = 'links'\nown_buttons = true\n{say}"),
    );
    let ran = folder.lights(
        r#"solve --preset pins.toml --links "1: 2" --states 0..4 --board 04"#,
        "",
    );
    assert_says(&ran, &["goal 13", "Raise the top and low pins", "Drop pin 2, twice"]);
}

#[test]
fn a_clock_is_the_same_as_a_scramble_as_18_dials_and_as_14() {
    let read = |options: &str| lights(&format!("read --preset rubiks-clock --json {options}")).out;
    // The first move is on the side that is the back afterwards, and turns the front's top-left corner the other way.
    let dials = read(r#"--board "10 12 12 12 12 12 12 12 12 2 12 2 2 12""#);
    assert!(dials.contains(r#""UL":10"#));
    for board in [
        "UR2+ y2",
        "1. ur2+ y2 ALL0+ UR DL",
        "10 0 0 0 0 0 0 0 0 0 2 2 0 2 2 0 0 0",
    ] {
        assert_eq!(read(&format!(r#"--board "{board}""#)), dials, "{board}");
    }
    let from_zero = lights(r#"solve --preset rubiks-clock --states 0..11 --board "UL4+""#);
    assert_says(&from_zero, &["goal all off", "from 4 4 0 4 4 0", "1 move"]);
    let batch = Folder::default().lights(
        "solve --preset rubiks-clock --batch",
        "Round 1\n1. UL4+\n2. U1- y2 R3+\n",
    );
    assert_says(&batch, &["1 move", "2 moves"]);
}

#[test]
fn input_that_does_not_fit_the_game_says_what_would() {
    for (line, words) in [
        ("--preset genshin-cubes --board 2333", "--links"),
        ("--preset ddo-shroud --board _11_/0__1/1__1/_11_", "ddo-shroud-ring"),
        ("--preset ddo-shroud --board 01110001", "ddo-shroud-ring"),
        ("--preset ddo-shroud --batch --board 111/1_1/011", "ddo-shroud-ring"),
        (
            "--preset gothic-lock --matrix 1,0,1/0,1,1 --board 234",
            "a row and a column for each",
        ),
        (r#"--preset gothic-lock --links "red: A" --board 23"#, "is a button"),
        (r#"--preset rubiks-clock --board "UR2+ DR3 y2""#, "column 6: `DR3`"),
        (r#"--preset rubiks-clock --board "1 2 3""#, "18 dials"),
        (r#"--preset rubiks-clock --board "UR2+" --states 4"#, "twelve hours"),
        (
            r#"--states 4 --links "red: inner" --board 12"#,
            "give them in the board",
        ),
        (r#"--states 4 --matrix "A: A B; B: B" --board 12"#, "--links"),
        (r#"--states 4 --matrix "1 2/2 3/1 3" --board 102"#, "--links"),
        (r#"--board "a b\nb c\nc d""#, "--links"),
        ("--links neighbours --matrix 11/01 --board 10", "--matrix"),
    ] {
        lights(&format!("solve {}", line.replace("\\n", "\n"))).assert_refused(words);
    }
    lights("generate --links neighbours").assert_refused("--size 1x5");
}
