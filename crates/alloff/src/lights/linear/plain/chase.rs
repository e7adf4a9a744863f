//! Chasing: under each light that is still wrong, press the button in the next row.

use crate::algebra::vectorised;
use crate::lights::model::board::last_word_mask;

/// Two rows of presses, each with a zero word at both ends.
pub struct Chase {
    above: Vec<u64>,
    next: Vec<u64>,
    mask: u64,
}

impl Chase {
    /// Starts with the presses `first`, which may be cut short where the rest are zero.
    pub fn new(columns: usize, first: &[u64]) -> Self {
        let above = vec![0; columns.div_ceil(64) + 2];
        let mut next = above.clone();
        next[1..=first.len()].copy_from_slice(first);
        Self {
            above,
            next,
            mask: last_word_mask(columns),
        }
    }

    /// The presses for the row that comes next. After the last row, this is what is left over.
    pub fn next_row(&self) -> &[u64] {
        &self.next[1..self.next.len() - 1]
    }

    /// Passes a row, given the lights in it that must change.
    pub fn pass(&mut self, lights: &[u64]) {
        press_below(&mut self.above[1..], &self.next, lights);
        self.above[lights.len()] &= self.mask;
        std::mem::swap(&mut self.above, &mut self.next);
    }

    /// Passes a row of lights, and writes that row's presses over it.
    pub fn overwrite(&mut self, row: &mut [u64]) {
        self.pass(row);
        row.copy_from_slice(&self.above[1..=row.len()]);
    }
}

vectorised! {
    /// Turns the presses above a row into the presses below it. `here` has its zero ends.
    fn press_below(above: &mut [u64], here: &[u64], lights: &[u64]) {
        let len = lights.len();
        let above = &mut above[..len];
        let left = &here[..len];
        let middle = &here[1..=len];
        let right = &here[2..len + 2];
        for i in 0..len {
            above[i] ^= lights[i] ^ middle[i] ^ (middle[i] << 1 | left[i] >> 63) ^ (middle[i] >> 1 | right[i] << 63);
        }
    }
}
