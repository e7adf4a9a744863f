//! Replays a person's presses.

use super::model::puzzle::fit;
use super::model::{Board, Illegal, Move, Puzzle};
use super::notation::presses;
use crate::Data;
use crate::error::terms::Role;
use crate::error::{Result, error};
use std::borrow::Cow;

/// What [`Puzzle::check`] found. To learn what to press next, solve the [`rest`](Self::rest).
#[derive(Clone, Debug)]
pub struct Review {
    rest: Board,
    total: u64,
    moves: u64,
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

    /// How many [moves](Move) those presses make.
    pub fn moves(&self) -> u64 {
        self.moves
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
    /// names of buttons. A pair or name may be repeated, or followed by a count such as `x3`, or `x-3`
    /// for backwards.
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

    /// Like [`check`](Self::check), for an attempt as data. It is one press, a list of presses, or the counts: a
    /// list of rows on a grid, and a table by name for a wiring. A press is a button, or a table with the keys `button`
    /// and `times`. A button is a row and a column from 0, or a name. A list with the board's own size holds counts,
    /// unless order matters.
    ///
    /// # Errors
    /// As for [`check`](Self::check); also a list that could be either pairs or counts.
    pub fn check_data(&self, start: &Board, attempt: &Data) -> Result<Review> {
        let review = self.review(start, |press| presses::read_data(self, attempt, press))?;
        // On a board of two columns, a right answer in pairs must not be called a wrong grid of counts.
        if !review.is_solved
            && self.columns() == 2
            && let Data::List(pairs) = attempt
        {
            let as_pairs = self.review(start, |press| presses::read_pairs(self, pairs, press));
            if as_pairs.is_ok_and(|review| review.is_solved) {
                return Err(error!(PairsOrGrid));
            }
        }
        Ok(review)
    }

    /// Makes each press that `read` comes to.
    fn review(&self, start: &Board, read: impl FnOnce(presses::Press) -> Result<()>) -> Result<Review> {
        fit(start, &self.lights, Role::Start)?;
        let mut lights = Cow::Borrowed(start);
        let mut presses = self.buttons.zeros()?;
        let mut total = 0;
        let mut moves = 0;
        let mut last_move = None;
        let mut illegal = None;
        let order_matters = self.only().is_some() || self.has_stops();
        read(&mut |button, times| {
            if illegal.is_some() || times == 0 {
                return;
            }
            let refusal = if order_matters {
                self.make_move(lights.to_mut(), Move::new(button, times))
            } else {
                self.refusal(&lights, button).map(|rule| (0, rule))
            };
            // Where order does not matter, the presses are only counted, and are made together below.
            if !order_matters && refusal.is_none() {
                let forwards = times.rem_euclid(self.states().into());
                presses.advance(self.buttons.place(button.0, button.1), forwards as usize);
            }
            let made = refusal.map_or(times.unsigned_abs(), |(made, _)| made);
            let this_move = Some((button, times.signum()));
            total += made;
            moves += u64::from(made > 0 && this_move != last_move);
            last_move = this_move;
            illegal = refusal.map(|(_, rule)| rule);
        })?;
        let rest = self.play_freely(&lights, &self.buttons.board(presses))?;
        Ok(Review {
            is_solved: illegal.is_none() && self.is_solved(&rest),
            rest,
            total,
            moves,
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
            moves: presses.cells.support_size(),
            illegal: None,
        })
    }
}
