//! Answers on stdout, and notes on stderr.

use serde::Serialize;
use std::io::{self, BufWriter, StdoutLock, Write};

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
