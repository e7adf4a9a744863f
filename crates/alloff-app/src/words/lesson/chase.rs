//! The worked steps of a chase, and its table.

use super::{StepText, lined_up, paragraph};
use crate::lesson::chase::Step;
use crate::voice::Voice;
use crate::words::pieces::all_of;
use crate::words::{Prose, say};
use alloff::lights::ChaseRow;
use alloff::lights::ChaseTable;
use alloff::lights::{Board, Puzzle};
use std::io;

fn row_text(row: &[u8], states: u8) -> String {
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

pub fn write_table(table: &ChaseTable, puzzle: &Puzzle, prose: &mut Prose) -> io::Result<()> {
    let voice = prose.voice;
    let states = puzzle.states();
    let opening = say!(
        voice,
        "Chase table: chase the lights down, look the bottom row up, press the top row, and chase again.",
        "追灯表：先往下追灯，用最后一行查表，按第一行，再追一遍。"
    );
    writeln!(prose.out, "\n{opening}\n{}", how_to_read(table, states, voice))?;
    for line in &listed(table, &[], states, voice) {
        writeln!(prose.out, "  {line}")?;
    }
    Ok(())
}

fn press(row: usize, presses: &Board, voice: Voice) -> String {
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
    match row {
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
    }
}

pub fn tell(step: &Step, voice: Voice) -> StepText<'_> {
    match step {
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
            StepText { figure: Some((lights, None)), ..text.into() }
        }
        Step::Method { states: 2 } => say!(
            voice,
            "Chase the lights down. Go from the top, and press the button below each lit light. That puts it out, and changes nothing else in its row or above.",
            "往下追灯：从最上面一行开始，哪盏灯亮着，就按它正下方的按钮。这样能熄灭它，又不影响它那一行和上面的其他灯。"
        )
        .into(),
        Step::Method { states } => say!(
            voice,
            "Chase the lights down. Go from the top, and press the button below each light that is not 0 until it comes round to 0, which follows the last of the {states} states. That changes nothing else in its row or above.",
            "往下追灯：从最上面一行开始，哪盏灯不是 0，就按它正下方的按钮，直到它走完 {states} 种状态的最后一种，转回 0。这不影响它那一行和上面的其他灯。"
        )
        .into(),
        Step::Press { lights, row, presses } => StepText { figure: Some((lights, Some(presses))), ..press(*row, presses, voice).into() },
        Step::LookUp { bottom, table, used, states } => {
            let bottom = row_text(bottom, *states);
            let left = say!(voice, "Only the bottom row is left: {bottom}. Look it up.", "只剩最后一行了：{bottom}。去查表。");
            let lost = say!(voice, "The table cannot give {bottom}, so no presses put these lights out.", "从表里得不到 {bottom}，所以怎么按都无法全部熄灭。");
            let text = paragraph(&[left, how_to_read(table, *states, voice), if used.is_some() { String::new() } else { lost }], voice);
            StepText { listing: listed(table, used.as_deref().unwrap_or_default(), *states, voice), ..text.into() }
        }
        Step::Done(presses) => {
            let states = presses.states();
            let text = say!(
                voice,
                "Every light is out. The order never matters, and {states} presses of one button change nothing. So it all comes to these presses:",
                "灯全灭了。按的顺序没有关系，同一个按钮按 {states} 次等于没按。所以合起来就是下面的按法："
            );
            StepText { listing: presses.to_string().lines().map(str::to_owned).collect(), ..text.into() }
        }
    }
}
