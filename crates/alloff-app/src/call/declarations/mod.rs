//! The types of the options and the results, and the options' help, written out for each package from their declarations.

mod python;
mod python_fields;
mod typescript;

pub use python::{python, python_help};
pub use python_fields::python_fields;
pub use typescript::typescript;

use crate::command;
use crate::option::{Declared, Group, LanguageOption, Options, Position, Usual};
use crate::voice::Front;
use ts_rs::{Config, TS};

/// What stands in a batch or an audit for a level that cannot be read.
const UNREADABLE_FIELDS: &str =
    "/** The line of a level that cannot be read. */ line: number, /** Why the level cannot be read. */ error: string,";

/// A report's fields, as a TypeScript type.
fn shape_of<T: TS>() -> String {
    T::inline(&Config::new().with_large_int("number"))
}

/// Every group that some command takes, once.
fn groups() -> Vec<Group> {
    let mut groups = vec![LanguageOption::GROUP];
    for group in command::all().flat_map(|command| command.groups) {
        if groups.iter().all(|known| known.name != group.name) {
            groups.push(Group::new(group.name, group.options));
        }
    }
    groups
}

/// The options of a group that are keywords in a package, and that its functions do not declare themselves.
fn keywords(group: Group, front: Front) -> impl Iterator<Item = &'static Declared> {
    group
        .on(front)
        .filter(move |option| option.position != Position::Subject && !option.parameter_in.contains(&front))
}

/// An option's help and its default, as whole sentences.
fn described(option: &Declared, front: Front) -> String {
    match option.usual {
        Usual::Unsaid => format!("{}.", option.help(front)),
        Usual::Value(usual) | Usual::InWords(usual) => format!("{}. Default: {usual}.", option.help(front)),
    }
}

/// An option's choices as literals, which both languages write alike.
fn literals(option: &Declared) -> Vec<String> {
    let literal = |name: &str| {
        if name.parse::<u8>().is_ok() {
            name.to_owned()
        } else {
            format!("\"{name}\"")
        }
    };
    (option.value_type.choices)()
        .iter()
        .map(|choice| literal(choice.name))
        .collect()
}
