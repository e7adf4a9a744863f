//! A seeded search for light solutions, with no proof.
//!
//! Each round puts the buttons in an order and eliminates along it, so that the earliest buttons become the pivots. A
//! choice of presses on the pivots then fixes one solution, and the last rows of the basis press few buttons. Both that
//! solution and the best so far descend along the basis: a row at a time, and with two states also by the best of all
//! sums of a few rows.
//!
//! There are two kinds of round, and the one that has found the lighter solution gets most of the time:
//! - A *guided* round asks [belief propagation](super::beliefs) for a guess, and takes the buttons of which it is surest
//!   as pivots, with their guessed presses (ordered statistics decoding). It serves sparse wirings and light scrambles.
//! - A *blind* round takes a random order, and presses no pivot (information-set decoding). On a grid the order takes
//!   parity classes whole, because the quiet patterns that avoid them are the sparse ones.
//!
//! Time: as much as it is given; a round costs the square of the dimension in row additions. It claims
//! nothing, so it is verified only to stay among the solutions, and by exact methods that start from it.

use super::beliefs::{Beliefs, Guess};
use super::transform::Transform;
use crate::algebra::echelon::clear_pivot;
use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::fewest::code::{Code, Collector};
use crate::lights::fewest::part::{Best, Part};
use crate::lights::fewest::tracker::Tracker;
use crate::lights::model::Puzzle;
use crate::random::Random;

/// The rows whose sums are tried at once.
const GROUP: usize = 20;
/// Sums of rows pay only where there are more than this many buttons for each row.
const BUTTONS_PER_ROW: usize = 4;
/// On a grid, one round in this many ignores the parity classes, in case they mislead.
const PLAIN_ORDER_ODDS: usize = 4;
/// The classes go by this many of the lowest bits of the row and the column.
const PARITY_LEVELS: usize = 6;
/// The kind of round that leads gets this many times the work of the other.
const LEADER_SHARE: u64 = 8;

/// How one kind of round has done.
#[derive(Clone, Copy)]
struct Record {
    /// The presses in the lightest solution that it has found by itself.
    lightest: u64,
    /// Its word operations, each counted in full while it leads, and [`LEADER_SHARE`] times while it does not.
    charge: u64,
}

impl Record {
    const UNTRIED: Self = Self {
        lightest: u64::MAX,
        charge: 0,
    };
}

pub struct Improver<'a> {
    part: &'a Part,
    puzzle: &'a Puzzle,
    /// Empty until the first run.
    basis: Vec<Vector>,
    beliefs: Option<Beliefs>,
    guided: Record,
    blind: Record,
    random: Random,
    /// Word operations done beyond those asked for.
    credit: usize,
}

impl<'a> Improver<'a> {
    /// It costs nothing until it is run.
    pub fn new(part: &'a Part, puzzle: &'a Puzzle, seed: u64) -> Self {
        Self {
            part,
            puzzle,
            basis: Vec::new(),
            beliefs: None,
            guided: Record::UNTRIED,
            blind: Record::UNTRIED,
            random: Random::new(seed),
            credit: 0,
        }
    }

    /// Searches for about `effort` word operations, on average.
    pub fn run(&mut self, effort: usize, best: &mut Best, tracker: &mut Tracker) -> Run {
        if self.basis.is_empty() {
            self.start(best, tracker)?;
        }
        while self.credit < effort {
            let is_guided = self.beliefs.is_some() && self.guided.charge <= self.blind.charge;
            self.take_round(is_guided, best, tracker)?;
        }
        self.credit -= effort;
        Ok(())
    }

    /// Makes a guess for each state in which the lights may end. That is not counted against any effort.
    fn start(&mut self, best: &mut Best, tracker: &mut Tracker) -> Run {
        self.basis = self.part.rows.iter().map(|row| row.vector.clone()).collect();
        self.beliefs = Beliefs::new(self.puzzle, &self.part.places, &best.presses, self.random.word());
        for _ in 0..self.beliefs.as_ref().map_or(0, Beliefs::ends) {
            self.take_round(true, best, tracker)?;
        }
        self.credit = 0;
        self.descend(best.presses.clone(), best, tracker).map(drop)
    }

    fn take_round(&mut self, is_guided: bool, best: &mut Best, tracker: &mut Tracker) -> Run {
        let credit_before = self.credit;
        let restart = match self.beliefs.as_mut().filter(|_| is_guided) {
            Some(beliefs) => {
                let guess = beliefs.guess(&best.presses, tracker)?;
                self.follow(guess, best, tracker)?
            }
            None => {
                let order = self.random_order();
                let restart = self.eliminate(best.presses.clone(), &order, tracker)?;
                self.descend(best.presses.clone(), best, tracker)?;
                restart
            }
        };
        let total = self.descend(restart, best, tracker)?;

        let (own, other) = if is_guided {
            (&mut self.guided, self.blind)
        } else {
            (&mut self.blind, self.guided)
        };
        own.lightest = own.lightest.min(total);
        let rate = if own.lightest <= other.lightest {
            1
        } else {
            LEADER_SHARE
        };
        own.charge += rate * (self.credit - credit_before) as u64;
        Ok(())
    }

