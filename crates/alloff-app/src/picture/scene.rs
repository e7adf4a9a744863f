//! Lays out a board and its presses as shapes, in whole pixels.

use super::shape::{Colour, Shape};
use super::steps::{disc_centres, discs_across, steps_by_button};
use super::tiles::Tiles;
use crate::lights::cells::{Cells, Meaning};
use crate::lights::drawing::{Signs, Tiling};
use crate::voice::{Sentence, Voice};
use crate::words::legend::Legend;
use alloff::lights::Layout;
use alloff::lights::{Board, Puzzle};
use unicode_width::UnicodeWidthStr;

pub const PAPER: Colour = [0xfa, 0xf7, 0xf0];
pub const INK: Colour = [0x1c, 0x22, 0x30];
const FAINT: Colour = [0x6b, 0x72, 0x80];
pub const OFF: Colour = [0x39, 0x42, 0x58];
const ON: Colour = [0xff, 0xc5, 0x3d];
const BUTTON: Colour = [0xdd, 0xd8, 0xcc];
pub const WHITE: Colour = [0xff; 3];

const MARGIN: usize = 16;
/// The width of a small character, at most.
const CHARACTER: usize = 8;

pub struct Scene {
    pub width: usize,
    pub height: usize,
    pub shapes: Vec<Shape>,
    /// Whether it has no caption, key or paper, since it goes in a page that has those.
    pub is_bare: bool,
    voice: Voice,
}

