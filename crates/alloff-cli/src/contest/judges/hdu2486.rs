use crate::contest::dice::{Dice, counted_cases};
use crate::contest::explain::number;
use crate::contest::{Case, Judge, Layout, Reading, Tokens};
use alloff::Natural;
use alloff::nim::{Factor, Position, Rules};

pub const JUDGE: Judge = Judge {
    name: "hdu2486",
    about: "A simple stone game: the least winning take for any factor",
    layout: Layout::Counted,
    case,
    generate,
};

fn opening(stones: Natural, factor: Natural) -> Result<Position, alloff::Error> {
    Ok(Position::opening(stones, Rules::default().with_factor(Factor::new(factor, 1u8.into())?)))
}

fn case(tokens: &mut Tokens, number: usize) -> Reading<Case> {
    let position = opening(tokens.natural("the pile", 1)?, tokens.natural("the factor", 1)?)?;
    let take = position.solve()?.takes().next();
    let label = format!("Case {number}:");
    Ok(Case::new(format!("{label} {}", take.as_ref().map_or("lose".to_owned(), Natural::to_string)), move |found| {
        match found {
            [word, count, given] if format!("{word} {count}") == label => {
                explain(position.clone(), take.as_ref(), given)
            }
            _ => Some(format!("it is not `{label}` and then the answer")),
        }
    }))
}

fn explain(mut position: Position, least: Option<&Natural>, given: &str) -> Option<String> {
    if given != "lose" && number(given).is_none() {
        return Some("it is neither a take nor `lose`".to_owned());
    }
    let Some(take) = number(given) else {
        return least.map(|least| format!("the first player wins, by taking {least}"));
    };
    if let Err(rule) = position.play(&take) {
        return Some(format!("that take is illegal: {rule}"));
    }
    Some(match position.solve().ok()?.takes().next() {
        Some(reply) => format!("this take lets the opponent win, by taking {reply}"),
        None => format!("this take wins, but {} is the smallest that does", least?),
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
        let (stones, factor) = (dice.between(MOST / 2, MOST - 1), dice.between(most_factor.min(2), most_factor));
        // The largest term of a pile is a losing pile.
        let solution = opening(stones.into(), factor.into())
            .and_then(|position| position.solve())
            .expect("the judge's bounds are within the limits");
        let losing = solution.terms().next().and_then(|term| term.to_u64()).unwrap_or(3);
        cases.extend(
            [stones as u64, losing, losing + dice.pick(&[0, 2]) - 1].map(|stones| format!("{stones} {factor}")),
        );
    }
    counted_cases(&cases)
}
