//! `check` accepts the presses that `solve` prints, and every board that is printed reads back in.

use crate::{Folder, alloff};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn check_accepts_printed_moves(rings in 1..14usize, start in "[01]{13}", goal in "[01]{13}", options in "( --paired)?( --first-ring left)?( --on-bar 0)?") {
        let puzzle = format!("{} --to {}{options}", &start[..rings], &goal[..rings]);
        for form in ["--format steps", "--lang zh", "--format compact", "--format zh", "--json"] {
            let checked = alloff(&format!("rings check {puzzle} --moves - --json"), alloff(&format!("rings solve {puzzle} {form}"), "").out);
            prop_assert!(checked.code == 0 && checked.json()["wasted"] == "0", "{form}: {checked:?}");
        }
    }

    #[test]
    fn check_accepts_printed_presses(
        shape in "--size [1-3]x[1-4]|--board 1,_,1/1,1,1|--board 1/_/1",
        options in " --states (2|3|10|12)( --wrap)?( --goal (on|same))?( --rule (king|knight|diagonal|row-column))?",
        seed in 0..1000u32,
    ) {
        let folder = Folder::default();
        folder.write("board.txt", folder.alloff(&format!("lights generate {shape}{options} --seed {seed}"), "").out);
        let total = folder.alloff(&format!("lights solve board.txt{options} --json"), "").json()["total"].clone();
        for (form, presses) in [("", "-"), (" --lang zh", "-"),  (" --json", "-"), (" --output presses.txt", "presses.txt")] {
            let printed = folder.alloff(&format!("lights solve board.txt{options}{form}"), "").out;
            let checked = folder.alloff(&format!("lights check board.txt{options} --json --presses {presses}"), &printed);
            prop_assert!(checked.code == 0 && checked.json()["total"] == total, "{printed}: {checked:?}");
        }
    }

    #[test]
    fn every_printed_board_reads_back_in(
        shape in "--size [1-4]x[1-4]|--size 1x8|--board 1,_,1/1,1,1|--board 1/_/1",
        states in " --states (2|3|10|12|255)",
        seed in 0..1000u32,
    ) {
        let folder = Folder::default();
        let generate = format!("lights generate {shape}{states} --seed {seed}");
        let board = folder.alloff(&format!("{generate} --json"), "").json();
        folder.write("board.json", board.to_string());
        let printers = [
            generate,
            format!("lights read board.json{states}"),
            format!("lights read board.json{states} --lang zh"),
            format!("lights read board.json{states} --json -o board.txt"),
            format!("lights check board.json{states} --json --presses -"),
        ];
        let printed = printers.map(|command| folder.alloff(&command, "").out);
        for text in printed.into_iter().chain([String::from_utf8(folder.read("board.txt")).unwrap()]) {
            prop_assert_eq!(&folder.alloff(&format!("lights read -{states} --json"), &text).json(), &board, "{}", text);
        }
    }

    #[test]
    fn the_printed_lights_of_a_wiring_read_back_in(
        names in prop::collection::btree_set("[ax2,=上\"{]{1,2}( [ax2])?|board", 3),
        start in "[0-2]{3}",
        states in r#"3|\["7", "b c", "on"\]"#,
    ) {
        let folder = Folder::default();
        let file = |start: &str| {
            let lights: String = names.iter().zip(start.chars()).map(|(name, state)| format!("'{name}' = {state}\n")).collect();
            format!("states = {states}\nbuttons.x = []\n[start]\n{lights}")
        };
        folder.write("p.toml", file("000"));
        let board = folder.alloff("lights read - --json", &file(&start)).json();
        for form in ["", " --json"] {
            let printed = folder.alloff(&format!("lights read -{form}"), &file(&start)).out;
            prop_assert_eq!(&folder.alloff("lights read p.toml --board - --json", &printed).json(), &board, "{}", printed);
        }
    }

    #[test]
    fn check_accepts_printed_button_names(names in prop::collection::btree_set("[ax2,:×上\"{]{1,2}( [ax2])?|Press|total", 3), start in "[0-2]{3}") {
        let folder = Folder::default();
        let lights: Vec<String> = start.chars().enumerate().map(|(i, state)| format!("{i} = {state}")).collect();
        let buttons: String = names.iter().enumerate().map(|(i, name)| format!("'{name}' = [{i}]\n")).collect();
        folder.write("p.toml", format!("states = 3\nstart = {{ {} }}\n[buttons]\n{buttons}", lights.join(", ")));
        for form in ["", " --lang zh", " --json"] {
            let printed = folder.alloff(&format!("lights solve p.toml{form}"), "").out;
            let checked = folder.alloff("lights check p.toml --json --presses -", &printed);
            prop_assert!(checked.code == 0, "{printed}: {checked:?}");
        }
    }
}
