//! Keeps the best presses of a running search whole, for a caller that cannot wait for it to stop.

use super::word::Word;
use crate::algebra::vector::Vector;
use crate::lights::model::Board;

pub struct ProgressListener<'m> {
    best: Board,
    /// Hears the best presses and a lower bound.
    show: &'m mut dyn FnMut(&Board, u64),
    /// Where the buttons of the part being searched are, or `None` while the whole board is.
    places: Option<Vec<u32>>,
    /// What the words of that part's code are made from: an offset, and the patterns.
    code: Option<(Vector, Vec<Vector>)>,
}

impl<'m> ProgressListener<'m> {
    pub fn new(best: Board, show: &'m mut dyn FnMut(&Board, u64)) -> Self {
        Self {
            best,
            show,
            places: None,
            code: None,
        }
    }

    pub fn enter_part(&mut self, places: &[u32]) {
        self.places = Some(places.to_vec());
        self.code = None;
    }

    pub fn leave_part(&mut self) {
        self.places = None;
        self.code = None;
    }

    pub fn enter_code(&mut self, offset: &Vector, patterns: &[&Vector]) {
        self.code = Some((offset.clone(), patterns.iter().copied().cloned().collect()));
    }

    pub fn take_presses(&mut self, presses: &Vector) {
        match &self.places {
            Some(places) => self.best.cells.scatter(places, presses),
            None => self.best.cells.clone_from(presses),
        }
    }

    pub fn take_word(&mut self, word: Word) {
        if let Some((offset, patterns)) = &self.code {
            self.take_presses(&word.presses(offset, &Vec::from_iter(patterns)));
        }
    }

    pub fn show(&mut self, lower_bound: u64) {
        (self.show)(&self.best, lower_bound);
    }
}
