//! Files and folders, as several builds handle them.

use crate::Result;
use crate::archive::Entry;
use sha2::{Digest, Sha256};
use std::fs;
use std::path::{Path, PathBuf};

/// The top of the repository.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

pub fn make_empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// The files of a folder that has no folders, in the order of their names.
pub fn files_in(folder: &Path) -> Result<Vec<Entry>> {
    let unreadable = |path: &Path, error| format!("cannot read {}: {error}", path.display());
    let mut files = Vec::new();
    for file in fs::read_dir(folder).map_err(|error| unreadable(folder, error))? {
        let file = file?;
        let bytes = fs::read(file.path()).map_err(|error| unreadable(&file.path(), error))?;
        files.push(Entry::file(file.file_name().to_string_lossy(), bytes));
    }
    files.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(files)
}

pub fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

pub fn say_size(name: &str) -> Result<()> {
    println!("{name}: {} bytes", fs::metadata(root().join(name))?.len());
    Ok(())
}
