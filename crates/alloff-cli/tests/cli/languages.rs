//! `--lang` and `ALLOFF_LANG`.

use crate::{ALLOFF, alloff, run};
use std::process::Command;

fn is_chinese(text: &str) -> bool {
    text.chars().any(|c| ('一'..='鿿').contains(&c))
}

fn numbers(text: &str) -> Vec<&str> {
    let mut numbers: Vec<&str> = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|run| !run.is_empty())
        .collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

#[test]
fn chinese_says_every_number_and_flag_that_english_does() {
    let commands = [
        "rings solve 1011 --paired",
        "rings check -n 4 --moves -2,-4",
        "rings check --moves 下一下三上三",
        "rings solve 9",
        "rings solve 101 --to 10",
        "lights solve --board 010/110/011",
        "lights solve --board 100/100",
        "lights solve --board 10/00/00 --states 3 --wrap",
        "lights solve --board 010/11",
        "lights solve --board OX/XO",
        "lights solve --board 012/120",
        "lights solve --size 3 --goal 11/11",
        "lights solve --size 3 --rule queen",
        "lights solve --size 3 --all --any",
        "lights solve --size 3 --wrapp",
        "lights solve --batch -",
        "lights check --size 3",
        "lights check --size 3 --presses (1,1)",
        "lights check --size 3 --presses (4,1)",
        "lights info --size 5 --quiet-patterns",
        "lights generate --size 5 --presses 16 --seed 1",
        "lights info --size 5 --chase-table",
        "lights info --size 5 --chase-table --wrap",
        "lights solve --size 5 --explain",
        "lights solve --size 3x4 --explain=first-row",
        "lights solve --board 10/03 --states 4 --rule king --explain",
        "rings solve 1011 --to 0110 --paired --explain",
        "nim solve 48 --explain",
        "nim solve 4 7 12 --bound each --explain",
        "nim solve 4 7",
        "nim solve 48 --limit 1",
        "nim check 53 2 4 9",
        "nim solve 5 --factor 0.5",
        "judge poj1832",
    ];
    for command in commands {
        let [english, chinese] = ["en", "zh"].map(|tag| alloff(&format!("{command} --lang {tag}"), "11/11\n1x/1"));
        assert_eq!(english.code, chinese.code, "{command}");
        let [english, chinese] = [english, chinese].map(|ran| ran.out + &ran.err);
        assert!(is_chinese(&chinese) && !is_chinese(&english), "{command}: {chinese}");
        assert_eq!(numbers(&english), numbers(&chinese), "{english}{chinese}");
        let mut flags = english
            .split(|c: char| c != '-' && !c.is_ascii_alphabetic())
            .filter(|word| word.starts_with("--"));
        assert!(flags.all(|flag| chinese.contains(flag)), "{english}{chinese}");
    }
}

#[test]
fn json_changes_only_in_its_reason_or_error() {
    let reason = alloff("nim check 20 2 5 --json --lang zh", "").json()["reason"].clone();
    assert_eq!(reason, "最多只能取 4 颗");
    assert!(is_chinese(
        alloff("lights solve --batch --json --lang zh", "1/11").json()["error"]
            .as_str()
            .unwrap()
    ));
}

#[test]
fn the_flag_goes_before_the_variable_and_an_unknown_language_is_named() {
    let ask = |tag, flags: &[&str]| {
        run(
            Command::new(ALLOFF)
                .args(["nim", "solve", "4"])
                .args(flags)
                .env("ALLOFF_LANG", tag),
            b"",
        )
    };
    let spoken = [
        ask("zh", &[]),
        ask("zh_CN.UTF-8", &[]),
        ask("zh", &["--lang", "en"]),
        ask("", &[]),
    ];
    assert_eq!(
        spoken.map(|ran| (ran.code, is_chinese(&ran.out))),
        [(0, true), (0, true), (0, false), (0, false)]
    );
    ask("fr", &[]).assert_refused("ALLOFF_LANG: `fr`");
    ask("en", &["--lang=fr"]).assert_refused("--lang: `fr`");
}
