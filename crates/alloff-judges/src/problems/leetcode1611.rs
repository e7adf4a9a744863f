use crate::dice::Dice;
use crate::explain::ring_distance;
use crate::fault::{Result, Token};
use crate::judge::{Case, Judge, Layout, Leeway};
use crate::smaller;
use crate::tokens::Tokens;
use alloff::rings::State;

pub const JUDGE: Judge = Judge {
    name: "leetcode1611",
    about: "Minimum one bit operations to make an integer zero",
    about_zh: "使整数变为 0 的最少操作次数",
    layout: Layout::Single,
    case,
    generate,
    smaller,
};

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    let number = tokens.natural(Token::Number, 0)?;
    let rings = number.bit_len().max(1);
    let case = ring_distance(State::from_number(&number, rings)?, State::off(rings)?)?;
    Ok(case.with_leeway(Leeway::Layout))
}

fn generate(dice: &mut Dice) -> String {
    let power = 1 << dice.between(1, 29);
    let any = dice.between(2, 1_000_000_000);
    dice.pick(&[0, 1, power - 1, power, power + 1, 1 << 29, 1_000_000_000, any, any, any])
        .to_string()
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    Ok(smaller::numbers(tokens.small()?, 0)
        .iter()
        .map(u64::to_string)
        .collect())
}
