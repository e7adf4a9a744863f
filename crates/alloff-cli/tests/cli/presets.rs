//! Known games by name, presets of a user's own, and the short help.

use crate::{Folder, alloff};
use serde_json::{Value, json};

const CLOCK: &str = "--preset rubiks-clock --board 10,5,12,6,12,12,11,9,1,8,4,11,1,3";

fn listed(language: &str) -> Vec<Value> {
    let list = alloff(&format!("lights presets --json --lang {language}"), "").out;
    list.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_known_game_has_its_words_its_command_in_the_docs_and_levels_that_read_back() {
    let docs = include_str!("../../../../docs/games.md");
    for (english, chinese) in listed("en").iter().zip(listed("zh")) {
        let name = english["name"].as_str().unwrap();
        assert!(
            english["about"] != chinese["about"] && english["title"] != chinese["title"],
            "{name}"
        );
        assert!(
            docs.contains(&format!("`alloff lights solve --preset {name} ")),
            "{name}"
        );

        let mut rules = format!("--preset {name}");
        match alloff(&format!("lights generate {rules}"), "").err {
            error if error.contains("--matrix") => rules += " --matrix 1,1,0/0,1,1/0,0,1",
            error if error.contains("--board") => rules += " --size 4",
            _ => {}
        }
        let levels = alloff(&format!("lights generate {rules} --presses 2 --count 2 --seed 1"), "");
        let solved = alloff(&format!("lights solve --batch {rules}"), &levels.out);
        assert_eq!(solved.out.matches("the fewest").count(), 2, "{levels:?} {solved:?}");
    }
}

#[test]
fn every_command_in_the_list_of_games_finds_the_fewest() {
    let docs = include_str!("../../../../docs/games.md");
    let commands = docs
        .lines()
        .filter_map(|line| line.split_once("| `alloff ")?.1.strip_suffix("` |"));
    let mut count = 0;
    for command in commands {
        let ran = crate::run(
            std::process::Command::new(crate::ALLOFF).args(crate::words(command)),
            b"",
        );
        assert!(
            ran.code == 0 && ran.out.contains(", proven") && ran.err.is_empty(),
            "{command}: {ran:?}"
        );
        count += 1;
    }
    assert!(count >= listed("en").len());
}

#[test]
fn the_presets_of_two_wirings_are_their_examples() {
    for (name, example) in [("merlin", "merlin"), ("toy-cube", "cube")] {
        let example = format!("{}/../../examples/{example}.toml", env!("CARGO_MANIFEST_DIR"));
        let [of_preset, of_example] = [format!("--preset {name}"), example].map(|puzzle| {
            let folder = Folder::default();
            folder.alloff(
                &format!("lights pack {puzzle} --presses 2 --count 1 --seed 1 -o pack.json"),
                "",
            );
            folder.read("pack.json")
        });
        assert_eq!(of_preset, of_example);
    }
}

#[test]
fn a_clock_is_solved_in_the_fewest_moves_and_its_answer_passes_the_check() {
    let answer = alloff(&format!("lights solve {CLOCK} --json"), "").json();
    assert_eq!((&answer["moves"], &answer["minimal"]), (&json!(10), &json!(true)));
    for (form, words) in [
        ("--lang en", "Back, pins up: "),
        ("--lang zh", "背面，抬起的针："),
        ("--json", "back-"),
    ] {
        let printed = alloff(&format!("lights solve {CLOCK} {form}"), "").out;
        let checked = alloff(&format!("lights check {CLOCK} --presses - --json"), &printed);
        assert!(printed.contains(words), "{printed}");
        assert_eq!(checked.code, 0, "{checked:?}");
    }
    let advice = alloff(&format!("lights check {CLOCK} --presses front-UL"), "").out;
    assert!(advice.contains("Front, pins up: "), "{advice}");
}

/// The back's top-left pin turns the dials around it, and the front's top-right corner the other way.
#[test]
fn a_corner_of_the_clock_is_shared_by_both_sides() {
    let answer = alloff(
        "lights solve --preset rubiks-clock --board 12,12,2,12,12,12,12,12,12,10,10,10,12,12 --json",
        "",
    );
    assert_eq!(answer.json()["presses"], json!({ "back-UL": 2 }));
}

#[test]
fn an_option_overrides_the_preset_and_whatever_conflicts_with_it() {
    for (options, heading) in [
        ("--preset toy --size 3", "3 x 3"),
        ("--preset Toy_2000 --states 4", "4 states"),
        ("--preset arrow-easy --stencil 111", "rule stencil"),
        ("--preset genshin-cubes --matrix 11/01 --board 12", "2 buttons"),
        ("--preset merlin --matrix 11/01 --board 10", "2 buttons"),
        ("--preset merlin --goal off --board 110001000", "goal all off"),
    ] {
        let ran = alloff(&format!("lights read {options}"), "");
        assert!(ran.out.contains(heading), "{options}: {ran:?}");
    }
}

#[test]
fn a_preset_that_does_not_fit_says_what_to_do() {
    for (options, words) in [
        ("--preset gothik --board 1", "try gothic-lock;"),
        ("--preset starrail --board 1", "star-rail-compass"),
        ("--preset 原神 --board 1", "genshin-cubes"),
        ("--preset zzz --board 1", "`zzz`; `alloff lights presets`"),
        (
            "--preset toy --board 010/110/011",
            "not 5 x 5; mend the board or the size (the size is the preset's",
        ),
        ("--preset arrow-hard --board 1212", "the size is the preset's"),
        ("--preset flip", "--board\nCopy the rows"),
        ("--preset merlin", "--board\nCopy the three rows"),
        ("--preset gothic-lock --board 44", "--matrix"),
        ("--preset gothic-lock --batch --board 44", "--matrix"),
        (
            "--preset star-rail-compass --matrix 11/01 --board 12",
            "the preset is for 3",
        ),
        ("--preset nowhere.toml", "nowhere.toml"),
    ] {
        alloff(&format!("lights solve {options}"), "").assert_refused(words);
    }
}

/// People keep their presets, so this one must go on giving the same answer.
#[test]
fn a_stored_preset_names_files_beside_it_and_says_moves_in_its_own_words() {
    let folder = Folder::default();
    std::fs::create_dir(folder.0.path().join("game")).unwrap();
    folder.write("game/links.csv", ",sun,moon\nred-lever,1,1\nblue-lever,0,1\n");
    let preset = r#"
title = "The tower"
about = { en = "Count from the door.", zh = "从门口数起。" }
states = ["n", "e", "s", "w"]
goal = "s"
both-ways = true
matrix = "links.csv"
say = { forward = "Pull the {button} {times}x", backward = "Push the {button} {times}x", words = { red = "crimson" } }
"#;
    folder.write("game/tower.toml", format!("\u{feff}{}", preset.replace('\n', "\r\n")));
    let ran = folder.alloff("lights solve --preset game/tower.toml --board e,s", "");
    assert!(
        ran.out
            .contains("1. Pull the crimson lever 1x  → s w\n  2. Push the blue lever 1x"),
        "{ran:?}"
    );
}

#[test]
fn a_fault_in_a_preset_has_its_line() {
    let folder = Folder::default();
    for (second_line, words) in [
        ("rules = \"king\"", "no key `rules`"),
        ("board = \"01\"", "no key `board`"),
        ("rule = \"kong\"", "knight"),
        ("rule = king", "not valid TOML"),
        ("states = 1", "2 to 255"),
        ("stencil = 111", "list of rows"),
        ("goal = \"bogus\"", "a goal is off"),
        ("start = { a = 1 }", "[wiring]"),
        ("matrix = \"11/01\"", "--size"),
        ("needs = \"wires\"", "needs = \"links\""),
        ("about = \"\\u001b[31m\"", "write it like"),
        ("say = { forward = \"up\", backward = \"down\" }", "{times}"),
        ("wiring = { start = { a = 1 } }", "buttons"),
    ] {
        folder.write("mine.toml", format!("size = 3\n{second_line}\n"));
        let ran = folder.alloff("lights solve --preset mine.toml", "");
        ran.assert_refused("mine.toml: line 2");
        ran.assert_refused(words);
    }
}

#[test]
fn the_short_help_is_short_and_the_long_one_has_what_means_something() {
    for verb in [
        "solve", "presets", "read", "info", "check", "generate", "pack", "audit", "census",
    ] {
        let short = alloff(&format!("lights {verb} -h"), "").out;
        assert!((5..=30).contains(&short.lines().count()), "{short}");
        let long = alloff(&format!("lights {verb} --help"), "").out;
        let reads_pictures = ["solve", "read", "info", "check"].contains(&verb);
        assert_eq!(long.contains("--corners"), reads_pictures, "{verb}");
        assert_eq!(
            long.contains("--stencil") && long.contains("knight"),
            verb != "presets",
            "{verb}"
        );
    }
}

#[test]
fn boards_are_read_in_the_shape_that_their_game_has() {
    let batch = alloff(
        "lights solve --preset merlin --batch",
        "110\n001\n000\n\n111/101/110\n110001000\n",
    );
    assert_eq!(batch.out.matches("the fewest").count(), 3, "{batch:?}");
    assert_eq!(
        alloff(
            "lights solve --preset genshin-cubes --links neighbours --board 123412341",
            ""
        )
        .err,
        ""
    );
}
