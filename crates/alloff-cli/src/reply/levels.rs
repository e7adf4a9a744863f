//! Prints the work on a file of levels. Stdout has a line for each level as soon as it is done.

use crate::failure::{Exit, Result};
use crate::output::Out;
use crate::stderr;
use alloff_app::lights::audit::{self, Audit};
use alloff_app::lights::batch::{self, Batch};
use alloff_app::words::lights::first_board;
use alloff_app::words::{Prose, StderrLine, Worded};
use alloff_app::{Runner, Sentence};
use std::io::Write;

pub fn batch(mut batch: Batch, runner: &Runner, out: &mut Out) -> Result<Exit> {
    let mut needs_heading = !out.is_json();
    // Whoever is typing, or waiting at the other end of a pipe, sees each answer. A flush that fails
    // keeps its bytes, and so fails again below.
    while let Some(entry) = batch.next_entry(|| drop(out.flush()))? {
        match &entry {
            batch::Entry::Unreadable(fault) => stderr::line(&StderrLine::Error(&fault.error.value).say(out.voice)),
            batch::Entry::Answered { answer, .. } if needs_heading => {
                needs_heading = false;
                stderr::line(&first_board(answer.puzzle(), runner.game_voice()));
            }
            batch::Entry::Answered { .. } => {}
        }
        if out.is_json() {
            out.json(&entry)?;
        } else {
            entry.write(&mut Prose {
                voice: runner.game_voice(),
                ..out.prose()
            })?;
        }
    }
    out.flush()?;
    let tally = batch.finish()?;
    stderr::line(&tally.say(out.voice));
    Ok(if runner.host.is_interrupted() {
        Exit::Interrupted
    } else if tally.unreadable > 0 {
        Exit::BadInput
    } else {
        (tally.unsolvable == 0).into()
    })
}

pub fn audit(mut audit: Audit, runner: &Runner, out: &mut Out) -> Result<Exit> {
    let mut needs_heading = !out.is_json();
    while let Some(entry) = audit.next_entry()? {
        if let audit::Entry::Audited(audited) = &entry
            && needs_heading
        {
            needs_heading = false;
            stderr::line(&first_board(&audited.puzzle, runner.game_voice()));
        }
        out.report(&entry)?;
    }
    out.flush()?;
    if runner.host.is_interrupted() {
        return Ok(Exit::Interrupted);
    }
    let summary = audit.finish()?;
    if out.is_json() {
        stderr::line(&summary.say(out.voice));
    } else {
        writeln!(out, "{}", summary.say(out.voice))?;
    }
    Ok(if summary.unreadable > 0 {
        Exit::BadInput
    } else {
        summary.is_sound().into()
    })
}
