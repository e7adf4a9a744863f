//! The rules in a level pack's document, which `docs/levels.md` describes. Every release reads every earlier version.

use super::board::{Loader, Reading};
use super::input::Input;
use crate::fault::{Cause, Fault, Origin, Result};
use crate::host::Host;
use crate::load::Wrap;
use alloff::lights::Size;
use alloff::lights::{Board, Goal, Puzzle, Rule, Rules, Wiring};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

pub const FORMAT: &str = "alloff-pack";
pub const VERSION: u64 = 1;

/// A grid has a rule or a stencil. Anything else that is left out has the command's default.
#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Described {
    states: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stencil: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    buttons: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    only: Option<String>,
    goal: Value,
    /// A game ID with these links.
    #[serde(skip_serializing_if = "Option::is_none")]
    flip: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wiring: Option<Wired>,
}

#[derive(Deserialize, Serialize)]
struct Wired {
    lights: Vec<String>,
    buttons: Vec<Button>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    states: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    layout: Vec<Vec<Option<String>>>,
}

#[derive(Deserialize, Serialize)]
struct Button {
    name: String,
    /// Each comes once for every step.
    lights: Vec<String>,
}

fn grid(rows: usize, columns: usize, cell: impl Fn(usize, usize) -> Value) -> Value {
    (0..rows).map(|row| Value::from_iter((0..columns).map(|column| cell(row, column)))).collect()
}

impl Described {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (rows, columns) = (puzzle.rows(), puzzle.columns());
        let goal = match puzzle.goal() {
            Goal::Board(board) | Goal::Partial { board, .. } => grid(rows, columns, |row, column| {
                if puzzle.is_free(row, column) { json!("?") } else { json!(board.get(row, column)) }
            }),
            named => json!(named.name()),
        };
        let mut described = Self {
            states: puzzle.states(),
            buttons: (puzzle.dead_buttons() > 0)
                .then(|| grid(rows, columns, |row, column| json!(u8::from(!puzzle.is_dead(row, column))))),
            only: puzzle.only().map(|only| only.to_string()),
            goal,
            flip: puzzle.flip_id(),
            wiring: puzzle.wiring().map(Wired::of),
            ..Self::default()
        };
        if let Some(rules) = puzzle.rules() {
            described.wrap = Wrap::of(rules).name().map(str::to_owned);
            match rules.rule() {
                Rule::Stencil(stencil) => {
                    let board = stencil.board();
                    described.stencil =
                        Some(grid(board.rows(), board.columns(), |row, column| json!(board.get(row, column))));
                }
                named => described.rule = Some(named.to_string()),
            }
        }
        described
    }

    /// The puzzle, with the shape of its first board.
    fn puzzle(&self, first: &str, loader: &mut Loader) -> Result<Puzzle> {
        let goal = self.goal.as_str().map_or_else(|| self.goal.to_string(), str::to_owned);
        let goal = Goal::parse(&goal, self.states)?;
        let puzzle = match (&self.wiring, &self.flip) {
            (Some(wired), _) => Puzzle::wired(wired.wiring(self.states)?, goal)?,
            (_, Some(id)) => Puzzle::from_flip_id(id)?.0.with_goal(goal)?,
            _ => {
                let stencil = self.stencil.as_ref().map(|stencil| stencil.to_string().parse().map(Rule::Stencil));
                let rule =
                    stencil.or_else(|| self.rule.as_deref().map(str::parse)).ok_or_else(|| damaged("`rule`"))??;
                let wrap =
                    self.wrap.as_deref().map(|name| Wrap::named(name).ok_or_else(|| damaged("`wrap`"))).transpose()?;
                let rules = wrap.unwrap_or_default().on(Rules::default().with_rule(rule));
                Puzzle::grid(&loader.level(first)?.into_board(), rules, goal)?
            }
        };
        let mask = self.buttons.as_ref().map(|mask| Board::parse(&mask.to_string(), 2)).transpose()?;
        let only = self.only.as_deref().map(str::parse).transpose()?;
        Ok(only.into_iter().try_fold(mask.iter().try_fold(puzzle, Puzzle::with_buttons)?, Puzzle::with_only)?)
    }
}

