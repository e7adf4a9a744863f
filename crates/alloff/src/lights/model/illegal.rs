//! Why a press does not work.

use super::{Only, Puzzle};
use crate::Language;
use crate::error::{Error, error};
use std::fmt;

/// Why a press does not work. Rows, columns and places count from 0, and it displays with them from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Illegal {
    /// The button never works.
    #[non_exhaustive]
    Dead {
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
    },
    /// Its light is in the other state.
    #[non_exhaustive]
    NotNow {
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
        /// The state that it needs.
        only: Only,
    },
    /// It would push a light past an end that [stops](super::Ends::Stop).
    #[non_exhaustive]
    PastEnd {
        /// The button's place in its wiring.
        button: usize,
        /// The light's place.
        light: usize,
    },
    /// It is backwards, and buttons go only forwards.
    Backwards,
}

impl Illegal {
    /// The broken rule in words, with the names that a puzzle gives its buttons and lights.
    pub fn message_on(&self, puzzle: &Puzzle, language: Language) -> String {
        self.words(Some(puzzle), language)
    }

    pub(super) fn into_error(self) -> Error {
        error!(IllegalPress {
            in_english: self.words(None, Language::English),
            in_chinese: self.words(None, Language::Chinese)
        })
    }

    fn words(self, puzzle: Option<&Puzzle>, language: Language) -> String {
        let said = |english: String, chinese: String| match language {
            Language::English => english,
            Language::Chinese => chinese,
        };
        let pair = |row: usize, column: usize| format!("({},{})", row + 1, column + 1);
        match self {
            Self::Dead { row, column } => {
                let button = pair(row, column);
                said(
                    format!("button {button} is dead, and never works"),
                    format!("按钮 {button} 是坏的，按不动"),
                )
            }
            Self::NotNow { row, column, only } => {
                let button = pair(row, column);
                match only {
                    Only::Lit => said(
                        format!("button {button} is unlit, and works only while it is lit"),
                        format!("按钮 {button} 现在是灭的，而只有亮着的按钮有效"),
                    ),
                    Only::Unlit => said(
                        format!("button {button} is lit, and works only while it is unlit"),
                        format!("按钮 {button} 现在是亮的，而只有灭着的按钮有效"),
                    ),
                }
            }
            Self::PastEnd { button, light } => {
                let wiring = puzzle.and_then(Puzzle::wiring);
                let named = |name: Option<&String>, place: usize| name.cloned().unwrap_or((place + 1).to_string());
                let button = named(wiring.and_then(|wiring| wiring.buttons().get(button)), button);
                let light = named(wiring.and_then(|wiring| wiring.lights().get(light)), light);
                said(
                    format!("button {button} would push light {light} past its end"),
                    format!("按钮 {button} 会把灯 {light} 推出尽头"),
                )
            }
            Self::Backwards => said(
                "buttons cannot be pressed backwards in this puzzle".to_owned(),
                "这个谜题的按钮不能反着按".to_owned(),
            ),
        }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(None, Language::English))
    }
}
