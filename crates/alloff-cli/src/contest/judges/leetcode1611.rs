use crate::contest::explain::ring_distance;
use crate::contest::{Case, Dice, Judge, Layout, Reading, Tokens};
use alloff::rings::State;

pub const JUDGE: Judge = Judge {
    name: "leetcode1611",
    about: "Minimum one bit operations to make an integer zero",
    layout: Layout::Single,
    case,
    generate,
};

fn case(tokens: &mut Tokens, _: usize) -> Reading<Case> {
    let number = tokens.natural("n", 0)?;
    let rings = number.bit_len().max(1);
    ring_distance(State::from_number(&number, rings)?, State::off(rings)?)
}

fn generate(dice: &mut Dice) -> String {
    let (power, any) = (1 << dice.between(1, 29), dice.between(2, 1_000_000_000));
    dice.pick(&[0, 1, power - 1, power, power + 1, 1 << 29, 1_000_000_000, any, any, any]).to_string()
}
