//! Presets: the rules of a game under one name. `docs/games.md` describes their files.

mod file;
mod keys;
mod known;

pub use known::{Listed, known};

use crate::fault::LightsFault;
use crate::fault::{Cause, Expected, Fault, Origin, PresetFault, Result, Within};
use crate::host::Host;
use crate::load::{Input, extension};
use crate::option::{Arguments, Context, Form, Kind, Type, options};
use crate::value::Value;
use crate::voice::Front;
use crate::wording::{Saying, Wording};
use alloff::lights::{Board, Puzzle, Sizing, StateLabels};
use alloff::{Place, Remedy};
use std::path::{Path, PathBuf};
use std::sync::Arc;

options! {
    #[option(heading("Puzzle"), of_puzzle())]
    pub struct PresetOptions {
        /// The rules of a known game by its name, or a .toml file of your own whose keys are options. Any option beside it overrides it
        #[option(value_name("NAME"), brief("A known game, from `alloff lights presets`"))]
        pub preset: Option<Choice>,
    }
}

/// The preset that was asked for, which has not been read yet.
pub enum Choice {
    Name(String),
    File(PathBuf),
    /// The contents of a file, from a program.
    Text(String),
}

impl Kind for Choice {
    const TYPE: Type = Type::new(Form::Name, "str | os.PathLike[str]", "string");

    fn read(value: Value, Context { front, .. }: Context) -> Result<Self> {
        let has_files = matches!(front, Front::Command | Front::Python);
        Ok(match value {
            Value::Path(path) => Self::File(path.into()),
            Value::Text(name) if has_files && !name.contains('\n') && extension(&name) == "toml" => {
                Self::File(name.into())
            }
            Value::Text(text) if text.contains('=') => Self::Text(text),
            Value::Text(name) => Self::Name(name),
            other => return Err(other.is_not(Expected::Word)),
        })
    }
}

impl Choice {
    pub fn load(self, host: &dyn Host) -> Result<Preset> {
        let origin = Origin::Option("preset");
        match self {
            Self::Name(name) => Preset::named(&name).within(&origin),
            Self::Text(text) => Input::typed(origin, text).parse(|text| Preset::parse("", text, Path::new(""))),
            Self::File(path) => {
                let folder = path.parent().unwrap_or(Path::new(""));
                let name = path.display().to_string();
                Input::open(&path, host.files()?)?.parse(|text| Preset::parse(&name, text, folder))
            }
        }
    }
}

#[derive(Clone)]
pub struct Preset {
    /// A known game's name, or a file's. It is empty for a program's own text.
    pub name: String,
    /// What the game is called.
    pub title: Saying,
    /// How to copy a board from the game.
    pub about: Saying,
    /// The values that it gives to options.
    options: Arguments,
    /// Where a user's file sets each of them.
    places: Vec<(&'static str, Place)>,
    /// The size that it is for, which is also among its options.
    size: Option<Sizing>,
    /// Likewise its states.
    states: Option<StateLabels>,
    /// The links of a game that always has the same ones, and a board of it.
    pub wiring: Option<(Puzzle, Board)>,
    /// Whether each puzzle of the game has links of its own, which the user must give.
    pub needs_links: bool,
    /// Whether each light is a button that moves itself.
    pub has_own_buttons: bool,
    /// If the game's boards have no holes and several rows: what to say of one that is not so.
    other_shape: Option<Saying>,
    /// Whether the lights may be written as those of Rubik's Clock are.
    pub is_clock: bool,
    /// Whether the page shows a grid's one row as dials, whose links can be changed.
    pub is_shown_as_dials: bool,
    /// Whether the page draws each row as a column, as for a hexagon that stands on its corner.
    pub is_shown_as_columns: bool,
    pub wording: Option<Arc<Wording>>,
}

impl Preset {
    /// Gives its value to each option that the user left open.
    pub(super) fn lay_under(&mut self, arguments: &mut Arguments) {
        let taken = arguments.lay_over(&self.options);
        self.places.retain(|(option, _)| taken.contains(option));
    }

    /// Whether an option has its value from here, once this has been laid under the user's.
    pub(super) fn gave(&self, option: &str) -> bool {
        self.places.iter().any(|&(given, _)| given == option)
    }

    /// The states in which it wrote the goal, if it gave that.
    pub(super) fn goal_states(&self) -> Option<StateLabels> {
        let of_wiring = || Some(self.wiring.as_ref()?.0.state_labels().clone());
        self.states.clone().or_else(of_wiring).filter(|_| self.gave("goal"))
    }

    pub fn check_shape(&self, board: &Board) -> Result<()> {
        match &self.other_shape {
            Some(words) if board.holes() > 0 || board.rows() == 1 => Err(PresetFault::OtherShape(words.clone()).into()),
            _ => Ok(()),
        }
    }

    pub fn has_fixed_size(&self) -> bool {
        self.size.is_some() || self.wiring.is_some() || self.options.has("matrix")
    }

    /// How many lights the links must have, if the game fixes that.
    pub fn count_of_lights(&self) -> Option<usize> {
        match self.size {
            Some(Sizing::Exact(size)) if self.needs_links => size.rows.checked_mul(size.columns),
            _ => None,
        }
    }

    /// The fault of an option that the game needs, which says how to copy its puzzle.
    pub(super) fn lacks(&self, option: &'static str) -> Fault {
        PresetFault::Lacks {
            option,
            about: self.about.clone(),
        }
        .into()
    }

    /// Words a fault for a user who chose this preset, and so may not have typed the option that it names.
    pub(super) fn reworded(&self, fault: Fault) -> Fault {
        if let Some(Origin::Option(blamed) | Origin::Cells(blamed) | Origin::Object(blamed)) = fault.origin
            && let Some(&(_, place)) = self.places.iter().find(|&&(option, _)| option == blamed)
            && extension(&self.name) == "toml"
        {
            let origin = Some(Origin::File(self.name.clone()));
            return Fault { origin, ..fault }.at(place);
        }
        match *fault.cause {
            Cause::Lights(LightsFault::NoPuzzle | LightsFault::LinksWithoutBoard) => self.lacks("board"),
            Cause::Library(ref error) if error.remedy() == Some(Remedy::OtherSize) && self.gave("size") => {
                fault.wrapped(|misfit| Cause::Preset(PresetFault::Size(misfit)))
            }
            _ => fault,
        }
    }
}
