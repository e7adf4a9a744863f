//! A link or an action that the page cannot take.

use super::Cause;
use crate::voice::{Sentence, Voice};
use crate::{faults, say};
use alloff::Quoted;

faults! {
    /// A damaged link, or a position past what the page can show.
    PageFault, as Cause::Page, in voice:

    /// A grid has the rules of dials, which the page plays only with a table of links.
    Mechanism is Syntax => say!(
        voice,
        "this page does not play presses backwards or the fewest moves on a grid; use the command or a package",
        "本页面不支持在网格上反着按或求最少步数；请使用命令行或软件包"
    );
    Request { cause: String } is Syntax => say!(
        voice,
        "the page sent a request that makes no sense ({cause}); reload it",
        "页面发出了无效的请求（{cause}）；请刷新"
    );
    NoSuchPuzzle is Syntax => say!(
        voice,
        "the link names no puzzle; it should start with #rings, #lights or #nim",
        "链接没有指明谜题；它应以 #rings、#lights 或 #nim 开头"
    );
    StrayField { name: Quoted } is Syntax => say!(
        voice,
        "its field {name} is unknown or repeated; copy the link again",
        "其中的 {name} 无法识别或重复出现；请重新复制链接"
    );
    BadField { name: &'static str } is Syntax => say!(
        voice,
        "its field `{name}` is missing or does not fit the rest; copy the link again",
        "其中的 `{name}` 缺失或与其余部分不符；请重新复制链接"
    );
    OutOfRange { amount: Amount, least: usize, most: usize } is OutOfRange => {
        amount.say(voice)
            + &say!(
                voice,
                " must be from {least} to {most} on this page",
                "在本页应为 {least} 到 {most}"
            )
    };
    /// A board was pasted while a known game was shown.
    WhichRules is Ambiguous => say!(
        voice,
        "a board does not say what its rules are; choose them",
        "棋盘本身看不出规则；请选择"
    );
    IllegalMove(rule: alloff::rings::Illegal) is Syntax => rule.say(voice);
    IllegalTake { step: usize, rule: alloff::nim::Illegal } is Syntax => {
        say!(voice, "take {step} is illegal: ", "第 {step} 手不合规则：") + &rule.say(voice)
    };
}

/// A number that the page limits.
#[derive(Clone, Copy, Debug)]
pub enum Amount {
    Field(&'static str),
    Rings,
    Level,
    Levels,
    Side,
    Wired,
    Dials,
    Buttons,
    Light,
    Button,
    Pile,
    Piles,
    Take,
    FirstTake,
}

impl Sentence for Amount {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Field(name) => say!(voice, "`{name}`", "`{name}` "),
            Self::Rings => say!(voice, "the number of rings", "环数"),
            Self::Level => say!(voice, "the number of the board", "棋盘的序号"),
            Self::Levels => say!(voice, "the number of levels", "关卡数"),
            Self::Side => say!(voice, "the rows and the columns", "行数和列数"),
            Self::Wired => say!(voice, "the numbers of lights and of buttons", "连线的灯数和按钮数"),
            Self::Dials => say!(voice, "the number of dials or sliders", "转盘或滑块的个数"),
            Self::Buttons => say!(voice, "the number of buttons", "按钮数"),
            Self::Light => say!(voice, "the number of a light", "灯的编号"),
            Self::Button => say!(voice, "the number of a button", "按钮的编号"),
            Self::Pile => say!(voice, "the pile", "石子数"),
            Self::Piles => say!(voice, "the number of piles", "堆数"),
            Self::Take => say!(voice, "a take", "每手取的颗数"),
            Self::FirstTake => say!(voice, "the most for the first take", "第一手的上限"),
        }
    }
}
