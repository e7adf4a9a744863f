//! A hard board with its proven fewest presses, and a number that no board passes.
//!
//! The parts of a puzzle add up. A two-state part with few quiet patterns is a problem on [`signs`](super::signs),
//! which [`tabu`] and [`tower`] attack in turn with growing budgets. Anything else is climbed with the solver,
//! under the mean of a board's solutions.

use super::signs::{self, Signs};
use super::tower::{self, Verdict};
use super::{Census, tabu};
use crate::algebra::vector::Vector;
use crate::control::{Control, Meter, Stage};
use crate::error::{ErrorKind, Result, error};
use crate::lights::fewest::Tracker;
use crate::lights::model::{Board, Goal, Only};
use crate::lights::moves::Depth;
use crate::lights::outcome::Outcome;
use crate::lights::solver::Solver;
use crate::random::Random;

/// The word operations that each method gets at first, and at most.
const FIRST_BUDGET: usize = 1 << 20;
const MOST_BUDGET: usize = 1 << 31;
/// A run of the tabu search takes at most this many steps for each region.
const STEPS_FOR_A_REGION: usize = 40;
/// A bound of more bits than this would not be exact as a number in JSON, and would say nothing useful.
const MOST_JSON_BITS: u64 = 53;

pub struct Bounds<'a> {
    solver: &'a Solver,
    random: Random,
    /// The presses that make the hardest board so far, but for those of the `signs`.
    presses: Vector,
    /// That board, once it has been made.
    hardest: Option<Board>,
    worst: u64,
    at_most: Option<u64>,
    /// If there are any, they are all the parts.
    signs: Vec<Signs>,
}

impl<'a> Bounds<'a> {
    pub fn new(solver: &'a Solver) -> Result<Self> {
        let puzzle = solver.puzzle();
        let at_most = match puzzle.only() {
            None => Some(puzzle.working.count() * u64::from(puzzle.states() - 1)),
            // A shortest order meets no board twice.
            Some(_) => (solver.board_bits() <= MOST_JSON_BITS).then(|| (1 << solver.board_bits()) - 1),
        };
        Ok(Self {
            solver,
            random: Random::new(0),
            presses: puzzle.buttons.zeros()?,
            hardest: None,
            worst: 0,
            at_most,
            signs: Vec::new(),
        })
    }

    /// Finds the bounds that need no search.
    pub fn begin(&mut self, control: &mut Control) -> Result<()> {
        self.bound_at_once(control)?;
        if self.is_huge() {
            self.hardest = Some(self.board(&self.presses, control)?);
        }
        Ok(())
    }

    /// Whether making one board may take longer than the caller is willing to wait.
    fn is_huge(&self) -> bool {
        self.solver.puzzle().lights.check_general_size().is_err()
    }

    fn bound_at_once(&mut self, control: &mut Control) -> Result<()> {
        let puzzle = self.solver.puzzle();
        let mut tracker = Tracker::new(control, 0, 0);
        let mean = self
            .solver
            .quiet(&mut tracker)?
            .most_needed(puzzle.working.count(), puzzle.states());
        if let Some(only) = puzzle.only() {
            // The greedy order then never fails, and makes at most a detour of two for each press.
            let is_easy = only == Only::Lit
                && *puzzle.goal() == Goal::Off
                && puzzle.dead_buttons() == 0
                && self.solver.links().is_mutual();
            self.at_most = self.at_most.into_iter().chain(is_easy.then_some(3 * mean)).min();
            return Ok(());
        }
        self.at_most = Some(mean);
        let Some(parts) = self.solver.parts(&mut tracker)? else {
            return Ok(());
        };
        puzzle.working.advance_all(&mut self.presses, puzzle.states() - 1);
        for &place in parts.iter().flat_map(|part| &part.places) {
            self.presses.set(place as usize, 0);
        }
        self.worst = self.presses.total();
        if puzzle.states() == 2 && parts.iter().all(|part| part.rows.len() <= signs::MOST_PATTERNS) {
            self.signs = parts.iter().map(Signs::new).collect();
            self.add_up();
        }
        Ok(())
    }

    fn add_up(&mut self) {
        let total = |peak: fn(&Signs) -> i32| {
            self.presses.total()
                + self
                    .signs
                    .iter()
                    .map(|signs| signs.presses_at(peak(signs)))
                    .sum::<u64>()
        };
        self.worst = total(|signs| signs.peak);
        self.at_most = Some(total(|signs| signs.least_peak));
    }

