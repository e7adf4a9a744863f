//! The arguments of one call. Each option is taken by its flag, and none may be left over.

use super::value::Value;
use super::written;
use crate::HAS_FILES;
use crate::fault::{CallFault, Cause, Expected, Fault, Origin, Result, Usage, Within};
use crate::load::{self, Given, Input};
use crate::voice::Front;
use crate::words::options::option_name;
use alloff::Natural;
use alloff::Quoted;
use std::io::Cursor;
use std::path::{Path, PathBuf};

pub struct Args {
    pub subject: Value,
    options: Vec<(String, Value)>,
    pub front: Front,
    /// The flags that the command has asked for.
    known: Vec<&'static str>,
    /// The files that it reads.
    pub opened: Vec<PathBuf>,
}

pub fn conflict(option: &str, other: &str) -> Fault {
    Cause::Usage(Usage::Conflict { option: option.to_owned(), others: vec![other.to_owned()] }).into()
}

impl Args {
    pub fn new(subject: Value, options: Vec<(String, Value)>, front: Front) -> Self {
        Self { subject, options, front, known: Vec::with_capacity(24), opened: Vec::new() }
    }

    /// A map in the subject's place is the options, unless it is a wiring.
    pub fn spread_subject(&mut self) {
        match std::mem::take(&mut self.subject) {
            Value::Map(entries) if !is_wiring(&entries) => self.options.extend(entries),
            other => self.subject = other,
        }
    }

    pub fn take_subject(&mut self) -> Option<Value> {
        Some(std::mem::take(&mut self.subject)).filter(|subject| !matches!(subject, Value::Nothing))
    }

    /// Nothing is as good as left out.
    pub fn take(&mut self, flag: &'static str) -> Option<Value> {
        self.known.push(flag);
        let is_named = |(name, _): &(String, Value)| {
            name.as_bytes().first() == flag.as_bytes().get(2) && *name == option_name(flag, self.front)
        };
        let (_, value) = self.options.remove(self.options.iter().position(is_named)?);
        Some(value).filter(|value| !matches!(value, Value::Nothing))
    }

    pub fn read<T>(&mut self, flag: &'static str, read: impl FnOnce(Value) -> Result<T>) -> Result<Option<T>> {
        self.take(flag).map(|value| read(value).within(&Origin::Option(flag))).transpose()
    }

    pub fn required(&mut self, flag: &'static str) -> Result<Value> {
        self.take(flag).ok_or_else(|| Cause::Usage(Usage::Missing { options: vec![flag.to_owned()] }).into())
    }

    pub fn flag(&mut self, flag: &'static str) -> Result<bool> {
        let read = |value| match value {
            Value::Flag(is_set) => Ok(is_set),
            Value::Small(bit @ (0 | 1)) => Ok(bit == 1),
            other => Err(other.is_not(Expected::Flag)),
        };
        Ok(self.read(flag, read)?.unwrap_or(false))
    }

    /// A flag whose value may be left out: true stands for the `bare` flag.
    pub fn flag_or_choice<T: Copy>(&mut self, flag: &'static str, bare: T, choices: &[(&str, T)]) -> Result<Option<T>> {
        let name = option_name(flag, self.front);
        if self.options.iter().any(|(given, value)| *given == name && matches!(value, Value::Text(_))) {
            self.choice(flag, choices)
        } else {
            Ok(self.flag(flag)?.then_some(bare))
        }
    }

    pub fn natural(&mut self, flag: &'static str) -> Result<Option<Natural>> {
        self.read(flag, Value::natural)
    }

    /// Reads a whole number as it would be read from the command line.
    pub fn counted<T>(&mut self, flag: &'static str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        self.read(flag, |value| parse(&count_as_text(value)?))
    }

    /// Reads a word or a number as it would be read from the command line.
    pub fn parsed<T>(&mut self, flag: &'static str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        self.read(flag, |value| match value.word().filter(|_| !matches!(value, Value::Flag(_))) {
            Some(word) => parse(&word).map_err(|fault| Fault { place: None, ..fault }),
            None => Err(value.is_not(Expected::Word)),
        })
    }

    pub fn choice<T: Copy>(&mut self, flag: &'static str, choices: &[(&str, T)]) -> Result<Option<T>> {
        self.parsed(flag, |word| match choices.iter().find(|(name, _)| *name == word) {
            Some(&(_, chosen)) => Ok(chosen),
            None => {
                let choices = choices.iter().map(|(name, _)| (*name).to_owned()).collect();
                Err(Cause::Usage(Usage::Value { option: flag.to_owned(), typed: word.to_owned(), choices }).into())
            }
        })
    }

    pub fn finish(&mut self) -> Result<()> {
        let Some((name, _)) = self.options.first() else { return Ok(()) };
        let known: Vec<String> = self.known.iter().map(|flag| option_name(flag, self.front)).collect();
        if known.contains(name) {
            return Err(conflict(name, name));
        }
        Err(CallFault::UnknownOption { name: Quoted::new(name), known }.into())
    }

    /// A board, a wiring or a graph, or the text or the file that holds one.
    pub fn input(&mut self, flag: &'static str, value: Value) -> Result<Input> {
        let (origin, in_cells) = (Origin::Option(flag), Origin::Cells(flag));
        Ok(match value.into_grid().within(&in_cells)? {
            Ok(grid) => Input::given(in_cells, Given::Grid(grid)),
            Err(Value::Graph(graph)) => Input::given(origin, Given::Graph(*graph)),
            Err(Value::Map(entries)) if is_wiring(&entries) => {
                Input::typed(Origin::Object(flag), written::toml(&entries).within(&origin)?)
            }
            Err(other) => self.document(flag, other)?,
        })
    }

    /// Like [`input`](Self::input), with any list as its JSON.
    pub fn document(&mut self, flag: &'static str, value: Value) -> Result<Input> {
        let origin = Origin::Option(flag);
        Ok(match value {
            Value::Path(path) if HAS_FILES => self.open(&path)?,
            Value::Text(name) if HAS_FILES && is_file_name(&name) => self.open(Path::new(&name))?,
            Value::Text(text) => Input::typed(origin, text),
            Value::Bytes(bytes) => match String::from_utf8(bytes.into()) {
                Ok(text) => Input::typed(origin, text),
                Err(binary) => Input::new(origin, Cursor::new(binary.into_bytes())),
            },
            Value::List(_) | Value::Map(_) | Value::Grid(_) => {
                Input::typed(Origin::Object(flag), written::json(&value).within(&Origin::Cells(flag))?)
            }
            other => return Err(other.is_not(Expected::Board)).within(&origin),
        })
    }

    fn open(&mut self, path: &Path) -> Result<Input> {
        let origin = Origin::File(path.display().to_string());
        let file = std::fs::File::open(path).map_err(|cause| Cause::CannotRead(cause.into())).within(&origin)?;
        self.opened.extend(path.canonicalize());
        Ok(Input::new(origin, file))
    }
}

/// A count that is too large to hold is as good as endless, so its digits are not worked out.
pub fn count_as_text(value: Value) -> Result<String> {
    Ok(value.natural()?.to_u128().unwrap_or(u128::MAX).to_string())
}

fn is_wiring(entries: &[(String, Value)]) -> bool {
    entries.iter().any(|(key, _)| key == "start")
}

fn is_file_name(text: &str) -> bool {
    !text.contains('\n') && (load::names_a_file(text) || ["toml", "jsonl"].contains(&load::extension(text).as_str()))
}
