//! The fewest moves for a wiring whose buttons fall into two halves that share few lights, as the two sides of Rubik's
//! Clock share only their corner dials.
//!
//! Each half must bring its *own* lights, which the other half cannot reach, to the goal. It tries the sets of its
//! buttons by rising size, and elimination gives every way in which a set does that. A table keeps the cheapest way for
//! each change to the *shared* lights, and the two tables are joined on that change. The search ends when a larger set
//! on either side, together with the smallest that serves the other side, would be too many moves.
//!
//! Time: at worst linear in the sets of each half's buttons, and in the ways to solve its own lights.

use super::prices::Prices;
use super::{Cost, Depth, count_of};
use crate::algebra::echelon::{Echelon, Odometer};
use crate::algebra::vector::Vector;
use crate::control::{Meter, Run};
use crate::lights::model::{Fewest, Goal, Wiring};
use crate::lights::solver::Solver;

/// The sets of a larger half are too many to try.
const MOST_BUTTONS_IN_A_HALF: usize = 24;
/// Each light is tried as the centre of a half, which would take long on a larger wiring.
const MOST_LIGHTS: usize = 64;
/// A table has an entry for each change to the shared lights, and no more than this.
const MOST_SHARED_CHANGES: usize = 1 << 18;
/// About the word operations that it takes to add a button to a set.
const WORK_FOR_A_SET: usize = 256;

/// The two halves of a wiring. Free lights are left out.
pub struct Split<'a> {
    wiring: &'a Wiring,
    buttons: [Vec<usize>; 2],
    own_lights: [Vec<usize>; 2],
    shared_lights: Vec<usize>,
}

impl<'a> Split<'a> {
    /// The split that shares the fewest lights, if this method suits the puzzle.
    pub fn of(solver: &'a Solver) -> Option<Self> {
        let puzzle = solver.puzzle();
        let wiring = puzzle.wiring()?;
        let is_small = wiring.lights().len() <= MOST_LIGHTS && wiring.buttons().len() <= 2 * MOST_BUTTONS_IN_A_HALF;
        let is_whole = puzzle.dead_buttons() == 0 && *puzzle.goal() != Goal::Same;
        if !is_small || !is_whole || puzzle.mechanism().fewest() != Fewest::Moves {
            return None;
        }
        let lights = Vec::from_iter((0..wiring.lights().len()).filter(|&light| !puzzle.is_free(0, light)));
        let splits = lights.iter().map(|&centre| Self::around(centre, &lights, wiring));
        splits
            .filter(|split| split.is_worth_searching(solver.count().bits()))
            .min_by_key(|split| split.shared_lights.len())
    }

    /// The buttons that reach the light `centre`, and the rest.
    fn around(centre: usize, lights: &[usize], wiring: &'a Wiring) -> Self {
        let is_a_change = |steps: i64| steps % i64::from(wiring.states) != 0;
        let reaches = |button, light| {
            wiring
                .links(button)
                .any(|(reached, steps)| reached == light && is_a_change(steps))
        };
        let (near, far) = (0..wiring.buttons().len()).partition(|&button| reaches(button, centre));
        let mut split = Self {
            wiring,
            buttons: [near, far],
            own_lights: Default::default(),
            shared_lights: Vec::new(),
        };
        for &light in lights {
            let is_reached_by = |half: &Vec<usize>| half.iter().any(|&button| reaches(button, light));
            match split.buttons.each_ref().map(is_reached_by) {
                [true, true] => split.shared_lights.push(light),
                [true, false] => split.own_lights[0].push(light),
                [false, true] => split.own_lights[1].push(light),
                [false, false] => {}
            }
        }
        split
    }

    /// A search among the solutions is quicker if they are fewer than the sets of buttons, and also if the own lights
    /// are too few to rule out most sets.
    fn is_worth_searching(&self, solution_bits: f64) -> bool {
        let suits = |half: usize| {
            let buttons = self.buttons[half].len();
            (1..=MOST_BUTTONS_IN_A_HALF).contains(&buttons)
                && solution_bits > buttons as f64
                && self.own_lights[half].len() >= self.shared_lights.len()
        };
        suits(0) && suits(1) && self.shared_changes() <= MOST_SHARED_CHANGES
    }

    fn shared_changes(&self) -> usize {
        usize::from(self.wiring.states).saturating_pow(self.shared_lights.len() as u32)
    }

    /// Turns any solution into the cheapest that was found, and returns a lower bound on its moves.
    pub fn search(&self, presses: &mut Vector, prices: &Prices, depth: Depth, meter: &mut Meter) -> u64 {
        let mut halves = [0, 1].map(|half| Half::new(self, half, presses));
        let mut best_cost = prices.of(presses);
        loop {
            // For each half, the fewest moves of any solution that uses a set which it has not tried yet.
            let untried = [0, 1].map(|half| halves[half].next_size().saturating_add(halves[1 - half].least_size()));
            let next = usize::from(untried[1] < untried[0]);
            let best = count_of(best_cost);
            let lower_bound = best.min(untried[next]);
            if untried[next] > best || (untried[next] == best && depth != Depth::FewestAndTies) {
                return lower_bound;
            }
            meter.set_bounds(lower_bound, best);
            let tried = halves[next].try_next_size(prices, meter);
            if let Some((cost, ways)) = cheapest_pair(&halves).filter(|&(cost, _)| cost < best_cost) {
                best_cost = cost;
                for (half, way) in halves.iter().zip(ways) {
                    half.write(way, presses);
                }
            }
            if tried.is_err() {
                return lower_bound;
            }
        }
    }
}

