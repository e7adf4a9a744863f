//! The key to a picture.

use super::say;
use crate::lights::cells::goes_both_ways;
use crate::pieces::Noun;
use crate::voice::{Sentence, Voice};
use alloff::lights::Puzzle;

pub enum Legend {
    TwoStates,
    MoreStates,
    BothWays,
    Moves,
    Lights,
    Unsolved,
    Marks,
    Order,
    Dead,
    Free,
}

impl Legend {
    /// How to read the discs of some counts.
    pub fn of_counts(puzzle: &Puzzle) -> Self {
        if goes_both_ways(puzzle) {
            Self::BothWays
        } else {
            Self::MoreStates
        }
    }

    pub fn of_signs(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let signs = [(puzzle.dead_buttons(), Self::Dead), (puzzle.free_lights(), Self::Free)];
        signs
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(_, legend)| legend)
    }
}

impl Sentence for Legend {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::TwoStates => say!(voice, "Yellow is lit. Press each disc.", "黄色是亮的灯。按下每个圆点。"),
            Self::MoreStates => {
                say!(
                    voice,
                    "Press each disc once, or as often as it says.",
                    "每个圆点按一次，标有数字的按相应次数。"
                )
            }
            Self::BothWays => say!(
                voice,
                "Press each disc once, or as often as it says. A minus is backwards.",
                "每个圆点按一次，标有数字的按相应次数。负数表示反着按。"
            ),
            Self::Moves => say!(
                voice,
                "Make the moves in the order of their numbers.",
                "按编号依次做每一步。"
            ),
            Self::Unsolved => say!(voice, "Yellow is lit.", "黄色是亮的灯。"),
            Self::Marks => say!(voice, "Yellow is lit. A disc is a mark.", "黄色是亮的灯。圆点是标记。"),
            Self::Order => say!(
                voice,
                "Yellow is lit. Press the discs in the order of their numbers.",
                "黄色是亮的灯。按圆点上的编号依次按下。"
            ),
            Self::Dead => say!(voice, "A cross is a dead button.", "叉号是坏按钮。"),
            Self::Free => say!(
                voice,
                "A light with ? may end in any state.",
                "带 ? 的灯最后可以是任何状态。"
            ),
            Self::Lights => say!(
                voice,
                "The {many} at the start:",
                "开始时的{many}：",
                many = Noun::of(voice).many
            ),
        }
    }
}
