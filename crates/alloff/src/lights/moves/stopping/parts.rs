//! Lights that share no button are separate locks.

use super::lock::Lock;
use crate::control::{Meter, Run};
use crate::lights::model::{Goal, Puzzle};

/// The locks of a wiring whose ends stop, in the order of their first lights.
pub fn locks(puzzle: &Puzzle, meter: &mut Meter) -> Run<Vec<Lock>> {
    let moved_by = |place| puzzle.wiring().into_iter().flat_map(move |wiring| wiring.links(place));
    let places = Vec::from_iter(puzzle.working.cells().map(|(_, place)| place));
    // Each light points to an earlier one of its lock, or to itself if it is the first.
    let are_all_joined = *puzzle.goal() == Goal::Same;
    let mut earlier = Vec::from_iter((0..puzzle.columns()).map(|light| if are_all_joined { 0 } else { light }));
    for &place in &places {
        let firsts = Vec::from_iter(moved_by(place).map(|(light, _)| first_of(light, &mut earlier)));
        let least = firsts.iter().copied().min().unwrap_or(0);
        for first in firsts {
            earlier[first] = least;
        }
    }

    let mut parts = vec![(Vec::new(), Vec::new()); puzzle.columns()];
    for light in 0..puzzle.columns() {
        parts[first_of(light, &mut earlier)].0.push(light);
    }
    for &place in &places {
        if let Some((light, _)) = moved_by(place).next() {
            parts[first_of(light, &mut earlier)].1.push(place);
        }
    }
    parts.retain(|(lights, _)| !lights.is_empty());
    let lock = |(lights, places): (Vec<usize>, Vec<usize>)| Lock::new(puzzle, lights, &places, meter);
    parts.into_iter().map(lock).collect()
}

/// Halves the way as it goes.
fn first_of(mut light: usize, earlier: &mut [usize]) -> usize {
    while earlier[light] != light {
        earlier[light] = earlier[earlier[light]];
        light = earlier[light];
    }
    light
}
