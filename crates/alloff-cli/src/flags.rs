//! The command line's grammar and help, made from the declarations of the commands and their options.

use crate::judge;
use alloff_app::Front;
use alloff_app::command::{self, Command};
use alloff_app::option::{Choice, Declared, Form, LanguageOption, Options, Position, Usual};
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, Args, value_parser};
use std::path::PathBuf;

const ABOUT: &str = "An exact solver for Chinese rings, Lights Out and Fibonacci Nim";
const MORE_ABOUT: &str = "The exit code is 0 for an answer, 1 if the answer is no, and 2 for bad input or a limit. A `-` in place of a \
    file, state, number or list reads stdin. Numbers may be typed like 1,000,000, 1e9 or \"2^31-1\".";

/// The help lists flags in the order of a number. The flags that every command takes are numbered from here, which
/// puts them after a command's own flags and before `--help`, whose number is 999.
const AFTER_OWN_FLAGS: usize = 900;

/// With this many examples, the short help of every command fits in 30 lines.
const MOST_SHORT_EXAMPLES: usize = 4;

/// The first word of a command line, under which a puzzle's commands are gathered.
struct Puzzle {
    name: &'static str,
    about: &'static str,
    examples: &'static [&'static str],
}

const PUZZLES: [Puzzle; 3] = [
    Puzzle {
        name: "rings",
        about: "Chinese rings: the shortest way between two states",
        examples: &[
            "alloff rings solve 111111001 --limit 1",
            "alloff rings distance -n 100",
            r#"alloff rings check --moves "-1 -3 +1""#,
        ],
    },
    Puzzle {
        name: "lights",
        about: "Lights Out, statues, dials and locks: the fewest presses, or why there are none",
        examples: &[
            "alloff lights solve --board 010/110/011",
            "alloff lights presets",
            "alloff lights info --size 5x5",
            "alloff lights generate --size 5x5 --presses 8",
        ],
    },
    Puzzle {
        name: "nim",
        about: "Fibonacci Nim: who wins, and every winning take",
        examples: &[
            "alloff nim solve 48",
            "alloff nim check 53 1 2",
            "alloff nim zeckendorf 1e20",
        ],
    },
];

