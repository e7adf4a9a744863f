//! A Lights Out position on the page, and its link:
//! `lights?board=010/110&start=BOARD&states=3&rule=king&wrap=1&goal=on&buttons=MASK&only=lit`.
//! In place of a rule, each `button=NAME:1.2.2` lists the cells, from 1 in reading order, that a button advances, and each
//! `light=NAME` names a cell. With `states=1..4` the states are shown from 1, but the link still counts them from 0.

use crate::link::{Link, dotted, numbers, within};
use alloff::lights::{Board, Goal, Puzzle, Rule, Size, StateLabels, Wiring};
use alloff_app::Result;
use alloff_app::fault::{Amount, PageFault};
use alloff_app::load::Document;
use alloff_app::spec::{Boards, Ground, PuzzleSpec};
use alloff_app::value::Value;
use serde::Serialize;
use std::collections::BTreeSet;
use ts_rs::TS;

pub const MOST_SIDE: usize = 100;
/// The most cells and buttons in a wiring. The net of the Cube has 108 cells.
pub const MOST_WIRED: usize = 144;

/// A number for each cell in reading order, or `None` for a hole.
pub type Cells = Vec<Option<u8>>;

pub fn cells(board: &Board) -> Cells {
    (0..board.rows() * board.columns())
        .map(|i| board.get(i / board.columns(), i % board.columns()))
        .collect()
}

#[derive(Clone, Serialize, TS)]
pub struct Button {
    pub name: String,
    /// The cells that it advances, from 0, each once for every step.
    pub cells: Vec<usize>,
}

/// `board` with `change` applied to each cell and its number.
pub fn mapped(board: &Board, states: u8, change: impl Fn(usize, Option<u8>) -> Option<u8>) -> Result<Board> {
    let changed = cells(board).into_iter().enumerate().map(|(i, cell)| change(i, cell));
    Ok(Board::from_cells(board.rows(), board.columns(), states, changed)?)
}

/// The cells, from 0, that are not 0.
pub fn marked(board: &Board) -> BTreeSet<usize> {
    board
        .nonzero()
        .map(|(row, column, _)| row * board.columns() + column)
        .collect()
}

/// A goal as one with no free light, and its free cells.
pub fn goal_apart(goal: Goal) -> (Goal, BTreeSet<usize>) {
    match goal {
        Goal::Partial { board, free } => (Goal::Board(board), marked(&free)),
        whole => (whole, BTreeSet::new()),
    }
}

/// A button for each light of a grid that has one, numbered like its cell and wired as `puzzle` has it.
pub fn buttons_of_grid(puzzle: &Puzzle, board: &Board) -> Result<Vec<Button>> {
    let dark = mapped(board, board.states(), |_, value| value.and(Some(0)))?;
    let columns = board.columns();
    within(board.rows() * columns, 1..=MOST_WIRED, Amount::Wired)?;
    let button = |cell: usize| {
        let reached = puzzle.press(&dark, cell / columns, cell % columns)?;
        Ok(Button {
            name: (cell + 1).to_string(),
            cells: reached
                .nonzero()
                .map(|(row, column, _)| row * columns + column)
                .collect(),
        })
    };
    cells(&dark)
        .iter()
        .enumerate()
        .filter(|(cell, light)| light.is_some() && !puzzle.is_dead(cell / columns, cell % columns))
        .map(|(cell, _)| button(cell))
        .collect()
}

pub struct Game {
    pub board: Board,
    /// The board before any press.
    pub start: Board,
    /// It leaves out the goal and the dead buttons, which a person edits cell by cell. It has the states only if they
    /// do not count from 0.
    pub spec: PuzzleSpec,
    /// It is never partial, since the free cells are kept apart.
    pub goal: Goal,
    pub free: BTreeSet<usize>,
    pub dead: BTreeSet<usize>,
    /// If there are any, they take the place of the rules.
    pub buttons: Vec<Button>,
    pub light_names: Vec<String>,
    /// Whether the buttons are only those that were seen so far.
    pub is_learnt: bool,
    /// The name of the known game whose rules these are.
    pub known: Option<String>,
}

/// A link writes a stencil as a rule: `rule=stencil 111/101/111`.
fn spec_of(link: &mut Link) -> Result<PuzzleSpec> {
    if let Some(rule) = link.take("rule") {
        match rule.strip_prefix("stencil ") {
            Some(stencil) => link.add("stencil", stencil),
            None => link.add("rule", &rule),
        }
    }
    link.take_options()
}

