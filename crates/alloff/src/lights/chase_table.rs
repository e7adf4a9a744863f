//! The table that a person uses to finish a chase: for what is left in the bottom row, the presses in the top row.
//!
//! Chasing is linear, and commutes with moving each press to its two neighbours in the row. So one chase, of a press in
//! the first column, gives the result for every column. Elimination on those results turns them round.

use super::{Goal, Puzzle, Rules};
use crate::algebra::echelon::{Echelon, Odometer, Row, reduce_row, span_size};
use crate::algebra::vector::Vector;
use crate::control::{Control, Meter, Run, Stage};
use crate::error::{Result, error};
use crate::limits;

/// Up to this many bottom rows are all listed.
const MOST_LISTED: f64 = 64.0;
/// Up to this many top rows with the same effect are tried, to list the one with the fewest presses.
const MOST_TRIED: f64 = 4096.0;

/// One row of a [`ChaseTable`]: when chasing leaves `bottom`, press `top` and chase again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChaseRow {
    /// The state of each light of the bottom row.
    pub bottom: Vec<u8>,
    /// How often to press each button of the top row.
    pub top: Vec<u8>,
}

/// The table with which a person solves a grid by hand.
///
/// To *chase*, clear each row by pressing the buttons below its lights. That leaves lights only in the bottom row. For
/// each such row, the table gives presses in the top row, after which a second chase clears the board.
///
/// ```
/// use alloff::lights::{ChaseTable, Goal, Puzzle, Rules};
/// use alloff::Control;
///
/// let toy = Puzzle::rectangle(5, 5, 2, Rules::default(), Goal::Off)?;
/// let table = ChaseTable::new(&toy, &mut Control::new())?;
/// assert_eq!(table.rows.len(), 7);
/// assert!(table.look_up(&[1, 0, 0, 0, 0]).is_none());
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ChaseTable {
    /// Every solvable bottom row but the empty one, if there are at most 64, and otherwise a basis of them.
    pub rows: Vec<ChaseRow>,
    /// Whether the rows are only a basis, in echelon form, and not every solvable bottom row but the empty one.
    pub is_basis: bool,
    states: u8,
}

/// For each cell of a row, the sum of its neighbours in the row.
fn beside(row: &[u8]) -> impl Iterator<Item = usize> {
    let at = |i: usize| row.get(i).map_or(0, |&value| usize::from(value));
    (0..row.len()).map(move |i| at(i.wrapping_sub(1)) + at(i + 1))
}

/// What chasing leaves in the bottom row of an empty board, after one press in its corner.
fn chase_corner(puzzle: &Puzzle, meter: &mut Meter) -> Run<Vec<u8>> {
    let states = usize::from(puzzle.states());
    let mut above = vec![0; puzzle.columns()];
    let mut presses = vec![0; puzzle.columns()];
    presses[0] = 1;
    for _ in 0..puzzle.rows() {
        meter.tick(presses.len())?;
        for ((next, &own), beside) in above.iter_mut().zip(&presses).zip(beside(&presses)) {
            *next = ((4 * states - usize::from(*next) - usize::from(own) - beside) % states) as u8;
        }
        std::mem::swap(&mut above, &mut presses);
    }
    // These are the presses of a row below the board, so they are what the press in the corner would clear.
    Ok(presses)
}

impl ChaseTable {
    /// Whether a puzzle's lights can be chased down, once its goal is fixed.
    pub fn can_chase(puzzle: &Puzzle) -> bool {
        puzzle.rules() == Some(&Rules::default())
            && puzzle.holes() + puzzle.dead_buttons() == 0
            && puzzle.only().is_none()
    }

