//! The known games on the page: the list of them, and the position in which each opens.

use super::position::{Button, Position, ShownAs, buttons_of_grid, mapped};
use alloff::lights::{Board, Goal, Puzzle};
use alloff_app::lights::Request;
use alloff_app::lights::preset::{self, Preset};
use alloff_app::lights::request::StartOptions;
use alloff_app::option::{Arguments, Options};
use alloff_app::value::Value;
use alloff_app::voice::Phrase;
use alloff_app::{Front, Result, Runner, Sentence};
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

/// The puzzle of a preset, and a board of it. `given` is an option that completes it, such as its size.
fn puzzle_of(preset: &Preset, given: Option<(&str, Value)>) -> Result<(Puzzle, Board)> {
    let given = Vec::from_iter(given.map(|(option, value)| (option.to_owned(), value)));
    let mut arguments = Arguments::of_keywords(Front::Page, StartOptions::GROUP.on(Front::Page), given)?;
    let request = Request::under_preset(preset.clone(), &mut arguments)?;
    let (puzzle, board) = request.load(&Runner::unwatched())?.with_board()?;
    Ok((puzzle, Board::clone(&board)))
}

/// A game at its goal, from which the person copies their own lights.
pub fn opening(preset: Preset) -> Result<Position> {
    let is_of_dials = preset.needs_matrix || preset.is_shown_as_dials;
    let given = if preset.needs_matrix || (is_of_dials && !preset.has_fixed_size()) {
        let steps = usual_steps(Some(&preset), preset.lights_of_matrix().unwrap_or(USUAL_SIDE))?;
        let row = |steps: Vec<i64>| Value::from_iter(steps.into_iter().map(Value::Small));
        Some(("matrix", steps.into_iter().map(row).collect()))
    } else {
        (!preset.has_fixed_size()).then_some(("size", Value::Small(USUAL_SIDE as i64)))
    };
    let (puzzle, shape) = puzzle_of(&preset, given)?;
    Position::of_game(&puzzle, &at_goal(&puzzle, &shape)?, Some(preset))
}

/// The board that a preset's wiring comes with.
pub fn example(name: &str) -> Result<Position> {
    let (puzzle, start) = Preset::named(name)?.wiring.expect("an example's preset has a wiring");
    Position::of(&puzzle, &start, ShownAs::Grid).map(with_numbered_cells)
}

/// For each of some dials' own buttons, its steps before the person enters any: those of the game's rule if it has
/// one, and otherwise one step of that dial alone.
fn usual_steps(preset: Option<&Preset>, lights: usize) -> Result<Vec<Vec<i64>>> {
    let Some(preset) = preset.filter(|preset| preset.is_shown_as_dials && !preset.needs_matrix) else {
        let alone = |button| (0..lights).map(|light| i64::from(light == button)).collect();
        return Ok((0..lights).map(alone).collect());
    };
    let (line, board) = puzzle_of(preset, Some(("size", Value::Text(format!("1x{lights}")))))?;
    Ok(buttons_of_grid(&line, &board)?
        .into_iter()
        .map(|button| button.steps)
        .collect())
}

impl Position {
    /// A puzzle as the page shows it, which for a known game is as that game has it.
    pub fn of_game(puzzle: &Puzzle, start: &Board, known: Option<Preset>) -> Result<Self> {
        let is_of_dials = known
            .as_ref()
            .is_some_and(|preset| preset.needs_matrix || preset.is_shown_as_dials);
        let shown_as = if is_of_dials {
            ShownAs::Dials
        } else {
            ShownAs::suiting(puzzle)
        };
        let position = Self::of(puzzle, start, shown_as)?;
        Ok(match known {
            Some(_) => Self {
                known,
                ..with_numbered_cells(position)
            },
            None => position,
        })
    }

    /// A button for each dial, by its name, with the steps that it has before the person enters any.
    pub fn usual_buttons(&self) -> Result<Vec<Button>> {
        let button = |(light, steps)| Button {
            name: self.name_of(light),
            steps,
        };
        let steps = usual_steps(self.known.as_ref(), self.board.columns())?;
        Ok(steps.into_iter().enumerate().map(button).collect())
    }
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
fn with_numbered_cells(position: Position) -> Position {
    if !position.is_pressed_on_board() {
        return position;
    }
    let numbered = |button: &Button| {
        Some(Button {
            name: (position.seat(button)? + 1).to_string(),
            ..button.clone()
        })
    };
    Position {
        buttons: position.buttons.iter().filter_map(numbered).collect(),
        light_names: Vec::new(),
        ..position
    }
}
