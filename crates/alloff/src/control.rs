//! The caller's hold on any long job: progress, stopping, effort and threads.

use crate::error::{Error, error};
use std::any::Any;
use std::fmt;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The kind of work that a [`Progress`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Preparing a Lights Out puzzle, or counting its solutions.
    Preparing,
    /// Seeking the fewest presses. It has an answer to give when it is stopped.
    Searching,
    /// Trying boards for one that needs the presses asked for.
    Generating,
    /// Writing a Nim pile as a sum of losing piles, or filling a table of Nim positions.
    Summing,
    /// Taking a census. The lower bound and the best are those on the worst case, and are its answer if it is stopped.
    Counting,
}

/// How far a job has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The kind of work.
    pub stage: Stage,
    /// Roughly how many hundredths of the stage are done, where that can be told.
    pub percent: Option<u8>,
    /// The presses in the best solution so far; 0 while preparing or summing.
    pub best: u64,
    /// No solution has fewer presses than this.
    pub lower_bound: u64,
}

/// How hard a search tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Seek the fewest, and prove it.
    #[default]
    Fewest,
    /// Settle for the first solution. It is called the fewest only when that is known anyway.
    Any,
}

/// Is shown each better answer of a search. The answer's type is its puzzle's, which this module does not know.
pub(crate) type Watcher<'a> = Box<dyn FnMut(&dyn Any) + 'a>;

type Hook<'a> = dyn FnMut(Progress) -> ControlFlow<()> + 'a;

/// How to run a long job. By default it uses one thread and never gives up, which in a search on a
/// large board can mean for ever.
///
/// ```
/// use alloff::lights::{Board, Goal, Outcome, Puzzle, Rules, Solver};
/// use alloff::{Control, Stage};
/// use std::ops::ControlFlow;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_millis(20);
/// let mut control = Control::new().with_threads(2).with_hook(|progress| {
///     let is_late = progress.stage == Stage::Searching && Instant::now() > deadline;
///     if is_late { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
/// });
/// let start = Board::on(123, 123, 2)?;
/// let solver = Solver::new(&Puzzle::grid(&start, Rules::default(), Goal::Off)?)?;
/// assert!(matches!(solver.solve(&start, &mut control)?, Outcome::BestFound(_)));
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Default)]
pub struct Control<'a> {
    threads: usize,
    hook: Option<Box<Hook<'a>>>,
    pub(crate) effort: Effort,
    pub(crate) watcher: Option<Watcher<'a>>,
}

impl<'a> Control<'a> {
    /// Work on the calling thread, with no hook.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses up to this many threads, the calling one included, and at most 256. A job that
    /// finishes gives the same answer for any number.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self {
            threads: threads.min(256),
            ..self
        }
    }

    /// Calls `hook` on the calling thread: every few milliseconds in a search, and otherwise between
    /// steps such as two huge products. A short job may never call it.
    ///
    /// When it breaks, a search ends with the best solution so far. Any other job fails with
    /// [`Stopped`](crate::ErrorKind::Stopped).
    #[must_use]
    pub fn with_hook(self, hook: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        Self {
            hook: Some(Box::new(hook)),
            ..self
        }
    }

    /// Sets how hard [`Solver::solve`](crate::lights::Solver::solve) tries. Generators, audits and the census always
    /// prove what they say.
    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// Begins a stage.
    pub(crate) fn meter(&mut self, stage: Stage) -> Meter<'_> {
        let hook = self.hook.as_deref_mut().map(|hook| hook as &mut Hook);
        let progress = Progress {
            stage,
            percent: None,
            best: 0,
            lower_bound: 0,
        };
        Meter {
            hook,
            threads: self.threads,
            progress,
            steps: 0..0,
            unreported: 0,
        }
    }
}

impl fmt::Debug for Control<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("threads", &self.threads)
            .field("effort", &self.effort)
            .finish_non_exhaustive()
    }
}

/// The hook asked to stop.
#[derive(Debug)]
pub(crate) struct Stopped;

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        error!(Stopped)
    }
}

pub(crate) type Run<T = ()> = Result<T, Stopped>;

/// Does a job that nobody hears of, and so nobody can stop.
pub(crate) fn unheard<T>(job: impl FnOnce(&mut Meter) -> Run<T>) -> T {
    job(&mut Control::new().meter(Stage::Preparing)).expect("there is no hook to break")
}

/// The word operations between two calls of the hook.
const WORK_BETWEEN_REPORTS: usize = 1 << 16;

/// One running stage, which counts its work and tells the hook.
pub(crate) struct Meter<'m> {
    hook: Option<&'m mut Hook<'m>>,
    threads: usize,
    progress: Progress,
    /// The steps that are left, out of all from 0. Any unit serves.
    steps: Range<usize>,
    unreported: usize,
}

impl Meter<'_> {
    /// Says how many steps the stage has.
    pub fn expect(&mut self, steps: usize) {
        self.steps = 0..steps;
    }

    pub fn advance(&mut self, steps: usize) {
        self.steps.start = self.steps.end.min(self.steps.start + steps);
    }

    pub fn set_bounds(&mut self, lower_bound: u64, best: u64) {
        self.progress = Progress {
            best,
            lower_bound,
            ..self.progress
        };
    }

    /// Counts about `work` word operations, and returns whether it is time to report.
    #[inline]
    pub fn is_due(&mut self, work: usize) -> bool {
        self.unreported = self.unreported.saturating_add(work);
        self.unreported >= WORK_BETWEEN_REPORTS
    }

    #[inline]
    pub fn tick(&mut self, work: usize) -> Run {
        if self.is_due(work) { self.report() } else { Ok(()) }
    }

    pub fn report(&mut self) -> Run {
        self.unreported = 0;
        let percent = (100 * self.steps.start as u64)
            .checked_div(self.steps.end as u64)
            .map(|percent| percent as u8);
        match self.hook.as_mut().map(|hook| {
            hook(Progress {
                percent,
                ..self.progress
            })
        }) {
            Some(ControlFlow::Break(())) => Err(Stopped),
            _ => Ok(()),
        }
    }

    /// Runs jobs of a few milliseconds each on all threads. Each thread has its own scratch.
    /// The caller's thread must keep calling the hook while it works, which a thread pool would not allow.
    pub fn share<S: Default>(&mut self, jobs: Range<u64>, work: impl Fn(&mut S, u64) + Sync) -> Run {
        let next = AtomicU64::new(jobs.start);
        let take = || Some(next.fetch_add(1, Relaxed)).filter(|job| *job < jobs.end);
        let helpers = (self.threads as u64).min(jobs.end - jobs.start).saturating_sub(1);
        std::thread::scope(|scope| {
            for _ in 0..helpers {
                // A thread that cannot start leaves its jobs to the others.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || {
                    let mut scratch = S::default();
                    for job in std::iter::from_fn(take) {
                        work(&mut scratch, job);
                    }
                });
            }
            let mut scratch = S::default();
            let outcome = std::iter::from_fn(take).try_for_each(|job| {
                self.report()?;
                work(&mut scratch, job);
                Ok(())
            });
            next.store(jobs.end, Relaxed);
            outcome
        })
    }
}
