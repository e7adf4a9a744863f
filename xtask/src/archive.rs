//! Writes tar.gz and zip files. The same entries always give the same bytes.

use crate::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The time of every entry in a tar file: 1 January 1980, as in a zip file. GNU tar warns of a time of 0.
const FIXED_TIME: u64 = 315_532_800;

/// A file in an archive.
pub struct Entry {
    /// With `/` between its parts, on every system.
    pub path: String,
    pub bytes: Vec<u8>,
    /// Its Unix permissions.
    mode: u32,
}

impl Entry {
    pub fn file(path: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self {
            path: path.into(),
            bytes,
            mode: 0o644,
        }
    }

    pub fn program(path: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self {
            mode: 0o755,
            ..Self::file(path, bytes)
        }
    }
}

pub fn tar_gz(entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(entry.bytes.len() as u64);
        header.set_mode(entry.mode);
        header.set_mtime(FIXED_TIME);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, &entry.path, &entry.bytes[..])?;
    }
    Ok(archive.into_inner()?.finish()?)
}

pub fn zip(entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for entry in entries {
        archive.start_file(&entry.path, SimpleFileOptions::default().unix_permissions(entry.mode))?;
        archive.write_all(&entry.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::read_to_string;

    fn entries() -> [Entry; 2] {
        [
            Entry::program("a/bin/run", b"code".into()),
            Entry::file("a/note", b"words".into()),
        ]
    }

    const LISTING: [&str; 2] = ["a/bin/run 755 code", "a/note 644 words"];

    #[test]
    fn a_tar_file_keeps_paths_permissions_and_bytes() {
        let bytes = tar_gz(&entries()).unwrap();
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(&bytes[..]));
        let listing = archive.entries().unwrap().map(|entry| {
            let entry = entry.unwrap();
            let head = format!(
                "{} {:o}",
                entry.path().unwrap().display(),
                entry.header().mode().unwrap()
            );
            format!("{head} {}", read_to_string(entry).unwrap())
        });
        assert_eq!(Vec::from_iter(listing), LISTING);
    }

    #[test]
    fn a_zip_file_keeps_paths_permissions_and_bytes() {
        let mut archive = zip::ZipArchive::new(Cursor::new(zip(&entries()).unwrap())).unwrap();
        let listing = (0..archive.len()).map(|index| {
            let entry = archive.by_index(index).unwrap();
            let head = format!("{} {:o}", entry.name(), entry.unix_mode().unwrap() & 0o777);
            format!("{head} {}", read_to_string(entry).unwrap())
        });
        assert_eq!(Vec::from_iter(listing), LISTING);
    }
}
