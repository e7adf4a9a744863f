//! The `alloff` command. It adds flags, files, the terminal and signals to the commands of `alloff-app`.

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
use alloff_app::words::StderrLine;
use alloff_app::{Cause, Fault, Front, Runner, Sentence, Voice, option};
use clap::{ArgMatches, FromArgMatches};
use failure::{Exit, Failure, Result};
use host::Console;
use output::{Form, Out};
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    let matches = flags::grammar().try_get_matches().map_err(usage::fault);
    let language = option::language(match &matches {
        Ok(matches) => matches.get_one("lang").cloned(),
        Err(_) => usage::language_flag(),
    });
    let voice = Voice {
        language: language.as_ref().copied().unwrap_or_default(),
        front: Front::Command,
    };
    let exit = match language
        .and(matches)
        .map_err(Failure)
        .and_then(|matches| answer(&matches, voice))
    {
        Ok(exit) => exit,
        Err(failure) if failure.is_closed_pipe() => Exit::Yes,
        Err(Failure(fault)) if matches!(*fault.cause, Cause::Interrupted) => Exit::Interrupted,
        Err(Failure(fault)) => {
            stderr::line(&StderrLine::Error(&fault).say(voice));
            Exit::BadInput
        }
    };
    ExitCode::from(exit as u8)
}

fn answer(matches: &ArgMatches, voice: Voice) -> Result<Exit> {
    memory::set_last_words(StderrLine::Error(&Cause::OutOfMemory.into()).say(voice));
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
        ("completions", matches) => print_completions(*matches.get_one("shell").expect(REQUIRED), out),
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
    (command.body)(&mut Run {
        arguments,
        runner,
        prepared_puzzle: None,
    })
}

fn print_completions(shell: clap_complete::Shell, out: &mut Out) -> Result<Exit> {
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut flags::grammar(), "alloff", &mut script);
    out.write_all(&script)?;
    Ok(Exit::Yes)
}
