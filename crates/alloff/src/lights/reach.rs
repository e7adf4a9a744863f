//! Which buttons switch which others on and off. That is all that decides whether an order works.

use crate::lights::model::effects::Cell;
use crate::lights::model::{Board, Only, Puzzle};

/// Why no order of presses that work reaches the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Blocked {
    /// No button works at the start.
    NoFirstPress,
    /// No press that works can leave the goal's lights.
    NoLastPress,
    /// The goal is not among the boards that can be reached.
    OutOfReach,
    /// The ends stop, and no whole numbers of presses add up to the change that each light needs.
    NoWholePresses,
    /// The ends stop, and the change that the lights need takes a press backwards, which is not allowed.
    NeedsBackwards,
}

/// Buttons are numbered in reading order, without the dead ones.
#[derive(Debug)]
pub struct Links {
    pub cells: Vec<Cell>,
    /// For each button, the buttons whose lights it changes.
    pub changes: Vec<Vec<u32>>,
    pub changed_by: Vec<Vec<u32>>,
}

impl Links {
    pub fn new(puzzle: &Puzzle) -> Self {
        let cells: Vec<Cell> = puzzle.working.cells().collect();
        let mut changed_by = vec![Vec::new(); cells.len()];
        let mut changes = Vec::with_capacity(cells.len());
        for (&cell, button) in cells.iter().zip(0..) {
            let mut reached = Vec::new();
            puzzle.effects.visit_lights(cell, |light, _| {
                reached.extend(cells.binary_search(&light).map(|other| other as u32))
            });
            reached.sort_unstable();
            // A light on both of a press's lines is reached three times.
            let odd: Vec<u32> = reached
                .chunk_by(u32::eq)
                .filter(|run| run.len() % 2 == 1)
                .map(|run| run[0])
                .collect();
            for &other in &odd {
                changed_by[other as usize].push(button);
            }
            changes.push(odd);
        }
        Self {
            cells,
            changes,
            changed_by,
        }
    }

    pub fn changes_itself(&self, button: usize) -> bool {
        self.changes[button].binary_search(&(button as u32)).is_ok()
    }

    /// Whether every button reaches itself, and each that reaches it.
    pub fn is_mutual(&self) -> bool {
        self.changes == self.changed_by && (0..self.cells.len()).all(|button| self.changes_itself(button))
    }

    pub fn working_on(&self, board: &Board, only: Only) -> Vec<bool> {
        self.cells
            .iter()
            .map(|&(row, column)| only.allows(board.get(row, column)))
            .collect()
    }

    /// Whether each button could be the last one pressed.
    pub fn working_last(&self, puzzle: &Puzzle, only: Only) -> Vec<bool> {
        let could_be_last = |(button, &(row, column)): (usize, &Cell)| match puzzle.wanted_at(row, column) {
            Some(state) => only.allows(Some(state)) != self.changes_itself(button),
            None => true,
        };
        self.cells.iter().enumerate().map(could_be_last).collect()
    }

    /// A press works at the start or is switched on by an earlier one, and could be last or is switched by a
    /// later one. These are the buttons for which both can be so.
    pub fn useful(&self, first: &[bool], last: &[bool]) -> Result<Vec<Cell>, Blocked> {
        if !first.contains(&true) {
            return Err(Blocked::NoFirstPress);
        }
        if !last.contains(&true) {
            return Err(Blocked::NoLastPress);
        }
        let early = self.spread(first);
        let late = self.spread(last);
        let useful = self
            .cells
            .iter()
            .enumerate()
            .filter(|&(button, _)| early[button] && late[button]);
        Ok(useful.map(|(_, &cell)| cell).collect())
    }

    fn spread(&self, seeds: &[bool]) -> Vec<bool> {
        let mut reached = seeds.to_vec();
        let mut waiting: Vec<usize> = (0..seeds.len()).filter(|&button| seeds[button]).collect();
        while let Some(button) = waiting.pop() {
            for &other in &self.changes[button] {
                if !reached[other as usize] {
                    reached[other as usize] = true;
                    waiting.push(other as usize);
                }
            }
        }
        reached
    }
}
