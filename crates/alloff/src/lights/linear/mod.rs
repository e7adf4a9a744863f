//! One solution, the quiet patterns and the witnesses: by the [`plain`] method or the [`general`] one,
//! behind one face.

mod count;
mod general;
pub mod plain;
pub mod witness;

pub use count::Count;

use super::model::{Goal, Puzzle};
use crate::algebra::vector::Vector;
use crate::control::{Control, Meter, Stage};
use crate::error::{Result, error};
use general::General;
use plain::Plain;

#[derive(Debug)]
pub(crate) enum Engine {
    Plain(Box<Plain>),
    General(Box<General>),
}

pub(crate) type Vectors<'a> = Box<dyn Iterator<Item = Vector> + 'a>;

/// A plain board can always be turned from all on to all off, with joined edges too. So under the goal `same` each
/// solution has a twin that ends in the other state.
fn plain_count(puzzle: &Puzzle, nullity: usize) -> Count {
    Count::new(2, vec![(2, nullity + usize::from(*puzzle.goal() == Goal::Same))])
}

impl Puzzle {
    /// How many solutions each solvable board has.
    ///
    /// For a plain puzzle, with joined edges or without, this builds no board, and takes time about n^1.6 in the
    /// longer side. For any other it costs as much as [`Solver::prepare`](crate::lights::Solver::prepare).
    ///
    /// # Errors
    /// The ends [stop](Self::has_stops), the puzzle is past [`DENSE_BYTES`](crate::limits::DENSE_BYTES), or the hook of
    /// `control` broke.
    ///
    /// ```
    /// use alloff::lights::{Goal, Puzzle, Rules};
    ///
    /// let count = Puzzle::rectangle(79, 79, 2, Rules::default(), Goal::Off)?.count(&mut alloff::Control::new())?;
    /// assert_eq!(count.nullity(), Some(64));
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn count(&self, control: &mut Control) -> Result<Count> {
        if self.has_stops() {
            return Err(error!(CountWithStops));
        }
        let meter = &mut control.meter(Stage::Preparing);
        Ok(if self.is_plain() {
            plain_count(self, plain::nullity(self.rows(), self.columns(), meter)?)
        } else if let Some(sides) = self.plain_sides() {
            plain_count(self, plain::wrapped_nullity(sides, meter)?)
        } else {
            General::new(self, meter)?.count()
        })
    }
}

impl Engine {
    pub fn check_size(puzzle: &Puzzle) -> Result<()> {
        if puzzle.is_plain() {
            puzzle.lights.check_plain_size()
        } else {
            puzzle.check_general_size()
        }
    }

    /// The puzzle must have passed [`check_size`](Self::check_size).
    pub fn new(puzzle: &Puzzle, meter: &mut Meter) -> Result<Self> {
        if !puzzle.is_plain() {
            return General::new(puzzle, meter).map(Box::new).map(Self::General);
        }
        Ok(Self::Plain(Box::new(Plain::new(
            puzzle.rows(),
            puzzle.columns(),
            meter,
        )?)))
    }

    pub fn count(&self, puzzle: &Puzzle) -> Count {
        match self {
            Self::Plain(plain) => plain_count(puzzle, plain.nullity()),
            Self::General(general) => general.count(),
        }
    }

    pub fn held_bytes(&self, puzzle: &Puzzle) -> usize {
        match self {
            // A few polynomials, with a bit for each row or column.
            Self::Plain(_) => puzzle.rows() + puzzle.columns(),
            Self::General(general) => general.held_bytes(),
        }
    }

    /// Turns the change into presses, or gives it back if there are none.
    pub fn solve(&self, change: Vector) -> std::result::Result<Vector, Vector> {
        match self {
            Self::Plain(plain) => plain.solve(change),
            Self::General(general) => general.solve(change),
        }
    }

    /// Up to `most` of the patterns that generate the differences between solutions.
    pub fn quiet_patterns<'a>(&'a self, puzzle: &'a Puzzle, most: usize) -> Vectors<'a> {
        match self {
            Self::General(general) => Box::new(general.quiet_patterns().take(most)),
            Self::Plain(plain) => {
                let inverting = std::iter::once(puzzle)
                    .filter(|puzzle| *puzzle.goal() == Goal::Same)
                    .map(|puzzle| {
                        let mut all = Vector::zeros(2, puzzle.rows() * puzzle.lights.pitch());
                        puzzle.lights.advance_all(&mut all, 1);
                        plain.solve(all).expect("all on can be solved on every plain board")
                    });
                Box::new(inverting.chain(plain.quiet_patterns(most)).take(most))
            }
        }
    }

    /// It must come before any witness or invariant.
    pub fn prepare_witnesses(&self, meter: &mut Meter) -> Result<()> {
        match self {
            Self::Plain(_) => Ok(()),
            Self::General(general) => general.prepare_witnesses(meter),
        }
    }

    /// Weights that generate every weighted sum that no press changes, if there are at most `most`.
    pub fn invariants(&self, most: usize) -> Option<Vectors<'_>> {
        match self {
            Self::Plain(plain) if plain.nullity() <= most => Some(Box::new(plain.quiet_patterns(most))),
            Self::General(general) if general.invariants().len() <= most => Some(Box::new(general.invariants())),
            _ => None,
        }
    }

    /// Some invariant that `change`, which cannot be made, would alter.
    pub fn witness(&self, change: Vector) -> Vector {
        match self {
            Self::Plain(plain) => plain.witness(change),
            Self::General(general) => general.witness(&change),
        }
    }
}
