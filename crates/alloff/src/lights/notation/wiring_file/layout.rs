//! Where a wiring's lights are drawn.

use super::lights::{self, Gaps};
use super::node::Node;
use crate::error::terms::Size;
use crate::error::{Result, error};
use crate::lights::model::Wiring;

/// A row is a string of names, or a list of them. `_` is a gap.
pub fn lay_out(layout: Node, wiring: Wiring) -> Result<Wiring> {
    let rows = layout.as_list().ok_or_else(|| layout.blame(error!(NotALayout)))?;
    let mut cells = Vec::new();
    let mut columns = None;
    for &row in &rows {
        let before = cells.len();
        for names in row.as_list().unwrap_or_else(|| vec![row]) {
            cells.extend(lights::named_in(&names.name()?, &wiring, Gaps::Allowed).map_err(|error| names.blame(error))?);
        }
        let found = cells.len() - before;
        let first = *columns.get_or_insert(found);
        if found != first {
            return Err(row.blame(error!(UnevenRow { found, first })));
        }
    }
    let size = Size {
        rows: rows.len(),
        columns: columns.unwrap_or(0),
    };
    wiring.with_layout(size, cells).map_err(|error| layout.blame(error))
}
