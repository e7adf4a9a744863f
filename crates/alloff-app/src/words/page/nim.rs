//! What the page says about a game of Nim.

use super::Verdict;
use crate::nim::SolvedPiles;
use crate::pieces::{STONES, full_sentence};
use crate::voice::{Phrase, Sentence, Voice};
use crate::words::{nim, piles, say};
use alloff::nim::{Bound, Mistake, Move, Position, Solution};
use serde::Serialize;
use ts_rs::TS;

/// A take that threw a win away.
pub enum Slip {
    One(Mistake),
    Several { step: usize, better: Move },
}

impl Slip {
    /// From 1.
    pub fn step(&self) -> usize {
        match self {
            Self::One(Mistake { step, .. }) | Self::Several { step, .. } => *step,
        }
    }

    fn say_better(&self, voice: Voice) -> String {
        match self {
            Self::One(Mistake { winning_take: take, .. }) => {
                say!(voice, "taking {take} would have won", "取 {take} 颗本可获胜")
            }
            Self::Several {
                better: Move { pile, take, .. },
                ..
            } => {
                let pile = pile + 1;
                say!(
                    voice,
                    "taking {take} from pile {pile} would have won",
                    "从第 {pile} 堆取 {take} 颗本可获胜"
                )
            }
        }
    }

    /// The opening of a lesson on it. `left` are the stones of each pile before the take.
    pub fn looked_back_on(&self, left: &[usize]) -> Phrase {
        let step = self.step();
        let left = Vec::from_iter(left.iter().map(usize::to_string)).join(" + ");
        Phrase::new(|voice| {
            let better = self.say_better(voice);
            say!(
                voice,
                "The game was lost at move {step}, with {left} left: {better}. These steps show how to find that take.",
                "这一局输在第 {step} 手，当时还剩 {left} 颗：{better}。下面一步步讲怎样找到这一手。"
            )
        })
    }

    pub fn better(&self) -> Phrase {
        Phrase::new(|voice| self.say_better(voice))
    }
}

fn stones_left(left: u64, voice: Voice) -> String {
    STONES.after(left, voice).to_owned() + &say!(voice, " left", "")
}

impl Verdict {
    /// `reply` is the computer's last pile, from 0, and its take.
    pub fn piles_turn(left: u64, reply: Option<(usize, usize)>) -> Self {
        Self::new(
            Some(left),
            |voice| stones_left(left, voice),
            |voice: Voice| {
                let reply = reply.map(|(pile, take)| (pile + 1, take)).map(|(pile, take)| {
                    say!(
                        voice,
                        "The computer took {take} from pile {pile}. ",
                        "电脑从第 {pile} 堆取了 {take} 颗。"
                    )
                });
                reply.unwrap_or_default() + &say!(voice, "Take from one pile.", "请从其中一堆里取。")
            },
        )
    }

    /// `reply` is the computer's last take.
    pub fn nim_turn(left: u64, most: u64, reply: Option<u64>) -> Self {
        Self::new(
            Some(left),
            |voice| stones_left(left, voice),
            |voice: Voice| {
                let reply = reply.map(|take| say!(voice, "The computer took {take}. ", "电脑取了 {take} 颗。"));
                reply.unwrap_or_default()
                    + &match most {
                        1 => say!(voice, "You may take only 1.", "你只能取 1 颗。"),
                        _ => say!(voice, "You may take 1 to {most}.", "你可以取 1 到 {most} 颗。"),
                    }
            },
        )
    }

    /// `slips` are the person's.
    pub fn nim_won(slips: &[Slip]) -> Self {
        let praise = |voice: Voice| {
            if slips.is_empty() {
                say!(voice, "You made no mistake.", "你没有走错一步。")
            } else {
                String::new()
            }
        };
        Self::new(None, |voice| say!(voice, "You win!", "你赢了！"), praise)
    }

    /// `slip` is the person's last.
    pub fn nim_lost(slip: Option<&Slip>) -> Self {
        let detail = |voice: Voice| match slip {
            Some(slip) => {
                let (step, what) = match slip {
                    Slip::One(mistake) => (mistake.step, say!(voice, "you ", "你") + &mistake.say(voice)),
                    several => (several.step(), several.say_better(voice)),
                };
                say!(
                    voice,
                    "It was lost at move {step}: {what}.",
                    "输在第 {step} 手：{what}。"
                )
            }
            None => say!(
                voice,
                "It was lost from the start: no take wins against perfect play. Try the other side.",
                "开局就是必败：面对完美的对手，怎么取都赢不了。换一边试试。"
            ),
        };
        Self::new(None, |voice| say!(voice, "The computer wins", "电脑赢了"), detail)
    }
}

/// Why the person to move wins or loses at Nim.
#[derive(Serialize, TS)]
pub struct Strategy {
    sum: Phrase,
    advice: Phrase,
    /// What the terms are.
    key: Phrase,
}

impl Strategy {
    pub fn of_piles(solved: &SolvedPiles) -> Self {
        let advice = |voice: Voice| {
            let sentences: Vec<_> = [full_sentence(&solved.why(voice), voice)]
                .into_iter()
                .chain(solved.advice(voice))
                .collect();
            sentences.join(&say!(voice, " ", ""))
        };
        let key = |voice: Voice| match solved.position.bound() {
            Bound::Each => say!(
                voice,
                "Each pile plays like a heap of ordinary Nim, of the size of its Grundy value. Leave an XOR of 0.",
                "每一堆都相当于普通 Nim 里的一堆，大小就是它的 Grundy 值。要让异或的结果变成 0。"
            ),
            _ => piles::no_method(voice),
        };
        Self {
            sum: Phrase::new(|voice| solved.sum(voice).unwrap_or_default()),
            advice: Phrase::new(advice),
            key: Phrase::new(key),
        }
    }

    pub fn new(position: &Position, solution: &Solution) -> Self {
        let key = |voice: Voice| {
            if nim::is_fibonacci(position.rules()) {
                say!(
                    voice,
                    "The groups are Fibonacci numbers (1, 2, 3, 5, 8, 13…), each the largest that fits in what is left.",
                    "每一组都是斐波那契数（1、2、3、5、8、13……），每次都取剩下的石子里放得下的最大的一个。"
                )
            } else {
                say!(
                    voice,
                    "The groups are the piles that the first player loses with this factor, each the largest that fits.",
                    "每一组都是这个倍数下先手必败的石子数，每次都取放得下的最大的一个。"
                )
            }
        };
        let advice = |voice: Voice| {
            let why = nim::why(solution, voice);
            if solution.wins() {
                full_sentence(&why, voice) + &say!(voice, " ", "") + &nim::take_one_of(solution.takes(), voice)
            } else {
                full_sentence(
                    &say!(voice, "{why}, so every take loses", "{why}，所以怎么取都会输"),
                    voice,
                )
            }
        };
        Self {
            sum: Phrase::new(|voice| nim::sum(position, solution, voice).unwrap_or_default()),
            advice: Phrase::new(advice),
            key: Phrase::new(key),
        }
    }
}
