//! Stdout, notes on stderr, and files that are replaced only by whole new ones.

use crate::failure::{Context, Result, refuse};
use crate::interrupt;
use serde::Serialize;
use std::fs::{self, File};
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// Like `eprintln!`, but a closed stderr is no reason to panic.
macro_rules! note {
    ($($message:tt)+) => {{
        let line = format!($($message)+) + "\n";
        let _ = std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes());
    }};
}
pub(crate) use note;

/// Buffered stdout, and whether the user asked for JSON on it.
pub struct Out {
    stdout: BufWriter<StdoutLock<'static>>,
    pub is_json: bool,
}

impl Out {
    pub fn new(is_json: bool) -> Self {
        Self { stdout: BufWriter::with_capacity(1 << 16, io::stdout().lock()), is_json }
    }

    pub fn json(&mut self, object: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, object)?;
        self.stdout.write_all(b"\n")
    }

    /// Before a long listing: with a larger pipe, this process and its reader wait less on each other.
    pub fn widen_pipe(&self) {
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(self.stdout.get_ref(), 1 << 20);
    }
}

impl Write for Out {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stdout.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

/// `1 press`, `2 presses`.
pub fn counted(count: impl ToString, one: &str, many: &str) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { one } else { many })
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} {conjunction} {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// ASCII text, with its middle left out if it is long.
pub fn abridged(text: impl ToString, unit: &str) -> String {
    let text = text.to_string();
    if text.len() <= 80 {
        text
    } else {
        format!("{}...{} ({} {unit})", &text[..20], &text[text.len() - 20..], text.len())
    }
}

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
