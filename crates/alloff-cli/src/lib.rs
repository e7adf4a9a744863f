//! The `alloff` command. It adds flags, files, the terminal and signals to the commands of `alloff-app`.
//!
//! It is a library only so that the Python package can carry the command, and a release its manual and completions. It
//! is internal, with no promise of stability.

mod failure;
mod flags;
mod host;
mod interrupt;
mod judge;
mod memory;
mod output;
mod program;
mod reply;
mod stderr;
mod stream;
mod terminal;
mod typed;
mod usage;
mod write_behind;

use alloff_app::command::{self, Command, Reply, Run};
use alloff_app::fault::FileFault;
use alloff_app::fault::Halt;
use alloff_app::words::StderrLine;
use alloff_app::{Cause, Fault, Front, Runner, Sentence, Voice, option};
use clap::{ArgMatches, FromArgMatches};
use failure::{Exit, Failure, Result};
use host::Console;
use output::{Form, Out};
use std::ffi::OsString;
use std::io::Write;

pub use flags::grammar;

/// Runs a command line, whose first word is the program's name, and returns the exit code.
///
/// It must be the whole work of its process: it takes over the signals, and may end the process itself.
pub fn main(words: &[OsString]) -> u8 {
    let matches = grammar().try_get_matches_from(words).map_err(usage::fault);
    let language = option::language(match &matches {
        Ok(matches) => matches.get_one("lang").cloned(),
        Err(_) => usage::language_flag(words),
    });
    let voice = Voice {
        language: language.as_ref().copied().unwrap_or_default(),
        front: Front::Command,
        wording: None,
    };
    let exit = match language
        .and(matches)
        .map_err(Failure)
        .and_then(|matches| answer(&matches, voice))
    {
        Ok(exit) => exit,
        Err(failure) if failure.is_closed_pipe() => Exit::Yes,
        Err(Failure(fault)) if matches!(*fault.cause, Cause::Halt(Halt::Interrupted)) => Exit::Interrupted,
        Err(Failure(fault)) => {
            stderr::line(&StderrLine::Error(&fault).say(voice));
            Exit::BadInput
        }
    };
    exit as u8
}

fn answer(matches: &ArgMatches, voice: Voice<'static>) -> Result<Exit> {
    memory::set_last_words(StderrLine::Error(&FileFault::OutOfMemory.into()).say(voice));
    let form = if matches.get_flag("json") {
        Form::Json
    } else {
        Form::Prose
    };
    let host = Console::new(voice, form);
    let mut out = Out::new(form, voice);
    let outcome = run(matches, &mut Runner::new(&host, voice), &mut out);
    let flushed = out.flush().map_err(Failure::from);
    let outcome = match (outcome, flushed) {
        // An answer keeps its exit code even if nobody read it to the end.
        (Ok(_), Err(failure)) if !failure.is_closed_pipe() => Err(failure),
        (outcome, _) => outcome,
    };
    if outcome.as_ref().err().is_none_or(Failure::is_closed_pipe) {
        host.finish_output()?;
    }
    outcome
}

fn run(matches: &ArgMatches, runner: &mut Runner, out: &mut Out) -> Result<Exit> {
    const REQUIRED: &str = "the grammar requires it";
    match matches.subcommand().expect(REQUIRED) {
        ("judge", matches) => judge::Args::from_arg_matches(matches)
            .map_err(usage::fault)?
            .run(runner, out),
        ("completions", matches) => {
            out.write_all(&completion_script(*matches.get_one("shell").expect(REQUIRED)))?;
            Ok(Exit::Yes)
        }
        (puzzle, matches) => {
            let (verb, matches) = matches.subcommand().expect(REQUIRED);
            let command = command::named(&format!("{puzzle} {verb}")).expect("the grammar is made of the commands");
            // Only these commands search, and so have a best answer so far to give on Ctrl-C.
            if puzzle == "lights" {
                interrupt::listen();
            }
            let reply = carry_out(command, matches, runner)?;
            reply::print(reply, runner, out)
        }
    }
}

fn carry_out<'h>(
    command: &Command,
    matches: &ArgMatches,
    runner: &mut Runner<'h>,
) -> std::result::Result<Reply<'h>, Fault> {
    let mut arguments = typed::arguments(command, matches, runner.host.files()?)?;
    if command.name == "lights solve"
        && let Some(report) = stream::try_to_solve(&mut arguments, runner)?
    {
        return Ok(Reply::Report(report));
    }
    command.run(Run {
        arguments,
        runner,
        prepared_puzzle: None,
    })
}

/// The script with which a shell completes the command's words.
pub fn completion_script(shell: clap_complete::Shell) -> Vec<u8> {
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar(), "alloff", &mut script);
    script
}
