//! The table for a game on several piles, kept for every position of that game.

use super::grundy::{Stones, Values, bounds_after, sized};
use super::shared::LeastTakes;
use super::{Bound, MultiPosition, MultiSolution};
use crate::control::{Control, Stage};
use crate::error::{Result, error};

impl MultiPosition {
    /// Finds who wins and every winning move. Time: under [`Bound::Each`], that of the largest pile's
    /// [Grundy value](super::Position::grundy); under [`Bound::Shared`], about the product of the piles.
    ///
    /// # Errors
    /// The piles are past [`PILE_STONES`](crate::limits::PILE_STONES), or with a shared bound past
    /// [`PILE_SETS`](crate::limits::PILE_SETS) or [`PILE_WORK`](crate::limits::PILE_WORK); or a take must be less than a factor of 1.
    /// Or the hook of `control` broke.
    pub fn solve(&self, control: &mut Control) -> Result<MultiSolution> {
        MultiSolver::new(self, control)?.solve(self)
    }
}

#[derive(Debug)]
enum Table {
    Each(Values),
    Shared(LeastTakes),
}

/// A game on several piles, prepared once, so that each later position of that game is solved at once.
///
/// ```
/// use alloff::nim::{Bound, MultiPosition, MultiSolver, Rules};
/// use alloff::Control;
///
/// let mut position = MultiPosition::opening([4u8.into(), 7u8.into(), 12u8.into()], Bound::Each, Rules::default())?;
/// let solver = MultiSolver::new(&position, &mut Control::new())?;
/// position.play(0, &2u8.into()).unwrap();
/// assert!(!solver.solve(&position)?.wins());
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Debug)]
pub struct MultiSolver {
    start: MultiPosition,
    bounds_after: Vec<Stones>,
    table: Table,
}

fn sorted(piles: &[(Stones, Stones)]) -> Vec<Stones> {
    let mut sizes = Vec::new();
    for &(size, _) in piles {
        sizes.insert(sizes.partition_point(|&other| other < size), size);
    }
    sizes
}

impl MultiSolver {
    /// Prepares the game that begins at `start`. Time: as for [`MultiPosition::solve`].
    ///
    /// # Errors
    /// As for [`MultiPosition::solve`].
    pub fn new(start: &MultiPosition, control: &mut Control) -> Result<Self> {
        let sizes = sorted(&start.piles().iter().map(sized).collect::<Result<Vec<_>>>()?);
        let bounds_after = bounds_after(start.rules(), sizes[sizes.len() - 1])?;
        let meter = &mut control.meter(Stage::Summing);
        let table = match start.bound() {
            Bound::Each => Table::Each(Values::new(&bounds_after, meter)?),
            Bound::Shared => Table::Shared(LeastTakes::new(&sizes, &bounds_after, meter)?),
        };
        Ok(Self {
            start: start.clone(),
            bounds_after,
            table,
        })
    }

    fn covers(&self, position: &MultiPosition) -> bool {
        let mut piles = position.piles().iter().zip(self.start.piles());
        position.rules() == self.start.rules()
            && position.bound() == self.start.bound()
            && position.piles().len() == self.start.piles().len()
            && piles.all(|(now, at_first)| now.stones() <= at_first.stones())
    }

    /// Finds who wins and every winning move.
    ///
    /// # Errors
    /// The position has other rules than the start, another number of piles, or a pile that has grown.
    pub fn solve(&self, position: &MultiPosition) -> Result<MultiSolution> {
        if !self.covers(position) {
            return Err(error!(OtherGame));
        }
        let piles = position.piles().iter().map(sized).collect::<Result<Vec<_>>>()?;
        let values: Option<Vec<u64>> = match &self.table {
            Table::Each(values) => Some(
                piles
                    .iter()
                    .map(|&(size, bound)| values.of(size, bound).into())
                    .collect(),
            ),
            Table::Shared(_) => None,
        };
        let sum = values.iter().flatten().fold(0, |sum, value| sum ^ value);
        let sizes = sorted(&piles);
        let mut moves = Vec::new();
        for (pile, &(size, most)) in piles.iter().enumerate() {
            let mut others = sizes.clone();
            others.remove(sizes.partition_point(|&other| other < size));
            let wins = |&take: &Stones| {
                let left = size - take;
                let bound = self.bounds_after[usize::from(take)];
                match &self.table {
                    Table::Each(values) => values.of(left, bound) ^ values.of(size, most) == sum as Stones,
                    Table::Shared(takes) => {
                        let (low, high) = others.split_at(others.partition_point(|&other| other < left));
                        !takes.wins(low.iter().chain([&left]).chain(high).copied(), bound)
                    }
                }
            };
            moves.extend((1..=most).filter(wins).map(|take| (pile as u16, take)));
        }
        Ok(MultiSolution { moves, values })
    }
}
