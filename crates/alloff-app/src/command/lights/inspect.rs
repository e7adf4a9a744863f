//! `lights presets`, `lights read` and `lights info`, which look at puzzles without solving them.

use super::around_puzzle;
use crate::command::output::Output;
use crate::command::{Body, Command, Reply, Run, Takes};
use crate::fault::Result;
use crate::lights::info::InfoOptions;
use crate::lights::preset::{self, Listed};
use crate::lights::{self, Request};
use crate::option::NATIVE;
use crate::option::options;
use crate::picture::Format;

pub const PRESETS: Command = Command {
    name: "lights presets",
    about: "List the known games, and say how to copy a board from each",
    examples: &[
        "alloff lights presets",
        "alloff lights solve --preset arrow-easy --board 324/341/111",
    ],
    groups: &[],
    unlisted: &[],
    takes: Takes::Position,
    body: presets,
};

fn presets<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let voice = run.runner.voice;
    let listed = preset::known().map(move |preset| Body::Preset(Listed::new(preset, voice)));
    Ok(run.reports(listed))
}

pub const READ: Command = Command {
    name: "lights read",
    about: "Show how a puzzle is read, without solving it",
    examples: &[
        r#"alloff lights read --board "[1,0,0,1,1,0,0,1,0]" --size 3x3"#,
        "alloff lights read shot.jpg --colours grey,yellow,red",
        "alloff lights read merlin.toml --output merlin.png",
    ],
    groups: around_puzzle!(ReadOptions),
    unlisted: &[],
    takes: Takes::Position,
    body: read,
};

options! {
    pub struct ReadOptions {
        /// Also write the board, unsolved, to a .txt, .pbm, .png or .svg file
        #[option(short('o'), value_name("FILE"), only_on(NATIVE), brief("Also write the board to a file"))]
        pub output: Option<Output<Format>>,
    }
}

fn read<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let ReadOptions { output } = run.arguments.take()?;
    let setup = run.take_setup(Request::load_to_show)?;
    run.allow(&setup.puzzle, 1)?;
    let read = lights::read::read(setup, run.runner)?;
    if let Some(output) = output {
        let (format, draft) = output.open(run.runner.host)?;
        format.check_unsolved(&read.board.puzzle)?;
        format.note_letters(&read.board.puzzle, run.runner.host);
        draft.write(|file| format.write_lights(&read.board, run.runner.voice, file))?;
        run.runner.host.hand_over(draft)?;
    }
    Ok(Reply::Report(run.report(Body::Read(read))))
}

pub const INFO: Command = Command {
    name: "lights info",
    about: "Count the solutions that each solvable board has",
    examples: &[
        "alloff lights info --size 5x5 --quiet-patterns",
        "alloff lights info --size 1e6x1e6",
    ],
    groups: around_puzzle!(InfoOptions),
    unlisted: &["ends"],
    takes: Takes::Shape,
    body: info,
};

fn info<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    let options: InfoOptions = run.arguments.take()?;
    let setup = run.take_setup(Request::load)?;
    let picture = run.show_picture(&setup)?;
    let info = lights::info::info(setup.puzzle, options, run.runner)?;
    if options.quiet_patterns {
        run.allow(&info.puzzle, info.solutions.count.quiet_patterns())?;
    }
    Ok(Reply::Report(run.report(Body::Info(info)).with_picture(picture)))
}
