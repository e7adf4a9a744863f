//! Checks a game's levels: whether each can be solved, whether its par is right, and whether it repeats another.

use super::likeness::Likeness;
use super::model::{Board, Puzzle};
use super::moves::Depth;
use super::solver::Solver;
use crate::control::{Control, Stage};
use crate::error::Result;
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// The levels that have been checked so far.
///
/// ```
/// use alloff::lights::{Audit, Board, Goal, Puzzle, Rules, Solver};
/// use alloff::Control;
///
/// let solver = Solver::new(&Puzzle::rectangle(3, 3, 2, Rules::default(), Goal::Off)?)?;
/// let mut audit = Audit::new();
/// assert!(audit.check(&solver, &Board::parse("110/100/000", 2)?, Some(1), &mut Control::new())?.is_sound());
/// let mirrored = audit.check(&solver, &Board::parse("011/001/000", 2)?, Some(3), &mut Control::new())?;
/// assert!(mirrored.has_wrong_par() && mirrored.same_as == Some(1));
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Audit {
    levels: usize,
    /// The one that was used last comes last.
    puzzles: Vec<SeenPuzzle>,
}

#[derive(Debug)]
struct SeenPuzzle {
    puzzle: Puzzle,
    likeness: Likeness,
    /// For each kind of board, the first level that had it.
    first_levels: HashMap<Board, usize>,
}

/// What [`Audit::check`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its number, from 1.
    pub level: usize,
    /// From a lower bound to the presses of the best solution found, if the level can be solved. If the puzzle asks for
    /// the fewest [moves](super::Fewest::Moves), this and the par count those.
    pub fewest: Option<RangeInclusive<u64>>,
    /// The presses of that solution.
    pub presses: Option<u64>,
    /// Its moves.
    pub moves: Option<u64>,
    /// The par that was claimed.
    pub par: Option<u64>,
    /// The first level that is alike this one, as no two levels of a [pack](Solver::pack) are.
    pub same_as: Option<usize>,
}

impl Finding {
    /// Whether the level can be solved, and its par is proven not to be the fewest.
    pub fn has_wrong_par(&self) -> bool {
        self.fewest
            .as_ref()
            .zip(self.par)
            .is_some_and(|(fewest, par)| !fewest.contains(&par))
    }

    /// Whether it can be solved, is alike no earlier level, and has no wrong par.
    pub fn is_sound(&self) -> bool {
        self.fewest.is_some() && self.same_as.is_none() && !self.has_wrong_par()
    }
}

impl Audit {
    /// An audit with no levels yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives a number to a level that cannot be checked, so that later ones keep theirs.
    pub fn skip(&mut self) -> usize {
        self.levels += 1;
        self.levels
    }

    /// Checks the next level. Levels may belong to different puzzles, and are then never alike.
    ///
    /// # Errors
    /// Those of [`Solver::solve`], or a board past [`GENERAL_CELLS`](crate::limits::GENERAL_CELLS).
    /// The level then gets no number.
    pub fn check(
        &mut self,
        solver: &Solver,
        board: &Board,
        par: Option<u64>,
        control: &mut Control,
    ) -> Result<Finding> {
        let puzzle = solver.puzzle();
        let known = match self.puzzles.iter().rposition(|seen| seen.puzzle.is_same_as(puzzle)) {
            Some(known) => self.puzzles.remove(known),
            None => SeenPuzzle {
                puzzle: puzzle.clone(),
                likeness: Likeness::new(puzzle, &mut control.meter(Stage::Preparing))?,
                first_levels: HashMap::new(),
            },
        };
        self.puzzles.push(known);
        let outcome = solver.search(board, Depth::FewestAndTies, control, None)?;
        let best = outcome.solution();
        let level = self.skip();
        let last = self.puzzles.len() - 1;
        let seen = &mut self.puzzles[last];
        let first = *seen
            .first_levels
            .entry(seen.likeness.first_alike(board))
            .or_insert(level);
        Ok(Finding {
            level,
            fewest: best.map(|best| best.lower_bound()..=best.count()),
            presses: best.map(|best| best.total()),
            moves: best.map(|best| best.moves().count() as u64),
            par,
            same_as: (first < level).then_some(first),
        })
    }
}
