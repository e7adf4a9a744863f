//! Reads a person's attempt: moves in either notation, or the states passed through.

use super::notation::RINGS_NEEDING_COMMAS;
use super::{FirstRing, Move, State};
use crate::Data;
use crate::Quoted;
use crate::captions::without_captions;
use crate::error::{Error, Result, error};
use crate::text::{Cursor, content_lines, is_quote, narrow, offset_in};

pub(super) enum Step {
    Move(Move),
    State(State),
}

const SIGNS: &str = "+-上下";

fn is_separator(c: char) -> bool {
    c.is_whitespace() || is_quote(c) || ",;.。[](){}→".contains(c)
}

/// Gives `visit` each step in turn. The first shows whether all are moves or all are states.
pub(super) fn read(text: &str, rings: usize, first: FirstRing, mut visit: impl FnMut(Step)) -> Result<()> {
    let text = &*without_captions(text, |_| false);
    let lines = || content_lines(text);
    let opening = lines().flat_map(str::chars).map(narrow).find(|&c| !is_separator(c));
    if opening.is_some_and(|c| SIGNS.contains(c)) {
        for line in lines() {
            read_moves(text, line, rings, &mut visit)?;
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

fn read_moves(text: &str, line: &str, rings: usize, mut visit: impl FnMut(Step)) -> Result<()> {
    let mut cursor = Cursor { rest: line };
    loop {
        cursor.take_while(is_separator);
        if cursor.rest.is_empty() {
            return Ok(());
        }
        let at = offset_in(text, cursor.rest);
        visit(Step::Move(
            read_move(&mut cursor, rings).map_err(|error| error.at(text, at))?,
        ));
    }
}

fn read_move(cursor: &mut Cursor, rings: usize) -> Result<Move> {
    // Moves may run together, so the word is sought only for an error.
    let typed = cursor.rest;
    let word = || Quoted::new(typed.split_whitespace().next().unwrap_or_default());
    let malformed = || error!(NotAMove { typed: word() });
    let sign = cursor.eat(SIGNS).ok_or_else(malformed)?;
    let on = matches!(sign, '+' | '上');
    cursor.skip_blanks();
    if ["一二", "二一"].iter().any(|pair| cursor.rest.starts_with(pair)) {
        cursor.rest = &cursor.rest["一二".len()..];
        return Ok(Move::pair(on));
    }
    let is_in_digits = cursor.peek().is_some_and(|c| c.is_ascii_digit());
    let ring = read_ring(cursor).ok_or_else(malformed)?;
    let mut ahead = Cursor { rest: cursor.rest };
    if ahead.eat(",").is_some()
        && let Some(second) = {
            ahead.skip_blanks();
            read_ring(&mut ahead)
        }
    {
        *cursor = ahead;
        let refusal = || error!(BadPair { typed: word() });
        return matches!((ring, second), (1, 2) | (2, 1))
            .then(|| Move::pair(on))
            .ok_or_else(refusal);
    }
    if matches!(ring, 12 | 21) && !sign.is_ascii() && is_in_digits && rings < RINGS_NEEDING_COMMAS {
        return Ok(Move::pair(on));
    }
    if !(1..=rings).contains(&ring) {
        let typed = word();
        return Err(match ring {
            12 | 21 => error!(PairWithoutComma { typed, rings }),
            _ => error!(NoSuchRing { typed, rings }),
        });
    }
    Ok(Move::single(ring, on))
}

/// A number in digits, or in Chinese numerals up to 九十九.
fn read_ring(cursor: &mut Cursor) -> Option<usize> {
    const NUMERALS: &str = "一二三四五六七八九";
    let numeral = |cursor: &mut Cursor| {
        cursor
            .eat(NUMERALS)
            .and_then(|c| NUMERALS.chars().position(|n| n == c))
            .map(|i| i + 1)
    };
    cursor.count().or_else(|| {
        let lead = numeral(cursor);
        if cursor.eat("十").is_some() {
            Some(10 * lead.unwrap_or(1) + numeral(cursor).unwrap_or(0))
        } else {
            lead
        }
    })
}

/// The state in a line of a printed solution: `3. ring 1 on  111111011`, or the same in Chinese or JSON.
fn printed_state(line: &str) -> Option<&str> {
    if line.starts_with("{\"step\"") {
        return line.split_once("\"state\":\"")?.1.strip_suffix("\"}");
    }
    let (step, rest) = [". ring", ". 上第", ". 下第"]
        .iter()
        .find_map(|opening| line.split_once(opening))?;
    crate::text::count(step).and(rest.rsplit(' ').next())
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
