//! The dials of Rubik's Clock as cubers give them: as a scramble, or as the hours of 14 or 18 dials, with 0 for twelve.
//!
//! The wiring has the nine dials of the front, and the five of the back that are no corners. A corner is one wheel with
//! a dial on each side, and those turn opposite ways. The scramble's notation is article 12g of the WCA Regulations.

use super::written::Written;
use crate::fault::{Fault, PresetFault, Result};
use alloff::lights::Wiring;
use alloff::{Place, Quoted};

pub const HOURS: i64 = 12;
const DIALS_OF_A_SIDE: usize = 9;
/// In reading order, the places of the dials that a side has to itself.
const OWN_DIALS: [usize; 5] = [1, 3, 4, 5, 7];
/// The place of each corner on the front, and on the back once the clock is turned over from left to right.
const CORNERS: [[usize; 2]; 4] = [[0, 2], [2, 0], [6, 8], [8, 6]];
const DIALS: usize = DIALS_OF_A_SIDE + OWN_DIALS.len();
const TURN_OVER: &str = "y2";
/// The pins that a move raises, and how the wiring's buttons name them.
const PINS: [(&str, &str); 9] = [
    ("UR", "UR"),
    ("DR", "DR"),
    ("DL", "DL"),
    ("UL", "UL"),
    ("U", "UL-UR"),
    ("R", "UR-DR"),
    ("D", "DL-DR"),
    ("L", "UL-DL"),
    ("ALL", "all"),
];

/// The words of a line or a text, without a label, a number in a list or a comment.
fn words(text: &str) -> Vec<&str> {
    let bodies = text.lines().map(|line| {
        let line = line.split("//").next().unwrap_or(line);
        line.rsplit([':', '：']).next().unwrap_or(line)
    });
    let is_gap = |c: char| c.is_whitespace() || ",，;/|_>[]()\"'`".contains(c);
    let words = bodies.flat_map(|body| body.split(is_gap));
    words.filter(|word| !word.is_empty() && !word.ends_with('.')).collect()
}

fn pins_named(name: &str) -> Option<&'static str> {
    let known = PINS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    known.map(|&(_, pins)| pins)
}

/// The pins and the hours of a move such as `UR2+`.
fn turn(word: &str) -> Option<(&'static str, i64)> {
    let clockwise = word.strip_suffix(['+', '＋']).map(|rest| (rest, 1));
    let (rest, sign) = clockwise.or_else(|| Some((word.strip_suffix(['-', '−', '–', '－'])?, -1)))?;
    let (pins, hours) = rest.split_at(rest.find(|c: char| c.is_ascii_digit())?);
    Some((pins_named(pins)?, sign * i64::from(hours.parse::<u8>().ok()?)))
}

fn is_turn_over(word: &str) -> bool {
    word.eq_ignore_ascii_case(TURN_OVER)
}

fn is_scramble(words: &[&str]) -> bool {
    words.iter().any(|word| turn(word).is_some() || is_turn_over(word))
}

/// Whether a line has a whole clock.
pub fn is_whole_in(line: &str) -> bool {
    let words = words(line);
    let are_numbers = words.iter().all(|word| word.parse::<i64>().is_ok());
    is_scramble(&words) || (are_numbers && [DIALS, 2 * DIALS_OF_A_SIDE].contains(&words.len()))
}

/// The state of each dial of the wiring, or `None` if they are written in some other way, as by their names.
pub fn dials_in(written: &Written, wiring: &Wiring) -> Result<Option<Vec<u8>>> {
    let as_json;
    let text = match written.as_text() {
        Some(text) => text,
        None => {
            as_json = serde_json::json!(written.to_value()).to_string();
            &as_json
        }
    };
    if text.contains(['{', '=']) || wiring.lights().len() != DIALS {
        return Ok(None);
    }
    let words = words(text);
    let numbers: Option<Vec<i64>> = words.iter().map(|word| word.parse().ok()).collect();
    let hours = match numbers {
        _ if is_scramble(&words) => scrambled(&words, text, wiring)?,
        Some(numbers) => of_both_sides(numbers, wiring)?,
        None => return Ok(None),
    };
    let first = wiring.state_labels().number(0);
    Ok(Some(
        hours
            .iter()
            .map(|hour| (hour - first).rem_euclid(HOURS) as u8)
            .collect(),
    ))
}

/// The hours after a scramble. The front is the side that faces the player afterwards.
fn scrambled(words: &[&str], text: &str, wiring: &Wiring) -> Result<Vec<i64>> {
    let last_move = words.iter().rposition(|word| pins_named(word).is_none());
    let moves = &words[..last_move.map_or(0, |last| last + 1)];
    let mut hours = vec![0; DIALS];
    let mut is_front = moves.iter().filter(|word| is_turn_over(word)).count().is_multiple_of(2);
    for word in moves {
        if is_turn_over(word) {
            is_front = !is_front;
            continue;
        }
        let Some((pins, times)) = turn(word) else {
            let place = Place::of(text, word.as_ptr() as usize - text.as_ptr() as usize);
            let typed = Quoted::new(word);
            return Err(Fault::from(PresetFault::NotAClockMove { typed }).at(place));
        };
        let side = if is_front { "front" } else { "back" };
        for (dial, steps) in wiring.links(wiring.find_button(&format!("{side}-{pins}"))?) {
            hours[dial] += steps % HOURS * times;
        }
    }
    Ok(hours)
}

fn of_both_sides(numbers: Vec<i64>, wiring: &Wiring) -> Result<Vec<i64>> {
    if let Some(&stray) = numbers.iter().find(|number| !(0..=HOURS).contains(number)) {
        wiring.state_labels().find_number(stray)?;
    }
    if numbers.len() == DIALS {
        return Ok(numbers);
    }
    if numbers.len() != 2 * DIALS_OF_A_SIDE {
        return Err(PresetFault::ClockDials { found: numbers.len() }.into());
    }
    let (front, back) = numbers.split_at(DIALS_OF_A_SIDE);
    for (corner, [in_front, behind]) in CORNERS.into_iter().enumerate() {
        let hours = [front[in_front], back[behind]];
        if (hours[0] + hours[1]) % HOURS != 0 {
            return Err(PresetFault::ClockCorner { corner, hours }.into());
        }
    }
    Ok(front.iter().copied().chain(OWN_DIALS.map(|dial| back[dial])).collect())
}
