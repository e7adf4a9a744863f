//! The last check of every answer, before it leaves the library.
//!
//! It shares only the puzzle's description with the searches: none of their arithmetic, and not the replay that
//! [`Puzzle::play`] and the generators use. So a fault in a search ends in an error of the kind
//! [`Bug`](crate::ErrorKind::Bug), and never in an answer that does not hold.
//!
//! It cannot show that no shorter answer exists, or that a search tried every position.
//!
//! Time: linear in the lights that the presses reach; for a witness, in the links. A plain board goes a word at a time.

use super::model::board::{invert_row, last_word_mask};
use super::model::effects::Cell;
use super::model::{Board, Goal, Move, Only, Puzzle};
use super::outcome::{Outcome, Solution, Witness};
use crate::error::{Result, error};

fn require(holds: bool) -> Result<()> {
    if holds { Ok(()) } else { Err(error!(FailedReplay)) }
}

pub fn check(puzzle: &Puzzle, start: &Board, outcome: &Outcome) -> Result<()> {
    match outcome {
        Outcome::Fewest(solution) | Outcome::BestFound(solution) => check_solution(start, solution),
        Outcome::Unsolvable(witness) => check_witness(puzzle, start, witness),
        Outcome::Blocked(_) => check_blocked(puzzle, start),
    }
}

pub fn check_solution(start: &Board, solution: &Solution) -> Result<()> {
    let puzzle = solution.puzzle();
    require(solution.lower_bound() <= solution.count())?;
    match solution.order() {
        Some(moves) => check_moves(puzzle, start, moves),
        None => require(!puzzle.has_stops() && puzzle.only().is_none())
            .and_then(|()| check_presses(puzzle, start, solution.presses())),
    }
}

/// Checks that some counts of presses take `start` to the goal, where the states wrap and order does not matter.
fn check_presses(puzzle: &Puzzle, start: &Board, presses: &Board) -> Result<()> {
    require(presses.shape == puzzle.buttons)?;
    if puzzle.is_plain() {
        return require(Plain { puzzle, presses }.solves(start));
    }
    let mut lights = Lights::of(puzzle, start);
    for (row, column, times) in presses.nonzero() {
        require(puzzle.working.has(row, column))?;
        lights.turn((row, column), times.into());
    }
    lights.settle();
    require(lights.meet_goal())
}

/// Checks that each move is allowed in its turn, and that they take `start` to the goal.
fn check_moves(puzzle: &Puzzle, start: &Board, moves: &[Move]) -> Result<()> {
    let mut lights = Lights::of(puzzle, start);
    for &Move { row, column, times } in moves {
        let is_direction_allowed = times > 0 || (times < 0 && puzzle.mechanism().both_ways());
        require(puzzle.working.has(row, column) && is_direction_allowed)?;
        if puzzle.has_stops() {
            require(lights.slide(column, times))?;
        } else if let Some(only) = puzzle.only() {
            for _ in 0..times {
                require(lights.is_lit((row, column)) == (only == Only::Lit))?;
                lights.turn((row, column), 1);
            }
        } else {
            lights.turn((row, column), times.rem_euclid(puzzle.states().into()));
        }
    }
    lights.settle();
    require(lights.meet_goal())
}

/// Checks that no press changes a witness's weighted sum, and that the start's sum is that of no goal.
fn check_witness(puzzle: &Puzzle, start: &Board, witness: &Witness) -> Result<()> {
    let weights = witness.weights();
    require(weights.shape == puzzle.lights && no_press_changes(puzzle, weights))?;
    let states = u64::from(puzzle.states());
    let [start_sum, goal_sum] = if puzzle.is_plain() {
        plain_sums(puzzle, start, weights)
    } else {
        require(weights.nonzero().all(|(row, column, _)| !puzzle.is_free(row, column)))?;
        [
            weighted_sum(weights, |row, column| start.get(row, column)),
            weighted_sum(weights, |row, column| puzzle.wanted_at(row, column)),
        ]
    };
    // The goals of `same` differ by turning every light alike, so that must keep the sum too.
    require(*puzzle.goal() != Goal::Same || weights.total().is_multiple_of(states))?;
    let claimed = [witness.start_sum(), witness.goal_sum()].map(u64::from);
    require([start_sum % states, goal_sum % states] == claimed && claimed[0] != claimed[1])
}

