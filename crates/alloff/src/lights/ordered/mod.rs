//! Play in which a button works only while its own light is lit, or unlit, so that order matters.
//!
//! The presses still add up to a solution of the free puzzle, so its witness holds, and its fewest is a
//! lower bound. [`greedy`] puts a free solution in some order, with detours. [`heaps`] then seeks the
//! shortest, and a small puzzle on which that is slow gets its whole [`Atlas`](super::atlas::Atlas).
//!
//! Verified against breadth-first search over the boards.

mod greedy;
mod heaps;
mod walk;

use super::model::effects::Cell;
use super::model::{Board, Move, Puzzle};
use super::outcome::{Outcome, Witness};
use super::reach::Blocked;
use super::replay;
use super::solver::{Aim, Solver};
use crate::control::{Control, Stage};
use crate::error::{ErrorKind, Result, error};
use crate::random::Random;

/// A puzzle with up to 2 to this power of solvable boards may be given an atlas. What a seed gives
/// depends on it.
pub const MOST_ATLAS_BITS: u64 = 26;
/// The heaps that are tried before an atlas is made, which is about a fifth of its work on 5 x 5.
const HEAPS_BEFORE_ATLAS: u64 = 50_000;
/// The buttons that the greedy method may order, over all its tries.
const GREEDY_BUTTONS: usize = 4096;

/// The answer for one board, as presses in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ordered {
    /// Presses that each work in their turn, and reach the goal.
    Solved(Order),
    /// No presses solve the board, even if every button always works.
    Unsolvable(Witness),
    /// Only the rule on when a button works makes it impossible.
    Blocked(Blocked),
}

/// Presses in order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Order {
    /// The row and the column of each, from 0.
    pub presses: Vec<(usize, usize)>,
    /// No order has fewer presses than this.
    pub lower_bound: u64,
}

impl Order {
    /// Whether the presses are proven to be the fewest.
    pub fn is_fewest(&self) -> bool {
        self.presses.len() as u64 == self.lower_bound
    }
}

fn proven(presses: Option<Vec<Cell>>) -> Ordered {
    let solved = |presses: Vec<Cell>| {
        Ordered::Solved(Order {
            lower_bound: presses.len() as u64,
            presses,
        })
    };
    presses.map_or(Ordered::Blocked(Blocked::OutOfReach), solved)
}

impl Solver {
    /// Finds the shortest order of presses, or the best that `control` reaches before it is stopped. This
    /// is the way to solve a puzzle [`with_only`](Puzzle::with_only), and serves any other that does not
    /// [need moves](Puzzle::needs_moves).
    ///
    /// A puzzle with up to 26 lights is settled in about a second at worst. Past 128 buttons there is no
    /// search, and the order is proven only if it is as short as the free solution.
    ///
    /// # Errors
    /// Those of [`solve`](Self::solve). [`Stopped`](ErrorKind::Stopped) or [`Unmet`](ErrorKind::Unmet) if
    /// neither an order nor a proof that there is none was found.
    ///
    /// ```
    /// use alloff::lights::{Board, Goal, Only, Ordered, Puzzle, Rules, Solver};
    /// use alloff::Control;
    ///
    /// let start = Board::parse("100/000/000", 2)?;
    /// let solver = Solver::new(&Puzzle::grid(&start, Rules::default(), Goal::Off)?.with_only(Only::Lit)?)?;
    /// let Ordered::Solved(order) = solver.solve_in_order(&start, &mut Control::new())? else { panic!() };
    /// assert_eq!((order.presses.len(), order.presses[0], order.is_fewest()), (9, (0, 0), true));
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn solve_in_order(&self, start: &Board, control: &mut Control) -> Result<Ordered> {
        self.order(start, Aim::Fewest, control, &mut |_| {})
    }

