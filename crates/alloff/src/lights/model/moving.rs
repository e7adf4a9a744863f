//! Plain replay of moves, one after another, under any mechanism.

use super::effects::Cell;
use super::puzzle::fit;
use super::{Board, Illegal, Move, Puzzle};
use crate::algebra::vector::Vector;
use crate::error::Result;
use crate::error::terms::Role;

impl Puzzle {
    /// The lights that some moves leave, when they are made in order. Time: linear in the cells, and in the lights that
    /// the moves reach.
    ///
    /// # Errors
    /// There is no such button, a press does not work, or `start` does not [fit](Self::fits).
    ///
    /// ```
    /// use alloff::lights::{Board, Goal, Mechanism, Move, Puzzle, Rules};
    ///
    /// let start = Board::off(1, 3, 4)?;
    /// let dials = Puzzle::grid(&start, Rules::default(), Goal::Off)?.with_mechanism(Mechanism::default().with_both_ways(true))?;
    /// assert_eq!(dials.play_moves(&start, &[Move { row: 0, column: 0, times: -1 }])?.to_line(), "330");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn play_moves(&self, start: &Board, moves: &[Move]) -> Result<Board> {
        fit(start, &self.lights, Role::Start)?;
        let mut lights = start.clone();
        for &next in moves {
            self.check_button(next.row, next.column)?;
            if let Some((_, rule)) = self.make_move(&mut lights, next) {
                return Err(rule.into_error());
            }
        }
        Ok(lights)
    }

    /// Makes the presses of a move until one does not work. If one does not, it returns how many were made, and why.
    pub(crate) fn make_move(&self, lights: &mut Board, next: Move) -> Option<(u64, Illegal)> {
        let button = next.button();
        if next.times < 0 && !self.mechanism().both_ways() {
            return Some((0, Illegal::Backwards));
        }
        let direction = next.times.signum();
        let presses = next.times.unsigned_abs();
        if self.only().is_some() {
            for made in 0..presses {
                if let Some(rule) = self.refusal(lights, button) {
                    return Some((made, rule));
                }
                self.advance(&mut lights.cells, button, 1);
            }
            return None;
        }
        if let Some(rule) = self.refusal(lights, button).filter(|_| presses > 0) {
            return Some((0, rule));
        }
        let blocked = self
            .nearest_end(&lights.cells, button, direction)
            .filter(|&(room, _)| room < presses);
        let times = blocked.map_or(next.times, |(room, _)| direction * room as i64);
        self.turn(&mut lights.cells, button, times);
        let button = button.1;
        blocked.map(|(room, light)| (room, Illegal::PastEnd { button, light }))
    }

    /// Presses a button some times in either direction, as if the states wrapped.
    pub(crate) fn turn(&self, lights: &mut Vector, button: Cell, times: i64) {
        self.advance(lights, button, times.rem_euclid(self.states().into()) as usize);
    }

    /// If ends stop: how often a button can be pressed in a direction, and the light that then stops it.
    pub(crate) fn nearest_end(&self, lights: &Vector, (_, button): Cell, direction: i64) -> Option<(u64, usize)> {
        let wiring = self.wiring().filter(|_| self.has_stops())?;
        let room_of = |(light, steps): (usize, i64)| {
            let state = lights.get(light);
            let is_rising = (steps > 0) == (direction > 0);
            let distance = if is_rising { self.states() - 1 - state } else { state };
            (u64::from(distance) / steps.unsigned_abs(), light)
        };
        wiring.links(button).map(room_of).min()
    }
}
