//! Reads a person's presses: a grid of counts, `(row,column)` pairs, or names of buttons.

use super::Reader;
use super::cells::{Spelling, Subject, is_wordy};
use super::grid::Grid;
use super::symbols::{Cell as Written, DIGITS};
use super::table::{Line, Source, lines, words};
use crate::error::terms::{Advice, Sizing};
use crate::error::{Error, ErrorKind, Result, error};
use crate::lights::model::board::Shape;
use crate::lights::model::effects::Cell;
use crate::lights::model::{Puzzle, Rule, StateLabels, Wiring};
use crate::text::{Cursor, count, integer, is_quote, narrow, offset_in};
use crate::{Data, Quoted};

/// Is given each button in the order of the text, and how often it is pressed. A negative count is backwards.
pub type Press<'a> = &'a mut dyn FnMut(Cell, i64);

const MOST_REPEATS: usize = crate::limits::REPEATS as usize;

fn is_gap(c: char) -> bool {
    c.is_whitespace() || is_quote(c) || ",;[]{}→".contains(c)
}

pub fn read(puzzle: &Puzzle, text: &str, press: Press) -> Result<()> {
    let spelling = Spelling::new(puzzle.state_labels(), Subject::Steps, None);
    let lines = || lines(text, spelling).filter(|line| !line.text.chars().map(narrow).all(is_gap));
    if let Some(wiring) = puzzle.wiring() {
        let longest = wiring.buttons().iter().map(String::len).max().unwrap_or(0);
        let read_button = |cursor: &mut Cursor| read_name(cursor, wiring, longest);
        return read_list(
            text,
            named_presses(lines(), wiring, longest),
            read_button,
            puzzle,
            press,
        );
    }
    // Pairs in square brackets, as JSON has them, could be a grid, which has no order.
    let brackets = if puzzle.only().is_some() { "([" } else { "(" };
    let is_title = |line: &Line| {
        let has_pair = line
            .text
            .match_indices(['(', '['])
            .any(|(at, _)| begins_with_pair(&line.text[at..], "(["));
        !has_pair
            && (words(line.body).any(|word| is_wordy(word, spelling)) || words(line.body).next().is_none())
            && words(line.text).next().is_some()
    };
    let rest = || lines().skip_while(is_title).map(|line| line.body);
    let first = rest()
        .find(|line| words(line).next().is_some())
        .map(|line| &text[offset_in(text, line)..]);
    match first {
        None if lines().all(|line| words(line.text).next().is_none()) => Ok(()),
        Some(first) if puzzle.only().is_some() && !first.contains('(') && text.contains('[') => {
            let pairs = unsquared(text);
            read_list(&pairs, pairs.lines(), |cursor| read_pair(cursor, puzzle), puzzle, press)
        }
        Some(first) if is_pairs(first, brackets, puzzle) => {
            read_list(text, rest(), |cursor| read_pair(cursor, puzzle), puzzle, press)
        }
        _ if puzzle.only().is_some() => Err(error!(OrderMatters).at(text, 0)),
        _ => read_grid(Source::Text(text), puzzle, press),
    }
}

/// Whether a text opens with one of these brackets, a number, a comma and another number.
fn begins_with_pair(text: &str, brackets: &str) -> bool {
    let mut cursor = Cursor { rest: text };
    let mut number_after = |sign| {
        cursor.eat(sign)?;
        cursor.skip_blanks();
        cursor.count().inspect(|_| cursor.skip_blanks())
    };
    number_after(brackets).and_then(|_| number_after(",")).is_some()
}

/// Whether presses that open with a round bracket are pairs, and not rows of counts as long as the board's.
fn is_pairs(text: &str, brackets: &str, puzzle: &Puzzle) -> bool {
    let mut cursor = Cursor { rest: text };
    cursor.take_while(is_gap);
    let first = cursor.rest.split(|c| narrow(c) == ')').next().unwrap_or_default();
    let is_row = puzzle.columns() != 2 && words(first).count() == puzzle.columns() && puzzle.only().is_none();
    cursor.eat(brackets).is_some() && !is_row
}

/// The lines that name buttons, without any titles above them, and without a label that is no button's name.
fn named_presses<'a>(lines: impl Iterator<Item = Line<'a>>, wiring: &Wiring, longest: usize) -> Vec<&'a str> {
    let begins_with_name = |line: &str| read_name(&mut Cursor { rest: line }, wiring, longest).is_ok();
    let unlabelled = |line: Line<'a>| {
        let has_count =
            line.body.trim().parse::<i64>().is_ok() || !line.body.trim().is_empty() && !begins_with_name(line.body);
        if begins_with_name(line.text) || has_count {
            line.text
        } else {
            line.body
        }
    };
    let mut lines: Vec<&str> = lines.map(unlabelled).collect();
    let is_title = |line: &&str| {
        !begins_with_name(line) && words(line).nth(1).is_some() && words(line).all(|word| !begins_with_name(word))
    };
    let titles = lines.iter().position(|line| !is_title(line)).unwrap_or(0);
    lines.split_off(titles)
}

