//! Some lights whose ends stop, prepared for searching: their packed positions, their moves, and their lower bounds.

use super::equations::{Equation, System};
use super::family::Family;
use crate::algebra::integer::Lattice;
use crate::control::{Meter, Run};
use crate::lights::model::{Goal, Mechanism, Puzzle};
use crate::lights::reach::Blocked;
use std::sync::OnceLock;

/// No estimate is higher than this, so that a cost has room for it. A path so long would not fit in memory anyway.
pub const MOST_ESTIMATE: u64 = 1 << 30;

/// The word operations after which the whole-number solutions are given up, which take about a second.
const MOST_LATTICE_WORK: usize = 1 << 30;

/// A button that can be pressed in some position, and that moves some light.
#[derive(Debug)]
pub struct Button {
    /// Its place in the wiring.
    pub place: usize,
    /// Each light that it moves, by its number in the lock, and the steps.
    pub links: Vec<(usize, i64)>,
    /// What one press adds to each word of a packed position.
    pub change: Vec<u64>,
    /// Each gap that it closes, and by how much.
    closes: Vec<(usize, i64)>,
    /// The most presses that one move can have.
    longest_move: u64,
    /// The equation that gives its net presses, if there is one.
    equation: Option<usize>,
    /// Or else its family, if it has one.
    family: Option<usize>,
}

/// What the goal asks of one light.
#[derive(Debug)]
enum Gap {
    ToState { light: usize, state: u8 },
    ToFirstLight { light: usize },
}

#[derive(Debug)]
pub struct Lock {
    pub mechanism: Mechanism,
    pub buttons: Vec<Button>,
    /// The place of each of its lights in the wiring, in order.
    pub lights: Vec<usize>,
    pub highest: u8,
    packing: Packing,
    gaps: Vec<Gap>,
    system: System,
    /// The system's small equations.
    equations: Vec<Equation>,
    families: Vec<Family>,
    /// Whether the system is reduced, and every button has an equation or a family. The net presses are then all 0
    /// only at the goal.
    pub is_determined: bool,
    lattice: OnceLock<Option<Lattice>>,
    /// For each gap, the most that one press closes it.
    most_steps: Vec<u64>,
    /// The most that one press closes all the gaps together, and the most gaps that it changes.
    most_closed: u64,
    most_changed: u64,
}

/// Each light has a few bits of a word. A move that is allowed carries into no other light, so it is one addition.
#[derive(Clone, Copy, Debug)]
struct Packing {
    bits: usize,
    lights_in_a_word: usize,
    words: usize,
}

impl Packing {
    fn new(lights: usize, highest: u8) -> Self {
        let bits = highest.ilog2() as usize + 1;
        let lights_in_a_word = 64 / bits;
        Self {
            bits,
            lights_in_a_word,
            words: lights.div_ceil(lights_in_a_word),
        }
    }

    fn pack(self, values: impl Iterator<Item = (usize, i64)>) -> Vec<u64> {
        let mut words = vec![0u64; self.words];
        for (light, value) in values {
            let word = &mut words[light / self.lights_in_a_word];
            *word = word.wrapping_add_signed(value << (light % self.lights_in_a_word * self.bits));
        }
        words
    }
}

/// Lower bounds on what is left to do.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    pub presses: u64,
    pub moves: u64,
    /// A rough distance from the goal, which is no bound. It is 0 only at the goal.
    pub distance: u64,
}

/// A position, unpacked so that its moves can be tried.
#[derive(Default)]
pub struct Survey {
    states: Vec<u8>,
    gaps: Vec<i64>,
    /// The net presses that are left for each button, or 0 if they are not known.
    net_presses: Vec<i64>,
    /// The presses and the moves that those take.
    known_presses: u64,
    known_moves: u64,
    /// What each family adds to those.
    family_counts: Vec<[u64; 2]>,
    gaps_after: Vec<i64>,
}

