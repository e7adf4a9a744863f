//! `solve`: the answer for one board.

use super::cells::Cells;
use super::reason::Marks;
use crate::host::WhyUnproven;
use crate::report::{Always, Big};
use crate::voice::WithWords;
use alloff::lights::{Board, Count, Only, Puzzle, Streamed};
use serde::{Serialize, Serializer};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    Fewest,
    /// Some solution, with no search.
    Any,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    Solved(Solved),
    Unsolvable(Unsolvable),
    Blocked(Blocked),
}

impl Answer {
    pub fn start(&self) -> &Board {
        match self {
            Self::Solved(solved) => &solved.start,
            Self::Unsolvable(Unsolvable { lights, .. }) | Self::Blocked(Blocked { lights, .. }) => lights,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Solved(solved) => &solved.presses.puzzle,
            Self::Unsolvable(unsolvable) => &unsolvable.witness.weights.puzzle,
            Self::Blocked(blocked) => &blocked.puzzle,
        }
    }
}

#[derive(Serialize, ts_rs::TS)]
pub struct Solved {
    #[ts(type = "true")]
    pub solvable: Always<true>,
    /// How often to press each button.
    #[ts(type = "Cells")]
    pub presses: Cells,
    /// Where order matters: the row and the column of each press, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub order: Option<Vec<[usize; 2]>>,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(skip)]
    pub start: Arc<Board>,
    /// Why a search left it unproven.
    #[serde(skip)]
    pub why_unproven: Option<WhyUnproven>,
}

/// All of a solution but its presses.
#[derive(Clone, Serialize, ts_rs::TS)]
pub struct Summary {
    /// The number of presses.
    pub total: u64,
    /// Whether they are proven to be the fewest.
    pub minimal: bool,
    /// No solution has fewer presses than this.
    pub lower_bound: u64,
    /// How many solutions the board has, unless order matters.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "bigint", optional)]
    pub solutions: Option<Solutions>,
}

/// A solution whose presses went to a file.
#[derive(Serialize)]
pub struct Saved {
    pub solvable: Always<true>,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(skip)]
    pub file: String,
}

#[derive(Serialize, ts_rs::TS)]
pub struct Unsolvable {
    #[ts(type = "false")]
    pub solvable: Always<false>,

    /// A weight for each light. No press changes the weighted sum, and the goal's is another.
    #[ts(type = "Cells")]
    pub witness: Marks,
    /// The board to draw the marks on.
    #[serde(skip)]
    pub lights: Arc<Board>,
}

/// A board that only the rule on when a button works makes impossible.
#[derive(Serialize, ts_rs::TS)]
pub struct Blocked {
    #[ts(type = "false")]
    pub solvable: Always<false>,
    /// Why no order of presses that work reaches the goal.
    #[ts(type = "string")]
    pub reason: WithWords<Block>,
    #[serde(skip)]
    pub puzzle: Puzzle,
    #[serde(skip)]
    pub lights: Arc<Board>,
}

pub struct Block {
    pub why: alloff::lights::Blocked,
    pub only: Option<Only>,
}

/// The number of solutions. It is a string in JSON, since it can pass 2^53.
#[derive(Clone)]
pub struct Solutions {
    pub count: Count,
    pub states: u8,
}

impl Serialize for Solutions {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        Big(self.count.solutions()).serialize(serializer)
    }
}

impl Solved {
    /// A press to begin with, as a row and a column from 0.
    pub fn first_press(&self) -> Option<(usize, usize)> {
        match &self.order {
            Some(order) => order.first().map(|[row, column]| (row - 1, column - 1)),
            None => self
                .presses
                .board
                .nonzero()
                .next()
                .map(|(row, column, _)| (row, column)),
        }
    }
}

impl Summary {
    pub(super) fn new(total: u64, lower_bound: u64, count: &Count, states: u8) -> Self {
        Self {
            total,
            minimal: total == lower_bound,
            lower_bound,
            solutions: Some(Solutions {
                count: count.clone(),
                states,
            }),
        }
    }

    pub fn saved_to(self, file: String) -> Saved {
        Saved {
            solvable: Always,
            summary: self,
            file,
        }
    }
}

impl From<&Streamed> for Summary {
    fn from(streamed: &Streamed) -> Self {
        Self::new(streamed.total, streamed.lower_bound, &streamed.count, 2)
    }
}
