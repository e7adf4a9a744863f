//! A puzzle with its start, and its stored form.

use crate::session::{Error, FRONT};
use alloff::lights::{Board, Puzzle};
use alloff_app::Voice;
use alloff_app::host::Unwatched;
use alloff_app::levels::Header;
use alloff_app::levels::pack::{self, VERSION};
use alloff_app::lights::cells::{Cells, Meaning};
use alloff_app::value::Value;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::json;

/// A puzzle, and the lights that it starts from.
///
/// With serde it is a map of `version`, `rules` and `board`, each written as in a level pack. Every later release
/// reads it. The format must describe itself, as JSON and CBOR do.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Game {
    /// The rules and the goal.
    pub puzzle: Puzzle,
    /// The lights at the start.
    pub start: Board,
}

impl Game {
    /// The start should fit the puzzle. A solver refuses one that does not, and so does serde.
    pub fn new(puzzle: Puzzle, start: Board) -> Self {
        Self { puzzle, start }
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !self.puzzle.fits(&self.start) {
            return Err(ser::Error::custom("the start does not fit the puzzle"));
        }
        let board = Cells::new(self.start.clone(), Meaning::Lights, &self.puzzle);
        // By way of JSON's values, a board has the same form in every format.
        json!({ "version": VERSION, "rules": Header::of(&self.puzzle), "board": board }).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Value::from(serde_json::Value::deserialize(deserializer)?);
        match pack::read_game(&stored, &Unwatched) {
            Ok((puzzle, start)) => Ok(Self { puzzle, start }),
            Err(fault) => Err(de::Error::custom(Error::new(
                &fault,
                Voice {
                    front: FRONT,
                    ..Voice::default()
                },
            ))),
        }
    }
}
