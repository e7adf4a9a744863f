//! A seeded search for light solutions, with no proof.
//!
//! Each round puts the buttons in a random order and eliminates along it. That gives the solution
//! that presses none of the pivots (information-set decoding), and a basis whose last rows press
//! few buttons. Both that solution and the best so far then descend along the basis: a row at a
//! time, and with two states also by the best of all sums of a few rows. On a grid the order takes
//! parity classes whole, because the quiet patterns that avoid them are the sparse ones.

use super::code::{Code, Keeper};
use super::part::{Best, Part};
use super::transform::Transform;
use crate::algebra::vector::Vector;
use crate::algebra::{normaliser, small_gcd};
use crate::lights::search::{Control, Run};
use crate::random::Random;

/// The rows whose sums are tried at once.
const GROUP: usize = 20;

pub struct Improver<'a> {
    part: &'a Part,
    basis: Vec<Vector>,
    random: Random,
    /// Word operations done beyond those asked for.
    credit: usize,
}

impl<'a> Improver<'a> {
    pub fn new(part: &'a Part) -> Self {
        Self { part, basis: Vec::new(), random: Random::new(0), credit: 0 }
    }

    /// Searches for about `effort` word operations, on average.
    pub fn run(&mut self, effort: usize, best: &mut Best, control: &mut Control) -> Run {
        if self.basis.is_empty() {
            self.basis = self.part.rows.iter().map(|row| row.vector.clone()).collect();
            self.descend(best.presses.clone(), best, control)?;
        }
        while self.credit < effort {
            let restart = self.eliminate(best.presses.clone(), control)?;
            self.descend(best.presses.clone(), best, control)?;
            self.descend(restart, best, control)?;
        }
        self.credit -= effort;
        Ok(())
    }

    fn spend(&mut self, work: usize, control: &mut Control) -> Run {
        self.credit = self.credit.saturating_add(work + 8);
        control.tick(work + 8)
    }

    fn random_order(&mut self) -> Vec<u32> {
        let mut order: Vec<u32> = (0..self.part.places.len() as u32).collect();
        self.random.shuffle(&mut order);
        if let Some(cells) = self.part.cells().filter(|_| self.random.below(4) > 0) {
            // Sorts by the lowest bit of row and column, then the next, each level shuffled.
            let mut levels = [[0u16, 1, 2, 3]; 6];
            levels.iter_mut().for_each(|level| self.random.shuffle(level));
            let quarter = |[row, column]: [u32; 2], bit: usize| (2 * (row >> bit & 1) + (column >> bit & 1)) as usize;
            let keys: Vec<u16> =
                cells.map(|cell| (0..6).fold(0, |key, bit| key << 2 | levels[bit][quarter(cell, bit)])).collect();
            order.sort_by_key(|&i| keys[i as usize]);
        }
        order
    }

    /// Gives each row a pivot of its own, clears `presses` there, and puts late pivots first.
    fn eliminate(&mut self, mut presses: Vector, control: &mut Control) -> Run<Vector> {
        let order = self.random_order();
        self.spend(16 * order.len(), control)?;
        let mut ranks = Vec::new();
        for i in 0..self.basis.len() {
            let rank = clear_pivot(&mut self.basis, i, &mut presses, &order);
            ranks.push(rank);
            self.spend(rank.unwrap_or(order.len()) + self.basis.len() * (2 + presses.words().len() / 8), control)?;
        }
        let mut ranked: Vec<_> = ranks.into_iter().zip(self.basis.drain(..)).collect();
        ranked.sort_by_key(|&(rank, _)| std::cmp::Reverse(rank));
        self.basis.extend(ranked.into_iter().map(|(_, row)| row));
        Ok(presses)
    }

    fn descend(&mut self, mut presses: Vector, best: &mut Best, control: &mut Control) -> Run {
        let (modulus, words) = (presses.modulus(), presses.words().len());
        let mut total = presses.total();
        for i in 0..self.basis.len() {
            let mut chosen = 0;
            for factor in 1..modulus {
                presses.add(&self.basis[i], 1);
                (total, chosen) = (total, chosen).min((presses.total(), factor));
            }
            presses.add(&self.basis[i], (chosen + 1) % modulus);
            if total < best.total {
                best.offer(&presses, control);
            }
            self.spend(words * usize::from(modulus), control)?;
        }
        // The dense rows at the end seldom help, so one group is taken from the sparse ones.
        if self.part.is_binary() && presses.len() > 4 * self.basis.len() {
            let mut sparse: Vec<&Vector> = self.basis.iter().take(GROUP + self.random.below(GROUP)).collect();
            self.random.shuffle(&mut sparse);
            sparse.truncate(GROUP);
            let keeper = Keeper::best(total);
            Transform::new(&Code::new(&presses, &sparse, control)?).run_all(&keeper, control)?;
            keeper.lightest().into_iter().for_each(|word| best.offer(&word.presses(&presses, &sparse), control));
            self.spend((1 << GROUP) / 4 + 128 * presses.len(), control)?;
        }
        Ok(())
    }
}

/// Takes as the pivot of row `i` the first place in `order` where its entry has an inverse, and
/// clears that place in `presses` and every other row. Returns its rank in `order`.
pub fn clear_pivot(basis: &mut [Vector], i: usize, presses: &mut Vector, order: &[u32]) -> Option<usize> {
    let (row, modulus) = (&basis[i], presses.modulus());
    let is_unit = |entry| entry != 0 && small_gcd(entry, modulus) == 1;
    let rank = order.iter().position(|&place| is_unit(row.get(place as usize)))?;
    let pivot = order[rank] as usize;
    let row = row.scaled(normaliser(row.get(pivot), modulus));
    for other in basis.iter_mut().chain([presses]) {
        other.subtract_from(0, &row, other.get(pivot));
    }
    basis[i] = row;
    Some(rank)
}
