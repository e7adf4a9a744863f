//! What the states of a light are called.

use super::board::check_states;
use super::name::check_name;
use crate::error::terms::Item;
use crate::error::{Result, error};
use crate::text::{integer, narrow};
use crate::{Quoted, limits, visible};
use std::ops::RangeInclusive;

/// What people call the states of a light: numbers from 0, numbers from anywhere, or names.
///
/// A [`Board`](super::Board) always holds states from 0, whatever they are called. Labels parse from and display as
/// `4`, `1..7` or `north,east,south,west`.
///
/// ```
/// use alloff::lights::StateLabels;
///
/// let places: StateLabels = "1..7".parse()?;
/// assert_eq!((places.count(), places.find("4")?, places.label(0).as_str()), (7, 3, "1"));
/// assert_eq!(StateLabels::named(["north", "east"])?.find("East")?, 1);
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateLabels {
    count: u8,
    /// The number of the first state.
    first: i32,
    /// From the first state, or none.
    names: Vec<String>,
}

/// Two states, 0 and 1.
impl Default for StateLabels {
    fn default() -> Self {
        Self::from_zero(2)
    }
}

impl StateLabels {
    /// This many states, numbered from 0.
    ///
    /// # Errors
    /// There are fewer than 2.
    pub fn new(count: u8) -> Result<Self> {
        check_states(count)?;
        Ok(Self::from_zero(count))
    }

    pub(crate) fn from_zero(count: u8) -> Self {
        Self {
            count,
            first: 0,
            names: Vec::new(),
        }
    }

    /// States with these numbers.
    ///
    /// # Errors
    /// There are fewer than 2, or more than [`limits::STATES`].
    pub fn numbered(numbers: RangeInclusive<i32>) -> Result<Self> {
        let (first, last) = numbers.into_inner();
        match u8::try_from(i64::from(last) - i64::from(first) + 1) {
            Ok(count @ 2..) => Ok(Self {
                first,
                ..Self::from_zero(count)
            }),
            _ => Err(error!(StateRange { first, last })),
        }
    }

    /// States with these names, in the order that a press moves through them.
    ///
    /// # Errors
    /// There are fewer than 2, or more than [`limits::STATES`]; or a name that [`Wiring::new`](super::Wiring::new)
    /// would refuse.
    pub fn named(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        // One more than the limit is enough to be refused.
        let names: Vec<_> = names.into_iter().take(limits::STATES as usize + 1).collect();
        let count = u8::try_from(names.len()).ok().filter(|&count| count >= 2);
        let mut labels = Self::from_zero(count.ok_or_else(|| error!(StateCount { found: names.len() }))?);
        for name in names {
            labels.name_next(name.as_ref())?;
        }
        Ok(labels)
    }

    /// Names the first state that has no name yet.
    pub(crate) fn name_next(&mut self, name: &str) -> Result<()> {
        let name = &*visible(name);
        check_name(name, Item::State)?;
        if self.names.iter().any(|known| known == name) {
            return Err(error!(RepeatedName {
                item: Item::State,
                name: Quoted::new(name)
            }));
        }
        self.names.push(name.to_owned());
        Ok(())
    }

    /// How many states there are.
    pub fn count(&self) -> u8 {
        self.count
    }

    /// The names, from the first state. It is empty if the states have only numbers.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Whether the states are just numbered from 0.
    pub fn is_plain(&self) -> bool {
        self.first == 0 && self.names.is_empty()
    }

    /// The number of a state. Named states are numbered from 0.
    pub fn number(&self, state: u8) -> i64 {
        i64::from(self.first) + i64::from(state)
    }

    /// The name of a state, or else its number.
    pub fn label(&self, state: u8) -> String {
        let name = self.names.get(usize::from(state)).cloned();
        name.unwrap_or_else(|| self.number(state).to_string())
    }

    /// The state that has this [number](Self::number).
    ///
    /// # Errors
    /// There is none.
    pub fn find_number(&self, number: i64) -> Result<u8> {
        self.state_numbered(number)
            .ok_or_else(|| self.unknown(&number.to_string()))
    }

    /// The state that a word stands for: its name in any letter case, its number, `off` for the first state, or `on`
    /// for the last.
    ///
    /// # Errors
    /// The word is none of those.
    pub fn find(&self, word: &str) -> Result<u8> {
        let unnamed = || match word.to_ascii_lowercase().as_str() {
            "off" | "false" => Some(0),
            "on" | "true" => Some(self.count - 1),
            digits => self.state_numbered(integer(digits)?),
        };
        self.state_named(word)
            .or_else(unnamed)
            .ok_or_else(|| self.unknown(word))
    }

    pub(crate) fn state_numbered(&self, number: i64) -> Option<u8> {
        let state = u8::try_from(number.checked_sub(self.first.into())?).ok()?;
        (state < self.count).then_some(state)
    }

    /// A name that is typed exactly comes before one that differs in its letter case or in the width of its letters.
    pub(crate) fn state_named(&self, word: &str) -> Option<u8> {
        fn loosely(text: &str) -> impl Iterator<Item = char> {
            // An emoji may be followed by a variation selector.
            let shown = text.chars().filter(|&character| character != '\u{fe0f}');
            shown.map(narrow).flat_map(char::to_lowercase)
        }
        let word = &*visible(word);
        let exact = self.names.iter().position(|name| name == word);
        let loose = || self.names.iter().position(|name| loosely(name).eq(loosely(word)));
        exact.or_else(loose).map(|state| state as u8)
    }

    /// The error for a word that stands for no state.
    pub(crate) fn unknown(&self, word: &str) -> crate::Error {
        let typed = Quoted::new(word);
        if self.is_plain() {
            error!(UnnamedState {
                typed,
                states: self.count
            })
        } else if self.names.is_empty() {
            error!(OutsideStates {
                typed,
                first: self.number(0),
                last: self.number(self.count - 1)
            })
        } else {
            error!(UnknownName {
                item: Item::State,
                name: typed,
                known: Quoted::list(&self.names)
            })
        }
    }
}
