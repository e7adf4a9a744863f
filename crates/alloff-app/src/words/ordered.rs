//! Play in which a button may not work, in words.

use super::impossible::impossible;
use super::{Prose, Worded, say};
use crate::lights::solve::{self, Block};
use crate::voice::{Sentence, Voice};
use alloff::lights::{Blocked, Illegal, Only};
use std::io::{self, Write};

impl Sentence for Only {
    fn say(&self, voice: Voice) -> String {
        match self {
            Self::Lit => say!(voice, "only lit buttons work", "只有亮着的按钮有效"),
            Self::Unlit => say!(voice, "only unlit buttons work", "只有灭着的按钮有效"),
        }
    }
}

impl Sentence for Illegal {
    fn say(&self, voice: Voice) -> String {
        self.message_in(voice.language)
    }
}

impl Sentence for Block {
    fn say(&self, voice: Voice) -> String {
        let rule = self.only.map(|only| only.say(voice)).unwrap_or_default();
        match self.why {
            Blocked::NoFirstPress => {
                say!(voice, "{rule}, and at the start there is none", "{rule}，而开始时一个也没有")
            }
            Blocked::NoLastPress => say!(
                voice,
                "{rule}, so whichever is pressed last leaves its own light unlike the goal",
                "{rule}，所以无论最后按哪一个，它自己的灯都与目标不符"
            ),
            _ => say!(
                voice,
                "{rule}, and the goal is not among the boards that they can reach, though free presses would solve it",
                "{rule}，而这样能到达的局面里没有目标；如果按钮都能按，则是有解的"
            ),
        }
    }
}

impl Worded for solve::Blocked {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        writeln!(prose.out, "{}", impossible(&self.reason.value, prose.voice))
    }
}

pub fn pairs(order: &[[usize; 2]]) -> String {
    Vec::from_iter(order.iter().map(|[row, column]| format!("({row},{column})"))).join(" ")
}

/// Ten to a line, as `check` reads them.
pub fn write_order(order: &[[usize; 2]], out: &mut dyn Write) -> io::Result<()> {
    order.chunks(10).try_for_each(|line| writeln!(out, "{}", pairs(line)))
}
