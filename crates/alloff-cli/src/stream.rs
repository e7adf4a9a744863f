//! A short cut for `lights solve`: any solution of a plain PBM image goes from file to file, and neither is held whole.

use crate::write_behind::WriteBehind;
use alloff::lights::{Goal, Puzzle, Rules, Streamed, solve_pbm};
use alloff_app::command::lights::{SearchOptions, SolveOptions};
use alloff_app::command::{Body, Report};
use alloff_app::draft::Draft;
use alloff_app::lights::Request;
use alloff_app::lights::request::Heading;
use alloff_app::lights::solve::Summary;
use alloff_app::load::extension;
use alloff_app::option::Arguments;
use alloff_app::picture::Format;
use alloff_app::value::Value;
use alloff_app::{Note, Origin, Result, Runner, Within};
use std::fs::File;
use std::path::Path;

/// Returns the report if the short cut applies and the board can be solved. If it cannot, `arguments` are left
/// without the output, so that the command goes on only to say why.
pub fn try_to_solve(arguments: &mut Arguments, runner: &Runner) -> Result<Option<Report>> {
    let mut rest = arguments.clone();
    rest.take::<SearchOptions>()?;
    let SolveOptions {
        any: true,
        explain: None,
        output: Some(output),
        ..
    } = rest.take()?
    else {
        return Ok(None);
    };
    let request = Request::take_from(&mut rest.clone(), runner.host)?;
    let (Format::Pbm, Some(image), Some(goal)) = (output.format, image_of(&request), request.plain_goal()) else {
        return Ok(None);
    };

    let file = runner.host.files()?.open(image)?;
    let (_, draft) = output.open(runner.host)?;
    let name = draft.name.clone();
    let Some(streamed) = solve(file, image, &goal, &draft)? else {
        runner.host.note(Note::NotWritten { name });
        *arguments = rest;
        return Ok(None);
    };
    let puzzle = Puzzle::rectangle(streamed.rows, streamed.columns, 2, Rules::default(), goal)?;
    runner.host.announce(&Heading {
        puzzle: &puzzle,
        start: None,
    })?;
    runner.host.hand_over(draft)?;
    Ok(Some(Report::new(
        Body::Saved(Summary::from(&streamed).saved_to(name)),
        runner,
    )))
}

/// The image must be an ordinary file, since it is read twice.
fn image_of(request: &Request) -> Option<&Path> {
    let Value::Path(path) = &request.file.as_ref()?.value else {
        return None;
    };
    (["pbm", "pnm"].contains(&extension(path).as_str()) && path.is_file()).then_some(path)
}

/// If the board cannot be solved, nothing is written.
fn solve(image: File, path: &Path, goal: &Goal, draft: &Draft) -> Result<Option<Streamed>> {
    let unwritten = |cause| draft.fault(cause);
    std::thread::scope(|scope| {
        let mut writer = WriteBehind::new(scope, &draft.file).map_err(unwritten)?;
        let streamed = solve_pbm(image, goal, &mut writer).within(&Origin::of_file(path));
        writer.finish().map_err(unwritten).and(streamed)
    })
}