/// Turns `[[1,2],[3,4]]` into `[(1,2),(3,4)]`, and puts it on one line if its pairs were spread over several.
fn unsquared(text: &str) -> String {
    let mut pieces = text.split('[').map(|piece| piece.replace(['\n', '\r'], " "));
    let first = pieces.next().unwrap_or_default();
    pieces.fold(first, |pairs, piece| {
        match piece.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
            true => pairs + "(" + &piece.replacen(']', ")", 1),
            false => pairs + "[" + &piece,
        }
    })
}

/// Presses that do not read as a grid may have been meant in another form.
fn with_the_forms(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Syntax | ErrorKind::Ambiguous => error.with_advice(Advice::PressForms),
        _ => error,
    }
}

/// Whether some count has a minus sign. Elsewhere a `-` may be the mark for no press.
fn has_negative(source: Source) -> bool {
    match source {
        Source::Text(text) => words(text).any(|word| word.starts_with(|c| narrow(c) == '-') && integer(word).is_some()),
        Source::Data(Data::List(items)) => items.iter().any(|item| has_negative(Source::Data(item))),
        Source::Data(Data::Text(text)) => has_negative(Source::Text(text)),
        Source::Data(other) => matches!(other, Data::Integer(..0)),
    }
}

/// Reads a grid of counts, which may pass the number of states.
fn read_grid(source: Source, puzzle: &Puzzle, press: Press) -> Result<()> {
    let shape = &puzzle.buttons;
    let wanted = shape.size();
    let is_hex = puzzle.rules().is_some_and(|rules| *rules.rule() == Rule::Hex);
    let most = if puzzle.states() > DIGITS { u8::MAX } else { DIGITS };
    let reader = Reader::new(most)
        .with_centred_rows(is_hex)
        .with_sizing(Sizing::Exact(wanted));
    // A header such as `1,2,3` is told from a row by the puzzle's own states.
    let states = StateLabels::from_zero(puzzle.states());
    let subject = if puzzle.mechanism().both_ways() && has_negative(source) {
        Subject::Steps
    } else {
        Subject::Lights
    };
    let spelling = Spelling::new(&states, subject, None);
    let grid = Grid::of(source, &reader, spelling, None).map_err(|error| source.own_error(with_the_forms(error)))?;
    let whole = |error: Error| source.own_error(error.at("", 0));
    let times_of = |written| match written {
        Written::Number(times) if grid.legend.lit.is_none() => times,
        _ => grid.legend.value(written, 1).unwrap_or(0).into(),
    };
    if grid.size != wanted {
        // A flat list with a number past the states more likely names the cells to press.
        let mut is_flat = grid.is_flat
            && Sizing::Exact(wanted)
                .of_list(grid.size.rows * grid.size.columns)
                .is_some();
        grid.visit(|written| {
            is_flat &= wanted.columns == 1 || times_of(written).unsigned_abs() < puzzle.states().into();
            Ok(())
        })?;
        if !is_flat {
            return Err(whole(error!(PressGridSize {
                found: grid.size,
                wanted
            })));
        }
    }
    let mut cell = 0;
    grid.visit(|written| {
        let times = within_repeats(times_of(written))?;
        if times != 0 {
            press(
                button(shape, cell / wanted.columns + 1, cell % wanted.columns + 1).map_err(whole)?,
                times,
            );
        }
        cell += 1;
        Ok(())
    })
}

fn read_list<'a>(
    text: &str,
    lines: impl IntoIterator<Item = &'a str>,
    read_button: impl Fn(&mut Cursor) -> Result<(Cell, i64)>,
    puzzle: &Puzzle,
    press: Press,
) -> Result<()> {
    for line in lines {
        let mut cursor = Cursor { rest: line };
        while !cursor.rest.chars().map(narrow).all(is_gap) {
            cursor.skip_blanks();
            let at = offset_in(text, cursor.rest);
            let (button, times) = read_button(&mut cursor).map_err(|error| error.at(text, at))?;
            check_direction(times, puzzle).map_err(|error| error.at(text, at))?;
            press(button, times);
            cursor.take_while(|c| c.is_whitespace() || c == ',');
        }
    }
    Ok(())
}

