//! The rectangle of a lattice's sites that is most like a board.

use crate::MOST_SIDE;
use crate::cluster::{Colour, median_colour};
use crate::geometry::{Frame, Point, Projection, Tiles};
use crate::lattice::Lattice;
use crate::sites::{self, Evidence, ROUND_FILL, Site};
use crate::survey::Survey;
use std::ops::Range;

/// A rectangle that scores less is no board.
const LEAST_WORTH: f32 = 2.5;
/// What a site with no sign of a cell costs a rectangle. A line is then worth taking in if a third of it is cells.
pub const EMPTY_SITE_COST: f32 = 0.45;
/// An odd blob barely pays for its place, so that a row of icons does not join the board.
const ODD_BLOB_WORTH: f32 = 0.2;
/// A site counts only if its centre is this share of a cell's width inside the picture.
const LEAST_INSET: f32 = 0.35;
/// In steps, how far beyond its farthest blob a lattice is searched for cells that gave no blob.
const EXTRA_REACH: usize = 3;
/// In steps, how far a lattice is searched at least. Tiles that have run together may give very few blobs.
const LEAST_REACH: usize = 16;
/// Boards with fewer rows or columns than this are rare, and strips of buttons are common.
const LEAST_USUAL_SIDE: usize = 3;
/// A thinner grid keeps this share of its score.
const THIN_SHARE: f32 = 0.5;
/// A grid in which no two cells have one colour keeps this share of its score.
const MOTLEY_SHARE: f32 = 0.3;
/// A grid gains up to this share as more of its cells have a twin in colour.
const TWIN_SHARE: f32 = 0.7;
/// A board has holes if more than this share of its sites are empty. Fewer may be cells that were missed.
const HOLED_SHARE: f32 = 0.08;
/// A site outside the board is nearly a cell if its outline matches a cell's this well.
const NEAR_LIKENESS: f32 = 0.6;
/// This many blobs near the sites around a board are more of its cells. One alone may be a button, unless
/// the board has holes.
const LEAST_DRIFTED_CELLS: usize = 2;
/// In pitches. A line of cells that the picture's border cuts is not seen unless the margin is wider than this.
const BLIND_MARGIN: f32 = 1.3;
/// In pitches. Margins this close to equal were laid out so, and a cut would seldom leave them.
const SAME_MARGIN: f32 = 0.03;
/// Cells that span this share of the pitch have no room for unseen ones between them.
const CLOSE_SHARE: f32 = 0.6;
/// If this share of an oblong's cells gave no blob, a whole line of such cells may have been missed.
const FAINT_SHARE: f32 = 0.1;
/// In pixels. A narrower sliver of a cell, at the picture's border, is lost in the blur of its edge.
const LEAST_SLIVER: f32 = 3.0;
/// In pitches, the width of a box that fits between four round cells.
const GAP_WIDTH: f32 = 0.1;
/// A cell that is more than this many of another grid's pitches wide holds two of its sites.
const LEAST_PITCHES_IN_A_WHOLE: f32 = 1.4;

pub struct Grid {
    pub lattice: Lattice,
    pub rows: usize,
    pub columns: usize,
    pub sites: Vec<Site>,
    pub score: f32,
    /// Whether a site next to it is, or nearly is, a cell.
    pub may_go_on: bool,
}

/// All the sites of a lattice that lie in the picture.
struct Field {
    sites: Vec<Site>,
    rows: usize,
    columns: usize,
}

/// A range of rows, and a range of columns.
type Rectangle = [Range<usize>; 2];

/// A line of sites that runs along a side of a rectangle.
struct Neighbour {
    line: Rectangle,
    /// The rectangle with that line taken in.
    whole: Rectangle,
}

/// What a site adds to the score of a rectangle that holds it.
pub fn worth(site: &Site) -> f32 {
    match site.evidence {
        Evidence::Nothing => -EMPTY_SITE_COST,
        Evidence::OddBlob => ODD_BLOB_WORTH,
        other => other.weight(),
    }
}

impl Field {
    fn new(survey: &Survey, lattice: &Lattice) -> Self {
        let margin = lattice.cell.extent.map(|extent| LEAST_INSET * extent);
        let reach = (lattice.reach + EXTRA_REACH).max(LEAST_REACH) as f32;
        let first = lattice.steps_to(margin).map(|steps| steps.ceil().max(-reach) as i32);
        let last = lattice
            .steps_to([0, 1].map(|axis| survey.size[axis] as f32 - margin[axis]))
            .map(|steps| steps.floor().min(reach) as i32);
        let [columns, rows] = [0, 1].map(|axis| (last[axis] - first[axis] + 1).max(0) as usize);
        Self {
            sites: sites::weigh(survey, lattice, first, [columns, rows]),
            rows,
            columns,
        }
    }

