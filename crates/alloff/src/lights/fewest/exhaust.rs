//! Runs the methods that see every solution of a part, with a search for light ones beside a long run.

use super::code::{Code, Collector};
use super::methods::branch::Branch;
use super::methods::fourier::{Blocking, Fourier};
use super::methods::improve::Improver;
use super::methods::pairs;
use super::methods::transform::Transform;
use super::part::{Best, Part};
use super::tracker::Tracker;
use crate::algebra::echelon::reduce;
use crate::algebra::vector::Vector;
use crate::control::Run;
use std::ops::Range;

/// The word operations in one turn of branching, or of improving.
const SLICE: usize = 1 << 22;
/// A transform that outlasts this many instalments, of a tenth of a second, may be stopped; so improving runs
/// beside the rest.
const UNAIDED_INSTALMENTS: usize = 8;
/// Past this many solutions branching will hardly finish, so most of the time goes to improving.
const HOPELESS: f64 = 1e12;
/// An instalment of a transform covers 2^30 solutions, which takes about a tenth of a second.
const INSTALMENT_BITS: usize = 30;

/// The least solution in reading order, and the code that starts from it.
pub fn code_of(part: &Part, best: &Best, tracker: &mut Tracker) -> Run<(Vector, Code)> {
    let mut least = best.presses.clone();
    reduce(&part.rows, &mut least);
    part.code(&least, tracker).map(|code| (least, code))
}

/// Returns whether the search by pairs settled the part.
pub fn by_pairs(part: &Part, best: &mut Best, tracker: &mut Tracker) -> Run<bool> {
    let (least, code) = code_of(part, best, tracker)?;
    let patterns = part.patterns();
    let collector = Collector::best(best.total);
    tracker.tell(|listener| listener.enter_code(&least, &patterns));
    let outcome = pairs::search(&code, &collector, tracker);
    if let Some(word) = collector.lightest() {
        best.offer(&word.presses(&least, &patterns), tracker);
    }
    outcome
}

/// Each instalment offers what it finds to a collector, and returns the collector's best.
type Instalment<'a> = &'a mut dyn FnMut(Range<u64>, &mut Tracker) -> (Run, Option<Vector>);

fn in_instalments(
    improver: &mut Improver,
    instalments: &mut dyn Iterator<Item = Range<u64>>,
    run: Instalment,
    best: &mut Best,
    tracker: &mut Tracker,
) -> Run {
    for (round, jobs) in instalments.enumerate() {
        if round >= UNAIDED_INSTALMENTS {
            improver.run(SLICE, best, tracker)?;
        }
        let (outcome, found) = run(jobs, tracker);
        if let Some(presses) = &found {
            best.offer(presses, tracker);
        }
        outcome?;
    }
    Ok(())
}

pub fn by_transform(part: &Part, improver: &mut Improver, best: &mut Best, tracker: &mut Tracker) -> Run {
    let (least, code) = code_of(part, best, tracker)?;
    let patterns = part.patterns();
    let collector = Collector::best(best.total);
    let transform = Transform::new(&code);
    let run: Instalment = &mut |jobs, tracker| {
        (
            transform.run(jobs, &collector, tracker),
            collector.lightest().map(|word| word.presses(&least, &patterns)),
        )
    };
    in_instalments(
        improver,
        &mut transform.instalments(INSTALMENT_BITS),
        run,
        best,
        tracker,
    )
}

pub fn by_fourier(
    part: &Part,
    blocking: Blocking,
    improver: &mut Improver,
    best: &mut Best,
    tracker: &mut Tracker,
) -> Run {
    let fourier = Fourier::new(&part.rows, &best.presses, blocking);
    let collector = Collector::best(best.total);
    let run: Instalment = &mut |jobs, tracker| {
        (
            fourier.run(jobs, &collector, tracker),
            collector.lightest().map(|word| fourier.presses(word.index())),
        )
    };
    in_instalments(improver, &mut fourier.instalments(), run, best, tracker)
}

/// Goes on until the search is over, or `may_stop` says that it need not be.
pub fn by_branching(
    part: &Part,
    may_stop: fn(&Part, &Tracker) -> bool,
    improver: &mut Improver,
    best: &mut Best,
    tracker: &mut Tracker,
) -> Run {
    let improving = if part.solutions() > HOPELESS {
        4 * SLICE
    } else {
        SLICE / 4
    };
    let mut branch = Branch::new(&part.rows, best.presses.clone(), best.total);
    while !branch.run(SLICE, best, tracker)? {
        improver.run(improving, best, tracker)?;
        if may_stop(part, tracker) {
            break;
        }
    }
    Ok(())
}
