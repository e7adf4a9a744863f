//! A depth-first search on all threads: the paths to its subtrees, and the best that any has found.

use super::part::Best;
use super::tracker::Tracker;
use crate::algebra::vector::Vector;
use crate::control::Run;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The paths that are gathered before the threads start on them.
const BATCH: usize = 1 << 12;

pub struct Finds {
    limit: AtomicU64,
    presses: Mutex<Vector>,
}

impl Finds {
    fn presses(&self) -> MutexGuard<'_, Vector> {
        self.presses.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps `presses` if they are lighter, or as light and earlier in reading order.
    #[inline]
    pub fn offer(&self, presses: &Vector) {
        let total = presses.total();
        if total <= self.limit.load(Relaxed) {
            let mut kept = self.presses();
            if (total, false) < (kept.total(), presses.precedes(&kept)) {
                kept.clone_from(presses);
                self.limit.store(total, Relaxed);
            }
        }
    }
}

pub type Visit<'a> = &'a mut dyn FnMut(&[u32]) -> Run;

/// `list` gives each path to its visitor, and `search` takes a few milliseconds at most on one. A search that is
/// not `is_long` starts no thread.
pub fn search_paths(
    list: &mut dyn FnMut(Visit) -> Run,
    search: &(dyn Fn(&[u32], &Finds) + Sync),
    is_long: bool,
    best: &mut Best,
    tracker: &mut Tracker,
) -> Run {
    let finds = Finds {
        limit: best.total.into(),
        presses: best.presses.clone().into(),
    };
    let mut flush = |paths: &mut Vec<Vec<u32>>| {
        let outcome = if is_long {
            tracker.share(0..paths.len() as u64, |(), job| search(&paths[job as usize], &finds))
        } else {
            for path in paths.iter() {
                search(path, &finds);
            }
            tracker.tick(usize::MAX)
        };
        paths.clear();
        best.offer(&finds.presses(), tracker);
        outcome
    };
    let mut paths = Vec::new();
    list(&mut |path| {
        paths.push(path.to_vec());
        if paths.len() < BATCH { Ok(()) } else { flush(&mut paths) }
    })?;
    flush(&mut paths)
}