impl Game {
    pub fn read(mut link: Link) -> Result<Self> {
        let labels = link.take_states()?;
        let states = labels.count();
        let board = Board::parse(
            &link.take("board").ok_or(PageFault::BadField { name: "board" })?,
            states,
        )?;
        let mut spec = spec_of(&mut link)?;
        if spec.states.is_some() {
            return Err(PageFault::BadField { name: "states" }.into());
        }
        if spec.mechanism_over(None).is_some() {
            return Err(PageFault::Mechanism.into());
        }
        let Boards {
            goal, stencil, mask, ..
        } = spec.stored_boards(&StateLabels::new(states)?)?;
        spec = PuzzleSpec {
            states: Some(labels).filter(|labels| !labels.is_plain()),
            rule: stencil.map(Rule::Stencil).or(spec.rule),
            goal: None,
            stencil: None,
            buttons: None,
            ..spec
        };
        let (goal, free) = goal_apart(goal.unwrap_or_default());
        let masked = PuzzleSpec::default().puzzle(
            Ground::Board(&board),
            Boards {
                mask,
                ..Boards::default()
            },
        )?;
        let is_dead = |cell: &usize| masked.is_dead(cell / board.columns(), cell % board.columns());
        let button = |text: &String| {
            let (name, cells) = text.rsplit_once(':').ok_or(PageFault::BadField { name: "button" })?;
            let cells = numbers(cells, 1..=board.rows() * board.columns(), Amount::Light)?;
            Ok(Button {
                name: name.to_owned(),
                cells: cells.iter().map(|cell| cell - 1).collect(),
            })
        };
        let game = Self {
            start: link
                .take("start")
                .map_or(Ok(board.clone()), |text| Board::parse(&text, states))?,
            spec,
            goal,
            free,
            dead: (0..board.rows() * board.columns()).filter(is_dead).collect(),
            buttons: link.take_all("button").iter().map(button).collect::<Result<_>>()?,
            light_names: link.take_all("light"),
            is_learnt: link.take_flag("seen")?,
            known: link.take_game()?.map(|preset| preset.name),
            board,
        };
        link.finish()?;
        game.puzzle().map(|_| game)
    }

    pub fn link(&self) -> Result<Link> {
        let written = |option, line| Document {
            option,
            value: Value::Text(line),
        };
        let goal = self.whole_goal(|board| Ok(board.clone()))?;
        // A link leaves out whatever has its default.
        let spec = PuzzleSpec {
            states: Some(self.labels()?).filter(|labels| *labels != StateLabels::default()),
            rule: self.spec.rule.clone().filter(|rule| *rule != Rule::default()),
            buttons: self.mask()?.map(|mask| written("buttons", mask.to_line())),
            goal: (goal != Goal::Off).then(|| written("goal", goal.to_line())),
            ..self.spec.clone()
        };
        let button = |button: &Button| format!("{}:{}", button.name, dotted(button.cells.iter().map(|cell| cell + 1)));
        Ok(Link::new("lights")
            .with("game", &self.known)
            .with("board", [self.board.to_line()])
            .with("start", (self.start != self.board).then(|| self.start.to_line()))
            .with_options::<PuzzleSpec>(spec.values())
            .with("button", self.buttons.iter().map(button))
            .with("light", &self.light_names)
            .with("seen", (self.is_learnt && self.is_wired()).then_some(1)))
    }

    /// What the states are called.
    pub fn labels(&self) -> Result<StateLabels> {
        match &self.spec.states {
            Some(labels) => Ok(labels.clone()),
            None => Ok(StateLabels::new(self.board.states())?),
        }
    }

    /// A board with 0 for each dead button, if there is one.
    fn mask(&self) -> Result<Option<Board>> {
        let mask = || {
            mapped(&self.board, 2, |cell, light| {
                light.map(|_| u8::from(!self.dead.contains(&cell)))
            })
        };
        (!self.dead.is_empty()).then(mask).transpose()
    }

    /// The goal with its free lights, and with each of its boards changed.
    fn whole_goal(&self, change: impl Fn(&Board) -> Result<Board>) -> Result<Goal> {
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
        self.puzzle_with(|cell| cell.to_string())
    }

    /// The same, with the names that the page shows, which must then differ.
    pub fn puzzle_to_draw(&self) -> Result<Puzzle> {
        self.puzzle_with(|cell| self.name_of(cell))
    }

    fn puzzle_with(&self, name_of: impl Fn(usize) -> String) -> Result<Puzzle> {
        within(self.board.rows().max(self.board.columns()), 1..=MOST_SIDE, Amount::Side)?;
        let cells = cells(&self.board);
        let goal = Some(self.whole_goal(|board| Ok(board.clone()))?);
        let grid = self.spec.puzzle(
            Ground::Board(&self.board),
            Boards {
                goal,
                mask: self.mask()?,
                ..Boards::default()
            },
        )?;
        if !grid.fits(&self.start) {
            return Err(PageFault::BadField { name: "start" }.into());
        }
        if ![0, cells.len()].contains(&self.light_names.len()) {
            return Err(PageFault::BadField { name: "light" }.into());
        }
        if !self.is_wired() {
            return Ok(grid);
        }
        if self.spec.only.is_some() || !self.dead.is_empty() {
            return Err(PageFault::BadField { name: "button" }.into());
        }
        within(cells.len().max(self.buttons.len()), 1..=MOST_WIRED, Amount::Wired)?;
        let name = |cell: usize| cells[cell].map(|_| name_of(cell));
        let mut wiring = Wiring::new(self.board.states(), (0..cells.len()).filter_map(name))?;
        for button in &self.buttons {
            wiring.add_button(&button.name, button.cells.iter().filter_map(|&cell| name(cell)))?;
        }
        let mut numbers = 0..;
        let lights = cells.iter().map(|cell| cell.and_then(|_| numbers.next())).collect();
        let size = Size {
            rows: self.board.rows(),
            columns: self.board.columns(),
        };
        let links = Puzzle::wired(
            wiring.with_layout(size, lights)?,
            self.whole_goal(|board| self.as_lights(board))?,
        )?;
        PuzzleSpec {
            rule: None,
            wrap: None,
            ..self.spec.clone()
        }
        .puzzle(Ground::Links(links), Boards::default())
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