    fn within(&self, [rows, columns]: Rectangle) -> impl Iterator<Item = &Site> {
        rows.flat_map(move |row| &self.sites[row * self.columns..][columns.clone()])
    }

    /// The rectangle that is worth most, with its worth.
    fn best_rectangle(&self, size: Option<(usize, usize)>) -> Option<(f32, Rectangle)> {
        let (heights, widths) = size.map_or((2..=MOST_SIDE, 2..=MOST_SIDE), |(rows, columns)| {
            (rows..=rows, columns..=columns)
        });
        let mut best = None;
        let mut most = LEAST_WORTH;
        for top in 0..self.rows {
            // For the rows from `top` so far, the worth of all that is left of each column.
            let mut before = vec![0.0; self.columns + 1];
            for bottom in top + 1..=self.rows.min(top + heights.end()) {
                let mut along = 0.0;
                for (sum, site) in before[1..]
                    .iter_mut()
                    .zip(self.within([bottom - 1..bottom, 0..self.columns]))
                {
                    along += worth(site);
                    *sum += along;
                }
                for width in widths.clone().filter(|_| heights.contains(&(bottom - top))) {
                    for (left, (start, end)) in before.iter().zip(before.iter().skip(width)).enumerate() {
                        if end - start > most {
                            most = end - start;
                            best = Some([top..bottom, left..left + width]);
                        }
                    }
                }
            }
        }
        best.map(|best| (most, best))
    }

    fn neighbours(&self, rectangle: &Rectangle) -> Vec<Neighbour> {
        let mut neighbours = Vec::new();
        for (axis, count) in [self.rows, self.columns].into_iter().enumerate() {
            let Range { start, end } = rectangle[axis];
            for at in start.checked_sub(1).into_iter().chain((end < count).then_some(end)) {
                let mut line = rectangle.clone();
                let mut whole = rectangle.clone();
                line[axis] = at..at + 1;
                whole[axis] = start.min(at)..end.max(at + 1);
                neighbours.push(Neighbour { line, whole });
            }
        }
        neighbours
    }

    /// Around tiles that touch, a background in a tile's colour passes for more of them. So if leaving out
    /// plain lines with no blob makes an oblong square, the square is taken.
    fn squared(&self, rectangle: Rectangle, survey: &Survey, lattice: &Lattice) -> Rectangle {
        let colour = |site: &Site| survey.patches(site.centre, lattice.pitch.map(|pitch| pitch / 2.0), 1);
        let is_plain = |line: Rectangle| {
            let sites = Vec::from_iter(self.within(line));
            let is_like_first = |site: &Site| sites::difference(&colour(site), &colour(sites[0])) < sites::SAME_COLOUR;
            sites
                .iter()
                .all(|site| site.evidence != Evidence::Blob && is_like_first(site))
        };
        let rectangle = &rectangle;
        let side = rectangle[0].len().min(rectangle[1].len());
        let squares = [side, side - 1]
            .into_iter()
            .filter(|&side| side >= LEAST_USUAL_SIDE)
            .flat_map(|side| {
                let spans = move |axis: usize| {
                    let Range { start, end } = rectangle[axis];
                    (start..=start + 1)
                        .map(move |first| first..first + side)
                        .filter(move |span| (end - 1..=end).contains(&span.end))
                };
                spans(0).flat_map(move |rows| spans(1).map(move |columns| [rows.clone(), columns]))
            });
        let is_left_out = |line: &Rectangle| (0..2).all(|axis| rectangle[axis].contains(&line[axis].start));
        let mut squares = squares.filter(|square| {
            self.neighbours(square)
                .into_iter()
                .all(|Neighbour { line, .. }| !is_left_out(&line) || is_plain(line))
        });
        squares.next().unwrap_or(rectangle.clone())
    }

    /// A board with holes may have so few cells in an outer line that the best rectangle leaves it out.
    fn widened(&self, mut rectangle: Rectangle) -> Rectangle {
        loop {
            let empty = self
                .within(rectangle.clone())
                .filter(|site| site.evidence == Evidence::Nothing)
                .count();
            let has_holes = empty as f32 > HOLED_SHARE * (rectangle[0].len() * rectangle[1].len()) as f32;
            let has_cell = |line: &Rectangle| {
                self.within(line.clone())
                    .any(|site| matches!(site.evidence, Evidence::Blob | Evidence::Inferred))
            };
            let fits = |whole: &Rectangle| whole.iter().all(|side| side.len() <= MOST_SIDE);
            match self
                .neighbours(&rectangle)
                .into_iter()
                .find(|Neighbour { line, whole }| has_holes && fits(whole) && has_cell(line))
            {
                Some(neighbour) => rectangle = neighbour.whole,
                None => return rectangle,
            }
        }
    }
}

