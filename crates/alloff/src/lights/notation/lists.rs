//! Cuts [`Data`] into the rows and cells of a board, as [`rows`](super::rows) and [`cells`](super::cells) cut text.

use super::cells::{self, Cell, Digits};
use super::rows::Sheet;
use crate::error::{Error, Result, error};
use crate::{Data, limits};

pub type Rows = Vec<Vec<Cell>>;

pub fn rows(board: &Data, digits: Digits) -> Result<Rows> {
    let mut cutter = Cutter {
        rows: Vec::new(),
        digits,
    };
    cutter.add(board, 0).map_err(Error::without_place)?;
    Ok(cutter.rows)
}

struct Cutter {
    rows: Rows,
    digits: Digits,
}

impl Cutter {
    /// Adds the rows of a value that lies inside `depth` lists.
    fn add(&mut self, value: &Data, depth: u64) -> Result<()> {
        let items = match value {
            Data::List(items) if depth < limits::NESTING => items,
            Data::List(_) => return Err(error!(BracketsTooDeep)),
            Data::Text(text) => return self.add_text(text),
            other => return Err(error!(NotOneCell { typed: other.quoted() })),
        };
        let is_all_text = items.iter().all(|item| matches!(item, Data::Text(_)));
        let are_lines = is_all_text && (depth == 0 || items.iter().any(|item| self.cell(item).is_err()));
        if are_lines || items.iter().any(|item| matches!(item, Data::List(_))) {
            for item in items {
                self.add(item, depth + 1)?;
            }
        } else if !items.is_empty() {
            let row = items.iter().map(|item| self.cell(item)).collect::<Result<_>>()?;
            self.rows.push(row);
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) -> Result<()> {
        let sheet = Sheet::new(text, self.digits);
        for row in sheet.rows() {
            let mut cells = Vec::new();
            sheet.visit_cells(row?, |_, cell| cells.push(cell))?;
            self.rows.push(cells);
        }
        Ok(())
    }

    fn cell(&self, value: &Data) -> Result<Cell> {
        let cell = match value {
            Data::Null => Some(Cell::Hole),
            Data::Flag(true) => Some(Cell::On),
            Data::Flag(false) => Some(Cell::Number(0)),
            Data::Integer(_) => value.count().map(Cell::Number),
            Data::Text(word) if word.trim().is_empty() => return Err(error!(EmptyCell)),
            Data::Text(word) => cells::single(word.trim(), self.digits),
            Data::List(_) | Data::Table(_) => None,
        };
        cell.ok_or_else(|| error!(NotOneCell { typed: value.quoted() }))
    }
}
