//! The shortest path from a position to the goal, when the ends stop.
//!
//! A *position* is the state of every light, and an edge is a whole move. The puzzle falls into [`parts`], each a
//! [`Lock`]. Every lock goes through three stages, and none begins a stage before all have had the one before:
//!
//! 1. Any path. The [`net`] presses must solve the [`equations`] over the whole numbers, and their lightest solution
//!    can usually be put in an [`order`], which then has the fewest presses. Otherwise a greedy [`search`] finds a path.
//! 2. A proof, if there is none yet: by more of the equations' solutions, and then by A* on the count that is made least.
//!    Its estimate is the net presses where the equations settle them, or leave one choice in a [`family`] of buttons.
//! 3. The ties, by A* on both counts. That has a short budget, except on a small lock with such an estimate, which
//!    goes from the greedy search straight to this stage.
//!
//! Time: at worst linear in the positions that can be reached. Memory: [`POSITION_BYTES`](crate::limits::POSITION_BYTES).

mod equations;
mod family;
mod lock;
mod net;
mod order;
mod parts;
mod search;

pub use lock::Lock;
pub use parts::locks;

use super::Depth;
use crate::control::{Control, Meter, Stage, Stopped};
use crate::error::{Result, error};
use crate::lights::model::{Board, Puzzle};
use crate::lights::outcome::{Outcome, Solution};
use crate::lights::reach::Blocked;
use crate::limits;
use net::Net;
use search::{Allowance, Ending, Order, Search};

/// A lock with no more positions than this is settled in well under a second, whatever the order of the search.
const MOST_POSITIONS_OF_A_SMALL_LOCK: f64 = 1e6;
/// The greedy search gets this share of the memory at first, since A* may find a path where it does not.
const GREEDY_SHARE: u64 = 8;
/// The word operations for the net presses before any search of positions, which take about a tenth of a second.
const FIRST_NET_WORK: usize = 1 << 27;
/// The word operations for the ties. Up to about a dozen sliders they are often settled, so those get more.
const TIE_WORK: u64 = 1 << 18;
const TIE_WORK_OF_A_MIDDLING_LOCK: u64 = 1 << 24;
const MOST_POSITIONS_OF_A_MIDDLING_LOCK: f64 = 1e8;

pub fn solve(puzzle: &Puzzle, locks: &[Lock], start: &Board, depth: Depth, control: &mut Control) -> Result<Outcome> {
    solve_within(limits::POSITION_BYTES, puzzle, locks, start, depth, control)
}

/// Why the stages end before their time.
enum Halt {
    Blocked(Blocked),
    Stopped,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

type Staged = std::result::Result<(), Halt>;

/// One lock on its way through the stages.
struct Solving<'a> {
    search: Search<'a>,
    net: Option<Net<'a>>,
    bytes: u64,
}

