//! Changes of size and of holes, which a wiring must follow.

use super::position::{Button, MOST_SIDE, Position, cells, mapped};
use crate::link::within;
use alloff::lights::{Board, Goal};
use alloff_app::Result;
use alloff_app::fault::Amount;

impl Position {
    /// Changes the board and the goal alike.
    pub fn reshape(&mut self, change: impl Fn(&Board) -> Result<Board>) -> Result<()> {
        if let Goal::Board(goal) = &mut self.goal {
            *goal = change(goal)?;
        }
        change(&self.board).map(|board| self.board = board)
    }

    pub fn toggle_hole(&mut self, cell: usize) -> Result<()> {
        let toggled = |board: &Board| {
            mapped(board, board.states(), |i, value| {
                if i == cell { value.xor(Some(0)) } else { value }
            })
        };
        self.rebuild(toggled, Some)
    }

    /// Keeps the top left corner.
    pub fn resize(&mut self, rows: usize, columns: usize) -> Result<()> {
        for side in [rows, columns] {
            within(side, 1..=MOST_SIDE, Amount::Side).map(drop)?;
        }
        let old = self.board.columns();
        let resized = |board: &Board| {
            let cell = |(row, column)| {
                if row < board.rows() && column < old {
                    board.get(row, column)
                } else {
                    Some(0)
                }
            };
            let cells = (0..rows * columns).map(|i| cell((i / columns, i % columns)));
            Ok(Board::from_cells(rows, columns, board.states(), cells)?)
        };
        self.rebuild(resized, |cell| {
            (cell / old < rows && cell % old < columns).then_some(cell / old * columns + cell % old)
        })
    }

    /// Reshapes the board, on which each cell goes where `moved` says, with its name and its wires.
    ///
    /// Where the lights themselves are pressed, that stays so: a button goes with its light, and a new light gets one
    /// that reaches it alone. Buttons that stand apart, such as levers, all stay.
    fn rebuild(
        &mut self,
        change: impl Fn(&Board) -> Result<Board>,
        moved: impl Fn(usize) -> Option<usize>,
    ) -> Result<()> {
        let was_paired = self.is_pressed_on_board() && self.has_a_button_a_light();
        let was_wired = self.is_wired();
        let seats: Vec<Option<usize>> = self.buttons.iter().map(|button| self.seat(button)).collect();
        self.reshape(change)?;
        let lights = cells(&self.board);
        if was_wired {
            self.shown_as.check_size(lights.len(), 1)?;
        }
        let kept = |cell: usize| moved(cell).filter(|&cell| lights[cell].is_some());
        self.move_names(&lights, &moved);
        for cells in [&mut self.free, &mut self.dead] {
            *cells = cells.iter().copied().filter_map(kept).collect();
        }

        let mut buttons = Vec::new();
        for (button, seat) in std::mem::take(&mut self.buttons).into_iter().zip(seats) {
            let mut steps = vec![0; lights.len()];
            for (cell, old_steps) in button.steps.iter().enumerate() {
                if let Some(cell) = kept(cell) {
                    steps[cell] = *old_steps;
                }
            }
            match seat.filter(|_| was_paired) {
                Some(seat) => buttons.extend(kept(seat).map(|seat| Button {
                    name: self.name_of(seat),
                    steps,
                })),
                None => buttons.push(Button { steps, ..button }),
            }
        }
        if was_paired {
            for cell in (0..lights.len()).filter(|&cell| lights[cell].is_some()) {
                if buttons.iter().all(|button| self.seat(button) != Some(cell)) {
                    buttons.push(Button {
                        name: self.name_of(cell),
                        steps: (0..lights.len()).map(|other| i64::from(other == cell)).collect(),
                    });
                }
            }
            buttons.sort_by_key(|button| self.seat(button));
        }
        if was_wired && buttons.is_empty() {
            // With no button, the wiring would turn into the plus rule.
            buttons.push(Button {
                name: "1".to_owned(),
                steps: vec![0; lights.len()],
            });
        }
        self.buttons = buttons;
        Ok(())
    }

    /// A light that has no name yet gets the first free number.
    fn move_names(&mut self, lights: &[Option<u8>], moved: impl Fn(usize) -> Option<usize>) {
        if self.light_names.is_empty() {
            return;
        }
        let mut names = vec![String::new(); lights.len()];
        for (cell, name) in std::mem::take(&mut self.light_names).into_iter().enumerate() {
            if let Some(cell) = moved(cell) {
                names[cell] = name;
            }
        }
        let taken = names.clone();
        let free = (1..)
            .map(|number: usize| number.to_string())
            .filter(|name| !taken.contains(name));
        let nameless = names
            .iter_mut()
            .zip(lights)
            .filter(|(name, light)| name.is_empty() && light.is_some());
        for ((name, _), free) in nameless.zip(free) {
            *name = free;
        }
        self.light_names = names;
    }
}
