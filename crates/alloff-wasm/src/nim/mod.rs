//! The Nim view, and the computer's side of the game.

mod game;
mod replay;

pub use game::Action;

use crate::link::Link;
use alloff::nim::{Bound, Position};
use alloff_app::Result;
use alloff_app::lesson::{self, Lesson};
use alloff_app::nim::Answer;
use alloff_app::voice::Phrase;
use alloff_app::words::page::{Slip, Strategy, Verdict};
use game::{Game, stones_allowed};
use replay::{Replay, small};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename = "NimView", rename_all = "camelCase")]
pub struct View {
    piles: Vec<Pile>,
    most_stones: usize,
    shared: bool,
    first_max: Option<usize>,
    factor: String,
    less_than: bool,
    misere: bool,
    second: bool,
    /// Of a lone pile.
    terms: Vec<usize>,
    turns: Vec<Turn>,
    verdict: Verdict,
    is_won: bool,
    strategy: Strategy,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Pile {
    /// At the start.
    stones: usize,
    left: usize,
    max: usize,
    winning_takes: Vec<usize>,
}

#[derive(Serialize, TS)]
pub struct Turn {
    yours: bool,
    pile: usize,
    take: usize,
    mistake: Option<Phrase>,
}

fn most(pile: &Position) -> usize {
    small(pile.max().min(pile.stones()))
}

/// Makes the computer's take if it is due: the largest that wins, or else 1, to last longest.
fn reply(game: &mut Game) -> Result<Replay> {
    let replay = Replay::of(game)?;
    let open = replay.piles().iter().position(|pile| most(pile) > 0);
    let Some(pile) = open.filter(|_| !game.is_yours(game.moves.len())) else {
        return Ok(replay);
    };
    game.moves.push(
        replay
            .winning_moves()
            .into_iter()
            .max_by_key(|&(_, take)| take)
            .unwrap_or((pile, 1)),
    );
    Replay::of(game)
}

/// With no stones left, the player whose turn it is has won only a misere game.
fn is_won(game: &Game, piles: &[Pile]) -> bool {
    piles.iter().all(|pile| pile.left == 0) && game.rules.is_misere() == game.is_yours(game.moves.len())
}

fn verdict(game: &Game, replay: &Replay, piles: &[Pile]) -> Verdict {
    let left = piles.iter().map(|pile| pile.left as u64).sum();
    let last = game.moves.last().copied();
    match piles {
        [pile] if left > 0 => Verdict::nim_turn(left, pile.max as u64, last.map(|(_, take)| take as u64)),
        _ if left > 0 => Verdict::piles_turn(left, last),
        _ if is_won(game, piles) => Verdict::nim_won(&replay.slips),
        _ => Verdict::nim_lost(replay.slips.iter().rfind(|slip| game.is_yours(slip.step() - 1))),
    }
}

pub fn answer(link: Link, action: Option<Action>) -> Result<(Link, View)> {
    let mut game = Game::read(link)?;
    let mut replay = reply(&mut game)?;
    if let Some(action) = action {
        game.act(action)?;
        replay = reply(&mut game)?;
    }
    let winning = replay.winning_moves();
    let pile = |(i, pile): (usize, &Position)| Pile {
        stones: game.stones[i],
        left: small(pile.stones()),
        max: most(pile),
        winning_takes: winning
            .iter()
            .filter(|&&(pile, _)| pile == i)
            .map(|&(_, take)| take)
            .collect(),
    };
    let turn = |(i, &(pile, take)): (usize, &(usize, usize))| {
        let slip = replay.slips.iter().find(|slip| slip.step() == i + 1);
        Turn {
            yours: game.is_yours(i),
            pile,
            take,
            mistake: slip.map(Slip::better),
        }
    };
    let piles: Vec<Pile> = replay.piles().iter().enumerate().map(pile).collect();
    let (terms, strategy) = match &replay.answer {
        Answer::One(solved) => (
            solved.solution.terms().map(|term| small(&term)).collect(),
            Strategy::new(&solved.position, &solved.solution),
        ),
        Answer::Several(solved) => (Vec::new(), Strategy::of_piles(solved)),
    };
    let view = View {
        verdict: verdict(&game, &replay, &piles),
        is_won: is_won(&game, &piles),
        most_stones: *stones_allowed(piles.len()).end(),
        piles,
        shared: game.bound == Bound::Shared,
        first_max: game.max,
        factor: game.rules.factor().to_string(),
        less_than: game.rules.is_less_than(),
        misere: game.rules.is_misere(),
        second: game.second,
        terms,
        turns: game.moves.iter().enumerate().map(turn).collect(),
        strategy,
    };
    Ok((game.link(), view))
}

/// For a game that the person has lost by a slip, the lesson is on that take, and comes with words that say so.
pub fn lesson(link: Link) -> Result<(Lesson, Option<Phrase>)> {
    let mut game = Game::read(link)?;
    let played = Replay::of(&game)?;
    let is_over = played.piles().iter().all(|pile| most(pile) == 0);
    let slip = played
        .slips
        .iter()
        .rfind(|slip| is_over && game.is_yours(slip.step() - 1));
    if let Some(slip) = slip {
        game.moves.truncate(slip.step() - 1);
    }
    let taught = Replay::of(&game)?;
    let left = Vec::from_iter(taught.piles().iter().map(|pile| small(pile.stones())));
    let opening = slip.map(|slip| slip.looked_back_on(&left));
    Ok((lesson::nim::lesson(&taught.answer)?, opening))
}
