//! What the page draws of a grid.

use super::found::{self, Found};
use super::game::{Button, Cells, Game, cells};
use alloff::lights::Goal;
use alloff_app::lights::drawing::Tiling;
use alloff_app::spec::Wrap;
use alloff_app::words::page::Verdict;
use alloff_app::{Result, Runner};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename = "LightsView", rename_all = "camelCase")]
pub struct View {
    /// The name of the known game that this is.
    game: Option<String>,
    /// Until the goal is met, the verdict comes from a search.
    solved: Option<Verdict>,
    rows: usize,
    columns: usize,
    states: u8,
    /// What each state is called.
    labels: Vec<String>,
    cells: Cells,
    /// A rule's name, or `wired`.
    rule: String,
    tiling: Tiling,
    /// Whether the cells of a row are counted without its holes.
    hides_holes: bool,
    /// The name of the edges that are joined, or `none`.
    wrap: &'static str,
    /// `lit`, `unlit` or `any`.
    only: String,
    /// The cells whose buttons are dead, and those whose lights may end in any state.
    dead: Vec<usize>,
    free: Vec<usize>,
    /// A goal's name, or `board`.
    goal: &'static str,
    goal_cells: Option<Cells>,
    buttons: Vec<Button>,
    /// For each cell, the button that a tap on it presses. `None` if the buttons stand apart.
    button_at: Option<Vec<Option<usize>>>,
    light_names: Vec<String>,
    begun: bool,
    /// The answer, if it follows from the one before the action.
    found: Option<Found>,
}

/// `made` is the number of presses since the start, if it is known.
pub fn view(game: &Game, found: Option<Found>, made: Option<u64>, runner: &Runner) -> Result<View> {
    let button_at = |(cell, light): (usize, Option<u8>)| match game.buttons[..] {
        [] => light.map(|_| cell).filter(|cell| !game.dead.contains(cell)),
        _ => game.buttons.iter().position(|button| game.seat(button) == Some(cell)),
    };
    let puzzle = game.puzzle()?;
    let solved = match puzzle.is_solved(&game.as_lights(&game.board)?) {
        true if game.board != game.start => Some(Verdict::solved_in(made, found::par(game, runner))),
        true => Some(Verdict::solved()),
        false => None,
    };
    let labels = game.labels()?;
    Ok(View {
        game: game.known.clone(),
        labels: (0..labels.count()).map(|state| labels.label(state)).collect(),
        solved,
        rows: game.board.rows(),
        columns: game.board.columns(),
        states: game.board.states(),
        cells: cells(&game.board),
        rule: if game.is_wired() {
            "wired".to_owned()
        } else {
            game.spec.rule.clone().unwrap_or_default().to_string()
        },
        tiling: Tiling::of(&puzzle),
        hides_holes: game.hides_holes(),
        wrap: game.spec.wrap.map_or("none", Wrap::name),
        only: game.spec.only.map_or("any".to_owned(), |only| only.to_string()),
        dead: game.dead.iter().copied().collect(),
        free: game.free.iter().copied().collect(),
        goal: game.goal.name().unwrap_or("board"),
        goal_cells: if let Goal::Board(goal) = &game.goal {
            Some(cells(goal))
        } else {
            None
        },
        buttons: game.buttons.clone(),
        button_at: game
            .is_pressed_on_board()
            .then(|| cells(&game.board).into_iter().enumerate().map(button_at).collect()),
        found,
        light_names: game.light_names.clone(),
        begun: game.board != game.start,
    })
}
