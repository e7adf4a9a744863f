//! Where the takes of a game lead, and which of them threw a win away.

use super::game::Game;
use alloff::nim::MultiSolver;
use alloff::nim::{Illegal, MultiPosition, Position};
use alloff::{Control, Natural};
use alloff_app::Result;
use alloff_app::fault::{Fault, PageFault};
use alloff_app::nim::{Answer, Request, Solved, SolvedPiles};
use alloff_app::words::page::Slip;

pub struct Replay {
    /// For the player to move.
    pub answer: Answer,
    pub slips: Vec<Slip>,
}

pub fn small(number: &Natural) -> usize {
    number
        .to_u64()
        .map_or(usize::MAX, |number| number.try_into().unwrap_or(usize::MAX))
}

fn refusal(step: usize, rule: Illegal) -> Fault {
    PageFault::IllegalTake { step, rule }.into()
}

impl Replay {
    pub fn of(game: &Game) -> Result<Self> {
        let max = game.max.map(Natural::from);
        let rules = game.rules.clone();
        if let [stones] = game.stones[..] {
            return Self::of_one(
                Request {
                    stones: stones.into(),
                    max,
                    rules,
                    limit: 0,
                }
                .position(),
                game,
            );
        }
        let opening = MultiPosition::opening(game.stones.iter().map(|&stones| stones.into()), game.bound, rules)?;
        Self::of_several(
            max.into_iter()
                .try_fold(opening, |opening, max| opening.with_max(&[max]))?,
            game,
        )
    }

    fn of_one(start: Position, game: &Game) -> Result<Self> {
        let review = start.check(
            game.moves.iter().map(|&(_, take)| take.into()),
            &mut alloff::Control::new(),
        )?;
        review
            .illegal()
            .map_or(Ok(()), |(step, rule)| Err(refusal(step, rule)))?;
        let solved = Solved::new(review.rest().clone(), review.solution().clone(), usize::MAX);
        Ok(Self {
            answer: Answer::One(solved.into()),
            slips: review.mistakes().iter().cloned().map(Slip::One).collect(),
        })
    }

    fn of_several(mut position: MultiPosition, game: &Game) -> Result<Self> {
        let solver = MultiSolver::new(&position, &mut Control::new())?;
        let mut solution = solver.solve(&position)?;
        let mut slips = Vec::new();
        for (step, &(pile, take)) in (1..).zip(&game.moves) {
            position.play(pile, &take.into()).map_err(|rule| refusal(step, rule))?;
            let better = std::mem::replace(&mut solution, solver.solve(&position)?)
                .moves()
                .next();
            slips.extend(
                better
                    .filter(|_| solution.wins())
                    .map(|better| Slip::Several { step, better }),
            );
        }
        Ok(Self {
            answer: Answer::Several(SolvedPiles::new(position, solution, usize::MAX)),
            slips,
        })
    }

    pub fn piles(&self) -> &[Position] {
        match &self.answer {
            Answer::One(solved) => std::slice::from_ref(&solved.position),
            Answer::Several(solved) => solved.position.piles(),
        }
    }

    /// Each is a pile, from 0, and a take.
    pub fn winning_moves(&self) -> Vec<(usize, usize)> {
        match &self.answer {
            Answer::One(solved) => solved.takes.iter().map(|take| (0, small(&take.0))).collect(),
            Answer::Several(solved) => solved
                .moves
                .iter()
                .map(|best| (best.pile - 1, small(&best.take.0)))
                .collect(),
        }
    }
}
