//! The shortest path from a position to the goal, when the ends stop.
//!
//! A *position* is the state of every light, and an edge is a whole move. The net presses of each button must solve the
//! [`equations`] over the whole numbers. On most real locks that settles them, or leaves one choice in a
//! [`family`] of buttons, and so gives a lower bound at every position. One [`search`] then runs up to three times, and each run prunes by the best path so far:
//!
//! 1. Greedily, for any path.
//! 2. By A* on the count that is made least. Ties go to the position nearest the goal, so this is quick when the
//!    bound can be met. A small lock skips it.
//! 3. By A* on both counts, which settles the ties.
//!
//! Time: at worst linear in the positions that can be reached. Memory: [`POSITION_BYTES`](crate::limits::POSITION_BYTES).

mod equations;
mod family;
mod lock;
mod search;

pub use lock::Lock;

use super::Depth;
use crate::control::{Control, Stage};
use crate::error::{Result, error};
use crate::lights::model::{Board, Puzzle};
use crate::lights::outcome::{Outcome, Solution};
use crate::lights::reach::Blocked;
use crate::limits;
use search::{Ending, Order, Search};

/// A lock with no more positions than this is settled in well under a second, whatever the order of the search.
const MOST_POSITIONS_OF_A_SMALL_LOCK: f64 = 1e6;
/// The greedy search gets this share of the memory at first, since A* may find a path where it does not.
const GREEDY_SHARE: u64 = 8;

pub fn solve(puzzle: &Puzzle, lock: &Lock, start: &Board, depth: Depth, control: &mut Control) -> Result<Outcome> {
    solve_within(limits::POSITION_BYTES, puzzle, lock, start, depth, control)
}

fn solve_within(
    bytes: u64,
    puzzle: &Puzzle,
    lock: &Lock,
    start: &Board,
    depth: Depth,
    control: &mut Control,
) -> Result<Outcome> {
    let states: Vec<u8> = (0..start.columns()).map(|light| start.cells.get(light)).collect();
    if let Some(blocked) = lock.why_blocked(&states) {
        return Ok(Outcome::Blocked(blocked));
    }
    let mut search = Search::new(lock, &states, control.meter(Stage::Searching));
    let mut ending = search.run(Order::Greedy, bytes / GREEDY_SHARE);
    let is_small = lock.positions() <= MOST_POSITIONS_OF_A_SMALL_LOCK;
    let orders: &[Order] = match depth {
        Depth::AnySolution if search.best.is_some() => &[],
        Depth::AnySolution => &[Order::Greedy],
        Depth::FewestCount => &[Order::Count],
        Depth::FewestAndTies if is_small => &[Order::CountAndTies],
        Depth::FewestAndTies => &[Order::Count, Order::CountAndTies],
    };
    if ending == Ending::OutOfMemory {
        ending = Ending::Found;
    }
    for &order in orders {
        if ending != Ending::Found {
            break;
        }
        ending = search.run(order, bytes);
    }
    match (search.best, ending) {
        (Some(moves), _) => Ok(Solution::of_order(puzzle, moves, search.lower_bound)?.into()),
        (None, Ending::NoPath) => Ok(Outcome::Blocked(Blocked::OutOfReach)),
        (None, Ending::Stopped) => Err(error!(PositionsStopped)),
        (None, _) => Err(error!(TooManyPositions)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;
    use crate::lights::{Ends, Fewest, Goal, MatrixRows, Mechanism, Reader, Wiring};

    #[test]
    fn a_search_that_runs_out_of_memory_claims_only_what_it_proved() {
        let labels = "1..7".parse().unwrap();
        let table = "1 0 0 -1 0 0/1 1 0 0 -1 0/0 0 1 0 0 1/-1 -1 0 1 -1 0/0 0 -1 -1 1 0/0 0 0 -1 0 1";
        let wiring = Wiring::from_matrix(table, MatrixRows::Buttons, &labels).unwrap();
        let sliders = Mechanism::default()
            .with_both_ways(true)
            .with_ends(Ends::Stop)
            .with_fewest(Fewest::Moves);
        let puzzle = Puzzle::wired(wiring, Goal::Off).unwrap().with_goal_state(3).unwrap();
        let puzzle = puzzle.with_mechanism(sliders).unwrap();
        let start = Reader::labelled(&labels).read("147353").unwrap();
        let lock = Lock::new(&puzzle, &mut Control::new().meter(Stage::Searching)).unwrap();
        let mut endings = std::collections::BTreeSet::new();
        for bits in 6..24 {
            endings.insert(
                match solve_within(
                    1 << bits,
                    &puzzle,
                    &lock,
                    &start,
                    Depth::FewestAndTies,
                    &mut Control::new(),
                ) {
                    Ok(Outcome::Fewest(found) | Outcome::BestFound(found)) => {
                        assert!((found.lower_bound()..=found.count()).contains(&14));
                        assert!(puzzle.is_solved(&puzzle.play_moves(&start, found.order().unwrap()).unwrap()));
                        if found.is_fewest() { "proven" } else { "unproven" }
                    }
                    Err(error) if error.kind() == ErrorKind::Limit => "none found",
                    other => panic!("{other:?}"),
                },
            );
        }
        assert!(
            endings.contains("none found") && endings.contains("proven"),
            "{endings:?}"
        );
    }
}
