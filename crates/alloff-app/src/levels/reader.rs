//! A file of levels. Only a line, a board or one JSON document is held at a time.
//!
//! | A line that is | Goes to |
//! | --- | --- |
//! | JSON with keys or several boards, or its opening | one JSON document, until its brackets close |
//! | a row, when the size is given | the board being gathered |
//! | anything else | the reader, as a whole board, once its label and comment are off |

use super::gather::{Gathered, Gatherer};
use super::json_lines::JsonLines;
use super::pack;
use crate::fault::FileFault;
use crate::fault::LevelFault;
use crate::fault::{Cause, Fault, MOST_BYTES, Origin, Result, Shape, Within, after, start_of_line};
use crate::host::Note;
use crate::load::format::Format;
use crate::load::found::{Found, share_out_pars};
use crate::load::input::{Input, check_text, unreadable};
use crate::load::labels::{without_comment, without_label};
use crate::load::node::{Node, has_keys};
use crate::load::picker::Picker;
use crate::load::shape::{may_be_stack, size_of};
use crate::load::shot::ShotFault;
use crate::load::tree::Tree;
use crate::load::written::{Written, depth_of_text};
use crate::load::{Contents, Document, Loaded, Loader, printed};
use crate::value::Value;
use alloff::Place;
use alloff::lights::{is_flip_id, is_wiring_file};
use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};

pub struct Level {
    /// Where it begins, from 1.
    pub line: usize,
    /// A level that cannot be read does not stop the rest.
    pub puzzle: Result<Loaded>,
    /// The fewest presses that the file claims.
    pub par: Option<u64>,
    /// If it brings its own rules, as those of a pack do: a number that it shares with the levels of the same puzzle.
    pub pack: Option<usize>,
}

impl Level {
    fn new(line: usize, puzzle: Result<Loaded>) -> Self {
        Self {
            line,
            puzzle,
            par: None,
            pack: None,
        }
    }

    fn set_par(&mut self, par: Option<Node>) {
        match par.map(Node::as_par).transpose() {
            Ok(par) => self.par = par.flatten(),
            Err(fault) => self.puzzle = Err(fault.at(start_of_line(self.line))),
        }
    }
}

pub struct Levels<'a> {
    loader: Loader<'a>,
    pub origin: Origin,
    /// `None` once it has ended.
    text: Option<BufReader<Box<dyn Read>>>,
    lines_read: usize,
    picker: Picker,
    document: Option<JsonLines>,
    /// Once a line has been a board, a later one with an open bracket is a slip, and no document.
    has_lines: bool,
    gatherer: Option<Gatherer>,
    ready: VecDeque<Level>,
    /// Whether every board so far was a flat list, or looked like several stacked.
    lacks_rows: Option<bool>,
    loose: pack::LooseLevels<'a>,
    /// How many puzzles the levels have brought with them.
    own_puzzles: usize,
}

impl<'a> Levels<'a> {
    pub fn open(loader: Loader<'a>, levels: &Document) -> Result<Self> {
        let value = match levels.open(loader.host)? {
            Contents::Bytes(input) => return Self::of_input(loader, input),
            Contents::Value(value) => value,
        };
        let origin = levels.origin();
        let mut levels = Self::new(loader, origin.clone())?;
        levels
            .take_value(value)
            .and_then(|()| levels.finish())
            .within(&origin)?;
        Ok(levels)
    }

    pub fn of_input(loader: Loader<'a>, mut input: Input) -> Result<Self> {
        let origin = input.origin.clone();
        let opening = String::from_utf8_lossy(input.opening()?).into_owned();
        // Each line of XML would get a fault of its own, while the fault of the whole names the form.
        if opening.contains("<?xml") {
            loader.reader.clone().read(&opening).within(&origin)?;
        }
        if is_wiring_file(&opening) || Format::of(&mut input)? != Format::Text {
            return Err(LevelFault::NotLevels).within(&origin);
        }
        Ok(Self {
            text: Some(BufReader::with_capacity(1 << 16, input.decoded())),
            ..Self::new(loader, origin)?
        })
    }

