//! One board as it was written: as text, or as a program's lists. Both are read under the same rules.

use super::{labels, printed};
use crate::fault::Result;
use crate::value::{Allowance, Value};
use alloff::lights::{Board, Goal, Measure, Reader, StateLabels};
use std::borrow::Cow;

/// What ends a row within a line.
const ROW_ENDS: [char; 2] = ['/', '|'];

pub enum Written<'a> {
    Text(Cow<'a, str>),
    Lists(Cow<'a, Value>),
}

impl<'a> From<&'a str> for Written<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a Value> for Written<'a> {
    fn from(value: &'a Value) -> Self {
        match value {
            Value::Text(text) => Self::Text(text.into()),
            lists => Self::Lists(Cow::Borrowed(lists)),
        }
    }
}

/// How many lists a text opens with.
pub fn depth_of_text(text: &str) -> usize {
    text.chars()
        .filter(|c| !c.is_whitespace())
        .take_while(|&c| c == '[')
        .count()
}

fn depth_of_value(value: &Value) -> usize {
    match value {
        Value::List(items) => 1 + items.first().map_or(0, depth_of_value),
        Value::Grid(grid) if grid.is_flat => 1,
        Value::Grid(_) => 2,
        _ => 0,
    }
}

impl Written<'_> {
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn read(&self, reader: &mut Reader, labels: &StateLabels) -> Result<Board> {
        match self {
            Self::Text(text) => Ok(reader.read(&printed::without_prose(text))?),
            Self::Lists(lists) => match &**lists {
                Value::Grid(grid) if grid.cells.len() > Allowance::VALUES && labels.number(0) == 0 => {
                    grid.board(labels.count())
                }
                lists => Ok(reader.read_data(&lists.to_data()?)?),
            },
        }
    }

    /// Reads a board in which `?` is any state.
    pub fn read_goal(&self, reader: &mut Reader) -> Result<Goal> {
        Ok(match self {
            Self::Text(text) => reader.read_goal(&printed::without_prose(text))?,
            Self::Lists(lists) => reader.read_goal_data(&lists.to_data()?)?,
        })
    }

    pub fn measure(&self, reader: &Reader) -> Option<Measure> {
        match self {
            Self::Text(text) => reader.measure(text),
            Self::Lists(lists) => {
                // A grid has even rows and no symbols, so only its size sets it apart from a lone 0.
                let Value::Grid(grid) = &**lists else {
                    return reader.measure_data(&lists.to_data().ok()?);
                };
                let mut measure = reader.measure("0")?;
                measure.size = grid.size;
                Some(measure)
            }
        }
    }

    /// How many lists it opens with.
    pub fn depth(&self) -> usize {
        match self {
            Self::Text(text) => depth_of_text(text),
            Self::Lists(lists) => depth_of_value(lists),
        }
    }

    /// Whether it gave `board` no rows: it is one row, or one list with a cell on each line.
    pub fn is_flat(&self, board: &Board) -> bool {
        let is_one_list = || match self {
            Self::Text(text) => !text.contains(ROW_ENDS) && text.matches('[').nth(1).is_none(),
            Self::Lists(lists) => self.depth() == 1 && !lists.has(&is_whole_board),
        };
        board.rows() == 1 || (board.columns() == 1 && is_one_list())
    }

    /// Whether it seems to hold several boards, each with rows of its own. `board` is what it was read as.
    pub fn holds_several(&self, board: &Board) -> bool {
        match self {
            Self::Text(text) => {
                let is_cut = |line: &&str| has_rows(labels::without_comment(line));
                let cut_lines = text.lines().filter(is_cut).count();
                // The lines of a table are cut too, but each of them gave only one row.
                let are_whole_boards = cut_lines > 1 && board.rows() > cut_lines;
                // In `[[[1]],[[0]]]`, a list opens after two have closed.
                let gaps = || text.split(']').map(str::trim);
                let is_nested_twice = || {
                    gaps()
                        .zip(gaps().skip(1))
                        .any(|(gap, next)| gap.is_empty() && next.contains('['))
                };
                are_whole_boards || (self.depth() > 1 && is_nested_twice())
            }
            Self::Lists(lists) => {
                let Value::List(items) = &**lists else { return false };
                items
                    .iter()
                    .filter(|item| item.has(&is_whole_board) || depth_of_value(item) > 1)
                    .take(2)
                    .count()
                    == 2
            }
        }
    }
}

fn has_rows(line: &str) -> bool {
    line.trim().trim_matches(ROW_ENDS).contains(ROW_ENDS)
}

fn is_whole_board(value: &Value) -> bool {
    matches!(value, Value::Text(text) if has_rows(text))
}
