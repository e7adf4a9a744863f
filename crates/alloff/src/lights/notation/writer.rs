//! Writes a board as text.

use crate::lights::model::Board;
use std::fmt::{self, Write};

impl Board {
    /// The board on one line, with `/` between rows.
    pub fn to_line(&self) -> String {
        self.line_with(None)
    }

    /// With `?` wherever `free` is not 0.
    pub(super) fn line_with(&self, free: Option<&Board>) -> String {
        let mut line = String::new();
        let _ = self.write_rows('/', free, &mut line);
        line
    }

    fn write_rows(&self, between: char, free: Option<&Board>, out: &mut impl Write) -> fmt::Result {
        let mut line = String::new();
        for row in 0..self.rows() {
            line.clear();
            if row > 0 {
                line.push(between);
            }
            for column in 0..self.columns() {
                if column > 0 && self.states() > 10 {
                    line.push(' ');
                }
                match self.get(row, column) {
                    None => line.push('_'),
                    _ if free.is_some_and(|free| free.get(row, column) > Some(0)) => line.push('?'),
                    Some(digit @ 0..10) => line.push(char::from(b'0' + digit)),
                    Some(number) => write!(line, "{number}")?,
                }
            }
            out.write_str(&line)?;
        }
        Ok(())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_rows('\n', None, f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({:?}, {} states)", self.to_line(), self.states())
    }
}
