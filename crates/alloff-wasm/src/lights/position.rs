//! A position of the Lights Out tab: a puzzle, its start and its board. A grid and a row of dials are two views of it.

use crate::link::within;
use alloff::lights::{Board, Goal, Puzzle, Report, Rule, Rules, Size, StateLabels, Wiring};
use alloff_app::Result;
use alloff_app::fault::{Amount, PageFault};
use alloff_app::lights::preset::Preset;
use alloff_app::lights::{drawing, matrix};
use alloff_app::spec::{Boards, Ground, PuzzleSpec, without_names};
use alloff_app::wording::Wording;
use serde::Serialize;
use std::collections::BTreeSet;
use ts_rs::TS;

pub const MOST_SIDE: usize = 100;
/// The most cells and buttons in a wiring. The net of the Cube has 108 cells.
pub const MOST_WIRED: usize = 144;
/// The table of dials has a column for each light and a row for each button, and a larger one could not be filled in.
pub const MOST_DIALS: usize = 24;
pub const MOST_BUTTONS_OF_DIALS: usize = 48;

/// A number for each cell in reading order, or `None` for a hole.
pub type Cells = Vec<Option<u8>>;

pub fn cells(board: &Board) -> Cells {
    (0..board.rows() * board.columns())
        .map(|i| board.get(i / board.columns(), i % board.columns()))
        .collect()
}

#[derive(Clone, Serialize, TS)]
#[ts(rename = "DialsButton")]
pub struct Button {
    pub name: String,
    /// How far it moves each cell. A negative number is backwards.
    pub steps: Vec<i64>,
}

