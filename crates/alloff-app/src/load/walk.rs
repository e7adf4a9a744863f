//! Walks a tree of lists and maps, however they are nested, and gathers each value that may be a board.

use super::described::Settings;
use super::found::{Found, Sought, family};
use super::node::{Node, Part};
use super::siblings::{Group, Sibling};
use super::tree::Tree;
use super::written::Written;
use crate::fault::LevelFault;
use crate::fault::{Fault, Result};
use crate::value::Value;
use alloff::lights::Sizing;
use alloff::lights::{Measure, Reader};
use alloff::{Place, Quoted, Reading};
use std::borrow::Cow;
use std::rc::Rc;

const MOST_DEPTH: usize = 64;

/// What a walk met, in order.
#[derive(Default)]
pub struct Walked<'a> {
    pub found: Vec<Found<'a>>,
    pub siblings: Vec<Sibling>,
    /// One for each of the siblings.
    pub maps: Vec<SiblingMap>,
}

pub struct SiblingMap {
    offset: usize,
    item: usize,
    pub has_own_par: bool,
}

impl SiblingMap {
    /// It stands for this map among the levels, just before the value with this `number`.
    pub fn without_board(&self, field: &str, number: usize) -> Found<'static> {
        Found {
            board: "".into(),
            offset: self.offset,
            item: self.item,
            par: None,
            settings: Rc::default(),
            option_keys: Vec::new(),
            field: field.into(),
            is_inside: true,
            is_string: false,
            number,
            sibling: None,
            lacked_field: Some(Quoted::new(field)),
        }
    }
}

/// What the lists and maps around a node say of it.
#[derive(Clone)]
struct Surroundings<'a> {
    field: Rc<str>,
    is_inside: bool,
    par: Option<Node<'a>>,
    settings: Rc<Settings<'a>>,
    option_keys: Vec<&'static str>,
    item: usize,
    depth: usize,
    /// The nearest sibling around it.
    sibling: Option<usize>,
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

pub struct Walk<'a, 'p> {
    sought: &'p Sought,
    reader: &'p Reader,
    text: &'a str,
    walked: Walked<'a>,
    /// How many lists and maps have been entered.
    parents: usize,
}

