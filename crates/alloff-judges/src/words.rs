//! The judges' checks and faults in words. A judge's own output is never translated.

use crate::compare::{Verdict, WrongCase};
use crate::judge::Judge;
use crate::mistake::{Ending, Mistake};
use crate::stress::ShrinkingCutShort;
use crate::stress::{Failed, MOST_OUTPUT, Stressed};
use alloff::lights::Board;
use alloff::printable;
use alloff_app::lights::reason::cell_name;
use alloff_app::pieces::{CASES, PRESSES, all_of};
use alloff_app::voice::{Sentence, Voice};
use alloff_app::words::{Prose, Worded};
use alloff_app::{say, write_line};
use std::io;

impl Worded for Judge {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let Self {
            name, about, about_zh, ..
        } = self;
        write_line!(prose, "{name:14}{about}", "{name:14}{about_zh}")
    }
}

impl Worded for Verdict {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let voice = prose.voice;
        match self {
            Self::Right { cases, .. } => {
                let cases = CASES.count(cases, voice);
                write_line!(prose, "Correct: {cases}.", "正确：共 {cases}。")
            }
            Self::Surplus { reason, .. } => {
                let reason = reason.value.say(voice);
                write_line!(prose, "Wrong: {reason}.", "错误：{reason}。")
            }
            Self::Wrong(wrong) => wrong.write(prose),
        }
    }
}

/// Each line, on a new one. A program's output may hold anything.
fn indented(text: &str) -> String {
    text.lines()
        .map(|line| format!("\n  {}", printable(&line.trim_end().replace('\t', " "))))
        .collect()
}

impl Worded for WrongCase {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let Self {
            case,
            input,
            expected,
            found,
            reason,
            ..
        } = self;
        let voice = prose.voice;
        let [input, expected, found] = [input, expected, found].map(|text| indented(text));
        let why = reason
            .as_ref()
            .map(|reason| say!(voice, ": ", "：") + &reason.value.say(voice))
            .unwrap_or_default();
        write_line!(
            prose,
            "Case {case} is wrong{why}.\nInput:{input}\nExpected:{expected}\nFound:{found}",
            "第 {case} 组数据答错了{why}。\n输入：{input}\n应为：{expected}\n实为：{found}"
        )
    }
}

impl Worded for Stressed {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        match self {
            Self::Passed(verdict) => verdict.write(prose),
            Self::Failed(Failed { wrong, stderr }) => {
                wrong.write(prose)?;
                if let Some(text) = stderr.as_deref().map(indented) {
                    write_line!(prose, "Stderr:{text}", "标准错误：{text}")?;
                }
                Ok(())
            }
        }
    }
}

impl Sentence for ShrinkingCutShort {
    fn say(&self, voice: Voice) -> String {
        say!(
            voice,
            "shrinking was stopped to save time, so a smaller input may fail too",
            "为了节省时间，没有继续缩小，所以可能还有更小的输入也会出错"
        )
    }
}

impl Sentence for Ending {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Status(status) => {
                say!(
                    voice,
                    "the program crashed, with exit status {status}",
                    "程序崩溃了，退出码是 {status}"
                )
            }
            Self::Signal(number, name) => {
                let name = name.map(|name| format!(" ({name})")).unwrap_or_default();
                say!(
                    voice,
                    "the program crashed, on signal {number}{name}",
                    "程序崩溃了，收到了信号 {number}{name}"
                )
            }
            Self::Exception(code, name) => say!(
                voice,
                "the program crashed, on exception {code:#X} ({name})",
                "程序崩溃了，发生了异常 {code:#X} ({name})"
            ),
            Self::Late(limit) => {
                let seconds = limit.as_secs_f64();
                say!(
                    voice,
                    "the program timed out, and was stopped after {seconds} s; if it is only slow, raise --timeout",
                    "程序超时了，运行 {seconds} 秒后被终止；如果只是慢，请调大 --timeout"
                )
            }
            Self::Flooded => {
                let most = MOST_OUTPUT >> 20;
                say!(
                    voice,
                    "the program's output seems endless, and was cut off at {most} MiB",
                    "程序的输出似乎没完没了，已在 {most} MiB 处截断"
                )
            }
        }
    }
}

/// The first few cells that are not 0.
fn cells(board: &Board, voice: Voice) -> String {
    const MOST_NAMED: usize = 12;
    let named = board
        .nonzero()
        .take(MOST_NAMED)
        .map(|(row, column, _)| cell_name(row, column));
    let more = board.total().saturating_sub(MOST_NAMED as u64);
    all_of(
        named.chain((more > 0).then(|| say!(voice, "{more} more", "另外 {more} 处"))),
        voice,
    )
}

