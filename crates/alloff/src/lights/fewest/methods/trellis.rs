//! Thin boards and few lights, for any number of states and of solutions: a trellis.
//!
//! With the buttons in a good order, the quiet patterns can be chosen so that each covers a short stretch of it. A
//! button's presses then depend only on the multiples of the patterns that are open there. So one pass keeps the least
//! presses for each choice of those, and notes which choices were least wherever a pattern ends. A pass back follows
//! the notes, and breaks the ties.
//!
//! Time: the choices, summed over the buttons. They are at most the states of the lights that are open. Verified
//! against walking every solution.

use crate::algebra::echelon::{Echelon, Row};
use crate::algebra::vector::Vector;
use crate::algebra::vectorised;
use crate::control::Run;
use crate::lights::fewest::part::{Best, Part};
use crate::lights::fewest::tracker::Tracker;

/// The choices at one button take 9 bytes each.
const MOST_CHOICES: f64 = (1 << 25) as f64;
/// The notes take a bit each.
const MOST_NOTES: f64 = (1u64 << 31) as f64;
/// The words of tied solutions that are followed back at once.
const MOST_TIED_WORDS: usize = 1 << 23;
/// What each button costs, however few the choices.
const BUTTON_NANOSECONDS: f64 = 100.0;
/// What each choice costs at a button.
const PRESS_NANOSECONDS: f64 = 0.5;
/// What each choice costs at the end of a pattern.
const CLOSE_NANOSECONDS: f64 = 2.0;

/// What happens to the open patterns at one button. A choice is a number with a digit for each, the oldest lowest.
#[derive(Clone, Copy)]
enum Event {
    Open { row: usize },
    Press { position: usize },
    Close { row: usize, digit: usize },
}

pub struct Trellis {
    /// The part's buttons, in their turn.
    order: Vec<u32>,
    /// Over the buttons in that order.
    rows: Vec<Row>,
    events: Vec<Event>,
    pub nanoseconds: f64,
}

/// Makes the rows end as early as the rows that begin after them can, and returns the rows that end at each place.
fn shorten(rows: &mut [Row], tracker: &mut Tracker) -> Run<Vec<Vec<usize>>> {
    let mut ending: Vec<Vec<usize>> = vec![Vec::new(); rows[0].vector.len()];
    for i in (0..rows.len()).rev() {
        let (head, later) = rows.split_at_mut(i + 1);
        let vector = &mut head[i].vector;
        let modulus = u16::from(vector.modulus());
        let mut end = vector.len();
        loop {
            end = vector.last_nonzero(end).unwrap_or(0) + 1;
            let entry = u16::from(vector.get(end - 1));
            let canceller = ending[end - 1].iter().map(|&j| &later[j - i - 1]).find_map(|other| {
                let step = u16::from(other.vector.get(end - 1));
                (1..modulus)
                    .find(|times| (entry + times * step) % modulus == 0)
                    .map(|times| (other, times as u8))
            });
            let Some((other, times)) = canceller else { break };
            vector.add_from(other.pivot, &other.vector, times);
            tracker.tick(vector.words().len())?;
        }
        ending[end - 1].push(i);
    }
    Ok(ending)
}

impl Trellis {
    pub fn new(part: &Part, order: Vec<u32>, tracker: &mut Tracker) -> Run<Self> {
        let mut echelon = Echelon::default();
        for row in &part.rows {
            echelon.insert(row.vector.gather(&order));
            tracker.tick(order.len() + echelon.len() * row.vector.words().len())?;
        }
        let mut rows = echelon.into_rows();
        let ending = shorten(&mut rows, tracker)?;
        let mut events = Vec::new();
        let mut open = Vec::new();
        let mut unopened = (0..rows.len()).peekable();
        let mut choices = 1.0;
        let mut most = 1.0f64;
        let mut notes = 0.0;
        let mut nanoseconds = 0.0;
        for (position, ending) in ending.iter().enumerate() {
            if let Some(row) = unopened.next_if(|&row| rows[row].pivot == position) {
                events.push(Event::Open { row });
                open.push(row);
                choices *= f64::from(rows[row].order());
            }
            events.push(Event::Press { position });
            most = most.max(choices);
            nanoseconds += BUTTON_NANOSECONDS + PRESS_NANOSECONDS * choices;
            for &row in ending {
                let digit = open.partition_point(|&other| other < row);
                events.push(Event::Close {
                    row: open.remove(digit),
                    digit,
                });
                notes += choices;
                nanoseconds += CLOSE_NANOSECONDS * choices;
                choices /= f64::from(rows[row].order());
            }
        }
        let fits = most <= MOST_CHOICES && notes <= MOST_NOTES;
        Ok(Self {
            order,
            rows,
            events,
            nanoseconds: if fits { nanoseconds } else { f64::INFINITY },
        })
    }

    fn multiples(&self, row: usize) -> usize {
        self.rows[row].order().into()
    }

    fn stride(&self, open: &[usize]) -> usize {
        open.iter().map(|&row| self.multiples(row)).product()
    }

