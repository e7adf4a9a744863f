//! What the solver answers.

use super::model::{Board, Fewest, Move, Puzzle};
use super::reach::Blocked;
use crate::error::Result;
use std::fmt;

/// The answer for one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A solution that is proven to be the fewest.
    Fewest(Solution),
    /// A solution, with no proof that it is the fewest.
    BestFound(Solution),
    /// No presses solve the board, even if the states wrap and every button always works.
    Unsolvable(Witness),
    /// Only the ends that stop, or the rule on when a button works, make the board impossible.
    Blocked(Blocked),
}

impl From<Solution> for Outcome {
    fn from(solution: Solution) -> Self {
        if solution.is_fewest() {
            Self::Fewest(solution)
        } else {
            Self::BestFound(solution)
        }
    }
}

impl Outcome {
    /// The solution, proven fewest or not, if the board can be solved.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Fewest(solution) | Self::BestFound(solution) => Some(solution),
            Self::Unsolvable(_) | Self::Blocked(_) => None,
        }
    }

    /// The solution's [presses](Solution::presses), if the board can be solved.
    pub fn presses(&self) -> Option<&Board> {
        self.solution().map(Solution::presses)
    }

    /// The solution's [lower bound](Solution::lower_bound), if the board can be solved.
    pub fn lower_bound(&self) -> Option<u64> {
        self.solution().map(Solution::lower_bound)
    }

    /// The witness, if the board is unsolvable.
    pub fn witness(&self) -> Option<&Witness> {
        if let Self::Unsolvable(witness) = self {
            Some(witness)
        } else {
            None
        }
    }
}

/// Presses that solve a board.
///
/// ```
/// use alloff::lights::{Board, Goal, Mechanism, Puzzle, Rules, Solver};
/// use alloff::Control;
///
/// let start = Board::parse("110", 4)?;
/// let both_ways = Mechanism::default().with_both_ways(true);
/// let dials = Puzzle::grid(&start, Rules::default(), Goal::Off)?.with_mechanism(both_ways)?;
/// let outcome = Solver::new(&dials)?.solve(&start, &mut Control::new())?;
/// let solution = outcome.solution().unwrap();
/// assert_eq!((solution.total(), solution.to_line().as_str()), (1, "(1,1) x-1"));
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone)]
pub struct Solution {
    puzzle: Puzzle,
    presses: Board,
    order: Option<Vec<Move>>,
    total: u64,
    lower_bound: u64,
}

impl Solution {
    /// For a puzzle in which order does not matter.
    pub(super) fn of_presses(puzzle: &Puzzle, presses: Board, lower_bound: u64) -> Self {
        let mut solution = Self {
            puzzle: puzzle.clone(),
            total: presses.total(),
            presses,
            order: None,
            lower_bound,
        };
        if puzzle.mechanism().both_ways() {
            solution.total = solution.moves().map(|each| each.times.unsigned_abs()).sum();
        }
        solution
    }

    pub(super) fn of_order(puzzle: &Puzzle, order: Vec<Move>, lower_bound: u64) -> Result<Self> {
        let mut presses = puzzle.buttons.zeros()?;
        for each in &order {
            let forwards = each.times.rem_euclid(puzzle.states().into());
            presses.advance(puzzle.buttons.place(each.row, each.column), forwards as usize);
        }
        Ok(Self {
            puzzle: puzzle.clone(),
            presses: puzzle.buttons.board(presses),
            total: order.iter().map(|each| each.times.unsigned_abs()).sum(),
            order: Some(order),
            lower_bound,
        })
    }

    /// The same presses, with only the bound that every board has.
    pub(super) fn unproven(self) -> Self {
        let lower_bound = self.lower_bound.min(1);
        self.with_lower_bound(lower_bound)
    }

    pub(super) fn with_lower_bound(self, lower_bound: u64) -> Self {
        Self { lower_bound, ..self }
    }

    /// The puzzle that it solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How far each button is pressed in all, as presses forwards modulo the states. In plain Lights Out that is the
    /// whole solution. Where presses go backwards or order matters, follow the [moves](Self::moves).
    pub fn presses(&self) -> &Board {
        &self.presses
    }

    /// The same presses, with no copy.
    pub fn into_presses(self) -> Board {
        self.presses
    }

    /// The moves, if their order matters: where the ends stop, or a button works only in one state.
    pub fn order(&self) -> Option<&[Move]> {
        self.order.as_deref()
    }

    /// The moves to make, one after another. Unless order matters, they come in the order of their buttons.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let turn = |(row, column, forwards)| {
            let times = self.puzzle.mechanism().shortest_turn(forwards, self.puzzle.states());
            Move::new((row, column), times)
        };
        let unordered = self.order.is_none().then(|| self.presses.nonzero().map(turn));
        self.order
            .iter()
            .flatten()
            .copied()
            .chain(unordered.into_iter().flatten())
    }

    /// The number of presses, whatever their direction.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The number of presses or of moves, whichever the puzzle asks to make [least](super::Mechanism::fewest).
    pub fn count(&self) -> u64 {
        match self.puzzle.mechanism().fewest() {
            Fewest::Presses => self.total,
            Fewest::Moves => self.moves().count() as u64,
        }
    }

    /// No solution has a lower [count](Self::count) than this.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// Whether its [count](Self::count) is proven to be the least.
    pub fn is_fewest(&self) -> bool {
        self.count() == self.lower_bound
    }

    /// The solution on one line: a grid of counts such as `100/011` where that says all, and otherwise its moves, such
    /// as `(1,2) x-1` or `left x2, right x1`. Rows and columns in it count from 1.
    pub fn to_line(&self) -> String {
        if self.order.is_none() && !self.puzzle.needs_moves() {
            return self.presses.to_line();
        }
        let written = |Move { row, column, times }| match self.puzzle.wiring() {
            Some(wiring) => format!("{} x{times}", wiring.buttons()[column]),
            None => format!("({},{}) x{times}", row + 1, column + 1),
        };
        Vec::from_iter(self.moves().map(written)).join(", ")
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.lower_bound == other.lower_bound && self.moves().eq(other.moves())
    }
}

impl Eq for Solution {}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("presses", &self.to_line())
            .field("lower_bound", &self.lower_bound)
            .finish_non_exhaustive()
    }
}

/// Why a board cannot be solved: a weight for each light, such that no press changes the weighted
/// sum of the lights modulo the number of states, and yet the start and the goal differ in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    pub(super) weights: Board,
    pub(super) start_sum: u8,
    pub(super) goal_sum: u8,
}

impl Witness {
    /// The weight of each light. The solver prefers weights that leave most lights out.
    pub fn weights(&self) -> &Board {
        &self.weights
    }

    /// The same weights, with no copy.
    pub fn into_weights(self) -> Board {
        self.weights
    }

    /// The weighted sum at the start, and so after any presses.
    pub fn start_sum(&self) -> u8 {
        self.start_sum
    }

    /// The weighted sum of the goal; for [`Goal::Same`](super::Goal::Same), of every such goal.
    pub fn goal_sum(&self) -> u8 {
        self.goal_sum
    }
}
