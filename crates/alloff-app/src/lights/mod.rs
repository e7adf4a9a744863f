//! The work of the Lights Out commands, and their reports.

pub mod audit;
pub mod batch;
pub mod cells;
pub mod census;
pub mod check;
pub mod coach;
pub mod drawing;
pub mod generate;
mod given_links;
pub mod info;
pub mod matrix;
pub mod pack;
pub mod prepared_puzzle;
mod prepared_solver;
pub mod preset;
pub mod read;
pub mod reason;
pub mod request;
mod setup;
pub mod solve;
pub mod typed;
pub mod walk;

pub use prepared_solver::{Listing, PreparedSolver};
pub use request::Request;
pub use setup::Setup;
