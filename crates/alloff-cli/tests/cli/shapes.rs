//! Tilings, cylinders, dead buttons, free lights and lit-only play, through every command.

use crate::{Folder, alloff};
use serde_json::json;

const LIT_ONLY: &str = "--board 100/000/000 --only lit";

#[test]
fn an_order_checks_from_every_form_in_which_it_is_printed() {
    let folder = Folder::default();
    let answer = folder.alloff(&format!("lights solve {LIT_ONLY} --json"), "");
    assert_eq!(
        answer.json()["presses"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|row| row.as_array().unwrap())
            .map(|times| times.as_u64().unwrap())
            .sum::<u64>(),
        9
    );
    assert!(answer.json().get("solutions").is_none());
    folder.alloff(&format!("lights solve {LIT_ONLY} -o order.txt"), "");
    let prose = ["en", "zh"].map(|language| {
        folder
            .alloff(&format!("lights solve {LIT_ONLY} --lang {language}"), "")
            .out
    });
    let others = [
        answer.json()["order"].to_string(),
        answer.out,
        String::from_utf8(folder.read("order.txt")).unwrap(),
    ];
    for printed in prose.iter().chain(&others) {
        let checked = folder
            .alloff(&format!("lights check {LIT_ONLY} --presses - --json"), printed)
            .json();
        assert_eq!(
            (&checked["legal"], &checked["solved"], &checked["total"]),
            (&json!(true), &json!(true), &json!(9))
        );
    }
}

#[test]
fn a_press_that_does_not_work_is_an_answer() {
    for (options, rule) in [("--only lit", "is unlit"), ("--buttons 111/101/111", "is dead")] {
        let ran = alloff(
            &format!("lights check --board 100/000/000 {options} --presses (1,1)(2,2) --json"),
            "",
        );
        assert_eq!(
            (ran.code, &ran.json()["legal"], &ran.json()["step"]),
            (1, &json!(false), &json!(2))
        );
        assert!(ran.json()["reason"].as_str().unwrap().contains(rule), "{ran:?}");
    }
}

#[test]
fn a_board_that_only_the_mode_makes_impossible_has_a_reason_and_no_witness() {
    let ran = alloff(
        "lights solve --batch --only lit --goal on --json",
        "000/000/000\n100/100",
    );
    let answers: Vec<serde_json::Value> = ran
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        answers[0],
        json!({ "solvable": false, "reason": "only lit buttons work, and no button works at the start" })
    );
    assert!(ran.code == 1 && answers[1]["witness"].is_array() && answers[1].get("reason").is_none());
}

#[test]
fn a_goal_takes_a_query_in_every_form() {
    let folder = Folder::default();
    folder.write("goal.csv", "\u{feff}0,0,0\r\n0,?,0\r\n?,?,?\r\n");
    folder.write("goal.json", r#"{"goal": [[0,0,0],[0,"?",0],["?","?","?"]]}"#);
    for goal in ["goal.csv", "goal.json", "0000?0??? --size 3", ".../.？./???"] {
        assert_eq!(
            folder
                .alloff(&format!("lights solve --board 010/110/011 --goal {goal} --json"), "")
                .json()["solutions"],
            "16"
        );
    }
    folder.write("two.toml", "start = { a = 1, b = 0 }\nbuttons = { p = 'a b' }");
    for goal in ["0?", "a=0,b=?", r#"{"b":"?","a":0}"#] {
        assert_eq!(
            folder
                .alloff(&format!("lights solve two.toml --goal {goal} --json"), "")
                .json()["total"],
            1
        );
    }
}

#[test]
fn pictures_draw_the_tiles_the_signs_and_the_steps() {
    let folder = Folder::default();
    let svg = |options: &str| {
        assert_eq!(
            folder.alloff(&format!("lights solve {options} -o drawn.svg"), "").code,
            0
        );
        String::from_utf8(folder.read("drawn.svg")).unwrap()
    };
    let corners = |svg: &str| {
        Vec::from_iter(
            svg.lines()
                .filter(|line| line.starts_with("<polygon"))
                .map(|line| line.matches(',').count()),
        )
    };
    assert_eq!(corners(&svg("--board 11/1_ --rule hex")), [6; 3]);
    let signed = svg("--board 111 --rule triangle --buttons 011 --goal 00?");
    assert!(corners(&signed) == [3, 4, 4, 3, 3] && signed.contains(">?</text>"));
    assert!((4..=9).all(|step| svg(LIT_ONLY).matches(&format!(">{step}</text>")).count() == 1));
}

#[test]
fn what_does_not_combine_is_refused_with_its_mend() {
    let cases = [
        ("solve --size 3 --rule hex --wrap", "even number of rows"),
        (
            "solve --size 4x3 --rule triangle --wrap=horizontal",
            "even number of columns",
        ),
        ("solve --size 3 --wrap horizontal", "--wrap=horizontal"),
        ("solve --size 3 --wrap=sideways", "horizontal, vertical or both"),
        ("solve --size 3 --all fewest", "--all=fewest"),
        ("solve --size 3 --buttons 11/11", "not 3 x 3"),
        ("solve --board 11/11 --buttons 11/12", "0 for a dead one"),
        ("solve --size 3 --only lit --states 3", "two states"),
        ("solve --size 3 --only lit --all", "cannot be used with"),
        ("solve --size 3 --only lit -o order.pbm", "use .txt"),
        ("solve --size 600 --only lit", "262144 cells"),
        ("solve --size 123 --all=fewest --time-limit 0.01", "--time-limit"),
        ("check --size 2 --only lit --presses 11/11", "not a grid"),
    ];
    for (args, mend) in &cases {
        alloff(&format!("lights {args}"), "").assert_refused(mend);
    }
}

#[test]
fn an_impossible_board_says_what_to_count_and_what_the_count_is() {
    let named = "states = [\"down\", \"up\"]\nstart = { a = 1, b = 1, c = 1 }\n[buttons]\nx = \"a b\"\ny = \"b c\"";
    let cases = [
        (
            "--board 111/010 --goal 100/100",
            "",
            "(2,3) are lit. The count is 2, which is even, but at the goal it is odd.",
        ),
        (
            "--board 11001/00000/00000/00000/00000",
            "",
            "marked lights are lit. The count is 3, which is odd,",
        ),
        (
            "--board 12/20 --states 3",
            "",
            "The sum is 5, which leaves 2 when divided by 3, but at the goal the remainder is 0.",
        ),
        (
            "-",
            named,
            "lights a, b and c are up. The count is 3, which is odd, but at the goal it is even.",
        ),
    ];
    for (options, stdin, reason) in cases {
        let ran = alloff(&format!("lights solve {options}"), stdin);
        assert!(ran.code == 1 && ran.out.contains(reason), "{ran:?}");
    }
}

#[test]
fn a_huge_torus_is_counted_but_refused_before_its_board_is_made() {
    // OEIS A165738 has 8 for the side 5.
    assert_eq!(alloff("lights info --size 5 --wrap --json", "").json()["nullity"], 8);
    assert_eq!(
        alloff("lights info --size 100000 --wrap --json", "").json()["nullity"],
        256
    );
    for command in ["solve", "read"] {
        let ran = alloff(&format!("lights {command} --size 100000 --wrap"), "");
        ran.assert_refused("past the limit of 4194304 cells");
        assert!(!ran.out.contains("lit"), "{ran:?}");
    }
}
