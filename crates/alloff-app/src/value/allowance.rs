//! The limit on what one argument of a call may hold.

use super::Value;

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
    pub fn enter(&mut self, values: usize, depth: usize) -> Result<(), TooMuch> {
        self.0 = self
            .0
            .checked_sub(values)
            .filter(|_| depth < Self::DEPTH)
            .ok_or(TooMuch)?;
        Ok(())
    }

    /// Pays for the bytes of a value, unless it is the whole argument and so is copied only once.
    pub fn keep(&mut self, value: Value, depth: usize) -> Result<Value, TooMuch> {
        let bytes = match &value {
            Value::Text(text) => text.len(),
            Value::Bytes(bytes) => bytes.len(),
            Value::Big(number) => number.bit_len() / 8,
            Value::Grid(grid) => grid.cells.len(),
            Value::Graph(graph) => graph.neighbours.iter().map(|others| 8 * others.len() + 64).sum(),
            _ => 0,
        };
        self.enter(if depth == 0 { 0 } else { bytes / size_of::<Value>() }, 0)
            .map(|()| value)
    }
}
