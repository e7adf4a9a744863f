//! The list of presets.

use super::{Prose, Worded};
use crate::lights::preset::Listed;
use std::io;

/// The titles in the list begin at this column, which leaves room for the longest name.
const TITLE_COLUMN: usize = 20;

impl Worded for Listed {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let Self { name, title, about } = self;
        writeln!(prose.out, "{name:TITLE_COLUMN$}{title}\n    {about}")
    }
}