    pub fn show(&self, meter: &mut Meter) {
        meter.set_bounds(self.worst, self.at_most.unwrap_or(u64::MAX));
    }

    /// Searches until the bounds meet.
    pub fn close(&mut self, control: &mut Control) -> Result<()> {
        let mut budget = FIRST_BUDGET;
        while Some(self.worst) != self.at_most {
            if self.signs.is_empty() {
                self.climb(control)?;
                continue;
            }
            let mut meter = control.meter(Stage::Counting);
            self.show(&mut meter);
            let narrowed = self
                .signs
                .iter_mut()
                .try_for_each(|signs| narrow(signs, budget, &mut self.random, &mut meter));
            self.add_up();
            narrowed?;
            budget = (budget + budget / 2).min(MOST_BUDGET);
        }
        Ok(())
    }

    /// The proven fewest for a board, if it can be solved.
    fn fewest(&self, board: &Board, control: &mut Control) -> Result<Option<u64>> {
        let found = match self.solver.search(board, Depth::FewestCount, control, None) {
            Ok(Outcome::Fewest(solution)) => Some(solution.total()),
            Err(error) if error.kind() == ErrorKind::Bug => return Err(error),
            _ => None,
        };
        let mut meter = control.meter(Stage::Counting);
        self.show(&mut meter);
        meter.report()?;
        Ok(found)
    }

    /// Changes one press at a time, from the hardest board so far, and keeps what is no easier.
    fn climb(&mut self, control: &mut Control) -> Result<()> {
        let puzzle = self.solver.puzzle();
        let working = &puzzle.working;
        let buttons = working.count() as usize;
        // With no holes a button's place follows from its number, and the list would be too long for a huge board.
        let listed = working.holes.is_some().then(|| Vec::from_iter(working.places()));
        let place_of = |button: usize| match &listed {
            Some(places) => places[button],
            None => working.place(button / working.columns, button % working.columns),
        };
        let states = usize::from(puzzle.states());
        if buttons == 0 {
            return Err(error!(Stopped));
        }
        let mut presses = self.presses.clone();
        let mut height = self.worst;
        for _ in 0..8 * buttons {
            let mut next = presses.clone();
            next.advance(place_of(self.random.below(buttons)), 1 + self.random.below(states - 1));
            let board = self.board(&next, control)?;
            let Some(fewest) = self.fewest(&board, control)? else {
                continue;
            };
            // A rare step down gets off a local peak.
            if fewest >= height || self.random.below(buttons) == 0 {
                presses = next;
                height = fewest;
                if height >= self.worst {
                    self.presses = presses.clone();
                    self.hardest = Some(board);
                    self.worst = height;
                }
            }
            if Some(self.worst) == self.at_most {
                break;
            }
        }
        Ok(())
    }

    /// The board that these presses solve freely.
    fn board(&self, presses: &Vector, control: &mut Control) -> Result<Board> {
        let puzzle = self.solver.puzzle();
        let mut meter = control.meter(Stage::Counting);
        self.show(&mut meter);
        puzzle.undo(presses, &puzzle.nth_goal(0), &mut meter)
    }

    pub fn into_census(mut self) -> Result<Census> {
        for signs in &self.signs {
            signs.press_best(&mut self.presses);
        }
        let hardest = match self.hardest.take() {
            Some(hardest) => hardest,
            None if self.is_huge() => return Err(error!(Stopped)),
            None => self.board(&self.presses, &mut Control::new())?,
        };
        Ok(Census {
            boards: None,
            hardest,
            worst: self.worst,
            at_most: self.at_most,
        })
    }
}

fn narrow(signs: &mut Signs, budget: usize, random: &mut Random, meter: &mut Meter) -> Result<()> {
    let run = STEPS_FOR_A_REGION * signs.regions.len();
    let mut steps = (budget >> signs.patterns).max(run / 8);
    while steps > 0 && signs.peak > signs.least_peak {
        tabu::search(signs, steps.min(run), random, meter)?;
        steps = steps.saturating_sub(run);
    }
    while signs.peak > signs.least_peak {
        match tower::decide(signs, signs.least_peak, budget, random, meter)? {
            Verdict::Found(sums) => signs.offer(&sums),
            Verdict::None => signs.least_peak += 2,
            Verdict::Unknown => break,
        }
    }
    Ok(())
}
