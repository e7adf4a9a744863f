//! Replays a person's presses.

use super::model::puzzle::fit;
use super::model::{Board, Illegal, Puzzle};
use super::notation::presses;
use crate::Data;
use crate::error::Result;
use crate::error::detail::Role;
use std::borrow::Cow;

/// What [`Puzzle::check`] found. To learn what to press next, solve the [`rest`](Self::rest).
#[derive(Clone, Debug)]
pub struct Review {
    rest: Board,
    total: u64,
    is_solved: bool,
    illegal: Option<Illegal>,
}

impl Review {
    /// The first press that does not work, from 1, and why. The replay stops before it.
    pub fn illegal(&self) -> Option<(u64, Illegal)> {
        self.illegal.map(|rule| (self.total + 1, rule))
    }

    /// Whether the presses reach the goal.
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// How many presses were made, those that undo each other included.
    pub fn made(&self) -> u64 {
        self.total
    }

    /// The lights that the presses leave.
    pub fn rest(&self) -> &Board {
        &self.rest
    }

    /// The same lights, with no copy.
    pub fn into_rest(self) -> Board {
        self.rest
    }
}

impl Puzzle {
    /// Replays an attempt: a grid of counts or `(row,column)` pairs from 1, or for a wiring the
    /// names of buttons. A pair or name may be repeated, or followed by a count such as `x3`.
    /// Where order [matters](Self::with_only), it takes only pairs.
    /// Time: that of [`play`](Self::play).
    ///
    /// # Errors
    /// The text is malformed or names no button, or `start` does not fit the puzzle. A press that does
    /// not work is no error.
    ///
    /// ```
    /// use alloff::lights::{Board, Goal, Puzzle, Rules};
    ///
    /// let start = Board::parse("100/100", 2)?;
    /// let review = Puzzle::grid(&start, Rules::default(), Goal::Off)?.check(&start, "(1,1) (2,1)")?;
    /// assert_eq!((review.is_solved(), review.rest().to_line().as_str()), (false, "110/110"));
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn check(&self, start: &Board, attempt: &str) -> Result<Review> {
        self.review(start, |press| presses::read(self, attempt, press))
    }

    /// Like [`check`](Self::check), for an attempt as data. On a grid it is a list of pairs from 1, or a list of rows
    /// of counts; a list with the board's own size is the latter, unless order matters. For a wiring it is a list of
    /// names, or a table of counts.
    ///
    /// # Errors
    /// As for [`check`](Self::check); also a list that could be either pairs or counts.
    pub fn check_data(&self, start: &Board, attempt: &Data) -> Result<Review> {
        self.review(start, |press| presses::read_data(self, attempt, press))
    }

    /// Makes each press that `read` comes to.
    fn review(&self, start: &Board, read: impl FnOnce(presses::Press) -> Result<()>) -> Result<Review> {
        fit(start, &self.lights, Role::Start)?;
        let mut lights = Cow::Borrowed(start);
        let mut presses = self.buttons.zeros()?;
        let mut total = 0;
        let mut illegal = None;
        read(&mut |(row, column), times| {
            // Where order does not matter, the presses are only counted, and are made together below.
            let (turns, at_once) = if self.only().is_some() {
                (times, 1)
            } else {
                (times.min(1), times)
            };
            for _ in 0..turns {
                illegal = illegal.or_else(|| self.refusal(&lights, (row, column)));
                match (illegal, self.only()) {
                    (Some(_), _) => return,
                    (_, Some(_)) => self.advance(&mut lights.to_mut().cells, (row, column), 1),
                    (_, None) => presses.advance(self.buttons.place(row, column), times),
                }
                total += at_once as u64;
            }
        })?;
        let rest = self.play_freely(&lights, &self.buttons.board(presses))?;
        Ok(Review {
            is_solved: illegal.is_none() && self.is_solved(&rest),
            rest,
            total,
            illegal,
        })
    }

    /// Like [`check`](Self::check), for a count of presses on each button.
    ///
    /// # Errors
    /// Those of [`play`](Self::play).
    pub fn check_presses(&self, start: &Board, presses: &Board) -> Result<Review> {
        let rest = self.play(start, presses)?;
        Ok(Review {
            is_solved: self.is_solved(&rest),
            rest,
            total: presses.total(),
            illegal: None,
        })
    }
}