impl Grid {
    pub fn best_of(survey: &Survey, lattice: &Lattice, size: Option<(usize, usize)>) -> Option<Self> {
        let field = Field::new(survey, lattice);
        let (worth, best) = field.best_rectangle(size)?;
        let best = if size.is_some() {
            best
        } else {
            field.squared(field.widened(best), survey, lattice)
        };
        let rows = best[0].len();
        let columns = best[1].len();
        let sites = Vec::from_iter(field.within(best.clone()).copied());
        let lines = field.neighbours(&best).into_iter();
        let around = Vec::from_iter(lines.flat_map(|Neighbour { line, .. }| field.within(line)));
        let is_nearly_cell = |site: &&Site| site.evidence != Evidence::Nothing || site.likeness > NEAR_LIKENESS;
        let drifted = around.iter().filter(|site| site.has_near_blob).count();
        let has_holes = sites.iter().any(|site| site.evidence == Evidence::Nothing);
        let least_drifted = if has_holes { 1 } else { LEAST_DRIFTED_CELLS };
        let may_go_on = around.iter().any(is_nearly_cell) || drifted >= least_drifted;

        // Large cells in a few colours beat the icons and the letters around them.
        let lengths = [lattice.cell.extent, lattice.pitch];
        let mean_length = lengths.as_flattened().iter().product::<f32>().powf(1.0 / 4.0);
        let twins = sites.iter().filter(|site| site.has_twin).count() as f32 / sites.len() as f32;
        let mut score = worth * mean_length * (MOTLEY_SHARE + TWIN_SHARE * twins);
        // Cells stand about as far apart down as across. If not, the lattice has likely skipped every other line.
        let [across, down] = [0, 1].map(|axis| lattice.pitch[axis] / lattice.cell.extent[axis]);
        score *= (across / down).min(down / across);
        if rows.min(columns) < LEAST_USUAL_SIDE {
            score *= THIN_SHARE;
        }
        Some(Self {
            lattice: *lattice,
            rows,
            columns,
            sites,
            score,
            may_go_on,
        })
    }

    pub fn frame(&self) -> Frame {
        let [across, down] = self.lattice.pitch;
        Frame {
            rows: self.rows,
            columns: self.columns,
            tiles: self.lattice.tiles,
            projection: Projection::affine(self.sites[0].centre, [across, 0.0], [0.0, down]),
        }
    }

    /// Whether its cells are only parts of another grid's, as when a symbol cuts each tile into quarters.
    pub fn is_made_of_parts_of(&self, other: &Self) -> bool {
        let is_whole = other.rows.min(other.columns) >= LEAST_USUAL_SIDE
            && other.sites.iter().all(|site| site.evidence == Evidence::Blob);
        let extent = other.lattice.cell.extent;
        let is_coarser = (0..2).all(|axis| extent[axis] > LEAST_PITCHES_IN_A_WHOLE * self.lattice.pitch[axis]);
        let is_in_a_cell = |site: &Site| {
            let holds =
                |cell: &Site| (0..2).all(|axis| (site.centre[axis] - cell.centre[axis]).abs() < extent[axis] / 2.0);
            other.sites.iter().any(holds)
        };
        is_whole && is_coarser && self.sites.iter().all(is_in_a_cell)
    }