    fn new(loader: Loader<'a>, origin: Origin) -> Result<Self> {
        if loader.reading.guide.is_given() {
            return Err(ShotFault::NotAPicture.into());
        }
        Ok(Self {
            origin,
            text: None,
            lines_read: 0,
            picker: loader.picker(),
            document: None,
            has_lines: false,
            gatherer: if let Some(Shape::Exact(size)) = loader.reading.shape {
                Some(Gatherer::new(size))
            } else {
                None
            },
            ready: VecDeque::new(),
            lacks_rows: None,
            loose: pack::LooseLevels::default(),
            own_puzzles: 0,
            loader,
        })
    }

    /// `before_waiting` is called whenever more input may have to be waited for.
    pub fn next_level(&mut self, mut before_waiting: impl FnMut()) -> Result<Option<Level>> {
        while let Some(text) = self.text.as_ref().filter(|_| self.ready.is_empty()) {
            if !text.buffer().contains(&b'\n') {
                before_waiting();
            }
            self.read_on().within(&self.origin)?;
        }
        Ok(self.ready.pop_front())
    }

    fn read_on(&mut self) -> Result<()> {
        let Some(text) = &mut self.text else { return Ok(()) };
        let mut chunk = String::new();
        let length = text.take(MOST_BYTES as u64).read_line(&mut chunk).map_err(unreadable)?;
        if length + self.document.as_ref().map_or(0, |document| document.text.len()) >= MOST_BYTES {
            return Err(Fault::from(FileFault::TextTooLong).at(start_of_line(self.lines_read + 1)));
        }
        if length == 0 {
            return self.finish();
        }
        for line in chunk.trim_end_matches(['\n', '\r']).split('\r') {
            self.lines_read += 1;
            if self
                .document
                .as_ref()
                .is_some_and(|document| document.is_ended_by(line))
            {
                self.take_document()?;
            }
            if self.document.is_none() && self.opens_document(line) {
                self.document = Some(JsonLines::new(self.lines_read));
            }
            match self.document.as_mut().map(|document| document.push(line)) {
                Some(true) => self.take_document()?,
                Some(false) => {}
                None => self.take_line(line, self.lines_read),
            }
        }
        Ok(())
    }

    fn opens_document(&self, line: &str) -> bool {
        let line = line.trim();
        if !line.starts_with(['[', '{']) {
            return false;
        }
        let may_hold_several = match depth_of_text(line) {
            0 => false,
            1 => line.contains('"'),
            2 => line.contains('"') || self.loader.reading.shape.is_some(),
            _ => true,
        };
        if JsonLines::new(0).push(line) {
            may_hold_several || has_keys(line)
        } else {
            !self.has_lines
        }
    }

    fn take_document(&mut self) -> Result<()> {
        let Some(JsonLines {
            text, line, is_closed, ..
        }) = self.document.take()
        else {
            return Ok(());
        };
        let tree = match check_text(&text).and_then(|()| Tree::of_json(&text)) {
            Ok(tree) => tree,
            // Lists with comments or a last comma, as in a program's source, are read a line at a time.
            Err(fault)
                if matches!(*fault.cause, Cause::Levels(LevelFault::Json { .. })) && is_closed && !has_keys(&text) =>
            {
                for (text, line) in text.lines().zip(line..) {
                    self.take_line(text, line);
                }
                return Ok(());
            }
            Err(fault) => return self.take_fault(fault, line),
        };
        self.take_tree(tree, line)
    }

    fn take_value(&mut self, value: &Value) -> Result<()> {
        let is_empty = !value.has(&|part| !matches!(part, Value::List(_)));
        if is_empty {
            Ok(())
        } else {
            self.take_tree(Tree::of_value(value), 1)
        }
    }

