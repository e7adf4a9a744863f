//! Finds the boards in a tree of lists and maps, however they are nested.

use super::node::{Node, Part};
use super::shape::square_side;
use super::written::Written;
use crate::fault::{Cause, Fault, Result, Shape};
use crate::value::Value;
use alloff::lights::{Measure, Reader, Size, is_flip_id};
use alloff::{Place, Quoted};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

const MOST_DEPTH: usize = 64;
/// A flat list or a string with fewer cells is taken for a board only when its field is asked for.
const LEAST_CELLS: usize = 4;
/// How many of a field's values are tried, to tell whether it holds boards.
const SAMPLES: usize = 50;
/// The value of `format` in a level pack.
pub const PACK_FORMAT: &str = "alloff-pack";

/// A JSON text, or a program's value.
#[derive(Clone, Copy)]
pub struct Tree<'a> {
    /// It is empty for a program's value.
    pub text: &'a str,
    pub top: Node<'a>,
}

impl<'a> Tree<'a> {
    pub fn of_json(text: &'a str) -> Result<Self> {
        Ok(Self {
            text,
            top: Node::of_json(text)?,
        })
    }

    pub fn of_value(value: &'a Value) -> Self {
        Self {
            text: "",
            top: Node::Value(value),
        }
    }

    pub fn is_pack(self) -> bool {
        let may_be_pack = self.text.is_empty() || self.text.contains(PACK_FORMAT);
        let format = || self.top.get("format")?.part().ok();
        may_be_pack && matches!(format(), Some(Part::Text(format)) if format == PACK_FORMAT)
    }

    pub fn gives_a_size(self) -> bool {
        ["size", "rows", "cols", "columns", "width", "height"]
            .iter()
            .any(|key| self.top.mentions(key))
    }
}

/// A value that may be a board.
pub struct Found<'a> {
    pub board: Written<'a>,
    /// Where it begins in a JSON text.
    pub offset: usize,
    /// The item of the outermost list that holds it, from 0.
    pub item: usize,
    /// The value of the par's field in the nearest object around it that has one.
    pub par: Option<Node<'a>>,
    /// The nearest key above it, or nothing at the top.
    field: Rc<str>,
    /// Whether any key above it is the field that was asked for.
    is_inside: bool,
    is_string: bool,
}

/// Chooses the boards of each document of a file.
pub struct Picker {
    shape: Option<Shape>,
    asked: Option<String>,
    par: Option<String>,
    states: u8,
    /// The field that held the boards of an earlier document.
    chosen: Option<String>,
}

/// `level1` and `level2` are one field.
fn family(field: &str) -> &str {
    field.trim_end_matches(|c: char| c.is_ascii_digit())
}

fn names_an_answer(field: &str) -> bool {
    ["solution", "answer", "hint"]
        .iter()
        .any(|word| field.to_lowercase().starts_with(word))
}

impl Picker {
    pub fn new(field: Option<String>, par: Option<String>, shape: Option<Shape>, states: u8) -> Self {
        Self {
            shape,
            asked: field,
            par,
            states,
            chosen: None,
        }
    }

    /// The boards of a document, in order. There is at least one.
    pub fn boards<'a>(&mut self, tree: Tree<'a>, reader: &Reader) -> Result<Vec<Found<'a>>> {
        let mut walk = Walk {
            picker: self,
            reader,
            text: tree.text,
            found: Vec::new(),
        };
        walk.visit(
            tree.top,
            &Surroundings {
                field: "".into(),
                is_inside: false,
                par: None,
                item: 0,
                depth: 0,
            },
        )?;
        let mut found = walk.found;

        if let Some(asked) = &self.asked {
            if !found.iter().any(|value| value.is_inside) {
                let known = Quoted::list(self.fields_with_boards(&found, reader));
                return Err(Cause::NoSuchField {
                    field: Quoted::new(asked),
                    known,
                }
                .into());
            }
            let is_direct = found.iter().any(|value| *value.field == **asked);
            found.retain(|value| {
                if is_direct {
                    *value.field == **asked
                } else {
                    value.is_inside
                }
            });
            if is_direct {
                return Ok(found);
            }
        }
        let chosen = match self.chosen.take() {
            Some(chosen) => chosen,
            None => self.choose(&found, tree, reader)?,
        };
        found.retain(|value| family(&value.field) == chosen);
        self.chosen = Some(chosen);
        if found.is_empty() {
            Err(Cause::NoBoardInJson.into())
        } else {
            Ok(found)
        }
    }

    /// The one family of fields that holds boards.
    fn choose(&self, found: &[Found], tree: Tree, reader: &Reader) -> Result<String> {
        match &self.fields_with_boards(found, reader)[..] {
            [] => Err(Cause::NoBoardInJson.into()),
            [field] if self.asked.is_none() && names_an_answer(field) => Err(Cause::OnlyAnswerField {
                field: Quoted::new(field),
            }
            .into()),
            [field] => Ok(family(field).to_owned()),
            // These are the levels that `pack` prints.
            ["board", "presses"] | ["board", "presses", "order"] if tree.top.mentions("par") => Ok("board".to_owned()),
            several => Err(Cause::SeveralFields {
                known: Quoted::list(several),
            }
            .into()),
        }
    }

    /// One name for each family of fields that holds boards: those with a value that reads as one, and
    /// those whose values are of the same size but do not read, as when the states were not given. If no
    /// value reads, every field with a grid or a list.
    fn fields_with_boards<'f>(&self, found: &'f [Found], reader: &Reader) -> Vec<&'f str> {
        // Each sample is a place in `found`.
        let mut families: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (place, value) in found.iter().enumerate() {
            // In alloff's own answers, `solutions` is a count that may look like a row.
            let is_count = value.is_string && &*value.field == "solutions";
            let samples = families.entry(family(&value.field)).or_default();
            if !is_count && samples.len() < SAMPLES {
                samples.push(place);
            }
        }
        let sizes_that_read: Vec<Size> = families
            .values()
            .flatten()
            .filter_map(|&place| {
                let size = found[place].size_as_board(reader)?;
                found[place]
                    .board
                    .read(&mut reader.clone(), self.states)
                    .is_ok()
                    .then_some(size)
            })
            .collect();
        let is_likely = |size| sizes_that_read.is_empty() || sizes_that_read.contains(&size);
        let is_board = |&place: &usize| {
            found[place].board.as_text().is_some_and(is_flip_id)
                || found[place].size_as_board(reader).is_some_and(is_likely)
        };
        let mut firsts: Vec<usize> = families
            .values()
            .filter_map(|samples| samples.iter().copied().find(is_board))
            .collect();
        firsts.sort_unstable();
        firsts.into_iter().map(|place| &*found[place].field).collect()
    }
}

