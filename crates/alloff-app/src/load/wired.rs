//! The lights of a wiring, given apart from its file: a new start, or a goal.

use super::board::{Loader, Notation};
use super::document::{Contents, Document};
use super::format::Format;
use super::written::Written;
use super::{lit, printed};
use crate::fault::{Fault, LightsFault, Origin, Result, Within};
use crate::value::Value;
use alloff::lights::{Board, Goal, Reader, Wiring};
use alloff::{Assumption, Place, Quoted, Reading};

/// The state of each light, in the wiring's order. In a goal, `None` is any state.
type States = Vec<Option<u8>>;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Start,
    Goal,
}

impl Loader<'_> {
    pub fn lights_of(&mut self, wiring: &Wiring, document: &Document) -> Result<Board> {
        Ok(wiring.board(self.states_in(document, wiring, Role::Start)?)?)
    }

    pub fn goal_of(&mut self, wiring: &Wiring, document: &Document) -> Result<Goal> {
        let states = self.states_in(document, wiring, Role::Goal)?;
        let board = wiring.board(states.iter().map(|state| state.or(Some(0))).collect())?;
        if !states.contains(&None) {
            return Ok(Goal::Board(board));
        }
        let marks = states.iter().map(|state| Some(state.is_none().into()));
        let free = Board::from_cells(1, states.len(), 2, marks)?;
        Ok(Goal::Partial { board, free })
    }

    pub(crate) fn written_lights(&mut self, wiring: &Wiring, written: &Written) -> Result<Board> {
        Ok(wiring.board(self.written_states(written, wiring, Role::Start)?)?)
    }

    fn states_in(&mut self, document: &Document, wiring: &Wiring, role: Role) -> Result<States> {
        let in_cells = Origin::Cells(document.option);
        let board = match document.open(self.host)? {
            Contents::Bytes(mut input) => match Format::of(&mut input)? {
                Format::Text => return input.parse(|text| self.written_states(&text.into(), wiring, role)),
                _ => self.load_input(input)?.into_board(),
            },
            Contents::Value(Value::Set(names)) => {
                lit::lights_of_names(names, wiring, self.states()).within(&document.origin())?
            }
            Contents::Value(value) => match self.grid_of(value).within(&in_cells)? {
                Some(grid) => grid.board(self.states()).within(&in_cells)?,
                None => {
                    return self
                        .written_states(&value.into(), wiring, role)
                        .within(&document.origin());
                }
            },
        };
        in_order(&Goal::Board(board), wiring).within(&document.origin())
    }

    /// Lights by their names, or as a board.
    fn written_states(&mut self, written: &Written, wiring: &Wiring, role: Role) -> Result<States> {
        let state = |word: &str| match wiring.state_labels().find(word) {
            Err(_) if role == Role::Goal && ["?", "？"].contains(&word.trim()) => Ok(None),
            found => found.map(Some),
        };
        let value = written.to_value();
        if let (Some(Value::Map(lights)), _) | (_, Value::Map(lights)) = (value.get("board"), &value) {
            let of_value = |value: &Value| match value {
                // A state may be named `2`, so a number is not looked up among the names.
                Value::Small(number) => wiring.state_labels().find_number(*number).map(Some),
                other => state(&other.word().unwrap_or_else(|| serde_json::json!(other).to_string())),
            };
            return by_name(
                lights.iter().map(|(name, value)| (name.as_str(), of_value(value))),
                wiring,
            );
        }
        if let Some(pairs) = written
            .as_text()
            .map(|text| assignments(text, wiring))
            .transpose()?
            .flatten()
        {
            return by_name(pairs.into_iter().map(|(name, word)| (name, state(word))), wiring);
        }
        let states = in_order(&self.cells(written, wiring, role)?, wiring)?;
        // A header or a column of labels may name the lights in another order.
        let names = written
            .as_text()
            .and_then(|text| Reader::labelled(wiring.state_labels()).names_in(text));
        match names.filter(|names| names.iter().any(|name| wiring.find_light(name).is_ok())) {
            Some(names) => by_name(
                names.iter().zip(states).map(|(name, state)| (name.as_str(), Ok(state))),
                wiring,
            ),
            None => Ok(states),
        }
    }

    /// The names of a wiring file's states are read besides the digits and symbols that any board may have.
    fn cells(&self, written: &Written, wiring: &Wiring, role: Role) -> Result<Goal> {
        let read = |reader: Reader| match role {
            Role::Start => written.read(&mut reader.in_one_row(), self.states()).map(Goal::Board),
            Role::Goal => written.read_goal(&mut reader.in_one_row()),
        };
        let unsized_notation = Notation {
            sizing: None,
            ..self.notation.clone()
        };
        let as_given = read(unsized_notation.reader());
        if wiring.state_labels().names().is_empty() || *wiring.state_labels() == self.labels() {
            return as_given;
        }
        let text = written.as_text().unwrap_or_default().trim();
        let assumes = |assumption| self.notation.assumptions.contains(&assumption);
        let is_run = text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'/');
        match (as_given, read(Reader::labelled(wiring.state_labels()))) {
            (Ok(counted), Ok(_)) if assumes(Assumption::Counts) => Ok(counted),
            (Ok(counted), Ok(named)) if counted != named && is_run && !assumes(Assumption::Names) => {
                Err(Fault::from(LightsFault::NameOrCount)
                    .asking([Assumption::Names, Assumption::Counts].map(Reading::Assumed)))
            }
            (Ok(_), Ok(named)) | (Err(_), Ok(named)) => Ok(named),
            (Err(_), Err(fault)) if text.contains(char::is_alphabetic) && self.notation.lit.is_none() => Err(fault),
            (counted, Err(_)) => counted,
        }
    }
}

