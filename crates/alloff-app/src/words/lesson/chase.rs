//! The worked steps of a chase, and its table.

use super::{StepText, lined_up, paragraph};
use crate::lesson::chase::Step;
use crate::lesson::hand::{RowPresses, row_of};
use crate::pieces::all_of;
use crate::voice::Voice;
use crate::words::{Prose, say};
use alloff::lights::ChaseRow;
use alloff::lights::ChaseTable;
use alloff::lights::{Board, Puzzle};
use std::io;

pub(super) fn row_text(row: &[u8], states: u8) -> String {
    row.iter()
        .map(u8::to_string)
        .collect::<Vec<_>>()
        .join(if states > 10 { " " } else { "" })
}

/// The table, with each row that is `used` marked by its count.
fn listed(table: &ChaseTable, used: &[(ChaseRow, u8)], states: u8, voice: Voice) -> Vec<String> {
    let line = |row: &ChaseRow| {
        let mark = used
            .iter()
            .find(|(other, _)| other == row)
            .map(|(_, times)| match times {
                1 => "<-".to_owned(),
                _ => format!("<- x{times}"),
            });
        vec![
            row_text(&row.bottom, states),
            row_text(&row.top, states),
            mark.unwrap_or_default(),
        ]
    };
    let head = vec![say!(voice, "bottom", "最后一行"), say!(voice, "top", "第一行")];
    if table.rows.is_empty() {
        Vec::new()
    } else {
        lined_up([head].into_iter().chain(table.rows.iter().map(line)))
    }
}

fn how_to_read(table: &ChaseTable, states: u8, voice: Voice) -> String {
    if table.rows.is_empty() {
        say!(
            voice,
            "At this size the top row cannot change the bottom row, so the table is empty: a board is solved by one chase, or not at all.",
            "在这个尺寸下，第一行怎么按都改变不了最后一行，所以表是空的：棋盘要么追一遍就解开，要么无解。"
        )
    } else if table.is_basis {
        let repeats = say!(voice, "A line may be used several times.", "同一行可以用多次。");
        let adding = say!(
            voice,
            "Going down the table, pick lines whose bottom rows add up to yours, and press the sum of their top rows. Add each column by itself, with {states} counting as 0.",
            "在表里从上往下挑出几行，使它们的“最后一行”加起来等于你的，再把它们的“第一行”加起来去按。每一列各加各的，满 {states} 就算 0。"
        );
        if states == 2 {
            adding
        } else {
            paragraph(&[adding, repeats], voice)
        }
    } else {
        say!(
            voice,
            "The table has every bottom row that can be solved, and the top row to press for it.",
            "表里列出了所有有解的最后一行，以及相应的第一行该怎么按。"
        )
    }
}

/// The table, and how to use it on any board.
pub(super) fn table_alone(table: &ChaseTable, states: u8, voice: Voice) -> StepText<'static> {
    let opening = say!(
        voice,
        "Chase table: chase the lights down, look the bottom row up, press the top row, and chase again.",
        "追灯表：先往下追灯，用最后一行查表，按第一行，再追一遍。"
    );
    StepText {
        listing: listed(table, &[], states, voice),
        ..format!("{opening}\n{}", how_to_read(table, states, voice)).into()
    }
}

pub fn write_table(table: &ChaseTable, puzzle: &Puzzle, prose: &mut Prose) -> io::Result<()> {
    let StepText { text, listing, .. } = table_alone(table, puzzle.states(), prose.voice);
    writeln!(prose.out, "\n{text}")?;
    for line in listing {
        writeln!(prose.out, "  {line}")?;
    }
    Ok(())
}

pub(super) fn press<'a>(RowPresses { lights, row, presses }: &'a RowPresses, voice: Voice) -> StepText<'a> {
    let column = |(_, column, times): (usize, usize, u8)| match (column + 1, times) {
        (column, 1) => say!(voice, "{column}", "第 {column} 列"),
        (column, _) => say!(voice, "{column} ({times} times)", "第 {column} 列（{times} 次）"),
    };
    let columns = presses.nonzero().map(column).collect::<Vec<_>>();
    let below = row + 1;
    let listed = columns.join("、");
    let columns = all_of(&columns, voice);
    let noun = if presses.nonzero().count() == 1 {
        "column"
    } else {
        "columns"
    };
    let text = match row {
        0 => say!(
            voice,
            "In the top row, press {noun} {columns}. Then chase again.",
            "在第一行，按{listed}。然后再追一遍。"
        ),
        _ => say!(
            voice,
            "To clear row {row}, press {noun} {columns} in row {below}.",
            "要熄灭第 {row} 行，就按第 {below} 行的{listed}。"
        ),
    };
    StepText::figure(text, lights, Some(presses))
}

