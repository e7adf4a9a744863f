//! What each press does. Every geometry is lowered to this, and replay and the solvers see no other.
//!
//! A press advances some lights directly. It may also drive *lines*, each of which advances all its
//! lights by 1. Lines keep the description small when a press reaches far: the row and column rule
//! is two lines, and one step back for the pressed light, which is on both.

use super::board::Shape;
use super::wiring::Link;
use super::{Rule, Rules};

/// A row and a column, from 0.
pub type Cell = (usize, usize);

/// Steps down and right from a press.
type Offset = (isize, isize);

/// The rows of a grid, or its columns.
#[derive(Clone, Copy)]
pub struct Side {
    pub cells: usize,
    /// Whether the first and the last are joined.
    pub wraps: bool,
}

const ROW: [Offset; 3] = [(0, -1), (0, 0), (0, 1)];
const PLUS: [Offset; 5] = [(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)];

#[derive(Debug, PartialEq)]
pub struct Effects {
    lights: Shape,
    direct: Direct,
    /// Whether each row and each column is a line, which its buttons drive. Rows are numbered first.
    has_lines: bool,
}

#[derive(Debug, PartialEq)]
enum Direct {
    /// A button advances the lights at some offsets by `steps`. Where edges are joined, they are distinct
    /// across the seam. Pairs are for rows and then columns.
    Pattern {
        /// For the two kinds of tile.
        offsets: [Vec<Offset>; 2],
        /// Whether a step to the next row, or column, changes the kind.
        alternates: [bool; 2],
        wraps: [bool; 2],
        steps: u8,
    },
    /// The links of each button. Buttons and lights are numbered in reading order.
    Listed(Vec<Vec<Link>>),
}

/// The offsets whose squared length is one of these, in reading order.
fn at_squared_distances(distances: &[isize]) -> Vec<Offset> {
    let square = (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)));
    square
        .filter(|(down, right)| distances.contains(&(down * down + right * right)))
        .collect()
}

/// Makes each offset go forwards along a side that wraps, and puts them in order with none repeated.
fn wrap_offsets(offsets: &mut Vec<Offset>, shape: &Shape, wraps: [bool; 2]) {
    let around = |by: isize, side: usize, wraps| if wraps { by.rem_euclid(side as isize) } else { by };
    for (down, right) in offsets.iter_mut() {
        *down = around(*down, shape.rows, wraps[0]);
        *right = around(*right, shape.columns, wraps[1]);
    }
    offsets.sort_unstable();
    offsets.dedup();
}

impl Effects {
    pub fn of_grid(shape: &Shape, rules: &Rules) -> Self {
        let alike = |offsets: Vec<Offset>| ([offsets.clone(), offsets], [false; 2]);
        let row_and = |others: [&[Offset]; 2]| others.map(|others| [&ROW[..], others].concat());
        let (mut offsets, alternates) = match rules.rule() {
            Rule::Plus => alike(PLUS.to_vec()),
            Rule::Diagonal => alike(at_squared_distances(&[0, 2])),
            Rule::King => alike(at_squared_distances(&[0, 1, 2])),
            Rule::Knight => alike(at_squared_distances(&[0, 5])),
            Rule::RowColumn => alike(vec![(0, 0)]),
            Rule::Stencil(stencil) => alike(stencil.offsets().collect()),
            Rule::Hex => (
                row_and([
                    &[(-1, -1), (-1, 0), (1, -1), (1, 0)],
                    &[(-1, 0), (-1, 1), (1, 0), (1, 1)],
                ]),
                [true, false],
            ),
            Rule::Triangle => (row_and([&[(1, 0)], &[(-1, 0)]]), [true, true]),
        };
        let wraps = [rules.wraps_vertically(), rules.wraps_horizontally()];
        for offsets in &mut offsets {
            wrap_offsets(offsets, shape, wraps);
        }
        let has_lines = *rules.rule() == Rule::RowColumn;
        let steps = if has_lines { shape.states - 1 } else { 1 };
        Self {
            lights: shape.clone(),
            direct: Direct::Pattern {
                offsets,
                alternates,
                wraps,
                steps,
            },
            has_lines,
        }
    }

    pub fn of_links(lights: &Shape, links: Vec<Vec<Link>>) -> Self {
        Self {
            lights: lights.clone(),
            direct: Direct::Listed(links),
            has_lines: false,
        }
    }

