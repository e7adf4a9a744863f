//! Reads a wiring and its starting lights, from TOML or from data with the same keys.

mod buttons;
mod keys;
mod layout;
mod lights;
mod node;
mod seen;
mod syntax;
mod writer;

use super::{Reader, Source};
use crate::error::{Result, error};
use crate::lights::model::board::Shape;
use crate::lights::model::{Board, Goal, Mechanism, Puzzle, StateLabels, Wiring};
use crate::lights::notes::{File, Notes};
use crate::text::{Cursor, blanked, content_lines, is_fence, is_quote};
use crate::{Data, limits};
use keys::KEYS;
use node::{Node, Record};

/// Whether a text is meant as a wiring file, and so is for [`Puzzle::from_toml`]. It is if some line sets `buttons` or
/// `seen`, or sets `start` to a table. No board has such a line.
pub fn is_wiring_file(text: &str) -> bool {
    let sets_key = |line: &str| {
        let mut cursor = Cursor { rest: line };
        let is_header = cursor
            .take_while(|c| c == '[' || c.is_whitespace() || is_quote(c))
            .contains('[');
        let key = cursor.take_while(|c| c.is_ascii_alphabetic()).to_ascii_lowercase();
        cursor.take_while(|c| c.is_whitespace() || is_quote(c));
        let follows = cursor.eat(if is_header { "]." } else { "=." });
        cursor.skip_blanks();
        match key.as_str() {
            "buttons" | "seen" => follows.is_some(),
            "start" => follows.is_some_and(|c| c != '=' || cursor.peek() == Some('{')),
            _ => false,
        }
    };
    text.contains(['s', 'S']) && content_lines(text).any(sets_key)
}

impl Puzzle {
    /// Reads a wiring file, and returns the puzzle that its [`Notes`] show, and the lights as they now stand.
    ///
    /// Time: close to linear. Memory: about 200 bytes for each name in a list or a table, and far less
    /// for one in a string.
    ///
    /// # Errors
    /// Malformed TOML, an unknown key or name, a value out of range, a button with two different
    /// effects, or one of the [`limits`]. It asks about a bare number that is the name of one state and the count of another.
    ///
    /// ```
    /// use alloff::lights::Puzzle;
    ///
    /// let (puzzle, start) = Puzzle::from_toml(r#"
    ///     states = 4                # default 2; or a range such as "1..7"; or their names
    ///     start = { A = 3, B = 0 }  # names every light
    ///     goal = "same"             # "off" (default), "on", "same", a state, or a table like start
    ///     [buttons]
    ///     left = ["A", "B", "B"]    # named twice: advances by 2
    ///     middle = "A B"
    ///     right = { A = 2, B = -1 }
    /// "#)?;
    /// assert_eq!((puzzle.states(), start.to_line().as_str()), (4, "30"));
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<(Self, Board)> {
        Notes::from_toml(text)?.learnt()
    }

    /// Like [`from_toml`](Self::from_toml), for a table with the keys of a wiring file.
    ///
    /// # Errors
    /// As for [`from_toml`](Self::from_toml).
    ///
    /// ```
    /// use alloff::{Data, lights::Puzzle};
    ///
    /// let table = |key: &str, value| Data::Table(vec![(key.to_owned(), value)]);
    /// let (puzzle, start) = Puzzle::from_data(&Data::Table(vec![
    ///     ("start".to_owned(), table("A", Data::Integer(1))),
    ///     ("buttons".to_owned(), table("left", Data::Text("A".to_owned()))),
    /// ]))?;
    /// assert!(puzzle.is_solved(&puzzle.press(&start, 0, 0)?));
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn from_data(wiring: &Data) -> Result<(Self, Board)> {
        Reader::new(2).read_wiring(Source::Data(wiring), None)?.learnt()
    }
}

impl Notes {
    /// Reads a wiring file, whose links need not be known. With no `[buttons]`, each light is a button, unless the
    /// presses that were `seen` have other names.
    ///
    /// # Errors
    /// Malformed TOML, an unknown key or name, a value out of range, or one of the [`limits`].
    pub fn from_toml(text: &str) -> Result<Self> {
        Reader::new(2).read_wiring(Source::Text(text), None)
    }
}

impl Reader {
    /// Like [`Notes::from_toml`], under the reader's [assumptions](Self::assuming). The reader's states serve if the wiring
    /// gives none, or only their count. Any `states` override the wiring's, unless that has names for them.
    ///
    /// # Errors
    /// As for [`Notes::from_toml`].
    pub fn read_wiring(&self, source: Source, states: Option<&StateLabels>) -> Result<Notes> {
        match source {
            Source::Text(text) => {
                let file = &*blanked(text, is_fence);
                let value = &syntax::parse(file)?;
                let mut notes = read(Node::Toml { file, value }, states, self)?;
                notes.file.comments = syntax::comments(file);
                Ok(notes)
            }
            Source::Data(data) => read(Node::Data(data), states, self),
        }
    }
}

