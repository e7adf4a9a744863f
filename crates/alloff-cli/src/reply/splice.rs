//! Feeds a pipe the same large blocks over and over without copying them.
//!
//! A long listing of ring moves is two blocks of text, repeated. Each goes once into a file in
//! memory, which never changes again, and from then on Linux only lends the pipe that file's pages.

use crate::output::Out;
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::pipe::{SpliceFlags, fcntl_getpipe_size, splice};
use std::fs::File;
use std::io::{self, Write};

const LEAST_BYTES: usize = 1 << 15;
/// The two that repeat, and the odd stretches at the ends.
const MOST_BLOCKS: usize = 4;

pub struct Splicer<'a> {
    out: &'a mut Out,
    is_pipe: bool,
    blocks: Vec<(Vec<u8>, File)>,
}

impl<'a> Splicer<'a> {
    pub fn new(out: &'a mut Out) -> Self {
        Self {
            out,
            is_pipe: fcntl_getpipe_size(io::stdout()).is_ok(),
            blocks: Vec::new(),
        }
    }

    /// Sends as much of `bytes` as the pipe takes, if it is a block and the system allows.
    fn lend(&mut self, bytes: &[u8]) -> Option<usize> {
        let known = self.blocks.iter().position(|(block, _)| block == bytes);
        if known.is_none() && self.blocks.len() < MOST_BLOCKS {
            let mut file = File::from(memfd_create("moves", MemfdFlags::CLOEXEC).ok()?);
            file.write_all(bytes).ok()?;
            self.blocks.push((bytes.to_vec(), file));
        }
        let (_, file) = &self.blocks[known?];
        let mut offset = 0;
        let send = |offset: &mut u64| {
            splice(
                file,
                Some(offset),
                io::stdout(),
                None,
                bytes.len(),
                SpliceFlags::empty(),
            )
        };
        while offset < bytes.len() as u64 && send(&mut offset).is_ok_and(|sent| sent > 0) {}
        Some(offset as usize).filter(|&sent| sent > 0)
    }
}

impl Write for Splicer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_pipe && bytes.len() >= LEAST_BYTES {
            self.out.flush()?;
            if let Some(sent) = self.lend(bytes) {
                return Ok(sent);
            }
        }
        // Any fault of the pipe shows here.
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
