//! Replays a person's attempt and compares it with the shortest way.

use super::attempt::{self, Attempt};
use super::{FirstRing, Illegal, Move, Puzzle, State};
use crate::{Natural, error::Result};

/// What [`Puzzle::check`] found. Steps count from 1, and the replay stops at an illegal one.
#[derive(Clone, Debug)]
pub struct Review {
    made: usize,
    illegal: Option<Illegal>,
    wrong_turn: Option<(usize, Move)>,
    rest: Puzzle,
    wasted: Natural,
}

impl Review {
    /// The first illegal step and the rule that it breaks.
    pub fn illegal(&self) -> Option<(usize, Illegal)> {
        self.illegal.map(|rule| (self.made + 1, rule))
    }

    /// Whether every step is legal and the last one ends at the goal.
    pub fn is_solved(&self) -> bool {
        self.illegal.is_none() && self.rest.start() == self.rest.goal()
    }

    /// The number of legal moves made.
    pub fn made(&self) -> u64 {
        self.made as u64
    }

    /// The first step that left the shortest way, and the move that would have kept to it. A step
    /// that leaves the goal has no such move, and is not reported here.
    pub fn wrong_turn(&self) -> Option<(usize, Move)> {
        self.wrong_turn
    }

    /// The puzzle that is left: from the state reached to the same goal.
    pub fn rest(&self) -> &Puzzle {
        &self.rest
    }

    /// The moves made plus the moves that remain, less the fewest.
    pub fn wasted(&self) -> &Natural {
        &self.wasted
    }
}

impl Puzzle {
    /// Replays an attempt: moves in either [`Notation`](super::Notation), with Chinese numerals
    /// too, or the states passed through, with or without the start. `first` is how those states
    /// are written. Time: linear in the text and the rings.
    ///
    /// # Errors
    /// The text is malformed, or names a ring that the puzzle lacks. An illegal move is no error.
    ///
    /// ```
    /// use alloff::rings::{Counting, FirstRing, Puzzle, State};
    ///
    /// let puzzle = Puzzle::new(State::on(9)?, State::off(9)?, Counting::Single)?;
    /// let review = puzzle.check("-1 -3 +3", FirstRing::Right)?;
    /// assert_eq!(review.wrong_turn().map(|(step, _)| step), Some(3));
    /// assert_eq!(review.rest().distance().to_u64(), Some(340));
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn check(&self, attempt: &str, first: FirstRing) -> Result<Review> {
        Ok(match attempt::read(attempt, self.start().rings(), first)? {
            Attempt::Moves(moves) => self.replay(&moves, |_, &step| Ok(step)),
            Attempt::States(states) => {
                let skipped = usize::from(states.first() == Some(self.start()));
                self.replay(&states[skipped..], State::move_to)
            }
        })
    }

    fn replay<T>(&self, steps: &[T], to_move: impl Fn(&State, &T) -> std::result::Result<Move, Illegal>) -> Review {
        let mut state = self.start().clone();
        let mut shortest = self.solve();
        let (mut made, mut wrong_turn) = (0, None);
        let outcome = steps.iter().try_for_each(|step| {
            let step = to_move(&state, step)?;
            state.play(step, self.counting())?;
            made += 1;
            wrong_turn =
                wrong_turn.or_else(|| shortest.next().filter(|&right| right != step).map(|right| (made, right)));
            Ok(())
        });
        let rest = self.with_start(state);
        let wasted = Natural(rest.distance().0 + made - self.distance().0);
        Review { made, illegal: outcome.err(), wrong_turn, rest, wasted }
    }
}
