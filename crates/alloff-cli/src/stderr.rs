//! Lines on stderr.

use std::io::Write;

/// Like `eprintln!`, but a closed stderr is no reason to panic.
pub fn line(text: &str) {
    let _ = std::io::stderr().write_all(format!("{text}\n").as_bytes());
}
