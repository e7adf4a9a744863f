//! A file of levels. Only a line, a board or one JSON document is held at a time.
//!
//! | A line that is | Goes to |
//! | --- | --- |
//! | JSON with keys or several boards, or its opening | one JSON document, until its brackets close |
//! | anything else | the [gatherer](super::gather), which gives the reader the lines of each board |

use super::gather::{Gathered, Gatherer, may_be_stack, rows_or_boards};
use super::json_lines::JsonLines;
use super::pack;
use crate::fault::{Cause, Fault, FileFault, LevelFault, MOST_BYTES, Origin, Result, Within, after, start_of_line};
use crate::load::format::Format;
use crate::load::found::share_out_pars;
use crate::load::input::{Input, check_text, unreadable};
use crate::load::node::{Node, has_keys};
use crate::load::picker::Picker;
use crate::load::shot::ShotFault;
use crate::load::tree::Tree;
use crate::load::written::depth_of_text;
use crate::load::{Contents, Document, Loaded, Loader, Opened, printed};
use crate::value::Value;
use alloff::Place;
use alloff::lights::is_wiring_file;
use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};

/// It holds what its file has, until that is [loaded](Loaded).
pub struct Level<Held = Loaded> {
    /// Where it begins, from 1.
    pub line: usize,
    /// A level that cannot be read does not stop the rest.
    pub puzzle: Result<Held>,
    /// The fewest presses that the file claims.
    pub par: Option<u64>,
    /// If it brings its own rules, as those of a pack do: a number that it shares with the levels of the same puzzle.
    pub pack: Option<usize>,
}

impl Level<Opened> {
    fn new(line: usize, puzzle: Result<Opened>) -> Self {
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
    /// Whether a line has been the heading that `pack` prints.
    has_heading: bool,
    gatherer: Gatherer,
    gathered: Vec<Gathered>,
    ready: VecDeque<Level<Opened>>,
    has_levels: bool,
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
        if Format::of(&mut input)? != Format::Text || is_wiring_file(&opening) {
            return Err(LevelFault::NotLevels).within(&origin);
        }
        Ok(Self {
            text: Some(BufReader::with_capacity(1 << 16, input.decoded())),
            ..Self::new(loader, origin)?
        })
    }

    fn new(loader: Loader<'a>, origin: Origin) -> Result<Self> {
        if loader.notation.guide.is_given() {
            return Err(ShotFault::NotAPicture.into());
        }
        Ok(Self {
            origin,
            text: None,
            lines_read: 0,
            picker: loader.picker(),
            document: None,
            has_lines: false,
            has_heading: false,
            gatherer: Gatherer::new(loader.notation.sizing),
            gathered: Vec::new(),
            ready: VecDeque::new(),
            has_levels: false,
            loose: pack::LooseLevels::default(),
            own_puzzles: 0,
            loader,
        })
    }

