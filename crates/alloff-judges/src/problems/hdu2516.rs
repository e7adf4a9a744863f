use crate::dice::{Dice, fibonacci_up_to};
use crate::explain::nim_winner;
use crate::fault::{Result, Token};
use crate::judge::{Case, Judge, Layout};
use crate::smaller;
use crate::tokens::Tokens;

pub const JUDGE: Judge = Judge {
    name: "hdu2516",
    about: "Fibonacci Nim: who wins each pile",
    about_zh: "斐波那契取石：每一堆谁赢",
    layout: Layout::EndedBy("0"),
    case,
    generate,
    smaller,
};

const MOST: usize = i32::MAX as usize;

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    nim_winner(tokens.natural(Token::Pile, 1)?, ["First win", "Second win"])
}

fn generate(dice: &mut Dice) -> String {
    let neighbours = fibonacci_up_to(MOST as u64)
        .into_iter()
        .flat_map(|pile| [pile - 1, pile, pile + 1])
        .filter(|&pile| pile >= 2);
    // A table of Fibonacci numbers that overflows 32 bits holds these two by mistake.
    let piles = neighbours
        .chain([512_559_680, 1_776_683_621, MOST])
        .chain((0..20).map(|_| dice.between(2, MOST)));
    piles.map(|pile| format!("{pile}\n")).collect::<String>() + "0"
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    Ok(smaller::piles(tokens.small()?, 2).iter().map(u64::to_string).collect())
}
