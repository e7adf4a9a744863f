//! Breadth-first search from the start, for a large puzzle in which few boards can be reached.

use crate::algebra::vector::Vector;
use crate::control::Meter;
use crate::error::Result;
use crate::lights::model::effects::Cell;
use crate::lights::model::{Board, Puzzle};
use std::collections::HashSet;

/// The words of boards that it may make.
const MOST_WORDS: usize = 1 << 23;

/// A shortest order or the certainty that there is none; or nothing, if the boards are too many.
pub fn explore(puzzle: &Puzzle, start: &Board, meter: &mut Meter) -> Result<Option<Option<Vec<Cell>>>> {
    let mut seen: HashSet<Vector> = HashSet::from([start.cells.clone()]);
    // Each board, with the place of the one before it and the press between them.
    let mut boards: Vec<(Board, usize, Cell)> = vec![(start.clone(), 0, (0, 0))];
    let mut at = 0;
    let mut words = 0;
    while let Some((board, ..)) = boards.get(at).cloned() {
        if puzzle.is_solved(&board) {
            let steps = std::iter::successors(Some(at), |&step| Some(boards[step].1)).take_while(|&step| step > 0);
            let mut order: Vec<Cell> = steps.map(|step| boards[step].2).collect();
            order.reverse();
            return Ok(Some(Some(order)));
        }
        for (row, column) in puzzle
            .working
            .cells()
            .filter(|&cell| puzzle.refusal(&board, cell).is_none())
        {
            let next = puzzle.press(&board, row, column)?;
            words += next.cells.words().len() + 8;
            if words > MOST_WORDS {
                return Ok(None);
            }
            meter.tick(next.cells.words().len() + 64)?;
            if seen.insert(next.cells.clone()) {
                boards.push((next, at, (row, column)));
            }
        }
        at += 1;
    }
    Ok(Some(None))
}
