//! Contest problems in their own formats: reading, answering and making their inputs.

mod compare;
mod dice;
mod explain;
mod judges;
mod tokens;

pub use compare::{Verdict, WrongCase, compare};
pub use judges::JUDGES;
pub use tokens::quoted;

use dice::Dice;
use tokens::{Reading, Tokens};

/// One contest problem.
pub struct Judge {
    pub name: &'static str,
    pub about: &'static str,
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
    /// The expected output, if the whole input is good.
    pub fn answer(&self, input: &str) -> Reading<String> {
        let mut answers = String::new();
        self.for_each_case(input, |_, _, case| answers.extend([&case.answer, "\n"])).map(|()| answers)
    }

    pub fn input(&self, seed: u64) -> String {
        (self.generate)(&mut Dice::new(seed))
    }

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