/// The pairs of a text such as `A = 1, B = 0` or `A: 1`. `None` if it is not of that form.
fn assignments<'t>(text: &'t str, wiring: &Wiring) -> Result<Option<Vec<(&'t str, &'t str)>>> {
    let bare = |part: &'t str| part.trim_matches(|c: char| c.is_whitespace() || "{}\"'".contains(c));
    let lines = || text.lines().filter(|line| !printed::is_prose(line));
    // A printed line has one light, whose name may hold anything.
    let whole_line = |line: &'t str, sign: char| {
        let (name, state) = line.rsplit_once(sign)?;
        wiring
            .find_light(name.trim())
            .ok()
            .map(|_| (name.trim(), bare(state.trim_end_matches(','))))
    };
    let begins_with_light = |sign: char| {
        let first = lines().find_map(|line| line.split_once(sign));
        first.is_some_and(|(name, _)| wiring.find_light(bare(name)).is_ok())
    };
    let sign = match lines().any(|line| line.contains('=')) {
        true => '=',
        false if begins_with_light(':') => ':',
        false => return Ok(None),
    };
    let mut pairs = Vec::new();
    for line in lines() {
        if let Some(pair) = whole_line(line, sign) {
            pairs.push(pair);
            continue;
        }
        for part in line.split(',').filter(|part| !bare(part).is_empty()) {
            let Some((name, state)) = part.rsplit_once(sign) else {
                let typed = Quoted::new(part.trim());
                let place = Place::of(text, part.as_ptr() as usize - text.as_ptr() as usize);
                return Err(Fault::from(LightsFault::NotALightAndState { typed }).at(place));
            };
            pairs.push((bare(name), bare(state)));
        }
    }
    Ok(Some(pairs))
}

fn by_name<'a>(
    pairs: impl Iterator<Item = (&'a str, std::result::Result<Option<u8>, alloff::Error>)>,
    wiring: &Wiring,
) -> Result<States> {
    let mut states = vec![None; wiring.lights().len()];
    for (name, state) in pairs {
        if states[wiring.find_light(name)?].replace(state?).is_some() {
            let name = Quoted::new(name);
            return Err(LightsFault::LightTwice { name }.into());
        }
    }
    // The wiring names a light that was left out.
    wiring.board(states.iter().map(|given| given.map(|_| 0)).collect())?;
    Ok(states.into_iter().flatten().collect())
}

/// A board's cells as the lights: by their places if it has the rows of the layout, and otherwise in order.
fn in_order(cells: &Goal, wiring: &Wiring) -> Result<States> {
    let (board, free) = match cells {
        Goal::Partial { board, free } => (board, Some(free)),
        Goal::Board(board) => (board, None),
        _ => unreachable!("a reader gives a goal only as a board"),
    };
    let state_at = |cell: usize| {
        let [row, column] = [cell / board.columns(), cell % board.columns()];
        let is_free = free.is_some_and(|free| free.get(row, column) == Some(1));
        board.get(row, column).map(|state| (!is_free).then_some(state))
    };
    let cells = (0..board.rows() * board.columns()).map(state_at);
    let is_laid_out =
        |size: alloff::lights::Size| size.rows > 1 && [size.rows, size.columns] == [board.rows(), board.columns()];
    if let Some(layout) = wiring.layout().filter(|layout| is_laid_out(layout.size)) {
        let named = layout
            .lights
            .iter()
            .zip(cells)
            .filter_map(|(light, state)| Some((wiring.lights()[(*light)?].as_str(), Ok(state?))));
        return by_name(named, wiring);
    }
    let states: States = cells.flatten().collect();
    let found = states.len();
    let wanted = wiring.lights().len();
    if found == wanted {
        Ok(states)
    } else {
        Err(LightsFault::LightCount { found, wanted }.into())
    }
}
