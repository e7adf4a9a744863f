use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

/// The reply, with a position out of its wrapper. The clock moves a second at each look.
fn ask(mut request: Value) -> Value {
    request["seconds"] = json!(500);
    let looks = std::cell::Cell::new(0);
    let clock = || std::time::Duration::from_secs(looks.replace(looks.get() + 1));
    let reply: Value = serde_json::from_str(&crate::respond(&request.to_string(), &clock, &|_| {})).unwrap();
    reply.get("position").cloned().unwrap_or(reply)
}

fn act(link: &str, kind: &str, value: Value) -> Value {
    ask(json!({ "link": link, "action": { "type": kind, "value": value } }))
}

/// People keep links, so each of these must go on opening as it does here.
#[test]
fn links_of_the_first_release_open_unchanged() {
    let links = [
        ("rings?state=110&start=111&to=on&paired=1", "remaining", json!(1)),
        (
            "lights?board=21_/000&start=00_/000&states=3&rule=king&wrap=1&goal=same",
            "cells",
            json!([2, 1, null, 0, 0, 0]),
        ),
        (
            "lights?board=10&goal=01&button=a%3A+b%3A1.2&light=x&light=y",
            "buttons",
            json!([{ "name": "a: b", "cells": [0, 1] }]),
        ),
        (
            "nim?stones=30&max=5&factor=3/2&misere=1&second=1&takes=1.1.1",
            "piles/0/left",
            json!(27),
        ),
        ("rings?state=111111111", "remaining", json!(341)),
        (
            "lights?board=010/110&rule=row-column&goal=on",
            "rule",
            json!("row-column"),
        ),
        (
            "lights?board=0+11/3+_&states=12&goal=1+1/1+_",
            "goalCells",
            json!([1, 1, 1, null]),
        ),
        (
            "lights?board=1_/01&states=3&button=1%3A1.1.2&button=x%3A",
            "cells",
            json!([1, null, 0, 1]),
        ),
        (
            "lights?board=11&button=a%3A1&light=x&light=x",
            "lightNames",
            json!(["x", "x"]),
        ),
        ("lights?board=11&light=+&light=", "lightNames", json!([" ", ""])),
        ("nim?stones=9999&takes=3.1", "piles/0/max", json!(2)),
    ];
    for (link, field, expected) in links {
        let reply = ask(json!({ "link": link }));
        assert_eq!(
            (&reply["link"], reply["view"].pointer(&format!("/{field}"))),
            (&json!(link), Some(&expected)),
            "{reply}"
        );
    }
}

#[test]
fn links_of_the_first_release_keep_their_defaults() {
    let links = [
        ("", "rings?state=111111111"),
        ("rings?to=on&paired=0", "rings?state=000000000&to=on"),
        ("lights", "lights?board=10010/10010/10100/11011/01111"),
        (
            "lights?goal=off&rule=PLUS&states=2&wrap=0&board=.%23/%23%23",
            "lights?board=01/11",
        ),
        ("nim?second=1&factor=1.5", "nim?stones=20&factor=3/2&second=1&takes=4"),
    ];
    for (link, written_out) in links {
        assert_eq!(ask(json!({ "link": link }))["link"], written_out);
    }
}

#[test]
fn the_computer_wins_several_piles_after_a_slip_and_names_it() {
    for bound in ["each", "shared"] {
        let mut reply = act(&format!("nim?stones=4.7.12&bound={bound}"), "take", json!([2, 3]));
        assert!(
            reply["view"]["turns"][0]["mistake"]["en"]
                .as_str()
                .unwrap()
                .contains("2 from pile 1"),
            "{reply}"
        );
        while let Some(pile) = reply["view"]["piles"]
            .as_array()
            .unwrap()
            .iter()
            .position(|pile| pile["max"] != 0)
        {
            reply = act(reply["link"].as_str().unwrap(), "take", json!([pile, 1]));
        }
        assert!(
            reply["view"]["verdict"]["detail"]["en"]
                .as_str()
                .unwrap()
                .starts_with("It was lost at move 1")
        );
    }
}

