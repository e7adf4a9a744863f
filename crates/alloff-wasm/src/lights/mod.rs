//! The Lights Out tab: its positions, the actions on them, and the search for their presses.

mod action;
pub mod dials;
mod example;
mod found;
mod known;
mod paste;
mod position;
mod reshape;
mod saved;
mod sheet;
mod sight;
mod view;

pub use action::Action;
pub use example::Example;
pub use found::{Found, Presses};
pub use known::{KnownGame, games};
pub use paste::Paste;
pub use position::{Button as DialsButton, cells};
pub use sheet::{Sheet, sheet};
pub use sight::{Look, Seen, SeenBoard, look};
pub use view::{Button, View};

use crate::json::parse;
use crate::link::Link;
use alloff::Effort;
use alloff_app::lesson::lights::{Method, why_not_shown};
use alloff_app::lesson::{self, Lesson};
use alloff_app::lights::PreparedSolver;
use alloff_app::{Result, Runner};
use position::{Position, ShownAs};

/// What the page draws of a position.
pub enum Shown {
    Grid(Box<View>),
    Dials(Box<dials::View>),
}

/// A link with no field opens the toy.
fn open(link: Link) -> Result<Position> {
    if link.is_bare() {
        Example::Toy.game()
    } else {
        Position::read(link)
    }
}

/// `action` is JSON, and is `null` for none. `known` are the presses that the page shows, and `made` is the number of
/// presses since the start.
pub fn answer(
    link: Link,
    action: &str,
    known: Option<Presses>,
    made: Option<u64>,
    runner: &Runner,
) -> Result<(Link, Shown)> {
    let mut position = open(link)?;
    // A link that was kept must open, though its board is not of the game that it names.
    position
        .known
        .take_if(|preset| preset.check_shape(&position.board).is_err());
    let mut found = None;
    if position.shown_as == ShownAs::Dials {
        if let Some(action) = parse(action)? {
            position.act_on_dials(action, runner)?;
        }
    } else if let Some(action) = parse(action)? {
        let pressed = match action {
            Action::Press(button) => Some(button),
            _ => None,
        };
        position.act(action, runner)?;
        if let Some((known, button)) = known.zip(pressed) {
            found = Found::after_press(&position, known, button);
        }
    }
    if let Some(preset) = &position.known {
        preset.check_shape(&position.board)?;
    }
    let shown = match position.shown_as {
        ShownAs::Grid => Shown::Grid(view::view(&position, found, made, runner)?.into()),
        ShownAs::Dials => Shown::Dials(dials::View::of(&position, runner)?.into()),
    };
    Ok((position.link()?, shown))
}

pub fn solve(link: Link, runner: &Runner, show: impl Fn(Found)) -> Result<Found> {
    found::search(&open(link)?, runner, show)
}

/// The steps of a method, and all the methods that can be shown for the position. The first of those is the default.
pub fn lesson(link: Link, method: Option<Method>, runner: &Runner) -> Result<(Lesson, Vec<Method>)> {
    let position = open(link)?;
    let puzzle = position.puzzle()?;
    let start = position.as_lights(&position.board)?;
    let mut methods = Vec::from(Method::ALL);
    methods.retain(|&method| why_not_shown(&puzzle, method).is_none());
    let method = method
        .or(methods.first().copied())
        .unwrap_or(Method::usual_for(&puzzle));
    if let Some(lesson) = why_not_shown(&puzzle, method) {
        return Ok((lesson, methods));
    }
    let answer = PreparedSolver::new(&puzzle, runner)?.answer(start.into(), Effort::Fewest, runner, None)?;
    Ok((lesson::lights::lesson(&answer, method, runner)?, methods))
}
