//! What a person can do to a Lights Out position.

use super::game::{Button, Cells, Game, MOST_SIDE, MOST_WIRED, cells, named_goal};
use crate::link::{Fault, Link, Result, within};
use alloff::lights::{Board, Generator, Goal, Puzzle, Reader, Rules, Search, Solver};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
pub enum Action {
    Press(usize),
    Restart,
    /// Advances one light alone.
    Light(usize),
    GoalLight(usize),
    Hole(usize),
    Fill(bool),
    Size {
        rows: usize,
        columns: usize,
    },
    States(u8),
    /// A rule's name, or `wired`.
    Rule(String),
    Wrap(bool),
    /// A goal's name, or `board`.
    Goal(String),
    Paste {
        text: String,
        lit: Option<char>,
    },
    Preset(String),
    /// Makes a button advance a cell one step further.
    Wire {
        button: usize,
        cell: usize,
    },
    AddButton,
    RemoveButton(usize),
    Rename {
        button: usize,
        name: String,
    },
    Generate {
        presses: u64,
        seed: u64,
    },
}

const PRESETS: [(&str, &str); 5] = [
    ("toy", "board=10010/10010/10100/11011/01111"),
    ("contest", "board=110010/011011/100100/001110/101001"),
    ("colours", "board=21120/20120/11100/02112/00122&states=3"),
    ("wrapped", "board=1010/0111/0000/1101&wrap=1"),
    (
        "merlin",
        "board=100/010/010&goal=111/101/111&button=1:1.2.4.5&button=2:1.2.3&button=3:2.3.5.6&button=4:1.4.7\
         &button=5:2.4.5.6.8&button=6:3.6.9&button=7:4.5.7.8&button=8:7.8.9&button=9:5.6.8.9",
    ),
];

pub fn preset(name: &str) -> Result<Game> {
    let (_, query) = PRESETS
        .iter()
        .find(|(known, _)| *known == name)
        .ok_or_else(|| Fault::new("OutOfRange", "there is no such preset"))?;
    Game::read(Link::parse(&format!("lights?{query}")))
}

/// `board` with `change` applied to each cell and its number.
fn mapped(board: &Board, states: u8, change: impl Fn(usize, Option<u8>) -> Option<u8>) -> Result<Board> {
    let changed = cells(board).into_iter().enumerate().map(|(i, cell)| change(i, cell));
    Ok(Board::from_cells(board.rows(), board.columns(), states, changed)?)
}

fn advanced(board: &Board, cell: usize) -> Result<Board> {
    mapped(board, board.states(), |i, value| value.map(|value| (value + u8::from(i == cell)) % board.states()))
}

impl Game {
    pub fn act(&mut self, action: Action, search: &mut Search) -> Result<()> {
        let states = self.board.states();
        match action {
            Action::Press(button) => return self.pressed(&self.board, button).map(|board| self.board = board),
            Action::Restart => self.board = self.start.clone(),
            Action::Light(cell) => self.board = advanced(&self.board, cell)?,
            Action::GoalLight(cell) => {
                if let Goal::Board(goal) = &mut self.goal {
                    *goal = advanced(goal, cell)?;
                }
            }
            Action::Hole(cell) => self.reshape(|board| {
                mapped(board, states, |i, value| if i == cell { value.xor(Some(0)) } else { value })
            })?,
            Action::Fill(on) => {
                self.board = mapped(&self.board, states, |_, value| value.map(|_| u8::from(on) * (states - 1)))?
            }
            Action::Size { rows, columns } => self.resize(rows, columns)?,
            Action::States(states) => self.reshape(|board| {
                mapped(board, states, |_, value| value.map(|value| value.min(states.saturating_sub(1))))
            })?,
            Action::Rule(name) if name == "wired" => self.wire_like_the_rule()?,
            Action::Rule(name) => {
                (self.rules, self.buttons, self.light_names) =
                    (self.rules.clone().with_rule(name.parse()?), Vec::new(), Vec::new())
            }
            Action::Wrap(wrap) => self.rules = self.rules.clone().with_wrap(wrap),
            Action::Goal(name) => {
                self.goal = named_goal(&name)
                    .unwrap_or(Goal::Board(mapped(&self.board, states, |_, value| value.and(Some(0)))?))
            }
            Action::Paste { text, lit } => self.paste(&text, lit)?,
            Action::Preset(name) => *self = preset(&name)?,
            Action::Wire { button, cell } => {
                within(cell + 1, 1..=cells(&self.board).len(), "a light")?;
                let cells = &mut self.button(button)?.cells;
                cells.insert(cells.partition_point(|&other| other < cell), cell);
                if cells.iter().filter(|&&other| other == cell).count() >= states.into() {
                    cells.retain(|&other| other != cell);
                }
            }
            Action::AddButton => {
                let is_free = |name: &String| self.buttons.iter().all(|button| button.name != *name);
                let name =
                    (self.buttons.len() + 1..).map(|number| number.to_string()).find(is_free).unwrap_or_default();
                self.buttons.push(Button { name, cells: Vec::new() });
            }
            Action::RemoveButton(button) => {
                self.button(button)?;
                self.buttons.remove(button);
            }
            Action::Rename { button, name } => self.button(button)?.name = name.trim().to_owned(),
            Action::Generate { presses, seed } => {
                let solver = Solver::new(&self.puzzle()?)?;
                self.board =
                    self.as_board(&Generator::new(&solver, seed)?.with_presses(presses).next_board(search)?)?;
            }
        }
        self.start = self.board.clone();
        Ok(())
    }

