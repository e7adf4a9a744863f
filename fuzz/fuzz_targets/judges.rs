//! A judge's number, its input, a zero byte, and an output to check.

#![no_main]
// The command line has no library, so its modules are compiled in here, with parts left unused.
#![allow(dead_code, unused_imports)]

#[path = "../../crates/alloff-cli/src/contest/mod.rs"]
mod contest;
mod huge;
#[path = "../../crates/alloff-cli/src/witness.rs"]
mod witness;
#[path = "../../crates/alloff-cli/src/words.rs"]
mod words;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&number, Ok(text))) = bytes.split_first().map(|(number, rest)| (number, str::from_utf8(rest))) else {
        return;
    };
    if huge::has_huge_power(text) {
        return;
    }
    let (input, output) = text.split_once('\0').unwrap_or((text, ""));
    let _ = contest::compare(&contest::JUDGES[usize::from(number) % contest::JUDGES.len()], input, output);
});
