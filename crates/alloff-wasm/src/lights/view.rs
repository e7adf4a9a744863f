//! What the page draws of a grid.

use super::found::{self, Found};
use super::position::{Cells, Position, cells};
use alloff::lights::Goal;
use alloff_app::lights::drawing::Tiling;
use alloff_app::spec::Wrap;
use alloff_app::words::page::Verdict;
use alloff_app::{Result, Runner};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct Button {
    name: String,
    /// The cells that it advances, from 0, each once for every step.
    cells: Vec<usize>,
}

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
    /// Whether each row is drawn as a column.
    is_shown_as_columns: bool,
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
pub fn view(position: &Position, found: Option<Found>, made: Option<u64>, runner: &Runner) -> Result<View> {
    let button_at = |(cell, light): (usize, Option<u8>)| match position.buttons[..] {
        [] => light.map(|_| cell).filter(|cell| !position.dead.contains(cell)),
        _ => position
            .buttons
            .iter()
            .position(|button| position.seat(button) == Some(cell)),
    };
    let puzzle = position.puzzle()?;
    let solved = match puzzle.is_solved(&position.as_lights(&position.board)?) {
        true if position.board != position.start => Some(Verdict::solved_in(made, found::par(position, runner))),
        true => Some(Verdict::solved()),
        false => None,
    };
    let labels = position.labels()?;
    Ok(View {
        game: position.known.as_ref().map(|preset| preset.name.clone()),
        labels: (0..labels.count()).map(|state| labels.label(state)).collect(),
        solved,
        rows: position.board.rows(),
        columns: position.board.columns(),
        states: position.board.states(),
        cells: cells(&position.board),
        rule: if position.is_wired() {
            "wired".to_owned()
        } else {
            position.spec.rule.clone().unwrap_or_default().to_string()
        },
        tiling: Tiling::of(&puzzle),
        hides_holes: position.hides_holes(),
        is_shown_as_columns: position.is_shown_as_columns(),
        wrap: position.spec.wrap.map_or("none", Wrap::name),
        only: position.spec.only.map_or("any".to_owned(), |only| only.to_string()),
        dead: position.dead.iter().copied().collect(),
        free: position.free.iter().copied().collect(),
        goal: position.goal.name().unwrap_or("board"),
        goal_cells: if let Goal::Board(goal) = &position.goal {
            Some(cells(goal))
        } else {
            None
        },
        buttons: position
            .buttons
            .iter()
            .map(|button| Button {
                name: button.name.clone(),
                cells: button.cells(),
            })
            .collect(),
        button_at: position
            .is_pressed_on_board()
            .then(|| cells(&position.board).into_iter().enumerate().map(button_at).collect()),
        found,
        light_names: position.light_names.clone(),
        begun: position.board != position.start,
    })
}