/// What is drawn on the lights.
#[derive(Clone, Copy)]
pub enum Marks<'a> {
    None,
    Counts(&'a Cells),
    /// Rows and columns from 1.
    Order(&'a [[usize; 2]]),
}

/// The diameter of a disc that holds any step of an order.
fn step_diameter(order: &[[usize; 2]]) -> usize {
    (order.len().to_string().len() * CHARACTER + 10).max(28)
}

impl Scene {
    /// `None` if the board is too large to draw as tiles.
    pub fn new(puzzle: &Puzzle, start: &Board, marks: Marks, caption: Option<&str>, voice: Voice) -> Option<Self> {
        let longest = start.rows().max(start.columns()).max(puzzle.wiring().map_or(0, |wiring| wiring.buttons().len()));
        let tile = match (puzzle.states(), longest) {
            _ if puzzle
                .wiring()
                .and_then(|wiring| wiring.layout())
                .is_some_and(|layout| layout.lights.len() > 1600) =>
            {
                return None;
            }
            (_, ..=400) if puzzle.wiring().is_some() => 64,
            (2, ..=100) if puzzle.free_lights() > 0 => (1600 / longest).clamp(32, 56),
            (2, ..=200) if puzzle.free_lights() == 0 => (1600 / longest).clamp(12, 56),
            (3.., ..=16) => 64,
            (3.., ..=100) => 48,
            _ => return None,
        };
        let mut scene = Self {
            width: 0,
            height: caption.map_or(0, |_| MARGIN),
            shapes: Vec::new(),
            is_bare: caption.is_none(),
            voice,
        };
        caption.into_iter().flat_map(wrapped).for_each(|line| scene.line(&line, INK));
        match (puzzle.wiring(), marks) {
            (Some(_), Marks::Counts(Cells { board, meaning: Meaning::Presses, .. })) => {
                scene.wiring(puzzle, start, Some(board), tile)
            }
            (Some(_), _) => scene.wiring(puzzle, start, None, tile),
            (None, _) => scene.grid(puzzle, start, marks, tile),
        }
        scene.height += MARGIN;
        Some(scene)
    }

    fn label(&mut self, x: usize, y: usize, text: impl ToString, colour: Colour) {
        self.shapes.push(Shape::Label { x, y, text: text.to_string(), is_large: false, colour });
    }

    fn line(&mut self, text: &str, colour: Colour) {
        let width = text.width() * CHARACTER;
        self.label(MARGIN + width / 2, self.height + 10, text, colour);
        self.width = self.width.max(width + 2 * MARGIN);
        self.height += 22;
    }

    fn legend(&mut self, legend: Legend) {
        if !self.is_bare {
            self.line(&legend.say(self.voice), FAINT);
        }
    }

    /// `tile` is the width of the square within which its number goes.
    fn light(&mut self, outline: impl FnOnce(Colour) -> Shape, [x, y]: [usize; 2], tile: usize, state: u8, states: u8) {
        // States between off and on go from a dull amber to a bright one.
        let share = if state == 0 { 0.0 } else { 0.45 + 0.55 * f32::from(state) / f32::from(states - 1) };
        let colour = [0, 1, 2].map(|i| (f32::from(OFF[i]) * (1.0 - share) + f32::from(ON[i]) * share) as u8);
        self.shapes.push(outline(colour));
        if states > 2 {
            let text = state.to_string();
            self.label(x - tile * 3 / 8 + text.len() * CHARACTER / 2, y - tile * 9 / 32, text, ink_on(state));
        }
    }

    fn free_sign(&mut self, [x, y]: [usize; 2], tile: usize, state: u8) {
        self.label(x + tile * 10 / 32, y - tile * 9 / 32, "?", ink_on(state));
    }

    fn dead_sign(&mut self, centre: [usize; 2], tile: usize, state: u8) {
        let [x, y] = centre.map(|at| at as f32);
        let long = tile as f32 * 0.22;
        let short = (long / 9.0).max(0.6);
        for [across, down] in [[1.0, 1.0], [1.0, -1.0]] {
            let corner =
                |[along, aside]: [f32; 2]| [x + along * across - aside * down, y + along * down + aside * across];
            let corners = [[-long, -short], [long, -short], [long, short], [-long, short]].map(corner).to_vec();
            self.shapes.push(Shape::Polygon { corners, colour: ink_on(state) });
        }
    }

    fn press(&mut self, x: usize, y: usize, diameter: usize, times: u8) {
        let rim = diameter.div_ceil(14);
        for (radius, colour) in [(diameter / 2, INK), (diameter / 2 - rim, WHITE)] {
            self.shapes.push(Shape::Square { x: x - radius, y: y - radius, side: 2 * radius, radius, colour });
        }
        if times > 1 {
            self.shapes.push(Shape::Label {
                x,
                y,
                text: times.to_string(),
                is_large: diameter > 32 && times < 100,
                colour: INK,
            });
        }
    }

    fn grid(&mut self, puzzle: &Puzzle, start: &Board, marks: Marks, mut tile: usize) {
        self.legend(match marks {
            Marks::None => Legend::Unsolved,
            Marks::Order(_) => Legend::Order,
            Marks::Counts(Cells { meaning: Meaning::Weights, .. }) => Legend::Marks,
            Marks::Counts(_) if start.states() == 2 => Legend::TwoStates,
            Marks::Counts(_) => Legend::MoreStates,
        });
        Legend::of_signs(puzzle).for_each(|legend| self.legend(legend));
        let tiling = Tiling::of(puzzle);
        let signs = Signs::of(puzzle);
        let order = if let Marks::Order(order) = marks { order } else { &[] };
        let steps = steps_by_button(order);
        let diameter = step_diameter(order);
        if let Some(across) = steps.values().map(|steps| discs_across(steps.len())).max() {
            // A square of discs needs a wider circle than square.
            tile = (across * diameter * if tiling == Tiling::Square { 9 } else { 11 } / 8 + 8).max(56);
        }
        let tiles =
            Tiles { tiling, tile, corner: [MARGIN + CHARACTER * start.rows().to_string().len() + 4, self.height + 24] };
        let is_numbered = |i: &usize| tile >= 24 || (i + 1).is_multiple_of(5);
        for row in (0..start.rows()).filter(is_numbered) {
            self.label((MARGIN + tiles.corner[0]) / 2 - 2, tiles.middle_of(row), row + 1, FAINT);
        }
        for column in (0..start.columns()).filter(is_numbered) {
            self.label(tiles.centre(0, column)[0], tiles.corner[1] - 10, column + 1, FAINT);
        }
        for (row, column) in (0..start.rows()).flat_map(|row| (0..start.columns()).map(move |column| (row, column))) {
            let (Some(state), centre) = (start.get(row, column), tiles.centre(row, column)) else { continue };
            self.light(|colour| tiles.outline(row, column, colour), centre, tiles.room(), state, start.states());
            if signs.is_dead(row, column) {
                self.dead_sign(centre, tile, state);
            }
            if signs.is_free(row, column) {
                self.free_sign(centre, tiles.room(), state);
            }
        }
        if let Marks::Counts(counts) = marks {
            for (row, column, times) in counts.board.nonzero() {
                self.press_on(tiles.centre(row, column), tiles.room(), times, start.states());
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

    /// With more states, the disc moves aside for the state's number.
    fn press_on(&mut self, [x, y]: [usize; 2], tile: usize, times: u8, states: u8) {
        let aside = if states == 2 { 0 } else { tile / 8 };
        self.press(x + aside, y + aside, tile * 9 / 16 + usize::from(tile < 24), times);
    }

    fn wiring(&mut self, puzzle: &Puzzle, start: &Board, presses: Option<&Board>, tile: usize) {
        let Some(wiring) = puzzle.wiring() else { return };
        let times = |button: Option<usize>| {
            presses.zip(button).and_then(|(presses, button)| presses.get(0, button)).filter(|&times| times > 0)
        };
        let layout = wiring.layout();
        self.height += 8;
        self.legend(if layout.is_some() && presses.is_some() { Legend::MoreStates } else { Legend::Lights });
        Legend::of_signs(puzzle).for_each(|legend| self.legend(legend));
        // On a layout, a button is drawn on the light of its name.
        let lights =
            layout.map_or_else(|| (0..wiring.lights().len()).map(Some).collect(), |layout| layout.lights.clone());
        self.named_tiles(wiring.lights(), &lights, layout, tile, |scene, light, x, y| {
            let tiles = Tiles { tiling: Tiling::Square, tile, corner: [x, y] };
            let state = start.get(0, light).unwrap_or(0);
            scene.light(|colour| tiles.outline(0, 0, colour), tiles.centre(0, 0), tile, state, start.states());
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
            self.legend(Legend::MoreStates);
        }
        self.named_tiles(wiring.buttons(), &buttons, None, tile, |scene, button, x, y| {
            scene.shapes.push(Shape::Square { x: x + 3, y: y + 3, side: tile - 6, radius: tile / 7, colour: BUTTON });
            if let Some(times) = times(Some(button)) {
                scene.press(x + tile / 2, y + tile / 2, tile * 5 / 8, times);
            }
        });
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
        let pitch = names.iter().map(|name| (name.width() + 2) * CHARACTER).fold(tile + 8, usize::max);
        let across = layout.map_or((1000 / pitch).min(items.len()), |layout| layout.size.columns);
        for (i, item) in items.iter().enumerate() {
            let Some(item) = *item else { continue };
            let x = MARGIN + i % across * pitch + pitch / 2;
            let y = self.height + i / across * (tile + 30);
            draw(self, item, x - tile / 2, y);
            self.label(x, y + tile + 10, &names[item], INK);
        }
        self.width = self.width.max(2 * MARGIN + across * pitch);
        self.height += items.len().div_ceil(across) * (tile + 30);
    }
}

fn ink_on(state: u8) -> Colour {
    if state == 0 { WHITE } else { INK }
}

/// A caption in lines, broken after a space or a Chinese comma, and cut short if it has many.
fn wrapped(caption: &str) -> Vec<String> {
    const WIDTH: usize = 84;
    const MOST_LINES: usize = 8;
    let mut lines = vec![String::new()];
    for word in caption.split_inclusive([' ', '，', '、']) {
        let count = lines.len();
        match lines.last_mut() {
            Some(line) if line.width() + word.width() <= WIDTH => *line += word,
            Some(line) if count == MOST_LINES => {
                *line += "...";
                break;
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.into_iter().map(|line| line.trim_end().to_owned()).collect()
}

fn shortened(name: &str) -> String {
    const MOST_CHARACTERS: usize = 24;
    if name.chars().count() <= MOST_CHARACTERS {
        name.to_owned()
    } else {
        name.chars().take(MOST_CHARACTERS - 3).chain("...".chars()).collect()
    }
}
