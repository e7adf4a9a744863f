//! A puzzle's rules as a pack stores them, which `docs/levels.md` describes. Every release reads every earlier version.
//!
//! The keys are the options of a [`PuzzleSpec`], and `flip` or `wiring` for a puzzle with links of its own.

use crate::fault::LevelFault;
use crate::fault::{Cause, Fault, Result};
use crate::option::{Arguments, Context, Form, Kind, Options, PACKAGES, Type, options};
use crate::spec::{Ground, PuzzleSpec, has_mechanism, without_names};
use crate::value::Value;
use crate::voice::Front;
use alloff::Quoted;
use alloff::lights::{Board, Goal, Puzzle, Size, StateLabels, Wiring};
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

pub struct Header {
    spec: PuzzleSpec,
    /// How the boards that are stored with it give their states.
    pub numbers: StateLabels,
    links: StoredLinks,
}

options! {
    /// The links of a puzzle, as the rules of a pack hold them.
    #[option(of_puzzle(), only_on(PACKAGES), conflicts(&["links", "matrix", "preset", "size"]))]
    pub struct StoredLinks {
        /// The ID of a game of Flip whose buttons change the same lights, from the rules of a pack
        pub flip: Option<String>,
        /// The lights and the buttons of a wiring, from the rules of a pack
        pub wiring: Option<Wired>,
    }
}

impl StoredLinks {
    /// The puzzle of these links, if there are any.
    pub fn puzzle(&self, states: u8) -> Result<Option<Puzzle>> {
        Ok(match (&self.wiring, &self.flip) {
            (Some(wired), _) => {
                Some(Puzzle::wired(wired.wiring(states)?, Goal::Off)?.with_state_labels(wired.labels(states)?)?)
            }
            (_, Some(id)) => Some(Puzzle::from_flip_id(id)?.0),
            _ => None,
        })
    }
}

impl Kind for Wired {
    const TYPE: Type = Type::new(Form::Name, "Mapping[str, object]", "object");

    fn read(value: Value, _: Context) -> Result<Self> {
        serde_json::from_value(serde_json::json!(value)).map_err(damaged)
    }
}

#[derive(Deserialize, Serialize)]
pub struct Wired {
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
    /// With a mechanism, the steps of each of those lights, which then come once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<i64>>,
}

pub(super) fn damaged(cause: impl ToString) -> Fault {
    LevelFault::DamagedPack {
        cause: cause.to_string(),
    }
    .into()
}

impl Header {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            spec: PuzzleSpec::of(puzzle).with_boards_of(puzzle),
            numbers: without_names(puzzle.state_labels()),
            links: StoredLinks {
                flip: puzzle.flip_id(),
                wiring: puzzle.wiring().map(|wiring| Wired::of(wiring, puzzle)),
            },
        }
    }

    pub fn read(rules: &Value) -> Result<Self> {
        let Value::Map(entries) = rules else {
            return Err(damaged("`rules`"));
        };
        let mut arguments = Arguments::new(Front::Page);
        for (key, value) in entries.iter().filter(|(_, value)| !value.is_nothing()) {
            let mut options = PuzzleSpec::GROUP.options.iter().chain(StoredLinks::GROUP.options);
            let added = options
                .find(|option| option.name == key)
                .map(|option| arguments.add(option, value.clone()));
            added.and_then(Result::ok).ok_or_else(|| damaged(Quoted::new(key)))?;
        }
        let links: StoredLinks = arguments.take().map_err(blamed_on_pack)?;
        let spec: PuzzleSpec = arguments.take().map_err(blamed_on_pack)?;
        let numbers = without_names(spec.states.as_ref().ok_or_else(|| damaged("`states`"))?);
        if spec.goal.is_none() {
            return Err(damaged("`goal`"));
        }
        if spec.rule.is_none() && spec.stencil.is_none() && links.flip.is_none() && links.wiring.is_none() {
            return Err(damaged("`rule`"));
        }
        Ok(Self { spec, numbers, links })
    }

    /// A grid takes its size and its holes from the `first` board.
    pub fn puzzle(&self, first: impl FnOnce() -> Result<Board>) -> Result<Puzzle> {
        let boards = self.spec.stored_boards(&self.numbers)?;
        match self.links.puzzle(self.numbers.count())? {
            Some(links) => self.spec.puzzle(Ground::Links(links), boards),
            None => self.spec.puzzle(Ground::Board(&first()?), boards),
        }
    }
}

