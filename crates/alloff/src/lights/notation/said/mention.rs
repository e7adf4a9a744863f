//! The lights that one entry of links in words mentions, and their steps.

use super::Entry;
use crate::Quoted;
use crate::error::terms::Advice;
use crate::error::{Error, error};
use crate::lights::model::Wiring;
use crate::limits;
use crate::text::{self, count, is_gap, narrow, offset_in};

pub const LETTERS: usize = 26;
/// Words that join the names, and words for no light at all.
const FILLERS: [&str; 7] = ["and", "&", "和", "none", "nothing", "无", "-"];

/// Each light's place, and its steps.
type Steps = Vec<(usize, i64)>;

pub fn place_of_letter(letter: char) -> Option<usize> {
    let letter = narrow(letter).to_ascii_uppercase();
    letter.is_ascii_uppercase().then(|| letter as usize - 'A' as usize)
}

fn is_sign(character: char) -> bool {
    matches!(narrow(character), '+' | '-')
}

/// The lights that may be mentioned.
pub struct Lights<'a> {
    /// Without one, any letter or number is a light.
    wiring: Option<&'a Wiring>,
    /// Whether a light may be called by the letter or the number of its place.
    goes_by_place: bool,
    /// Whether every name is one character, so that names may run together.
    may_run_together: bool,
}

impl<'a> Lights<'a> {
    pub fn unnamed() -> Self {
        Self {
            wiring: None,
            goes_by_place: true,
            may_run_together: true,
        }
    }

    pub fn of(wiring: &'a Wiring, goes_by_place: bool) -> Self {
        Self {
            wiring: Some(wiring),
            goes_by_place,
            may_run_together: wiring.lights().iter().all(|name| name.chars().count() == 1),
        }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        if !self.goes_by_place {
            return self.wiring?.lights.number(name);
        }
        let lights = self
            .wiring
            .map_or(limits::BUTTONS as usize, |wiring| wiring.lights().len());
        let mut letters = name.chars();
        let by_letter = letters.next().filter(|_| letters.next().is_none());
        let place = by_letter
            .and_then(place_of_letter)
            .or_else(|| count(name)?.checked_sub(1));
        place.filter(|&place| place < lights)
    }

    /// `None` if the entry is a question mark. An error comes with the offset that it blames.
    pub fn moved_by(&self, entry: &Entry, states: u8) -> Result<Option<Steps>, (usize, Error)> {
        if matches!(&entry.parts[..], [only] if ["?", "？"].contains(&only.words.as_str())) {
            return Ok(None);
        }
        let mut moved = Steps::new();
        for part in &entry.parts {
            // A name may have spaces in it.
            if let Some(whole) = self.one_light(&part.words, states) {
                moved.push(whole);
                continue;
            }
            let words = Vec::from_iter(part.words.split(is_gap).filter(|word| !word.is_empty()));
            // Whether the last word was only a name that is no number, so that a signed number is its steps.
            let mut awaits_steps = false;
            for &word in &words {
                let is_filler = FILLERS.contains(&word.to_lowercase().as_str()) && (word != "-" || words.len() == 1);
                let steps = text::steps(word, states).filter(|_| awaits_steps && word.starts_with(is_sign));
                match (self.one_light(word, states), steps, moved.last_mut()) {
                    (Some(light), ..) => moved.push(light),
                    (_, Some(steps), Some(last)) => last.1 = steps,
                    _ if is_filler => {}
                    _ => {
                        let offset = part.offset + offset_in(&part.words, word);
                        moved.extend(self.run(word, states).map_err(|error| (offset, error))?);
                    }
                }
                awaits_steps = self.find(word).is_some() && count(word).is_none();
            }
        }
        Ok(Some(moved))
    }

    /// A name, perhaps with a sign and a count after it. A name that is no number may have its sign before it.
    fn one_light(&self, word: &str, states: u8) -> Option<(usize, i64)> {
        let after = || {
            let (name, steps) = word.split_at(word.rfind(is_sign)?);
            Some((self.find(name)?, steps_of(steps, states)?))
        };
        let before = || {
            let name = word.strip_prefix(is_sign).filter(|name| count(name).is_none())?;
            Some((self.find(name)?, steps_of(&word[..word.len() - name.len()], states)?))
        };
        self.find(word).map(|light| (light, 1)).or_else(after).or_else(before)
    }

    /// Names of one character with nothing between them, as in `AB` or `B-C+`.
    fn run(&self, word: &str, states: u8) -> Result<Steps, Error> {
        let typed = Quoted::new(word);
        if word.starts_with(is_sign) && (word.chars().all(is_sign) || text::integer(word).is_some()) {
            return Err(error!(LoneSign { typed }));
        }
        let mut moved = Steps::new();
        let mut rest = word;
        while let Some(first) = rest.chars().next() {
            let (name, after) = rest.split_at(first.len_utf8());
            let light = self.find(name).filter(|_| self.may_run_together);
            let later = after.strip_prefix(is_sign);
            rest = later.map_or(after, |later| later.trim_start_matches(|c| narrow(c).is_ascii_digit()));
            let steps = match &after[..after.len() - rest.len()] {
                "" => Some(1),
                steps => steps_of(steps, states),
            };
            moved.push(light.zip(steps).ok_or_else(|| self.unknown(word))?);
        }
        if text::is_range(word) {
            return Err(error!(RangeOfLights { typed }));
        }
        Ok(moved)
    }

    fn unknown(&self, word: &str) -> Error {
        let name = word.split(is_sign).find(|name| !name.is_empty()).unwrap_or(word);
        let name = if self.find(name).is_some() { word } else { name };
        let error = self
            .wiring
            .map_or(error!(NoLinks), |wiring| wiring.lights.unknown(name));
        if self.goes_by_place && name.chars().count() > 1 && count(name).is_none() {
            error.with_advice(Advice::NameTheLights)
        } else {
            error
        }
    }
}

/// A sign, perhaps with a count.
fn steps_of(signed: &str, states: u8) -> Option<i64> {
    match Vec::from_iter(signed.chars().map(narrow))[..] {
        ['+'] => Some(1),
        ['-'] => Some(-1),
        _ => text::steps(signed, states),
    }
}
