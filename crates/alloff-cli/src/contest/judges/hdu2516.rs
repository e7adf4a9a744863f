use crate::contest::dice::{Dice, fibonacci_up_to};
use crate::contest::explain::nim_winner;
use crate::contest::{Case, Judge, Layout, Reading, Tokens};

pub const JUDGE: Judge =
    Judge { name: "hdu2516", about: "Fibonacci Nim: who wins each pile", layout: Layout::EndedByZero, case, generate };

const MOST: usize = i32::MAX as usize;

fn case(tokens: &mut Tokens, _: usize) -> Reading<Case> {
    nim_winner(tokens.natural("the pile", 1)?, ["First win", "Second win"])
}

fn generate(dice: &mut Dice) -> String {
    let neighbours =
        fibonacci_up_to(MOST as u64).into_iter().flat_map(|pile| [pile - 1, pile, pile + 1]).filter(|&pile| pile >= 2);
    // A table of Fibonacci numbers that overflows 32 bits holds these two by mistake.
    let piles = neighbours.chain([512_559_680, 1_776_683_621, MOST]).chain((0..20).map(|_| dice.between(2, MOST)));
    piles.map(|pile| format!("{pile}\n")).collect::<String>() + "0"
}
