//! The commands as the packages call them. The command line's own tests run the same bodies.

use super::{Call, Outcome, Platform, PreparedPuzzle, Refusal, Returned};
use crate::command;
use crate::option::{Position, Usual};
use crate::value::Value;
use crate::voice::Front;
use serde_json::{Value as Json, json};
use std::time::Duration;

impl Platform for Front {
    fn front(&self) -> Front {
        *self
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

fn make(
    front: Front,
    command: &str,
    subject: Json,
    options: Json,
    prepared_puzzle: Option<&PreparedPuzzle>,
) -> Outcome<Returned> {
    let Value::Map(options) = options.into() else {
        panic!("options are a map")
    };
    Call {
        command,
        subject: subject.into(),
        options: options.into(),
        prepared_puzzle,
    }
    .make(&front)
}

/// What was returned as JSON, in which a stream is a list and a big integer is its digits.
fn as_json(returned: Returned) -> Json {
    match returned {
        Returned::Value(value) => json!(value),
        Returned::Report(report) => json!(report.fields()),
        Returned::Reports(reports) | Returned::Pack { levels: reports, .. } => {
            reports.iter().map(|report| json!(report.fields())).collect()
        }
        Returned::Stream(mut stream) => {
            let items = std::iter::from_fn(|| stream.advance(&Front::Python).reply.unwrap());
            items.map(|item| as_json(Some(item).into())).collect()
        }
        Returned::PreparedPuzzle(_) => json!("prepared"),
    }
}

fn ask(command: &str, subject: Json, options: Json) -> Json {
    as_json(make(Front::Python, command, subject, options, None).reply.unwrap())
}

fn refusal(front: Front, command: &str, subject: Json, options: Json) -> Refusal {
    make(front, command, subject, options, None)
        .reply
        .err()
        .expect("it is refused")
}

#[test]
fn every_command_answers() {
    let board = || json!([[0, 1, 0], [1, 1, 0], [0, 1, 1]]);
    let levels = json!([{ "grid": "110/100/000", "par": 1 }, { "grid": "011/001/000", "par": 3 }]);
    let cases = [
        (
            "rings solve",
            json!("111"),
            json!({ "limit": 2 }),
            "/1/state",
            json!("010"),
        ),
        (
            "rings distance",
            json!(null),
            json!({ "paired": true }),
            "",
            json!("256"),
        ),
        (
            "rings check",
            json!(null),
            json!({ "moves": [-1, -3, 1] }),
            "/remaining",
            json!("338"),
        ),
        (
            "lights solve",
            board(),
            json!({}),
            "/presses",
            json!([[1, 1, 1], [0, 0, 0], [0, 0, 1]]),
        ),
        (
            "lights coach",
            json!({ "states": 3, "start": { "A": 1, "B": 0 } }),
            json!({}),
            "/try/button",
            json!("A"),
        ),
        ("lights presets", json!(null), json!({}), "/0/name", json!("arrow-easy")),
        (
            "lights read",
            json!(".#/#_"),
            json!({ "states": 3 }),
            "/board",
            json!([[0, 2], [2, null]]),
        ),
        (
            "lights info",
            json!(null),
            json!({ "size": [79, 79] }),
            "/nullity",
            json!(64),
        ),
        (
            "lights check",
            board(),
            json!({ "presses": [[0, 0], [0, 1]] }),
            "/board/0",
            json!([0, 1, 1]),
        ),
        (
            "lights generate",
            json!(null),
            json!({ "size": 1, "presses": 1 }),
            "/0/board",
            json!([[1]]),
        ),
        (
            "lights pack",
            json!(null),
            json!({ "size": 5, "presses": [3, 12], "count": 4 }),
            "/2/par",
            json!(9),
        ),
        ("lights audit", levels, json!({}), "/1/same_as", json!(1)),
        ("lights census", json!(null), json!({ "size": 4 }), "/worst", json!(7)),
        ("lights hint", json!("000/001/011"), json!({}), "", json!([2, 2])),
        (
            "lights advise",
            json!("100/100"),
            json!({}),
            "/status",
            json!("impossible"),
        ),
        (
            "lights press",
            json!("000/000"),
            json!({ "button": [0, 0] }),
            "",
            json!([[1, 1, 0], [1, 0, 0]]),
        ),
        (
            "lights reach",
            json!(2),
            json!({ "button": [0, 1] }),
            "/2/light",
            json!([1, 1]),
        ),
        ("lights matrix", json!([1, 3]), json!({}), "/0", json!([1, 1, 0])),
        ("lights prepare", board(), json!({}), "", json!("prepared")),
        ("nim solve", json!(48), json!({}), "/takes", json!(["1", "14"])),
        (
            "nim check",
            json!(20),
            json!({ "takes": [2, 1, 2] }),
            "/mistakes",
            json!([3]),
        ),
        ("nim grundy", json!(1000), json!({ "max": 1000 }), "", json!(22)),
        ("nim zeckendorf", json!(48), json!({}), "/indices", json!([9, 7, 2])),
    ];
    assert!(
        command::all()
            .map(|command| command.name)
            .eq(cases.iter().map(|case| case.0))
    );
    for (command, subject, options, field, expected) in cases {
        assert_eq!(
            ask(command, subject, options).pointer(field),
            Some(&expected),
            "{command}"
        );
    }
}

#[test]
fn a_board_means_the_same_in_every_form() {
    let expected = ask("lights solve", json!("010/110/011"), json!({}));
    let forms = [
        (
            json!([[false, true, false], [true, true, false], [false, true, true]]),
            json!({}),
        ),
        (json!([0, 1, 0, 1, 1, 0, 0, 1, 1]), json!({ "size": "square" })),
        (json!([".#.", "##.", ".##"]), json!({})),
        (
            json!([["o", "x", "o"], ["x", "x", "o"], ["o", "x", "x"]]),
            json!({ "lit": "x" }),
        ),
        (
            json!(null),
            json!({ "board": "010/110/011", "wrap": false, "rule": null }),
        ),
        (json!({ "board": "010/110/011" }), json!({})),
    ];
    for (subject, options) in forms {
        assert_eq!(ask("lights solve", subject.clone(), options), expected, "{subject}");
    }
}

#[test]
fn lists_of_solutions_and_of_levels_come_whole() {
    let totals = |answers: Json| Json::from_iter(answers.as_array().unwrap().iter().map(|one| one["total"].clone()));
    assert_eq!(
        totals(ask("lights solve", json!(null), json!({ "size": 5, "all": true }))),
        json!([15, 15, 15, 15])
    );
    let levels = json!(["110/100/000", "01/1", "000/000"]);
    assert_eq!(
        totals(ask("lights solve", levels, json!({ "batch": true }))),
        json!([1, null, 0])
    );
}

#[test]
fn a_prepared_puzzle_takes_new_boards_but_no_new_rules() {
    let prepared = make(
        Front::Python,
        "lights prepare",
        json!(null),
        json!({ "size": 3, "lang": "zh" }),
        None,
    );
    let Ok(Returned::PreparedPuzzle(prepared_puzzle)) = prepared.reply else {
        panic!("it is prepared")
    };
    let solve = |board, options| make(Front::Python, "lights solve", board, options, Some(&prepared_puzzle)).reply;
    assert_eq!(as_json(solve(json!("010/110/011"), json!({})).unwrap())["total"], 4);
    assert_eq!(as_json(solve(json!(null), json!({})).unwrap())["total"], 5);
    let refused = solve(json!(null), json!({ "rule": "king" })).err().unwrap();
    assert!(
        refused.message.contains("rule") && !refused.message.is_ascii(),
        "{}",
        refused.message
    );
}

#[test]
fn a_refusal_names_the_option_as_its_language_spells_it() {
    for (front, key) in [(Front::Python, "time_limit"), (Front::JavaScript, "timeLimit")] {
        let refused = refusal(front, "lights solve", json!("1"), json!({ key: -1 }));
        assert_eq!((refused.kind, refused.source.as_deref()), ("out-of-range", Some(key)));
        let unknown = refusal(front, "lights solve", json!("1"), json!({ "time-limit": 1 }));
        assert!(unknown.message.contains(key), "{}", unknown.message);
    }
}

#[test]
fn only_javascript_refuses_a_picture_unread() {
    for (front, cause) in [(Front::JavaScript, "reads no pictures"), (Front::Python, "cut off")] {
        let call = Call {
            command: "lights solve",
            subject: Value::Bytes(b"\x89PNG".as_slice().into()),
            options: Vec::new(),
            prepared_puzzle: None,
        };
        let refused = call.make(&front).reply.err().expect("it is refused");
        assert!(refused.message.contains(cause), "{}", refused.message);
    }
}

#[test]
fn a_ragged_list_is_refused_with_its_row() {
    let refused = refusal(Front::Python, "lights solve", json!([[0, 1], [1]]), json!({}));
    assert_eq!(
        (refused.kind, refused.place.map(|place| place.line)),
        ("mismatch", Some(2))
    );
}

#[test]
fn right_pairs_with_the_size_of_the_board_are_not_called_a_wrong_grid() {
    let check = |presses: Json| ask("lights check", json!("01/01"), json!({ "presses": presses }));
    assert_eq!(check(json!([[1, 0], [1, 0]]))["solved"], true);
    assert_eq!(check(json!([[0, 1], [0, 1]]))["solved"], false);
    let pairs = json!({ "presses": [[0, 0], [1, 0]] });
    let refused = refusal(Front::Python, "lights check", json!("01/01"), pairs);
    assert_eq!(refused.kind, "ambiguous");
}

#[test]
fn every_declared_conflict_is_refused() {
    for command in command::all() {
        let named = || {
            command
                .options(Front::Python)
                .filter(|option| option.position != Position::Subject)
        };
        for option in named() {
            for other in named().filter(|other| option.conflicts.contains(&other.name)) {
                let options = json!({ option.name: true, other.name: true });
                assert_eq!(
                    refusal(Front::Python, command.name, json!(null), options).kind,
                    "mismatch"
                );
            }
        }
    }
}

#[test]
fn declarations_name_only_options_that_exist_and_never_one_twice() {
    let all = || {
        command::all()
            .flat_map(|command| command.groups)
            .flat_map(|group| group.options)
    };
    for option in all() {
        assert!(
            option
                .conflicts
                .iter()
                .all(|name| all().any(|other| other.name == *name)),
            "{}",
            option.name
        );
        assert!(
            !matches!(option.usual, Usual::Value("") | Usual::InWords("")),
            "{}",
            option.name
        );
    }
    for command in command::all() {
        let names: Vec<&str> = command
            .groups
            .iter()
            .flat_map(|group| group.options)
            .map(|own| own.name)
            .collect();
        assert!(
            (0..names.len()).all(|place| !names[..place].contains(&names[place])),
            "{}",
            command.name
        );
    }
}

/// A value of the wrong type is answered or refused, and never a panic.
#[test]
fn no_option_panics_on_any_kind_of_value() {
    let values = [
        json!(true),
        json!(-1),
        json!(0.5),
        json!(""),
        json!([]),
        json!([[], [1]]),
        json!({ "a": [null] }),
    ];
    for command in command::all() {
        let subject = if command.name.starts_with("nim") {
            json!(5)
        } else {
            json!("11")
        };
        for option in command.options(Front::JavaScript) {
            for value in &values {
                let (subject, options) = match option.position {
                    Position::Subject => (value.clone(), json!({})),
                    _ => (subject.clone(), json!({ Front::JavaScript.key(option.name): value })),
                };
                if let Err(refused) = make(Front::JavaScript, command.name, subject, options, None).reply {
                    assert!(!refused.message.contains("--"), "a flag is named: {}", refused.message);
                }
            }
        }
    }
}