    /// The notes of each pattern's end.
    fn forwards(&self, start: &Vector, tracker: &mut Tracker) -> Run<Vec<Vec<u64>>> {
        let mut totals = vec![0u32];
        let mut presses = Vec::new();
        let mut open = Vec::new();
        let mut notes = Vec::new();
        for &event in &self.events {
            match event {
                Event::Open { row } => {
                    let choices = totals.len();
                    for _ in 1..self.multiples(row) {
                        totals.extend_from_within(..choices);
                    }
                    open.push(row);
                }
                Event::Press { position } => {
                    let terms = open
                        .iter()
                        .map(|&row| (self.multiples(row), self.rows[row].vector.get(position)));
                    presses.resize(totals.len(), 0);
                    presses[0] = start.get(position);
                    add_presses(&mut totals, &mut presses, &terms.collect::<Vec<_>>(), start.modulus());
                }
                Event::Close { row, digit } => {
                    notes.push(close(&mut totals, self.stride(&open[..digit]), self.multiples(row)));
                    open.remove(digit);
                }
            }
            tracker.tick(totals.len())?;
        }
        Ok(notes)
    }

    /// Offers a lightest solution. Returns whether it is also the least in reading order, which it is unless the ties
    /// are too many to follow.
    pub fn search(&self, best: &mut Best, tracker: &mut Tracker) -> Run<bool> {
        let start = best.presses.gather(&self.order);
        let mut notes = self.forwards(&start, tracker)?;
        let most_tied = MOST_TIED_WORDS / (start.words().len() + 8);
        let mut has_all = true;
        // Each choice that lies on a lightest solution, with the least presses from there on.
        let mut tied = vec![(0usize, start.scaled(0))];
        let mut open = Vec::new();
        for &event in self.events.iter().rev() {
            match event {
                Event::Close { row, digit } => {
                    let stride = self.stride(&open[..digit]);
                    let multiples = self.multiples(row);
                    let note = notes.pop().unwrap_or_default();
                    for (choice, presses) in std::mem::take(&mut tied) {
                        let before = (0..multiples)
                            .map(|times| (choice / stride * multiples + times) * stride + choice % stride);
                        let least: Vec<usize> = before
                            .filter(|before| note[before / 64] >> (before % 64) & 1 == 1)
                            .collect();
                        has_all &= tied.len() < most_tied;
                        let kept = if tied.len() < most_tied { least.len() } else { 0 };
                        tied.extend(least.into_iter().zip(std::iter::repeat_n(presses, kept)));
                    }
                    open.insert(digit, row);
                }
                Event::Press { position } => {
                    for (choice, presses) in &mut tied {
                        let mut digits = *choice;
                        let mut sum = usize::from(start.get(position));
                        for &row in &open {
                            sum += digits % self.multiples(row) * usize::from(self.rows[row].vector.get(position));
                            digits /= self.multiples(row);
                        }
                        presses.advance(self.order[position] as usize, sum);
                    }
                }
                Event::Open { .. } => {
                    open.pop();
                    let stride = self.stride(&open);
                    let mut places = std::collections::HashMap::new();
                    for (choice, presses) in std::mem::take(&mut tied) {
                        let place = *places.entry(choice % stride).or_insert(tied.len());
                        match tied.get_mut(place) {
                            Some((_, kept)) if presses.precedes(kept) => *kept = presses,
                            Some(_) => {}
                            None => tied.push((choice % stride, presses)),
                        }
                    }
                }
            }
            tracker.tick(tied.len() * (16 + open.len()))?;
        }
        best.offer(&tied[0].1, tracker);
        tracker.finished();
        Ok(has_all)
    }
}

vectorised! {
    /// Adds a button's presses under each choice. `presses[0]` holds those under the first, and each term is the
    /// multiples of a pattern and its entry.
    fn add_presses(totals: &mut [u32], presses: &mut [u8], terms: &[(usize, u8)], modulus: u8) {
        let mut known = 1;
        for &(multiples, entry) in terms {
            let gap = modulus - entry;
            for times in 1..multiples {
                let (before, next) = presses[(times - 1) * known..(times + 1) * known].split_at_mut(known);
                for (next, &before) in next.iter_mut().zip(before.iter()) {
                    *next = if before >= gap { before.wrapping_sub(gap) } else { before.wrapping_add(entry) };
                }
            }
            known *= multiples;
        }
        for (total, &presses) in totals.iter_mut().zip(presses.iter()) {
            *total = total.wrapping_add(presses.into());
        }
    }
}

/// Keeps the least total over the digit at `stride`, and returns a bit for each choice that has it.
fn close(totals: &mut Vec<u32>, stride: usize, multiples: usize) -> Vec<u64> {
    let mut note = vec![0; totals.len().div_ceil(64)];
    let mut kept = 0;
    for group in (0..totals.len()).step_by(stride * multiples) {
        for first in group..group + stride {
            let choices = || (0..multiples).map(|times| first + times * stride);
            let least = choices().fold(u32::MAX, |least, choice| least.min(totals[choice]));
            for choice in choices() {
                note[choice / 64] |= u64::from(totals[choice] == least) << (choice % 64);
            }
            totals[kept] = least;
            kept += 1;
        }
    }
    totals.truncate(kept);
    note
}
