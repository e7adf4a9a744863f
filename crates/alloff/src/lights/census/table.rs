//! An exact table of the boards by their fewest presses, by whichever method costs least.

use super::ledger::Ledger;
use super::regions::{Regions, RegionsPlan};
use crate::algebra::vector::Vector;
use crate::control::{Control, Meter};
use crate::error::Result;
use crate::lights::atlas::Atlas;
use crate::lights::fewest::Tracker;
use crate::lights::solver::Solver;
use dashu_int::UBig;

/// An atlas of 2 to this power of boards takes 1 GiB. It is the same on every platform, as seeds must be.
const MOST_ATLAS_BITS: u64 = 30;
const MOST_LEDGER_BOARDS: f64 = (1 << 26) as f64;
/// Costs are in about nanoseconds of one core.
const REACH: f64 = 1e11;

pub enum CensusMethod {
    Atlas,
    Ledger,
    Regions(RegionsPlan),
}

pub enum Table<'a> {
    Atlas(&'a Atlas),
    Ledger(Ledger),
    Regions(Regions<'a>),
}

impl std::fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Table")
    }
}

impl CensusMethod {
    pub fn cheapest(solver: &Solver, control: &mut Control) -> Result<Option<Self>> {
        let puzzle = solver.puzzle();
        let buttons = puzzle.working.count() as f64;
        let boards = solver.boards_as_float();
        let mut plans = Vec::new();
        if puzzle.states() == 2 && solver.board_bits() <= MOST_ATLAS_BITS {
            plans.push((boards / 64.0 * buttons * solver.board_bits() as f64, Self::Atlas));
        } else if puzzle.states() > 2 && boards <= MOST_LEDGER_BOARDS {
            plans.push((Ledger::nanoseconds(solver), Self::Ledger));
        }
        if puzzle.only().is_none() {
            let mut tracker = Tracker::new(control, 0, 0);
            let regions = solver
                .parts(&mut tracker)?
                .and_then(|parts| RegionsPlan::new(puzzle, &parts));
            plans.extend(regions.map(|plan| (plan.cost, Self::Regions(plan))));
        }
        let in_reach = plans.into_iter().filter(|(cost, _)| *cost <= REACH);
        Ok(in_reach.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, plan)| plan))
    }
}

impl<'a> Table<'a> {
    pub fn new(solver: &'a Solver, plan: CensusMethod, meter: &mut Meter) -> Result<Self> {
        Ok(match plan {
            CensusMethod::Atlas => Self::Atlas(solver.atlas(meter)?),
            CensusMethod::Ledger => Self::Ledger(Ledger::new(solver.puzzle(), meter)?),
            CensusMethod::Regions(plan) => Self::Regions(Regions::new(solver.puzzle(), plan, meter)?),
        })
    }

    /// From no presses to the most that any board needs.
    pub fn counts(&self) -> Vec<UBig> {
        match self {
            Self::Atlas(Atlas { counts, .. }) | Self::Ledger(Ledger { counts, .. }) => {
                counts.iter().map(|&count| count.into()).collect()
            }
            Self::Regions(regions) => regions.counts(),
        }
    }

    /// The lights of a board that needs the most.
    pub fn hardest(&self) -> Result<Vector> {
        const SOME: &str = "a table ends at a number of presses that some board needs";
        match self {
            Self::Atlas(atlas) => {
                Ok(atlas.lights(atlas.numbers(Some(atlas.counts.len() as u64 - 1)).next().expect(SOME)))
            }
            Self::Ledger(ledger) => Ok(ledger.needing(ledger.counts.len() as u64 - 1).next().expect(SOME)),
            Self::Regions(regions) => regions.hardest(),
        }
    }

    /// Offers the lights of each board that needs exactly `presses`, perhaps several times, while `take` says yes.
    /// Returns whether they were all offered.
    pub fn offer(&self, presses: u64, take: &mut dyn FnMut(Vector) -> bool, meter: &mut Meter) -> Result<bool> {
        match self {
            Self::Atlas(atlas) => Ok(atlas
                .numbers(Some(presses))
                .map(|number| atlas.lights(number))
                .all(take)),
            Self::Ledger(ledger) => Ok(ledger.needing(presses).all(take)),
            Self::Regions(regions) => regions.offer(presses, take, meter),
        }
    }
}
