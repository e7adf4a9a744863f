//! What is wrong with the arguments of a call from Python or JavaScript.

use super::Cause;
use crate::pieces::clauses;
use crate::voice::{Front, Sentence, Voice};
use crate::{faults, say};
use alloff::{ErrorKind, Quoted};

faults! {
    /// An argument that cannot be used.
    CallFault, as Cause::Call, in voice:

    NoSuchCommand { name: Quoted } is Syntax => say!(voice, "there is no command {name}", "没有 {name} 这个命令");
    UnknownOption { name: Quoted, known: Vec<String> } is Syntax => {
        let known = clauses(known, voice);
        say!(
            voice,
            "{name} is not an option here; the options are {known}",
            "这里没有 {name} 这个选项；可用的有 {known}"
        )
    };
    WrongType { found: Quoted, expected: Expected } is expected.kind() => {
        let expected = expected.say(voice);
        say!(
            voice,
            "{found} is the wrong kind of value; give {expected}",
            "不能是 {found}；请给出{expected}"
        )
    };
    NotACell { typed: Quoted, states: u8 } is OutOfRange => {
        let highest = states - 1;
        let hole = if voice.front == Front::Python { "None" } else { "null" };
        say!(
            voice,
            "{typed} is not a state; give 0 to {highest}, or {hole} for a hole, or set more with {states_option}",
            "{typed} 不是灯的状态；请用 0 到 {highest}，空洞用 {hole}，或用 {states_option} 增加状态数",
            states_option = voice.option("states")
        )
    };
    Ragged { found: usize, wanted: usize } is Mismatch => say!(
        voice,
        "the length of this row is {found}, but that of the first is {wanted}; make them equal",
        "这一行有 {found} 格，第一行却有 {wanted} 格；请让各行一样长"
    );
    SetWithoutSize is Ambiguous => say!(
        voice,
        "a set is read as the lit cells, each a row and a column from 0; add the board's size, as in \
         {size_example}, or give a list of rows",
        "集合会被读作亮着的格子，每格是从 0 数起的行和列；请加上棋盘的大小，如 {size_example}，或改为给出各行的列表",
        size_example = voice.example("size", "5")
    );
    Inexact is Ambiguous => {
        let exact = if voice.front == Front::Python { "an int" } else { "a bigint" };
        let name = exact.rsplit(' ').next().unwrap_or_default();
        say!(
            voice,
            "a floating-point number this large is not exact; give {exact}, or text such as \"1e30\"",
            "这么大的浮点数不精确；请用 {name}，或 \"1e30\" 这样的文本"
        )
    };
    TooManyDigits is Limit => {
        let most = alloff::limits::DIGITS;
        say!(
            voice,
            "the number is past the limit of {most} digits; give a smaller one",
            "超出了 {most} 位的上限；请改小"
        )
    };
    TooMuch { values: usize, depth: usize, cells: usize } is Limit => {
        say!(
            voice,
            "the argument is past the limit of {values} values in lists, nested {depth} deep",
            "超出了列表中 {values} 个值、嵌套 {depth} 层的上限"
        ) + &if voice.front == Front::Python {
            say!(
                voice,
                "; a numpy array may have {cells} cells",
                "；numpy 数组最多可有 {cells} 格"
            )
        } else {
            say!(voice, "; make it smaller", "；请改小")
        }
    };
    TooManyCells { most: usize } is Limit => say!(
        voice,
        "the result would be past the limit of {most} cells; ask for less, or use the alloff command",
        "结果将超出 {most} 格的上限；请少要一些，或改用 alloff 命令"
    );
}

/// The kind of value that an argument should have been.
#[derive(Clone, Copy, Debug)]
pub enum Expected {
    Board,
    Row,
    Cell,
    Data,
    Flag,
    List,
    Natural,
    Pair,
    Path,
    Range,
    RingState,
    Size,
    Symbol,
    Times,
    Word,
}

impl Expected {
    fn kind(self) -> ErrorKind {
        match self {
            Self::Natural | Self::Cell => ErrorKind::OutOfRange,
            _ => ErrorKind::Syntax,
        }
    }
}

impl Sentence for Expected {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Board => {
                say!(
                    voice,
                    "a list of rows, or text such as 010/110/011",
                    "各行的列表，或 010/110/011 这样的文本"
                )
            }
            Self::Row => say!(voice, "a row as a list of cells", "一行格子的列表"),
            Self::Cell => say!(voice, "a number from 0 to 254", " 0 到 254 的数"),
            Self::Data => say!(voice, "numbers, text and lists of them", "数、文本或它们的列表"),
            Self::Flag => say!(voice, "true or false", "布尔值"),
            Self::List => say!(voice, "a list or text", "列表或文本"),
            Self::Natural => say!(voice, "a whole number from 0 up", "不小于 0 的整数"),
            Self::Pair => say!(voice, "a row and a column, from 0", "从 0 数起的行和列"),
            Self::Path => say!(voice, "the path of a file", "文件的路径"),
            Self::Range => say!(voice, "the first and the last, as a pair", "由首尾两个数组成的数对"),
            Self::RingState => say!(
                voice,
                "text such as 110, or a list of bits",
                " 110 这样的文本，或各位的列表"
            ),
            Self::Size => say!(
                voice,
                "a side from 1 up, or the rows and the columns",
                "不小于 1 的边长，或行数和列数"
            ),
            Self::Symbol => say!(voice, "one character", "一个字符"),
            Self::Times => say!(voice, "a whole number of presses", "整数的次数"),
            Self::Word => say!(voice, "text or a number", "文本或数"),
        }
    }
}
