//! The types and the help of the options, written out for each package from their declarations.

mod python;
mod typescript;

pub use python::{python, python_help};
pub use typescript::typescript;

use crate::command;
use crate::option::{Declared, Group, LanguageOption, Options, Position, Usual};
use crate::voice::Front;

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
