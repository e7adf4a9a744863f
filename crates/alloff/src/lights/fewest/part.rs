//! A group of quiet patterns that shares no button with the rest.

use super::code::Code;
use super::tracker::Tracker;
use crate::algebra::echelon::{Row, span_size};
use crate::algebra::vector::Vector;
use crate::control::Run;

/// What it costs to move one entry of a row to its new place.
const REORDERING_NANOSECONDS: f64 = 2.0;
/// What it costs to clear one row by another, apart from its words.
const CLEARING_NANOSECONDS: f64 = 4.0;
/// Elimination skips half of the rows and half of each row, so it gets through this many words a nanosecond.
const WORDS_CLEARED_PER_NANOSECOND: f64 = 8.0;

#[derive(Debug)]
pub struct Part {
    /// Where its buttons are on the board, in order.
    pub places: Vec<u32>,
    /// In reduced Howell form, over those buttons alone.
    pub rows: Vec<Row>,
    pub pitch: Option<usize>,
}

/// The lightest presses found for a part.
pub struct Best {
    pub presses: Vector,
    pub total: u64,
}

impl Best {
    pub fn new(presses: Vector) -> Self {
        Self {
            total: presses.total(),
            presses,
        }
    }

    /// Keeps `presses` if they are lighter, or as light and earlier in reading order.
    pub fn offer(&mut self, presses: &Vector, tracker: &mut Tracker) {
        let total = presses.total();
        if total < self.total || (total == self.total && presses.precedes(&self.presses)) {
            *self = Self {
                presses: presses.clone(),
                total,
            };
            if total <= tracker.part.best {
                tracker.tell(|listener| listener.take_presses(presses));
            }
            tracker.found(total);
        }
    }
}

/// A union-find over rows. Each row points to a later one of its group, or to itself if it is the last.
struct Groups(Vec<u32>);

impl Groups {
    fn of_one_each(rows: usize) -> Self {
        Self((0..rows as u32).collect())
    }

    /// Joins the group of `row` to that of `latest`, which no row joined so far comes after.
    fn join(&mut self, mut row: u32, latest: u32) {
        while row != latest {
            row = std::mem::replace(&mut self.0[row as usize], latest);
        }
    }

    /// For each row, the last of its group.
    fn into_leaders(self) -> Vec<u32> {
        let mut leaders = self.0;
        for row in (0..leaders.len()).rev() {
            leaders[row] = leaders[leaders[row] as usize];
        }
        leaders
    }
}

impl Part {
    /// Groups the rows that share a button, smallest group first.
    pub fn split(rows: &[Row], pitch: Option<usize>, tracker: &mut Tracker) -> Run<Vec<Self>> {
        let buttons = rows[0].vector.len();
        let mut last_to_press: Vec<Option<u32>> = vec![None; buttons];
        let mut groups = Groups::of_one_each(rows.len());
        for (row, number) in rows.iter().zip(0..) {
            for place in row.vector.support() {
                if let Some(earlier) = last_to_press[place].replace(number) {
                    groups.join(earlier, number);
                }
            }
            tracker.tick(buttons / 8)?;
        }
        let leaders = groups.into_leaders();

        let mut parts: Vec<Self> = rows
            .iter()
            .map(|_| Self {
                places: Vec::new(),
                rows: Vec::new(),
                pitch,
            })
            .collect();
        // Where each button is in its part.
        let mut local = vec![0; buttons];
        for (place, row) in last_to_press.into_iter().enumerate() {
            if let Some(row) = row {
                let places = &mut parts[leaders[row as usize] as usize].places;
                local[place] = places.len() as u32;
                places.push(place as u32);
            }
        }
        for (row, &leader) in rows.iter().zip(&leaders) {
            let part = &mut parts[leader as usize];
            let mut vector = Vector::zeros(row.vector.modulus(), part.places.len());
            for place in row.vector.support() {
                vector.set(local[place] as usize, row.vector.get(place));
            }
            part.rows.push(Row {
                pivot: local[row.pivot] as usize,
                vector,
            });
            tracker.tick(buttons / 8)?;
        }
        parts.retain(|part| !part.rows.is_empty());
        parts.sort_by_key(|part| part.rows.len());
        Ok(parts)
    }

    pub fn dimension(&self) -> usize {
        self.rows.len()
    }

    /// How many there are; roughly, when they are many.
    pub fn solutions(&self) -> f64 {
        span_size(&self.rows)
    }

    /// Roughly what it costs to add one row to another, at two words a nanosecond.
    pub fn adding_nanoseconds(&self) -> f64 {
        self.rows[0].vector.words().len() as f64 / 2.0
    }

    /// Roughly what it costs to put the buttons in another order, and to eliminate along it.
    pub fn eliminating_nanoseconds(&self) -> f64 {
        let dimension = self.dimension() as f64;
        let words = self.rows[0].vector.words().len() as f64;
        let reordering = REORDERING_NANOSECONDS * self.places.len() as f64;
        let clearing = CLEARING_NANOSECONDS + words / WORDS_CLEARED_PER_NANOSECOND;
        dimension * (reordering + dimension * clearing)
    }

    pub fn modulus(&self) -> u8 {
        self.rows[0].vector.modulus()
    }

    pub fn is_binary(&self) -> bool {
        self.modulus() == 2
    }

    /// The row and column of each button, if they form a grid.
    pub fn cells(&self) -> Option<impl Iterator<Item = [u32; 2]>> {
        self.pitch.map(|pitch| {
            self.places
                .iter()
                .map(move |place| [place / pitch as u32, place % pitch as u32])
        })
    }

    pub fn patterns(&self) -> Vec<&Vector> {
        self.rows.iter().map(|row| &row.vector).collect()
    }

    /// The solutions of a two-state part. If `offset` is the least, indices rise in reading order.
    pub fn code(&self, offset: &Vector, tracker: &mut Tracker) -> Run<Code> {
        let mut code = Code::new(offset, &self.patterns(), tracker)?;
        for (column, cell) in code.columns.iter_mut().zip(self.cells().into_iter().flatten()) {
            column.cell = cell;
        }
        Ok(code)
    }
}
