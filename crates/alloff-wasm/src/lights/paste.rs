//! Takes a pasted board, wiring file, Flip game or file of levels as the position.

use super::dials::Dials;
use super::game::{Button, Game, MOST_WIRED, buttons_of_grid, goal_apart};
use crate::link::within;
use alloff::ErrorKind;
use alloff::lights::{Board, Goal, Puzzle, Rules, Wiring};
use alloff::lights::{Rule, StateLabels};
use alloff_app::fault::{Amount, PageFault};
use alloff_app::host::Unwatched;
use alloff_app::levels::Pasted;
use alloff_app::lights::drawing;
use alloff_app::lights::preset::Preset;
use alloff_app::lights::request::note_holes;
use alloff_app::load::{Loaded, Reading};
use alloff_app::spec::{PuzzleSpec, without_names};
use alloff_app::{Result, Runner};
use serde::Deserialize;
use ts_rs::TS;

/// With this many states, any digit is a cell.
const DIGITS: u8 = 10;

#[derive(Deserialize, TS)]
pub struct Paste {
    text: String,
    lit: Option<char>,
    /// The field of a JSON file that holds the boards.
    field: Option<String>,
    /// Which of several boards, from 1.
    level: Option<usize>,
}

impl Game {
    /// Returns the dials, if the text holds those and not a grid.
    pub fn paste(
        &mut self,
        Paste {
            text,
            lit,
            field,
            level,
        }: Paste,
        runner: &Runner,
    ) -> Result<Option<Dials>> {
        let load = |labels, host| {
            let reading = Reading {
                states: Some(labels),
                centres_rows: self.spec.rule == Some(Rule::Hex),
                lit,
                field: field.clone(),
                ..Reading::default()
            };
            let pasted = Pasted {
                text: &text,
                reading,
                level: level.unwrap_or(1),
                shown: &self.board,
            };
            pasted.load(host)
        };
        let states = self.board.states();
        let digits = StateLabels::new(DIGITS)?;
        let may_need_more = states < DIGITS && self.spec.states.is_none();
        let loaded = load(self.labels()?, runner.host).map_err(|fault| match load(digits, &Unwatched) {
            Ok(Loaded::Board(board)) if may_need_more && fault.cause.kind() == ErrorKind::OutOfRange => {
                let highest = board.nonzero().map(|(_, _, state)| state).max().unwrap_or(0);
                PageFault::FewStates { highest, states }.into()
            }
            _ => fault,
        })?;
        match loaded {
            Loaded::Puzzle(puzzle, start) if Dials::suits(&puzzle) => {
                return Dials::of(&puzzle, &start, None).map(Some);
            }
            Loaded::Puzzle(puzzle, start) => *self = Self::with_own_links(&puzzle, start)?,
            Loaded::Board(board) => {
                note_holes(&board, runner);
                self.take_board(board)?;
            }
        }
        Ok(None)
    }

    /// A board of another shape drops the old wiring, goal board and dead buttons.
    pub fn take_board(&mut self, board: Board) -> Result<()> {
        if !Puzzle::grid(&self.board, Rules::default(), Goal::Off)?.fits(&board) {
            let goal = self.goal.name().and_then(Goal::from_name).unwrap_or_default();
            self.buttons = Vec::new();
            self.light_names = Vec::new();
            self.goal = goal;
            (self.free, self.dead) = Default::default();
            self.known
                .take_if(|name| Preset::named(name).is_ok_and(|preset| preset.has_fixed_size()));
        }
        self.spec.only = self.spec.only.filter(|_| board.states() == 2);
        self.spec.states.take_if(|labels| labels.count() != board.states());
        self.board = board;
        Ok(())
    }

    pub fn with_own_links(puzzle: &Puzzle, start: Board) -> Result<Self> {
        if puzzle.needs_moves() {
            return Err(PageFault::Mechanism.into());
        }
        let drawn =
            |board: &Board| drawing::lights(puzzle, board).map_or_else(|| board.clone(), |drawn| drawn.into_owned());
        let (buttons, light_names) = match puzzle.wiring() {
            Some(wiring) => named(wiring)?,
            // A level of a pack.
            None if puzzle.rules().is_some() => Default::default(),
            None => (buttons_of_grid(puzzle, &start)?, Vec::new()),
        };
        let (goal, free) = goal_apart(match puzzle.goal() {
            Goal::Partial { board, free } => Goal::Partial {
                board: drawn(board),
                free: drawn(free),
            },
            Goal::Board(goal) => Goal::Board(drawn(goal)),
            named => named.clone(),
        });
        let board = drawn(&start);
        let is_learnt = puzzle.wiring().is_some_and(|wiring| wiring.is_learnt());
        let is_dead =
            |cell: &usize| buttons.is_empty() && puzzle.is_dead(cell / board.columns(), cell % board.columns());
        let dead = (0..board.rows() * board.columns()).filter(is_dead).collect();
        Ok(Self {
            start: board.clone(),
            board,
            spec: PuzzleSpec {
                states: Some(without_names(puzzle.state_labels())).filter(|labels| !labels.is_plain()),
                // A mechanism that gets this far changes no answer.
                both_ways: false,
                ends: None,
                fewest: None,
                ..PuzzleSpec::of(puzzle)
            },
            goal,
            free,
            dead,
            buttons,
            light_names,
            is_learnt,
            known: None,
        })
    }
}

/// A wiring's buttons, and the name of each cell of its layout or its one row. A gap has none.
fn named(wiring: &Wiring) -> Result<(Vec<Button>, Vec<String>)> {
    let in_a_row = || (0..wiring.lights().len()).map(Some).collect();
    let lights: Vec<Option<usize>> = wiring.layout().map_or_else(in_a_row, |layout| layout.lights.clone());
    within(lights.len().max(wiring.buttons().len()), 1..=MOST_WIRED, Amount::Wired)?;
    let button = |(number, name): (usize, &String)| {
        let steps = |cell: usize| {
            wiring
                .links(number)
                .find(|&(light, _)| Some(light) == lights[cell])
                .map_or(0, |(_, steps)| steps)
        };
        Button {
            name: name.clone(),
            cells: (0..lights.len())
                .flat_map(|cell| vec![cell; steps(cell).into()])
                .collect(),
        }
    };
    let name = |light: &Option<usize>| light.map(|light| wiring.lights()[light].clone()).unwrap_or_default();
    Ok((
        wiring.buttons().iter().enumerate().map(button).collect(),
        lights.iter().map(name).collect(),
    ))
}
