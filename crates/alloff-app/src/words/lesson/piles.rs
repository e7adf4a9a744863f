//! The worked steps for several piles.

use super::{StepText, paragraph};
use crate::lesson::piles::{Pile, Step};
use crate::pieces::all_of;
use crate::voice::Voice;
use crate::words::say;
use alloff::nim::Rules;
use std::collections::BTreeSet;

fn meaning(rules: &Rules, voice: Voice) -> String {
    let factor = rules.factor();
    let next = if rules.is_less_than() {
        say!(
            voice,
            "the next take there must be less than {factor} times that",
            "下一次从这堆取的必须少于它的 {factor} 倍"
        )
    } else {
        say!(
            voice,
            "the next take there may be up to {factor} times that",
            "下一次从这堆最多取它的 {factor} 倍"
        )
    };
    say!(
        voice,
        "A turn takes at least one stone from one pile. A pile's bound is the most that may be taken from it now. After a take from a pile, {next}, and no more than is left. \
         Give each pile a number, its Grundy value. An empty pile, or any from which nothing may be taken, has 0. For any other, list the values \
         of the piles that one take can leave. Its value is the least of 0, 1, 2, ... that is missing from the list.",
        "每一手从某一堆里至少取一颗。一堆的上限，是现在最多能从它取几颗。从一堆取了若干颗之后，{next}，也不能多于剩下的石子。\
         给每一堆算一个数，叫作 Grundy 值。空的堆，或者一颗也不能取的堆，值是 0。其他的堆，先列出取一手之后可能得到的各个值，\
         0、1、2……里没出现的最小的数就是它的值。"
    )
}

fn table(rows: &[Vec<u64>], voice: Voice) -> StepText<'static> {
    let text = say!(
        voice,
        "A take leaves a smaller pile, so work up from one stone. This table has a line for each number of stones, and a column \
         for each bound. The next step shows how one entry follows from the lines before it.",
        "取一手之后石子总会变少，所以从一颗算起。下表每行是一种石子数，每列是一种上限。下一步演示怎样由前面各行算出其中一格。"
    );
    let bounds = (1..=rows.len()).map(|bound| bound.to_string());
    let head = [say!(voice, "bound:", "上限：")].into_iter().chain(bounds).collect();
    let line = |(values, stones): (&Vec<u64>, usize)| {
        let name = say!(voice, "pile of {stones}:", "{stones} 颗：");
        [name].into_iter().chain(values.iter().map(u64::to_string)).collect()
    };
    StepText::listing(text, [head].into_iter().chain(rows.iter().zip(1..).map(line)))
}

/// Piles, each after its number in a column that has this `title`.
fn numbered(title: String, stones_title: String, piles: &[Pile], voice: Voice) -> Vec<Vec<String>> {
    let head = vec![
        title,
        stones_title,
        say!(voice, "bound", "上限"),
        say!(voice, "value", "值"),
    ];
    let line = |(pile, number): (&Pile, u64)| {
        [number, pile.stones, pile.bound, pile.value]
            .map(|cell| cell.to_string())
            .to_vec()
    };
    [head].into_iter().chain(piles.iter().zip(1..).map(line)).collect()
}

fn worked_out(Pile { stones, bound, value }: Pile, left: &[Pile], voice: Voice) -> StepText<'static> {
    let reached: BTreeSet<u64> = left.iter().map(|pile| pile.value).collect();
    let text = say!(
        voice,
        "For a pile of {stones} with the bound {bound}, try each take, and look up the value of what it leaves, with the new bound that the take gives. The list has \
         {reached}. The least number that is missing is {value}, so that is the pile's value.",
        "以 {stones} 颗、上限 {bound} 的一堆为例：把每种取法都试一遍，按剩下的石子和这一手给出的新上限查出值。出现的值有 {reached}。\
         没出现的最小的数是 {value}，它就是这一堆的值。",
        reached = all_of(reached.iter().map(u64::to_string).collect::<Vec<_>>(), voice)
    );
    StepText::listing(
        text,
        numbered(say!(voice, "take", "取"), say!(voice, "leaves", "剩下"), left, voice),
    )
}

