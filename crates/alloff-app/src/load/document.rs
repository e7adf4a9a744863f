//! An option whose value is a board or holds boards: as text, as a file, or as a program's own lists and maps.

use super::input::{Input, extension};
use crate::fault::{Expected, Origin, Result, Within};
use crate::host::Host;
use crate::option::{Context, Form, Kind, Type};
use crate::value::Value;
use crate::voice::Front;
use alloff::lights::is_wiring_file;
use std::io::Cursor;
use std::path::Path;

/// It is plain data. No file is opened until it is read.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// The option that faults in it are blamed on.
    pub option: &'static str,
    pub value: Value,
}

pub enum Contents<'a> {
    Bytes(Input),
    /// A list, a set, a map, a grid or a graph.
    Value(&'a Value),
}

/// Whether a value that may be a board or a file's name is the latter.
pub fn names_a_file(value: &str) -> bool {
    ["txt", "csv", "tsv", "json", "pbm", "pnm", "png", "jpg", "jpeg", "webp"].contains(&extension(value).as_str())
}

/// In Python, text that is given for a puzzle may also name a wiring or a file of levels.
fn is_path_in_python(text: &str) -> bool {
    !text.contains('\n') && (names_a_file(text) || ["toml", "jsonl"].contains(&extension(text).as_str()))
}

impl Kind for Document {
    const TYPE: Type = Type::new(Form::Document, "Board", "Board");

    fn read(value: Value, Context { option, front }: Context) -> Result<Self> {
        let value = match value {
            Value::Text(text) if front == Front::Python && is_path_in_python(&text) => {
                Value::Path(Path::new(&text).into())
            }
            Value::Text(_)
            | Value::Bytes(_)
            | Value::Path(_)
            | Value::Stdin
            | Value::List(_)
            | Value::Set(_)
            | Value::Map(_)
            | Value::Grid(_)
            | Value::Graph(_) => value,
            other => return Err(other.is_not(Expected::Board)),
        };
        Ok(Self { option, value })
    }
}

/// The first argument of a Lights Out command: a file on a command line, and in a package the board itself.
pub struct Subject(pub Document);

impl Kind for Subject {
    const TYPE: Type = Type {
        form: Form::Path,
        ..Document::TYPE
    };

    fn read(value: Value, context: Context) -> Result<Self> {
        Document::read(
            value,
            Context {
                option: "board",
                ..context
            },
        )
        .within(&Origin::Option("board"))
        .map(Self)
    }
}

impl Document {
    pub fn origin(&self) -> Origin {
        match &self.value {
            Value::Path(path) if **path == *Path::new("-") => Origin::Stdin,
            Value::Path(path) => Origin::of_file(path),
            Value::List(_) | Value::Map(_) | Value::Grid(_) => Origin::Object(self.option),
            _ => Origin::Option(self.option),
        }
    }

    /// Whether it is a wiring file, as far as can be told without opening it.
    pub fn is_wiring(&self) -> bool {
        match &self.value {
            Value::Path(path) => extension(path) == "toml",
            Value::Text(text) => is_wiring_file(text),
            other => other.is_wiring(),
        }
    }

    /// Its text, if it was given as that, and so may be a name such as `off`.
    pub fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value {
            Some(text)
        } else {
            None
        }
    }

    pub fn open(&self, host: &dyn Host) -> Result<Contents<'_>> {
        let origin = Origin::Option(self.option);
        Ok(Contents::Bytes(match &self.value {
            Value::Text(text) => Input::typed(origin, text),
            Value::Bytes(bytes) => Input::new(origin, Cursor::new(bytes.to_vec())),
            Value::Path(path) => Input::open(path, host.files()?)?,
            Value::Stdin => Input::of_stdin(origin, host.files()?)?,
            other => return Ok(Contents::Value(other)),
        }))
    }
}
