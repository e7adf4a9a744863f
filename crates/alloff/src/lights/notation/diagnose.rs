//! Forms that people give for a puzzle, but that are not read. None is guessed at: a text that is no board is looked
//! over for them, so that its error can name the form and show the nearest one that is read.

use super::cells::Spelling;
use super::entry::Row;
use super::table::{Line, Source, Table, words};
use crate::Quoted;
use crate::error::detail::Detail;
use crate::error::terms::Advice;
use crate::error::{Error, ErrorKind, Place, error};
use crate::text::{content_lines, count, is_gap, narrow, offset_in};
use std::collections::{BTreeMap, BTreeSet};

/// Only the opening of a long text is looked over.
const MOST_WORDS: usize = 200;
const LONGEST_LINE: usize = 1000;
/// A run of more bytes than this is a row of cells, and is not searched for words.
const LONGEST_WORD: usize = 200;
/// Fewer different names in pairs may be the states of a board with two columns.
const LEAST_NODES: usize = 3;
/// A text with this many different letters is not made of a board's symbols, even with a slip or two.
const LETTERS_OF_PROSE: usize = 8;

/// Names and signed numbers are what the other forms are known by, so a board of labels is not searched for those.
pub fn diagnose(error: Error, text: &str, spelling: Spelling) -> Error {
    if are_said_links(text) && error.kind() != ErrorKind::Ambiguous {
        return error!(WiringInProse).at(text, 0);
    }
    if text.is_empty()
        || spelling.has_labels()
        || *error.detail() == Detail::WiringInProse
        || error.kind() == ErrorKind::Limit
    {
        return error;
    }
    let states = spelling.labels.count();
    let words: Vec<&str> = words(text).take(MOST_WORDS).collect();
    let opening = words
        .last()
        .map_or(text, |last| &text[..offset_in(text, last) + last.len()]);
    let table = Table::of(
        Source::Text(if words.len() < MOST_WORDS { text } else { opening }),
        spelling,
    )
    .unwrap_or_default();
    let lines: Vec<&str> = content_lines(text)
        .take(MOST_WORDS)
        .map(|line| {
            line.char_indices()
                .nth(LONGEST_LINE)
                .map_or(line, |(end, _)| &line[..end])
        })
        .collect();
    let is_too_high = matches!(error.detail(), Detail::PastStates { .. } | Detail::NotOneCell { .. });
    if let Some(mask) = hex_mask(&words) {
        error!(HexMask {
            typed: Quoted::new(mask)
        })
        .at(text, offset_in(text, mask))
    } else if is_markup(text) {
        error!(Markup).at(text, 0)
    } else if is_too_high && is_list_of_pairs(&table, &words) {
        error!(ListOfPairs { states }).at(text, 0)
    } else if let Some(step) = first_of_steps(&lines) {
        error!(ListOfSteps).at(text, offset_in(text, step))
    } else if is_list_of_edges(&lines) {
        error!(ListOfEdges { states }).at(text, 0)
    } else if has_verb(&words) {
        error!(WiringInProse).at(text, 0)
    } else if is_too_high && is_rising_list(&table, &words) && !spelling.may_be_degrees(words.iter().copied()) {
        error.with_readings([]).with_advice(Advice::ListOfCells)
    } else if is_prose(&lines, spelling) {
        error!(OtherForm).at(text, 0)
    } else if !error.has_advice() && is_on_first_of_several_lines(&error, &table) {
        error.with_advice(Advice::TitleOrSize)
    } else {
        error
    }
}

/// Whether a text has the form of `A: A B; B: B C-`: each entry has a colon, and some go on with the letters of lights.
pub fn are_said_links(text: &str) -> bool {
    let is_lettered = |word: &str| {
        let name = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '+' || c == '-');
        matches!(name.as_bytes(), [b'A'..=b'H'])
            || (name.len() < word.len() && word.ends_with(['+', '-']) && !name.is_empty())
    };
    let entries = content_lines(text).flat_map(|line| line.split([';', '/']));
    let lights = entries.take(MOST_WORDS).map(|entry| entry.split_once([':', '：']));
    let lights: Option<Vec<&str>> = lights.map(|entry| Some(entry?.1)).collect();
    lights.is_some_and(|lights| {
        lights
            .iter()
            .flat_map(|lights| words(lights))
            .filter(|word| is_lettered(word))
            .count()
            > 1
    })
}

/// The first word, if all are hex: with `0x`, or with both letters and digits past 1.
fn hex_mask<'a>(words: &[&'a str]) -> Option<&'a str> {
    let is_hex = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    let prefixed = |word: &&str| word.strip_prefix("0x").or(word.strip_prefix("0X")).is_some_and(is_hex);
    let has = |wanted: fn(char) -> bool| words.iter().any(|word| word.contains(wanted));
    let is_bare =
        words.iter().all(|word| is_hex(word)) && has(|c| c.is_ascii_alphabetic()) && has(|c| matches!(c, '2'..='9'));
    words.first().copied().filter(|_| is_bare || words.iter().all(prefixed))
}

