//! The Lights Out tab: its positions, the actions on them, and the search for their presses.

mod action;
pub mod dials;
mod example;
mod found;
mod game;
mod known;
mod paste;
mod position;
mod reshape;
mod sheet;
mod sight;
mod view;

pub use action::Action;
pub use example::Example;
pub use found::{Found, Presses};
pub use game::{Button, cells};
pub use known::{KnownGame, games};
pub use paste::Paste;
pub use sheet::{Sheet, sheet};
pub use sight::{Look, Seen, SeenBoard, look};
pub use view::View;

use crate::json::parse;
use crate::link::Link;
use alloff_app::lesson::lights::{Method, why_not_shown};
use alloff_app::lesson::{self, Lesson};
use alloff_app::lights::PreparedSolver;
use alloff_app::lights::solve::Effort;
use alloff_app::{Result, Runner};
use dials::Dials;
use position::Position;

/// What the tab draws.
pub enum Shown {
    Grid(Box<View>),
    Dials(Box<dials::View>),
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
    let mut game = match Position::read(link)? {
        Position::Grid(game) => game,
        Position::Dials(mut dials) => {
            if let Some(action) = parse(action)? {
                dials.act(action)?;
            }
            return shown(&dials);
        }
    };
    let mut found = None;
    if let Some(action) = parse(action)? {
        let pressed = match action {
            Action::Press(button) => Some(button),
            _ => None,
        };
        if let Some(dials) = game.act(action, runner)? {
            return shown(&dials);
        }
        if let Some((known, button)) = known.zip(pressed) {
            found = Found::after_press(&game, known, button);
        }
    }
    let view = view::view(&game, found, made, runner)?;
    Ok((game.link()?, Shown::Grid(view.into())))
}

fn shown(dials: &Dials) -> Result<(Link, Shown)> {
    Ok((dials.link(), Shown::Dials(dials.view()?.into())))
}

pub fn solve(link: Link, runner: &Runner, show: impl Fn(Found)) -> Result<Found> {
    match Position::read(link)? {
        Position::Grid(game) => found::search(&game, runner, show),
        Position::Dials(dials) => dials::search(&dials, runner),
    }
}

/// The steps of a method, and all the methods that can be shown for the position. The first of those is the default.
pub fn lesson(link: Link, method: Option<Method>, runner: &Runner) -> Result<(Lesson, Vec<Method>)> {
    let (puzzle, start) = Position::read(link)?.puzzle_and_lights()?;
    let mut methods = Vec::from(Method::ALL);
    methods.retain(|&method| why_not_shown(&puzzle, method).is_none());
    let method = method
        .or(methods.first().copied())
        .unwrap_or(Method::usual_for(&puzzle));
    if let Some(lesson) = why_not_shown(&puzzle, method) {
        return Ok((lesson, methods));
    }
    let answer = PreparedSolver::new(&puzzle, runner)?.answer(start.into(), Effort::Fewest, runner)?;
    Ok((lesson::lights::lesson(&answer, method, runner)?, methods))
}
