//! Writes a file on a second thread. On a huge board the system's copy into the file takes as long
//! as solving, so the two run side by side.

use std::fs::File;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::thread::{Builder, Scope, ScopedJoinHandle};

/// Whole, aligned blocks let the system use large pages for the file.
const BLOCK_BYTES: usize = 1 << 19;
const BLOCKS_IN_FLIGHT: usize = 3;

pub struct WriteBehind<'scope> {
    block: Vec<u8>,
    full: SyncSender<Vec<u8>>,
    emptied: Receiver<Vec<u8>>,
    thread: ScopedJoinHandle<'scope, io::Result<()>>,
}

impl<'scope> WriteBehind<'scope> {
    pub fn new(scope: &'scope Scope<'scope, '_>, mut file: &'scope File) -> io::Result<Self> {
        let (full, to_write) = sync_channel::<Vec<u8>>(BLOCKS_IN_FLIGHT);
        let (written, emptied) = channel();
        let thread = Builder::new().spawn_scoped(scope, move || {
            for mut block in to_write {
                file.write_all(&block)?;
                block.clear();
                let _ = written.send(block);
            }
            Ok(())
        })?;
        Ok(Self {
            block: Vec::new(),
            full,
            emptied,
            thread,
        })
    }

    /// Writes the rest, and returns the error that stopped the thread, if any did.
    pub fn finish(self) -> io::Result<()> {
        let _ = self.full.send(self.block);
        drop(self.full);
        self.thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Write for WriteBehind<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.block.len() == BLOCK_BYTES {
            let next = self
                .emptied
                .try_recv()
                .unwrap_or_else(|_| Vec::with_capacity(BLOCK_BYTES));
            self.full
                .send(std::mem::replace(&mut self.block, next))
                .map_err(io::Error::other)?;
        }
        let taken = bytes.len().min(BLOCK_BYTES - self.block.len());
        self.block.extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    /// Only [`Self::finish`] waits for the file.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
