//! Options by name, so that every option of the command is one here too.

use alloff_app::value::Value;

/// Options by the names of the command's flags, such as `size`, `rule` or `lang`.
///
/// An unknown name or a bad value is an [`Error`](crate::Error) of the function that is given it.
#[derive(Clone, Debug, Default)]
pub struct Options(pub(crate) Vec<(String, Value)>);

impl Options {
    /// Every option at its default.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives an option a value, as it would be typed after the flag.
    #[must_use]
    pub fn with(self, name: &str, value: impl ToString) -> Self {
        self.set(name, Value::Text(value.to_string()))
    }

    /// Turns on an option that needs no value, such as `wrap`.
    #[must_use]
    pub fn with_flag(self, name: &str) -> Self {
        self.set(name, Value::Flag(true))
    }

    fn set(mut self, name: &str, value: Value) -> Self {
        let name = name.replace('-', "_");
        self.0.retain(|(earlier, _)| *earlier != name);
        self.0.push((name, value));
        self
    }
}
