//! What is said beside the answer: errors, notes and progress.

use super::say;
use crate::fault::Fault;
use crate::host::{Note, ParFalls, Status, WhyUnproven};
use crate::pieces::PRESSES;
use crate::voice::{Front, Sentence, Voice};
use alloff::Stage;
use alloff::printable;

/// A line for stderr, with its label.
pub enum StderrLine<'a> {
    Error(&'a Fault),
    Note(&'a Note),
    Progress { status: Status, seconds: u64 },
}

impl Sentence for StderrLine<'_> {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Error(fault) => say!(voice, "error: ", "错误：") + &fault.say(voice),
            Self::Note(note) => say!(voice, "note: ", "提示：") + &note.say(voice),
            Self::Progress { status, seconds } => {
                let status = status.say(voice);
                say!(
                    voice,
                    "{seconds} s: {status}; Ctrl-C stops here",
                    "{seconds} 秒：{status}；按 Ctrl-C 停止"
                )
            }
        }
    }
}

impl Sentence for Status {
    fn say(&self, voice: Voice) -> String {
        let progress = match self {
            Self::Boards { made, wanted } => {
                return say!(
                    voice,
                    "{made} of {wanted} boards made",
                    "已生成 {made} 个棋盘，共需 {wanted} 个"
                );
            }
            Self::Job(progress) => progress,
        };
        let least = progress.lower_bound;
        let most = progress.best;
        let percent = progress
            .percent
            .map(|percent| format!(" {percent}%"))
            .unwrap_or_default();
        match progress.stage {
            Stage::Searching => {
                say!(
                    voice,
                    "the fewest presses number from {least} to {most}",
                    "最少次数在 {least} 到 {most} 之间"
                )
            }
            Stage::Counting => say!(
                voice,
                "the hardest board so far needs {least}",
                "目前最难的棋盘要按 {least} 次"
            ),
            Stage::Preparing => say!(voice, "preparing the puzzle{percent}", "正在预处理谜题{percent}"),
            Stage::Summing => say!(voice, "splitting the number{percent}", "正在分解这个数{percent}"),
            _ => say!(voice, "working{percent}", "正在计算{percent}"),
        }
    }
}

impl Sentence for Note {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Seed(seed) => {
                say!(
                    voice,
                    "to get the same result again, add --seed {seed}",
                    "用 --seed {seed} 可以再次得到这个结果"
                )
            }
            Self::Other(note) => note.say(voice),
            Self::ColoursUnordered if voice.front == Front::Page => say!(
                voice,
                "the picture does not tell which colour is off; put the colours in the game's order, below",
                "从图片看不出哪种颜色是灭；请在下方按游戏的顺序排好颜色"
            ),
            Self::ColoursUnordered => say!(
                voice,
                "the picture does not tell which colour is off; give their order with {colours_option}",
                "从图片看不出哪种颜色是灭；请用 {colours_option} 给出顺序",
                colours_option = voice.option("colours")
            ),
            Self::Unsure(sighting) => super::shot::doubts(sighting, voice),
            Self::Picture(shot) => shot.say(voice),
            Self::SkipsEveryMove => {
                say!(
                    voice,
                    "{skip_option} is past the last move, so none is left",
                    "{skip_option} 越过了最后一步，所以没有剩下的走法",
                    skip_option = voice.option("skip")
                )
            }
            Self::OneOfSeveral { number, levels } => say!(
                voice,
                "the text holds {levels} boards, and this is number {number}",
                "文本里有 {levels} 个棋盘，这是第 {number} 个"
            ),
            Self::Unproven(WhyUnproven::Interrupted) => say!(
                voice,
                "the search was interrupted before a proof, so this answer is unproven",
                "搜索在完成证明之前被中断，所以尚未证明这个答案最少"
            ),
            Self::Unproven(WhyUnproven::Late) => say!(
                voice,
                "the search stopped before a proof, so this answer is unproven; {time_limit_example} lets it run on",
                "搜索在完成证明之前到了时限，所以尚未证明这个答案最少；用 {time_limit_example} 可以一直搜下去",
                time_limit_example = voice.example("time_limit", "0")
            ),
            Self::Unproven(WhyUnproven::Memory) => say!(
                voice,
                "this board has too many solutions to search within the memory limit, so this answer is unproven",
                "这个棋盘的解太多，无法在内存上限之内搜索完，所以尚未证明这个答案最少"
            ),
            Self::Unproven(WhyUnproven::Positions) => say!(
                voice,
                "the search reached its limit of {mebibytes} MiB of positions, so this answer is unproven",
                "搜索达到了 {mebibytes} MiB 的局面上限，所以尚未证明这个答案最少",
                mebibytes = alloff::limits::POSITION_BYTES >> 20
            ),
            Self::Unproven(WhyUnproven::Size) => say!(
                voice,
                "this board is too large to search for the shortest order, so this answer is unproven",
                "这个棋盘太大，无法搜索最短的顺序，所以尚未证明这个答案最少"
            ),
            Self::Unproven(WhyUnproven::UnknownLinks) => say!(
                voice,
                "a button whose links are unknown may give a shorter way, so this answer is unproven",
                "连线未知的按钮也许能给出更短的解，所以尚未证明这个答案最少"
            ),
            Self::CensusStopped => say!(
                voice,
                "the census stopped at its time limit; a longer {time_limit_option} may get further",
                "统计到了时限就停止了；放宽 {time_limit_option} 也许能更进一步",
                time_limit_option = voice.option("time_limit")
            ),
            Self::ParFalls(ParFalls { level, from, to, count }) => {
                let first = say!(
                    voice,
                    "the par falls from {from} to {to} at level {level}, so the levels do not grow steadily harder",
                    "第 {level} 关标注的次数从 {from} 降到了 {to}，所以关卡不是逐渐变难的"
                );
                if *count == 1 {
                    first
                } else {
                    first
                        + &say!(
                            voice,
                            "; it falls at {count} levels in all",
                            "；这样的关卡共有 {count} 个"
                        )
                }
            }
            Self::ParsEndEarly { par } => say!(
                voice,
                "the hardest levels of the pack need {presses}, since no harder board was found",
                "没有找到更难的棋盘，所以关卡包里最难的关卡只需按 {presses}",
                presses = PRESSES.count(par, voice)
            ),
            Self::NotWritten { name } => {
                say!(
                    voice,
                    "the board has no solution, so {name} was not written",
                    "没有可行的按法，所以没有写入 {name}",
                    name = printable(name)
                )
            }
            Self::LatinOnly => say!(
                voice,
                "a PNG has only Latin letters, so some names show as `?`; an SVG has them all",
                "PNG 只能显示拉丁字母，所以有些名称显示为 `?`；SVG 能完整显示"
            ),
        }
    }
}
