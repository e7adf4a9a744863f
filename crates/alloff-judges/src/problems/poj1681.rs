use crate::dice::{Dice, counted_cases, dark_board, lit_board};
use crate::explain::{plain_solver, press_count, signed};
use crate::fault::{Result, Token};
use crate::judge::{Case, Judge, Layout};
use crate::smaller;
use crate::tokens::Signs;
use crate::tokens::Tokens;
use alloff::lights::{Board, Goal};

pub const JUDGE: Judge = Judge {
    name: "poj1681",
    about: "Painter's Problem: the fewest presses to all yellow",
    about_zh: "画家问题：全部涂黄的最少次数",
    layout: Layout::Counted,
    case,
    generate,
    smaller,
};

const SIGNS: Signs = ['y', 'w'];

fn read(tokens: &mut Tokens) -> Result<Board> {
    let side = tokens.size(Token::Side, 1)?;
    tokens.signed_board(side, side, SIGNS)
}

fn written(board: &Board) -> String {
    format!("{}\n{}", board.rows(), signed(board, SIGNS))
}

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    let start = read(tokens)?;
    press_count(
        &plain_solver(start.rows(), start.rows(), Goal::Off)?,
        &start,
        None,
        "inf",
    )
}

fn generate(dice: &mut Dice) -> String {
    let case = |i: usize| {
        // The sides that are picked are singular, so a board has several solutions or none.
        let side = [1, 2, 3, 15, 15, 13]
            .get(i)
            .copied()
            .unwrap_or_else(|| dice.pick(&[4, 5, 9, 11, 14]));
        let presses = dice.pick(&[0, side, side * side / 2, side * side / 2]);
        let plain = if i % 7 == 3 {
            lit_board(side, side)
        } else {
            dark_board(side, side)
        };
        let mut board = dice.scramble(&plain, presses);
        if i % 4 == 2 {
            dice.flip_one(&mut board);
        }
        written(&board)
    };
    counted_cases(&(0..20).map(case).collect::<Vec<_>>())
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    Ok(smaller::boards(&read(tokens)?, |rows, columns| rows == columns)
        .iter()
        .map(written)
        .collect())
}
