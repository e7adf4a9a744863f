//! The parts of a description that are boards: the goal, the stencil and the mask of buttons.

use super::PuzzleSpec;
use crate::fault::LightsFault;
use crate::fault::{Origin, Result, Within};
use crate::host::Host;
use crate::load::shot::Guide;
use crate::load::written::Written;
use crate::load::{Contents, Document, Loaded, Loader, Notation, relabelled};
use crate::value::Value;
use alloff::lights::{Board, Goal, Puzzle, Reader, Rule, StateLabels, Stencil, Wiring};

/// They are read apart from the rest, since they may be files, and may use the symbols of the start.
#[derive(Clone, Default)]
pub struct Boards {
    pub goal: Option<Goal>,
    /// The state in which every light must end, if the goal is given so. It fits a board of any shape.
    pub goal_state: Option<u8>,
    pub stencil: Option<Stencil>,
    /// It has 0 for each dead button.
    pub mask: Option<Board>,
}

impl PuzzleSpec {
    /// Reads the boards from wherever a person put them. `wiring` is the puzzle's, if it has one.
    pub fn load_boards(&self, loader: &mut Loader, wiring: Option<&Wiring>) -> Result<Boards> {
        let labels = wiring.map_or_else(|| loader.labels(), |wiring| wiring.state_labels().clone());
        // A preset's goal keeps its place among the states, whatever those are called now.
        let goal_labels = loader.notation.goal_states.clone().unwrap_or_else(|| labels.clone());
        let load_goal = |goal: &Document, loader: &mut Loader| {
            if goal_labels == labels || goal_labels.count() != labels.count() {
                return load_goal(goal, loader, wiring);
            }
            let wiring = wiring.map(|wiring| relabelled(wiring.clone(), &goal_labels));
            let notation = Notation {
                states: Some(goal_labels.clone()),
                ..loader.notation.clone()
            };
            load_goal(
                goal,
                &mut Loader::new(notation, loader.host),
                wiring.transpose()?.as_ref(),
            )
        };
        let goal_state = match self.goal.as_ref().and_then(Document::as_text) {
            Some(word) if loader.notation.lit.is_none() => {
                state_as_goal(word, &goal_labels).within(&Origin::Option("goal"))?
            }
            _ => None,
        };
        Ok(Boards {
            goal_state,
            stencil: self
                .stencil
                .as_ref()
                .map(|stencil| load_stencil(stencil, loader.host))
                .transpose()?,
            mask: self.buttons.as_ref().map(|mask| load_mask(mask, loader)).transpose()?,
            goal: self
                .goal
                .as_ref()
                .filter(|_| goal_state.is_none())
                .map(|goal| load_goal(goal, loader))
                .transpose()?,
        })
    }

    /// Reads the boards of a link or a pack. Those are always written out in digits, and never name a file.
    pub fn stored_boards(&self, labels: &StateLabels) -> Result<Boards> {
        let goal = |goal: &Document| match goal.as_text() {
            Some(text) => Ok(Goal::parse(text, labels.count())?),
            None => Written::from(&goal.value).read_goal(&mut Reader::labelled(labels).in_one_row()),
        };
        let mask = |mask: &Document| Written::from(&mask.value).read(&mut Reader::new(2).in_one_row(), 2);
        Ok(Boards {
            goal: self.goal.as_ref().map(goal).transpose()?,
            goal_state: None,
            stencil: self
                .stencil
                .as_ref()
                .map(|stencil| stencil_of(&stencil.value))
                .transpose()?,
            mask: self.buttons.as_ref().map(mask).transpose()?,
        })
    }

