//! The moves of dials and sliders in words, to be followed with a controller in hand.

use super::say;
use crate::pieces::{MOVES, PRESSES, Unit};
use crate::voice::Voice;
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

fn is_number(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether an answer is told as a list of moves. Dials whose buttons have only numbers are too, since `2 ×3` is hard to
/// follow.
pub fn is_told_in_moves(puzzle: &Puzzle) -> bool {
    let are_numbered_dials =
        |wiring: &Wiring| puzzle.states() > 2 && wiring.buttons().iter().all(|name| is_number(name));
    puzzle
        .wiring()
        .is_some_and(|wiring| puzzle.needs_moves() || are_numbered_dials(wiring))
}

/// What stands before the name of a button that has only a number.
fn noun(is_slider: bool, voice: Voice) -> String {
    if is_slider {
        say!(voice, "Slider ", "滑块 ")
    } else {
        say!(voice, "Button ", "按钮 ")
    }
}

/// What follows the name of the button, such as ` back twice`.
fn how(times: i64, voice: Voice) -> String {
    let direction = if times < 0 {
        say!(voice, " back", " 往回")
    } else {
        say!(voice, " forward", " 往前")
    };
    direction
        + &match times.unsigned_abs() {
            1 => say!(voice, " once", " 1 次"),
            2 => say!(voice, " twice", " 2 次"),
            presses => say!(voice, " {presses} times", " {presses} 次"),
        }
}

/// Says the moves of a wiring.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub puzzle: &'a Puzzle,
    /// The game's own words, if it has them.
    pub wording: Option<&'a Wording>,
}

impl<'a> Teller<'a> {
    pub fn in_usual_words(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, wording: None }
    }

    pub fn phrase(self, Move { column, times, .. }: Move, voice: Voice) -> String {
        let Self { puzzle, wording } = self;
        let Some(wiring) = puzzle.wiring() else {
            return String::new();
        };
        let name = &wiring.buttons()[column];
        if let Some(wording) = wording {
            return wording.of_move(name, times, voice);
        }
        let is_slider = puzzle.has_stops() && wiring.buttons() == wiring.lights();
        let noun = if is_number(name) {
            noun(is_slider, voice)
        } else {
            String::new()
        };
        noun + name + &how(times, voice)
    }
}

/// The states of a wiring's lights in order, if they are few enough to show.
pub fn position(lights: &Board, puzzle: &Puzzle) -> Option<String> {
    let label = |light| puzzle.state_labels().label(lights.get(0, light).unwrap_or(0));
    (lights.columns() <= MOST_LIGHTS_SHOWN).then(|| Vec::from_iter((0..lights.columns()).map(label)).join(" "))
}

/// A numbered line for each move. With a `start`, each ends with the lights that it leaves.
pub fn lines(moves: &[Move], start: Option<&Board>, teller: Teller, voice: Voice) -> Vec<String> {
    let puzzle = teller.puzzle;
    let phrases: Vec<String> = moves.iter().map(|&each| teller.phrase(each, voice)).collect();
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

/// A move as `check` reads it.
fn short(each: &Move, wiring: &Wiring) -> String {
    format!("{} x{}", wiring.buttons()[each.column], each.times)
}

/// The moves on one line, as `check` reads them.
pub fn in_short(moves: &[Move], wiring: &Wiring) -> String {
    Vec::from_iter(moves.iter().map(|each| short(each, wiring))).join(", ")
}

/// A line for each move as `check` reads it, with its words as a comment.
pub fn lines_to_save(moves: &[Move], start: &Board, teller: Teller, voice: Voice) -> Vec<String> {
    let Some(wiring) = teller.puzzle.wiring() else {
        return Vec::new();
    };
    let shorts = Vec::from_iter(moves.iter().map(|each| short(each, wiring)));
    let widest = shorts.iter().map(|short| short.width()).max().unwrap_or(0);
    let with_words = |(short, words): (&String, String)| {
        let room = " ".repeat(widest - short.width());
        format!("{short}{room}  // {words}")
    };
    let words = lines(moves, Some(start), teller, voice);
    shorts.iter().zip(words).map(with_words).collect()
}

/// Why a board is impossible only because the ends stop.
pub fn why_stopped(why: Blocked, voice: Voice) -> String {
    let cause = match why {
        Blocked::NoWholePresses => say!(
            voice,
            "Each light must move by exactly its distance to the goal, and no whole numbers of presses add up to that",
            "每盏灯要走的档数正好是它到目标的距离，而任何整数次的按动都凑不出这些档数"
        ),
        Blocked::NeedsBackwards => say!(
            voice,
            "Each light must move by exactly its distance to the goal, and that takes a press backwards, which is not allowed",
            "每盏灯要走的档数正好是它到目标的距离，而这需要反着按，这个谜题不允许"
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
