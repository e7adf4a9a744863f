use crate::dice::{Dice, dark_board};
use crate::explain::{plain_solver, press_count, signed};
use crate::fault::Result;
use crate::judge::{Case, Judge, Layout};
use crate::smaller;
use crate::tokens::Signs;
use crate::tokens::Tokens;
use alloff::lights::{Goal, Rules};

pub const JUDGE: Judge = Judge {
    name: "poj1753",
    about: "Flip Game: 4 x 4 to one colour",
    about_zh: "翻转游戏：4 x 4 变为同一种颜色",
    layout: Layout::Single,
    case,
    generate,
    smaller,
};

const SIGNS: Signs = ['w', 'b'];
const SWAPPED: Signs = ['b', 'w'];

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    press_count(
        &plain_solver(4, 4, Goal::Same)?,
        &tokens.signed_board(4, 4, SIGNS)?,
        None,
        "Impossible",
    )
}

fn generate(dice: &mut Dice) -> String {
    let presses = dice.pick(&[0, 1, 2, 3, 4, 5, 6, 8]);
    let mut board = dice.scramble(&dark_board(4, 4), presses);
    if dice.between(0, 4) == 0 {
        dice.flip_one(&mut board);
    }
    signed(&board, dice.pick(&[SIGNS, SWAPPED]))
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    // The rarer colour is the one to lose.
    let signs = if tokens.clone().signed_board(4, 4, SIGNS)?.total() > 8 {
        SWAPPED
    } else {
        SIGNS
    };
    let boards = smaller::dimmer(&tokens.signed_board(4, 4, signs)?, Rules::default());
    Ok(boards
        .iter()
        .flat_map(|board| [SIGNS, SWAPPED].map(|signs| signed(board, signs)))
        .collect())
}
