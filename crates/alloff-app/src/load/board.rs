//! One board or wiring, from whatever holds it.

use super::given::Given;
use super::input::{Input, extension};
use super::json::{self, Picker};
use super::png::read_png;
use super::shape::{is_flat, may_be_stack, size_of, square_side};
use super::shot::{self, Guide, Shot};
use super::{labels, printed, wired};
use crate::fault::{CallFault, Cause, Origin, Result, Shape, Within};
use crate::host::{Host, Note};
use alloff::Place;
use alloff::lights::is_flip_id;
use alloff::lights::is_wiring_file;
use alloff::lights::{Board, Puzzle, Reader, Wiring};

use alloff_sight::Picture;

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

/// Whether a value that may be a board or a file's name is the latter.
pub fn names_a_file(value: &str) -> bool {
    ["txt", "csv", "tsv", "json", "pbm", "pnm", "png", "jpg", "jpeg", "webp"].contains(&extension(value).as_str())
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Text,
    Toml,
    Pbm,
    Png,
    Workbook,
    Screenshot,
}

impl Format {
    /// By the first bytes where they tell, and otherwise by the extension.
    pub(super) fn of(input: &mut Input) -> Result<Self> {
        let extension = input.extension();
        Ok(match (input.opening()?, extension.as_str()) {
            ([0x89, b'P', b'N', b'G', ..], _) => Self::Png,
            ([0xff, 0xd8, 0xff, ..] | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..], _) => {
                Self::Screenshot
            }
            ([b'P', b'1' | b'4', next, ..], "") if next.is_ascii_whitespace() => Self::Pbm,
            (_, "toml") => Self::Toml,
            (_, "pbm" | "pnm" | "pgm" | "ppm") => Self::Pbm,
            (_, "png") => Self::Png,
            (_, "xlsx" | "xls" | "ods") => Self::Workbook,
            (_, "jpg" | "jpeg" | "webp" | "gif" | "bmp" | "heic" | "heif" | "avif" | "tif" | "tiff") => {
                Self::Screenshot
            }
            _ => Self::Text,
        })
    }
}

/// How the boards of a request are written.
#[derive(Clone, Default)]
pub struct Reading {
    pub states: Option<u8>,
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
    pub(super) reader: Reader,
    pub(super) shape: Option<Shape>,
    pub(super) host: &'a dyn Host,
    field: Option<String>,
    pub(super) par: Option<String>,
    states: Option<u8>,
    pub(super) guide: Guide,
}

impl<'a> Loader<'a> {
    pub fn new(Reading { states, lit, shape, field, par, guide }: Reading, host: &'a dyn Host) -> Self {
        let reader = lit.into_iter().fold(Reader::new(states.unwrap_or(2)), Reader::with_lit);
        Self { reader, shape, host, field, par, states, guide }
    }

    pub(super) fn picker(&self) -> Picker {
        Picker::new(self.field.clone(), self.par.clone(), self.shape)
    }

    pub fn load(&mut self, input: Input) -> Result<Loaded> {
        let origin = input.origin.clone();
        let (loaded, source) = self.load_with_source(input)?;
        if let Some(Source { shot, .. }) = source {
            shot.check_order().within(&origin)?;
            self.host.note(shot.note());
        }
        Ok(loaded)
    }

    /// The caller shows how a screenshot was read, and checks the order of its colours if that matters.
    pub fn load_with_source(&mut self, mut input: Input) -> Result<(Loaded, Option<Source>)> {
        let origin = input.origin.clone();
        let alone = |loaded| (loaded, None);
        if let Some(given) = input.given.take() {
            return self.given(given, &origin).map(alone).within(&origin);
        }
        match Format::of(&mut input)? {
            Format::Png | Format::Screenshot if !crate::HAS_FILES => Err(CallFault::NoPictures.into()),
            Format::Pbm => Board::read_pbm(input.bytes).map_err(Into::into).and_then(|image| {
                if crate::HAS_FILES && self.guide.is_given() {
                    self.screenshot(shot::of_lights(&image)?)
                } else {
                    self.image(image).map(alone)
                }
            }),
            Format::Png if !self.guide.is_given() => input.picture().and_then(|bytes| match read_png(&bytes)? {
                Some(image) => self.image(self.noted_if_drawn(image, &origin)).map(alone),
                None => self.screenshot(shot::decode(&bytes)?),
            }),
            Format::Png | Format::Screenshot => {
                input.picture().and_then(|bytes| self.screenshot(shot::decode(&bytes)?))
            }
            Format::Workbook => Err(Cause::Workbook.into()),
            Format::Toml => self.own_puzzle(Puzzle::from_toml(&input.text()?)).map(alone),
            Format::Text => self.text(&input.text()?, &origin).map(alone),
        }
        .within(&origin)
    }

