//! Nim on several piles, in words.

use super::nim::{brief, factor, who_wins, write_unlisted};
use super::{Prose, Worded, say, write_line};
use crate::nim::SolvedPiles;
use crate::pieces::{all_of, any_of};
use crate::voice::Voice;
use alloff::nim::Bound;
use std::io;

pub(super) fn no_method(voice: Voice) -> String {
    say!(
        voice,
        "With a shared bound no short rule is known, so every smaller set of piles is worked out first.",
        "共用上限时没有已知的简便算法，所以要先把石子更少的局面全部算出来。"
    )
}

impl SolvedPiles {
    /// The Grundy values and their XOR, where there are some.
    pub(super) fn sum(&self, voice: Voice) -> Option<String> {
        let values = self.solution.grundy_values()?;
        let terms = values.iter().map(u64::to_string).collect::<Vec<_>>().join(" XOR ");
        let sum = values.iter().fold(0, |sum, value| sum ^ value);
        Some(say!(
            voice,
            "Grundy values: {terms} = {sum}",
            "Grundy 值：{terms} = {sum}"
        ))
    }

    pub(super) fn why(&self, voice: Voice) -> String {
        let is_stuck = self
            .position
            .piles()
            .iter()
            .all(|pile| pile.stones().min(pile.max()).bit_len() == 0);
        match (self.position.bound(), self.wins) {
            _ if is_stuck => say!(voice, "no stone may be taken", "一颗也不能取"),
            (Bound::Each, true) => say!(voice, "the XOR is not 0", "异或的结果不是 0"),
            (Bound::Each, false) => say!(voice, "the XOR is 0", "异或的结果是 0"),
            (_, true) => say!(voice, "some take leaves no winning reply", "有的取法让对手无法取胜"),
            (_, false) => say!(
                voice,
                "every take leaves a winning reply",
                "每一种取法都让对手有办法取胜"
            ),
        }
    }

    /// A sentence for each pile that has a winning take.
    pub(super) fn advice(&self, voice: Voice) -> impl Iterator<Item = String> {
        self.moves
            .chunk_by(|one, next| one.pile == next.pile)
            .map(move |moves| {
                let pile = moves[0].pile;
                let takes = any_of(moves.iter().map(|best| &best.take.0), voice);
                say!(voice, "Take {takes} from pile {pile}.", "从第 {pile} 堆取 {takes} 颗。")
            })
    }
}

impl Worded for SolvedPiles {
    fn write(&self, prose: &mut Prose) -> io::Result<()> {
        let voice = prose.voice;
        let piles = self.position.piles();
        let sizes = all_of(piles.iter().map(|pile| pile.stones()), voice);
        let bounds = if self.position.bound() == Bound::Each {
            let max = all_of(piles.iter().map(|pile| brief(pile.max(), voice)), voice);
            say!(
                voice,
                "each with its own bound, now {max}",
                "每堆各有上限，现在是 {max}"
            )
        } else {
            let max = brief(piles[0].max(), voice);
            say!(voice, "one bound for all, now {max}", "各堆共用上限，现在是 {max}")
        };
        let factor = factor(self.position.rules(), voice);
        write_line!(
            prose,
            "Puzzle: piles of {sizes}; {bounds}; {factor}; whoever cannot move loses",
            "谜题：各堆有 {sizes} 颗；{bounds}；{factor}；无法再取者输"
        )?;
        let lines = self
            .sum(voice)
            .into_iter()
            .chain([who_wins(self.wins, &self.why(voice), voice)]);
        for line in lines.chain(self.advice(voice)) {
            writeln!(prose.out, "{line}")?;
        }
        write_unlisted(self.moves.len(), self.count, prose)
    }
}
