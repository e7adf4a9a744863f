//! The worked steps for rings.

use super::{StepText, added, paragraph};
use crate::lesson::rings::{Digit, End, MOST_RINGS, Stage, Step, Turn};
use crate::voice::{Sentence, Voice};
use crate::words::pieces::MOVES;
use crate::words::say;
use alloff::rings::Move;

/// `take ring 5 off`.
fn deed(step: Move, voice: Voice) -> String {
    let verb = if step.puts_on() { "put" } else { "take" };
    say!(voice, "{verb} ", "") + &step.say(voice)
}

fn goal(wanted: Move, turn: Turn, voice: Voice) -> String {
    let ring = *wanted.rings().end();
    let deed = deed(wanted, voice);
    let next = ring - 1;
    let below = ring - 2;
    let which = if turn == Turn::First {
        say!(
            voice,
            "Begin with the highest ring that is out of place: ring {ring}.",
            "先看位置不对的环里号数最大的：第 {ring} 环。"
        )
    } else {
        say!(
            voice,
            "Of those rings, the highest that is still out of place is ring {ring}.",
            "其中还没到位的，号数最大的是第 {ring} 环。"
        )
    };
    let off = match below {
        0 => String::new(),
        1 => say!(voice, " and ring 1 off", "、第 1 环在柄下"),
        2 => say!(voice, " and rings 1 and 2 off", "、第 1、2 环都在柄下"),
        _ => say!(voice, " and rings 1 to {below} off", "、第 1 到 {below} 环都在柄下"),
    };
    paragraph(
        &[
            which,
            say!(
                voice,
                "To {deed}, first get ring {next} on{off}.",
                "要{deed}，先得让第 {next} 环在柄上{off}。"
            ),
        ],
        voice,
    )
}

fn stages(stages: &[Stage], voice: Voice) -> StepText<'static> {
    let mut number = 0;
    let row = |Stage { before, made, state }: &Stage| {
        number += before + 1;
        vec![before.to_string(), made.say(voice), number.to_string(), state.clone()]
    };
    let head = [
        say!(voice, "moves first", "先走几步"),
        say!(voice, "then", "然后"),
        say!(voice, "so far", "累计"),
        say!(voice, "state", "状态"),
    ];
    let text = say!(
        voice,
        "Think the same way after every move. The highest ring is settled first, and never moves again; then the next:",
        "每走一步都照这样想。号数最大的环最先到位，以后不再动；然后轮到下一个："
    );
    StepText::listing(text, [head.to_vec()].into_iter().chain(stages.iter().map(row)))
}

fn rank(of: End, digits: &[Digit], voice: Voice) -> StepText<'static> {
    let worths: Vec<u64> = digits.iter().map(Digit::worth).filter(|&worth| worth > 0).collect();
    let rank: u64 = worths.iter().sum();
    let sum = if worths.len() > 1 {
        format!("{} = {rank}", added(&worths))
    } else {
        rank.to_string()
    };
    let text = if of == End::Goal {
        say!(
            voice,
            "The goal's rank, in the same way, is {sum}:",
            "同样算出目标的序号是 {sum}："
        )
    } else {
        say!(
            voice,
            "To count the moves, find the state's rank: its distance from all off. Start with the digit 0, and go down from \
             the highest ring. A ring that is on changes the digit, and one that is off keeps it. The digits are the rank \
             in binary, so it is {sum}:",
            "要数步数，就算出状态的序号，也就是它离“全部卸下”有几步。从数字 0 开始，由号数最大的环往下看：\
             环在柄上，数字就在 0 和 1 之间变一次；在柄下就不变。这些数字就是序号的二进制写法，所以序号是 {sum}："
        )
    };
    let row = |digit: &Digit| {
        let place = if digit.is_on {
            say!(voice, "on", "上")
        } else {
            say!(voice, "off", "下")
        };
        vec![
            digit.ring.to_string(),
            place,
            u8::from(digit.is_one).to_string(),
            digit.worth().to_string(),
        ]
    };
    let head = [
        say!(voice, "ring", "环"),
        say!(voice, "is", "位置"),
        say!(voice, "digit", "数字"),
        say!(voice, "worth", "数值"),
    ];
    StepText::listing(text, [head.to_vec()].into_iter().chain(digits.iter().map(row)))
}

fn distance(start: u64, goal: u64, fewest: u64, voice: Voice) -> String {
    let high = start.max(goal);
    let low = start.min(goal);
    let single = MOVES.count(high - low, voice);
    let saved = high - low - fewest;
    let paired = MOVES.count(fewest, voice);
    let difference = say!(
        voice,
        "A move changes the rank by 1, and the goal's rank is {goal}. So the way has {high} - {low} = {single}.",
        "每动一个环，序号增减 1，而目标的序号是 {goal}。所以要走 {high} - {low} = {single}。"
    );
    let pairing = say!(
        voice,
        "Moving rings 1 and 2 together saves {saved} of them, which leaves {paired}.",
        "第 1、2 环同动可以省下其中的 {saved} 步，还剩 {paired}。"
    );
    if saved == 0 {
        difference
    } else {
        paragraph(&[difference, pairing], voice)
    }
}

pub fn tell(step: &Step, voice: Voice) -> StepText<'static> {
    match step {
        Step::TooLarge => say!(
            voice,
            "This puzzle is too large to show step by step: the limit is {MOST_RINGS} rings. The method is the same for any number.",
            "这个谜题太大，无法一步步展示：最多 {MOST_RINGS} 个环。环再多，方法也一样。"
        ),
        Step::AtGoal => say!(voice, "The rings are at the goal already.", "现在已经是目标状态了。"),
        Step::Rule => say!(
            voice,
            "Ring 1 may always move. Any other ring may move only when the ring just below it is on, and all below that are off.",
            "第 1 环随时能动。别的环要动，必须它的前一环在柄上，再往前的环都在柄下。"
        ),
        Step::Pairing => say!(
            voice,
            "Here rings 1 and 2 may also go on or off together. Whenever they would move the same way one after the other, move both at once: each time saves a move.",
            "这里第 1、2 环还可以一起上或一起下。每当它们要一前一后往同一个方向动时，就两个一起动：每次省一步。"
        ),
        &Step::Goal { wanted, turn } => goal(wanted, turn, voice),
        &Step::FirstMove(first) => {
            let deed = deed(first, voice);
            say!(voice, "Nothing more is in the way. So the first move is to {deed}.", "再没有别的环挡路了。所以第一步是{deed}。")
        }
        Step::Stages(all) => return stages(all, voice),
        Step::Rank { of, digits } => return rank(*of, digits, voice),
        &Step::Distance { start, goal, fewest } => distance(start, goal, fewest, voice),
    }
    .into()
}
