//! The moves of a shortest way, one after another.
//!
//! The move between ranks r - 1 and r turns the ring numbered by the lowest set bit of r, so only
//! a counter is kept. The moves between two multiples of 2^b depend on nothing but bit b of the
//! rank, so a long listing copies two blocks of text over and over.

use super::state::fill_words;
use super::{Counting, Move, Notation, State};
use crate::algebra::vector::Vector;
use dashu_int::UBig;
use std::io::{self, Write};

/// A block of text covers 2^14 ranks: about 80 kB, which stays in the cache.
const BLOCK_BITS: u32 = 14;

/// The way that the rank goes from the start to the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Direction {
    Rising,
    Falling,
}

/// The moves of a shortest way, from [`Puzzle::solve`](super::Puzzle::solve). It holds one state,
/// however many moves there are. Its `skip` and `nth` walk; [`solve_after`](super::Puzzle::solve_after)
/// jumps.
#[derive(Clone, Debug)]
pub struct Moves {
    rings: usize,
    /// One word longer than it needs to be, so that the bit above any ring can be read.
    rank: Vec<u64>,
    direction: Direction,
    /// Saturates: nobody can list 2^128 moves.
    left: u128,
    counting: Counting,
    /// The goal lies inside a shortcut, so the last move must be single.
    ends_singly: bool,
}

impl Moves {
    pub(super) fn new(
        rings: usize,
        at: &UBig,
        direction: Direction,
        left: u128,
        counting: Counting,
        ends_singly: bool,
    ) -> Self {
        let mut rank = vec![0; rings.div_ceil(64) + 1];
        fill_words(&mut rank, at);
        Self {
            rings,
            rank,
            direction,
            left,
            counting,
            ends_singly,
        }
    }

    /// The state before the next move. Time: linear in the rings.
    pub fn state(&self) -> State {
        let mut state = Vector::zeros(2, self.rings);
        for (word, pair) in state.words_mut().iter_mut().zip(self.rank.windows(2)) {
            *word = pair[0] ^ (pair[0] >> 1 | pair[1] << 63);
        }
        State(state)
    }

    /// Writes the moves a line each, and stops after `limit` if there is one. This is many times
    /// faster than printing each move, and needs no buffering by the caller.
    ///
    /// # Errors
    /// Those of `out`.
    ///
    /// ```
    /// use alloff::rings::{Counting, Notation, Puzzle, State};
    ///
    /// let puzzle = Puzzle::new(State::on(9)?, State::off(9)?, Counting::Single)?;
    /// let mut text = Vec::new();
    /// puzzle.solve().write(Notation::Zh, Some(2), &mut text)?;
    /// assert_eq!(text, "下1\n下3\n".as_bytes());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(mut self, notation: Notation, limit: Option<u64>, mut out: impl Write) -> io::Result<()> {
        const INSIDE: u64 = (1 << BLOCK_BITS) - 1;
        let per_block = if self.counting == Counting::Paired {
            (3 << BLOCK_BITS) / 4 - 1
        } else {
            u128::from(INSIDE)
        };
        let mut allowed = limit.map_or(self.left, |limit| self.left.min(limit.into()));
        let mut blocks = [String::new(), String::new()];
        let mut text = String::new();
        let rings = self.rings;
        while allowed > 0 {
            let at_block = self.rank[0] & INSIDE == if self.direction == Direction::Rising { 0 } else { INSIDE };
            if at_block && allowed > per_block {
                let block = &mut blocks[(self.rank[0] >> BLOCK_BITS) as usize & 1];
                if block.is_empty() {
                    for step in self.by_ref().take(per_block as usize) {
                        notation.push_line(step, rings, block);
                    }
                } else {
                    self.rank[0] ^= INSIDE;
                    self.left -= per_block;
                }
                allowed -= per_block;
                out.write_all(text.as_bytes())?;
                out.write_all(block.as_bytes())?;
                text.clear();
            }
            if let Some(step) = self.next() {
                notation.push_line(step, rings, &mut text);
            }
            allowed -= 1;
        }
        out.write_all(text.as_bytes())
    }

    /// Moves one rank along, and returns the ring that turned.
    fn step(&mut self) -> usize {
        let mut ring = 1;
        for word in &mut self.rank {
            let carried = if self.direction == Direction::Rising {
                word.trailing_ones()
            } else {
                word.trailing_zeros()
            };
            *word = if self.direction == Direction::Rising {
                word.wrapping_add(1)
            } else {
                word.wrapping_sub(1)
            };
            ring += carried as usize;
            if carried < 64 {
                break;
            }
        }
        ring
    }

    fn is_on(&self, ring: usize) -> bool {
        let bit = |i: usize| self.rank[i / 64] >> (i % 64) & 1;
        bit(ring - 1) != bit(ring)
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.left = self.left.checked_sub(1)?;
        let shortcut = matches!(
            (self.direction, self.rank[0] % 8),
            (Direction::Rising, 0 | 5) | (Direction::Falling, 2 | 7)
        );
        let ring = self.step();
        if self.counting == Counting::Paired && shortcut && !(self.left == 0 && self.ends_singly) {
            self.step();
            return Some(Move::pair(self.is_on(1)));
        }
        Some(Move::single(ring, self.is_on(ring)))
    }
}
