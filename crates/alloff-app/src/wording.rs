//! Words that come from a preset's file, and not from the program.

use alloff::lights::SaidLinks;
use std::collections::HashMap;

/// One text in each language.
#[derive(Clone, Debug, Default)]
pub struct Saying {
    pub en: String,
    pub zh: String,
}

impl Saying {
    pub fn alike(text: &str) -> Self {
        Self {
            en: text.to_owned(),
            zh: text.to_owned(),
        }
    }
}

/// How one game speaks of its moves and its lights.
#[derive(Debug)]
pub struct Wording {
    /// Each is a pattern with some of the placeholders below. Without one, the usual words serve.
    pub forward: Option<Saying>,
    pub backward: Option<Saying>,
    /// What is said in place of each word of a button's name.
    pub words: HashMap<String, Saying>,
    /// What one light is called, and what several are.
    pub noun: Option<[Saying; 2]>,
    /// What each light is called, in the board's order, where the game always has the same ones.
    pub names: Vec<Saying>,
}

impl Wording {
    pub const BUTTON: &str = "{button}";
    pub const TIMES: &str = "{times}";
    /// The lights that the button moves.
    pub const LIGHTS: &str = "{lights}";

    /// The names of the lights, in the language in which some links use them, if they do.
    pub fn names_used_by(&self, said: &SaidLinks) -> Option<Vec<String>> {
        let english = Vec::from_iter(self.names.iter().map(|name| name.en.clone()));
        let chinese = Vec::from_iter(self.names.iter().map(|name| name.zh.clone()));
        let is_used = |names: &Vec<String>| names.iter().any(|name| said.mentions(name));
        [english, chinese].into_iter().find(is_used)
    }

    /// The game's name for a light that has that name, or only the number or the letter of its place.
    pub fn name_of(&self, light: &str) -> Option<&Saying> {
        let place = match light.as_bytes() {
            [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
            _ => light.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
        };
        let named = || self.names.iter().find(|name| name.en == light || name.zh == light);
        place.and_then(|place| self.names.get(place)).or_else(named)
    }
}
