//! What each key of a preset means. Most are options, and a few say what no option can.

use super::Preset;
use super::file::{Entry, entries};
use crate::fault::{Fault, PresetFault, Result};
use crate::lights::request::{StartOptions, WritingOptions};
use crate::load::names_a_file;
use crate::load::shot::Guide;
use crate::option::{Arguments, Declared, Options};
use crate::spec::PuzzleSpec;
use crate::value::Value;
use crate::voice::Front;
use crate::wording::{Saying, Wording};
use alloff::lights::{Reader, Source};
use alloff::{Assumption, Place, Quoted, visible};
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

/// The keys that are no options.
const OWN_KEYS: [&str; 9] = [
    "title",
    "about",
    "needs",
    "own_buttons",
    "other_shape",
    "reads",
    "shown_as",
    "say",
    "wiring",
];

/// A preset holds rules, and so no board.
fn options() -> impl Iterator<Item = &'static Declared> {
    let groups = [
        StartOptions::GROUP,
        PuzzleSpec::GROUP,
        WritingOptions::GROUP,
        Guide::GROUP,
    ];
    let options = groups.into_iter().flat_map(|group| group.options);
    options.filter(|option| !["file", "board"].contains(&option.name))
}

fn misshapen(example: &'static str) -> Fault {
    PresetFault::Misshapen { example }.into()
}

impl Preset {
    /// A file that the preset names is sought in `folder`.
    pub(super) fn parse(name: &str, text: &str, folder: &Path) -> Result<Self> {
        let mut preset = Self {
            name: name.to_owned(),
            title: Saying::alike(name),
            about: Saying::default(),
            options: Arguments::new(Front::Page),
            places: Vec::new(),
            size: None,
            wiring: None,
            states: None,
            needs_links: false,
            has_own_buttons: false,
            other_shape: None,
            is_clock: false,
            is_shown_as_dials: false,
            is_shown_as_columns: false,
            wording: None,
        };
        for Entry { key, value, place } in entries(text)? {
            preset.set(&key, value, place, folder).map_err(|fault| {
                // The fault lies in this file, and not in an option that was typed.
                Fault { origin: None, ..fault }.at(place)
            })?;
        }
        Ok(preset)
    }

