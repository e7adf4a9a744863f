//! The labels and comments that stand beside a board in a file of levels or in a program's source.

use alloff::lights::is_flip_id;
use std::borrow::Cow;

/// The signs that end a label.
const LABEL_ENDS: [char; 3] = [':', '：', '='];

/// A line without its comment, which begins with `//` at its start or after a space.
pub fn without_comment(line: &str) -> &str {
    // Most lines have none, and asking costs far less than finding.
    if !line.contains("//") {
        return line;
    }
    let is_comment = |&(at, _): &(usize, &str)| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    line.match_indices("//")
        .find(is_comment)
        .map_or(line, |(at, _)| &line[..at])
}

/// A line with spaces in place of its label, which ends with a colon or `=`. The rest keeps its columns.
pub fn without_label(line: &str) -> Cow<'_, str> {
    if !LABEL_ENDS.iter().any(|&sign| line.contains(sign)) {
        return line.into();
    }
    let mut ends = line.match_indices(LABEL_ENDS).map(|(at, sign)| at + sign.len());
    // A Flip game has a colon of its own.
    let end = [0]
        .into_iter()
        .chain(ends.clone().take(4))
        .find(|&end| is_flip_id(&line[end..]))
        .or(ends.next_back());
    match end {
        None | Some(0) => line.into(),
        Some(end) => (" ".repeat(line[..end].chars().count()) + &line[end..]).into(),
    }
}

/// One board's text without its comments, and without a label on its first line.
pub fn bare(text: &str) -> String {
    let lines: Vec<&str> = text.split('\n').map(without_comment).collect();
    let first = lines.iter().position(|line| !line.trim().is_empty());
    let bare = lines.iter().enumerate().map(|(i, &line)| {
        if Some(i) == first {
            without_label(line)
        } else {
            line.into()
        }
    });
    bare.collect::<Vec<_>>().join("\n")
}
