use crate::dice::{Dice, counted_cases, dark_board, lit_board};
use crate::explain::{fewest, plain_solver, press_grid, spaced};
use crate::fault::Result;
use crate::judge::{Case, Judge, Layout};
use crate::mistake::Mistake;
use crate::smaller;
use crate::tokens::Tokens;
use alloff::lights::{Goal, Rules};

pub const JUDGE: Judge = Judge {
    name: "poj1222",
    about: "Extended Lights Out: the presses for 5 x 6 boards",
    about_zh: "关灯游戏：5 x 6 棋盘的按法",
    layout: Layout::Counted,
    case,
    generate,
    smaller,
};

fn case(tokens: &mut Tokens, number: usize) -> Result<Case> {
    let start = tokens.board(5, 6)?;
    let presses = fewest(&plain_solver(5, 6, Goal::Off)?, &start)?.expect("every 5 x 6 board has a solution");
    let label = format!("PUZZLE #{number}");
    Ok(Case::new(
        format!("{label}\n{}", spaced(&presses)),
        move |found| match found.split_at_checked(2) {
            Some((given, grid)) if given.join(" ") == label => press_grid(&start, Some(&presses), grid),
            _ => Some(Mistake::NoLabel { label: label.clone() }),
        },
    ))
}

fn generate(dice: &mut Dice) -> String {
    let off = dark_board(5, 6);
    let on = lit_board(5, 6);
    let mut cases = vec![spaced(&off), spaced(&on)];
    cases.extend(
        [1, 1, 2, 30, 29]
            .into_iter()
            .chain(5..25)
            .map(|presses| spaced(&dice.scramble(&off, presses))),
    );
    counted_cases(&cases)
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    Ok(smaller::dimmer(&tokens.board(5, 6)?, Rules::default())
        .iter()
        .map(spaced)
        .collect())
}
