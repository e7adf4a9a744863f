//! The lights of a wiring, given apart from its file: a new start, or a goal.

use super::board::Loader;
use super::document::{Contents, Document};
use super::format::Format;
use super::input::Input;
use super::written::Written;
use super::{lit, printed};
use crate::fault::LightsFault;
use crate::fault::{Fault, Origin, Result, Within};
use crate::value::Value;
use alloff::lights::{Board, Reader, Wiring};
use alloff::{Place, Quoted};

impl Loader<'_> {
    pub fn lights_of(&mut self, wiring: &Wiring, document: &Document) -> Result<Board> {
        let value = match document.open(self.host)? {
            Contents::Bytes(input) => return self.lights_in_file(wiring, input),
            Contents::Value(Value::Set(names)) => {
                return lit::lights_of_names(names, wiring, self.states()).within(&document.origin());
            }
            Contents::Value(value) => value,
        };
        let in_cells = Origin::Cells(document.option);
        match self.grid_of(value).within(&in_cells)? {
            Some(grid) => grid
                .board(self.states())
                .and_then(|board| from_board(&board, wiring))
                .within(&in_cells),
            None => self.written_lights(wiring, &value.into()).within(&document.origin()),
        }
    }

    pub(super) fn lights_in_file(&mut self, wiring: &Wiring, mut input: Input) -> Result<Board> {
        if Format::of(&mut input)? == Format::Text {
            return input.parse(|text| self.written_lights(wiring, &text.into()));
        }
        let origin = input.origin.clone();
        from_board(&self.load_input(input)?.into_board(), wiring).within(&origin)
    }

    /// Lights by their names, or as a board.
    pub(crate) fn written_lights(&mut self, wiring: &Wiring, written: &Written) -> Result<Board> {
        let named = match written {
            Written::Text(text) => by_name(text, wiring),
            Written::Lists(value) => table_of(value).map(|lights| from_table(lights, wiring)),
        };
        if let Some(named) = named {
            return named;
        }
        // The names of a wiring file's states come second to the digits and symbols that any board may have.
        let labels = wiring.state_labels();
        let by_labels = || written.read(&mut Reader::labelled(labels), labels);
        let board = self.board(written).or_else(|fault| by_labels().map_err(|_| fault))?;
        from_board(&board, wiring)
    }
}

/// The state of each light by its name: a map, or the same under `board`.
pub(super) fn table_of(value: &Value) -> Option<&[(String, Value)]> {
    match (value.get("board"), value) {
        (Some(Value::Map(lights)), _) | (_, Value::Map(lights)) => Some(lights),
        _ => None,
    }
}

pub(super) fn from_table(lights: &[(String, Value)], wiring: &Wiring) -> Result<Board> {
    let state = |value: &Value| match value {
        // A state may be named `2`, so a number is not looked up among the names.
        Value::Small(number) if wiring.state_labels().number(0) != 0 => wiring.state_labels().find_number(*number),
        Value::Small(number @ 0..=255) => Ok(*number as u8),
        other => wiring
            .state_labels()
            .find(&other.word().unwrap_or_else(|| serde_json::json!(other).to_string())),
    };
    from_pairs(lights.iter().map(|(name, value)| (name.as_str(), state(value))), wiring)
}

/// Lights by their names: `{"A":1,"B":0}`, the same under `board`, or lines of `A = 1`. Or else the
/// names of their states, in order. `None` if the text is none of those.
pub(super) fn by_name(text: &str, wiring: &Wiring) -> Option<Result<Board>> {
    let json = serde_json::from_str::<serde_json::Value>(text).map(Value::from);
    if let Some(lights) = json.as_ref().ok().and_then(table_of) {
        return Some(from_table(lights, wiring));
    }
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| !printed::is_prose(line) && !line.trim().is_empty())
        .collect();
    if text.contains('=') {
        return Some(from_assignments(text, &lines, wiring));
    }
    let words = || {
        lines
            .iter()
            .flat_map(|line| line.split([' ', '\t', ',', '，', '/']))
            .filter(|word| !word.is_empty())
    };
    let is_named = words().any(|word| wiring.state_labels().names().iter().any(|name| name == word));
    let state = |word| {
        let found = wiring.state_labels().find(word);
        found.map_err(|error| Fault::from(error).at(place_in(text, word)))
    };
    is_named.then(|| in_order(words().map(state).collect::<Result<_>>()?, wiring))
}

/// Where `part`, which is a slice of `text`, begins.
fn place_in(text: &str, part: &str) -> Place {
    Place::of(text, part.as_ptr() as usize - text.as_ptr() as usize)
}

fn from_assignments(text: &str, lines: &[&str], wiring: &Wiring) -> Result<Board> {
    let unquoted = |part: &'_ str| {
        part.trim_matches(|c: char| c.is_whitespace() || "{}\"'".contains(c))
            .to_owned()
    };
    let mut pairs = Vec::new();
    for line in lines {
        // A printed line has one light, whose name may hold anything.
        match line
            .rsplit_once('=')
            .filter(|(name, _)| wiring.find_light(name.trim()).is_ok())
        {
            Some((name, state)) => pairs.push((name.trim().to_owned(), unquoted(state.trim_end_matches(',')))),
            None => {
                for part in line.split(',').filter(|part| !unquoted(part).is_empty()) {
                    let stray = || {
                        Fault::from(LightsFault::NotALightAndState {
                            typed: Quoted::new(part.trim()),
                        })
                        .at(place_in(text, part))
                    };
                    let (name, state) = part.rsplit_once('=').ok_or_else(stray)?;
                    pairs.push((unquoted(name), unquoted(state)));
                }
            }
        }
    }
    from_pairs(
        pairs
            .iter()
            .map(|(name, state)| (name.as_str(), wiring.state_labels().find(state))),
        wiring,
    )
}

fn from_pairs<'a>(
    pairs: impl Iterator<Item = (&'a str, std::result::Result<u8, alloff::Error>)>,
    wiring: &Wiring,
) -> Result<Board> {
    let mut states = vec![None; wiring.lights().len()];
    for (name, state) in pairs {
        if states[wiring.find_light(name)?].replace(state?).is_some() {
            return Err(LightsFault::LightTwice {
                name: Quoted::new(name),
            }
            .into());
        }
    }
    Ok(wiring.board(states)?)
}

fn in_order(states: Vec<u8>, wiring: &Wiring) -> Result<Board> {
    let found = states.len();
    let wanted = wiring.lights().len();
    if found != wanted {
        return Err(LightsFault::LightCount { found, wanted }.into());
    }
    Ok(wiring.board(states.into_iter().map(Some).collect())?)
}

/// A board's cells as the lights: by their places if it has the rows of the layout, and otherwise in order.
pub fn from_board(board: &Board, wiring: &Wiring) -> Result<Board> {
    let cells = || (0..board.rows() * board.columns()).map(|i| board.get(i / board.columns(), i % board.columns()));
    let size = super::shape::size_of(board);
    let Some(layout) = wiring.layout().filter(|layout| layout.size == size && size.rows > 1) else {
        return in_order(cells().flatten().collect(), wiring);
    };
    let mut states = vec![None; wiring.lights().len()];
    for (light, state) in layout.lights.iter().zip(cells()) {
        if let Some(light) = light {
            states[*light] = state;
        }
    }
    Ok(wiring.board(states)?)
}