/// A bad value in a header is no option that its reader typed.
fn blamed_on_pack(fault: Fault) -> Fault {
    match (&*fault.cause, &fault.origin) {
        (Cause::Library(_), _) => Fault { origin: None, ..fault },
        (_, Some(crate::fault::Origin::Option(key))) => damaged(Quoted::new(key)),
        _ => fault,
    }
}

impl Serialize for Header {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (key, value) in self.spec.values() {
            map.serialize_entry(key, &value)?;
        }
        if let Some(id) = &self.links.flip {
            map.serialize_entry("flip", id)?;
        }
        if let Some(wiring) = &self.links.wiring {
            map.serialize_entry("wiring", wiring)?;
        }
        map.end()
    }
}

impl Wired {
    fn of(wiring: &Wiring, puzzle: &Puzzle) -> Self {
        let name = |light: usize| wiring.lights()[light].clone();
        let button = |(button, own): (usize, &String)| {
            let (lights, steps) = if has_mechanism(puzzle) {
                let (lights, steps) = wiring.links(button).map(|(light, steps)| (name(light), steps)).unzip();
                (lights, Some(steps))
            } else {
                let repeated = wiring
                    .links(button)
                    .flat_map(|(light, steps)| vec![name(light); steps.rem_euclid(puzzle.states().into()) as usize]);
                (repeated.collect(), None)
            };
            Button {
                name: own.clone(),
                lights,
                steps,
            }
        };
        let rows = wiring
            .layout()
            .into_iter()
            .flat_map(|layout| layout.lights.chunks(layout.size.columns));
        Self {
            lights: wiring.lights().to_vec(),
            buttons: wiring.buttons().iter().enumerate().map(button).collect(),
            states: wiring.state_labels().names().to_vec(),
            layout: rows
                .map(|row| row.iter().map(|light| light.map(name)).collect())
                .collect(),
        }
    }

    fn wiring(&self, states: u8) -> Result<Wiring> {
        let mut wiring = Wiring::new(states, &self.lights)?;
        for Button { name, lights, steps } in &self.buttons {
            match steps {
                None => wiring.add_button(name, lights)?,
                Some(steps) if steps.len() == lights.len() => {
                    wiring.add_button_with_steps(name, lights.iter().zip(steps.iter().copied()))?
                }
                Some(_) => return Err(damaged("`steps`")),
            }
        }
        let named = |name: &Option<String>| name.as_deref().map(|name| wiring.find_light(name)).transpose();
        let lights: Vec<Option<usize>> = self
            .layout
            .iter()
            .flatten()
            .map(named)
            .collect::<std::result::Result<_, _>>()?;
        let size = Size {
            rows: self.layout.len(),
            columns: self.layout.first().map_or(0, Vec::len),
        };
        if size.rows > 0 {
            let is_even = self.layout.iter().all(|row| row.len() == size.columns);
            wiring = wiring
                .with_layout(size, lights)
                .ok()
                .filter(|_| is_even)
                .ok_or_else(|| damaged("`layout`"))?;
        }
        Ok(wiring)
    }

    fn labels(&self, states: u8) -> Result<StateLabels> {
        if self.states.is_empty() {
            return Ok(StateLabels::new(states)?);
        }
        let labels = StateLabels::named(&self.states).ok();
        labels
            .filter(|labels| labels.count() == states)
            .ok_or_else(|| damaged("`states`"))
    }
}
