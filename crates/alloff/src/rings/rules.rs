//! Moves, and the rules that accept or refuse them. Nothing here knows the solution.

use super::State;
use std::{fmt, ops::RangeInclusive};

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Counting {
    /// Each move turns one ring: nine rings take 341.
    #[default]
    Single,
    /// Rings 1 and 2 may also go on or off together: nine rings take 256.
    Paired,
}

/// One ring, or rings 1 and 2 together, going on or off the bar. It displays as `-3` or `+1,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) ring: usize,
    pub(super) paired: bool,
    pub(super) on: bool,
}

impl Move {
    /// Puts `ring`, counted from 1, on the bar or takes it off.
    pub fn single(ring: usize, on: bool) -> Self {
        Self {
            ring,
            paired: false,
            on,
        }
    }

    /// Puts rings 1 and 2 on together, or takes them off together.
    pub fn pair(on: bool) -> Self {
        Self {
            ring: 2,
            paired: true,
            on,
        }
    }

    /// The rings that move.
    pub fn rings(self) -> RangeInclusive<usize> {
        self.ring - usize::from(self.paired)..=self.ring
    }

    /// Whether the rings go on the bar, rather than off it.
    pub fn puts_on(self) -> bool {
        self.on
    }
}

/// The rule that a step breaks. It displays as an English sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// The puzzle has no such ring.
    #[non_exhaustive]
    Missing {
        /// The ring that was named.
        ring: usize,
    },
    /// The ring is already where the move would put it.
    #[non_exhaustive]
    Already {
        /// The ring that was to move.
        ring: usize,
        /// Whether it is on the bar.
        on: bool,
    },
    /// A lower ring is in the way.
    #[non_exhaustive]
    Blocked {
        /// The ring that was to move.
        ring: usize,
        /// Ring `ring - 1` if that is off, or else a lower ring that is on.
        by: usize,
    },
    /// Rings 1 and 2 moved together under [`Counting::Single`].
    Unpaired,
    /// Two rings that cannot move together differ between one state and the next.
    #[non_exhaustive]
    Together {
        /// The lowest ring that changed.
        ring: usize,
        /// The highest ring that changed.
        other: usize,
    },
    /// A state is the same as the one before it.
    Unmoved,
}

impl std::error::Error for Illegal {}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Missing { ring } => write!(f, "there is no ring {ring}"),
            Self::Already { ring, on } => write!(f, "ring {ring} is already {}", if on { "on" } else { "off" }),
            Self::Blocked { ring, by } => {
                let below = match ring {
                    0..=2 => String::new(),
                    3 => " and ring 1 off".to_owned(),
                    4 => " and rings 1 and 2 off".to_owned(),
                    _ => format!(" and rings 1 to {} off", ring - 2),
                };
                let found = if by + 1 == ring { "off" } else { "on" };
                write!(
                    f,
                    "ring {ring} needs ring {} on{below}, but ring {by} is {found}",
                    ring - 1
                )
            }
            Self::Unpaired => write!(f, "rings 1 and 2 move together only when moves are paired"),
            Self::Together { ring, other } => {
                write!(f, "rings {ring} and {other} cannot both change like that in one move")
            }
            Self::Unmoved => write!(f, "no ring moves: the state is the same as the one before"),
        }
    }
}

impl State {
    /// Makes a move. Time: linear in the ring that moves.
    ///
    /// # Errors
    /// The rule that the move breaks. The state is then unchanged.
    ///
    /// ```
    /// use alloff::rings::{Counting, Move, State};
    ///
    /// let mut state = State::on(4)?;
    /// let refusal = state.play(Move::single(4, false), Counting::Single).unwrap_err();
    /// assert_eq!(refusal.to_string(), "ring 4 needs ring 3 on and rings 1 and 2 off, but ring 1 is on");
    /// assert!(state.play(Move::single(2, false), Counting::Single).is_ok());
    /// assert_eq!(state.to_string(), "1101");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn play(&mut self, step: Move, counting: Counting) -> Result<(), Illegal> {
        let Move { ring, paired, on } = step;
        if !(1..=self.rings()).contains(&ring) {
            return Err(Illegal::Missing { ring });
        }
        if paired && counting == Counting::Single {
            return Err(Illegal::Unpaired);
        }
        if let Some(ring) = step.rings().find(|&ring| self.is_on(ring) == on) {
            return Err(Illegal::Already { ring, on });
        }
        if !paired && ring > 1 {
            let wrong = |&lower: &usize| self.is_on(lower) != (lower == ring - 1);
            if let Some(by) = std::iter::once(ring - 1).chain(1..ring - 1).find(wrong) {
                return Err(Illegal::Blocked { ring, by });
            }
        }
        for ring in step.rings() {
            self.0.set(ring - 1, u8::from(on));
        }
        Ok(())
    }

    /// The move that leads to `next`, a state of the same length, whether or not it is legal.
    pub(super) fn move_to(&self, next: &Self) -> Result<Move, Illegal> {
        let mut changed = self.0.clone();
        changed.add(&next.0, 1);
        let mut rings = changed.support().map(|i| i + 1);
        match (rings.next().ok_or(Illegal::Unmoved)?, rings.last()) {
            (ring, None) => Ok(Move::single(ring, next.is_on(ring))),
            (1, Some(2)) if next.is_on(1) == next.is_on(2) => Ok(Move::pair(next.is_on(1))),
            (ring, Some(other)) => Err(Illegal::Together { ring, other }),
        }
    }
}
