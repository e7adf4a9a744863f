//! The worked steps of an elimination.

use super::StepText;
use crate::lesson::equations::{Equation, Purpose, Step};
use crate::pieces::clauses;
use crate::voice::Voice;
use crate::words::say;

fn letter(button: usize) -> char {
    char::from(b'a' + button as u8)
}

fn scaled(factor: u8, term: impl std::fmt::Display) -> String {
    if factor == 1 {
        term.to_string()
    } else {
        format!("{factor}{term}")
    }
}

/// `(3)  a + 2c = 1`.
fn written(Equation { number, factors, sum }: &Equation) -> Vec<String> {
    let terms = factors.iter().enumerate().filter(|&(_, &factor)| factor > 0);
    let terms: Vec<_> = terms.map(|(button, &factor)| scaled(factor, letter(button))).collect();
    vec![
        format!("({number})"),
        format!(
            "{} = {sum}",
            if terms.is_empty() {
                "0".to_owned()
            } else {
                terms.join(" + ")
            }
        ),
    ]
}

pub fn tell(step: &Step, voice: Voice) -> StepText<'static> {
    match step {
        Step::Setup {
            buttons,
            lights,
            equations,
            states,
        } => {
            let letters: Vec<_> = buttons
                .iter()
                .enumerate()
                .map(|(button, name)| format!("{} = {name}", letter(button)))
                .collect();
            let letters = clauses(&letters, voice);
            let text = say!(
                voice,
                "Let a letter stand for the presses of each button: {letters}. For each light, the presses that reach it must add up to \
                 the change that it needs. {states} steps bring a light back, so {states} counts as 0:",
                "用字母表示每个按钮按的次数：{letters}。对每盏灯来说，影响它的次数加起来，要等于它需要的变化。灯变 {states} 次就回到原样，所以满 {states} 就算 0："
            );
            let line = |(equation, light): (&Equation, &String)| {
                [written(equation), vec![say!(voice, "light {light}", "灯 {light}")]].concat()
            };
            StepText::listing(text, equations.iter().zip(lights).map(line))
        }
        Step::Add {
            button,
            from,
            purpose,
            sums,
        } => {
            let letter = letter(*button);
            let text = match purpose {
                Purpose::Prepare => say!(
                    voice,
                    "No one equation can remove {letter} from all the rest, so first add ({from}) to one of them:",
                    "没有哪个方程能把其余方程里的 {letter} 全部消去，所以先把 ({from}) 加到其中一个上："
                ),
                Purpose::Remove => say!(
                    voice,
                    "Keep ({from}) for {letter}, and add it to the others, as many times as it takes to remove {letter} from them:",
                    "留下 ({from}) 用来求 {letter}，再把它加到别的方程上，加够次数，消去其中的 {letter}："
                ),
                Purpose::Derive => say!(
                    voice,
                    "A multiple of ({from}) loses its {letter}, and gives a new equation:",
                    "把 ({from}) 乘上一个数，其中的 {letter} 就没有了，得到一个新方程："
                ),
            };
            let line = |(times, equation): &(u8, Equation)| {
                let added = if *times == 1 {
                    format!("({from})")
                } else {
                    format!("{times} x ({from})")
                };
                let how = if *purpose == Purpose::Derive {
                    added
                } else {
                    format!("({}) + {added}", equation.number)
                };
                [written(equation), vec![say!(voice, "from {how}", "由 {how} 得到")]].concat()
            };
            StepText::listing(text, sums.iter().map(line))
        }
        Step::Contradiction(Equation { number, sum, .. }) => say!(
            voice,
            "Equation ({number}) says 0 = {sum}, which is false. So no presses reach this board.",
            "方程 ({number}) 成了 0 = {sum}，这不可能。所以怎么按都达不到这个结局。"
        )
        .into(),
        Step::Back(found) => {
            let line = |(button, times, equation): &(usize, u8, Option<Equation>)| {
                let why = equation.as_ref().map_or_else(
                    || vec![String::new(), say!(voice, "free to choose", "可以任选")],
                    written,
                );
                [vec![format!("{} = {times}", letter(*button))], why].concat()
            };
            let text = say!(
                voice,
                "Work back from the last letter. Each has one equation left, in which the later letters are known:",
                "从最后一个字母往回求。每个字母只剩一个方程，其中靠后的字母都已经知道了："
            );
            StepText::listing(text, found.iter().map(line))
        }
    }
}