/// Checks what can be checked of the claim that no order of presses works: that the start is not the goal already.
fn check_blocked(puzzle: &Puzzle, start: &Board) -> Result<()> {
    require(!Lights::of(puzzle, start).meet_goal())
}

fn weighted_sum(weights: &Board, state_at: impl Fn(usize, usize) -> Option<u8>) -> u64 {
    let term = |(row, column, weight)| u64::from(weight) * u64::from(state_at(row, column).unwrap_or(0));
    weights.nonzero().map(term).sum()
}

fn no_press_changes(puzzle: &Puzzle, weights: &Board) -> bool {
    if puzzle.is_plain() {
        // The buttons that reach a light are those that it reaches, so the weights as presses must change nothing.
        let plain = Plain {
            puzzle,
            presses: weights,
        };
        return plain.all_rows(|_, changed| changed.iter().all(|&word| word == 0));
    }
    let effects = &puzzle.effects;
    let weight = |(row, column): Cell| u64::from(weights.get(row, column).unwrap_or(0));
    let line_weights: Vec<u64> = (0..effects.lines())
        .map(|line| effects.lights_on_line(line).map(weight).sum())
        .collect();
    puzzle.working.cells().all(|button| {
        let mut change: u64 = effects.lines_driven_by(button).map(|line| line_weights[line]).sum();
        effects.visit_direct_lights(button, |light, steps| change += weight(light) * u64::from(steps));
        change.is_multiple_of(puzzle.states().into())
    })
}

/// The lights of any puzzle, as plain numbers. Where the states wrap, a number is reduced only when it is read.
struct Lights<'a> {
    puzzle: &'a Puzzle,
    /// For each cell in reading order. It leaves out the steps of the `lines`.
    states: Vec<i64>,
    /// The steps that each of the [lines](super::model::effects) has yet to give its lights.
    lines: Vec<i64>,
}

impl<'a> Lights<'a> {
    fn of(puzzle: &'a Puzzle, start: &Board) -> Self {
        let mut states = vec![0; puzzle.rows() * puzzle.columns()];
        for (row, column, state) in start.nonzero() {
            states[row * puzzle.columns() + column] = state.into();
        }
        Self {
            puzzle,
            states,
            lines: vec![0; puzzle.effects.lines()],
        }
    }

    fn place(&self, (row, column): Cell) -> usize {
        row * self.puzzle.columns() + column
    }

    /// Presses a button forwards, where the states wrap.
    fn turn(&mut self, button: Cell, times: i64) {
        let effects = &self.puzzle.effects;
        effects.visit_direct_lights(button, |light, steps| {
            let place = self.place(light);
            self.states[place] += times * i64::from(steps);
        });
        for line in effects.lines_driven_by(button) {
            self.lines[line] += times;
        }
    }

    /// Makes a move where the ends stop, and says whether every light stays between them. A light goes straight from
    /// one state to the other, so only its last state can be outside.
    fn slide(&mut self, button: usize, times: i64) -> bool {
        let states = 0..i64::from(self.puzzle.states());
        let mut links = self.puzzle.wiring().into_iter().flat_map(|wiring| wiring.links(button));
        links.all(|(light, steps)| {
            self.states[light] = self.states[light].saturating_add(steps.saturating_mul(times));
            states.contains(&self.states[light])
        })
    }

    /// For two states. A cell lies on the lines that its own button drives.
    fn is_lit(&self, cell: Cell) -> bool {
        let lines = self.puzzle.effects.lines_driven_by(cell);
        let owed: i64 = lines.map(|line| self.lines[line]).sum();
        (self.states[self.place(cell)] + owed) % 2 == 1
    }

    /// Gives the lights the steps of their lines.
    fn settle(&mut self) {
        for (line, steps) in std::mem::take(&mut self.lines).into_iter().enumerate() {
            for light in self.puzzle.effects.lights_on_line(line) {
                let place = self.place(light);
                self.states[place] += steps;
            }
        }
    }

