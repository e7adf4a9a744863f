//! `python/alloff/_options.py`, and the list of options in each function's help.

use super::{described, groups, keywords, literals};
use crate::command::{self, Command};
use crate::option::{Declared, Group, LanguageOption, Options, Position};
use crate::voice::Front;

const OPENING: &str = r#""""The options of each function, for type checkers.

`cargo xtask python` writes this file from the declarations in the Rust source. Do not edit it.
"""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Literal, SupportsIndex, TypedDict

from ._values import Board, Integer, State

if TYPE_CHECKING:
    from typing_extensions import Required
"#;

/// The commands that are also methods of a prepared `Solver`.
const SOLVER_VERBS: [&str; 6] = ["solve", "hint", "advise", "press", "reach", "check"];

fn annotation(option: &Declared) -> String {
    let choices = || {
        let switch = if option.value_type.is_switch() { "bool | " } else { "" };
        format!("{switch}Literal[{}]", literals(option).join(", "))
    };
    let annotation = option.value_type.python.map_or_else(choices, str::to_owned);
    if option.is_required() {
        format!("Required[{annotation}]")
    } else {
        format!("{annotation} | None")
    }
}

fn has_keywords(group: Group) -> bool {
    keywords(group, Front::Python).next().is_some()
}

fn class_of_group(group: Group) -> String {
    let mut class = format!("\n\nclass {}(TypedDict, total=False):\n", group.name);
    for option in keywords(group, Front::Python) {
        class += &format!("    {}: {}\n", option.name, annotation(option));
        class += &format!("    \"\"\"{}\"\"\"\n", described(option, Front::Python));
    }
    class
}

/// `words` name the class, as `lights solve` names `LightsSolve`.
fn class_of_function(words: &str, groups: impl Iterator<Item = Group>) -> String {
    let name: String = words
        .split(' ')
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect();
    let groups = [LanguageOption::GROUP]
        .into_iter()
        .chain(groups.filter(|&group| has_keywords(group)));
    let bases: Vec<&str> = groups.map(|group| group.name).collect();
    format!("\n\nclass {name}({}):\n    pass\n", bases.join(", "))
}

fn class_of_method(command: &Command) -> Option<String> {
    let verb = command
        .name
        .strip_prefix("lights ")
        .filter(|verb| SOLVER_VERBS.contains(verb))?;
    let is_open = |group: &Group| !group.options.iter().all(|option| option.is_of_puzzle);
    Some(class_of_function(
        &format!("solver {verb}"),
        command.groups.iter().copied().filter(is_open),
    ))
}

pub fn python() -> String {
    let mut module = OPENING.to_owned();
    module.extend(
        groups()
            .into_iter()
            .filter(|&group| has_keywords(group))
            .map(class_of_group),
    );
    module.extend(command::all().map(|command| class_of_function(command.name, command.groups.iter().copied())));
    module.extend(command::all().filter_map(class_of_method));
    module
}

/// A line for each keyword of a command.
pub fn python_help(command: &str) -> Vec<String> {
    let own = command::named(command)
        .into_iter()
        .flat_map(|command| command.options(Front::Python).filter(|option| command.lists(option)));
    let options = own
        .chain(LanguageOption::GROUP.options)
        .filter(|option| option.position != Position::Subject);
    options
        .map(|option| format!("{}: {}", option.name, described(option, Front::Python)))
        .collect()
}