    /// `line` is where it begins.
    fn take_tree(&mut self, tree: Tree, line: usize) -> Result<()> {
        if tree.is_pack() {
            return self.take_pack(tree, line);
        }
        if self.take_loose_levels(tree, line) || self.take_named_lights(tree, line) {
            return Ok(());
        }
        let mut found = match self.picker.boards(tree, &self.loader.reader) {
            Ok(found) => found,
            Err(fault) => return self.take_fault(fault, line),
        };
        share_out_pars(&mut found);
        let mut places = Places::new(tree, line);
        for Found {
            board,
            offset,
            item,
            par,
            lacked_field,
            ..
        } in found
        {
            let place = places.of(offset, item);
            if let Some(field) = lacked_field {
                let fault = Fault::from(LevelFault::LevelWithoutBoard { field }).at(place);
                self.ready.push_back(Level::new(place.line, Err(fault)));
                continue;
            }
            self.take_board(&board, place);
            if let Some(level) = self.ready.back_mut() {
                level.set_par(par);
            }
        }
        Ok(())
    }

    /// Takes one level with its own rules, or a list of such, and says whether it was that.
    fn take_loose_levels(&mut self, tree: Tree, line: usize) -> bool {
        if !tree.top.mentions("rules") {
            return false;
        }
        let levels = tree.top.items().unwrap_or(vec![tree.top]);
        if !levels.first().is_some_and(|&first| pack::has_own_rules(first)) {
            return false;
        }
        let mut places = Places::new(tree, line);
        for (item, node) in levels.into_iter().enumerate() {
            let place = places.of(node.offset_in(tree.text), item);
            let loaded = self.loose.read(node, self.loader.host).map(|(puzzle, start, is_new)| {
                self.own_puzzles += usize::from(is_new);
                Loaded::Puzzle(puzzle, start)
            });
            let mut level = Level {
                pack: Some(self.own_puzzles),
                ..Level::new(place.line, loaded.map_err(|fault| fault.at(place)))
            };
            level.set_par(self.loader.reading.par.as_ref().and_then(|field| node.get(field)));
            self.ready.push_back(level);
        }
        true
    }

    /// Takes a level of a wiring that has its lights by name under `board`, and says whether it was one.
    fn take_named_lights(&mut self, tree: Tree, line: usize) -> bool {
        let first_light = self.loader.wiring.as_ref().and_then(|wiring| wiring.lights().first());
        let board = tree
            .top
            .get("board")
            .filter(|board| first_light.is_some_and(|name| board.get(name).is_some()));
        let Some(board) = board else { return false };
        self.take_board(&board.as_board(), start_of_line(line));
        let par = self.loader.reading.par.as_ref().and_then(|field| tree.top.get(field));
        if let Some(level) = self.ready.back_mut() {
            level.set_par(par);
        }
        true
    }

    /// A document that cannot be read is one unreadable level, unless it shows that the whole request is mistaken.
    fn take_fault(&mut self, fault: Fault, line: usize) -> Result<()> {
        let is_first = self.lacks_rows.is_none();
        let is_of_fields = matches!(
            *fault.cause,
            Cause::Levels(LevelFault::SeveralFields { .. } | LevelFault::NoSuchField { .. })
        );
        if (is_first && is_of_fields) || matches!(*fault.cause, Cause::Call(_)) {
            return Err(fault);
        }
        let fault = fault.from_place(start_of_line(line));
        self.ready
            .push_back(Level::new(fault.place.map_or(line, |place| place.line), Err(fault)));
        Ok(())
    }