    fn given(&self, given: Given, origin: &Origin) -> Result<Loaded> {
        let states = self.states.unwrap_or(2);
        match given {
            Given::Graph(graph) => self.own_puzzle(graph.puzzle(states)),
            Given::Grid(grid) => {
                let board = self.shaped(grid.board(states)?, grid.is_flat)?;
                if let Some(side) = grid.likely_side().filter(|_| self.shape.is_none()) {
                    self.host.note(Note::FlatList { origin: origin.clone(), size: grid.size, side });
                }
                Ok(Loaded::Board(board))
            }
        }
    }

    fn screenshot(&self, picture: Picture) -> Result<(Loaded, Option<Source>)> {
        let shot = Shot::read(&picture, self.shape, self.states, &self.guide)?;
        let board = self.shaped(shot.board.clone(), false)?;
        if !shot.sure {
            self.host.note(Note::Unsure(shot.sighting.clone().into()));
        }
        Ok((Loaded::Board(board), Some(Source { picture, shot })))
    }

    fn noted_if_drawn(&self, image: Board, origin: &Origin) -> Board {
        let picture = (image.rows() * image.columns() <= MOST_DRAWN_PIXELS).then(|| shot::of_lights(&image));
        if picture.and_then(|picture| alloff_sight::find(&picture.ok()?, None)).is_some() {
            self.host.note(Note::LooksDrawn { origin: origin.clone(), size: size_of(&image) });
        }
        image
    }

    /// Reads a text that holds one puzzle, with a note where it is valid but was likely meant otherwise.
    pub fn text(&mut self, text: &str, origin: &Origin) -> Result<Loaded> {
        if is_wiring_file(text) {
            return self.own_puzzle(Puzzle::from_toml(text));
        }
        if json::has_keys(text) {
            return self.only_board_in(text, origin);
        }
        // What reads as it stands is never read another way.
        let loaded = self.level(text).or_else(|fault| self.level(&labels::bare(text)).map_err(|_| fault))?;
        self.note_doubts(&loaded, text, false, origin);
        Ok(loaded)
    }

    fn only_board_in(&mut self, json: &str, origin: &Origin) -> Result<Loaded> {
        let mut documents = serde_json::Deserializer::from_str(json).into_iter::<serde::de::IgnoredAny>();
        let mut is_next_whole = || documents.next().is_some_and(|document| document.is_ok());
        if (is_next_whole() && is_next_whole()) || super::pack::is_pack(json) {
            return Err(Cause::SeveralLevels.into());
        }
        let [only] = &self.picker().boards(json, &self.reader)?[..] else { return Err(Cause::SeveralLevels.into()) };
        let loaded = self.level(&only.text).map_err(|fault| fault.from_place(Place::of(json, only.offset)))?;
        self.note_doubts(&loaded, &only.text, json::gives_a_size(json), origin);
        Ok(loaded)
    }

    /// Reads a board or a Flip game, and nothing else.
    pub(super) fn level(&mut self, text: &str) -> Result<Loaded> {
        if is_flip_id(text) {
            return self.own_puzzle(Puzzle::from_flip_id(text));
        }
        let board = self.reader.read(&printed::without_prose(text))?;
        let is_flat = self.shape.is_some() && is_flat(&board, text);
        self.shaped(board, is_flat).map(Loaded::Board)
    }

