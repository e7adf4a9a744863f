//! Finds the boards in a JSON document, however it is nested.
//!
//! No value is built: the document is walked as slices of its text, and each board's slice goes to
//! the same reader as any other board.

use super::shape::square_side;
use crate::fault::{Cause, Fault, Result, Shape};
use alloff::Place;
use alloff::Quoted;
use alloff::lights::Measure;
use alloff::lights::Reader;
use alloff::lights::Size;
use alloff::lights::is_flip_id;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

const MOST_DEPTH: usize = 64;
/// A flat list or a string with fewer cells is taken for a board only when its field is asked for.
const LEAST_CELLS: usize = 4;
/// How many of a field's values are tried, to tell whether it holds boards.
const SAMPLES: usize = 50;

/// A value that may be a board.
pub struct Found<'a> {
    pub text: Cow<'a, str>,
    /// Where it begins in the document.
    pub offset: usize,
    /// The nearest key above it, or nothing at the top.
    field: Rc<str>,
    /// Whether any key above it is the field that was asked for.
    is_inside: bool,
    is_string: bool,
    /// The value of the par's field in the nearest object around it that has one.
    pub par: Option<&'a str>,
}

/// Whether a text has a JSON object with a key, as no board does.
pub fn has_keys(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with(['{', '[']) && text.split(':').rev().skip(1).any(|before| before.trim_end().ends_with('"'))
}

pub fn gives_a_size(document: &str) -> bool {
    ["size", "rows", "cols", "columns", "width", "height"].iter().any(|key| document.contains(&format!("\"{key}\"")))
}

/// How many lists a text opens with.
pub fn depth(text: &str) -> usize {
    text.chars().filter(|c| !c.is_whitespace()).take_while(|&c| c == '[').count()
}

/// Chooses the boards of each document of a file.
pub struct Picker {
    shape: Option<Shape>,
    asked: Option<String>,
    par: Option<String>,
    /// The field that held the boards of an earlier document.
    chosen: Option<String>,
}

/// `level1` and `level2` are one field.
fn family(field: &str) -> &str {
    field.trim_end_matches(|c: char| c.is_ascii_digit())
}

fn names_an_answer(field: &str) -> bool {
    ["solution", "answer", "hint"].iter().any(|word| field.to_lowercase().starts_with(word))
}

impl Picker {
    pub fn new(field: Option<String>, par: Option<String>, shape: Option<Shape>) -> Self {
        Self { shape, asked: field, par, chosen: None }
    }

    /// The boards of a document, in order. There is at least one.
    pub fn boards<'a>(&mut self, document: &'a str, reader: &Reader) -> Result<Vec<Found<'a>>> {
        let top: &RawValue = serde_json::from_str(document).map_err(|cause| malformed(document, &cause))?;
        let mut walk = Walk { picker: self, reader, document, found: Vec::new(), par: None };
        walk.value(top.get(), &"".into(), false, 0)?;
        let mut found = walk.found;

        if let Some(asked) = &self.asked {
            if !found.iter().any(|value| value.is_inside) {
                let known = Quoted::list(fields_with_boards(&found, reader));
                return Err(Cause::NoSuchField { field: Quoted::new(asked), known }.into());
            }
            let is_direct = found.iter().any(|value| *value.field == **asked);
            found.retain(|value| if is_direct { *value.field == **asked } else { value.is_inside });
            if is_direct {
                return Ok(found);
            }
        }
        let chosen = match self.chosen.take() {
            Some(chosen) => chosen,
            None => match &fields_with_boards(&found, reader)[..] {
                [] => return Err(Cause::NoBoardInJson.into()),
                [field] if self.asked.is_none() && names_an_answer(field) => {
                    return Err(Cause::OnlyAnswerField { field: Quoted::new(field) }.into());
                }
                [field] => family(field).to_owned(),
                // These are the levels that `pack` prints.
                ["board", "presses"] | ["board", "presses", "order"] if document.contains("\"par\"") => {
                    "board".to_owned()
                }
                several => return Err(Cause::SeveralFields { known: Quoted::list(several) }.into()),
            },
        };
        found.retain(|value| family(&value.field) == chosen);
        self.chosen = Some(chosen);
        if found.is_empty() { Err(Cause::NoBoardInJson.into()) } else { Ok(found) }
    }
}

