//! Moves as text.

use super::Move;
use std::fmt::{self, Write};

/// From this many rings on, `上12` means ring 12 and no longer rings 1 and 2.
pub(super) const RINGS_NEEDING_COMMAS: usize = 12;

/// A way of writing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `-1`, `+3`, and for a pair `-2,1` or `+1,2`.
    Compact,
    /// `下1`, `上3`, and for a pair `下21` or `上12`; from 12 rings up, `下2,1` or `上1,2`.
    Zh,
}

impl Notation {
    pub(super) fn push_line(self, step: Move, rings: usize, text: &mut String) {
        let _ = match (self, step.paired) {
            (Self::Compact, _) => writeln!(text, "{step}"),
            (Self::Zh, false) => writeln!(text, "{}{}", if step.on { '上' } else { '下' }, step.ring),
            (Self::Zh, true) => {
                let comma = if rings >= RINGS_NEEDING_COMMAS { "," } else { "" };
                if step.on {
                    writeln!(text, "上1{comma}2")
                } else {
                    writeln!(text, "下2{comma}1")
                }
            }
        };
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.paired, self.on) {
            (true, true) => f.write_str("+1,2"),
            (true, false) => f.write_str("-2,1"),
            (false, on) => write!(f, "{}{}", if on { '+' } else { '-' }, self.ring),
        }
    }
}
