//! The known games on the page: the list of them, and the position in which each opens.

use super::dials::Dials;
use super::game::{Button, Game, mapped};
use super::position::Position;
use alloff::lights::{Board, Goal, Puzzle, Size, Wiring};
use alloff_app::lights::matrix;
use alloff_app::lights::preset::{self, Preset};
use alloff_app::voice::Phrase;
use alloff_app::{Result, Sentence};
use serde::Serialize;
use ts_rs::TS;

/// A game of any size opens with this many rows and columns, or this many dials.
const USUAL_SIDE: usize = 5;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct KnownGame {
    name: String,
    title: Phrase,
    /// How to copy a board from the game.
    about: Phrase,
    has_fixed_size: bool,
}

pub fn games() -> Vec<KnownGame> {
    let listed = |preset: Preset| KnownGame {
        title: Phrase::new(|voice| preset.title.say(voice)),
        about: Phrase::new(|voice| preset.about.say(voice)),
        has_fixed_size: preset.has_fixed_size(),
        name: preset.name,
    };
    preset::known().map(listed).collect()
}

/// A game at its goal, from which the person copies their own lights.
pub fn opening(preset: Preset) -> Result<Position> {
    let is_of_dials = preset.needs_matrix || preset.is_shown_as_dials;
    let links = match preset.own_links()? {
        None if is_of_dials => Some(usual_links(&preset)?),
        own => own,
    };
    let (puzzle, shape) = match links {
        Some(links) => {
            let row = Board::off(1, links.columns(), links.states())?;
            (preset.on_links(links)?, row)
        }
        None => preset.on_grid(Size {
            rows: USUAL_SIDE,
            columns: USUAL_SIDE,
        })?,
    };
    let start = at_goal(&puzzle, &shape)?;
    if is_of_dials || Dials::suits(&puzzle) {
        return Ok(Position::Dials(Dials::of(&puzzle, &start, Some(preset))?.into()));
    }
    Ok(Position::Grid(Box::new(Game {
        known: Some(preset.name),
        ..with_numbered_cells(Game::with_own_links(&puzzle, start)?)
    })))
}

/// The board that a preset's wiring comes with.
pub fn example(name: &str) -> Result<Game> {
    let (puzzle, start) = Preset::named(name)?.wiring.expect("an example's preset has a wiring");
    Game::with_own_links(&puzzle, start).map(with_numbered_cells)
}

/// For each of some dials' own buttons, its steps before the person enters any: those of the game's rule if it has
/// one, and otherwise one step of that dial alone.
pub fn usual_steps(preset: Option<&Preset>, lights: usize) -> Result<Vec<Vec<i64>>> {
    let mut rows = vec![vec![0; lights]; lights];
    let Some(preset) = preset.filter(|preset| preset.is_shown_as_dials && !preset.needs_matrix) else {
        for (button, row) in rows.iter_mut().enumerate() {
            row[button] = 1;
        }
        return Ok(rows);
    };
    let (line, _) = preset.on_grid(Size {
        rows: 1,
        columns: lights,
    })?;
    for (button, row) in rows.iter_mut().enumerate() {
        for ((_, light), steps) in matrix::reach(&line, (0, button))? {
            row[light] = steps;
        }
    }
    Ok(rows)
}

fn usual_links(preset: &Preset) -> Result<Puzzle> {
    let lights = preset.lights_of_matrix().unwrap_or(USUAL_SIDE);
    let names = Vec::from_iter((1..=lights).map(|number| number.to_string()));
    let mut wiring = Wiring::new(preset.labels()?.count(), &names)?;
    for (name, steps) in names.iter().zip(usual_steps(Some(preset), lights)?) {
        wiring.add_button_with_steps(name, names.iter().zip(steps))?;
    }
    Ok(Puzzle::wired(wiring, Goal::Off)?)
}

fn at_goal(puzzle: &Puzzle, shape: &Board) -> Result<Board> {
    let state = match puzzle.goal() {
        Goal::Board(board) | Goal::Partial { board, .. } => return Ok(board.clone()),
        Goal::On => puzzle.states() - 1,
        _ => 0,
    };
    mapped(shape, puzzle.states(), |_, light| light.map(|_| state))
}

/// Where the lights are pressed on the board, their places show which is which, so they lose their names.
fn with_numbered_cells(game: Game) -> Game {
    if !game.is_pressed_on_board() {
        return game;
    }
    let numbered = |button: &Button| {
        Some(Button {
            name: (game.seat(button)? + 1).to_string(),
            ..button.clone()
        })
    };
    Game {
        buttons: game.buttons.iter().filter_map(numbered).collect(),
        light_names: Vec::new(),
        ..game
    }
}
