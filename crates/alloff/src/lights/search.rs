//! The caller's hold on a long search: threads, progress and stopping.

use std::fmt;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The presses in the best solution so far.
    pub best: u64,
    /// No solution has fewer presses than this.
    pub lower_bound: u64,
}

type Hook<'a> = Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>;

/// How to run a search for the fewest presses. By default it uses one thread and never gives up,
/// which on a large board can mean for ever.
///
/// ```
/// use alloff::lights::{Board, Goal, Outcome, Puzzle, Rules, Search, Solver};
/// use std::ops::ControlFlow;
/// use std::time::{Duration, Instant};
///
/// let start = Board::on(123, 123, 2)?;
/// let solver = Solver::new(&Puzzle::grid(&start, Rules::default(), Goal::Off)?)?;
/// let deadline = Instant::now() + Duration::from_millis(20);
/// let mut search = Search::new().with_threads(2).with_hook(|_| {
///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// });
/// assert!(matches!(solver.solve(&start, &mut search)?, Outcome::BestFound { .. }));
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Default)]
pub struct Search<'a> {
    threads: usize,
    hook: Option<Hook<'a>>,
}

impl<'a> Search<'a> {
    /// A search on the calling thread, with no hook.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses up to this many threads, the calling one included, and at most 256. A search that
    /// finishes gives the same answer for any number.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.min(256), ..self }
    }

    /// Calls `hook` on the calling thread, every few milliseconds or more often. When it breaks,
    /// the search ends with the best solution so far. A short search may never call it.
    #[must_use]
    pub fn with_hook(self, hook: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        Self { hook: Some(Box::new(hook)), ..self }
    }

    pub(super) fn report(&mut self, progress: Progress) -> Run {
        match self.hook.as_mut().map(|hook| hook(progress)) {
            Some(ControlFlow::Break(())) => Err(Stopped),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// The hook asked to stop.
#[derive(Debug)]
pub(super) struct Stopped;

pub(super) type Run<T = ()> = Result<T, Stopped>;

/// One running search. The board splits into parts that are searched one at a time.
pub(super) struct Control<'s, 'a> {
    search: &'s mut Search<'a>,
    /// A lower bound on the whole, known beforehand.
    floor: u64,
    /// The bounds on the part being searched, and on all else together.
    pub part: Progress,
    pub others: Progress,
    /// Whether bounds on the parts hold for the board: not if some quiet patterns were left out.
    pub exhaustive: bool,
    work: usize,
}

impl<'s, 'a> Control<'s, 'a> {
    pub fn new(search: &'s mut Search<'a>, best: u64, floor: u64) -> Self {
        let (part, others) = (Progress { best, lower_bound: 0 }, Progress { best: 0, lower_bound: 0 });
        Self { search, floor, part, others, exhaustive: true, work: 0 }
    }

    pub fn progress(&self) -> Progress {
        let proven = if self.exhaustive { self.part.lower_bound + self.others.lower_bound } else { 0 };
        Progress { best: self.part.best + self.others.best, lower_bound: proven.max(self.floor) }
    }

    /// Whether the bounds have met, on this part or on the whole.
    pub fn is_closed(&self) -> bool {
        [self.part, self.progress()].iter().any(|bounds| bounds.best == bounds.lower_bound)
    }

    pub fn found(&mut self, total: u64) {
        self.part.best = self.part.best.min(total);
    }

    /// Records that whatever has not been seen in this part needs at least `bound` presses.
    pub fn proved(&mut self, bound: u64) {
        self.part.lower_bound = self.part.lower_bound.max(bound.min(self.part.best));
    }

    /// Counts about `work` word operations, and calls the hook when enough have gone by.
    #[inline]
    pub fn tick(&mut self, work: usize) -> Run {
        self.work = self.work.saturating_add(work);
        if self.work < 1 << 16 {
            return Ok(());
        }
        self.work = 0;
        self.search.report(self.progress())
    }

    /// Runs jobs of a few milliseconds each on all threads. Each thread has its own scratch.
    pub fn share<S: Default>(&mut self, jobs: Range<u64>, work: impl Fn(&mut S, u64) + Sync) -> Run {
        let next = AtomicU64::new(jobs.start);
        let take = || Some(next.fetch_add(1, Relaxed)).filter(|job| *job < jobs.end);
        let helpers = (self.search.threads as u64).min(jobs.end - jobs.start).saturating_sub(1);
        std::thread::scope(|scope| {
            for _ in 0..helpers {
                // A thread that cannot start leaves its jobs to the others.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || {
                    let mut scratch = S::default();
                    std::iter::from_fn(take).for_each(|job| work(&mut scratch, job));
                });
            }
            let mut scratch = S::default();
            let outcome = std::iter::from_fn(take).try_for_each(|job| {
                self.search.report(self.progress())?;
                work(&mut scratch, job);
                Ok(())
            });
            next.store(jobs.end, Relaxed);
            outcome
        })
    }
}