#[test]
fn damaged_links_are_faults() {
    let links = [
        "ring",
        "rings?state=12",
        "rings?state=11&start=1",
        "rings?stat",
        "lights?board=010/1",
        "lights?board=1&board=1",
        "lights?wrap=1",
        "lights?board=1/1/1&rule=hex&wrap=vertical",
        "lights?board=11&buttons=1",
        "lights?board=11&only=lit&button=a:1",
        "lights?board=11&button=a:3",
        "lights?board=11&start=1",
        "lights?board=11&light=a",
        "nim?stones=20&takes=2.5",
        "nim?stones=-1",
        "nim?stones=",
        "nim?stones=4.5",
        "nim?stones=4.500&bound=each",
        "nim?stones=4.5.6.7&bound=each",
        "nim?stones=4.5&bound=each&takes=1",
        "nim?stones=4.5&bound=each&takes=1&from=3",
        "nim?stones=4.5&bound=shared&misere=1",
    ];
    for link in links {
        assert!(ask(json!({ "link": link }))["fault"]["zh"].is_string(), "{link}");
    }
}

#[test]
fn every_example_is_solved_by_its_presses() {
    for name in ["toy", "contest", "colours", "wrapped", "merlin", "hexagon", "cube"] {
        let mut reply = act("lights", "example", json!(name));
        let answer = ask(json!({ "link": reply["link"], "solve": true }))["found"].take();
        assert!(answer["presses"]["total"].as_u64() > Some(2), "{name}: {answer}");
        for (button, times) in answer["presses"]["times"].as_array().unwrap().iter().enumerate() {
            for _ in 0..times.as_u64().unwrap_or(0) {
                reply = act(reply["link"].as_str().unwrap(), "press", json!(button));
            }
        }
        assert!(reply["view"]["solved"].is_object(), "{name}");
    }
}

#[test]
fn a_wiring_starts_from_the_rule_and_survives_edits() {
    let link = |reply: Value| reply["link"].as_str().unwrap().replace("%3A", ":");
    let wired = link(act("lights?board=1_/01", "rule", json!("wired")));
    assert_eq!(wired, "lights?board=1_/01&button=1:1.3&button=3:1.3.4&button=4:3.4");
    assert_eq!(
        link(act(&wired, "columns", json!(1))),
        "lights?board=1/0&button=1:1.2&button=2:1.2"
    );
    assert_eq!(
        link(act(&wired, "hole", json!(1))),
        "lights?board=10/01&button=1:1.3&button=2:2&button=3:1.3.4&button=4:3.4"
    );
    assert!(link(act(&wired, "wire", json!({ "button": 0, "cell": 0 }))).contains("button=1:3&"));
    let pasted = act(
        "lights",
        "paste",
        json!({ "text": "states = 3\nstart = { A = 1, B = 0 }\n[buttons]\nup = [\"B\", \"B\"]" }),
    );
    assert_eq!(link(pasted), "lights?board=10&states=3&button=up:2.2&light=A&light=B");
}

const LINKS: [&str; 4] = [
    r"rings\?(state=[01]{1,4}&)?(paired=1)?",
    r"lights\?board=[01_]{2}/[01]{2}(&states=3)?(&goal=(on|same|[01]{2}/01))?(&button=[a-c%]:[1-5](\.[1-4])?){0,2}",
    r"nim\?stones=[0-9]{1,2}(\.[3-9]&bound=(each|shared))?(&misere=1)?(&second=1)?(&takes=[1-3](\.[0-3])?)?(&from=[12])?",
    r"lights\?dials=[0-2](\.[0-2])?&states=(3|1\.\.4)(&goal=(same|1|_\.1))?(&ends=stop)?(&game=genshin-cubes)?(&button=[a1]:-?1\.[0-2]){0,2}",
];

