//! The commands that make and check levels.

use super::{SearchOptions, around_puzzle};
use crate::command::output::Output;
use crate::command::{Body, Command, Reply, Run, Takes};
use crate::fault::Result;
use crate::host::Runner;
use crate::lights::audit::{Audit, USUAL_PAR};
use crate::lights::generate::BoardsRequest;
use crate::lights::pack::{Pack, PackRequest};
use crate::lights::request::Heading;
use crate::option::NATIVE;
use crate::option::{Seed, options};
use crate::picture::PackFormat;
use alloff::lights::Puzzle;
use alloff::lights::Sizing;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

/// These commands take at most a shape from a picture, and no lights.
const OF_A_SCREENSHOT: &[&str] = &["screenshot", "corners", "colours", "goal_colour", "as_read"];

fn seed_or_new(given: Option<Seed>, runner: &Runner) -> u64 {
    given.map_or_else(|| runner.host.seed(), |Seed(seed)| seed)
}

pub const GENERATE: Command = Command {
    name: "lights generate",
    about: "Make solvable boards, all different, and print one on each line",
    examples: &[
        "alloff lights generate --size 5x5 --presses 8 --count 20 --seed 1",
        "alloff lights generate --size 4x4 --states 3 --wrap",
        "alloff lights generate --board _1_/111/_1_      boards with these holes",
    ],
    groups: around_puzzle!(GenerateOptions; SearchOptions::GROUP),
    unlisted: OF_A_SCREENSHOT,
    takes: Takes::Shape,
    body: generate,
};

options! {
    pub struct GenerateOptions {
        /// Make only boards that are proven to need exactly this many presses, or moves if the fewest of those are asked for
        #[option(value_name("N"), brief("The fewest presses that each board needs"))]
        pub presses: Option<usize>,
        /// How many boards to make
        #[option(value_name("N"), default("1"), brief("How many boards to make"))]
        pub count: usize,
        /// The same seed always gives the same boards
        #[option(value_name("N"), default_told("a new one"), brief("The same seed gives the same boards"))]
        pub seed: Option<Seed>,
    }
}

fn generate<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    run.take_search()?;
    let GenerateOptions { presses, count, seed } = run.arguments.take()?;
    let request = run.take_request()?;
    let puzzle = request.load_shape(run.runner)?;
    run.allow(&puzzle, count)?;
    let order = BoardsRequest {
        presses: presses.map(|presses| presses as u64),
        count,
        seed: seed_or_new(seed, run.runner),
        centres_rows: matches!(request.notation.sizing, Some(Sizing::Hexagon { .. })),
    };
    let boards = order.generate(puzzle, run.runner)?;
    Ok(run.reports(boards.map(Body::Generated)))
}

pub const PACK: Command = Command {
    name: "lights pack",
    about: "Make a pack of different levels that grow harder",
    examples: &[
        "alloff lights pack --size 5 --presses 3..12 --count 60 --output pack.json",
        "alloff lights pack --size 5 --rule hex --presses 2..9 --count 24 --seed 1 --output sheet.html",
    ],
    groups: around_puzzle!(PackOptions; SearchOptions::GROUP),
    unlisted: OF_A_SCREENSHOT,
    takes: Takes::Shape,
    body: pack,
};

options! {
    pub struct PackOptions {
        /// How many presses the first level and the last level need, such as 3..12
        #[option(value_name("A..B"), brief("The presses of the first and last levels, as in 3..12"))]
        pub presses: RangeInclusive<u64>,
        /// How many levels to make
        #[option(value_name("N"), brief("How many levels to make"))]
        pub count: NonZeroUsize,
        /// The same seed always gives the same pack
        #[option(value_name("N"), default_told("a new one"), brief("The same seed gives the same pack"))]
        pub seed: Option<Seed>,
        /// Also write the pack to a file: .json for a game to load, or .html for a sheet to print
        #[option(short('o'), value_name("FILE"), only_on(NATIVE), brief("Write a .json file for a game, or an .html sheet"))]
        pub output: Option<Output<PackFormat>>,
    }
}

impl PackOptions {
    /// Makes the pack, and writes it if a file was named.
    pub fn make(self, puzzle: &Puzzle, runner: &Runner) -> Result<Pack> {
        let Self {
            presses,
            count,
            seed,
            output,
        } = self;
        let output = output.map(|output| output.open(runner.host)).transpose()?;
        if let Some((format, _)) = &output {
            format.check(puzzle, count.get())?;
        }
        let pack = PackRequest {
            presses,
            count: count.get(),
            seed: seed_or_new(seed, runner),
        }
        .pack(puzzle, runner)?;
        if let Some((format, draft)) = output {
            draft.write(|file| format.write(&pack, runner.voice, file))?;
            runner.host.hand_over(draft)?;
        }
        Ok(pack)
    }
}

fn pack<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    run.take_search()?;
    let options: PackOptions = run.arguments.take()?;
    let puzzle = run.take_request()?.load_shape(run.runner)?;
    let pack = options.make(&puzzle, run.runner)?;
    run.runner.host.announce(&run.runner.with_words(Heading {
        puzzle: &puzzle,
        start: None,
    }))?;
    Ok(Reply::Pack(Box::new(pack)))
}

pub const AUDIT: Command = Command {
    name: "lights audit",
    about: "Find the levels in a file that are unsolvable, are repeated, or claim the wrong number of presses",
    examples: &[
        "alloff lights audit pack.json",
        "alloff lights audit levels.json --field grid --par moves --size 5",
    ],
    groups: around_puzzle!(AuditOptions; SearchOptions::GROUP),
    unlisted: OF_A_SCREENSHOT,
    takes: Takes::Levels,
    body: audit,
};

options! {
    pub struct AuditOptions {
        /// The JSON field that holds each level's par, which is the fewest presses that it claims
        #[option(value_name("NAME"), default_told(USUAL_PAR), brief("The JSON field with each level's claimed presses"))]
        pub par: Option<String>,
    }
}

fn audit<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    run.take_search()?;
    let AuditOptions { par } = run.arguments.take()?;
    Ok(Reply::Audit(Audit::new(run.take_request()?, par, run.runner)?.into()))
}

pub const CENSUS: Command = Command {
    name: "lights census",
    about: "Count the boards that need each number of presses, and show a hardest one",
    examples: &[
        "alloff lights census --size 5",
        "alloff lights census --size 19 --time-limit 60",
    ],
    groups: around_puzzle!(; SearchOptions::GROUP),
    unlisted: &[
        "screenshot",
        "corners",
        "colours",
        "goal_colour",
        "as_read",
        "both_ways",
        "ends",
        "fewest",
    ],
    takes: Takes::Shape,
    body: census,
};

fn census<'h>(run: &mut Run<'_, 'h>) -> Result<Reply<'h>> {
    run.take_search()?;
    let puzzle = run.take_request()?.load_shape(run.runner)?;
    run.allow(&puzzle, 1)?;
    run.runner.host.announce(&run.runner.with_words(Heading {
        puzzle: &puzzle,
        start: None,
    }))?;
    let census = crate::lights::census::census(&puzzle, run.runner)?;
    Ok(Reply::Report(run.report(Body::Census(census))))
}
