//! What a JSON file says beside a board: its size, and the keys that are named as options.

use super::node::{Node, Part};
use crate::option::{Context, Declared, Kind};
use crate::value::Value;
use crate::voice::Front;
use alloff::Place;
use alloff::lights::Sizing;

/// The option that a key is named as, if any.
pub type OptionNamed = fn(&str) -> Option<&'static Declared>;

/// The keys that give a size together, as rows and then columns.
const SIDES: [[&str; 2]; 3] = [["rows", "cols"], ["rows", "columns"], ["height", "width"]];

/// What the maps around a value say of it. An inner map overrides an outer one.
#[derive(Clone, Default)]
pub struct Settings<'a> {
    pub sizing: Option<Sizing>,
    pub options: Vec<(&'static Declared, Node<'a>)>,
}

/// The size that the members of a map give. A `size` such as `"small"` is none.
fn sizing_in(members: &[(String, Node)]) -> Option<Sizing> {
    let value_of = |key: &str| {
        let (_, node) = members.iter().find(|(known, _)| known.eq_ignore_ascii_case(key))?;
        Some(node.to_value().ok()?.into_owned())
    };
    let of_sides = |[rows, columns]: [&str; 2]| Some(Value::from_iter([value_of(rows)?, value_of(columns)?]));
    let context = Context {
        option: "size",
        front: Front::Page,
    };
    let mut stated = SIDES.into_iter().filter_map(of_sides).chain(value_of("size"));
    stated.find_map(|size| Sizing::read(size, context).ok())
}

impl<'a> Settings<'a> {
    /// Adds what the members of a map say, and what those under its `rules` or its `size` do. `None` if they say nothing.
    pub fn with(&self, members: &[(String, Node<'a>)], option_named: Option<OptionNamed>) -> Option<Self> {
        let inner = |key: &str| {
            let (_, node) = members.iter().find(|(known, _)| known == key)?;
            if let Ok(Part::Map(inner)) = node.part() {
                Some(inner)
            } else {
                None
            }
        };
        let rules = inner("rules").unwrap_or_default();
        let sizing = sizing_in(members)
            .or_else(|| sizing_in(&inner("size")?))
            .or_else(|| sizing_in(&rules));
        let as_option = |(key, node): &(String, Node<'a>)| Some((option_named?(key)?, *node));
        let mut options: Vec<_> = members.iter().chain(&rules).filter_map(as_option).collect();
        if sizing.is_none() && options.is_empty() {
            return None;
        }
        let is_open = |option: &Declared| options.iter().all(|(own, _)| own.name != option.name);
        let outer = Vec::from_iter(self.options.iter().copied().filter(|(option, _)| is_open(option)));
        options.extend(outer);
        Some(Self {
            sizing: sizing.or(self.sizing),
            options,
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.options.iter().any(|(option, _)| option.name == name)
    }
}

/// A board that has not been read yet, with the options that stand beside it.
pub struct Described {
    pub board: Value,
    pub place: Place,
    pub sizing: Option<Sizing>,
    pub options: Vec<(&'static Declared, Value)>,
}
