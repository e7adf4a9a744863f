//! Boards as they are drawn. A grid is drawn as it is, and a wiring on its layout, if it has one.

use super::cells::{Cells, Meaning};
use alloff::lights::Layout;
use alloff::lights::Size;
use alloff::lights::{Board, Goal, Puzzle, Rule, Wiring};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
pub enum Tiling {
    Square,
    /// The second, fourth and later even rows sit half a cell to the right.
    Hex,
    /// See [`points_up`].
    Triangle,
}

impl Tiling {
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle.rules().map(|rules| rules.rule()) {
            Some(Rule::Hex) => Self::Hex,
            Some(Rule::Triangle) => Self::Triangle,
            _ => Self::Square,
        }
    }
}

pub fn points_up(row: usize, column: usize) -> bool {
    (row + column).is_multiple_of(2)
}

/// The signs of a dead button and of a free light, on the grid on which a puzzle is drawn.
pub struct Signs<'a> {
    puzzle: &'a Puzzle,
    free: Option<Cow<'a, Board>>,
}

impl<'a> Signs<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            free: if let Goal::Partial { free, .. } = puzzle.goal() {
                lights(puzzle, free)
            } else {
                None
            },
        }
    }

    pub fn is_dead(&self, row: usize, column: usize) -> bool {
        self.puzzle.is_dead(row, column)
    }

    pub fn is_free(&self, row: usize, column: usize) -> bool {
        self.free.as_ref().is_some_and(|free| free.get(row, column) > Some(0))
    }
}

pub fn layout_of(puzzle: &Puzzle) -> Option<(&Wiring, &Layout)> {
    puzzle.wiring().and_then(|wiring| Some((wiring, wiring.layout()?)))
}

/// The grid on which a puzzle is drawn.
pub fn size(puzzle: &Puzzle) -> Option<Size> {
    match puzzle.wiring() {
        Some(_) => layout_of(puzzle).map(|(_, layout)| layout.size),
        None => Some(Size {
            rows: puzzle.rows(),
            columns: puzzle.columns(),
        }),
    }
}

/// Lights, or a witness's weights, on that grid.
pub fn lights<'a>(puzzle: &Puzzle, board: &'a Board) -> Option<Cow<'a, Board>> {
    laid_out(puzzle, board, |_, light| Some(light))
}

/// Any cells on that grid. A button is drawn on the light of its name, and otherwise not at all.
pub fn marks(cells: &Cells) -> Option<Cow<'_, Board>> {
    match cells.meaning {
        Meaning::Presses => laid_out(&cells.puzzle, &cells.board, |wiring, light| {
            wiring.find_button(&wiring.lights()[light]).ok()
        }),
        _ => lights(&cells.puzzle, &cells.board),
    }
}

/// `entry` says where in `board` the number for a light's cell is.
fn laid_out<'a>(
    puzzle: &Puzzle,
    board: &'a Board,
    entry: impl Fn(&Wiring, usize) -> Option<usize>,
) -> Option<Cow<'a, Board>> {
    if puzzle.wiring().is_none() {
        return Some(Cow::Borrowed(board));
    }
    let (wiring, Layout { size, lights, .. }) = layout_of(puzzle)?;
    let number = |light| entry(wiring, light).and_then(|entry| board.get(0, entry)).unwrap_or(0);
    Board::from_cells(
        size.rows,
        size.columns,
        board.states(),
        lights.iter().map(|light| light.map(number)),
    )
    .ok()
    .map(Cow::Owned)
}
