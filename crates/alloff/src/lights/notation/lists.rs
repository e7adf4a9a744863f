//! Cuts [`Data`] into the rows and cells of a board, as [`rows`](super::rows) and [`cells`](super::cells) cut text.

use super::cells::{self, Cell, Spelling};
use super::rows::Sheet;
use crate::error::{Error, Result, error};
use crate::{Data, limits};

pub type Rows = Vec<Vec<Cell>>;

pub fn rows(board: &Data, spelling: Spelling) -> Result<Rows> {
    let mut cutter = Cutter {
        rows: Vec::new(),
        spelling,
    };
    cutter.add(board, 0).map_err(Error::without_place)?;
    Ok(cutter.rows)
}

struct Cutter<'a> {
    rows: Rows,
    spelling: Spelling<'a>,
}

impl Cutter<'_> {
    /// Adds the rows of a value that lies inside `depth` lists.
    fn add(&mut self, value: &Data, depth: u64) -> Result<()> {
        let items = match value {
            Data::List(items) if depth < limits::NESTING => items,
            Data::List(_) => return Err(error!(BracketsTooDeep)),
            Data::Text(text) => return self.add_text(text),
            other => return Err(error!(NotOneCell { typed: other.quoted() })),
        };
        let is_all_text = items.iter().all(|item| matches!(item, Data::Text(_)));
        // One list of the names of states is a row, as one list of their numbers is.
        let has_labels = matches!(self.spelling, Spelling::Labels(_));
        let are_lines =
            is_all_text && ((depth == 0 && !has_labels) || items.iter().any(|item| self.cell(item).is_err()));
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
        let sheet = Sheet::new(text, self.spelling);
        for row in sheet.rows() {
            let mut cells = Vec::new();
            sheet.visit_cells(row?, |_, cell| cells.push(cell))?;
            self.rows.push(cells);
        }
        Ok(())
    }

    fn cell(&self, value: &Data) -> Result<Cell> {
        if let Spelling::Labels(labels) = self.spelling {
            match value {
                Data::Integer(number) => return Ok(Cell::Number(labels.find_number(*number)?.into())),
                Data::Text(word) => {
                    return cells::single(word.trim(), self.spelling).ok_or_else(|| labels.unknown(word));
                }
                _ => {}
            }
        }
        let cell = match value {
            Data::Null => Some(Cell::Hole),
            Data::Flag(true) => Some(Cell::On),
            Data::Flag(false) => Some(Cell::Number(0)),
            Data::Integer(_) => value.count().map(Cell::Number),
            Data::Text(word) if word.trim().is_empty() => return Err(error!(EmptyCell)),
            Data::Text(word) => cells::single(word.trim(), self.spelling),
            Data::List(_) | Data::Table(_) => None,
        };
        cell.ok_or_else(|| error!(NotOneCell { typed: value.quoted() }))
    }
}
