//! Who is being spoken to: in which language, and through which front end.

pub use alloff::Language;
use serde::{Serialize, Serializer};

/// A mend names only what its reader has: a flag, or a control on the page. The packages respell the flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Front {
    #[default]
    Command,
    Page,
    Python,
    JavaScript,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Voice {
    pub language: Language,
    pub front: Front,
}

/// A value that can be put in words. It has no capital at its start and no full stop.
pub trait Sentence {
    fn say(&self, voice: Voice) -> String;
}

/// A value that is its words in JSON.
#[derive(Clone, Debug)]
pub struct Said<T> {
    pub value: T,
    pub voice: Voice,
}

impl<T: Sentence> Serialize for Said<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.value.say(self.voice))
    }
}

/// Words for the page, in every language, so that changing language needs no second request.
#[derive(Debug, Serialize, ts_rs::TS)]
pub struct Phrase {
    en: String,
    zh: String,
}

impl Phrase {
    pub fn new(say: impl Fn(Voice) -> String) -> Self {
        let [en, zh] =
            [Language::English, Language::Chinese].map(|language| say(Voice { language, front: Front::Page }));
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
