//! What is said beside the answer: errors, notes and progress.

use super::say;
use crate::fault::Fault;
use crate::host::{Note, ParFalls, Status, WhyUnproven};
use crate::pieces::{HOLES, PRESSES};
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
            Self::LooksDrawn { origin, size } => {
                let origin = origin.say(voice);
                say!(
                    voice,
                    "{origin} was read as {size}, with a pixel for each light; if it is a picture of a board, add {screenshot_option}",
                    "{origin} 被读作 {size}，每个像素是一盏灯；如果它是棋盘的截图，请加上 {screenshot_option}",
                    screenshot_option = voice.option("screenshot")
                )
            }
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
            Self::StateLikeCount { typed } => say!(
                voice,
                "`{typed}` was read as the state of {rings} rings, with a digit for each; for {typed} rings, use {example}",
                "`{typed}` 被读作 {rings} 个环的状态，每环一位；如果是指 {typed} 个环，请用 {example}",
                rings = typed.len(),
                example = voice.example("rings", typed)
            ),
            Self::SeveralBoardsAsOne { origin, size } => {
                let origin = origin.say(voice);
                say!(
                    voice,
                    "{origin} was read as one board of {size}; for a board on each line, add {batch_option}",
                    "{origin} 被读作一个 {size} 的棋盘；如果每行是一个棋盘，请加上 {batch_option}",
                    batch_option = voice.option("batch")
                )
            }
            Self::SizeInJson { origin, size } => {
                let origin = origin.say(voice);
                say!(
                    voice,
                    "{origin} was read as {size}, since a size that is written in the JSON is ignored; ",
                    "JSON 里写的大小不会被采用，所以 {origin} 被读作 {size}；"
                ) + &match voice.front {
                    Front::Command | Front::Python | Front::JavaScript => {
                        say!(
                            voice,
                            "give it with {size_option}",
                            "请用 {size_option} 给出",
                            size_option = voice.option("size")
                        )
                    }
                    Front::Page => {
                        say!(
                            voice,
                            "set the rows and columns, and load it again",
                            "请先设好行数和列数，再重新载入"
                        )
                    }
                }
            }
            Self::NumeralsAsStates => say!(
                voice,
                "states are named by numerals, but a bare number counts the states from 0; for a name, write it in \
                 quotes in the file, and with spaces between in {board_option}",
                "状态以数字命名，但不带引号的数字表示从 0 数起的序号；要用名称，文件里请加引号，{board_option} 里请用空格隔开",
                board_option = voice.option("board")
            ),
            Self::FlatHexagon { origin, side } => say!(
                voice,
                "{origin} has no rows, so it was read as one row; if it is a hexagon, add {example}",
                "{origin} 没有分行，所以被读作一行；如果它是六边形，请加上 {example}",
                origin = origin.say(voice),
                example = voice.example("size", &format!("hexagon-{side}"))
            ),
            Self::FlatList { origin, size, side } => {
                let origin = origin.say(voice);
                say!(
                    voice,
                    "{origin} has no rows, so it was read as {size}; ",
                    "{origin} 没有分行，所以被读作 {size}；"
                ) + &match voice.front {
                    Front::Command | Front::Python | Front::JavaScript => say!(
                        voice,
                        "for a square, add {size_example}",
                        "如果是方形棋盘，请加上 {size_example}",
                        size_example = voice.example("size", &format!("{side}x{side}"))
                    ),
                    Front::Page => say!(
                        voice,
                        "for a square, set {side} rows and {side} columns, and load it again",
                        "如果是方形棋盘，请先设为 {side} 行 {side} 列，再重新载入"
                    ),
                }
            }
            Self::PairsAsRows { origin, size } => {
                let origin = origin.say(voice);
                say!(
                    voice,
                    "{origin} was read as the rows of a {size} board; if its pairs are the places of the lit lights, \
                     write the whole board instead, as in 010/110/011",
                    "{origin} 被读作一个 {size} 棋盘的各行；如果这些数对是亮灯的位置，请改为写出整个棋盘，如 010/110/011"
                )
            }
            Self::LevelsWithoutRows { origin } => {
                let origin = origin.say(voice);
                say!(
                    voice,
                    "no size was given for {origin}, whose lines may be flat lists, or the rows of larger boards; ",
                    "没有给出 {origin} 的棋盘大小，它的各行可能是不分行的整个棋盘，也可能是棋盘的一行；"
                ) + &match voice.front {
                    Front::Command | Front::Python | Front::JavaScript => say!(
                        voice,
                        "if so, give their size, as in {example}",
                        "如果是这样，请给出大小，如 {example}",
                        example = voice.examples(&[("batch", None), ("size", Some("5x5"))])
                    ),
                    Front::Page => say!(
                        voice,
                        "if so, set the rows and columns, and load it again",
                        "如果是这样，请先设好行数和列数，再重新载入"
                    ),
                }
            }
            Self::HolesAndNoneOff { holes } => {
                let holes = HOLES.count(holes, voice);
                say!(
                    voice,
                    "`_` was read as {holes}, and no light is off; if it means off, write `.` or 0 for it",
                    "`_` 被读作 {holes}，且没有一盏灯是灭的；如果它表示灭，请改写成 `.` 或 0"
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
