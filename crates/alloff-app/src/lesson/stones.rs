//! Piles that are small enough for a lesson, as machine numbers.

use alloff::Natural;
use alloff::nim::Position;

pub(super) fn small(number: &Natural) -> u64 {
    number.to_u64().unwrap_or(u64::MAX)
}

/// The position after a take, if the take is allowed.
pub(super) fn after(position: &Position, take: u64) -> Option<Position> {
    let mut after = position.clone();
    after.play(&take.into()).ok().map(|()| after)
}
