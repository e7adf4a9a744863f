//! One board or wiring, from whatever holds it.

use super::described::{Described, OptionNamed};
use super::document::{Contents, Document};
use super::format::Format;
use super::found::{Found, Sought};
use super::input::Input;
use super::node::{Node, has_keys};
use super::picker::Picker;
use super::shot::{Guide, Source};
use super::tree::Tree;
use super::written::Written;
use super::{clock, lit};
use crate::fault::{Fault, LevelFault, LightsFault, Origin, Result, Within, start_of_line};
use crate::host::Host;
use crate::value::{Grid, Value};
use alloff::lights::{
    self, Board, LineKind, Notes, Puzzle, Reader, Sizing, StateLabels, Wiring, is_flip_id, is_wiring_file,
};
use alloff::{Assumption, Place, Reading};
use std::borrow::Cow;
use std::sync::Arc;

pub enum Loaded {
    Board(Board),
    /// A wiring or a Flip game, which has its own links, and its start.
    Puzzle(Puzzle, Board),
}

impl Loaded {
    pub fn into_board(self) -> Board {
        let (Self::Board(board) | Self::Puzzle(_, board)) = self;
        board
    }
}

/// What an input holds.
pub enum Opened {
    Loaded(Loaded),
    /// A board that was read from a screenshot.
    Pictured(Board, Box<Source>),
    /// A board in JSON that has options beside it, and so cannot be read until those are known.
    Described(Described),
    /// A wiring file, whose reports cannot be understood until all its rules are known.
    Notes(Box<Notes>),
}

/// How the boards of a request are written.
#[derive(Clone, Default)]
pub struct Notation {
    pub states: Option<StateLabels>,
    /// Whether those are only a preset's, which a wiring file overrides.
    pub are_states_usual: bool,
    /// The states in which the goal is written, if a preset gave it, and so perhaps not the board's.
    pub goal_states: Option<StateLabels>,
    /// Whether the lights may be written as those of a [clock](super::clock) are.
    pub is_clock: bool,
    /// Whether the cells are hexagons, whose uneven rows are centred.
    pub centres_rows: bool,
    /// Whether the lights are known to stand in a line, so that a flat list lacks no rows.
    pub is_one_row: bool,
    pub lit: Option<char>,
    pub sizing: Option<Sizing>,
    pub assumptions: Vec<Assumption>,
    /// The field of a JSON file that holds them.
    pub field: Option<String>,
    /// The field that holds each level's par, if pars are wanted.
    pub par: Option<String>,
    /// Says which keys of a JSON file are options, if any are.
    pub option_named: Option<OptionNamed>,
    pub guide: Guide,
}

impl Notation {
    pub(super) fn reader(&self) -> Reader {
        let mut reader = Reader::labelled(&self.states.clone().unwrap_or_default())
            .with_centred_rows(self.centres_rows)
            .assuming(&self.assumptions);
        if let Some(lit) = self.lit {
            reader = reader.with_lit(lit);
        }
        if let Some(sizing) = self.sizing {
            reader = reader.with_sizing(sizing);
        }
        if self.is_one_row { reader.in_one_row() } else { reader }
    }
}

/// Reads the boards of one request, so that a symbol that is on in one is on in the next.
pub struct Loader<'a> {
    pub(crate) reader: Reader,
    pub(crate) notation: Notation,
    pub(crate) host: &'a dyn Host,
    /// If there is one, each level is the lights of this wiring.
    pub(crate) wiring: Option<Arc<Wiring>>,
}

impl<'a> Loader<'a> {
    pub fn new(notation: Notation, host: &'a dyn Host) -> Self {
        Self {
            reader: notation.reader(),
            notation,
            host,
            wiring: None,
        }
    }

    pub(super) fn states(&self) -> u8 {
        self.notation.states.as_ref().map_or(2, StateLabels::count)
    }

    pub(crate) fn labels(&self) -> StateLabels {
        self.notation.states.clone().unwrap_or_default()
    }

