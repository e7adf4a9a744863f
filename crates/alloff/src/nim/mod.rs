//! Fibonacci Nim: who wins, and every winning take.
//!
//! Players take stones in turn: at least 1, and at most a factor times the last take. The first
//! player may take all but one. A [`Position`] has one pile, and a [`MultiPosition`] has several.
//!
//! ```
//! use alloff::nim::{Position, Rules};
//!
//! let solution = Position::opening(48u8.into(), Rules::default()).solve()?;
//! assert!(solution.wins());
//! assert_eq!(solution.takes().map(|take| take.to_string()).collect::<Vec<_>>(), ["1", "14"]);
//! # Ok::<(), alloff::Error>(())
//! ```

mod check;
mod golden;
mod grundy;
mod losing;
mod multi_solver;
mod rules;
mod several;
mod shared;
mod solver;
mod strategy;
mod zeckendorf;

pub use check::{Mistake, Review};
pub use multi_solver::MultiSolver;
pub use rules::{Factor, Illegal, Position, Rules};
pub use several::{Bound, Move, MultiPosition, MultiSolution};
pub use solver::Solver;
pub use strategy::Solution;
pub use zeckendorf::Zeckendorf;