impl Lock {
    /// `lights` and `places` are where its lights and its buttons are in the wiring. Those buttons move no other light.
    pub fn new(puzzle: &Puzzle, lights: Vec<usize>, places: &[usize], meter: &mut Meter) -> Run<Self> {
        let highest = puzzle.states() - 1;
        let packing = Packing::new(lights.len(), highest);
        let gaps: Vec<Gap> = if *puzzle.goal() == Goal::Same {
            (1..lights.len()).map(|light| Gap::ToFirstLight { light }).collect()
        } else {
            let to_state = |light: usize| {
                Some(Gap::ToState {
                    light,
                    state: puzzle.wanted_at(0, lights[light])?,
                })
            };
            (0..lights.len()).filter_map(to_state).collect()
        };
        let button = |&place: &usize| Button::new(puzzle, place, &lights, &gaps, packing);
        let mut buttons: Vec<Button> = places.iter().filter_map(button).collect();

        let mut steps = vec![vec![0; buttons.len()]; gaps.len()];
        for (number, button) in buttons.iter().enumerate() {
            for &(gap, closed) in &button.closes {
                steps[gap][number] = closed;
            }
        }
        let system = System::new(&steps, meter)?;
        let equations = system.small_equations();
        for (number, equation) in equations.iter().enumerate() {
            if let Some(button) = equation.only_button() {
                buttons[button].equation = Some(number);
            }
        }

        let mut families = if system.is_reduced && equations.len() == system.len() {
            Family::all_of(&equations, buttons.len())
        } else {
            Vec::new()
        };
        // A family's two counts are those of one solution, and could not each be raised by what the gaps show.
        let settled = buttons.iter().filter(|button| button.equation.is_some()).count();
        if settled + families.iter().map(|family| family.buttons.len()).sum::<usize>() < buttons.len() {
            families.clear();
        }
        for (number, family) in families.iter().enumerate() {
            for &button in &family.buttons {
                buttons[button].family = Some(number);
            }
        }

        let most_of = |sizes: &mut dyn Iterator<Item = u64>| sizes.fold(1, u64::max);
        let closed_by = |button: &Button| button.closes.iter().map(|(_, closed)| closed.unsigned_abs()).sum();
        Ok(Self {
            mechanism: puzzle.mechanism(),
            is_determined: system.is_reduced
                && buttons.iter().all(|button| button.equation.or(button.family).is_some()),
            most_steps: steps
                .iter()
                .map(|steps| most_of(&mut steps.iter().map(|closed| closed.unsigned_abs())))
                .collect(),
            most_closed: most_of(&mut buttons.iter().map(closed_by)),
            most_changed: most_of(&mut buttons.iter().map(|button| button.closes.len() as u64)),
            lattice: OnceLock::new(),
            buttons,
            lights,
            highest,
            packing,
            gaps,
            system,
            equations,
            families,
        })
    }

    /// Roughly how many positions there are.
    pub fn positions(&self) -> f64 {
        (f64::from(self.highest) + 1.0).powi(self.lights.len() as i32)
    }

    /// About the word operations of surveying a position, and of the estimate after one move.
    pub fn work(&self) -> [usize; 2] {
        let surveying = self.lights.len() + self.buttons.len() * self.gaps.len();
        let largest_family = self
            .families
            .iter()
            .map(|family| family.buttons.len())
            .max()
            .unwrap_or(1);
        [
            surveying,
            largest_family.pow(2) + if self.is_determined { 0 } else { self.gaps.len() },
        ]
    }

    pub fn pack(&self, states: &[u8]) -> Vec<u64> {
        self.packing.pack(states.iter().map(|&state| state.into()).enumerate())
    }

    pub fn surveyed(&self, states: &[u8]) -> Survey {
        let mut survey = Survey::default();
        self.survey(&self.pack(states), &mut survey);
        survey
    }

    pub fn gaps_at(&self, states: &[u8]) -> Vec<i64> {
        self.surveyed(states).gaps
    }

