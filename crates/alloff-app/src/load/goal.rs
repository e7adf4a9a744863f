//! A goal board, in which `?` is any state.

use super::board::{Format, Loaded, Loader};
use super::input::Input;
use super::shape::is_flat;
use super::{json, labels, printed, wired};
use crate::fault::{Origin, Result, Within};
use alloff::lights::{Board, Goal, Wiring};

const QUERIES: [char; 2] = ['?', '？'];

/// The text of an input with a `?` in it, or else the input.
fn queried(mut input: Input) -> Result<std::result::Result<String, Input>> {
    if input.is_given() || Format::of(&mut input)? != Format::Text {
        return Ok(Err(input));
    }
    let (origin, text) = (input.origin.clone(), input.text()?);
    Ok(if text.lines().any(|line| labels::without_comment(line).contains(QUERIES)) {
        Ok(text)
    } else {
        Err(Input::typed(origin, text))
    })
}

fn mapped(goal: Goal, change: impl Fn(Board) -> Result<Board>) -> Result<Goal> {
    Ok(match goal {
        Goal::Board(board) => Goal::Board(change(board)?),
        Goal::Partial { board, free } => Goal::Partial { board: change(board)?, free: change(free)? },
        named => named,
    })
}

/// For a form in which `?` is a value among keys: the lights that differ when it is read as 0 and as 1 are free.
fn read_both_ways(text: &str, mut read: impl FnMut(&str) -> Result<Board>) -> Result<Goal> {
    let with = |digit| text.replace("\"?\"", digit).replace(QUERIES, digit);
    let (board, other) = (read(&with("0"))?, read(&with("1"))?);
    let cells = (0..board.rows() * board.columns()).map(|cell| (cell / board.columns(), cell % board.columns()));
    let differs = cells.map(|(row, column)| Some(u8::from(board.get(row, column) != other.get(row, column))));
    Ok(Goal::Partial { free: Board::from_cells(board.rows(), board.columns(), 2, differs)?, board })
}

impl Loader<'_> {
    /// `None` if the input is a wiring.
    pub fn goal(&mut self, input: Input) -> Result<Option<Goal>> {
        let origin = input.origin.clone();
        match queried(input)? {
            Ok(text) => self.queried_goal(&text, &origin).map(Some).within(&origin),
            Err(input) => {
                Ok(if let Loaded::Board(board) = self.load(input)? { Some(Goal::Board(board)) } else { None })
            }
        }
    }

    fn queried_goal(&mut self, text: &str, origin: &Origin) -> Result<Goal> {
        if json::has_keys(text) {
            return read_both_ways(text, |text| self.text(text, origin).map(Loaded::into_board));
        }
        let text = labels::bare(text);
        let text = printed::without_prose(&text);
        let goal = self.reader.read_goal(&text)?;
        mapped(goal, |board| {
            let is_flat = is_flat(&board, &text);
            self.shaped(board, is_flat)
        })
    }

    /// The goal of a wiring, apart from its file.
    pub fn goal_of(&mut self, wiring: &Wiring, input: Input) -> Result<Goal> {
        let origin = input.origin.clone();
        let text = match queried(input)? {
            Ok(text) => text,
            Err(input) => return self.lights_of(wiring, input).map(Goal::Board),
        };

        match wired::by_name(&text, wiring) {
            // Some name has a `?` in it.
            Some(Ok(board)) => Ok(Goal::Board(board)),
            Some(Err(_)) => read_both_ways(&text, |text| self.lights_of(wiring, Input::typed(origin.clone(), text))),
            None => mapped(self.reader.read_goal(&printed::without_prose(&text)).within(&origin)?, |board| {
                wired::from_board(&board, wiring)
            }),
        }
        .within(&origin)
    }
}
