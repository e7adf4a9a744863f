//! Tries each way of finding a board, the likeliest first, and chooses among their readings.

use crate::geometry::{self, Frame, Projection, Tiles};
use crate::grid::Grid;
use crate::picture::Picture;
use crate::reading::Reading;
use crate::survey::Survey;
use crate::{Doubt, Sighting, cluster, guided, honeycomb, lattice, shades, slant};

/// Straightening blurs a picture, so the straightened reading must have this many times the evidence to win.
const STRAIGHTENED_LEAD: f32 = 1.25;
/// A reading of bright spots sees only the lit cells clearly, so it must have this many times the merit to win.
const SPOTS_LEAD: f32 = 1.25;
/// Such a reading is believed only if this share of its cells have evidence.
const LEAST_DENSITY_OF_SPOTS: f32 = 0.7;
/// Hexagons that nobody asked for must weigh this many times as much as the best grid of squares.
const HEXAGONS_LEAD: f32 = 1.3;
/// In pitches, how far a corner that was placed by eye may be from the centre of its cell.
const CORNER_SLACK: f32 = 0.35;
/// This many of the next best grids are read too, to see whether they tell another story.
const MOST_RIVALS: usize = 5;
/// A grid with less than this share of the best score is no rival.
const RIVAL_SHARE: f32 = 0.8;

/// What is known of a board before it is sought.
#[derive(Clone, Copy)]
pub enum Sought {
    Any,
    /// Squares, in these rows and columns.
    Size(usize, usize),
    /// Hexagons, unless the picture plainly has squares.
    Hexagons,
}

/// Finds the board.
pub fn find(picture: &Picture, sought: Sought) -> Option<Sighting> {
    let factor = picture.shrinking_factor();
    let mut sighting = best_reading(&picture.shrunk_by(factor), sought)?.sighting;
    sighting.frame = sighting.frame.projected(&Projection::scaling(factor as f32, [0.0; 2]));
    Some(sighting)
}

fn best_reading(picture: &Picture, sought: Sought) -> Option<Reading> {
    let survey = Survey::new(picture);
    let size = match sought {
        Sought::Size(rows, columns) => Some((rows, columns)),
        Sought::Any | Sought::Hexagons => None,
    };
    let upright = read_upright(&survey, size);
    let is_whole = upright.as_ref().is_some_and(Reading::has_sure_outline);

    let lead_of_hexagons = match sought {
        Sought::Any if !is_whole || upright.as_ref().is_some_and(Reading::is_stretched) => Some(HEXAGONS_LEAD),
        Sought::Hexagons => Some(1.0),
        Sought::Any | Sought::Size(..) => None,
    };
    if let Some(lead) = lead_of_hexagons
        && let Some(hexagons) = honeycomb::read(picture, &survey)
        && upright
            .as_ref()
            .is_none_or(|upright| hexagons.weight() > lead * upright.weight())
    {
        return Some(hexagons);
    }
    if is_whole {
        return upright;
    }

    let of_flats = or_slanted(upright, picture, &survey, size, Survey::new);
    let spots = survey.of_spots(picture);
    let survey_spots = |picture: &Picture| Survey::new(picture).of_spots(picture);
    let of_spots = or_slanted(read_upright(&spots, size), picture, &spots, size, survey_spots);
    let to_beat = of_flats.as_ref().map_or(0.0, |flats| SPOTS_LEAD * flats.merit());
    match of_spots {
        Some(mut spots) if spots.density() > LEAST_DENSITY_OF_SPOTS && spots.merit() > to_beat => {
            spots.doubt_unless_full_square();
            Some(spots)
        }
        _ => of_flats,
    }
}

/// Straightens a photo and reads it, if that beats its `upright` reading. `survey_again` studies the straight picture
/// as `survey` did the photo.
fn or_slanted(
    upright: Option<Reading>,
    picture: &Picture,
    survey: &Survey,
    size: Option<(usize, usize)>,
    survey_again: fn(&Picture) -> Survey,
) -> Option<Reading> {
    let slanted = slant::straighten(picture, &survey.blobs).and_then(|straightened| {
        let mut reading = read_upright(&survey_again(&straightened.picture), size)?;
        reading.sighting.frame = reading.sighting.frame.projected(&straightened.to_original);
        reading.doubt_unless_full_square();
        Some(reading)
    });
    let to_beat = upright
        .as_ref()
        .map_or(0.0, |upright| STRAIGHTENED_LEAD * upright.evidence);
    slanted.filter(|slanted| slanted.evidence > to_beat).or(upright)
}

/// Reads the board that a frame holds.
pub fn read_within(picture: &Picture, frame: &Frame) -> Sighting {
    // Corners are placed by eye, so a lattice that is found close to them is the more exact.
    let is_close = |found: &Sighting| {
        let mut pairs = found.frame.corners().into_iter().zip(frame.corners());
        pairs.all(|(one, other)| geometry::length(geometry::minus(one, other)) < CORNER_SLACK * frame.pitch())
    };
    let Some(mut found) = find(picture, Sought::Size(frame.rows, frame.columns)).filter(is_close) else {
        return guided::read(picture, frame);
    };
    found.doubts.remove(&Doubt::Extent);
    Sighting { frame: *frame, ..found }
}

/// The best reading of a picture whose rows run straight across.
fn read_upright(survey: &Survey, size: Option<(usize, usize)>) -> Option<Reading> {
    let lattices = lattice::find(survey, Tiles::Squares);
    let mut grids: Vec<Grid> = lattices
        .iter()
        .filter_map(|lattice| Grid::best_of(survey, lattice, size))
        .collect();
    cluster::sort_by_score(&mut grids, |grid| -grid.score);
    let is_of_whole_cells = |grid: &&Grid| !grids.iter().any(|other| grid.is_made_of_parts_of(other));
    let mut others = grids.iter().filter(is_of_whole_cells);
    let best = others.next()?;
    let read = |grid: &Grid| {
        let mut sighting = shades::read(survey, grid, 0..grid.sites.len());
        let cells = &sighting.cells;
        if grid.has_doubtful_border(cells) || (size.is_none() && grid.has_odd_size(survey, cells)) {
            sighting.doubts.insert(Doubt::Extent);
        }
        sighting
    };
    let mut sighting = read(best);
    let mut rivals = others
        .take(MOST_RIVALS)
        .filter(|other| other.score > RIVAL_SHARE * best.score && !other.is_same_as(best));
    if rivals.any(|rival| !sighting.agrees_with(&read(rival))) {
        sighting.doubts.insert(Doubt::Extent);
    }
    let evidence = best.sites.iter().map(|site| site.evidence.weight()).sum();
    Some(Reading {
        sighting,
        evidence,
        cell_width: best.lattice.cell.extent[0],
    })
}
