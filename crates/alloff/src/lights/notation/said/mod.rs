//! Reads links as people say them: `A: A B; B: A B C-`.

mod mention;

use super::cells::{Spelling, Subject};
use super::table::{Source, lines};
use crate::error::{Error, Result, error};
use crate::lights::model::{StateLabels, Wiring};
use crate::text::{count, is_gap, is_quote, narrow, offset_in};
use crate::{Assumption, Data, Quoted, Reading, limits};
use mention::{LETTERS, Lights, place_of_letter};

/// The word for a line of lights, each of which is a button that moves itself and those beside it.
const NEIGHBOURS: [&str; 3] = ["neighbours", "neighbors", "相邻"];

/// Links in words, whose lights are not known until they are given.
///
/// - An entry is a button, a colon, and the lights that it moves. Entries end at `;`, `/` or a new line.
/// - A light moves one step forward. After its name, `-` is one step back, and `+2` or `-3` is that many.
/// - `?` in place of the lights marks a button whose links are unknown.
/// - `neighbours` alone is a line in which each light is a button that moves itself and those beside it.
///
/// ```
/// use alloff::lights::{SaidLinks, StateLabels};
///
/// let said: SaidLinks = "red: A B-; blue: C+2".parse()?;
/// let wiring = said.on_lights(4, &StateLabels::new(6)?)?;
/// assert_eq!(wiring.lights(), ["A", "B", "C", "D"]);
/// assert_eq!(wiring.links(0).collect::<Vec<_>>(), [(0, 1), (1, -1)]);
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SaidLinks {
    /// What they were read from. It is empty for data.
    text: String,
    /// There are none for `neighbours`.
    entries: Vec<Entry>,
    /// Whether a step of a whole turn or more gets a question, since a person may have typed degrees.
    doubts_turns: bool,
}

#[derive(Clone, Debug)]
struct Entry {
    button: Piece,
    /// What follows the colon, cut at its commas.
    parts: Vec<Piece>,
}

#[derive(Clone, Debug)]
struct Piece {
    words: String,
    /// Where it begins in the text.
    offset: usize,
}

impl std::str::FromStr for SaidLinks {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(Source::Text(text))
    }
}

impl SaidLinks {
    /// Reads a text; or data that is a list of texts, or a table from each button to its lights. Those are a text, a list
    /// of them, or a table from each light to its steps.
    ///
    /// # Errors
    /// There is no entry, or one has no colon.
    pub fn read(source: Source) -> Result<Self> {
        let mut said = Self {
            text: String::new(),
            entries: Vec::new(),
            doubts_turns: false,
        };
        match source {
            Source::Text(text) => said = Self::of_text(text)?,
            Source::Data(Data::Text(text)) => return Self::of_text(text),
            Source::Data(Data::List(items)) => {
                for item in items {
                    let Data::Text(text) = item else {
                        return Err(error!(NotLinks { typed: item.quoted() }));
                    };
                    said.entries
                        .extend(Self::of_text(text).map_err(Error::without_place)?.entries);
                }
            }
            Source::Data(Data::Table(buttons)) => {
                said.entries = buttons.iter().map(entry_of_data).collect::<Result<_>>()?;
            }
            Source::Data(other) => return Err(error!(NotLinks { typed: other.quoted() })),
        }
        if said.entries.is_empty() && said.text.is_empty() {
            return Err(error!(NoLinks));
        }
        Ok(said)
    }

    fn of_text(text: &str) -> Result<Self> {
        let labels = StateLabels::default();
        let piece = |words: &str| {
            let words = words.trim_matches(is_gap);
            Piece {
                words: words.to_owned(),
                offset: offset_in(text, words),
            }
        };
        let lines = lines(text, Spelling::new(&labels, Subject::Steps, None));
        let written = lines.flat_map(|line| line.text.split(|c| matches!(narrow(c), ';' | '/')));
        let written = Vec::from_iter(written.filter(|entry| !entry.chars().all(is_gap)));
        let is_neighbours = |word: &str| NEIGHBOURS.contains(&word.trim_matches(is_gap).to_lowercase().as_str());
        let mut entries = Vec::new();
        match written[..] {
            [] => return Err(error!(NoLinks)),
            [only] if is_neighbours(only) => {}
            _ => {
                for entry in written {
                    let [button, lights] = Vec::from_iter(entry.split(|c| narrow(c) == ':'))[..] else {
                        let Piece { words, offset } = piece(entry);
                        let typed = Quoted::new(&words);
                        return Err(error!(NotLinks { typed }).at(text, offset));
                    };
                    let parts = lights.split(|c| narrow(c) == ',' || is_quote(c) || "[]()".contains(narrow(c)));
                    entries.push(Entry {
                        button: piece(button),
                        parts: parts.filter(|part| !part.chars().all(is_gap)).map(piece).collect(),
                    });
                }
            }
        }
        let text = text.to_owned();
        Ok(Self {
            text,
            entries,
            doubts_turns: true,
        })
    }

    /// With [`Assumption::Steps`], a text may have steps of a whole turn or more, as data always may.
    #[must_use]
    pub fn assuming(mut self, assumptions: &[Assumption]) -> Self {
        self.doubts_turns &= !assumptions.contains(&Assumption::Steps);
        self
    }

