//! Solves a lock by its net presses: takes the solutions of its equations from the lightest up, and puts them in order.
//!
//! No path has fewer presses than the lightest solution, so an order for that one is proven to have the fewest.

use super::lock::Lock;
use super::order;
use super::search::Search;
use crate::algebra::integer::{Lightest, Next, weight};
use crate::control::{Meter, Run, unheard};
use crate::lights::model::Fewest;
use crate::lights::reach::Blocked;
use dashu_int::IBig;

/// After so many solutions with no order, the ends are what make the lock hard, and the equations are left.
const MOST_UNORDERED: usize = 200;

/// A guess is put in order even after a stop, so it must have no more presses than this.
const MOST_GUESSED: u32 = 10_000;

/// The solutions that are yet to be tried.
pub struct Net<'a> {
    /// `None` once there is nothing more to try.
    listing: Option<Lightest<'a>>,
    /// How many were listed.
    listed: usize,
}

impl<'a> Net<'a> {
    /// Where the equations have only one solution, that is tried here.
    pub fn new(lock: &'a Lock, search: &mut Search, meter: &mut Meter) -> Run<Result<Self, Blocked>> {
        let mut net = Self {
            listing: None,
            listed: 0,
        };
        if let Some(presses) = lock.only_net_presses(&search.states) {
            search.offer(order::find(lock, &search.states, &presses, &mut 0, meter)?);
        } else if let Some(lattice) = lock.lattice(meter)? {
            let Some(origin) = lattice.solve(lock.gaps_at(&search.states).into_iter().map(IBig::from).collect()) else {
                return Ok(Err(Blocked::NoWholePresses));
            };
            net.listing = Some(Lightest::new(lattice, origin, lock.mechanism.both_ways()));
        }
        Ok(Ok(net))
    }

    /// Goes on until a solution has an order, or until the work so far has passed `budget`. If it ends sooner, or is
    /// stopped, the best guess is tried. Returns why there is no path, if the equations show that.
    pub fn go_on(&mut self, budget: usize, search: &mut Search, meter: &mut Meter) -> Run<Option<Blocked>> {
        let outcome = self.list(budget, search, meter);
        let counts_presses = search.lock.mechanism.fewest() == Fewest::Presses;
        if let Some(listing) = &mut self.listing {
            if let Some(bound) = listing.lower_bound().filter(|_| self.listed == 0 && counts_presses) {
                search.raise_bound(u64::try_from(bound).unwrap_or(u64::MAX));
            }
            if let Some(guess) = listing
                .guess
                .take()
                .filter(|guess| weight(guess) <= MOST_GUESSED.into())
            {
                unheard(|meter| Self::try_to_order(&guess, &mut 0, search, meter));
            }
        }
        outcome
    }

    fn list(&mut self, budget: usize, search: &mut Search, meter: &mut Meter) -> Run<Option<Blocked>> {
        while let Some(listing) = self.listing.as_mut().filter(|_| !search.is_proven()) {
            let solution = match listing.next(budget, meter)? {
                Next::Solution(solution) => solution,
                Next::NoMore => return Ok((self.listed == 0).then_some(Blocked::NeedsBackwards)),
                Next::NotYet => break,
            };
            if self.listed == 0 && search.lock.mechanism.fewest() == Fewest::Presses {
                search.raise_bound(u64::try_from(weight(&solution)).unwrap_or(u64::MAX));
            }
            self.listed += 1;
            if Self::try_to_order(&solution, &mut listing.work, search, meter)? || self.listed == MOST_UNORDERED {
                self.listing = None;
            }
        }
        Ok(None)
    }

    /// Returns whether the search now has a path with no more presses than these.
    fn try_to_order(solution: &[IBig], work: &mut usize, search: &mut Search, meter: &mut Meter) -> Run<bool> {
        if search
            .best_counts()
            .is_some_and(|[presses, _]| weight(solution) >= presses.into())
        {
            return Ok(true);
        }
        let Ok(presses) = solution.iter().map(i64::try_from).collect::<Result<Vec<_>, _>>() else {
            return Ok(false);
        };
        let moves = order::find(search.lock, &search.states, &presses, work, meter)?;
        let is_ordered = moves.is_some();
        search.offer(moves);
        Ok(is_ordered)
    }
}