/// Every action of a puzzle, made of two numbers and a word.
fn actions(puzzle: usize, [a, b]: [u8; 2], word: &str) -> Vec<(&'static str, Value)> {
    let flag = json!(a % 2 == 0);
    let all: [Vec<(&str, Value)>; 4] = [
        vec![
            ("match|move|jump|rings", json!(a)),
            ("move-pair|step|back", json!(null)),
            ("paired|goal-on", flag.clone()),
        ],
        vec![
            (
                "press|light|goal-light|free|dead|hole|states|remove-button|rows|columns|swap",
                json!(a),
            ),
            ("restart|add-button|usual-rules", json!(null)),
            ("buttons", json!(3)),
            ("fill", flag.clone()),
            (
                "wrap",
                json!(["none", "horizontal", "vertical", "both"][usize::from(a % 4)]),
            ),
            ("only", json!(["any", "lit", "unlit"][usize::from(a % 3)])),
            ("rule|goal", json!(word)),
            (
                "example",
                json!(["toy", "contest", "colours", "wrapped", "merlin", "hexagon"][usize::from(a)]),
            ),
            ("wire", json!({ "button": a, "cell": b })),
            (
                "seen",
                json!({ "rows": 2, "columns": 2, "states": a, "cells": [0, 1, null, b] }),
            ),
            ("rename", json!({ "button": a, "name": word })),
            (
                "paste",
                json!({ "text": word, "answers": Vec::from_iter((b == 0).then_some(["lit", "x"])) }),
            ),
            ("generate", json!({ "presses": a, "seed": b })),
        ],
        vec![
            ("take|stones", json!([b % 2, a])),
            ("piles|max", json!(a)),
            ("restart", json!(null)),
            ("factor", json!(word)),
            ("misere|second|shared|less-than", flag.clone()),
        ],
        vec![
            ("set", json!({ "light": b % 3, "state": a })),
            ("set-all", json!([a, b])),
            ("reset|know-links", json!(null)),
            (
                "report",
                json!({ "button": a % 3, "times": 1, "before": [a % 2, 0], "after": [1, b % 3] }),
            ),
            ("forget", json!(a)),
            ("links", json!(["1: 1 2", "A: A B-; B: B", word][usize::from(a % 3)])),
            ("own-goal", json!({ "light": b % 3, "state": a })),
            ("paste", json!({ "text": word })),
            ("link", json!({ "button": a % 3, "light": b % 3, "steps": a })),
            ("lights|buttons|goal|shuffle", json!(a)),
            (
                "states",
                json!(["2", "0..2", "-1..4", "a,b,c", "9..1", word][usize::from(a)]),
            ),
            ("both-ways", flag),
            ("ends", json!(["wrap", "stop", word][usize::from(a % 3)])),
            ("fewest", json!(["presses", "moves", word][usize::from(a % 3)])),
        ],
    ];
    all[puzzle]
        .iter()
        .flat_map(|(kinds, value)| kinds.split('|').map(|kind| (kind, value.clone())))
        .collect()
}

