use crate::dice::{Dice, fibonacci_up_to};
use crate::explain::nim_winner;
use crate::fault::{Result, Token};
use crate::judge::{Case, Judge, Layout};
use crate::smaller;
use crate::tokens::Tokens;

pub const JUDGE: Judge = Judge {
    name: "nowcoder77g",
    about: "Fibonacci Nim: who wins one pile",
    about_zh: "斐波那契取石：一堆石子谁赢",
    layout: Layout::Single,
    case,
    generate,
    smaller,
};

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    nim_winner(tokens.natural(Token::Pile, 2)?, ["Xian", "Sha"])
}

fn generate(dice: &mut Dice) -> String {
    let pile = dice.pick(&fibonacci_up_to(1_000_000_000));
    dice.pick(&[
        2,
        pile,
        pile,
        pile,
        pile + 1,
        (pile - 1).max(2),
        701_408_733,
        1_000_000_000,
    ])
    .to_string()
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    Ok(smaller::piles(tokens.small()?, 2).iter().map(u64::to_string).collect())
}
