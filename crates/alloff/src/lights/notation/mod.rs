//! Boards, wirings and presses as text, as data and as PBM.

mod boards;
mod cells;
mod diagnose;
mod entry;
mod flip;
mod grid;
mod legend;
mod matrix;
mod names;
mod outline;
pub mod pbm;
pub mod presses;
mod reader;
mod said;
mod sizing;
mod symbols;
mod table;
mod tidy;
mod wiring_file;
mod writer;

pub use boards::Measure;
pub use flip::is_flip_id;
pub use matrix::MatrixRows;
pub use reader::Reader;
pub use said::SaidLinks;
pub use table::{LineKind, Source};
pub use wiring_file::is_wiring_file;
