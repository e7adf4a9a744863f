//! A goal board, in which `?` is any state.

use super::board::{Loaded, Loader};
use super::document::{Contents, Document};
use super::format::Format;
use super::input::Input;
use super::node::has_keys;
use super::tree::Tree;
use super::written::Written;
use super::{labels, wired};
use crate::fault::{Origin, Result, Within};
use crate::value::Value;
use alloff::lights::{Board, Goal, StateLabels, Wiring};

const QUERIES: [char; 2] = ['?', '？'];

/// A goal as it was given, by whether it has a `?` in it.
enum GoalInput<'a> {
    QueriedText(String),
    QueriedValue(&'a Value),
    File(Input),
    Value,
}

fn has_query(value: &Value) -> bool {
    value.has(&|part| match part {
        Value::Text(text) => text.contains(QUERIES),
        Value::Map(entries) => entries.iter().any(|(_, value)| has_query(value)),
        _ => false,
    })
}

impl<'a> GoalInput<'a> {
    fn of(contents: Contents<'a>) -> Result<Self> {
        let mut input = match contents {
            Contents::Value(value) if has_query(value) => return Ok(Self::QueriedValue(value)),
            Contents::Value(_) => return Ok(Self::Value),
            Contents::Bytes(input) => input,
        };
        if Format::of(&mut input)? != Format::Text {
            return Ok(Self::File(input));
        }
        let origin = input.origin.clone();
        let text = input.text()?;
        let is_queried = text.lines().any(|line| labels::without_comment(line).contains(QUERIES));
        Ok(if is_queried {
            Self::QueriedText(text)
        } else {
            Self::File(Input::typed(origin, text))
        })
    }
}

fn mapped(goal: Goal, change: impl Fn(Board) -> Result<Board>) -> Result<Goal> {
    Ok(match goal {
        Goal::Board(board) => Goal::Board(change(board)?),
        Goal::Partial { board, free } => Goal::Partial {
            board: change(board)?,
            free: change(free)?,
        },
        named => named,
    })
}

/// `read` gives the lights with each `?` as the state with a number. Those that differ between the first two states are
/// free.
fn read_twice(labels: &StateLabels, mut read: impl FnMut(i64) -> Result<Board>) -> Result<Goal> {
    let board = read(labels.number(0))?;
    let other = read(labels.number(1))?;
    let cells = (0..board.rows() * board.columns()).map(|cell| (cell / board.columns(), cell % board.columns()));
    let differs = cells.map(|(row, column)| Some(u8::from(board.get(row, column) != other.get(row, column))));
    Ok(Goal::Partial {
        free: Board::from_cells(board.rows(), board.columns(), 2, differs)?,
        board,
    })
}

/// For a text in which `?` is a value among keys, with or without quotes.
fn with_state(text: &str, state: i64) -> String {
    let digit = state.to_string();
    text.replace("\"?\"", &digit).replace(QUERIES, &digit)
}

impl Loader<'_> {
    /// `None` if the document is a wiring.
    pub fn goal(&mut self, document: &Document) -> Result<Option<Goal>> {
        let origin = document.origin();
        let loaded = match GoalInput::of(document.open(self.host)?)? {
            GoalInput::QueriedText(text) => return self.queried_text(&text, &origin).map(Some).within(&origin),
            GoalInput::QueriedValue(value) => return self.queried_value(value).map(Some).within(&origin),
            GoalInput::File(input) => self.load_input(input)?,
            GoalInput::Value => self.load(document)?,
        };
        Ok(if let Loaded::Board(board) = loaded {
            Some(Goal::Board(board))
        } else {
            None
        })
    }

    fn queried_text(&mut self, text: &str, origin: &Origin) -> Result<Goal> {
        if has_keys(text) {
            return read_twice(&self.labels(), |state| {
                self.text(&with_state(text, state), origin).map(Loaded::into_board)
            });
        }
        self.shaped_goal(&labels::bare(text).as_str().into())
    }

    fn queried_value(&mut self, value: &Value) -> Result<Goal> {
        if let Value::Map(_) = value {
            return self.shaped_goal(&self.find_only_board(Tree::of_value(value))?.board);
        }
        self.shaped_goal(&value.into())
    }

    fn shaped_goal(&mut self, written: &Written) -> Result<Goal> {
        mapped(written.read_goal(&mut self.reader)?, |board| {
            self.shaped_as_written(board, written)
        })
    }

    /// The goal of a wiring, apart from its file.
    pub fn goal_of(&mut self, wiring: &Wiring, document: &Document) -> Result<Goal> {
        match GoalInput::of(document.open(self.host)?)? {
            GoalInput::File(input) => self.lights_in_file(wiring, input).map(Goal::Board),
            GoalInput::Value => self.lights_of(wiring, document).map(Goal::Board),
            GoalInput::QueriedText(text) => match wired::by_name(&text, wiring) {
                // Some name has a `?` in it.
                Some(Ok(board)) => Ok(Goal::Board(board)),
                Some(Err(_)) => read_twice(wiring.state_labels(), |state| {
                    self.written_lights(wiring, &with_state(&text, state).as_str().into())
                }),
                None => self.drawn_goal_of(wiring, &text.as_str().into()),
            },
            GoalInput::QueriedValue(value) => match wired::table_of(value) {
                Some(lights) => queried_table(lights, wiring),
                None => self.drawn_goal_of(wiring, &value.into()),
            },
        }
        .within(&document.origin())
    }

    fn drawn_goal_of(&mut self, wiring: &Wiring, written: &Written) -> Result<Goal> {
        mapped(written.read_goal(&mut self.reader)?, |board| {
            wired::from_board(&board, wiring)
        })
    }
}

fn queried_table(lights: &[(String, Value)], wiring: &Wiring) -> Result<Goal> {
    // Some state's name may have a `?` in it.
    wired::from_table(lights, wiring).map(Goal::Board).or_else(|_| {
        read_twice(wiring.state_labels(), |state| {
            let settled = |(name, value): &(String, Value)| match value {
                Value::Text(text) if text.trim().parse().is_ok_and(|sign| QUERIES.contains(&sign)) => {
                    (name.clone(), Value::Small(state))
                }
                _ => (name.clone(), value.clone()),
            };
            wired::from_table(&Vec::from_iter(lights.iter().map(settled)), wiring)
        })
    })
}
