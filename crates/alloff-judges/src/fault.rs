//! What can be wrong with a judge's input, or with the running of a program.

use alloff::Quoted;
use alloff_app::{Cause, Sentence, Voice, faults, say};

pub use alloff_app::Result;

faults! {
    /// An input that its problem does not allow, or a program that cannot be run.
    JudgeFault, as Cause::other, in voice:

    /// A fault in one case of the input, from 1.
    InCase { case: usize, cause: Box<Cause> } is cause.kind() => {
        let cause = cause.say(voice);
        say!(voice, "{cause} (case {case})", "{cause}（第 {case} 组数据）")
    };
    NoSuchJudge { typed: Quoted } is Syntax => say!(
        voice,
        "no judge is named {typed}; `alloff judge --list` shows them all",
        "没有名为 {typed} 的题目；用 `alloff judge --list` 可以列出全部"
    );
    CannotRun { program: String, cause: alloff::Error } is Read => {
        let cause = cause.say(voice);
        say!(
            voice,
            "cannot run `{program}`: {cause}; there is no shell, so give the program and its arguments as separate words, as in `--run ./mine` or `--run python3 mine.py`",
            "无法运行 `{program}`：{cause}；这里不经过 shell，请把程序和各个参数分开写，如 `--run ./mine` 或 `--run python3 mine.py`"
        )
    };
    Ends { wanted: Token } is Syntax => {
        let wanted = wanted.say(voice);
        say!(
            voice,
            "the input ends where {wanted} should come; is it cut off?",
            "这里应是{wanted}，输入却结束了；是不是被截断了？"
        )
    };
    TooSmall { token: Token, found: alloff::Natural, least: u8 } is OutOfRange => {
        token.say(voice)
            + &say!(
                voice,
                " is {found}; it must be at least {least}",
                "是 {found}；它至少应为 {least}"
            )
    };
    NotANumber { token: Token, error: alloff::Error } is Syntax =>
        token.say(voice) + &say!(voice, ": ", "：") + &error.say(voice);
    PromisesMore { token: Token } is Syntax => {
        token.say(voice)
            + &say!(
                voice,
                " promises more than the input holds; is it cut off?",
                "比输入里实际有的多；是不是被截断了？"
            )
    };
    NotABit { typed: Quoted, signs: [char; 2] } is Syntax => say!(
        voice,
        "{typed} is not a cell here; write {zero} or {one}",
        "{typed} 在这里不是有效的格子；请写 {zero} 或 {one}",
        zero = signs[0],
        one = signs[1]
    );
    BitCount { typed: Quoted, found: usize, wanted: usize } is Mismatch => say!(
        voice,
        "{typed} has {found} cells; write one, or all {wanted} together",
        "{typed} 有 {found} 位；请每次写一位，或把 {wanted} 位连在一起写"
    );
    TooManyBits { wanted: usize } is Syntax => say!(
        voice,
        "this makes more than {wanted} cells; remove some",
        "到这里已超过 {wanted} 位；请删去多余的"
    );
    Surplus { typed: Quoted } is Syntax => say!(
        voice,
        "{typed} follows the last case; remove it, or mend any count of the cases",
        "最后一组数据之后还有 {typed}；请删去它，或改正数据组数"
    );
    NoSuchSwitch { switches: usize } is OutOfRange => say!(
        voice,
        "this pair names no switch; they are numbered 1 to {switches}",
        "这一对编号指的开关不存在；开关的编号是 1 到 {switches}"
    );
    Unproven { seconds: u64 } is Stopped => say!(
        voice,
        "the fewest presses were not proven within the limit of {seconds} s; try `alloff lights solve`",
        "在 {seconds} 秒的时限内没能证明最少次数；请改用 `alloff lights solve`"
    );
    TooManySolutions { most_nullity: usize } is Limit => say!(
        voice,
        "this board is past the limit of 2^{most_nullity} solutions; `alloff lights solve` gives a good one",
        "这个棋盘的解超出了 2^{most_nullity} 个的上限；`alloff lights solve` 可以给出一个较好的解"
    );
    Unclosed { close: char } is Syntax => say!(
        voice,
        "this bracket is not closed on its line; add `{close}`",
        "这个括号在本行没有闭合；请补上 `{close}`"
    );
    NotAMachine is Syntax => say!(
        voice,
        "this is not the next part of a machine; write one like [.##.] (3) (1,3) (0,2) {{3,5,4,7}}",
        "这里不是一台机器接下来应有的部分；请写成 [.##.] (3) (1,3) (0,2) {{3,5,4,7}} 这样"
    );
    NoSuchLight { lights: usize } is OutOfRange => {
        let last = lights - 1;
        say!(
            voice,
            "this button must name each of its lights once, from 0 to {last}",
            "这个按钮的每盏灯只能写一次，编号是 0 到 {last}"
        )
    };
    CounterCount { found: usize, lights: usize } is Mismatch => say!(
        voice,
        "there are {found} counters and {lights} lights; give one for each light",
        "计数器有 {found} 个，灯却有 {lights} 盏；请每盏灯给一个"
    );
    LightsOutOfReach is Unmet => say!(
        voice,
        "no presses give this machine's lights; check its line",
        "怎么按都得不到这台机器的灯；请检查这一行"
    );
    CountersOutOfReach is Unmet => say!(
        voice,
        "no presses give this machine's counters; check its line",
        "怎么按都得不到这台机器的计数；请检查这一行"
    );
}

/// What a judge's input has at some place.
#[derive(Clone, Copy, Debug)]
pub enum Token {
    Cases,
    CaseOrEnd(&'static str),
    Bit([char; 2]),
    Name,
    Side,
    Machine,
    Rows,
    Columns,
    Rings,
    Switches,
    SwitchOrEnd,
    Pile,
    Factor,
    Number,
}

impl Sentence for Token {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Cases => say!(voice, "the number of cases", "数据组数"),
            Self::CaseOrEnd(end) => {
                say!(
                    voice,
                    "another case, or `{end}` after the last,",
                    "下一组数据或表示结束的 `{end}`"
                )
            }
            Self::Bit([zero, one]) => say!(voice, "a {zero} or {one}", "一个 {zero} 或 {one}"),
            Self::Name => say!(voice, "the name", "名字"),
            Self::Side => say!(voice, "the side", "边长"),
            Self::Machine => say!(voice, "a machine", "一台机器"),
            Self::Rows => say!(voice, "the number of rows", "行数"),
            Self::Columns => say!(voice, "the number of columns", "列数"),
            Self::Rings => say!(voice, "the number of rings", "环数"),
            Self::Switches => say!(voice, "the number of switches", "开关数"),
            Self::SwitchOrEnd => say!(
                voice,
                "a switch, or the `0 0` that ends them,",
                "开关编号或表示结束的 `0 0`"
            ),
            Self::Pile => say!(voice, "the pile", "石子数"),
            Self::Factor => say!(voice, "the factor", "倍数"),
            Self::Number => say!(voice, "the number", "所给的数"),
        }
    }
}
