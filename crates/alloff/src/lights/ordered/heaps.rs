//! The shortest order, by choosing the presses first and their order second.
//!
//! The presses of an order are a *heap*: a free solution, and some buttons twice more. Heaps are tried
//! by rising size. One falls into *pieces* whose buttons do not reach each other, and can be ordered
//! exactly when each piece can. So a piece that cannot must gain a button in it or beside it, and only
//! those are tried. Whether a piece can is found by making each press that works, and splitting again.
//!
//! Where every button reaches itself and reach is mutual, most pieces fail at a glance. Let x be the
//! buttons that are owed an odd number of times, A the matrix of reach and w the buttons that work. Each
//! press that works lowers 2 w·x - x·Ax by 1 modulo 4, so that must equal the presses in the piece.
//!
//! Time: exponential in the extra presses, and at worst in a piece's size.

use crate::algebra::echelon::Row;
use crate::control::{Meter, Run, Stopped};
use crate::lights::model::Board;
use crate::lights::model::effects::Cell;
use crate::lights::reach::Links;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// A bit for each button.
type Set = u128;

pub const MOST_BUTTONS: usize = Set::BITS as usize;
/// The pieces that are remembered, in about 300 MB.
const MOST_KNOWN: usize = 3 << 20;
/// About the word operations that one heap takes.
const WORK_FOR_A_HEAP: usize = 256;

fn members(set: Set) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