    /// Like [`solve_in_order`](Self::solve_in_order). Before a long search, `show` is given the first order found.
    ///
    /// # Errors
    /// As for [`solve_in_order`](Self::solve_in_order).
    pub fn solve_in_order_watched(
        &self,
        start: &Board,
        control: &mut Control,
        mut show: impl FnMut(&Order),
    ) -> Result<Ordered> {
        self.order(start, Aim::Fewest, control, &mut show)
    }

    /// Like [`solve_in_order`](Self::solve_in_order), but it settles for the first order that it finds.
    ///
    /// # Errors
    /// As for [`solve_in_order`](Self::solve_in_order).
    pub fn solve_any_in_order(&self, start: &Board, control: &mut Control) -> Result<Ordered> {
        self.order(start, Aim::AnySolution, control, &mut |_| {})
    }

    pub(super) fn order(
        &self,
        start: &Board,
        aim: Aim,
        control: &mut Control,
        show: &mut dyn FnMut(&Order),
    ) -> Result<Ordered> {
        let check = |order: &Order| {
            let moves = Vec::from_iter(order.presses.iter().map(|&button| Move::new(button, 1)));
            replay::check_moves(self.puzzle(), start, &moves)?;
            replay::check_bound(order.lower_bound, moves.len() as u64)
        };
        let mut show_replayed = |order: &Order| {
            if check(order).is_ok() {
                show(order);
            }
        };
        let ordered = self.seek_order(start, aim, control, &mut show_replayed)?;
        match &ordered {
            Ordered::Solved(order) if self.puzzle().only().is_some() => check(order)?,
            Ordered::Blocked(_) => replay::check_blocked(self.puzzle(), start)?,
            // These are the free answer, which has been replayed.
            Ordered::Solved(_) | Ordered::Unsolvable(_) => {}
        }
        Ok(ordered)
    }

    fn seek_order(
        &self,
        start: &Board,
        aim: Aim,
        control: &mut Control,
        show: &mut dyn FnMut(&Order),
    ) -> Result<Ordered> {
        let puzzle = self.puzzle();
        puzzle.check_counted_in_presses()?;
        let free = match self.solve_freely(start, aim, control).map(Outcome::into_result)? {
            Ok(free) => free,
            Err(witness) => return Ok(Ordered::Unsolvable(witness)),
        };
        if puzzle.is_solved(start) {
            return Ok(proven(Some(Vec::new())));
        }
        let Some(only) = puzzle.only() else {
            let presses = free
                .presses
                .nonzero()
                .flat_map(|(row, column, times)| vec![(row, column); times.into()]);
            return Ok(Ordered::Solved(Order {
                presses: presses.collect(),
                lower_bound: free.lower_bound,
            }));
        };
        let links = self.links();
        let works = links.working_on(start, only);
        let useful = match links.useful(&works, &links.working_last(puzzle, only)) {
            Ok(useful) => useful,
            Err(blocked) => return Ok(Ordered::Blocked(blocked)),
        };
        if useful.len() < links.cells.len() {
            let fewer = Self::new_under(&with_these_alone(puzzle, &useful)?, control)?;
            let outcome = fewer.seek_order(start, aim, control, show)?;
            return Ok(if matches!(outcome, Ordered::Unsolvable(_)) {
                proven(None)
            } else {
                outcome
            });
        }

        let mut random = Random::new(0);
        let tries = (0..(GREEDY_BUTTONS / links.cells.len()).clamp(2, 32))
            .filter_map(|_| greedy::order(links, &works, &free.presses, &mut random));
        let best = tries.min_by_key(Vec::len).map(|presses| Order {
            presses,
            lower_bound: free.lower_bound,
        });
        match best {
            Some(best) if aim == Aim::AnySolution || best.is_fewest() => Ok(Ordered::Solved(best)),
            best => {
                if let Some(best) = &best {
                    show(best);
                }
                self.shortest(start, &works, free, best, control)
            }
        }
    }

