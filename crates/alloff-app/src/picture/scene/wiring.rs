//! A wiring's lights and buttons, as tiles with names.

use super::{INK, MARGIN, Scene, TO_MIDDLE_OF_LINE, shortened};
use crate::lights::cells::Cells;
use crate::lights::drawing::Tiling;
use crate::lights::solve::Step;
use crate::picture::shape::{Colour, Shape, TextSize};
use crate::picture::tiles::Tiles;
use crate::words::legend::Legend;
use crate::words::moves;
use alloff::lights::{Board, Layout, Puzzle};
use unicode_width::UnicodeWidthStr;

const BUTTON: Colour = [0xdd, 0xd8, 0xcc];
/// The room below a named tile, for its name.
const NAME_HEIGHT: usize = 30;
/// Named tiles start a new row at this width.
const NAMED_ROW_WIDTH: usize = 1000;
/// The room between the faces of a cube, and how far a face's backing reaches past its tiles.
const FACE_GAP: usize = 30;
const FACE_RIM: usize = 5;
const FACES_OF_A_CUBE: usize = 6;

/// The lights along the side of a face, if a layout is made of six squares as the net of a cube is.
fn face_side(layout: &Layout) -> Option<usize> {
    let Layout { size, lights, .. } = layout;
    let count = lights.iter().flatten().count();
    let side = (count / FACES_OF_A_CUBE).isqrt();
    let is_like_its_corner = |cell: usize| {
        let corner = cell / size.columns / side * side * size.columns + cell % size.columns / side * side;
        lights[cell].is_some() == lights[corner].is_some()
    };
    let is_net = side > 1
        && count == FACES_OF_A_CUBE * side * side
        && count < lights.len()
        && size.rows.is_multiple_of(side)
        && size.columns.is_multiple_of(side)
        && (0..lights.len()).all(is_like_its_corner);
    is_net.then_some(side)
}

impl Scene<'_> {
    pub(super) fn wiring(&mut self, puzzle: &Puzzle, start: &Board, presses: Option<&Cells>, tile: usize) {
        let Some(wiring) = puzzle.wiring() else { return };
        let times = |button: Option<usize>| {
            presses
                .zip(button)
                .and_then(|(presses, button)| Some(presses.number(presses.board.get(0, button)?)))
                .filter(|&times| times != 0)
        };
        let layout = wiring.layout();
        self.height += 8;
        self.legend(if layout.is_some() && presses.is_some() {
            Legend::of_counts(puzzle)
        } else {
            Legend::Lights
        });
        for legend in Legend::of_signs(puzzle) {
            self.legend(legend);
        }
        // On a layout, a button is drawn on the light of its name.
        let lights = layout.map_or_else(
            || (0..wiring.lights().len()).map(Some).collect(),
            |layout| layout.lights.clone(),
        );
        self.named_tiles(wiring.lights(), &lights, layout, tile, |scene, light, x, y| {
            let tiles = Tiles {
                tiling: Tiling::Square,
                tile,
                corner: [x, y],
            };
            let state = start.get(0, light).unwrap_or(0);
            scene.light(
                |colour| tiles.outline(0, 0, colour),
                tiles.centre(0, 0),
                tile,
                state,
                puzzle.state_labels(),
            );
            if puzzle.is_free(0, light) {
                scene.free_sign(tiles.centre(0, 0), tile, state);
            }
            if let Some(times) = times(layout.and(wiring.find_button(&wiring.lights()[light]).ok())) {
                scene.press_on(tiles.centre(0, 0), tile, times, start.states());
            }
        });
        let is_apart = |&button: &usize| layout.is_none() || wiring.find_light(&wiring.buttons()[button]).is_err();
        let buttons: Vec<Option<usize>> = (0..wiring.buttons().len()).filter(is_apart).map(Some).collect();
        if presses.is_none() || buttons.is_empty() {
            return;
        }
        if layout.is_none() {
            self.legend(Legend::of_counts(puzzle));
        }
        self.named_tiles(wiring.buttons(), &buttons, None, tile, |scene, button, x, y| {
            scene.shapes.push(Shape::Square {
                x: x + 3,
                y: y + 3,
                side: tile - 6,
                radius: tile / 7,
                colour: BUTTON,
            });
            if let Some(times) = times(Some(button)) {
                scene.press(x + tile / 2, y + tile / 2, tile * 5 / 8, times);
            }
        });
    }

    /// Lists the moves, one on each line.
    pub(super) fn steps(&mut self, puzzle: &Puzzle, steps: &[Step]) {
        self.legend(Legend::Moves);
        let size = if self.is_bare { TextSize::Large } else { TextSize::Small };
        for line in moves::lines(
            &Vec::from_iter(steps.iter().map(Step::as_move)),
            None,
            puzzle,
            self.voice,
        ) {
            let line = line.trim_start();
            let width = line.width() * size.character_width();
            self.sized_label([MARGIN + width / 2, self.height + TO_MIDDLE_OF_LINE], line, size, INK);
            self.width = self.width.max(width + 2 * MARGIN);
            self.height += size.pixels() * 3 / 2;
        }
    }

    /// Draws the `items`, which are places among the `names`: in the rows of a layout, or as many across as fit.
    fn named_tiles(
        &mut self,
        names: &[String],
        items: &[Option<usize>],
        layout: Option<&Layout>,
        tile: usize,
        draw: impl Fn(&mut Self, usize, usize, usize),
    ) {
        let names: Vec<String> = names.iter().map(|name| shortened(name)).collect();
        let size = if self.is_bare { TextSize::Large } else { TextSize::Small };
        let name_width = |name: &String| (name.width() + 1) * size.character_width();
        let [pitch, row_pitch] = if self.shows_names {
            [
                names.iter().map(name_width).fold(tile + 8, usize::max),
                tile + NAME_HEIGHT,
            ]
        } else {
            [tile; 2]
        };
        let across = layout.map_or((NAMED_ROW_WIDTH / pitch).min(items.len()), |layout| layout.size.columns);
        let face = layout.and_then(face_side);
        // The room that the gaps between faces take, before this row or column.
        let gaps = |line: usize| face.map_or(0, |side| line / side * FACE_GAP);
        for (place, item) in items.iter().enumerate() {
            let Some(item) = *item else { continue };
            let row = place / across;
            let column = place % across;
            let left = MARGIN + column * pitch + gaps(column);
            let top = self.height + row * row_pitch + gaps(row);
            if let Some(side) = face.filter(|&side| row.is_multiple_of(side) && column.is_multiple_of(side)) {
                self.back_face([left, top], [side * pitch, side * row_pitch]);
            }
            let middle = left + pitch / 2;
            draw(self, item, middle - tile / 2, top);
            if self.shows_names {
                self.sized_label([middle, top + tile + TO_MIDDLE_OF_LINE], &names[item], size, INK);
            }
        }
        let rows = items.len().div_ceil(across);
        self.width = self.width.max(2 * MARGIN + across * pitch + gaps(across - 1));
        self.height += rows * row_pitch + gaps(rows - 1);
    }

    /// A backing that shows which tiles make one face.
    fn back_face(&mut self, corner: [usize; 2], extent: [usize; 2]) {
        let [left, top] = corner.map(|at| (at - FACE_RIM) as f32);
        let [right, bottom] = [0, 1].map(|axis| (corner[axis] + extent[axis] + FACE_RIM) as f32);
        self.shapes.push(Shape::Polygon {
            corners: vec![[left, top], [right, top], [right, bottom], [left, bottom]],
            colour: BUTTON,
        });
    }
}
