//! A byte of options, and then a file: as one puzzle, as levels, as a paste and as a wiring's start.

#![no_main]

use alloff::lights::Size;
use alloff::lights::{Board, Puzzle};
use alloff_app::fault::Shape;
use alloff_app::levels::{Levels, Pasted};
use alloff_app::load::{Document, Input, Loader, Reading};
use alloff_app::value::Value;
use alloff_app::voice::Phrase;
use alloff_app::{Host, Note, Origin, Sentence};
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

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&options, file)) = bytes.split_first() else {
        return;
    };
    let shapes = [
        None,
        Some(Shape::Square),
        Some(Shape::Exact(Size { rows: 2, columns: 2 })),
    ];
    let reading = Reading {
        states: alloff::lights::StateLabels::new([2, 12][usize::from(options & 1)]).ok(),
        centres_rows: options & 0x80 != 0,
        is_one_row: false,
        lit: (options & 2 > 0).then_some('x'),
        field: (options & 4 > 0).then(|| "a".to_owned()),
        shape: shapes[usize::from(options >> 3) % 3],
        par: Some("b".to_owned()),
        guide: Default::default(),
    };
    let loader = || Loader::new(reading.clone(), &Quiet);
    let input = || Input::new(Origin::Stdin, std::io::Cursor::new(file.to_vec()));
    if let Err(fault) = loader().load_input(input()) {
        Phrase::new(|voice| fault.say(voice));
    }
    if let Ok(mut levels) = Levels::of_input(loader(), input()) {
        while let Ok(Some(level)) = levels.next_level(|| {}) {
            assert!(level.line <= file.len());
        }
    }
    let (puzzle, _) =
        Puzzle::from_toml("states = ['x', 'y']\nstart = { a = 0, b = 1 }\nlayout = ['a', 'b']\nbuttons.a = 'a'")
            .unwrap();
    let document = Document {
        option: "board",
        value: Value::Bytes(file.into()),
    };
    if let Ok(lights) = Loader::new(Reading::default(), &Quiet).lights_of(puzzle.wiring().unwrap(), &document) {
        assert!(puzzle.fits(&lights));
    }
    if let Ok(text) = str::from_utf8(file) {
        let _ = Pasted {
            text,
            reading,
            level: 2,
            shown: &Board::off(2, 2, 2).unwrap(),
        }
        .load(&Quiet);
    }
});
