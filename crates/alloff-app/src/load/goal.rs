//! A goal board, in which `?` is any state.

use super::board::{Loaded, Loader};
use super::document::{Contents, Document};
use super::format::Format;
use super::tree::Tree;
use super::written::Written;
use crate::fault::{Result, Within};
use crate::value::Value;
use alloff::lights::{Goal, is_wiring_file};

fn has_query(value: &Value) -> bool {
    value.has(&|part| match part {
        Value::Text(text) => text.contains(['?', '？']),
        Value::Map(entries) => entries.iter().any(|(_, value)| has_query(value)),
        _ => false,
    })
}

impl Loader<'_> {
    /// `None` if the document is a wiring.
    pub fn goal(&mut self, document: &Document) -> Result<Option<Goal>> {
        let whole = |loaded| {
            if let Loaded::Board(board) = loaded {
                Some(Goal::Board(board))
            } else {
                None
            }
        };
        match document.open(self.host)? {
            Contents::Bytes(mut input) => match Format::of(&mut input)? {
                Format::Text => self.goal_in_text(&input.text()?),
                _ => self.load_input(input).map(whole),
            },
            Contents::Value(map @ Value::Map(_)) if has_query(map) => self.goal_in_tree(Tree::of_value(map)),
            Contents::Value(lists) if has_query(lists) => Written::from(lists).read_goal(&mut self.reader).map(Some),
            Contents::Value(_) => self.load(document).map(whole),
        }
        .within(&document.origin())
    }

    fn goal_in_text(&mut self, text: &str) -> Result<Option<Goal>> {
        if is_wiring_file(text) {
            Ok(None)
        } else if let Some(tree) = self.json_in(text)? {
            self.goal_in_tree(tree)
        } else {
            Written::from(text).read_goal(&mut self.reader).map(Some)
        }
    }

    fn goal_in_tree(&mut self, tree: Tree) -> Result<Option<Goal>> {
        let only = self.find_only_board(tree)?;
        let mut reader = match self.notation.sizing.or(only.settings.sizing) {
            Some(sizing) => self.reader.clone().with_sizing(sizing),
            None => self.reader.clone(),
        };
        only.board.read_goal(&mut reader).map(Some)
    }
}
