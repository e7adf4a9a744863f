//! Boards of hexagons, or of discs that are laid like them.
//!
//! Such a board has no rectangle for an outline. It is the largest patch of neighbouring sites that look like cells.

use crate::geometry::{Projection, Tiles};
use crate::grid::Grid;
use crate::lattice::{self, Lattice};
use crate::picture::Picture;
use crate::reading::Reading;
use crate::sites::{self, Evidence};
use crate::survey::Survey;
use crate::{Doubt, MOST_SIDE, shades};
use std::collections::BTreeSet;

/// This many of the best lattices are studied. The limit bounds the time.
const MOST_LATTICES: usize = 6;
/// In steps, how far beyond its farthest blob a lattice is searched for cells that gave no blob.
const EXTRA_REACH: usize = 2;
/// Fewer cells, or fewer rows, may line up by chance. The smallest hexagon has these.
const LEAST_CELLS: usize = 7;
const LEAST_ROWS: usize = 3;
/// A patch that fills this share of the hexagon around it is that hexagon, with some cells hard to see.
const LEAST_SHARE_OF_HEXAGON: f32 = 0.8;

/// A column and a row of a lattice.
type Place = [i32; 2];

struct Patch {
    lattice: Lattice,
    places: BTreeSet<Place>,
    /// The sum of the evidence for its cells.
    evidence: f32,
}

impl Patch {
    fn score(&self) -> f32 {
        self.evidence * self.lattice.cell.extent[0]
    }
}

/// The best reading, whichever way up the hexagons stand. If they stand in columns, each column is read as a row.
pub fn read(picture: &Picture, survey: &Survey) -> Option<Reading> {
    let transposed = Survey::new(&picture.transposed());
    let swap = Projection::affine([0.0; 2], [0.0, 1.0], [1.0, 0.0]);
    let ways = [(survey, Projection::scaling(1.0, [0.0; 2])), (&transposed, swap)];
    let patches = ways.iter().filter_map(|way| Some((best_patch(way.0)?, way)));
    let (patch, (survey, to_picture)) = patches.max_by(|one, other| one.0.score().total_cmp(&other.0.score()))?;
    let mut reading = read_patch(survey, patch)?;
    reading.sighting.frame = reading.sighting.frame.projected(to_picture);
    Some(reading)
}

fn best_patch(survey: &Survey) -> Option<Patch> {
    let lattices = lattice::find(survey, Tiles::Hexagons).into_iter().take(MOST_LATTICES);
    let patches = lattices.filter_map(|lattice| largest_patch(survey, lattice));
    patches.max_by(|one, other| one.score().total_cmp(&other.score()))
}

fn neighbours([column, row]: Place) -> [Place; 6] {
    let left = column - 1 + row.rem_euclid(2);
    [
        [column - 1, row],
        [column + 1, row],
        [left, row - 1],
        [left + 1, row - 1],
        [left, row + 1],
        [left + 1, row + 1],
    ]
}

fn largest_patch(survey: &Survey, lattice: Lattice) -> Option<Patch> {
    let reach = (lattice.reach + EXTRA_REACH).min(MOST_SIDE) as i32;
    let side = 2 * reach + 1;
    let sites = sites::weigh(survey, &lattice, [-reach; 2], [side as usize; 2]);
    let weight = |[column, row]: Place| {
        sites[((row + reach) * side + column + reach) as usize]
            .evidence
            .weight()
    };
    let is_in_picture = |place: Place| {
        let centre = lattice.centre_of(place);
        (0..2).all(|axis| (0.0..survey.size[axis] as f32).contains(&centre[axis]))
    };
    let all = (0..side * side).map(|site| [site % side - reach, site / side - reach]);
    let mut left = BTreeSet::from_iter(all.filter(|&place| weight(place) > 0.0 && is_in_picture(place)));

    let mut largest = Vec::new();
    while let Some(first) = left.pop_first() {
        let mut patch = vec![first];
        let mut visited = 0;
        while let Some(&place) = patch.get(visited) {
            patch.extend(neighbours(place).into_iter().filter(|neighbour| left.remove(neighbour)));
            visited += 1;
        }
        if patch.len() > largest.len() {
            largest = patch;
        }
    }
    let rows = BTreeSet::from_iter(largest.iter().map(|place| place[1]));
    (largest.len() >= LEAST_CELLS && rows.len() >= LEAST_ROWS).then(|| Patch {
        lattice,
        evidence: largest.iter().map(|&place| weight(place)).sum(),
        places: largest.into_iter().collect(),
    })
}

/// The smallest regular hexagon that holds all the places, if they nearly fill it.
fn hexagon_around(places: &BTreeSet<Place>) -> Option<BTreeSet<Place>> {
    let grown = |hexagon: &BTreeSet<Place>| BTreeSet::from_iter(hexagon.iter().flat_map(|&place| neighbours(place)));
    let rows = places.iter().map(|place| place[1]);
    let middle_row = (rows.clone().min()? + rows.max()?) as f32 / 2.0;
    let centres = places
        .iter()
        .filter(|place| (place[1] as f32 - middle_row).abs() <= 1.0);
    let around = |&centre: &Place| {
        let mut hexagon = BTreeSet::from_iter(neighbours(centre).into_iter().chain([centre]));
        while places.len() as f32 >= LEAST_SHARE_OF_HEXAGON * hexagon.len() as f32 {
            if places.is_subset(&hexagon) {
                return Some(hexagon);
            }
            hexagon = grown(&hexagon);
        }
        None
    };
    centres.filter_map(around).min_by_key(BTreeSet::len)
}

fn read_patch(survey: &Survey, patch: Patch) -> Option<Reading> {
    let hexagon = hexagon_around(&patch.places);
    let places = hexagon.as_ref().unwrap_or(&patch.places);

    // The board's first row is not shifted, whatever the lattice does with that row.
    let top_left = *places.iter().min_by_key(|&&[column, row]| (row, column))?;
    let mut lattice = patch.lattice;
    lattice.cell.centre = patch.lattice.centre_of(top_left);
    let renumbered = |&place: &Place| {
        lattice
            .steps_to(patch.lattice.centre_of(place))
            .map(|steps| steps.round() as i32)
    };
    let places = BTreeSet::from_iter(places.iter().map(renumbered));
    let first_column = places.first()?[0];
    let columns = (places.last()?[0] - first_column + 1) as usize;
    let rows = places.iter().map(|place| place[1]).max()? as usize + 1;
    if rows.max(columns) > MOST_SIDE {
        return None;
    }

    let mut sites = sites::weigh(survey, &lattice, [first_column, 0], [columns, rows]);
    let is_cell = |&site: &usize| places.contains(&[first_column + (site % columns) as i32, (site / columns) as i32]);
    let cells = Vec::from_iter((0..sites.len()).filter(is_cell));
    for &cell in &cells {
        if sites[cell].evidence == Evidence::Nothing {
            sites[cell].evidence = Evidence::Inferred;
        }
    }
    let grid = Grid {
        lattice,
        rows,
        columns,
        sites,
        score: patch.score(),
        may_go_on: false,
    };
    let mut sighting = shades::read(survey, &grid, cells.into_iter());
    if hexagon.is_none() {
        sighting.doubt(Doubt::Extent, []);
    }
    Some(Reading {
        sighting,
        evidence: patch.evidence,
        cell_width: lattice.cell.extent[0],
    })
}
