//! What is known of an option before any value is given.

use super::kinds::{Kind, Type};
use crate::voice::{Front, Voice};

const EVERY_FRONT: &[Front] = &[Front::Command, Front::Page, Front::Python, Front::JavaScript];
pub const COMMAND_LINE: &[Front] = &[Front::Command];
/// The front ends that have files, threads and the decoders of pictures.
pub const NATIVE: &[Front] = &[Front::Command, Front::Python];
pub const PACKAGES: &[Front] = &[Front::Python, Front::JavaScript];

/// The options of one struct.
#[derive(Clone, Copy)]
pub struct Group {
    pub name: &'static str,
    pub options: &'static [Declared],
    fronts: &'static [Front],
}

impl Group {
    pub const fn new(name: &'static str, options: &'static [Declared]) -> Self {
        Self {
            name,
            options,
            fronts: EVERY_FRONT,
        }
    }

    /// For a command that takes this group only on some front ends.
    pub const fn only_on(self, fronts: &'static [Front]) -> Self {
        Self { fronts, ..self }
    }

    /// The options that a front end offers.
    pub fn on(self, front: Front) -> impl Iterator<Item = &'static Declared> + Clone {
        self.options
            .iter()
            .filter(move |option| self.fronts.contains(&front) && option.fronts.contains(&front))
    }
}

/// What holds when an option is left out.
#[derive(Clone, Copy)]
pub enum Usual {
    /// Nothing is read in its place, and the help names no default.
    Unsaid,
    /// This text is read in its place.
    Value(&'static str),
    /// The command decides, and the help says this of it.
    InWords(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Position {
    /// It is given by its name.
    Named,
    /// It is the first argument, on a command line and in a package.
    Subject,
    /// On a command line it follows the subject. A package gives it by its name.
    AfterSubject,
}

#[derive(Clone, Copy)]
pub struct Declared {
    /// In snake case. [`Front::key`] spells it for each front end.
    pub name: &'static str,
    help: &'static str,
    pub value_type: Type,
    pub usual: Usual,
    /// The options that it cannot be given with.
    pub conflicts: &'static [&'static str],
    pub position: Position,
    fronts: &'static [Front],
    /// The packages whose functions take it as a parameter of their own, and so declare its type themselves.
    pub parameter_in: &'static [Front],
    /// Whether it says which puzzle is meant, so that a solver that is already prepared does not take it.
    pub is_of_puzzle: bool,
    /// Whether its items each stand for a place or a turn, so that a set cannot serve as a list of them.
    pub is_ordered: bool,
    /// Whether a program may give a number in place of its text.
    pub may_be_number: bool,

    // The rest matters only on a command line.
    pub value_name: Option<&'static str>,
    pub short: Option<char>,
    pub alias: Option<&'static str>,
    pub heading: Option<&'static str>,
    /// Its line in the short help. If some options of a command have one, the short help has only those.
    pub brief: Option<&'static str>,
    /// Whether a value such as `goal.txt` stands for that file.
    pub may_name_file: bool,
}

impl Declared {
    pub const PLAIN: Self = Self {
        name: "",
        help: "",
        value_type: bool::TYPE,
        usual: Usual::Unsaid,
        conflicts: &[],
        position: Position::Named,
        fronts: EVERY_FRONT,
        parameter_in: &[],
        is_of_puzzle: false,
        is_ordered: false,
        may_be_number: false,
        value_name: None,
        short: None,
        alias: None,
        heading: None,
        brief: None,
        may_name_file: false,
    };

    pub const fn named(self, name: &'static str, help: &'static str, value_type: Type) -> Self {
        Self {
            name,
            help,
            value_type,
            ..self
        }
    }

    pub const fn default(self, value: &'static str) -> Self {
        Self {
            usual: Usual::Value(value),
            ..self
        }
    }

    pub const fn default_told(self, words: &'static str) -> Self {
        Self {
            usual: Usual::InWords(words),
            ..self
        }
    }

    pub const fn conflicts(self, conflicts: &'static [&'static str]) -> Self {
        Self { conflicts, ..self }
    }

    pub const fn position(self, position: Position) -> Self {
        Self { position, ..self }
    }

    pub const fn only_on(self, fronts: &'static [Front]) -> Self {
        Self { fronts, ..self }
    }

    pub const fn parameter_in(self, parameter_in: &'static [Front]) -> Self {
        Self { parameter_in, ..self }
    }

    pub const fn of_puzzle(self) -> Self {
        Self {
            is_of_puzzle: true,
            ..self
        }
    }

    pub const fn ordered(self) -> Self {
        Self {
            is_ordered: true,
            ..self
        }
    }

    pub const fn may_be_number(self) -> Self {
        Self {
            may_be_number: true,
            ..self
        }
    }

    /// For an option that takes more or fewer forms in TypeScript than its kind does.
    pub const fn typescript(self, typescript: &'static str) -> Self {
        Self {
            value_type: Type {
                typescript: Some(typescript),
                ..self.value_type
            },
            ..self
        }
    }

    /// A type of its own in Python.
    pub const fn python(self, python: &'static str) -> Self {
        Self {
            value_type: Type {
                python: Some(python),
                ..self.value_type
            },
            ..self
        }
    }

    pub const fn value_name(self, name: &'static str) -> Self {
        Self {
            value_name: Some(name),
            ..self
        }
    }

    pub const fn short(self, letter: char) -> Self {
        Self {
            short: Some(letter),
            ..self
        }
    }

    pub const fn alias(self, name: &'static str) -> Self {
        Self {
            alias: Some(name),
            ..self
        }
    }

    pub const fn heading(self, heading: &'static str) -> Self {
        Self {
            heading: Some(heading),
            ..self
        }
    }

    pub const fn brief(self, line: &'static str) -> Self {
        Self {
            brief: Some(line),
            ..self
        }
    }

    pub const fn may_name_file(self) -> Self {
        Self {
            may_name_file: true,
            ..self
        }
    }

    pub fn is_required(&self) -> bool {
        !self.value_type.is_optional && !matches!(self.usual, Usual::Value(_))
    }

    /// Its help, without its default and with no full stop at the end.
    pub fn help(&self, front: Front) -> String {
        let voice = Voice {
            front,
            ..Voice::default()
        };
        let mut help = String::new();
        // Every second part lay between braces, and is the name of an option.
        for (place, part) in self.help.trim().split(['{', '}']).enumerate() {
            help += &if place % 2 == 0 {
                part.to_owned()
            } else {
                voice.option(part)
            };
        }
        help
    }
}
