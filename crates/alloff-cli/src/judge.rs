//! `alloff judge`.

use crate::failure::{Exit, Result};
use crate::output::Out;
use crate::{interrupt, program, typed};
use alloff_app::Runner;
use alloff_app::load::Input;
use alloff_app::option::Seed;
use alloff_judges::{JUDGES, Judge, Stress, Stressed, USUAL_ROUNDS, USUAL_TIMEOUT, Verdict, compare};
use clap::builder::{PossibleValue, TypedValueParser};
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("seeded").args(["generate", "run"])))]
pub struct Args {
    /// The problem's name, such as poj1222
    #[arg(required_unless_present = "list", value_parser = AnyName)]
    name: Option<String>,
    /// The file with the problem's input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Compare this output with the answer, and explain the first wrong case
    #[arg(long, value_name = "OUTPUT")]
    check: Option<PathBuf>,
    /// Print a valid input that is rich in edge cases
    #[arg(long, conflicts_with_all = ["file", "check"])]
    generate: bool,
    /// The same seed gives the same input [default: a new one, told on stderr]
    #[arg(long, value_name = "N", requires = "seeded", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Run a program on inputs until it fails, and shrink that input. The rest of the line is its command, run with no shell
    #[arg(long, value_name = "PROGRAM", num_args = 1.., allow_hyphen_values = true, conflicts_with_all = ["file", "check"])]
    run: Vec<OsString>,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = USUAL_ROUNDS, requires = "run", allow_negative_numbers = true)]
    rounds: String,
    /// How long the program may take on one input. 0 means no limit
    #[arg(long, value_name = "SECONDS", default_value = USUAL_TIMEOUT, requires = "run", allow_negative_numbers = true)]
    timeout: String,
    /// List the problems
    #[arg(long, conflicts_with_all = ["name", "check", "generate", "run"])]
    list: bool,
}

/// Offers the names to the help and the shell, but takes any word: `poj1223` is another problem, and no slip for `poj1222`.
#[derive(Clone)]
struct AnyName;

impl TypedValueParser for AnyName {
    type Value = String;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        word: &OsStr,
    ) -> std::result::Result<String, clap::Error> {
        Ok(word.to_string_lossy().into_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(JUDGES.iter().map(|judge| judge.name.into())))
    }
}

impl Args {
    fn seed(&self, runner: &Runner) -> Result<u64> {
        let Some(word) = &self.seed else {
            return Ok(runner.host.seed());
        };
        let Seed(seed) = typed::read("seed", word, runner.host.files()?)?;
        Ok(seed)
    }

    fn stress(&self, judge: &Judge, runner: &Runner, out: &mut Out) -> Result<Exit> {
        let files = runner.host.files()?;
        let rounds: NonZeroUsize = typed::read("rounds", &self.rounds, files)?;
        let timeout = typed::read("timeout", &self.timeout, files)?;
        let seed = self.seed(runner)?;
        interrupt::listen();
        #[cfg(unix)]
        interrupt::listen_for_termination();
        let stressed =
            Stress::new(judge, &mut |input| program::run(&self.run, input, timeout), runner).run(seed, rounds.get())?;
        out.report(&stressed)?;
        Ok(matches!(stressed, Stressed::Passed(_)).into())
    }

    pub fn run(self, runner: &Runner, out: &mut Out) -> Result<Exit> {
        let Some(judge) = self.name.as_deref().map(alloff_judges::named).transpose()? else {
            for judge in JUDGES {
                out.report(judge)?;
            }
            return Ok(Exit::Yes);
        };
        if !self.run.is_empty() {
            return self.stress(judge, runner, out);
        }
        if self.generate {
            writeln!(out, "{}", judge.input(self.seed(runner)?))?;
            return Ok(Exit::Yes);
        }
        let files = runner.host.files()?;
        let problem = Input::open(&self.file, files)?;
        let Some(output) = &self.check else {
            out.write_all(problem.parse(|text| judge.answer(text))?.as_bytes())?;
            return Ok(Exit::Yes);
        };
        let verdict = problem.parse(|text| compare(judge, text, &Input::open(output, files)?.text()?, out.voice))?;
        out.report(&verdict)?;
        Ok(matches!(verdict, Verdict::Right { .. }).into())
    }
}
