//! The rings view: `rings?state=BITS&start=BITS&to=on&paired=1`.

use crate::link::{Link, within};
use alloff::Data;
use alloff::rings::{Counting, FirstRing, Illegal, Move, Puzzle, State};
use alloff_app::Result;
use alloff_app::Sentence;
use alloff_app::fault::{Amount, PageFault};
use alloff_app::lesson::{self, Lesson};
use alloff_app::rings::{Setup, USUAL_RINGS, Writing};
use alloff_app::voice::Phrase;
use alloff_app::words::page::{self, Verdict};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const MOST_RINGS: usize = 24;

#[derive(Deserialize, TS)]
#[ts(rename = "RingsAction")]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
pub enum Action {
    /// Puts a ring on or off whatever the rules say, to match a toy in hand.
    Match(usize),
    Move(usize),
    MovePair,
    Step,
    /// Goes one move towards the start.
    Back,
    /// Goes to this many moves from the start.
    Jump(usize),
    Rings(usize),
    Paired(bool),
    GoalOn(bool),
}

/// Lists start with ring 1.
#[derive(Serialize, TS)]
#[serde(rename = "RingsView", rename_all = "camelCase")]
pub struct View {
    on: Vec<bool>,
    movable: Vec<bool>,
    pair_movable: bool,
    paired: bool,
    goal_on: bool,
    total: u64,
    remaining: u64,
    is_at_start: bool,
    next: Vec<RingMove>,
    verdict: Verdict,
    notice: Option<Phrase>,
}

#[derive(Serialize, TS)]
pub struct RingMove {
    rings: Vec<usize>,
    words: Phrase,
}

struct Game {
    state: State,
    /// Where the way that the page steps along begins.
    start: State,
    goal_on: bool,
    counting: Counting,
}

fn all(on: bool, rings: usize) -> Result<State> {
    within(rings, 1..=MOST_RINGS, Amount::Rings)?;
    Ok(if on { State::on(rings) } else { State::off(rings) }?)
}

impl Game {
    fn read(mut link: Link) -> Result<Self> {
        let goal_on = match link.take("to").as_deref() {
            None | Some("off") => false,
            Some("on") => true,
            Some(_) => return Err(PageFault::BadField { name: "to" }.into()),
        };
        let mut read_state = |key| {
            link.take(key)
                .map(|text| State::parse(&text, FirstRing::Right))
                .transpose()
        };
        let state = match read_state("state")? {
            Some(state) => state,
            None => all(!goal_on, USUAL_RINGS)?,
        };
        let start = read_state("start")?;
        let counting = if link.take_flag("paired")? {
            Counting::Paired
        } else {
            Counting::Single
        };
        link.finish().map(|()| Self {
            start: start.unwrap_or(state.clone()),
            state,
            goal_on,
            counting,
        })
    }

    fn link(&self) -> Link {
        let link = Link::new("rings")
            .with("state", [&self.state])
            .with("start", Some(&self.start).filter(|&start| *start != self.state));
        link.with("to", self.goal_on.then_some("on"))
            .with("paired", (self.counting == Counting::Paired).then_some(1))
    }

    fn way_from(&self, state: &State) -> Result<Puzzle> {
        Ok(Puzzle::new(
            state.clone(),
            all(self.goal_on, self.state.rings())?,
            self.counting,
        )?)
    }

    fn turning(&self, ring: usize) -> Move {
        Move::single(ring, !self.state.is_on(ring))
    }

    fn pair(&self) -> Move {
        Move::pair(!self.state.is_on(1))
    }

    /// Makes a move, and returns what there is to say about it.
    fn play(&mut self, step: Move) -> Result<Option<Phrase>> {
        let before = self.way_from(&self.state)?.distance();
        Ok(match self.state.play(step, self.counting) {
            Err(rule @ Illegal::Blocked { ring, .. }) => Some(page::blocked(ring, rule)),
            Err(rule) => return Err(PageFault::IllegalMove(rule).into()),
            Ok(()) => (self.way_from(&self.state)?.distance() > before).then(page::wrong_way),
        })
    }

