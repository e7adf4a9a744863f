//! What every front end of alloff shares. It is internal, with no promise of stability.
//!
//! A front end gives a [`command`] its arguments, runs it on its [`Host`], and gets a reply or a [`Fault`]. A report's
//! fields are its JSON, and [`words`] has its prose. `docs/architecture.md` lists the modules in the order in which they
//! may import each other.

pub mod call;
pub mod command;
pub mod draft;
pub mod fault;
pub mod files;
pub mod host;
pub mod lesson;
pub mod levels;
pub mod lights;
pub mod load;
pub mod nim;
pub mod option;
pub mod picture;
pub mod pieces;
pub mod report;
pub mod rings;
pub mod spec;
pub mod value;
pub mod voice;
pub mod wording;
pub mod words;

pub use fault::{Cause, Fault, Origin, Result, Within};
pub use host::{Host, Note, Runner};
pub use voice::{Front, Language, Sentence, Voice};
