//! What presses cost when the states wrap.

use super::{Cost, cost_of};
use crate::algebra::vector::Vector;
use crate::lights::model::{Fewest, Mechanism};
use std::ops::Range;

/// What each count of forward presses of one button costs.
pub struct Prices(Vec<Cost>);

impl Prices {
    pub fn new(mechanism: Mechanism, states: u8) -> Self {
        let price = |forwards: u8| {
            let presses = mechanism.shortest_turn(forwards, states).unsigned_abs();
            // Among the solutions with the fewest presses, any will do. Settling that tie can take far longer than the
            // proof.
            cost_of(match mechanism.fewest() {
                Fewest::Presses => [presses, 0],
                Fewest::Moves => [(forwards > 0).into(), presses],
            })
        };
        Self((0..states).map(price).collect())
    }

    pub fn of_places(&self, presses: &Vector, places: Range<usize>) -> Cost {
        places.map(|place| self.0[usize::from(presses.get(place))]).sum()
    }

    pub fn of(&self, presses: &Vector) -> Cost {
        self.of_places(presses, 0..presses.len())
    }
}
