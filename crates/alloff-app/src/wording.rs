//! Words that come from a preset's file, and not from the program.

use crate::voice::{Language, Sentence, Voice};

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

impl Sentence for Saying {
    fn say(&self, voice: Voice) -> String {
        match voice.language {
            Language::Chinese => self.zh.clone(),
            _ => self.en.clone(),
        }
    }
}

/// How one game says a move.
#[derive(Debug)]
pub struct Wording {
    /// In each, `{button}` and `{times}` stand for the button and the number of presses.
    pub forward: Saying,
    pub backward: Saying,
    /// What is said in place of each word of a button's name.
    pub words: Vec<(String, Saying)>,
}

impl Wording {
    pub const BUTTON: &str = "{button}";
    pub const TIMES: &str = "{times}";

    /// A negative `times` is backwards.
    pub fn of_move(&self, button: &str, times: i64, voice: Voice) -> String {
        let said = |word: &str| match self.words.iter().find(|(known, _)| known == word) {
            Some((_, saying)) => saying.say(voice),
            None => word.to_owned(),
        };
        let words: Vec<String> = button.split([' ', '-']).map(said).collect();
        // A wide colon has its own room after it.
        let button = words.join(" ").replace("： ", "：");
        let pattern = if times < 0 { &self.backward } else { &self.forward };
        pattern
            .say(voice)
            .replace(Self::TIMES, &times.unsigned_abs().to_string())
            .replace(Self::BUTTON, &button)
    }
}
