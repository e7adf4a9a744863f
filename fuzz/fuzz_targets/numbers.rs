//! Numbers and factors, and Nim on them.

#![no_main]

mod huge;

use alloff::Natural;
use alloff::nim::{Factor, Position, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if huge::has_huge_power(text) {
        return;
    }
    if let Some(number) = text.parse::<Natural>().ok().filter(|number| number.bit_len() < 10_000) {
        assert_eq!(number.to_string().parse().as_ref(), Ok(&number));
        let mut position = Position::opening(number, Rules::default());
        if let Some(take) = position.solve().unwrap().takes().last() {
            assert!(position.play(&take).is_ok() && !position.solve().unwrap().wins());
        }
    }
    if let Ok(factor) = text.parse::<Factor>() {
        assert_eq!(factor.to_string().parse().as_ref(), Ok(&factor));
        Position::opening(300u32.into(), Rules::default().with_factor(factor))
            .solve()
            .unwrap();
    }
});