    /// Makes the table for a puzzle. Time: the cells, plus the cube of the columns.
    ///
    /// # Errors
    /// The puzzle [cannot be chased](Self::can_chase), has more than one goal, or is past the [`limits`]; or the hook
    /// of `control` broke.
    pub fn new(puzzle: &Puzzle, control: &mut Control) -> Result<Self> {
        if !Self::can_chase(puzzle) || *puzzle.goal() == Goal::Same || puzzle.free_lights() > 0 {
            return Err(error!(NotChased));
        }
        let columns = puzzle.columns();
        let states = puzzle.states();
        if columns as u64 > limits::CHASE_COLUMNS || puzzle.rows() as u64 > limits::CHASE_ROWS {
            return Err(error!(ChaseTableTooLarge));
        }
        let meter = &mut control.meter(Stage::Preparing);
        let mut before = vec![0; columns];
        let mut cleared = chase_corner(puzzle, meter)?;
        let mut echelon = Echelon::default();
        for column in 0..columns {
            meter.tick(columns * Vector::words_for(states, columns))?;
            let both: Vec<u8> = cleared
                .iter()
                .copied()
                .chain((0..columns).map(|i| u8::from(i == column)))
                .collect();
            echelon.insert(Vector::from_values(states, both.into_iter()));
            for (next, beside) in before.iter_mut().zip(beside(&cleared)) {
                *next = ((beside + usize::from(states - *next)) % usize::from(states)) as u8;
            }
            std::mem::swap(&mut before, &mut cleared);
        }
        let mut rows = echelon.into_rows();
        for i in (0..rows.len()).rev() {
            meter.tick(columns * Vector::words_for(states, columns))?;
            reduce_row(&mut rows, i);
        }
        let (basis, quiet) = rows.split_at(rows.partition_point(|row| row.pivot < columns));
        let is_basis = span_size(basis) - 1.0 > MOST_LISTED;
        let mut listed: Vec<Vector> = Vec::new();
        if is_basis {
            listed.extend(basis.iter().map(|row| row.vector.clone()));
        } else {
            let mut all = Odometer::new(Vector::zeros(states, 2 * columns));
            all.advance(basis);
            while let Some(both) = all.advance(basis) {
                listed.insert(listed.partition_point(|other| other.precedes(both)), both.clone());
            }
        }
        let tried = if span_size(quiet) * listed.len() as f64 <= MOST_TRIED * MOST_LISTED {
            quiet
        } else {
            &[]
        };
        Ok(Self {
            rows: listed.into_iter().map(|both| shortest(both, tried)).collect(),
            is_basis,
            states,
        })
    }

    /// The rows, each with a count, that add up to a bottom row; or `None` if no solvable board leaves that row.
    pub fn look_up(&self, bottom: &[u8]) -> Option<Vec<(&ChaseRow, u8)>> {
        let has_other_length = self.rows.first().is_some_and(|row| row.bottom.len() != bottom.len());
        if has_other_length || bottom.iter().any(|&light| light >= self.states) {
            return None;
        }
        if !self.is_basis && bottom.iter().any(|&light| light > 0) {
            return self
                .rows
                .iter()
                .find(|row| row.bottom == bottom)
                .map(|row| vec![(row, 1)]);
        }
        let vector = |values: &[u8]| Vector::from_values(self.states, values.iter().copied());
        let mut rest = vector(bottom);
        let mut used = Vec::new();
        for row in &self.rows {
            let bottom = vector(&row.bottom);
            let pivot = row.bottom.iter().position(|&light| light > 0)?;
            let times = rest.get(pivot) / bottom.get(pivot);
            rest.subtract_from(0, &bottom, times);
            if times > 0 {
                used.push((row, times));
            }
        }
        (rest.total() == 0).then_some(used)
    }
}

/// A bottom row and a top row in one vector, with the top row made as short as `quiet` can.
fn shortest(both: Vector, quiet: &[Row]) -> ChaseRow {
    let columns = both.len() / 2;
    let mut best = both.clone();
    let mut all = Odometer::new(both);
    while let Some(other) = all.advance(quiet) {
        if other.total() < best.total() {
            best.clone_from(other);
        }
    }
    let half = |start: usize| (start..start + columns).map(|i| best.get(i)).collect();
    ChaseRow {
        bottom: half(0),
        top: half(columns),
    }
}
