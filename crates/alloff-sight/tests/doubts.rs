//! A reading is doubted when it may be wrong, and not otherwise.

use alloff_sight::{Doubt, Picture, Rgb, Sighting, Sought, find};

const BOARD: &str = "01001/11100/01011/00110/10010";
const GROUND: Rgb = [16, 24, 96];
const OFF: Rgb = [70, 70, 70];
const LIT: Rgb = [255, 200, 60];
const WHITE: Rgb = [255; 3];
const PITCH: f32 = 40.0;
const SIDE: usize = 320;

/// Draws a board in the middle of a picture, turned by `turn` radians. `paint` is given a cell's digit, and how many
/// pitches a point is from the cell's centre.
fn drawn(board: &str, turn: f32, paint: impl Fn(u8, f32) -> Rgb) -> Picture {
    let rows = Vec::from_iter(board.split('/').map(str::as_bytes));
    let (sin, cos) = turn.sin_cos();
    let colour = |pixel: usize| {
        let [x, y] = [pixel % SIDE, pixel / SIDE].map(|at| (at as f32 + 0.5 - SIDE as f32 / 2.0) / PITCH);
        let across = x * cos + y * sin + rows[0].len() as f32 / 2.0;
        let down = y * cos - x * sin + rows.len() as f32 / 2.0;
        let [column, row] = [across, down].map(|at| usize::try_from(at.floor() as isize).ok());
        let digit = rows.get(row?)?.get(column?)? - b'0';
        let radius = (across.fract() - 0.5).abs().max((down.fract() - 0.5).abs());
        (radius < 0.42).then(|| paint(digit, radius))
    };
    Picture {
        width: SIDE,
        height: SIDE,
        pixels: (0..SIDE * SIDE).map(|pixel| colour(pixel).unwrap_or(GROUND)).collect(),
    }
}

fn plain(board: &str, colours: &[Rgb]) -> Picture {
    drawn(board, 0.0, |digit, _| colours[usize::from(digit)])
}

fn read(picture: &Picture) -> Sighting {
    find(picture, Sought::Any).unwrap()
}

/// The board as text, or `None` if more is doubted than which colour is lit.
fn answer(picture: &Picture) -> Option<String> {
    let sighting = read(picture);
    let sign = |cell: &Option<u8>| cell.map_or('_', |state| char::from(b'0' + state));
    let rows = sighting.cells.chunks(sighting.frame.columns);
    let board = Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(sign)))).join("/");
    sighting
        .doubts
        .iter()
        .all(|&doubt| doubt == Doubt::Lit)
        .then_some(board)
}

#[test]
fn a_turned_board_is_read_whole() {
    for step in 0..12 {
        let picture = drawn(BOARD, 0.02 * step as f32, |digit, _| [OFF, LIT][usize::from(digit)]);
        assert_eq!(answer(&picture).as_deref(), Some(BOARD), "{step}");
    }
}

#[test]
fn an_oblong_at_one_border_may_be_cut_off() {
    let mut picture = plain(BOARD, &[OFF, LIT]);
    picture.height = 222;
    picture.pixels.truncate(SIDE * picture.height);
    assert!(read(&picture).doubts.contains(&Doubt::Extent));
}

#[test]
fn a_hole_must_show_the_ground() {
    let holed = "01001/11200/01011/00110/10010";
    let picture = plain(holed, &[OFF, LIT, GROUND]);
    assert_eq!(answer(&picture), Some(holed.replace('2', "_")));

    let mut covered = plain(BOARD, &[OFF, LIT]);
    for row in covered.pixels.chunks_mut(SIDE).skip(130).take(60) {
        row[90..230].fill([0, 120, 0]);
    }
    assert!(read(&covered).doubts.contains(&Doubt::Holes));
}

#[test]
fn a_third_colour_like_the_ground_may_be_holes() {
    let picture = drawn("01201/11200/21012/00110/12010", 0.0, |digit, radius| {
        match radius > 0.37 {
            true => WHITE,
            false => [OFF, LIT, GROUND][usize::from(digit)],
        }
    });
    assert!(read(&picture).doubts.contains(&Doubt::Holes));
}

#[test]
fn one_colour_and_a_lone_light_are_believed() {
    for board in ["000/000/000", "00000/00000/00100/00000/00000"] {
        assert_eq!(answer(&plain(board, &[OFF, LIT])).as_deref(), Some(board));
    }
}

#[test]
fn a_group_that_may_be_two_colours_is_doubted() {
    let shades = [OFF, LIT, [70, 98, 70]];
    assert_eq!(answer(&plain("01201/11200/21012/00110/12010", &shades)), None);
    let blend = [OFF, [78; 3], [86; 3], [94; 3], WHITE];
    assert_eq!(answer(&plain("03103/33200/01430/00330/32030", &blend)), None);
}

#[test]
fn dots_are_ignored_unless_the_tiles_are_chequered() {
    // The digits 2 and 3 are 0 and 1 with a dot.
    let dotted = |board| {
        drawn(board, 0.0, |digit, radius| match digit > 1 && radius < 0.15 {
            true => WHITE,
            false => [OFF, LIT][usize::from(digit % 2)],
        })
    };
    assert_eq!(answer(&dotted("21001/13100/01031/02110/10010")).as_deref(), Some(BOARD));
    assert_eq!(answer(&dotted("21010/10321/03010/10123/01210")), None);
}

#[test]
fn a_hover_is_doubted_only_if_it_may_lie_over_either_colour() {
    let hovered = "01001/11100/01211/00110/10010";
    let picture = plain(hovered, &[OFF, LIT, [150; 3]]);
    assert_eq!(answer(&picture).as_deref(), Some(BOARD));
    assert_eq!(Vec::from_iter(read(&picture).doubtful), [12]);
    assert_eq!(answer(&plain(hovered, &[OFF, [230; 3], [150; 3]])), None);
}