impl<'a, 'p> Walk<'a, 'p> {
    pub fn through(tree: Tree<'a>, sought: &'p Sought, reader: &'p Reader) -> Result<Walked<'a>> {
        let mut walk = Self {
            sought,
            reader,
            text: tree.text,
            walked: Walked::default(),
            parents: 0,
        };
        let top = Surroundings {
            field: "".into(),
            is_inside: false,
            par: None,
            settings: Rc::default(),
            option_keys: Vec::new(),
            item: 0,
            depth: 0,
            sibling: None,
        };
        walk.visit(tree.top, &top, None)?;
        Ok(walk.walked)
    }

    fn new_parent(&mut self) -> usize {
        self.parents += 1;
        self.parents
    }

    /// If the node is a map, it is a sibling in `group`.
    fn visit(&mut self, node: Node<'a>, above: &Surroundings<'a>, group: Option<Group>) -> Result<()> {
        if above.depth > MOST_DEPTH {
            return Err(self.placed(LevelFault::JsonTooDeep { most: MOST_DEPTH }.into(), node));
        }
        match node.part().map_err(|fault| self.placed(fault, node))? {
            Part::Map(members) => match group {
                Some(group) => self.visit_sibling(node, members, above, group)?,
                None => self.visit_members(members, above)?,
            },
            Part::List => self.visit_list(node, above)?,
            Part::Text(text) => self.walked.found.push(Found {
                is_string: true,
                ..self.found_at(Written::Text(text), node, above)
            }),
            // An empty value is kept too, so that a level with no board is reported and keeps its number.
            Part::Null => self.add("".into(), node, above),
            Part::Other => {}
        }
        Ok(())
    }

    fn visit_sibling(
        &mut self,
        map: Node<'a>,
        members: Vec<(String, Node<'a>)>,
        above: &Surroundings<'a>,
        group: Group,
    ) -> Result<()> {
        let place = self.walked.siblings.len();
        let first = self.walked.found.len();
        self.walked.siblings.push(Sibling {
            group,
            values: first..first,
        });
        self.walked.maps.push(SiblingMap {
            offset: map.offset_in(self.text),
            item: above.item,
            has_own_par: members.iter().any(|(key, _)| Some(key) == self.sought.par.as_ref()),
        });
        let inside = Surroundings {
            sibling: Some(place),
            ..above.clone()
        };
        self.visit_members(members, &inside)?;
        self.walked.siblings[place].values.end = self.walked.found.len();
        Ok(())
    }

    fn visit_members(&mut self, mut members: Vec<(String, Node<'a>)>, above: &Surroundings<'a>) -> Result<()> {
        let own_par = members
            .iter()
            .position(|(key, _)| Some(key) == self.sought.par.as_ref());
        let par = own_par.map(|place| members.remove(place).1).or(above.par);
        let parent = self.new_parent();
        let settings = above
            .settings
            .with(&members, self.sought.option_named)
            .map_or_else(|| above.settings.clone(), Rc::new);
        let has_wiring = self.sought.has_wiring || ["wiring", "links", "matrix"].iter().any(|key| settings.has(key));
        for (key, value) in members {
            if key == "size" {
                continue;
            }
            let option = self.sought.option_named.and_then(|named| named(&key));
            let is_named_lights = has_wiring && key == "board" && matches!(value.part(), Ok(Part::Map(_)));
            let group = (family(&key) != key).then(|| Group {
                parent,
                family: family(&key).to_owned(),
            });
            let around = Surroundings {
                is_inside: above.is_inside || self.sought.field.as_ref() == Some(&key),
                field: key.into(),
                par,
                settings: settings.clone(),
                option_keys: above
                    .option_keys
                    .iter()
                    .copied()
                    .chain(option.map(|option| option.name))
                    .collect(),
                item: above.item,
                depth: above.depth + 1,
                sibling: above.sibling,
            };
            if is_named_lights {
                self.add(value.as_board(), value, &around);
            } else {
                self.visit(value, &around, group)?;
            }
        }
        Ok(())
    }

    fn visit_list(&mut self, list: Node<'a>, above: &Surroundings<'a>) -> Result<()> {
        let glance = ListSummary::at(list);
        if !self
            .is_list_of_boards(list, &glance, self.sought.sizing.or(above.settings.sizing))
            .map_err(|fault| self.placed(fault, list))?
        {
            self.add(if glance.is_empty { "".into() } else { list.as_board() }, list, above);
        } else if let Node::Value(Value::Grid(grid)) = list {
            for (item, row) in grid.split_rows().enumerate() {
                self.add(Written::Lists(Cow::Owned(row.into())), list, &above.of_item(item));
            }
        } else {
            let group = Group {
                parent: self.new_parent(),
                family: String::new(),
            };
            for (item, board) in list.items().unwrap_or_default().into_iter().enumerate() {
                self.visit(board, &above.of_item(item), Some(group.clone()))?;
            }
        }
        Ok(())
    }

    fn found_at(&self, board: Written<'a>, node: Node<'a>, above: &Surroundings<'a>) -> Found<'a> {
        let Surroundings {
            field,
            is_inside,
            par,
            settings,
            option_keys,
            item,
            depth: _,
            sibling,
        } = above.clone();
        Found {
            board,
            offset: node.offset_in(self.text),
            item,
            par,
            settings,
            option_keys,
            field,
            is_inside,
            is_string: false,
            number: self.walked.found.len(),
            sibling,
            lacked_field: None,
        }
    }

    fn add(&mut self, board: Written<'a>, node: Node<'a>, above: &Surroundings<'a>) {
        self.walked.found.push(self.found_at(board, node, above));
    }

    fn placed(&self, fault: Fault, node: Node) -> Fault {
        fault.at(Place::of(self.text, node.offset_in(self.text)))
    }

    /// Whether the lists in a list hold texts that are whole rows, and not cells.
    fn holds_rows_as_text(&self, list: Node) -> bool {
        let is_row = |part: Node| match part.part() {
            Ok(Part::Text(text)) => self
                .reader
                .measure(&text)
                .is_some_and(|measure| measure.size.columns > 1 && !measure.has_words),
            _ => false,
        };
        let first = list.items().and_then(|lists| lists.first()?.items());
        first.is_some_and(|parts| parts.into_iter().all(is_row))
    }

    /// Whether a list holds boards, rather than being one.
    fn is_list_of_boards(&self, list: Node, glance: &ListSummary, sizing: Option<Sizing>) -> Result<bool> {
        let written = list.as_board();
        let depth = written.depth();
        if depth > 2 || glance.has_whole_boards || (depth == 1 && glance.holds_lists) {
            return Ok(true);
        }
        if !glance.has_strings && (depth == 1 || sizing.is_none()) {
            return Ok(false);
        }
        if depth == 2 && glance.has_strings && self.holds_rows_as_text(list) {
            return Ok(true);
        }
        // What is left is rows, or flat boards.
        let Some(Measure { size, is_even, .. }) = written.measure(self.reader) else {
            return Ok(false);
        };
        Ok(match sizing {
            Some(Sizing::Square) if is_even && size.rows == size.columns && size.rows > 1 => {
                let Some(each) = Sizing::Square.of_list(size.columns) else {
                    return Ok(false);
                };
                let readings = [size, each].map(|size| Reading::Sized(Sizing::Exact(size)));
                return Err(Fault::from(LevelFault::RowsOrBoards).asking(readings));
            }
            Some(sizing) => (!is_even || !sizing.fits(size)) && sizing.of_list(size.columns).is_some(),
            None => false,
        })
    }
}
