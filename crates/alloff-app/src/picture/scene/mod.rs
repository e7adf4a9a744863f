//! Lays out a board and its presses as shapes, in whole pixels.

use super::graph::Graph;
use super::shape::{Colour, Shape, TextSize};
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
/// The height of a line of small text, and the distance from its top to its middle.
const LINE_HEIGHT: usize = 22;
const TO_MIDDLE_OF_LINE: usize = 10;
/// The room above a grid, for the numbers of its columns.
const COLUMN_NUMBERS_HEIGHT: usize = 24;
/// The room below a named tile, for its name.
const NAME_HEIGHT: usize = 30;
/// Named tiles start a new row at this width.
const NAMED_ROW_WIDTH: usize = 1000;

/// Tiles shrink to keep a grid within this width, as far as they can.
const GRID_WIDTH: usize = 1600;
/// A layout with more places than this is too large to draw.
const MOST_LAYOUT_PLACES: usize = 1600;
/// So is a wiring with more lights or buttons than this.
const MOST_NAMED_TILES: usize = 400;
/// The side of a tile that holds a state's number beside a disc, and of a tighter one for a large board.
const ROOMY_TILE: usize = 64;
const TIGHT_TILE: usize = 48;
/// The side of a tile with two states.
const USUAL_TILE: usize = 56;
/// The smallest tile that holds a question mark, and the smallest that shows a disc.
const LEAST_SIGNED_TILE: usize = 32;
const LEAST_TILE: usize = 12;
/// Beside smaller tiles than this, only every fifth row and column is numbered.
const LEAST_NUMBERED_TILE: usize = 24;
/// A disc that is no wider than this takes small letters.
const SMALL_DISC: usize = 32;
/// The smallest disc that holds a step's number.
const LEAST_STEP_DISC: usize = 28;
/// How far from off to on the colour of state 1 lies at least, so that it is never taken for off.
const LEAST_GLOW: f32 = 0.45;
/// How much further the highest state's colour lies.
const GLOW_RANGE: f32 = 0.55;
/// As a share of a tile, half the length of a stroke of the cross on a dead button.
const CROSS_REACH: f32 = 0.22;
/// In tiles, the distance between neighbouring nodes of a graph, and from a node's centre to its name.
const NODE_PITCH: f32 = 1.6;
const NAME_DISTANCE: f32 = 0.72;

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
    (order.len().to_string().len() * CHARACTER + 10).max(LEAST_STEP_DISC)
}

/// The side of a tile in pixels, or `None` if the board is too large to draw as tiles.
fn tile_side(puzzle: &Puzzle, start: &Board) -> Option<usize> {
    let longest = start.rows().max(start.columns());
    if let Some(wiring) = puzzle.wiring() {
        let places = wiring.layout().map_or(0, |layout| layout.lights.len());
        let fits = places <= MOST_LAYOUT_PLACES && longest.max(wiring.buttons().len()) <= MOST_NAMED_TILES;
        return fits.then_some(ROOMY_TILE);
    }
    let shrunk_to = |least: usize| (GRID_WIDTH / longest).clamp(least, USUAL_TILE);
    // A tile that holds a sign or a number must be larger, so fewer of those fit.
    match (puzzle.states(), longest) {
        (2, ..=100) if puzzle.free_lights() > 0 => Some(shrunk_to(LEAST_SIGNED_TILE)),
        (2, ..=200) if puzzle.free_lights() == 0 => Some(shrunk_to(LEAST_TILE)),
        (3.., ..=16) => Some(ROOMY_TILE),
        (3.., ..=100) => Some(TIGHT_TILE),
        _ => None,
    }
}

/// The side of a tile that holds a square of discs, `across` of them each way.
fn tile_side_for_steps(tiling: Tiling, across: usize, diameter: usize) -> usize {
    // Within a hexagon or a triangle, a square needs more room than within a square.
    let eighths = if tiling == Tiling::Square { 9 } else { 11 };
    (across * diameter * eighths / 8 + 8).max(USUAL_TILE)
}

impl Scene {
    /// `None` if the board is too large to draw as tiles.
    pub fn new(puzzle: &Puzzle, start: &Board, marks: Marks, caption: Option<&str>, voice: Voice) -> Option<Self> {
        let tile = tile_side(puzzle, start)?;
        let mut scene = Self::captioned(caption, voice);
        match (puzzle.wiring(), marks) {
            (
                Some(_),
                Marks::Counts(Cells {
                    board,
                    meaning: Meaning::Presses,
                    ..
                }),
            ) => scene.wiring(puzzle, start, Some(board), tile),
            (Some(_), _) => scene.wiring(puzzle, start, None, tile),
            (None, _) => scene.grid(puzzle, start, marks, tile),
        }
        scene.height += MARGIN;
        Some(scene)
    }