    fn button(&mut self, button: usize) -> Result<&mut Button> {
        self.buttons.get_mut(button).ok_or_else(|| Fault::new("OutOfRange", "there is no such button"))
    }

    /// Changes the board and the goal alike.
    fn reshape(&mut self, change: impl Fn(&Board) -> Result<Board>) -> Result<()> {
        if let Goal::Board(goal) = &mut self.goal {
            *goal = change(goal)?;
        }
        change(&self.board).map(|board| self.board = board)
    }

    /// Keeps the top left corner, and the wires that lead there.
    fn resize(&mut self, rows: usize, columns: usize) -> Result<()> {
        within(rows.max(columns), 1..=MOST_SIDE, "a side")?;
        let old = self.board.columns();
        let moved =
            |&cell: &usize| (cell / old < rows && cell % old < columns).then_some(cell / old * columns + cell % old);
        self.buttons.iter_mut().for_each(|button| button.cells = button.cells.iter().filter_map(moved).collect());
        self.light_names.clear();
        self.reshape(|board| {
            let cell =
                |(row, column)| if row < board.rows() && column < old { board.get(row, column) } else { Some(0) };
            Ok(Board::from_cells(
                rows,
                columns,
                board.states(),
                (0..rows * columns).map(|i| cell((i / columns, i % columns))),
            )?)
        })
    }

    /// A button for each light, wired as the rule has it.
    fn wire_like_the_rule(&mut self) -> Result<()> {
        let dark = mapped(&self.board, self.board.states(), |_, value| value.and(Some(0)))?;
        let all: Cells = cells(&dark);
        within(all.len(), 1..=MOST_WIRED, "the lights of a wiring")?;
        let button = |cell: usize| {
            let reached =
                self.pressed(&dark, cell)?.nonzero().map(|(row, column, _)| row * dark.columns() + column).collect();
            Ok(Button { name: (cell + 1).to_string(), cells: reached })
        };
        self.buttons = (0..all.len()).filter(|&cell| all[cell].is_some()).map(button).collect::<Result<_>>()?;
        self.rules = Rules::default();
        Ok(())
    }

    /// Reads a board or a wiring file. A board of another shape drops the old wiring and goal board.
    fn paste(&mut self, text: &str, lit: Option<char>) -> Result<()> {
        if text.contains("[buttons]") {
            return self.paste_wiring(text);
        }
        let board = lit.into_iter().fold(Reader::new(self.board.states()), Reader::with_lit).read(text)?;
        if !Puzzle::grid(&self.board, Rules::default(), Goal::Off)?.fits(&board) {
            (self.buttons, self.light_names, self.goal) =
                (Vec::new(), Vec::new(), named_goal(self.goal_name()).unwrap_or_default());
        }
        self.board = board;
        Ok(())
    }

    fn paste_wiring(&mut self, text: &str) -> Result<()> {
        let (puzzle, board) = Puzzle::from_toml(text)?;
        let (lights, names) = puzzle.wiring().map_or((&[][..], &[][..]), |wiring| (wiring.lights(), wiring.buttons()));
        within(lights.len().max(names.len()), 1..=MOST_WIRED, "the lights and buttons of a wiring")?;
        let button = |(i, name): (usize, &String)| {
            let presses = Board::from_cells(
                1,
                names.len(),
                board.states(),
                (0..names.len()).map(|other| Some(u8::from(other == i))),
            )?;
            let reached = puzzle.play(&Board::off(1, lights.len(), board.states())?, &presses)?;
            Ok(Button {
                name: name.clone(),
                cells: reached.nonzero().flat_map(|(_, cell, steps)| vec![cell; steps.into()]).collect(),
            })
        };
        let buttons = names.iter().enumerate().map(button).collect::<Result<_>>()?;
        *self = Self {
            start: board.clone(),
            rules: Rules::default(),
            goal: puzzle.goal().clone(),
            buttons,
            light_names: lights.to_vec(),
            board,
        };
        Ok(())
    }
}
