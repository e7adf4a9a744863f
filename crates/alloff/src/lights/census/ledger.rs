//! The fewest presses of every board of a small puzzle, by breadth-first search.
//!
//! The solvable boards are the goal plus the span of some rows in Howell form, so each has a digit for each
//! row. Undoing a press adds fixed digits. A digit that passes its row's order carries into later ones.
//!
//! Time: the boards, times the buttons, times the rows.

use crate::algebra::echelon::{Echelon, Row};
use crate::algebra::vector::Vector;
use crate::control::Meter;
use crate::error::Result;
use crate::lights::model::Puzzle;
use crate::lights::solver::Solver;

const UNREACHED: u16 = u16::MAX;

#[derive(Debug)]
pub struct Ledger {
    goal: Vector,
    rows: Vec<Row>,
    orders: Vec<u32>,
    /// For each row, the digits of its order times itself.
    carries: Vec<Vec<u32>>,
    fewest: Vec<u16>,
    pub counts: Vec<u64>,
}

fn digits_of(mut change: Vector, rows: &[Row]) -> Vec<u32> {
    let digit = |row: &Row| {
        let times = change.get(row.pivot) / row.vector.get(row.pivot);
        change.subtract_from(row.pivot, &row.vector, times);
        u32::from(times)
    };
    rows.iter().map(digit).collect()
}

impl Ledger {
    /// About how long making one takes.
    pub fn nanoseconds(solver: &Solver) -> f64 {
        let boards = solver.boards_as_float();
        boards * solver.puzzle().working.count() as f64 * 2.0 * boards.log2()
    }

    pub fn new(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self> {
        let freedoms: Vec<Vector> = puzzle.goal_freedoms()?.collect();
        let undo = |button| Ok(puzzle.effect_of(button)?.scaled(puzzle.states() - 1));
        let undoings: Vec<Vector> = puzzle.working.cells().map(undo).collect::<Result<_>>()?;
        let mut echelon = Echelon::default();
        for change in freedoms.iter().chain(&undoings) {
            echelon.insert(change.clone());
        }
        let rows = echelon.into_rows();
        let carry = |row: &Row| digits_of(row.vector.scaled(row.order() % puzzle.states()), &rows);
        let (carries, orders): (_, Vec<u32>) = rows.iter().map(|row| (carry(row), u32::from(row.order()))).unzip();
        let [freedoms, undoings] = [freedoms, undoings]
            .map(|changes| Vec::from_iter(changes.into_iter().map(|change| digits_of(change, &rows))));
        let fewest = vec![UNREACHED; orders.iter().product::<u32>() as usize];
        let mut ledger = Self {
            goal: puzzle.first_goal()?,
            rows,
            orders,
            carries,
            fewest,
            counts: Vec::new(),
        };

        ledger.fewest[0] = 0;
        let mut newest = vec![0];
        let mut changed = newest.clone();
        while !changed.is_empty() {
            changed = ledger.spread(&changed, &freedoms, 0, meter)?;
            newest.extend(&changed);
        }
        while !newest.is_empty() {
            ledger.counts.push(newest.len() as u64);
            newest = ledger.spread(&newest, &undoings, ledger.counts.len() as u16, meter)?;
        }
        Ok(ledger)
    }

    fn digits(&self, board: u32) -> impl Iterator<Item = u32> {
        self.orders.iter().scan(board, |rest, order| {
            Some(std::mem::replace(rest, *rest / order) % order)
        })
    }

    /// The boards that one change first reaches, which are recorded as needing `presses`.
    fn spread(&mut self, boards: &[u32], changes: &[Vec<u32>], presses: u16, meter: &mut Meter) -> Result<Vec<u32>> {
        let mut reached = Vec::new();
        let mut digits = Vec::new();
        let mut sum = Vec::new();
        for &board in boards {
            digits.clear();
            digits.extend(self.digits(board));
            for change in changes {
                sum.clear();
                sum.extend(digits.iter().zip(change).map(|(digit, by)| digit + by));
                let mut next = 0;
                let mut place_value = 1;
                for (row, &order) in self.orders.iter().enumerate() {
                    while sum[row] >= order {
                        sum[row] -= order;
                        for (digit, carry) in sum.iter_mut().zip(&self.carries[row]) {
                            *digit += carry;
                        }
                    }
                    next += sum[row] * place_value;
                    place_value *= order;
                }
                if self.fewest[next as usize] == UNREACHED {
                    self.fewest[next as usize] = presses;
                    reached.push(next);
                }
            }
            meter.tick((changes.len() + 1) * (digits.len() + 1))?;
        }
        Ok(reached)
    }

    /// The fewest presses of a board that can be solved.
    pub fn fewest_of(&self, lights: &Vector) -> u64 {
        let mut change = lights.clone();
        change.subtract_from(0, &self.goal, 1);
        let digits = digits_of(change, &self.rows);
        let places = digits.iter().zip(&self.orders).rev();
        let board = places.fold(0, |board, (digit, order)| board * order + digit);
        self.fewest[board as usize].into()
    }

    pub fn needing(&self, presses: u64) -> impl Iterator<Item = Vector> {
        let boards = (0..)
            .zip(&self.fewest)
            .filter(move |&(_, &fewest)| u64::from(fewest) == presses);
        boards.map(|(board, _)| {
            let mut lights = self.goal.clone();
            for (row, digit) in self.rows.iter().zip(self.digits(board)) {
                lights.add(&row.vector, digit as u8);
            }
            lights
        })
    }
}
