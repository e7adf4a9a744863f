//! The puzzle of a rings command, and the reports on it.

mod report;
mod request;

pub use report::{Checked, Distance, Setup, Step, Steps, Verdict, Writing};
pub use request::{RingsOptions, USUAL_RINGS};