    /// A program's numbers as a grid, which needs no reading. Numbers that do not count from 0, and rows of hexagons,
    /// are left to the reader.
    pub(super) fn grid_of<'v>(&self, value: &'v Value) -> Result<Option<Cow<'v, Grid>>> {
        let is_uneven_hexagon = self.notation.centres_rows && Grid::of_value(value).is_err();
        if is_uneven_hexagon || self.labels().number(0) != 0 {
            return Ok(None);
        }
        Grid::of_value(value)
    }

    pub(crate) fn picker(&self) -> Picker {
        Picker::new(Sought {
            sizing: self.notation.sizing,
            field: self.notation.field.clone(),
            par: self.notation.par.clone(),
            option_named: self.notation.option_named,
            has_wiring: self.wiring.is_some(),
        })
    }

    /// Loads a board that is given beside the puzzle's own, such as a mask.
    pub fn load(&mut self, document: &Document) -> Result<Loaded> {
        let opened = self.open(document)?;
        self.settle(opened).within(&document.origin())
    }

    pub fn load_input(&mut self, input: Input) -> Result<Loaded> {
        let origin = input.origin.clone();
        self.file(input).and_then(|opened| self.settle(opened)).within(&origin)
    }

    /// A screenshot must be read with no doubt, and goes into a note. Of the options in JSON, only the size counts.
    fn settle(&mut self, opened: Opened) -> Result<Loaded> {
        match opened {
            Opened::Loaded(loaded) => Ok(loaded),
            Opened::Pictured(board, source) => {
                source.shot.check_order()?;
                source.shot.check_sure(&self.notation.guide, self.host)?;
                self.host.note(source.shot.note());
                Ok(Loaded::Board(board))
            }
            Opened::Notes(notes) => {
                let (puzzle, lights) = notes.learnt()?;
                Ok(Loaded::Puzzle(puzzle, lights))
            }
            Opened::Described(described) => self.sized_level(&(&described.board).into(), described.sizing),
        }
    }

    pub fn open(&mut self, document: &Document) -> Result<Opened> {
        match document.open(self.host)? {
            Contents::Bytes(input) => self.file(input),
            Contents::Value(_) => self.value(document),
        }
        .within(&document.origin())
    }

    fn file(&mut self, mut input: Input) -> Result<Opened> {
        match Format::of(&mut input)? {
            Format::Toml => self.wiring_file(lights::Source::Text(&input.text()?)),
            Format::Text => self.text(&input.text()?),
            Format::Picture(format) => self.picture(input, format),
        }
    }

    /// A program's grid, graph, wiring, or lists and maps that hold one board.
    fn value(&mut self, document: &Document) -> Result<Opened> {
        let in_cells = Origin::Cells(document.option);
        if let Some(grid) = self.grid_of(&document.value).within(&in_cells)? {
            let board = grid.fitted(&self.reader, self.states()).within(&in_cells)?;
            return Ok(Opened::Loaded(Loaded::Board(board)));
        }
        let loaded = match &document.value {
            Value::Graph(graph) => self.own_puzzle(graph.puzzle(self.states())?),
            Value::Set(cells) => lit::board_of_cells(cells, self.notation.sizing, self.states()).map(Loaded::Board),
            wiring if wiring.is_wiring() => return self.wiring_file(lights::Source::Data(&wiring.to_data()?)),
            keyed if keyed.has(&|part| matches!(part, Value::Map(_))) => {
                return self.only_board_in(Tree::of_value(keyed));
            }
            lists => self.level(&lists.into()),
        };
        loaded.map(Opened::Loaded)
    }

    fn text(&mut self, text: &str) -> Result<Opened> {
        if is_wiring_file(text) {
            self.wiring_file(lights::Source::Text(text))
        } else if let Some(tree) = self.json_in(text)? {
            self.only_board_in(tree)
        } else {
            self.check_no_option(text)?;
            self.level(&text.into()).map(Opened::Loaded)
        }
    }

    /// The JSON with keys that a text has, perhaps in a code fence, under a title or after a name.
    pub(super) fn json_in<'t>(&self, text: &'t str) -> Result<Option<Tree<'t>>> {
        let opens_json = |&(at, _): &(usize, &str)| {
            let before = text[..at].trim_end_matches([' ', '\t']);
            before.is_empty() || before.ends_with(['\n', '\r', '=', ':', '`'])
        };
        let start = text.match_indices(['{', '[']).find(opens_json).map_or(0, |(at, _)| at);
        if !has_keys(&text[start..]) {
            return Ok(None);
        }
        let has_cells = |text: &str| {
            text.lines()
                .any(|line| matches!(self.reader.glance(line), LineKind::Row(_) | LineKind::Board))
        };
        let end = text
            .rfind(['}', ']'])
            .map(|last| last + 1)
            .filter(|&end| end > start && !has_cells(&text[end..]));
        let start = if has_cells(&text[..start]) { 0 } else { start };
        let json = &text[start..end.unwrap_or(text.len())];
        let mut documents = serde_json::Deserializer::from_str(json).into_iter::<serde::de::IgnoredAny>();
        let mut is_next_whole = || documents.next().is_some_and(|document| document.is_ok());
        if is_next_whole() && is_next_whole() {
            return Err(several_levels());
        }
        let top = Node::of_json(json).map_err(|fault| fault.from_place(Place::of(text, start)))?;
        Ok(Some(Tree { text, top }))
    }

    /// Refuses a line such as `states = 3` beside a board. As a title it would be skipped, and its rule with it.
    pub(crate) fn check_no_option(&self, text: &str) -> Result<()> {
        let Some(option_named) = self.notation.option_named.filter(|_| text.contains([':', '='])) else {
            return Ok(());
        };
        for (line, number) in text.lines().zip(1..) {
            let setting = line
                .split_once([':', '='])
                .filter(|(_, value)| value.split_whitespace().count() == 1 && !value.contains('/'));
            let option = setting.and_then(|(key, _)| option_named(&key.trim().to_lowercase()));
            // These two may be labels of the board itself.
            if let Some(option) = option.filter(|option| !["matrix", "lit"].contains(&option.name)) {
                return Err(Fault::from(LightsFault::OptionInText { key: option.name }).at(start_of_line(number)));
            }
        }
        Ok(())
    }

    fn wiring_file(&self, source: lights::Source) -> Result<Opened> {
        let overriding = self
            .notation
            .states
            .as_ref()
            .filter(|_| !self.notation.are_states_usual);
        Ok(Opened::Notes(self.reader.read_wiring(source, overriding)?.into()))
    }

    pub(super) fn find_only_board<'t>(&self, tree: Tree<'t>) -> Result<Found<'t>> {
        if tree.is_pack() {
            return Err(several_levels());
        }
        let mut boards = self.picker().boards(tree, &self.reader)?;
        boards.retain(|board| board.lacked_field.is_none());
        let [only] = boards.try_into().map_err(|_| several_levels())?;
        Ok(only)
    }

    fn only_board_in(&mut self, tree: Tree) -> Result<Opened> {
        let only = self.find_only_board(tree)?;
        let place = Place::of(tree.text, only.offset);
        self.found(&only, place).map_err(|fault| fault.from_place(place))
    }

    /// Reads a board that was found at a place in a tree, unless options beside it must be known first.
    pub(crate) fn found(&mut self, found: &Found, place: Place) -> Result<Opened> {
        match Described::of(found, place)? {
            Some(described) => Ok(Opened::Described(described)),
            None => self
                .sized_level(&found.board, found.settings.sizing)
                .map(Opened::Loaded),
        }
    }

    /// Like [`level`](Self::level), for a board whose file gives its size. A size that the person gave comes first.
    fn sized_level(&mut self, written: &Written, sizing: Option<Sizing>) -> Result<Loaded> {
        match sizing.filter(|_| self.notation.sizing.is_none() && self.wiring.is_none()) {
            Some(sizing) => {
                let mut reader = self.reader.clone().with_sizing(sizing);
                written.read(&mut reader, self.states()).map(Loaded::Board)
            }
            None => self.level(written),
        }
    }

    /// A line's level, if that is on no other line, whatever the lines around it are.
    pub(crate) fn whole_level_in<'t>(&self, line: &'t str) -> Option<&'t str> {
        let is_of_clock = self.notation.is_clock && clock::is_whole_in(line);
        let is_row =
            self.notation.is_one_row && self.wiring.is_none() && matches!(self.reader.glance(line), LineKind::Row(_));
        flip_id_in(line).or((is_of_clock || is_row).then_some(line))
    }

    /// Reads a board or a Flip game, and nothing else.
    pub(crate) fn level(&mut self, written: &Written) -> Result<Loaded> {
        if let Some(wiring) = self.wiring.clone() {
            return self.written_lights(&wiring, written).map(Loaded::Board);
        }
        if let Some(id) = written.as_text().and_then(flip_id_in) {
            return self.own_puzzle(Puzzle::from_flip_id(id)?);
        }
        let states = self.states();
        written.read(&mut self.reader, states).map(Loaded::Board)
    }

    fn own_puzzle(&self, (puzzle, start): (Puzzle, Board)) -> Result<Loaded> {
        if self.notation.sizing.is_some() && puzzle.wiring().is_some() {
            return Err(LightsFault::SizeOfWiring.into());
        }
        Ok(Loaded::Puzzle(puzzle, self.reader.fit(start)?))
    }
}

fn several_levels() -> Fault {
    Fault::from(LevelFault::SeveralLevels).asking([Reading::Several])
}

/// The ID of a Flip game that a text is, perhaps after a label or before a comment.
fn flip_id_in(text: &str) -> Option<&str> {
    if !text.contains('x') {
        return None;
    }
    let text = text.split(" //").next()?;
    let labelled = text.split_once([':', '：', '=']).map(|(_, rest)| rest);
    [text].into_iter().chain(labelled).find(|id| is_flip_id(id))
}
