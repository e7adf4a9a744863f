//! Dials and sliders: the fewest presses or moves under a [`Mechanism`](super::Mechanism).
//!
//! Whatever the mechanism, the presses add up to a solution of the puzzle whose states wrap, so its witness holds. If
//! the states do wrap, [`wrapping`] seeks the cheapest of those solutions. If the ends stop, [`stopping`] seeks a
//! shortest path among the positions.
//!
//! Verified, for every mechanism, against a search over all positions.

pub(super) mod chart;
mod halves;
mod prices;
pub(super) mod stopping;
pub(super) mod wrapping;

/// The count that is made least, and then the one that breaks ties, as one number. Costs add up and compare as numbers.
type Cost = u64;

/// The bits of a cost that hold the count which breaks ties.
const TIE_BITS: u32 = 32;

fn cost_of([count, tie_count]: [u64; 2]) -> Cost {
    count << TIE_BITS | tie_count
}

fn count_of(cost: Cost) -> u64 {
    cost >> TIE_BITS
}

/// How far a search goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    AnySolution,
    /// The fewest, but not the best among ties.
    FewestCount,
    FewestAndTies,
}
