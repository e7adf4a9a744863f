//! Reads moves as people write them: `-1 +3`, `下一 上三`, `ring 1 off, 3 on` or `第1环下`.
//!
//! A move is its ring, or rings 1 and 2, and a *direction*, which is on or off. Either may come first, except that a
//! sign always comes first.

use super::Move;
use super::notation::RINGS_NEEDING_COMMAS;
use crate::Quoted;
use crate::error::{Result, error};
use crate::text::{Cursor, is_quote, narrow, offset_in};

const SIGNS: &str = "+-";
const CHINESE_DIRECTIONS: &str = "上下";
/// Words that may stand around a ring's number, and add nothing to it.
const FILLERS: [&str; 7] = ["ring", "rings", "take", "put", "move", "then", "the"];
const CHINESE_FILLERS: &str = "第环環号个把将取套";

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    On,
    Off,
}

/// The ring or the two rings that a move names.
#[derive(Clone, Copy)]
enum Named {
    One(usize),
    Two(usize, usize),
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || is_quote(character) || ",;.。[](){}→".contains(character)
}

/// Whether a line is meant as moves, and not as states.
pub(super) fn holds_moves(line: &str) -> bool {
    let opening = line.chars().map(narrow).find(|&character| !is_separator(character));
    let mut words = line.split(|character: char| !character.is_ascii_alphabetic());
    opening.is_some_and(|character| SIGNS.contains(character))
        || line.contains(|character| CHINESE_DIRECTIONS.contains(character))
        || words.any(|word| direction_word(&mut Cursor { rest: word }).is_some())
}

/// Gives `visit` each move in a line of `text`.
pub(super) fn read(text: &str, line: &str, rings: usize, mut visit: impl FnMut(Move)) -> Result<()> {
    let mut cursor = Cursor { rest: line };
    loop {
        cursor.take_while(is_separator);
        if cursor.rest.is_empty() {
            return Ok(());
        }
        let at = offset_in(text, cursor.rest);
        visit(read_move(&mut cursor, rings).map_err(|error| error.at(text, at))?);
    }
}

fn read_move(cursor: &mut Cursor, rings: usize) -> Result<Move> {
    let start = cursor.rest;
    let malformed = || {
        // Moves may run together, so the word is sought only for an error.
        let typed = Quoted::new(start.split_whitespace().next().unwrap_or_default());
        error!(NotAMove { typed })
    };
    skip_step_number(cursor);
    skip_fillers(cursor);
    let is_in_chinese = cursor
        .peek()
        .is_some_and(|character| CHINESE_DIRECTIONS.contains(character));
    let leading = sign(cursor).or_else(|| direction_word(cursor));
    cursor.skip_blanks();
    // In `上12`, a toy with few rings can only mean rings 1 and 2.
    let may_be_run_together =
        is_in_chinese && rings < RINGS_NEEDING_COMMAS && cursor.peek().is_some_and(|next| next.is_ascii_digit());
    skip_fillers(cursor);
    let named = named_rings(cursor).ok_or_else(malformed)?;
    skip_fillers(cursor);
    let direction = leading.or_else(|| direction_word(cursor)).ok_or_else(malformed)?;

    let on = direction == Direction::On;
    let typed = || Quoted::new(start[..start.len() - cursor.rest.len()].trim_end());
    match named {
        Named::Two(1, 2) | Named::Two(2, 1) => Ok(Move::pair(on)),
        Named::Two(..) => Err(error!(BadPair { typed: typed() })),
        Named::One(12 | 21) if may_be_run_together => Ok(Move::pair(on)),
        Named::One(ring) if (1..=rings).contains(&ring) => Ok(Move::single(ring, on)),
        Named::One(12 | 21) => Err(error!(PairWithoutComma { typed: typed(), rings })),
        Named::One(_) => Err(error!(NoSuchRing { typed: typed(), rings })),
    }
}

/// Skips the `3.` or `3)` that numbers a move in a list.
fn skip_step_number(cursor: &mut Cursor) {
    let mut ahead = Cursor { rest: cursor.rest };
    if ahead.count().is_some() && ahead.eat(".)").is_some() {
        *cursor = ahead;
    }
}

/// Takes the next word, in any letter case, if it is one of `words`.
fn eat_word(cursor: &mut Cursor, words: &[&str]) -> bool {
    let mut ahead = Cursor { rest: cursor.rest };
    let next = ahead.take_while(|character| character.is_ascii_alphabetic());
    let is_known = words.iter().any(|word| word.eq_ignore_ascii_case(next));
    if is_known {
        *cursor = ahead;
    }
    is_known
}

fn skip_fillers(cursor: &mut Cursor) {
    loop {
        cursor.skip_blanks();
        if cursor.eat(CHINESE_FILLERS).is_none() && !eat_word(cursor, &FILLERS) {
            return;
        }
    }
}

fn sign(cursor: &mut Cursor) -> Option<Direction> {
    cursor
        .eat(SIGNS)
        .map(|sign| if sign == '+' { Direction::On } else { Direction::Off })
}

fn direction_word(cursor: &mut Cursor) -> Option<Direction> {
    if cursor.eat("上").is_some() || eat_word(cursor, &["on"]) {
        Some(Direction::On)
    } else if cursor.eat("下").is_some() || eat_word(cursor, &["off", "remove"]) {
        Some(Direction::Off)
    } else {
        None
    }
}

fn named_rings(cursor: &mut Cursor) -> Option<Named> {
    if let Some(rest) = ["一二", "二一"].iter().find_map(|pair| cursor.rest.strip_prefix(pair)) {
        cursor.rest = rest;
        return Some(Named::Two(1, 2));
    }
    let first = number(cursor)?;
    let mut ahead = Cursor { rest: cursor.rest };
    ahead.skip_blanks();
    if ahead.eat(",&和与").is_some() || eat_word(&mut ahead, &["and"]) {
        ahead.skip_blanks();
        // A number with a point after it and more to come numbers the next move.
        if let Some(second) = number(&mut ahead).filter(|_| !opens_numbered_move(ahead.rest)) {
            *cursor = ahead;
            return Some(Named::Two(first, second));
        }
    }
    Some(Named::One(first))
}

/// Whether what follows a number is a point and then a word.
fn opens_numbered_move(rest: &str) -> bool {
    rest.strip_prefix(". ")
        .is_some_and(|next| next.starts_with(|character: char| character.is_ascii_alphabetic()))
}

/// A number in digits, or in Chinese numerals up to 九十九.
fn number(cursor: &mut Cursor) -> Option<usize> {
    const NUMERALS: &str = "一二三四五六七八九";
    let numeral = |cursor: &mut Cursor| {
        let found = cursor.eat(NUMERALS)?;
        NUMERALS.chars().position(|known| known == found).map(|place| place + 1)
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
