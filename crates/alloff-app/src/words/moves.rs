//! The moves of dials and sliders in words, to be followed with a controller in hand.

use super::say;
use crate::pieces::{MOVES, Noun, PRESSES, Unit};
use crate::voice::{Sentence, Voice};
use crate::wording::Wording;
use alloff::lights::{Blocked, Board, Fewest, Move, Puzzle, Wiring};
use unicode_width::UnicodeWidthStr;

/// The lights after each move are shown only if there are no more than this, which fit on a line.
const MOST_LIGHTS_SHOWN: usize = 24;
/// It stands between a move and the lights that it leaves.
const LEADS_TO: &str = "  → ";

/// What the count that is made least is counted in.
pub fn unit(puzzle: &Puzzle) -> Unit {
    match puzzle.mechanism().fewest() {
        Fewest::Moves => MOVES,
        _ => PRESSES,
    }
}

/// Among more buttons than this, nobody finds one by the lights that it moves.
const MOST_TOLD_BY_LIGHTS: usize = 100;

fn is_number(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether an answer is told as a list of moves, as it is for a row of statues, and for a game that has its own words.
pub fn is_told_in_moves(puzzle: &Puzzle, voice: Voice) -> bool {
    let are_dials = |wiring: &Wiring| puzzle.states() > 2 && wiring.layout().is_none();
    puzzle
        .wiring()
        .is_some_and(|wiring| puzzle.needs_moves() || are_dials(wiring) || has_own_words(voice))
}

pub fn has_own_words(voice: Voice) -> bool {
    voice.wording.is_some_and(|wording| wording.forward.is_some())
}

fn how_often(times: i64, voice: Voice) -> String {
    match times.unsigned_abs() {
        1 => say!(voice, "once", "1 次"),
        2 => say!(voice, "twice", "2 次"),
        presses => say!(voice, "{presses} times", "{presses} 次"),
    }
}

/// A move of a wiring, such as `Slider 2 back twice`.
pub fn phrase(each: Move, puzzle: &Puzzle, voice: Voice) -> String {
    let Some(wiring) = puzzle.wiring() else {
        return String::new();
    };
    if let Some(phrase) = in_own_words(each, wiring, voice) {
        return phrase;
    }
    let name = &wiring.buttons()[each.column];
    let how_often = how_often(each.times, voice);
    let is_slider = puzzle.has_stops() && wiring.buttons() == wiring.lights();
    if each.times > 0 && !is_slider && !puzzle.mechanism().both_ways() {
        let noun = is_number(name).then(|| say!(voice, "button ", "按钮 "));
        let noun = noun.unwrap_or_default();
        // Two numbers in a row would read as one.
        let comma = if name.ends_with(|c: char| c.is_ascii_digit()) && each.times > 2 {
            ","
        } else {
            ""
        };
        return say!(
            voice,
            "Press {noun}{name}{comma} {how_often}",
            "{noun}{name} 按 {how_often}"
        );
    }
    let noun = match (is_number(name), is_slider) {
        (false, _) => String::new(),
        (true, true) => say!(voice, "Slider ", "滑块 "),
        (true, false) => say!(voice, "Button ", "按钮 "),
    };
    if each.times < 0 {
        say!(voice, "{noun}{name} back {how_often}", "{noun}{name} 往回 {how_often}")
    } else {
        say!(
            voice,
            "{noun}{name} forward {how_often}",
            "{noun}{name} 往前 {how_often}"
        )
    }
}

/// Whether a move is backwards as a player sees it. A light that is its own button goes the way that it is pushed,
/// even if its links were written down for a push backwards.
pub fn is_backwards(each: Move, wiring: &Wiring) -> bool {
    let is_against_itself = |(light, steps): (usize, i64)| light == each.column && steps < 0;
    (each.times < 0) != (wiring.has_own_buttons() && wiring.links(each.column).any(is_against_itself))
}

fn in_own_words(each: Move, wiring: &Wiring, voice: Voice) -> Option<String> {
    let wording = voice.wording?;
    let pattern = match is_backwards(each, wiring) {
        true => wording.backward.as_ref()?.say(voice),
        false => wording.forward.as_ref()?.say(voice),
    };
    let noun = Noun::of(voice);
    let name = &wiring.buttons()[each.column];
    let moved = |button: usize| wiring.links(button).map(|(light, _)| light);
    let mut phrase = pattern.replace(Wording::TIMES, &each.times.unsigned_abs().to_string());
    if pattern.contains(Wording::LIGHTS) {
        let lights = Vec::from_iter(moved(each.column).map(|light| &wiring.lights()[light]));
        let is_alike = |other: usize| other != each.column && moved(other).eq(moved(each.column));
        let buttons = wiring.buttons().len();
        let is_told_apart = buttons <= MOST_TOLD_BY_LIGHTS && !lights.is_empty() && !(0..buttons).any(is_alike);
        if !is_told_apart && !pattern.contains(Wording::BUTTON) {
            return None;
        }
        phrase = phrase.replace(Wording::LIGHTS, &noun.naming(&lights, voice));
    }
    let said = |word: &str| wording.words.get(word).map_or(word.to_owned(), |word| word.say(voice));
    let words = Vec::from_iter(noun.dropped_from(name).split([' ', '-']).map(said));
    // A wide colon has its own room after it.
    phrase = phrase.replace(Wording::BUTTON, &words.join(" ").replace("： ", "："));
    if !pattern.contains(Wording::TIMES) && each.times.abs() > 1 {
        phrase += &(say!(voice, ", ", "，") + &how_often(each.times, voice));
    }
    Some(phrase)
}

/// The states of a wiring's lights in order, if they are few enough to show.
pub fn position(lights: &Board, puzzle: &Puzzle) -> Option<String> {
    let label = |light| puzzle.state_labels().label(lights.get(0, light).unwrap_or(0));
    (lights.columns() <= MOST_LIGHTS_SHOWN).then(|| Vec::from_iter((0..lights.columns()).map(label)).join(" "))
}

/// A numbered line for each move. With a `start`, each ends with the lights that it leaves.
pub fn lines(moves: &[Move], start: Option<&Board>, puzzle: &Puzzle, voice: Voice) -> Vec<String> {
    let phrases: Vec<String> = moves.iter().map(|&each| phrase(each, puzzle, voice)).collect();
    let widest = phrases.iter().map(|phrase| phrase.width()).max().unwrap_or(0);
    let digits = moves.len().to_string().len();
    let mut lights = start.filter(|start| start.columns() <= MOST_LIGHTS_SHOWN).cloned();
    let mut lines = Vec::new();
    for ((&each, phrase), number) in moves.iter().zip(&phrases).zip(1..) {
        lights = lights.and_then(|lights| puzzle.play_moves(&lights, &[each]).ok());
        let mut line = format!("{number:digits$}. {phrase}");
        if let Some(position) = lights.as_ref().and_then(|lights| position(lights, puzzle)) {
            line += &format!("{}{LEADS_TO}{position}", " ".repeat(widest - phrase.width()));
        }
        lines.push(line);
    }
    lines
}

/// Whether a button's name could be taken for the count or the comma of `A x2, B x1`.
fn has_odd_names(wiring: &Wiring) -> bool {
    let is_odd = |name: &String| name.contains(',') || name.split(' ').any(|word| word.starts_with('x'));
    wiring.buttons().iter().any(is_odd)
}

/// Each move as `check` reads it.
fn shorts(moves: &[Move], wiring: &Wiring) -> Vec<String> {
    let sign = if has_odd_names(wiring) { "=" } else { " x" };
    let short = |each: &Move| format!("{}{sign}{}", wiring.buttons()[each.column], each.times);
    moves.iter().map(short).collect()
}

/// The moves on one line, as `check` reads them.
pub fn in_short(moves: &[Move], wiring: &Wiring) -> String {
    shorts(moves, wiring).join(if has_odd_names(wiring) { "; " } else { ", " })
}

/// A line for each move as `check` reads it, with its words as a comment.
pub fn lines_to_save(moves: &[Move], start: &Board, puzzle: &Puzzle, voice: Voice) -> Vec<String> {
    let Some(wiring) = puzzle.wiring() else {
        return Vec::new();
    };
    let shorts = shorts(moves, wiring);
    let widest = shorts.iter().map(|short| short.width()).max().unwrap_or(0);
    let with_words = |(short, words): (&String, String)| {
        let room = " ".repeat(widest - short.width());
        format!("{short}{room}  // {words}")
    };
    let words = lines(moves, Some(start), puzzle, voice);
    shorts.iter().zip(words).map(with_words).collect()
}

/// Why a board is impossible only because the ends stop.
pub fn why_stopped(why: Blocked, voice: Voice) -> String {
    let Noun { one, measure, .. } = Noun::of(voice);
    let cause = match why {
        Blocked::NoWholePresses => say!(
            voice,
            "Each {one} must move by exactly its distance to the goal, and no whole numbers of presses add up to that",
            "每{measure}{one}要走的档数正好是它到目标的距离，而任何整数次的按动都凑不出这些档数"
        ),
        Blocked::NeedsBackwards => say!(
            voice,
            "Each {one} must move by exactly its distance to the goal, and that takes a press backwards, which is not allowed",
            "每{measure}{one}要走的档数正好是它到目标的距离，而这需要反着按，这个谜题不允许"
        ),
        _ => say!(
            voice,
            "Every order of presses that could reach the goal runs into an end",
            "凡是可能到达目标的按法，无论什么顺序都会碰到尽头"
        ),
    };
    say!(
        voice,
        "only the stops forbid it, since it could be solved if the states wrapped around. {cause}",
        "只是被尽头挡住了，如果状态可以循环，它是有解的。{cause}"
    )
}