impl Found<'_> {
    /// Its size, if it looks like a board at all.
    fn size_as_board(&self, reader: &Reader) -> Option<Size> {
        let Measure { size, symbols, .. } = self.board.measure(reader)?;
        let has_row_ends = self.is_string && self.board.as_text().is_some_and(|text| text.contains(['/', '|', '\n']));
        let is_grid = self.board.depth() > 1 || has_row_ends;
        (symbols <= 2 && (is_grid || size.rows * size.columns >= LEAST_CELLS)).then_some(size)
    }
}

/// Gives each board its own par, where several share a list with one for each.
pub fn share_out_pars(found: &mut [Found]) {
    let share_a_par = |one: &Found, other: &Found| one.par.zip(other.par).is_some_and(|(one, other)| one.is(other));
    for boards in found.chunk_by_mut(share_a_par) {
        let Some(pars) = boards[0]
            .par
            .and_then(Node::items)
            .filter(|pars| pars.len() == boards.len())
        else {
            continue;
        };
        for (board, par) in boards.iter_mut().zip(pars) {
            board.par = Some(par);
        }
    }
}

/// What the lists and maps around a node say of it.
#[derive(Clone)]
struct Surroundings<'a> {
    field: Rc<str>,
    is_inside: bool,
    par: Option<Node<'a>>,
    item: usize,
    depth: usize,
}

impl Surroundings<'_> {
    fn of_item(&self, item: usize) -> Self {
        Self {
            item: if self.depth == 0 { item } else { self.item },
            depth: self.depth + 1,
            ..self.clone()
        }
    }
}

/// What can be told of a list at a glance.
struct ListSummary {
    has_strings: bool,
    holds_lists: bool,
    /// Whether it has a map, or a string with rows of its own.
    has_whole_boards: bool,
    /// Whether it holds nothing but empty lists.
    is_empty: bool,
}

impl ListSummary {
    fn at(list: Node) -> Self {
        match list {
            Node::Json(json) => Self {
                has_strings: json.contains('"'),
                holds_lists: json[1..].contains('['),
                has_whole_boards: json.contains(['{', '/', '|', ':']) || json.contains("\\n"),
                is_empty: json.chars().all(|c| c.is_whitespace() || "[]".contains(c)),
            },
            Node::Value(value) => {
                let is_list = |part: &Value| matches!(part, Value::List(_) | Value::Grid(_));
                let is_whole_board = |part: &Value| match part {
                    Value::Text(text) => text.contains(['{', '/', '|', ':', '\n']),
                    other => matches!(other, Value::Map(_)),
                };
                Self {
                    has_strings: value.has(&|part| matches!(part, Value::Text(_))),
                    holds_lists: matches!(value, Value::List(items) if items.iter().any(is_list)),
                    has_whole_boards: value.has(&is_whole_board),
                    is_empty: !value.has(&|part| !matches!(part, Value::List(_))),
                }
            }
        }
    }
}

struct Walk<'a, 'p> {
    picker: &'p Picker,
    reader: &'p Reader,
    text: &'a str,
    found: Vec<Found<'a>>,
}

