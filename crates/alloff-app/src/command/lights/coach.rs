//! `lights coach`.

use super::{SearchOptions, around_puzzle};
use crate::command::output::{Formats, Output};
use crate::command::{Body, Command, Reply, Run, Takes};
use crate::fault::{LightsFault, Result, Within};
use crate::host::{Host, Runner};
use crate::lights::Request;
use crate::lights::coach::{Coached, advise, converse};
use crate::lights::request::Heading;
use crate::load::{Document, Loader, Notation, extension};
use crate::option::{NATIVE, options};
use crate::spec::without_names;
use crate::voice::Sentence;
use crate::words::coach::WhereAreThey;
use alloff::lights::Notes;
use std::path::Path;

pub const COACH: Command = Command {
    name: "lights coach",
    about: "Lead a player who does not yet know what each button moves",
    examples: &[
        "alloff lights coach --preset gothic-lock --board 2672 --output lock.toml",
        "alloff lights coach --states north,east,south,west --goal same",
        r#"alloff lights coach --states 6 --board 423 --links "red: ?; blue: ?""#,
        "alloff lights coach lock.toml --preset gothic-lock --json",
    ],
    groups: around_puzzle!(CoachOptions; SearchOptions::GROUP),
    unlisted: &[
        "rule",
        "stencil",
        "wrap",
        "buttons",
        "only",
        "size",
        "field",
        "screenshot",
        "colours",
        "goal_colour",
        "corners",
        "as_read",
    ],
    takes: Takes::Position,
    body: coach,
};

options! {
    pub struct CoachOptions {
        /// Keep the notes in this .toml file, after every report. To go on later, give it as the puzzle too
        #[option(short('o'), value_name("FILE"), only_on(NATIVE), brief("Keep the notes in a .toml file"))]
        pub output: Option<Output<WiringFile>>,
    }
}

pub struct WiringFile;

impl Formats for WiringFile {
    fn of_name(name: &str) -> Result<Self> {
        match extension(name).as_str() {
            "toml" => Ok(Self),
            _ => Err(LightsFault::NotesFormat.into()),
        }
    }
}

fn coach<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    run.take_search()?;
    let CoachOptions { output } = run.arguments.take()?;
    let mut request = run.take_request()?;
    let runner = &*run.runner;
    let host = runner.host;
    if request.subject().is_none() && host.can_ask() {
        request.board = ask_for_lights(&request, runner);
    }
    let origin = request.file.as_ref().map(Document::origin);
    let notation = request.notation.clone();
    let notes = request.load_notes(runner)?;
    let path = output.map(|output| output.path);
    if let Some(path) = &path {
        check_not_other_notes(path, host)?;
        save(&notes, path, host)?;
    }
    host.announce(&runner.with_words(Heading {
        puzzle: notes.puzzle(),
        start: None,
    }))?;
    if !host.can_ask() {
        let coached = advise(&notes, runner);
        let coached = match origin {
            Some(origin) => coached.within(&origin)?,
            None => coached?,
        };
        return Ok(Reply::Report(run.report(Body::Coached(coached))));
    }
    let notation = Notation {
        states: Some(without_names(notes.puzzle().state_labels())),
        ..notation
    };
    let keep = |notes: &Notes| path.as_ref().map_or(Ok(()), |path| save(notes, path, host));
    let last = converse(
        notes,
        &mut Loader::new(notation, host),
        path.is_some().then_some(&keep),
        |prompt| host.ask(&runner.with_words(prompt)),
        runner,
    )?;
    // The player has seen any advice, so only its verdict is left to give.
    Ok(match last {
        Coached::Solve(finishing) if finishing.total > 0 => run.reports(std::iter::empty()),
        Coached::Try(_) => run.reports(std::iter::empty()),
        verdict => Reply::Report(run.report(Body::Coached(verdict))),
    })
}

fn ask_for_lights(request: &Request, runner: &Runner) -> Option<Document> {
    let about = request.preset.as_ref().map(|preset| preset.about.say(runner.voice));
    let typed = runner
        .host
        .ask(&runner.with_words(WhereAreThey(about.unwrap_or_default())))?;
    Some(Document {
        option: "board",
        value: typed.trim().into(),
    })
}

/// The same command, run again after an interruption, must not wipe the notes that it kept.
fn check_not_other_notes(path: &Path, host: &dyn Host) -> Result<()> {
    if path.is_file() && !host.files()?.is_input(path) {
        let name = path.display().to_string();
        return Err(LightsFault::NotesExist { name }.into());
    }
    Ok(())
}

fn save(notes: &Notes, path: &Path, host: &dyn Host) -> Result<()> {
    let draft = host.files()?.draft_over_input(path)?;
    draft.write(|file| file.write_all(notes.to_toml().as_bytes()))?;
    draft.finish()
}
