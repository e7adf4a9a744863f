//! How a command ends.

use std::{fmt::Display, io};

/// The exit code of a command that ran to its end. The worse of two is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    Yes = 0,
    No = 1,
    BadInput = 2,
    Interrupted = 130,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

#[derive(Debug)]
pub enum Failure {
    Message(String),
    /// Whoever read stdout has gone, which is no fault.
    ClosedPipe,
}

pub type Result<T> = std::result::Result<T, Failure>;

/// A bare I/O error is one of stdout. All others go through [`Context`].
impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(format!("cannot write to stdout: {cause}")),
        }
    }
}

impl From<alloff::Error> for Failure {
    fn from(cause: alloff::Error) -> Self {
        Self::Message(cause.to_string())
    }
}

pub trait Context<T> {
    /// Names the file or option in which the fault lies.
    fn within(self, source: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for std::result::Result<T, E> {
    fn within(self, source: impl Display) -> Result<T> {
        self.map_err(|cause| Failure::Message(format!("{source}: {cause}")))
    }
}

/// Returns a failure with this message.
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::failure::Failure::Message(format!($($message)+)))
    };
}
pub(crate) use refuse;
