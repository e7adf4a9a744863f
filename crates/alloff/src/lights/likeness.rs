//! Which boards are alike: the same but for a rotation or a reflection that keeps the puzzle.
//!
//! If the goal is only that all lights end the same, boards that differ by turning every light alike have the same
//! solutions, and are alike too. That is not so where the ends stop, or where a button works only in one state.
//!
//! The lights lie on a lattice, whose 8 or 12 symmetries are tried. One keeps the puzzle if it takes the lights
//! to themselves, the goal to itself, and the effects of the buttons to each other.

use super::model::effects::Cell;
use super::model::{Board, Goal, Puzzle, Rule};
use crate::algebra::vector::Vector;
use crate::control::{Meter, Run};
use crate::error::Result;
use std::collections::HashMap;

/// About the word operations of looking up one light.
const WORK_FOR_A_LINK: usize = 8;

type Point = [i64; 2];

/// The symmetries of one puzzle, other than doing nothing.
#[derive(Clone, Debug)]
pub struct Likeness {
    places: Vec<u32>,
    /// Where each takes the light at each of those places.
    images: Vec<Vec<u32>>,
    /// Whether turning every light alike keeps the puzzle.
    may_turn_lights: bool,
}

/// On the sixfold lattice, a step along the second axis is √3 times one along the first.
fn point(puzzle: &Puzzle, (row, column): Cell) -> Point {
    let row = row as i64;
    let column = column as i64;
    match puzzle.rules().map(|rules| rules.rule()) {
        Some(Rule::Hex) => [2 * column + row % 2, row],
        Some(Rule::Triangle) => [3 * row + 2 - (row + column) % 2, column],
        _ => [row, column],
    }
}

/// Where each light is, in reading order. A wiring with no layout has no shape to turn.
fn points(puzzle: &Puzzle) -> Option<Vec<Point>> {
    let Some(wiring) = puzzle.wiring() else {
        return Some(puzzle.lights.cells().map(|cell| point(puzzle, cell)).collect());
    };
    let layout = wiring.layout()?;
    let mut points = vec![[0; 2]; wiring.lights().len()];
    for (cell, light) in layout.lights.iter().enumerate() {
        if let Some(light) = *light {
            points[light] = point(puzzle, (cell / layout.size.columns, cell % layout.size.columns));
        }
    }
    Some(points)
}

/// The points, moved so that their box begins at the origin.
fn in_corner(points: &[Point]) -> impl Iterator<Item = Point> {
    let least = [0, 1].map(|axis| points.iter().map(|point| point[axis]).min().unwrap_or(0));
    points.iter().map(move |[x, y]| [x - least[0], y - least[1]])
}

/// The lights that a button advances and by how much, and with 0 steps its own light if that matters. Lines are left
/// out, since rows and columns go to rows and columns.
type Effect = Vec<(u32, i64)>;

/// Tests whether a way of moving the lights keeps a puzzle. Lights are numbered in reading order, and an `image` has
/// the number that each one goes to.
struct Tester<'a> {
    puzzle: &'a Puzzle,
    cells: Vec<Cell>,
    /// For each cell of the grid, the number of its light.
    numbers: Vec<u32>,
}

