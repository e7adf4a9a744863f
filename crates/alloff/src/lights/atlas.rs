//! The fewest presses of every board of a small two-state puzzle, by breadth-first search from the goal.
//!
//! Every solvable board is the goal plus a sum of some independent changes: first those that keep the
//! goal met, and then the effects of buttons. So a board is a number with a bit for each, and a press
//! flips fixed bits, most often one. A set of boards is a bitmap, in which a press moves whole words.
//! Whether a light is on is a parity of the bits, so a rule on which buttons work is a mask on each word.
//!
//! Time: the buttons, times a 64th of the boards, for each number of presses. Verified against a search
//! that holds each board apart.

use super::model::effects::Cell;
use super::model::{Board, Only, Puzzle};
use crate::algebra::ones;
use crate::algebra::vector::{Vector, count_bits};
use crate::control::Meter;
use crate::error::Result;

/// For each of the six low bits of a board's number, the places in a word where it is 0.
const LOW_BIT_CLEAR: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];
/// The words that take all their presses together, so that they stay in the cache.
const BLOCK: usize = 1 << 10;

#[derive(Debug)]
pub struct Atlas {
    numbering: Numbering,
    buttons: Vec<Button>,
    reached: Vec<u64>,
    /// Each holds one binary digit of every board's fewest presses.
    digits: Vec<Vec<u64>>,
    /// How many boards need each number of presses.
    pub counts: Vec<u64>,
}

#[derive(Debug)]
struct Numbering {
    goal: Vector,
    changes: Vec<Vector>,
    /// Sums of the changes, in echelon form.
    rows: Vec<NumberedRow>,
}

#[derive(Debug)]
struct NumberedRow {
    pivot: usize,
    sum: Vector,
    /// A bit for each change in the sum.
    number: usize,
}

impl Numbering {
    /// The number of a change, and what is left of it that no sum makes.
    fn reduce(&self, mut change: Vector) -> (usize, Vector) {
        let mut number = 0;
        for row in &self.rows {
            if change.get(row.pivot) == 1 {
                change.add(&row.sum, 1);
                number ^= row.number;
            }
        }
        (number, change)
    }

    /// The number of a change, which gets a bit of its own if it needs one.
    fn insert(&mut self, change: Vector) -> usize {
        let (number, rest) = self.reduce(change.clone());
        let Some(pivot) = rest.first_nonzero(0) else {
            return number;
        };
        let bit = 1 << self.changes.len();
        self.rows.push(NumberedRow {
            pivot,
            sum: rest,
            number: number ^ bit,
        });
        self.changes.push(change);
        bit
    }
}

#[derive(Debug)]
struct Button {
    cell: Cell,
    flips: usize,
    /// The boards of the first word on which it works.
    works: u64,
    /// Each of these bits of a word's place turns that over.
    turned_by: usize,
}

impl Button {
    fn new(cell: Cell, flips: usize, numbering: &Numbering, puzzle: &Puzzle) -> Self {
        let Some(only) = puzzle.only() else {
            return Self {
                cell,
                flips,
                works: u64::MAX,
                turned_by: 0,
            };
        };
        let place = puzzle.lights.place(cell.0, cell.1);
        let bits = numbering
            .changes
            .iter()
            .rev()
            .fold(0, |bits, change| 2 * bits + usize::from(change.get(place)));
        let at_goal = if (numbering.goal.get(place) == 1) == (only == Only::Lit) {
            u64::MAX
        } else {
            0
        };
        let works = (0..6)
            .filter(|bit| bits >> bit & 1 == 1)
            .fold(at_goal, |works, bit| works ^ !LOW_BIT_CLEAR[bit]);
        Self {
            cell,
            flips,
            works,
            turned_by: bits >> 6,
        }
    }

    #[inline]
    fn works_in(&self, word: usize) -> u64 {
        self.works ^ u64::from((word & self.turned_by).count_ones() & 1).wrapping_neg()
    }

    /// Adds to a block, which begins at the word `first`, each board that this press takes into `nearer`.
    fn add_before(&self, nearer: &[u64], first: usize, block: &mut [u64], scratch: &mut [u64]) {
        let scratch = &mut scratch[..block.len()];
        for (moved, word) in scratch.iter_mut().zip(first..) {
            *moved = nearer[word ^ (self.flips >> 6)];
        }
        for bit in (0..6).filter(|bit| self.flips >> bit & 1 == 1) {
            let clear = LOW_BIT_CLEAR[bit];
            let shift = 1 << bit;
            for word in scratch.iter_mut() {
                *word = (*word & clear) << shift | (*word >> shift) & clear;
            }
        }
        for ((boards, moved), word) in block.iter_mut().zip(scratch).zip(first..) {
            *boards |= *moved & self.works_in(word);
        }
    }
}

fn has(bitmap: &[u64], board: usize) -> bool {
    bitmap[board / 64] >> (board % 64) & 1 == 1
}

