//! Chooses the boards among the values in a tree of lists and maps.

use super::found::{Found, Sought, family};
use super::siblings::lacking_a_board;
use super::tree::Tree;
use super::walk::{Walk, Walked};
use crate::fault::LevelFault;
use crate::fault::{Fault, Result, Way};
use crate::say;
use alloff::Quoted;
use alloff::lights::Sizing;
use alloff::lights::{Measure, Reader, Size, is_flip_id};
use std::collections::BTreeMap;

/// A flat list or a string with fewer cells is taken for a board only when its field is asked for, or when it
/// has the size that was given and is in a bare list or under `board`.
const LEAST_CELLS: usize = 4;
/// How many of a field's values are tried, to tell whether it holds boards.
const SAMPLES: usize = 50;
/// A question offers no more fields than this.
const MOST_WAYS: usize = 8;

/// Chooses the boards of each document of a file.
pub struct Picker {
    sought: Sought,
    /// The field that held the boards of an earlier document.
    chosen: Option<String>,
}

fn names_an_answer(field: &str) -> bool {
    ["solution", "answer", "hint"]
        .iter()
        .any(|word| field.to_lowercase().starts_with(word))
}

impl Picker {
    pub fn new(sought: Sought) -> Self {
        Self { sought, chosen: None }
    }

    /// The levels of a document, in order. At least one has a board.
    pub fn boards<'a>(&mut self, tree: Tree<'a>, reader: &Reader) -> Result<Vec<Found<'a>>> {
        let Walked { found, siblings, maps } = Walk::through(tree, &self.sought, reader)?;
        let boards = self.keep_boards(found, tree, reader)?;
        let numbers: Vec<_> = boards.iter().map(|board| (board.number, board.sibling)).collect();
        let field = self.sought.field.as_deref().unwrap_or(&boards[0].field).to_owned();
        let mut levels = boards;
        for place in lacking_a_board(&siblings, &numbers) {
            let map = &maps[place];
            // If no field was named, a map with no par of its own may be a title or a comment.
            if self.sought.field.is_some() || map.has_own_par {
                levels.push(map.without_board(&field, siblings[place].values.start));
            }
        }
        levels.sort_by_key(|level| (level.number, level.lacked_field.is_none()));
        Ok(levels)
    }

    /// The values of the field that was asked for, or else of the one that holds boards. There is at least one.
    fn keep_boards<'a>(&mut self, mut found: Vec<Found<'a>>, tree: Tree, reader: &Reader) -> Result<Vec<Found<'a>>> {
        if let Some(asked) = &self.sought.field {
            if !found.iter().any(|value| value.is_inside) {
                let known = Quoted::list(self.fields_with_boards(&found, reader));
                return Err(LevelFault::NoSuchField {
                    field: Quoted::new(asked),
                    known,
                }
                .into());
            }
            let is_direct = found.iter().any(|value| *value.field == **asked);
            found.retain(|value| {
                if is_direct {
                    *value.field == **asked
                } else {
                    value.is_inside
                }
            });
            if is_direct {
                return Ok(found);
            }
        }
        let chosen = match self.chosen.take() {
            Some(chosen) => chosen,
            None => self.choose(&found, tree, reader)?,
        };
        found.retain(|value| family(&value.field) == chosen);
        self.chosen = Some(chosen);
        if found.is_empty() {
            Err(LevelFault::NoBoardInJson.into())
        } else {
            Ok(found)
        }
    }

    /// The one family of fields that holds boards.
    fn choose(&self, found: &[Found], tree: Tree, reader: &Reader) -> Result<String> {
        match &self.fields_with_boards(found, reader)[..] {
            [] => Err(LevelFault::NoBoardInJson.into()),
            [field] if self.sought.field.is_none() && names_an_answer(field) => {
                let fault = LevelFault::OnlyAnswerField {
                    field: Quoted::new(field),
                };
                Err(Fault::from(fault).asking([way_of(field)]))
            }
            [field] => Ok(family(field).to_owned()),
            // These are the levels that `pack` prints.
            ["board", "presses", ..] if tree.top.mentions("par") => Ok("board".to_owned()),
            several => {
                let fault = LevelFault::SeveralFields {
                    known: Quoted::list(several),
                };
                Err(Fault::from(fault).asking(several.iter().take(MOST_WAYS).map(|field| way_of(field))))
            }
        }
    }

    /// One name for each family of fields that holds boards: those with a value that reads as one, and
    /// those whose values are of the same size but do not read, as when the states were not given. If no
    /// value reads, every field with a grid or a list.
    /// A field that is named as an option holds the boards only if no other does.
    fn fields_with_boards<'f>(&self, found: &'f [Found], reader: &Reader) -> Vec<&'f str> {
        let fields = self.fields_among(found, reader, |value| value.option_keys.is_empty());
        if fields.is_empty() {
            self.fields_among(found, reader, |_| true)
        } else {
            fields
        }
    }

    fn fields_among<'f>(&self, found: &'f [Found], reader: &Reader, is_tried: fn(&Found) -> bool) -> Vec<&'f str> {
        // Each sample is a place in `found`.
        let mut families: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (place, value) in found.iter().enumerate().filter(|(_, value)| is_tried(value)) {
            // In alloff's own answers, `solutions` is a count that may look like a row.
            let is_count = value.is_string && &*value.field == "solutions";
            let samples = families.entry(family(&value.field)).or_default();
            if !is_count && samples.len() < SAMPLES {
                samples.push(place);
            }
        }
        let sizes_that_read: Vec<Size> = families
            .values()
            .flatten()
            .filter_map(|&place| {
                let size = found[place].size_as_board(reader, self.sought.sizing)?;
                let mut reader = reader.clone().with_sizing(Sizing::Exact(size));
                found[place].board.read_goal(&mut reader).is_ok().then_some(size)
            })
            .collect();
        let is_likely = |size| sizes_that_read.is_empty() || sizes_that_read.contains(&size);
        let is_board = |&place: &usize| {
            found[place].board.as_text().is_some_and(is_flip_id)
                || (&*found[place].field == "board"
                    && (self.sought.has_wiring || !found[place].settings.options.is_empty()))
                || found[place]
                    .size_as_board(reader, self.sought.sizing)
                    .is_some_and(is_likely)
        };
        let mut firsts: Vec<usize> = families
            .values()
            .filter_map(|samples| samples.iter().copied().find(is_board))
            .collect();
        firsts.sort_unstable();
        firsts.into_iter().map(|place| &*found[place].field).collect()
    }
}

impl Found<'_> {
    /// Its size, if it looks like a board at all.
    fn size_as_board(&self, reader: &Reader, sizing: Option<Sizing>) -> Option<Size> {
        let Measure {
            size,
            symbols,
            has_words,
            ..
        } = self.board.measure(reader)?;
        let has_row_ends = self.is_string && self.board.as_text().is_some_and(|text| text.contains(['/', '|', '\n']));
        let is_grid = self.board.depth() > 1 || has_row_ends;
        let is_sized = sizing == Some(Sizing::Exact(size)) && ["", "board"].contains(&&*self.field);
        let is_expected = is_sized || ((self.settings.has("matrix") || self.settings.has("links")) && !self.is_string);
        (symbols <= 2 && !has_words && (is_grid || is_expected || size.rows * size.columns >= LEAST_CELLS))
            .then_some(size)
    }
}

fn way_of(field: &str) -> Way {
    let name = Quoted::new(field);
    Way::new(
        |voice| say!(voice, "the field {name}", "{name} 字段"),
        "field",
        Some(field.to_owned()),
    )
}