impl<'a> Walk<'a, '_> {
    fn visit(&mut self, node: Node<'a>, above: &Surroundings<'a>) -> Result<()> {
        if above.depth > MOST_DEPTH {
            return Err(self.placed(Cause::JsonTooDeep { most: MOST_DEPTH }.into(), node));
        }
        match node.part().map_err(|fault| self.placed(fault, node))? {
            Part::Map(members) => self.visit_members(members, above)?,
            Part::List => self.visit_list(node, above)?,
            Part::Text(text) => self.found.push(Found {
                is_string: true,
                ..self.found_at(Written::Text(text), node, above)
            }),
            // An empty value is kept too, so that a level with no board is reported and keeps its number.
            Part::Null => self.add("".into(), node, above),
            Part::Other => {}
        }
        Ok(())
    }

    fn visit_members(&mut self, mut members: Vec<(String, Node<'a>)>, above: &Surroundings<'a>) -> Result<()> {
        let own_par = members
            .iter()
            .position(|(key, _)| Some(key) == self.picker.par.as_ref());
        let par = own_par.map(|place| members.remove(place).1).or(above.par);
        for (key, value) in members {
            let is_inside = above.is_inside || self.picker.asked.as_ref() == Some(&key);
            self.visit(
                value,
                &Surroundings {
                    field: key.into(),
                    is_inside,
                    par,
                    item: above.item,
                    depth: above.depth + 1,
                },
            )?;
        }
        Ok(())
    }

    fn visit_list(&mut self, list: Node<'a>, above: &Surroundings<'a>) -> Result<()> {
        if let Some(row) = self.as_one_row(list) {
            self.add(Written::Text(row.into()), list, above);
            return Ok(());
        }
        let glance = ListSummary::at(list);
        if !self
            .is_list_of_boards(list, &glance)
            .map_err(|fault| self.placed(fault, list))?
        {
            self.add(if glance.is_empty { "".into() } else { list.as_board() }, list, above);
        } else if let Node::Value(Value::Grid(grid)) = list {
            for (item, row) in grid.split_rows().enumerate() {
                self.add(Written::Lists(Cow::Owned(row.into())), list, &above.of_item(item));
            }
        } else {
            for (item, board) in list.items().unwrap_or_default().into_iter().enumerate() {
                self.visit(board, &above.of_item(item))?;
            }
        }
        Ok(())
    }

    fn found_at(&self, board: Written<'a>, node: Node<'a>, above: &Surroundings<'a>) -> Found<'a> {
        let Surroundings {
            field,
            is_inside,
            par,
            item,
            depth: _,
        } = above.clone();
        Found {
            board,
            offset: node.offset_in(self.text),
            item,
            par,
            field,
            is_inside,
            is_string: false,
        }
    }

    fn add(&mut self, board: Written<'a>, node: Node<'a>, above: &Surroundings<'a>) {
        self.found.push(self.found_at(board, node, above));
    }

    fn placed(&self, fault: Fault, node: Node) -> Fault {
        fault.at(Place::of(self.text, node.offset_in(self.text)))
    }

    /// A flat list of JSON that was printed with a cell on each line, on one line.
    fn as_one_row(&self, list: Node) -> Option<String> {
        let Node::Json(json) = list else { return None };
        let inside = json
            .strip_prefix('[')
            .filter(|inside| inside.contains('\n') && !inside.contains(['[', '{']))?;
        let row = inside
            .lines()
            .all(|line| line.matches(',').nth(1).is_none())
            .then(|| json.replace(['\n', '\r'], " "))?;
        self.reader
            .measure(&row)
            .is_some_and(|measure| measure.size.rows == 1)
            .then_some(row)
    }

    /// Whether a list holds boards, rather than being one.
    fn is_list_of_boards(&self, list: Node, glance: &ListSummary) -> Result<bool> {
        let is_row_as_text = |part: &Value| {
            let Value::Text(text) = part else { return false };
            self.reader
                .measure(text)
                .is_some_and(|measure| measure.size.columns > 1)
        };
        let written = list.as_board();
        let depth = written.depth();
        if depth > 2 || glance.has_whole_boards || (depth == 1 && glance.holds_lists) {
            return Ok(true);
        }
        if !glance.has_strings && (depth == 1 || self.picker.shape.is_none()) {
            return Ok(false);
        }
        if depth == 2 && matches!(list, Node::Value(lists) if lists.has(&is_row_as_text)) {
            return Ok(true);
        }
        // What is left is rows, or flat boards; or lists of rows as strings, which in JSON cut into no cells.
        let Some(Measure { size, is_even, .. }) = written.measure(self.reader) else {
            return Ok(depth == 2 && glance.has_strings);
        };
        Ok(match self.picker.shape {
            Some(Shape::Square) if is_even && size.rows == size.columns && size.rows > 1 => {
                match square_side(size.columns) {
                    Some(side) => return Err(Cause::SquareOrSquares { size, side }.into()),
                    None => false,
                }
            }
            Some(shape) => (!is_even || !shape.fits(size)) && shape.of_list(size.columns).is_some(),
            None => false,
        })
    }
}
