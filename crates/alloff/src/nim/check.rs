//! Replays a game and finds the takes that threw a win away.

use super::{Illegal, Position, Solution};
use crate::control::{Control, Stage};
use crate::{Natural, error::Result};

/// A take that turned a won position into a lost one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Which take it was, from 1.
    pub step: usize,
    /// The stones before it.
    pub stones: Natural,
    /// The take.
    pub take: Natural,
    /// The smallest take that would have won.
    pub winning_take: Natural,
}

/// What [`Position::check`] found. Steps count from 1, and the replay stops at an illegal one.
#[derive(Clone, Debug)]
pub struct Review {
    made: u64,
    illegal: Option<(usize, Illegal)>,
    mistakes: Vec<Mistake>,
    rest: Position,
    solution: Solution,
}

impl Review {
    /// The first illegal step and the rule that it breaks.
    pub fn illegal(&self) -> Option<(usize, Illegal)> {
        self.illegal.clone()
    }

    /// The number of legal takes made.
    pub fn made(&self) -> u64 {
        self.made
    }

    /// The takes that threw a win away, by either player.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The position that the legal takes leave.
    pub fn rest(&self) -> &Position {
        &self.rest
    }

    /// The verdict on that position.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }
}

impl Position {
    /// Replays the takes of both players from this position. Time: one [`solve`](Self::solve) a
    /// take, with the table built once.
    ///
    /// # Errors
    /// Those of [`solve`](Self::solve), or the hook of `control` broke. An illegal take is no error, and none is asked
    /// for after it.
    ///
    /// ```
    /// use alloff::nim::{Position, Rules};
    ///
    /// let review = Position::opening(48u8.into(), Rules::default()).check([2u8.into()], &mut alloff::Control::new())?;
    /// assert_eq!(review.mistakes()[0].winning_take.to_u64(), Some(1));
    /// assert!(review.solution().wins());
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn check(&self, takes: impl IntoIterator<Item = Natural>, control: &mut Control) -> Result<Review> {
        let meter = &mut control.meter(Stage::Summing);
        let piles = self.piles(meter)?;
        let solution = self.solve_with(piles.clone(), meter)?;
        let mut review = Review {
            made: 0,
            illegal: None,
            mistakes: Vec::new(),
            rest: self.clone(),
            solution,
        };
        for (step, take) in (1..).zip(takes) {
            let stones = review.rest.stones().clone();
            if let Err(rule) = review.rest.play(&take) {
                review.illegal = Some((step, rule));
                break;
            }
            review.made += 1;
            meter.tick(64)?;
            let before = std::mem::replace(&mut review.solution, review.rest.solve_with(piles.clone(), meter)?);
            if review.solution.wins()
                && let Some(winning_take) = before.takes().next()
            {
                review.mistakes.push(Mistake {
                    step,
                    stones,
                    take,
                    winning_take,
                });
            }
        }
        Ok(review)
    }
}
