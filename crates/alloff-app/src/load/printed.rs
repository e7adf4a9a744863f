//! An answer that the command printed can be given back whole, as a board or as an attempt.
//!
//! Each line of its prose opens with a label, and those lines are skipped.

use crate::wording::Wording;
use crate::words::moves::read_line;
use alloff::lights::Wiring;
use std::borrow::Cow;

const ENGLISH_LABELS: [&str; 8] = [
    "Picture:",
    "Puzzle:",
    "Fewest:",
    "Found:",
    "Solutions:",
    "Solution:",
    "Press:",
    "End:",
];
const CHINESE_LABELS: [&str; 8] = [
    "图片：",
    "谜题：",
    "最少：",
    "找到：",
    "解的个数：",
    "解：",
    "按法：",
    "结局：",
];

/// Whether a line is prose, such as `Fewest: 15 presses`.
pub fn is_prose(line: &str) -> bool {
    line.starts_with(char::is_alphabetic)
        && ENGLISH_LABELS
            .iter()
            .chain(&CHINESE_LABELS)
            .any(|label| line.starts_with(label))
}

/// A text with its lines of prose left empty, so that every other line keeps its number.
pub fn without_prose(text: &str) -> Cow<'_, str> {
    if !text.contains([':', '：']) {
        return text.into();
    }
    let mut kept = String::with_capacity(text.len());
    for line in text.split_inclusive(['\n', '\r']) {
        let line_end = &line[line.trim_end_matches(['\n', '\r']).len()..];
        kept += if is_prose(line) { line_end } else { line };
    }
    kept.into()
}

/// A text with each printed move, such as `2. Slider 3 back twice`, written as `3 x-2`.
pub fn with_moves_as_presses(text: &str, wiring: &Wiring, wording: Option<&Wording>) -> String {
    let as_presses = |line: &str| match read_line(line, wiring, wording) {
        // A sign keeps the count from being taken for a button that is named like one.
        Some((button, times)) => format!("{button} x{times:+}\n"),
        None => line.to_owned(),
    };
    text.split_inclusive('\n').map(as_presses).collect()
}