/// Where ends stop, a replay already says which press is not allowed, and a backward one is left to it.
fn check_direction(times: i64, puzzle: &Puzzle) -> Result<()> {
    if times < 0 && !puzzle.mechanism().both_ways() && !puzzle.has_stops() {
        Err(error!(BackwardsPress))
    } else {
        Ok(())
    }
}

/// The button at a row and column that count from 1.
fn button(shape: &Shape, row: usize, column: usize) -> Result<(usize, usize)> {
    if !(1..=shape.rows).contains(&row) || !(1..=shape.columns).contains(&column) {
        return Err(error!(PressOffBoard {
            row,
            column,
            size: shape.size()
        }));
    }
    if shape.is_hole(row - 1, column - 1) {
        return Err(error!(PressOnHole { row, column }));
    }
    Ok((row - 1, column - 1))
}

fn read_pair(cursor: &mut Cursor, puzzle: &Puzzle) -> Result<(Cell, i64)> {
    cursor.take_while(is_gap);
    let shown = Quoted::new(cursor.rest);
    let mut number = |before| {
        cursor.eat(before)?;
        cursor.skip_blanks();
        cursor.count().inspect(|_| cursor.skip_blanks())
    };
    let pair = number("(").zip(number(",")).filter(|_| cursor.eat(")").is_some());
    let (row, column) = pair.ok_or_else(|| error!(NotAPress { typed: shown }))?;
    Ok((button(&puzzle.buttons, row, column)?, read_repeats(cursor)?))
}

/// The longest name that comes next, perhaps after brackets or quotes.
fn read_name(cursor: &mut Cursor, wiring: &Wiring, longest: usize) -> Result<(Cell, i64)> {
    let name_at = |rest: &str| {
        let ends = rest
            .char_indices()
            .chain([(rest.len(), ' ')])
            .take_while(|&(end, _)| end <= longest);
        let ends = ends.filter(|&(_, c)| is_gap(narrow(c)) || "×*=:".contains(narrow(c)));
        ends.filter_map(|(end, _)| wiring.buttons.number(&rest[..end]).map(|number| (number, end)))
            .last()
    };
    loop {
        if let Some((number, end)) = name_at(cursor.rest) {
            cursor.rest = &cursor.rest[end..];
            cursor.eat("\"'");
            // In `A x2`, the `x2` is a count unless a button has that name.
            let times = if name_at(cursor.rest.trim_start()).is_some() {
                1
            } else {
                read_repeats(cursor)?
            };
            return Ok(((0, number), times));
        }
        if !cursor.peek().is_some_and(is_gap) {
            return wiring
                .buttons
                .find(cursor.take_while(|c| !is_gap(c)))
                .map(|number| ((0, number), 1));
        }
        cursor.advance();
    }
}

/// An optional count such as `x3`, `*3` or `:3`, or `x-3` for backwards.
fn read_repeats(cursor: &mut Cursor) -> Result<i64> {
    let mut ahead = Cursor {
        rest: cursor.rest.trim_start(),
    };
    let Some(times) = ahead.eat("x×*=:").and_then(|_| {
        ahead.skip_blanks();
        let sign = if ahead.eat("+-") == Some('-') { -1 } else { 1 };
        Some(sign * i64::try_from(ahead.count()?).unwrap_or(i64::MAX))
    }) else {
        return Ok(1);
    };
    *cursor = ahead;
    within_repeats(times)
}

fn within_repeats(times: i64) -> Result<i64> {
    if times.unsigned_abs() > MOST_REPEATS as u64 {
        Err(error!(TooManyRepeats { most: MOST_REPEATS }))
    } else {
        Ok(times)
    }
}

/// Like [`read`], for presses that a program gives as lists or as a table of counts.
pub fn read_data(puzzle: &Puzzle, presses: &Data, press: Press) -> Result<()> {
    match (presses, puzzle.wiring()) {
        (Data::Text(text), _) => read(puzzle, text, press).map_err(Error::without_place),
        (Data::Table(_), _) if as_move(presses).is_some() => read_move(puzzle, presses, press),
        (Data::List(_), None) if is_one_pair(presses, puzzle) => {
            press(button_of(presses, puzzle)?, 1);
            Ok(())
        }
        (Data::Table(counts), Some(_)) if puzzle.has_stops() && counts.len() > 1 => Err(error!(StopsNeedOrder)),
        (Data::Table(counts), Some(wiring)) => {
            for (name, times) in counts {
                press((0, wiring.find_button(name)?), times_of(times, puzzle)?);
            }
            Ok(())
        }
        (Data::List(names), Some(wiring)) => {
            for name in names {
                match name {
                    Data::Text(name) if wiring.buttons.number(name).is_some() => {
                        press((0, wiring.find_button(name)?), 1)
                    }
                    Data::Integer(number) => press((0, wiring.find_button(&number.to_string())?), 1),
                    Data::Text(_) | Data::List(_) => read_data(puzzle, name, press)?,
                    other => read_move(puzzle, other, press)?,
                }
            }
            Ok(())
        }
        (Data::List(items), None) if is_list_of_presses(items, puzzle)? => {
            for item in items {
                match (item, as_pair(item)) {
                    (Data::Text(_), _) => read_data(puzzle, item, press)?,
                    (_, Some(_)) => press(button_of(item, puzzle)?, 1),
                    _ => read_move(puzzle, item, press)?,
                }
            }
            Ok(())
        }
        (Data::List(_), None) if puzzle.only().is_some() => Err(error!(OrderMatters)),
        (Data::List(_), None) => read_grid(Source::Data(presses), puzzle, press),
        (other, _) => Err(error!(NotAPress { typed: other.quoted() })),
    }
}

