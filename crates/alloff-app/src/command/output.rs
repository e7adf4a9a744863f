//! The file that the option `output` names.

use crate::draft::Draft;
use crate::fault::{Expected, Result};
use crate::host::Host;
use crate::option::{Context, Form, Kind, Type};
use crate::picture::{Format, PackFormat};
use crate::value::Value;
use std::path::PathBuf;

/// The formats that one command can write, of which a file's name chooses one.
pub trait Formats: Sized {
    fn of_name(name: &str) -> Result<Self>;
}

impl Formats for Format {
    fn of_name(name: &str) -> Result<Self> {
        Self::of_file(name)
    }
}

impl Formats for PackFormat {
    fn of_name(name: &str) -> Result<Self> {
        Self::of_file(name)
    }
}

pub struct Output<F> {
    pub path: PathBuf,
    pub format: F,
}

impl<F: Formats> Kind for Output<F> {
    const TYPE: Type = Type::new(Form::Path, "str | os.PathLike[str]", "never");

    fn read(value: Value, _: Context) -> Result<Self> {
        let path = match value {
            Value::Path(path) => PathBuf::from(path),
            Value::Text(name) => PathBuf::from(name),
            other => return Err(other.is_not(Expected::Path)),
        };
        Ok(Self {
            format: F::of_name(&path.display().to_string())?,
            path,
        })
    }
}

impl<F> Output<F> {
    /// Call it once the inputs are read, so that it can refuse to replace one, and before any long work.
    pub fn open(self, host: &dyn Host) -> Result<(F, Draft)> {
        Ok((self.format, host.files()?.draft(&self.path)?))
    }
}