    fn check_turns(&self, button: &str, moved: &[(usize, i64)], states: u8) -> Result<()> {
        let whole_turn = moved.iter().find(|(_, steps)| steps.unsigned_abs() >= states.into());
        match whole_turn.filter(|_| self.doubts_turns) {
            Some(&(_, steps)) => {
                let button = Quoted::new(button);
                let error = error!(SaidWholeTurn { button, steps, states });
                Err(error.with_readings([Reading::Assumed(Assumption::Steps)]))
            }
            None => Ok(()),
        }
    }

    fn blame(&self, offset: usize, error: Error) -> Error {
        if self.text.is_empty() {
            error
        } else {
            error.at(&self.text, offset)
        }
    }

    /// The runs of letters or of digits that may be the names of lights.
    fn names(&self) -> impl Iterator<Item = &str> {
        let parts = self.entries.iter().flat_map(|entry| &entry.parts);
        let words = parts.flat_map(|part| part.words.split(is_gap));
        let names = words.filter_map(|word| word.split(|c| matches!(narrow(c), '+' | '-')).next());
        names.filter(|name| !name.is_empty())
    }

    fn buttons(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.button.words.as_str())
    }

    /// Whether some entry moves a light of this name.
    pub fn mentions(&self, light: &str) -> bool {
        self.names().any(|name| name == light)
    }

    /// The fewest lights that its letters or numbers need; and with `counts_buttons`, those of its buttons too. It is
    /// `None` for `neighbours`, and for links that have no such name.
    pub fn least_lights(&self, counts_buttons: bool) -> Option<usize> {
        let lights = Lights::unnamed();
        let mentioned = self
            .entries
            .iter()
            .filter_map(|entry| lights.moved_by(entry, 2).ok().flatten());
        let buttons = self.buttons().filter(|_| counts_buttons);
        let places = buttons.filter_map(|name| lights.find(name));
        let last = places.chain(mentioned.flatten().map(|(light, _)| light)).max();
        last.map(|last| last + 1)
    }

    /// The wiring of so many lights, which are A, B, C or 1, 2, 3 as the links have them.
    ///
    /// # Errors
    /// As for [`on_named_lights`](Self::on_named_lights).
    pub fn on_lights(&self, lights: usize, labels: &StateLabels) -> Result<Wiring> {
        let kind_of = |name: &str| match count(name) {
            Some(_) => Some(false),
            None => name.chars().all(|c| place_of_letter(c).is_some()).then_some(true),
        };
        let of_buttons = || {
            self.buttons()
                .filter(|name| name.chars().count() == 1)
                .find_map(kind_of)
        };
        let are_letters = self.names().find_map(kind_of).or_else(of_buttons) == Some(true) && lights <= LETTERS;
        let name = |light: usize| match are_letters {
            true => char::from(b'A' + light as u8).to_string(),
            false => (light + 1).to_string(),
        };
        let names = (0..lights).take(limits::BUTTONS as usize + 1).map(name);
        self.wire(Wiring::new(labels.count(), names)?, labels, true)
    }

    /// The wiring of lights that have these names.
    ///
    /// # Errors
    /// A light that is not there, a sign that stands apart from its light, a step of a whole turn or more in a text, a
    /// button that comes twice, or one of the [`limits`].
    pub fn on_named_lights(&self, lights: &[String], labels: &StateLabels) -> Result<Wiring> {
        self.wire(Wiring::new(labels.count(), lights)?, labels, false)
    }

    fn wire(&self, mut wiring: Wiring, labels: &StateLabels, goes_by_place: bool) -> Result<Wiring> {
        wiring.labels = labels.clone();
        let bare = wiring.clone();
        if self.entries.is_empty() {
            for (light, name) in bare.lights().iter().enumerate() {
                let beside = light.saturating_sub(1)..bare.lights().len().min(light + 2);
                wiring.add_steps(name, beside.map(|light| (light, 1)).collect())?;
            }
        }
        let lights = Lights::of(&bare, goes_by_place);
        for entry in &self.entries {
            let moved = lights.moved_by(entry, labels.count());
            // A button that is a light is spelt as that light is.
            let Piece { words, offset } = &entry.button;
            let as_light = bare.lights().get(lights.find(words).unwrap_or(usize::MAX));
            let name = as_light
                .filter(|name| name.eq_ignore_ascii_case(words))
                .unwrap_or(words);
            let added = match moved.map_err(|(offset, error)| self.blame(offset, error))? {
                Some(steps) => self
                    .check_turns(name, &steps, labels.count())
                    .and_then(|()| wiring.add_steps(name, steps)),
                None => wiring.add_unknown_button(name),
            };
            added.map_err(|error| self.blame(*offset, error))?;
        }
        Ok(wiring)
    }
}

fn entry_of_data((button, lights): &(String, Data)) -> Result<Entry> {
    let piece = |words: String| Piece { words, offset: 0 };
    let named = |light: &Data| match light {
        Data::Text(words) => Ok(vec![piece(words.clone())]),
        Data::Integer(number) => Ok(vec![piece(number.to_string())]),
        other => Err(error!(NotLinks { typed: other.quoted() })),
    };
    let stepped = |(light, steps): &(String, Data)| match steps {
        Data::Integer(steps) => Ok(piece(format!("{light}{steps:+}"))),
        other => Err(error!(NotSteps { typed: other.quoted() })),
    };
    let parts = match lights {
        Data::List(lights) => lights.iter().map(named).collect::<Result<Vec<_>>>()?.concat(),
        Data::Table(lights) => lights.iter().map(stepped).collect::<Result<_>>()?,
        other => named(other)?,
    };
    let button = piece(button.clone());
    Ok(Entry { button, parts })
}
