//! `solve`: the answer for one board.

use super::cells::Cells;
use super::reason::Marks;
use crate::host::WhyUnproven;
use crate::report::{Always, Big};
use crate::voice::WithWords;
use alloff::lights::{Board, Count, Fewest, Move, Only, Puzzle, Streamed, Wiring};
use serde::{Serialize, Serializer};
use std::sync::Arc;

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
    /// Whether any presses reach the goal.
    #[ts(type = "true")]
    pub solvable: Always<true>,
    /// How often to press each button. A negative count is backwards.
    #[ts(type = "Cells")]
    pub presses: Cells,
    /// Where order matters: the row and the column of each press, from 0.
    // That is so in a package. Here and in JSON they count from 1.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "serialize_order")]
    #[ts(optional)]
    pub order: Option<Vec<[usize; 2]>>,
    /// Where the ends stop: each move, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "{ button: string, times: number }[]", optional)]
    pub steps: Option<Vec<Step>>,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(skip)]
    pub start: Arc<Board>,
    /// Why a search left it unproven.
    #[serde(skip)]
    pub why_unproven: Option<WhyUnproven>,
}

/// Rows and columns count from 1 in JSON, and from 0 in the packed form that the packages get.
pub(super) fn serialize_order<S: Serializer>(
    order: &Option<Vec<[usize; 2]>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let less = usize::from(!serializer.is_human_readable());
    serializer.collect_seq(order.iter().flatten().map(|cell| cell.map(|place| place - less)))
}

/// One move of a wiring.
#[derive(Serialize)]
pub struct Step {
    pub button: String,
    /// A negative count is backwards.
    pub times: i64,
    /// The button's place in the wiring.
    #[serde(skip)]
    pub place: usize,
}

impl Step {
    pub fn of(Move { column, times, .. }: Move, wiring: &Wiring) -> Self {
        Self {
            button: wiring.buttons()[column].clone(),
            times,
            place: column,
        }
    }

    pub fn as_move(&self) -> Move {
        Move {
            row: 0,
            column: self.place,
            times: self.times,
        }
    }
}

/// The moves of a solution: its steps if it has those, and otherwise one for each button that is pressed.
pub fn moves_of(presses: &Cells, steps: Option<&[Step]>) -> Vec<Move> {
    match steps {
        Some(steps) => steps.iter().map(Step::as_move).collect(),
        None => presses
            .board
            .nonzero()
            .map(|(row, column, value)| Move {
                row,
                column,
                times: presses.number(value),
            })
            .collect(),
    }
}

/// The state in which all the lights end. In JSON it is its number.
#[derive(Clone, Serialize)]
#[serde(transparent)]
pub struct EndState {
    pub number: i64,
    #[serde(skip)]
    pub label: String,
}

/// All of a solution but its presses.
#[derive(Clone, Serialize, ts_rs::TS)]
pub struct Summary {
    /// The number of presses.
    pub total: u64,
    /// With the rules of dials or sliders: the number of moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub moves: Option<u64>,
    /// Whether the presses are proven to be the fewest; or the moves, if the fewest of those were asked for.
    pub minimal: bool,
    /// No solution has fewer of them than this.
    pub lower_bound: u64,
    /// If the goal is only that all end the same: the state in which they end.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(type = "number", optional)]
    pub goal: Option<EndState>,
    #[serde(skip)]
    pub fewest: Fewest,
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

/// A board that only the rule on when a button works, or only the ends that stop, make impossible.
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
    /// `None` if it is the ends that stop.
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
    pub fn moves(&self) -> Vec<Move> {
        match &self.order {
            Some(order) => order
                .iter()
                .map(|[row, column]| Move {
                    row: row - 1,
                    column: column - 1,
                    times: 1,
                })
                .collect(),
            None => moves_of(&self.presses, self.steps.as_deref()),
        }
    }

    /// A move to begin with.
    pub fn first_move(&self) -> Option<Move> {
        if self.order.is_some() || self.steps.is_some() {
            return self.moves().first().copied();
        }
        let (row, column, value) = self.presses.board.nonzero().next()?;
        Some(Move {
            row,
            column,
            times: self.presses.number(value),
        })
    }
}

impl Summary {
    pub(super) fn new(total: u64, lower_bound: u64, count: &Count, states: u8) -> Self {
        Self {
            total,
            moves: None,
            minimal: total == lower_bound,
            lower_bound,
            goal: None,
            fewest: Fewest::Presses,
            solutions: Some(Solutions {
                count: count.clone(),
                states,
            }),
        }
    }

    /// The presses or the moves, whichever were to be made least.
    pub fn count(&self) -> u64 {
        self.moves
            .filter(|_| self.fewest == Fewest::Moves)
            .unwrap_or(self.total)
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