impl Wired {
    fn of(wiring: &Wiring) -> Self {
        let name = |light: usize| wiring.lights()[light].clone();
        let button = |(button, own): (usize, &String)| Button {
            name: own.clone(),
            lights: wiring.links(button).flat_map(|(light, steps)| vec![name(light); steps.into()]).collect(),
        };
        let rows = wiring.layout().into_iter().flat_map(|layout| layout.lights.chunks(layout.size.columns));
        Self {
            lights: wiring.lights().to_vec(),
            buttons: wiring.buttons().iter().enumerate().map(button).collect(),
            states: wiring.state_names().to_vec(),
            layout: rows.map(|row| row.iter().map(|light| light.map(name)).collect()).collect(),
        }
    }

    fn wiring(&self, states: u8) -> Result<Wiring> {
        let mut wiring = Wiring::new(states, &self.lights)?;
        self.buttons.iter().try_for_each(|button| wiring.add_button(&button.name, &button.lights))?;
        let named = |name: &Option<String>| name.as_deref().map(|name| wiring.find_light(name)).transpose();
        let lights: Vec<Option<usize>> =
            self.layout.iter().flatten().map(named).collect::<std::result::Result<_, _>>()?;
        let size = Size { rows: self.layout.len(), columns: self.layout.first().map_or(0, Vec::len) };
        if size.rows > 0 {
            let is_even = self.layout.iter().all(|row| row.len() == size.columns);
            wiring = wiring.with_layout(size, lights).ok().filter(|_| is_even).ok_or_else(|| damaged("`layout`"))?;
        }
        if !self.states.is_empty() {
            wiring = wiring.with_state_names(&self.states).map_err(|_| damaged("`states`"))?;
        }
        Ok(wiring)
    }
}

fn damaged(cause: impl ToString) -> Fault {
    Cause::DamagedPack { cause: cause.to_string() }.into()
}

/// A level: where its board begins in the document, the board, and the text of its par.
pub type Packed<'a> = (usize, Result<Board>, Option<&'a str>);

pub fn is_pack(document: &str) -> bool {
    #[derive(Deserialize)]
    struct Marked {
        format: String,
    }
    document.contains(FORMAT) && serde_json::from_str::<Marked>(document).is_ok_and(|marked| marked.format == FORMAT)
}

/// `par` is the field that holds each level's par.
pub fn read<'a>(document: &'a str, par: Option<&str>, host: &dyn Host) -> Result<(Puzzle, Vec<Packed<'a>>)> {
    type Object<'a> = std::collections::BTreeMap<String, &'a RawValue>;
    let part = |object: &Object<'a>, key: &str| {
        object.get(key).map(|value| value.get()).ok_or_else(|| damaged(format!("`{key}`")))
    };
    let top: Object = serde_json::from_str(document).map_err(damaged)?;
    match part(&top, "version")?.parse().map_err(|_| damaged("`version`"))? {
        VERSION => {}
        version => return Err(Cause::NewerPack { version }.into()),
    }
    let rules: Described = serde_json::from_str(part(&top, "rules")?).map_err(damaged)?;
    let levels: Vec<&RawValue> = serde_json::from_str(part(&top, "levels")?).map_err(damaged)?;
    let levels: Vec<Object> =
        levels.iter().map(|level| serde_json::from_str(level.get()).map_err(damaged)).collect::<Result<_>>()?;
    let mut loader = Loader::new(Reading { states: Some(rules.states), ..Reading::default() }, host);
    let first = part(levels.first().ok_or(Cause::NoLevels)?, "board")?;
    let puzzle = rules.puzzle(first, &mut loader).map_err(|fault| Fault { place: None, ..fault })?;
    let level = |level: &Object<'a>| {
        let text = part(level, "board")?;
        let board = match puzzle.wiring() {
            Some(wiring) => loader
                .lights_of(wiring, Input::typed(Origin::Pasted, text))
                .map_err(|fault| Fault { origin: None, ..fault }),
            None => loader.level(text).map(|loaded| loaded.into_board()),
        };
        Ok((text.as_ptr() as usize - document.as_ptr() as usize, board, par.and_then(|par| part(level, par).ok())))
    };
    let levels = levels.iter().map(level).collect::<Result<_>>()?;
    Ok((puzzle, levels))
}