/// Gives each board its own par, where several share a list with one for each.
pub fn share_out_pars<'a>(found: &mut [Found<'a>]) {
    for boards in found.chunk_by_mut(|one, other| one.par.map(str::as_ptr) == other.par.map(str::as_ptr)) {
        let pars = boards[0].par.and_then(|list| serde_json::from_str::<Vec<&'a RawValue>>(list).ok());
        if let Some(pars) = pars.filter(|pars| pars.len() == boards.len()) {
            boards.iter_mut().zip(pars).for_each(|(board, par)| board.par = Some(par.get()));
        }
    }
}

/// A whole number, perhaps in quotes, or `null`.
pub fn par(json: &str) -> Result<Option<u64>> {
    let digits = json.trim_matches('"').trim();
    match digits.strip_suffix(".0").unwrap_or(digits).parse() {
        Ok(par) => Ok(Some(par)),
        Err(_) if json == "null" => Ok(None),
        Err(_) => Err(Cause::NotAPar { typed: Quoted::new(json) }.into()),
    }
}

fn malformed(document: &str, cause: &serde_json::Error) -> Fault {
    let line_start: usize = document.split_inclusive('\n').take(cause.line().saturating_sub(1)).map(str::len).sum();
    let place = Place::of(document, line_start + cause.column().saturating_sub(1));
    let words = cause.to_string();
    let cause = words.rsplit_once(" at line ").map_or(&*words, |(cause, _)| cause).to_owned();
    Fault::from(Cause::Json { cause }).at(place)
}

/// One name for each family of fields that holds boards: those with a value that reads as one, and
/// those whose values are of the same size but do not read, as when the states were not given. If no
/// value reads, every field with a grid or a list.
fn fields_with_boards<'f>(found: &'f [Found], reader: &Reader) -> Vec<&'f str> {
    let mut families: BTreeMap<&str, Vec<&Found>> = BTreeMap::new();
    // In alloff's own answers, `solutions` is a count that may look like a row.
    for value in found.iter().filter(|value| !(value.is_string && &*value.field == "solutions")) {
        let samples = families.entry(family(&value.field)).or_default();
        samples.extend((samples.len() < SAMPLES).then_some(value));
    }
    let size = |value: &Found| {
        let Measure { size, symbols, .. } = reader.measure(&value.text)?;
        let is_grid = depth(&value.text) > 1 || (value.is_string && value.text.contains(['/', '|', '\n']));
        (symbols <= 2 && (is_grid || size.rows * size.columns >= LEAST_CELLS)).then_some(size)
    };
    let reads = |value: &Found| size(value).is_some() && reader.clone().read(&value.text).is_ok();
    let sizes: Vec<Size> =
        families.values().flatten().filter(|value| reads(value)).filter_map(|value| size(value)).collect();
    let holds_boards = |value: &&Found| {
        is_flip_id(&value.text) || size(value).is_some_and(|size| sizes.is_empty() || sizes.contains(&size))
    };
    let mut firsts: Vec<&Found> =
        families.values().filter_map(|samples| samples.iter().copied().find(holds_boards)).collect();
    firsts.sort_by_key(|value| value.offset);
    firsts.iter().map(|value| &*value.field).collect()
}

struct Walk<'a, 'p> {
    picker: &'p Picker,
    reader: &'p Reader,
    document: &'a str,
    found: Vec<Found<'a>>,
    par: Option<&'a str>,
}

impl<'a> Walk<'a, '_> {
    /// `json` is a slice of the document, and so is known to be well formed.
    fn value(&mut self, json: &'a str, field: &Rc<str>, is_inside: bool, level: usize) -> Result<()> {
        let offset = json.as_ptr() as usize - self.document.as_ptr() as usize;
        let at_value = |fault: Fault| fault.at(Place::of(self.document, offset));
        let unparsed = |cause: serde_json::Error| at_value(malformed(json, &cause));
        if level > MOST_DEPTH {
            return Err(at_value(Cause::JsonTooDeep { most: MOST_DEPTH }.into()));
        }
        let par = self.par;
        let found = |text, is_string| Found { text, offset, field: field.clone(), is_inside, is_string, par };
        if json.starts_with('{') {
            let mut members: BTreeMap<String, &RawValue> = serde_json::from_str(json).map_err(unparsed)?;
            self.par = self.picker.par.as_ref().and_then(|key| members.remove(key)).map(RawValue::get).or(par);
            let mut members = Vec::from_iter(members);
            members.sort_by_key(|(_, value)| value.get().as_ptr());
            for (key, value) in members {
                let is_inside = is_inside || self.picker.asked.as_ref() == Some(&key);
                self.value(value.get(), &key.into(), is_inside, level + 1)?;
            }
            self.par = par;
        } else if json.starts_with('"') {
            self.found.push(found(serde_json::from_str::<String>(json).map_err(unparsed)?.into(), true));
        } else if let Some(row) = self.as_one_row(json) {
            self.found.push(found(row.into(), false));
        } else if json.starts_with('[') && self.is_list_of_boards(json).map_err(at_value)? {
            for element in serde_json::from_str::<Vec<&RawValue>>(json).map_err(unparsed)? {
                self.value(element.get(), field, is_inside, level + 1)?;
            }
        } else if json.starts_with('[') || json == "null" {
            // An empty value is kept too, so that a level with no board is reported and keeps its number.
            let is_empty = json.chars().all(|c| c.is_whitespace() || "[]".contains(c));
            self.found.push(found(if is_empty { "" } else { json }.into(), false));
        }
        Ok(())
    }

    /// A flat list that was printed with a cell on each line, on one line.
    fn as_one_row(&self, json: &str) -> Option<String> {
        let inside = json.strip_prefix('[').filter(|inside| inside.contains('\n') && !inside.contains(['[', '{']))?;
        let row =
            inside.lines().all(|line| line.matches(',').nth(1).is_none()).then(|| json.replace(['\n', '\r'], " "))?;
        self.reader.measure(&row).is_some_and(|measure| measure.size.rows == 1).then_some(row)
    }

    /// Whether a list holds boards, rather than being one.
    fn is_list_of_boards(&self, json: &str) -> Result<bool> {
        let (depth, has_strings) = (depth(json), json.contains('"'));
        let holds_lists = json[1..].contains('[');
        let has_whole_boards = json.contains(['{', '/', '|', ':']) || json.contains("\\n");
        if depth > 2 || has_whole_boards || (depth == 1 && holds_lists) {
            return Ok(true);
        }
        if depth == 1 && !has_strings {
            return Ok(false);
        }
        // What is left is rows, or flat boards; or lists of rows as strings, which cut into no cells.
        let Some(Measure { size, is_even, .. }) = self.reader.measure(json) else {
            return Ok(depth == 2 && has_strings);
        };
        Ok(match self.picker.shape {
            Some(Shape::Square) if is_even && size.rows == size.columns && size.rows > 1 => {
                match square_side(size.columns) {
                    Some(side) => return Err(Cause::SquareOrSquares { size, side }.into()),
                    None => false,
                }
            }
            Some(shape) => (!is_even || !shape.fits(size)) && shape.of_list(size.columns).is_some(),
            None => false,
        })
    }
}