/// The cheapest two ways that together solve the shared lights too.
fn cheapest_pair<'h>([first, second]: &'h [Half; 2]) -> Option<(Cost, [&'h Way; 2])> {
    let pairs = first.ways.iter().zip(&second.ways);
    pairs
        .filter_map(|(one, other)| one.as_ref().zip(other.as_ref()))
        .map(|(one, other)| (one.cost + other.cost, [one, other]))
        .min_by_key(|&(cost, _)| cost)
}

/// Presses of one half that solve its own lights.
#[derive(Clone)]
struct Way {
    cost: Cost,
    tally: Vector,
}

/// The search of one half. It works on *tallies*, which record what some presses do, compared with a known solution.
///
/// A tally has three stretches: how far each own light is from the goal, the presses of each button, and how much
/// further each shared light has moved than the known solution's presses of this half move it. The second half counts
/// that last stretch backwards, so two ways fit together when they have the same one.
struct Half<'a> {
    buttons: &'a [usize],
    /// Where the second and the third stretch begin.
    presses_start: usize,
    shared_start: usize,
    /// What one press of each button adds to a tally.
    effects: Vec<Vector>,
    /// The tally of no presses.
    start: Vector,
    /// The cheapest way so far for each third stretch, read as the digits of a number.
    ways: Vec<Option<Way>>,
    /// Every set with fewer buttons than this has been tried.
    sizes_tried: usize,
    /// The size of the first set that gave a way.
    first_size: Option<usize>,
}

impl<'a> Half<'a> {
    fn new(split: &'a Split, half: usize, solution: &Vector) -> Self {
        let states = solution.modulus();
        let buttons = &split.buttons[half];
        let presses_start = split.own_lights[half].len();
        let shared_start = presses_start + buttons.len();
        let mut start = Vector::zeros(states, shared_start + split.shared_lights.len());
        let mut effects = vec![start.clone(); buttons.len()];
        for (place, (&button, effect)) in buttons.iter().zip(&mut effects).enumerate() {
            for (light, steps) in split.wiring.links(button) {
                let steps = steps.rem_euclid(states.into()) as u8;
                if let Ok(own) = split.own_lights[half].binary_search(&light) {
                    effect.set(own, steps);
                } else if let Ok(shared) = split.shared_lights.binary_search(&light) {
                    effect.set(shared_start + shared, [steps, (states - steps) % states][half]);
                }
            }
            start.subtract_from(0, effect, solution.get(button));
            effect.set(presses_start + place, 1);
        }
        Self {
            buttons,
            presses_start,
            shared_start,
            effects,
            start,
            ways: vec![None; split.shared_changes()],
            sizes_tried: 0,
            first_size: None,
        }
    }

    /// The size of the smallest set that has not been tried, or the largest number if all have.
    fn next_size(&self) -> u64 {
        if self.sizes_tried > self.buttons.len() {
            u64::MAX
        } else {
            self.sizes_tried as u64
        }
    }

    /// No way has fewer moves than this.
    fn least_size(&self) -> u64 {
        self.first_size.unwrap_or(self.sizes_tried) as u64
    }

    fn try_next_size(&mut self, prices: &Prices, meter: &mut Meter) -> Run {
        self.try_sets(&Echelon::default(), 0, self.sizes_tried, prices, meter)?;
        self.sizes_tried += 1;
        Ok(())
    }

    /// Tries each set that adds `lacking` buttons, from `first_button` on, to the set whose effects are in `chosen`.
    fn try_sets(
        &mut self,
        chosen: &Echelon,
        first_button: usize,
        lacking: usize,
        prices: &Prices,
        meter: &mut Meter,
    ) -> Run {
        if lacking == 0 {
            return self.keep_ways(chosen, prices, meter);
        }
        for button in first_button..=self.buttons.len() - lacking {
            meter.tick(WORK_FOR_A_SET)?;
            let mut larger = chosen.clone();
            larger.insert(self.effects[button].clone());
            self.try_sets(&larger, button + 1, lacking - 1, prices, meter)?;
        }
        Ok(())
    }

    /// Puts in the table each way of one set that is the cheapest so far for its change to the shared lights.
    fn keep_ways(&mut self, set: &Echelon, prices: &Prices, meter: &mut Meter) -> Run {
        let Some(first) = set.cleared_before(self.start.clone(), self.presses_start) else {
            return Ok(());
        };
        self.first_size.get_or_insert(self.sizes_tried);
        let states = usize::from(first.modulus());
        let quiet_on_own_lights = set.rows_from(self.presses_start);
        let mut tallies = Odometer::new(first);
        while let Some(tally) = tallies.advance(&quiet_on_own_lights) {
            meter.tick(tally.len())?;
            let cost = prices.of_places(tally, self.presses_start..self.shared_start);
            let digits = (self.shared_start..tally.len()).map(|place| usize::from(tally.get(place)));
            let kept = &mut self.ways[digits.fold(0, |number, digit| number * states + digit)];
            if kept.as_ref().is_none_or(|kept| cost < kept.cost) {
                *kept = Some(Way {
                    cost,
                    tally: tally.clone(),
                });
            }
        }
        Ok(())
    }

    /// Puts a way's presses among those of the whole wiring.
    fn write(&self, way: &Way, presses: &mut Vector) {
        for (place, &button) in (self.presses_start..).zip(self.buttons) {
            presses.set(button, way.tally.get(place));
        }
    }
}