    /// Visits each light that a button advances directly, once, with its steps.
    #[inline]
    pub fn visit_direct_lights(&self, (row, column): Cell, mut visit: impl FnMut(Cell, u8)) {
        match &self.direct {
            Direct::Listed(links) => {
                let columns = self.lights.columns;
                for link in &links[row * columns + column] {
                    visit(
                        (link.light as usize / columns, link.light as usize % columns),
                        link.steps,
                    );
                }
            }
            Direct::Pattern {
                offsets,
                alternates,
                wraps,
                steps,
            } => {
                let moved = |from: usize, by: isize, side: usize, wraps| {
                    from.checked_add_signed(by)
                        .map(|to| if wraps { to % side } else { to })
                        .filter(|&to| to < side)
                };
                let kind = (row * usize::from(alternates[0]) + column * usize::from(alternates[1])) % 2;
                for &(down, right) in &offsets[kind] {
                    if let Some(row) = moved(row, down, self.lights.rows, wraps[0])
                        && let Some(column) = moved(column, right, self.lights.columns, wraps[1])
                        && !self.lights.is_hole(row, column)
                    {
                        visit((row, column), *steps);
                    }
                }
            }
        }
    }

    /// Visits each light that a button advances, with its steps. A light may come several times.
    pub fn visit_lights(&self, button: Cell, mut visit: impl FnMut(Cell, u8)) {
        self.visit_direct_lights(button, &mut visit);
        for light in self.lines_driven_by(button).flat_map(|line| self.lights_on_line(line)) {
            visit(light, 1);
        }
    }

    pub fn lines(&self) -> usize {
        if self.has_lines {
            self.lights.rows + self.lights.columns
        } else {
            0
        }
    }

    pub fn lines_driven_by(&self, (row, column): Cell) -> impl Iterator<Item = usize> {
        self.has_lines
            .then_some([row, self.lights.rows + column])
            .into_iter()
            .flatten()
    }

    pub fn lights_on_line(&self, line: usize) -> impl Iterator<Item = Cell> {
        let Shape { rows, columns, .. } = self.lights;
        let cell = move |i| if line < rows { (line, i) } else { (i, line - rows) };
        let all = (0..if line < rows { columns } else { rows }).map(cell);
        all.filter(|&(row, column)| !self.lights.is_hole(row, column))
    }

    /// No press advances the lights by more steps than this in all.
    pub fn reach(&self) -> usize {
        let steps = |links: &Vec<Link>| links.iter().map(|link| usize::from(link.steps)).sum();
        match &self.direct {
            _ if self.has_lines => self.lights.rows + self.lights.columns - 1,
            Direct::Pattern {
                offsets: [even, odd], ..
            } => even.len().max(odd.len()),
            Direct::Listed(links) => links.iter().map(steps).max().unwrap_or(0),
        }
    }

    /// At least the pairs of a button and a light that it advances directly.
    pub fn direct_links(&self) -> u64 {
        match &self.direct {
            Direct::Pattern { offsets, .. } => self
                .lights
                .count()
                .saturating_mul(offsets[0].len().max(offsets[1].len()) as u64),
            Direct::Listed(links) => links.iter().map(|links| links.len() as u64).sum(),
        }
    }

    /// Two states, the plus rule, no holes and no wrap.
    pub fn is_plain(&self) -> bool {
        let is_plus =
            matches!(&self.direct, Direct::Pattern { offsets, wraps: [false, false], .. } if offsets[0] == PLUS);
        is_plus && self.lights.states == 2 && self.lights.holes.is_none()
    }

    /// The rows and the columns, if it would be [plain](Self::is_plain) with no edges joined. A side that wraps must
    /// have at least three cells, so that a cell's two neighbours along it are two other cells.
    pub fn plain_sides(&self) -> Option<[Side; 2]> {
        let Direct::Pattern { offsets, wraps, .. } = &self.direct else {
            return None;
        };
        let sides =
            [(self.lights.rows, wraps[0]), (self.lights.columns, wraps[1])].map(|(cells, wraps)| Side { cells, wraps });
        let mut plus = PLUS.to_vec();
        wrap_offsets(&mut plus, &self.lights, *wraps);
        let is_plus = plus.len() == PLUS.len() && offsets.iter().all(|offsets| *offsets == plus);
        (is_plus && self.lights.states == 2 && self.lights.holes.is_none()).then_some(sides)
    }
}