fn xor(values: &[u64], voice: Voice) -> StepText<'static> {
    let sum = values.iter().fold(0, |sum, value| sum ^ value);
    let width = values
        .iter()
        .map(|value| value.checked_ilog2().unwrap_or(0) as usize + 1)
        .max()
        .unwrap_or(1);
    let method = say!(
        voice,
        "Write the values in binary. Under each column put 1 if it has an odd number of ones, and else 0. That is their XOR.",
        "把这些值写成二进制。每一列里有奇数个 1 就记 1，否则记 0，得到的就是它们的异或。"
    );
    let verdict = match sum {
        0 => say!(
            voice,
            "It is 0, and every take changes that. So you lose.",
            "结果是 0，而任何一手都会让它不再是 0。所以你必败。"
        ),
        _ => say!(
            voice,
            "It is {sum}. The game ends with every value 0, so whoever can always leave an XOR of 0 takes last, and wins. Here that is you.",
            "结果是 {sum}。终局时每堆的值都是 0，所以谁总能把异或变成 0，谁就能取到最后一手而获胜。这里是你。"
        ),
    };
    let lines = values
        .iter()
        .map(|value| vec![format!("{value:0width$b}"), value.to_string()]);
    StepText::listing(
        paragraph(&[method, verdict], voice),
        lines.chain([vec![format!("{sum:0width$b}"), "XOR".to_owned()]]),
    )
}

fn mend(pile: usize, take: u64, left: Pile, values: &[u64], voice: Voice) -> String {
    let sum = values.iter().fold(0, |sum, value| sum ^ value);
    let from = values[pile - 1];
    let Pile {
        stones,
        bound,
        value: to,
    } = left;
    let mut after: Vec<String> = values.iter().map(u64::to_string).collect();
    after[pile - 1] = to.to_string();
    say!(
        voice,
        "A number XOR itself is 0. So the XOR becomes 0 if one pile's value is changed to that value XOR {sum}. Choose a pile \
         for which that is smaller: a value is the least number that no take leaves, so some take leaves each smaller one. For \
         pile {pile}, {from} XOR {sum} = {to}. Try its takes until one leaves that value. Take {take} from pile {pile}: that \
         leaves {stones} with the bound {bound}, whose value is {to}. Now {after} = 0. No take keeps a pile's value, so any \
         reply spoils that, and you can make it 0 again.",
        "一个数与自己的异或是 0。所以只要把某一堆的值改成它与 {sum} 的异或，总的异或就成了 0。要挑改了之后变小的那一堆：\
         值是取一手得不到的最小的数，所以比它小的值都一定能得到。对第 {pile} 堆，{from} XOR {sum} = {to}。逐个试它的取法，\
         直到得到这个值。从第 {pile} 堆取 {take} 颗：剩下 {stones} 颗，上限 {bound}，值是 {to}。这时 {after} = 0。\
         任何一手都会改变那一堆的值，所以对手不论怎么取都会破坏它，而你总能再把它变回 0。",
        after = after.join(" XOR ")
    )
}

pub fn tell(step: &Step, voice: Voice) -> StepText<'static> {
    match step {
        Step::Meaning(rules) => meaning(rules, voice).into(),
        Step::Table(rows) => table(rows, voice),
        Step::WorkedOut { pile, left } => worked_out(*pile, left, voice),
        Step::Values(piles) => {
            let text = say!(
                voice,
                "Found in that way, the values of this game's piles are:",
                "照这样算出，这一局各堆的值是："
            );
            StepText::listing(
                text,
                numbered(say!(voice, "pile", "堆"), say!(voice, "stones", "石子"), piles, voice),
            )
        }
        Step::Xor(values) => xor(values, voice),
        Step::Mend {
            pile,
            take,
            left,
            values,
        } => mend(*pile, *take, *left, values, voice).into(),
    }
}