impl Sentence for Mistake {
    fn say(&self, voice: Voice) -> String {
        use Mistake::*;
        match self {
            PrintedNothing => say!(voice, "the program printed nothing", "程序没有任何输出"),
            Layout { expected, found } => say!(
                voice,
                "every value is right, and only the layout is wrong: a line should be {expected}, but is {found}",
                "数值全都正确，只是格式不对：有一行应为 {expected}，实为 {found}"
            ),
            EndsEarly => say!(voice, "the output ends before this case", "输出在这组数据之前就结束了"),
            GoesOn { cases, token } => say!(
                voice,
                "every case is right, but the output goes on after case {cases} with {token}",
                "每组数据都答对了，但第 {cases} 组之后还输出了 {token}"
            ),
            SpacesOrCapitals => say!(voice, "only the spaces or the capitals differ", "只是空格或大小写不同"),
            NoLabel { label } => {
                let label = printable(label);
                say!(
                    voice,
                    "it is not `{label}` and then the answer",
                    "应先输出 `{label}`，再输出答案"
                )
            }
            Neither([first, second]) => {
                say!(
                    voice,
                    "it is neither `{first}` nor `{second}`",
                    "输出既不是 `{first}`，也不是 `{second}`"
                )
            }
            NotATake => say!(
                voice,
                "it is neither a take nor `lose`",
                "输出既不是取的颗数，也不是 `lose`"
            ),
            NotAGrid { rows, columns } => say!(
                voice,
                "it is not {rows} rows of {columns} bits with spaces between them",
                "输出不是 {rows} 行、每行 {columns} 个用空格分开的 0 或 1"
            ),

            NotPresses => say!(
                voice,
                "it is not a count, and then that many pairs of a row and a column from 1",
                "输出不是先给次数、再给同样多对从 1 数起的行号和列号"
            ),
            NotTwoSums => say!(
                voice,
                "it is not two numbers, one for each part",
                "输出不是两个数，每一问一个"
            ),
            Crashed { ending, last_error } => {
                let quoted =
                    |line: &String| say!(voice, "; its stderr ends `{line}`", "；标准错误的最后一行是 `{line}`");
                ending.say(voice) + &last_error.as_ref().map(quoted).unwrap_or_default()
            }

            Overflow { bits, needed } => say!(
                voice,
                "it overflowed {bits}-bit integers; the answer needs {needed} bits",
                "{bits} 位整数溢出了；答案需要 {needed} 个二进制位"
            ),
            FloatingPoint { needed } => say!(
                voice,
                "only its leading digits are right, as with floating point; the answer needs {needed} bits",
                "只有开头几位是对的，像是用了浮点数；答案需要 {needed} 个二进制位"
            ),

            OtherEnd => say!(
                voice,
                "that is the distance with the rings read from the other end",
                "这是把环从另一端读起时的步数"
            ),
            Paired => say!(
                voice,
                "that counts rings 1 and 2 moving together as one move, and here it is two",
                "这是把第 1、2 环同动算作一步的结果，本题算两步"
            ),
            TooShort => say!(voice, "no way is that short", "没有这么短的走法"),
            TooLong => say!(voice, "there is a shorter way", "还有更短的走法"),

            NotFibonacci { take } => say!(
                voice,
                "the pile is not a Fibonacci number, so the first player wins, by taking {take}",
                "石子数不是斐波那契数，所以先手取 {take} 颗必胜"
            ),
            Fibonacci => say!(
                voice,
                "the pile is a Fibonacci number, so every first take loses",
                "石子数是斐波那契数，所以先手怎么取都会输"
            ),
            FirstPlayerWins { take } => say!(voice, "the first player wins, by taking {take}", "先手取 {take} 颗必胜"),
            IllegalTake(rule) => say!(voice, "that take is illegal: ", "这样取不合规则：") + &rule.say(voice),
            LosingTake { reply } => {
                say!(
                    voice,
                    "this take lets the opponent win, by taking {reply}",
                    "这样取之后，对手取 {reply} 颗必胜"
                )
            }
            NotSmallestTake { least } => {
                say!(
                    voice,
                    "this take wins, but {least} is the smallest that does",
                    "这样取能赢，但最小的必胜取法是 {least} 颗"
                )
            }

            Impossible(reason) => reason.say(voice),
            ImpossibleAndLeaves(left) => {
                let left = cells(left, voice);
                say!(
                    voice,
                    "this board cannot be solved, and these presses leave lights on at {left}",
                    "这个棋盘无解，这样按之后 {left} 仍然亮着"
                )
            }
            NeverAllOn => say!(voice, "this board cannot be turned all on", "这个棋盘无法变为全亮"),
            AlreadyAllOn => say!(voice, "the board is already all on", "棋盘已经全亮"),
            AlreadySolved => say!(voice, "the goal is met with no press", "不用按就已经达到目标"),
            WrongSum {
                part,
                is_too_large: true,
            } => {
                say!(
                    voice,
                    "in part {part}, fewer presses will do",
                    "第 {part} 问可以按得更少"
                )
            }
            WrongSum { part, .. } => {
                say!(
                    voice,
                    "in part {part}, no way is that short",
                    "第 {part} 问没有这么少的按法"
                )
            }
            Leaves(left) => say!(voice, "these lights stay on: ", "这些灯仍然亮着：") + &cells(left, voice),
            Solvable { fewest } => {
                let fewest = PRESSES.count(fewest, voice);
                say!(
                    voice,
                    "the board can be solved, in {fewest}",
                    "这个棋盘有解，按 {fewest}即可"
                )
            }
            NotFewest { made, fewest } => {
                let made = PRESSES.count(made, voice);
                say!(
                    voice,
                    "it works, but with {made}, and the fewest is {fewest}",
                    "这样按可行，但按了 {made}，最少是 {fewest} 次"
                )
            }
            PastMostPresses { fewest, most } => {
                say!(
                    voice,
                    "the fewest is {fewest}, which is more than {most}",
                    "最少要按 {fewest} 次，超过了 {most} 次"
                )
            }
            Fewest(presses) => {
                let fewest = presses.total();
                let presses = cells(presses, voice);
                say!(
                    voice,
                    "the fewest is {fewest}: press {presses}",
                    "最少是 {fewest} 次：按 {presses}"
                )
            }
            LosesTie => say!(
                voice,
                "it works with the fewest presses, but loses the tie: another grid is less in reading order",
                "这样按可行，次数也最少，但另有一种按法的字典序更小"
            ),
            Nullity(nullity) => say!(
                voice,
                "it can be solved, and elimination leaves {nullity} unknowns free, so there are 2^{nullity} solutions",
                "它有解，消元后有 {nullity} 个自由未知数，所以有 2^{nullity} 个解"
            ),
        }
    }
}
