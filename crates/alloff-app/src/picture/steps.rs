//! Where the numbers of ordered presses go.

use std::collections::BTreeMap;

/// The steps, from 1, at which each button is pressed. Its row and column are from 0.
pub fn steps_by_button(order: &[[usize; 2]]) -> BTreeMap<(usize, usize), Vec<usize>> {
    let mut steps = BTreeMap::<_, Vec<usize>>::new();
    for ([row, column], step) in order.iter().zip(1..) {
        steps.entry((row - 1, column - 1)).or_default().push(step);
    }
    steps
}

/// How many discs lie side by side, when this many share a tile.
pub fn discs_across(discs: usize) -> usize {
    discs.saturating_sub(1).isqrt() + 1
}

/// The centre of each of several discs, which fill rows around a point.
pub fn disc_centres(discs: usize, [x, y]: [usize; 2], pitch: usize) -> impl Iterator<Item = [usize; 2]> {
    let across = discs_across(discs);
    let spread = move |centre: usize, place: usize, places: usize| {
        (2 * centre + (2 * place + 1) * pitch).saturating_sub(places * pitch) / 2
    };
    (0..discs).map(move |disc| {
        let in_its_row = (discs - disc / across * across).min(across);
        [
            spread(x, disc % across, in_its_row),
            spread(y, disc / across, discs.div_ceil(across)),
        ]
    })
}
