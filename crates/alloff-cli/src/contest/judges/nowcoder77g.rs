use crate::contest::dice::{Dice, fibonacci_up_to};
use crate::contest::explain::nim_winner;
use crate::contest::{Case, Judge, Layout, Reading, Tokens};

pub const JUDGE: Judge =
    Judge { name: "nowcoder77g", about: "Fibonacci Nim: who wins one pile", layout: Layout::Single, case, generate };

fn case(tokens: &mut Tokens, _: usize) -> Reading<Case> {
    nim_winner(tokens.natural("the pile", 2)?, ["Xian", "Sha"])
}

fn generate(dice: &mut Dice) -> String {
    let pile = dice.pick(&fibonacci_up_to(1_000_000_000));
    dice.pick(&[2, pile, pile, pile, pile + 1, (pile - 1).max(2), 701_408_733, 1_000_000_000]).to_string()
}
