//! The worked steps for Nim.

use super::{StepText, added, paragraph, piles};
use crate::lesson::nim::{MOST_DIGITS, MOST_PILES, Step};
use crate::pieces::clauses;
use crate::voice::Voice;
use crate::words::nim::is_fibonacci;
use crate::words::piles::no_method;
use crate::words::say;
use alloff::nim::Rules;

fn losing(piles: &[u64], rules: &Rules, voice: Voice) -> String {
    let gap = (piles[0] > 1).then(|| "...".to_owned());
    let piles = clauses(
        &gap.into_iter()
            .chain(piles.iter().map(u64::to_string))
            .collect::<Vec<_>>(),
        voice,
    );
    let rule = if is_fibonacci(rules) {
        say!(
            voice,
            "They are the Fibonacci numbers: each is the sum of the two before it.",
            "它们就是斐波那契数：每个数都是前两个数的和。"
        )
    } else {
        let factor = rules.factor();
        let compared = if rules.is_less_than() {
            say!(voice, "more than", "大于")
        } else {
            say!(voice, "at least", "不小于")
        };
        say!(
            voice,
            "To go on from a pile p, add the smallest pile in the list that, times {factor}, is {compared} p.",
            "要从 p 得到下一个数，就在已有的数里找出乘以 {factor} 后{compared} p 的最小的数，把它加到 p 上。"
        )
    };
    paragraph(
        &[
            say!(
                voice,
                "List the piles on which the first player loses: {piles}.",
                "列出先手必败的石子数：{piles}。"
            ),
            rule,
        ],
        voice,
    )
}

fn smallest(terms: &[u64], max: u64, voice: Voice) -> String {
    let stones = terms.iter().sum::<u64>();
    let sum = added(terms);
    let term = terms[terms.len() - 1];
    if term <= max {
        say!(
            voice,
            "So {stones} = {sum}. The smallest term is {term}, and you may take up to {max}. Whoever can take the smallest term wins, and here that is you.",
            "所以 {stones} = {sum}。最小的一项是 {term}，而你最多可以取 {max} 颗。谁能取走最小的一项，谁就必胜，所以你必胜。"
        )
    } else if max == 0 {
        say!(
            voice,
            "So {stones} = {sum}. But you may take nothing, and so you have lost.",
            "所以 {stones} = {sum}。可你一颗也不能取，所以你输了。"
        )
    } else {
        say!(
            voice,
            "So {stones} = {sum}. The smallest term is {term}, but you may take at most {max}. Any take breaks that term, and leaves a smallest term that your opponent can take. So you lose.",
            "所以 {stones} = {sum}。最小的一项是 {term}，可你最多只能取 {max} 颗。不论怎么取都会把这一项拆开，留下的最小一项对手总能取走。所以你必败。"
        )
    }
}

fn take(terms: &[u64], reach: u64, next: Option<u64>, voice: Voice) -> String {
    let take = terms.iter().sum::<u64>();
    let sum = added(terms);
    let opening = match terms {
        [_] => say!(voice, "Take {take}.", "取 {take} 颗。"),
        _ => say!(
            voice,
            "In place of that, you could take {sum} = {take}, which wins too.",
            "也可以不那样取，改取 {sum} = {take} 颗，同样必胜。"
        ),
    };
    let then = match (next, terms) {
        (None, _) => say!(voice, "No term is left, and you have won.", "一项也不剩，你赢了。"),
        (Some(next), [_]) => say!(
            voice,
            "Your opponent may then take at most {reach}, and cannot reach the next term, {next}. Whatever they take, write the new pile as a sum again, and take its smallest term.",
            "对手接着最多只能取 {reach} 颗，够不着下一项 {next}。不论对手怎么取，你再把剩下的石子写成这样的和，取走最小的一项。"
        ),
        (Some(next), _) => say!(
            voice,
            "Then at most {reach} may be taken, which is less than the next term, {next}.",
            "之后对手最多只能取 {reach} 颗，少于下一项 {next}。"
        ),
    };
    paragraph(&[opening, then], voice)
}

pub fn tell(step: &Step, voice: Voice) -> StepText<'static> {
    match step {
        Step::TooLarge => say!(
            voice,
            "This game is too large to show step by step: the limits are {MOST_DIGITS} digits and {MOST_PILES} piles. The method is the same at any size.",
            "这一局太大，无法一步步展示：石子数最多 {MOST_DIGITS} 位，最多 {MOST_PILES} 堆。再大方法也一样。"
        ),
        Step::Over => say!(voice, "No stones are left, so there is nothing to work out.", "没有石子了，不用再算。"),
        Step::Misere { others: 0 } => say!(voice, "Only the last stone is left, and whoever takes it loses.", "只剩最后一颗，谁取谁输。"),
        Step::Misere { others } => say!(
            voice,
            "The last stone loses, so set it aside. Whoever takes the last of the other {others} leaves it to the opponent, and wins. From here on, and after every take, count the stones without it.",
            "取最后一颗者输，所以先把它放在一边。谁取完其余的 {others} 颗，就把它留给了对手，也就赢了。下面数石子时，包括每一手之后，都不算这一颗。"
        ),
        Step::Losing { piles, rules } => losing(piles, rules, voice),
        Step::Term { rest, term } => {
            let left = rest - term;
            say!(voice, "The largest of them that fits in {rest} is {term}, which leaves {left}.", "其中不超过 {rest} 的最大的数是 {term}，还剩 {left}。")
        }
        Step::Smallest { terms, max } => smallest(terms, *max, voice),
        Step::Take { terms, reach, next } => take(terms, *reach, *next, voice),
        Step::Reply { reply } => say!(voice, "For instance, if you take 1, your opponent takes {reply}.", "比如你取 1 颗，对手就取 {reply} 颗。"),
        Step::NoMethod => no_method(voice),
        Step::Piles(step) => return piles::tell(step, voice),
    }
    .into()
}
