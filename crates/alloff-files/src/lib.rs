#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod game;
mod options;
mod session;

pub use game::Game;
pub use options::Options;
pub use session::{Error, Noted};

use alloff::lights::Puzzle;
use alloff_app::command::lights::{AuditOptions, PackOptions, SearchOptions};
use alloff_app::lights::Request;
use alloff_app::lights::audit::USUAL_PAR;
use alloff_app::lights::preset::PresetOptions;
use alloff_app::lights::request::{StartOptions, WritingOptions};
use alloff_app::lights::walk::LevelsWithRules;
use alloff_app::load::Document;
use alloff_app::load::shot::Guide;
use alloff_app::option::{Arguments, Group, Options as _};
use alloff_app::picture::PackFormat;
use alloff_app::spec::PuzzleSpec;
use alloff_app::value::Value;
use alloff_app::{Fault, Runner, levels};
use std::sync::Arc;

/// The options that say which puzzle a file holds.
const OF_PUZZLE: [Group; 5] = [
    PresetOptions::GROUP,
    StartOptions::GROUP,
    PuzzleSpec::GROUP,
    WritingOptions::GROUP,
    Guide::GROUP,
];

/// One level of a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Level {
    /// Its puzzle and its start.
    pub game: Game,
    /// The fewest presses that the file claims for it.
    pub par: Option<u64>,
    /// The line on which it begins, from 1.
    pub line: usize,
}

fn request(file: &[u8], arguments: &mut Arguments, runner: &Runner) -> Result<Request, Fault> {
    let file = Document {
        option: "board",
        value: Value::Bytes(file.into()),
    };
    Ok(Request {
        file: Some(file),
        ..Request::take_from(arguments, runner.host)?
    })
}

/// Reads the contents of a file that holds one puzzle: a board, a wiring, a Flip game ID or a picture.
///
/// It takes the options of `alloff lights read`. If a picture's reading is in doubt, a note says so.
pub fn read(file: &[u8], options: &Options) -> Result<Noted<Game>, Error> {
    session::run(options, &OF_PUZZLE, |arguments, runner| {
        let (puzzle, start) = request(file, arguments, runner)?.load_board(runner)?.with_board()?;
        Ok(Game::new(puzzle, Arc::unwrap_or_clone(start)))
    })
}

/// Reads the contents of a file of levels: lines of boards, JSON in any nesting, or a pack.
///
/// It takes the options of [`read`], and `par`. A level that cannot be read is an error in its place in the list.
pub fn read_levels(file: &[u8], options: &Options) -> Result<Noted<Vec<Result<Level, Error>>>, Error> {
    session::run(
        options,
        &[&OF_PUZZLE[..], &[AuditOptions::GROUP]].concat(),
        |arguments, runner| {
            let AuditOptions { par } = arguments.take()?;
            let mut request = request(file, arguments, runner)?;
            request.notation.par = Some(par.unwrap_or_else(|| USUAL_PAR.to_owned()));
            let mut ruled = LevelsWithRules::open(request, runner)?;
            let mut levels = Vec::new();
            while let Some(level) = ruled.next_level(|| {})? {
                levels.push(with_rules(level, &ruled).map_err(|fault| Error::new(&fault, runner.voice)));
            }
            Ok(levels)
        },
    )
}

fn with_rules(level: levels::Level, ruled: &LevelsWithRules) -> Result<Level, Fault> {
    let levels::Level { par, line, .. } = level;
    let (puzzle, start) = ruled.game(level)?;
    Ok(Level {
        game: Game::new(puzzle, start),
        par,
        line,
    })
}

/// Makes levels of rising difficulty for a puzzle, and returns them with its rules as the JSON of a level pack.
///
/// It needs the options `presses` and `count` of `alloff lights pack`. It also takes `seed`, `time-limit`, `threads`,
/// and `output` to write a file too.
pub fn make_pack(puzzle: &Puzzle, options: &Options) -> Result<Noted<String>, Error> {
    session::run(
        options,
        &[PackOptions::GROUP, SearchOptions::GROUP],
        |arguments, runner| {
            arguments.take::<SearchOptions>()?.apply(runner);
            let pack = arguments.take::<PackOptions>()?.make(puzzle, runner)?;
            let mut json = Vec::new();
            PackFormat::Document
                .write(&pack, runner.voice, &mut json)
                .expect("memory takes any text");
            Ok(String::from_utf8(json).expect("JSON is UTF-8"))
        },
    )
}