#[test]
fn the_property_test_takes_every_action() {
    let declared = crate::typescript();
    let taken: Vec<&str> = (0..LINKS.len())
        .flat_map(|puzzle| actions(puzzle, [0, 0], ""))
        .map(|(kind, _)| kind)
        .collect();
    let kinds: Vec<&str> = declared
        .split("\"type\": \"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
        .collect();
    assert_eq!(kinds.len(), taken.len());
    assert!(kinds.iter().all(|kind| taken.contains(kind)), "{kinds:?}");
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_link_and_action_give_a_fault_or_a_link_that_opens_again(
        (puzzle, link) in (0..LINKS.len()).prop_flat_map(|puzzle| (Just(puzzle), LINKS[puzzle])),
        numbers in [0..6u8, 0..6u8],
        word in r#"wired|king|row-column|on|same|board|3/2|[01_x.]{2}(/[01.]{2})?|start = \{ a = [0-2] \}\n\[buttons\]\nb = \["[ab]"\]|"#,
    ) {
        for (kind, value) in actions(puzzle, numbers, &word) {
            let reply = act(&link, kind, value);
            if let Some(link) = reply["link"].as_str() {
                prop_assert_eq!(&ask(json!({ "link": link }))["link"], &reply["link"]);
                if reply["view"]["unknown"].as_array().is_some_and(|buttons| buttons.contains(&json!(true))) {
                    continue;
                }
                let taught = ask(json!({ "link": link, "lesson": true }));
                prop_assert!(taught["lesson"]["steps"][0]["text"]["zh"].is_string(), "{link}: {taught}");
                let solved = ask(json!({ "link": link, "solve": true }));
                prop_assert!(solved["fault"].is_null(), "{solved}");
            } else if reply["question"].is_null() {
                prop_assert!(!reply["fault"]["en"].as_str().unwrap().contains("makes no sense"), "{kind}: {reply}");
            }
        }
    }
}

#[test]
fn the_paste_box_takes_every_form() {
    let pasted = |text: &str, level: usize| {
        let reply = act("lights?board=00/00", "paste", json!({ "text": text, "level": level }));
        (
            reply["link"]
                .as_str()
                .unwrap_or_else(|| panic!("{reply}"))
                .replace("%3A", ":"),
            reply["notes"].as_array().unwrap().len(),
        )
    };
    let cases = [
        ("[ ][x]\n[x][x]", 1, "01/11", 0),
        ("[false, true, true, true]", 1, "0111", 0),
        (
            r#"{"wrap":true,"rows":2,"cols":2,"cells":[0,1,1,1]}"#,
            1,
            "01/11&wrap=1",
            0,
        ),
        (r#"{"levels":[{"grid":[[0,0,1]]},{"grid":[[1],[0]]}]}"#, 2, "1/0", 1),
        ("a: 010/110\nb: 11/00", 2, "11/00", 1),
        ("2x1:d,8", 1, "10&button=1:1.2&button=2:2", 0),
        (
            "start = { a = 1, b = 0 }\nlayout = ['_ b', 'a _']\nbuttons = { a = 'ab' }",
            1,
            "_0/1_&button=a:2.3&light=&light=b&light=a&light=",
            0,
        ),
    ];
    for (text, level, board, notes) in cases {
        assert_eq!(pasted(text, level), (format!("lights?board={board}"), notes), "{text}");
    }
}

#[test]
fn a_pasted_text_is_asked_about_and_takes_nothing_from_the_position() {
    let paste = |link: &str, text: &str, answers: &[Value]| {
        act(link, "paste", json!({ "text": text, "answers": answers, "level": 2 }))
    };
    let practised = "lights?board=000/000/000&rule=king&wrap=1&states=3&goal=on";
    assert_eq!(paste(practised, "010/110/011", &[])["link"], "lights?board=010/110/011");
    let questions = [
        (practised, "010110011", ["board=010/110/011", "board=010110011"]),
        (practised, "OX/XX", ["board=10/00", "board=01/11"]),
        (practised, "12/21", ["board=12/21&states=3", "board=01/10&states=1..2"]),
        (practised, "one\n.#\n##\n\n#.\n..", ["board=10/00", "board=01/11/10/00"]),
        (
            "lights?game=flip",
            "01/11",
            ["board=01/11", "game=flip&board=01/11&goal=on"],
        ),
    ];
    for (link, text, links) in questions {
        let reply = paste(link, text, &[]);
        let ways = reply["question"]["ways"]
            .as_array()
            .unwrap_or_else(|| panic!("{reply}"));
        let follow = |way: &Value| paste(link, text, &[json!([way["option"], way["value"]])])["link"].take();
        assert_eq!(
            Vec::from_iter(ways.iter().map(follow)),
            links.map(|fields| format!("lights?{fields}"))
        );
    }
}

#[test]
fn shapes_and_modes_are_kept_in_the_link_and_follow_a_resize() {
    let link = "lights?board=11_/010&rule=hex&wrap=horizontal&buttons=10_/111&only=unlit&goal=0%3F_/%3F01";
    assert_eq!(act(link, "restart", json!(null))["link"], link);
    let narrower = act(link, "columns", json!(2));
    assert_eq!(
        (&narrower["view"]["dead"], &narrower["view"]["free"]),
        (&json!([1]), &json!([1, 2]))
    );
    assert_eq!(act(link, "usual-rules", json!(null))["link"], "lights?board=11_/010");
    assert!(
        act(link, "press", json!(0))["fault"]["en"]
            .as_str()
            .unwrap()
            .contains("works only while it is unlit")
    );
}

#[test]
fn a_level_of_a_pack_brings_its_rules() {
    let pack = r#"{"format":"alloff-pack","version":1,"rules":{"states":2,"stencil":[[1,1,0]],"buttons":[[1,0]],"only":"lit",
        "goal":[[0,"?"]]},"levels":[{"board":[[1,1]]}]}"#;
    let link = act("lights", "paste", json!({ "text": pack }))["link"].clone();
    assert_eq!(link, "lights?board=11&rule=stencil+110&buttons=10&only=lit&goal=0%3F");
    assert_eq!(
        act(link.as_str().unwrap(), "press", json!(0))["link"].as_str().unwrap()[..15],
        *"lights?board=01"
    );
}

