//! Plain replay of presses, and whether they reach the goal.

use super::effects::Cell;
use super::puzzle::fit;
use super::{Board, Goal, Illegal, Move, Puzzle};
use crate::algebra::vector::Vector;
use crate::control::Meter;
use crate::error::terms::{Item, Role};
use crate::error::{Result, error};
use std::collections::BTreeMap;

impl Puzzle {
    /// The start that is meant when none is given: every light in its last state, which with two states is on. If that
    /// meets the goal already, every light starts in its first state.
    ///
    /// # Errors
    /// The puzzle is too large for a [`Solver`](crate::lights::Solver), or memory ran out.
    ///
    /// ```
    /// use alloff::lights::{Goal, Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::rectangle(2, 3, 3, Rules::default(), Goal::Off)?;
    /// assert_eq!(puzzle.usual_start()?.to_line(), "222/222");
    /// assert_eq!(puzzle.with_goal(Goal::On)?.usual_start()?.to_line(), "000/000");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn usual_start(&self) -> Result<Board> {
        self.check_general_size()?;
        let last = self.states() - 1;
        let is_goal_on = match self.goal() {
            Goal::Off | Goal::Same => false,
            Goal::On => true,
            Goal::Board(goal) | Goal::Partial { board: goal, .. } => {
                goal.total() == self.counted.count() * u64::from(last)
            }
        };
        self.lights.board_all_in(if is_goal_on { 0 } else { last })
    }

    /// Whether `board` meets the goal.
    pub fn is_solved(&self, board: &Board) -> bool {
        let all_are = |state: u8| self.lights.places().all(|place| board.cells.get(place) == state);
        self.fits(board)
            && match self.goal() {
                Goal::Off => board.total() == 0,
                Goal::On => all_are(self.states() - 1),
                Goal::Same => self
                    .lights
                    .places()
                    .take(1)
                    .all(|first| all_are(board.cells.get(first))),
                Goal::Board(goal) => goal == board,
                Goal::Partial { board: goal, .. } => self
                    .counted
                    .places()
                    .all(|place| board.cells.get(place) == goal.cells.get(place)),
            }
    }

    /// The lights that `presses` leave. Time: linear in the lights that they reach.
    ///
    /// # Errors
    /// Either board has the wrong shape, a dead button is pressed, order [matters](Self::with_only), or memory
    /// ran out.
    ///
    /// ```
    /// use alloff::lights::{Board, Goal, Puzzle, Rules};
    ///
    /// let start = Board::off(2, 3, 2)?;
    /// let puzzle = Puzzle::grid(&start, Rules::default(), Goal::On)?;
    /// assert_eq!(puzzle.play(&start, &Board::parse("100/000", 2)?)?.to_line(), "110/100");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn play(&self, start: &Board, presses: &Board) -> Result<Board> {
        fit(presses, &self.buttons, Role::Presses)?;
        self.check_unordered()?;
        if let Some(rule) = self.first_dead(presses) {
            return Err(rule.into_error());
        }
        self.play_freely(start, presses)
    }

    pub(crate) fn check_unordered(&self) -> Result<()> {
        if self.only().is_some() {
            Err(error!(OrderMatters))
        } else if self.has_stops() {
            Err(error!(StopsNeedOrder))
        } else {
            Ok(())
        }
    }

    fn first_dead(&self, presses: &Board) -> Option<Illegal> {
        let mut dead = presses.nonzero().filter(|&(row, column, _)| self.is_dead(row, column));
        (self.working.holes.is_some())
            .then(|| dead.next())
            .flatten()
            .map(|(row, column, _)| Illegal::Dead { row, column })
    }

    /// As if every button always worked.
    pub(crate) fn play_freely(&self, start: &Board, presses: &Board) -> Result<Board> {
        self.replay(
            start,
            presses.nonzero().map(|(row, column, times)| ((row, column), times)),
        )
    }

    /// Why a button does not work on this board, if it does not.
    pub(crate) fn refusal(&self, board: &Board, (row, column): Cell) -> Option<Illegal> {
        match self.only() {
            _ if self.is_dead(row, column) => Some(Illegal::Dead { row, column }),
            Some(only) if !only.allows(board.get(row, column)) => Some(Illegal::NotNow { row, column, only }),
            _ => None,
        }
    }

    /// Advances the lights that a button reaches, in time linear in their number.
    pub(crate) fn advance(&self, lights: &mut Vector, button: Cell, times: usize) {
        self.effects.visit_lights(button, |(row, column), steps| {
            lights.advance(self.lights.place(row, column), times * usize::from(steps))
        });
    }

    pub(crate) fn effect_of(&self, button: Cell) -> Result<Vector> {
        let mut effect = self.lights.zeros()?;
        self.advance(&mut effect, button, 1);
        Ok(effect)
    }

    /// The lights that one press leaves. Rows and columns count from 0, and a wiring's buttons are in
    /// row 0. Time: linear in the cells.
    ///
    /// # Errors
    /// There is no such button, it does not work, or `start` does not [fit](Self::fits).
    ///
    /// ```
    /// use alloff::lights::{Board, Goal, Puzzle, Rules};
    ///
    /// let start = Board::off(2, 3, 2)?;
    /// assert_eq!(Puzzle::grid(&start, Rules::default(), Goal::On)?.press(&start, 1, 2)?.to_line(), "001/011");
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn press(&self, start: &Board, row: usize, column: usize) -> Result<Board> {
        self.check_button(row, column)?;
        if self.has_stops() {
            return self.play_moves(start, &[Move::new((row, column), 1)]);
        }
        fit(start, &self.lights, Role::Start)?;
        match self.refusal(start, (row, column)) {
            Some(rule) => Err(rule.into_error()),
            None => self.replay(start, [((row, column), 1)]),
        }
    }

    /// The lights that a button changes, in reading order: the row and column of each, and the steps that it advances.
    /// A dead button changes none. Time: about linear in their number.
    ///
    /// # Errors
    /// There is no such button.
    ///
    /// ```
    /// use alloff::lights::{Goal, Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::rectangle(2, 3, 2, Rules::default(), Goal::Off)?;
    /// assert_eq!(puzzle.reach(0, 0)?, [((0, 0), 1), ((0, 1), 1), ((1, 0), 1)]);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    #[allow(clippy::type_complexity, reason = "a public alias would add a name to keep")]
    pub fn reach(&self, row: usize, column: usize) -> Result<Vec<((usize, usize), u8)>> {
        self.check_button(row, column)?;
        let mut totals = BTreeMap::<Cell, usize>::new();
        if !self.is_dead(row, column) {
            self.effects.visit_lights((row, column), |light, steps| {
                *totals.entry(light).or_default() += usize::from(steps);
            });
        }
        let states = usize::from(self.states());
        let reached = totals.into_iter().map(|(light, steps)| (light, (steps % states) as u8));
        Ok(reached.filter(|&(_, steps)| steps > 0).collect())
    }

    pub(crate) fn check_button(&self, row: usize, column: usize) -> Result<()> {
        if self.buttons.has(row, column) {
            return Ok(());
        }
        Err(error!(NoSuchCell {
            item: Item::Button,
            row,
            column
        }))
    }

    fn replay(&self, start: &Board, presses: impl IntoIterator<Item = (Cell, u8)>) -> Result<Board> {
        fit(start, &self.lights, Role::Start)?;
        // Unlike a clone, this reports a lack of memory.
        let mut cells = self.lights.zeros()?;
        cells.add(&start.cells, 1);
        let mut advance = |(row, column), steps| cells.advance(self.lights.place(row, column), steps);
        let mut driven = vec![0; self.effects.lines()];
        for (button, times) in presses {
            let times = usize::from(times);
            self.effects
                .visit_direct_lights(button, |light, steps| advance(light, times * usize::from(steps)));
            for line in self.effects.lines_driven_by(button) {
                driven[line] += times;
            }
        }
        for (line, times) in driven.into_iter().enumerate() {
            for light in self.effects.lights_on_line(line) {
                advance(light, times);
            }
        }
        Ok(self.lights.board(cells))
    }

    /// Adds the goal's lights to `cells`. The goal [`Goal::Same`] counts as all off.
    pub(crate) fn add_goal(&self, cells: &mut Vector) {
        match self.goal() {
            Goal::Off | Goal::Same => {}
            Goal::On => self.lights.advance_all(cells, self.states() - 1),
            Goal::Board(goal) | Goal::Partial { board: goal, .. } => cells.add(&goal.cells, 1),
        }
    }

    /// The state in which a light must end, if there is just one.
    pub(crate) fn wanted_at(&self, row: usize, column: usize) -> Option<u8> {
        match self.goal() {
            Goal::Off => Some(0),
            Goal::On => Some(self.states() - 1),
            Goal::Same => None,
            Goal::Board(goal) | Goal::Partial { board: goal, .. } => {
                goal.get(row, column).filter(|_| !self.is_free(row, column))
            }
        }
    }

    /// One board that meets the goal. The others differ from it by sums of the [freedoms](Self::goal_freedoms).
    pub(crate) fn first_goal(&self) -> Result<Vector> {
        let mut goal = self.lights.zeros()?;
        self.add_goal(&mut goal);
        Ok(goal)
    }

    pub(crate) fn goal_freedom_count(&self) -> u64 {
        self.free_lights() + u64::from(*self.goal() == Goal::Same)
    }

    /// Independent changes that keep the goal met.
    pub(crate) fn goal_freedoms(&self) -> Result<impl Iterator<Item = Vector>> {
        let blank = self.lights.zeros()?;
        let mut all = blank.clone();
        self.lights.advance_all(&mut all, 1);
        let alone = self.free_places().map(move |place| {
            let mut change = blank.clone();
            change.set(place, 1);
            change
        });
        Ok((*self.goal() == Goal::Same).then_some(all).into_iter().chain(alone))
    }

    /// How many boards meet the goal, or `u64::MAX`.
    pub(crate) fn goals(&self) -> u64 {
        u64::from(self.states()).saturating_pow(self.goal_freedom_count().min(64) as u32)
    }

    /// One of them, as a state for each freedom.
    pub(crate) fn nth_goal(&self, number: u64) -> Vec<u8> {
        let states = u64::from(self.states());
        let rests = std::iter::successors(Some(number), |rest| Some(rest / states));
        rests
            .take(self.goal_freedom_count() as usize)
            .map(|rest| (rest % states) as u8)
            .collect()
    }

    /// The board that `presses` turn into a goal, which is chosen by a state for each of its freedoms.
    pub(crate) fn undo(&self, presses: &Vector, states: &[u8], meter: &mut Meter) -> Result<Board> {
        /// About the word operations of replaying one press.
        const WORK_FOR_A_PRESS: usize = 16;
        let mut goal = self.first_goal()?;
        if *self.goal() == Goal::Same {
            self.lights.advance_all(&mut goal, states[0]);
        }
        for (place, &state) in self.free_places().zip(states) {
            goal.set(place, state);
        }
        meter.tick(goal.words().len())?;
        let backwards = self.buttons.board(presses.scaled(self.states() - 1));
        meter.tick(goal.words().len())?;
        let mut run = Ok(());
        let until_stopped = backwards.nonzero().map_while(|(row, column, times)| {
            run = meter.tick(WORK_FOR_A_PRESS);
            run.is_ok().then_some(((row, column), times))
        });
        let board = self.replay(&self.lights.board(goal), until_stopped)?;
        run?;
        Ok(board)
    }

    pub(crate) fn free_places(&self) -> impl Iterator<Item = usize> {
        let free = if let Goal::Partial { free, .. } = self.goal() {
            Some(free)
        } else {
            None
        };
        free.into_iter()
            .flat_map(Board::nonzero)
            .map(|(row, column, _)| self.lights.place(row, column))
    }

    /// How far each light must advance from `start`.
    pub(crate) fn change_from(&self, start: &Board) -> Result<Vector> {
        fit(start, &self.lights, Role::Start)?;
        let mut change = self.lights.zeros()?;
        change.subtract_from(0, &start.cells, 1);
        self.add_goal(&mut change);
        for place in self.free_places() {
            change.set(place, 0);
        }
        Ok(change)
    }
}