/// A list in which each item is one button, though it may have the size of a grid of counts.
pub fn read_pairs(puzzle: &Puzzle, pairs: &[Data], press: Press) -> Result<()> {
    for pair in pairs {
        press(button_of(pair, puzzle)?, 1);
    }
    Ok(())
}

fn times_of(count: &Data, puzzle: &Puzzle) -> Result<i64> {
    let &Data::Integer(times) = count else {
        return Err(error!(NotACount { typed: count.quoted() }));
    };
    check_direction(times, puzzle)?;
    within_repeats(times)
}

/// The button and the count of a move that is given as a table with the keys `button` and `times`.
fn as_move(given: &Data) -> Option<(&Data, &Data)> {
    let Data::Table(entries) = given else { return None };
    let value_of = |key: &str| entries.iter().find(|(known, _)| known == key).map(|(_, value)| value);
    value_of("button").zip(value_of("times"))
}

fn read_move(puzzle: &Puzzle, given: &Data, press: Press) -> Result<()> {
    let (button, times) = as_move(given).ok_or_else(|| error!(NotAPair { typed: given.quoted() }))?;
    press(button_of(button, puzzle)?, times_of(times, puzzle)?);
    Ok(())
}

/// A button by its name in a wiring, and otherwise by its row and its column from 0.
fn button_of(given: &Data, puzzle: &Puzzle) -> Result<Cell> {
    match (puzzle.wiring(), given, as_pair(given)) {
        (Some(wiring), Data::Text(name), _) => Ok((0, wiring.find_button(name)?)),
        (Some(wiring), Data::Integer(number), _) => Ok((0, wiring.find_button(&number.to_string())?)),
        (None, _, Some([row, column])) => puzzle.check_button(row, column).map(|()| (row, column)),
        _ => Err(error!(NotAPair { typed: given.quoted() })),
    }
}

/// On a board of two cells, two numbers are its counts.
fn is_one_pair(given: &Data, puzzle: &Puzzle) -> bool {
    let are_numbers = matches!(given, Data::List(pair) if matches!(pair[..], [Data::Integer(_), Data::Integer(_)]));
    are_numbers && puzzle.rows() * puzzle.columns() != 2
}

fn as_pair(press: &Data) -> Option<[usize; 2]> {
    let Data::List(pair) = press else { return None };
    let number = |value: &Data| {
        if let Data::Text(digits) = value {
            count(digits)
        } else {
            value.count()
        }
    };
    let [row, column] = &pair[..] else { return None };
    Some([number(row)?, number(column)?])
}

/// Whether each item of a list is a press, and not a row of counts. A list with the board's own size is a grid, unless
/// order matters.
fn is_list_of_presses(items: &[Data], puzzle: &Puzzle) -> Result<bool> {
    if items
        .iter()
        .all(|item| matches!(item, Data::Text(text) if text.contains('(')))
        || items.iter().any(|item| as_move(item).is_some())
    {
        return Ok(true);
    }
    if !items
        .iter()
        .all(|item| matches!(item, Data::List(pair) if pair.len() == 2))
    {
        return Ok(false);
    }
    if puzzle.only().is_some() || (puzzle.rows(), puzzle.columns()) != (items.len(), 2) {
        return Ok(true);
    }
    // A grid that a solver gave has no count as high as the states.
    let pairs = || items.iter().map(|item| as_pair(item).unwrap_or_default());
    let may_be_pairs = pairs().all(|[row, column]| puzzle.buttons.has(row, column))
        && pairs().flatten().any(|number| number >= puzzle.states().into());
    if may_be_pairs {
        Err(error!(PairsOrGrid))
    } else {
        Ok(false)
    }
}