impl Atlas {
    /// Takes a bit for each solvable board in each of about eight bitmaps, so the caller must count them first.
    pub fn new(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self> {
        let mut numbering = Numbering {
            goal: puzzle.first_goal()?,
            changes: Vec::new(),
            rows: Vec::new(),
        };
        for change in puzzle.goal_freedoms()? {
            numbering.insert(change);
        }
        let goals = 1usize << numbering.changes.len();
        let flips = |cell| Ok((cell, numbering.insert(puzzle.effect_of(cell)?)));
        let flips: Vec<(Cell, usize)> = puzzle.working.cells().map(flips).collect::<Result<_>>()?;
        let buttons = flips
            .into_iter()
            .map(|(cell, flips)| Button::new(cell, flips, &numbering, puzzle))
            .collect();

        let mut newest = vec![0; (1usize << numbering.changes.len()).div_ceil(64)];
        newest[..goals.div_ceil(64)].fill(u64::MAX >> (64 - goals.min(64)));
        let mut atlas = Self {
            numbering,
            buttons,
            reached: newest.clone(),
            digits: Vec::new(),
            counts: vec![goals as u64],
        };
        let mut next = vec![0; newest.len()];
        let mut scratch = vec![0; BLOCK];
        loop {
            for (block, first) in next.chunks_mut(BLOCK).zip((0..).step_by(BLOCK)) {
                block.fill(0);
                for button in &atlas.buttons {
                    button.add_before(&newest, first, block, &mut scratch);
                }
                for (boards, reached) in block.iter_mut().zip(&atlas.reached[first..]) {
                    *boards &= !reached;
                }
                meter.tick(block.len() * (atlas.buttons.len() + 1))?;
            }
            if !atlas.record(&next) {
                return Ok(atlas);
            }
            std::mem::swap(&mut newest, &mut next);
        }
    }

    /// Takes the boards that need one press more than the last, and says whether there are any.
    fn record(&mut self, boards: &[u64]) -> bool {
        let presses = self.counts.len();
        let count = count_bits(boards);
        if count == 0 {
            return false;
        }
        self.counts.push(count);
        self.digits
            .resize_with(presses.ilog2() as usize + 1, || vec![0; boards.len()]);
        let digits = self
            .digits
            .iter_mut()
            .enumerate()
            .filter(|(digit, _)| presses >> digit & 1 == 1);
        for bitmap in digits.map(|(_, bitmap)| bitmap).chain([&mut self.reached]) {
            for (word, boards) in bitmap.iter_mut().zip(boards) {
                *word |= boards;
            }
        }
        true
    }

    pub fn held_bytes(&self) -> usize {
        8 * self.reached.len() * (self.digits.len() + 1)
    }

    fn number_of(&self, board: &Board) -> Option<usize> {
        let mut change = board.cells.clone();
        change.add(&self.numbering.goal, 1);
        let (number, rest) = self.numbering.reduce(change);
        rest.first_nonzero(0).is_none().then_some(number)
    }

    fn fewest(&self, board: usize) -> Option<usize> {
        let digit = |presses, bitmap: &Vec<u64>| 2 * presses + usize::from(has(bitmap, board));
        has(&self.reached, board).then(|| self.digits.iter().rev().fold(0, digit))
    }

    /// A shortest order of presses, if there is any.
    pub fn order(&self, start: &Board) -> Option<Vec<Cell>> {
        let mut board = self.number_of(start)?;
        let mut order = Vec::new();
        for left in (0..self.fewest(board)?).rev() {
            let leads_on = |button: &&Button| {
                button.works_in(board / 64) >> (board % 64) & 1 == 1 && self.fewest(board ^ button.flips) == Some(left)
            };
            let button = self.buttons.iter().find(leads_on)?;
            board ^= button.flips;
            order.push(button.cell);
        }
        Some(order)
    }

    /// The numbers of the boards that need exactly this many presses, or else of all that can be solved.
    pub fn numbers(&self, presses: Option<u64>) -> impl Iterator<Item = u32> {
        let is_possible = presses.is_none_or(|presses| presses < self.counts.len() as u64);
        let words = self.reached.iter().enumerate().filter(move |_| is_possible);
        words.flat_map(move |(word, &reached)| {
            let matching = |boards, (digit, bitmap): (usize, &Vec<u64>)| match presses {
                Some(presses) if presses >> digit & 1 == 1 => boards & bitmap[word],
                Some(_) => boards & !bitmap[word],
                None => boards,
            };
            let boards = self.digits.iter().enumerate().fold(reached, matching);
            ones(boards).map(move |bit| (64 * word + bit) as u32)
        })
    }

    pub fn lights(&self, number: u32) -> Vector {
        let mut lights = self.numbering.goal.clone();
        for (change, bit) in self.numbering.changes.iter().zip(0..) {
            lights.add(change, (number >> bit & 1) as u8);
        }
        lights
    }
}
