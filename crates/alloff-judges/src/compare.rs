//! Compares a program's output with the answer, token by token.

use crate::fault::Result;
use crate::judge::{Judge, Layout};
use crate::mistake::Mistake;
use alloff::Quoted;
use alloff_app::report::Always;
use alloff_app::voice::{Voice, WithWords};
use serde::Serialize;

#[derive(Serialize)]
pub struct WrongCase {
    pub correct: Always<false>,
    pub case: usize,
    pub input: String,
    pub expected: String,
    pub found: String,
    pub reason: Option<WithWords<Mistake>>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Verdict {
    Right {
        correct: Always<true>,
        cases: usize,
    },
    Wrong(WrongCase),
    /// Every case is right, but the output goes on.
    Surplus {
        correct: Always<false>,
        reason: WithWords<Mistake>,
        #[serde(skip)]
        cases: usize,
    },
}

pub fn compare(judge: &Judge, input: &str, output: &str, voice: Voice) -> Result<Verdict> {
    let said = |value| WithWords { value, voice };
    let mut given = output.split_whitespace();
    let mut cases = 0;
    let mut wrong = None;
    judge.visit_cases(input, |number, text, case| {
        cases = number;
        let expected: Vec<&str> = case.answer.split_whitespace().collect();
        let found: Vec<&str> = given
            .by_ref()
            .take(if judge.layout == Layout::Single {
                usize::MAX
            } else {
                expected.len()
            })
            .collect();
        if wrong.is_none() && !case.accepts(&found) {
            let reason = if found.is_empty() {
                Some(Mistake::EndsEarly)
            } else if found.concat().eq_ignore_ascii_case(&expected.concat()) {
                Some(Mistake::SpacesOrCapitals)
            } else {
                (case.explain)(&found)
            };
            // The output is shown in the answer's own lines, where it has as many tokens.
            let mut rest = found.iter().copied();
            let lines = case.answer.lines().map(|line| {
                rest.by_ref()
                    .take(line.split_whitespace().count())
                    .collect::<Vec<_>>()
                    .join(" ")
            });
            let found = if found.len() == expected.len() {
                lines.collect::<Vec<_>>().join("\n")
            } else {
                found.join(" ")
            };
            wrong = Some(WrongCase {
                correct: Always,
                case: number,
                input: text.to_owned(),
                expected: case.answer,
                found,
                reason: reason.map(said),
            });
        }
    })?;
    Ok(match (wrong, given.next()) {
        (Some(wrong), _) => Verdict::Wrong(wrong),
        (None, Some(token)) => Verdict::Surplus {
            correct: Always,
            cases,
            reason: said(Mistake::GoesOn {
                cases,
                token: Quoted::new(token),
            }),
        },
        (None, None) => Verdict::Right { correct: Always, cases },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::JUDGES;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    proptest! {
        #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_input_or_output_makes_a_judge_panic(input in "([0-3] |[01] |[01]{5} |-|é|\n){0,12}", output in "([0-9] |lose |Case |-1 |é){0,5}") {
            for judge in JUDGES {
                if let Ok(answers) = judge.answer(&input) {
                    let is_right = |output| matches!(compare(judge, &input, output, Voice::default()), Ok(Verdict::Right { .. }));
                    prop_assert!(is_right(&answers));
                    prop_assert_eq!(is_right(&output), output.split_whitespace().eq(answers.split_whitespace()));
                }
            }
        }
    }
}
