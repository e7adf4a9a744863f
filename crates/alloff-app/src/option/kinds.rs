//! The kinds of value that an option can have, and how each is read.

use crate::fault::{Cause, Expected, Fault, OptionName, Result, Usage};
use crate::value::Value;
use crate::voice::Front;

/// The type of an option's field.
pub trait Kind: Sized {
    const TYPE: Type;

    fn read(value: Value, context: Context) -> Result<Self>;

    /// The field of an option that is left out, if it may be.
    fn absent() -> Option<Self> {
        None
    }
}

/// Which option is being read, and who gave it.
#[derive(Clone, Copy)]
pub struct Context {
    pub option: &'static str,
    pub front: Front,
}

/// How a value is typed on a command line. Most forms take `-` for what is on stdin.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// No value: the option is on or off.
    Switch,
    /// A switch that may have one of the choices after `=`. Alone, it stands for `bare`.
    SwitchOrChoice {
        bare: &'static str,
    },
    Choice,
    ChoiceInAnyCase,
    Number,
    /// One number or several. They arrive as one value or as a list.
    Numbers,
    /// Any count of numbers, which arrive as one text with spaces between them.
    SpacedNumbers,
    /// Text that does not begin with a hyphen.
    Word,
    /// One word or several. They arrive as one value or as a list.
    Words,
    /// Text that may begin with a hyphen.
    Text,
    /// Like text, but stdin is left for the command to read as it goes.
    Document,
    /// A name. It is never read from stdin, and nor are the forms below.
    Name,
    Symbol,
    Path,
}

pub struct Choice {
    pub name: &'static str,
    /// It may be empty.
    pub help: &'static str,
}

/// A kind of value, as each front end declares it.
#[derive(Clone, Copy)]
pub struct Type {
    pub form: Form,
    pub choices: fn() -> Vec<Choice>,
    /// With `None`, the type is the choices.
    pub python: Option<&'static str>,
    pub typescript: Option<&'static str>,
    pub is_optional: bool,
}

impl Type {
    pub const fn new(form: Form, python: &'static str, typescript: &'static str) -> Self {
        Self {
            form,
            choices: Vec::new,
            python: Some(python),
            typescript: Some(typescript),
            is_optional: false,
        }
    }

    pub const fn one_of(form: Form, choices: fn() -> Vec<Choice>) -> Self {
        Self {
            form,
            choices,
            python: None,
            typescript: None,
            is_optional: false,
        }
    }

    pub const fn optional(self) -> Self {
        Self {
            is_optional: true,
            ..self
        }
    }

    pub fn is_switch(self) -> bool {
        matches!(self.form, Form::Switch | Form::SwitchOrChoice { .. })
    }
}

impl Context {
    /// Reads a word or a number with a parser of text.
    pub fn parsed<T, E: Into<Fault>>(
        self,
        value: Value,
        parse: impl FnOnce(&str) -> std::result::Result<T, E>,
    ) -> Result<T> {
        let fault = |error: E| match self.front {
            // The value may have come from stdin, where a line and a column help.
            Front::Command => error.into(),
            _ => error.into().without_place(),
        };
        parse(&word(value)?).map_err(fault)
    }

    /// The word that was given for an option with choices.
    pub fn chosen(self, value: Value, value_type: Type) -> Result<String> {
        match (value_type.form, value) {
            (_, Value::Text(word)) => Ok(word),
            (Form::SwitchOrChoice { bare }, switch) => bool::read(switch, self).map(|_| bare.to_owned()),
            (_, other) => word(other),
        }
    }

    pub fn not_a_choice(self, typed: &str, value_type: Type) -> Fault {
        let choices = (value_type.choices)()
            .iter()
            .map(|choice| choice.name.to_owned())
            .collect();
        Cause::Usage(Usage::Value {
            option: OptionName::Declared(self.option),
            typed: typed.to_owned(),
            choices,
        })
        .into()
    }
}

fn word(value: Value) -> Result<String> {
    match value {
        Value::Text(text) => Ok(text),
        Value::Flag(_) => Err(value.is_not(Expected::Word)),
        _ => value.word().ok_or_else(|| value.is_not(Expected::Word)),
    }
}

impl<T: Kind> Kind for Option<T> {
    const TYPE: Type = T::TYPE.optional();

    fn read(value: Value, context: Context) -> Result<Self> {
        T::read(value, context).map(Some)
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

impl Kind for bool {
    const TYPE: Type = Type::new(Form::Switch, "bool", "boolean").optional();

    fn read(value: Value, _: Context) -> Result<Self> {
        match value {
            Value::Flag(is_set) => Ok(is_set),
            Value::Small(bit @ (0 | 1)) => Ok(bit == 1),
            other => Err(other.is_not(Expected::Flag)),
        }
    }

    fn absent() -> Option<Self> {
        Some(false)
    }
}

impl Kind for String {
    const TYPE: Type = Type::new(Form::Name, "str", "string");

    fn read(value: Value, _: Context) -> Result<Self> {
        word(value)
    }
}

impl Kind for char {
    const TYPE: Type = Type::new(Form::Symbol, "str", "string");

    fn read(value: Value, _: Context) -> Result<Self> {
        let text = word(value)?;
        text.parse().map_err(|_| Value::Text(text).is_not(Expected::Symbol))
    }
}
