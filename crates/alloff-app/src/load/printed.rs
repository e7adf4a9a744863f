//! A board or a grid of presses that the command printed can be given back with the prose around it.
//!
//! Each line of that prose opens with a label, and those lines are skipped.

use std::borrow::Cow;
use std::collections::HashSet;

/// The labels, in English and in Chinese.
const HEADING: [&str; 2] = ["Puzzle:", "谜题："];
const COUNT: [&str; 2] = ["Solutions:", "解的个数："];
/// A person may use this one too, as in `Press: red blue`.
const PRESS: [&str; 2] = ["Press:", "按法："];
const SHORT: [&str; 2] = ["In short:", "简写："];
const OTHERS: [[&str; 2]; 7] = [
    ["Picture:", "图片："],
    ["Fewest:", "最少："],
    ["Found:", "找到："],
    ["Solution:", "解："],
    PRESS,
    ["End:", "结局："],
    ["Or:", "或者："],
];

/// Whether a line is prose, such as `Fewest: 15 presses`. A person's own `Puzzle: 010/110` has no words after its label.
pub fn is_prose(line: &str) -> bool {
    let letters = |word: &str| HashSet::<char>::from_iter(word.chars().filter(|c| c.is_alphabetic()));
    let is_word = |word: &str| letters(word).len() > 2 || letters(word).iter().any(|letter| !letter.is_ascii());
    let has_words = |rest: &str| {
        rest.split(' ')
            .take_while(|&word| word != "//")
            .any(|run| run.split('/').any(is_word))
    };
    line.starts_with(char::is_alphabetic)
        && (COUNT.iter().any(|label| line.starts_with(label))
            || OTHERS
                .iter()
                .flatten()
                .chain(&HEADING)
                .filter_map(|label| line.strip_prefix(label))
                .any(has_words))
}

/// Whether a line is the heading that says what the rules are.
pub fn is_heading(line: &str) -> bool {
    is_prose(line) && HEADING.iter().any(|label| line.starts_with(label))
}

/// The moves of a printed answer, from the line that has them as `check` reads them.
pub fn moves_in(text: &str) -> Option<&str> {
    let mut lines = text
        .lines()
        .filter_map(|line| SHORT.iter().find_map(|label| line.strip_prefix(label)));
    lines
        .next()
        .filter(|_| lines.next().is_none() && text.lines().any(is_heading))
}

/// Whether a line ends as those do that `pack` prints.
pub fn is_level_of_pack(line: &str) -> bool {
    line.contains("  // par ") || line.contains("  // 最少 ")
}

/// A text with its lines of prose left empty, so that every other line keeps its number.
pub fn without_prose(text: &str) -> Cow<'_, str> {
    let shows_printing = |line: &str| is_prose(line) && !PRESS.iter().any(|label| line.starts_with(label));
    if !text.contains([':', '：']) || !text.split(['\n', '\r']).any(shows_printing) {
        return text.into();
    }
    let mut kept = String::with_capacity(text.len());
    for line in text.split_inclusive(['\n', '\r']) {
        let line_end = &line[line.trim_end_matches(['\n', '\r']).len()..];
        kept += if is_prose(line) { line_end } else { line };
    }
    kept.into()
}