/// What a press does, which both methods by rows begin with.
pub(super) fn rule(states: u8, voice: Voice) -> String {
    match states {
        2 => say!(
            voice,
            "A press flips its own light, and those above, below, left and right of it.",
            "按一个按钮，它自己和上下左右的灯都会翻转。"
        ),
        _ => say!(
            voice,
            "A press moves its own light on by one state, and so too those above, below, left and right of it.",
            "按一个按钮，它自己和上下左右的灯都会进到下一个状态。"
        ),
    }
}

pub(super) fn bottom_text(lights: &Board) -> String {
    row_text(&row_of(lights, lights.rows() - 1), lights.states())
}

/// The presses as lines that can be copied, under the lights on which they are marked.
pub(super) fn all_out<'a>(lights: &'a Board, voice: Voice) -> StepText<'a> {
    StepText::figure(say!(voice, "Every light is out.", "灯全灭了。"), lights, None)
}

pub(super) fn summed_up<'a>(text: String, lights: &'a Board, presses: &'a Board, voice: Voice) -> StepText<'a> {
    let head = say!(voice, "presses:", "按法：");
    StepText {
        listing: [head]
            .into_iter()
            .chain(presses.to_string().lines().map(str::to_owned))
            .collect(),
        ..StepText::figure(text, lights, Some(presses))
    }
}

fn method(states: u8, voice: Voice) -> String {
    match states {
        2 => say!(
            voice,
            "Chase the lights down. Go from the top, and press the button below each lit light. That puts it out, and changes nothing else in its row or above.",
            "往下追灯：从最上面一行开始，哪盏灯亮着，就按它正下方的按钮。这样能熄灭它，又不影响它那一行和上面的其他灯。"
        ),
        _ => say!(
            voice,
            "Chase the lights down. Go from the top, and press the button below each light that is not 0 until it comes round to 0, which follows the last of the {states} states. That changes nothing else in its row or above.",
            "往下追灯：从最上面一行开始，哪盏灯不是 0，就按它正下方的按钮，直到它走完 {states} 种状态的最后一种，转回 0。这不影响它那一行和上面的其他灯。"
        ),
    }
}

fn chased<'a>(lights: &'a Board, voice: Voice) -> StepText<'a> {
    let bottom = bottom_text(lights);
    let left = if lights.total() == 0 {
        say!(
            voice,
            "This board is dark already. Most boards keep some lights in the bottom row, and the next steps show what to do then.",
            "这个棋盘已经全灭了。多数棋盘的最后一行还会剩下一些灯，下面几步讲那时该怎么办。"
        )
    } else {
        say!(
            voice,
            "Only the bottom row is left: {bottom}. Put this board aside.",
            "只剩最后一行了：{bottom}。先把这个棋盘放在一边。"
        )
    };
    let plan = say!(
        voice,
        "A chase never presses the top row, so that is the only choice left. To choose, find out what each top button does to the bottom row.",
        "追灯从不按第一行，所以只有第一行还可以选择。要做选择，先看看第一行的每个按钮对最后一行有什么影响。"
    );
    StepText::figure(paragraph(&[left, plan], voice), lights, None)
}

fn effects<'a>(lights: &'a Board, bottoms: &[Vec<u8>], voice: Voice) -> StepText<'a> {
    let states = lights.states();
    let text = say!(
        voice,
        "That leaves {bottom} in the bottom row. Do the same for each top button, and note what it leaves. On any board of \
         this size, pressing that button and chasing adds just this to the bottom row. Add each column by itself, with \
         {states} counting as 0.",
        "最后一行剩下 {bottom}。对第一行的每个按钮都这样做一遍，记下结果。在这个尺寸的任何棋盘上，按那个按钮再追灯，\
         最后一行就正好加上这个结果。每一列各加各的，满 {states} 就算 0。",
        bottom = bottom_text(lights)
    );
    let head = vec![say!(voice, "top button", "第一行的按钮"), say!(voice, "adds", "加上")];
    let line = |(bottom, button): (&Vec<u8>, usize)| vec![button.to_string(), row_text(bottom, states)];
    StepText {
        listing: lined_up([head].into_iter().chain(bottoms.iter().zip(1..).map(line))),
        ..StepText::figure(text, lights, None)
    }
}

