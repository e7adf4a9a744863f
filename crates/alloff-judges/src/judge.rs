//! One contest problem: how its input is laid out, read, answered and made.

use crate::dice::{self, Dice};
use crate::fault::{JudgeFault, Result, Token};
use crate::mistake::Mistake;
use crate::tokens::Tokens;
use alloff_app::Cause;

/// One contest problem.
#[derive(serde::Serialize)]
pub struct Judge {
    pub name: &'static str,
    pub about: &'static str,
    #[serde(skip)]
    pub about_zh: &'static str,
    #[serde(skip)]
    pub(crate) layout: Layout,
    /// Reads and answers the case with the given number.
    #[serde(skip)]
    pub(crate) case: fn(&mut Tokens, usize) -> Result<Case>,
    /// Makes a whole input.
    #[serde(skip)]
    pub(crate) generate: fn(&mut Dice) -> String,
    /// Reads a case, and makes smaller ones within the judge's bounds, the smallest first.
    #[serde(skip)]
    pub(crate) smaller: fn(&mut Tokens) -> Result<Vec<String>>,
}

#[derive(PartialEq)]
pub(crate) enum Layout {
    /// The input is one case.
    Single,
    /// The number of cases comes first.
    Counted,
    /// This word follows the last case.
    EndedBy(&'static str),
}

/// Says why some tokens, which are not the answer, are wrong, if it can.
pub(crate) type Explainer = Box<dyn Fn(&[&str]) -> Option<Mistake>>;

pub(crate) struct Case {
    pub(crate) answer: String,
    pub(crate) explain: Explainer,
    pub(crate) leeway: Leeway,
}

/// How an output may differ from the answer, besides its line ends, trailing spaces and blank lines.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Leeway {
    None,
    /// The pairs that follow the first token may come in any order, with any spaces inside their lines.
    Pairs,
    /// The problem has no printed output, so the tokens may be laid out in any way.
    Layout,
}

impl Case {
    pub(crate) fn new(answer: impl ToString, explain: impl Fn(&[&str]) -> Option<Mistake> + 'static) -> Self {
        Self {
            answer: answer.to_string(),
            explain: Box::new(explain),
            leeway: Leeway::None,
        }
    }

    pub(crate) fn with_leeway(self, leeway: Leeway) -> Self {
        Self { leeway, ..self }
    }

    pub(crate) fn accepts(&self, found: &[&str]) -> bool {
        fn in_order<'a>(tokens: &'a [&str]) -> Vec<&'a [&'a str]> {
            let mut pairs: Vec<_> = tokens.rchunks(2).collect();
            pairs.sort_unstable();
            pairs
        }
        let expected: Vec<&str> = self.answer.split_whitespace().collect();
        found == expected || (self.leeway == Leeway::Pairs && in_order(found) == in_order(&expected))
    }
}

impl Judge {
    /// The expected output, if the whole input is good.
    pub fn answer(&self, input: &str) -> Result<String> {
        let mut answers = String::new();
        self.visit_cases(input, |_, _, case| answers.extend([&case.answer, "\n"]))
            .map(|()| answers)
    }

    pub fn input(&self, seed: u64) -> String {
        (self.generate)(&mut Dice::new(seed))
    }

    /// The input that has just these cases.
    pub(crate) fn input_of(&self, cases: &[String]) -> String {
        match self.layout {
            Layout::Single => cases.concat(),
            Layout::Counted => dice::counted_cases(cases),
            Layout::EndedBy(end) => format!("{}\n{end}", cases.join("\n")),
        }
    }

    /// Gives `visit` each case and its text, and then makes sure that no input is left.
    pub(crate) fn visit_cases(&self, text: &str, mut visit: impl FnMut(usize, &str, Case)) -> Result<()> {
        let mut tokens = Tokens::new(text);
        let count = match self.layout {
            Layout::Single => 1,
            Layout::Counted => tokens.size(Token::Cases, 0)?,
            Layout::EndedBy(_) => usize::MAX,
        };
        for number in 1..=count {
            if let Layout::EndedBy(end) = self.layout
                && tokens.ends_list(end)?
            {
                break;
            }
            let start = tokens.offset();
            let case = (self.case)(&mut tokens, number).map_err(|fault| {
                fault.wrapped(|cause| Cause::Other(Box::new(JudgeFault::InCase { case: number, cause })))
            })?;
            visit(number, text[start..tokens.offset()].trim(), case);
        }
        tokens.finish()
    }
}
