//! Boards, wirings and presses as text, as data and as PBM.

mod cells;
mod diagnose;
mod flip;
mod legend;
mod lists;
mod matrix;
mod names;
mod outline;
pub mod pbm;
pub mod presses;
mod reader;
mod rows;
mod table;
mod wiring_file;
mod writer;

pub use flip::is_flip_id;
pub use matrix::MatrixRows;
pub use reader::{Measure, Reader};
pub use wiring_file::is_wiring_file;