pub fn grammar() -> clap::Command {
    let examples = [
        "alloff rings solve --limit 5",
        "alloff lights solve --board 010/110/011",
        "alloff nim solve 48",
    ];
    let json = Arg::new("json")
        .long("json")
        .action(ArgAction::SetTrue)
        .help("Print JSON, with one object on each line");
    let common = [json]
        .into_iter()
        .chain(LanguageOption::GROUP.on(Front::Command).map(argument));
    command_with_examples("alloff", ABOUT, &examples)
        .version(env!("CARGO_PKG_VERSION"))
        .long_about(format!("{ABOUT}.\n\n{MORE_ABOUT}"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .args(
            common
                .zip(AFTER_OWN_FLAGS..)
                .map(|(flag, place)| flag.global(true).display_order(place)),
        )
        .subcommands(PUZZLES.iter().map(puzzle))
        .subcommands([judge(), completions()])
}

fn command_with_examples(name: &'static str, about: &'static str, examples: &[&str]) -> clap::Command {
    clap::Command::new(name).about(about).after_help(listed(examples))
}

fn listed(examples: &[&str]) -> String {
    format!("Examples:\n  {}", examples.join("\n  "))
}

fn judge() -> clap::Command {
    let about = "Contest problems: print the answer, check an output, make test data, or find an input that breaks your program";
    let examples = [
        "alloff judge --list",
        "alloff judge poj1832 --generate --seed 1 > input.txt",
        "alloff judge poj1832 input.txt --check my-output.txt",
        "alloff judge poj3279 --run python3 mine.py",
    ];
    judge::Args::augment_args(command_with_examples("judge", about, &examples))
}

fn completions() -> clap::Command {
    let examples = [
        "source <(alloff completions bash)",
        "alloff completions fish > ~/.config/fish/completions/alloff.fish",
    ];
    let shell = Arg::new("shell")
        .value_name("SHELL")
        .required(true)
        .help("The shell to print them for");
    command_with_examples("completions", "Print shell completions", &examples)
        .arg(shell.value_parser(value_parser!(clap_complete::Shell)))
}

fn puzzle(puzzle: &Puzzle) -> clap::Command {
    let verbs = command::all()
        .filter(|command| command.is_on_command_line())
        .filter_map(|command| {
            let (first_word, verb) = command.name.split_once(' ')?;
            (first_word == puzzle.name).then(|| self::verb(verb, command))
        });
    command_with_examples(puzzle.name, puzzle.about, puzzle.examples)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(verbs)
}

fn verb(name: &'static str, command: &Command) -> clap::Command {
    let options = command.options(Front::Command);
    let is_offered = |name: &&str| options.clone().any(|option| option.name == *name);
    let has_short_help = options.clone().any(|option| option.brief.is_some());
    let flag = |option: &Declared| {
        argument(option)
            .conflicts_with_all(option.conflicts.iter().copied().filter(is_offered))
            .hide(!command.lists(option))
            .hide_short_help(has_short_help && option.brief.is_none())
    };
    let verb = command_with_examples(name, command.about, command.examples).args(options.clone().map(flag));
    if !has_short_help {
        return verb;
    }
    let first_examples = &command.examples[..command.examples.len().min(MOST_SHORT_EXAMPLES)];
    verb.after_help(listed(first_examples))
        .after_long_help(listed(command.examples))
}

/// An option as the command line takes it: as a `--flag`, or by its position.
fn argument(option: &Declared) -> Arg {
    let mut flag = Arg::new(option.name)
        .required(option.is_required())
        .help_heading(option.heading);
    if option.position == Position::Named {
        flag = flag
            .long(Front::Command.key(option.name))
            .short(option.short)
            .aliases(option.alias);
    }
    let help = option.help(Front::Command);
    flag = match option.usual {
        Usual::Unsaid => flag.help(help),
        Usual::Value(value) => flag.help(help).default_value(value),
        Usual::InWords(words) => flag.help(format!("{help} [default: {words}]")),
    };
    flag = with_value(flag, option);
    match option.brief {
        Some(brief) => with_brief(flag, brief),
        None => flag,
    }
}

/// Moves a flag's help to `--help`, and gives `-h` one short line. The choices go with the help, since the parser would
/// list them in both.
fn with_brief(flag: Arg, brief: &'static str) -> Arg {
    let mut help = flag.get_help().map(ToString::to_string).unwrap_or_default();
    let choices = flag.get_possible_values();
    if flag.get_action().takes_values() && !choices.is_empty() && !flag.is_hide_possible_values_set() {
        let names = Vec::from_iter(choices.iter().map(PossibleValue::get_name));
        help += &format!(" [possible values: {}]", names.join(", "));
        return flag.hide_possible_values(true).help(brief).long_help(help);
    }
    flag.help(brief).long_help(help)
}

/// Tells the parser what may follow the flag: nothing, one value or several, and of what form.
fn with_value(flag: Arg, option: &Declared) -> Arg {
    if option.value_type.form == Form::Switch {
        return flag.action(ArgAction::SetTrue);
    }
    let flag = flag.value_name(
        option
            .value_name
            .map_or_else(|| option.name.to_uppercase(), str::to_owned),
    );
    let choices = || PossibleValuesParser::new((option.value_type.choices)().into_iter().map(possible_value));
    let repeated = |flag: Arg| {
        let flag = flag.action(ArgAction::Append);
        if option.position == Position::Named {
            flag
        } else {
            flag.num_args(1..)
        }
    };
    match option.value_type.form {
        Form::SwitchOrChoice { .. } => flag
            .num_args(0..=1)
            .require_equals(true)
            .value_parser(choices())
            .hide_possible_values(true),
        Form::Choice => flag.value_parser(choices()),
        Form::ChoiceInAnyCase => flag.value_parser(choices()).ignore_case(true),
        Form::Number => flag.allow_negative_numbers(true),
        Form::Numbers | Form::SpacedNumbers => repeated(flag).allow_negative_numbers(true),
        Form::Words => repeated(flag),
        Form::Text | Form::Document => flag.allow_hyphen_values(true),
        Form::Symbol => flag.allow_hyphen_values(true).value_parser(value_parser!(char)),
        Form::Path => flag.value_parser(value_parser!(PathBuf)),
        Form::Switch | Form::Word | Form::Name => flag,
    }
}

fn possible_value(Choice { name, help }: Choice) -> PossibleValue {
    let value = PossibleValue::new(name);
    if help.is_empty() { value } else { value.help(help) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_help(command: &clap::Command) {
        let ending = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        assert!(
            ending.starts_with("Examples:\n  "),
            "`{}` has no examples",
            command.get_name()
        );
        // Windows' `cmd.exe` drops a `^` outside double quotes, and does not take single quotes.
        assert!(!ending.contains(['^', '\'']), "{ending}");
        for inner in command.get_subcommands() {
            check_help(inner);
        }
    }

    #[test]
    fn every_help_ends_with_examples() {
        check_help(&grammar());
        grammar().debug_assert();
    }
}