    /// `None` unless the puzzle is a [graph](super::graph) that is small enough to draw.
    pub fn of_graph(puzzle: &Puzzle, start: &Board, marks: Marks, caption: &str, voice: Voice) -> Option<Self> {
        let tile = tile_side(puzzle, start)?;
        let wiring = puzzle.wiring()?;
        let graph = Graph::of(wiring)?;
        let mut scene = Self::captioned(Some(caption), voice);
        scene.key(puzzle, marks);

        let names: Vec<String> = wiring.lights().iter().map(|name| shortened(name)).collect();
        let widest = names.iter().map(|name| name.width() * CHARACTER).max().unwrap_or(0);
        let radius = graph.radius(NODE_PITCH * tile as f32);
        // From the middle to the edge of the picture. The names stand outside the circle.
        let reach = [tile + widest, tile].map(|beyond| radius as usize + beyond);
        let middle = [MARGIN + reach[0], scene.height + reach[1]];
        let directions = graph.directions();
        let at = |node: usize, distance: [f32; 2]| {
            [0, 1].map(|axis| middle[axis] as f32 + directions[node][axis] * distance[axis])
        };
        let centres: Vec<_> = (0..names.len()).map(|node| at(node, [radius; 2])).collect();
        scene.shapes.extend(graph.edges(&centres, tile as f32 / 2.0, FAINT));
        let past_node = radius + tile as f32 * NAME_DISTANCE;
        for (node, name) in names.iter().enumerate() {
            let [x, y] = centres[node].map(|at| at as usize);
            let state = start.get(0, node).unwrap_or(0);
            let disc = |colour| Shape::Square {
                x: x - tile / 2,
                y: y - tile / 2,
                side: tile,
                radius: tile / 2,
                colour,
            };
            let room = tile * 3 / 4;
            scene.light(disc, [x, y], room, state, start.states());
            if puzzle.is_free(0, node) {
                scene.free_sign([x, y], room, state);
            }
            if let Marks::Counts(counts) = marks
                && let Some(times @ 1..) = counts.board.get(0, node)
            {
                scene.press_on([x, y], room, times, start.states());
            }
            let [x, y] = at(node, [past_node + (name.width() * CHARACTER) as f32 / 2.0, past_node]);
            scene.label(x as usize, y as usize, name, INK);
        }
        scene.width = scene.width.max(middle[0] + reach[0] + MARGIN);
        scene.height = middle[1] + reach[1] + MARGIN;
        Some(scene)
    }

    fn captioned(caption: Option<&str>, voice: Voice) -> Self {
        let mut scene = Self {
            width: 0,
            height: caption.map_or(0, |_| MARGIN),
            shapes: Vec::new(),
            is_bare: caption.is_none(),
            voice,
        };
        for line in caption.into_iter().flat_map(wrapped) {
            scene.line(&line, INK);
        }
        scene
    }

    fn label(&mut self, x: usize, y: usize, text: impl ToString, colour: Colour) {
        self.shapes.push(Shape::Label {
            x,
            y,
            text: text.to_string(),
            size: TextSize::Small,
            colour,
        });
    }

    fn line(&mut self, text: &str, colour: Colour) {
        let width = text.width() * CHARACTER;
        self.label(MARGIN + width / 2, self.height + TO_MIDDLE_OF_LINE, text, colour);
        self.width = self.width.max(width + 2 * MARGIN);
        self.height += LINE_HEIGHT;
    }

    fn legend(&mut self, legend: Legend) {
        if !self.is_bare {
            self.line(&legend.say(self.voice), FAINT);
        }
    }

    /// `tile` is the width of the square within which its number goes.
    fn light(&mut self, outline: impl FnOnce(Colour) -> Shape, [x, y]: [usize; 2], tile: usize, state: u8, states: u8) {
        // States between off and on go from a dull amber to a bright one.
        let share = if state == 0 {
            0.0
        } else {
            LEAST_GLOW + GLOW_RANGE * f32::from(state) / f32::from(states - 1)
        };
        let colour = [0, 1, 2].map(|i| (f32::from(OFF[i]) * (1.0 - share) + f32::from(ON[i]) * share) as u8);
        self.shapes.push(outline(colour));
        if states > 2 {
            let text = state.to_string();
            self.label(
                x - tile * 3 / 8 + text.len() * CHARACTER / 2,
                y - tile * 9 / 32,
                text,
                ink_on(state),
            );
        }
    }

    fn free_sign(&mut self, [x, y]: [usize; 2], tile: usize, state: u8) {
        self.label(x + tile * 10 / 32, y - tile * 9 / 32, "?", ink_on(state));
    }

