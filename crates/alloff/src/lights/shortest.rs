//! All the shortest solutions, by Lawler's method.
//!
//! Beside a shortest solution, every other first differs from it at some quiet pattern's pivot. That splits
//! them into sets, each spanned by the later patterns, and one search of a set finds a shortest solution
//! in it or shows that there is none. So the cost follows the solutions listed, not all that exist.
//!
//! Time: about two searches for each solution. Verified against filtering all solutions.

use super::fewest::{QuietPatterns, Tracker};
use super::solver::Solver;
use crate::algebra::vector::Vector;
use crate::control::Control;
use crate::error::{Result, error};

/// The sets of up to this many patterns stay prepared.
const MOST_KEPT: usize = 64;

/// A listing under way.
#[derive(Debug)]
pub struct Shortest {
    /// The solution that is listed first.
    first: Option<Vector>,
    /// Solutions that were listed, each with the pattern and the multiple of it to try next.
    open: Vec<(Vector, usize, u8)>,
    /// By how many patterns they have.
    kept: Vec<Option<QuietPatterns>>,
}

impl Shortest {
    /// Begins with a solution that is proven to be the fewest.
    pub fn beside(first: Vector) -> Self {
        Self {
            first: Some(first),
            open: Vec::new(),
            kept: std::iter::repeat_with(|| None).take(MOST_KEPT).collect(),
        }
    }

    /// The next solution. After an error, the listing goes on from where it was.
    ///
    /// # Errors
    /// The hook of `control` broke.
    pub fn advance(&mut self, solver: &Solver, control: &mut Control) -> Result<Option<Vector>> {
        let found = match self.first.take() {
            Some(first) => Some((first, 0)),
            None => self.search(solver, control)?,
        };
        let Some((presses, pattern)) = found else {
            return Ok(None);
        };
        self.open.push((presses.clone(), pattern, 1));
        Ok(Some(presses))
    }

    fn search(&mut self, solver: &Solver, control: &mut Control) -> Result<Option<(Vector, usize)>> {
        while let Some((listed, pattern, multiple)) = self.open.last_mut() {
            let mut tracker = Tracker::new(control, listed.total(), 0);
            let rows = solver.quiet(&mut tracker).map_err(|_| error!(ShortestUnproven))?.rows();
            if !tracker.exhaustive {
                return Err(error!(TooManySolutions));
            }
            let [row, later @ ..] = &rows[*pattern..] else {
                self.open.pop();
                continue;
            };
            let mut other = listed.clone();
            other.add(&row.vector, *multiple);
            let mut fresh = None;
            let slot = self.kept.get_mut(later.len()).unwrap_or(&mut fresh);
            let mut lighten = || {
                let quiet = match slot.take() {
                    Some(quiet) => quiet,
                    None => {
                        QuietPatterns::new(later.iter().map(|row| row.vector.clone()), solver.pitch(), &mut tracker)?
                    }
                };
                tracker.part.best = other.total();
                tracker.tick(64 * other.words().len())?;
                slot.insert(quiet)
                    .lighten(solver.puzzle(), None, &mut other, &mut tracker)
            };
            lighten().map_err(|_| error!(ShortestUnproven))?;
            let is_shortest = other.total() == listed.total();
            let next = *pattern + 1;
            (*pattern, *multiple) = if *multiple + 1 == row.order() {
                (next, 1)
            } else {
                (*pattern, *multiple + 1)
            };
            if is_shortest {
                return Ok(Some((other, next)));
            }
        }
        Ok(None)
    }
}