    fn shortest(
        &self,
        start: &Board,
        works: &[bool],
        free: super::Solution,
        best: Option<Order>,
        control: &mut Control,
    ) -> Result<Ordered> {
        let links = self.links();
        let has_atlas = self.board_bits() <= MOST_ATLAS_BITS;
        let most = best.as_ref().map_or(u64::MAX, |best| best.presses.len() as u64);
        let mut lower_bound = free.lower_bound;
        let mut settle = || -> Result<Option<Ordered>> {
            if best.is_none()
                && !has_atlas
                && let Some(order) = walk::explore(self.puzzle(), start, &mut control.meter(Stage::Searching))?
            {
                return Ok(Some(proven(order)));
            }
            if links.cells.len() <= heaps::MOST_BUTTONS {
                let quiet = self.quiet(&mut super::fewest::Tracker::new(
                    control,
                    free.presses.total(),
                    lower_bound,
                ))?;
                let patience = if has_atlas { HEAPS_BEFORE_ATLAS } else { u64::MAX };
                let mut search = heaps::Search::new(links, works, patience, control.meter(Stage::Searching));
                if let Some(order) = search.shortest(&free.presses, quiet.rows(), &mut lower_bound, most)? {
                    return Ok(Some(proven(Some(order))));
                }
            }
            if !has_atlas || lower_bound == most {
                return Ok(None);
            }
            Ok(Some(proven(
                self.atlas(&mut control.meter(Stage::Searching))?.order(start),
            )))
        };
        match (settle(), best) {
            (Ok(Some(settled)), _) => Ok(settled),
            (Err(error), _) if error.kind() != ErrorKind::Stopped => Err(error),
            (_, Some(best)) => Ok(Ordered::Solved(Order { lower_bound, ..best })),
            (Err(_), None) => Err(error!(OrderStopped)),
            (Ok(None), None) => Err(error!(NoOrderFound)),
        }
    }
}

fn with_these_alone(puzzle: &Puzzle, buttons: &[Cell]) -> Result<Puzzle> {
    let mut mask = Board::off(puzzle.rows(), puzzle.columns(), 2)?;
    for &(row, column) in buttons {
        mask.set(row, column, 1)?;
    }
    puzzle.clone().with_buttons(&mask)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lights::reach::Links;
    use crate::lights::{Generator, Goal, Only, Rule, Rules};

    /// The public tests reach the atlas first on the hardest boards, so here the two methods meet on them.
    #[test]
    fn heaps_agree_with_the_atlas_on_the_hardest_boards() {
        for (rule, goal) in [
            (Rule::Plus, Goal::Off),
            (Rule::Hex, Goal::Same),
            (Rule::Triangle, Goal::Off),
        ] {
            let puzzle = Puzzle::rectangle(4, 5, 2, Rules::default().with_rule(rule), goal).unwrap();
            let solver = Solver::new(&puzzle.with_only(Only::Lit).unwrap()).unwrap();
            let mut control = Control::new();
            let worst = solver.atlas(&mut control.meter(Stage::Searching)).unwrap().counts.len() as u64 - 1;
            for presses in worst - 6..=worst {
                let start = Generator::new(&solver, 1)
                    .unwrap()
                    .with_presses(presses)
                    .next_board(&mut control)
                    .unwrap();
                let free = solver
                    .solve_freely(&start, Aim::Fewest, &mut control)
                    .unwrap()
                    .into_result()
                    .unwrap();
                let quiet = solver
                    .quiet(&mut crate::lights::fewest::Tracker::new(&mut control, 0, 0))
                    .unwrap();
                let links = Links::new(solver.puzzle());
                let works = links.working_on(&start, Only::Lit);
                let mut search = heaps::Search::new(&links, &works, u64::MAX, control.meter(Stage::Searching));
                let order = search
                    .shortest(&free.presses, quiet.rows(), &mut 0, u64::MAX)
                    .unwrap()
                    .unwrap();
                assert_eq!(order.len() as u64, presses);
            }
        }
    }
}