    fn note_doubts(&self, loaded: &Loaded, text: &str, is_beside_size: bool, origin: &Origin) {
        if let Loaded::Board(board) = loaded
            && let Some(note) = self.doubt(board, text, is_beside_size, origin.clone())
        {
            self.host.note(note);
        }
    }

    /// `is_beside_size` says that the text is a value of a JSON document that gives a size.
    fn doubt(&self, board: &Board, text: &str, is_beside_size: bool, origin: Origin) -> Option<Note> {
        let (size, cells) = (size_of(board), board.rows() * board.columns());
        let is_whole_board =
            |line: &&str| labels::without_comment(line).trim().trim_matches(['/', '|']).contains(['/', '|']);
        // In `[[[1]],[[0]]]`, a list opens after two have closed.
        let gaps = || text.split(']').map(str::trim);
        let is_nested_twice = || gaps().zip(gaps().skip(1)).any(|(gap, next)| gap.is_empty() && next.contains('['));

        if text.lines().filter(is_whole_board).nth(1).is_some() || (json::depth(text) > 1 && is_nested_twice()) {
            Some(Note::SeveralBoardsAsOne { origin, size })
        } else if let Some(side) =
            square_side(cells).filter(|&side| side >= 3 && self.shape.is_none() && is_flat(board, text))
        {
            Some(Note::FlatList { origin, size, side })
        } else if size.columns == 2 && text.trim_start_matches(['[', ' ']).starts_with('(') && !text.contains("((") {
            Some(Note::PairsAsRows { origin, size })
        } else if may_be_stack(size) && json::depth(text) == 2 {
            Some(Note::LevelsWithoutRows { origin })
        } else if !is_beside_size || self.shape.is_some() {
            None
        } else if is_flat(board, text) {
            Some(Note::SizeInJson { origin, size })
        } else {
            (size.rows >= 3 && size.columns == 2).then_some(Note::PairsAsRows { origin, size })
        }
    }

    /// The lights of a wiring, apart from its file.
    pub fn lights_of(&mut self, wiring: &Wiring, mut input: Input) -> Result<Board> {
        let origin = input.origin.clone();
        if let Some(Given::Grid(grid)) = &input.given {
            let board = grid.board(self.states.unwrap_or(2));
            return board.and_then(|board| wired::from_board(&board, wiring)).within(&origin);
        }
        if Format::of(&mut input)? != Format::Text {
            return wired::from_board(&self.load(input)?.into_board(), wiring).within(&origin);
        }
        input.parse(|text| {
            wired::by_name(text, wiring)
                .unwrap_or_else(|| wired::from_board(&self.reader.read(&printed::without_prose(text))?, wiring))
        })
    }

    pub(super) fn shaped(&self, board: Board, is_flat: bool) -> Result<Board> {
        match self.shape {
            Some(shape) => shape.apply(board, is_flat),
            None => Ok(board),
        }
    }

    fn own_puzzle(&self, read: std::result::Result<(Puzzle, Board), alloff::Error>) -> Result<Loaded> {
        let (puzzle, start) = read?;
        if self.shape.is_some() && puzzle.wiring().is_some() {
            return Err(Cause::SizeOfWiring.into());
        }
        let mut state_names = puzzle.wiring().into_iter().flat_map(|wiring| wiring.state_names()).enumerate();
        if state_names.any(|(state, name)| name.parse().is_ok_and(|number: usize| number != state)) {
            self.host.note(Note::NumeralsAsStates);
        }
        Ok(Loaded::Puzzle(puzzle, self.shaped(start, false)?))
    }

    /// A black pixel is the highest state.
    fn image(&self, image: Board) -> Result<Loaded> {
        let image = self.shaped(image, false)?;
        let Some(states) = self.states.filter(|&states| states != 2) else { return Ok(Loaded::Board(image)) };
        let mut board = Board::off(image.rows(), image.columns(), states)?;
        image.nonzero().try_for_each(|(row, column, _)| board.set(row, column, states - 1))?;
        Ok(Loaded::Board(board))
    }
}
