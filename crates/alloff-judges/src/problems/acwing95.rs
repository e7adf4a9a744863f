use crate::dice::{Dice, counted_cases, lit_board};
use crate::explain::{fewest, plain_solver, signed};
use crate::fault::Result;
use crate::judge::{Case, Judge, Layout};
use crate::mistake::Mistake;
use crate::smaller;
use crate::tokens::Tokens;
use alloff::lights::{Goal, Rules, Solver};
use std::sync::LazyLock;

pub const JUDGE: Judge = Judge {
    name: "acwing95",
    about: "5 x 5 boards to all on, in at most 6 presses",
    about_zh: "5 x 5 棋盘，至多按 6 次变为全亮",
    layout: Layout::Counted,
    case,
    generate,
    smaller,
};

const MOST_PRESSES: u64 = 6;

static SOLVER: LazyLock<Solver> = LazyLock::new(|| plain_solver(5, 5, Goal::On).expect("5 x 5 is within the limits"));

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    let best = fewest(&SOLVER, &tokens.board(5, 5)?)?;
    let total = best
        .as_ref()
        .map(|presses| presses.total())
        .filter(|&total| total <= MOST_PRESSES);
    Ok(Case::new(
        total.map_or("-1".to_owned(), |total| total.to_string()),
        move |_| {
            Some(match (&best, total) {
                (None, _) => Mistake::NeverAllOn,
                (Some(presses), None) => Mistake::PastMostPresses {
                    fewest: presses.total(),
                    most: MOST_PRESSES,
                },
                (_, Some(0)) => Mistake::AlreadyAllOn,
                (Some(presses), Some(_)) => Mistake::Fewest(presses.clone()),
            })
        },
    ))
}

fn generate(dice: &mut Dice) -> String {
    let on = lit_board(5, 5);
    let board = |i| {
        let presses = if i < 16 {
            i
        } else {
            dice.pick(&[3, 5, 6, 6, 6, 7, 7, 8])
        };
        let mut board = dice.scramble(&on, presses);
        if i >= 16 && i % 5 == 0 {
            dice.flip_one(&mut board);
        }
        format!("{board}\n")
    };
    counted_cases(&(0..200).map(board).collect::<Vec<_>>())
        .trim_end()
        .to_owned()
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    // The lights that are off are the ones to lose.
    const OFF_IS_LIT: [char; 2] = ['1', '0'];
    let boards = smaller::dimmer(&tokens.signed_board(5, 5, OFF_IS_LIT)?, Rules::default());
    Ok(boards.iter().map(|board| signed(board, OFF_IS_LIT)).collect())
}
