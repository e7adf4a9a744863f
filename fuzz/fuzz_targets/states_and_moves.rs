//! Ring states and attempts.

#![no_main]

use alloff::rings::{Counting, FirstRing, Puzzle, State};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(state) = State::parse(text, FirstRing::Left) {
        assert_eq!(State::parse(&state.to_string(), FirstRing::Right), Ok(state));
    }
    for (rings, counting) in [
        (1, Counting::Paired),
        (3, Counting::Paired),
        (4, Counting::Single),
        (22, Counting::Paired),
    ] {
        let puzzle = Puzzle::new(State::on(rings).unwrap(), State::off(rings).unwrap(), counting).unwrap();
        let _ = puzzle
            .check(text, FirstRing::Right)
            .map(|review| review.illegal().map(|(_, rule)| rule.to_string()));
    }
});
