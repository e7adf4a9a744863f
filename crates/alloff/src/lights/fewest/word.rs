//! One solution of a two-state [code](super::code), packed into a number.

use crate::algebra::vector::Vector;

/// The bits of an index.
pub const MOST_DIMENSION: usize = 104;

/// A weight above an index, so that words sort by weight and then in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word(u128);

impl Word {
    pub fn new(weight: i64, index: u128) -> Self {
        Self((weight as u128) << MOST_DIMENSION | index)
    }

    pub fn weight(self) -> i64 {
        (self.0 >> MOST_DIMENSION) as i64
    }

    pub fn index(self) -> u128 {
        self.0 & ((1 << MOST_DIMENSION) - 1)
    }

    /// The solution itself, given what its code was made from.
    pub fn presses(self, offset: &Vector, patterns: &[&Vector]) -> Vector {
        let mut presses = offset.clone();
        for (bit, pattern) in patterns.iter().rev().enumerate() {
            presses.add(pattern, (self.0 >> bit) as u8 & 1);
        }
        presses
    }
}