#[test]
fn every_known_game_opens_at_its_goal_and_is_solved_from_elsewhere() {
    for preset in alloff_app::lights::preset::known() {
        let opened = ask(json!({ "link": format!("lights?game={}", preset.name) }));
        let view = &opened["view"];
        assert!(
            view["game"] == preset.name && !matches!(view["solved"], Value::Null | Value::Bool(false)),
            "{opened}"
        );
        let link = opened["link"].as_str().unwrap();
        assert_eq!(ask(json!({ "link": link })), opened);

        let moved = if preset.needs_links {
            let linked = act(link, "links", json!("1: 1; 2: 2; 3: 3"));
            let state = view["lights"][0].as_u64().unwrap().abs_diff(1);
            act(
                linked["link"].as_str().unwrap(),
                "set",
                json!({ "light": 0, "state": state }),
            )
        } else if view["puzzle"] == "dials" {
            let states = view["labels"].as_array().unwrap().len() as i64;
            let pressed =
                |(state, steps): (&Value, &Value)| (state.as_i64().unwrap() + steps.as_i64().unwrap()) % states;
            let lights = view["lights"].as_array().unwrap().iter();
            act(
                link,
                "set-all",
                lights
                    .zip(view["buttons"][0]["steps"].as_array().unwrap())
                    .map(pressed)
                    .collect(),
            )
        } else {
            let first = view["buttonAt"]
                .as_array()
                .unwrap()
                .iter()
                .find(|button| !button.is_null());
            act(link, "press", first.unwrap().clone())
        };
        let found = ask(json!({ "link": moved["link"], "solve": true }));
        assert!(
            found["found"]["verdict"]["figure"].as_u64() > Some(0),
            "{}: {found}",
            preset.name
        );
    }
}

/// People keep these links too.
#[test]
fn links_of_dials_and_of_known_games_open_unchanged() {
    let links = [
        (
            "lights?game=gothic-lock&dials=1.5&states=1..7&goal=3&both-ways=1&ends=stop&button=1%3A1.-1&button=2%3A0.1",
            "buttons/0/steps",
            json!([1, -1]),
        ),
        (
            "lights?dials=0.2&state=a%2Cb&state=c&state=d&goal=_.1&fewest=moves&seen=1&button=x%3A+y%3A2.0&light=p&light=q",
            "goals",
            json!([null, 1]),
        ),
        (
            "lights?dials=0&states=-1..1&goal=same&button=1%3A1",
            "labels",
            json!(["-1", "0", "1"]),
        ),
        (
            "lights?game=rubiks-clock&dials=0.1.2.3.4.5.6.7.8.9.10.11.0.1&states=1..12&goal=11&both-ways=1&fewest=moves",
            "buttons/15/steps",
            json!([0, 0, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0]),
        ),
        (
            "lights?game=arrow-easy&board=030/000/000&states=1..4&rule=king",
            "labels/3",
            json!("4"),
        ),
    ];
    for (link, field, expected) in links {
        let reply = ask(json!({ "link": link }));
        assert_eq!(
            (&reply["link"], reply["view"].pointer(&format!("/{field}"))),
            (&json!(link), Some(&expected)),
            "{reply}"
        );
    }
    for damaged in [
        "lights?game=gothik",
        "lights?game=flip&rule=king",
        "lights?dials=",
        "lights?dials=2",
        "lights?dials=0.1&goal=0.1.0",
        "lights?dials=0.1&button=a:1",
        "lights?dials=0.1&light=a&light=a",
        "lights?dials=0&ends=never",
        "lights?game=rubiks-clock&dials=0.0",
        "lights?board=01&states=3&both-ways=1",
    ] {
        assert!(ask(json!({ "link": damaged }))["fault"]["zh"].is_string(), "{damaged}");
    }
}

