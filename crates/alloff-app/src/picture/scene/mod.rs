//! Lays out a board and its presses as shapes, in whole pixels.

mod graph;
mod grid;
mod wiring;

use super::shape::{Colour, Shape, TextSize};
use crate::lights::cells::{Cells, Meaning};
use crate::lights::solve::Step;
use crate::voice::{Sentence, Voice};
use crate::words::legend::Legend;
use alloff::lights::{Board, Puzzle, StateLabels};
use unicode_width::UnicodeWidthStr;

pub const PAPER: Colour = [0xfa, 0xf7, 0xf0];
pub const INK: Colour = [0x1c, 0x22, 0x30];
const FAINT: Colour = [0x6b, 0x72, 0x80];
pub const OFF: Colour = [0x39, 0x42, 0x58];
const ON: Colour = [0xff, 0xc5, 0x3d];
pub const WHITE: Colour = [0xff; 3];

const MARGIN: usize = 16;
/// The width of a small character, at most.
const CHARACTER: usize = 8;
/// The height of a line of small text, and the distance from its top to its middle.
const LINE_HEIGHT: usize = 22;
const TO_MIDDLE_OF_LINE: usize = 10;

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
/// How far from off to on the colour of state 1 lies at least, so that it is never taken for off.
const LEAST_GLOW: f32 = 0.45;
/// How much further the highest state's colour lies.
const GLOW_RANGE: f32 = 0.55;
/// As a share of a tile, half the length of a stroke of the cross on a dead button.
const CROSS_REACH: f32 = 0.22;

pub struct Scene<'w> {
    pub width: usize,
    pub height: usize,
    pub shapes: Vec<Shape>,
    /// Whether it has no caption, key or paper, since it goes in a page that has those.
    pub is_bare: bool,
    /// Whether a light shows its name, and the number of its state. On paper, they give way to what matters more.
    shows_names: bool,
    shows_states: bool,
    voice: Voice<'w>,
}

/// Where a scene is shown.
#[derive(Clone, Copy)]
pub enum Medium<'a> {
    File {
        caption: &'a str,
    },
    /// One of many small figures on a printed sheet.
    Paper,
    /// The figure of a sheet that says which light has which name.
    KeyOnPaper,
}

