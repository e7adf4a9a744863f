//! `alloff judge`.

use crate::contest::{JUDGES, Judge, Verdict, WrongCase, compare, quoted};
use crate::failure::{Answer, Context, Result};
use crate::input;
use crate::output::Out;
use crate::words::counted;
use clap::builder::PossibleValuesParser;
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    #[arg(required_unless_present = "list", ignore_case = true, value_parser = PossibleValuesParser::new(JUDGES.iter().map(|judge| judge.name)))]
    name: Option<String>,
    /// The problem's input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Compare this output with the answer, and explain the first wrong case
    #[arg(long, value_name = "OUTPUT")]
    check: Option<PathBuf>,
    /// Print a valid input that is rich in edge cases
    #[arg(long, conflicts_with_all = ["file", "check"])]
    generate: bool,
    /// The same seed gives the same input [default: a new one, told on stderr]
    #[arg(long, value_name = "N", requires = "generate", allow_negative_numbers = true)]
    seed: Option<String>,
    /// List the problems
    #[arg(long, conflicts_with_all = ["name", "check", "generate"])]
    list: bool,
}

impl Args {
    pub fn run(self, out: &mut Out) -> Result<Answer> {
        let Some(judge) =
            JUDGES.iter().find(|judge| self.name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(judge.name)))
        else {
            for Judge { name, about, .. } in JUDGES {
                if out.is_json {
                    out.json(&json!({ "name": name, "about": about }))?
                } else {
                    writeln!(out, "{name:14}{about}")?
                }
            }
            return Ok(Answer::Yes);
        };
        if self.generate {
            writeln!(out, "{}", judge.input(input::seed(self.seed.as_deref())?))?;
            return Ok(Answer::Yes);
        }
        let (text, source) = (input::file_text(&self.file)?, input::name(&self.file));
        if let Some(output) = &self.check {
            let verdict = compare(judge, &text, &input::file_text(output)?).within(source)?;
            return verdict.write(out);
        }
        out.write_all(judge.answer(&text).within(source)?.as_bytes())?;
        Ok(Answer::Yes)
    }
}

impl Verdict {
    fn write(&self, out: &mut Out) -> Result<Answer> {
        let indented = |text: &str| {
            text.lines()
                .map(|line| format!("\n  {}", line.trim_end().replace(|c: char| c.is_control(), " ")))
                .collect::<String>()
        };
        let (object, prose) = match self {
            Self::Right { cases } => {
                (json!({ "correct": true, "cases": cases }), format!("Correct: {}.", counted(cases, "case", "cases")))
            }
            Self::Surplus { cases, token } => {
                let reason =
                    format!("every case is right, but the output goes on after case {cases} with {}", quoted(token));
                (json!({ "correct": false, "reason": reason }), format!("Wrong: {reason}."))
            }
            Self::Wrong(WrongCase { case, input, expected, found, reason }) => {
                let why = reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
                (
                    json!({ "correct": false, "case": case, "input": input, "expected": expected, "found": found, "reason": reason }),
                    format!(
                        "Case {case} is wrong{why}.\nInput:{}\nExpected:{}\nFound:{}",
                        indented(input),
                        indented(expected),
                        indented(found)
                    ),
                )
            }
        };
        if out.is_json {
            out.json(&object)?
        } else {
            writeln!(out, "{prose}")?
        }
        Ok(matches!(self, Self::Right { .. }).into())
    }
}
