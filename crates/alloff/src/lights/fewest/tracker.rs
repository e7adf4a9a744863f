//! What one running search has found and proven.

use super::listener::ProgressListener;
use crate::control::{Control, Meter, Run, Stage};
use std::ops::Range;

/// The fewest presses are from `lower_bound` to `best`.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub best: u64,
    pub lower_bound: u64,
}

/// The board splits into parts that are searched one at a time.
pub struct Tracker<'m> {
    meter: Meter<'m>,
    /// A lower bound on the whole, known beforehand.
    floor: u64,
    /// The bounds on the part being searched, and on all else together.
    pub part: Bounds,
    pub others: Bounds,
    /// Whether bounds on the parts hold for the board: not if some quiet patterns were left out.
    pub exhaustive: bool,
    pub listener: Option<ProgressListener<'m>>,
}

impl<'m> Tracker<'m> {
    pub fn new(control: &'m mut Control, best: u64, floor: u64) -> Self {
        let meter = control.meter(Stage::Searching);
        let part = Bounds { best, lower_bound: 0 };
        Self {
            meter,
            floor,
            part,
            others: Bounds::default(),
            exhaustive: true,
            listener: None,
        }
    }

    pub fn whole(&self) -> Bounds {
        let proven = if self.exhaustive {
            self.part.lower_bound + self.others.lower_bound
        } else {
            0
        };
        Bounds {
            best: self.part.best + self.others.best,
            lower_bound: proven.max(self.floor),
        }
    }

    /// Whether the bounds have met, on this part or on the whole.
    pub fn is_closed(&self) -> bool {
        [self.part, self.whole()]
            .iter()
            .any(|bounds| bounds.best == bounds.lower_bound)
    }

    pub fn tell(&mut self, news: impl FnOnce(&mut ProgressListener)) {
        if let Some(listener) = &mut self.listener {
            news(listener);
        }
    }

    pub fn found(&mut self, total: u64) {
        self.part.best = self.part.best.min(total);
    }

    /// Records that whatever has not been seen in this part needs at least `bound` presses.
    pub fn proved(&mut self, bound: u64) {
        self.part.lower_bound = self.part.lower_bound.max(bound.min(self.part.best));
    }

    /// Keeps what was proven of the whole, whatever its parts come to.
    pub fn leave_whole(&mut self) {
        self.floor = self.floor.max(std::mem::take(&mut self.part.lower_bound));
        self.tell(|listener| listener.leave_part());
    }

    /// Runs a search for a lower bound on the whole, whichever part is being searched.
    pub fn on_whole(&mut self, search: impl FnOnce(&mut Self) -> Run) -> Run {
        let whole = self.whole();
        let part = std::mem::replace(&mut self.part, whole);
        let others = std::mem::take(&mut self.others);
        let outcome = search(self);
        self.floor = self.floor.max(self.part.lower_bound);
        self.part = part;
        self.others = others;
        outcome
    }

    /// Records that every solution of this part has been seen.
    pub fn finished(&mut self) {
        self.part.lower_bound = self.part.best;
    }

    /// Counts about `work` word operations, and calls the hook when enough have gone by.
    #[inline]
    pub fn tick(&mut self, work: usize) -> Run {
        if self.meter.is_due(work) {
            self.updated_meter().report()
        } else {
            Ok(())
        }
    }

    pub fn share<S: Default>(&mut self, jobs: Range<u64>, work: impl Fn(&mut S, u64) + Sync) -> Run {
        self.updated_meter().share(jobs, work)
    }

    fn updated_meter(&mut self) -> &mut Meter<'m> {
        let Bounds { best, lower_bound } = self.whole();
        self.meter.set_bounds(lower_bound, best);
        self.tell(|listener| listener.show(lower_bound));
        &mut self.meter
    }
}