    /// The net presses of each button, if the equations leave no choice.
    pub fn only_net_presses(&self, states: &[u8]) -> Option<Vec<i64>> {
        (self.is_determined && self.families.is_empty()).then(|| self.surveyed(states).net_presses)
    }

    /// The whole-number solutions of its equations, unless they take too long to find.
    pub fn lattice(&self, meter: &mut Meter) -> Run<Option<&Lattice>> {
        if self.lattice.get().is_none() {
            let mut factors = vec![vec![0; self.gaps.len()]; self.buttons.len()];
            for (factors, button) in factors.iter_mut().zip(&self.buttons) {
                for &(gap, closed) in &button.closes {
                    factors[gap] = closed;
                }
            }
            let lattice = Lattice::new(&factors, self.gaps.len(), MOST_LATTICE_WORK, meter)?;
            self.lattice.get_or_init(|| lattice);
        }
        Ok(self.lattice.get().and_then(Option::as_ref))
    }

    /// Why the equations alone rule out a start, if each by itself shows that.
    pub fn why_blocked(&self, states: &[u8]) -> Option<Blocked> {
        let mut survey = self.surveyed(states);
        let Survey { gaps, net_presses, .. } = &mut survey;
        let can_be_met = self.system.can_be_met(gaps)
            && self
                .families
                .iter()
                .all(|family| family.solve(&self.equations, gaps, net_presses));
        if !can_be_met {
            return Some(Blocked::NoWholePresses);
        }
        let needs_backwards = (!self.mechanism.both_ways() && self.system.needs_backwards(gaps))
            || self
                .families
                .iter()
                .any(|family| family.least(net_presses, self.mechanism).is_none());
        needs_backwards.then_some(Blocked::NeedsBackwards)
    }

    pub fn survey(&self, position: &[u64], survey: &mut Survey) {
        let Packing {
            bits, lights_in_a_word, ..
        } = self.packing;
        let Survey {
            states,
            gaps,
            net_presses,
            ..
        } = survey;
        states.clear();
        for &word in position {
            let count = lights_in_a_word.min(self.lights.len() - states.len());
            states.extend((0..count).map(|i| (word >> (i * bits) & ((1 << bits) - 1)) as u8));
        }
        gaps.clear();
        gaps.extend(self.gaps.iter().map(|gap| match *gap {
            Gap::ToState { light, state } => i64::from(state) - i64::from(states[light]),
            Gap::ToFirstLight { light } => i64::from(states[0]) - i64::from(states[light]),
        }));
        net_presses.clear();
        survey.known_presses = 0;
        survey.known_moves = 0;
        for (number, button) in self.buttons.iter().enumerate() {
            let equation = button.equation.map(|equation| &self.equations[equation]);
            let presses = equation.map_or(0, |equation| equation.sum(gaps) / equation.presses[number]);
            net_presses.push(presses);
            survey.known_presses += presses.unsigned_abs();
            survey.known_moves += button.moves_for(presses.unsigned_abs());
        }
        survey.family_counts.clear();
        for family in &self.families {
            family.solve(&self.equations, gaps, net_presses);
            let [presses, moves] = family.least(net_presses, self.mechanism).unwrap_or_default();
            survey.family_counts.push([presses, moves]);
            survey.known_presses += presses;
            survey.known_moves += moves;
        }
    }

    /// How often a button can be pressed in a direction.
    pub fn room(&self, survey: &Survey, button: &Button, direction: i64) -> i64 {
        let room_of = |&(light, steps): &(usize, i64)| {
            let state = survey.states[light];
            let distance = if steps * direction > 0 {
                self.highest - state
            } else {
                state
            };
            distance / steps.unsigned_abs() as u8
        };
        button.links.iter().map(room_of).min().unwrap_or(0).into()
    }

    /// The estimate at the surveyed position itself.
    pub fn estimate(&self, survey: &Survey) -> Estimate {
        self.with_gaps(survey.known_presses, survey.known_moves, &survey.gaps)
    }