    /// Starts from the state in which `is_on` says, of the present one, where each ring is.
    fn restart(&mut self, rings: usize, is_on: impl Fn(&State, usize) -> bool) -> Result<()> {
        let bits = (1..=rings).map(|ring| Data::Flag(is_on(&self.state, ring))).collect();
        self.state = State::from_data(&Data::List(bits), FirstRing::Left)?;
        self.start = self.state.clone();
        Ok(())
    }

    /// Keeps the rings that stay. A new one is like the others if they are alike, and otherwise is still to be moved.
    fn resize(&mut self, rings: usize) -> Result<()> {
        within(rings, 1..=MOST_RINGS, Amount::Rings)?;
        let is_done = self.state == all(self.goal_on, self.state.rings())?;
        let added = if is_done { self.goal_on } else { !self.goal_on };
        self.restart(rings, |state, ring| {
            if ring <= state.rings() {
                state.is_on(ring)
            } else {
                added
            }
        })
    }

    fn act(&mut self, action: Action) -> Result<Option<Phrase>> {
        let rings = self.state.rings();
        match action {
            Action::Rings(rings) => self.resize(rings)?,
            Action::Match(ring) => self.restart(rings, |state, i| state.is_on(i) != (i == ring))?,
            Action::Move(ring) => {
                // Where the hint is the pair, a tap on either ring is taken to follow it.
                let hinted = self
                    .way_from(&self.state)?
                    .solve()
                    .next()
                    .filter(|next| next.rings().contains(&ring));
                return self.play(hinted.unwrap_or(self.turning(ring)));
            }
            Action::MovePair => return self.play(self.pair()),
            Action::Step => self.state = self.way_from(&self.state)?.solve_after(&1u8.into()).state(),
            Action::Back => {
                self.state = Puzzle::new(self.state.clone(), self.start.clone(), self.counting)?
                    .solve_after(&1u8.into())
                    .state()
            }
            Action::Jump(moves) => self.state = self.way_from(&self.start)?.solve_after(&moves.into()).state(),
            Action::Paired(paired) => self.counting = if paired { Counting::Paired } else { Counting::Single },
            Action::GoalOn(on) => {
                // At the new goal there would be nothing to do, so the way starts from the other end.
                self.state = if self.state == all(on, rings)? {
                    all(!on, rings)?
                } else {
                    self.state.clone()
                };
                self.goal_on = on;
                self.start = self.state.clone();
            }
        }
        Ok(None)
    }
}

pub fn answer(link: Link, action: Option<Action>) -> Result<(Link, View)> {
    let mut game = Game::read(link)?;
    game.way_from(&game.start)?;
    let notice = action.map_or(Ok(None), |action| game.act(action))?;
    let rest = game.way_from(&game.state)?;
    let rings = 1..=game.state.rings();
    let is_legal = |step| game.state.clone().play(step, game.counting).is_ok();
    let length = |way: &Puzzle| way.distance().to_u64().unwrap_or(u64::MAX);
    let shown = |step: Move| RingMove {
        rings: step.rings().collect(),
        words: Phrase::new(|voice| step.say(voice)),
    };
    let view = View {
        on: rings.clone().map(|ring| game.state.is_on(ring)).collect(),
        movable: rings.map(|ring| is_legal(game.turning(ring))).collect(),
        pair_movable: is_legal(game.pair()),
        paired: game.counting == Counting::Paired,
        goal_on: game.goal_on,
        total: length(&game.way_from(&game.start)?),
        remaining: length(&rest),
        is_at_start: game.state == game.start,
        next: rest.solve().take(8).map(shown).collect(),
        verdict: rest
            .solve()
            .next()
            .map_or_else(Verdict::solved, |next| Verdict::rings(length(&rest), next)),
        notice,
    };
    Ok((game.link(), view))
}

pub fn lesson(link: Link) -> Result<Lesson> {
    let game = Game::read(link)?;
    let writing = Writing {
        first: FirstRing::Right,
        on_bar: 1,
    };
    lesson::rings::lesson(&Setup {
        puzzle: game.way_from(&game.state)?,
        writing,
    })
}
