//! Reads a person's attempt: moves in signs or in words, or the states passed through.

use super::written_moves::{self, is_separator};
use super::{FirstRing, Move, State};
use crate::Data;
use crate::Quoted;
use crate::error::{Error, Result, error};
use crate::text::{content_lines, narrow, offset_in};

pub(super) enum Step {
    Move(Move),
    State(State),
}

/// Gives `visit` each step in turn. The first shows whether all are moves or all are states.
pub(super) fn read(text: &str, rings: usize, first: FirstRing, mut visit: impl FnMut(Step)) -> Result<()> {
    let lines = || content_lines(text);
    let opening = lines().find(|line| !line.chars().map(narrow).all(is_separator));
    if opening.is_some_and(|line| printed_state(line).is_none() && written_moves::holds_moves(line)) {
        for line in lines() {
            written_moves::read(text, line, rings, |step| visit(Step::Move(step)))?;
        }
        Ok(())
    } else {
        for line in lines() {
            read_states(text, printed_state(line).unwrap_or(line), rings, first, &mut visit)?;
        }
        Ok(())
    }
}

/// Like [`read`], for a list in which each step is a signed ring, a state as a list of bits, or text.
pub(super) fn read_data(attempt: &Data, rings: usize, first: FirstRing, mut visit: impl FnMut(Step)) -> Result<()> {
    let steps = match attempt {
        Data::Text(text) => return read(text, rings, first, visit),
        Data::List(steps) => steps,
        other => return Err(error!(NotAStep { typed: other.quoted() })),
    };
    for step in steps {
        match step {
            Data::Text(text) => read(text, rings, first, &mut visit).map_err(Error::without_place)?,
            Data::Integer(signed) => {
                let ring = usize::try_from(signed.unsigned_abs()).unwrap_or(usize::MAX);
                if !(1..=rings).contains(&ring) {
                    return Err(error!(NoSuchRing {
                        typed: step.quoted(),
                        rings
                    }));
                }
                visit(Step::Move(Move::single(ring, *signed > 0)));
            }
            _ => {
                let state = State::from_data(step, first)?;
                if state.rings() != rings {
                    return Err(error!(StateLength {
                        typed: Quoted::new(&state.to_text(first)),
                        found: state.rings(),
                        rings
                    }));
                }
                visit(Step::State(state));
            }
        }
    }
    Ok(())
}

/// The state in a line of a printed solution: `3. ring 1 on  111111011`, or the same in Chinese or JSON.
fn printed_state(line: &str) -> Option<&str> {
    if line.starts_with("{\"step\"") {
        return line.split_once("\"state\":\"")?.1.strip_suffix("\"}");
    }
    let (step, rest) = [". ring", ". 上第", ". 下第"]
        .iter()
        .find_map(|opening| line.split_once(opening))?;
    let state = crate::text::count(step).and(rest.rsplit(' ').next());
    state.filter(|state| state.starts_with(|c: char| c.is_ascii_digit()))
}

/// Reads whole states, or else the line as one state with spaces in it.
fn read_states(text: &str, line: &str, rings: usize, first: FirstRing, mut visit: impl FnMut(Step)) -> Result<()> {
    let words = || {
        line.split(|c| is_separator(narrow(c)) || matches!(narrow(c), '-' | '=' | '>'))
            .filter(|word| !word.is_empty())
    };
    let at = |word| offset_in(text, word);
    if let Some(word) = words().find(|word| word.chars().any(|c| !matches!(narrow(c), '0' | '1'))) {
        let shown = Quoted::new(word);
        return Err(error!(NotAStep { typed: shown }).at(text, at(word)));
    }
    let length = |word: &str| word.chars().count();
    if words().map(length).sum::<usize>() == rings {
        visit(Step::State(State::parse(&words().collect::<String>(), first)?));
        return Ok(());
    }
    for word in words() {
        if length(word) != rings {
            let shown = Quoted::new(word);
            let found = length(word);
            return Err(error!(StateLength {
                typed: shown,
                found,
                rings
            })
            .at(text, at(word)));
        }
        visit(Step::State(State::parse(word, first)?));
    }
    Ok(())
}
