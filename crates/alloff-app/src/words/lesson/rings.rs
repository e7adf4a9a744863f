//! The worked steps for rings.

use super::{StepText, added, paragraph};
use crate::lesson::rings::{Digit, End, MOST_RINGS, Stage, Step, Turn};
use crate::pieces::MOVES;
use crate::rings::Writing;
use crate::voice::{Sentence, Voice};
use crate::words::say;
use alloff::rings::{Counting, FirstRing, Move};

/// `take ring 5 off`.
fn deed(step: Move, voice: Voice) -> String {
    let verb = if step.puts_on() { "put" } else { "take" };
    say!(voice, "{verb} ", "") + &step.say(voice)
}

fn goal(wanted: Move, turn: Turn, voice: Voice) -> String {
    let ring = *wanted.rings().end();
    let deed = deed(wanted, voice);
    let next = ring - 1;
    let nearer = ring - 2;
    let which = if turn == Turn::First {
        say!(
            voice,
            "Of the rings that are out of place, begin with the one farthest from the tip: ring {ring}.",
            "先看位置不对的环里号数最大的：第 {ring} 环。"
        )
    } else {
        say!(
            voice,
            "Of those rings, the farthest from the tip that is not yet so is ring {ring}.",
            "其中还没到位的，号数最大的是第 {ring} 环。"
        )
    };
    let off = match nearer {
        0 => String::new(),
        1 => say!(voice, " and ring 1 off", "、第 1 环在柄下"),
        2 => say!(voice, " and rings 1 and 2 off", "、第 1、2 环都在柄下"),
        _ => say!(voice, " and rings 1 to {nearer} off", "、第 1 到 {nearer} 环都在柄下"),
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

fn first_move(made: Move, turn: Turn, voice: Voice) -> String {
    let deed = deed(made, voice);
    match turn {
        Turn::First => say!(
            voice,
            "Of the rings that are out of place, begin with the one farthest from the tip. Here it can move at once, so the first move is to {deed}.",
            "先看位置不对的环里号数最大的。这里它马上就能动，所以第一步是{deed}。"
        ),
        Turn::Later => say!(
            voice,
            "Nothing more is in the way. So the first move is to {deed}.",
            "再没有别的环挡路了。所以第一步是{deed}。"
        ),
    }
}

pub(super) fn habit_alone(counting: Counting, voice: Voice) -> String {
    let alternate = say!(
        voice,
        "After the first move, a habit does the rest. At most two rings can ever move: ring 1, and the ring just past the first \
         ring that is on, counting from the tip. Moving a ring twice in a row only undoes it. So every other move is ring 1, and \
         the move between is the only other one allowed.",
        "有了第一步，后面靠一个习惯就够了。任何时候最多只有两个环能动：第 1 环，以及从前往后数第一个在柄上的环的后一环。\
         同一个环连动两次等于没动。所以每隔一步动一次第 1 环，中间那一步就动另一个能动的环。"
    );
    let pairing = (counting == Counting::Paired).then(|| {
        say!(
            voice,
            "A move of rings 1 and 2 together stands for two such moves.",
            "第 1、2 环同动的一步，相当于这样的两步。"
        )
    });
    let shortcut = say!(
        voice,
        "To take all the rings off, there is also a quick way to begin: with ring 1 if an odd number of rings are on, and else \
         with the other move.",
        "如果目标是全部卸下，第一步还有个简便的判断：柄上的环数是奇数就先动第 1 环，否则先动另一个。"
    );
    paragraph(&[alternate, pairing.unwrap_or_default(), shortcut], voice)
}

fn habit(moves: &[(Move, String)], counting: Counting, writing: Writing, voice: Voice) -> StepText<'static> {
    let on_bar = writing.on_bar;
    let side = match writing.first {
        FirstRing::Right => say!(voice, "right", "右"),
        _ => say!(voice, "left", "左"),
    };
    let opening = say!(
        voice,
        "A state is written with a digit for each ring: {on_bar} is a ring on the bar, and ring 1 is at the {side}. \
         Here the way starts like this:",
        "状态里每个环写一个数字：{on_bar} 表示在柄上，第 1 环在最{side}边。这里开头几步是："
    );
    let head = vec![say!(voice, "move", "步"), String::new(), say!(voice, "state", "状态")];
    let line =
        |((made, state), number): (&(Move, String), usize)| vec![number.to_string(), made.say(voice), state.clone()];
    let text = paragraph(&[habit_alone(counting, voice), opening], voice);
    StepText::listing(text, [head].into_iter().chain(moves.iter().zip(1..).map(line)))
}

fn recursion(moves: &[u64], voice: Voice) -> StepText<'static> {
    let text = say!(
        voice,
        "With all rings on, the same thinking is a recursion. To take off n rings: take off the first n - 2, take off ring n, put \
         the first n - 2 back, and then take off the n - 1 that are left. Putting rings on is taking them off backwards, and takes \
         as many moves. So each count follows from the two before it:",
        "环全在柄上时，同样的想法就是一个递归。要卸下 n 个环：先卸下前 n - 2 个，卸下第 n 环，把前 n - 2 个装回去，\
         再卸下剩下的 n - 1 个。装上就是把卸下的步骤倒着做，步数相同。所以每个步数都能由前两个算出："
    );
    let line = |index: usize| {
        let total = moves[index];
        let sum = match moves[..index] {
            [.., two_fewer, one_fewer] => format!("{} = {total}", added(&[two_fewer, 1, two_fewer, one_fewer])),
            _ => total.to_string(),
        };
        vec![(index + 1).to_string(), sum]
    };
    let head = vec![say!(voice, "rings", "环数"), say!(voice, "moves", "步数")];
    StepText::listing(text, [head].into_iter().chain((0..moves.len()).map(line)))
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
        "To see that you are on the way: the ring farthest from the tip is settled first, and never moves again; then the next. Each line has the moves that clear the way, and then the move that they were for:",
        "可以这样核对有没有走错：号数最大的环最先到位，以后不再动；然后轮到下一个。每一行是先要走的步数，以及它们为之开路的那一步："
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
            "To count the moves from any state, find its rank: its distance from all off. Start with the digit 0, and go from \
             the farthest ring towards the tip. A ring that is on swaps the digit between 0 and 1, and one that is off keeps it. \
             Note the digit after each ring. Those are the rank \
             in binary, so it is {sum}:",
            "要从任意状态数步数，就算出它的序号，也就是它离“全部卸下”有几步。从数字 0 开始，由号数最大的环往第 1 环看：\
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
            "Number the rings from the tip of the bar, where they come off. Ring 1 may always move. Any other ring may move only when its neighbour nearer the tip is on, and all rings nearer the tip than that are off.",
            "从环能脱出的那一头数起，最前面的是第 1 环。第 1 环随时能动。别的环要动，必须它的前一环在柄上，再往前的环都在柄下。"
        ),
        Step::Pairing => say!(
            voice,
            "Here rings 1 and 2 may also go on or off together. Whenever they would move the same way one after the other, move both at once: each time saves a move.",
            "这里第 1、2 环还可以一起上或一起下。每当它们要一前一后往同一个方向动时，就两个一起动：每次省一步。"
        ),
        &Step::Goal { wanted, turn, .. } => goal(wanted, turn, voice),
        &Step::FirstMove { made, turn } => first_move(made, turn, voice),
        Step::Habit { moves, counting, writing } => return habit(moves, *counting, *writing, voice),
        Step::Recursion(moves) => return recursion(moves, voice),
        Step::Stages(all) => return stages(all, voice),
        Step::Rank { of, digits } => return rank(*of, digits, voice),
        &Step::Distance { start, goal, fewest } => distance(start, goal, fewest, voice),
    }
    .into()
}
