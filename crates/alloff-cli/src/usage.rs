//! A command line that does not parse, as a fault that can be said in its language.

use alloff_app::fault::{OptionName, Usage};
use alloff_app::{Cause, Fault};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use std::ffi::OsString;

/// The value of `--lang` on a command line that does not parse.
pub fn language_flag(command_line: &[OsString]) -> Option<String> {
    let args = Vec::from_iter(command_line.iter().map(|arg| arg.to_string_lossy()));
    let mut words = args.iter().flat_map(|arg| arg.splitn(2, '='));
    words
        .find(|&word| word == "--lang")
        .and_then(|_| words.next())
        .map(str::to_owned)
}

/// Prints the help or the version and ends the program, if that is what `error` stands for.
pub fn fault(error: clap::Error) -> Fault {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::Strings(values)) => values.clone(),
        Some(ContextValue::None) | None => Vec::new(),
        Some(value) => vec![value.to_string()],
    };
    let one = |kind| all(kind).pop();
    let option = || one(ContextKind::InvalidArg).unwrap_or_default();
    let shown = |kind| all(kind).into_iter().map(OptionName::Shown).collect();
    let usage = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.exit()
        }
        ErrorKind::UnknownArgument => Usage::Unknown {
            typed: option(),
            similar: one(ContextKind::SuggestedArg),
        },
        ErrorKind::InvalidSubcommand => Usage::Unknown {
            typed: one(ContextKind::InvalidSubcommand).unwrap_or_default(),
            similar: one(ContextKind::SuggestedSubcommand),
        },
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => Usage::Value {
            option: OptionName::Shown(option()),
            typed: one(ContextKind::InvalidValue).unwrap_or_default(),
            choices: all(ContextKind::ValidValue),
        },
        ErrorKind::MissingRequiredArgument => Usage::Missing {
            options: shown(ContextKind::InvalidArg),
        },
        ErrorKind::ArgumentConflict => Usage::Conflict {
            option: OptionName::Shown(option()),
            others: shown(ContextKind::PriorArg),
        },
        other => Usage::Other {
            english: other.to_string(),
        },
    };
    Cause::Usage(usage).into()
}