    /// The solution that agrees with a guess on its surest buttons.
    fn follow(&mut self, guess: Guess, best: &mut Best, tracker: &mut Tracker) -> Run<Vector> {
        self.credit = self.credit.saturating_add(guess.work);
        if guess.solves {
            best.offer(&guess.presses, tracker);
            return Ok(guess.presses);
        }
        let mut order: Vec<u32> = (0..self.part.places.len() as u32).collect();
        // No margin is negative, so their bits sort as they do.
        order.sort_by_key(|&button| !guess.margins[button as usize].to_bits());
        let mut difference = best.presses.clone();
        difference.subtract_from(0, &guess.presses, 1);
        let mut solution = self.eliminate(difference, &order, tracker)?;
        solution.add(&guess.presses, 1);
        Ok(solution)
    }

    fn spend(&mut self, work: usize, tracker: &mut Tracker) -> Run {
        self.credit = self.credit.saturating_add(work + 8);
        tracker.tick(work + 8)
    }

    fn random_order(&mut self) -> Vec<u32> {
        let mut order: Vec<u32> = (0..self.part.places.len() as u32).collect();
        self.random.shuffle(&mut order);
        if let Some(cells) = self.part.cells().filter(|_| self.random.below(PLAIN_ORDER_ODDS) > 0) {
            // Sorts by the lowest bit of row and column, then the next, each level shuffled.
            let mut levels = [[0u16, 1, 2, 3]; PARITY_LEVELS];
            for level in &mut levels {
                self.random.shuffle(level);
            }
            let quarter = |[row, column]: [u32; 2], bit: usize| (2 * (row >> bit & 1) + (column >> bit & 1)) as usize;
            let keys: Vec<u16> = cells
                .map(|cell| (0..PARITY_LEVELS).fold(0, |key, bit| key << 2 | levels[bit][quarter(cell, bit)]))
                .collect();
            order.sort_by_key(|&i| keys[i as usize]);
        }
        order
    }

    /// Gives each row a pivot of its own, clears `presses` there, and puts late pivots first.
    fn eliminate(&mut self, mut presses: Vector, order: &[u32], tracker: &mut Tracker) -> Run<Vector> {
        self.spend(16 * order.len(), tracker)?;
        let mut ranks = Vec::new();
        for i in 0..self.basis.len() {
            let rank = clear_pivot(&mut self.basis, i, &mut presses, order);
            ranks.push(rank);
            self.spend(
                rank.unwrap_or(order.len()) + self.basis.len() * (2 + presses.words().len() / 8),
                tracker,
            )?;
        }
        let mut ranked: Vec<_> = ranks.into_iter().zip(self.basis.drain(..)).collect();
        ranked.sort_by_key(|&(rank, _)| rank.map_or(u64::MAX, |rank| (order.len() - rank) as u64));
        self.basis.extend(ranked.into_iter().map(|(_, row)| row));
        Ok(presses)
    }

    /// Lightens a solution along the basis, offers what it finds, and returns the presses that it came down to.
    fn descend(&mut self, mut presses: Vector, best: &mut Best, tracker: &mut Tracker) -> Run<u64> {
        let modulus = presses.modulus();
        let words = presses.words().len();
        let mut total = presses.total();
        for i in 0..self.basis.len() {
            let mut chosen = 0;
            for factor in 1..modulus {
                presses.add(&self.basis[i], 1);
                let tried = presses.total();
                if tried < total {
                    total = tried;
                    chosen = factor;
                }
            }
            presses.add(&self.basis[i], (chosen + 1) % modulus);
            if total < best.total {
                best.offer(&presses, tracker);
            }
            self.spend(words * usize::from(modulus), tracker)?;
        }
        // The dense rows at the end seldom help, so one group is taken from the sparse ones.
        if self.part.is_binary() && presses.len() > BUTTONS_PER_ROW * self.basis.len() {
            let mut sparse: Vec<&Vector> = self.basis.iter().take(GROUP + self.random.below(GROUP)).collect();
            self.random.shuffle(&mut sparse);
            sparse.truncate(GROUP);
            let collector = Collector::best(total);
            Transform::new(&Code::new(&presses, &sparse, tracker)?).run_all(&collector, tracker)?;
            if let Some(word) = collector.lightest() {
                best.offer(&word.presses(&presses, &sparse), tracker);
                total = word.weight() as u64;
            }
            self.spend((1 << GROUP) / 4 + 128 * presses.len(), tracker)?;
        }
        Ok(total)
    }
}