impl Solving<'_> {
    fn is_small(&self) -> bool {
        self.search.lock.positions() <= MOST_POSITIONS_OF_A_SMALL_LOCK
    }

    fn is_small_and_determined(&self) -> bool {
        self.is_small() && self.search.lock.is_determined
    }

    fn run(&mut self, order: Order, bytes: u64, work: u64, meter: &mut Meter) -> Staged {
        match self.search.run(order, Allowance { bytes, work }, meter) {
            Ending::Found | Ending::Spent => Ok(()),
            Ending::NoPath => Err(Halt::Blocked(Blocked::OutOfReach)),
            Ending::Stopped => Err(Halt::Stopped),
        }
    }

    fn try_net_presses(&mut self, budget: usize, meter: &mut Meter) -> Staged {
        let Some(net) = &mut self.net else { return Ok(()) };
        let blocked = net.go_on(budget, &mut self.search, meter)?;
        blocked.map_or(Ok(()), |why| Err(Halt::Blocked(why)))
    }

    fn find_any(&mut self, meter: &mut Meter) -> Staged {
        if self.search.best.is_none() && !self.is_small_and_determined() {
            self.net = Some(Net::new(self.search.lock, &mut self.search, meter)?.map_err(Halt::Blocked)?);
            self.try_net_presses(FIRST_NET_WORK, meter)?;
        }
        if self.search.best.is_none() {
            self.run(Order::Greedy, self.bytes / GREEDY_SHARE, u64::MAX, meter)?;
        }
        Ok(())
    }

    fn prove(&mut self, depth: Depth, meter: &mut Meter) -> Staged {
        let is_done = |search: &Search| search.is_proven() || (depth == Depth::AnySolution && search.best.is_some());
        if !is_done(&self.search) && !self.is_small() {
            self.try_net_presses(usize::MAX, meter)?;
        }
        self.net = None;
        let order = match depth {
            _ if is_done(&self.search) => return Ok(()),
            Depth::AnySolution => Order::Greedy,
            Depth::FewestAndTies if self.is_small_and_determined() => return Ok(()),
            Depth::FewestCount | Depth::FewestAndTies => Order::Count,
        };
        self.run(order, self.bytes, u64::MAX, meter)
    }

    fn settle_ties(&mut self, meter: &mut Meter) -> Staged {
        let lock = self.search.lock;
        let work = if self.is_small_and_determined() {
            u64::MAX
        } else if self.is_small() || (lock.is_determined && lock.positions() <= MOST_POSITIONS_OF_A_MIDDLING_LOCK) {
            TIE_WORK_OF_A_MIDDLING_LOCK
        } else {
            TIE_WORK
        };
        self.run(Order::CountAndTies, self.bytes, work, meter)
    }
}

/// Takes every lock through one stage.
fn run_stage<'a>(
    all: &mut [Solving<'a>],
    meter: &mut Meter,
    stage: impl Fn(&mut Solving<'a>, &mut Meter) -> Staged,
) -> Staged {
    let bounds = |each: &Solving| [each.search.lower_bound, each.search.best_count().unwrap_or(0)];
    let mut whole = [0, 1].map(|side| all.iter().map(|each| bounds(each)[side]).sum::<u64>());
    for each in all {
        each.search.others = [0, 1].map(|side| whole[side] - bounds(each)[side]);
        each.search.tell_bounds(meter);
        stage(each, meter)?;
        whole = [0, 1].map(|side| each.search.others[side] + bounds(each)[side]);
    }
    Ok(())
}

fn solve_within(
    bytes: u64,
    puzzle: &Puzzle,
    locks: &[Lock],
    start: &Board,
    depth: Depth,
    control: &mut Control,
) -> Result<Outcome> {
    let mut all = Vec::new();
    for lock in locks {
        let states = Vec::from_iter(lock.lights.iter().map(|&light| start.cells.get(light)));
        if let Some(blocked) = lock.why_blocked(&states) {
            return Ok(Outcome::Blocked(blocked));
        }
        let search = Search::new(lock, states);
        all.push(Solving {
            search,
            net: None,
            bytes,
        });
    }
    let meter = &mut control.meter(Stage::Searching);
    let mut ending = run_stage(&mut all, meter, Solving::find_any);
    ending = ending.and_then(|()| run_stage(&mut all, meter, |each, meter| each.prove(depth, meter)));
    if depth == Depth::FewestAndTies {
        ending = ending.and_then(|()| run_stage(&mut all, meter, Solving::settle_ties));
    }
    let lower_bound = all.iter().map(|each| each.search.lower_bound).sum();
    let paths: Option<Vec<_>> = all.into_iter().map(|each| each.search.best).collect();
    match (paths, ending) {
        (Some(paths), _) => Ok(Solution::of_order(puzzle, paths.concat(), lower_bound)?.into()),
        (None, Err(Halt::Blocked(why))) => Ok(Outcome::Blocked(why)),
        (None, Err(Halt::Stopped)) => Err(error!(PositionsStopped)),
        (None, Ok(())) => Err(error!(TooManyPositions)),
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
        let lock = locks(&puzzle, &mut Control::new().meter(Stage::Searching)).unwrap();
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
