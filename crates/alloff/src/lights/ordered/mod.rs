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
use super::moves::Depth;
use super::outcome::{Outcome, Solution};
use super::reach::Blocked;
use super::solver::{FreeSolution, Show, Solver};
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

impl Solver {
    fn ordered(&self, order: &[Cell], lower_bound: u64) -> Result<Solution> {
        let moves = order.iter().map(|&button| Move::new(button, 1));
        Solution::of_order(self.puzzle(), moves.collect(), lower_bound)
    }

    /// The outcome of a search that tried everything, and found this shortest order or none.
    fn proven(&self, order: Option<Vec<Cell>>) -> Result<Outcome> {
        Ok(match order {
            Some(order) => self.ordered(&order, order.len() as u64)?.into(),
            None => Outcome::Blocked(Blocked::OutOfReach),
        })
    }

    /// Finds an order for a board that `free` would solve if every button always worked.
    pub(super) fn put_in_order(
        &self,
        start: &Board,
        free: FreeSolution,
        depth: Depth,
        control: &mut Control,
        show: Show,
    ) -> Result<Outcome> {
        let puzzle = self.puzzle();
        let only = puzzle.only().expect("order matters in this puzzle");
        if puzzle.is_solved(start) {
            return self.proven(Some(Vec::new()));
        }
        let links = self.links();
        let works = links.working_on(start, only);
        let useful = match links.useful(&works, &links.working_last(puzzle, only)) {
            Ok(useful) => useful,
            Err(blocked) => return Ok(Outcome::Blocked(blocked)),
        };
        if useful.len() < links.cells.len() {
            let fewer = Self::new(&with_these_alone(puzzle, &useful)?)?;
            return match fewer.search(start, depth, control, show)? {
                Outcome::Fewest(found) | Outcome::BestFound(found) => {
                    Ok(Solution::of_order(puzzle, found.moves().collect(), found.lower_bound())?.into())
                }
                Outcome::Unsolvable(_) => self.proven(None),
                blocked @ Outcome::Blocked(_) => Ok(blocked),
            };
        }

        let mut random = Random::new(0);
        let tries = (0..(GREEDY_BUTTONS / links.cells.len()).clamp(2, 32))
            .filter_map(|_| greedy::order(links, &works, &free.presses, &mut random));
        let best = tries.min_by_key(Vec::len);
        if let Some(order) = &best {
            let solution = self.ordered(order, free.lower_bound)?;
            if depth == Depth::AnySolution || solution.is_fewest() {
                return Ok(solution.into());
            }
            if let Some(show) = show {
                show(solution);
            }
        }
        self.shortest(start, &works, free, best, control)
    }

    fn shortest(
        &self,
        start: &Board,
        works: &[bool],
        free: FreeSolution,
        best: Option<Vec<Cell>>,
        control: &mut Control,
    ) -> Result<Outcome> {
        let links = self.links();
        let has_atlas = self.board_bits() <= MOST_ATLAS_BITS;
        let most = best.as_ref().map_or(u64::MAX, |best| best.len() as u64);
        let mut lower_bound = free.lower_bound;
        let mut settle = || -> Result<Option<Outcome>> {
            if best.is_none()
                && !has_atlas
                && let Some(order) = walk::explore(self.puzzle(), start, &mut control.meter(Stage::Searching))?
            {
                return self.proven(order).map(Some);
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
                    return self.proven(Some(order)).map(Some);
                }
            }
            if !has_atlas || lower_bound == most {
                return Ok(None);
            }
            let atlas = self.atlas(&mut control.meter(Stage::Searching))?;
            self.proven(atlas.order(start)).map(Some)
        };
        match (settle(), best) {
            (Ok(Some(settled)), _) => Ok(settled),
            (Err(error), _) if error.kind() != ErrorKind::Stopped => Err(error),
            (_, Some(best)) => Ok(self.ordered(&best, lower_bound)?.into()),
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
            let solver = Solver::prepared(&puzzle.with_only(Only::Lit).unwrap());
            let mut control = Control::new();
            let worst = solver.atlas(&mut control.meter(Stage::Searching)).unwrap().counts.len() as u64 - 1;
            for presses in worst - 6..=worst {
                let start = Generator::new(&solver, 1)
                    .unwrap()
                    .with_presses(presses)
                    .next_board(&mut control)
                    .unwrap();
                let free = solver
                    .solve_freely(&start, Depth::FewestCount, &mut control, None)
                    .unwrap()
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