impl Button {
    /// The cells that it advances, each once for every step. On a grid no step is backwards.
    pub fn cells(&self) -> Vec<usize> {
        let repeated = |(cell, &steps): (usize, &i64)| std::iter::repeat_n(cell, steps as usize);
        self.steps.iter().enumerate().flat_map(repeated).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ShownAs {
    Grid,
    /// One row, with a table of links.
    Dials,
}

impl ShownAs {
    /// Dials, if the puzzle is better shown so than as a grid of lamps, or can only be shown so.
    pub fn suiting(puzzle: &Puzzle) -> Self {
        let has_own_states = puzzle.states() > 2 && !puzzle.state_labels().is_plain();
        let is_short_row = |wiring: &Wiring| {
            wiring.layout().is_none()
                && wiring.lights().len() <= MOST_DIALS
                && wiring.buttons().len() <= MOST_BUTTONS_OF_DIALS
        };
        match puzzle.wiring() {
            Some(wiring) if wiring.check_known().is_err() => Self::Dials,
            Some(wiring) if puzzle.needs_moves() || (has_own_states && is_short_row(wiring)) => Self::Dials,
            _ => Self::Grid,
        }
    }

    /// Refuses more cells or buttons of a wiring than this view can hold.
    pub fn check_size(self, cells: usize, buttons: usize) -> Result<()> {
        if self == Self::Grid {
            return within(cells.max(buttons), 1..=MOST_WIRED, Amount::Wired).map(drop);
        }
        within(cells, 1..=MOST_DIALS, Amount::Dials)?;
        within(buttons, 1..=MOST_BUTTONS_OF_DIALS, Amount::Buttons).map(drop)
    }
}

/// `board` with `change` applied to each cell and its number.
pub fn mapped(board: &Board, states: u8, change: impl Fn(usize, Option<u8>) -> Option<u8>) -> Result<Board> {
    let changed = cells(board).into_iter().enumerate().map(|(i, cell)| change(i, cell));
    Ok(Board::from_cells(board.rows(), board.columns(), states, changed)?)
}

/// A name for one more light or button: the first number that would be its own or later, and that is not in use.
pub fn unused_name<'a>(others: impl ExactSizeIterator<Item = &'a String> + Clone) -> String {
    let is_unused = |name: &String| others.clone().all(|other| other != name);
    let mut numbers = (others.len() + 1..).map(|number| number.to_string());
    numbers.find(is_unused).unwrap_or_default()
}

/// The cells, from 0, that are not 0.
pub fn marked(board: &Board) -> BTreeSet<usize> {
    board
        .nonzero()
        .map(|(row, column, _)| row * board.columns() + column)
        .collect()
}

/// The cells, from 0, whose buttons are dead.
pub fn dead_cells(grid: &Puzzle) -> BTreeSet<usize> {
    let columns = grid.columns();
    (0..grid.rows() * columns)
        .filter(|cell| grid.is_dead(cell / columns, cell % columns))
        .collect()
}

/// A goal as one with no free light, and its free cells.
pub fn goal_apart(goal: Goal) -> (Goal, BTreeSet<usize>) {
    match goal {
        Goal::Partial { board, free } => (Goal::Board(board), marked(&free)),
        whole => (whole, BTreeSet::new()),
    }
}

/// The buttons of a puzzle that work, with their steps on the cells of `board`. Those of a grid are numbered like their
/// cells. `lights` has the place of each cell's light in the puzzle.
fn buttons_of(puzzle: &Puzzle, lights: &[Option<matrix::Cell>], shown_as: ShownAs) -> Result<Vec<Button>> {
    let button = |name: String, place: matrix::Cell| {
        let links: Vec<(matrix::Cell, i64)> = match puzzle.wiring().filter(|_| shown_as == ShownAs::Dials) {
            Some(wiring) => wiring
                .links(place.1)
                .map(|(light, steps)| ((0, light), steps))
                .collect(),
            None => matrix::reach(puzzle, place)?,
        };
        let steps_of = |light: &Option<_>| {
            links
                .iter()
                .find(|link| Some(link.0) == *light)
                .map_or(0, |link| link.1)
        };
        let steps = lights.iter().map(steps_of).collect();
        Ok(Button { name, steps })
    };
    let buttons = puzzle.wiring().map_or(0, |wiring| wiring.buttons().len());
    shown_as.check_size(lights.len(), buttons.max(1))?;
    if let Some(wiring) = puzzle.wiring() {
        let named = wiring.buttons().iter().enumerate();
        return named.map(|(place, name)| button(name.clone(), (0, place))).collect();
    }
    let places = lights
        .iter()
        .zip(1..)
        .filter_map(|(light, number)| Some((number, (*light)?)));
    let working = places.filter(|&(_, (row, column))| !puzzle.is_dead(row, column));
    working
        .map(|(number, place): (usize, _)| button(number.to_string(), place))
        .collect()
}

/// A button for each light of a grid that has one, numbered like its cell and wired as `puzzle` has it.
pub fn buttons_of_grid(puzzle: &Puzzle, board: &Board) -> Result<Vec<Button>> {
    let columns = board.columns();
    let place = |(cell, light): (usize, Option<u8>)| light.map(|_| (cell / columns, cell % columns));
    buttons_of(
        puzzle,
        &Vec::from_iter(cells(board).into_iter().enumerate().map(place)),
        ShownAs::Grid,
    )
}

pub struct Position {
    pub shown_as: ShownAs,
    pub board: Board,
    /// The board before any press.
    pub start: Board,
    /// It leaves out the goal and the dead buttons, which a person edits cell by cell. It has the states only if they
    /// have names or do not count from 0.
    pub spec: PuzzleSpec,
    /// It is never partial, since the free cells are kept apart.
    pub goal: Goal,
    pub free: BTreeSet<usize>,
    pub dead: BTreeSet<usize>,
    /// If there are any, they take the place of the rules.
    pub buttons: Vec<Button>,
    /// The places of the buttons whose links are not known. Only dials have any.
    pub unknown: BTreeSet<usize>,
    /// What the player has seen since the start, while some links are not known. Each has every light.
    pub reports: Vec<Report>,
    /// For each cell; or none, if the cells go by their numbers.
    pub light_names: Vec<String>,
    /// Whether the buttons are only those that were seen so far.
    pub is_learnt: bool,
    /// The known game whose rules these are.
    pub known: Option<Preset>,
}

impl Position {
    /// A board under the usual rules.
    pub fn plain(board: Board) -> Self {
        Self {
            shown_as: ShownAs::Grid,
            start: board.clone(),
            board,
            spec: PuzzleSpec::default(),
            goal: Goal::Off,
            free: BTreeSet::new(),
            dead: BTreeSet::new(),
            buttons: Vec::new(),
            unknown: BTreeSet::new(),
            reports: Vec::new(),
            light_names: Vec::new(),
            is_learnt: false,
            known: None,
        }
    }

