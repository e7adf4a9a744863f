//! The values that were given to one command, by the names of their options.

use super::Options;
use super::declared::{Declared, Position, Usual};
use super::kinds::{Context, Kind};
use crate::fault::{CallFault, Origin, Result, Usage, Within};
use crate::value::Value;
use crate::voice::Front;
use alloff::Quoted;

#[derive(Clone)]
pub struct Arguments {
    front: Front,
    given: Vec<(&'static Declared, Value)>,
    /// The switches that were given as off.
    turned_off: Vec<&'static str>,
}

impl Arguments {
    pub fn new(front: Front) -> Self {
        Self {
            front,
            given: Vec::new(),
            turned_off: Vec::new(),
        }
    }

    /// From a program's keywords, which are spelled as `front` spells them. Any that is not `known` is refused.
    pub fn of_keywords(
        front: Front,
        known: impl Iterator<Item = &'static Declared> + Clone,
        keywords: Vec<(String, Value)>,
    ) -> Result<Self> {
        let mut arguments = Self::new(front);
        let known = known.filter(|option| option.position != Position::Subject);
        for (key, value) in keywords {
            // Spelling a name takes time, and no spelling changes its first letter.
            let is_spelled = |option: &Declared| key.starts_with(&option.name[..1]) && front.key(option.name) == key;
            // A pack's rules have the declared names in every language, and can be handed back as they are.
            let is_meant = |option: &&Declared| is_spelled(option) || (option.is_of_puzzle && option.name == key);
            let Some(option) = known.clone().find(is_meant) else {
                let known = known.map(|option| front.key(option.name)).collect();
                return Err(CallFault::UnknownOption {
                    name: Quoted::new(&key),
                    known,
                }
                .into());
            };
            arguments.add(option, value)?;
        }
        Ok(arguments)
    }

    /// Nothing is as good as left out. So is a switch that is off, but that it stays off over a preset.
    pub fn add(&mut self, option: &'static Declared, mut value: Value) -> Result<()> {
        if let (true, Value::Small(number)) = (option.may_be_number, &value) {
            value = Value::Text(number.to_string());
        }
        if value.is_wiring() || !(option.is_ordered || option.position == Position::Subject) {
            value.list_every_set();
        }
        let is_off = option.value_type.is_switch() && matches!(value, Value::Flag(false) | Value::Small(0));
        if is_off {
            self.turned_off.push(option.name);
        }
        if is_off || value.is_nothing() {
            return Ok(());
        }
        for (earlier, _) in &self.given {
            if earlier.name == option.name || earlier.conflicts.contains(&option.name) {
                return Err(Usage::conflict(earlier.name, option.name));
            }
            if option.conflicts.contains(&earlier.name) {
                return Err(Usage::conflict(option.name, earlier.name));
            }
        }
        self.given.push((option, value));
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|(option, _)| option.name == name)
    }

    /// A copy of the values that were given for one group.
    pub fn part<T: Options>(&self) -> Self {
        let is_in_group = |option: &Declared| T::GROUP.options.iter().any(|own| own.name == option.name);
        Self {
            given: self
                .given
                .iter()
                .filter(|(option, _)| is_in_group(option))
                .cloned()
                .collect(),
            ..Self::new(self.front)
        }
    }

    /// A copy of all but some values.
    pub fn without(&self, names: &[&str]) -> Self {
        let kept = self.given.iter().filter(|(option, _)| !names.contains(&option.name));
        Self {
            front: self.front,
            given: kept.cloned().collect(),
            turned_off: self.turned_off.clone(),
        }
    }

    /// Takes from `usual` the value of each option that was left out here, unless it conflicts with one that was given.
    /// Returns the names of those that it took.
    pub fn lay_over(&mut self, usual: &Self) -> Vec<&'static str> {
        let mut taken = Vec::new();
        for (option, value) in &usual.given {
            let overrides = |own: &Declared| {
                own.name == option.name || own.conflicts.contains(&option.name) || option.conflicts.contains(&own.name)
            };
            if !self.turned_off.contains(&option.name) && !self.given.iter().any(|(own, _)| overrides(own)) {
                self.given.push((option, value.clone()));
                taken.push(option.name);
            }
        }
        taken
    }

    /// Reads a group of options.
    pub fn take<T: Options>(&mut self) -> Result<T> {
        T::take_from(self)
    }

    pub fn take_one<T: Kind>(&mut self, option: &Declared) -> Result<T> {
        let value = match (self.take_value(option), T::absent()) {
            (Some(value), _) => value,
            (None, Some(absent)) => return Ok(absent),
            // A program gave its language's null for the first argument, and the kind knows what to ask for.
            (None, None) if option.position == Position::Subject => Value::Nothing,
            (None, None) => return Err(Usage::missing(option.name)),
        };
        let read = T::read(
            value,
            Context {
                option: option.name,
                front: self.front,
            },
        );
        // An argument with no name is called what its kind calls it.
        if option.position == Position::Subject {
            read
        } else {
            read.within(&Origin::Option(option.name))
        }
    }

    fn take_value(&mut self, option: &Declared) -> Option<Value> {
        match (
            self.given.iter().position(|(given, _)| given.name == option.name),
            option.usual,
        ) {
            (Some(place), _) => Some(self.given.swap_remove(place).1),
            (None, Usual::Value(text)) => Some(text.into()),
            (None, Usual::Unsaid | Usual::InWords(_)) => None,
        }
    }
}