/// What is drawn on the lights.
#[derive(Clone, Copy)]
pub enum Marks<'a> {
    None,
    Counts(&'a Cells),
    /// Rows and columns from 1.
    Order(&'a [[usize; 2]]),
    /// Moves in order, which are listed below the lights.
    Steps(&'a [Step]),
}

impl<'a> Marks<'a> {
    pub fn of_solution(presses: &'a Cells, order: Option<&'a [[usize; 2]]>, steps: Option<&'a [Step]>) -> Self {
        let in_order = order.map(Self::Order).or(steps.map(Self::Steps));
        in_order.unwrap_or(Self::Counts(presses))
    }
}

/// The side of a tile in pixels, or `None` if the board is too large to draw as tiles.
fn tile_side(puzzle: &Puzzle) -> Option<usize> {
    let longest = puzzle.rows().max(puzzle.columns());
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

impl<'w> Scene<'w> {
    pub fn can_draw(puzzle: &Puzzle) -> bool {
        tile_side(puzzle).is_some()
    }

    /// `None` if the board is too large to draw as tiles.
    pub fn new(puzzle: &Puzzle, start: &Board, marks: Marks, medium: Medium, voice: Voice<'w>) -> Option<Self> {
        let tile = tile_side(puzzle)?;
        let mut scene = Self::empty(medium, voice);
        if let Medium::Paper = medium {
            scene.shows_names = !is_pressed_on_layout(puzzle);
            let are_buttons_apart = puzzle.wiring().is_some_and(|wiring| wiring.layout().is_none());
            scene.shows_states = matches!(marks, Marks::None | Marks::Steps(_)) || are_buttons_apart;
        }
        match (puzzle.wiring(), marks) {
            (Some(_), Marks::Counts(presses)) if presses.meaning == Meaning::Presses => {
                scene.wiring(puzzle, start, Some(presses), tile)
            }
            (Some(_), Marks::Steps(steps)) => {
                scene.wiring(puzzle, start, None, tile);
                scene.steps(puzzle, steps);
            }
            (Some(_), _) => scene.wiring(puzzle, start, None, tile),
            (None, _) => scene.grid(puzzle, start, marks, tile),
        }
        scene.height += MARGIN;
        Some(scene)
    }

    /// The height of its smallest letters in pixels, if it has any.
    pub fn smallest_text(&self) -> Option<usize> {
        let size_of = |shape: &Shape| match shape {
            Shape::Label { size, .. } => Some(size.pixels()),
            _ => None,
        };
        self.shapes.iter().filter_map(size_of).min()
    }

    /// It has only its caption.
    fn empty(medium: Medium, voice: Voice<'w>) -> Self {
        let caption = match medium {
            Medium::File { caption } => Some(caption),
            Medium::Paper | Medium::KeyOnPaper => None,
        };
        let mut scene = Self {
            width: 0,
            height: caption.map_or(0, |_| MARGIN),
            shapes: Vec::new(),
            is_bare: caption.is_none(),
            shows_names: true,
            shows_states: !matches!(medium, Medium::KeyOnPaper),
            voice,
        };
        for line in caption.into_iter().flat_map(wrapped) {
            scene.line(&line, INK);
        }
        scene
    }

    fn label(&mut self, x: usize, y: usize, text: impl ToString, colour: Colour) {
        self.sized_label([x, y], text, TextSize::Small, colour);
    }

    fn sized_label(&mut self, [x, y]: [usize; 2], text: impl ToString, size: TextSize, colour: Colour) {
        self.shapes.push(Shape::Label {
            x,
            y,
            text: text.to_string(),
            size,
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
    fn light(
        &mut self,
        outline: impl FnOnce(Colour) -> Shape,
        [x, y]: [usize; 2],
        tile: usize,
        state: u8,
        labels: &StateLabels,
    ) {
        /// A longer name of a state would not fit on its tile.
        const MOST_CHARACTERS: usize = 7;
        let states = labels.count();
        // States between off and on go from a dull amber to a bright one.
        let share = if state == 0 || (states > 2 && !self.shows_states) {
            0.0
        } else {
            LEAST_GLOW + GLOW_RANGE * f32::from(state) / f32::from(states - 1)
        };
        let colour = [0, 1, 2].map(|i| (f32::from(OFF[i]) * (1.0 - share) + f32::from(ON[i]) * share) as u8);
        self.shapes.push(outline(colour));
        if (states == 2 && labels.is_plain()) || !self.shows_states {
            return;
        }
        let text: String = labels.label(state).chars().take(MOST_CHARACTERS).collect();
        if self.is_bare {
            self.sized_label([x, y], &text, size_on_paper(&text), ink_on(state));
        } else {
            self.label(
                x - tile * 3 / 8 + text.width() * CHARACTER / 2,
                y - tile * 9 / 32,
                text,
                ink_on(state),
            );
        }
    }

    fn free_sign(&mut self, [x, y]: [usize; 2], tile: usize, state: u8) {
        let size = if self.is_bare { TextSize::Large } else { TextSize::Small };
        self.sized_label([x + tile * 10 / 32, y - tile * 9 / 32], "?", size, ink_on(state));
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

    fn press(&mut self, x: usize, y: usize, diameter: usize, times: i64) {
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
        if times != 1 {
            let size = if self.is_bare {
                size_on_paper(&times.to_string())
            } else if diameter > SMALL_DISC && times.to_string().len() <= 2 {
                TextSize::Large
            } else {
                TextSize::Small
            };
            self.sized_label([x, y], times, size, INK);
        }
    }

    /// Says what the colours, the discs and the signs mean.
    fn key(&mut self, puzzle: &Puzzle, marks: Marks) {
        self.legend(match marks {
            Marks::None => Legend::Unsolved,
            Marks::Order(_) => Legend::Order,
            Marks::Steps(_) => Legend::Moves,
            Marks::Counts(Cells {
                meaning: Meaning::Weights,
                ..
            }) => Legend::Marks,
            Marks::Counts(_) if puzzle.states() == 2 => Legend::TwoStates,
            Marks::Counts(_) => Legend::of_counts(puzzle),
        });
        for legend in Legend::of_signs(puzzle) {
            self.legend(legend);
        }
    }

    /// With more states, the disc moves aside for the state's number.
    fn press_on(&mut self, [x, y]: [usize; 2], tile: usize, times: i64, states: u8) {
        if self.is_bare && states > 2 {
            return self.press(x, y, tile * 13 / 16, times);
        }
        let aside = if states == 2 { 0 } else { tile / 8 };
        self.press(
            x + aside,
            y + aside,
            tile * 9 / 16 + usize::from(tile < LEAST_NUMBERED_TILE),
            times,
        );
    }
}

/// Whether each button of a wiring is drawn on the light of its name, so that a player needs no names to press it.
pub fn is_pressed_on_layout(puzzle: &Puzzle) -> bool {
    puzzle.wiring().is_some_and(|wiring| {
        wiring.layout().is_some_and(|layout| layout.size.rows > 1)
            && wiring.buttons().iter().all(|name| wiring.find_light(name).is_ok())
    })
}

/// The largest size at which a number or a name fits its tile.
fn size_on_paper(text: &str) -> TextSize {
    match text.width() {
        ..=2 => TextSize::Huge,
        3..=4 => TextSize::Large,
        _ => TextSize::Small,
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
