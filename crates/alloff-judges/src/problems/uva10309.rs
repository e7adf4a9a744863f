use crate::dice::{Dice, dark_board, lit_board};
use crate::explain::{plain_solver, press_count, signed};
use crate::fault::{Result, Token};
use crate::judge::{Case, Judge, Layout};
use crate::smaller;
use crate::tokens::Signs;
use crate::tokens::Tokens;
use alloff::lights::{Board, Goal, Rules};

pub const JUDGE: Judge = Judge {
    name: "uva10309",
    about: "Turn the Lights Off: named 10 x 10 boards",
    about_zh: "关灯：带名字的 10 x 10 棋盘",
    layout: Layout::EndedBy("end"),
    case,
    generate,
    smaller,
};

const SIGNS: Signs = ['#', 'O'];

fn written(name: &str, board: &Board) -> String {
    format!("{name}\n{}", signed(board, SIGNS))
}

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    let name = tokens.word(Token::Name)?;
    press_count(
        &plain_solver(10, 10, Goal::Off)?,
        &tokens.signed_board(10, 10, SIGNS)?,
        Some(name),
        "-1",
    )
}

fn generate(dice: &mut Dice) -> String {
    let off = dark_board(10, 10);
    let mut cases = vec![written("all_off", &off), written("all_on", &lit_board(10, 10))];
    // Every press is needed for one board, and a name may begin like the word that ends them.
    let named = [("one", 1), ("every", 100), ("endless", 99), ("few", 5)];
    cases.extend(named.map(|(name, presses)| written(name, &dice.scramble(&off, presses))));
    cases.extend((1..=6).map(|i| written(&format!("random_{i}"), &dice.scramble(&off, 15 * i))));
    JUDGE.input_of(&cases)
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    let name = tokens.word(Token::Name)?;
    Ok(smaller::dimmer(&tokens.signed_board(10, 10, SIGNS)?, Rules::default())
        .iter()
        .map(|board| written(name, board))
        .collect())
}
