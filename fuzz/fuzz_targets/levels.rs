//! A byte of options, and then a file: as one puzzle, as levels, as links, as a goal, as presses, as a preset and as a
//! wiring's start.

#![no_main]

use alloff_app::command::lights::SOLVE;
use alloff_app::lights::Request;
use alloff_app::lights::walk::LevelsWithRules;
use alloff_app::load::{Document, review_presses};
use alloff_app::option::Arguments;
use alloff_app::value::Value;
use alloff_app::voice::Phrase;
use alloff_app::{Front, Host, Note, Runner, Sentence, Voice};
use std::time::Duration;

struct Quiet;

impl Host for Quiet {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn note(&self, note: Note) {
        Phrase::new(|voice| note.say(voice));
    }
}

fn request(file: Option<Value>, options: &[(&str, Value)]) -> alloff_app::Result<Request> {
    let keywords = options.iter().map(|(key, value)| (key.to_string(), value.clone()));
    let mut arguments =
        Arguments::of_keywords(Front::JavaScript, SOLVE.options(Front::JavaScript), keywords.collect())?;
    Ok(Request {
        file: file.map(|value| Document { option: "board", value }),
        ..Request::take_from(&mut arguments, &Quiet)?
    })
}

fn say<T>(result: alloff_app::Result<T>) -> Option<T> {
    result
        .inspect_err(|fault| drop(Phrase::new(|voice| fault.say(voice))))
        .ok()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, file)) = bytes.split_first() else {
        return;
    };
    let choices = [
        ("states", "12"),
        ("lit", "x"),
        ("field", "a"),
        ("rule", "hex"),
        ("size", if choice & 0x20 == 0 { "square" } else { "2" }),
    ];
    let chosen = (0..choices.len()).filter(|bit| choice >> bit & 1 == 1);
    let options = Vec::from_iter(chosen.map(|bit| (choices[bit].0, Value::from(choices[bit].1))));
    let runner = Runner::new(&Quiet, Voice::default());
    let load = |file, options: &[(&str, Value)]| say(request(file, options).and_then(|request| request.load(&runner)));
    let file = || Value::Bytes(file.into());

    load(Some(file()), &options);
    if let Some(mut levels) =
        say(request(Some(file()), &options).and_then(|request| LevelsWithRules::open(request, &runner)))
    {
        while let Some(Some(level)) = say(levels.next_level(|| {})) {
            assert!(level.line <= bytes.len());
            say(level.puzzle);
        }
    }
    load(Some("10".into()), &[("matrix", file())]);
    load(Some("10/01".into()), &[("goal", file())]);
    load(
        Some("10/01".into()),
        &[("preset", String::from_utf8_lossy(&bytes[1..]).as_ref().into())],
    );
    let links = [("matrix", Value::from(",a,b/x,1,0")), ("states", "x,y".into())];
    load(Some(file()), &links);
    load(Some("xy".into()), &[&links[..], &[("goal", file())]].concat());
    let (puzzle, start) = load(Some("10/01".into()), &[]).unwrap().with_board().unwrap();
    let presses = Document {
        option: "presses",
        value: file(),
    };
    say(review_presses(&puzzle, &start, &presses, &Quiet));
});
