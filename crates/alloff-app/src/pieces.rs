//! Counts, lists and long numbers, as parts of sentences.

use crate::say;
use crate::voice::{Language, Sentence, Voice};
use std::fmt::Display;

/// A longer text would not fit on a line of a terminal, so only its ends are shown.
const LONGEST_IN_FULL: usize = 80;
const KEPT_AT_EACH_END: usize = 20;

/// A thing that is counted: its English singular and plural, and its Chinese with the measure word.
#[derive(Clone, Copy)]
pub struct Unit(&'static str, &'static str, &'static str);

pub const BOARDS: Unit = Unit("board", "boards", "个棋盘");
pub const BUTTONS: Unit = Unit("button", "buttons", "个按钮");
pub const CASES: Unit = Unit("case", "cases", "组数据");
pub const CELLS: Unit = Unit("cell", "cells", "格");
pub const CHARACTERS: Unit = Unit("character", "characters", "个字符");
pub const DEAD_BUTTONS: Unit = Unit("dead button", "dead buttons", "个坏按钮");
pub const DIGITS: Unit = Unit("digit", "digits", "位");
pub const HOLES: Unit = Unit("hole", "holes", "个空洞");
pub const LEVELS: Unit = Unit("level", "levels", "关");
pub const LIGHTS: Unit = Unit("light", "lights", "盏灯");
pub const MOVES: Unit = Unit("move", "moves", "步");
pub const PRESSES: Unit = Unit("press", "presses", "次");
pub const RINGS: Unit = Unit("ring", "rings", "个环");
pub const STONES: Unit = Unit("stone", "stones", "颗石子");

impl Unit {
    /// The word that follows `count`.
    pub fn after(self, count: impl Display, voice: Voice) -> &'static str {
        let Self(one, many, chinese) = self;
        match voice.language {
            Language::Chinese => chinese,
            _ if count.to_string() == "1" => one,
            _ => many,
        }
    }

    /// `1 press`, `2 presses`.
    pub fn count(self, count: impl Display, voice: Voice) -> String {
        format!("{count} {}", self.after(&count, voice))
    }

    /// ASCII text, with its middle left out if it is long.
    pub fn abridge(self, text: impl Display, voice: Voice) -> String {
        let text = text.to_string();
        if text.len() <= LONGEST_IN_FULL {
            return text;
        }
        let head = &text[..KEPT_AT_EACH_END];
        let tail = &text[text.len() - KEPT_AT_EACH_END..];
        let length = self.count(text.len(), voice);
        say!(voice, "{head}...{tail} ({length})", "{head}...{tail}（{length}）")
    }
}

fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str, voice: Voice) -> String {
    match &items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>()[..] {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {conjunction} {last}", first.join(&say!(voice, ", ", "、")))
        }
        few => few.concat(),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn all_of(items: impl IntoIterator<Item = impl Display>, voice: Voice) -> String {
    listed(items, &say!(voice, "and", "和"), voice)
}

pub fn any_of(items: impl IntoIterator<Item = impl Display>, voice: Voice) -> String {
    listed(items, &say!(voice, "or", "或"), voice)
}

/// What the game calls its lights: `light`, or `slider`.
pub struct Noun {
    pub one: String,
    pub many: String,
    /// Its measure word in Chinese.
    pub measure: &'static str,
}

impl Noun {
    pub fn of(voice: Voice) -> Self {
        match voice.wording.and_then(|wording| wording.noun.as_ref()) {
            Some([one, many]) => Self {
                one: one.say(voice),
                many: many.say(voice),
                measure: "个",
            },
            None => Self {
                one: say!(voice, "light", "灯"),
                many: say!(voice, "lights", "灯"),
                measure: "盏",
            },
        }
    }

    fn after(&self, count: usize) -> &str {
        if count == 1 { &self.one } else { &self.many }
    }

    /// `1 light`, `5 sliders`.
    pub fn count(&self, count: usize, voice: Voice) -> String {
        let noun = self.after(count);
        let measure = self.measure;
        say!(voice, "{count} {noun}", "{count} {measure}{noun}")
    }

    /// `sliders 1 and 3`; or by the game's own names for them, `the outer and middle rings`.
    pub fn naming(&self, lights: &[impl AsRef<str>], voice: Voice) -> String {
        let noun = self.after(lights.len());
        let own_name = |light: &_| Some(voice.wording?.name_of(AsRef::as_ref(light))?.say(voice));
        match (lights.iter().map(own_name).collect::<Option<Vec<_>>>(), voice.language) {
            (Some(names), Language::Chinese) => Vec::from_iter(names.into_iter().map(|name| name + noun)).join("、"),
            (Some(names), _) => format!("the {} {noun}", all_of(names, voice)),
            (None, _) => {
                let names = lights.iter().map(|light| self.dropped_from(light.as_ref()));
                format!("{noun} {}", all_of(names, voice))
            }
        }
    }

    /// A name such as `Slider 2` without its noun, which would otherwise be said twice.
    pub fn dropped_from<'a>(&self, name: &'a str) -> &'a str {
        let parts = name.split_once(' ');
        let numbered = parts.filter(|(first, _)| first.eq_ignore_ascii_case(&self.one));
        numbered.map_or(name, |(_, rest)| rest)
    }
}

/// Phrases with commas between them.
pub fn clauses(parts: &[String], voice: Voice) -> String {
    parts.join(&say!(voice, ", ", "，"))
}

pub fn capitalised(words: &str) -> String {
    let mut rest = words.chars();
    let capital: String = rest.next().into_iter().flat_map(char::to_uppercase).collect();
    capital + rest.as_str()
}

/// Words as a sentence of their own.
pub fn full_sentence(words: &str, voice: Voice) -> String {
    let stop = if words.ends_with(['?', '？']) {
        String::new()
    } else {
        say!(voice, ".", "。")
    };
    capitalised(words) + &stop
}
