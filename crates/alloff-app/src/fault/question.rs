//! An input with several readings. The command prints them, and the page makes a button of each.

use super::{Cause, Fault, LevelFault, Row};
use crate::say;
use crate::voice::{Front, Language, Sentence, Voice};
use crate::wording::Saying;
use alloff::lights::Sizing;
use alloff::{Assumption, ErrorKind, Reading};

/// The words that `--assume` takes.
pub const ASSUMPTIONS: [(&str, Assumption); 7] = [
    ("off", Assumption::UnderscoreOff),
    ("holes", Assumption::UnderscoreHole),
    ("header", Assumption::Header),
    ("no-header", Assumption::NoHeader),
    ("steps", Assumption::Steps),
    ("names", Assumption::Names),
    ("counts", Assumption::Counts),
];

/// One way to read an input, and the option that selects it.
#[derive(Clone, Debug)]
pub struct Way {
    pub words: Saying,
    pub option: &'static str,
    /// A switch has none.
    pub value: Option<String>,
}

impl Way {
    pub fn new(say: impl Fn(Voice) -> String, option: &'static str, value: Option<String>) -> Self {
        let [en, zh] = [Language::English, Language::Chinese].map(|language| {
            say(Voice {
                language,
                ..Voice::default()
            })
        });
        Self {
            words: Saying { en, zh },
            option,
            value,
        }
    }
}

impl From<Reading> for Way {
    fn from(reading: Reading) -> Self {
        let (option, value) = match reading {
            Reading::Sized(Sizing::Exact(size)) => ("size", Some(format!("{}x{}", size.rows, size.columns))),
            Reading::Sized(Sizing::Square) => ("size", Some("square".to_owned())),
            Reading::Sized(Sizing::Hexagon { side }) => ("size", Some(format!("hexagon-{side}"))),
            Reading::Lit(symbol) => ("lit", Some(symbol.to_string())),
            // A board of one symbol has no 1, so none of it is lit.
            Reading::Unlit(_) => ("lit", Some("1".to_owned())),
            Reading::States { first: 0, last } => ("states", Some((u16::from(last) + 1).to_string())),
            Reading::States { first, last } => ("states", Some(format!("{first}..{last}"))),
            Reading::Assumed(assumption) => {
                let named = ASSUMPTIONS.iter().find(|&&(_, known)| known == assumption);
                ("assume", named.map(|&(name, _)| name.to_owned()))
            }
            Reading::Several => ("batch", None),
        };
        Self::new(|voice| reading.words_in(voice.language), option, value)
    }
}

#[derive(Debug)]
pub struct Question {
    /// Why the input is unclear.
    pub doubt: Box<Cause>,
    pub ways: Vec<Way>,
}

impl Row for Question {
    fn kind(&self) -> ErrorKind {
        self.doubt.kind()
    }
}

impl Sentence for Question {
    fn say(&self, voice: Voice) -> String {
        let line = |way: &Way| {
            let words = way.words.say(voice);
            let example = voice.examples(&[(way.option, way.value.as_deref())]);
            say!(voice, "\n  {words}: add {example}", "\n  {words}：请加上 {example}")
        };
        let listed = self.ways.iter().filter(|_| voice.front != Front::Page);
        self.doubt.say(voice) + &String::from_iter(listed.map(line))
    }
}

impl Fault {
    /// The same fault, as a question with these answers.
    #[must_use]
    pub fn asking(self, ways: impl IntoIterator<Item = impl Into<Way>>) -> Self {
        let ways: Vec<Way> = ways.into_iter().map(Into::into).collect();
        if ways.is_empty() {
            return self;
        }
        Self {
            cause: Box::new(Cause::Question(Question {
                doubt: self.cause,
                ways,
            })),
            ..self
        }
    }

    /// The same fault where no batch can be given, so that a question does not offer one.
    #[must_use]
    pub fn without_batch(mut self) -> Self {
        if let Cause::Question(question) = &mut *self.cause {
            question.ways.retain(|way| way.option != "batch");
            if question.ways.is_empty() {
                *self.cause = Cause::Levels(LevelFault::OneBoardOnly);
            }
        }
        self
    }

    /// The answers, if it is a question.
    pub fn ways(&self) -> &[Way] {
        match &*self.cause {
            Cause::Question(question) => &question.ways,
            _ => &[],
        }
    }
}
