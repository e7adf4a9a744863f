//! Which boards are alike: the same but for a rotation or a reflection that keeps the puzzle.
//!
//! The lights lie on a lattice, whose 8 or 12 symmetries are tried. One keeps the puzzle if it takes the lights
//! to themselves, the goal to itself, and the effects of the buttons to each other.

use super::model::effects::Cell;
use super::model::{Board, Puzzle, Rule};
use crate::algebra::vector::Vector;
use crate::error::Result;
use std::collections::BTreeMap;

type Point = [i64; 2];

/// The symmetries of one puzzle, other than doing nothing.
#[derive(Clone, Debug)]
pub struct Likeness {
    places: Vec<u32>,
    /// Where each takes the light at each of those places.
    images: Vec<Vec<u32>>,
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

/// A button's own light if that matters, and the lights that it advances, each renumbered by `image`.
/// Lines are left out, since rows and columns go to rows and columns.
fn effects(puzzle: &Puzzle, image: impl Fn(Cell) -> u32) -> Vec<Vec<(u32, u8)>> {
    let effect = |button| {
        let mut links = Vec::new();
        puzzle
            .effects
            .visit_direct_lights(button, |light, steps| links.push((image(light), steps)));
        links.extend(puzzle.only().map(|_| (image(button), 0)));
        links.sort_unstable();
        links
    };
    let mut effects: Vec<_> = puzzle.working.cells().map(effect).collect();
    effects.sort_unstable();
    effects
}

impl Likeness {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        puzzle.lights.check_general_size()?;
        let (cells, places): (Vec<Cell>, Vec<u32>) = puzzle
            .lights
            .cells()
            .zip(puzzle.lights.places().map(|place| place as u32))
            .unzip();
        let Some(mut points) = points(puzzle) else {
            return Ok(Self {
                places,
                images: Vec::new(),
            });
        };
        let lights: BTreeMap<Point, u32> = in_corner(&points).zip(0..).collect();
        let number = |cell: Cell| cells.binary_search(&cell).unwrap_or(0);
        let wanted = |light: usize| puzzle.wanted_at(cells[light].0, cells[light].1);
        let own_effects = effects(puzzle, |cell| number(cell) as u32);
        let is_sixfold = puzzle
            .rules()
            .is_some_and(|rules| matches!(rules.rule(), Rule::Hex | Rule::Triangle));
        let turns = if is_sixfold { 6 } else { 4 };
        let mut images = Vec::new();
        for step in 1..2 * turns {
            for [x, y] in &mut points {
                [*x, *y] = match (step == turns, is_sixfold) {
                    (true, _) => [*x, -*y],
                    (_, true) => [(*x - 3 * *y) / 2, (*x + *y) / 2],
                    _ => [-*y, *x],
                };
            }
            let Some(image) = in_corner(&points)
                .map(|point| lights.get(&point).copied())
                .collect::<Option<Vec<u32>>>()
            else {
                continue;
            };
            let keeps_goal = image
                .iter()
                .enumerate()
                .all(|(light, &other)| wanted(light) == wanted(other as usize));
            if keeps_goal && effects(puzzle, |cell| image[number(cell)]) == own_effects {
                images.push(image.into_iter().map(|light| places[light as usize]).collect());
            }
        }
        Ok(Self { places, images })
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
        board
            .shape
            .board(self.images.iter().map(moved).fold(board.cells.clone(), earlier))
    }
}
