//! Contest problems in their own formats: reading, answering and making their inputs, and finding an input that breaks
//! a program. It is internal to the `alloff` command, with no promise of stability.

mod compare;
mod dice;
mod explain;
mod fault;
mod judge;
mod mistake;
mod problems;
mod smaller;
mod stress;
mod tokens;
mod words;

pub use compare::{Verdict, WrongCase, compare};
pub use fault::JudgeFault;
pub use judge::Judge;
pub use mistake::{Ending, Mistake};
pub use problems::{JUDGES, named};
pub use stress::{Failed, MOST_OUTPUT, Program, Ran, Stress, Stressed, USUAL_ROUNDS, USUAL_TIMEOUT};
