//! The values of a wiring file that speak of its lights: lists of their names, and tables of their states.

use super::node::Node;
use crate::Quoted;
use crate::error::reading::{Assumption, Reading};
use crate::error::terms::Advice;
use crate::error::{Result, error};
use crate::lights::Reader;
use crate::lights::model::{Board, Goal, Wiring};
use crate::text::{is_range, narrow};

/// Whether `_` may stand among some names, for a place with no light.
#[derive(Clone, Copy, PartialEq)]
pub enum Gaps {
    Allowed,
    Refused,
}

/// The lights that a string names: one light, or several with spaces between them. If every name is one letter, they
/// need no spaces. A gap is `None`.
pub fn named_in(names: &str, wiring: &Wiring, gaps: Gaps) -> Result<Vec<Option<usize>>> {
    let one = |name: &str| {
        wiring
            .lights
            .number(name)
            .map(Some)
            .or((gaps == Gaps::Allowed && name == "_").then_some(None))
    };
    if let Some(light) = one(names) {
        return Ok(vec![light]);
    }
    let is_separator = |c| narrow(c).is_whitespace() || matches!(narrow(c), ',' | ';');
    let mut lights = Vec::new();
    for word in names.split(is_separator).filter(|word| !word.is_empty()) {
        if let Some(light) = one(word) {
            lights.push(light);
        } else if is_range(word) {
            return Err(error!(RangeOfLights {
                typed: Quoted::new(word)
            }));
        } else if wiring.lights().iter().all(|name| name.chars().count() == 1) {
            for letter in word.split_inclusive(|_| true) {
                lights.push(one(letter).ok_or_else(|| wiring.lights.unknown(word))?);
            }
        } else {
            return Err(wiring.lights.unknown(word));
        }
    }
    Ok(lights)
}

/// Reads a table with a state for every light.
pub fn board(table: Node, wiring: &Wiring, reader: &Reader) -> Result<Board> {
    board_by(table, wiring, |value| state(value, wiring, reader))
}

/// Reads the same as a goal, in which `"?"` is any state unless one has that name.
pub fn goal(table: Node, wiring: &Wiring, reader: &Reader) -> Result<Goal> {
    let is_free = |value: Node| value.as_text() == Some("?") && wiring.state_labels().find("?").is_err();
    let board = board_by(table, wiring, |value| {
        if is_free(value) {
            Ok(0)
        } else {
            state(value, wiring, reader)
        }
    })?;
    let free = board_by(table, wiring, |value| Ok(is_free(value).into()))?;
    Ok(if free.total() == 0 {
        Goal::Board(board)
    } else {
        Goal::Partial { board, free }
    })
}

fn board_by(table: Node, wiring: &Wiring, read_state: impl Fn(Node) -> Result<u8>) -> Result<Board> {
    let mut states = vec![None; wiring.lights().len()];
    for entry in table.table("{ A = 1, B = 0 }")? {
        let light = wiring.find_light(entry.key).map_err(|error| entry.blame(error))?;
        states[light] = Some(read_state(entry.value)?);
    }
    wiring.board(states).map_err(|error| table.blame(error))
}

pub fn state(value: Node, wiring: &Wiring, reader: &Reader) -> Result<u8> {
    let highest = wiring.states - 1;
    if let Some(word) = value.as_text() {
        wiring.state_labels().find(word).map_err(|error| value.blame(error))
    } else if let Some(is_on) = value.as_flag() {
        Ok(u8::from(is_on) * highest)
    } else if let Some(number) = value.as_integer().filter(|_| wiring.labels.number(0) != 0) {
        wiring.labels.find_number(number).map_err(|error| value.blame(error))
    } else if let Some((number, named)) = as_name(value, wiring).filter(|_| !reader.assumes(Assumption::Counts)) {
        match wiring.labels.state_numbered(number) {
            Some(counted) if counted != named && !reader.assumes(Assumption::Names) => {
                let counted = Quoted::new(&wiring.labels.label(counted));
                let readings = [Assumption::Names, Assumption::Counts].map(Reading::Assumed);
                Err(value
                    .blame(error!(NameOrCount { number, counted }))
                    .with_readings(readings))
            }
            _ => Ok(named),
        }
    } else {
        value
            .number(0, highest)
            .map_err(|error| error.with_advice(Advice::SetStates))
    }
}

/// A bare number, and the state that has it as its name.
fn as_name(value: Node, wiring: &Wiring) -> Option<(i64, u8)> {
    let number = value.as_integer()?;
    Some((number, wiring.labels.state_named(&number.to_string())?))
}
