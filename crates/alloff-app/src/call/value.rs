//! The values that Python and JavaScript have in common, on their way in and out.

use crate::fault::{CallFault, Expected, Fault, Result, start_of_line};
use crate::load::{self, Graph, Grid};
use alloff::Quoted;
use alloff::lights::Size;
use alloff::{Natural, limits};
use std::path::Path;

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Nothing,
    Flag(bool),
    Small(i64),
    /// An integer that can pass 2^53.
    Big(Box<Natural>),
    Real(f64),
    Text(String),
    /// The contents of a file.
    Bytes(Box<[u8]>),
    Path(Box<Path>),
    List(Box<[Value]>),
    Map(Box<[(String, Value)]>),
    Grid(Box<Grid>),
    Graph(Box<Graph>),
    /// Anything else, in a few words.
    Other(Box<str>),
    /// What passed its [`Allowance`].
    TooMuch,
}

/// What one argument may still hold. A small list can stand for a huge one, by holding one row many
/// times or by holding itself.
pub struct Allowance(usize);

pub struct TooMuch;

impl Allowance {
    pub const VALUES: usize = 1 << 24;
    pub const DEPTH: usize = 16;
    /// Of a board that crosses as bytes, in either direction.
    pub const CELLS: usize = 1 << 30;

    pub fn whole() -> Self {
        Self(Self::VALUES)
    }

    /// Pays for a list or a map that lies inside `depth` others.
    pub fn enter(&mut self, values: usize, depth: usize) -> std::result::Result<(), TooMuch> {
        self.0 = self.0.checked_sub(values).filter(|_| depth < Self::DEPTH).ok_or(TooMuch)?;
        Ok(())
    }

    /// Pays for the bytes of a value, unless it is the whole argument and so is copied only once.
    pub fn keep(&mut self, value: Value, depth: usize) -> std::result::Result<Value, TooMuch> {
        let bytes = match &value {
            Value::Text(text) => text.len(),
            Value::Bytes(bytes) => bytes.len(),
            Value::Big(number) => number.bit_len() / 8,
            Value::Grid(grid) => grid.cells.len(),
            Value::Graph(graph) => graph.neighbours.iter().map(|others| 8 * others.len() + 64).sum(),
            _ => 0,
        };
        self.enter(if depth == 0 { 0 } else { bytes / size_of::<Value>() }, 0).map(|()| value)
    }
}

impl From<Natural> for Value {
    fn from(number: Natural) -> Self {
        Self::Big(Box::new(number))
    }
}

impl From<Grid> for Value {
    fn from(grid: Grid) -> Self {
        Self::Grid(Box::new(grid))
    }
}

