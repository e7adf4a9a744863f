//! A board that a program gives as the set of its lit cells, or of the names of its lit lights.

use crate::fault::{CallFault, Expected, Result};
use crate::value::Value;
use alloff::lights::Sizing;
use alloff::lights::{Board, Wiring};

/// A row and a column.
pub fn pair(value: &Value) -> Result<(usize, usize)> {
    if let Value::List(numbers) = value
        && let [Value::Small(row), Value::Small(column)] = numbers[..]
        && let (Ok(row), Ok(column)) = (row.try_into(), column.try_into())
    {
        return Ok((row, column));
    }
    Err(value.is_not(Expected::Pair))
}

/// Rows and columns count from 0. The cells alone do not tell the board's size.
pub fn board_of_cells(cells: &[Value], sizing: Option<Sizing>, states: u8) -> Result<Board> {
    let Some(Sizing::Exact(size)) = sizing else {
        return Err(CallFault::SetWithoutSize.into());
    };
    let mut board = Board::off(size.rows, size.columns, states)?;
    for cell in cells {
        let (row, column) = pair(cell)?;
        board.set(row, column, states - 1)?;
    }
    Ok(board)
}

pub fn lights_of_names(names: &[Value], wiring: &Wiring, states: u8) -> Result<Board> {
    let mut lights = Board::off(1, wiring.lights().len(), states)?;
    for name in names {
        let name = name.word().ok_or_else(|| name.is_not(Expected::Word))?;
        lights.set(0, wiring.find_light(&name)?, states - 1)?;
    }
    Ok(lights)
}
