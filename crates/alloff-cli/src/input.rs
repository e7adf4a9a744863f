//! Files, stdin and the values of options.

use crate::failure::{Context, Result, refuse};
use alloff::{Natural, Place};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The most text that is read whole, and the longest line of a batch.
pub const MOST_TEXT_BYTES: u64 = 512 << 20;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What to call a file in a message.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "stdin".to_owned() } else { path.display().to_string() }
}

/// The extension, in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    static STDIN_IS_TAKEN: AtomicBool = AtomicBool::new(false);
    if !is_stdin(path) {
        return Ok(Box::new(open_file(path)?));
    }
    if STDIN_IS_TAKEN.swap(true, Relaxed) {
        refuse!("stdin can be read only once; give `-` for one value, and the other in full");
    }
    Ok(Box::new(io::stdin()))
}

pub fn open_file(path: &Path) -> Result<File> {
    File::open(path).within(format_args!("cannot read {}", path.display()))
}

/// UTF-8, or UTF-16 with a byte order mark, as UTF-8.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true).build(bytes)
}

/// The first character that did not decode, or that shows that the bytes were no text.
pub fn find_garbled(text: &str) -> Option<(Place, &'static str)> {
    let at = text.find(char::REPLACEMENT_CHARACTER).or_else(|| text.find('\0'))?;
    Some((Place::of(text, at), "this is not UTF-8 text; save it as UTF-8"))
}

pub fn read_text(bytes: impl Read, source: &str) -> Result<String> {
    let mut text = String::new();
    decoded(bytes).take(MOST_TEXT_BYTES + 1).read_to_string(&mut text).within(format_args!("cannot read {source}"))?;
    if text.len() as u64 > MOST_TEXT_BYTES {
        refuse!("{source} is past the limit of {} MiB of text; a large board can be a PBM", MOST_TEXT_BYTES >> 20);
    }
    if let Some((place, fault)) = find_garbled(&text) {
        refuse!("{source}: {place}: {fault}");
    }
    Ok(text)
}

pub fn file_text(path: &Path) -> Result<String> {
    read_text(open(path)?, &name(path))
}

/// The value of an argument, or stdin for `-`.
pub fn text(value: &str) -> Result<String> {
    if value == "-" { file_text(Path::new(value)) } else { Ok(value.to_owned()) }
}

pub fn number(value: &str, option: &str) -> Result<Natural> {
    text(value)?.parse().within(option)
}

/// A number that counts things. One too large to hold is as good as endless, and becomes the most.
pub fn count(value: &str, option: &str) -> Result<usize> {
    Ok(number(value, option)?.to_u64().and_then(|count| count.try_into().ok()).unwrap_or(usize::MAX))
}

/// The given seed, or else a new one, which is told on stderr.
pub fn seed(value: Option<&str>) -> Result<u64> {
    let Some(value) = value else {
        let seed = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) >> 32;
        crate::output::note!("note: --seed {seed} gives this again");
        return Ok(seed);
    };
    number(value, "--seed")?.to_u64().ok_or("it must be below 2^64").within("--seed")
}