    /// `before_waiting` is called whenever more input may have to be waited for.
    pub fn next_level(&mut self, mut before_waiting: impl FnMut()) -> Result<Option<Level<Opened>>> {
        while let Some(text) = self.text.as_ref().filter(|_| self.ready.is_empty()) {
            if !text.buffer().contains(&b'\n') {
                before_waiting();
            }
            self.read_on().within(&self.origin)?;
        }
        let level = self.ready.pop_front();
        // What the first level leaves open of the size or the field, the rest leave open too.
        let is_of_all = |fault: &Fault| fault.ways().iter().any(|way| ["size", "field"].contains(&way.option));
        match level {
            Some(Level { puzzle: Err(fault), .. }) if !self.has_levels && is_of_all(&fault) => {
                Err(fault).within(&self.origin)
            }
            level => {
                self.has_levels = true;
                Ok(level)
            }
        }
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
                None => self.take_line(line, self.lines_read)?,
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
            2 => line.contains('"') || self.loader.notation.sizing.is_some() || !self.has_levels,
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
        self.has_lines |= is_closed && text.lines().count() == 1 && !has_keys(&text);
        let tree = match check_text(&text).and_then(|()| Tree::of_json(&text)) {
            Ok(tree) => tree,
            // Lists with comments or a last comma, as in a program's source, are read a line at a time.
            Err(fault)
                if matches!(*fault.cause, Cause::Levels(LevelFault::Json { .. })) && is_closed && !has_keys(&text) =>
            {
                for (text, line) in text.lines().zip(line..) {
                    self.take_line(text, line)?;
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
        if self.take_loose_levels(tree, line) {
            return Ok(());
        }
        let mut found = match self.picker.boards(tree, &self.loader.reader) {
            Ok(found) => found,
            Err(fault) => return self.take_fault(fault, line),
        };
        share_out_pars(&mut found);
        let mut places = Places::new(tree, line);
        let is_alone = found.len() == 1 && self.loader.notation.sizing.is_none();
        for found in found {
            let place = places.of(found.offset, found.item);
            let may_be_lists =
                is_alone && found.board.depth() == 2 && found.settings.sizing.is_none() && found.is_bare();
            let block = may_be_lists
                .then(|| found.board.measure(&self.loader.reader))
                .flatten()
                .map(|measure| measure.size);
            let opened = match (found.lacked_field.clone(), block.filter(|&block| may_be_stack(block))) {
                (Some(field), _) => Err(LevelFault::LevelWithoutBoard { field }.into()),
                (_, Some(block)) => Err(rows_or_boards(block)),
                _ => self.loader.found(&found, place),
            };
            let mut level = Level::new(place.line, opened.map_err(|fault| fault.from_place(place)));
            level.set_par(found.par);
            self.ready.push_back(level);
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
                Opened::Loaded(Loaded::Puzzle(puzzle, start))
            });
            let mut level = Level {
                pack: Some(self.own_puzzles),
                ..Level::new(place.line, loaded.map_err(|fault| fault.at(place)))
            };
            level.set_par(self.loader.notation.par.as_ref().and_then(|field| node.get(field)));
            self.ready.push_back(level);
        }
        true
    }

    /// A document that cannot be read is one unreadable level, unless it shows that the whole request is mistaken.
    fn take_fault(&mut self, fault: Fault, line: usize) -> Result<()> {
        let lacks_field = matches!(*fault.cause, Cause::Levels(LevelFault::NoSuchField { .. }));
        if (lacks_field && !self.has_levels) || matches!(*fault.cause, Cause::Call(_)) {
            return Err(fault);
        }
        let fault = fault.from_place(start_of_line(line));
        self.ready
            .push_back(Level::new(fault.place.map_or(line, |place| place.line), Err(fault)));
        Ok(())
    }

    fn take_pack(&mut self, tree: Tree, line: usize) -> Result<()> {
        let (puzzle, levels) = pack::read(tree.top, self.loader.notation.par.as_deref(), self.loader.host)?;
        let mut places = Places::new(tree, line);
        self.loose = pack::LooseLevels::default();
        self.own_puzzles += 1;
        for packed in levels {
            let place = places.of(packed.node.offset_in(tree.text), 0);
            let loaded = packed
                .board
                .map(|board| Opened::Loaded(Loaded::Puzzle(puzzle.clone(), board)));
            let mut level = Level {
                pack: Some(self.own_puzzles),
                ..Level::new(place.line, loaded.map_err(|fault| fault.from_place(place)))
            };
            level.set_par(packed.par);
            self.ready.push_back(level);
        }
        Ok(())
    }

    fn take_line(&mut self, line: &str, number: usize) -> Result<()> {
        self.has_heading |= printed::is_heading(line);
        if self.has_heading && printed::is_level_of_pack(line) {
            return Err(Fault::from(LevelFault::PackAsText).at(start_of_line(number)));
        }
        self.loader
            .check_no_option(line)
            .map_err(|fault| fault.from_place(start_of_line(number)))?;
        let is_brackets = line.chars().all(|c| c.is_whitespace() || ",;[]{}".contains(c)) && !line.contains("[ ]");
        let line = if is_brackets || printed::is_prose(line) {
            ""
        } else {
            line
        };
        self.has_lines |= !line.is_empty() && !line.trim_start().starts_with("//") && !line.contains("```");
        let whole = match check_text(line.split("//").next().unwrap_or(line)) {
            Err(fault) => Some(Err(fault)),
            Ok(()) => self.loader.whole_level_in(line).map(|level| Ok(level.to_owned())),
        };
        match whole {
            Some(text) => self.gatherer.push_whole(text, number, &mut self.gathered),
            None => self
                .gatherer
                .push(line, number, &self.loader.reader, &mut self.gathered),
        }
        self.take_gathered();
        Ok(())
    }

    fn take_gathered(&mut self) {
        for Gathered { first_line, line, text } in self.gathered.drain(..) {
            let loaded = text.and_then(|text| self.loader.level(&text.as_str().into()));
            let placed = |fault: Fault| fault.from_place(start_of_line(first_line));
            self.ready
                .push_back(Level::new(line, loaded.map(Opened::Loaded).map_err(placed)));
        }
    }

    fn finish(&mut self) -> Result<()> {
        self.text = None;
        self.take_document()?;
        self.gatherer.finish(&mut self.gathered)?;
        self.take_gathered();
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
