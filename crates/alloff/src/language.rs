//! The languages in which errors are worded.

/// A language for [`Error::message_in`](crate::Error::message_in).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// The language of an [`Error`](crate::Error) when it is displayed.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}