    fn meet_goal(&self) -> bool {
        let puzzle = self.puzzle;
        let state_at = |cell| self.states[self.place(cell)] % i64::from(puzzle.states());
        let first = puzzle.lights.cells().next().map(state_at);
        puzzle.counted.cells().all(|(row, column)| {
            // A light that counts has no state of its own to reach only under the goal `same`.
            let wanted = puzzle.wanted_at(row, column).map(i64::from).or(first);
            wanted == Some(state_at((row, column)))
        })
    }
}

/// Presses on a plain board, which may be too large to have a number for each light.
struct Plain<'a> {
    puzzle: &'a Puzzle,
    presses: &'a Board,
}

/// Copies a row of a two-state board: 64 lights to a word, with the leftmost in the lowest bit.
fn copy_row(board: &Board, row: usize, words: &mut [u64]) {
    board
        .shape
        .read_row(&board.cells, row, |own| words.copy_from_slice(own));
}

impl Plain<'_> {
    /// Whether something holds of each row, given its number and the lights in it that the presses change.
    fn all_rows(&self, mut holds: impl FnMut(usize, &[u64]) -> bool) -> bool {
        let words = self.puzzle.columns().div_ceil(64);
        let last_lights = last_word_mask(self.puzzle.columns());
        // Each row of presses has an empty word before it and after it, so that every word has two neighbours.
        let mut above = vec![0; words + 2];
        let mut own = above.clone();
        let mut below = above.clone();
        let mut changed = vec![0; words];
        copy_row(self.presses, 0, &mut below[1..=words]);
        (0..self.puzzle.rows()).all(|row| {
            std::mem::swap(&mut above, &mut own);
            std::mem::swap(&mut own, &mut below);
            if row + 1 < self.puzzle.rows() {
                copy_row(self.presses, row + 1, &mut below[1..=words]);
            } else {
                below.fill(0);
            }
            let other_rows = above[1..].iter().zip(&below[1..]);
            for ((word, near), (above, below)) in changed.iter_mut().zip(own.windows(3)).zip(other_rows) {
                let from_left = near[1] << 1 | near[0] >> 63;
                let from_right = near[1] >> 1 | near[2] << 63;
                *word = near[1] ^ from_left ^ from_right ^ above ^ below;
            }
            changed[words - 1] &= last_lights;
            own[words] & !last_lights == 0 && holds(row, &changed)
        })
    }

    fn solves(&self, start: &Board) -> bool {
        let dark = vec![0; self.puzzle.columns().div_ceil(64)];
        let mut lit = dark.clone();
        invert_row(&mut lit, self.puzzle.columns());
        let ends_as = |row: usize, changed: &[u64], wanted: &[u64]| {
            start.shape.read_row(&start.cells, row, |begun| {
                let words = begun.iter().zip(changed).zip(wanted);
                words.fold(0, |wrong, ((begun, changed), wanted)| {
                    wrong | (begun ^ changed ^ wanted)
                }) == 0
            })
        };
        let every_row_ends_as = |wanted: &[u64]| self.all_rows(|row, changed| ends_as(row, changed, wanted));
        match self.puzzle.goal() {
            Goal::Off => every_row_ends_as(&dark),
            Goal::On => every_row_ends_as(&lit),
            Goal::Same => every_row_ends_as(&dark) || every_row_ends_as(&lit),
            Goal::Board(goal) | Goal::Partial { board: goal, .. } => self.all_rows(|row, changed| {
                goal.shape
                    .read_row(&goal.cells, row, |wanted| ends_as(row, changed, wanted))
            }),
        }
    }
}

/// The weighted sums of the start and of the goal, on a plain board.
fn plain_sums(puzzle: &Puzzle, start: &Board, weights: &Board) -> [u64; 2] {
    let sum_of = |board: &Board| {
        let words = board.cells.words().iter().zip(weights.cells.words());
        words.map(|(lit, marked)| u64::from((lit & marked).count_ones())).sum()
    };
    let goal_sum = match puzzle.goal() {
        Goal::Off | Goal::Same => 0,
        Goal::On => weights.total(),
        Goal::Board(goal) | Goal::Partial { board: goal, .. } => sum_of(goal),
    };
    [sum_of(start), goal_sum]
}

#[cfg(test)]
mod tests;
