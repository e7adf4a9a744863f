//! What was typed on a command line, as the values of a command's options.

use alloff::lights::{Board, is_flip_id};
use alloff_app::command::Command;
use alloff_app::fault::FileFault;
use alloff_app::fault::LightsFault;
use alloff_app::files::Files;
use alloff_app::load::{Input, names_a_file};
use alloff_app::option::{Arguments, Context, Declared, Form, Kind, Position};
use alloff_app::value::Value;
use alloff_app::{Front, Origin, Result, Within};
use clap::ArgMatches;
use clap::parser::ValueSource;
use std::ffi::OsStr;
use std::path::Path;

const STDIN: &str = "-";
/// With this many states, any digit is a cell.
const DIGITS: u8 = 10;

pub fn arguments(command: &Command, matches: &ArgMatches, files: &Files) -> Result<Arguments> {
    let mut arguments = Arguments::new(Front::Command);
    for option in command.options(Front::Command) {
        // The parser knows the defaults only so that the help can show them.
        if matches.value_source(option.name) != Some(ValueSource::CommandLine) {
            continue;
        }
        let words: Vec<&OsStr> = matches.get_raw(option.name).into_iter().flatten().collect();
        let value = value(option, &words, files)?;
        if let (Position::Subject, Value::Path(path)) = (option.position, &value) {
            check_file_name(path, command)?;
        }
        arguments.add(option, value)?;
    }
    Ok(arguments)
}

fn value(option: &Declared, words: &[&OsStr], files: &Files) -> Result<Value> {
    // Only a switch can be given with no word.
    let Some(&first) = words.first() else {
        return Ok(Value::Flag(true));
    };
    // The parser lets nothing but a path through that is not Unicode.
    let text = first.to_string_lossy();
    let origin = if option.position == Position::Named {
        Origin::Option(option.name)
    } else {
        Origin::Stdin
    };
    let texts = || {
        words
            .iter()
            .map(|word| text_or_stdin(&word.to_string_lossy(), &origin, files))
    };
    Ok(match option.value_type.form {
        Form::Switch => Value::Flag(true),
        Form::Path => Value::Path(Path::new(first).into()),
        Form::Document if text == STDIN => Value::Stdin,
        Form::Document if option.may_name_file && names_a_file(&text) => Value::Path(Path::new(first).into()),
        Form::Numbers | Form::Words if words.len() > 1 => {
            texts().map(|text| text.map(Value::Text)).collect::<Result<_>>()?
        }
        Form::SpacedNumbers => Value::Text(texts().collect::<Result<Vec<_>>>()?.join(" ")),
        Form::Number | Form::Numbers | Form::Word | Form::Words | Form::Text => {
            Value::Text(text_or_stdin(&text, &origin, files)?)
        }
        Form::SwitchOrChoice { .. }
        | Form::Choice
        | Form::ChoiceInAnyCase
        | Form::Document
        | Form::Name
        | Form::Symbol => Value::Text(text.into_owned()),
    })
}

fn text_or_stdin(word: &str, origin: &Origin, files: &Files) -> Result<String> {
    let origin = origin.clone();
    if word == STDIN {
        Input::of_stdin(origin, files)?.text()
    } else {
        Input::typed(origin, word).text()
    }
}

/// Reads the value of a flag that only the command line has.
pub fn read<T: Kind>(option: &'static str, word: &str, files: &Files) -> Result<T> {
    let origin = Origin::Option(option);
    let value = Value::Text(text_or_stdin(word, &origin, files)?);
    T::read(
        value,
        Context {
            option,
            front: Front::Command,
        },
    )
    .within(&origin)
}

/// Refuses the name of a missing file that was surely meant as something else: a flag's value, or a board.
fn check_file_name(path: &Path, command: &Command) -> Result<()> {
    let typed = path.display().to_string();
    if typed == STDIN || path.exists() {
        return Ok(());
    }
    let takes_it = |option: &&Declared| {
        option.value_type.is_switch() && (option.value_type.choices)().iter().any(|choice| choice.name == typed)
    };
    if let Some(option) = command.options(Front::Command).find(takes_it) {
        return Err(LightsFault::ValueAsFileName {
            option: option.name,
            typed,
        }
        .into());
    }
    if is_flip_id(&typed) || (path.extension().is_none() && Board::parse(&typed, DIGITS).is_ok()) {
        return Err(FileFault::BoardAsFileName { typed }.into());
    }
    Ok(())
}