impl<'a> Tester<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let cells: Vec<Cell> = puzzle.lights.cells().collect();
        let mut numbers = vec![0; puzzle.lights.rows * puzzle.lights.columns];
        for (&(row, column), number) in cells.iter().zip(0..) {
            numbers[row * puzzle.lights.columns + column] = number;
        }
        Self { puzzle, cells, numbers }
    }

    fn number(&self, (row, column): Cell) -> u32 {
        self.numbers[row * self.puzzle.lights.columns + column]
    }

    /// Writes a button's effect, with each light renumbered by `renumber`.
    fn write_effect(&self, button: Cell, renumber: impl Fn(u32) -> u32, effect: &mut Effect) {
        effect.clear();
        if let Some(wiring) = self.puzzle.wiring().filter(|_| self.puzzle.has_stops()) {
            effect.extend(
                wiring
                    .links(button.1)
                    .map(|(light, steps)| (renumber(light as u32), steps)),
            );
        } else {
            self.puzzle.effects.visit_direct_lights(button, |light, steps| {
                effect.push((renumber(self.number(light)), steps.into()));
            });
        }
        if self.puzzle.only().is_some() {
            effect.push((renumber(self.number(button)), 0));
        }
        effect.sort_unstable();
    }

    fn keeps_goal(&self, image: &[u32]) -> bool {
        let wanted = |(row, column): Cell| self.puzzle.wanted_at(row, column);
        let moved = image.iter().map(|&light| self.cells[light as usize]);
        self.cells
            .iter()
            .zip(moved)
            .all(|(&from, to)| wanted(from) == wanted(to))
    }

    /// Whether the moved effects are the puzzle's own effects, in any order.
    fn keeps_effects(&self, image: &[u32], meter: &mut Meter) -> Run<bool> {
        // How many more times each effect has been met unmoved than moved. On a grid, a button's moved effect is
        // nearly always that of the button at its image, so taking them together keeps this map small.
        let mut surplus: HashMap<Effect, i32> = HashMap::new();
        let mut own = Effect::new();
        let mut moved = Effect::new();
        let working = &self.puzzle.working;
        let is_grid = self.puzzle.wiring().is_none();
        for button in self.puzzle.buttons.cells() {
            let target = if is_grid {
                self.cells[image[self.number(button) as usize] as usize]
            } else {
                button
            };
            let counts = [working.has(target.0, target.1), working.has(button.0, button.1)].map(i32::from);
            self.write_effect(target, |light| light, &mut own);
            self.write_effect(button, |light| image[light as usize], &mut moved);
            if own != moved || counts[0] != counts[1] {
                *surplus.entry(own.clone()).or_default() += counts[0];
                *surplus.entry(moved.clone()).or_default() -= counts[1];
            }
            meter.tick(WORK_FOR_A_LINK * (own.len() + 1))?;
        }
        Ok(surplus.values().all(|&count| count == 0))
    }
}

impl Likeness {
    pub fn new(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self> {
        puzzle.lights.check_general_size()?;
        let places: Vec<u32> = puzzle.lights.places().map(|place| place as u32).collect();
        let may_turn_lights = *puzzle.goal() == Goal::Same && !puzzle.has_stops() && puzzle.only().is_none();
        let mut images = Vec::new();
        let Some(mut points) = points(puzzle) else {
            return Ok(Self {
                places,
                images,
                may_turn_lights,
            });
        };
        let mut lights: Vec<(Point, u32)> = in_corner(&points).zip(0..).collect();
        lights.sort_unstable();
        let light_at = |point: Point| {
            let found = lights.binary_search_by_key(&point, |&(point, _)| point).ok()?;
            Some(lights[found].1)
        };
        let tester = Tester::new(puzzle);
        let is_sixfold = puzzle
            .rules()
            .is_some_and(|rules| matches!(rules.rule(), Rule::Hex | Rule::Triangle));
        let turns = if is_sixfold { 6 } else { 4 };
        for step in 1..2 * turns {
            for [x, y] in &mut points {
                [*x, *y] = match (step == turns, is_sixfold) {
                    (true, _) => [*x, -*y],
                    (_, true) => [(*x - 3 * *y) / 2, (*x + *y) / 2],
                    _ => [-*y, *x],
                };
            }
            let mut image = Vec::new();
            for light in in_corner(&points).map_while(light_at) {
                image.push(light);
                meter.tick(WORK_FOR_A_LINK)?;
            }
            if image.len() == points.len() && tester.keeps_goal(&image) && tester.keeps_effects(&image, meter)? {
                images.push(image.into_iter().map(|light| places[light as usize]).collect());
            }
        }
        Ok(Self {
            places,
            images,
            may_turn_lights,
        })
    }

    /// The first in reading order of the boards that are alike this one.
    pub fn first_alike(&self, board: &Board) -> Board {
        let moved = |image: &Vec<u32>| {
            let mut moved = board.cells.clone();
            for (&from, &to) in self.places.iter().zip(image) {
                moved.set(to as usize, board.cells.get(from as usize));
            }
            moved
        };
        let earlier = |first: Vector, other: Vector| if other.precedes(&first) { other } else { first };
        let images = self.images.iter().map(|image| self.turned_to_zero(moved(image)));
        board
            .shape
            .board(images.fold(self.turned_to_zero(board.cells.clone()), earlier))
    }

    /// Turns every light alike until the first is in state 0, if that keeps the puzzle.
    fn turned_to_zero(&self, mut lights: Vector) -> Vector {
        if self.may_turn_lights {
            let steps = lights.modulus() - lights.get(self.places[0] as usize);
            for &place in &self.places {
                lights.advance(place as usize, steps.into());
            }
        }
        lights
    }
}
