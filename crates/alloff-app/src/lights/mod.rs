//! The work of the Lights Out commands, and their reports.

pub mod audit;
pub mod batch;
pub mod cells;
pub mod census;
pub mod check;
pub mod drawing;
pub mod generate;
pub mod info;
pub mod kept;
pub mod pack;
mod prepared;
pub mod read;
pub mod reason;
pub mod request;
pub mod solve;
pub mod walk;

pub use prepared::{All, Listing, Prepared};
pub use request::{Request, Setup};
