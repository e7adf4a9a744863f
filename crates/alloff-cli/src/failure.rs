//! How a command ends.

use alloff_app::fault::FileFault;
use alloff_app::{Cause, Fault};
use std::io;

/// The exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Yes = 0,
    No = 1,
    BadInput = 2,
    Interrupted = 130,
}

impl From<bool> for Exit {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// A fault that a bare I/O error can turn into.
#[derive(Debug)]
pub struct Failure(pub Fault);

pub type Result<T> = std::result::Result<T, Failure>;

/// A bare I/O error is one of stdout. All others become a [`Fault`] that names their file.
impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self(Fault::unprinted(cause))
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

impl Failure {
    /// Whether whoever read stdout has gone, which is no reason to complain.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(*self.0.cause, Cause::File(FileFault::ClosedPipe))
    }
}
