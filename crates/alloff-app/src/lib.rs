//! What every front end of alloff shares. It is internal, with no promise of stability.
//!
//! A front end fills in a request, runs it on its [`Host`], and gets a report or a [`Fault`]. A
//! report's fields are its JSON, and [`words`] has its prose. Imports run one way: `call`, `picture`, `words`,
//! `lesson`, the commands (`rings`, `lights`, `nim`), `load`, and then the rest.

pub mod call;
pub mod draft;
pub mod fault;
pub mod host;
pub mod lesson;
pub mod lights;
pub mod load;
pub mod nim;
pub mod picture;
pub mod report;
pub mod rings;
pub mod voice;
pub mod words;

pub use fault::{Cause, Fault, Origin, Result, Within};
pub use host::{Host, Note, Runner};
pub use voice::{Front, Language, Sentence, Voice};

/// Without files, the code that decodes and draws pictures is never reached, and so is not linked.
const HAS_FILES: bool = cfg!(feature = "files");