    fn take_pack(&mut self, tree: Tree, line: usize) -> Result<()> {
        let (puzzle, levels) = pack::read(tree.top, self.loader.reading.par.as_deref(), self.loader.host)?;
        let mut places = Places::new(tree, line);
        self.loose = pack::LooseLevels::default();
        self.own_puzzles += 1;
        for packed in levels {
            let place = places.of(packed.node.offset_in(tree.text), 0);
            let loaded = packed.board.map(|board| Loaded::Puzzle(puzzle.clone(), board));
            let mut level = Level {
                pack: Some(self.own_puzzles),
                ..Level::new(place.line, loaded.map_err(|fault| fault.from_place(place)))
            };
            level.set_par(packed.par);
            self.ready.push_back(level);
        }
        Ok(())
    }

    fn take_line(&mut self, line: &str, number: usize) {
        if let Err(fault) = check_text(without_comment(line)) {
            return self
                .ready
                .push_back(Level::new(number, Err(fault.from_place(start_of_line(number)))));
        }
        let is_fence = line.contains("```")
            && self
                .loader
                .reader
                .measure(line)
                .is_some_and(|measure| measure.size.rows == 0);
        let uncommented = if is_fence || printed::is_prose(line) {
            ""
        } else {
            without_comment(line)
        };
        // A colon or `=` may be a cell, if the board reads with it.
        let bare = match without_label(uncommented) {
            bare if bare != uncommented && self.loader.reader.clone().read(uncommented).is_ok() => uncommented.into(),
            bare => bare,
        };
        // `[ ]` is an empty box, and so a light that is off.
        let is_empty = !bare.contains("[ ]") && bare.chars().all(|c| c.is_whitespace() || ",;[]{}\u{1a}".contains(c));
        self.has_lines |= !is_empty;
        match &mut self.gatherer {
            Some(gatherer) if !is_flip_id(&bare) => {
                for board in gatherer.push(if is_empty { "" } else { &bare }, number, &self.loader.reader) {
                    self.take_gathered(board);
                }
            }
            _ if is_empty => {}
            _ => self.take_board(&bare.as_ref().into(), start_of_line(number)),
        }
    }

    fn take_gathered(&mut self, Gathered { line, text }: Gathered) {
        let place = start_of_line(line);
        match text {
            Ok(text) => self.take_board(&text.as_str().into(), place),
            Err(cause) => self
                .ready
                .push_back(Level::new(line, Err(Fault::from(cause).at(place)))),
        }
    }

    fn take_board(&mut self, written: &Written, place: Place) {
        let puzzle = self.loader.level(written).map_err(|fault| fault.from_place(place));
        if let Ok(Loaded::Board(board) | Loaded::Puzzle(_, board)) = &puzzle {
            let is_stack = self.lacks_rows.is_none() && may_be_stack(size_of(board));
            self.lacks_rows = Some(self.lacks_rows != Some(false) && (written.is_flat(board) || is_stack));
        }
        self.ready.push_back(Level::new(place.line, puzzle));
    }

    fn finish(&mut self) -> Result<()> {
        self.text = None;
        self.take_document()?;
        if let Some(last) = self.gatherer.as_mut().and_then(Gatherer::finish) {
            self.take_gathered(last);
        }
        if self.lacks_rows == Some(true) && self.loader.reading.shape.is_none() {
            self.loader.host.note(Note::LevelsWithoutRows {
                origin: self.origin.clone(),
            });
        }
        Ok(())
    }
}

/// Finds the places of a tree's boards, which are asked for in order.
struct Places<'a> {
    tree: Tree<'a>,
    last: Place,
    last_offset: usize,
}

impl<'a> Places<'a> {
    fn new(tree: Tree<'a>, line: usize) -> Self {
        Self {
            tree,
            last: start_of_line(line),
            last_offset: 0,
        }
    }

    /// A program's list has no lines, so each of its items counts as one.
    fn of(&mut self, offset: usize, item: usize) -> Place {
        if let Node::Value(_) = self.tree.top {
            return start_of_line(item + 1);
        }
        self.last = after(
            self.last,
            Place::of(&self.tree.text[self.last_offset..], offset - self.last_offset),
        );
        self.last_offset = offset;
        self.last
    }
}
