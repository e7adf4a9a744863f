//! Compares a program's output with the answer: first its tokens, and if all of those are right, its lines.

use crate::fault::Result;
use crate::judge::{Case, Judge, Layout, Leeway};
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

/// The lines that hold something, without the spaces at their ends.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r']).map(str::trim_end);
    lines.filter(|line| !line.is_empty())
}

/// The whole lines of `output` on which some of its tokens stand.
fn lines_around(output: &str, tokens: &[&str]) -> String {
    let offset = |token: &str| token.as_ptr().addr() - output.as_ptr().addr();
    let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else {
        return String::new();
    };
    let start = output[..offset(first)].rfind(['\n', '\r']).map_or(0, |end| end + 1);
    let length = output[offset(last)..].find(['\n', '\r']);
    let end = length.map_or(output.len(), |length| offset(last) + length);
    Vec::from_iter(lines(&output[start..end])).join("\n")
}

/// The first line that is laid out wrongly, of a case whose tokens are right. `given` are the output's next lines.
fn layout_mistake<'a>(case: &Case, given: impl Iterator<Item = &'a str>) -> Option<Mistake> {
    let tokens_in = |line: &str| line.split_whitespace().count();
    let (expected, found) = lines(&case.answer)
        .zip(given)
        .find(|&(expected, found)| match case.leeway {
            Leeway::None => expected != found,
            Leeway::Pairs => tokens_in(expected) != tokens_in(found),
            Leeway::Layout => false,
        })?;
    Some(Mistake::Layout {
        expected: Quoted::new(expected),
        found: Quoted::new(found),
    })
}

fn token_mistake(case: &Case, found: &[&str], output: &str) -> Option<Mistake> {
    if output.trim().is_empty() {
        Some(Mistake::PrintedNothing)
    } else if found.is_empty() {
        Some(Mistake::EndsEarly)
    } else if found
        .concat()
        .eq_ignore_ascii_case(&String::from_iter(case.answer.split_whitespace()))
    {
        Some(Mistake::SpacesOrCapitals)
    } else {
        (case.explain)(found)
    }
}

pub fn compare(judge: &Judge, input: &str, output: &str, voice: Voice<'static>) -> Result<Verdict> {
    let said = |value| WithWords {
        value,
        voice,
        wording: None,
    };
    let mut tokens = output.split_whitespace();
    let mut given_lines = lines(output);
    let mut cases = 0;
    let mut wrong_tokens = None;
    let mut wrong_layout = None;
    judge.visit_cases(input, |number, text, case| {
        cases = number;
        if wrong_tokens.is_some() {
            return;
        }
        let length = if judge.layout == Layout::Single {
            usize::MAX
        } else {
            case.answer.split_whitespace().count()
        };
        let found: Vec<&str> = tokens.by_ref().take(length).collect();
        let wrong_case = |reason: Option<Mistake>| WrongCase {
            correct: Always,
            case: number,
            input: text.to_owned(),
            expected: case.answer.clone(),
            found: lines_around(output, &found),
            reason: reason.map(said),
        };
        if !case.accepts(&found) {
            wrong_tokens = Some(wrong_case(token_mistake(&case, &found, output)));
        } else if wrong_layout.is_none()
            && let Some(mistake) = layout_mistake(&case, &mut given_lines)
        {
            wrong_layout = Some(wrong_case(Some(mistake)));
        }
    })?;
    Ok(match (wrong_tokens, tokens.next(), wrong_layout) {
        (Some(wrong), ..) | (None, None, Some(wrong)) => Verdict::Wrong(wrong),
        (None, Some(token), _) => Verdict::Surplus {
            correct: Always,
            cases,
            reason: said(Mistake::GoesOn {
                cases,
                token: Quoted::new(token),
            }),
        },
        (None, None, None) => Verdict::Right { correct: Always, cases },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::JUDGES;
    use alloff_app::Sentence;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    /// `right`, or why not.
    fn verdict(judge: &str, input: &str, output: &str) -> String {
        let voice = Voice::default();
        match compare(crate::named(judge).unwrap(), input, output, voice).unwrap() {
            Verdict::Right { .. } => "right".to_owned(),
            Verdict::Wrong(wrong) => wrong.reason.unwrap().value.say(voice),
            Verdict::Surplus { reason, .. } => reason.value.say(voice),
        }
    }

    #[test]
    fn only_line_ends_trailing_spaces_and_blank_lines_are_ignored() {
        for judge in JUDGES {
            let input = judge.input(0);
            let answer = judge.answer(&input).unwrap();
            let said = |output: &str| verdict(judge.name, &input, output);
            for line_end in ["\n", "\r\n", "\r", " \t\n", "\n\n"] {
                assert_eq!(said(&format!("\n{}", answer.replace('\n', line_end))), "right");
            }
            assert_eq!(said(answer.trim_end()), "right");
            assert!(said(" \n").contains("printed nothing"));
            let is_free = ["aoc2025-10", "leetcode1611"].contains(&judge.name);
            for laid_out in [answer.replace(' ', "\n"), answer.trim_end().replace('\n', " ") + "\n"] {
                let wanted = if is_free || laid_out == answer {
                    "right"
                } else {
                    "only the layout"
                };
                assert!(said(&laid_out).contains(wanted), "{}: {laid_out}", judge.name);
            }
        }
    }

    #[test]
    fn spaces_inside_a_line_count_unless_the_problem_leaves_them_open() {
        assert!(verdict("poj3279", "1 2 1 1", "0  1").contains("should be `0 1`, but is `0  1`"));
        assert!(verdict("poj3279", "1 2 1 1", " 0 1").contains("only the layout"));
        let handles = "-+-- ---- ---- -+--";
        assert_eq!(verdict("poj2965", handles, "6\n4  4\n1 1\n1 3\n1 4\n4 1\n4 3"), "right");
    }

    #[test]
    fn a_wrong_value_is_named_before_an_earlier_wrong_layout() {
        assert!(verdict("hdu2516", "2 4 0", "Second\nwin\nSecond win").contains("not a Fibonacci number"));
    }

    proptest! {
        #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_input_or_output_makes_a_judge_panic(input in "([0-3] |[01] |[01]{5} |-|é|\n){0,12}", output in "([0-9] |lose |Case |-1 |é){0,5}") {
            for judge in JUDGES {
                if let Ok(answers) = judge.answer(&input) {
                    let is_right = |output| matches!(compare(judge, &input, output, Voice::default()), Ok(Verdict::Right { .. }));
                    prop_assert!(is_right(&answers));
                    prop_assert!(!is_right(&output) || output.split_whitespace().eq(answers.split_whitespace()));
                }
            }
        }
    }
}
