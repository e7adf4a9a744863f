//! The last check of every answer, before it leaves the library.
//!
//! It shares only the puzzle's description with the searches: none of their arithmetic, and not the replay that
//! [`Puzzle::play`] and the generators use. So a fault in a search ends in an error of the kind
//! [`Bug`](crate::ErrorKind::Bug), and never in an answer that does not hold.
//!
//! It cannot show that no shorter answer exists, or that a search tried every position.
//!
//! Time: linear in the lights that the presses reach; for a witness, in the links. A plain board goes a word at a time.

use super::model::board::last_word_mask;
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
        return plain.all_words(|word| word.changed == 0);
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

/// Up to 64 lights of one row, with the leftmost in the lowest bit.
struct Word {
    row: usize,
    /// Its place in the row.
    index: usize,
    /// The bits that stand for lights.
    all: u64,
    /// The lights that the presses change.
    changed: u64,
}

/// A word of a two-state board.
fn word_of(board: &Board, row: usize, index: usize) -> u64 {
    board.shape.read_row(&board.cells, row, |words| words[index])
}

impl Plain<'_> {
    fn all_words(&self, mut holds: impl FnMut(Word) -> bool) -> bool {
        let rows = self.puzzle.rows();
        let columns = self.puzzle.columns();
        let words = columns.div_ceil(64);
        // A place before the first wraps round to one past the last, and has no presses either.
        let pressed = |row: usize, index: usize| {
            if row < rows && index < words {
                word_of(self.presses, row, index)
            } else {
                0
            }
        };
        (0..rows).all(|row| {
            (0..words).all(|index| {
                let own = pressed(row, index);
                let from_left = own << 1 | pressed(row, index.wrapping_sub(1)) >> 63;
                let from_right = own >> 1 | pressed(row, index + 1) << 63;
                let from_other_rows = pressed(row.wrapping_sub(1), index) ^ pressed(row + 1, index);
                let all = if index + 1 == words {
                    last_word_mask(columns)
                } else {
                    u64::MAX
                };
                let changed = (own ^ from_left ^ from_right ^ from_other_rows) & all;
                own & !all == 0
                    && holds(Word {
                        row,
                        index,
                        all,
                        changed,
                    })
            })
        })
    }

    fn solves(&self, start: &Board) -> bool {
        let left = |word: &Word| word_of(start, word.row, word.index) ^ word.changed;
        let ends_off = || self.all_words(|word| left(&word) == 0);
        let ends_on = || self.all_words(|word| left(&word) == word.all);
        match self.puzzle.goal() {
            Goal::Off => ends_off(),
            Goal::On => ends_on(),
            Goal::Same => ends_off() || ends_on(),
            Goal::Board(goal) | Goal::Partial { board: goal, .. } => {
                self.all_words(|word| left(&word) == word_of(goal, word.row, word.index))
            }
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
