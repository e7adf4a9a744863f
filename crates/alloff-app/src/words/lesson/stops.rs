//! The worked steps for sliders.

use super::StepText;
use crate::lesson::stops::{Equation, Step};
use crate::pieces::PRESSES;
use crate::voice::{Sentence, Voice};
use crate::words::say;

fn row(equation: &Equation, voice: Voice) -> Vec<String> {
    let Equation { light, terms, steps } = equation;
    let mut sum = String::new();
    for (steps, button) in terms {
        sum += match (sum.is_empty(), *steps < 0) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        if steps.unsigned_abs() > 1 {
            sum += &format!("{} × ", steps.unsigned_abs());
        }
        sum += &format!("[{button}]");
    }
    if sum.is_empty() {
        sum += "0";
    }
    let steps = steps.map_or_else(
        || say!(voice, "its steps to the common state", "它到共同状态的档数"),
        |steps| steps.to_string(),
    );
    vec![say!(voice, "light {light}:", "灯 {light}："), sum, format!("= {steps}")]
}

pub fn tell<'a>(step: &'a Step, voice: Voice) -> StepText<'a> {
    match step {
        Step::Equations(equations) => {
            let text = say!(
                voice,
                "No light can pass its ends, so each must move by exactly its distance to the goal. Write a button's name in \
                 brackets for its net presses: those forwards, less those backwards. Each light then gives an equation:",
                "灯不能越过尽头，所以每盏灯要走的档数，正好是它到目标的距离。用带方括号的按钮名表示它的净次数，即往前的次数减去往回的次数。每盏灯给出一个方程："
            );
            return StepText::listing(text, equations.iter().map(|equation| row(equation, voice)));
        }
        Step::NetPresses(net_presses) => {
            let text = say!(
                voice,
                "Solve them as in school algebra: begin with an equation that has the fewest buttons, and put what it gives \
                 into the others. These net presses meet them all, with 0 for any other button:",
                "像解方程组那样求解：从按钮最少的方程入手，把结果代入其余方程。下面的净次数满足所有方程，其余按钮为 0："
            );
            let row = |(button, times): &(String, i64)| vec![format!("[{button}]"), format!("= {times}")];
            return StepText::listing(text, net_presses.iter().map(row));
        }
        Step::InTurn(None) => say!(
            voice,
            "Now find an order. Here it is enough to make each button's presses in turn, since no end is in the way.",
            "再来排顺序。这里把每个按钮依次按完就行，不会碰到尽头。"
        ),
        Step::InTurn(Some((press, refused))) => say!(
            voice,
            "Now find an order. Making each button's presses in turn fails at press {press}: {rule}. So press a button as far \
             as it can go, and then turn to another that still has presses to make.",
            "再来排顺序。如果把每个按钮依次按完，第 {press} 次就会失败：{rule}。所以一个按钮按到不能再按时，就换一个还有次数没按完的按钮。",
            rule = refused.say(voice)
        ),
        Step::Detours { presses: 0 } => say!(voice, "The moves above are such an order, with no press to spare.", "上面的各步就是这样的顺序，一次也没有多按。"),
        Step::Detours { presses } => say!(
            voice,
            "It can also help to move a light out of the way, and to bring it back later. The moves above spend {presses} on that.",
            "有时还要先把一盏灯挪开，之后再挪回来。上面的各步为此多按了 {presses}。",
            presses = PRESSES.count(presses, voice)
        ),
        Step::NoOrder => say!(
            voice,
            "A solution needs whole numbers that meet every equation, and then an order in which no end is passed. This board \
             has none, for the reason above.",
            "要有解，先要有满足所有方程的整数，再要有一个不越过尽头的顺序。由于上面的原因，这个棋盘做不到。"
        ),
    }
    .into()
}