    /// The position of a puzzle at its start. Only a wiring can be shown as dials.
    pub fn of(puzzle: &Puzzle, start: &Board, shown_as: ShownAs) -> Result<Self> {
        let is_grid = shown_as == ShownAs::Grid;
        if is_grid && puzzle.needs_moves() {
            return Err(PageFault::Mechanism.into());
        }
        let drawn = |board: &Board| {
            let drawn = drawing::lights(puzzle, board).filter(|_| is_grid);
            drawn.map_or_else(|| board.clone(), |drawn| drawn.into_owned())
        };
        let mut position = Self::plain(drawn(start));
        position.shown_as = shown_as;
        (position.goal, position.free) = goal_apart(match puzzle.goal() {
            Goal::Partial { board, free } => Goal::Partial {
                board: drawn(board),
                free: drawn(free),
            },
            Goal::Board(goal) => Goal::Board(drawn(goal)),
            named => named.clone(),
        });
        position.spec = PuzzleSpec::of(puzzle);
        if is_grid {
            // A mechanism that gets this far changes no answer.
            position.spec.both_ways = false;
            position.spec.fewest = None;
            position.spec.ends = None;
            position.set_labels(without_names(puzzle.state_labels()));
        } else {
            position.set_labels(puzzle.state_labels().clone());
        }
        match puzzle.wiring() {
            Some(wiring) => position.take_links(puzzle, wiring)?,
            None if puzzle.rules().is_none() => position.buttons = buttons_of_grid(puzzle, start)?,
            None => position.dead = dead_cells(puzzle),
        }
        Ok(position)
    }

    /// Takes a wiring's buttons, and the name of each cell. A gap in its layout has none.
    pub fn take_links(&mut self, puzzle: &Puzzle, wiring: &Wiring) -> Result<()> {
        let lights: Vec<Option<usize>> = match wiring.layout().filter(|_| self.shown_as == ShownAs::Grid) {
            Some(layout) => layout.lights.clone(),
            None => (0..wiring.lights().len()).map(Some).collect(),
        };
        let places = Vec::from_iter(lights.iter().map(|light| light.map(|light| (0, light))));
        self.buttons = buttons_of(puzzle, &places, self.shown_as)?;
        let name = |light: &Option<usize>| light.map(|light| wiring.lights()[light].clone()).unwrap_or_default();
        self.light_names = lights.iter().map(name).collect();
        self.unknown = (0..self.buttons.len())
            .filter(|&button| wiring.is_unknown(button))
            .collect();
        self.is_learnt |= wiring.is_learnt();
        Ok(())
    }

    pub fn set_labels(&mut self, labels: StateLabels) {
        self.spec.states = Some(labels).filter(|labels| !labels.is_plain());
    }

    /// Whether it is of a game in which each light is a button that moves itself.
    pub fn has_own_buttons(&self) -> bool {
        let is_square = self.shown_as == ShownAs::Dials && self.buttons.len() == self.board.columns();
        is_square && self.known.as_ref().is_some_and(|preset| preset.has_own_buttons)
    }

    pub fn wording(&self) -> Option<&Wording> {
        self.known.as_ref()?.wording.as_deref()
    }

    /// The links of a known game that always has the same ones.
    pub fn fixed_links(&self) -> Option<(&Puzzle, &Wiring)> {
        let (puzzle, _) = self.known.as_ref()?.wiring.as_ref()?;
        Some((puzzle, puzzle.wiring()?))
    }

    /// For each cell, the state in which its light must end, unless that is open.
    pub fn goal_cells(&self) -> Cells {
        let wanted = |(cell, light): (usize, Option<u8>)| match &self.goal {
            Goal::Off => light.and(Some(0)),
            Goal::On => light.and(Some(self.board.states() - 1)),
            Goal::Board(goal) if !self.free.contains(&cell) => goal.get(cell / goal.columns(), cell % goal.columns()),
            _ => None,
        };
        cells(&self.board).into_iter().enumerate().map(wanted).collect()
    }

