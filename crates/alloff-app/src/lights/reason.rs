//! A witness, sorted into the simplest account that a player can check.

use super::cells::{Cells, Meaning};
use alloff::lights::{Board, Goal, Puzzle, Witness};

/// A grid's witness names its lights up to this many, and otherwise speaks of marks.
const MOST_NAMED: usize = 6;
/// Nobody checks more marks than this by eye.
const MOST_SHOWN: usize = 250_000;

pub fn has_too_many_marks(puzzle: &Puzzle) -> bool {
    puzzle.rows() * puzzle.columns() > MOST_SHOWN
}

/// A witness in a report. In JSON it is its weights.
#[derive(Debug, serde::Serialize)]
#[serde(transparent)]
pub struct Marks {
    pub weights: Cells,
    #[serde(skip)]
    sums: Sums,
}

/// The sum of each light's state times its weight.
#[derive(Clone, Copy, Debug)]
pub struct Sums {
    /// At the start, as a player would add it up. It is left out where the marks are too many to show.
    pub full_sum: Option<u64>,
    /// At the start, modulo the states.
    pub start_remainder: u8,
    /// At the goal, modulo the states.
    pub goal_remainder: u8,
}

impl Marks {
    pub fn new(witness: Witness, puzzle: &Puzzle, start: &Board) -> Self {
        let term = |(row, column, weight)| u64::from(weight) * u64::from(start.get(row, column).unwrap_or(0));
        let is_shown = !has_too_many_marks(puzzle);
        let full_sum = is_shown.then(|| witness.weights().nonzero().map(term).sum());
        let sums = Sums {
            full_sum,
            start_remainder: witness.start_sum(),
            goal_remainder: witness.goal_sum(),
        };
        Self {
            weights: Cells::new(witness.into_weights(), Meaning::Weights, puzzle),
            sums,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Reason {
    /// No press changes this light.
    Stuck { light: String },
    /// Two lights always change together.
    Tied {
        lights: [String; 2],
        states: u8,
        /// Whether the goal is only that all lights end in one state.
        must_end_alike: bool,
    },
    /// Every press changes an even number of some lights. `counted_state` is the name of state 1, if it has one.
    Parity {
        /// The lights to count, if they are few enough to name. Otherwise a drawing marks them.
        named_lights: Option<Vec<String>>,
        mark_count: u64,
        counted_state: Option<String>,
        sums: Sums,
    },
    /// No press changes a weighted sum.
    Sum {
        /// The lights to add up, each with its weight, if they are few enough to name.
        named_lights: Option<Vec<(String, u8)>>,
        states: u8,
        first_state: Option<String>,
        sums: Sums,
    },
}

/// A light of a grid, as a player counts.
pub fn cell_name(row: usize, column: usize) -> String {
    format!("({},{})", row + 1, column + 1)
}

impl Reason {
    pub fn new(marks: &Marks) -> Self {
        match marks.weights.puzzle.wiring() {
            Some(wiring) => Self::naming(marks, usize::MAX, |_, light| wiring.lights()[light].clone()),
            None => Self::marked(marks, cell_name),
        }
    }

    /// The reason to give beside a drawing of the marks, on which `name` names a light.
    pub fn marked(marks: &Marks, name: impl Fn(usize, usize) -> String) -> Self {
        Self::naming(marks, MOST_NAMED, name)
    }

    fn naming(marks: &Marks, most: usize, name: impl Fn(usize, usize) -> String) -> Self {
        let Marks {
            weights: Cells {
                board: weights, puzzle, ..
            },
            sums,
        } = marks;
        let states = puzzle.states();
        let labels = puzzle.state_labels();
        let state_name = |state: u8| (!labels.is_plain()).then(|| labels.label(state));
        let is_few = weights.nonzero().nth(most).is_none();
        let named_lights: Option<Vec<(String, u8)>> = is_few.then(|| {
            weights
                .nonzero()
                .map(|(row, column, weight)| (name(row, column), weight))
                .collect()
        });
        match named_lights.as_deref() {
            Some([(light, 1)]) => Self::Stuck { light: light.clone() },
            Some([(first, 1), (second, minus)] | [(first, minus), (second, 1)]) if *minus == states - 1 => Self::Tied {
                lights: [first.clone(), second.clone()],
                states,
                must_end_alike: *puzzle.goal() == Goal::Same,
            },
            _ if states == 2 => {
                let named_lights =
                    named_lights.map(|named_lights| named_lights.into_iter().map(|(light, _)| light).collect());
                Self::Parity {
                    named_lights,
                    mark_count: weights.total(),
                    counted_state: state_name(1),
                    sums: *sums,
                }
            }
            _ => Self::Sum {
                named_lights,
                states,
                first_state: state_name(0),
                sums: *sums,
            },
        }
    }
}