    fn dead_sign(&mut self, centre: [usize; 2], tile: usize, state: u8) {
        let [x, y] = centre.map(|at| at as f32);
        let long = tile as f32 * CROSS_REACH;
        let short = (long / 9.0).max(0.6);
        for [across, down] in [[1.0, 1.0], [1.0, -1.0]] {
            let corner =
                |[along, aside]: [f32; 2]| [x + along * across - aside * down, y + along * down + aside * across];
            let corners = [[-long, -short], [long, -short], [long, short], [-long, short]]
                .map(corner)
                .to_vec();
            self.shapes.push(Shape::Polygon {
                corners,
                colour: ink_on(state),
            });
        }
    }

    fn press(&mut self, x: usize, y: usize, diameter: usize, times: u8) {
        let rim = diameter.div_ceil(14);
        for (radius, colour) in [(diameter / 2, INK), (diameter / 2 - rim, WHITE)] {
            self.shapes.push(Shape::Square {
                x: x - radius,
                y: y - radius,
                side: 2 * radius,
                radius,
                colour,
            });
        }
        if times > 1 {
            let fits_large = diameter > SMALL_DISC && times < 100;
            self.shapes.push(Shape::Label {
                x,
                y,
                text: times.to_string(),
                size: if fits_large { TextSize::Large } else { TextSize::Small },
                colour: INK,
            });
        }
    }

    /// Says what the colours, the discs and the signs mean.
    fn key(&mut self, puzzle: &Puzzle, marks: Marks) {
        self.legend(match marks {
            Marks::None => Legend::Unsolved,
            Marks::Order(_) => Legend::Order,
            Marks::Counts(Cells {
                meaning: Meaning::Weights,
                ..
            }) => Legend::Marks,
            Marks::Counts(_) if puzzle.states() == 2 => Legend::TwoStates,
            Marks::Counts(_) => Legend::MoreStates,
        });
        for legend in Legend::of_signs(puzzle) {
            self.legend(legend);
        }
    }

    fn grid(&mut self, puzzle: &Puzzle, start: &Board, marks: Marks, mut tile: usize) {
        self.key(puzzle, marks);
        let tiling = Tiling::of(puzzle);
        let order = if let Marks::Order(order) = marks { order } else { &[] };
        let steps = steps_by_button(order);
        let diameter = step_diameter(order);
        if let Some(across) = steps.values().map(|steps| discs_across(steps.len())).max() {
            tile = tile_side_for_steps(tiling, across, diameter);
        }
        let left = MARGIN + CHARACTER * start.rows().to_string().len() + CHARACTER / 2;
        let tiles = Tiles {
            tiling,
            tile,
            corner: [left, self.height + COLUMN_NUMBERS_HEIGHT],
        };
        self.number_lines(&tiles, start);
        self.grid_lights(&tiles, puzzle, start);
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
                    start.states(),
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

    /// With more states, the disc moves aside for the state's number.
    fn press_on(&mut self, [x, y]: [usize; 2], tile: usize, times: u8, states: u8) {
        let aside = if states == 2 { 0 } else { tile / 8 };
        self.press(
            x + aside,
            y + aside,
            tile * 9 / 16 + usize::from(tile < LEAST_NUMBERED_TILE),
            times,
        );
    }

    fn wiring(&mut self, puzzle: &Puzzle, start: &Board, presses: Option<&Board>, tile: usize) {
        let Some(wiring) = puzzle.wiring() else { return };
        let times = |button: Option<usize>| {
            presses
                .zip(button)
                .and_then(|(presses, button)| presses.get(0, button))
                .filter(|&times| times > 0)
        };
        let layout = wiring.layout();
        self.height += 8;
        self.legend(if layout.is_some() && presses.is_some() {
            Legend::MoreStates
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
                start.states(),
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
            self.legend(Legend::MoreStates);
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
        let pitch = names
            .iter()
            .map(|name| (name.width() + 2) * CHARACTER)
            .fold(tile + 8, usize::max);
        let across = layout.map_or((NAMED_ROW_WIDTH / pitch).min(items.len()), |layout| layout.size.columns);
        for (i, item) in items.iter().enumerate() {
            let Some(item) = *item else { continue };
            let x = MARGIN + i % across * pitch + pitch / 2;
            let y = self.height + i / across * (tile + NAME_HEIGHT);
            draw(self, item, x - tile / 2, y);
            self.label(x, y + tile + TO_MIDDLE_OF_LINE, &names[item], INK);
        }
        self.width = self.width.max(2 * MARGIN + across * pitch);
        self.height += items.len().div_ceil(across) * (tile + NAME_HEIGHT);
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
