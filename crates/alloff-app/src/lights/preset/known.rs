//! The presets that come with alloff, and the search for one by its name.

use super::Preset;
use crate::fault::{PresetFault, Result};
use crate::voice::{Sentence, Voice};
use alloff::Quoted;
use serde::Serialize;
use std::path::Path;

/// The name and the text of each file in `presets`, in the order of their names.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/presets.rs"));

/// A name is offered in place of a word that is at least this like one of its own, on a scale from 0 to 1.
const LEAST_LIKENESS: f64 = 0.85;
const MOST_OFFERED: usize = 5;

fn read(&(name, text): &(&str, &str)) -> Preset {
    Preset::parse(name, text, Path::new("")).expect("a test reads every known preset")
}

pub fn known() -> impl Iterator<Item = Preset> {
    FILES.iter().map(read)
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

impl Preset {
    /// The name may be in any letter case, and have spaces or underscores for its hyphens.
    pub fn named(typed: &str) -> Result<Self> {
        let words = words_of(typed);
        match FILES.iter().find(|(name, _)| words_of(name) == words) {
            Some(file) => Ok(read(file)),
            None => Err(PresetFault::Unknown {
                typed: Quoted::new(typed),
                nearest: nearest_names(&words),
            }
            .into()),
        }
    }

    /// How well some words describe the game. Each adds its likeness to the nearest word of the name or the title.
    fn likeness_to(&self, words: &[String]) -> f64 {
        let mut own_words = words_of(&format!("{} {} {}", self.name, self.title.en, self.title.zh));
        own_words.push(self.name.replace('-', ""));
        let likeness = |word: &String| {
            // Chinese has no spaces between its words.
            let of_one = |own: &String| match !word.is_ascii() && own.contains(word) {
                true => 1.0,
                false => strsim::jaro_winkler(word, own),
            };
            own_words.iter().map(of_one).fold(0.0, f64::max)
        };
        words.iter().map(likeness).filter(|&each| each >= LEAST_LIKENESS).sum()
    }
}

fn nearest_names(words: &[String]) -> Vec<String> {
    /// No game's name is longer than this, and comparing a long text would take long.
    const MOST_WORDS: usize = 8;
    let words = &words[..words.len().min(MOST_WORDS)];
    let mut ranked: Vec<(f64, String)> = known().map(|preset| (preset.likeness_to(words), preset.name)).collect();
    ranked.retain(|&(likeness, _)| likeness > 0.0);
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    ranked.into_iter().take(MOST_OFFERED).map(|(_, name)| name).collect()
}

/// A preset in the list of them.
#[derive(Serialize, ts_rs::TS)]
pub struct Listed {
    /// The value for the option `preset`.
    pub name: String,
    /// The game that it fits.
    pub title: String,
    /// How to copy a board from the game.
    pub about: String,
}

impl Listed {
    pub fn new(preset: Preset, voice: Voice) -> Self {
        Self {
            title: preset.title.say(voice),
            about: preset.about.say(voice),
            name: preset.name,
        }
    }
}