fn read(whole: Node, states: Option<&StateLabels>, reader: &Reader) -> Result<Notes> {
    const START_EXAMPLE: &str = "start = { A = 1, B = 0 }";
    let top = whole.record(&KEYS, START_EXAMPLE)?;
    let mut wiring = read_states(top.get("states"))?;
    // The same count alone does not say that the numbers of a range begin elsewhere.
    let says_more = |given: &&StateLabels| !given.is_plain() || given.count() != wiring.states;
    let is_only_their_count = |own: Node| own.as_integer().is_some() && wiring.states == reader.labels.count();
    let is_open = top.get("states").is_none_or(is_only_their_count);
    let overriding = states.filter(says_more).filter(|_| wiring.labels.names().is_empty());
    if let Some(given) = overriding.or(is_open.then_some(&reader.labels)) {
        wiring = Wiring::new(given.count(), [""; 0])?;
        wiring.labels = given.clone();
    }
    let start = top.get("start").ok_or_else(|| whole.blame(error!(NoStart)))?;
    for light in start.table(START_EXAMPLE)? {
        wiring.add_light(light.key).map_err(|error| light.blame(error))?;
    }
    let start = lights::board(start, &wiring, reader)?;
    let entries = top.get("seen").map(seen::entries).transpose()?.unwrap_or_default();
    match top.get("buttons") {
        Some(listed) => buttons::add_listed(listed, &mut wiring)?,
        None => seen::assume_buttons(&entries, &mut wiring)?,
    }
    let reports = seen::reports(&entries, &mut wiring, reader)?;
    if let Some(rows) = top.get("layout") {
        wiring = layout::lay_out(rows, wiring)?;
    }
    let goal = top
        .get("goal")
        .map_or(Ok(Goal::Off), |goal| read_goal(goal, &wiring, reader))?;
    let mechanism = read_mechanism(&top)?;
    let puzzle = Puzzle::wired(wiring, goal).and_then(|puzzle| puzzle.with_mechanism(mechanism));
    let mut notes = Notes::new(puzzle.map_err(|error| whole.blame(error))?, start)?;
    for (entry, report) in entries.iter().zip(reports) {
        notes.push(report).map_err(|error| entry.whole.blame(error))?;
    }
    notes.file = File {
        keys: KEYS.into_iter().filter(|key| top.get(key).is_some()).collect(),
        lacks_buttons: top.get("buttons").is_none(),
        text: entries.first().map_or("", |entry| entry.whole.file()).into(),
        offsets: entries.iter().filter_map(|entry| entry.whole.offset()).collect(),
        comments: Vec::new(),
    };
    Ok(notes)
}

fn read_mechanism(top: &Record) -> Result<Mechanism> {
    let mut mechanism = Mechanism::default();
    if let Some(value) = top.get("both_ways") {
        let both_ways = value
            .as_flag()
            .ok_or_else(|| value.blame(error!(NotAFlag { typed: value.quoted() })))?;
        mechanism = mechanism.with_both_ways(both_ways);
    }
    if let Some(value) = top.get("ends") {
        mechanism = mechanism.with_ends(value.parsed()?);
    }
    if let Some(value) = top.get("fewest") {
        mechanism = mechanism.with_fewest(value.parsed()?);
    }
    Ok(mechanism)
}

/// A wiring with these states, and no lights yet.
fn read_states(states: Option<Node>) -> Result<Wiring> {
    let without_lights = |states| Wiring::new(states, [""; 0]);
    let Some(states) = states else { return without_lights(2) };
    if states.as_text().is_some() {
        let labels: StateLabels = states.parsed()?;
        let mut wiring = without_lights(labels.count())?;
        wiring.labels = labels;
        return Ok(wiring);
    }
    let Some(names) = states.as_list() else {
        return without_lights(states.number(2, limits::STATES as u8)?);
    };
    let count = u8::try_from(names.len()).ok().filter(|&count| count >= 2);
    let mut wiring = without_lights(count.ok_or_else(|| states.blame(error!(StateCount { found: names.len() })))?)?;
    for state in names {
        // A number could not be told from a state's place.
        let name = state.as_text().ok_or_else(|| state.blame(error!(NotAName)))?;
        wiring.labels.name_next(name).map_err(|error| state.blame(error))?;
    }
    Ok(wiring)
}

fn read_goal(value: Node, wiring: &Wiring, reader: &Reader) -> Result<Goal> {
    if value.as_table().is_some() {
        return lights::goal(value, wiring, reader);
    }
    let named = value
        .as_text()
        .and_then(|name| wiring.goal_of_state(name).or_else(|| Goal::from_name(name)));
    if let Some(goal) = named {
        return Ok(goal);
    }
    match lights::state(value, wiring, reader) {
        Ok(state) => Shape::new(1, wiring.lights().len().max(1), wiring.states)?.goal_of_state(state),
        Err(error) if value.as_integer().is_some() => Err(error),
        Err(_) => Err(value.blame(error!(NotAGoal { typed: value.quoted() }))),
    }
}
