//! A command line or a call that does not fit its command.

use super::{Cause, Fault};
use crate::pieces::{all_of, any_of};
use crate::voice::{Sentence, Voice};
use crate::{faults, say};

/// An option in a fault of usage.
#[derive(Debug, PartialEq)]
pub enum OptionName {
    /// By its declared name, which each front end spells its own way.
    Declared(&'static str),
    /// As the parser of the command line shows it.
    Shown(String),
}

impl Sentence for OptionName {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Declared(name) => voice.option(name),
            Self::Shown(name) => name.clone(),
        }
    }
}

fn spelled(options: &[OptionName], voice: Voice) -> Vec<String> {
    options.iter().map(|option| option.say(voice)).collect()
}

faults! {
    /// An option that is unknown, missing, or at odds with another.
    Usage, as Cause::Usage, in voice:

    Unknown { typed: String, similar: Option<String> } is Syntax => match similar {
        Some(similar) => say!(
            voice,
            "`{typed}` is not known here; did you mean `{similar}`?",
            "这里不认识 `{typed}`；是不是想写 `{similar}`？"
        ),
        None => say!(voice, "`{typed}` is not known here", "这里不认识 `{typed}`"),
    };
    Value { option: OptionName, typed: String, choices: Vec<String> } is Syntax => {
        let option = option.say(voice);
        if typed.is_empty() {
            say!(voice, "{option} needs a value", "{option} 需要一个值")
        } else if choices.is_empty() {
            say!(voice, "`{typed}` is not a value of {option}", "`{typed}` 不是 {option} 可用的值")
        } else {
            say!(
                voice,
                "`{typed}` is not a value of {option}; use {choices}",
                "`{typed}` 不是 {option} 可用的值；请用 {choices}",
                choices = any_of(choices, voice)
            )
        }
    };
    Missing { options: Vec<OptionName> } is Syntax => {
        let options = all_of(spelled(options, voice), voice);
        say!(voice, "{options} must be given too", "还需要给出 {options}")
    };
    Conflict { option: OptionName, others: Vec<OptionName> } is Mismatch => {
        let name = option.say(voice);
        if others.iter().all(|other| other == option) {
            say!(voice, "{name} may be given only once", "{name} 只能给一次")
        } else {
            say!(
                voice,
                "{name} cannot be used with {others}; leave one out",
                "{name} 不能与 {others} 同时使用；请去掉一个",
                others = any_of(spelled(others, voice), voice)
            )
        }
    };
    Other { english: String } is Syntax => say!(voice, "{english}", "命令行有误：{english}");
}

impl Usage {
    pub fn conflict(option: &'static str, other: &'static str) -> Fault {
        Cause::Usage(Self::Conflict {
            option: OptionName::Declared(option),
            others: vec![OptionName::Declared(other)],
        })
        .into()
    }

    pub fn missing(option: &'static str) -> Fault {
        Cause::Usage(Self::Missing {
            options: vec![OptionName::Declared(option)],
        })
        .into()
    }
}

faults! {
    /// The host asked to stop before there was a whole answer.
    Halt, as Cause::Halt, in voice:

    Interrupted is Stopped => say!(voice, "the work was interrupted", "已中断");
}
