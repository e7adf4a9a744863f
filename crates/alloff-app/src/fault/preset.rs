//! What is wrong with a preset, or with the input beside it.

use super::{Cause, Fault};
use crate::wording::Saying;
use alloff::Quoted;

#[derive(Debug)]
pub enum PresetFault {
    Unknown {
        typed: Quoted,
        nearest: Vec<String>,
    },
    Toml {
        cause: String,
    },
    UnknownKey {
        key: Quoted,
        known: Vec<&'static str>,
    },
    /// It has the key with which a wiring file names its lights.
    WiringFile,
    /// A key that is no option has a value of the wrong form.
    Misshapen {
        example: &'static str,
    },
    /// An option that the game needs was not given. `about` says how to copy its puzzle.
    Lacks {
        option: &'static str,
        about: Saying,
    },
    /// Why a board does not have the preset's size.
    Size(Box<Cause>),
    /// A table of links has more or fewer lights than the game.
    Lights {
        found: usize,
        wanted: usize,
    },
}

impl From<PresetFault> for Fault {
    fn from(fault: PresetFault) -> Self {
        Cause::Preset(fault).into()
    }
}
