//! A judge's number, its input, a zero byte, and an output to check.

#![no_main]

mod huge;

use alloff_app::Voice;
use alloff_judges::{JUDGES, compare};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&number, Ok(text))) = bytes.split_first().map(|(number, rest)| (number, str::from_utf8(rest))) else {
        return;
    };
    if huge::has_huge_power(text) {
        return;
    }
    let (input, output) = text.split_once('\0').unwrap_or((text, ""));
    let _ = compare(
        &JUDGES[usize::from(number) % JUDGES.len()],
        input,
        output,
        Voice::default(),
    );
});
