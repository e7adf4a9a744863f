//! The known games on the page: the list of them, and the position in which each opens.

use super::position::{Button, Position, ShownAs, mapped};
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
    /// Whether its lights may be given as a scramble.
    takes_scramble: bool,
}

pub fn games() -> Vec<KnownGame> {
    let listed = |preset: Preset| KnownGame {
        title: Phrase::new(|voice| preset.title.say(voice)),
        about: Phrase::new(|voice| preset.about.say(voice)),
        has_fixed_size: preset.has_fixed_size(),
        takes_scramble: preset.is_clock,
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

/// A game at its goal, from which the person copies their own lights. Links that differ from puzzle to puzzle are unknown.
pub fn opening(preset: Preset) -> Result<Position> {
    let given = if preset.needs_links {
        let buttons = 1..=preset.count_of_lights().unwrap_or(USUAL_SIDE);
        let to_itself = buttons.map(|button| format!("{button}: {button};"));
        Some(("links", Value::Text(to_itself.collect())))
    } else {
        (!preset.has_fixed_size()).then_some(("size", Value::Small(USUAL_SIDE as i64)))
    };
    let (puzzle, shape) = puzzle_of(&preset, given)?;
    let needs_links = preset.needs_links;
    let mut position = Position::of_game(&puzzle, &at_goal(&puzzle, &shape)?, Some(preset))?;
    if needs_links {
        position.forget_links();
    }
    Ok(position)
}

/// The board that a preset's wiring comes with.
pub fn example(name: &str) -> Result<Position> {
    let preset = Preset::named(name)?;
    let (puzzle, start) = preset.wiring.clone().expect("an example's preset has a wiring");
    Position::of_game(&puzzle, &start, Some(preset))
}

impl Position {
    /// A puzzle as the page shows it, which for a known game is as that game has it.
    pub fn of_game(puzzle: &Puzzle, start: &Board, known: Option<Preset>) -> Result<Self> {
        let is_of_dials = known
            .as_ref()
            .is_some_and(|preset| preset.needs_links || preset.is_shown_as_dials);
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

    /// The buttons of dials whose link lists none. Each moves its own dial, and in a game that is a line, its neighbours.
    pub fn usual_buttons(&self) -> Vec<Button> {
        let reach = usize::from(self.known.as_ref().is_some_and(|preset| preset.is_shown_as_dials));
        let lights = 0..self.board.columns();
        let button = |button: usize| Button {
            name: self.name_of(button),
            steps: Vec::from_iter(lights.clone().map(|light| i64::from(light.abs_diff(button) <= reach))),
        };
        lights.clone().map(button).collect()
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
