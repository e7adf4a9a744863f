//! What only the page says about an answer or a fault. The names of its controls are in `web/src/text`.

mod nim;

pub use nim::{Slip, Strategy};

use super::{lights, say};
use crate::fault::Fault;
use crate::host::Note;
use crate::lights::solve::Summary;
use crate::pieces::{MOVES, PRESSES, full_sentence};
use crate::voice::{Phrase, Sentence, Voice};
use alloff::rings::{Illegal, Move};
use serde::Serialize;
use ts_rs::TS;

/// The headline of a view: a figure, the words that follow it, and a sentence or two under them.
#[derive(Serialize, TS)]
pub struct Verdict {
    figure: Option<u64>,
    headline: Phrase,
    detail: Phrase,
}

impl Verdict {
    fn new(figure: Option<u64>, headline: impl Fn(Voice) -> String, detail: impl Fn(Voice) -> String) -> Self {
        Self {
            figure,
            headline: Phrase::new(headline),
            detail: Phrase::new(detail),
        }
    }

    pub fn solved() -> Self {
        Self::new(None, |voice| say!(voice, "Solved!", "完成！"), |_| String::new())
    }

    /// `made` and `par` are the presses that were made and the fewest that would have done, where they are known.
    pub fn solved_in(made: Option<u64>, par: Option<u64>) -> Self {
        let detail = |voice: Voice| {
            let [made_words, par_words] = [made, par].map(|count| PRESSES.count(count.unwrap_or(0), voice));
            match (made, par) {
                (None, None) => String::new(),
                (Some(_), None) => say!(voice, "You made {made_words}.", "你按了 {made_words}。"),
                (None, Some(_)) => say!(
                    voice,
                    "Par, the fewest possible, is {par_words}.",
                    "最少需要按 {par_words}。"
                ),
                _ if made == par => say!(
                    voice,
                    "You made {made_words}. That is par, the fewest possible.",
                    "你按了 {made_words}，正是最少的次数。"
                ),
                _ => say!(
                    voice,
                    "You made {made_words}. Par, the fewest possible, is {par_words}.",
                    "你按了 {made_words}，最少需要按 {par_words}。"
                ),
            }
        };
        Self {
            detail: Phrase::new(detail),
            ..Self::solved()
        }
    }

    pub fn rings(remaining: u64, next: Move) -> Self {
        let headline = |voice: Voice| MOVES.after(remaining, voice).to_owned() + &say!(voice, " to go", "即可完成");
        let verb = if next.puts_on() { "put" } else { "take" };
        Self::new(Some(remaining), headline, |voice| {
            say!(voice, "Next: {verb} ", "下一步：") + &next.say(voice)
        })
    }

    pub fn presses(total: u64, least: u64) -> Self {
        let headline = |voice: Voice| PRESSES.after(total, voice).to_owned() + &say!(voice, " to go", "即可完成");
        Self::new(Some(total), headline, |voice: Voice| {
            if total == least {
                say!(voice, "Proven to be the fewest.", "已证明是最少次数。")
            } else {
                say!(
                    voice,
                    "This is the best found so far, and it is not proven. The fewest is at least {least}.",
                    "这是目前最好的解，尚未证明最少：至少需要 {least} 次。"
                )
            }
        })
    }

    /// The answer for dials, which a person follows move by move.
    pub fn moves(moves: u64, summary: &Summary) -> Self {
        let headline = |voice: Voice| MOVES.after(moves, voice).to_owned() + &say!(voice, " to go", "即可完成");
        Self::new(Some(moves), headline, |voice| {
            full_sentence(&lights::verdict(summary, voice), voice)
        })
    }

    pub fn impossible(reason: &impl Sentence, is_learnt: bool) -> Self {
        let caveat = |voice: Voice| {
            if is_learnt {
                say!(voice, " ", "") + &lights::only_seen(voice)
            } else {
                String::new()
            }
        };
        Self::new(
            None,
            |voice| say!(voice, "Impossible", "无解"),
            |voice| full_sentence(&reason.say(voice), voice) + &caveat(voice),
        )
    }
}

#[derive(Clone, Copy)]
pub enum Button<'a> {
    /// From 0.
    At {
        row: usize,
        column: usize,
    },
    /// From 0, on a board whose rows do not line up in columns.
    InRow {
        row: usize,
        place: usize,
    },
    /// From 0, on a board whose columns do not line up in rows.
    InColumn {
        column: usize,
        place: usize,
    },
    Named(&'a str),
}

pub fn hint(button: Button, times: u8) -> Phrase {
    Phrase::new(|voice| {
        let button = match button {
            Button::At { row, column } => {
                let row = row + 1;
                let column = column + 1;
                say!(voice, "row {row}, column {column}", "第 {row} 行第 {column} 列")
            }
            Button::InRow { row, place } => {
                let row = row + 1;
                let place = place + 1;
                say!(
                    voice,
                    "row {row}, cell {place} from the left",
                    "第 {row} 行左起第 {place} 格"
                )
            }
            Button::InColumn { column, place } => {
                let column = column + 1;
                let place = place + 1;
                say!(
                    voice,
                    "column {column}, cell {place} from the top",
                    "第 {column} 列上起第 {place} 格"
                )
            }
            Button::Named(name) => say!(voice, "{name}", "“{name}”"),
        };
        match times {
            1 => say!(voice, "Next: press {button}.", "下一步：按{button}。"),
            _ => say!(
                voice,
                "Next: press {button}, {times} times.",
                "下一步：把{button}按 {times} 次。"
            ),
        }
    })
}

pub fn blocked(ring: usize, rule: Illegal) -> Phrase {
    Phrase::new(|voice| {
        let rule = rule.say(voice);
        say!(voice, "Ring {ring} cannot move: {rule}.", "不能动：{rule}。")
    })
}

pub fn wrong_way() -> Phrase {
    Phrase::new(|voice| {
        say!(
            voice,
            "That was the wrong way: it added to the moves left.",
            "走反了：剩余步数变多了。"
        )
    })
}

pub fn fault(fault: &Fault) -> Phrase {
    Phrase::new(|voice| full_sentence(&fault.say(voice), voice))
}

pub fn note(note: &Note) -> Phrase {
    Phrase::new(|voice| full_sentence(&note.say(voice), voice))
}