fn has_verb(words: &[&str]) -> bool {
    const VERBS: [&str; 13] = [
        "->", "=>", "→", "toggle", "flips", "switches", "changes", "affects", "turns", "rotates", "控制", "切换",
        "改变",
    ];
    let is_verb =
        |word: &&str| word.len() < LONGEST_WORD && VERBS.iter().any(|verb| word.to_lowercase().contains(verb));
    words.iter().any(is_verb)
}

/// Whether a text says what each button changes, in a way that would read as labelled rows: `A: 1 2` or `A flips 1 2`.
pub fn is_wiring_in_words(table: &Table) -> bool {
    let says_so = |row: &Row| has_verb(&Vec::from_iter(words(row.text)));
    let are_labelled = !table.rows.is_empty() && table.rows.iter().all(|row| row.label.is_some());
    are_labelled && (table.may_list_lights() || table.rows.iter().all(says_so))
}

/// XML or HTML.
fn is_markup(text: &str) -> bool {
    let after_bracket = text.trim_start().strip_prefix('<');
    after_bracket.is_some_and(|tag| tag.starts_with(|c: char| c.is_alphabetic() || c == '?' || c == '!'))
        && (text.contains("</") || text.contains("/>"))
}

/// Pairs of numbers in brackets.
fn is_list_of_pairs(table: &Table, words: &[&str]) -> bool {
    table.text.contains(['(', '['])
        && words.iter().all(|word| count(word).is_some())
        && table.rows.iter().all(|row| row.entries.len() == 2)
}

fn is_rising_list(table: &Table, words: &[&str]) -> bool {
    let numbers: Option<Vec<usize>> = words.iter().map(|word| count(word)).collect();
    table.rows.len() == 1 && numbers.is_some_and(|numbers| numbers.len() > 1 && numbers.is_sorted_by(|a, b| a < b))
}

/// The first number with a sign, if the lines have only numbers. A line may begin with the name of its button.
fn first_of_steps<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let is_sign = |character| matches!(narrow(character), '+' | '-');
    let entries = || lines.iter().flat_map(|line| words(Line::of(line).body));
    let are_numbers = entries().all(|entry| count(entry.strip_prefix(is_sign).unwrap_or(entry)).is_some());
    entries().find(|entry| are_numbers && entry.starts_with(is_sign))
}

/// Lines such as `a b`, `1,2` or `A -- B`, each of which joins two nodes; or a graph in the DOT language.
fn is_list_of_edges(lines: &[&str]) -> bool {
    let opens_dot = |line: &&str| {
        ["graph", "digraph", "strict "]
            .iter()
            .any(|word| line.starts_with(word))
    };
    if lines.first().is_some_and(opens_dot) && lines.iter().any(|line| line.contains('{')) {
        return true;
    }
    let mut mentions: BTreeMap<&str, usize> = BTreeMap::new();
    for line in lines.iter().filter(|line| !line.starts_with(['#', '%'])) {
        let mut names = line
            .split(|character: char| !character.is_alphanumeric() && character != '_')
            .filter(|name| !name.is_empty());
        let (Some(one), Some(other), None) = (names.next(), names.next(), names.next()) else {
            return false;
        };
        if one == other || line.contains([':', '：', '/']) {
            return false;
        }
        for name in [one, other] {
            *mentions.entry(name).or_default() += 1;
        }
    }
    // Numbers up to 2 are more likely a board whose third state was not declared.
    let is_few_states = mentions
        .keys()
        .all(|name| count(name).is_some_and(|number| number < LEAST_NODES));
    mentions.len() >= LEAST_NODES && !is_few_states && mentions.values().any(|&times| times > 1)
}

/// Several lines that all have words in them.
fn is_prose(lines: &[&str], spelling: Spelling) -> bool {
    let characters = lines.iter().flat_map(|line| line.chars());
    let letters: BTreeSet<char> = characters.filter(|character| character.is_alphabetic()).collect();
    let has_word = |line: &&str| line.contains(char::is_alphabetic) || !line.contains(char::is_numeric);
    let all_words = lines.iter().flat_map(|line| line.split(is_gap));
    let (cell_words, other_words): (Vec<&str>, Vec<&str>) = all_words.partition(|word| spelling.cell(word).is_some());
    let worded_lines = lines.iter().filter(|line| line.contains(char::is_alphabetic)).count();
    worded_lines > 1
        && lines.iter().all(has_word)
        && letters.len() >= LETTERS_OF_PROSE
        && other_words.len() > cell_words.len()
}

/// A fault there may be a title.
fn is_on_first_of_several_lines(error: &Error, table: &Table) -> bool {
    let line = |row: Option<&Row>| row.map(|row| Place::of(table.text, table.offset_of(row.text)).line);
    let first = line(table.rows.first());
    matches!(error.kind(), ErrorKind::Syntax | ErrorKind::OutOfRange)
        && *error.detail() != Detail::EmptyCell
        && error.place().map(|place| place.line) == first
        && first != line(table.rows.last())
        && error.readings().is_empty()
}
