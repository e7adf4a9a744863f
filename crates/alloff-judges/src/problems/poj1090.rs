use crate::dice::Dice;
use crate::explain::ring_distance;
use crate::fault::{Result, Token};
use crate::judge::{Case, Judge, Layout};
use crate::smaller;
use crate::tokens::Tokens;
use alloff::rings::{FirstRing, State};

pub const JUDGE: Judge = Judge {
    name: "poj1090",
    about: "Chain: the moves to take all rings off, ring 1 first",
    about_zh: "九连环：全部卸下的步数，第 1 环写在最前",
    layout: Layout::Single,
    case,
    generate,
    smaller,
};

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    let rings = tokens.size(Token::Rings, 1)?;
    ring_distance(tokens.state(rings, FirstRing::Left)?, State::off(rings)?)
}

fn generate(dice: &mut Dice) -> String {
    let any = dice.between(130, 1000);
    let rings = dice.pick(&[1, 4, 33, 65, 129, any, any, 999, 1000, 1000]);
    format!("{rings}\n{}", dice.bits(rings))
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    let rings = tokens.size(Token::Rings, 1)?;
    Ok(smaller::rings(&[tokens.bits(rings)?]))
}
