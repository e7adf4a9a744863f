//! The ways in which an input can be read, where it has more than one.

use super::terms::Sizing;
use crate::{Language, Quoted};

/// One way to read an input, by the setting of the [`Reader`](crate::lights::Reader) that selects it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    /// One board of this size.
    Sized(Sizing),
    /// Several boards, each to be read by itself.
    Several,
    /// This symbol is lit.
    Lit(char),
    /// This symbol is off, so that any other may be called lit.
    Unlit(char),
    /// The states have the numbers from the first to the last.
    States {
        /// The number of the first state.
        first: u8,
        /// The number of the last.
        last: u8,
    },
    /// It is read so under this assumption.
    Assumed(Assumption),
}

/// The answer to a question that no size, symbol or number of states settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Assumption {
    /// `_` is a light that is off.
    UnderscoreOff,
    /// `_` is a hole, even beside one other symbol.
    UnderscoreHole,
    /// A first row of links such as `1,2,3` numbers the columns.
    Header,
    /// Such a row is steps.
    NoHeader,
    /// Each number in a table of links is steps, however large.
    Steps,
    /// A number that is the name of a state means that state.
    Names,
    /// A number counts the states from 0, even if it is the name of another.
    Counts,
}

impl Reading {
    /// The reading in a few words, as a button might show it.
    pub fn words_in(self, language: Language) -> String {
        let quoted = |symbol: char| Quoted::new(&symbol.to_string());
        let fixed = |english: &str, chinese: &str| [english.to_owned(), chinese.to_owned()];
        let [english, chinese] = match self {
            Self::Sized(Sizing::Exact(size)) if size.rows == 1 => [
                format!("one row of {}", size.columns),
                format!("一行 {} 格", size.columns),
            ],
            Self::Sized(sizing @ Sizing::Exact(size)) => [format!("a board of {sizing}"), format!("{size} 的棋盘")],
            Self::Sized(sizing) => [sizing.to_string(), sizing.chinese()],
            Self::Several => fixed("several boards", "多个棋盘"),
            Self::Lit(symbol) => [
                format!("{} is on", quoted(symbol)),
                format!("{} 表示亮", quoted(symbol)),
            ],
            Self::Unlit(symbol) => [
                format!("{} is off", quoted(symbol)),
                format!("{} 表示灭", quoted(symbol)),
            ],
            Self::States { first, last } => [
                format!("states from {first} to {last}"),
                format!("状态从 {first} 到 {last}"),
            ],
            Self::Assumed(Assumption::UnderscoreOff) => fixed("`_` is off", "`_` 表示灭"),
            Self::Assumed(Assumption::UnderscoreHole) => fixed("`_` is a hole", "`_` 表示空洞"),
            Self::Assumed(Assumption::Header) => fixed("the row is a header", "这一行是表头"),
            Self::Assumed(Assumption::NoHeader) => fixed("the row is steps", "这一行是档数"),
            Self::Assumed(Assumption::Steps) => fixed("the numbers are steps", "这些数就是档数"),
            Self::Assumed(Assumption::Names) => fixed("the numbers are names of states", "数字是状态的名称"),
            Self::Assumed(Assumption::Counts) => {
                fixed("the numbers count the states from 0", "数字是从 0 数起的状态序号")
            }
        };
        match language {
            Language::English => english,
            Language::Chinese => chinese,
        }
    }
}
