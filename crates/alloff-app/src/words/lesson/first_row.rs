//! The worked steps of trying each first row.

use super::chase::{all_out, bottom_text, press, row_text, rule, summed_up};
use super::{StepText, paragraph};
use crate::lesson::first_row::{Count, Step, Try};
use crate::lesson::hand::{RowPresses, row_of};
use crate::voice::Voice;
use crate::words::say;

/// `2^5 = 32`.
pub(super) fn counted(count: Count) -> String {
    let power = format!("{}^{}", count.states, count.width);
    match count.number() {
        Some(number) => format!("{power} = {number}"),
        None => power,
    }
}

fn method(count: Count, voice: Voice) -> String {
    let forced = if count.states == 2 {
        say!(
            voice,
            "Once the presses of the first row are chosen, only the button below a light of that row can still change it. So the \
             second row is forced: press below each lit light, and nowhere else, so nothing under a row that is dark.",
            "第一行的按法一旦选定，这一行的灯就只有它正下方的按钮还能改变。所以第二行的按法是确定的：哪盏灯亮着就按它下方，别处不按；这一行已经全灭，下一行就不用按。"
        )
    } else {
        say!(
            voice,
            "Once the presses of the first row are chosen, only the button below a light of that row can still change it. So the \
             second row is forced: press below each light until it comes round to 0.",
            "第一行的按法一旦选定，这一行的灯就只有它正下方的按钮还能改变。所以第二行的按法是确定的：按每盏灯的下方，直到它转回 0。"
        )
    };
    let rest = say!(
        voice,
        "The second row forces the third, and so on. The last row has no row below it, so it must come out dark by itself. \
         Try each first row, and keep those for which it does. Any of them solves the board, and the one with the \
         fewest presses is the best. There are {tries} tries, each from the same start.",
        "第二行又确定第三行，依此类推。最后一行下面没有按钮了，所以它必须恰好全灭。枚举第一行的每种按法，留下能做到的那些。它们都是解，次数最少的就是最优解。\
         共有 {tries} 种，每种都从同一个初始局面试起。",
        tries = counted(count)
    );
    paragraph(&[rule(count.states, voice), forced, rest], voice)
}

fn begin<'a>(RowPresses { lights, presses, .. }: &'a RowPresses, works: bool, voice: Voice) -> StepText<'a> {
    let first = row_text(&row_of(presses, 0), presses.states());
    let opening = if works {
        say!(
            voice,
            "Start again, with the try {first}.",
            "从头再来，这次试 {first}。"
        )
    } else {
        say!(
            voice,
            "Write a try as one number for each button of the first row: how often it is pressed, so 0 if it is not. Here is the try {first} in full.",
            "把一种按法写成一串数，每个数是第一行的一个按钮按几次，0 就是不按。先完整地试一遍 {first}。"
        )
    };
    let deed = if presses.total() == 0 {
        say!(voice, "It presses nothing in the first row.", "它在第一行什么也不按。")
    } else {
        say!(voice, "Make its presses in the first row.", "先在第一行照它按。")
    };
    StepText::figure(paragraph(&[opening, deed], voice), lights, Some(presses))
}

fn table(tries: &[Try], count: Count, whole: bool, voice: Voice) -> StepText<'static> {
    let working = tries.iter().filter(|listed| listed.works()).count();
    let all = counted(count);
    let opening = if whole {
        say!(
            voice,
            "Make every try in that way, and note the last row that it leaves.",
            "每种按法都这样试一遍，记下最后一行剩下什么。"
        )
    } else {
        say!(
            voice,
            "Of the {all} tries, these are a few, each with the last row that it leaves.",
            "{all} 种按法里，下面列出几种，以及最后一行剩下什么。"
        )
    };
    let verdict = match (working, whole) {
        (0, _) => say!(
            voice,
            "Every try leaves a light on, so no presses put these lights out.",
            "每种按法都会剩下亮灯，所以怎么按都无法全部熄灭。"
        ),
        (1, true) => say!(voice, "Just one works.", "只有一种可行。"),
        (_, true) => say!(
            voice,
            "Of them, {working} work. Keep one with the fewest presses.",
            "其中 {working} 种可行。留下按的次数最少的一种。"
        ),
        (_, false) => say!(
            voice,
            "Go through them all, and of those that work, keep one with the fewest presses.",
            "全部试完之后，在可行的按法里留下次数最少的一种。"
        ),
    };
    let head = vec![
        say!(voice, "try", "第一行按法"),
        say!(voice, "last row", "最后一行"),
        say!(voice, "presses", "次数"),
    ];
    let line = |listed: &Try| {
        let mark = if listed.works() {
            say!(voice, "<- works", "<- 可行")
        } else {
            String::new()
        };
        vec![
            row_text(&listed.first, count.states),
            row_text(&listed.last, count.states),
            listed.total.to_string(),
            mark,
        ]
    };
    let mut lines: Vec<Vec<String>> = [head].into_iter().chain(tries.iter().map(line)).collect();
    if !whole {
        let ends_with_found = tries.last().is_some_and(Try::works);
        lines.insert(lines.len() - usize::from(ends_with_found), vec!["...".to_owned()]);
    }
    StepText::listing(paragraph(&[opening, verdict], voice), lines)
}

pub fn tell<'a>(step: &'a Step, voice: Voice) -> StepText<'a> {
    match step {
        Step::Turned(lights) => {
            let text = say!(
                voice,
                "A shorter first row needs fewer tries. This board is wider than it is tall, so turn it: write its first column \
                 as the first row, its second column as the second row, and so on.",
                "第一行越短，要试的越少。这个棋盘的列比行多，所以先把它转过来：第一列写成第一行，第二列写成第二行，依此类推。"
            );
            StepText::figure(text, lights, None)
        }
        Step::Method(count) => method(*count, voice).into(),
        Step::Begin { first, works } => begin(first, *works, voice),
        Step::Forced(row) => press(row, voice),
        Step::Failed(lights) => {
            let bottom = bottom_text(lights);
            let text = say!(
                voice,
                "The last row is left as {bottom}, so this try fails.",
                "最后一行剩下 {bottom}，所以这种按法不行。"
            );
            StepText::figure(text, lights, None)
        }
        Step::Table { tries, count, whole } => table(tries, *count, *whole, voice),
        Step::Out(lights) => all_out(lights, voice),
        Step::Done {
            lights,
            presses,
            was_turned,
        } => {
            let text = if *was_turned {
                say!(
                    voice,
                    "Take the try that works. Turn its presses back, so that each row is a column again. Here is the board as you began it, with those presses marked:",
                    "取成功的那种按法，把它转回去，每一行写回成一列。下面是最初的棋盘，上面标出了这些按法："
                )
            } else {
                say!(
                    voice,
                    "Here is the board as you began it, with all the presses of the try that works:",
                    "下面是最初的棋盘，上面标出了成功的那种按法："
                )
            };
            summed_up(text, lights, presses, voice)
        }
    }
}
