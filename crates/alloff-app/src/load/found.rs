//! What is sought in a tree of lists and maps, and what is found there.

use super::described::{Described, OptionNamed, Settings};
use super::node::Node;
use super::written::Written;
use crate::fault::Result;
use crate::value::Value;
use alloff::lights::Sizing;
use alloff::{Place, Quoted};
use std::rc::Rc;

/// What the user said of the boards in a tree.
pub struct Sought {
    pub sizing: Option<Sizing>,
    /// The field that holds the boards.
    pub field: Option<String>,
    /// The field that holds their pars.
    pub par: Option<String>,
    pub option_named: Option<OptionNamed>,
    /// Whether each board is the lights of a wiring, which may be a map from their names.
    pub has_wiring: bool,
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
    pub settings: Rc<Settings<'a>>,
    /// The keys above it that are named as options.
    pub(super) option_keys: Vec<&'static str>,
    /// The nearest key above it, or nothing at the top.
    pub(super) field: Rc<str>,
    /// Whether any key above it is the field that was asked for.
    pub(super) is_inside: bool,
    pub(super) is_string: bool,
    /// How many values were met before it.
    pub(super) number: usize,
    /// The nearest [sibling](super::siblings) around it.
    pub(super) sibling: Option<usize>,
    /// If this stands for a level that has no board, the field that it lacks.
    pub lacked_field: Option<Quoted>,
}

impl Found<'_> {
    /// Whether it has no key, or one such as `levels`, so that it may be a list of boards.
    pub fn is_bare(&self) -> bool {
        self.field.is_empty() || self.field.ends_with('s')
    }
}

/// `level1` and `level2` are one field.
pub(super) fn family(field: &str) -> &str {
    field.trim_end_matches(|c: char| c.is_ascii_digit())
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

impl Described {
    /// `None` if no option stands beside the board. A key that holds the board is no option, whatever its name.
    pub(super) fn of(found: &Found, place: Place) -> Result<Option<Self>> {
        let mut options = Vec::new();
        for &(option, node) in &found.settings.options {
            if !found.option_keys.contains(&option.name) {
                options.push((option, node.to_value()?.into_owned()));
            }
        }
        // Many files list the lit cells under `lit`.
        options.retain(|(option, value)| option.name != "lit" || matches!(value, Value::Text(_)));
        if options.is_empty() {
            return Ok(None);
        }
        Ok(Some(Self {
            board: found.board.to_value(),
            place,
            sizing: found.settings.sizing,
            options,
        }))
    }
}
