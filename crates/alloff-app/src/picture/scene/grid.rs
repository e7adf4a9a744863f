//! A grid's lights, and the marks on them.

use super::{CHARACTER, FAINT, INK, LEAST_NUMBERED_TILE, MARGIN, Marks, Scene, TO_MIDDLE_OF_LINE, USUAL_TILE};
use crate::lights::drawing::{Signs, Tiling};
use crate::picture::steps::{disc_centres, discs_across, steps_by_button};
use crate::picture::tiles::Tiles;
use alloff::lights::{Board, Puzzle};

/// The room above a grid, for the numbers of its columns.
const COLUMN_NUMBERS_HEIGHT: usize = 24;
/// The smallest disc that holds a step's number.
const LEAST_STEP_DISC: usize = 28;

/// The diameter of a disc that holds any step of an order.
fn step_diameter(order: &[[usize; 2]]) -> usize {
    (order.len().to_string().len() * CHARACTER + 10).max(LEAST_STEP_DISC)
}

/// The side of a tile that holds a square of discs, `across` of them each way.
fn tile_side_for_steps(tiling: Tiling, across: usize, diameter: usize) -> usize {
    // Within a hexagon or a triangle, a square needs more room than within a square.
    let eighths = if tiling == Tiling::Square { 9 } else { 11 };
    (across * diameter * eighths / 8 + 8).max(USUAL_TILE)
}

impl Scene<'_> {
    pub(super) fn grid(&mut self, puzzle: &Puzzle, start: &Board, marks: Marks, mut tile: usize) {
        self.key(puzzle, marks);
        let tiling = Tiling::of(puzzle);
        let order = if let Marks::Order(order) = marks { order } else { &[] };
        let steps = steps_by_button(order);
        let diameter = step_diameter(order);
        if let Some(across) = steps.values().map(|steps| discs_across(steps.len())).max() {
            tile = tile_side_for_steps(tiling, across, diameter);
        }
        // On paper, the numbers of the rows and the columns would be too small to read, and nothing refers to them.
        let corner = if self.is_bare {
            [0, self.height]
        } else {
            let left = MARGIN + CHARACTER * start.rows().to_string().len() + CHARACTER / 2;
            [left, self.height + COLUMN_NUMBERS_HEIGHT]
        };
        let tiles = Tiles { tiling, tile, corner };
        if !self.is_bare {
            self.number_lines(&tiles, start);
        }
        self.grid_lights(&tiles, puzzle, start);
        if let Marks::Counts(counts) = marks {
            for (row, column, times) in counts.board.nonzero() {
                self.press_on(
                    tiles.centre(row, column),
                    tiles.room(),
                    counts.number(times),
                    start.states(),
                );
            }
        }
        for ((row, column), steps) in steps {
            for ([x, y], step) in disc_centres(steps.len(), tiles.centre(row, column), diameter).zip(steps) {
                self.press(x, y, diameter, 1);
                self.label(x, y, step, INK);
            }
        }
        let [right, bottom] = tiles.far_corner(start.rows(), start.columns());
        self.width = self.width.max(right + MARGIN);
        self.height = bottom;
    }

    /// Numbers the rows and the columns.
    fn number_lines(&mut self, tiles: &Tiles, start: &Board) {
        let is_numbered = |i: &usize| tiles.tile >= LEAST_NUMBERED_TILE || (i + 1).is_multiple_of(5);
        for row in (0..start.rows()).filter(is_numbered) {
            self.label((MARGIN + tiles.corner[0]) / 2 - 2, tiles.middle_of(row), row + 1, FAINT);
        }
        for column in (0..start.columns()).filter(is_numbered) {
            self.label(
                tiles.centre(0, column)[0],
                tiles.corner[1] - TO_MIDDLE_OF_LINE,
                column + 1,
                FAINT,
            );
        }
    }

    /// Draws each light in its state, with its signs.
    fn grid_lights(&mut self, tiles: &Tiles, puzzle: &Puzzle, start: &Board) {
        let signs = Signs::of(puzzle);
        for row in 0..start.rows() {
            for column in 0..start.columns() {
                let Some(state) = start.get(row, column) else { continue };
                let centre = tiles.centre(row, column);
                self.light(
                    |colour| tiles.outline(row, column, colour),
                    centre,
                    tiles.room(),
                    state,
                    puzzle.state_labels(),
                );
                if signs.is_dead(row, column) {
                    self.dead_sign(centre, tiles.tile, state);
                }
                if signs.is_free(row, column) {
                    self.free_sign(centre, tiles.room(), state);
                }
            }
        }
    }
}