/// The sum that gives one line of the table. `bottoms` has what each top button adds.
fn why_line_holds(line: &ChaseRow, bottoms: &[Vec<u8>], states: u8, voice: Voice) -> String {
    let named = |(&times, button): (&u8, usize)| match times {
        0 => None,
        1 => Some(button.to_string()),
        _ => Some(say!(voice, "{button} ({times} times)", "{button}（{times} 次）")),
    };
    let buttons: Vec<String> = line.top.iter().zip(1..).filter_map(named).collect();
    let noun = if buttons.len() == 1 { "button" } else { "buttons" };
    let added: Vec<u8> = line.bottom.iter().map(|&light| (states - light) % states).collect();
    let term = |(&times, adds): (&u8, &Vec<u8>)| match times {
        0 => None,
        1 => Some(row_text(adds, states)),
        _ => Some(format!("{times} x {}", row_text(adds, states))),
    };
    let mut sum = line
        .top
        .iter()
        .zip(bottoms)
        .filter_map(term)
        .collect::<Vec<_>>()
        .join(" + ");
    if line.top.iter().map(|&times| usize::from(times)).sum::<usize>() > 1 {
        sum += &format!(" = {}", row_text(&added, states));
    }
    say!(
        voice,
        "For instance, the top row {top} presses {noun} {buttons}, which adds {sum}, and so clears {bottom}.",
        "比如第一行按 {top}，就是按按钮 {buttons}，加上 {sum}，正好消去 {bottom}。",
        top = row_text(&line.top, states),
        buttons = all_of(&buttons, voice),
        bottom = row_text(&line.bottom, states)
    )
}

fn look_up<'a>(
    lights: &'a Board,
    bottoms: &[Vec<u8>],
    table: &ChaseTable,
    used: Option<&[(ChaseRow, u8)]>,
    voice: Voice,
) -> StepText<'a> {
    let states = lights.states();
    let bottom = bottom_text(lights);
    let Some(example) = used.and_then(<[_]>::first).map(|(line, _)| line).or(table.rows.first()) else {
        let useless = say!(
            voice,
            "At this size no top button changes the bottom row, so a board is solved by one chase, or not at all.",
            "在这个尺寸下，第一行怎么按都改变不了最后一行，所以棋盘要么追一遍就解开，要么无解。"
        );
        let lost = used.is_none().then(|| {
            say!(
                voice,
                "Yours has {bottom} left, so no presses put these lights out.",
                "你的棋盘还剩 {bottom}，所以怎么按都无法全部熄灭。"
            )
        });
        return StepText::figure(paragraph(&[useless, lost.unwrap_or_default()], voice), lights, None);
    };
    let origin = say!(
        voice,
        "You need top buttons whose results, added to your bottom row, make it all 0. Trying every choice of buttons makes the table below, which serves all boards of this size.",
        "要找的是这样几个第一行的按钮：它们的结果加到你的最后一行上，正好是全 0。把每种组合都试一遍，就得到下面的表，这个尺寸的棋盘都能用。"
    );
    let yours = match used {
        None => say!(
            voice,
            "It cannot give your bottom row, {bottom}, so no presses put these lights out.",
            "从表里得不到你的最后一行 {bottom}，所以怎么按都无法全部熄灭。"
        ),
        Some([]) => String::new(),
        Some(_) => say!(
            voice,
            "Go back to your board. The arrows show what its bottom row, {bottom}, needs.",
            "回到你的棋盘。箭头标出了它的最后一行 {bottom} 要用的行。"
        ),
    };
    let text = paragraph(
        &[
            origin,
            why_line_holds(example, bottoms, states, voice),
            how_to_read(table, states, voice),
            yours,
        ],
        voice,
    );
    StepText {
        listing: listed(table, used.unwrap_or_default(), states, voice),
        ..StepText::figure(text, lights, None)
    }
}

pub fn tell<'a>(step: &'a Step, voice: Voice) -> StepText<'a> {
    match step {
        &Step::Method { states } => paragraph(&[rule(states, voice), method(states, voice)], voice).into(),
        Step::Press(row) | Step::ChaseProbe(row) => press(row, voice),
        Step::Chased(lights) => chased(lights, voice),
        Step::Probe(RowPresses { lights, presses, .. }) => {
            let text = say!(
                voice,
                "Take a dark board of the same size, press its first top button, and then chase that down.",
                "另取一个同样大小、全灭的棋盘，按第一行的第一个按钮，再往下追灯。"
            );
            StepText::figure(text, lights, Some(presses))
        }
        Step::Effects { lights, bottoms } => effects(lights, bottoms, voice),
        Step::LookUp {
            lights,
            bottoms,
            table,
            used,
        } => look_up(lights, bottoms, table, used.as_deref(), voice),
        Step::Out(lights) => all_out(lights, voice),
        Step::Done { lights, presses } => {
            let states = presses.states();
            let text = say!(
                voice,
                "Fewer presses may do the same. The order never matters, and {states} presses of one button change nothing. So add up each button's presses on your board, with {states} counting as 0. Here is the board as you began it, with those presses marked:",
                "也许还能少按几次。按的顺序没有关系，同一个按钮按 {states} 次等于没按。所以把每个按钮按过的次数加起来，满 {states} 就算 0。下面是最初的棋盘，上面标出了这些按法："
            );
            summed_up(text, lights, presses, voice)
        }
    }
}