    /// Sets a row's goal from such cells.
    pub fn set_goal_cells(&mut self, wanted: &[Option<u8>]) -> Result<()> {
        let states = wanted.iter().map(|state| state.or(Some(0)));
        self.goal = Goal::Board(Board::from_cells(1, wanted.len(), self.board.states(), states)?);
        self.free = (0..wanted.len()).filter(|&cell| wanted[cell].is_none()).collect();
        Ok(())
    }

    /// The state in which the goal has every light of a row, if it is one.
    pub fn goal_state(&self) -> Option<u8> {
        let wanted = self.goal_cells();
        wanted[0].filter(|_| wanted.iter().all(|state| *state == wanted[0]))
    }

    /// What the states are called.
    pub fn labels(&self) -> Result<StateLabels> {
        match &self.spec.states {
            Some(labels) => Ok(labels.clone()),
            None => Ok(StateLabels::new(self.board.states())?),
        }
    }

    /// A board with 0 for each dead button, if there is one.
    pub fn mask(&self) -> Result<Option<Board>> {
        let mask = || {
            mapped(&self.board, 2, |cell, light| {
                light.map(|_| u8::from(!self.dead.contains(&cell)))
            })
        };
        (!self.dead.is_empty()).then(mask).transpose()
    }

    /// The goal with its free lights, and with each of its boards changed.
    pub fn whole_goal(&self, change: impl Fn(&Board) -> Result<Board>) -> Result<Goal> {
        Ok(match &self.goal {
            Goal::Board(board) if self.free.is_empty() => Goal::Board(change(board)?),
            Goal::Board(board) => {
                let free = mapped(board, 2, |cell, light| {
                    light.map(|_| u8::from(self.free.contains(&cell)))
                })?;
                Goal::Partial {
                    board: change(board)?,
                    free: change(&free)?,
                }
            }
            named => named.clone(),
        })
    }

    pub fn is_wired(&self) -> bool {
        !self.buttons.is_empty()
    }

    /// Whether the board has holes that are not drawn, since they only give hexagons or triangles their outline.
    pub fn hides_holes(&self) -> bool {
        !self.is_wired() && matches!(self.spec.rule, Some(Rule::Hex | Rule::Triangle)) && self.board.holes() > 0
    }

    pub fn is_shown_as_columns(&self) -> bool {
        self.known.as_ref().is_some_and(|preset| preset.is_shown_as_columns)
    }

    /// A cell's name, or else its number from 1.
    pub fn name_of(&self, cell: usize) -> String {
        self.light_names
            .get(cell)
            .cloned()
            .unwrap_or_else(|| (cell + 1).to_string())
    }

    /// The light that has a button's name.
    pub fn seat(&self, button: &Button) -> Option<usize> {
        let cell = match self.light_names[..] {
            [] => button
                .name
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&cell| self.name_of(cell) == button.name),
            _ => self.light_names.iter().position(|name| *name == button.name),
        }?;
        self.board
            .get(cell / self.board.columns(), cell % self.board.columns())
            .map(|_| cell)
    }

    pub fn has_a_button_a_light(&self) -> bool {
        self.buttons.len() == cells(&self.board).iter().flatten().count()
            && self.buttons.iter().all(|button| self.seat(button).is_some())
    }

    /// Whether the lights are the buttons, as on Merlin. Otherwise the buttons stand apart, as levers do
    /// under one row of lamps.
    pub fn is_pressed_on_board(&self) -> bool {
        let are_all_named =
            !self.light_names.is_empty() && self.buttons.iter().all(|button| self.seat(button).is_some());
        !self.is_wired() || (self.board.rows() > 1 && (are_all_named || self.has_a_button_a_light()))
    }

    /// The puzzle, if the position makes sense.
    pub fn puzzle(&self) -> Result<Puzzle> {
        match self.shown_as {
            ShownAs::Grid => self.puzzle_with(|cell| cell.to_string()),
            ShownAs::Dials => self.puzzle_to_draw(),
        }
    }

