//! One board or wiring, from whatever holds it.

use super::document::{Contents, Document};
use super::format::Format;
use super::found::Found;
use super::input::Input;
use super::node::has_keys;
use super::picker::Picker;
use super::png::read_png;
use super::shape::{Form, hexagon_side, may_be_stack, size_of, square_side};
use super::shot::{self, Expected, Guide, Shot};
use super::tree::Tree;
use super::written::Written;
use super::{labels, lit};
use crate::fault::FileFault;
use crate::fault::LevelFault;
use crate::fault::LightsFault;
use crate::fault::{Origin, Result, Shape, Within};
use crate::host::{Host, Note};
use crate::load::shot::ShotFault;
use crate::value::{Grid, Value};
use alloff::Place;
use alloff::lights::{Board, Puzzle, Reader, StateLabels, Wiring, is_flip_id, is_wiring_file};
use alloff_sight::{Picture, Sought};
use std::borrow::Cow;
use std::sync::Arc;

/// A list with fewer cells than a square of this side is not taken for a square that lacks its rows.
const LEAST_LIKELY_SIDE: usize = 3;
/// A larger black and white image is not searched for a drawn grid.
const MOST_DRAWN_PIXELS: usize = 1 << 23;

/// A screenshot, and how it was read.
pub struct Source {
    pub picture: Picture,
    pub shot: Shot,
}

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

/// How the boards of a request are written.
#[derive(Clone, Default)]
pub struct Reading {
    pub states: Option<StateLabels>,
    /// Whether the cells are hexagons, whose uneven rows are centred.
    pub centres_rows: bool,
    /// Whether the lights are known to stand in a line, so that a flat list lacks no rows.
    pub is_one_row: bool,
    pub lit: Option<char>,
    pub shape: Option<Shape>,
    /// The field of a JSON file that holds them.
    pub field: Option<String>,
    /// The field that holds each level's par, if pars are wanted.
    pub par: Option<String>,
    pub guide: Guide,
}

/// Reads the boards of one request, so that a symbol that is on in one is on in the next.
pub struct Loader<'a> {
    pub(crate) reader: Reader,
    pub(crate) reading: Reading,
    pub(crate) host: &'a dyn Host,
    /// If there is one, each level is the lights of this wiring.
    pub(crate) wiring: Option<Arc<Wiring>>,
}

impl<'a> Loader<'a> {
    pub fn new(reading: Reading, host: &'a dyn Host) -> Self {
        let mut reader =
            Reader::labelled(&reading.states.clone().unwrap_or_default()).with_centred_rows(reading.centres_rows);
        if let Some(lit) = reading.lit {
            reader = reader.with_lit(lit);
        }
        Self {
            reader,
            reading,
            host,
            wiring: None,
        }
    }

    pub(super) fn states(&self) -> u8 {
        self.given_states().unwrap_or(2)
    }

    fn given_states(&self) -> Option<u8> {
        self.reading.states.as_ref().map(StateLabels::count)
    }

    pub(crate) fn labels(&self) -> StateLabels {
        self.reading.states.clone().unwrap_or_default()
    }