fn set_of(buttons: impl IntoIterator<Item = usize>) -> Set {
    buttons.into_iter().fold(0, |set, button| set | 1 << button)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Heap {
    /// The binary digits of how often each button is owed.
    digits: [Set; 3],
    works: Set,
}

impl Heap {
    fn buttons(&self) -> Set {
        self.digits[0] | self.digits[1] | self.digits[2]
    }

    fn size(&self) -> u32 {
        self.digits[0].count_ones() + 2 * self.digits[1].count_ones() + 4 * self.digits[2].count_ones()
    }

    fn within(&self, buttons: Set) -> Self {
        Self {
            digits: self.digits.map(|digit| digit & buttons),
            works: self.works & buttons,
        }
    }

    /// `None` if the count would pass its digits.
    fn with_two_more(mut self, button: usize) -> Option<Self> {
        for digit in &mut self.digits[1..] {
            *digit ^= 1 << button;
            if *digit >> button & 1 == 1 {
                return Some(self);
            }
        }
        None
    }
}

/// The standard hasher would take most of the search's time, and these keys come from no stranger.
#[derive(Default)]
struct Folding(u64);

impl Hasher for Folding {
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.as_chunks().0 {
            let product = u128::from(self.0 ^ u64::from_le_bytes(*word)) * 0x9e37_79b9_7f4a_7c15;
            self.0 = (product >> 64) as u64 ^ product as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub struct Search<'a> {
    cells: &'a [Cell],
    changes: Vec<Set>,
    /// Each button, and those that reach it or that it reaches.
    beside: Vec<Set>,
    is_mutual: bool,
    works: Set,
    /// A press with which each piece can begin, if any.
    known: HashMap<Heap, Option<u8>, BuildHasherDefault<Folding>>,
    /// The heaps that may still be tried. With none left, nothing more can be proven.
    patience: u64,
    meter: Meter<'a>,
}

impl<'a> Search<'a> {
    pub fn new(links: &'a Links, works: &[bool], patience: u64, meter: Meter<'a>) -> Self {
        let set = |buttons: &Vec<u32>| set_of(buttons.iter().map(|&button| button as usize));
        let buttons = 0..links.cells.len();
        Self {
            cells: &links.cells,
            changes: links.changes.iter().map(set).collect(),
            beside: buttons
                .clone()
                .map(|i| set(&links.changes[i]) | set(&links.changed_by[i]) | 1 << i)
                .collect(),
            is_mutual: links.is_mutual(),
            works: set_of(buttons.filter(|&button| works[button])),
            known: HashMap::default(),
            patience,
            meter,
        }
    }

    /// The shortest order with fewer than `most` presses, unless there is none or patience runs out.
    /// `lower_bound` rises as each size is ruled out.
    pub fn shortest(
        &mut self,
        solution: &Board,
        quiet: &[Row],
        lower_bound: &mut u64,
        most: u64,
    ) -> Run<Option<Vec<Cell>>> {
        let set = |vector: &crate::algebra::vector::Vector| {
            let is_pressed =
                |&button: &usize| vector.get(solution.shape.place(self.cells[button].0, self.cells[button].1)) == 1;
            set_of((0..self.cells.len()).filter(is_pressed))
        };
        let solution = set(&solution.cells);
        let quiet = Vec::from_iter(quiet.iter().map(|row| set(&row.vector)));
        while *lower_bound < most {
            self.meter
                .set_bounds(*lower_bound, if most == u64::MAX { 0 } else { most });
            match self.among_solutions(solution, &quiet, *lower_bound as u32) {
                Ok(Some(heap)) => return self.ordered(heap).map(Some),
                Ok(None) => *lower_bound += 1,
                Err(Stopped) if self.patience == 0 => break,
                Err(stopped) => return Err(stopped),
            }
        }
        Ok(None)
    }

    fn tick(&mut self) -> Run {
        self.patience = self.patience.saturating_sub(1);
        if self.patience == 0 {
            Err(Stopped)
        } else {
            self.meter.tick(WORK_FOR_A_HEAP)
        }
    }

    /// A heap of this size that can be ordered, on this solution plus any sum of the quiet patterns.
    fn among_solutions(&mut self, solution: Set, quiet: &[Set], size: u32) -> Run<Option<Heap>> {
        self.tick()?;
        // The patterns are in echelon form, so none changes a button before the first one's pivot.
        let settled = quiet
            .first()
            .map_or(Set::MAX, |pattern| (1 << pattern.trailing_zeros()) - 1);
        let Some(spare) = size.checked_sub((solution & settled).count_ones()) else {
            return Ok(None);
        };
        if let [pattern, rest @ ..] = quiet {
            return match self.among_solutions(solution, rest, size)? {
                None => self.among_solutions(solution ^ pattern, rest, size),
                found => Ok(found),
            };
        }
        let heap = Heap {
            digits: [solution, 0, 0],
            works: self.works,
        };
        let fits = spare % 2 == 0 && (!self.is_mutual || self.size_modulo_4(&heap) == size % 4);
        if fits {
            self.extended(heap, spare / 2, 0)
        } else {
            Ok(None)
        }
    }

    fn size_modulo_4(&self, heap: &Heap) -> u32 {
        let odd = heap.digits[0];
        let reach: u32 = members(odd)
            .map(|button| (self.changes[button] & odd).count_ones())
            .sum();
        (2 * (heap.works & odd).count_ones()).wrapping_sub(reach) % 4
    }

    fn fails_at_a_glance(&self, piece: &Heap) -> bool {
        piece.works == 0 || (self.is_mutual && self.size_modulo_4(piece) != piece.size() % 4)
    }

    /// Each piece of a heap, with the buttons in it or beside it.
    fn pieces(&self, heap: &Heap) -> Vec<(Heap, Set)> {
        let mut left = heap.buttons();
        let mut pieces = Vec::new();
        while left != 0 {
            let mut piece = 0;
            let mut around = 0;
            let mut newest = left & left.wrapping_neg();
            while newest != 0 {
                piece |= newest;
                around = members(newest).fold(around, |around, button| around | self.beside[button]);
                newest = around & left & !piece;
            }
            left &= !piece;
            pieces.push((heap.within(piece), around));
        }
        pieces
    }

    /// For each piece that fails at a glance, or else for the smallest that fails at all, the buttons that might mend it.
    fn faults(&mut self, heap: &Heap) -> Run<Vec<Set>> {
        self.tick()?;
        let mut pieces = self.pieces(heap);
        let plain = pieces.iter().filter(|(piece, _)| self.fails_at_a_glance(piece));
        let plain: Vec<Set> = plain.map(|&(_, around)| around).collect();
        if !plain.is_empty() {
            return Ok(plain);
        }
        pieces.sort_by_key(|(piece, _)| piece.size());
        for (piece, around) in pieces {
            if self.first_press(&piece)?.is_none() {
                return Ok(vec![around]);
            }
        }
        Ok(Vec::new())
    }

    fn after(&self, mut heap: Heap, button: usize) -> Heap {
        heap.works ^= self.changes[button];
        for digit in &mut heap.digits {
            *digit ^= 1 << button;
            if *digit >> button & 1 == 0 {
                break;
            }
        }
        heap
    }

    fn first_press(&mut self, piece: &Heap) -> Run<Option<u8>> {
        if let Some(&known) = self.known.get(piece) {
            return Ok(known);
        }
        let mut first = None;
        for button in members(piece.works) {
            if self.faults(&self.after(*piece, button))?.is_empty() {
                first = Some(button as u8);
                break;
            }
        }
        if self.known.len() == MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(*piece, first);
        Ok(first)
    }

    /// The heap with up to `pairs` more pairs of presses, none of them `barred`, so that it can be ordered.
    fn extended(&mut self, heap: Heap, pairs: u32, mut barred: Set) -> Run<Option<Heap>> {
        let mut faults: Vec<Set> = self.faults(&heap)?.into_iter().map(|mends| mends & !barred).collect();
        faults.sort_by_key(|mends| mends.count_ones());
        let Some(&narrowest) = faults.first() else {
            return Ok(Some(heap));
        };
        // Faults that no one button could mend together need a pair each.
        let mut apart = 0;
        let mut taken = 0;
        for mends in &faults {
            if mends & taken == 0 {
                apart += 1;
                taken |= mends;
            }
        }
        if apart > pairs {
            return Ok(None);
        }
        for button in members(narrowest) {
            let Some(larger) = heap.with_two_more(button) else {
                self.patience = 0;
                return Err(Stopped);
            };
            if let Some(found) = self.extended(larger, pairs - 1, barred)? {
                return Ok(Some(found));
            }
            barred |= 1 << button;
        }
        Ok(None)
    }

    fn ordered(&mut self, mut heap: Heap) -> Run<Vec<Cell>> {
        self.patience = u64::MAX;
        let mut order = Vec::new();
        while let Some((piece, _)) = self.pieces(&heap).first() {
            let button = usize::from(
                self.first_press(piece)?
                    .expect("every piece of the heap can be ordered"),
            );
            order.push(self.cells[button]);
            heap = self.after(heap, button);
        }
        Ok(order)
    }
}
