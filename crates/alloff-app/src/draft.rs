//! Files that are replaced only by whole new ones.

use crate::fault::FileFault;
use crate::fault::{Fault, Result};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::ops::DerefMut;
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// A file being written beside its destination. Dropped without [`Draft::finish`], it vanishes.
pub struct Draft {
    pub file: File,
    /// `None` when the destination is a device or a pipe, which is written directly.
    temporary: Option<TempPath>,
    destination: PathBuf,
    /// As the user wrote it.
    pub name: String,
}

fn unwritten(name: &str, cause: io::Error) -> Fault {
    FileFault::CannotWrite {
        name: name.to_owned(),
        cause: cause.into(),
    }
    .into()
}

/// Where a file that does not exist yet would be made, if symbolic links lead there.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut end = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&end) else {
            return Ok(end);
        };
        end = end.parent().unwrap_or(Path::new("")).join(target);
    }
    // The links go round, and the system has the words for that.
    fs::canonicalize(path)
}

impl Draft {
    /// `record` lends a place for the temporary file's path, which is held while the file is made.
    pub fn create<R: DerefMut<Target = Option<PathBuf>>>(path: &Path, record: impl FnOnce() -> R) -> Result<Self> {
        let name = path.display().to_string();
        let fault = |cause| unwritten(&name, cause);
        let destination = fs::canonicalize(path).or_else(|_| end_of_links(path)).map_err(fault)?;
        let existing = fs::metadata(&destination).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return Ok(Self {
                file: File::create(&destination).map_err(fault)?,
                temporary: None,
                destination,
                name,
            });
        }
        if existing
            .as_ref()
            .is_some_and(|existing| existing.permissions().readonly())
        {
            return Err(FileFault::ReadOnly { name }.into());
        }
        let mut draft = record();
        let folder = destination.parent().unwrap_or(Path::new(""));
        let made = tempfile::Builder::new()
            .prefix(".alloff-")
            .make_in(folder, |path| File::create_new(path));
        let (file, temporary) = made.map_err(fault)?.into_parts();
        *draft = Some(temporary.to_path_buf());
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions()).map_err(fault)?;
        }
        Ok(Self {
            file,
            temporary: Some(temporary),
            destination,
            name,
        })
    }

    pub fn fault(&self, cause: io::Error) -> Fault {
        unwritten(&self.name, cause)
    }

    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let mut file = BufWriter::new(&self.file);
        write(&mut file)
            .and_then(|()| file.flush())
            .map_err(|cause| self.fault(cause))
    }

    pub fn finish(self) -> Result<()> {
        // A crash must not leave an empty file where a whole one was. A new file has nothing to lose.
        if self.temporary.is_some() && self.destination.exists() {
            self.file.sync_all().map_err(|cause| self.fault(cause))?;
        }
        drop(self.file);
        let Some(temporary) = self.temporary else { return Ok(()) };
        temporary
            .persist(&self.destination)
            .map_err(|cause| unwritten(&self.name, cause.error))
    }
}
