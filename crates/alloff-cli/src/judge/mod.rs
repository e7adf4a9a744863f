//! `alloff judge`: contest problems in their own formats.

mod dice;
mod explain;
mod judges;
mod tokens;

use crate::failure::{Answer, Context, Result};
use crate::input;
use crate::output::{Out, counted};
use clap::builder::PossibleValuesParser;
use dice::Dice;
use judges::JUDGES;
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;
use tokens::{Reading, Tokens};

/// One contest problem.
pub struct Judge {
    name: &'static str,
    about: &'static str,
    layout: Layout,
    /// Reads and answers the case with the given number.
    case: fn(&mut Tokens, usize) -> Reading<Case>,
    /// Makes a whole input.
    generate: fn(&mut Dice) -> String,
}

#[derive(PartialEq)]
enum Layout {
    /// The input is one case.
    Single,
    /// The number of cases comes first.
    Counted,
    /// A 0 follows the last case.
    EndedByZero,
}

/// Says why some tokens, which are not the answer, are wrong, if it can.
type Explainer = Box<dyn Fn(&[&str]) -> Option<String>>;

struct Case {
    answer: String,
    explain: Explainer,
}

impl Case {
    fn new(answer: impl ToString, explain: impl Fn(&[&str]) -> Option<String> + 'static) -> Self {
        Self { answer: answer.to_string(), explain: Box::new(explain) }
    }
}

impl Judge {
    /// Gives `visit` each case and its text, and then makes sure that no input is left.
    fn for_each_case(&self, text: &str, mut visit: impl FnMut(usize, &str, Case)) -> Reading<()> {
        let mut tokens = Tokens::new(text);
        let count = match self.layout {
            Layout::Single => 1,
            Layout::Counted => tokens.size("the number of cases", 0)?,
            Layout::EndedByZero => usize::MAX,
        };
        for number in 1..=count {
            if self.layout == Layout::EndedByZero && tokens.ends_list()? {
                break;
            }
            let start = tokens.offset();
            let case = (self.case)(&mut tokens, number).map_err(|fault| format!("{fault} (case {number})"))?;
            visit(number, text[start..tokens.offset()].trim(), case);
        }
        tokens.finish()
    }
}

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
            writeln!(out, "{}", (judge.generate)(&mut Dice::new(input::seed(self.seed.as_deref())?)))?;
            return Ok(Answer::Yes);
        }
        let (text, source) = (input::file_text(&self.file)?, input::name(&self.file));
        if let Some(output) = &self.check {
            let verdict = compare(judge, &text, &input::file_text(output)?).within(source)?;
            return verdict.write(out);
        }
        // Nothing is printed unless the whole input is good.
        let mut answers = String::new();
        judge.for_each_case(&text, |_, _, case| answers.extend([&case.answer, "\n"])).within(source)?;
        out.write_all(answers.as_bytes())?;
        Ok(Answer::Yes)
    }
}

struct WrongCase {
    case: usize,
    input: String,
    expected: String,
    found: String,
    reason: Option<String>,
}

enum Verdict {
    Right { cases: usize },
    Wrong(WrongCase),
    Surplus { cases: usize, token: String },
}

fn compare(judge: &Judge, input: &str, output: &str) -> Reading<Verdict> {
    let (mut given, mut cases, mut wrong) = (output.split_whitespace(), 0, None);
    judge.for_each_case(input, |number, text, case| {
        cases = number;
        let expected: Vec<&str> = case.answer.split_whitespace().collect();
        let found: Vec<&str> =
            given.by_ref().take(if judge.layout == Layout::Single { usize::MAX } else { expected.len() }).collect();
        if wrong.is_none() && found != expected {
            let reason = if found.is_empty() {
                Some("the output ends before this case".to_owned())
            } else if found.concat().eq_ignore_ascii_case(&expected.concat()) {
                Some("only the spaces or the capitals differ".to_owned())
            } else {
                (case.explain)(&found)
            };
            // The output is shown in the answer's own lines, where it has as many tokens.
            let mut rest = found.iter().copied();
            let lines = case
                .answer
                .lines()
                .map(|line| rest.by_ref().take(line.split_whitespace().count()).collect::<Vec<_>>().join(" "));
            let found =
                if found.len() == expected.len() { lines.collect::<Vec<_>>().join("\n") } else { found.join(" ") };
            wrong = Some(WrongCase { case: number, input: text.to_owned(), expected: case.answer, found, reason });
        }
    })?;
    Ok(match (wrong, given.next()) {
        (Some(wrong), _) => Verdict::Wrong(wrong),
        (None, Some(token)) => Verdict::Surplus { cases, token: token.to_owned() },
        (None, None) => Verdict::Right { cases },
    })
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
                let reason = format!(
                    "every case is right, but the output goes on after case {cases} with {}",
                    tokens::quoted(token)
                );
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

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    proptest! {
        #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_input_or_output_makes_a_judge_panic(input in "([0-3] |[01] |[01]{5} |-|é|\n){0,12}", output in "([0-9] |lose |Case |-1 |é){0,5}") {
            for judge in JUDGES {
                let mut answers = String::new();
                if judge.for_each_case(&input, |_, _, case| answers.extend([&case.answer, " "])).is_ok() {
                    let is_right = |output| matches!(compare(judge, &input, output), Ok(Verdict::Right { .. }));
                    prop_assert!(is_right(&answers));
                    prop_assert_eq!(is_right(&output), output.split_whitespace().eq(answers.split_whitespace()));
                }
            }
        }
    }
}
