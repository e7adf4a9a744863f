//! `pack`, `audit` and `census`.

use crate::{Folder, Ran, alloff};
use serde_json::{Value, json};

/// Each kind of rule that a pack's document holds.
const PUZZLES: [&str; 7] = [
    "--size 4x5 --states 3 --wrap=horizontal --goal same",
    "--board _000_/0000_/00000/0000_/_000_ --rule hex --buttons 11111/11011/11111/11111/11111",
    "--size 3 --stencil 110/011/000 --goal 1?0/000/001",
    "--size 4 --only lit",
    "--size 6 --only lit",
    "wired.toml",
    "--board 2x2:9c63,0",
];
const WIRED: &str =
    "states = ['a', 'b', 'c']\nstart = { x = 0, '<y>' = 0, z = 0 }\ngoal = { x = 1, '<y>' = '?', z = 0 }
layout = ['x <y>', '_ z']\nbuttons = { q = { x = 2, z = 1 }, '</small>' = ['<y>', 'z'], p = 'x' }";

fn lines(ran: &Ran) -> Vec<Value> {
    ran.out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn document(folder: &Folder, puzzle: &str) -> String {
    folder.write("wired.toml", WIRED);
    let ran = folder.alloff(
        &format!("lights pack {puzzle} --presses 1..2 --count 2 --seed 1 -o pack.json"),
        "",
    );
    assert_eq!(ran.code, 0, "{ran:?}");
    String::from_utf8(folder.read("pack.json")).unwrap()
}

/// `packs.json` holds what version 1 wrote. It must never be rewritten: seeds and documents are promises.
#[test]
fn packs_are_made_and_read_as_they_first_were() {
    let folder = Folder::default();
    let kept = include_str!("packs.json");
    assert_eq!(PUZZLES.map(|puzzle| document(&folder, puzzle)).concat(), kept);
    let audited = alloff("lights audit - --json", kept);
    assert_eq!((audited.code, lines(&audited).len()), (0, 14), "{audited:?}");
    assert!(lines(&audited).iter().all(|level| level["total"] == level["par"]));
    let totals = Vec::from_iter(
        lines(&alloff("lights solve --batch --json", kept))
            .iter()
            .map(|answer| answer["total"].clone()),
    );
    assert_eq!(totals, [1, 2].repeat(7));
}

#[test]
fn a_pack_is_read_as_an_editor_saves_it() {
    let pack: Value = serde_json::from_str(&document(&Folder::default(), PUZZLES[1])).unwrap();
    let pretty = format!("\u{feff}{pack:#}").replace('\n', "\r\n");
    let wide: Vec<u8> = pretty.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [pretty.as_bytes(), &wide] {
        assert!(alloff("lights audit -", saved).out.contains("0 of 2 wrong"));
    }
    alloff("lights audit -", pretty.replace("\"version\": 1", "\"version\": 2")).assert_refused("version 2");
    alloff("lights audit -", pretty.replace("\"buttons\"", "\"button\"")).assert_refused("damaged");
    alloff("lights audit -", pretty.replace("\"hex\"", "null")).assert_refused("`rule`");
    alloff("lights audit - --rule king", &pretty).assert_refused("its own rules");
    alloff("lights solve -", &pretty).assert_refused("--batch");
}

#[test]
fn printed_levels_read_back_in_as_json_and_are_refused_as_prose() {
    let pack = |format: &str| {
        alloff(
            &format!("lights pack --size 4 --only lit --presses 2..5 --count 6 {format}"),
            "",
        )
        .out
    };
    for options in ["--json", "--only lit --json"] {
        let audited = alloff(&format!("lights audit - {options}"), pack("--json"));
        assert_eq!((audited.code, lines(&audited).len()), (0, 6), "{audited:?}");
    }
    let first = pack("--json").lines().next().unwrap().to_owned();
    assert!(alloff("lights solve - --json", first).json()["order"].is_array());
    for language in ["--lang en", "--lang zh"] {
        alloff("lights audit -", pack(language)).assert_refused("`--json`");
    }
}

#[test]
fn a_par_is_found_beside_its_board_or_around_it_or_in_a_list() {
    let files = [
        r#"[{"grid":"110/100/000","moves":"1"},{"moves":3.0,"grid":"011/001/000"},{"grid":"111/111/111"}]"#,
        r#"{"a":{"moves":1,"data":{"grid":"110/100/000"}},"b":{"moves":3,"data":{"grid":"011/001/000"}},"c":{"grid":"111/111/111"}}"#,
        r#"{"grids":["110/100/000","011/001/000","111/111/111"],"moves":[1,3,null]}"#,
    ];
    for file in files {
        let ran = alloff("lights audit - --par moves --json", file);
        let found = Vec::from_iter(
            lines(&ran)
                .iter()
                .map(|level| json!([level["total"], level["par"], level["same_as"]])),
        );
        assert_eq!(
            (ran.code, json!(found)),
            (1, json!([[1, 1, null], [1, 3, 1], [5, null, null]]))
        );
        assert!(
            ran.err.contains("1 of 2 wrong about their fewest presses, 1 repeated"),
            "{ran:?}"
        );
    }
    alloff("lights audit - --par best", files[0]).assert_refused("no level has a field `best`");
    let unreadable = alloff(
        "lights audit - --json",
        r#"[{"grid":"11/11","par":"easy"},{"grid":"11/11"}]"#,
    );
    assert_eq!((unreadable.code, &lines(&unreadable)[1]["level"]), (2, &json!(2)));
}

#[test]
fn a_level_with_no_board_is_reported_and_keeps_its_number() {
    let file = r#"[{"board":[[1,1],[1,0]],"tags":[]},{"board":null},{"board":[]},{"board":[[1,1],[1,1]],"note":null}]"#;
    for options in ["--json", "--json --field board"] {
        let ran = alloff(&format!("lights audit - {options}"), file);
        let totals = Vec::from_iter(lines(&ran).iter().map(|level| level["total"].clone()));
        assert_eq!((ran.code, json!(totals)), (2, json!([1, null, null, 4])));
    }
    assert!(alloff("lights audit -", file).err.contains("rule plus"));
}

#[test]
fn a_sheet_keeps_names_as_text_and_its_answers_apart() {
    let folder = Folder::default();
    folder.write("wired.toml", WIRED);
    folder.alloff("lights pack wired.toml --presses 1..2 --count 3 -o sheet.html", "");
    let sheet = String::from_utf8(folder.read("sheet.html")).unwrap();
    assert!(sheet.contains("&lt;/small&gt;") && !sheet.contains("<y>"));
    folder.alloff("lights pack --size 5 --presses 3..5 --count 3 -o sheet.html", "");
    let sheet = String::from_utf8(folder.read("sheet.html")).unwrap();
    let (puzzles, answers) = sheet.split_once("<h2>").unwrap();
    // A disc is two shapes.
    assert_eq!(
        [puzzles, answers].map(|part| part.matches("<rect").count()),
        [75, 75 + 2 * 12]
    );
}

#[test]
fn a_census_that_is_cut_short_still_shows_a_proven_board() {
    let census = alloff("lights census --size 19 --time-limit 0.2 --json", "");
    assert!(
        census.json()["boards"].is_null() && census.err.contains("time limit"),
        "{census:?}"
    );
    let solved = alloff("lights solve - --json", census.json()["hardest"].to_string()).json();
    assert_eq!(
        (&solved["total"], &solved["minimal"]),
        (&census.json()["worst"], &json!(true))
    );
}

#[test]
fn what_cannot_be_packed_is_refused_with_its_mend() {
    let cases = [
        ("--size 3 --presses 1..1 --count 4", "only 3 different levels"),
        ("--size 3 --presses 10..12 --count 1", "more than 9"),
        ("--size 3 --presses 5..2 --count 1", "smaller number first"),
        ("--size 3 --presses 2.5 --count 1", "as in 3..12"),
        ("--size 3 --presses 1..2 --count 0", "1 or more"),
        ("--size 3 --presses 1..2 --count 1e9", "limit"),
        ("--size 3 --presses 1..2 --count 1 -o pack.pdf", ".html"),
    ];
    for (args, mend) in &cases {
        alloff(&format!("lights pack {args}"), "").assert_refused(mend);
    }
}

#[test]
fn a_level_that_lacks_its_board_is_reported_and_keeps_its_number() {
    let lines = |args: &str, levels: &str| {
        let ran = alloff(args, levels);
        let is_error = |line: &str| line.contains("has no board in a field `board`");
        (ran.code, ran.out.lines().map(is_error).collect::<Vec<_>>())
    };
    let audit = "lights audit - --field board --json";
    let misspelt = r#"[{"board":"11/11"},{"borad":"10/00"},{"board":5},{"board":"11/10"},{}]"#;
    assert_eq!(lines(audit, misspelt), (2, vec![false, true, true, false, true]));
    assert_eq!(
        lines("lights solve --batch - --field board --json", misspelt).1.len(),
        5
    );
    let numbered = r#"{"about":{"name":"x"},"level1":{"data":{"name":"y"}},"level2":{"data":{"board":"11/11"}}}"#;
    assert_eq!(lines(audit, numbered), (2, vec![true, false]));
    let in_worlds = r#"[{"name":"soon"},{"levels":[{"board":"11/11"}]}]"#;
    assert_eq!(lines(audit, in_worlds), (0, vec![false]));
    let with_a_comment = r#"[{"comment":"easy"},{"board":"11/11","par":4},{"par":2}]"#;
    assert_eq!(lines("lights audit - --json", with_a_comment), (2, vec![false, true]));
}

#[test]
fn a_par_that_falls_gets_a_note_and_keeps_the_exit_code() {
    let levels =
        [("11/11", 4), ("10/00", 3), ("11/10", 1)].map(|(board, par)| format!(r#"{{"board":"{board}","par":{par}}}"#));
    let falling = alloff("lights audit -", levels.join("\n"));
    assert_eq!(falling.code, 0);
    assert!(falling.err.contains("from 4 to 3 at level 2") && falling.err.contains("2 levels in all"));
    assert!(
        !alloff("lights audit -", [&*levels[2], &*levels[0]].join("\n"))
            .err
            .contains("note")
    );
}

#[test]
fn a_pack_and_a_census_keep_the_time_limit_while_they_prepare() {
    for command in ["pack --presses 3..9 --count 2 --seed 1", "census"] {
        alloff(&format!("lights {command} --size 300 --states 3 --time-limit 1e-9"), "")
            .assert_refused("being prepared");
    }
}

#[test]
fn a_sheet_of_too_many_levels_is_refused_before_any_is_made() {
    let ran = Folder::default().alloff("lights pack --size 10 --presses 3..30 --count 100000 -o sheet.html", "");
    ran.assert_refused("2500 levels");
}

#[test]
fn one_press_is_not_called_presses() {
    for args in [
        "lights generate --size 1 --states 3 --buttons 0 --presses 1 --seed 1",
        "lights generate --size 1x2 --presses 1 --count 2 --seed 1",
        "lights pack --size 2 --presses 0..9 --count 2 --buttons 10/00 --seed 1",
    ] {
        let said = alloff(args, "").err;
        assert!(
            said.contains("1 press") && !said.contains("1 presses") && !said.contains("1 boards"),
            "{said}"
        );
    }
}

#[test]
fn a_file_of_levels_in_xml_is_refused_once() {
    let ran = alloff(
        "lights audit -",
        "<?xml version=\"1.0\"?>\n<levels>\n<level>11/11</level>\n</levels>",
    );
    ran.assert_refused("this is XML");
    assert_eq!(ran.out, "");
}

#[test]
fn a_sheet_speaks_to_a_player_and_keeps_its_figures_legible() {
    let sheet = |puzzle: &str| {
        let folder = Folder::default();
        folder.write("cube.toml", include_str!("../../../../examples/cube.toml"));
        folder.alloff(
            &format!("lights pack {puzzle} --presses 2..2 --count 1 --seed 1 -o sheet.html"),
            "",
        );
        String::from_utf8(folder.read("sheet.html")).unwrap()
    };
    let colours = sheet("--size 5 --states 3 --wrap");
    assert!(colours.contains("Bring every light to 0.") && colours.contains("Each edge joins"));
    assert!(!colours.contains("rule plus") && !colours.contains("font-size=\"13\""));
    // The key, the level and its answer each show six faces, and levels stand two abreast.
    let cube = sheet("cube.toml");
    assert_eq!(cube.matches("<polygon").count(), 3 * 6);
    assert_eq!(cube.matches("--across: 2").count(), 2);
}

#[test]
fn a_line_of_a_pack_is_judged_by_its_own_rules_or_refused() {
    let folder = Folder::default();
    let line = folder
        .alloff(
            "lights pack --size 3 --states 3 --presses 2..2 --count 1 --seed 1 --json",
            "",
        )
        .out;
    for (options, code) in [
        ("", 0),
        (" --states 3", 0),
        (" --states 4", 2),
        (" --states 3 --wrap", 2),
    ] {
        assert_eq!(
            folder.alloff(&format!("lights audit -{options}"), &line).code,
            code,
            "{options}"
        );
    }
    for (whole, damaged) in [
        ("\"plus\"", "\"plus.\""),
        ("\"states\":3,", ""),
        ("\"goal\"", "\"colour\":1,\"goal\""),
    ] {
        let ran = folder.alloff("lights audit -", &line.replace(whole, damaged));
        assert!(ran.code == 2 && ran.out.contains("1 unreadable"), "{ran:?}");
    }
}
