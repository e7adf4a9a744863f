use crate::dice::{Dice, counted_cases};
use crate::explain::ring_distance;
use crate::fault::{Result, Token};
use crate::judge::{Case, Judge, Layout};
use crate::smaller;
use crate::tokens::Tokens;
use alloff::rings::FirstRing;

pub const JUDGE: Judge = Judge {
    name: "poj1832",
    about: "Chinese rings: the distance between two states",
    about_zh: "连环锁：两个状态之间的步数",
    layout: Layout::Counted,
    case,
    generate,
    smaller,
};

fn case(tokens: &mut Tokens, _: usize) -> Result<Case> {
    let rings = tokens.size(Token::Rings, 1)?;
    ring_distance(
        tokens.state(rings, FirstRing::Right)?,
        tokens.state(rings, FirstRing::Right)?,
    )
}

fn generate(dice: &mut Dice) -> String {
    let case = |rings| format!("{rings}\n{}\n{}", dice.bits(rings), dice.bits(rings));
    let mut cases = [1, 2, 3, 4, 5, 9, 31, 32, 33, 53, 54, 63, 64, 65, 66, 100, 126, 127, 127]
        .map(case)
        .to_vec();
    let same = dice.bits(127);
    cases.push(format!("127\n{same}\n{same}"));
    cases.push(format!("127\n1{0}\n0{0}", " 0".repeat(126)));
    counted_cases(&cases)
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    let rings = tokens.size(Token::Rings, 1)?;
    Ok(smaller::rings(&[tokens.bits(rings)?, tokens.bits(rings)?]))
}
