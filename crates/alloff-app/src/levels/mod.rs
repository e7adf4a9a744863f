//! Files of levels: lines of boards, JSON in any nesting, and alloff's own packs.

mod gather;
mod header;
mod json_lines;
pub mod pack;
mod reader;

pub use header::{Header, StoredLinks};
pub use reader::{Level, Levels};