    /// A program's numbers as a grid, which needs no reading. Numbers that do not count from 0, and rows of hexagons,
    /// are left to the reader.
    pub(super) fn grid_of<'v>(&self, value: &'v Value) -> Result<Option<Cow<'v, Grid>>> {
        let is_uneven_hexagon = self.reading.centres_rows && Grid::of_value(value).is_err();
        if is_uneven_hexagon || self.labels().number(0) != 0 {
            return Ok(None);
        }
        Grid::of_value(value)
    }

    pub(crate) fn picker(&self) -> Picker {
        Picker::new(
            self.reading.field.clone(),
            self.reading.par.clone(),
            self.reading.shape,
            self.labels(),
        )
    }

    /// A screenshot must have its colours in a known order, and how it was read goes into a note.
    pub fn load(&mut self, document: &Document) -> Result<Loaded> {
        match document.open(self.host)? {
            Contents::Bytes(input) => self.load_input(input),
            Contents::Value(_) => self.value(document),
        }
    }

    pub fn load_input(&mut self, input: Input) -> Result<Loaded> {
        let origin = input.origin.clone();
        let (loaded, source) = self.file(input)?;
        if let Some(Source { shot, .. }) = source {
            shot.check_order().within(&origin)?;
            self.host.note(shot.note());
        }
        Ok(loaded)
    }

    /// The caller shows how a screenshot was read, and checks the order of its colours if that matters.
    pub fn load_with_source(&mut self, document: &Document) -> Result<(Loaded, Option<Source>)> {
        match document.open(self.host)? {
            Contents::Bytes(input) => self.file(input),
            Contents::Value(_) => Ok((self.value(document)?, None)),
        }
    }

    fn file(&mut self, mut input: Input) -> Result<(Loaded, Option<Source>)> {
        let origin = input.origin.clone();
        let alone = |loaded| (loaded, None);
        let is_screenshot = self.reading.guide.is_given();
        match Format::of(&mut input)? {
            Format::Pbm => Board::read_pbm(input.bytes).map_err(Into::into).and_then(|image| {
                if is_screenshot {
                    self.screenshot(shot::of_lights(&image)?)
                } else {
                    self.image(image).map(alone)
                }
            }),
            Format::Png | Format::Screenshot if !self.host.reads_pictures() => Err(ShotFault::NoPictures.into()),
            Format::Png if !is_screenshot => input.picture().and_then(|bytes| match read_png(&bytes)? {
                Some(image) => self.image(self.noted_if_drawn(image, &origin)).map(alone),
                None => self.screenshot(shot::decode(&bytes)?),
            }),
            Format::Png | Format::Screenshot => {
                input.picture().and_then(|bytes| self.screenshot(shot::decode(&bytes)?))
            }
            Format::Workbook => Err(FileFault::Workbook.into()),
            Format::Toml => self.own_puzzle(Puzzle::from_toml(&input.text()?)).map(alone),
            Format::Text => self.text(&input.text()?, &origin).map(alone),
        }
        .within(&origin)
    }

    /// A program's grid, graph, wiring, or lists and maps that hold one board.
    fn value(&mut self, document: &Document) -> Result<Loaded> {
        let in_cells = Origin::Cells(document.option);
        if let Some(grid) = self.grid_of(&document.value).within(&in_cells)? {
            return self.grid(&grid, &in_cells).within(&in_cells);
        }
        let origin = document.origin();
        match &document.value {
            Value::Graph(graph) => self.own_puzzle(graph.puzzle(self.states())),
            Value::Set(cells) => lit::board_of_cells(cells, self.reading.shape, self.states()).map(Loaded::Board),
            wiring if wiring.is_wiring() => wiring
                .to_data()
                .and_then(|data| self.own_puzzle(Puzzle::from_data(&data))),
            keyed if keyed.has(&|part| matches!(part, Value::Map(_))) => {
                self.only_board_in(Tree::of_value(keyed), &origin)
            }
            lists => {
                let lists = Written::from(lists);
                self.level(&lists)
                    .inspect(|loaded| self.note_doubts(loaded, &lists, None, &origin))
            }
        }
        .within(&origin)
    }

    fn grid(&self, grid: &Grid, origin: &Origin) -> Result<Loaded> {
        let board = self.shaped(
            grid.board(self.states())?,
            if grid.is_flat { Form::Flat } else { Form::InRows },
        )?;
        if let Some(side) = self.likely_side(grid.cells.len()).filter(|_| grid.is_flat) {
            self.host.note(Note::FlatList {
                origin: origin.clone(),
                size: grid.size,
                side,
            });
        }
        Ok(Loaded::Board(board))
    }

    /// The side of the square that a flat list of this many cells may have been meant as.
    fn likely_side(&self, cells: usize) -> Option<usize> {
        let may_lack_rows = self.reading.shape.is_none() && !self.reading.is_one_row;
        square_side(cells).filter(|&side| side >= LEAST_LIKELY_SIDE && may_lack_rows)
    }

    fn screenshot(&self, picture: Picture) -> Result<(Loaded, Option<Source>)> {
        let expected = Expected {
            shape: self.reading.shape,
            states: self.given_states(),
            has_hexagons: self.reading.centres_rows,
        };
        let shot = Shot::read(&picture, expected, &self.reading.guide)?;
        if shot.has_hexagons() && !expected.has_hexagons {
            return Err(ShotFault::Hexagons.into());
        }
        let board = self.shaped(shot.board.clone(), Form::InRows)?;
        if !shot.sure {
            self.host.note(Note::Unsure(shot.sighting.clone().into()));
        }
        Ok((Loaded::Board(board), Some(Source { picture, shot })))
    }

    fn noted_if_drawn(&self, image: Board, origin: &Origin) -> Board {
        let picture = (image.rows() * image.columns() <= MOST_DRAWN_PIXELS).then(|| shot::of_lights(&image));
        if picture
            .and_then(|picture| alloff_sight::find(&picture.ok()?, Sought::Any))
            .is_some()
        {
            self.host.note(Note::LooksDrawn {
                origin: origin.clone(),
                size: size_of(&image),
            });
        }
        image
    }

    /// Reads a text that holds one puzzle, with a note where it is valid but was likely meant otherwise.
    pub fn text(&mut self, text: &str, origin: &Origin) -> Result<Loaded> {
        if is_wiring_file(text) {
            return self.own_puzzle(Puzzle::from_toml(text));
        }
        if has_keys(text) {
            let mut documents = serde_json::Deserializer::from_str(text).into_iter::<serde::de::IgnoredAny>();
            let mut is_next_whole = || documents.next().is_some_and(|document| document.is_ok());
            if is_next_whole() && is_next_whole() {
                return Err(LevelFault::SeveralLevels.into());
            }
            return self.only_board_in(Tree::of_json(text)?, origin);
        }
        // What reads as it stands is never read another way.
        let written = Written::from(text);
        let loaded = self
            .level(&written)
            .or_else(|fault| self.level(&labels::bare(text).as_str().into()).map_err(|_| fault))?;
        self.note_doubts(&loaded, &written, None, origin);
        Ok(loaded)
    }

    pub(super) fn find_only_board<'t>(&self, tree: Tree<'t>) -> Result<Found<'t>> {
        if tree.is_pack() {
            return Err(LevelFault::SeveralLevels.into());
        }
        let mut boards = self.picker().boards(tree, &self.reader)?;
        boards.retain(|board| board.lacked_field.is_none());
        let [only] = boards.try_into().map_err(|_| LevelFault::SeveralLevels)?;
        Ok(only)
    }

    fn only_board_in(&mut self, tree: Tree, origin: &Origin) -> Result<Loaded> {
        let only = self.find_only_board(tree)?;
        let loaded = self
            .level(&only.board)
            .map_err(|fault| fault.from_place(Place::of(tree.text, only.offset)))?;
        self.note_doubts(&loaded, &only.board, Some(tree), origin);
        Ok(loaded)
    }

    /// Reads a board or a Flip game, and nothing else.
    pub(crate) fn level(&mut self, written: &Written) -> Result<Loaded> {
        if let Some(wiring) = self.wiring.clone() {
            return self.written_lights(&wiring, written).map(Loaded::Board);
        }
        if let Some(id) = written.as_text().filter(|text| is_flip_id(text)) {
            return self.own_puzzle(Puzzle::from_flip_id(id));
        }
        let board = self.board(written)?;
        self.shaped_as_written(board, written).map(Loaded::Board)
    }

    /// Reads the cells as they stand, whatever size was asked for.
    pub(super) fn board(&mut self, written: &Written) -> Result<Board> {
        match &self.reading.states {
            Some(labels) => written.read(&mut self.reader, labels),
            None => written.read(&mut self.reader, &StateLabels::default()),
        }
    }

    /// `around` is the document that the board was picked from, if there is one.
    fn note_doubts(&self, loaded: &Loaded, written: &Written, around: Option<Tree>, origin: &Origin) {
        if let Loaded::Board(board) = loaded
            && let Some(note) = self.doubt(board, written, around, origin.clone())
        {
            self.host.note(note);
        }
    }

    fn doubt(&self, board: &Board, written: &Written, around: Option<Tree>, origin: Origin) -> Option<Note> {
        let size = size_of(board);
        let opens_with_pair = |text: &str| text.trim_start_matches(['[', ' ']).starts_with('(') && !text.contains("((");

        let may_be_hexagon = self.reading.centres_rows && self.reading.shape.is_none() && written.is_flat(board);

        if written.holds_several(board) {
            Some(Note::SeveralBoardsAsOne { origin, size })
        } else if let Some(side) = hexagon_side(size.rows * size.columns).filter(|_| may_be_hexagon) {
            Some(Note::FlatHexagon { origin, side })
        } else if let Some(side) = self
            .likely_side(size.rows * size.columns)
            .filter(|_| written.is_flat(board))
        {
            Some(Note::FlatList { origin, size, side })
        } else if size.columns == 2 && written.as_text().is_some_and(opens_with_pair) {
            Some(Note::PairsAsRows { origin, size })
        } else if may_be_stack(size) && written.depth() == 2 {
            Some(Note::LevelsWithoutRows { origin })
        } else if self.reading.shape.is_some() || !around.is_some_and(Tree::gives_a_size) {
            None
        } else if written.is_flat(board) {
            Some(Note::SizeInJson { origin, size })
        } else {
            (size.rows >= 3 && size.columns == 2).then_some(Note::PairsAsRows { origin, size })
        }
    }

    pub(super) fn shaped_as_written(&self, board: Board, written: &Written) -> Result<Board> {
        let is_flat = self.reading.shape.is_some() && written.is_flat(&board);
        self.shaped(board, if is_flat { Form::Flat } else { Form::InRows })
    }

    /// Holds a board to the size that was given, if one was.
    pub(super) fn shaped(&self, board: Board, form: Form) -> Result<Board> {
        match self.reading.shape {
            Some(shape) => shape.apply(board, form),
            None => Ok(board),
        }
    }

    fn own_puzzle(&self, read: std::result::Result<(Puzzle, Board), alloff::Error>) -> Result<Loaded> {
        let (puzzle, start) = read?;
        if self.reading.shape.is_some() && puzzle.wiring().is_some() {
            return Err(LightsFault::SizeOfWiring.into());
        }
        let mut state_names = puzzle
            .wiring()
            .into_iter()
            .flat_map(|wiring| wiring.state_labels().names())
            .enumerate();
        if state_names.any(|(state, name)| name.parse().is_ok_and(|number: usize| number != state)) {
            self.host.note(Note::NumeralsAsStates);
        }
        Ok(Loaded::Puzzle(puzzle, self.shaped(start, Form::InRows)?))
    }

    /// A black pixel is the highest state.
    fn image(&self, image: Board) -> Result<Loaded> {
        let image = self.shaped(image, Form::InRows)?;
        let Some(states) = self.given_states().filter(|&states| states != 2) else {
            return Ok(Loaded::Board(image));
        };
        let mut board = Board::off(image.rows(), image.columns(), states)?;
        for (row, column, _) in image.nonzero() {
            board.set(row, column, states - 1)?;
        }
        Ok(Loaded::Board(board))
    }
}
