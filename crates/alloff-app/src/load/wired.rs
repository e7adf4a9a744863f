//! The lights of a wiring, given apart from its file: a new start, or a goal.

use super::board::{Loader, Notation};
use super::document::{Contents, Document};
use super::format::Format;
use super::written::Written;
use super::{clock, lit, pairs};
use crate::fault::{Fault, LightsFault, Origin, Result, Within};
use crate::value::Value;
use alloff::lights::{Board, Goal, Puzzle, Reader, StateLabels, Wiring};
use alloff::{Assumption, Quoted, Reading};

/// The state of each light, in the wiring's order. In a goal, `None` is any state.
type States = Vec<Option<u8>>;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Start,
    Goal,
}

/// Lights that were read before their wiring is known.
pub struct OwnLights {
    /// In one row.
    pub board: Board,
    /// Their names, if they were given by those.
    pub names: Option<Vec<String>>,
}

impl Loader<'_> {
    pub fn own_lights(&mut self, document: &Document) -> Result<OwnLights> {
        let unnamed = |board: Board| {
            let cells = (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (row, column)));
            let lights = Vec::from_iter(cells.filter_map(|(row, column)| board.get(row, column)).map(Some));
            let board = Board::from_cells(1, lights.len(), board.states(), lights)?;
            Ok(OwnLights { board, names: None })
        };
        let of_written = |loader: &mut Self, written: &Written| match loader.names_in(written) {
            Some(names) => Ok(OwnLights {
                board: loader.written_lights(&wiring_of_names(&names, &loader.labels())?, written)?,
                names: Some(names),
            }),
            None => unnamed(written.read(&mut loader.unsized_reader().in_one_row(), loader.states())?),
        };
        match document.open(self.host)? {
            Contents::Bytes(mut input) => match Format::of(&mut input)? {
                Format::Text => input.parse(|text| of_written(self, &text.into())),
                _ => unnamed(self.load_input(input)?.into_board()),
            },
            Contents::Value(value) => of_written(self, &value.into()).within(&document.origin()),
        }
    }

    /// The names of some lights, if they are given with their states.
    fn names_in(&self, written: &Written) -> Option<Vec<String>> {
        let value = written.to_value();
        if let (Some(Value::Map(lights)), _) | (_, Value::Map(lights)) = (value.get("board"), &value) {
            return Some(lights.iter().map(|(name, _)| name.clone()).collect());
        }
        let text = written.as_text()?;
        let labels = self.labels();
        pairs::names_in(text, |state| labels.find(state).is_ok()).or_else(|| self.unsized_reader().names_in(text))
    }

    fn unsized_reader(&self) -> Reader {
        let notation = Notation {
            sizing: None,
            ..self.notation.clone()
        };
        notation.reader()
    }

    /// The new states of some lights, from a text that gives them by name, or that gives every light.
    pub fn some_lights(&mut self, wiring: &Wiring, text: &str) -> Result<Vec<(usize, u8)>> {
        let Some(pairs) = pairs::of_known(text, |name| wiring.find_light(name).is_ok())? else {
            let every = self.written_states(&text.into(), wiring, Role::Start)?;
            return Ok(every.into_iter().flatten().enumerate().collect());
        };
        let read = |(name, state)| Ok((wiring.find_light(name)?, wiring.state_labels().find(state)?));
        pairs.into_iter().map(read).collect()
    }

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
            Contents::Value(value) => match self
                .grid_of(value)
                .within(&in_cells)?
                .filter(|_| !self.notation.is_clock)
            {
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
        if self.notation.is_clock
            && let Some(dials) = clock::dials_in(written, wiring)?
        {
            return Ok(dials.into_iter().map(Some).collect());
        }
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
            .map(|text| pairs::of_known(text, |name| wiring.find_light(name).is_ok()))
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
        let as_given = read(self.unsized_reader());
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

/// A wiring that serves only to read the states of lights with these names.
pub(super) fn wiring_of_names(lights: &[String], labels: &StateLabels) -> Result<Wiring> {
    let mut wiring = Wiring::new(labels.count(), lights)?;
    wiring.add_button("all", lights)?;
    relabelled(wiring, labels)
}

pub(crate) fn relabelled(wiring: Wiring, labels: &StateLabels) -> Result<Wiring> {
    let puzzle = Puzzle::wired(wiring, Goal::Off)?.with_state_labels(labels.clone())?;
    Ok(puzzle.wiring().expect("it was made of a wiring").clone())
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
