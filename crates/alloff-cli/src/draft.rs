//! Files that are replaced only by whole new ones.

use crate::failure::{Context, Result, refuse};
use crate::interrupt;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// A file being written beside its destination. Dropped without [`Draft::finish`], it vanishes.
pub struct Draft {
    pub file: File,
    /// `None` when the destination is a device or a pipe, which is written directly.
    temporary: Option<TempPath>,
    destination: PathBuf,
    /// The start of any message about it.
    pub failure: String,
}

impl Draft {
    pub fn create(path: &Path) -> Result<Self> {
        let failure = format!("cannot write {}", path.display());
        let destination = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&destination).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return Ok(Self {
                file: File::create(&destination).within(&failure)?,
                temporary: None,
                destination,
                failure,
            });
        }
        if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
            refuse!("{failure}: it is read-only; choose another name");
        }
        let mut draft = interrupt::draft();
        let folder = destination.parent().unwrap_or(Path::new(""));
        let made = tempfile::Builder::new().prefix(".alloff-").make_in(folder, |path| File::create_new(path));
        let (file, temporary) = made.within(&failure)?.into_parts();
        *draft = Some(temporary.to_path_buf());
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions()).within(&failure)?;
        }
        Ok(Self { file, temporary: Some(temporary), destination, failure })
    }

    pub fn finish(self) -> Result<()> {
        drop(self.file);
        self.temporary.map_or(Ok(()), |temporary| {
            temporary.persist(&self.destination).map_err(|cause| cause.error).within(self.failure)
        })
    }
}
