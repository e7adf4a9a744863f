use crate::dice::{Dice, counted_cases};
use crate::explain::number;
use crate::fault::{Result, Token};
use crate::judge::{Case, Judge, Layout};
use crate::mistake::Mistake;
use crate::smaller;
use crate::tokens::Tokens;
use alloff::Natural;
use alloff::nim::Solver;
use alloff::nim::{Factor, Position, Rules};
use std::cell::RefCell;

pub const JUDGE: Judge = Judge {
    name: "hdu2486",
    about: "A simple stone game: the least winning take for any factor",
    about_zh: "取石子：任意倍数下最小的必胜取法",
    layout: Layout::Counted,
    case,
    generate,
    smaller,
};

thread_local! {
    /// Cases often share a factor, whose table takes far longer than a case.
    static TABLES: RefCell<Solver> = RefCell::default();
}

fn opening(stones: Natural, factor: Natural) -> Result<Position> {
    Ok(Position::opening(
        stones,
        Rules::default().with_factor(Factor::new(factor, 1u8.into())?),
    ))
}

fn case(tokens: &mut Tokens, number: usize) -> Result<Case> {
    let position = opening(tokens.natural(Token::Pile, 1)?, tokens.natural(Token::Factor, 1)?)?;
    let take = TABLES
        .with_borrow_mut(|tables| tables.solve(&position, &mut alloff::Control::new()))?
        .takes()
        .next();
    let label = format!("Case {number}:");
    Ok(Case::new(
        format!(
            "{label} {}",
            take.as_ref().map_or("lose".to_owned(), Natural::to_string)
        ),
        move |found| match found {
            [word, count, given] if format!("{word} {count}") == label => {
                explain(position.clone(), take.as_ref(), given)
            }
            _ => Some(Mistake::NoLabel { label: label.clone() }),
        },
    ))
}

fn explain(mut position: Position, least: Option<&Natural>, given: &str) -> Option<Mistake> {
    if given != "lose" && number(given).is_none() {
        return Some(Mistake::NotATake);
    }
    let Some(take) = number(given) else {
        return least.map(|least| Mistake::FirstPlayerWins { take: least.clone() });
    };
    if let Err(rule) = position.play(&take) {
        return Some(Mistake::IllegalTake(rule));
    }
    Some(match position.solve().ok()?.takes().next() {
        Some(reply) => Mistake::LosingTake { reply },
        None => Mistake::NotSmallestTake { least: least?.clone() },
    })
}

fn generate(dice: &mut Dice) -> String {
    const MOST: usize = 100_000_000;
    let mut cases = vec![
        "2 1".to_owned(),
        "2 100000".to_owned(),
        "100001 100000".to_owned(),
        format!("{MOST} 100000"),
        format!("{MOST} 1"),
    ];
    for most_factor in [1, 2, 10, 1000, 100_000] {
        let stones = dice.between(MOST / 2, MOST - 1);
        let factor = dice.between(most_factor.min(2), most_factor);
        // The largest term of a pile is a losing pile.
        let solution = opening(stones.into(), factor.into())
            .and_then(|position| Ok(position.solve()?))
            .expect("the judge's bounds are within the limits");
        let losing = solution.terms().next().and_then(|term| term.to_u64()).unwrap_or(3);
        cases.extend(
            [stones as u64, losing, losing + dice.pick(&[0, 2]) - 1].map(|stones| format!("{stones} {factor}")),
        );
    }
    counted_cases(&cases)
}

fn smaller(tokens: &mut Tokens) -> Result<Vec<String>> {
    let stones = tokens.small()?;
    let factor = tokens.small()?;
    let fresh = (1..=3.min(factor)).flat_map(|factor| (2..stones.min(25)).map(move |stones| (stones, factor)));
    let fewer = smaller::numbers(stones, 2).into_iter().map(|stones| (stones, factor));
    let lower = smaller::numbers(factor, 1).into_iter().map(|factor| (stones, factor));
    Ok(fresh
        .chain(fewer)
        .chain(lower)
        .map(|(stones, factor)| format!("{stones} {factor}"))
        .collect())
}
