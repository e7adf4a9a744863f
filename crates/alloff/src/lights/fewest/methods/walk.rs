//! Looks at every solution in turn. It is the slow twin of the other methods.
//!
//! Time: a pass over the board for each solution. Verified against trying every set of presses.

use crate::algebra::echelon::{Odometer, Row};
use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::fewest::tracker::Tracker;

pub fn walk(rows: &[Row], presses: &mut Vector, tracker: &mut Tracker) -> Run {
    let mut odometer = Odometer::new(presses.clone());
    while let Some(candidate) = odometer.advance(rows) {
        let total = candidate.total();
        if total < tracker.part.best || (total == tracker.part.best && candidate.precedes(presses)) {
            presses.words_mut().copy_from_slice(candidate.words());
            tracker.found(total);
            tracker.tell(|listener| listener.take_presses(presses));
        }
        tracker.tick(candidate.words().len())?;
    }
    tracker.finished();
    Ok(())
}
