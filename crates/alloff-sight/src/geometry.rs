//! Points, perspective, and where a board lies in its picture.

/// A smaller pivot means that the points lie on a line, and fix no perspective.
const LEAST_PIVOT: f64 = 1e-6;
/// In pixels. Cells that stand closer than this cannot be told apart.
const LEAST_PITCH: f32 = 2.0;

/// Across and down, in pixels from the top left corner.
pub type Point = [f32; 2];

pub(crate) fn minus(to: Point, from: Point) -> Point {
    [to[0] - from[0], to[1] - from[1]]
}

pub(crate) fn length([x, y]: Point) -> f32 {
    x.hypot(y)
}

pub(crate) fn cross(one: Point, other: Point) -> f32 {
    one[0] * other[1] - one[1] * other[0]
}

/// A map of the plane that keeps lines straight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Projection([[f64; 3]; 3]);

impl Projection {
    pub fn affine(origin: Point, across: Point, down: Point) -> Self {
        let row = |i: usize| [across[i], down[i], origin[i]].map(f64::from);
        Self([row(0), row(1), [0.0, 0.0, 1.0]])
    }

    pub fn scaling(factor: f32, origin: Point) -> Self {
        Self::affine(origin, [factor, 0.0], [0.0, factor])
    }

    /// The projection that takes the first point of each pair nearest to the second, by least squares.
    pub fn fit(pairs: &[(Point, Point)]) -> Option<Self> {
        let mut system = [[0.0f64; 9]; 8];
        for (from, to) in pairs {
            let [u, v] = from.map(f64::from);
            let [x, y] = to.map(f64::from);
            for equation in [
                [u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x, x],
                [0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y, y],
            ] {
                for (row, weight) in system.iter_mut().zip(equation) {
                    for (sum, term) in row.iter_mut().zip(equation) {
                        *sum += weight * term;
                    }
                }
            }
        }
        // The normal equations are positive definite, so they need no pivoting.
        for i in 0..8 {
            let pivot = system[i];
            if pivot[i] < LEAST_PIVOT {
                return None;
            }
            for row in (0..8).filter(|&row| row != i) {
                let share = system[row][i] / pivot[i];
                for (value, term) in system[row].iter_mut().zip(pivot) {
                    *value -= share * term;
                }
            }
        }
        let value = |i: usize| if i < 8 { system[i][8] / system[i][i] } else { 1.0 };
        Some(Self([0, 3, 6].map(|row| [0, 1, 2].map(|column| value(row + column)))))
    }

    pub fn apply(&self, [x, y]: Point) -> Point {
        let [x, y, depth] = self.0.map(|row| row[0] * f64::from(x) + row[1] * f64::from(y) + row[2]);
        [(x / depth) as f32, (y / depth) as f32]
    }

    /// The projection that applies `first`, and then this one.
    pub fn after(&self, first: &Self) -> Self {
        Self(
            self.0
                .map(|row| [0, 1, 2].map(|column| (0..3).map(|i| row[i] * first.0[i][column]).sum())),
        )
    }

    /// The adjugate matrix serves as the inverse, since a common factor changes no projection.
    pub fn inverse(&self) -> Self {
        let at = |row: usize, column: usize| self.0[row % 3][column % 3];
        let cofactor = |i: usize, j: usize| at(i + 1, j + 1) * at(i + 2, j + 2) - at(i + 1, j + 2) * at(i + 2, j + 1);
        Self([0, 1, 2].map(|row| [0, 1, 2].map(|column| cofactor(column, row))))
    }
}

/// How the cells of a board are laid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tiles {
    Squares,
    /// Every other row sits half a cell to the right, from the second on.
    Hexagons,
}

impl Tiles {
    /// In cells, how far a row is shifted.
    pub(crate) fn shift(self, row: i32) -> f32 {
        if self == Self::Hexagons && row % 2 != 0 {
            0.5
        } else {
            0.0
        }
    }

    /// In steps across and down, where the cell in a column and a row is.
    pub(crate) fn steps(self, [column, row]: [i32; 2]) -> Point {
        [column as f32 + self.shift(row), row as f32]
    }
}

/// Where a board lies in its picture.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub rows: usize,
    pub columns: usize,
    pub tiles: Tiles,
    /// From steps across and down to a point of the picture.
    pub(crate) projection: Projection,
}

impl Frame {
    /// From the centres of the corner cells, clockwise from the top left. `None` if they are not so, or
    /// leave less than two pixels to a cell. Of a single row or column, only the two ends count.
    pub fn new(rows: usize, columns: usize, corners: [Point; 4]) -> Option<Self> {
        let right = columns.checked_sub(1)? as f32;
        let bottom = rows.checked_sub(1)? as f32;
        let [first, _, last, _] = corners;
        let [x, y] = minus(last, first).map(|span| span / right.max(bottom));
        let projection = match (rows, columns) {
            (1, _) => Projection::affine(first, [x, y], [-y, x]),
            (_, 1) => Projection::affine(first, [y, -x], [x, y]),
            _ => {
                let side = |i: usize| minus(corners[(i + 1) % 4], corners[i % 4]);
                let is_clockwise = (0..4).all(|i| cross(side(i), side(i + 1)) > 0.0);
                if !is_clockwise {
                    return None;
                }
                let sites = [[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]];
                Projection::fit(&Vec::from_iter(sites.into_iter().zip(corners)))?
            }
        };
        Some(Self {
            rows,
            columns,
            tiles: Tiles::Squares,
            projection,
        })
        .filter(|frame| rows * columns > 1 && frame.pitch() >= LEAST_PITCH)
    }

    pub fn centre(&self, cell: usize) -> Point {
        let site = [cell % self.columns, cell / self.columns].map(|at| at as i32);
        self.projection.apply(self.tiles.steps(site))
    }

    /// The centres of the corner cells, clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        let cells = self.rows * self.columns;
        [0, self.columns - 1, cells - 1, cells - self.columns].map(|cell| self.centre(cell))
    }

    /// How far apart neighbouring cells are, at the middle of the board and along its tighter axis.
    pub fn pitch(&self) -> f32 {
        let [x, y] = [self.columns, self.rows].map(|count| (count - 1) as f32 / 2.0);
        let at = |point| self.projection.apply(point);
        length(minus(at([x + 0.5, y]), at([x - 0.5, y]))).min(length(minus(at([x, y + 0.5]), at([x, y - 0.5]))))
    }

    pub(crate) fn projected(self, onward: &Projection) -> Self {
        Self {
            projection: onward.after(&self.projection),
            ..self
        }
    }
}