    /// Whether it has the same cells as another, to within a pixel.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let is_near = |one: Point, other: Point| (0..2).all(|axis| (one[axis] - other[axis]).abs() < 1.0);
        let is_same_site =
            |(one, other): (&Site, &Site)| one.evidence == other.evidence && is_near(one.centre, other.centre);
        (self.rows, self.columns) == (other.rows, other.columns)
            && is_near(self.lattice.cell.extent, other.lattice.cell.extent)
            && self.sites.iter().zip(&other.sites).all(is_same_site)
    }

    /// The usual colour just beyond the corners of the board.
    pub fn background(&self, survey: &Survey) -> Colour {
        let pitch = self.lattice.pitch;
        let outwards = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let beyond = |(corner, way): (Point, Point)| {
            let centre = [0, 1].map(|axis| corner[axis] + way[axis] * pitch[axis]);
            let [red, green, blue, _] = survey.patches(centre, pitch.map(|pitch| pitch / 2.0), 1)[0];
            [red, green, blue]
        };
        median_colour(self.frame().corners().into_iter().zip(outwards).map(beyond))
    }

    /// The colour that a hole would show. Round cells leave it bare between them.
    pub fn ground(&self, survey: &Survey) -> Colour {
        if self.lattice.cell.fill > ROUND_FILL || self.lattice.tiles == Tiles::Hexagons {
            return self.background(survey);
        }
        let pitch = self.lattice.pitch;
        let gap = |site: &Site| {
            let centre = [0, 1].map(|axis| site.centre[axis] + pitch[axis] / 2.0);
            let [red, green, blue, _] = survey.patches(centre, pitch.map(|pitch| GAP_WIDTH * pitch), 1)[0];
            [red, green, blue]
        };
        median_colour(self.sites.iter().map(gap))
    }

    /// Whether the board may end elsewhere than the grid does. `cells` are as they were read, with `None` for a hole.
    pub fn has_doubtful_border(&self, cells: &[Option<u8>]) -> bool {
        let columns = self.columns;
        let has_empty_row = cells.chunks(columns).any(|row| row.iter().all(Option::is_none));
        let has_empty_column = (0..columns).any(|column| cells[column..].iter().step_by(columns).all(Option::is_none));
        self.may_go_on || has_empty_row || has_empty_column
    }

    /// Whether the picture's border runs through another line of cells, of which slivers are still seen.
    fn has_cut_line(&self, survey: &Survey) -> bool {
        let Lattice { pitch, cell, .. } = self.lattice;
        let colour_at = |point: Point| survey.patches(point, [LEAST_SLIVER / 2.0; 2], 1);
        let are_same =
            |one: Point, other: Point| sites::difference(&colour_at(one), &colour_at(other)) < sites::SAME_COLOUR;
        let is_cut = |axis: usize, way: f32| {
            let moved = |mut point: Point, by: f32| {
                point[axis] += way * by;
                point
            };
            let outermost = self.sites[if way < 0.0 { 0 } else { self.sites.len() - 1 }].centre[axis];
            let border = if way < 0.0 { 0.0 } else { survey.size[axis] as f32 };
            let margin = (border - outermost).abs();
            let sliver = margin - (pitch[axis] - cell.extent[axis] / 2.0);
            if sliver < LEAST_SLIVER || sliver > cell.extent[axis] {
                return false;
            }
            // A point of each sliver, and the same point of each whole cell.
            let to_point = margin - LEAST_SLIVER / 2.0;
            let side = self
                .sites
                .iter()
                .filter(|site| (site.centre[axis] - outermost).abs() < pitch[axis] / 2.0);
            let slivers = Vec::from_iter(side.map(|site| moved(site.centre, to_point)));
            let is_like_a_cell = |&sliver: &Point| {
                let mut in_cells = self.sites.iter().map(|site| moved(site.centre, to_point - pitch[axis]));
                in_cells.any(|point| are_same(point, sliver))
            };
            // A plain margin may have the colour of a cell too, but it has no gaps and no second colour.
            let is_patterned = slivers.windows(2).any(|pair| {
                let between = [0, 1].map(|axis| pair[0][axis].midpoint(pair[1][axis]));
                !are_same(pair[0], pair[1]) || !are_same(pair[0], between)
            });
            is_patterned && slivers.iter().all(is_like_a_cell)
        };
        (0..2).any(|axis| is_cut(axis, -1.0) || is_cut(axis, 1.0))
    }

    /// Whether the grid may be a strip of buttons, or a board with a part hidden or cut off.
    pub fn has_odd_size(&self, survey: &Survey, cells: &[Option<u8>]) -> bool {
        if self.has_cut_line(survey) {
            return true;
        }
        let Self { rows, columns, .. } = *self;
        let [first, _, last, _] = self.frame().corners();
        // In pitches, from the outermost centres to the picture's borders.
        let margins = [0, 1].map(|axis| {
            [first[axis], survey.size[axis] as f32 - last[axis]].map(|margin| margin / self.lattice.pitch[axis])
        });
        if rows.min(columns) < LEAST_USUAL_SIDE {
            let fills_picture = margins.as_flattened().iter().all(|&margin| margin < 1.0);
            let stand_close = self.lattice.cell.extent[0] > CLOSE_SHARE * self.lattice.pitch[0];
            return rows != columns || !fills_picture || !stand_close;
        }
        let [before, after] = margins[usize::from(rows < columns)];
        let may_be_cut = before.min(after) < BLIND_MARGIN && (before - after).abs() > SAME_MARGIN;
        let is_faint = |(site, cell): &(&Site, &Option<u8>)| cell.is_some() && site.evidence != Evidence::Blob;
        let faint = self.sites.iter().zip(cells).filter(is_faint).count();
        rows != columns && (may_be_cut || faint as f32 >= FAINT_SHARE * cells.len() as f32)
    }
}
