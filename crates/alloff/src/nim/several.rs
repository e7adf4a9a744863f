//! Positions with several piles, and their rules.

use super::grundy::Stones;
use super::{Illegal, Position, Rules};
use crate::error::{Result, error};
use crate::{Natural, limits};

/// Which take sets the most that may be taken from a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bound {
    /// The last take from that pile. Before it, all but one may be taken.
    Each,
    /// The last take from any pile. The first take has no bound.
    Shared,
}

/// A take from one of several piles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The pile's index in [`MultiPosition::piles`], from 0.
    pub pile: usize,
    /// The stones to take.
    pub take: Natural,
}

/// Several piles. A move takes from one of them, and whoever cannot move loses.
///
/// ```
/// use alloff::nim::{Bound, MultiPosition, Rules};
///
/// let mut position = MultiPosition::opening([4u8, 7, 12].map(Into::into), Bound::Each, Rules::default())?;
/// let best = position.solve(&mut alloff::Control::new())?.moves().next().unwrap();
/// assert_eq!((best.pile, best.take.to_u64()), (0, Some(2)));
/// assert!(position.play(best.pile, &best.take).is_ok());
/// assert!(!position.solve(&mut alloff::Control::new())?.wins());
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MultiPosition {
    piles: Vec<Position>,
    bound: Bound,
}

impl MultiPosition {
    /// The start of a game.
    ///
    /// # Errors
    /// There is no pile, there are more than [`PILES`](limits::PILES), or play is misere.
    pub fn opening(piles: impl IntoIterator<Item = Natural>, bound: Bound, rules: Rules) -> Result<Self> {
        let piles = piles.into_iter().take(limits::PILES as usize + 1);
        let piles: Vec<_> = piles.map(|stones| Position::opening(stones, rules.clone())).collect();
        let largest = piles.iter().map(Position::stones).max().ok_or(error!(NoPiles))?.clone();
        if piles.len() as u64 > limits::PILES {
            return Err(error!(TooManyPiles));
        }
        if rules.is_misere() {
            return Err(error!(MisereSum));
        }
        let position = Self { piles, bound };
        if bound == Bound::Shared {
            position.with_max(&[largest])
        } else {
            Ok(position)
        }
    }

    /// The same piles in the middle of a game, with the most that may be taken now: one number for all, or
    /// under [`Bound::Each`] one for each pile.
    ///
    /// # Errors
    /// There are more or fewer numbers than that.
    pub fn with_max(mut self, max: &[Natural]) -> Result<Self> {
        match (max.len(), self.piles.len()) {
            (1, _) => {}
            _ if self.bound == Bound::Shared => return Err(error!(MaxesShared)),
            (found, piles) if found != piles => return Err(error!(MaxCount { found, piles })),
            _ => {}
        }
        for (pile, max) in self.piles.iter_mut().zip(max.iter().cycle()) {
            pile.max.clone_from(max);
        }
        Ok(self)
    }

    /// Each pile, with the most that may now be taken from it.
    pub fn piles(&self) -> &[Position] {
        &self.piles
    }

    /// Which take sets that most.
    pub fn bound(&self) -> Bound {
        self.bound
    }

    /// The variant being played.
    pub fn rules(&self) -> &Rules {
        self.piles[0].rules()
    }

    /// Takes stones from the pile at an index, after which the other player is to move.
    ///
    /// # Errors
    /// The rule that the take breaks. The position is then unchanged.
    pub fn play(&mut self, pile: usize, take: &Natural) -> std::result::Result<(), Illegal> {
        let pile = self
            .piles
            .get_mut(pile)
            .filter(|pile| pile.stones().bit_len() > 0)
            .ok_or(Illegal::NoStones)?;
        pile.play(take)?;
        if self.bound == Bound::Shared {
            let max = pile.max.clone();
            for pile in &mut self.piles {
                pile.max.clone_from(&max);
            }
        }
        Ok(())
    }
}

/// The verdict on several piles, from [`MultiPosition::solve`].
#[derive(Clone, Debug)]
pub struct MultiSolution {
    pub(super) moves: Vec<(u16, Stones)>,
    pub(super) values: Option<Vec<u64>>,
}

impl MultiSolution {
    /// Whether the player to move wins.
    pub fn wins(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Every winning move, by pile and then by take.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.moves.iter().map(|&(pile, take)| Move {
            pile: pile.into(),
            take: take.into(),
        })
    }

    /// The reason, under [`Bound::Each`]: the Grundy value of each pile. The player to move wins exactly when
    /// their XOR is not 0.
    pub fn grundy_values(&self) -> Option<&[u64]> {
        self.values.as_deref()
    }
}