    /// Adds a puzzle's boards as lists of rows, which is how a pack stores them.
    #[must_use]
    pub fn with_boards_of(mut self, puzzle: &Puzzle) -> Self {
        let goal = match puzzle.goal() {
            Goal::Board(board) | Goal::Partial { board, .. } => {
                rows_of(board.rows(), board.columns(), |row, column| {
                    if puzzle.is_free(row, column) {
                        "?".into()
                    } else {
                        cell_of(board.get(row, column), puzzle.state_labels())
                    }
                })
            }
            named => named.name().unwrap_or_default().into(),
        };
        self.goal = Some(Document {
            option: "goal",
            value: goal,
        });
        if puzzle.dead_buttons() > 0 {
            let works = |row, column| Value::Small((!puzzle.is_dead(row, column)).into());
            self.buttons = Some(Document {
                option: "buttons",
                value: rows_of(puzzle.rows(), puzzle.columns(), works),
            });
        }
        if let Some(Rule::Stencil(stencil)) = self.rule.take_if(|rule| matches!(rule, Rule::Stencil(_))) {
            let board = stencil.board();
            let value = rows_of(board.rows(), board.columns(), |row, column| {
                cell_of(board.get(row, column), &StateLabels::default())
            });
            self.stencil = Some(Document {
                option: "stencil",
                value,
            });
        }
        self
    }
}

fn rows_of(rows: usize, columns: usize, cell: impl Fn(usize, usize) -> Value) -> Value {
    (0..rows)
        .map(|row| Value::from_iter((0..columns).map(|column| cell(row, column))))
        .collect()
}

fn cell_of(state: Option<u8>, labels: &StateLabels) -> Value {
    state.map_or(Value::Nothing, |state| Value::Small(labels.number(state)))
}

/// The state that a goal names, if it is one word and that is no run of cells, such as `01`.
fn state_as_goal(word: &str, labels: &StateLabels) -> Result<Option<u8>> {
    let word = word.trim();
    let is_name = labels.names().iter().any(|name| name == word);
    if Goal::from_name(word).is_some() && !is_name {
        return Ok(None);
    }
    let is_number = word.parse::<i64>().is_ok();
    match Reader::labelled(labels).read(word) {
        Ok(board) if (board.rows(), board.columns()) == (1, 1) => Ok(labels.find(word).ok()),
        // A lone digit, or a number with a sign, can only have been meant as a state.
        Err(_) if is_name || (is_number && (word.len() == 1 || word.starts_with('-'))) => Ok(Some(labels.find(word)?)),
        _ => Ok(None),
    }
}

fn stencil_of(value: &Value) -> Result<Stencil> {
    Ok(match value {
        Value::Text(text) => text.parse()?,
        lists => Stencil::new(Reader::new(2).in_one_row().read_data(&lists.to_data()?)?)?,
    })
}

fn load_stencil(stencil: &Document, host: &dyn Host) -> Result<Stencil> {
    match stencil.open(host)? {
        Contents::Bytes(input) => input.parse(str::parse),
        Contents::Value(value) => stencil_of(value).within(&stencil.origin()),
    }
}

/// A mask has two states, whatever the lights have.
fn load_mask(mask: &Document, loader: &Loader) -> Result<Board> {
    let notation = Notation {
        states: None,
        field: None,
        guide: Guide::default(),
        ..loader.notation.clone()
    };
    match Loader::new(notation, loader.host).load(mask) {
        Ok(Loaded::Board(mask)) => Ok(mask),
        Ok(Loaded::Puzzle(..)) => Err(LightsFault::MaskOfWiring).within(&mask.origin()),
        Err(fault) if fault.is_of_access() => Err(fault),
        Err(fault) => Err(fault.wrapped(|cause| LightsFault::NotAMask(cause).into())),
    }
}

fn load_goal(goal: &Document, loader: &mut Loader, wiring: Option<&Wiring>) -> Result<Goal> {
    let named = |name: &str| {
        wiring
            .and_then(|wiring| wiring.goal_of_state(name))
            .or_else(|| Goal::from_name(name))
    };
    if let Some(goal) = goal.as_text().and_then(named) {
        return Ok(goal);
    }
    if let Some(wiring) = wiring {
        return loader.goal_of(wiring, goal);
    }
    let origin = goal.origin();
    match loader.goal(goal) {
        Ok(Some(goal)) => Ok(goal),
        Ok(None) => Err(LightsFault::GoalIsWiring).within(&origin),
        Err(fault) if matches!(origin, Origin::File(_)) || fault.is_of_access() => Err(fault),
        Err(fault) => Err(fault.wrapped(|cause| LightsFault::NotAGoal(cause).into())),
    }
}