    /// The estimate after a move. `None` if the move presses a button that goes one way more often than it must.
    #[inline]
    pub fn estimate_after(&self, survey: &mut Survey, number: usize, times: i64) -> Option<Estimate> {
        let button = &self.buttons[number];
        let [before, after] = self.own_counts(survey, number, times)?;
        let presses = survey.known_presses - before[0] + after[0];
        let moves = survey.known_moves - before[1] + after[1];
        if self.is_determined {
            return Some(self.with_gaps(presses, moves, &[]));
        }
        survey.gaps_after.clone_from(&survey.gaps);
        for &(gap, closed) in &button.closes {
            survey.gaps_after[gap] -= times * closed;
        }
        Some(self.with_gaps(presses, moves, &survey.gaps_after))
    }

    /// The presses and the moves that are known to be left for a button, or for its family: before a move, and after it.
    #[inline]
    fn own_counts(&self, survey: &mut Survey, number: usize, times: i64) -> Option<[[u64; 2]; 2]> {
        let button = &self.buttons[number];
        let before = survey.net_presses[number];
        if let Some(family) = button.family {
            survey.net_presses[number] = before - times;
            let after = self.families[family].least(&survey.net_presses, self.mechanism);
            survey.net_presses[number] = before;
            return Some([survey.family_counts[family], after?]);
        }
        let after = if button.equation.is_some() { before - times } else { 0 };
        let counts = |presses: i64| [presses.unsigned_abs(), button.moves_for(presses.unsigned_abs())];
        (after >= 0 || self.mechanism.both_ways()).then(|| [counts(before), counts(after)])
    }

    /// Adds what the gaps show to the presses and moves that are known. If all are known, the gaps show no more.
    #[inline]
    fn with_gaps(&self, mut presses: u64, mut moves: u64, gaps: &[i64]) -> Estimate {
        let mut distance = presses;
        if !self.is_determined {
            let mut total = 0;
            let mut open = 0u64;
            for (gap, most_steps) in gaps.iter().map(|gap| gap.unsigned_abs()).zip(&self.most_steps) {
                presses = presses.max(gap.div_ceil(*most_steps));
                total += gap;
                open += u64::from(gap > 0);
            }
            presses = presses.max(total.div_ceil(self.most_closed));
            moves = moves.max(open.div_ceil(self.most_changed));
            distance += total;
        }
        let [presses, moves, distance] = [presses, moves, distance].map(|count| count.min(MOST_ESTIMATE));
        Estimate {
            presses,
            moves,
            distance,
        }
    }
}

impl Button {
    /// `None` for a button that moves nothing, or that moves some light further than from end to end.
    fn new(puzzle: &Puzzle, place: usize, lights: &[usize], gaps: &[Gap], packing: Packing) -> Option<Self> {
        let numbered = |(light, steps)| (lights.partition_point(|&other| other < light), steps);
        let links: Vec<(usize, i64)> = puzzle.wiring()?.links(place).map(numbered).collect();
        let longest_step = links.iter().map(|(_, steps)| steps.unsigned_abs()).max()?;
        let longest_move = u64::from(puzzle.states() - 1) / longest_step;
        if longest_move == 0 {
            return None;
        }
        let steps_of = |light| {
            links
                .binary_search_by_key(&light, |&(light, _)| light)
                .map_or(0, |link| links[link].1)
        };
        let closed = gaps.iter().map(|gap| match *gap {
            Gap::ToState { light, .. } => steps_of(light),
            Gap::ToFirstLight { light } => steps_of(light) - steps_of(0),
        });
        Some(Self {
            place,
            change: packing.pack(links.iter().copied()),
            closes: closed.enumerate().filter(|&(_, closed)| closed != 0).collect(),
            longest_move,
            equation: None,
            family: None,
            links,
        })
    }

    /// The fewest moves that hold this many presses.
    #[inline]
    fn moves_for(&self, presses: u64) -> u64 {
        // Most counts fit in one move, and a division is slow.
        if presses <= self.longest_move {
            presses.min(1)
        } else {
            presses.div_ceil(self.longest_move)
        }
    }
}
