//! Prints what a command gives back, and chooses the exit code.

mod levels;
mod moves;
#[cfg(target_os = "linux")]
mod splice;

use crate::failure::{Exit, Result};
use crate::output::Out;
use alloff_app::Runner;
use alloff_app::command::{Body, Reply, Report, Solutions};
use alloff_app::lights::solve::Answer;
use alloff_app::words::{Prose, Worded};
use std::io::Write;

pub fn print(reply: Reply, runner: &Runner, out: &mut Out) -> Result<Exit> {
    match reply {
        Reply::Report(report) => one(report, runner, out),
        Reply::Reports(reports) => each(reports, out),
        Reply::Pack(pack) => each(pack.into_reports(runner), out),
        Reply::Batch(batch) => levels::batch(*batch, runner, out),
        Reply::Audit(audit) => levels::audit(*audit, runner, out),
        Reply::Solutions(solutions) => every_solution(*solutions, runner, out),
        Reply::Moves(moves) => moves::print(&moves, runner, out).map(|()| Exit::Yes),
        Reply::Lights(_) | Reply::Value(_) | Reply::PreparedPuzzle(_) => {
            unreachable!("the commands that give these exist only in the packages")
        }
    }
}

fn each(reports: impl Iterator<Item = Report>, out: &mut Out) -> Result<Exit> {
    for report in reports {
        out.shared_report(&report)?;
    }
    Ok(Exit::Yes)
}

fn one(report: Report, runner: &Runner, out: &mut Out) -> Result<Exit> {
    let exit = report.is_yes().into();
    match (&report.saved_to, &*report.body) {
        // The presses are in the file, so they are not printed too.
        (Some(file), Body::Answer(Answer::Solved(solved))) => {
            out.shared_report(&report.beside(Body::Saved(solved.summary.clone().saved_to(file.clone()))))?
        }
        _ => out.shared_report(&report)?,
    }
    if let Some(lesson) = &report.lesson {
        out.lesson(lesson)?;
    }
    // A person sees the replay at once, and then the advice, which takes a search.
    if let Body::Checked(checked) = *report.body
        && !out.is_json()
    {
        out.flush()?;
        checked.advise(runner)?.write(&mut Prose {
            voice: runner.game_voice(),
            ..out.prose()
        })?;
    }
    Ok(exit)
}

fn every_solution(mut solutions: Solutions, runner: &Runner, out: &mut Out) -> Result<Exit> {
    let Body::Answer(Answer::Solved(best)) = &*solutions.best.body else {
        return one(solutions.best, runner, out);
    };
    if !out.is_json() {
        best.summary.write(&mut out.prose())?;
    }
    for number in 1.. {
        let Some(report) = solutions.advance(runner)? else {
            break;
        };
        match &*report.body {
            Body::Answer(Answer::Solved(solved)) if !out.is_json() => solved.write_numbered(
                number,
                &mut Prose {
                    voice: runner.game_voice(),
                    ..out.prose()
                },
            )?,
            _ => out.shared_report(&report)?,
        }
    }
    Ok(Exit::Yes)
}
