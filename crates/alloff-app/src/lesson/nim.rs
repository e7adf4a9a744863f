//! Nim by hand: the greedy sum, the take, and why the next term is then out of reach.

use super::stones::{after, small};
use super::{Lesson, piles};
use crate::fault::Result;
use crate::nim::{Answer, Solved, SolvedPiles};
use alloff::Control;
use alloff::nim::Solver;
use alloff::nim::{Position, Rules};

pub const MOST_DIGITS: u32 = 15;
pub const MOST_PILES: usize = 12;
/// Of the losing piles, the largest that are listed.
const MOST_LISTED: usize = 30;

pub enum Step {
    TooLarge,
    Over,
    /// The last stone loses, so the game is played for the others.
    Misere {
        others: u64,
    },
    /// `piles` rise, and the first is 1 unless some are left out.
    Losing {
        piles: Vec<u64>,
        rules: Rules,
    },
    /// The largest losing pile that fits in the `rest`.
    Term {
        rest: u64,
        term: u64,
    },
    /// The stones that are played for are the sum of the `terms`.
    Smallest {
        terms: Vec<u64>,
        max: u64,
    },
    /// A take of the smallest `terms`, after which the opponent may take `reach`, and faces the `next` term if any.
    Take {
        terms: Vec<u64>,
        reach: u64,
        next: Option<u64>,
    },
    /// How the opponent answers a take of 1.
    Reply {
        reply: u64,
    },

    NoMethod,
    Piles(piles::Step),
}

fn losing_piles(most: u64, rules: &Rules) -> Result<Vec<u64>> {
    let mut tables = Solver::default();
    let mut piles = Vec::new();
    let mut most = most;
    while most > 0 && piles.len() < MOST_LISTED {
        let solution = tables.solve(
            &Position::opening(most.into(), rules.clone().with_misere(false)),
            &mut Control::new(),
        )?;
        let largest = solution.terms().next().map_or(1, |term| small(&term));
        piles.insert(0, largest);
        most = largest - 1;
    }
    Ok(piles)
}

fn of_one(
    Solved {
        position,
        solution,
        takes,
        ..
    }: &Solved,
) -> Result<Vec<Step>> {
    let stones = small(position.stones());
    let rules = position.rules();
    match stones {
        0 => return Ok(vec![Step::Over]),
        _ if stones >= 10u64.pow(MOST_DIGITS) => return Ok(vec![Step::TooLarge]),
        _ => {}
    }
    let terms: Vec<u64> = solution.terms().map(|term| small(&term)).collect();
    let mut rest = terms.iter().sum();
    let mut steps = Vec::from_iter(rules.is_misere().then_some(Step::Misere { others: rest }));
    if terms.is_empty() {
        return Ok(steps);
    }
    steps.push(Step::Losing {
        piles: losing_piles(rest, rules)?,
        rules: rules.clone(),
    });
    for &term in &terms {
        steps.push(Step::Term { rest, term });
        rest -= term;
    }
    steps.push(Step::Smallest {
        terms: terms.clone(),
        max: small(position.max()).min(stones),
    });
    for take in solution.takes().take(takes.len().max(1)).map(|take| small(&take)) {
        let (kept, taken) = terms.split_at(terms.partition_point(|&term| term > take));
        let reach = after(position, take).map_or(0, |after| small(after.max()));
        steps.push(Step::Take {
            terms: taken.to_vec(),
            reach,
            next: kept.last().copied(),
        });
    }
    if let Some(after) = after(position, 1).filter(|_| !solution.wins()) {
        steps.extend(
            after
                .solve()?
                .takes()
                .next()
                .map(|reply| Step::Reply { reply: small(&reply) }),
        );
    }
    Ok(steps)
}

fn of_several(SolvedPiles { position, solution, .. }: &SolvedPiles) -> Result<Vec<Step>> {
    Ok(match solution.grundy_values() {
        None => vec![Step::NoMethod],
        Some(values) if values.len() > MOST_PILES => vec![Step::TooLarge],
        Some(values) => {
            let moves = solution.moves().map(|best| (best.pile, small(&best.take)));
            piles::teach(position.piles(), values, moves)?
                .into_iter()
                .map(Step::Piles)
                .collect()
        }
    })
}

pub fn lesson(answer: &Answer) -> Result<Lesson> {
    Ok(Lesson::Nim(match answer {
        Answer::One(solved) => of_one(solved)?,
        Answer::Several(solved) => of_several(solved)?,
    }))
}
