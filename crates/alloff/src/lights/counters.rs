//! Counters that only rise, and that may pass the most states that a light can have.

use crate::algebra::integer::{Lattice, Lightest, Next, weight};
use crate::control::{Control, Stage};
use crate::error::{Result, error};
use crate::{Natural, limits};
use dashu_int::ops::UnsignedAbs;

/// The fewest presses that raise counters from 0 to exact values, or `None` if no presses do. Each button lists the
/// counters, from 0, that a press raises by 1. The method is the one that solves a puzzle whose ends stop.
///
/// # Errors
/// A button lists a counter that there is not, the search is past [`COUNTER_WORK`](limits::COUNTER_WORK), or the hook of
/// `control` broke.
///
/// ```
/// use alloff::{Control, lights::fewest_to_raise};
///
/// let buttons = [vec![0], vec![0, 1], vec![1]];
/// assert_eq!(fewest_to_raise(&buttons, &[1000, 700], &mut Control::new())?, Some(1000u64.into()));
/// # Ok::<(), alloff::Error>(())
/// ```
pub fn fewest_to_raise(buttons: &[Vec<usize>], counters: &[u64], control: &mut Control) -> Result<Option<Natural>> {
    let entries = buttons.len().saturating_mul(buttons.len() + counters.len());
    if entries as u64 > limits::MATRIX_ENTRIES {
        return Err(error!(CountersTooHard));
    }
    let mut factors = vec![vec![0; counters.len()]; buttons.len()];
    for (factors, raised) in factors.iter_mut().zip(buttons) {
        for &counter in raised {
            *factors
                .get_mut(counter)
                .ok_or_else(|| error!(NoSuchCounter { counter }))? += 1;
        }
    }
    let budget = usize::try_from(limits::COUNTER_WORK).unwrap_or(usize::MAX);
    let meter = &mut control.meter(Stage::Searching);
    let lattice = Lattice::new(&factors, counters.len(), budget, meter)?.ok_or_else(|| error!(CountersTooHard))?;
    let Some(origin) = lattice.solve(counters.iter().map(|&value| value.into()).collect()) else {
        return Ok(None);
    };
    match Lightest::new(&lattice, origin, false).next(budget, meter)? {
        Next::Solution(presses) => Ok(Some(Natural(weight(&presses).unsigned_abs()))),
        Next::NoMore => Ok(None),
        Next::NotYet => Err(error!(CountersTooHard)),
    }
}