    fn set(&mut self, key: &str, value: Value, place: Place, folder: &Path) -> Result<()> {
        match key.replace('-', "_").as_str() {
            "title" => self.title = saying(&value).ok_or_else(|| misshapen(r#"title = "My game""#))?,
            "about" => self.about = saying(&value).ok_or_else(|| misshapen(r#"about = "Copy the rows.""#))?,
            // Stored presets have either word.
            "needs" if value == "links".into() || value == "matrix".into() => self.needs_links = true,
            "needs" => return Err(misshapen(r#"needs = "links""#)),
            "own_buttons" => match value {
                Value::Flag(flag) => self.has_own_buttons = flag,
                _ => return Err(misshapen("own_buttons = true")),
            },
            "other_shape" => {
                let words = saying(&value).ok_or_else(|| misshapen(r#"other_shape = "Use my other preset.""#))?;
                self.other_shape = Some(words);
            }
            "reads" if value == "clock".into() => self.is_clock = true,
            "reads" => return Err(misshapen(r#"reads = "clock""#)),
            "shown_as" if value == "dials".into() => self.is_shown_as_dials = true,
            "shown_as" if value == "columns".into() => self.is_shown_as_columns = true,
            "shown_as" => return Err(misshapen(r#"shown_as = "dials""#)),
            "say" => {
                const EXAMPLE: &str =
                    r#"say = { forward = "{button} up {times}", backward = "{button} down {times}" }"#;
                self.wording = Some(Arc::new(wording(&value).ok_or_else(|| misshapen(EXAMPLE))?));
            }
            "wiring" => {
                // In a preset, a bare number always counts the states from 0.
                let reader = Reader::new(2).assuming(&[Assumption::Counts]);
                self.wiring = Some(reader.read_wiring(Source::Data(&value.to_data()?), None)?.learnt()?);
            }
            "start" => return Err(PresetFault::WiringFile.into()),
            name => {
                let option = options().find(|option| option.name == name);
                let option = option.ok_or_else(|| PresetFault::UnknownKey {
                    key: Quoted::new(key),
                    known: options().map(|option| option.name).chain(OWN_KEYS).collect(),
                })?;
                self.set_option(option, value, folder)?;
                self.places.push((option.name, place));
            }
        }
        Ok(())
    }

    fn set_option(&mut self, option: &'static Declared, value: Value, folder: &Path) -> Result<()> {
        let value = match value {
            Value::Text(name) if option.may_name_file && names_a_file(&name) => Value::Path(folder.join(name).into()),
            other => other,
        };
        self.options.add(option, value)?;
        // Reading the options now finds a bad value while its line is known.
        let mut options = self.options.clone();
        self.size = options.take::<StartOptions>()?.size;
        self.states = options.take::<PuzzleSpec>()?.states;
        options.take::<WritingOptions>()?;
        options.take::<Guide>()?;
        Ok(())
    }
}

/// One text for both languages, or a table with `en` and `zh`. Either of those serves for a missing other.
fn saying(value: &Value) -> Option<Saying> {
    // A long text may have been written over several lines.
    let on_one_line = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let text = |value: &Value| match value {
        Value::Text(text) if text.contains(['\n', '\r', '\t']) => Some(on_one_line(text)),
        Value::Text(text) => Some(text.clone()),
        _ => None,
    };
    let text = |value| {
        text(value)
            .filter(|text| !text.contains(char::is_control))
            .map(|text| visible(&text).into_owned())
    };
    let Value::Map(entries) = value else {
        return text(value).map(|text| Saying::alike(&text));
    };
    if entries.iter().any(|(language, _)| language != "en" && language != "zh") {
        return None;
    }
    Some(Saying {
        en: text(value.get("en").or(value.get("zh"))?)?,
        zh: text(value.get("zh").or(value.get("en"))?)?,
    })
}

fn wording(table: &Value) -> Option<Wording> {
    const KEYS: [&str; 6] = ["forward", "backward", "words", "light", "lights", "names"];
    let Value::Map(entries) = table else { return None };
    if entries.iter().any(|(key, _)| !KEYS.contains(&key.as_str())) {
        return None;
    }
    // The outer `None` is a value of the wrong form, and the inner one a key that is left out.
    let optional = |key: &str| table.get(key).map_or(Some(None), |value| saying(value).map(Some));
    let names_button = |text: &String| text.contains(Wording::BUTTON) || text.contains(Wording::LIGHTS);
    let is_pattern = |pattern: &Saying| names_button(&pattern.en) && names_button(&pattern.zh);
    let pattern = |key| optional(key).filter(|pattern| pattern.as_ref().is_none_or(is_pattern));
    let word = |(word, said): &(String, Value)| Some((visible(word).into_owned(), saying(said)?));
    let words = match table.get("words") {
        None => HashMap::new(),
        Some(Value::Map(words)) => words.iter().map(word).collect::<Option<_>>()?,
        Some(_) => return None,
    };
    let names = match table.get("names") {
        None => Vec::new(),
        Some(Value::List(names)) => names.iter().map(saying).collect::<Option<_>>()?,
        Some(_) => return None,
    };
    let noun = match (optional("light")?, optional("lights")?) {
        (Some(one), Some(many)) => Some([one, many]),
        (Some(one), None) => {
            let many = Saying {
                en: format!("{}s", one.en),
                zh: one.zh.clone(),
            };
            Some([one, many])
        }
        (None, Some(_)) => return None,
        (None, None) => None,
    };
    Some(Wording {
        forward: pattern("forward")?,
        backward: pattern("backward")?,
        words,
        noun,
        names,
    })
}
