//! Reads a person's presses: a grid of counts, `(row,column)` pairs, or names of buttons.

use super::Reader;
use crate::Data;
use crate::Quoted;
use crate::error::terms::{Advice, Size};
use crate::error::{Error, ErrorKind, Result, error};
use crate::lights::model::board::Shape;
use crate::lights::model::effects::Cell;
use crate::lights::model::{Board, Puzzle, Rule, StateLabels, Wiring};
use crate::text::{Cursor, content_lines, count, is_quote, narrow, offset_in};

/// Is given each button in the order of the text, and how often it is pressed. A negative count is backwards.
pub type Press<'a> = &'a mut dyn FnMut(Cell, i64);

/// The most times that one entry may repeat a press.
const MOST_REPEATS: usize = 1_000_000;
/// The most presses either way in a grid that has negative counts. It is half a turn of the most states.
const MOST_EITHER_WAY: i32 = 127;

fn is_gap(c: char) -> bool {
    c.is_whitespace() || is_quote(c) || ",;[]{}→".contains(c)
}

pub fn read(puzzle: &Puzzle, text: &str, press: Press) -> Result<()> {
    let opening = content_lines(text)
        .flat_map(str::chars)
        .map(narrow)
        .find(|&c| !is_gap(c));
    match (puzzle.wiring(), opening) {
        (Some(wiring), _) => {
            let longest = wiring.buttons().iter().map(String::len).max().unwrap_or(0);
            read_list(text, |cursor| read_name(cursor, wiring, longest), puzzle, press)
        }
        (None, None | Some('(')) => read_list(text, |cursor| read_pair(cursor, puzzle), puzzle, press),
        // Pairs in square brackets, as JSON has them, could be a grid, which has no order.
        _ if puzzle.only().is_some() && text.contains('[') => {
            read_list(&unsquared(text), |cursor| read_pair(cursor, puzzle), puzzle, press)
        }
        _ if puzzle.only().is_some() => Err(error!(OrderMatters).at(text, 0)),
        _ => read_grid(text, puzzle, press),
    }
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

/// How a grid of counts is read: by a reader, whose states are the counts from `least` up.
struct CountReader {
    reader: Reader,
    least: i64,
}

impl CountReader {
    fn forwards(puzzle: &Puzzle) -> Self {
        Self::new(Reader::for_presses(puzzle.states()), 0, puzzle)
    }

    /// `None` unless the buttons go both ways.
    fn signed(puzzle: &Puzzle) -> Option<Self> {
        let counts = StateLabels::numbered(-MOST_EITHER_WAY..=MOST_EITHER_WAY).ok()?;
        let reader = Self::new(Reader::labelled(&counts), counts.number(0), puzzle);
        puzzle.mechanism().both_ways().then_some(reader)
    }

    fn new(reader: Reader, least: i64, puzzle: &Puzzle) -> Self {
        let is_hex = puzzle.rules().is_some_and(|rules| *rules.rule() == Rule::Hex);
        Self {
            reader: reader.with_centred_rows(is_hex),
            least,
        }
    }
}

fn read_grid(text: &str, puzzle: &Puzzle, press: Press) -> Result<()> {
    let shape = &puzzle.buttons;
    // A `-` may also be the mark for no press.
    let has_minus = text.contains(|c| narrow(c) == '-');
    let signed = CountReader::signed(puzzle).filter(|signed| has_minus && signed.reader.grid(text).is_ok());
    let CountReader { reader, least } = signed.unwrap_or_else(|| CountReader::forwards(puzzle));
    let grid = reader.grid(text).map_err(with_the_forms)?;
    let wanted = shape.size();
    if grid.size() != wanted {
        return Err(error!(PressGridSize {
            found: grid.size(),
            wanted
        })
        .at(text, 0));
    }
    let mut cell = 0;
    grid.visit_cells(|state| {
        if let Some(times) = state.map(|state| least + i64::from(state)).filter(|&times| times != 0) {
            let row = cell / wanted.columns + 1;
            let column = cell % wanted.columns + 1;
            press(button(shape, row, column).map_err(|error| error.at(text, 0))?, times);
        }
        cell += 1;
        Ok(())
    })
}

fn read_list(
    text: &str,
    read_button: impl Fn(&mut Cursor) -> Result<(Cell, i64)>,
    puzzle: &Puzzle,
    press: Press,
) -> Result<()> {
    for line in content_lines(text) {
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
        (Data::List(_), None) => read_counts(presses, puzzle, press),
        (other, _) => Err(error!(NotAPress { typed: other.quoted() })),
    }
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

fn read_counts(rows: &Data, puzzle: &Puzzle, press: Press) -> Result<()> {
    let shape = &puzzle.buttons;
    let read = |CountReader { mut reader, least }| -> Result<(Board, i64)> { Ok((reader.read_data(rows)?, least)) };
    let (counts, least) = read(CountReader::forwards(puzzle))
        .or_else(|error| {
            CountReader::signed(puzzle)
                .and_then(|signed| read(signed).ok())
                .ok_or(error)
        })
        .map_err(with_the_forms)?;
    let found = counts.shape.size();
    let wanted = shape.size();
    // One list of counts serves a single column as well as a single row.
    let is_column = wanted.columns == 1
        && found
            == Size {
                rows: 1,
                columns: wanted.rows,
            };
    if found != wanted && !is_column {
        return Err(error!(PressGridSize { found, wanted }));
    }
    for (row, column) in counts.shape.cells() {
        let times = least + i64::from(counts.get(row, column).unwrap_or(0));
        let (row, column) = if is_column { (column, row) } else { (row, column) };
        if times != 0 {
            press(button(shape, row + 1, column + 1)?, times);
        }
    }
    Ok(())
}