impl Value {
    pub(super) fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        entries.iter().find(|(known, _)| known == key).map(|(_, value)| value)
    }

    /// Its opening, for a message.
    pub(super) fn shown(&self) -> Quoted {
        match self {
            Self::Big(number) if number.bit_len() > 128 => Quoted::new(&format!("2^{}…", number.bit_len() - 1)),
            Self::List(_) | Self::Grid(_) => Quoted::new("[…]"),
            Self::Map(_) | Self::Graph(_) => Quoted::new("{…}"),
            Self::Nothing => Quoted::new("null"),
            Self::Bytes(bytes) => Quoted::new(&String::from_utf8_lossy(&bytes[..bytes.len().min(32)])),
            Self::Path(path) => Quoted::new(&path.to_string_lossy()),
            Self::Other(words) => Quoted::new(words),
            scalar => Quoted::new(&scalar.word().unwrap_or_default()),
        }
    }

    pub(super) fn is_not(&self, expected: Expected) -> Fault {
        match self {
            Self::TooMuch => {
                CallFault::TooMuch { values: Allowance::VALUES, depth: Allowance::DEPTH, cells: Allowance::CELLS }
                    .into()
            }
            _ => CallFault::WrongType { found: self.shown(), expected }.into(),
        }
    }

    /// As it would be typed, if it is a single value.
    pub(super) fn word(&self) -> Option<String> {
        Some(match self {
            Self::Flag(flag) => flag.to_string(),
            Self::Small(number) => number.to_string(),
            Self::Big(number) => number.to_string(),
            Self::Real(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            _ => return None,
        })
    }

    pub(super) fn natural(self) -> Result<Natural> {
        /// Past this, a float may not be the number that was meant.
        const EXACT: f64 = (1u64 << 53) as f64;
        match self {
            Self::Small(number @ 0..) => Ok(Natural::from(number.unsigned_abs())),
            Self::Big(number) if number.bit_len() as f64 * std::f64::consts::LOG10_2 > limits::DIGITS as f64 + 1.0 => {
                Err(CallFault::TooManyDigits.into())
            }
            Self::Big(number) => Ok(*number),
            Self::Real(number) if number.is_finite() && number >= EXACT => Err(CallFault::Inexact.into()),
            Self::Real(number) if number >= 0.0 && number.fract() == 0.0 => Ok(Natural::from(number as u64)),
            Self::Text(text) => load::number(&text),
            other => Err(other.is_not(Expected::Natural)),
        }
    }

    /// The rows of numbers, booleans and holes that it is, if it is nothing but that.
    pub(super) fn into_grid(self) -> Result<std::result::Result<Grid, Self>> {
        let is_row = |value: &Self| matches!(value, Self::List(_) | Self::Grid(_));
        let is_text = |value: &Self| matches!(value, Self::Text(_));
        let rows = match self {
            Self::Grid(grid) => return Ok(Ok(*grid)),
            Self::List(ref rows) if rows.iter().any(is_row) => &rows[..],
            Self::List(_) => std::slice::from_ref(&self),
            other => return Ok(Err(other)),
        };
        if rows.iter().any(|row| is_text(row) || matches!(row, Self::List(cells) if cells.iter().any(is_text))) {
            return Ok(Err(self));
        }
        let mut grid = Grid::new(Size { rows: 0, columns: 0 }, Vec::new());
        (grid.is_flat, grid.is_boolean) = (std::ptr::eq(&rows[0], &self), true);
        for row in rows {
            row.add_as_row(&mut grid).map_err(|fault| fault.at(start_of_line(grid.size.rows + 1)))?;
            grid.size.rows += 1;
        }
        Ok(Ok(grid))
    }

    fn add_as_row(&self, grid: &mut Grid) -> Result<()> {
        let before = grid.cells.len();
        match self {
            Self::List(cells) => cells.iter().for_each(|cell| cell.add_as_cell(grid)),
            Self::Grid(row) if row.is_flat => {
                grid.cells.extend(&row.cells);
                grid.is_boolean &= row.is_boolean;
                grid.stray = grid.stray.take().or(row.stray.clone().map(|(cell, typed)| (before + cell, typed)));
            }
            other => return Err(other.is_not(Expected::Row)),
        }
        let found = grid.cells.len() - before;
        if grid.size.rows == 0 {
            grid.size.columns = found;
        }
        if found == grid.size.columns {
            Ok(())
        } else {
            Err(CallFault::Ragged { found, wanted: grid.size.columns }.into())
        }
    }

    fn add_as_cell(&self, grid: &mut Grid) {
        let number = match self {
            Self::Small(number) => u8::try_from(*number).ok(),
            Self::Big(number) => number.to_u64().and_then(|number| number.try_into().ok()),
            Self::Real(number) => Some(*number as u8).filter(|&byte| f64::from(byte) == *number),
            _ => None,
        };
        let byte = match (self, number.and_then(Grid::cell)) {
            (Self::Nothing, _) => Grid::HOLE,
            (Self::Flag(flag), _) => u8::from(*flag),
            (_, Some(state)) => {
                grid.is_boolean &= state == 0;
                state
            }
            _ => {
                grid.stray.get_or_insert_with(|| (grid.cells.len(), self.shown()));
                0
            }
        };
        grid.cells.push(byte);
    }
}
