//! Who is being spoken to: in which language, through which front end, and in which game's words.

use crate::wording::{Saying, Wording};
pub use alloff::Language;
use serde::{Serialize, Serializer};
use std::sync::Arc;

/// A mend names only what its reader has: a flag, a keyword, or a control on the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Front {
    #[default]
    Command,
    Page,
    Python,
    JavaScript,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Voice<'w> {
    pub language: Language,
    pub front: Front,
    /// The game's own words, if it has any.
    pub wording: Option<&'w Wording>,
}

impl Front {
    /// An option's name as this front end takes it. `time_limit` is `time-limit` on a command line and in a link, and
    /// `timeLimit` in JavaScript.
    pub fn key(self, option: &str) -> String {
        match self {
            Self::Command | Self::Page => option.replace('_', "-"),
            Self::Python => option.to_owned(),
            Self::JavaScript => {
                let mut words = option.split('_');
                let mut key = words.next().unwrap_or_default().to_owned();
                for word in words {
                    let mut letters = word.chars();
                    key.extend(letters.next().map(|initial| initial.to_ascii_uppercase()));
                    key.extend(letters);
                }
                key
            }
        }
    }
}

impl Voice<'_> {
    pub fn in_words(self, wording: Option<&Wording>) -> Voice<'_> {
        Voice {
            language: self.language,
            front: self.front,
            wording,
        }
    }

    /// How a sentence names an option: `--time-limit`, or a package's keyword in backquotes.
    pub fn option(self, option: &str) -> String {
        match self.front {
            // The help and the docs use this one's short form throughout.
            Front::Command | Front::Page if option == "rings" => "-n".to_owned(),
            Front::Command | Front::Page => format!("--{}", self.front.key(option)),
            Front::Python | Front::JavaScript => format!("`{}`", self.front.key(option)),
        }
    }

    /// A command such as `lights coach`, as the reader would call it.
    pub fn command(self, name: &str) -> String {
        match self.front {
            Front::Command | Front::Page => format!("alloff {name}"),
            Front::Python | Front::JavaScript => name.replace(' ', ".") + "()",
        }
    }

    /// An option with a value, as the reader would type it, in backquotes.
    pub fn example(self, option: &str, value: &str) -> String {
        self.examples(&[(option, Some(value))])
    }

    /// Like [`example`](Self::example), for several options. One with no value is a switch that is turned on.
    pub fn examples(self, options: &[(&str, Option<&str>)]) -> String {
        let spelled: Vec<String> = options
            .iter()
            .map(|&(option, value)| self.setting(option, value))
            .collect();
        let between = if matches!(self.front, Front::Command | Front::Page) {
            " "
        } else {
            ", "
        };
        format!("`{}`", spelled.join(between))
    }

    fn setting(self, option: &str, value: Option<&str>) -> String {
        let key = self.front.key(option);
        let literal = |value: &str| {
            let is_number = value.bytes().all(|byte| byte.is_ascii_digit());
            if is_number {
                value.to_owned()
            } else {
                serde_json::json!(value).to_string()
            }
        };
        // A symbol such as `#` or `*` means something to a shell.
        let word = |value: &str| {
            let is_plain = value.chars().all(|c| c.is_alphanumeric() || ".,-_/".contains(c));
            if is_plain {
                value.to_owned()
            } else {
                format!("'{}'", value.replace('\'', r"'\''"))
            }
        };
        match (self.front, value) {
            (Front::Command | Front::Page, None) => self.option(option),
            (Front::Command | Front::Page, Some(value)) => format!("{} {}", self.option(option), word(value)),
            (Front::Python, None) => format!("{key}=True"),
            (Front::Python, Some(value)) => format!("{key}={}", literal(value)),
            (Front::JavaScript, None) => format!("{key}: true"),
            (Front::JavaScript, Some(value)) => format!("{key}: {}", literal(value)),
        }
    }
}

/// The English or the Chinese, as a `String`. Both may name local variables and the values that follow, as in `format!`.
#[macro_export]
macro_rules! say {
    ($voice:expr, $english:literal, $chinese:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $voice.language {
            $crate::voice::Language::Chinese => format!($chinese $(, $name = $value)*),
            _ => format!($english $(, $name = $value)*),
        }
    };
}

/// A value that can be put in words. It has no capital at its start and no full stop.
pub trait Sentence {
    fn say(&self, voice: Voice) -> String;
}

impl Sentence for Saying {
    fn say(&self, voice: Voice) -> String {
        match voice.language {
            Language::Chinese => self.zh.clone(),
            _ => self.en.clone(),
        }
    }
}

/// A value that is its words in JSON.
#[derive(Clone, Debug)]
pub struct WithWords<T> {
    pub value: T,
    pub voice: Voice<'static>,
    pub wording: Option<Arc<Wording>>,
}

impl<T: Sentence> Sentence for WithWords<T> {
    fn say(&self, voice: Voice) -> String {
        self.value.say(voice.in_words(self.wording.as_deref()))
    }
}

impl<T: Sentence> Serialize for WithWords<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.say(self.voice))
    }
}

/// Words for the page, in every language, so that changing language needs no second request.
#[derive(Debug, Default, Serialize, ts_rs::TS)]
pub struct Phrase {
    en: String,
    zh: String,
}

impl Phrase {
    pub fn new(say: impl Fn(Voice) -> String) -> Self {
        let [en, zh] = [Language::English, Language::Chinese].map(|language| {
            say(Voice {
                language,
                front: Front::Page,
                wording: None,
            })
        });
        Self { en, zh }
    }
}

impl<T: Sentence> Sentence for &T {
    fn say(&self, voice: Voice) -> String {
        (*self).say(voice)
    }
}

/// A fault or a note that another crate defines.
pub trait Remark: Sentence + std::fmt::Debug + Send + Sync {}

impl<T: Sentence + std::fmt::Debug + Send + Sync> Remark for T {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_front_end_spells_an_option_its_own_way() {
        let spelled = |front| {
            let voice = Voice {
                front,
                ..Voice::default()
            };
            let several = voice.examples(&[("batch", None), ("size", Some("5x5"))]);
            [voice.option("time_limit"), voice.example("rings", "9"), several].join(" ")
        };
        assert_eq!(spelled(Front::Command), "--time-limit `-n 9` `--batch --size 5x5`");
        assert_eq!(
            spelled(Front::Python),
            "`time_limit` `rings=9` `batch=True, size=\"5x5\"`"
        );
        assert_eq!(
            spelled(Front::JavaScript),
            "`timeLimit` `rings: 9` `batch: true, size: \"5x5\"`"
        );
    }
}
