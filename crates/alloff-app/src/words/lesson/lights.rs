//! The worked steps for Lights Out that its methods share.

use super::{StepText, chase, equations, first_row, paragraph, stops};
use crate::lesson::first_row::MOST_SIDE_TRIED;
use crate::lesson::hand::MOST_SIDE;
use crate::lesson::lights::{MOST_UNKNOWNS, Step};
use crate::lights::solve::Summary;
use crate::pieces::PRESSES;
use crate::voice::Voice;
use crate::words::say;

fn compare(made: u64, presses: u64, answer: &Summary, voice: Voice) -> String {
    let by_hand = PRESSES.count(presses, voice);
    let best = answer.total;
    let count = if made == presses {
        say!(voice, "That is {by_hand} in all.", "一共按了 {by_hand}。")
    } else {
        say!(
            voice,
            "By hand that took {made} presses. Those that only undo each other can be left out, which leaves {presses}.",
            "手算一共按了 {made} 次。去掉互相抵消的，还剩 {presses} 次。"
        )
    };
    let verdict = match (presses <= answer.lower_bound, answer.minimal) {
        (true, _) => say!(
            voice,
            "No solution has fewer than {presses}.",
            "没有少于 {presses} 次的解。"
        ),
        (_, true) => say!(
            voice,
            "This is not the fewest, which is {best}. Some sets of presses change nothing, so there are other solutions, \
             and the hand method finds only one.",
            "这不是最少的，最少是 {best} 次。有些按法合起来什么也不改变，所以解不止一个，而手算只能找到其中一个。"
        ),
        _ if presses > best => {
            say!(
                voice,
                "This is not the fewest: {best} will do.",
                "这不是最少的：按 {best} 次就够了。"
            )
        }
        _ => say!(voice, "That may not be the fewest.", "这不一定是最少的。"),
    };
    paragraph(&[count, verdict], voice)
}

fn turns(states: u8, both_ways: bool, answer: &Summary, voice: Voice) -> String {
    let mut sentences = vec![say!(
        voice,
        "Make each button's presses in one move.",
        "把每个按钮的次数一步按完。"
    )];
    if both_ways {
        sentences.push(say!(
            voice,
            "A button that needs n presses forwards can be pressed {states} - n times backwards instead, so take the shorter way.",
            "要往前按 n 次的按钮，也可以改为往回按 {states} - n 次，哪边少就按哪边。"
        ));
    }
    if answer
        .solutions
        .as_ref()
        .is_some_and(|solutions| solutions.count.quiet_patterns() > 0)
    {
        sentences.push(say!(
            voice,
            "Some sets of presses change nothing, so there are other solutions. The hand method finds only one, which may be \
             longer than the answer above.",
            "有些按法合起来什么也不改变，所以解不止一个。手算只能找到其中一个，它可能比上面的答案长。"
        ));
    }
    paragraph(&sentences, voice)
}

pub fn tell<'a>(step: &'a Step, voice: Voice) -> StepText<'a> {
    match step {
        Step::TooLargeToChase => say!(
            voice,
            "This board is too large to show step by step: the limit is {MOST_SIDE} rows and columns. The method is the same \
             at any size: chase the lights down, find the top buttons that cancel what is left in the bottom row, press them, \
             and chase again.",
            "这个棋盘太大，无法一步步展示：行数和列数最多是 {MOST_SIDE}。棋盘再大，方法也一样：往下追灯，找出能抵消最后一行的第一行按法，按下它们，再追一遍。"
        ),
        Step::TooLargeToTry(count) => say!(
            voice,
            "This board is too large to show step by step: the limit is {MOST_SIDE_TRIED} rows and columns. The method is the \
             same at any size: try each way to press the shorter side, which forces all other presses. Here there are {tries} tries.",
            "这个棋盘太大，无法一步步展示：行数和列数最多是 {MOST_SIDE_TRIED}。棋盘再大，方法也一样：枚举较短一边的每种按法，其余的按法随之确定。这里共有 {tries} 种。",
            tries = first_row::counted(*count)
        ),
        Step::NotByRows => say!(
            voice,
            "This method works a row at a time, so it needs a whole grid under the usual rule. For this puzzle, ask for the method of equations.",
            "这种方法要一行一行地做，所以只适用于普通规则下的完整棋盘。这个谜题请改用列方程的方法（equations）。"
        ),
        Step::TooManyEquations => say!(
            voice,
            "This puzzle is too large to show step by step: the limit for equations is {MOST_UNKNOWNS} buttons and lights. \
             The method is the same at any size: write an equation for each light, and eliminate the buttons one by one.",
            "这个谜题太大，无法一步步展示：列方程时按钮和灯最多各 {MOST_UNKNOWNS} 个。再大方法也一样：每盏灯列一个方程，再逐个消去按钮。"
        ),
        Step::OrderMatters => say!(
            voice,
            "When a button works only in some states, the order matters and comes from a search. No hand method is shown for that.",
            "按钮只在某些状态下有效时，顺序是有关系的，要靠搜索才能找到。这种谜题没有手算方法可以展示。"
        ),
        Step::AtGoal => say!(voice, "The goal is met already.", "已经达到目标了。"),
        Step::Aim(end) => {
            let text = say!(
                voice,
                "Several boards meet the goal, and by hand you try each in turn. These steps aim for this one:",
                "这个目标允许好几种结局，手算时要逐个去试。下面以这一种为目标："
            );
            return StepText::figure(text, end, None);
        }
        Step::OthersFail => say!(voice, "Every other board that meets the goal fails in the same way, so there is no solution.", "其他结局也都同样达不到，所以无解。"),
        Step::Difference(lights) => {
            let states = lights.states();
            let text = match states {
                2 => say!(
                    voice,
                    "Treat a light as lit if it differs from the goal. The presses that put out this board also reach the goal:",
                    "把与目标不同的灯看作亮着。能把下面这个棋盘全部熄灭的按法，也就能达到目标："
                ),
                _ => say!(
                    voice,
                    "Subtract the goal from each light, adding {states} if that goes below 0. The presses that put out this board also reach the goal:",
                    "用每盏灯的状态减去目标，不够减就加 {states}。能把下面这个棋盘全部熄灭的按法，也就能达到目标："
                ),
            };
            return StepText::figure(text, lights, None);
        }
        Step::FirstRow(step) => return first_row::tell(step, voice),
        Step::Chase(step) => return chase::tell(step, voice),
        Step::Equations(step) => return equations::tell(step, voice),
        Step::Stops(step) => return stops::tell(step, voice),
        Step::CountFromZero { first } => say!(voice, "In these steps, count {first} as 0, the next state as 1, and so on.", "在下面的步骤里，{first} 算作 0，下一个状态算作 1，依此类推。"),
        Step::Turns { states, both_ways, answer } => turns(*states, *both_ways, answer, voice),
        Step::Compare { made, presses, answer } => compare(*made, *presses, answer, voice),
    }
    .into()
}
