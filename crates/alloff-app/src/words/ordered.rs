//! Play in which a button may not work, in words.

use super::impossible::impossible;
use super::moves::why_stopped;
use super::{Prose, Worded, say};
use crate::lights::check::Refused;
use crate::lights::solve::{self, Block};
use crate::pieces::Noun;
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

impl Sentence for Refused {
    fn say(&self, voice: Voice) -> String {
        match (self.rule, self.puzzle.wiring()) {
            (Illegal::PastEnd { light, .. }, Some(wiring)) if voice.wording.is_some() => {
                let light = Noun::of(voice).naming(&wiring.lights()[light..=light], voice);
                say!(voice, "it would push {light} past its end", "这会把{light} 推出尽头")
            }
            _ => self.rule.message_on(&self.puzzle, voice.language),
        }
    }
}

impl Sentence for Block {
    fn say(&self, voice: Voice) -> String {
        let Some(rule) = self.only.map(|only| only.say(voice)) else {
            return why_stopped(self.why, voice);
        };
        match self.why {
            Blocked::NoFirstPress => {
                say!(
                    voice,
                    "{rule}, and no button works at the start",
                    "{rule}，而开始时没有一个按钮有效"
                )
            }
            Blocked::NoLastPress => say!(
                voice,
                "{rule}, so the last button to be pressed would leave its own light in the wrong state",
                "{rule}，所以无论最后按哪一个，它自己的灯都与目标不符"
            ),
            _ => say!(
                voice,
                "{rule}, and no order of such presses reaches the goal. The board could be solved if every button always worked",
                "{rule}，而这样无论按什么顺序都达不到目标。如果按钮始终有效，这个棋盘是有解的"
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
    for line in order.chunks(10) {
        writeln!(out, "{}", pairs(line))?;
    }
    Ok(())
}