#[test]
fn the_links_of_dials_follow_their_number() {
    let steps = |reply: &Value| {
        Value::from_iter(
            reply["view"]["buttons"]
                .as_array()
                .unwrap()
                .iter()
                .map(|button| button["steps"].clone()),
        )
    };
    let line = act("lights?game=genshin-cubes&dials=0.0.0&states=1..4", "lights", json!(4));
    assert_eq!(steps(&line)[1], json!([1, 1, 1, 0]));
    assert_eq!(steps(&line)[3], json!([0, 0, 0, 0]));
    let edited = act(
        line["link"].as_str().unwrap(),
        "link",
        json!({ "button": 0, "light": 1, "steps": 1 }),
    );
    let shorter = act(edited["link"].as_str().unwrap(), "lights", json!(2));
    assert_eq!(steps(&shorter), json!([[1, -1], [1, 1]]));
}

#[test]
fn the_coach_learns_hidden_statues_and_keeps_its_reports_in_the_link() {
    const HIDDEN: [[u64; 3]; 3] = [[1, 1, 0], [0, 1, 3], [0, 0, 1]];
    let opened = act("lights?game=genshin-cubes", "lights", json!(3));
    let mut reply = act(opened["link"].as_str().unwrap(), "set-all", json!([1, 2, 0]));
    while let Some(button) = reply["view"]["trial"]["button"].as_u64() {
        let link = reply["link"].as_str().unwrap();
        assert_eq!(ask(json!({ "link": link }))["view"], reply["view"]);
        let before = &reply["view"]["trial"]["before"];
        let moved = |light: usize| (before[light].as_u64().unwrap() + HIDDEN[button as usize][light]) % 4;
        let report = json!({ "button": button, "times": 1, "before": before, "after": ([0, 1, 2].map(moved)) });
        reply = act(link, "report", report);
    }
    assert_eq!(reply["view"]["buttons"][1]["steps"][1], 1, "{reply}");
    let route = ask(json!({ "link": reply["link"], "solve": true }))["found"]["route"].take();
    let mut lights: Vec<u64> = serde_json::from_value(reply["view"]["lights"].take()).unwrap();
    for step in route.as_array().unwrap() {
        let links = HIDDEN[step["button"].as_u64().unwrap() as usize];
        for (light, link) in lights.iter_mut().zip(links) {
            *light = (*light + link * step["times"].as_u64().unwrap()) % 4;
        }
    }
    assert!(lights.iter().all(|&light| light == lights[0]), "{lights:?}");
}

#[test]
fn a_pasted_lock_is_shown_as_sliders() {
    let text = "states = \"1..3\"\nends = \"stop\"\ngoal = 3\nstart = { a = 1, b = 3 }\n[buttons]\nup = \"a\"";
    let pasted = act("lights", "paste", json!({ "text": text }));
    let route = ask(json!({ "link": pasted["link"], "solve": true }))["found"]["route"].take();
    assert_eq!(route[0]["text"]["en"], "Press up twice", "{pasted}");
    assert_eq!((&route[0]["undo"], &route[0]["lights"]), (&Value::Null, &json!([2, 2])));
}

#[test]
fn a_lost_game_of_nim_gets_a_lesson_on_its_losing_take() {
    let taught = ask(json!({ "link": "nim?stones=4&takes=2.2", "lesson": true }))["lesson"].take();
    let texts = taught["steps"].to_string();
    assert!(texts.contains("lost at move 1, with 4 left: taking 1"), "{texts}");
    assert!(texts.contains("4 = 3 + 1"), "{texts}");
    assert!(taught["aid"]["text"]["en"].as_str().unwrap().contains("1, 2, 3"));
}

#[test]
fn a_goal_of_the_rings_comes_with_the_toy_that_meets_it() {
    let taught = ask(json!({ "link": "rings?state=10110", "lesson": true }))["lesson"].take();
    let toy = json!({ "on": [false, false, false, true, true], "marked": [5] });
    assert_eq!(taught["steps"][1]["toy"], toy);
}
