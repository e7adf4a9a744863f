//! The fewest moves between two states.
//!
//! Every state has at most two neighbours, so the states form one path, and a state's place on it,
//! its rank, is its inverse Gray code. A distance is a difference of two ranks. Pairing adds a
//! shortcut from rank r to r + 2 wherever r mod 8 is 0 or 5, so a paired route passes through six
//! ranks in every eight, and meets the other two only as its first or last state.
//!
//! Time: linear in the rings. Verified against breadth-first search for all pairs up to 8 rings.

use super::moves::Direction;
use super::{Counting, Moves, State};
use crate::Natural;
use crate::error::{Result, error};
use dashu_int::UBig;

/// A start, a goal and a way of counting moves. See the [module](super) for an example.
#[derive(Clone, Debug)]
pub struct Puzzle {
    start: State,
    goal: State,
    counting: Counting,
}

impl Puzzle {
    /// # Errors
    /// The two states have different numbers of rings.
    pub fn new(start: State, goal: State, counting: Counting) -> Result<Self> {
        if start.rings() != goal.rings() {
            let start = start.rings();
            let goal = goal.rings();
            return Err(error!(GoalRings { start, goal }));
        }
        Ok(Self { start, goal, counting })
    }

    /// The state to start from.
    pub fn start(&self) -> &State {
        &self.start
    }

    /// The state to reach.
    pub fn goal(&self) -> &State {
        &self.goal
    }

    /// What counts as one move.
    pub fn counting(&self) -> Counting {
        self.counting
    }

    pub(super) fn with_start(&self, start: State) -> Self {
        Self {
            start,
            goal: self.goal.clone(),
            counting: self.counting,
        }
    }

    /// The fewest moves from the start to the goal. Time: linear in the rings.
    pub fn distance(&self) -> Natural {
        Natural(distance(&rank(&self.start), &rank(&self.goal), self.counting))
    }

    /// The moves of the one shortest way. Each takes constant time on average.
    pub fn solve(&self) -> Moves {
        self.solve_after(&Natural::default())
    }

    /// The moves that are left after the first `skipped`; none, if there are no more. It jumps, in
    /// time linear in the rings.
    ///
    /// ```
    /// use alloff::rings::{Counting, Puzzle, State};
    ///
    /// let puzzle = Puzzle::new(State::on(9)?, State::off(9)?, Counting::Paired)?;
    /// let rest = puzzle.solve_after(&255u32.into());
    /// assert_eq!(rest.state().to_string(), "000000011");
    /// assert_eq!(rest.map(|step| step.to_string()).collect::<Vec<_>>(), ["-2,1"]);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn solve_after(&self, skipped: &Natural) -> Moves {
        let from = rank(&self.start);
        let to = rank(&self.goal);
        let total = distance(&from, &to, self.counting);
        let direction = if from < to {
            Direction::Rising
        } else {
            Direction::Falling
        };
        let here = match &skipped.0 {
            skipped if *skipped >= total => to.clone(),
            skipped if skipped.is_zero() => from,
            skipped if self.counting == Counting::Paired => paired_jump(from, skipped, direction),
            skipped => shift(from, skipped, direction),
        };
        let left = u128::try_from(distance(&here, &to, self.counting)).unwrap_or(u128::MAX);
        Moves::new(
            self.start.rings(),
            &here,
            direction,
            left,
            self.counting,
            is_bypassed(&to),
        )
    }
}

/// Each bit of the rank is the parity of that ring and all the rings above it.
fn rank(state: &State) -> UBig {
    let mut words = state.0.words().to_vec();
    let mut above = 0;
    for word in words.iter_mut().rev() {
        *word = [1, 2, 4, 8, 16, 32].iter().fold(*word, |x, shift| x ^ x >> shift) ^ above;
        above = (*word & 1).wrapping_neg();
    }
    UBig::from_le_bytes(&words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())
}

fn distance(from: &UBig, to: &UBig, counting: Counting) -> UBig {
    let low = from.min(to);
    let high = from.max(to);
    if counting == Counting::Single || low == high {
        return high - low;
    }
    let shortcuts_before = |x: &UBig| ((x + 7u8) >> 3) + ((x + 2u8) >> 3);
    high - low - (shortcuts_before(&(high - 1u8)) - shortcuts_before(low))
}

fn shift(rank: UBig, by: &UBig, direction: Direction) -> UBig {
    match direction {
        Direction::Rising => rank + by,
        Direction::Falling => rank - by,
    }
}

/// The ranks modulo 8 that no shortcut passes by.
const STOPS: [u8; 6] = [0, 2, 3, 4, 5, 7];

fn is_bypassed(rank: &UBig) -> bool {
    !STOPS.contains(&(rank % 8u8))
}

/// The rank after `moves` paired moves, which are at least one and end short of the goal.
fn paired_jump(rank: UBig, moves: &UBig, direction: Direction) -> UBig {
    // From a bypassed rank, the first move ends where the shortcut past it would.
    let low = &rank % 8u8 + u8::from(direction == Direction::Falling && is_bypassed(&rank));
    let stop = (rank >> 3) * 6u8 + (STOPS.partition_point(|&stop| stop <= low) - 1);
    let stop = shift(stop, moves, direction);
    ((&stop / 6u8) << 3) + STOPS[usize::from(&stop % 6u8)]
}
