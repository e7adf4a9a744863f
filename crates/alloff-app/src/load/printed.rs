//! An answer that the command printed can be given back whole, as a board or as an attempt.
//!
//! Each line of its prose opens with a label, and those lines are skipped.

use std::borrow::Cow;

const ENGLISH_LABELS: [&str; 7] = [
    "Picture:",
    "Puzzle:",
    "Fewest:",
    "Found:",
    "Solutions:",
    "Solution:",
    "Press:",
];
const CHINESE_LABELS: [&str; 7] = ["图片：", "谜题：", "最少：", "找到：", "解的个数：", "解：", "按法："];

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