    /// The same, with the names that the page shows, which must then differ.
    pub fn puzzle_to_draw(&self) -> Result<Puzzle> {
        self.puzzle_with(|cell| self.name_of(cell))
    }

    fn puzzle_with(&self, name_of: impl Fn(usize) -> String) -> Result<Puzzle> {
        within(self.board.rows().max(self.board.columns()), 1..=MOST_SIDE, Amount::Side)?;
        let cells = cells(&self.board);
        let goal = self.whole_goal(|board| Ok(board.clone()))?;
        if !Puzzle::grid(&self.board, Rules::default(), goal.clone())?.fits(&self.start) {
            return Err(PageFault::BadField { name: "start" }.into());
        }
        if ![0, cells.len()].contains(&self.light_names.len()) {
            return Err(PageFault::BadField { name: "light" }.into());
        }
        if !self.is_wired() {
            let boards = Boards {
                goal: Some(goal),
                mask: self.mask()?,
                ..Boards::default()
            };
            return self.spec.puzzle(Ground::Board(&self.board), boards);
        }
        if self.spec.only.is_some() || !self.dead.is_empty() {
            return Err(PageFault::BadField { name: "button" }.into());
        }
        self.shown_as.check_size(cells.len(), self.buttons.len())?;
        let names = Vec::from_iter(
            cells
                .iter()
                .enumerate()
                .map(|(cell, light)| light.map(|_| name_of(cell))),
        );
        let links = Puzzle::wired(self.wiring(&names)?, self.whole_goal(|board| self.as_lights(board))?)?;
        let spec = PuzzleSpec {
            rule: None,
            wrap: None,
            ..self.spec.clone()
        };
        spec.puzzle(Ground::Links(links), Boards::default())
    }

    /// `names` has that of each cell's light, or none for a hole.
    fn wiring(&self, names: &[Option<String>]) -> Result<Wiring> {
        let mut wiring = Wiring::new(self.board.states(), names.iter().flatten())?;
        for (button, Button { name, steps }) in self.buttons.iter().enumerate() {
            if self.unknown.contains(&button) {
                wiring.add_unknown_button(name)?;
                continue;
            }
            let links = names.iter().zip(steps).filter(|&(_, &steps)| steps != 0);
            wiring.add_button_with_steps(name, links.filter_map(|(light, &steps)| Some((light.as_ref()?, steps))))?;
        }
        if self.has_own_buttons() {
            return Ok(wiring.with_own_buttons(false)?);
        }
        if self.shown_as == ShownAs::Dials {
            return Ok(wiring);
        }
        let mut numbers = 0..;
        let lights = names.iter().map(|name| name.as_ref().and_then(|_| numbers.next()));
        let size = Size {
            rows: self.board.rows(),
            columns: self.board.columns(),
        };
        Ok(wiring.with_layout(size, lights.collect())?)
    }

    /// A board on the page as the puzzle's lights, which for a wiring are one row with no holes.
    pub fn as_lights(&self, board: &Board) -> Result<Board> {
        let lights: Cells = cells(board).into_iter().filter(Option::is_some).collect();
        Ok(if self.is_wired() {
            Board::from_cells(1, lights.len(), board.states(), lights)?
        } else {
            board.clone()
        })
    }

    /// The puzzle's lights as a board on the page.
    pub fn as_board(&self, lights: &Board) -> Result<Board> {
        let mut values = cells(lights).into_iter().flatten();
        let placed = cells(&self.board)
            .into_iter()
            .map(|cell| cell.and_then(|_| values.next()));
        Ok(Board::from_cells(
            self.board.rows(),
            self.board.columns(),
            lights.states(),
            placed,
        )?)
    }

    /// `board` after one press of a button, which on a grid is a cell.
    pub fn pressed(&self, board: &Board, button: usize) -> Result<Board> {
        let (row, column) = if self.is_wired() {
            (0, button)
        } else {
            (button / board.columns(), button % board.columns())
        };
        self.as_board(&self.puzzle()?.press(&self.as_lights(board)?, row, column)?)
    }
}
