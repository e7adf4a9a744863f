//! Replays a person's attempt and compares it with the shortest way.

use super::attempt::{self, Step};
use super::{FirstRing, Illegal, Move, Moves, Puzzle, State};
use crate::Quoted;
use crate::error::{Result, error};
use crate::{Data, Natural};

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
        let mut replay = Replay::new(self);
        attempt::read(attempt, self.start().rings(), first, |step| replay.take(step))?;
        Ok(replay.finish())
    }

    /// Like [`check`](Self::check), for text or for a list of steps. A step in a list is a ring with a sign, such as
    /// -1 for ring 1 off; a state, as [`State::from_data`] takes it; or text. `on_bar` is the digit, 1 or 0, with which
    /// the states show a ring that is on the bar.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn check_data(&self, attempt: &Data, first: FirstRing, on_bar: u8) -> Result<Review> {
        let mut replay = Replay::new(self);
        attempt::read_data(attempt, self.start().rings(), first, |step| match step {
            Step::State(written) if on_bar == 0 => replay.take(Step::State(written.inverted())),
            step => replay.take(step),
        })?;
        Ok(replay.finish())
    }

    /// Like [`check`](Self::check), for moves as values. A ring that the puzzle lacks makes an illegal move.
    pub fn check_moves(&self, moves: impl IntoIterator<Item = Move>) -> Review {
        let mut replay = Replay::new(self);
        for step in moves {
            replay.take(Step::Move(step));
        }
        replay.finish()
    }

    /// Like [`check`](Self::check), for the states passed through as values.
    ///
    /// # Errors
    /// A state has another number of rings than the puzzle.
    pub fn check_states(&self, states: impl IntoIterator<Item = State>) -> Result<Review> {
        let mut replay = Replay::new(self);
        let rings = self.start().rings();
        for state in states {
            if state.rings() != rings {
                return Err(error!(StateLength {
                    typed: Quoted::new(&state.to_string()),
                    found: state.rings(),
                    rings
                }));
            }
            replay.take(Step::State(state));
        }
        Ok(replay.finish())
    }
}

/// An attempt being replayed. It holds no step, so one of any length takes constant memory.
struct Replay<'a> {
    puzzle: &'a Puzzle,
    state: State,
    shortest: Moves,
    has_begun: bool,
    made: usize,
    illegal: Option<Illegal>,
    wrong_turn: Option<(usize, Move)>,
}

impl<'a> Replay<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let state = puzzle.start().clone();
        let shortest = puzzle.solve();
        Self {
            puzzle,
            state,
            shortest,
            has_begun: false,
            made: 0,
            illegal: None,
            wrong_turn: None,
        }
    }

    fn take(&mut self, step: Step) {
        let is_first = !self.has_begun;
        self.has_begun = true;
        let repeats_start = is_first && matches!(&step, Step::State(state) if *state == self.state);
        if self.illegal.is_none() && !repeats_start {
            self.illegal = self.play(step).err();
        }
    }

    fn play(&mut self, step: Step) -> std::result::Result<(), Illegal> {
        let step = match step {
            Step::Move(step) => step,
            Step::State(next) => self.state.move_to(&next)?,
        };
        self.state.play(step, self.puzzle.counting())?;
        self.made += 1;
        if self.wrong_turn.is_none() {
            self.wrong_turn = self
                .shortest
                .next()
                .filter(|&right| right != step)
                .map(|right| (self.made, right));
        }
        Ok(())
    }

    fn finish(self) -> Review {
        let rest = self.puzzle.with_start(self.state);
        let wasted = Natural(rest.distance().0 + self.made - self.puzzle.distance().0);
        Review {
            made: self.made,
            illegal: self.illegal,
            wrong_turn: self.wrong_turn,
            rest,
            wasted,
        }
    }
}
