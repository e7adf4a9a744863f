//! A whole document of lists and maps.

use super::node::{Node, Part};
use crate::fault::Result;
use crate::value::Value;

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
}
